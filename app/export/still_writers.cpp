#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>

#ifdef GRIDWALK_HAS_SVG
#include <QSvgGenerator>
#endif

#include "export/writers.h"
#include "language/wording.h"
#include "scene/explanation_text.h"

namespace gw {
namespace {

/// Stands between one of Qt's writers and the file, to stop it when cancelled and to notice a failed
/// write that it would not report.
class WatchedDevice final : public QIODevice {
public:
    WatchedDevice(QIODevice& file, const Progress& progress) : file_(file), progress_(progress) {
        QIODevice::open(QIODevice::WriteOnly);
    }

    bool isSequential() const override { return true; }
    bool failed() const { return failed_; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        failed_ = failed_ || progress_.cancelled() || file_.write(data, size) != size;
        return failed_ ? -1 : size;
    }

private:
    QIODevice& file_;
    const Progress& progress_;
    bool failed_ = false;
};

QString titleOf(const Picture& picture) {
    return toText(titleOf(picture.scene().exhibit->problem));
}

bool paintOn(QPaintDevice& device, const Picture& picture, double scale) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    painter.scale(scale, scale);
    picture.paintAsVectors(painter);
    return painter.end();
}

}  // namespace

bool writePng(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    const Picture picture(scene, options);
    const QImage image = picture.render(progress);
    WatchedDevice device(file, progress);
    QImageWriter writer(&device, "png");
    writer.setText(QStringLiteral("Title"), titleOf(picture));
    writer.setText(QStringLiteral("Description"), explanationPlainText(picture.scene().exhibit->explanation));
    return !image.isNull() && writer.write(image) && !device.failed();
}

#ifdef GRIDWALK_HAS_SVG
bool writeSvg(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    const Picture picture(scene, options);
    WatchedDevice device(file, progress);
    QSvgGenerator svg;
    svg.setOutputDevice(&device);
    svg.setResolution(96);
    svg.setSize(picture.size());
    svg.setViewBox(QRect({}, picture.size()));
    // Some versions of Qt do not escape these two, so they hold nothing that a user wrote.
    svg.setTitle(titleOf(picture));
    svg.setDescription(QStringLiteral("Gridwalk"));
    return paintOn(svg, picture, 1) && !device.failed();
}
#endif

bool writePdf(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    const Picture picture(scene, options);
    // Readers refuse a page over 200 inches; a larger picture is drawn smaller.
    constexpr double resolution = 96;
    const double scale =
        std::min(1.0, 100 * resolution / std::max(picture.size().width(), picture.size().height()));
    WatchedDevice device(file, progress);
    QPdfWriter pdf(&device);
    pdf.setResolution(static_cast<int>(resolution));
    pdf.setPageLayout(
        {QPageSize(QSizeF(picture.size()) * scale / resolution, QPageSize::Inch, {}, QPageSize::ExactMatch),
         QPageLayout::Portrait,
         {}});
    pdf.setTitle(titleOf(picture));
    pdf.setCreator(QStringLiteral("Gridwalk"));
    return paintOn(pdf, picture, scale) && !device.failed();
}

}  // namespace gw
