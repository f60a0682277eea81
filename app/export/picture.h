#pragma once

#include <QImage>
#include <QTextDocument>

#include "export/export_options.h"
#include "model/result.h"

namespace gw {

/// A scene laid out for a file: the whole board, with the caption below it.
class Picture {
public:
    Picture(Scene scene, const ExportOptions& options);

    QSize size() const { return size_; }
    /// How much smaller than size() an SVG or a PDF says it is.
    double pageScale() const;
    const Camera& camera() const { return camera_; }
    const Scene& scene() const { return scene_; }

    /// Null when cancelled.
    QImage render(Progress& progress) const;
    void paintAsVectors(QPainter& painter) const;

private:
    void paintCaption(QPainter& painter) const;

    Scene scene_;
    Camera camera_;
    QSize size_;
    double captionScale_ = 1;
    std::unique_ptr<QTextDocument> caption_;
};

double suitableCellSize(const Exhibit& exhibit, const ExportFormat& format);

/// Why it cannot be written. For a picture that is too large, it names the cell size that would fit.
std::optional<Error> refusalOf(const Scene& scene, const ExportOptions& options);

}  // namespace gw
