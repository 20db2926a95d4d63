#include "builtin/common/testing/sampler.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "builtin/common/task_files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

// In steps of the textbook search. docs/stress.md says how they compare with the judges' data.
constexpr std::int64_t fair_steps = 5'000;
constexpr std::int64_t hard_steps = 200'000;

template <class Row>
std::vector<Row> those_for(const Judge& judge, std::span<const Row> rows) {
  std::vector<Row> kept;
  for (const Row& row : rows) {
    if (row.applies == nullptr || row.applies(judge)) kept.push_back(row);
  }
  return kept;
}

bool textbook_needs_more(std::int64_t steps, const Task& task, const Case& instance) {
  const auto search = task.problem.testing.run_textbook_search;
  try {
    StepBudget budget(steps);
    if (search != nullptr) search(instance, task.judge, budget);
    return false;
  } catch (const OutOfSteps&) {
    return true;
  }
}

}  // namespace

std::vector<CaseMaker> families_of(const Task& task) {
  return those_for(task.judge, task.problem.testing.families());
}

std::vector<Mistake> mistakes_of(const Task& task) {
  return those_for(task.judge, task.problem.testing.mistakes());
}

CaseMaker family_named(const Task& task, std::string_view name) {
  std::vector<std::string_view> names;
  for (const CaseMaker& family : families_of(task)) {
    if (family.name == name) return family;
    names.push_back(family.name);
  }
  throw std::invalid_argument(
      tr("{problem} has no family \"{name}\"; its families are {families}",
         {{"problem", task.name()}, {"name", name}, {"families", joined(names, ", ")}}));
}

std::optional<Answer> answer_within(std::int64_t steps, const Task& task, const Mistake& mistake,
                                    const Case& instance, int variant) {
  try {
    StepBudget budget(steps);
    return std::make_optional(mistake.answer(instance, task.judge, budget, variant));
  } catch (const OutOfSteps&) {
    return std::nullopt;
  }
}

bool defeats_textbook(const Task& task, const Case& instance) {
  return textbook_needs_more(hard_steps, task, instance);
}

std::size_t most_cases(const Judge& judge) {
  return judge.framing == Framing::single_case ? 1 : judge.max_cases;
}

Sampler::Sampler(const Task& task, Random random)
    : task_(task),
      random_(random),
      scale_(task.problem.testing.scale(task.judge)),
      fair_families_(families_of(task)),
      mistakes_(mistakes_of(task)) {
  std::erase_if(fair_families_, [](const CaseMaker& row) { return row.is_hard; });
}

// A case must not slow down a mistake whose verdict on the ordinary suite is another.
bool Sampler::is_fair(const Case& instance) const {
  if (task_.problem.testing.run_textbook_search == nullptr) return true;
  return !textbook_needs_more(fair_steps, task_, instance) &&
         std::ranges::all_of(mistakes_, [&](const Mistake& mistake) {
           return (is_slow(mistake.verdict) && !mistake.needs_hard_suite) ||
                  answer_within(4 * fair_steps, task_, mistake, instance);
         });
}

std::optional<Case> Sampler::draw(const CaseMaker& family, int size) {
  constexpr int most_tries = 200;
  const bool needs_no_check = size <= scale_.small || family.is_hard;
  for (int tries = 0; tries < most_tries; ++tries) {
    Case instance = family.make(random_, size, task_.judge);
    if (needs_no_check || is_fair(instance)) return instance;
  }
  return std::nullopt;
}

int Sampler::draw_size(Sizes sizes) {
  if (sizes == Sizes::small) {
    // The very smallest sizes have few different cases.
    const int size = random_.between(1, scale_.small);
    return std::max(size, random_.between(1, scale_.small));
  }
  if (sizes == Sizes::largest || random_.percent(40)) return scale_.largest;
  return random_.between(1, scale_.largest);
}

Cases Sampler::draw_many(Sizes sizes, FileSize room, const CaseMaker* family) {
  Cases cases;
  std::size_t bytes = 0;
  for (std::size_t draws = 0; draws < room.cases && bytes < room.bytes; ++draws) {
    const CaseMaker& chosen =
        family != nullptr ? *family : fair_families_[random_.below(fair_families_.size())];
    if (auto drawn = draw(chosen, draw_size(sizes))) {
      if (sizes != Sizes::small) bytes += text_of(task_, *drawn).size();
      cases.push_back(std::move(*drawn));
    }
  }
  return cases;
}

Cases Sampler::counterexamples(const Mistake& mistake, std::size_t count) {
  constexpr int most_files = 1000;
  Cases found;
  for (int file = 0; file < most_files && found.size() < count; ++file) {
    for (Case& each : draw_many(Sizes::small, fair_file)) {
      if (found.size() == count) break;
      const auto given = answer_within(fair_steps, task_, mistake, each);
      if (given && *given != task_.problem.answer(each, task_.judge, {}))
        found.push_back(std::move(each));
    }
  }
  return found;
}

}  // namespace prunery
