// The vector path works out, for 32 bytes at once, the number that would end at each byte, and
// keeps those where a number does end. No branch depends on a number's length.

#include "text/number_scan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "solvers/kernel/vector_path.hpp"

namespace prunery {
namespace {

std::size_t scan_bytewise(const char*& cursor, const char* end, std::span<int> values) {
  std::size_t count = 0;
  for (const char* next = cursor; count < values.size(); cursor = next) {
    while (next != end && is_ascii_blank(*next)) ++next;
    const char* const limit = next + std::min<std::ptrdiff_t>(most_scanned_digits, end - next);
    int value = 0;
    while (next != limit && is_digit(*next)) value = value * 10 + (*next++ - '0');
    if (next == end || !is_ascii_blank(*next)) break;
    values[count++] = value;
  }
  return count;
}

#ifdef __x86_64__

constexpr int block_size = 32;
// A block holds 16 numbers at most, and each store writes four.
constexpr std::size_t block_capacity = 16;

// For each set of 16-bit lanes, the byte shuffle that lists the first four as 32-bit values.
constexpr auto keep_lanes = [] {
  std::array<std::array<std::int8_t, 16>, 256> shuffles{};
  for (unsigned lanes = 0; lanes < shuffles.size(); ++lanes) {
    shuffles[lanes].fill(-1);
    unsigned rest = lanes;
    for (std::size_t slot = 0; slot < 16 && rest != 0; slot += 4, rest &= rest - 1) {
      shuffles[lanes][slot] = static_cast<std::int8_t>(2 * std::countr_zero(rest));
      shuffles[lanes][slot + 1] = static_cast<std::int8_t>(shuffles[lanes][slot] + 1);
    }
  }
  return shuffles;
}();

PRUNERY_AVX2 __m256i load(const char* bytes) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
}

PRUNERY_AVX2 __m256i between(__m256i bytes, char low, char high) {
  // Moves `low` to the lowest signed byte, so that one comparison checks both ends.
  const __m256i moved = _mm256_add_epi8(bytes, _mm256_set1_epi8(static_cast<char>(128 - low)));
  return _mm256_cmpgt_epi8(_mm256_set1_epi8(static_cast<char>(high - low - 127)), moved);
}

PRUNERY_AVX2 std::uint32_t bits_of(__m256i mask) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(mask));
}

/// Each byte's digit, where the run of digits reaches that far back, and 0 elsewhere.
PRUNERY_AVX2 __m256i digits_in_run(const char* bytes, __m256i& run) {
  const __m256i text = load(bytes);
  run = _mm256_and_si256(run, between(text, '0', '9'));
  return _mm256_and_si256(run, _mm256_sub_epi8(text, _mm256_set1_epi8('0')));
}

PRUNERY_AVX2 __m256i two_digits(__m256i tens, __m256i units) {
  // No byte's product passes 90, so a 16-bit multiplication serves two bytes.
  return _mm256_add_epi8(_mm256_mullo_epi16(tens, _mm256_set1_epi16(10)), units);
}

PRUNERY_AVX2 int* store_lanes(__m128i numbers, std::uint32_t ends, int* out) {
  const auto* shuffle = reinterpret_cast<const __m128i*>(keep_lanes[ends & 0xff].data());
  _mm_storeu_si128(reinterpret_cast<__m128i*>(out),
                   _mm_shuffle_epi8(numbers, _mm_loadu_si128(shuffle)));
  return out + std::popcount(ends & 0xff);
}

/// Stores the numbers that end at `ends`, unless the block has one of more than four digits.
PRUNERY_AVX2 bool convert_short(const char* block, std::uint32_t ends, int* out) {
  __m256i run = _mm256_set1_epi8(-1);
  const __m256i units = digits_in_run(block, run);
  const __m256i tens = digits_in_run(block - 1, run);
  const __m256i hundreds = digits_in_run(block - 2, run);
  const __m256i thousands = digits_in_run(block - 3, run);
  if (_mm256_testz_si256(run, between(load(block - 4), '0', '9')) == 0) return false;

  const __m256i low = two_digits(tens, units);
  const __m256i high = two_digits(thousands, hundreds);
  const __m256i weights = _mm256_set1_epi16(100 << 8 | 1);
  const __m256i front = _mm256_maddubs_epi16(_mm256_unpacklo_epi8(low, high), weights);
  const __m256i back = _mm256_maddubs_epi16(_mm256_unpackhi_epi8(low, high), weights);
  out = store_lanes(_mm256_castsi256_si128(front), ends, out);
  out = store_lanes(_mm256_castsi256_si128(back), ends >> 8, out);
  out = store_lanes(_mm256_extracti128_si256(front, 1), ends >> 16, out);
  store_lanes(_mm256_extracti128_si256(back, 1), ends >> 24, out);
  return true;
}

/// Stores the numbers that end at `ends`, eight digits a step, unless one is too long.
PRUNERY_AVX2 bool convert_long(const char* block, std::uint32_t ends, int* out) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  for (; ends != 0; ends &= ends - 1) {
    const char* const last = block + std::countr_zero(ends);
    std::uint64_t word = 0;
    std::memcpy(&word, last - 7, sizeof word);
    // Among clean bytes, only digits have bit 4.
    const std::uint64_t blanks = ~word & 0x10 * each_byte;
    int ninth_digit = 0;
    if (blanks != 0) {
      word &= ~(~std::uint64_t{0} >> std::countl_zero(blanks));
    } else if (is_digit(last[-8])) {
      if (is_digit(last[-9])) return false;
      ninth_digit = last[-8] - '0';
    }
    word = (word & 0x0f * each_byte) * (10 << 8 | 1) >> 8;
    word = (word & 0x00ff'00ff'00ff'00ff) * (100 << 16 | 1) >> 16;
    word = (word & 0x0000'ffff'0000'ffff) * (std::uint64_t{10'000} << 32 | 1) >> 32;
    *out++ = static_cast<int>(word) + ninth_digit * 100'000'000;
  }
  return true;
}

/// `cursor` must be at an ASCII blank.
PRUNERY_AVX2 std::size_t scan_blocks(const char*& cursor, const char* end, std::span<int> values) {
  std::size_t count = 0;
  const char* block = cursor;
  std::array<int, block_capacity> last_block{};
  for (; end - block > block_size; block += block_size) {
    const __m256i following = load(block + 1);
    const std::uint32_t blank_follows = bits_of(_mm256_or_si256(
        between(following, '\t', '\r'), _mm256_cmpeq_epi8(following, _mm256_set1_epi8(' '))));
    if (~(blank_follows | bits_of(between(following, '0', '9'))) != 0) break;
    const std::uint32_t ends = bits_of(between(load(block), '0', '9')) & blank_follows;

    const std::size_t room = values.size() - count;
    int* const out = room > block_capacity ? &values[count] : last_block.data();
    if (!convert_short(block, ends, out) && !convert_long(block, ends, out)) break;
    const auto found = static_cast<std::size_t>(std::popcount(ends));
    if (room <= block_capacity) {
      std::copy_n(last_block.begin(), std::min(found, room), &values[count]);
      if (found >= room) {
        cursor = block + std::countr_zero(_pdep_u32(1U << (room - 1), ends)) + 1;
        return values.size();
      }
    }
    count += found;
  }
  // The last number may straddle the block's edge.
  while (is_digit(*block) && is_digit(block[-1])) --block;
  cursor = block;
  return count;
}

#endif

}  // namespace

std::size_t scan_numbers(const char*& cursor, const char* end, std::span<int> values) {
  std::size_t count = 0;
#ifdef __x86_64__
  if (use_avx2() && !values.empty() && cursor != end && is_ascii_blank(*cursor)) {
    count = use_avx512() ? scan_wide_blocks(cursor, end, values) : scan_blocks(cursor, end, values);
  }
#endif
  return count + scan_bytewise(cursor, end, values.subspan(count));
}

bool scan_number(const char*& cursor, const char* end, int& value) {
  return scan_bytewise(cursor, end, {&value, 1}) == 1;
}

}  // namespace prunery
