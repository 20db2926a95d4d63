#pragma once

#include <array>
#include "builtin/cards/layout.hpp"
#include "builtin/common/classic.hpp"

namespace prunery::cards {

struct Cards : Layout {
  using Instance = cards::Instance;

  static constexpr std::string_view name = "cards";
  static constexpr std::string_view title = translatable("The card-flipping game");
  static constexpr std::string_view no_solution = "NO";
  static constexpr std::int64_t batch_bytes = 200'000;
  static constexpr int first_line_words = 1;
  static constexpr std::array judges = {
      Judge{.name = "hdu2209",
            .title = "HDU 2209",
            .framing = Framing::end_of_file,
            .time_limit_ms = 3000},
      Judge{.name = "poj3185",
            .title = "POJ 3185",
            .framing = Framing::single_case,
            .memory_limit_kb = 64 * 1024,
            .dialect = spaced_row},
  };

  static std::string judge_limits(const Judge& judge);
  static std::string solve_limits();
  static Instance read(Reader& in, const Judge& judge);
  static void write(std::string& out, const Instance& instance, const Judge& judge);
  static Answer answer(const Instance& instance, const Judge& judge, const Heartbeat& heartbeat);
  static Answer answer_while_reading(Reader& in, const Judge& judge);
  static std::int64_t answer_plain_cases(Reader& in, std::string& out);
  static Answer append_witness(std::string& out, const Instance& instance, const Judge& judge,
                               const Heartbeat& heartbeat);
  static void check(Claim& claim, const Instance& instance, const Judge& judge);
  static void draw(Scene& scene, const Instance& instance, const Judge& judge,
                   const Heartbeat& heartbeat);
  static Scale scale(const Judge& judge);
  static std::span<const CaseMaker> families();
  static std::span<const Mistake> mistakes();
  static std::string case_format(const Judge& judge);
  static std::vector<Measure> measures(const Instance& cards, const Judge& judge);
};

inline bool may_be_unsolvable(const Judge& judge) { return judge.dialect != spaced_row; }

/// Turns the cards one by one, with and without a flip of the first. O(cards).
/// It shares nothing with the solver, which it is there to check.
Answer naive(const Instance& cards);

}  // namespace prunery::cards
