// Four simple loops, none of which branches on a row: cut each row out of the text as a word of
// bits; sweep the words, several to a vector; count their flips; print.

#include "builtin/cards/short_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "builtin/cards/classic.hpp"
#include "solvers/cards/sweep.hpp"
#include "solvers/kernel/vector_path.hpp"

namespace prunery::cards {
namespace {

/// Few enough for the rows to stay in the first-level cache.
constexpr std::size_t rows_at_once = 512;
/// The last block of 64 bytes may bring 32 more, and a vector writes past those.
constexpr std::size_t room_for_rows = rows_at_once + 64;

/// One bit for each of 64 bytes of the text.
struct Block {
  std::uint64_t cards;
  std::uint64_t down_bits;
};

using WordPerRow = std::array<std::uint64_t, room_for_rows>;

/// Each row's 64 bytes, from its first card on.
struct alignas(64) Rows {
  WordPerRow cards;
  WordPerRow down_bits;
};

/// More flips than any short row needs.
constexpr std::uint64_t no_flips_will_do = 64;

/// The flips inside the row. If the sweep needs one past its end, `no_flips_will_do` bits instead.
constexpr std::uint64_t flips_to_count(std::uint64_t flipped, std::uint64_t row) {
  const std::uint64_t past_the_end = flipped & (row + 1);
  return (flipped & row) | -(-past_the_end >> 63);
}

/// Nothing, if any byte is unusual.
template <class Path>
std::optional<Block> block_at(Path path, const char* bytes) {
  const std::uint64_t down_bits = path.equal_bits(bytes, '1');
  const std::uint64_t cards = down_bits | path.equal_bits(bytes, '0');
  std::uint64_t usual = cards | path.equal_bits(bytes, '\n');
  if (~usual != 0) usual |= path.equal_bits(bytes, '\r') | path.equal_bits(bytes, ' ');
  if (~usual != 0) return std::nullopt;
  return Block{cards, down_bits};
}

/// Stores the rows that begin at `starts` in the block, from place `first` on.
template <class Path>
void cut_rows(Path, Block block, Block next, std::uint64_t starts, Rows& rows, std::size_t first) {
  // Rows of the judge's size start three or four times in a block.
  constexpr int starts_at_once = 4;
  using Words = std::uint64_t __attribute__((vector_size(starts_at_once * sizeof(std::uint64_t))));
  for (; starts != 0; first += starts_at_once) {
    Words places{};
    for (int lane = 0; lane < starts_at_once; ++lane, starts &= starts - 1)
      places[lane] = std::countr_zero(starts);
    places &= 63;
    const Words cards = block.cards >> places | next.cards << 1 << (63 - places);
    const Words down_bits = block.down_bits >> places | next.down_bits << 1 << (63 - places);
    std::memcpy(&rows.cards[first], &cards, sizeof cards);
    std::memcpy(&rows.down_bits[first], &down_bits, sizeof down_bits);
  }
}

/// An answer's line, in which a zero stands for no byte.
using AnswerLine = std::array<char, 4>;
constexpr auto answer_lines = [] {
  std::array<AnswerLine, no_flips_will_do + 1> lines{};
  for (std::size_t flips = 0; flips < no_flips_will_do; ++flips) {
    const auto tens = static_cast<char>('0' + flips / 10);
    const auto units = static_cast<char>('0' + flips % 10);
    lines[flips] = flips < 10 ? AnswerLine{units, '\n'} : AnswerLine{tens, units, '\n'};
  }
  lines.back() = {Cards::no_solution[0], Cards::no_solution[1], '\n'};
  return lines;
}();

/// A table, because the compiler makes `answer < 10` a branch, and that is a coin toss.
constexpr auto line_lengths = [] {
  std::array<std::uint8_t, answer_lines.size()> lengths{};
  std::ranges::transform(answer_lines, lengths.begin(),
                         [](const AnswerLine& line) { return line[2] == 0 ? 2 : 3; });
  return lengths;
}();

/// Returns the end of the lines, and may write a vector past it.
template <class Path>
char* print(Path, std::span<const std::uint64_t> answers, char* out) {
  for (const std::uint64_t answer : answers) {
    std::memcpy(out, answer_lines[answer].data(), sizeof(AnswerLine));
    out += line_lengths[answer];
  }
  return out;
}

#ifdef __x86_64__

PRUNERY_AVX512 __m512i words_from(__m512i starts, std::uint64_t low, std::uint64_t high) {
  return _mm512_shrdv_epi64(_mm512_set1_epi64(static_cast<std::int64_t>(low)),
                            _mm512_set1_epi64(static_cast<std::int64_t>(high)), starts);
}

PRUNERY_AVX512 void cut_rows(Avx512Path, Block block, Block next, std::uint64_t starts, Rows& rows,
                             std::size_t first) {
  constexpr std::uint64_t low_byte_of_each_word = 0x0101'0101'0101'0101;
  const __m512i packed = _mm512_maskz_compress_epi8(starts, Avx512Path::byte_numbers());
  __m512i chosen = _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7);
  for (int left = std::popcount(starts); left > 0; left -= 8, first += 8, chosen += 8) {
    const __m512i places = _mm512_maskz_permutexvar_epi8(low_byte_of_each_word, chosen, packed);
    _mm512_storeu_si512(&rows.cards[first], words_from(places, block.cards, next.cards));
    _mm512_storeu_si512(&rows.down_bits[first],
                        words_from(places, block.down_bits, next.down_bits));
  }
}

PRUNERY_AVX512 __m512i lines_among_32(int first, __m512i answers) {
  return _mm512_permutex2var_epi32(_mm512_loadu_si512(&answer_lines[first]), answers,
                                   _mm512_loadu_si512(&answer_lines[first + 16]));
}

PRUNERY_AVX512 __mmask16 at_least(int least, __m512i answers) {
  return _mm512_cmpge_epi32_mask(answers, _mm512_set1_epi32(least));
}

PRUNERY_AVX512 char* print(Avx512Path, std::span<const std::uint64_t> answers, char* out) {
  const __m512i low_halves =
      _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
  const __m512i no_solution = _mm512_set1_epi32(std::bit_cast<int>(answer_lines.back()));
  for (; answers.size() >= 16; answers = answers.subspan(16)) {
    const __m512i flips = _mm512_permutex2var_epi32(_mm512_loadu_si512(answers.data()), low_halves,
                                                    _mm512_loadu_si512(&answers[8]));
    __m512i lines = lines_among_32(0, flips);
    lines = _mm512_mask_mov_epi32(lines, at_least(32, flips), lines_among_32(32, flips));
    lines = _mm512_mask_mov_epi32(lines, at_least(no_flips_will_do, flips), no_solution);
    const std::uint64_t kept = _mm512_test_epi8_mask(lines, lines);
    _mm512_storeu_si512(out, _mm512_maskz_compress_epi8(kept, lines));
    out += std::popcount(kept);
  }
  return print(PortablePath{}, answers, out);
}

#endif

template <class Path>
ShortRows find_rows(Path path, std::string_view text, Rows& rows) {
  if (text.size() < 64) return {};
  std::optional<Block> block = block_at(path, &text.front());
  std::size_t count = 0;
  std::size_t offset = 0;
  int overhang = 0;  // cards in this block of a row that started in the one before
  for (; block && count < rows_at_once && offset + 128 <= text.size(); offset += 64) {
    const std::optional<Block> next = block_at(path, &text[offset + 64]);
    if (!next) break;
    const int unended = std::countl_one(block->cards);
    const int following = std::countr_one(next->cards);
    if (unended + following >= 64) break;
    const std::uint64_t starts = block->cards & ~(block->cards << 1 | (overhang > 0 ? 1 : 0));
    cut_rows(path, *block, *next, starts, rows, count);
    count += std::popcount(starts);
    overhang = following & -static_cast<int>(block->cards >> 63);
    block = next;
  }
  return {count, offset + overhang};
}

template <class Path>
ShortRows answer_rows(Path path, std::string_view text, std::string& out) {
  Rows rows;
  const ShortRows found = find_rows(path, text, rows);

  alignas(64) WordPerRow leaving_first;
  alignas(64) WordPerRow flipping_first;
  for (std::size_t row = 0; row < found.count; ++row) {
    const std::uint64_t cards = rows.cards[row] & ~(rows.cards[row] + 1);
    const std::uint64_t flipped = forced_flips(rows.down_bits[row]) << 1;
    leaving_first[row] = flips_to_count(flipped, cards);
    flipping_first[row] = flips_to_count(flipped ^ (forced_flips(0b11) << 1 | 1), cards);
  }

  // Apart from the sweeps, because only AVX-512 counts bits in vectors.
  alignas(64) WordPerRow answers;
  for (std::size_t row = 0; row < found.count; ++row) {
    answers[row] = std::min<std::uint64_t>(std::popcount(leaving_first[row]),
                                           std::popcount(flipping_first[row]));
  }

  std::array<char, room_for_rows * sizeof(AnswerLine)> lines;
  out.append(lines.data(),
             print(path, std::span(answers).first(found.count), lines.data()) - lines.data());
  return found;
}

}  // namespace

ShortRows answer_short_rows(std::string_view text, std::string& out) {
  return on_best_path([&](auto path) { return answer_rows(path, text, out); });
}

}  // namespace prunery::cards
