#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/folder/input_rules.hpp"

namespace prunery::folder {

/// The family of the user's own generator program.
inline constexpr std::string_view own_family = "generator";

/// Makes inputs from the description, the stored tests and the user's generator. What it gives has
/// passed the validators, but for simplifications and quick draws.
class InputMaker final : public Generator {
 public:
  InputMaker(const Folder& folder, const InputRules& rules) : folder_(folder), rules_(rules) {}

  /// Stored tests alone are all that their folder plans, though a draft is made of them.
  [[nodiscard]] bool makes_inputs() const;

  [[nodiscard]] std::vector<std::string> families() const override;
  void generate(const GenerateOptions& asked,
                const std::function<void(std::string_view)>& write) const override;
  [[nodiscard]] std::optional<std::string> draw(Random& random, Sizes sizes,
                                                std::size_t most_cases) const override {
    return drawn(random, sizes, most_cases, true);
  }
  [[nodiscard]] std::optional<std::string> draw_quickly(Random& random, Sizes sizes,
                                                        std::size_t most_cases) const override {
    return drawn(random, sizes, most_cases, !rules_.validators().never_object());
  }
  [[nodiscard]] std::vector<std::string> tiny_inputs(std::size_t most_cases) const override;
  [[nodiscard]] Simplifications simplifications(std::string_view input) const override;

  /// A generator that ignores its seed, and sizes at which the validators have allowed nothing.
  [[nodiscard]] Findings unchecked() const;

  /// Nothing if none of so many tries passed the validators.
  [[nodiscard]] std::optional<std::string> member(const GenerateOptions& options, int tries) const;
  /// Nothing if there is no stored test to change, or this draw found no legal change.
  [[nodiscard]] std::optional<std::string> mutation(Random& random) const;
  /// The input if the validators accept it; or else some of its cases, if they accept those.
  [[nodiscard]] std::optional<std::string> legal_part(std::optional<std::string> input) const;

 private:
  [[nodiscard]] std::optional<std::string> drawn(Random& random, Sizes sizes,
                                                 std::size_t most_cases, bool validated) const;
  [[nodiscard]] run::Program built_generator() const;
  [[nodiscard]] bool generator_varies() const;
  [[nodiscard]] std::string from_generator(std::uint64_t seed) const;
  [[nodiscard]] std::optional<std::string> unvalidated_mutation(Random& random) const;
  [[nodiscard]] std::vector<std::string> tests_to_mutate() const;
  [[nodiscard]] std::vector<std::string> short_generator_outputs() const;

  const Folder& folder_;
  const InputRules& rules_;
  Lazy<run::Program> generator_{[this] { return built_generator(); }};
  Lazy<std::vector<std::string>> mutable_tests_{[this] { return tests_to_mutate(); }};
  Lazy<std::vector<std::string>> short_outputs_{[this] { return short_generator_outputs(); }};
  Lazy<bool> generator_varies_{[this] { return generator_varies(); }};
  /// Of the description's draws, by Sizes.
  mutable std::array<std::atomic<int>, 3> rejected_{};
  mutable std::array<std::atomic<bool>, 3> has_allowed_{};
};

}  // namespace prunery::folder
