#include "format/random/setter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "format/random/graphs.hpp"
#include "format/random/texts.hpp"

namespace prunery::format {
namespace {

/// For a block that may repeat without end.
constexpr Number modest_rounds = 1000;

template <class Choice>
Choice settled(Random& random, Choice wish) {
  return wish == Choice::any ? static_cast<Choice>(random.below(static_cast<int>(Choice::any)))
                             : wish;
}

bool sets(const Item& item, const Expression& size) {
  return std::ranges::count(quantities_in(size), item.value) > 0;
}

}  // namespace

Setter::Setter(const Description& description, Random& random, const Style& style)
    : survey_(description.survey()),
      plan_(description.plan()),
      random_(random),
      style_(style),
      habits_(survey_.nodes.size()),
      rounds_(habits_.size()),
      graphs_(habits_.size()) {
  for (const Node& node : survey_.nodes) {
    if (node.is_size && node.item != survey_.case_counter && first_size_ == none)
      first_size_ = node.item->id;
    const auto* const graph = node.item == nullptr ? node.clause->as<Graph>() : nullptr;
    if (graph == nullptr || graph->is_tree || style.density == Density::any) continue;
    for (const Node& each : survey_.nodes) {
      if (each.is_size && (sets(*each.item, graph->vertices) || sets(*each.item, graph->edges)))
        graphs_[each.item->id] = node.clause;
    }
  }
  begin_case();
}

NumberHabit Setter::drawn_habit() {
  // A small case needs close values before anything interesting happens in it.
  const int percent_narrow = style_.extent == Extent::small ? 55 : 15;
  NumberHabit habit{style_.spread, random_.one_of({1, 2, 3, 4, 6, 9, 9, 20, 100})};
  if (habit.spread == Spread::any && random_.percent(percent_narrow)) habit.spread = Spread::narrow;
  if (habit.spread == Spread::any && random_.percent(25)) habit.spread = Spread::uniform;
  habit.spread = settled(random_, habit.spread);
  for (std::uint64_t& seed : habit.favourites) seed = random_.next();
  return habit;
}

void Setter::begin_case() {
  ++case_number_;
  shared_habit_ = drawn_habit();
  shares_habit_ = random_.percent(50);
  small_size_ = random_.one_of({2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 12});
  letters_seed_ = random_.next();
  recent_count_ = 0;
}

const Setter::Habit& Setter::habit_of(int id) {
  Habit& habit = habits_[id];
  if (habit.case_number == case_number_) return habit;
  const bool is_plain = style_.order == Order::any && random_.percent(70);
  habit = {.case_number = case_number_,
           .numbers = shares_habit_ ? shared_habit_ : drawn_habit(),
           .order = is_plain ? Order::shuffled : settled(random_, style_.order),
           .pattern = settled(random_, style_.pattern),
           .echoes = style_.spread == Spread::any && random_.percent(25),
           .is_large = random_.percent(40),
           .roams = style_.extent == Extent::small && survey_.nodes[id].item != nullptr &&
                    !quantities_in_bounds(*survey_.nodes[id].item).empty() && random_.percent(60)};
  // A range is widest when it begins low.
  if (plan_.opens_range[id] && style_.spread == Spread::highest)
    habit.numbers.spread = Spread::lowest;
  return habit;
}

Number Setter::size_within(int id, Range bounds) {
  bounds.high = bounds.clamped(style_.most_size);
  switch (style_.extent) {
    case Extent::smallest:
      return bounds.low;
    case Extent::small:
      return uniform(
          random_, {bounds.low, bounds.clamped(std::max<Wide>(small_size_, Wide{bounds.low} + 2))});
    case Extent::mixed:
      return habit_of(id).is_large ? bounds.high : of_any_magnitude(random_, bounds);
    case Extent::wide:
    case Extent::tall:
      return (id == first_size_) == (style_.extent == Extent::wide) ? bounds.low : bounds.high;
    case Extent::largest:
      break;
  }
  return bounds.high;
}

std::optional<Number> Setter::size(const Item& item, const Choices& choices) {
  Number wanted = size_within(item.id, choices.bounds());
  if (const Clause* const clause = graphs_[item.id]) {
    if (sets(item, clause->as<Graph>()->vertices)) {
      const auto most_edges = static_cast<double>(survey_.nodes[clause->id].repeats.high);
      if (style_.density == Density::dense)
        wanted = std::min(wanted, static_cast<Number>(std::sqrt(2 * most_edges)) + 1);
      vertices_ = wanted;
    } else if (style_.density == Density::sparse) {
      wanted = std::min(wanted, vertices_ - 1);
    }
  }
  // Sizes that share a limit would otherwise leave nothing for the later ones.
  const bool shares = !choices.is_free() && wanted > small_size_ && style_.extent != Extent::tall &&
                      style_.extent != Extent::wide && graphs_[item.id] == nullptr;
  const auto share = shares ? choices.even_share(choices.bounds().clamped(wanted)) : std::nullopt;
  return share ? share : choices.nearest(wanted);
}

Number Setter::echo() {
  const auto earlier = [&] {
    return Wide{recent_[random_.below(std::min(recent_count_, recent_.size()))]};
  };
  const Wide first = earlier();
  return saturated(first + random_.one_of<Wide>({0, 0, 0, 1, -1, earlier(), first, -2 * first}));
}

Number Setter::value(const Item& item, Range bounds) {
  const Habit& habit = habit_of(item.id);
  if (is_retry_)
    return random_.percent(50) ? uniform(random_, bounds) : of_any_magnitude(random_, bounds);
  if (habit.roams) return uniform(random_, bounds);
  // Words have no size for a habit to prefer.
  if (item.kind == Item::Kind::word && habit.numbers.spread == Spread::narrow)
    return uniform(random_, bounds);
  const bool echoes = habit.echoes && recent_count_ > 0 && random_.percent(50);
  const Number drawn = echoes ? bounds.clamped(echo()) : habit.numbers.draw(random_, bounds);
  return recent_[recent_count_++ % recent_.size()] = drawn;
}

std::optional<Number> Setter::number(const Item& item, const Choices& choices) {
  const Range bounds = choices.bounds();
  if (&item == survey_.case_counter) return choices.nearest(style_.cases);
  if (bounds.is_point()) return choices.nearest(bounds.low);
  const Node& node = survey_.nodes[item.id];
  if (node.is_size) return size(item, choices);

  const bool repeats = node.loop != none && survey_.nodes[node.loop].clause != survey_.cases;
  const Habit& habit = habit_of(item.id);
  Number wanted = value(item, bounds);
  if (!repeats && !is_retry_ && habit.numbers.spread == Spread::steps) {
    wanted = (habit.numbers.favourites[0] + item.id) % 2 == 0 ? bounds.low : bounds.high;
  } else if (repeats && !is_retry_ && habit.order == Order::constant) {
    Random fixed(habit.numbers.favourites[0], item.id);
    wanted = habit.numbers.draw(fixed, bounds);
  } else if (repeats && !is_retry_ && habit.order != Order::shuffled) {
    const Round& round = rounds_[node.loop];
    const Number rank =
        habit.order == Order::rising ? round.number - 1 : round.count - round.number;
    wanted = bounds.clamped(bounds.low + bounds.width() * rank / round.count);
  }
  // The nearest allowed value would too often be the very limit of a condition.
  constexpr int fresh_tries = 2;
  for (int tries = 0; tries < fresh_tries && !choices.allows(wanted); ++tries)
    wanted = value(item, bounds);
  return choices.nearest(wanted);
}

void Setter::numbers(const Item& item, const ArrayBounds& bounds, std::span<Number> values) {
  const Habit& habit = habit_of(item.id);
  const bool are_sizes = survey_.nodes[item.id].is_size;
  if (item.distinct && !are_sizes && bounds.hull.width() == std::ssize(values)) {
    std::iota(values.begin(), values.end(), bounds.hull.low);
    random_.shuffle(values);
  } else if (habit.numbers.spread == Spread::uniform && !habit.echoes && !are_sizes) {
    for (std::size_t place = 0; place < values.size(); ++place)
      values[place] = uniform(random_, bounds[place]);
  } else {
    for (std::size_t place = 0; place < values.size(); ++place)
      values[place] = are_sizes ? size_within(item.id, bounds[place]) : value(item, bounds[place]);
  }
  if (is_retry_ || bounds.ranges.size() > 1) return;
  if (habit.numbers.spread == Spread::steps) {
    const std::size_t period = random_.between(2, 4);
    for (std::size_t place = period; place < values.size(); ++place)
      values[place] = values[place - period];
  }
  if (habit.order == Order::constant) std::ranges::fill(values, Number{values.front()});
  if (habit.order == Order::rising) std::ranges::sort(values);
  if (habit.order == Order::falling) std::ranges::sort(values, std::greater());
}

void Setter::characters(const Item& item, std::size_t /*place*/, std::span<char> text) {
  const Pattern pattern = is_retry_ ? Pattern::random : habit_of(item.id).pattern;
  if (pattern == Pattern::unmatched) {
    std::ranges::fill(text, item.alphabet[item.id % item.alphabet.size()]);
  } else {
    draw_text(random_, item.alphabet, pattern, letters_seed_, text);
  }
}

void Setter::cells(const Clause& grid, Number columns, std::span<char> cells) {
  const bool is_plain = style_.terrain == Terrain::any && random_.percent(75);
  draw_cells(random_, *grid.as<Grid>(),
             is_plain ? Terrain::random : settled(random_, style_.terrain), columns, cells);
}

void Setter::edges(const Clause& graph, int vertices, std::span<Edge> edges) {
  const bool is_plain = style_.tree == TreeShape::any && random_.percent(50);
  draw_edges(random_, *graph.as<Graph>(),
             is_plain ? TreeShape::random : settled(random_, style_.tree), vertices, edges);
}

Number Setter::rounds(const Clause& until, Number most) {
  if (&until == survey_.cases) return Range{1, most}.clamped(style_.cases);
  const bool is_endless = most == greatest_number && style_.most_size == greatest_number;
  return size_within(until.id, {1, is_endless ? modest_rounds : most});
}

std::size_t Setter::branch(const Clause& either) {
  const std::size_t count = either.as<Either>()->branches.size();
  const Habit& habit = habit_of(either.id);
  const bool favours_one = habit.order != Order::shuffled && !is_retry_ && random_.percent(80);
  return favours_one ? habit.numbers.favourites[0] % count : random_.below(count);
}

void Setter::begin_round(const Clause& clause, const Round& round) {
  rounds_[clause.id] = round;
  is_retry_ = round.failures > 1;
  if (&clause == survey_.cases) begin_case();
}

}  // namespace prunery::format
