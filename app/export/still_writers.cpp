#include <QBuffer>
#include <QFontInfo>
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

using namespace Qt::StringLiterals;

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
        // Qt's PNG writer leaks when a write fails, so it hears only of a cancel, which must stop it.
        return progress_.cancelled() ? -1 : size;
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
    QBuffer drawn;
    QSvgGenerator svg;
    svg.setOutputDevice(&drawn);
    svg.setResolution(96);
    svg.setSize(picture.size() * picture.pageScale());
    svg.setViewBox(QRect({}, picture.size()));
    // Some versions of Qt do not escape these two, so they hold nothing that a user wrote.
    svg.setTitle(titleOf(picture));
    svg.setDescription(QStringLiteral("Gridwalk"));
    if (!paintOn(svg, picture, 1) || progress.cancelled()) {
        return false;
    }
    // Qt names the font as it was asked for, such as "Sans Serif", which means nothing to a viewer.
    const auto attribute = [](const QString& families) {
        return u"font-family=\"%1\""_s.arg(families).toUtf8();
    };
    const QString used = QFontInfo(QFont()).family().remove(u'\'').toHtmlEscaped();
    const QByteArray& text =
        drawn.buffer().replace(attribute(QFont().family()), attribute(u"'%1', sans-serif"_s.arg(used)));
    return file.write(text) == text.size();
}
#endif

bool writePdf(const Scene& scene, const ExportOptions& options, QIODevice& file, Progress& progress) {
    const Picture picture(scene, options);
    constexpr double resolution = 96;
    const double scale = picture.pageScale();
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
