#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include "format/generate.hpp"
#include "problem/folder/answer_key.hpp"
#include "problem/folder/input_maker.hpp"
#include "problem/suite.hpp"

namespace prunery::folder {

/// The stored tests; then tiny inputs, changed stored tests, the user's generator and each family.
class TestPlan final : public Tests {
 public:
  TestPlan(const Problem& problem, const Folder& folder, const InputRules& rules,
           const InputMaker& maker, const AnswerKey& key)
      : problem_(problem), folder_(folder), rules_(rules), maker_(maker), key_(key) {}

  void prepare() const override { *prepared_; }

  [[nodiscard]] std::vector<Test> samples() const override;
  [[nodiscard]] std::vector<std::function<std::optional<Test>()>> suite(
      const SuiteOptions& options) const override;
  [[nodiscard]] Findings unchecked() const override;

 private:
  void try_parts() const;
  void add_small_tests(SuitePlan& plan, std::uint64_t seed) const;
  [[nodiscard]] SuitePlan::MakeInput member(const GenerateOptions& options, int tries) const;

  const Problem& problem_;
  const Folder& folder_;
  const InputRules& rules_;
  const InputMaker& maker_;
  const AnswerKey& key_;
  Lazy<bool> prepared_{[this] {
    try_parts();
    return true;
  }};
  Lazy<bool> is_too_large_to_reach_{[this] {
    const format::Description* const description = rules_.description();
    return description != nullptr && !description->is_draft() &&
           format::is_too_large_to_reach(*description);
  }};
  mutable std::atomic<bool> has_made_a_huge_test_ = false;
  mutable std::mutex mutex_;
  mutable std::set<std::string> rejected_families_;
};

}  // namespace prunery::folder
