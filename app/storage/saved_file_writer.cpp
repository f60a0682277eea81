#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include "files/files.h"
#include "formats/inputs.h"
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

void addTask(const Task& task, QJsonObject& json) {
    const Wish wish = Wish::of(task);
    if (wish.goal != Goal::Once) {
        json[u"goal"] = QString::fromUtf8(keyOf(wish.goal, goalKeys));
    }
    if (wish.style != WalkStyle::Orderly) {
        json[u"walk"] = QString::fromUtf8(keyOf(wish.style, styleKeys));
    }
    if (wish.style == WalkStyle::Random) {
        json[u"seed"] = static_cast<int>(wish.seed);
    }
    if (wish.effort != Wish().effort) {
        json[u"effort"] = wish.effort;
    }
    if (wish.turnCost != 0) {
        json[u"turnCost"] = wish.turnCost;
    }
}

QJsonObject encodeProblem(const Problem& problem, TableCodec& tables) {
    const Packing packing = packingFor(problem.board());
    const bool packed = packing == Packing::Packed;
    const CaseFormat& format = formatOf(problem);
    QJsonObject json{{u"kind"_s, QString::fromUtf8(format.key)},
                     {u"rows"_s, problem.board().rows},
                     {u"columns"_s, problem.board().columns}};
    if (problem.clues) {
        addClues(problem.clues, json);
    }
    if (problem.ends.start && !problem.clues && format.givens.start != Given::Never) {
        json[u"start"] = encodeCell(*problem.ends.start);
    }
    if (problem.ends.end && !problem.clues && format.givens.end != Given::Never) {
        json[u"end"] = encodeCell(*problem.ends.end);
    }
    if (problem.ends.loop) {
        json[u"loop"] = true;
    }
    addTask(problem.task, json);
    const RobotMap* const map = problem.terrain.map();
    const Terrain& terrain = map != nullptr ? map->open : problem.terrain;
    if (map != nullptr) {
        json[u"map"] = encodeMap(*map, tables);
    }
    if (format.givens.table == Table::Tiles) {
        const FloorPlan& tiles = terrain.tiles();
        json[packed ? u"packedFloor"_s : u"floor"_s] =
            tables.encode(tiles.empty() ? FloorPlan(problem.board(), Tile::Free) : tiles, packing);
    }
    if (terrain.hasWalls()) {
        json[packed ? u"packedWalls"_s : u"walls"_s] = tables.encode(terrain.wallPlan(), packing);
    }
    if (!problem.joy.empty()) {
        json[u"sweep"] = std::get<Once>(problem.task).sweep == Sweep::Rows ? u"rows"_s : u"columns"_s;
        json[packed ? u"packedJoy"_s : u"joy"_s] = tables.encode(problem.joy, packing);
    }
    return json;
}

/// As judges' inputs, which are far smaller than an object for each case.
QJsonArray encodeInputs(std::span<const Problem> cases) {
    QJsonArray inputs;
    while (!cases.empty()) {
        const Problem& first = cases.front();
        const auto isOfAnotherSort = [&](const Problem& other) {
            return &formatOf(other) != &formatOf(first) || other.task != first.task;
        };
        const std::span<const Problem> alike(cases.begin(), std::ranges::find_if(cases, isOfAnotherSort));
        StringSink input;
        writeInput(alike, nullptr, input);
        QJsonObject json{{u"kind"_s, QString::fromUtf8(formatOf(first).key)},
                         {u"input"_s, QString::fromStdString(input.text())}};
        addTask(first.task, json);
        inputs.append(json);
        cases = cases.subspan(alike.size());
    }
    return inputs;
}

void addView(const DocumentState& state, QJsonObject& json) {
    if (hidesAnswer(state.view)) {
        json[u"answerHidden"] = true;
    }
    if (state.shows<view::Repairs>()) {
        json[u"repairsShown"] = true;
    }
    if (const auto* lesson = std::get_if<view::Lesson>(&state.view)) {
        json[u"slide"] = lesson->slide + 1;
    }
    if (const Walk* walk = ownWalkIn(state.view)) {
        QJsonObject own = encodeOwnWalk({state.draft.problem, *walk, piecesIn(state.view)});
        own[u"shown"] = true;
        json[u"ownWalk"] = own;
    }
}

void addChecked(const DocumentState& state, QJsonObject& json) {
    const auto add = [&](const QString& key, const JudgementsPointer& judgements) {
        if (judgements && judgements->output()) {
            json[key] = encodeChecked(*judgements->output());
        }
    };
    const bool isListed = state.cases.isShown();
    add(u"checkedCases"_s, isListed ? state.cases.judgements : nullptr);
    add(u"checked"_s,
        state.caseIndex && !isListed && !state.loneJudgement ? state.cases.judgements : state.loneJudgement);
    if (state.shows<view::Checked>() &&
        json.contains(isListed && !state.loneJudgement ? u"checkedCases" : u"checked")) {
        json[u"checkedShown"] = true;
    }
}

/// Of the open case and those of the list, unless the file hides their answers.
void addFound(const SavedState& saved, Audience audience, QJsonObject& json) {
    const DocumentState& state = saved.state;
    if (!saved.known || (hidesAnswer(state.view) && audience == Audience::Anyone)) {
        return;
    }
    const bool listMayTell =
        state.cases.isShown() && (!state.cases.hidesAnswers || audience == Audience::Owner);
    const std::span<const Problem> listed = listMayTell ? *state.cases.problems : std::span<const Problem>();
    QJsonArray list;
    for (const auto& [problem, answer, isInterim] : saved.known->entries) {
        if (problem == state.draft.problem) {
            list.append(encodeFound(answer));
        } else if (const auto place = std::ranges::find(listed, problem); place != listed.end()) {
            QJsonObject found = encodeFound(answer);
            found[u"case"] = static_cast<int>(place - listed.begin()) + 1;
            list.append(found);
        }
    }
    if (!list.isEmpty()) {
        json[u"found"] = list;
    }
}

/// Others learn no path from it.
QJsonArray encodeSources(const QStringList& sources, const QString& ownPath, Audience audience) {
    QStringList keys;
    for (const QString& source : sources) {
        if (audience == Audience::Owner || isContentKey(source)) {
            keys << source;
        } else if (QFileInfo(source) != QFileInfo(ownPath)) {
            keys << contentKeyOf(source);
        }
    }
    keys.removeAll(QString());
    keys.removeDuplicates();
    return QJsonArray::fromStringList(keys);
}

Result<QByteArray> encodeFile(const SavedState& saved, const QString& path, Audience audience,
                              Progress& progress) {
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

    addView(state, json);
    for (const Draft& other : state.otherDrafts) {
        if (other.problem.joy.empty() || other.joyIsEdited) {
            append(u"setAside"_s, encodeProblem(other.problem, tables));
        }
    }
    for (const EarlierWalk& own : state.earlierWalks) {
        QJsonObject earlier = encodeOwnWalk(own);
        earlier[u"problem"] = encodeProblem(own.problem, tables);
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
        json[u"cases"] = encodeInputs(*state.cases.problems);
    }
    if (state.cases.isShown() && state.caseIndex) {
        json[u"openCase"] = *state.caseIndex + 1;
    }
    addChecked(state, json);
    addFound(saved, audience, json);
    if (const QJsonArray sources = encodeSources(state.sources, path, audience); !sources.isEmpty()) {
        json[u"readFrom"] = sources;
    }
    QByteArray bytes = tables.error() ? QByteArray() : QJsonDocument(json).toJson();
    if (!tables.error() && bytes.size() <= mostSavedBytes) {
        return bytes;
    }
    Error error = tables.error().value_or(tooLargeAFile());
    if (!state.earlierWalks.empty()) {
        error.what = Message::tr("%1 Forgetting your earlier walks, in the Edit menu, makes it smaller.")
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
    const Result<QByteArray> bytes = encodeFile(saved, file.path, audience, progress);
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
