#include "engine/climber.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/parallel.hpp"
#include "format/generate.hpp"
#include "text/text.hpp"

namespace prunery::engine {
namespace {

/// Here n² is already a hundred times n log n, and a run still takes only milliseconds.
constexpr std::int64_t usual_small_size = 2'048;
/// A grid of that size would be megabytes.
constexpr std::size_t most_small_bytes = 80'000;
/// Beyond the set-up. A pattern that reaches this is a champion, so there is no need to go on.
constexpr std::int64_t steps_to_stand_out = 60 * steps_per_ms;
constexpr std::int64_t most_set_up_steps = 400 * steps_per_ms;
constexpr std::size_t recipes_in_a_generation = 24;
constexpr std::ptrdiff_t leading_recipes = 12;
constexpr std::size_t parents = 4;
constexpr int percent_fresh_recipes = 30;
/// Of the first generation. What is costliest when small need not be so when large.
constexpr std::size_t first_champions = 3;

std::int64_t small_size_for(const format::Description& description) {
  Random random(default_seed);
  const format::Recipe recipe = format::draw_recipe(description, random);
  std::int64_t size = std::min(usual_small_size, format::largest_size(description));
  while (size > 1 && format::make(description, recipe, size).value_or("").size() > most_small_bytes)
    size /= 2;
  return size;
}

std::int64_t set_up_steps(const format::Description& description, const Meter& meter) {
  const std::vector<std::string> tiny = format::tiny_inputs(description, 1);
  return tiny.empty() ? 0 : meter.cost(tiny.front(), most_set_up_steps).steps;
}

std::int64_t longest_word_in(std::string_view output) {
  std::int64_t longest = 0;
  for (const std::string_view word : words_of(output))
    longest = std::max(longest, std::ssize(word));
  return longest;
}

}  // namespace

Climber::Climber(const Submission& submission, const Meter& meter)
    : description_(*submission.problem.inputs().description()),
      meter_(meter),
      first_recipes_(format::first_recipes(description_)),
      small_size_(small_size_for(description_)),
      most_steps_(2 * set_up_steps(description_, meter) + steps_to_stand_out) {
  // The suite has tried the ordinary extremes, and nothing but this tries the targeted shapes.
  std::ranges::stable_partition(
      first_recipes_.begin() + std::min(leading_recipes, std::ssize(first_recipes_)),
      first_recipes_.end(), format::is_targeted);
}

std::optional<Round> Climber::round_of(const format::Recipe& recipe, std::int64_t size) const {
  std::optional<std::string> input = format::make(description_, recipe, size);
  if (!input) return std::nullopt;
  return Round{.test = {.input = std::move(*input), .recipe = recipe}, .is_whole = true};
}

std::vector<std::size_t> Climber::ranked_by(std::int64_t Scored::* score) const {
  std::vector<std::size_t> order(scored_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t index) { return scored_[index].*score; });
  return order;
}

std::vector<format::Recipe> Climber::costliest(std::size_t count) const {
  std::vector<format::Recipe> recipes;
  for (const std::size_t index : ranked_by(&Scored::steps)) {
    if (recipes.size() < count && scored_[index].steps > 0)
      recipes.push_back(scored_[index].recipe);
  }
  return recipes;
}

std::vector<format::Recipe> Climber::costliest_plain(std::size_t count, std::uint64_t seed) {
  constexpr std::size_t most_scored = 3 * recipes_in_a_generation;
  // Once a pattern stands out, no other can score higher.
  while (scored_.size() < std::min(first_recipes_.size(), most_scored) &&
         std::ranges::none_of(scored_, [&](const Scored& scored) {
           return scored.steps == most_steps_ && !format::is_targeted(scored.recipe);
         })) {
    const Stage stage = next_generation();
    for_each_parallel(stage.rounds, [&](std::size_t index) {
      Random random(seed, scored_.size() + index);
      stage.make(index, random, {});
      return true;
    });
  }
  std::erase_if(scored_, [](const Scored& scored) { return format::is_targeted(scored.recipe); });
  return costliest(count);
}

Stage Climber::next_generation() {
  const std::size_t first = scored_.size();
  const std::vector<format::Recipe> best = costliest(parents);
  scored_.resize(first + recipes_in_a_generation);
  const auto make = [this, first, best](std::size_t index, Random& random, Outlook) {
    Scored& scored = scored_[first + index];
    if (first + index < first_recipes_.size()) {
      scored.recipe = first_recipes_[first + index];
    } else if (best.empty() || random.percent(percent_fresh_recipes)) {
      scored.recipe = format::draw_recipe(description_, random);
    } else {
      const format::Recipe& parent = best[random.below(best.size())];
      scored.recipe = format::mutate(description_, parent, random);
    }
    std::optional<Round> round = round_of(scored.recipe, small_size_);
    if (!round) return round;
    const Reading reading = meter_.cost(round->test.input, most_steps_);
    scored.steps = reading.steps;
    scored.stack_bytes = reading.stack_bytes;
    scored.longest_word = longest_word_in(reading.output);
    return round;
  };
  return {recipes_in_a_generation, make};
}

Stage Climber::champions() {
  const bool is_first = std::ranges::none_of(scored_, &Scored::was_grown);
  std::vector<format::Recipe> recipes;
  const auto grow = [&](Scored& scored) {
    if (scored.steps > 0 && !std::exchange(scored.was_grown, true))
      recipes.push_back(scored.recipe);
  };
  const std::vector<std::size_t> by_steps = ranked_by(&Scored::steps);
  // Later on, the best one that has not been grown yet, so that a level top is searched too.
  const std::size_t wanted = is_first ? first_champions : 1;
  for (const std::size_t index : by_steps) {
    if (recipes.size() < wanted) grow(scored_[index]);
  }
  grow(scored_[ranked_by(&Scored::stack_bytes).front()]);
  grow(scored_[ranked_by(&Scored::longest_word).front()]);
  // A shape against a hash table, say, works only at full size.
  for (const std::size_t index : by_steps) {
    if (index < first_recipes_.size() && format::is_targeted(scored_[index].recipe))
      grow(scored_[index]);
  }
  const std::size_t rounds = recipes.size();
  return {rounds, [this, recipes = std::move(recipes)](std::size_t index, Random&, Outlook) {
            return round_of(recipes[index], INT64_MAX);
          }};
}

}  // namespace prunery::engine
