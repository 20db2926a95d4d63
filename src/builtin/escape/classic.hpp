#pragma once

#include <array>
#include "builtin/common/classic.hpp"
#include "builtin/escape/layout.hpp"

namespace prunery::escape {

struct Escape : Layout {
  using Instance = escape::Instance;

  static constexpr std::string_view name = "escape";
  static constexpr std::string_view title = translatable("Escape");
  static constexpr std::string_view no_solution = "-1";
  static constexpr std::int64_t batch_bytes = 200'000;
  static constexpr int first_line_words = 2;
  static constexpr std::array judges = {
      Judge{.name = "hdu2364",
            .title = "HDU 2364",
            .framing = Framing::count_first,
            .max_cases = 100},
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
  static std::vector<Measure> measures(const Instance& map, const Judge& judge);
};

/// A queue of (tile, heading) states, forwards from the start. O(tiles).
/// It shares nothing with the solver, which it is there to check.
Answer naive(const Instance& map);

}  // namespace prunery::escape
