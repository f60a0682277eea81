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
        .darkCell = 0xffb8c5d7,
        .softCellInk = 0xff444f5f,
        .blockedCell = 0xff272e39,
        .joy = 0xfffbbf24,
        .accent = 0xff2456e0,
        .onAccent = 0xffffffff,
        .accentWash = 0xffe4ebfd,
        .spotlight = 0xfff59e0b,
        .good = 0xff0a7566,
        .bad = 0xffc2380c,
        .warning = 0xff965404,
        .other = 0xff1d4ed8,
        .trail = gradient(0xff12796f, 0xff2158dc, 0xff45108c),
        .hues = {0xff0a7566, 0xff7c2fc4, 0xffa34c05, 0xff1d5fd8, 0xffc01c74, 0xff46720c},
        .figures = {.shell = 0xffffffff, .car = 0xffdc2626, .rider = 0xfffde3b8, .crown = 0xfffcd34d}};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.paper = 0xff171b22,
                             .panel = 0xff1f252e,
                             .well = 0xff2c3440,
                             .line = 0xff3a4453,
                             .ink = 0xffeef2f7,
                             .softInk = 0xffa9b4c2,
                             .lightCell = 0xffe4e0d5,
                             .darkCell = 0xffa6b4c8,
                             .softCellInk = 0xff3a4453,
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
                             .hues = light().hues,
                             .figures = light().figures};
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
        .softCellInk = 0xff555555,
        .blockedCell = 0xff3a3a3a,
        .joy = 0xffa8a8a8,
        .accent = 0xff000000,
        .onAccent = 0xffffffff,
        .accentWash = 0xffeeeeee,
        .spotlight = 0xff909090,
        .good = 0xff000000,
        .bad = 0xff000000,
        .warning = 0xff000000,
        .other = 0xff000000,
        .trail = gradient(0xff747474, 0xff3c3c3c, 0xff000000),
        .hues = {0xff000000, 0xff555555, 0xff222222, 0xff666666, 0xff333333, 0xff444444},
        .figures = {.shell = 0xffffffff, .car = 0xff808080, .rider = 0xffffffff, .crown = 0xffffffff}};
    return theme;
}

const Theme& Theme::board() const {
    static const Theme dimmed = [] {
        Theme theme = light();
        theme.paper = 0xfff3f1ec;
        theme.softInk = 0xff4a5566;
        theme.lightCell = dark().lightCell;
        theme.darkCell = dark().darkCell;
        theme.softCellInk = dark().softCellInk;
        theme.blockedCell = dark().blockedCell;
        // Darker cells need darker marks.
        theme.accent = 0xff1a4bc8;
        theme.good = 0xff08685b;
        theme.bad = 0xffa82c05;
        theme.warning = 0xff854a03;
        theme.trail = gradient(0xff0f6b63, 0xff1a4bc8, 0xff380b76);
        theme.hues = {0xff08685b, 0xff7429ba, 0xff914304, 0xff1a55c4, 0xffab1766, 0xff3e660a};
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
    return style == MarkStyle::Other || style == MarkStyle::Hint
               ? other
               : (style == MarkStyle::Notice ? warning : bad);
}

}  // namespace gw
