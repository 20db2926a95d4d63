#pragma once

// The part of the hunt that looks for costly inputs. A large run is dear, so it scores patterns of
// input at a small size, climbs from the best, and grows only the champions to the largest size:
// the one with the most steps, the deepest stack and the largest answer.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/meter.hpp"
#include "engine/rounds.hpp"
#include "format/recipe.hpp"

namespace prunery::engine {

class Climber {
 public:
  /// The problem must have a description. The arguments must outlive the climber.
  Climber(const Submission& submission, const Meter& meter);

  /// Patterns at the small size, which are scored as they are played.
  Stage next_generation();
  /// Those that the last generation has put ahead, at the largest size.
  Stage champions();

  /// Scores the first generations without playing them, and gives the costliest that are not
  /// targeted.
  std::vector<format::Recipe> costliest_plain(std::size_t count, std::uint64_t seed);

 private:
  struct Scored {
    format::Recipe recipe;
    std::int64_t steps = 0;
    std::int64_t stack_bytes = 0;
    std::int64_t longest_word =
        0;  ///< Of the output. The largest answer is the likeliest to overflow.
    bool was_grown = false;
  };

  /// Whether it has scored enough of the first recipes to choose among them.
  [[nodiscard]] bool has_surveyed() const;
  [[nodiscard]] std::vector<format::Recipe> costliest(std::size_t count) const;
  [[nodiscard]] std::vector<std::size_t> ranked_by(std::int64_t Scored::* score) const;
  [[nodiscard]] Made round_of(const format::Recipe& recipe, std::int64_t size) const;

  const Inputs& inputs_;
  const format::Description& description_;
  const Meter& meter_;
  std::vector<format::Recipe> first_recipes_;
  std::int64_t most_steps_;
  std::int64_t small_size_;
  std::vector<Scored> scored_;
};

}  // namespace prunery::engine
