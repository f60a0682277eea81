#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonParseError>
#include <QJsonValue>
#include <limits>
#include <span>
#include <vector>

#include "document/intent.h"
#include "document/judging.h"
#include "files/files.h"
#include "formats/inputs.h"
#include "model/known_answers.h"
#include "model/size_limits.h"
#include "storage/saved_fields.h"
#include "storage/saved_file.h"
#include "tasks/tasks.h"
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
        wish.seed = wish.style == WalkStyle::Random ? fields.number(u"seed"_s, 0, Restyle::mostSeed) : 0;
    }
    if (fields.has(u"effort"_s)) {
        wish.effort = fields.decimal(u"effort"_s, 0, mostEffort);
    }
    if (fields.has(u"turnCost"_s)) {
        wish.turnCost = fields.decimal(u"turnCost"_s, 0, mostTurnCost);
    }
    return wish;
}

Terrain decodeFloor(Fields& fields, Board board, int version, TableCodec& tables) {
    Terrain terrain(fields.table<Tile>(u"floor"_s, u"packedFloor"_s, board, tables));
    if (version >= 3 && (fields.has(u"walls"_s) || fields.has(u"packedWalls"_s))) {
        const WallPlan walls = fields.table<Walls>(u"walls"_s, u"packedWalls"_s, board, tables);
        terrain = terrain.withWallPlan(walls);
        // It would drop those on the board's own edge.
        fields.require(terrain.wallPlan() == walls, u"walls"_s);
    }
    if (version >= 5 && fields.has(u"map"_s)) {
        Fields map(fields.take(u"map"_s, QJsonValue::Object));
        terrain = decodeMap(map, terrain, tables);
        fields.absorb(map);
        fields.require(fields.has(u"start"_s) && !fields.has(u"end"_s) && !fields.has(u"numbers"_s),
                       u"map"_s);
    }
    return terrain;
}

Problem decodeProblem(Fields& fields, int version, TableCodec& tables) {
    const CaseFormat* const format = formatNamed(fields.text(u"kind"_s).toStdString());
    fields.require(format != nullptr, u"kind"_s);
    if (format == nullptr) {
        return {};
    }
    const Givens& givens = format->givens;
    const Board board{fields.number(u"rows"_s, 1, givens.longestSide),
                      fields.number(u"columns"_s, 1, givens.longestSide)};
    Problem problem = format->kind().blank(board);
    if (givens.table == Table::Tiles) {
        problem.terrain = decodeFloor(fields, board, version, tables);
    } else if (givens.table == Table::Joys) {
        problem.task =
            Once{fields.choice<Sweep>(u"sweep"_s, std::array<std::string_view, 2>{"rows", "columns"})};
        problem.joy = fields.table<Joy>(u"joy"_s, u"packedJoy"_s, board, tables);
    }
    if (const Clues clues =
            version >= 4 && givens.table == Table::Tiles ? decodeClues(fields, problem.terrain) : Clues()) {
        fields.require(problem.terrain.freeColours().total() > 0, u"floor"_s);
        return problem.with(clues);
    }
    Ends& ends = problem.ends;
    for (const auto& [key, given, cell] :
         {std::tuple{u"start"_s, givens.start, &ends.start}, {u"end"_s, givens.end, &ends.end}}) {
        if (given == Given::Always || (given == Given::Optional && fields.has(key))) {
            *cell = fields.cell(key, board);
            fields.require(problem.terrain.isFree(**cell), key);
        }
    }
    ends.loop = givens.loop && fields.flag(u"loop"_s);
    fields.require(!(ends.loop && ends.end), u"loop"_s);
    fields.require(problem.terrain.freeColours().total() > 0, u"floor"_s);
    if (version >= 2 && format->kind().choices.floor) {
        const Wish wish = decodeWish(fields);
        const Result<Task> task = wish.task();
        problem.task = task ? *task : Once();
        fields.require(fields.failed() || (task && !refusalOf(problem)),
                       wish.goal != Goal::Once ? u"goal"_s : u"walk"_s);
    }
    const RobotMap* const map = problem.terrain.map();
    return map != nullptr ? problem.with(map->task(effortOf(problem.task))) : problem;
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
        const std::optional<EarlierWalk> shownWalk = readOwnWalk();
        forEachIn(u"setAside"_s, &StateReader::readSetAside);
        if (version_ >= 2) {
            forEachIn(u"earlierWalks"_s, &StateReader::readEarlierWalk);
            forEachIn(u"cases"_s, &StateReader::readInput);
            readOpenCase();
        }
        if (version_ >= 3) {
            state_.cases.judgements = judgementsIn(u"checkedCases"_s, listed());
            state_.loneJudgement = judgementsIn(u"checked"_s, {&state_.draft.problem, 1});
            forEachIn(u"found"_s, &StateReader::readFound);
            forEachIn(u"readFrom"_s, &StateReader::readSource);
        }
        state_.view = shownWalk ? View(view::OwnWalk{.walk = shownWalk->walk, .pieces = shownWalk->pieces})
                                : view::Solution();
        if (version_ >= 2) {
            readView();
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

    /// Gives it where it is shown, and else keeps it among the earlier ones.
    std::optional<EarlierWalk> readOwnWalk() {
        if (file_.failed() || !file_.has(u"ownWalk"_s)) {
            return std::nullopt;
        }
        Fields fields(file_.take(u"ownWalk"_s, QJsonValue::Object));
        const bool isShown = fields.flag(u"shown"_s);
        const EarlierWalk own = walkIn(fields, state_.draft.problem).value_or(EarlierWalk());
        if (!isShown && own.isBegun()) {
            state_.earlierWalks.push_back(own);
        }
        return isShown ? std::optional(own) : std::nullopt;
    }

    /// Each flag needs what it shows, and a view that no earlier flag has changed.
    void readView() {
        const auto show = [this](const QString& key, bool fits, const Intent& intent) {
            file_.require(fits, key);
            state_ = file_.failed() ? state_ : reduce(state_, intent);
        };
        const Problem open = state_.draft.problem;
        if (file_.flag(u"answerHidden"_s)) {
            show(u"answerHidden"_s, true, intent::Hide());
        }
        if (file_.flag(u"repairsShown"_s)) {
            show(u"repairsShown"_s,
                 state_.shows<view::Solution>() && kindOf(open).choices.floor && !open.hasPar() &&
                     !refusalOf(open.with(Repair())),
                 intent::ShowRepairs());
        }
        if (version_ >= 3 && file_.flag(u"checkedShown"_s)) {
            show(u"checkedShown"_s, state_.shows<view::Solution>() && state_.judgement(),
                 intent::ShowChecked());
        }
        if (file_.has(u"slide"_s)) {
            show(u"slide"_s, !hidesAnswer(state_.view),
                 intent::ShowSlide{file_.number(u"slide"_s, 1, std::numeric_limits<int>::max()) - 1});
        }
    }

    std::optional<Problem> problemIn(const QJsonValue& json) {
        Fields fields(json);
        const Problem problem = decodeProblem(fields, version_, tables_);
        return file_.absorb(fields) ? std::optional(problem) : std::nullopt;
    }

    std::optional<EarlierWalk> walkIn(Fields& fields, const Problem& problem) {
        const EarlierWalk walk = decodeOwnWalk(fields, problem, version_);
        return file_.absorb(fields) ? std::optional(walk) : std::nullopt;
    }

    void readSetAside(const QJsonValue& json) {
        if (const auto problem = problemIn(json)) {
            const Draft draft = draftOf(*problem);
            file_.require(&draft.kind() != &state_.draft.kind() &&
                              (version_ >= 2 || formatOf(*problem).givens.table != Table::None ||
                               draft.kind().choices.floor),
                          u"setAside"_s);
            state_ = withAsideOf(state_, {.otherDrafts = {draft}});
        }
    }

    void readEarlierWalk(const QJsonValue& json) {
        Fields fields(json);
        file_.require(fields.has(u"problem"_s), u"problem"_s);
        if (const auto problem = problemIn(fields.take(u"problem"_s, QJsonValue::Object))) {
            if (const auto walk = walkIn(fields, *problem)) {
                state_.earlierWalks.push_back(*walk);
            }
        }
    }

    void readInput(const QJsonValue& json) {
        Fields fields(json);
        if (fields.has(u"problem"_s)) {
            if (const auto problem = problemIn(fields.take(u"problem"_s, QJsonValue::Object));
                file_.absorb(fields)) {
                cases_.push_back(*problem);
            }
            state_.cases.isEdited = true;
            return;
        }
        const CaseFormat* const format = formatNamed(fields.text(u"kind"_s).toStdString());
        fields.require(format != nullptr && format->givens.table == Table::None, u"kind"_s);
        const std::string text = fields.text(u"input"_s).toStdString();
        const ReadOptions options{.loop = fields.flag(u"loop"_s), .wish = decodeWish(fields)};
        if (!file_.absorb(fields) || format == nullptr) {
            return;
        }
        MemorySource source(text);
        if (const Result<Problems> problems = readProblems(*format, source, options)) {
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
        const CheckedOutput output = decodeChecked(fields, static_cast<int>(cases.size()));
        const Result<JudgementsPointer> judgements =
            file_.absorb(fields) ? judgementsOf(cases, output, progress_) : JudgementsPointer();
        file_.require(static_cast<bool>(judgements), key);
        return judgements ? *judgements : nullptr;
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
