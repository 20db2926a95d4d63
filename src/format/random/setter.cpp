#include "format/random/setter.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace prunery::format {
namespace {

/// For a block that may repeat without end.
constexpr Number modest_rounds = 1000;
/// After these, few different rounds are left, and only even draws reach them all.
constexpr int retries_of_any_magnitude = 6;
constexpr int percent_of_small_worlds = 80;
/// Of each kind, so many values are kept to be used again.
constexpr std::size_t most_remembered = 1000;
constexpr std::size_t longest_remembered = 2'000'000;

template <class Choice>
void settle(Random& random, Choice& wish) {
  if (wish == Choice::any) wish = static_cast<Choice>(random.below(static_cast<int>(Choice::any)));
}

/// It is `plain` that often, and otherwise any.
template <class Choice>
void settle(Random& random, Choice& wish, Choice plain, int percent) {
  if (wish == Choice::any && random.percent(percent)) wish = plain;
  settle(random, wish);
}

bool sets(const Item& item, const Expression& size) {
  return std::ranges::count(quantities_in(size), item.value) > 0;
}

bool bounds_a_series(const Survey& survey, const Item& item) {
  return !survey.is_series(survey.nodes[item.id]) &&
         std::ranges::any_of(survey.nodes, [&](const Node& node) {
           return node.item != nullptr && survey.is_series(node) && sets(item, node.item->high);
         });
}

Number square_root(Number number) {
  return static_cast<Number>(std::sqrt(std::max(static_cast<double>(number), 0.0)));
}

/// The first characters spell how far the round is through its block, so that texts rise.
void spell_progress(std::string_view alphabet, const Round& round, std::span<char> text) {
  Wide rest = round.number - 1;
  Wide told_apart = 1;
  for (std::size_t place = 0; place < text.size() && told_apart < round.count; ++place) {
    rest *= std::ssize(alphabet);
    text[place] = alphabet[static_cast<std::size_t>(rest / round.count)];
    rest %= round.count;
    told_apart *= std::ssize(alphabet);
  }
}

}  // namespace

Setter::Setter(const Description& description, Random& random, const Style& style)
    : survey_(description.survey()),
      plan_(description.plan()),
      random_(random),
      style_(style),
      notes_(survey_.nodes.size()),
      rounds_(notes_.size()),
      graphs_(notes_.size()) {
  assert(style.own.empty() || style.own.size() == notes_.size());
  for (const Node& node : survey_.nodes) {
    if (node.is_size && node.item != survey_.case_counter && first_size_ == none)
      first_size_ = node.item->id;
    const auto* const graph = node.item == nullptr ? node.clause->as<Graph>() : nullptr;
    if (graph == nullptr || graph->is_tree || habit_of(node.clause->id).density == Density::any)
      continue;
    for (const Node& each : survey_.nodes) {
      if (each.is_size && (sets(*each.item, graph->vertices) || sets(*each.item, graph->edges)))
        graphs_[each.item->id] = node.clause;
    }
  }
  begin_case();
}

void Setter::begin_case() {
  ++case_number_;
  case_seed_ = random_.next();
  shares_manner_ = random_.percent(50);
  percent_borrowed_ = random_.one_of({0, 0, 0, 50, 100});
  small_size_ = random_.one_of({2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 12});
  earlier_values_.clear();
  earlier_texts_.clear();
}

// The notes do not depend on how much was drawn before them, so a seed looks alike at every size.
const Setter::Notes& Setter::begin_notes(int id) {
  const Habit& habit = habit_of(id);
  const Item* const item = survey_.nodes[id].item;
  const bool is_small = habit.extent == Extent::small;
  const bool is_open = habit.spread == Spread::any;
  Random own(case_seed_, id + 1);
  Random shared(case_seed_, shares_manner_ ? 0 : own.next());
  Manner manner{habit,
                shared.one_of({1, 2, 3, 4, 6, 9, 9, 20, 100}),
                {shared.next(), shared.next(), shared.next()}};
  // A small case needs close values before anything interesting happens in it.
  if (is_open && shared.percent(is_small ? 55 : 15)) manner.spread = Spread::narrow;
  if (manner.spread == Spread::any && shared.percent(10)) manner.spread = Spread::window;
  settle(shared, manner.spread, Spread::uniform, 25);
  // A range is widest when it begins low.
  if (plan_.opens_range[id] && style_.own.empty() && habit.spread == Spread::highest)
    manner.spread = Spread::lowest;
  settle(own, manner.order, Order::shuffled, 70);
  // Each text settles this for itself.
  if (item == nullptr || item->kind != Item::Kind::text)
    settle(own, manner.outlier, Outlier::nowhere, is_open ? 85 : 100);
  settle(own, manner.shape, Shape::random, 50);
  settle(own, manner.pattern);
  settle(own, manner.terrain, Terrain::random, 75);
  Notes& notes = notes_[id] = {.case_number = case_number_,
                               .manner = manner,
                               .echoes = is_open && own.percent(25),
                               .is_large = own.percent(40),
                               .roams = is_small && style_.own.empty() && item != nullptr &&
                                        !quantities_in_bounds(*item).empty() && own.percent(60)};
  notes.is_plain = item != nullptr && !survey_.nodes[id].is_size && !plan_.is_chained[id] &&
                   manner.spread == Spread::uniform && manner.order == Order::shuffled &&
                   manner.outlier == Outlier::nowhere && !notes.echoes;
  return notes;
}

/// Of the block that repeats it within a case.
Round Setter::round_of(int id) const {
  const int loop = survey_.nodes[id].loop;
  return loop != none && survey_.nodes[loop].clause != survey_.cases ? rounds_[loop] : Round{};
}

Number Setter::size_within(int id, Range bounds) {
  bounds.high = bounds.clamped(style_.most_size);
  switch (const Extent extent = habit_of(id).extent) {
    case Extent::smallest:
      return bounds.low;
    case Extent::small:
      return uniform(
          random_, {bounds.low, bounds.clamped(std::max<Wide>(small_size_, Wide{bounds.low} + 2))});
    case Extent::root:
      return bounds.clamped(square_root(bounds.high));
    case Extent::half:
      return bounds.clamped(bounds.high / 2);
    case Extent::mixed:
      return notes_on(id).is_large ? bounds.high : of_any_magnitude(random_, bounds);
    case Extent::wide:
    case Extent::tall:
      return (id == first_size_) == (extent == Extent::wide) ? bounds.low : bounds.high;
    case Extent::largest:
      break;
  }
  return bounds.high;
}

/// Also chooses whether the text is to be borrowed: a name is used again, or a pattern occurs.
Number Setter::length_within(const Item& item, std::size_t place, Range bounds) {
  const Habit& habit = habit_of(item.id);
  borrowed_.resize(place + 1);
  borrowed_[place] = none;
  if (is_retry_ && random_.percent(50))
    return uniform(random_, {bounds.low, bounds.clamped(style_.most_size)});
  // Most integers with as many digits as their bound are past it.
  if (item.long_bounds && habit.spread != Spread::highest && random_.percent(80))
    bounds.high = bounds.clamped(bounds.high - 1);
  const Number length = size_within(item.id, bounds);
  const bool is_asked = habit.pattern == Pattern::borrowed;
  const bool borrows =
      is_asked || (habit.pattern == Pattern::any && random_.percent(percent_borrowed_));
  if (is_retry_ || earlier_texts_.empty() || !borrows) return length;
  const int chosen = random_.below(earlier_texts_.size());
  const auto& [id, text] = earlier_texts_[chosen];
  // Where all are borrowed, the first item's texts are the ones to borrow.
  const bool is_lender = id == item.id && (item.distinct || percent_borrowed_ == 100);
  if (is_lender || item.symbols.first_stray(text) < text.size()) return length;
  borrowed_[place] = chosen;
  const bool is_name = item.count || round_of(item.id).count > 1;
  return bounds.contains(std::ssize(text)) && (is_name || (!is_asked && random_.percent(50)))
             ? std::ssize(text)
             : length;
}

/// As many as the graph's density and its limit on the edges allow. Notes its edges too.
Number Setter::vertices_for(const Clause& graph, Number wanted) {
  const Manner& manner = notes_on(graph.id).manner;
  const Number most_edges = std::min(survey_.nodes[graph.id].repeats.high, style_.most_size);
  edges_ = manner.density == Density::sparse ? wanted - 1 : greatest_number;
  if (manner.density == Density::sparse) return wanted;
  Number members = std::min(wanted, square_root(saturated(2 * Wide{most_edges})) + 1);
  if (manner.density == Density::dense || members < 2) return members;
  const auto pairs = [&] { return saturated(Wide{members} * (members - 1) / 2); };
  if (pairs() > most_edges) --members;
  const bool is_one = manner.density == Density::complete || graph.as<Graph>()->connected;
  if (!is_one) members = std::min(members, 3 + manner.reach);
  const Number groups =
      is_one ? 1 : std::min(wanted / members, most_edges / std::max<Number>(pairs(), 1));
  edges_ = groups * pairs();
  return groups * members;
}

std::optional<Number> Setter::size(const Item& item, const Choices& choices) {
  Number wanted = item.kind == Item::Kind::text ? length_within(item, 0, choices.bounds())
                                                : size_within(item.id, choices.bounds());
  if (const Clause* const clause = graphs_[item.id]) {
    wanted = sets(item, clause->as<Graph>()->vertices) ? vertices_for(*clause, wanted)
                                                       : std::min(wanted, edges_);
  }
  // Sizes that share a limit would otherwise leave nothing for the later ones.
  const Extent extent = habit_of(item.id).extent;
  const bool is_lopsided =
      extent == Extent::tall || extent == Extent::wide ||
      std::ranges::any_of(style_.own, [](const Habit& each) { return each.extent < Extent::half; });
  const bool shares = !choices.is_free() && wanted > small_size_ && graphs_[item.id] == nullptr &&
                      (!is_lopsided || style_.cases > 1 || round_of(item.id).count > 1);
  const auto share = shares ? choices.even_share(choices.bounds().clamped(wanted)) : std::nullopt;
  return share ? share : choices.nearest(wanted);
}

void Setter::remember(Number value) {
  if (earlier_values_.size() == most_remembered) earlier_values_.resize(most_remembered / 2);
  earlier_values_.push_back(value);
}

Number Setter::echo() {
  constexpr std::size_t recent = 8;
  const std::size_t reach =
      random_.percent(50) ? std::min(recent, earlier_values_.size()) : earlier_values_.size();
  const auto earlier = [&] { return Wide{earlier_values_.rbegin()[random_.below(reach)]}; };
  const Wide first = earlier();
  return saturated(first + random_.one_of<Wide>({0, 0, 0, 1, -1, earlier(), first, -2 * first}));
}

Number Setter::value(const Item& item, Range bounds, const Round& place) {
  const Notes& notes = notes_on(item.id);
  if (is_retry_)
    return is_late_retry_ || random_.percent(50) ? uniform(random_, bounds)
                                                 : of_any_magnitude(random_, bounds);
  // Words have no size for a manner to prefer.
  if (notes.roams || (item.kind == Item::Kind::word && notes.manner.spread == Spread::narrow))
    return uniform(random_, bounds);
  const bool echoes = notes.echoes && !earlier_values_.empty() && random_.percent(50);
  remember(echoes ? bounds.clamped(echo()) : draw_number(random_, notes.manner, bounds, place));
  return earlier_values_.back();
}

/// If the value can only rise, or only fall: its fair part of the way that is left.
std::optional<Range> Setter::room_in_chain(const Item& item, const Choices& choices,
                                           const Round& place) {
  const Notes& notes = notes_on(item.id);
  const Range bounds = choices.bounds();
  const bool is_first = place.number == 1;
  const bool starts_low = item.sorted || notes.manner.order != Order::falling;
  const auto start = is_first ? choices.end_of(bounds, starts_low) : choices.nearest(notes.last);
  if (!start) return std::nullopt;
  const auto is_barred = [&](int way) {
    const Number back = saturated(Wide{notes.last} + way);
    return !bounds.contains(back) || !choices.allows(back);
  };
  const bool rises = is_first ? starts_low : *start >= notes.last && is_barred(-1);
  const bool falls = !rises && (is_first || (*start <= notes.last && is_barred(1)));
  if (!rises && !falls) return std::nullopt;
  const Number end = choices.end_of(bounds, !rises).value_or(*start);
  const Wide way = hull(point(*start), point(end)).width();
  const Wide step = std::max<Wide>(way / (place.count - place.number + 1) - 1, 0);
  return hull(point(*start), point(saturated(*start + (rises ? step : -step))));
}

Number Setter::column_value(const Item& item, const Choices& choices, const Round& place) {
  const Node& node = survey_.nodes[item.id];
  const Manner& manner = notes_on(item.id).manner;
  Range bounds = choices.bounds();
  if (manner.spread == Spread::consecutive && !is_retry_)
    return draw_number(random_, manner, node.range, place);
  if (plan_.is_chained[item.id]) {
    if (const auto room = room_in_chain(item, choices, place)) return value(item, *room, place);
  }
  if (is_retry_) return value(item, bounds, place);
  if (place.number == place_of_outlier(manner, place.count)) return far_end(manner, bounds);
  Number& most = notes_[item.id].most;
  if (place.number == 1 && !item.totals.empty() && !notes_on(item.id).echoes && bounds.low >= 0)
    most = choices.even_share(bounds.high).value_or(bounds.high);
  bounds.high = bounds.clamped(most);
  if (node.clause->as<Graph>() != nullptr && !skips_.empty()) {
    const Wide skip = skips_[place.number - 1];
    if (skip == 1 || notes_on(node.clause->id).manner.shape == Shape::band)
      return bounds.clamped(skip * skip);
  }
  return manner.order == Order::shuffled ? value(item, bounds, place)
                                         : draw_in_order(random_, manner, bounds, place);
}

std::optional<Number> Setter::number(const Item& item, const Choices& choices) {
  const Range bounds = choices.bounds();
  if (&item == survey_.case_counter) return choices.nearest(style_.cases);
  if (bounds.is_point() && item.kind != Item::Kind::text)
    return choices.nearest(notes_[item.id].last = bounds.low);
  if (survey_.nodes[item.id].is_size) return size(item, choices);
  // Queries among 200,000 vertices seldom meet, and make even a short input slow.
  const Habit& habit = habit_of(item.id);
  const bool is_modest = habit.extent == Extent::small ||
                         (habit.extent == Extent::mixed && style_.most_size <= modest_rounds);
  if (is_modest && habit.spread == Spread::any && !is_retry_ && bounds_a_series(survey_, item) &&
      random_.percent(percent_of_small_worlds))
    return choices.nearest(size_within(item.id, bounds));
  if (notes_on(item.id).is_plain && choices.is_free() && skips_.empty() && !is_retry_ &&
      earlier_values_.size() >= most_remembered / 2)
    return uniform(random_, bounds);

  const Round place = item.count ? choices.place() : round_of(item.id);
  const Manner& manner = notes_on(item.id).manner;
  Number wanted = 0;
  if (place.count > 1) {
    wanted = column_value(item, choices, place);
  } else if (manner.spread == Spread::steps && !is_retry_) {
    wanted = (manner.favourites[0] + item.id) % 2 == 0 ? bounds.low : bounds.high;
  } else {
    wanted = value(item, bounds, place);
  }
  // The nearest allowed value would too often be the very limit of a condition.
  const int fresh_tries = plan_.is_chained[item.id] ? 0 : 2;
  for (int tries = 0; tries < fresh_tries && !choices.allows(wanted); ++tries)
    wanted = value(item, bounds, place);
  const auto chosen = choices.nearest(wanted);
  notes_[item.id].last = chosen.value_or(0);
  return chosen;
}

void Setter::numbers(const Item& item, const ArrayBounds& bounds, std::span<Number> values) {
  const Notes& notes = notes_on(item.id);
  const Manner& manner = notes.manner;
  const auto fill = [&](const auto& value_at) {
    for (std::size_t place = 0; place < values.size(); ++place) values[place] = value_at(place);
  };
  const auto round = [&](std::size_t place) {
    return Round{static_cast<Number>(place) + 1, std::ssize(values)};
  };
  if (item.kind == Item::Kind::text) {
    fill([&](std::size_t at) { return length_within(item, at, bounds[at]); });
    return;
  }
  if (survey_.nodes[item.id].is_size) {
    fill([&](std::size_t at) { return size_within(item.id, bounds[at]); });
  } else if (item.distinct && bounds.hull.width() == std::ssize(values)) {
    std::iota(values.begin(), values.end(), bounds.hull.low);
    random_.shuffle(values);
  } else if (manner.order == Order::zigzag && manner.spread == Spread::ends && !is_retry_) {
    fill([&](std::size_t at) { return draw_in_order(random_, manner, bounds[at], round(at)); });
    return;
  } else if (manner.spread == Spread::uniform && !notes.echoes) {
    fill([&](std::size_t at) { return uniform(random_, bounds[at]); });
    for (const Number drawn : values.first(std::min(values.size(), most_remembered / 2)))
      remember(drawn);
  } else {
    fill([&](std::size_t at) { return value(item, bounds[at], round(at)); });
  }
  if (is_retry_ || bounds.ranges.size() > 1) return;
  if (manner.spread == Spread::steps) {
    const std::size_t period = random_.between(2, 4);
    for (std::size_t place = period; place < values.size(); ++place)
      values[place] = values[place - period];
  }
  put_in_order(manner, values);
  if (const Number outlier = place_of_outlier(manner, std::ssize(values)); outlier > 0)
    values[outlier - 1] = far_end(manner, bounds.hull);
}

void Setter::characters(const Item& item, std::size_t place, std::span<char> text) {
  Manner manner = notes_on(item.id).manner;
  if (is_retry_) manner.pattern = Pattern::random;
  if (borrowed_[place] != none) {
    const std::string& lent = earlier_texts_[borrowed_[place]].text;
    const std::size_t start = random_.below(lent.size() - std::min(lent.size(), text.size()) + 1);
    for (std::size_t at = 0; at < text.size(); ++at) text[at] = lent[(start + at) % lent.size()];
    return;
  }
  if (item.long_bounds && manner.spread == Spread::highest) {
    std::ranges::fill(text, '9');
  } else if (manner.pattern == Pattern::unmatched) {
    std::ranges::fill(text, item.alphabet[item.id % item.alphabet.size()]);
  } else {
    draw_text(random_, item.alphabet, manner, case_seed_, text);
  }
  if (item.sorted && !item.count)
    spell_progress(item.alphabet, rounds_[survey_.nodes[item.id].loop], text);
  if (earlier_texts_.size() < most_remembered)
    earlier_texts_.push_back({item.id, {text.data(), std::min(text.size(), longest_remembered)}});
}

void Setter::cells(const Clause& grid, Number columns, std::span<char> cells) {
  draw_cells(random_, *grid.as<Grid>(), notes_on(grid.id).manner.terrain, columns, cells);
}

void Setter::edges(const Clause& graph, int vertices, std::span<Edge> edges) {
  skips_ = draw_edges(random_, *graph.as<Graph>(), notes_on(graph.id).manner, vertices, edges);
}

Number Setter::rounds(const Clause& until, Number most) {
  if (&until == survey_.cases) return Range{1, most}.clamped(style_.cases);
  const bool is_endless = most == greatest_number && style_.most_size == greatest_number;
  return size_within(until.id, {1, is_endless ? modest_rounds : most});
}

std::size_t Setter::branch(const Clause& either) {
  const Number count = std::ssize(either.as<Either>()->branches);
  const Manner& manner = notes_on(either.id).manner;
  const Round place = round_of(either.id);
  if (manner.order == Order::shuffled || is_retry_ || random_.percent(10))
    return random_.below(count);
  if (manner.order == Order::constant || place.count == 1) return manner.favourites[0] % count;
  return draw_in_order(random_, manner, {0, count - 1}, place);
}

void Setter::begin_round(const Clause& clause, const Round& round) {
  rounds_[clause.id] = round;
  is_retry_ = round.failures > 1;
  is_late_retry_ = round.failures > retries_of_any_magnitude;
  if (&clause == survey_.cases) begin_case();
}

}  // namespace prunery::format
