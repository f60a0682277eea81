#include "export/exporting.h"

#include <cassert>

#include "export/writers.h"
#include "files/files.h"
#include "text/write.h"

namespace gw {
namespace {

/// Near enough for a progress bar.
Count expectedBytes(const Exhibit& exhibit, TextForm form) {
    const Board board = exhibit.rules.board;
    const auto width = [](Count number) { return digitCount(number) + 1; };
    if (form == TextForm::Grid) {
        return board.cellCount() * width(board.cellCount());
    }
    const bool lines = form == TextForm::Cells || exhibit.problem.kind->judge.answer.listsCells;
    return exhibit.moveCount() * (lines ? width(board.rows) + width(board.columns) : 1);
}

Cell firstCellOf(const Rules& rules) {
    Cell cell = rules.start.value_or(Cell{});
    for (std::size_t index = 0; !rules.isFree(cell); ++index) {
        cell = rules.board.cellAt(index);
    }
    return cell;
}

}  // namespace

bool writeText(const Scene& scene, TextForm form, ByteSink& sink) {
    const Exhibit& exhibit = *scene.exhibit;
    if (form == TextForm::Input) {
        return writeInput(std::span(&exhibit.problem, 1), sink);
    }
    if (!exhibit.walk && !exhibit.verdict) {
        return false;
    }
    const auto lastStep = static_cast<Step>(scene.position);
    const Verdict verdict = exhibit.verdict.value_or(Verdict::Solved);
    if (verdict != Verdict::Solved) {
        return writeAnswer(questionOf(exhibit.problem), {.verdict = verdict}, sink);
    }
    Walk walk = exhibit.walk->walk();
    walk.truncate(lastStep);
    switch (form) {
    case TextForm::Cells:
        return writeCells(walk, sink);
    case TextForm::Grid:
        return lastStep == exhibit.moveCount()
                   ? writeVisitGrid(exhibit.rules, *exhibit.walk, sink)
                   : writeVisitGrid(exhibit.rules,
                                    WalkIndex(exhibit.rules.board, std::move(walk), exhibit.rules.mayRepeat),
                                    sink);
    case TextForm::Moves:
    case TextForm::Input:
        break;
    }
    return writeAnswer(questionOf(exhibit.problem), Outcome::solved(std::move(walk)), sink);
}

bool writeTextFile(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    DeviceSink sink(file, progress, expectedBytes(*scene.exhibit, options.text));
    return writeText(scene, options.text, sink);
}

std::optional<Error> exportScene(const Scene& scene, const ExportOptions& options,
                                 const Destination& destination, Progress& progress) {
    assert(!scene.exhibit->pending);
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
        scene.tried.reset();
        scene.census.reset();
    }
    if (index != open && like.exhibit->source == Source::OwnWalk) {
        scene.exhibit =
            exhibitOwnWalk(problem, Walk(firstCellOf(rulesOf(problem))), {.veiled = like.exhibit->veiled});
    } else if (index != open && like.exhibit->veiled) {
        scene.exhibit = exhibitQuestion(problem);
    } else if (index != open) {
        const Judgement* judgement =
            like.exhibit->source == Source::Answer ? cases.judgementOf(index) : nullptr;
        scene.exhibit = judgement != nullptr ? exhibitAnswer(problem, *judgement, options)
                                             : exhibitSolution(problem, options);
    }
    scene.position = scene.exhibit->moveCount();
    onCase(index, *scene.exhibit);
    progress.report(static_cast<double>(index) / cases.size());
    return scene;
}

bool writeAllText(const AllCases& all, TextForm form, ByteSink& sink, Progress& progress) {
    const Problems& problems = *all.cases.problems;
    if (form == TextForm::Input) {
        return writeInput(problems, sink);
    }
    bool written = true;
    for (int index = 0; written && index < all.cases.size(); ++index) {
        written = (index == 0 || form == TextForm::Moves || sink.write("\n")) &&
                  writeText(all.sceneAt(index, progress), form, sink);
    }
    return written;
}

std::optional<Error> exportAllCases(const AllCases& all, const ExportOptions& options,
                                    const Destination& destination, Progress& progress) {
    const int count = all.cases.size();
    if (options.format->isText()) {
        if (all.like.exhibit->veiled && !all.like.exhibit->walk && options.text != TextForm::Input) {
            return refusalOf(all.like, options);
        }
        for (int index = 0; all.like.exhibit->source == Source::Answer && index < count; ++index) {
            if (const Judgement* judgement = all.cases.judgementOf(index);
                judgement != nullptr && judgement->tooLongToReplay) {
                return refusalOf(all.sceneAt(index, progress), options);
            }
        }
        return writeAtomically(destination, progress, [&](QIODevice& file) {
            DeviceSink sink(file, progress, 0);
            return writeAllText(all, options.text, sink, progress);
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
