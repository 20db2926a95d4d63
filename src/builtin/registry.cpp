#include "builtin/registry.hpp"

#include <array>

#include "builtin/cards/classic.hpp"
#include "builtin/cheese/classic.hpp"
#include "builtin/escape/classic.hpp"
#include "builtin/lift/classic.hpp"
#include "builtin/sticks/classic.hpp"

namespace prunery {
namespace {

template <class Own>
const typename Own::Instance& instance_of(const Case& any_case) {
  return std::any_cast<const typename Own::Instance&>(any_case);
}

template <class Own>
constexpr Classic classic_of() {
  Classic classic = {
      .name = Own::name,
      .title = Own::title,
      .no_solution = Own::no_solution,
      .judges = Own::judges,
      .batch_bytes = Own::batch_bytes,
      .first_line_words = Own::first_line_words,
      .judge_limits = Own::judge_limits,
      .solve_limits = Own::solve_limits,
      .read = [](Reader& in, const Judge& judge) -> Case { return Own::read(in, judge); },
      .read_strictly = [](StrictReader& in, const Judge& judge) { Own::read_strictly(in, judge); },
      .write = [](std::string& out, const Case& one,
                  const Judge& judge) { Own::write(out, instance_of<Own>(one), judge); },
      .answer = [](const Case& one,
                   const auto&... rest) { return Own::answer(instance_of<Own>(one), rest...); },
      .make_batch = [](const Judge& judge, bool as_json) -> std::unique_ptr<Batch> {
        if constexpr (requires { Own::answer_while_reading; }) {
          if (!as_json) return std::make_unique<StreamedBatch<Own>>(judge);
        }
        return std::make_unique<StoredBatch<Own>>(judge, as_json);
      },
      .check = [](Claim& claim, const Case& one,
                  const Judge& judge) { Own::check(claim, instance_of<Own>(one), judge); },
      .draw = [](Scene& scene, const Case& one,
                 const auto&... rest) { Own::draw(scene, instance_of<Own>(one), rest...); },
      .testing = {.scale = Own::scale,
                  .families = Own::families,
                  .mistakes = Own::mistakes,
                  .case_format = Own::case_format,
                  .measures =
                      [](const Case& one, const Judge& judge) {
                        return Own::measures(instance_of<Own>(one), judge);
                      }},
  };
  if constexpr (requires { Own::run_textbook_search; }) {
    classic.testing.run_textbook_search = [](const Case& one, auto&... rest) {
      Own::run_textbook_search(instance_of<Own>(one), rest...);
    };
  }
  return classic;
}

}  // namespace

std::span<const Classic> all_classics() {
  static constexpr std::array problems = {
      classic_of<cheese::Cheese>(), classic_of<escape::Escape>(), classic_of<lift::Lift>(),
      classic_of<cards::Cards>(),   classic_of<sticks::Sticks>(),
  };
  return problems;
}

std::vector<std::string> task_names() {
  std::vector<std::string> names;
  for (const Classic& problem : all_classics()) {
    names.emplace_back(problem.name);
    for (const Judge& judge : problem.judges) names.emplace_back(judge.name);
  }
  return names;
}

}  // namespace prunery
