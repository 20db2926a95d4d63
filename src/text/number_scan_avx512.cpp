// For 64 bytes at once: list where numbers end, and fetch each number's digits, last first, into a
// lane of its own.

#include <algorithm>
#include <bit>
#include <cstdint>

#include "solvers/kernel/vector_path.hpp"
#include "text/number_scan.hpp"

#ifdef __x86_64__

namespace prunery {
namespace {

constexpr int wide_block_size = 64;
constexpr int numbers_in_vector = 16;
constexpr char blank_value = '\x80';

/// A block and the one before it, with each digit as its value and each blank as `blank_value`.
class DigitWindow {
 public:
  PRUNERY_AVX512 DigitWindow() : before_(_mm512_set1_epi8(blank_value)), values_(before_) {}

  /// Moves on to this block. False if it holds anything but digits and blanks.
  PRUNERY_AVX512 bool advance(const char* block) {
    const __m512i text = _mm512_loadu_si512(block);
    before_ = values_;
    digits_before_ = digits_;
    values_ = _mm512_min_epu8(minus(text, '0'), _mm512_set1_epi8(blank_value));
    digits_ = _mm512_cmple_epu8_mask(values_, _mm512_set1_epi8(9));
    const std::uint64_t blanks =
        _mm512_cmple_epu8_mask(minus(text, '\t'), _mm512_set1_epi8('\r' - '\t')) |
        _mm512_cmpeq_epi8_mask(text, _mm512_set1_epi8(' '));
    return ~(digits_ | blanks) == 0;
  }

  /// The blanks that follow a number of at least so many digits.
  [[nodiscard]] std::uint64_t ends(int digits = 1) const {
    std::uint64_t found = ~digits_;
    for (int back = 1; back <= digits; ++back)
      found &= digits_ << back | digits_before_ >> (64 - back);
    return found;
  }

  /// Sixteen of the numbers, from the `first` on. `places` lists their ends.
  template <int MostDigits>
  [[nodiscard]] PRUNERY_AVX512 __m512i numbers(__m512i places, int first) const {
    const __m512i lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m512i chosen = _mm512_mullo_epi32(_mm512_add_epi32(lanes, _mm512_set1_epi32(first)),
                                              _mm512_set1_epi32(0x0101'0101));
    // The window's byte 63 is the one before the block's first.
    __m512i next = _mm512_add_epi8(_mm512_maskz_permutexvar_epi8(~0ULL, chosen, places),
                                   _mm512_set1_epi32(60 << 24 | 61 << 16 | 62 << 8 | 63));
    __mmask16 unfinished = 0xffff;
    __m512i total = four_digits(next, unfinished);
    for (int done = 4, weight = 1; done < MostDigits; done += 4) {
      next = minus(next, 4);
      weight *= 10'000;
      total = _mm512_add_epi32(
          total, _mm512_mullo_epi32(four_digits(next, unfinished), _mm512_set1_epi32(weight)));
    }
    return total;
  }

 private:
  PRUNERY_AVX512 static __m512i minus(__m512i bytes, char amount) {
    return _mm512_sub_epi8(bytes, _mm512_set1_epi8(amount));
  }

  /// Each unfinished lane's number, from the bytes that it points at, up to the first blank.
  PRUNERY_AVX512 __m512i four_digits(__m512i pointers, __mmask16& unfinished) const {
    const __m512i bytes = _mm512_permutex2var_epi8(before_, pointers, values_);
    const __m512i blanks = bytes & _mm512_set1_epi8(blank_value);
    const __m512i digits = bytes & ~blanks & _mm512_sub_epi32(blanks, _mm512_set1_epi32(1));
    const __m512i pairs = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(10 << 8 | 1));
    const __m512i value =
        _mm512_maskz_madd_epi16(unfinished, pairs, _mm512_set1_epi32(100 << 16 | 1));
    unfinished = _mm512_mask_testn_epi32_mask(unfinished, blanks, blanks);
    return value;
  }

  __m512i before_;
  __m512i values_;
  std::uint64_t digits_before_ = 0;
  std::uint64_t digits_ = 0;
};

/// Stores as many of the numbers as there is room for, from place `first` on.
PRUNERY_AVX512 void store_numbers(__m512i numbers, std::span<int> room, std::size_t first) {
  if (first + numbers_in_vector <= room.size()) {
    _mm512_storeu_si512(&room[first], numbers);
  } else if (first < room.size()) {
    const auto lanes = static_cast<__mmask16>(lowest_bits(static_cast<int>(room.size() - first)));
    _mm512_mask_storeu_epi32(&room[first], lanes, numbers);
  }
}

PRUNERY_AVX512 [[gnu::flatten]] std::size_t scan_wide(const char*& cursor, const char* end,
                                                      std::span<int> values) {
  std::span<int> room = values;
  const char* block = cursor;
  for (DigitWindow window; end - block >= wide_block_size && window.advance(block);
       block += wide_block_size) {
    const std::uint64_t ends = window.ends();
    const auto found = static_cast<std::size_t>(std::popcount(ends));
    const __m512i places = _mm512_maskz_compress_epi8(ends, Avx512Path::byte_numbers());
    if (window.ends(5) == 0) {
      store_numbers(window.numbers<4>(places, 0), room, 0);
      store_numbers(window.numbers<4>(places, numbers_in_vector), room, numbers_in_vector);
    } else {
      if (window.ends(most_scanned_digits + 1) != 0) break;
      store_numbers(window.numbers<most_scanned_digits>(places, 0), room, 0);
      if (found > numbers_in_vector) {
        store_numbers(window.numbers<most_scanned_digits>(places, numbers_in_vector), room,
                      numbers_in_vector);
      }
    }
    if (found >= room.size()) {
      cursor = block + std::countr_zero(_pdep_u64(std::uint64_t{1} << (room.size() - 1), ends));
      return values.size();
    }
    room = room.subspan(found);
  }
  // A number whose blank has not been reached is not stored.
  while (block > cursor && is_digit(block[-1])) --block;
  cursor = block;
  return values.size() - room.size();
}

}  // namespace

std::size_t scan_wide_blocks(const char*& cursor, const char* end, std::span<int> values) {
  return scan_wide(cursor, end, values);
}

}  // namespace prunery

#endif
