#pragma once

// Eight pieces of a skyline, one to each lane of a vector. See skylines.cpp.

#include <array>
#include <bit>
#include <cstdint>

#include "prunery/cheese.hpp"
#include "solvers/kernel/vector_path.hpp"

namespace prunery::cheese {

inline constexpr int pieces_in_page = 8;
static_assert(2 * max_side + 1 <= INT16_MAX, "a position plus a reach must fit a lane");

/// One number for each piece of a page. A comparison gives -1 or 0 in each lane.
using Lanes = std::int16_t __attribute__((vector_size(pieces_in_page * sizeof(std::int16_t))));

inline Lanes each_lane(int value) { return Lanes{} + static_cast<std::int16_t>(value); }
inline Lanes lane_min(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes lane_max(Lanes a, Lanes b) { return a > b ? a : b; }

/// Piece i is the total of the cell at `position[i]`, seen from `begin[i]` up to before `end[i]`.
/// It is free if that range is empty.
struct alignas(64) Page {
  std::array<std::int64_t, pieces_in_page> totals{};
  Lanes position{};
  Lanes begin{};
  Lanes end{};
  bool has_next = false;  // whether the line's next page is in use
};

template <class Path>
struct PageSteps {
  static Lanes totals_at_least(const Page& page, std::int64_t total) {
    std::array<std::int16_t, pieces_in_page> holds;
#pragma GCC unroll 1
    for (int piece = 0; piece < pieces_in_page; ++piece)
      holds[piece] = page.totals[piece] >= total ? -1 : 0;
    return std::bit_cast<Lanes>(holds);
  }

  /// The largest lane, in every lane. None may be negative.
  static Lanes largest_lane(Lanes lanes) {
    using Pairs = std::uint32_t __attribute__((vector_size(sizeof(Lanes))));
    auto pairs = reinterpret_cast<Pairs>(lanes);
    lanes = lane_max(lanes, reinterpret_cast<Lanes>(Pairs{pairs[2], pairs[3], pairs[0], pairs[1]}));
    pairs = reinterpret_cast<Pairs>(lanes);
    lanes = lane_max(lanes, reinterpret_cast<Lanes>(Pairs{pairs[1], pairs[0], pairs[3], pairs[2]}));
    pairs = reinterpret_cast<Pairs>(lanes);
    return lane_max(lanes, reinterpret_cast<Lanes>(pairs << 16 | pairs >> 16));
  }

  /// The first lane where a comparison held, or pieces_in_page.
  static int first_lane(Lanes holds) {
    using Bytes = std::int8_t __attribute__((vector_size(pieces_in_page)));
    return std::countr_zero(std::bit_cast<std::uint64_t>(__builtin_convertvector(holds, Bytes))) /
           8;
  }

  /// Writes whole vectors, because later loads would wait for the address of a single lane.
  static void set_piece(Page& page, int chosen, std::int64_t total, Lanes position, Lanes begin,
                        Lanes end) {
#pragma GCC unroll 1
    for (std::int64_t piece = 0; piece < pieces_in_page; ++piece) {
      page.totals[piece] ^=
          (page.totals[piece] ^ total) & -static_cast<std::int64_t>(piece == chosen);
    }
    const Lanes is_chosen = Lanes{0, 1, 2, 3, 4, 5, 6, 7} == each_lane(chosen);
    page.position = is_chosen ? position : page.position;
    page.begin = is_chosen ? begin : page.begin;
    page.end = is_chosen ? end : page.end;
  }
};

#ifdef __x86_64__

template <>
struct PageSteps<Avx512Path> {
  PRUNERY_AVX512 static Lanes totals_at_least(const Page& page, std::int64_t total) {
    return reinterpret_cast<Lanes>(_mm_movm_epi16(
        _mm512_cmpge_epi64_mask(_mm512_load_si512(&page.totals), _mm512_set1_epi64(total))));
  }

  PRUNERY_AVX512 static Lanes largest_lane(Lanes lanes) {
    return ~reinterpret_cast<Lanes>(
        _mm_broadcastw_epi16(_mm_minpos_epu16(reinterpret_cast<__m128i>(~lanes))));
  }

  PRUNERY_AVX512 static int first_lane(Lanes holds) {
    return std::countr_zero(_mm_movemask_epi8(reinterpret_cast<__m128i>(holds)) | 0x10000U) / 2;
  }

  PRUNERY_AVX512 static void set_piece(Page& page, int chosen, std::int64_t total, Lanes position,
                                       Lanes begin, Lanes end) {
    const auto lane = static_cast<__mmask8>(1 << chosen);
    _mm512_store_si512(&page.totals,
                       _mm512_mask_set1_epi64(_mm512_load_si512(&page.totals), lane, total));
    set_lane(page.position, lane, position);
    set_lane(page.begin, lane, begin);
    set_lane(page.end, lane, end);
  }

 private:
  PRUNERY_AVX512 static void set_lane(Lanes& lanes, __mmask8 lane, Lanes value) {
    lanes = reinterpret_cast<Lanes>(_mm_mask_mov_epi16(reinterpret_cast<__m128i>(lanes), lane,
                                                       reinterpret_cast<__m128i>(value)));
  }
};

#endif

}  // namespace prunery::cheese
