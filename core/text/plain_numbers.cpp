#include "text/plain_numbers.h"

#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace gw {
namespace {

constexpr std::uint64_t eachByte = 0x0101010101010101;
constexpr int mostDigits = 8;

/// The first byte is the lowest.
std::uint64_t wordAt(const char* bytes) {
    std::uint64_t word = 0;
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(&word, bytes, sizeof word);
    } else {
        for (unsigned at = 0; at < sizeof word; ++at) {
            word |= std::uint64_t{static_cast<unsigned char>(bytes[at])} << (8 * at);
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

}  // namespace

ByteKinds portableByteKinds(const char* block) {
    ByteKinds kinds;
    for (unsigned at = 0; at < 64; at += 8) {
        const std::uint64_t word = wordAt(block + at);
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
    while (scan.bytes + plainScanReach <= text.size()) {
        const char* block = text.data() + scan.bytes;
        const auto [digits, spaces] = byteKinds(block);
        const std::uint64_t others = ~(digits | spaces);
        const std::uint64_t beforeOthers = (others - 1) & ~others;
        std::uint64_t starts = digits & ~(digits << 1U);
        std::uint64_t ends = spaces & (digits << 1U) & beforeOthers;
        if (ends == 0) {
            break;
        }
        const std::size_t nextBlock = scan.bytes + std::bit_width(ends) - 1;
        for (; ends != 0; starts &= starts - 1, ends &= ends - 1) {
            const int start = std::countr_zero(starts);
            const int length = std::countr_zero(ends) - start;
            if (length > mostDigits || scan.numbers == values.size()) {
                return {scan.bytes + start, scan.numbers};
            }
            values[scan.numbers++] = valueOf(wordAt(block + start), length);
        }
        scan.bytes = nextBlock;
    }
    return scan;
}

}  // namespace gw
