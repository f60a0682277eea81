#include "formats/picture_bytes.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "text/cells.h"
#include "text/characters.h"

namespace gw {
namespace {

/// The lowest byte comes first. Bytes past the end are 0.
std::uint32_t fieldAt(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < size && at + index < bytes.size(); ++index) {
        value |= std::uint32_t{static_cast<unsigned char>(bytes[at + index])} << (8 * index);
    }
    return value;
}

/// "P2" may also be the title of a judge's input, so the lines of its header must follow.
bool isGreyMap(std::string_view opening) {
    if (opening.size() < 3 || !(opening.starts_with("P5") || opening.starts_with("P2")) ||
        !isAsciiSpace(opening[2])) {
        return false;
    }
    std::vector<std::size_t> words;
    for (std::string_view rest = opening; !rest.empty() && words.size() < 3;) {
        if (const std::string_view line = takePart(rest, '\n'); !line.starts_with('#')) {
            words.push_back(wordsIn(line, 5).size());
        }
    }
    return words.front() == 4 || words == std::vector<std::size_t>{1, 2, 1} ||
           std::ranges::any_of(opening, [](char byte) { return isBinary(static_cast<unsigned char>(byte)); });
}

/// The mark of the end must follow the scan. Those of a thumbnail lie within a segment before it.
bool isCutOffJpeg(std::string_view bytes) {
    constexpr std::uint32_t scan = 0xDA;
    std::size_t at = 2;
    while (at < bytes.size() && fieldAt(bytes, at + 1, 1) != scan) {
        const bool isSegment = fieldAt(bytes, at, 1) == 0xFF && fieldAt(bytes, at + 1, 1) != 0xFF;
        at += isSegment ? 2 + (256 * fieldAt(bytes, at + 2, 1)) + fieldAt(bytes, at + 3, 1) : 1;
    }
    return bytes.find("\xFF\xD9", at) == std::string_view::npos;
}

bool isCutOffBitmap(std::string_view bytes) {
    const bool isOld = fieldAt(bytes, 14, 4) == 12;
    const std::uint64_t width = fieldAt(bytes, 18, isOld ? 2 : 4);
    const std::int64_t height =
        static_cast<std::int32_t>(isOld ? fieldAt(bytes, 20, 2) : fieldAt(bytes, 22, 4));
    const std::uint64_t lineBytes = ((width * fieldAt(bytes, isOld ? 24 : 28, 2)) + 31) / 32 * 4;
    const std::uint32_t compression = isOld ? 0 : fieldAt(bytes, 30, 4);
    const bool hasRuns = compression == 1 || compression == 2;
    return bytes.size() <
           fieldAt(bytes, 10, 4) +
               (hasRuns ? fieldAt(bytes, 34, 4) : lineBytes * static_cast<std::uint64_t>(std::abs(height)));
}

/// A last value with nothing after it may have lost a digit.
bool isCutOffPlainGreyMap(std::string_view bytes) {
    const std::string_view last = bytes.substr(bytes.find_last_not_of("0123456789") + 1);
    return !last.empty() && last != "0" && last.size() < 3;
}

}  // namespace

bool isPicture(std::string_view opening) {
    const bool isBitmap = opening.starts_with("BM") && opening.size() > 9 && opening[9] == '\0';
    return opening.starts_with("\x89PNG") || opening.starts_with("\xff\xd8\xff") || isBitmap ||
           isGreyMap(opening);
}

bool isCutOff(std::string_view picture) {
    return (picture.starts_with("\xff\xd8") && isCutOffJpeg(picture)) ||
           (picture.starts_with("BM") && isCutOffBitmap(picture)) ||
           (picture.starts_with("P2") && isCutOffPlainGreyMap(picture));
}

}  // namespace gw
