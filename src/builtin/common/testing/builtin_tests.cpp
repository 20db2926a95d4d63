// The sample first, then small tests, then large ones, then if asked the hard ones. With any seed
// they catch each of mistakes_of(task), though some only among the hard tests.

#include <algorithm>
#include <iterator>

#include "builtin/common/builtin_problem.hpp"
#include "builtin/common/task_files.hpp"
#include "builtin/common/testing/sampler.hpp"
#include "problem/suite.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

class BuiltinTests final : public Tests {
 public:
  BuiltinTests(const Task& task, const Problem& problem) : task_(task), problem_(problem) {}

  [[nodiscard]] std::vector<Test> samples() const override { return {sample_}; }

  [[nodiscard]] std::vector<std::function<std::optional<Test>()>> suite(
      const SuiteOptions& options) const override {
    Sampler sampler(task_, Random(options.seed));
    SuitePlan plan(problem_, {&sample_, 1});
    const auto add = [&](std::string_view name, const std::string& description,
                         const Cases& cases) {
      plan.add_cases(name, description, texts_of(task_, cases));
    };
    const std::vector<CaseMaker> families = families_of(task_);
    for (const CaseMaker& family : families) {
      if (family.sizes == Sizes::small) {
        add(family.name, tr(family.description), small_cases(sampler, family));
      } else if (family.sizes == Sizes::mixed) {
        add(fmt::format("{}-small", family.name),
            tr("{family} (small)", {{"family", tr(family.description)}}),
            small_cases(sampler, family));
      }
    }
    add("tricky", tr("Small cases on which common wrong ideas fail"), tricky_cases(sampler));
    for (const CaseMaker& family : families) {
      if (family.sizes != Sizes::small && !family.is_hard)
        add(family.name, tr(family.description), large_cases(sampler, family));
    }
    for (const CaseMaker& family : families) {
      if (options.hard && family.is_hard)
        add(family.name, tr(family.description),
            sampler.draw_many(Sizes::largest, hard_file, &family));
    }
    return std::move(plan).tests();
  }

 private:
  Cases small_cases(Sampler& sampler, const CaseMaker& family) const {
    return sampler.draw_many(Sizes::small, {one_case_ ? 3 : fair_file.cases, fair_file.bytes},
                             &family);
  }

  Cases tricky_cases(Sampler& sampler) const {
    Cases cases;
    for (const Mistake& mistake : mistakes_of(task_)) {
      if (is_slow(mistake.verdict)) continue;
      std::ranges::move(sampler.counterexamples(mistake, one_case_ ? 3 : 10),
                        std::back_inserter(cases));
    }
    return cases;
  }

  Cases large_cases(Sampler& sampler, const CaseMaker& family) const {
    Cases cases = sampler.draw_many(Sizes::largest, {3, fair_file.bytes}, &family);
    const FileSize rest{.cases = one_case_ ? 2 : fair_file.cases / 2, .bytes = fair_file.bytes};
    std::ranges::move(sampler.draw_many(Sizes::mixed, rest, &family), std::back_inserter(cases));
    return cases;
  }

  Task task_;
  const Problem& problem_;
  bool one_case_ = most_cases(task_.judge) == 1;  ///< Then each case costs a run, so few are drawn.
  Test sample_{.input = std::string(sample_input(task_)),
               .answer = std::string(sample_answer(task_)),
               .name = "sample",
               .description = tr("The statement's sample"),
               .stored = true};
};

}  // namespace

std::unique_ptr<Tests> builtin_tests(const Task& task, const Problem& problem) {
  return std::make_unique<BuiltinTests>(task, problem);
}

}  // namespace prunery
