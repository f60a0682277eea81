#include "export/lesson_export.h"

#include <QImage>

#include "export/exporting.h"
#include "export/writers.h"
#include "files/files.h"
#include "scene/slides/slide_picture.h"

namespace gw {

QStringList pathsOfSlides(const SlideShow& show, const ExportFormat& format, const QString& path) {
    if (!format.holdsOneSlide || show.count == 1) {
        return {path};
    }
    QStringList paths;
    for (int index = 0; index < show.count; ++index) {
        paths << numberedPath(path, index, 1);
    }
    return paths;
}

std::optional<Error> exportSlides(const SlideShow& show, const ExportFormat& format,
                                  const Destination& destination, Progress& progress) {
    const QStringList paths = pathsOfSlides(show, format, destination.path);
    for (const QString& one : paths) {
        if (std::optional<Error> refusal = destination.at(one).refusal()) {
            return refusal;
        }
    }
    SlideShow part = show;
    part.count = format.holdsOneSlide ? 1 : show.count;
    for (const QString& one : paths) {
        if (auto error = writeAtomically(destination.at(one), progress, [&](QIODevice& file) {
                return format.writeSlides(part, file, progress);
            })) {
            return error;
        }
        progress.report(static_cast<double>(++part.first - show.first) / show.count);
    }
    return std::nullopt;
}

QString textOfSlides(const SlideShow& show) {
    QString text;
    for (int index = show.first; index < show.first + show.count; ++index) {
        const Slide& slide = show.deck->slides[index];
        text += toText(lineOf(slide, index + 1)).replace(QChar::Nbsp, u' ') + u'\n';
    }
    return text;
}

bool writeSlidesText(const SlideShow& show, QIODevice& file, Progress& /*progress*/) {
    const QByteArray text = textOfSlides(show).toUtf8();
    return file.write(text) == text.size();
}

QImage renderSlide(const SlideShow& show) {
    return SlidePicture(show.deck, show.first, SlideLayout(*show.deck, slidePage, 1), *show.theme).render();
}

}  // namespace gw
