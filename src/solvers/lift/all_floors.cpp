// Floors come in groups of 32. In a set of floors, floor f is bit f / 32 of byte f % 32, so a
// group's floors lie in the lanes of a vector, and byte shuffles fetch the bits that they lead to.

#include "solvers/lift/all_floors.hpp"

#include <array>
#include <span>

#include "solvers/kernel/vector_path.hpp"

#ifdef __x86_64__

namespace prunery::lift {
namespace {

constexpr int floors_in_group = 32;
constexpr int most_groups = 8;

using Bytes = std::uint8_t __attribute__((vector_size(floors_in_group)));

PRUNERY_AVX2 __m256i raw(Bytes bytes) { return reinterpret_cast<__m256i>(bytes); }
PRUNERY_AVX2 Bytes each_byte(int value) { return Bytes{} + static_cast<std::uint8_t>(value); }
PRUNERY_AVX2 bool meet(Bytes a, Bytes b) { return _mm256_testz_si256(raw(a), raw(b)) == 0; }

PRUNERY_AVX2 Bytes lane_numbers() {
  return reinterpret_cast<Bytes>(_mm256_setr_epi64x(0, 1, 2, 3) * 0x0808'0808'0808'0808 +
                                 0x0706'0504'0302'0100);
}

/// Each lane's byte from its own half of the table, or 0 if the top bit of its index is set.
PRUNERY_AVX2 Bytes shuffle(__m256i table, Bytes indices) {
  return reinterpret_cast<Bytes>(_mm256_shuffle_epi8(table, raw(indices)));
}

PRUNERY_AVX2 Bytes only_floor(int floor) {
  return lane_numbers() == each_byte(floor % floors_in_group)
             ? each_byte(1 << floor / floors_in_group)
             : Bytes{};
}

/// Where one button leads from each floor of a group. A shuffle reaches only half of a set.
struct Destinations {
  Bytes byte_in_low_half;
  Bytes byte_in_high_half;
  Bytes bit;
};

PRUNERY_AVX2 Destinations destinations(Bytes floors) {
  const Bytes byte = floors % floors_in_group;
  const __m256i bit_of_group = _mm256_set1_epi64x(static_cast<std::int64_t>(0x8040'2010'0804'0201));
  return {byte + (128 - 16), byte - 16, shuffle(bit_of_group, floors / floors_in_group)};
}

/// Nonzero in each lane whose destination is in the set.
PRUNERY_AVX2 Bytes lead_into(Bytes set, const Destinations& to) {
  const __m256i low_half = _mm256_permute2x128_si256(raw(set), raw(set), 0x00);
  const __m256i high_half = _mm256_permute2x128_si256(raw(set), raw(set), 0x11);
  return (shuffle(low_half, to.byte_in_low_half) | shuffle(high_half, to.byte_in_high_half)) &
         to.bit;
}

/// Eight jumps from `first` on, and 0 past the end.
PRUNERY_AVX2 __m256i eight_jumps(std::span<const int> jumps, int first) {
  const int left = static_cast<int>(jumps.size()) - first;
  if (left <= 0) return __m256i{};
  if (left >= 8) return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&jumps[first]));
  return _mm256_maskload_epi32(
      &jumps[first],
      _mm256_cmpgt_epi32(_mm256_set1_epi32(left), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)));
}

/// A group's jumps, each cut down to at most 255.
PRUNERY_AVX2 Bytes jump_bytes(std::span<const int> jumps, int first) {
  const __m256i interleaved = _mm256_packus_epi16(
      _mm256_packs_epi32(eight_jumps(jumps, first), eight_jumps(jumps, first + 8)),
      _mm256_packs_epi32(eight_jumps(jumps, first + 16), eight_jumps(jumps, first + 24)));
  return reinterpret_cast<Bytes>(
      _mm256_permutevar8x32_epi32(interleaved, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
}

PRUNERY_AVX2 std::optional<std::int64_t> search_all_floors(const Instance& building) {
  const int floors = static_cast<int>(building.jumps.size());
  const int groups = (floors + floors_in_group - 1) / floors_in_group;
  // A press that would leave the building stays on its floor, and floors above the roof have none.
  std::array<Destinations, most_groups> up;
  std::array<Destinations, most_groups> down;
  for (int group = 0; group < groups; ++group) {
    const Bytes floor = lane_numbers() + each_byte(group * floors_in_group);
    const Bytes jump = jump_bytes(building.jumps, group * floors_in_group);
    up[group] = destinations(jump <= each_byte(floors - 1) - floor ? floor + jump : floor);
    down[group] = destinations(jump <= floor ? floor - jump : floor);
  }

  const Bytes start = only_floor(building.from - 1);
  Bytes arrives = only_floor(building.to - 1);
  for (std::int64_t presses = 0;; ++presses) {
    if (meet(arrives, start)) return presses;
    Bytes one_press_away{};
    for (int group = groups - 1; group >= 0; --group) {
      const Bytes leads = lead_into(arrives, up[group]) | lead_into(arrives, down[group]);
      one_press_away += one_press_away + (leads < 1 ? leads : each_byte(1));
    }
    if (!meet(one_press_away, ~arrives)) return std::nullopt;
    arrives |= one_press_away;
  }
}

}  // namespace

std::optional<std::int64_t> answer_by_all_floors(const Instance& building) {
  return search_all_floors(building);
}

}  // namespace prunery::lift

#endif
