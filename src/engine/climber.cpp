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
constexpr std::int64_t least_small_size = 16;
/// A grid of that size would be megabytes.
constexpr std::size_t most_small_bytes = 80'000;
/// Beyond the set-up. A pattern that reaches this is a champion, so there is no need to go on.
constexpr std::int64_t steps_to_stand_out = 60 * steps_per_ms;
constexpr std::int64_t steps_above_plain = steps_to_stand_out * 7 / 8;
constexpr std::int64_t most_set_up_steps = 400 * steps_per_ms;
constexpr std::size_t recipes_in_a_generation = 24;
constexpr std::ptrdiff_t leading_recipes = 12;
constexpr std::size_t parents = 4;
constexpr int percent_fresh_recipes = 30;
/// Of the first generations. What is costliest when small need not be so when large.
constexpr std::size_t first_champions = 3;

/// The plain pattern must leave the others room to cost more.
std::int64_t small_size_for(const format::Description& description, const format::Recipe& plain,
                            const Meter& meter, std::int64_t most_plain_steps) {
  std::int64_t size = std::min(usual_small_size, format::largest_size(description));
  for (; size > least_small_size; size /= 2) {
    const std::string input = format::make(description, plain, size).value_or("");
    if (input.size() > most_small_bytes) continue;
    if (input.empty() || !meter.cost(input, most_plain_steps).ran_out) break;
  }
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
    : inputs_(submission.problem.inputs()),
      description_(*inputs_.description()),
      meter_(meter),
      first_recipes_(format::first_recipes(description_)),
      most_steps_(2 * set_up_steps(description_, meter) + steps_to_stand_out),
      small_size_(small_size_for(description_, first_recipes_.front(), meter,
                                 most_steps_ - steps_above_plain)) {
  // The suite has tried the ordinary extremes, and nothing but this tries the targeted shapes.
  std::ranges::stable_partition(
      first_recipes_.begin() + std::min(leading_recipes, std::ssize(first_recipes_)),
      first_recipes_.end(), format::is_targeted);
}

Made Climber::round_of(const format::Recipe& recipe, std::int64_t size) const {
  std::optional<std::string> input = format::make(description_, recipe, size);
  const Work work = size > small_size_ ? budget::large_file : 1;
  if (!input || !inputs_.is_legal(*input))
    return {.work = work + (input ? static_cast<Work>(input->size() / budget::bytes_per_work) : 0)};
  return {Round{.test = {.input = std::move(*input), .recipe = recipe}, .is_whole = true}, work};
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

bool Climber::has_surveyed() const {
  constexpr std::size_t most_scored = 3 * recipes_in_a_generation;
  // Once a pattern stands out, no other can score higher.
  return scored_.size() >= std::min(first_recipes_.size(), most_scored) ||
         std::ranges::any_of(scored_, [&](const Scored& scored) {
           return scored.steps == most_steps_ && !format::is_targeted(scored.recipe);
         });
}

std::vector<format::Recipe> Climber::costliest_plain(std::size_t count, std::uint64_t seed) {
  while (!has_surveyed()) {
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
    Made made = round_of(scored.recipe, small_size_);
    if (!made.round) return made;
    const Reading reading = meter_.cost(made.round->test.input, most_steps_);
    made.work += reading.work;
    scored.steps = reading.steps;
    scored.stack_bytes = reading.stack_bytes;
    scored.longest_word = longest_word_in(reading.output);
    return made;
  };
  return {recipes_in_a_generation, make};
}

Stage Climber::champions() {
  if (!has_surveyed()) return {};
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
