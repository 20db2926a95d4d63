#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/description.hpp"
#include "problem/folder/folder.hpp"
#include "problem/folder/validators.hpp"

namespace prunery::folder {

/// Which inputs a problem allows: what format.txt, the validators and the stored tests say.
class InputRules final : public Inputs {
 public:
  /// Without a format.txt it drafts one, unless the user's own generator is the better guide.
  explicit InputRules(const Folder& folder);

  std::int64_t validate(Source& source) const override;
  [[nodiscard]] std::string tidied(std::string_view input) const override;
  [[nodiscard]] CaseTexts split(std::string_view input) const override;
  [[nodiscard]] std::string join(std::span<const std::string> cases) const override;
  [[nodiscard]] std::vector<Measure> measures(std::string_view input) const override;
  [[nodiscard]] std::vector<Figure> figures(std::string_view input) const override;
  [[nodiscard]] const format::Description* description() const override {
    return description_ ? &*description_ : nullptr;
  }
  [[nodiscard]] std::vector<const run::Program*> programs() const override {
    return validators_.programs();
  }

  [[nodiscard]] bool is_described() const { return description_ && !description_->is_draft(); }
  /// Whether the description is that of a format.txt.
  [[nodiscard]] bool is_written() const { return is_written_; }
  [[nodiscard]] const std::vector<std::string>& doubts() const { return doubts_; }
  [[nodiscard]] Legality legality() const;
  [[nodiscard]] const Validators& validators() const { return validators_; }

  /// In the strict layout if format.txt is confirmed. Those beyond its limits are left out, unless
  /// they are the judge's own.
  [[nodiscard]] const std::vector<Test>& tests() const { return *tests_; }
  [[nodiscard]] const Test* test_with(std::string_view input) const;
  [[nodiscard]] std::vector<const Test*> smallest_first() const;
  /// Those that are called samples, or else the first few short tests.
  [[nodiscard]] std::vector<const Test*> samples() const;
  [[nodiscard]] bool has_judges_tests() const;

  /// Throws FaultyProblem if format.txt allows nothing, or if a stored test lacks its shape.
  void check_description() const;
  /// With the name of format.txt before its place.
  [[nodiscard]] FaultyProblem fault(const format::DescriptionError& error) const;

 private:
  [[nodiscard]] std::vector<Test> tidied_tests() const;

  const Folder& folder_;
  bool is_written_ = false;
  std::optional<format::Description> description_;
  std::vector<std::string> doubts_;
  Lazy<std::vector<Test>> tests_;
  Validators validators_;
};

}  // namespace prunery::folder
