#include "export/exporting.h"

#include "export/writers.h"
#include "storage/files.h"
#include "text/write.h"

namespace gw {
namespace {

bool writePicture(const Picture& picture, const ExportOptions& options, QIODevice& file, Progress& progress) {
#ifdef GRIDWALK_HAS_SVG
    if (options.format == Format::Svg) {
        return writeSvg(picture, file, progress);
    }
#endif
#ifdef GRIDWALK_HAS_GIF
    if (options.format == Format::Gif) {
        return writeGif(picture, options.seconds, file, progress);
    }
#endif
    return options.format == Format::Pdf ? writePdf(picture, file, progress)
                                         : writePng(picture, file, progress);
}

/// Near enough for a progress bar.
Count expectedBytes(const Exhibit& exhibit, TextForm form) {
    const Board board = exhibit.rules.board;
    const auto width = [](Count number) { return digitCount(number) + 1; };
    if (form == TextForm::Grid) {
        return board.cellCount() * width(board.cellCount());
    }
    const bool lines = form == TextForm::Cells || exhibit.rules.kingMoves;
    return exhibit.moveCount() * (lines ? width(board.rows) + width(board.columns) : 1);
}

}  // namespace

bool writeText(const Scene& scene, TextForm form, ByteSink& sink) {
    const Exhibit& exhibit = *scene.exhibit;
    const auto lastStep = static_cast<Step>(scene.position);
    const Verdict verdict = exhibit.verdict.value_or(Verdict::Solved);
    if (verdict != Verdict::Solved) {
        return writeAnswer(exhibit.problem, {.verdict = verdict}, sink);
    }
    Walk walk = exhibit.walk->walk();
    walk.truncate(lastStep);
    switch (form) {
    case TextForm::Cells:
        return writeCells(walk, sink);
    case TextForm::Grid:
        return lastStep == exhibit.moveCount()
                   ? writeVisitGrid(exhibit.rules, *exhibit.walk, sink)
                   : writeVisitGrid(exhibit.rules, WalkIndex(exhibit.rules.board, std::move(walk)), sink);
    case TextForm::Moves:
        break;
    }
    return writeAnswer(exhibit.problem, Outcome::solved(std::move(walk)), sink);
}

std::optional<Error> exportScene(const Scene& scene, const ExportOptions& options, const QString& path,
                                 Progress& progress) {
    if (std::optional<Error> refusal = refusalOf(scene, options)) {
        return refusal;
    }
    return writeAtomically(path, progress, [&](QIODevice& file) {
        if (options.format != Format::Text) {
            return writePicture(Picture(scene, options), options, file, progress);
        }
        DeviceSink sink(file, progress, expectedBytes(*scene.exhibit, options.text));
        return writeText(scene, options.text, sink);
    });
}

std::optional<Error> exportAllCases(const CaseList& cases, const Scene& scene, const ExportOptions& options,
                                    const QString& path, Progress& progress) {
    const auto sceneOf = [&](int index) {
        Work work = workOnCase(cases, index);
        work.showing = scene.exhibit->source == Source::Answer ? work.showing : Source::Solver;
        Scene one = scene;
        one.exhibit = exhibitOf(work, {.progress = &progress});
        one.position = one.exhibit->moveCount();
        progress.report(static_cast<double>(index) / cases.size());
        return one;
    };
    if (options.format == Format::Text) {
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
