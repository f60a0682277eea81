#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include "files/files.h"
#include "language/wording.h"
#include "model/known_answers.h"
#include "storage/saved_file.h"
#include "storage/saved_parts.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QJsonArray encodeCell(Cell cell) {
    return {cell.row, cell.column};
}

void addWish(const Wish& wish, QJsonObject& json) {
    if (wish.goal != Goal::Once) {
        json[u"goal"] = QString::fromUtf8(goalKeys[static_cast<std::size_t>(wish.goal)]);
    }
    if (wish.style != WalkStyle::Orderly) {
        json[u"walk"] = QString::fromUtf8(styleKeys[static_cast<std::size_t>(wish.style)]);
    }
    if (wish.style == WalkStyle::Random) {
        json[u"seed"] = static_cast<int>(wish.seed);
    }
    if (wish.effort != Wish().effort) {
        json[u"effort"] = wish.effort;
    }
}

QJsonObject encodeProblem(const Problem& problem, TableCodec& tables) {
    const Packing packing = packingFor(problem.board);
    const bool packed = packing == Packing::Packed;
    QJsonObject json{{u"kind"_s, QString::fromUtf8(problem.kind->key)},
                     {u"rows"_s, problem.board.rows},
                     {u"columns"_s, problem.board.columns}};
    if (problem.start) {
        json[u"start"] = encodeCell(*problem.start);
    }
    if (problem.end) {
        json[u"end"] = encodeCell(*problem.end);
    }
    if (problem.loop) {
        json[u"loop"] = true;
    }
    addWish(problem.wish, json);
    if (!problem.plan.empty()) {
        json[packed ? u"packedFloor"_s : u"floor"_s] = tables.encode(problem.plan, packing);
    }
    if (!problem.joy.empty()) {
        json[u"sweep"] = problem.sweep == Sweep::Rows ? u"rows"_s : u"columns"_s;
        json[packed ? u"packedJoy"_s : u"joy"_s] = tables.encode(problem.joy, packing);
    }
    return json;
}

/// As a judge's input, which is far smaller than an object for each case.
QJsonObject encodeInput(const Problems& problems) {
    StringSink input;
    writeInput(problems, input);
    QJsonObject json{{u"kind"_s, QString::fromUtf8(problems.front().kind->key)},
                     {u"input"_s, QString::fromStdString(input.text())}};
    addWish(problems.front().wish, json);
    if (problems.front().loop) {
        json[u"loop"] = true;
    }
    return json;
}

void addChecked(const DocumentState& state, QJsonObject& json) {
    if (state.cases.judgements && state.cases.isShown()) {
        json[u"checkedCases"] = encodeChecked(state.cases.judgements->output());
    }
    if (state.judgement() != nullptr && !(state.caseIndex && state.cases.isShown())) {
        QJsonObject checked =
            encodeChecked((state.caseIndex ? state.cases.judgements : state.loneJudgement)->output());
        // A floor with nothing blocked is answered as a floor.
        checked[u"asFloor"] = state.caseIndex && !state.cases.problems->front().plan.empty();
        json[u"checked"] = checked;
    }
    if (state.showing == Source::Answer) {
        json[u"checkedShown"] = true;
    }
}

/// Of the open case and those of the list, unless the file hides their answers.
void addFound(const SavedState& saved, Audience audience, QJsonObject& json) {
    const DocumentState& state = saved.state;
    if (!saved.known || (state.veiled && audience == Audience::Anyone)) {
        return;
    }
    const bool listMayTell =
        state.cases.isShown() && (!state.cases.hidesAnswers || audience == Audience::Owner);
    const std::span<const Problem> listed = listMayTell ? *state.cases.problems : std::span<const Problem>();
    QJsonArray list;
    for (const auto& [problem, outcome] : saved.known->entries) {
        if (problem == state.draft.problem) {
            list.append(encodeFound(outcome));
        } else if (const auto place = std::ranges::find(listed, problem); place != listed.end()) {
            QJsonObject found = encodeFound(outcome);
            found[u"case"] = static_cast<int>(place - listed.begin()) + 1;
            list.append(found);
        }
    }
    if (!list.isEmpty()) {
        json[u"found"] = list;
    }
}

Result<QByteArray> encodeFile(const SavedState& saved, Audience audience, Progress& progress) {
    const DocumentState state = audience == Audience::Owner ? saved.state : withoutAside(saved.state);
    TableCodec tables(progress);
    QJsonObject json{{u"format"_s, u"gridwalk"_s},
                     {u"version"_s, savedFileVersion},
                     {u"problem"_s, encodeProblem(state.draft.problem, tables)},
                     {u"step"_s, saved.step}};
    const auto append = [&](const QString& key, const QJsonObject& entry) {
        QJsonArray list = json.take(key).toArray();
        list.append(entry);
        json[key] = list;
    };

    if (state.veiled) {
        json[u"answerHidden"] = true;
    }
    if (state.mending) {
        json[u"repairsShown"] = true;
    }
    if (state.slide) {
        json[u"slide"] = *state.slide + 1;
    }
    if (state.ownWalk) {
        QJsonObject own = encodeWalk(*state.ownWalk);
        own[u"shown"] = state.showing == Source::OwnWalk;
        json[u"ownWalk"] = own;
    }
    for (const auto& [key, other] : state.otherDrafts) {
        if (other.problem.joy.empty() || other.joyIsEdited) {
            append(u"setAside"_s, encodeProblem(other.problem, tables));
        }
    }
    for (const auto& [problem, walk] : state.earlierWalks) {
        QJsonObject earlier = encodeWalk(walk);
        earlier[u"problem"] = encodeProblem(problem, tables);
        append(u"earlierWalks"_s, earlier);
    }
    if (state.cases.isEdited) {
        QJsonArray list;
        for (const Problem& problem : *state.cases.problems) {
            list.append(QJsonObject{{u"problem"_s, encodeProblem(problem, tables)}});
        }
        json[u"cases"] = list;
        if (state.cases.hidesAnswers) {
            json[u"casesHidden"] = true;
        }
    } else if (state.cases.isShown()) {
        append(u"cases"_s, encodeInput(*state.cases.problems));
    }
    if (state.cases.isShown() && state.caseIndex) {
        json[u"openCase"] = *state.caseIndex + 1;
    }
    addChecked(state, json);
    addFound(saved, audience, json);
    if (audience == Audience::Owner) {
        json[u"readFrom"] = QJsonArray::fromStringList(state.sources);
    }
    QByteArray bytes = tables.error() ? QByteArray() : QJsonDocument(json).toJson();
    if (!tables.error() && bytes.size() <= mostSavedBytes) {
        return bytes;
    }
    Error error = tables.error().value_or(tooLargeAFile());
    if (!state.earlierWalks.empty()) {
        error.what = Message::tr("%1 Forgetting your earlier walks, in the Walk menu, makes it smaller.")
                         .with(error.what);
    }
    return error;
}

/// A file that has gone holds nothing that a write could destroy.
bool hasChangedOnDisk(const FileLink& link) {
    QFile file(link.path);
    QCryptographicHash hash(fingerprintHash);
    return !link.fingerprint->isEmpty() && QFileInfo(file).isFile() &&
           (!file.open(QIODevice::ReadOnly) || !hash.addData(&file) || hash.result() != *link.fingerprint);
}

}  // namespace

std::optional<Error> writeSavedFile(const FileLink& file, const SavedState& saved, Progress& progress,
                                    Audience audience) {
    const Result<QByteArray> bytes = encodeFile(saved, audience, progress);
    if (!bytes) {
        return bytes.error();
    }
    if (hasChangedOnDisk(file)) {
        return Error{Message::tr("%1 has changed on disk since this window opened or saved it. Saving over "
                                 "it would lose those changes.")
                         .with(verbatim(QFileInfo(file.path).fileName())),
                     0, Error::Cause::ChangedOnDisk};
    }
    std::optional<Error> error =
        writeAtomically({.path = file.path, .isPrivate = audience == Audience::Owner}, progress,
                        [&](QIODevice& device) { return device.write(*bytes) == bytes->size(); });
    if (!error) {
        *file.fingerprint = QCryptographicHash::hash(*bytes, fingerprintHash);
    }
    return error;
}

}  // namespace gw
