#include "window/settings/recovery.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTimer>
#include <chrono>
#include <functional>
#include <optional>

#include "language/wording.h"
#include "storage/saved_file.h"

namespace gw {
namespace {

using namespace std::chrono_literals;

constexpr auto afterAnEdit = 400ms;
constexpr auto afterAFailure = 3s;

Result<Opened> readLastCase(const QString& ownFile, Progress& progress) {
    Result<Opened> copy = openInput({.input = Input::file(pathOfLastCase())}, progress);
    Result<Opened> own = ownFile.isEmpty() ? Error() : openInput({.input = Input::file(ownFile)}, progress);
    if (own && copy) {
        own->state = withAsideOf(own->state, copy->state);
    } else if (copy) {
        copy->file = {};
    }
    return own ? own : copy;
}

/// Whether `copy` shows no more than the last case does, so that it was kept only for what it has set aside.
bool addsOnlyAside(const DocumentState& copy, const Opened& last) {
    return copy.draft.problem == last.state.draft.problem &&
           copy.listedOrOpen() == last.state.listedOrOpen() &&
           withoutAside(copy).everyWalk() == withoutAside(last.state).everyWalk() &&
           (withoutAside(copy).judgement() == nullptr) == (withoutAside(last.state).judgement() == nullptr);
}

}  // namespace

Recovery::Recovery(Document& document, Preferences& preferences)
    : document_(document), preferences_(preferences) {
    // Release 1.0 kept unsaved edits in the last case, and said so in a setting.
    if (preferences_[preference::lastUnsaved] &&
        (QFile::rename(pathOfLastCase(), newRecoveryPath()) || !QFileInfo::exists(pathOfLastCase()))) {
        preferences_.set(preference::lastUnsaved, false);
    }
    makeDataFolder();
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::savedChanged, this, [this] {
        owed_ = true;
        delay_.start(afterAnEdit);
    });
    // The step has a setting of its own, or each move would rewrite a table of many megabytes.
    connect(&document.playback(), &Playback::moved, this, [this] {
        if (!document_.playback().playing()) {
            delay_.start(afterAnEdit);
        }
    });
}

Recovery::~Recovery() {
    owed_ = owed_ || (document_.hasUnsavedEdits() && document_.playback().step() != writtenStep_);
    write();
    writer_.finishWithin(30s);
}

std::function<Result<Recovery::Found>(Progress&)> Recovery::finder(bool resume) const {
    return [resume, ownFile = preferences_[preference::lastFile]](Progress& progress) {
        Found found{claimLeftBehind(progress)};
        if (resume && QFileInfo::exists(pathOfLastCase())) {
            found.lastCase = readLastCase(ownFile, progress);
        }
        return found;
    };
}

void Recovery::receive(Found found, bool resume) {
    offers_ = std::move(found.leftBehind);
    const QStringList answered = preferences_[preference::answeredOffers];
    std::erase_if(offers_, [&](const LeftBehind& offer) {
        return offer.mayBeOpenElsewhere() && answered.contains(offer.version());
    });
    std::ranges::stable_sort(offers_, {}, &LeftBehind::mayBeOpenElsewhere);
    if (resume) {
        resumeWith(found.lastCase);
    }
    emit changed();
}

void Recovery::resumeWith(const std::optional<Result<Opened>>& lastCase) {
    const bool hasOwnOffer =
        !offers_.empty() && offers_.front().content && !offers_.front().mayBeOpenElsewhere();
    const bool hasLast = lastCase && *lastCase;
    if (hasOwnOffer && !(hasLast && addsOnlyAside(offers_.front().content->state, **lastCase))) {
        openOffer();
    } else if (hasLast) {
        Opened last = **lastCase;
        last.state = reduce(last.state, intent::CloseLesson());
        document_.open(hasOwnOffer ? withAsideOf(last.state, offers_.front().content->state) : last.state,
                       last.file, preferences_[preference::lastStep], last.known);
        document_.forgetHistory();
        // Where its file has gone, the copy is all that is left of the case.
        const bool fileHasGone = preferences_[preference::lastFile] != last.file.path;
        document_.markSaved(fileHasGone ? std::nullopt : std::optional(last.state), last.file);
        owed_ = fileHasGone || hasOwnOffer;
        if (hasOwnOffer) {
            opened_.push_back(offers_.front());
            postponeOffer();
        }
    }
}

void Recovery::openOffer() {
    const Opened content = *offers_.front().content;
    opened_.push_back(offers_.front());
    document_.open(content.state, {}, content.step, content.known);
    document_.markSaved(std::nullopt, {});
    // Undoing this would let the edits go with no question.
    document_.forgetHistory();
    postponeOffer();
}

void Recovery::discardOffer() {
    settle(offers_.front());
    postponeOffer();
}

/// It is not offered again.
void Recovery::settle(const LeftBehind& offer) {
    constexpr int mostRemembered = 100;
    if (offer.mayBeOpenElsewhere()) {
        preferences_.set(
            preference::answeredOffers,
            (QStringList(offer.version()) + preferences_[preference::answeredOffers]).mid(0, mostRemembered));
    } else {
        QFile::remove(offer.path);
    }
}

void Recovery::postponeOffer() {
    offers_.erase(offers_.begin());
    emit changed();
}

void Recovery::write() {
    const bool unsaved = document_.hasUnsavedEdits();
    if (!unsaved && !document_.exhibit()->is<shown::Pending>()) {
        preferences_.set(preference::lastStep, document_.playback().step());
    }
    if (!std::exchange(owed_, false)) {
        return;
    }
    if (!unsaved) {
        preferences_.set(preference::lastFile, document_.filePath());
    }
    writtenStep_ = document_.playback().step();
    const SavedState saved{document_.state(), writtenStep_, document_.solveOptions().known};
    // Any window may replace the last case, so it is no place for work that is set aside.
    SavedState last = saved;
    last.state.earlierWalks = withoutAside(last.state).earlierWalks;
    std::erase_if(last.state.otherDrafts, [](const Draft& other) { return other.hasOwnTable(); });
    const bool needsOwnFile = unsaved || !document_.workLostTo({}).empty();
    const auto writeCopy = [unsaved, needsOwnFile, own = path_, lock = lock_, saved,
                            last](Progress& progress) -> std::optional<Error> {
        makeDataFolder();
        std::optional<Error> lastError =
            unsaved ? std::nullopt : writeSavedFile({pathOfLastCase()}, last, progress, Audience::Owner);
        if (!needsOwnFile) {
            QFile::remove(own);
            lock->unlock();
            return lastError;
        }
        const bool locked = lock->isLocked() || lock->tryLock();
        std::optional<Error> error = writeSavedFile({own}, saved, progress, Audience::Owner);
        return error || locked
                   ? error
                   : Error{Message::tr("Cannot write %1.").with(verbatim(own + QStringLiteral(".lock"))), 0,
                           Error::Cause::InputOutput};
    };
    writer_.start(writeCopy, [this, replaced = std::ssize(opened_)](const std::optional<Error>& error) {
        if (error && error->cause == Error::Cause::InputOutput) {
            owed_ = true;
            delay_.start(afterAFailure);
        } else if (!error) {
            std::for_each_n(opened_.begin(), replaced, [this](const LeftBehind& one) { settle(one); });
            opened_.erase(opened_.begin(), opened_.begin() + replaced);
        }
        failure_ = error;
        emit changed();
    });
}

}  // namespace gw
