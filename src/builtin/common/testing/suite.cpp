#include "builtin/common/builtin_problem.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <utility>

#include "builtin/common/task_files.hpp"
#include "builtin/common/testing/sampler.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

class SuiteMaker {
 public:
  SuiteMaker(const Task& task, std::uint64_t seed)
      : task_(task), sampler_(task, Random(seed)), one_case_(most_cases(task.judge) == 1) {}

  void add_small(const Family& family) {
    const FileSize room{.cases = one_case_ ? 3 : fair_file.cases, .bytes = fair_file.bytes};
    const bool only_small = family.kind == Family::Kind::tiny;
    add(fmt::format("{}{}", family.name, only_small ? "" : "-small"),
        only_small ? tr(family.description)
                   : tr("{family} (small)", {{"family", tr(family.description)}}),
        sampler_.draw_many(Sizes::small, room, &family));
  }

  void add_counterexamples() {
    Cases cases;
    for (const Mistake& mistake : mistakes_of(task_)) {
      if (is_slow(mistake.verdict)) continue;
      std::ranges::move(sampler_.counterexamples(mistake, one_case_ ? 3 : 10),
                        std::back_inserter(cases));
    }
    add("tricky", tr("Small cases on which common wrong ideas fail"), cases);
  }

  void add_large(const Family& family) {
    Cases cases = sampler_.draw_many(Sizes::largest, {3, fair_file.bytes}, &family);
    const FileSize rest{.cases = one_case_ ? 2 : fair_file.cases / 2, .bytes = fair_file.bytes};
    std::ranges::move(sampler_.draw_many(Sizes::mixed, rest, &family), std::back_inserter(cases));
    add(family.name, tr(family.description), cases);
  }

  void add_hard(const Family& family) {
    add(family.name, tr(family.description),
        sampler_.draw_many(Sizes::largest, hard_file, &family));
  }

  std::vector<Test> take() { return std::move(tests_); }

 private:
  void add(std::string_view name, std::string_view description, const Cases& cases) {
    std::vector<std::string> texts;
    for (const Case& each : cases) texts.push_back(text_of(task_, each));
    const auto files = fair_files(texts, most_cases(task_.judge));
    int number = 0;
    for (const auto& file : files) {
      const std::string input = framed(task_.judge, file);
      tests_.push_back({
          .input = input,
          .answer = answers_to(task_, read_cases(task_, input)),
          .name = files.size() == 1 ? std::string(name) : fmt::format("{}-{}", name, ++number),
          .description = std::string(description),
      });
    }
  }

  Task task_;
  Sampler sampler_;
  bool one_case_;
  std::vector<Test> tests_ = {sample_test(task_)};
};

}  // namespace

Test sample_test(const Task& task) {
  return {.input = std::string(sample_input(task)),
          .answer = answers_to(task, read_cases(task, sample_input(task))),
          .name = "sample",
          .description = tr("The statement's sample"),
          .stored = true};
}

std::vector<Test> builtin_suite(const Task& task, const SuiteOptions& options) {
  using Kind = Family::Kind;
  const std::vector<Family> families = families_of(task);
  SuiteMaker maker(task, options.seed);
  for (const Family& family : families) {
    if (family.kind == Kind::tiny || family.kind == Kind::ordinary) maker.add_small(family);
  }
  maker.add_counterexamples();
  for (const Family& family : families) {
    if (family.kind == Kind::ordinary || family.kind == Kind::extreme) maker.add_large(family);
  }
  for (const Family& family : families) {
    if (options.hard && family.kind == Kind::hard) maker.add_hard(family);
  }
  return maker.take();
}

}  // namespace prunery
