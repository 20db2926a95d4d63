#include <algorithm>

#include "builtin/common/builtin_problem.hpp"
#include "builtin/common/task_files.hpp"
#include "builtin/common/testing/sampler.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

class BuiltinMistakes final : public KnownMistakes {
 public:
  explicit BuiltinMistakes(const Task& task) : task_(task) {}

  [[nodiscard]] std::vector<KnownMistake> all() const override {
    return transformed(mistakes_, [](const Mistake& row) {
      return KnownMistake{row.id, tr(row.message), row.variants, row.verdict, row.severity};
    });
  }

  [[nodiscard]] std::vector<std::optional<std::string>> imitate(const KnownMistake& mistake,
                                                                const std::string& one_case,
                                                                std::int64_t steps) const override {
    const Case instance = read_cases(task_, framed(task_.judge, {&one_case, 1})).front();
    std::vector<std::optional<std::string>> lines(mistake.variants);
    for (int variant = 0; variant < mistake.variants; ++variant) {
      if (const auto given = answer_within(steps, task_, row_of(mistake), instance, variant))
        lines[variant] = *given ? std::to_string(**given) : std::string(task_.problem.no_solution);
    }
    return lines;
  }

  [[nodiscard]] std::vector<std::string> counterexamples(const KnownMistake& mistake,
                                                         std::size_t count) const override {
    return texts_of(task_,
                    Sampler(task_, Random(default_seed)).counterexamples(row_of(mistake), count));
  }

  [[nodiscard]] std::vector<std::string> defeating_cases(
      const KnownMistake& mistake) const override {
    const Mistake& row = row_of(mistake);
    const CaseMaker family = family_named(task_, row.defeated_by);
    std::vector<std::string> cases;
    for (const int size :
         {row.defeated_from, (row.defeated_from + largest_) / 2, largest_, largest_}) {
      Random random(default_seed, cases.size());
      cases.push_back(text_of(task_, family.make(random, size, task_.judge)));
    }
    return cases;
  }

  [[nodiscard]] std::vector<std::string> close_calls(const KnownMistake& mistake,
                                                     std::int64_t steps) const override {
    constexpr int draws_per_size = 2;
    std::vector<std::string> cases;
    Random random(default_seed);
    for (const CaseMaker& family : families_of(task_)) {
      if (family.sizes == Sizes::small) continue;
      // The largest sizes that the mistake still manages are those that tell.
      int found = 0;
      for (int size = largest_; size > 1 && found < draws_per_size; size -= 1 + size / 6) {
        const Case instance = family.make(random, size, task_.judge);
        if (!answer_within(steps, task_, row_of(mistake), instance)) continue;
        cases.push_back(text_of(task_, instance));
        ++found;
      }
    }
    return cases;
  }

  [[nodiscard]] std::vector<std::unique_ptr<Problem>> other_framings() const override {
    std::vector<std::unique_ptr<Problem>> others;
    for (const Judge& judge : task_.problem.judges) {
      if (judge.framing != task_.judge.framing)
        others.push_back(builtin_problem({task_.problem, judge}));
    }
    return others;
  }

 private:
  [[nodiscard]] const Mistake& row_of(const KnownMistake& mistake) const {
    return *std::ranges::find(mistakes_, mistake.id, &Mistake::id);
  }

  Task task_;
  int largest_ = task_.problem.testing.scale(task_.judge).largest;
  std::vector<Mistake> mistakes_ = mistakes_of(task_);
};

}  // namespace

std::unique_ptr<KnownMistakes> builtin_mistakes(const Task& task) {
  return std::make_unique<BuiltinMistakes>(task);
}

}  // namespace prunery
