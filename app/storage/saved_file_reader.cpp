#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonParseError>
#include <QJsonValue>
#include <limits>
#include <span>
#include <vector>

#include "document/judging.h"
#include "files/files.h"
#include "model/known_answers.h"
#include "model/size_limits.h"
#include "storage/saved_fields.h"
#include "storage/saved_file.h"
#include "text/encoding.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

Wish decodeWish(Fields& fields) {
    Wish wish;
    if (fields.has(u"goal"_s)) {
        wish.goal = fields.choice<Goal>(u"goal"_s, goalKeys);
    }
    if (fields.has(u"walk"_s)) {
        wish.style = fields.choice<WalkStyle>(u"walk"_s, styleKeys);
        wish.seed = wish.style == WalkStyle::Random ? fields.number(u"seed"_s, 0, Wish::mostSeed) : 0;
    }
    if (fields.has(u"effort"_s)) {
        wish.effort = fields.take(u"effort"_s, QJsonValue::Double).toDouble();
        fields.require(wish.effort >= 0 && wish.effort <= Wish::mostEffort, u"effort"_s);
    }
    return wish;
}

Problem decodeProblem(Fields& fields, int version, TableCodec& tables) {
    const ProblemKind* const kind = kindNamed(fields.text(u"kind"_s).toStdString());
    fields.require(kind != nullptr, u"kind"_s);
    if (kind == nullptr) {
        return {};
    }
    const Givens& givens = kind->givens;
    Problem problem{kind,
                    {fields.number(u"rows"_s, 1, givens.longestSide),
                     fields.number(u"columns"_s, 1, givens.longestSide)}};
    if (givens.table == Table::Tiles) {
        problem.plan = fields.table<Tile>(u"floor"_s, u"packedFloor"_s, problem.board, tables);
    } else if (givens.table == Table::Joys) {
        const QString sweep = fields.text(u"sweep"_s);
        fields.require(sweep == u"rows" || sweep == u"columns", u"sweep"_s);
        problem.sweep = sweep == u"rows" ? Sweep::Rows : Sweep::Columns;
        problem.joy = fields.table<Joy>(u"joy"_s, u"packedJoy"_s, problem.board, tables);
    }
    for (const auto& [key, given, cell] :
         {std::tuple{u"start"_s, givens.start, &problem.start}, {u"end"_s, givens.end, &problem.end}}) {
        if (given == Given::Always || (given == Given::Optional && fields.has(key))) {
            *cell = fields.cell(key, problem.board);
            fields.require(problem.plan.empty() || problem.plan[**cell] == Tile::Free, key);
        }
    }
    problem.loop = givens.loop && fields.flag(u"loop"_s);
    fields.require(!(problem.loop && problem.end), u"loop"_s);
    fields.require(problem.plan.empty() || freeColours(problem.plan).total() > 0, u"floor"_s);
    if (version >= 2 && givens.wish) {
        problem.wish = decodeWish(fields);
        fields.require(fields.failed() || !refusalOfWish(problem), hasGoal(problem) ? u"goal"_s : u"walk"_s);
    }
    return problem;
}

/// Reads the parts of a file into a state. After a failure, which `file` keeps, it reads no further.
class StateReader {
public:
    StateReader(Fields& file, int version, Progress& progress)
        : file_(file), version_(version), tables_(progress), progress_(progress) {}

    SavedState read() {
        if (const auto problem = problemIn(file_.take(u"problem"_s, QJsonValue::Object))) {
            state_.draft = draftOf(*problem);
        }
        if (!file_.failed() && file_.has(u"ownWalk"_s)) {
            Fields own(file_.take(u"ownWalk"_s, QJsonValue::Object));
            state_.showing = own.flag(u"shown"_s) ? Source::OwnWalk : Source::Solver;
            state_.ownWalk = walkIn(own, state_.draft.problem);
        }
        forEachIn(u"setAside"_s, &StateReader::readSetAside);
        if (version_ >= 2) {
            forEachIn(u"earlierWalks"_s, &StateReader::readEarlierWalk);
            forEachIn(u"cases"_s, &StateReader::readInput);
            readOpenCase();
            state_.veiled = file_.flag(u"answerHidden"_s);
            state_.mending = file_.flag(u"repairsShown"_s);
            const Problem& open = state_.draft.problem;
            file_.require(!state_.mending || (mayBeRepaired(open) && !hasGoal(open) && !state_.veiled &&
                                              state_.showing == Source::Solver),
                          u"repairsShown"_s);
            if (file_.has(u"slide"_s)) {
                state_.slide = file_.number(u"slide"_s, 1, std::numeric_limits<int>::max()) - 1;
                file_.require(!state_.veiled, u"slide"_s);
            }
        }
        if (version_ >= 3) {
            readChecked();
            forEachIn(u"found"_s, &StateReader::readFound);
            forEachIn(u"readFrom"_s, &StateReader::readSource);
        }
        return {std::move(state_), file_.number(u"step"_s, 0, limits::plainSide * limits::plainSide),
                std::make_shared<const KnownAnswers>(std::move(known_))};
    }

private:
    void forEachIn(const QString& key, void (StateReader::*readOne)(const QJsonValue&)) {
        const QJsonArray list = file_.has(key) ? file_.take(key, QJsonValue::Array).toArray() : QJsonArray();
        for (qsizetype index = 0; index < list.size() && !file_.failed(); ++index) {
            (this->*readOne)(list.at(index));
        }
    }

    std::optional<Problem> problemIn(const QJsonValue& json) {
        Fields fields(json);
        const Problem problem = decodeProblem(fields, version_, tables_);
        return file_.absorb(fields) ? std::optional(problem) : std::nullopt;
    }

    std::optional<Walk> walkIn(Fields& fields, const Problem& problem) {
        const Walk walk = decodeWalk(fields, rulesOf(problem), version_);
        return file_.absorb(fields) ? std::optional(walk) : std::nullopt;
    }

    void readSetAside(const QJsonValue& json) {
        if (const auto problem = problemIn(json)) {
            const bool mayBeKept = version_ >= 2 || problem->kind->givens.table != Table::None;
            file_.require(mayBeKept && &problem->kind->family() != &state_.draft.family(), u"setAside"_s);
            state_.otherDrafts[problem->kind->family().key] = draftOf(*problem);
        }
    }

    void readEarlierWalk(const QJsonValue& json) {
        Fields fields(json);
        file_.require(fields.has(u"problem"_s), u"problem"_s);
        if (const auto problem = problemIn(fields.take(u"problem"_s, QJsonValue::Object))) {
            if (const auto walk = walkIn(fields, *problem)) {
                state_.earlierWalks.push_back({draftOf(*problem).problem, *walk});
            }
        }
    }

    void readInput(const QJsonValue& json) {
        Fields fields(json);
        if (fields.has(u"problem"_s)) {
            if (const auto problem = problemIn(fields.take(u"problem"_s, QJsonValue::Object));
                file_.absorb(fields)) {
                cases_.push_back(draftOf(*problem).problem);
            }
            state_.cases.isEdited = true;
            return;
        }
        const ProblemKind* const kind = kindNamed(fields.text(u"kind"_s).toStdString());
        fields.require(kind != nullptr && kind->givens.table == Table::None, u"kind"_s);
        const std::string text = fields.text(u"input"_s).toStdString();
        const ReadOptions options{.loop = fields.flag(u"loop"_s), .wish = decodeWish(fields)};
        if (!file_.absorb(fields)) {
            return;
        }
        MemorySource source(text);
        if (const Result<Problems> problems = readProblems(*kind, source, options)) {
            cases_.insert(cases_.end(), problems->begin(), problems->end());
            file_.require(cases_.size() <= limits::cases, u"cases"_s);
        } else {
            file_.fail({Message::tr("In \"cases\": %1").with(problems.error().message())});
        }
    }

    void readOpenCase() {
        if (cases_.empty() || file_.failed()) {
            return;
        }
        file_.require(!state_.cases.isEdited || cases_.size() <= CaseList::mostToEdit, u"cases"_s);
        state_.cases.hidesAnswers = state_.cases.isEdited && file_.flag(u"casesHidden"_s);
        if (file_.has(u"openCase"_s)) {
            state_.caseIndex = file_.number(u"openCase"_s, 1, static_cast<int>(cases_.size())) - 1;
            file_.require(cases_[*state_.caseIndex] == state_.draft.problem, u"openCase"_s);
        }
        state_.cases.problems = std::make_shared<const Problems>(std::move(cases_));
    }

    JudgementsPointer judgementsIn(const QString& key, std::span<const Problem> cases) {
        if (!file_.has(key) || file_.failed() || cases.empty()) {
            return nullptr;
        }
        Fields fields(file_.take(key, QJsonValue::Object));
        const Problems floor = fields.flag(u"asFloor"_s) && mayBeRepaired(cases.front())
                                   ? Problems{asFloor(cases.front())}
                                   : Problems();
        cases = cases.size() == floor.size() ? floor : cases;
        const CheckedOutput output = decodeChecked(fields, static_cast<int>(cases.size()));
        const Result<JudgementsPointer> judgements =
            file_.absorb(fields) ? judgementsOf(cases, output, progress_) : JudgementsPointer();
        file_.require(static_cast<bool>(judgements), key);
        return judgements ? *judgements : nullptr;
    }

    void readChecked() {
        state_.cases.judgements = judgementsIn(u"checkedCases"_s, listed());
        state_.loneJudgement =
            state_.caseIndex ? nullptr : judgementsIn(u"checked"_s, {&state_.draft.problem, 1});
        if (file_.flag(u"checkedShown"_s)) {
            file_.require(state_.judgement() != nullptr && state_.showing == Source::Solver &&
                              !state_.veiled && !state_.mending && !state_.slide,
                          u"checkedShown"_s);
            state_.showing = Source::Answer;
        }
    }

    void readFound(const QJsonValue& json) {
        Fields fields(json);
        const Problem& problem = fields.has(u"case"_s) && !listed().empty()
                                     ? listed()[fields.number(u"case"_s, 1, state_.cases.size()) - 1]
                                     : state_.draft.problem;
        known_.entries.push_back({problem, decodeFound(fields, problem, version_)});
        file_.absorb(fields);
    }

    void readSource(const QJsonValue& json) {
        file_.require(json.isString(), u"readFrom"_s);
        state_.sources << json.toString();
    }

    std::span<const Problem> listed() const {
        return state_.cases.problems ? *state_.cases.problems : std::span<const Problem>();
    }

    Fields& file_;
    int version_;
    TableCodec tables_;
    Progress& progress_;
    KnownAnswers known_;
    DocumentState state_;
    Problems cases_;
};

Error damaged(const Error& error) {
    return {Message::tr("This Gridwalk file is damaged. %1").with(error.message()), 0, error.cause};
}

class Fingerprinted final : public ByteSource {
public:
    explicit Fingerprinted(ByteSource& source) : source_(source) {}

    std::optional<std::size_t> read(std::span<char> buffer) override {
        const std::optional<std::size_t> count = source_.read(buffer);
        hash_.addData({buffer.data(), static_cast<qsizetype>(count.value_or(0))});
        return count;
    }
    QByteArray result() const { return hash_.result(); }

private:
    ByteSource& source_;
    QCryptographicHash hash_{fingerprintHash};
};

}  // namespace

Result<SavedState> decodeSavedFile(QByteArray json, Progress& progress) {
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(json, &syntax);
    if (document.isNull()) {
        return damaged({verbatim(syntax.errorString()), json.left(syntax.offset).count('\n') + 1});
    }
    json.clear();
    Fields fields(document.object());
    if (fields.text(u"format"_s) != u"gridwalk") {
        return Error{Message::tr("This is not a Gridwalk file: it lacks \"format\": \"gridwalk\".")};
    }
    const int version = fields.number(u"version"_s, 1, std::numeric_limits<int>::max());
    if (version > savedFileVersion) {
        return Error{
            Message::tr(
                "A newer Gridwalk saved this file, in format version %1. This one reads up to version %2.")
                .with(version, savedFileVersion)};
    }
    SavedState saved = StateReader(fields, version, progress).read();
    const std::optional<Error> error = fields.finish();
    return error ? Result<SavedState>(damaged(*error)) : std::move(saved);
}

Result<SavedState> readSavedFile(QIODevice& file, QByteArray& fingerprint, Progress& progress) {
    if (file.size() > mostSavedBytes) {
        return tooLargeAFile();
    }
    DeviceSource bytes(file, progress);
    Fingerprinted fingerprinted(bytes);
    Utf8Source text(fingerprinted);
    QByteArray json;
    json.reserve(file.size());
    std::vector<char> piece(std::size_t{1} << 16U);
    for (auto count = text.read(piece); count != 0; count = text.read(piece)) {
        if (!count) {
            return Error{Message::tr("Reading failed."), 0, Error::Cause::InputOutput};
        }
        if (json.append(piece.data(), static_cast<qsizetype>(*count)).size() > mostSavedBytes) {
            return tooLargeAFile();
        }
    }
    fingerprint = fingerprinted.result();
    return decodeSavedFile(std::move(json), progress);
}

}  // namespace gw
