#include "engine/grower.hpp"

#include <algorithm>
#include <utility>

namespace prunery::engine {
namespace {

constexpr std::size_t children_when_small = 8;
constexpr std::size_t children_when_large = 2;
/// Enough to tell a cost that rises steeply from one that does not.
constexpr std::int64_t most_steps_of_child = 20 * steps_per_ms;
/// Exact copies are too regular for many programs to find hard.
constexpr int percent_changed_too = 30;

}  // namespace

Stage Grower::next_generation() {
  const auto best = std::ranges::max_element(children_, {}, &Child::steps);
  const bool is_barren = best == children_.end() || best->input.empty();
  const bool is_large = parent_.size() > fair_file.bytes;
  const bool is_costly = !is_barren && best->steps >= most_steps_of_child;
  if (!is_barren) parent_ = std::move(best->input);
  // A small parent gets a second chance.
  if (std::exchange(was_barren_, is_barren) ? is_barren : is_barren && is_large) parent_.clear();
  children_.assign(is_large || is_costly ? children_when_large : children_when_small, {});
  const auto make = [this](std::size_t index, Random& random, Outlook) -> Made {
    const format::Description& description = *problem_.inputs().description();
    std::optional<std::string> input = format::doubled(
        description, parent_.empty() ? explorer_.any_kept(random) : parent_, random);
    if (input && input->size() <= fair_file.bytes && random.percent(percent_changed_too))
      input = format::mutate(description, *input, random);
    const Work making = 1 + static_cast<Work>(2 * parent_.size() / budget::bytes_per_work);
    if (!input || !problem_.inputs().is_legal(*input)) return {.work = making};
    const Reading reading = meter_.cost(*input, most_steps_of_child);
    children_[index] = {*input, reading.steps};
    return {Round{.test = {.input = std::move(*input)}, .is_whole = true},
            making + 2 * reading.work + (reading.ran_out ? budget::large_file : 0)};
  };
  return {children_.size(), make};
}

}  // namespace prunery::engine
