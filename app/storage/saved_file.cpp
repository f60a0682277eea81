#include "storage/saved_file.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "files/files.h"
#include "language/wording.h"
#include "model/size_limits.h"
#include "storage/saved_parts.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QJsonArray encodeCell(Cell cell) {
    return {cell.row, cell.column};
}

QJsonObject encodeProblem(const Problem& problem, Progress& progress) {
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
    if (!problem.plan.empty()) {
        json[packed ? u"packedFloor"_s : u"floor"_s] = encodeTable(problem.plan, packing, progress);
    }
    if (!problem.joy.empty()) {
        json[u"sweep"] = problem.sweep == Sweep::Rows ? u"rows"_s : u"columns"_s;
        json[packed ? u"packedJoy"_s : u"joy"_s] = encodeTable(problem.joy, packing, progress);
    }
    return json;
}

/// Takes the fields of one JSON object. After a bad field it hands out harmless values and keeps the
/// first error, so that a caller checks once.
class Fields {
public:
    explicit Fields(const QJsonValue& json) : unread_(json.toObject()) {}

    bool has(const QString& key) const { return unread_.contains(key); }
    QJsonValue take(const QString& key, QJsonValue::Type type) {
        QJsonValue value = unread_.take(key);
        require(value.type() == type, key);
        return value;
    }
    QString text(const QString& key) { return take(key, QJsonValue::String).toString(); }
    bool flag(const QString& key) { return has(key) && take(key, QJsonValue::Bool).toBool(); }
    int number(const QString& key, int lowest, int highest) {
        const int value = unread_.take(key).toInt(lowest - 1);
        if (value < lowest || value > highest) {
            fail({Message::tr("\"%1\" must be a whole number from %2 to %3.")
                      .with(verbatim(key), lowest, highest)});
        }
        return std::clamp(value, lowest, highest);
    }
    Cell cell(const QString& key, Board board) {
        const QJsonArray pair = unread_.take(key).toArray();
        const Cell cell{pair.at(0).toInt(), pair.at(1).toInt()};
        if (pair.size() != 2 || !board.contains(cell)) {
            fail({Message::tr("\"%1\" must be [row, column] of a cell on the board.").with(verbatim(key))});
        }
        return board.clamped(cell);
    }
    template <typename T>
    Grid<T> table(const QString& plainKey, const QString& packedKey, Board board, Progress& progress) {
        const bool packed = has(packedKey);
        const QJsonArray rows = take(packed ? packedKey : plainKey, QJsonValue::Array).toArray();
        auto table = decodeTable<T>(rows, board, packed ? Packing::Packed : Packing::Plain, progress);
        if (!table) {
            fail(table.error());
        }
        return table ? *table : Grid<T>(board, T{});
    }

    void require(bool holds, const QString& key) {
        if (!holds) {
            fail({Message::tr("\"%1\" is missing or has a value that does not fit.").with(verbatim(key))});
        }
    }
    void fail(const Error& error) { error_ = error_.value_or(error); }
    /// A field that nobody took is an error too: a misspelt "end" must not open as another problem.
    std::optional<Error> finish() {
        if (!unread_.isEmpty()) {
            fail(
                {Message::tr("\"%1\" does not belong here.").with(verbatim(unread_.begin().key().left(40)))});
        }
        return error_;
    }

private:
    QJsonObject unread_;
    std::optional<Error> error_;
};

Problem decodeProblem(Fields& fields, Progress& progress) {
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
        problem.plan = fields.table<Tile>(u"floor"_s, u"packedFloor"_s, problem.board, progress);
    } else if (givens.table == Table::Joys) {
        const QString sweep = fields.text(u"sweep"_s);
        fields.require(sweep == u"rows" || sweep == u"columns", u"sweep"_s);
        problem.sweep = sweep == u"rows" ? Sweep::Rows : Sweep::Columns;
        problem.joy = fields.table<Joy>(u"joy"_s, u"packedJoy"_s, problem.board, progress);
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
    return problem;
}

std::optional<Error> decodeOwnWalk(const QJsonValue& json, DocumentState& state) {
    Fields fields(json);
    const Cell start = fields.cell(u"start"_s, state.draft.problem.board);
    const Result<Walk> walk = decodeRuns(fields.text(u"runs"_s), start, rulesOf(state.draft.problem));
    state.showing = fields.flag(u"shown"_s) ? Source::OwnWalk : Source::Solver;
    if (walk) {
        state.ownWalk = *walk;
    } else {
        fields.fail(walk.error());
    }
    return fields.finish();
}

std::optional<Error> decodeSetAside(const QJsonArray& problems, DocumentState& state, Progress& progress) {
    for (const QJsonValueConstRef json : problems) {
        Fields fields(json);
        const Problem problem = decodeProblem(fields, progress);
        fields.require(problem.kind != nullptr && problem.kind->givens.table != Table::None &&
                           &problem.kind->family() != &state.draft.family(),
                       u"setAside"_s);
        if (std::optional<Error> error = fields.finish()) {
            return error;
        }
        state.otherDrafts[problem.kind->family().key] = draftOf(problem);
    }
    return std::nullopt;
}

Error damaged(const Error& error) {
    return {Message::tr("This Gridwalk file is damaged. %1").with(error.message()), 0, error.cause};
}

}  // namespace

Result<SavedState> decodeSavedFile(const QByteArray& json, Progress& progress) {
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(json, &syntax);
    if (document.isNull()) {
        return damaged({verbatim(syntax.errorString()), json.left(syntax.offset).count('\n') + 1});
    }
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
    Fields problemFields(fields.take(u"problem"_s, QJsonValue::Object));
    const Problem problem = decodeProblem(problemFields, progress);
    std::optional<Error> error = problemFields.finish();
    SavedState saved{error ? DocumentState() : DocumentState{.draft = draftOf(problem)},
                     fields.number(u"step"_s, 0, limits::plainSide * limits::plainSide)};
    if (!error && fields.has(u"ownWalk"_s)) {
        error = decodeOwnWalk(fields.take(u"ownWalk"_s, QJsonValue::Object), saved.state);
    }
    if (!error && fields.has(u"setAside"_s)) {
        error =
            decodeSetAside(fields.take(u"setAside"_s, QJsonValue::Array).toArray(), saved.state, progress);
    }
    if (error = error ? error : fields.finish(); error) {
        return damaged(*error);
    }
    return saved;
}

std::optional<Error> writeSavedFile(const QString& path, const SavedState& saved, Progress& progress) {
    QJsonObject json{{u"format"_s, u"gridwalk"_s},
                     {u"version"_s, savedFileVersion},
                     {u"problem"_s, encodeProblem(saved.state.draft.problem, progress)},
                     {u"step"_s, saved.step}};
    if (const std::optional<Walk>& walk = saved.state.ownWalk) {
        json[u"ownWalk"] = QJsonObject{{u"start"_s, encodeCell(walk->start())},
                                       {u"runs"_s, encodeRuns(*walk)},
                                       {u"shown"_s, saved.state.showing == Source::OwnWalk}};
    }
    QJsonArray setAside;
    for (const Problem& problem : saved.state.setAside()) {
        setAside.append(encodeProblem(problem, progress));
    }
    if (!setAside.isEmpty()) {
        json[u"setAside"] = setAside;
    }
    return writeAtomically(path, progress, [&](QIODevice& file) {
        const QByteArray bytes = progress.cancelled() ? QByteArray() : QJsonDocument(json).toJson();
        return file.write(bytes) == bytes.size();
    });
}

}  // namespace gw
