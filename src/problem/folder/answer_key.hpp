#pragma once

#include <mutex>
#include <optional>
#include <string_view>

#include "problem/folder/output_rules.hpp"

namespace prunery::folder {

/// A stored answer comes first, then the reference's. Where an output differs from the reference's,
/// a second reference, if there is one, sides with one of them.
class AnswerKey final : public Answers {
 public:
  AnswerKey(const Folder& folder, const InputRules& inputs, const OutputRules& outputs);

  /// Builds the reference, and throws FaultyProblem if it, the checker and the stored tests
  /// disagree.
  void prepare() const;

  [[nodiscard]] Answered answer(std::string_view input, double patience) const override;
  [[nodiscard]] Answered quick_answer(std::string_view input, double patience) const override;
  [[nodiscard]] Ruling check(std::string_view input, std::string_view output,
                             std::string_view answer) const override;
  [[nodiscard]] std::optional<format::Comparison> comparison() const override;
  [[nodiscard]] const run::Program* reference() const override;
  [[nodiscard]] bool is_settled(std::string_view input) const override;

 private:
  [[nodiscard]] run::Program first_that_works() const;
  [[nodiscard]] std::optional<run::Program> second_that_works() const;
  void try_on(const run::Program& program, const std::vector<const Test*>& tests) const;
  void require_checker_accepts(std::string_view input, std::string_view answer) const;
  /// Up to `patience_for_tests`, a reference gets less time on sizes for which it has been too
  /// slow.
  [[nodiscard]] run::Outcome run(const run::Program& program, std::string_view input,
                                 double patience, TimeAllowance& allowance,
                                 run::Start start = run::Start::copy) const;
  [[nodiscard]] Answered ask(std::string_view input, double patience, run::Start start) const;
  [[nodiscard]] Ruling after_second_opinion(Ruling ruling, std::string_view input,
                                            std::string_view output, std::string_view answer) const;

  const Folder& folder_;
  const InputRules& inputs_;
  const OutputRules& outputs_;
  run::Limits limits_;
  Lazy<run::Program> first_{[this] { return first_that_works(); }};
  Lazy<std::optional<run::Program>> second_{[this] { return second_that_works(); }};
  mutable TimeAllowance first_allowance_;
  mutable TimeAllowance second_allowance_;
  mutable std::once_flag told_of_disagreement_;
  mutable std::once_flag told_of_checker_;
};

}  // namespace prunery::folder
