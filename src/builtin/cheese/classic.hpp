#pragma once

#include <array>
#include "builtin/cheese/layout.hpp"
#include "builtin/common/classic.hpp"

namespace prunery::cheese {

struct Cheese : Layout {
  using Instance = cheese::Instance;

  static constexpr std::string_view name = "cheese";
  static constexpr std::string_view title = translatable("FatMouse and Cheese");
  static constexpr std::string_view no_solution{};
  static constexpr std::int64_t batch_bytes = 200'000;
  static constexpr int first_line_words = 2;
  static constexpr std::array judges = {
      Judge{.name = "hdu1078",
            .title = "HDU 1078",
            .framing = Framing::terminator,
            .terminator = "-1 -1"},
      Judge{.name = "zoj1107",
            .title = "ZOJ 1107",
            .framing = Framing::terminator,
            .terminator = "-1 -1",
            .time_limit_ms = 10'000},
      Judge{.name = "uva10259",
            .title = "UVa 10259",
            .framing = Framing::count_first,
            .blank_lines = true,
            .time_limit_ms = 3000,
            .limits_assumed = true},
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
  static std::vector<Measure> measures(const Instance& grid, const Judge& judge);
};

/// Tries every move of every cell, from the fullest cell down. O(side^2 * reach).
/// It shares nothing with the solver, which it is there to check.
Answer naive(const Instance& grid);

inline int index_of(const Instance& grid, Cell cell) { return cell.row * grid.side + cell.column; }

inline int amount_at(const Instance& grid, Cell cell) { return grid.amounts[index_of(grid, cell)]; }

}  // namespace prunery::cheese
