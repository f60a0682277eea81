#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/streams.h"

namespace gw {

/// Stands in for bytes that are no character.
inline constexpr char32_t damagedCharacter = 0xFFFD;

struct Decoded {
    char32_t character = damagedCharacter;
    std::size_t bytes = 1;
};

/// The first character of UTF-8 text.
Decoded decodeFirst(std::string_view text);
void appendUtf8(std::string& text, char32_t character);
/// All that a Utf8Source makes of the bytes.
std::string asUtf8(std::string_view bytes);

/// Another source's text as UTF-8 with no byte-order mark. It is UTF-16 only where its mark says so.
class Utf8Source final : public ByteSource {
public:
    explicit Utf8Source(ByteSource& raw) : raw_(raw) {}

    std::optional<std::size_t> read(std::span<char> buffer) override;

private:
    enum class Encoding : std::uint8_t { Unknown, Utf8, Utf16Little, Utf16Big };

    bool readRaw();
    bool readMark();
    void convertUtf16();

    ByteSource& raw_;
    Encoding encoding_ = Encoding::Unknown;
    bool rawEnded_ = false;
    std::string unconverted_;
    std::string ready_;
};

}  // namespace gw
