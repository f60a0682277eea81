#include "scene/tokens.h"

#include <QGuiApplication>
#include <algorithm>

namespace gw {

using namespace Qt::StringLiterals;

void useTypeface() {
    constexpr double leastPoints = 10;
    QFont font = QGuiApplication::font();
    font.setFamilies(
        {u"Inter"_s, u"Segoe UI"_s, u"Malgun Gothic"_s, u"NanumBarunGothic"_s, u"DejaVu Sans"_s, u"Arial"_s});
    font.setStyleHint(QFont::SansSerif);
    font.setPointSizeF(std::max(font.pointSizeF(), leastPoints));
    QGuiApplication::setFont(font);
}

QFont typeOf(double scale, QFont::Weight weight) {
    QFont font;
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont fixedType(double scale) {
    QFont font = typeOf(scale);
    font.setFamilies({u"DejaVu Sans Mono"_s, u"Consolas"_s, u"Menlo"_s, u"Courier New"_s});
    font.setStyleHint(QFont::Monospace);
    return font;
}

}  // namespace gw
