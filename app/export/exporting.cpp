#include "export/exporting.h"

#include <cassert>

#include "export/writers.h"
#include "files/files.h"
#include "formats/inputs.h"
#include "map/waypoints.h"
#include "text/write.h"

namespace gw {
namespace {

/// Near enough for a progress bar.
Count expectedBytes(const Exhibit& exhibit, TextForm form) {
    const Board board = exhibit.problem.board();
    const auto width = [](Count number) { return digitCount(number) + 1; };
    if (form == TextForm::Grid) {
        return board.cellCount() * width(board.cellCount());
    }
    const bool lines = form == TextForm::Cells || formatOf(exhibit.problem).judge.answer.listsCells;
    return exhibit.moveCount() * (lines ? width(board.rows) + width(board.columns) : 1);
}

Cell firstCellOf(const Problem& problem) {
    Cell cell = problem.ends.start.value_or(Cell{});
    for (std::size_t index = 0; !problem.terrain.isFree(cell); ++index) {
        cell = problem.board().cellAt(index);
    }
    return cell;
}

}  // namespace

bool writeText(const Scene& scene, const ExportOptions& options, ByteSink& sink) {
    const Exhibit& exhibit = *scene.exhibit;
    if (options.format->isWaypoints()) {
        const auto write = options.format->extension == u"csv" ? writeWaypointsAsCsv : writeWaypointsAsYaml;
        return !refusalOf(scene, options) &&
               write(*exhibit.problem.terrain.map(),
                     exhibit.walk->walk().between(0, static_cast<Step>(scene.position)), sink);
    }
    const TextForm form = options.text;
    if (form == TextForm::Input) {
        return writeInput(std::span(&exhibit.problem, 1), options.textFormat, sink);
    }
    const Question question = questionOf(exhibit.problem, options.textFormat);
    if (exhibit.answer() != nullptr && exhibit.answer()->found() == nullptr) {
        return writeAnswer(question, *exhibit.answer(), sink);
    }
    if (!exhibit.walk) {
        return false;
    }
    const auto lastStep = static_cast<Step>(scene.position);
    Walk walk = exhibit.walk->walk();
    walk.truncate(lastStep);
    switch (form) {
    case TextForm::Cells:
        return writeCells(walk, sink);
    case TextForm::Grid:
        return lastStep == exhibit.moveCount()
                   ? writeVisitGrid(exhibit.problem, *exhibit.walk, sink)
                   : writeVisitGrid(
                         exhibit.problem,
                         WalkIndex(exhibit.problem.board(), std::move(walk), exhibit.problem.mayRepeat()),
                         sink);
    case TextForm::Moves:
    case TextForm::Input:
        break;
    }
    return writeAnswer(question, Found{std::move(walk)}, sink);
}

bool writeTextFile(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    DeviceSink sink(file, progress, expectedBytes(*scene.exhibit, options.text));
    return writeText(scene, options, sink);
}

std::optional<Error> exportScene(const Scene& scene, const ExportOptions& options,
                                 const Destination& destination, Progress& progress) {
    assert(!scene.exhibit->is<shown::Pending>() && !options.format->isPage());
    if (std::optional<Error> refusal = refusalOf(scene, options)) {
        return refusal;
    }
    return writeAtomically(destination, progress, [&](QIODevice& file) {
        return options.format->write(scene, options, file, progress);
    });
}

Scene AllCases::sceneAt(int index, Progress& progress) const {
    const Problem& problem = (*cases.problems)[index];
    Scene scene = like;
    const SolveOptions options = solving.watchedBy(progress);
    if (index != open) {
        const std::shared_ptr<const Judgement> judgement = cases.judgementOf(index);
        const bool isChecked = judgement && std::holds_alternative<view::Checked>(view);
        scene.exhibit = exhibitFor(problem,
                                   isChecked ? view::Checked{judgement, !cases.hidesAnswers}
                                             : carriedOver(view, Walk(firstCellOf(problem))),
                                   options);
        scene.tried.reset();
        scene.census.reset();
    }
    scene.position = scene.exhibit->moveCount();
    onCase(index, *scene.exhibit);
    progress.report(static_cast<double>(index) / cases.size());
    return scene;
}

bool writeAllText(const AllCases& all, const ExportOptions& options, ByteSink& sink, Progress& progress) {
    const TextForm form = options.text;
    const Problems& problems = *all.cases.problems;
    if (form == TextForm::Input) {
        return writeInput(problems, options.textFormat, sink);
    }
    bool written = true;
    for (int index = 0; written && index < all.cases.size(); ++index) {
        written = (index == 0 || form == TextForm::Moves || sink.write("\n")) &&
                  writeText(all.sceneAt(index, progress), options, sink);
    }
    return written;
}

std::optional<Error> exportAllCases(const AllCases& all, const ExportOptions& options,
                                    const Destination& destination, Progress& progress) {
    const int count = all.cases.size();
    if (options.format->isText()) {
        if (all.like.exhibit->is<shown::Question>() && options.text != TextForm::Input) {
            return refusalOf(all.like, options);
        }
        for (int index = 0; all.like.exhibit->is<shown::Checked>() && index < count; ++index) {
            if (const auto judgement = all.cases.judgementOf(index);
                judgement && (judgement->tooLongToReplay || (all.cases.hidesAnswers && !judgement->replay))) {
                return refusalOf(all.sceneAt(index, progress), options);
            }
        }
        return writeAtomically(destination, progress, [&](QIODevice& file) {
            DeviceSink sink(file, progress, 0);
            return writeAllText(all, options, sink, progress);
        });
    }
    const auto fileOf = [&](int index) {
        return destination.at(numberedPath(destination.path, index, count));
    };
    for (int index = 0; index < count; ++index) {
        if (std::optional<Error> refusal = fileOf(index).refusal()) {
            return refusal;
        }
    }
    for (int index = 0; index < count; ++index) {
        if (const auto error = exportScene(all.sceneAt(index, progress), options, fileOf(index), progress)) {
            return Error{Message::tr("Stopped at case %1. %2").with(index + 1, error->message()), 0,
                         error->cause};
        }
    }
    return std::nullopt;
}

QString numberedPath(const QString& path, int index, int count) {
    const qsizetype dot = path.lastIndexOf(u'.');
    return path.left(dot) + u'-' +
           QString::number(index + 1).rightJustified(QString::number(count).size(), u'0') + path.mid(dot);
}

}  // namespace gw
