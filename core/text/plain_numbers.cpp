#include "text/plain_numbers.h"

#include <bit>
#include <cassert>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace gw {
namespace {

constexpr std::uint64_t eachByte = 0x0101010101010101;
constexpr int mostDigits = 8;

/// The first byte is the lowest.
template <typename Word>
Word wordAt(const char* bytes) {
    Word word = 0;
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(&word, bytes, sizeof word);
    } else {
        for (unsigned at = 0; at < sizeof word; ++at) {
            word |= Word{static_cast<unsigned char>(bytes[at])} << (8 * at);
        }
    }
    return word;
}

/// A bit for each byte of the word that is below `bound`.
std::uint64_t bytesBelow(std::uint64_t word, unsigned bound) {
    const std::uint64_t reached = ((word & (0x7F * eachByte)) + ((0x80 - bound) * eachByte)) | word;
    return (((~reached >> 7U) & eachByte) * 0x0102040810204080) >> 56U;
}

/// Shifts out what follows the digits, then joins neighbours: into pairs, fours and all eight.
Joy valueOf(std::uint64_t word, int digits) {
    word = (word << (8 * (mostDigits - digits))) & (0x0F * eachByte);
    word = ((word * ((10 << 8) + 1)) >> 8U) & 0x00FF00FF00FF00FF;
    word = ((word * ((100 << 16) + 1)) >> 16U) & 0x0000FFFF0000FFFF;
    return static_cast<Joy>((word * ((std::uint64_t{10'000} << 32U) + 1)) >> 32U);
}

/// The number that ends four bytes of digits and spaces. It has no branch and no shift that varies, so a
/// loop over it is vectorised.
Joy valueEnding(std::uint32_t word) {
    std::uint32_t upToSpace = ~word & 0x10101010;  // a digit has this bit and a space has not
    upToSpace |= upToSpace >> 8U;
    upToSpace |= upToSpace >> 16U;
    word &= 0x0F0F0F0F & ~(upToSpace - (upToSpace >> 4U));
    word = ((word * 10) + (word >> 8U)) & 0x00FF00FF;
    return static_cast<Joy>(((word * 100) + (word >> 16U)) & 0xFFFF);
}

/// The numbers in 64 bytes, up to the first byte that is neither a digit nor a space.
struct Block {
    const char* bytes;
    std::uint64_t digits = 0;
    std::uint64_t ends = 0;  ///< the space after each number

    Block(std::string_view text, std::size_t at) : bytes(text.data() + at) {
        if (at + plainScanReach <= text.size()) {
            const ByteKinds kinds = byteKinds(bytes);
            const std::uint64_t others = ~(kinds.digits | kinds.spaces);
            digits = kinds.digits;
            ends = kinds.spaces & (digits << 1U) & (others - 1) & ~others;
        }
    }
    std::size_t lastEnd() const { return std::bit_width(ends) - 1; }
    bool hasFiveDigitsInARow() const {
        const std::uint64_t pairs = digits & (digits >> 1U);
        return (pairs & (pairs >> 2U) & (digits >> 4U)) != 0;
    }
};

/// One block, number by number. False where the scan must stop.
bool scanAnyBlock(std::string_view text, std::span<Joy> values, PlainScan& scan) {
    const Block block(text, scan.bytes);
    std::uint64_t starts = block.digits & ~(block.digits << 1U);
    for (std::uint64_t ends = block.ends; ends != 0; starts &= starts - 1, ends &= ends - 1) {
        const int start = std::countr_zero(starts);
        const int length = std::countr_zero(ends) - start;
        if (length > mostDigits || scan.numbers == values.size()) {
            scan.bytes += start;
            return false;
        }
        values[scan.numbers++] = valueOf(wordAt<std::uint64_t>(block.bytes + start), length);
    }
    scan.bytes += block.ends != 0 ? block.lastEnd() : 0;
    return block.ends != 0;
}

/// Blocks of numbers up to four digits, as a judge's are: gathers their bytes, then converts them all.
void scanShortBlocks(std::string_view text, std::span<Joy> values, PlainScan& scan) {
    assert(scan.bytes >= 2 && text[scan.bytes] == ' ');
    constexpr std::size_t mostInBlock = 32;
    const std::size_t first = scan.numbers;
    while (scan.numbers + mostInBlock <= values.size()) {
        const Block block(text, scan.bytes);
        if (block.ends == 0 || block.hasFiveDigitsInARow()) {
            break;
        }
        for (std::uint64_t ends = block.ends; ends != 0; ends &= ends - 1) {
            values[scan.numbers++] = wordAt<Joy>(block.bytes + std::countr_zero(ends) - sizeof(Joy));
        }
        scan.bytes += block.lastEnd();
    }
    for (Joy& value : values.subspan(first, scan.numbers - first)) {
        value = valueEnding(value);
    }
}

}  // namespace

ByteKinds portableByteKinds(const char* block) {
    ByteKinds kinds;
    for (unsigned at = 0; at < 64; at += 8) {
        const std::uint64_t word = wordAt<std::uint64_t>(block + at);
        kinds.digits |= bytesBelow(word ^ ('0' * eachByte), 10) << at;
        kinds.spaces |= bytesBelow(word ^ (' ' * eachByte), 1) << at;
    }
    return kinds;
}

ByteKinds byteKinds(const char* block) {
#ifdef __SSE2__
    ByteKinds kinds;
    for (unsigned at = 0; at < 64; at += 16) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(block + at));
        const __m128i digits = _mm_and_si128(_mm_cmpgt_epi8(bytes, _mm_set1_epi8('0' - 1)),
                                             _mm_cmplt_epi8(bytes, _mm_set1_epi8('9' + 1)));
        const __m128i spaces = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(' '));
        kinds.digits |= static_cast<std::uint64_t>(_mm_movemask_epi8(digits)) << at;
        kinds.spaces |= static_cast<std::uint64_t>(_mm_movemask_epi8(spaces)) << at;
    }
    return kinds;
#else
    return portableByteKinds(block);
#endif
}

PlainScan scanPlainNumbers(std::string_view text, std::span<Joy> values) {
    PlainScan scan;
    while (scanAnyBlock(text, values, scan)) {
        if (scan.bytes >= 2) {
            scanShortBlocks(text, values, scan);
        }
    }
    return scan;
}

}  // namespace gw
