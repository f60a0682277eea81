#include "export/svg_shapes.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <cmath>
#include <vector>

namespace gw {
namespace {

using namespace Qt::StringLiterals;

struct Drawn {
    enum class Kind : std::uint8_t { Path, Text, Image, Gap };

    Kind kind = Kind::Gap;
    QStringList parts;  ///< a path's outlines, or the place and the content of a text or an image
    QString style;
};

QString tenthsOf(double length) {
    return QString::number(std::round(length * 10) / 10);
}

QString cssOf(const QBrush& brush) {
    const QColor colour =
        brush.gradient() != nullptr ? brush.gradient()->stops().front().second : brush.color();
    return colour.name() +
           (colour.alpha() < 255 ? u"%1"_s.arg(colour.alpha(), 2, 16, QChar(u'0')) : QString());
}

QStringList outlinesOf(const QPainterPath& path) {
    QStringList outlines;
    QPoint from;  // in tenths, so that the errors of rounding do not add up
    QPoint last;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        from = element.type == QPainterPath::CurveToDataElement ? from : last;
        last = (QPointF(element) * 10).toPoint();
        const QPoint step = element.isMoveTo() ? last : last - from;
        const QString x = tenthsOf(step.x() / 10.0);
        const QString y = tenthsOf(step.y() / 10.0);
        if (element.isMoveTo()) {
            outlines << u'M' + x + u' ' + y;
        } else if (element.isLineTo() && (step.x() == 0 || step.y() == 0)) {
            outlines.back() += step.x() == 0 ? u'v' + y : u'h' + x;
        } else {
            outlines.back() +=
                (element.isLineTo() ? u'l' : (element.isCurveTo() ? u'c' : u' ')) + x + u' ' + y;
        }
    }
    return outlines;
}

/// Qt's own writer of SVG repeats the whole state of the painter at every shape, and knows one theme.
class ShapeRecorder final : public QPaintDevice, private QPaintEngine {
public:
    static std::vector<Drawn> record(const SvgShapes::Painting& painting, const Theme& theme) {
        ShapeRecorder recorder;
        QPainter recording(&recorder);
        painting(recording, theme, [&recorder] { recorder.drawn_.emplace_back(); });
        return std::move(recorder.drawn_);
    }

private:
    ShapeRecorder() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return const_cast<ShapeRecorder*>(this); }
    int metric(PaintDeviceMetric which) const override {
        constexpr int dotsAnInch = 96;
        return which == PdmDevicePixelRatioScaled ? qRound(devicePixelRatioFScale())
                                                  : (which == PdmDevicePixelRatio ? 1 : dotsAnInch);
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*changed*/) override {}
    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& /*source*/) override {
        QBuffer png;
        pixmap.save(&png, "png");
        drawn_.push_back(
            {Drawn::Kind::Image,
             {u"x=%1 y=%2 href='data:image/png;base64,%3'"_s.arg(tenthsOf(target.x()), tenthsOf(target.y()),
                                                                 QLatin1StringView(png.data().toBase64()))}});
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    void addPath(const QPainterPath& path, const QBrush& brush) {
        QString style = u"fill:"_s + (brush.style() == Qt::NoBrush ? u"none"_s : cssOf(brush));
        style += path.fillRule() == Qt::OddEvenFill ? u";fill-rule:evenodd"_s : QString();
        if (const QPen& pen = painter()->pen(); pen.style() != Qt::NoPen) {
            const double thickness = pen.widthF() * scale();
            style += u";stroke:%1;stroke-width:%2px;stroke-linecap:%3;stroke-linejoin:%4"_s.arg(
                cssOf(pen.brush()), tenthsOf(thickness),
                pen.capStyle() == Qt::RoundCap ? u"round"
                                               : (pen.capStyle() == Qt::FlatCap ? u"butt" : u"square"),
                pen.joinStyle() == Qt::RoundJoin ? u"round" : u"miter");
            style += pen.style() == Qt::SolidLine ? QString() : u";stroke-dasharray:"_s;
            for (const double dash : pen.dashPattern()) {
                style += u' ' + tenthsOf(dash * thickness);
            }
        }
        if (!path.isEmpty()) {
            drawn_.push_back({Drawn::Kind::Path, outlinesOf(painter()->transform().map(path)), style});
        }
    }

    /// It is placed by its middle, as the reader's typeface may have other widths.
    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QPointF middle = painter()->transform().map(start + QPointF(item.width() / 2, 0));
        drawn_.push_back(
            {Drawn::Kind::Text,
             {u"x=%1 y=%2>%3"_s.arg(tenthsOf(middle.x()), tenthsOf(middle.y()), item.text().toHtmlEscaped())},
             u"fill:%1;font-size:%2px;font-weight:%3"_s.arg(cssOf(painter()->pen().brush()),
                                                            tenthsOf(item.font().pixelSize() * scale()),
                                                            QString::number(item.font().weight()))});
    }

    double scale() const { return std::sqrt(std::abs(painter()->transform().determinant())); }

    std::vector<Drawn> drawn_;
};

}  // namespace

qsizetype SvgShapes::Pool::placeOf(const QString& text) {
    if (!places.contains(text)) {
        places.insert(text, texts.size());
        texts << text;
    }
    return places.value(text);
}

QJsonArray SvgShapes::add(const Painting& painting) {
    // A canvas gathers outlines by colour, so the two themes agree on the outlines but not on their order.
    QHash<QString, QStringList> darkStyles;
    for (const Drawn& drawn : ShapeRecorder::record(painting, Theme::dark())) {
        for (const QString& part : drawn.parts) {
            darkStyles[part] << drawn.style;
        }
    }
    QJsonArray picture;
    for (const Drawn& drawn : ShapeRecorder::record(painting, Theme::light())) {
        if (drawn.kind == Drawn::Kind::Gap || drawn.kind == Drawn::Kind::Image) {
            picture << shapes_.placeOf(drawn.kind == Drawn::Kind::Gap
                                           ? u"<g id=gap></g>"_s
                                           : u"<image %1/>"_s.arg(drawn.parts.front()));
            continue;
        }
        QString dark = drawn.style;
        for (const QString& part : drawn.parts) {
            QStringList& waiting = darkStyles[part];
            dark = waiting.isEmpty() ? dark : waiting.takeFirst();
        }
        picture << shapes_.placeOf(
            (drawn.kind == Drawn::Kind::Text ? u"<text class=s%1 %2</text>"_s : u"<path class=s%1 d='%2'/>"_s)
                .arg(QString::number(styles_.placeOf(drawn.style + u'\n' + dark)),
                     drawn.parts.join(QString())));
    }
    return picture;
}

QString SvgShapes::styleSheet() const {
    QString light;
    QString dark;
    for (int place = 0; const QString& both : styles_.texts) {
        const QStringList styles = both.split(u'\n');
        const QString rule = u".s%1{%2}"_s.arg(place++);
        light += rule.arg(styles.front());
        dark += styles.back() == styles.front() ? QString() : rule.arg(styles.back());
    }
    return light + u"\n@media screen and (prefers-color-scheme:dark){%1}"_s.arg(dark);
}

}  // namespace gw
