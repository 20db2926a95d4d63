#pragma once

#include <array>
#include "builtin/common/classic.hpp"
#include "builtin/sticks/layout.hpp"

namespace prunery::sticks {

struct Sticks : Layout {
  using Instance = sticks::Instance;

  static constexpr std::string_view name = "sticks";
  static constexpr std::string_view title = "Sticks";
  static constexpr std::string_view no_solution{};
  static constexpr std::int64_t batch_bytes = 2'000;
  static constexpr int first_line_words = 0;
  static constexpr std::array judges = {
      Judge{.name = "hdu1455",
            .title = "HDU 1455",
            .framing = Framing::terminator,
            .terminator = "0"},
      Judge{.name = "uva307",
            .title = "UVa 307",
            .framing = Framing::terminator,
            .terminator = "0",
            .time_limit_ms = 3000,
            .limits_assumed = true},
      Judge{.name = "poj1011",
            .title = "POJ 1011",
            .framing = Framing::terminator,
            .terminator = "0",
            .memory_limit_kb = 10'000},
      Judge{.name = "cerc95",
            .title = "CERC 1995",
            .framing = Framing::terminator,
            .terminator = "0",
            .limits_assumed = true,
            .dialect = ignores_long_pieces},
      Judge{.name = "luogu1120",
            .title = "Luogu P1120",
            .framing = Framing::single_case,
            .memory_limit_kb = 128 * 1024,
            .dialect = ignores_long_pieces | allows_one_more_piece,
            .former_dialect = ignores_long_pieces},
  };

  static std::string judge_limits(const Judge& judge);
  static std::string solve_limits();
  static Instance read(Reader& in, const Judge& judge);
  static void write(std::string& out, const Instance& instance, const Judge& judge);
  static Answer answer(const Instance& instance, const Judge& judge, const Heartbeat& heartbeat);
  static Answer append_witness(std::string& out, const Instance& instance, const Judge& judge,
                               const Heartbeat& heartbeat);
  static void check(Claim& claim, const Instance& instance, const Judge& judge);
  static void draw(Scene& scene, const Instance& instance, const Judge& judge,
                   const Heartbeat& heartbeat);
  static Scale scale(const Judge& judge);
  static std::span<const CaseMaker> families();
  static std::span<const Mistake> mistakes();
  static std::string case_format(const Judge& judge);
  static std::vector<Measure> measures(const Instance& instance, const Judge& judge);
  static void run_textbook_search(const Instance& instance, const Judge& judge, StepBudget& budget);
};

inline bool has_long_pieces(const Judge& judge) {
  return (judge.dialect & ignores_long_pieces) != 0;
}

/// The library's solution for the pieces that this judge counts. Throws OutOfTime.
Solution solve_as_judged(const Instance& instance, const Judge& judge, const Heartbeat& heartbeat);

inline constexpr int max_naive_pieces = 24;

/// Whether the pieces make sticks of exactly this length, by dynamic programming over subsets, in
/// O(2^n n) time. Throws std::invalid_argument past max_naive_pieces.
[[nodiscard]] bool naive_packs(const Instance& instance, std::int64_t length);

}  // namespace prunery::sticks
