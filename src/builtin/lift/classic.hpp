#pragma once

#include <array>
#include "builtin/common/classic.hpp"
#include "builtin/lift/layout.hpp"

namespace prunery::lift {

struct Lift : Layout {
  using Instance = lift::Instance;

  static constexpr std::string_view name = "lift";
  static constexpr std::string_view title = translatable("A strange lift");
  static constexpr std::string_view no_solution = "-1";
  static constexpr std::int64_t batch_bytes = 200'000;
  static constexpr int first_line_words = 3;
  static constexpr std::array judges = {
      Judge{.name = "hdu1548",
            .title = "HDU 1548",
            .framing = Framing::terminator,
            .terminator = "0"},
      Judge{.name = "luogu1135",
            .title = "Luogu P1135",
            .framing = Framing::single_case,
            .memory_limit_kb = 128 * 1024},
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
  static std::vector<Measure> measures(const Instance& building, const Judge& judge);
};

/// HDU's wording lets A or B exceed N. Such a case is read, but the library would refuse it.
bool leaves_the_building(const Instance& instance);

/// A queue of floors and a table of distances. O(floors). A and B may exceed N.
/// It shares nothing with the solver, which it is there to check.
Answer naive(const Instance& building);

}  // namespace prunery::lift
