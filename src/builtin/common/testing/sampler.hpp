#pragma once

// Random cases of a task.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "builtin/common/classic.hpp"

namespace prunery {

using Cases = std::vector<Case>;

/// Those that apply to the task's judge.
std::vector<CaseMaker> families_of(const Task& task);
std::vector<Mistake> mistakes_of(const Task& task);

/// Throws std::invalid_argument, listing the names, if there is none.
CaseMaker family_named(const Task& task, std::string_view name);

/// The mistake's answer, or nothing if it needs more steps than this.
std::optional<Answer> answer_within(std::int64_t steps, const Task& task, const Mistake& mistake,
                                    const Case& instance, int variant = 0);

/// Whether the textbook search needs far more steps than on any data known from the judges.
bool defeats_textbook(const Task& task, const Case& instance);

/// The most cases that the judge allows in a file.
std::size_t most_cases(const Judge& judge);

/// Each of its cases may take a program the whole time limit.
inline constexpr FileSize hard_file{.cases = 6, .bytes = fair_file.bytes};

class Sampler {
 public:
  Sampler(const Task& task, Random random);

  /// Unless the family is a hard one, the case is one that the textbook search finds easy.
  /// Nothing if a number of tries found no such case.
  std::optional<Case> draw(const CaseMaker& family, int size);

  /// Cases of one family, or else of any that is not hard.
  Cases draw_many(Sizes sizes, FileSize room, const CaseMaker* family = nullptr);

  /// Small cases that a wrong-answer mistake gets wrong: `count`, unless they are very rare.
  Cases counterexamples(const Mistake& mistake, std::size_t count);

 private:
  [[nodiscard]] bool is_fair(const Case& instance) const;
  int draw_size(Sizes sizes);

  Task task_;
  Random random_;
  Scale scale_;
  std::vector<CaseMaker> fair_families_;
  std::vector<Mistake> mistakes_;
};

}  // namespace prunery
