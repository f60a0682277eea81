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

}  // namespace

bool writeText(const Scene& scene, TextForm form, ByteSink& sink) {
    const Exhibit& exhibit = *scene.exhibit;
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
        break;
    }
    return writeAnswer(questionOf(exhibit.problem), Outcome::solved(std::move(walk)), sink);
}

bool writeTextFile(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    DeviceSink sink(file, progress, expectedBytes(*scene.exhibit, options.text));
    return writeText(scene, options.text, sink);
}

std::optional<Error> exportScene(const Scene& scene, const ExportOptions& options, const QString& path,
                                 Progress& progress) {
    assert(!scene.exhibit->pending);
    if (std::optional<Error> refusal = refusalOf(scene, options)) {
        return refusal;
    }
    return writeAtomically(path, progress, [&](QIODevice& file) {
        return options.format->write(scene, options, file, progress);
    });
}

std::optional<Error> exportAllCases(const CaseList& cases, const Scene& scene, const ExportOptions& options,
                                    const QString& path, Progress& progress) {
    const auto sceneOf = [&](int index) {
        const Problem& problem = (*cases.problems)[index];
        const Judgement* judgement =
            scene.exhibit->source == Source::Answer ? cases.judgementOf(index) : nullptr;
        Scene one = scene;
        one.exhibit = judgement != nullptr ? exhibitAnswer(problem, *judgement, {.progress = &progress})
                                           : exhibitSolution(problem, {.progress = &progress});
        one.position = one.exhibit->moveCount();
        progress.report(static_cast<double>(index) / cases.size());
        return one;
    };
    if (options.format->isText()) {
        return writeAtomically(path, progress, [&](QIODevice& file) {
            DeviceSink sink(file, progress, 0);
            bool written = true;
            for (int index = 0; written && index < cases.size(); ++index) {
                written = (index == 0 || options.text == TextForm::Moves || sink.write("\n")) &&
                          writeText(sceneOf(index), options.text, sink);
            }
            return written;
        });
    }
    for (int index = 0; index < cases.size(); ++index) {
        if (const auto error =
                exportScene(sceneOf(index), options, numberedPath(path, index, cases.size()), progress)) {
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
