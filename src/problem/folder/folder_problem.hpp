#pragma once

#include <string>

#include "problem/folder/input_maker.hpp"
#include "problem/folder/output_rules.hpp"
#include "problem/folder/reference.hpp"
#include "problem/folder/second_opinion.hpp"
#include "problem/problem.hpp"

namespace prunery::folder {

class FolderProblem final : public Problem, Inputs, Generator, Answers, Tests {
 public:
  FolderProblem(std::string name, Layout layout, const run::Runner& runner, FolderWarning warn);

  [[nodiscard]] const Facts& facts() const override { return *facts_; }
  [[nodiscard]] const Inputs& inputs() const override { return *this; }
  [[nodiscard]] const Generator& generator() const override { return *this; }
  [[nodiscard]] const Answers& answers() const override { return *this; }
  [[nodiscard]] const Tests& tests() const override { return *this; }
  [[nodiscard]] const format::Description* description() const override {
    return inputs_.description() ? &*inputs_.description() : nullptr;
  }
  void prepare() const override { *prepared_; }

  std::int64_t validate(Source& source) const override { return inputs_.validate(source); }
  [[nodiscard]] std::string tidied(std::string_view input) const override {
    return inputs_.tidied(input);
  }
  [[nodiscard]] std::vector<std::string> split(std::string_view input) const override;
  [[nodiscard]] std::string join(std::span<const std::string> cases) const override;
  [[nodiscard]] std::vector<Measure> measures(std::string_view input) const override;
  [[nodiscard]] std::vector<Figure> figures(std::string_view input) const override;

  [[nodiscard]] std::vector<std::string> families() const override { return maker_.families(); }
  void generate(const GenerateOptions& options,
                const std::function<void(std::string_view)>& write) const override {
    maker_.generate(options, write);
  }
  [[nodiscard]] std::optional<std::string> draw(Random& random, Sizes sizes,
                                                std::size_t most_cases) const override;
  [[nodiscard]] std::optional<std::string> draw_quickly(Random& random, Sizes sizes,
                                                        std::size_t most_cases) const override;
  [[nodiscard]] std::vector<std::string> tiny_inputs(std::size_t most_cases) const override;
  [[nodiscard]] Simplifications simplifications(std::string_view input) const override;

  [[nodiscard]] Answered answer(std::string_view input, double patience) const override;
  [[nodiscard]] Ruling check(std::string_view input, std::string_view output,
                             std::string_view answer) const override;

  [[nodiscard]] std::vector<Test> samples() const override;
  [[nodiscard]] std::vector<std::function<std::optional<Test>()>> suite(
      const SuiteOptions& options) const override;
  [[nodiscard]] Materials materials() const override;

 private:
  [[nodiscard]] Facts find_facts(const std::string& name) const;
  /// Throws FaultyProblem if the parts disagree.
  void try_parts() const;
  void try_reference(const Test& test, int& timeouts) const;
  void require_checker_accepts(std::string_view input, std::string_view answer) const;
  [[nodiscard]] const Test* stored_test_with(std::string_view input) const;
  [[nodiscard]] Test with_answer(Test test) const;

  Layout layout_;
  FolderWarning warn_;
  InputRules inputs_;
  InputMaker maker_;
  OutputRules outputs_;
  Reference reference_;
  SecondOpinion second_opinion_;
  Lazy<Facts> facts_;
  Lazy<bool> prepared_;
};

}  // namespace prunery::folder
