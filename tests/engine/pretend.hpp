#pragma once

// A problem and a program that are only functions, so that the engine runs without a process.

#include <functional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "engine/submission.hpp"
#include "format/contents.hpp"
#include "format/generate.hpp"
#include "format/simplifications.hpp"
#include "format/validate.hpp"

namespace prunery::pretend {

using Numbers = std::vector<std::int64_t>;
/// From an input's numbers to the output. Nothing is a crash, or for a reference a timeout.
using Function = std::function<std::optional<std::int64_t>(const Numbers&)>;

inline Numbers numbers_of(std::string_view input) {
  std::istringstream text{std::string(input)};
  Numbers numbers;
  for (std::int64_t number = 0; text >> number;) numbers.push_back(number);
  return numbers;
}

class Runner final : public run::Runner {
 public:
  explicit Runner(Function program) : program_(std::move(program)) {}

  [[nodiscard]] run::Process run(const run::Command&, std::string_view input,
                                 const run::ProcessLimits&) const override {
    const auto output = program_(numbers_of(input));
    if (!output) return {.exit_status = 1};
    return {.cpu_us = cpu_us, .output = std::to_string(*output) + '\n'};
  }
  [[nodiscard]] std::filesystem::path new_folder() const override { return {}; }
  [[nodiscard]] std::vector<std::string> missing_guards() const override { return {}; }

  std::int64_t cpu_us = 0;  ///< What each run claims to take.

 private:
  Function program_;
};

class Problem final : public prunery::Problem, Inputs, Generator, Answers, Tests {
 public:
  Problem(std::string_view format_text, Function reference)
      : description_(format_text), reference_(std::move(reference)) {
    known.legality = description_.is_draft() ? Legality::guessed : Legality::confirmed;
  }

  Facts known{.limits = {1000, 65'536}};
  std::vector<Test> stored;
  /// What a validator would ask beyond the description.
  std::function<bool(const Numbers&)> promise;

  [[nodiscard]] const Facts& facts() const override { return known; }
  [[nodiscard]] const Inputs& inputs() const override { return *this; }
  [[nodiscard]] const Generator& generator() const override { return *this; }
  [[nodiscard]] const Answers& answers() const override { return *this; }
  [[nodiscard]] const Tests& tests() const override { return *this; }
  [[nodiscard]] Materials materials() const override { return {}; }

 private:
  std::int64_t validate(Source& source) const override {
    std::string input;
    for (char next = 0; source.read(&next, 1) > 0;) input += next;
    if (promise && !promise(numbers_of(input))) throw InputError({}, "a broken promise");
    TextSource again(input);
    return format::validate(description_, again);
  }
  [[nodiscard]] std::string tidied(std::string_view input) const override {
    return format::tidied(description_, input);
  }
  [[nodiscard]] CaseTexts split(std::string_view input) const override {
    return {std::string(input)};
  }
  [[nodiscard]] std::string join(std::span<const std::string> cases) const override {
    return cases.front();
  }
  [[nodiscard]] std::vector<Measure> measures(std::string_view input) const override {
    return format::measures(description_, input);
  }
  [[nodiscard]] const format::Description* description() const override { return &description_; }

  [[nodiscard]] std::vector<std::string> families() const override { return {}; }
  void generate(const GenerateOptions& options,
                const std::function<void(std::string_view)>& write) const override {
    format::generate(description_, options, write);
  }
  [[nodiscard]] std::optional<std::string> draw(Random& random, Sizes sizes,
                                                std::size_t) const override {
    return format::draw(description_, random, sizes, 1);
  }
  [[nodiscard]] std::vector<std::string> tiny_inputs(std::size_t most) const override {
    return format::tiny_inputs(description_, most);
  }
  [[nodiscard]] Simplifications simplifications(std::string_view input) const override {
    return format::simplifications(description_, input);
  }

  [[nodiscard]] Answered answer(std::string_view input, double) const override {
    if (!known.has_reference) throw NoReference("none");
    const auto output = reference_(numbers_of(input));
    if (!output) return {.trouble = Answered::Trouble::too_slow};
    return {std::to_string(*output) + '\n'};
  }
  [[nodiscard]] Ruling check(std::string_view, std::string_view output,
                             std::string_view answer) const override {
    return {output == answer ? Ruling::Kind::right : Ruling::Kind::wrong};
  }

  [[nodiscard]] std::vector<Test> samples() const override { return stored; }
  [[nodiscard]] std::vector<std::function<std::optional<Test>()>> suite(
      const SuiteOptions& options) const override {
    std::vector<std::function<std::optional<Test>()>> makers;
    makers.reserve(stored.size() + 2);
    for (const Test& test : stored) makers.emplace_back([test] { return test; });
    for (const Sizes sizes : {Sizes::small, Sizes::largest}) {
      makers.emplace_back([this, sizes, options] {
        Random random(options.seed);
        Test test = engine::answered(*this, *draw(random, sizes, 1));
        test.name = sizes == Sizes::small ? "small" : "large";
        return test;
      });
    }
    return makers;
  }

  format::Description description_;
  Function reference_;
};

/// A program on a problem.
struct Contest {
  Contest(std::string_view format_text, Function reference, Function function)
      : problem(format_text, std::move(reference)), runner(std::move(function)) {}

  Problem problem;
  Runner runner;
  run::Program program{.language = run::SourceLanguage::rust};
  engine::Submission submission{runner, problem, program, problem.facts().limits};
};

inline void ignore_progress(const Progress&) {}

}  // namespace prunery::pretend
