#include "scene/theme.h"

namespace gw {
namespace {

constexpr std::array<QRgb, Theme::trailShades> gradient(QRgb first, QRgb middle, QRgb last) {
    std::array<QRgb, Theme::trailShades> shades{};
    for (unsigned shade = 0; shade < shades.size(); ++shade) {
        shades[shade] = shade < 128 ? mix(first, middle, shade * 2) : mix(middle, last, (shade - 128) * 2);
    }
    return shades;
}

}  // namespace

const Theme& Theme::light() {
    static constexpr Theme theme{
        .paper = 0xffffffff,
        .panel = 0xfff5f6f9,
        .well = 0xffe9edf2,
        .line = 0xffd9dee6,
        .ink = 0xff1c2533,
        .softInk = 0xff566273,
        .lightCell = 0xfff8f4ea,
        .darkCell = 0xffaebccf,
        .blockedCell = 0xff272e39,
        .joy = 0xfffbbf24,
        .accent = 0xff2456e0,
        .onAccent = 0xffffffff,
        .accentWash = 0xffe4ebfd,
        .spotlight = 0xfff59e0b,
        .good = 0xff0b7f70,
        .bad = 0xffc2380c,
        .warning = 0xffa15c07,
        .other = 0xff1d4ed8,
        .trail = gradient(0xff0b9a89, 0xff2563eb, 0xff5b1799),
        .hues = {0xff0b8a7a, 0xff7c2fc4, 0xffc2600a, 0xff1d5fd8, 0xffc01c74, 0xff4d7c0f}};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.paper = 0xff171b22,
                             .panel = 0xff1f252e,
                             .well = 0xff2c3440,
                             .line = 0xff3a4453,
                             .ink = 0xffeef2f7,
                             .softInk = 0xffa9b4c2,
                             .lightCell = 0xffdcd8cd,
                             .darkCell = 0xff93a2b8,
                             .blockedCell = 0xff3b4454,
                             .joy = 0xffa8700a,
                             .accent = 0xff85acff,
                             .onAccent = 0xff101828,
                             .accentWash = 0xff24334f,
                             .spotlight = 0xfffbbf24,
                             .good = 0xff4adec4,
                             .bad = 0xffff8f66,
                             .warning = 0xfffbc84b,
                             .other = 0xff93c5fd,
                             .trail = gradient(0xff86f7dc, 0xff6cb2ff, 0xffc07af7),
                             .hues = light().hues};
    return theme;
}

const Theme& Theme::print() {
    static constexpr Theme theme{
        .paper = 0xffffffff,
        .panel = 0xffffffff,
        .well = 0xffeeeeee,
        .line = 0xffd6d6d6,
        .ink = 0xff000000,
        .softInk = 0xff444444,
        .lightCell = 0xffffffff,
        .darkCell = 0xffd6d6d6,
        .blockedCell = 0xff3a3a3a,
        .joy = 0xffa8a8a8,
        .accent = 0xff000000,
        .onAccent = 0xffffffff,
        .accentWash = 0xffeeeeee,
        .spotlight = 0xff808080,
        .good = 0xff000000,
        .bad = 0xff000000,
        .warning = 0xff000000,
        .other = 0xff000000,
        .trail = gradient(0xff787878, 0xff3c3c3c, 0xff000000),
        .hues = {0xff000000, 0xff555555, 0xff222222, 0xff666666, 0xff333333, 0xff444444}};
    return theme;
}

const Theme& Theme::board() const {
    static const Theme dimmed = [] {
        Theme theme = light();
        theme.paper = 0xffeceae4;
        theme.softInk = 0xff3c4757;
        theme.bad = 0xffa82c05;
        theme.lightCell = dark().lightCell;
        theme.darkCell = dark().darkCell;
        theme.blockedCell = dark().blockedCell;
        theme.trail = gradient(0xff078f7d, 0xff1a4fcf, 0xff521489);
        return theme;
    }();
    return this == &dark() ? dimmed : *this;
}

QRgb Theme::of(Tone tone) const {
    switch (tone) {
    case Tone::Good:
        return good;
    case Tone::Bad:
        return bad;
    case Tone::Warning:
        return warning;
    case Tone::Neutral:
        break;
    }
    return softInk;
}

QRgb Theme::of(MarkStyle style) const {
    return style == MarkStyle::Other || style == MarkStyle::Hint ? other : bad;
}

}  // namespace gw
