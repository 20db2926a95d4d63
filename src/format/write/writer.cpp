#include "format/write/writer.hpp"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <map>
#include <utility>

#include "format/sets.hpp"
#include "format/validate.hpp"
#include "format/values.hpp"
#include "format/write/fitting.hpp"
#include "format/write/output.hpp"

namespace prunery::format {
namespace {

constexpr std::int64_t effort_earned_per_byte = 60;
constexpr std::int64_t effort_per_lost_round = 20;
/// A round that only repeats another is tried for as long as the effort lasts.
constexpr int most_failures_per_round = 12;
/// Some seconds: enough to make each of a long array's values a prime.
constexpr std::int64_t most_effort_for_array = 500'000'000;

class Writer {
 public:
  Writer(const Description& description, Chooser& chooser, const WriterLimits& limits)
      : syntax_(description.syntax()),
        survey_(description.survey()),
        plan_(description.plan()),
        chooser_(chooser),
        limits_(limits),
        state_{{syntax_.quantities.size(), syntax_.texts},
               std::vector<Range>(syntax_.ids),
               0,
               limits.effort},
        forecast_(survey_, plan_, state_) {}

  Written file() {
    const bool fits = block(syntax_.body) && has_room(syntax_.ids - 1, 0);
    Written written{std::nullopt, state_.obstacle,
                    state_.effort + static_cast<std::int64_t>(out_.size())};
    if (!fits) return written;
    written.file = out_.take();
    if (survey_.case_counter != nullptr)
      written.file->replace(0, written.file->find('\n'), std::to_string(cases_));
    return written;
  }

 private:
  using Cause = Obstacle::Cause;

  /// Where the search for an unused value goes on. It keeps its way, and so passes each value once.
  struct Spare {
    Number value = 0;
    int step = 1;
  };

  bool fail(Cause cause, int id) {
    state_.obstacle = {cause, id};
    return false;
  }

  bool has_room(int id, Wide bytes) {
    return out_.size() + bytes <= limits_.bytes || fail(Cause::too_large, id);
  }

  bool count_of(int id, const Expression& expression, Number& count) {
    const auto value = evaluate(expression, state_.memory);
    count = value.value_or(0);
    return value ? count >= 0 || fail(Cause::negative_count, id) : fail(Cause::arithmetic, id);
  }

  bool meets_conditions(int id) {
    return std::ranges::all_of(plan_.conditions[id], [&](const Condition& condition) {
      // An implied limit that is too large for 64 bits is met.
      return evaluate(condition.expression, state_.memory) != 0 ||
             fail(condition.obstacle.cause, id);
    });
  }

  bool block(const Block& clauses) {
    for (const Clause& clause : clauses) {
      if ((clause.as<Require>() == nullptr && !meets_conditions(clause.id)) ||
          !std::visit([&](const auto& form) { return write(clause, form); }, clause.form)) {
        return false;
      }
    }
    return true;
  }

  bool write(const Clause& clause, const Require& require) {
    const auto is_met = holds(syntax_, require, state_.memory);
    return is_met == true || fail(is_met ? Cause::require : Cause::arithmetic, clause.id);
  }
  bool write(const Clause& /*clause*/, const Line& line) { return items(line.items); }
  bool write(const Clause& clause, const Either& either) {
    return block(either.branches[chooser_.branch(clause)]);
  }

  bool write(const Clause& clause, const Grid& grid) {
    Number rows = 0;
    Number columns = 0;
    if (!count_of(clause.id, grid.rows, rows) || !count_of(clause.id, grid.columns, columns) ||
        !has_room(clause.id, rows * (Wide{columns} + 1))) {
      return false;
    }
    std::string cells(rows * columns, ' ');
    if (!cells.empty()) chooser_.cells(clause, columns, cells);
    if (!fit_quotas(grid.quotas, grid.alphabet, state_.memory, cells))
      return fail(Cause::quota, clause.id);
    for (Number row = 0; row < rows; ++row) {
      out_.add_value(std::string_view(cells).substr(row * columns, columns));
      out_.end_line();
    }
    return true;
  }

  bool write(const Clause& clause, const Graph& graph) {
    constexpr int shortest_edge = 4;
    Number vertices = 0;
    Number count = 0;
    if (!count_of(clause.id, graph.vertices, vertices) ||
        !count_of(clause.id, graph.edges, count) ||
        !has_room(clause.id, Wide{count} * shortest_edge)) {
      return false;
    }
    std::vector<Edge> edges(count);
    if (count > 0) chooser_.edges(clause, static_cast<int>(vertices), edges);
    for (Edge& edge : edges) {
      if (graph.ordered && edge.from > edge.to) std::swap(edge.from, edge.to);
    }
    const auto ends = [&](Number number) {
      for (const int vertex : {edges[number - 1].from, edges[number - 1].to}) {
        char* const start = out_.begin_value(longest_number);
        out_.end_value(
            std::to_chars(start, start + longest_number, vertex + graph.first_vertex).ptr);
      }
    };
    if (!graph.items.empty()) {
      return repeat(clause, point(count), [&](Number number) {
        ends(number);
        return items(graph.items);
      });
    }
    for (Number number = 1; number <= count; ++number) {
      ends(number);
      out_.end_line();
    }
    return true;
  }

  bool write(const Clause& clause, const Times& times) {
    Number count = 0;
    if (!count_of(clause.id, times.count, count)) return false;
    const bool may_stop = &clause == survey_.cases && limits_.enough_bytes;
    TextSet seen;
    return repeat(clause, {may_stop ? std::min<Number>(count, 1) : count, count}, [&](Number) {
      const std::size_t start = out_.size();
      if (!block(times.body)) return false;
      return !times.distinct ||
             (times.keys.empty() ? seen.insert(out_.since(start))
                                 : seen.insert(key_of_round(times, state_.memory))) ||
             fail(Cause::repeated_round, clause.id);
    });
  }

  bool write(const Clause& clause, const Until& until) {
    Number most = greatest_number;
    if (until.most && !count_of(clause.id, *until.most, most)) return false;
    const Number count = chooser_.rounds(clause, most);
    const bool may_stop = &clause != survey_.cases || limits_.enough_bytes;
    const bool fits = repeat(clause, {may_stop ? 1 : count, count}, [&](Number) {
      const std::size_t start = out_.size();
      if (!block(until.body)) return false;
      const std::string_view text = out_.since(start);
      return (!text.empty() && text.substr(0, text.find('\n')) != until.last_line) ||
             fail(Cause::closing_line, clause.id);
    });
    if (fits && until.last_line) {
      out_.add_value(*until.last_line);
      out_.end_line();
    }
    return fits;
  }

  /// As many rounds as `counts` allows, or fewer if it allows that and the next one does not fit.
  template <class Body>
  bool repeat(const Clause& clause, Range counts, const Body& body) {
    if (!has_room(clause.id, counts.low)) return false;
    const int index = repetition_of(clause).index;
    const bool are_cases = &clause == survey_.cases;
    for (const int column : clause.columns) state_.memory.restart(column);
    std::vector<Number> before;
    for (Number number = 1; number <= counts.high; ++number) {
      const bool is_needed = number <= counts.low;
      if (!is_needed && are_cases && std::cmp_greater(out_.size(), *limits_.enough_bytes)) break;
      if (index != none) state_.memory.quantities[index] = number;
      state_.rounds_left[clause.id] = {std::max<Number>(counts.low - number, 0),
                                       counts.high - number};
      before = state_.memory.quantities;
      if (!round(clause, {number, counts.high}, before, body)) return !is_needed;
      if (are_cases) cases_ = number;
    }
    return true;
  }

  /// Leaves no trace if it fails.
  template <class Body>
  bool round(const Clause& clause, Round round, const std::vector<Number>& before,
             const Body& body) {
    const std::size_t start = out_.size();
    state_.most_effort = limits_.effort + effort_earned_per_byte * static_cast<std::int64_t>(start);
    for (int hard_failures = 0; !state_.is_spent(); ++round.failures) {
      const std::int64_t effort = state_.effort;
      chooser_.begin_round(clause, round);
      if (body(round.number) && has_room(clause.id, 0)) {
        if (out_.size() == start) state_.effort += effort_per_lost_round;
        return true;
      }
      const bool only_repeats = state_.obstacle == Obstacle{Cause::repeated_round, clause.id};
      // The last of all the different rounds take many tries, so each is charged only its bytes.
      state_.effort = (only_repeats ? effort + 1 : state_.effort + effort_per_lost_round) +
                      static_cast<std::int64_t>(out_.size() - start);
      state_.memory.quantities = before;
      out_.rewind(start);
      hard_failures += only_repeats ? 0 : 1;
      if (!limits_.retries || hard_failures == most_failures_per_round ||
          state_.obstacle.cause == Cause::too_large)
        break;
    }
    return false;
  }

  bool items(std::span<const Item> line) {
    bool is_in_word = false;
    for (const Item& item : line) {
      if (item.joins_next && !is_in_word) out_.begin_value(0);
      const bool is_part = std::exchange(is_in_word, item.joins_next) || item.joins_next;
      if (is_part) out_.set_apart(false);
      if (!(item.count ? array(item) : single(item))) return false;
      if (is_part) out_.set_apart(true);
    }
    out_.end_line();
    return true;
  }

  bool find_bounds(const Item& item, Range& range) {
    const auto bounds = bounds_of(item, state_.memory);
    if (!bounds) return fail(Cause::arithmetic, item.id);
    range = *bounds;
    if (range.is_empty()) return fail(Cause::empty_range, item.id);
    if (item.quotas.empty()) return true;
    Wide needed = 0;
    for (const Quota& quota : item.quotas)
      needed += std::max<Number>(evaluate(quota.low, state_.memory).value_or(0), 0);
    range.low = std::max(range.low, saturated(needed));
    return !range.is_empty() || fail(Cause::quota, item.id);
  }

  bool note(const Item& item, Number seen) {
    if (item.column != none) {
      const Number key = item.has_texts() ? state_.memory.quantities[item.text] : seen;
      const Breach breach = breach_of_column(item, key, state_.memory);
      if (breach == Breach::falls) return fail(Cause::unsorted, item.id);
      if (breach == Breach::repeats)
        return fail(Cause::repeated_round, survey_.nodes[item.id].loop);
    }
    return note_value(syntax_, item, seen, state_.memory) || fail(Cause::arithmetic, item.id);
  }

  /// What a column compares of a value that is not a text's length.
  Number key_of(const Item& item, Number value) {
    if (item.kind == Item::Kind::drawn) return state_.memory.element(item.source, value + 1);
    return item.has_texts() ? state_.memory.texts.number_of(item.words[value])
                            : seen_as(item, value);
  }

  bool number(const Item& item, Number value) {
    if (item.kind == Item::Kind::word) {
      out_.add_value(item.words[value]);
      note_text(item, item.words[value], state_.memory);
      return note(item, seen_as(item, value));
    }
    if (item.kind == Item::Kind::drawn) value = key_of(item, value);
    if (item.draws_texts) return text(item, state_.memory.texts.member(value));
    out_.end_value(write_number(out_.begin_value(longest_number), item, value));
    return note(item, value);
  }

  bool text(const Item& item, std::string_view characters) {
    out_.add_value(characters);
    note_text(item, characters, state_.memory);
    return note(item, std::ssize(characters));
  }

  /// The wish, or failing that another allowed value, for which `is_new` holds.
  template <class IsNew>
  std::optional<Number> unused(const Item& item, const Choices& choices, Number wish,
                               const IsNew& is_new) {
    const Range bounds = choices.bounds();
    if (is_new(wish)) return wish;
    const auto suits = [&](Number value) { return choices.allows(value) && is_new(value); };
    for (const int step : {1, -1}) {
      if (const Number value = bounds.clamped(Wide{wish} + step); suits(value)) return value;
    }
    const int inwards = bounds.high - Wide{wish} < Wide{wish} - bounds.low ? -1 : 1;
    auto& [value, step] = spares_.try_emplace(item.id, wish, inwards).first->second;
    for (Wide left = bounds.width(); left > 0 && !state_.is_spent(); --left, ++state_.effort) {
      const Number next = bounds.clamped(Wide{value} + step);
      const Number other_end = step > 0 ? bounds.low : bounds.high;
      value = next != value ? next : other_end;
      if (suits(value)) return value;
    }
    fail(Cause::too_few_values, item.id);
    return std::nullopt;
  }

  /// Narrows the bounds of a sorted number, which follows `last` and has `left` more after it.
  bool leave_order(const Item& item, std::optional<Number> last, Number left, Range& bounds) {
    const int gap = item.distinct ? 1 : 0;
    if (last) bounds.low = saturated(std::max<Wide>(bounds.low, Wide{*last} + gap));
    if (item.high.kind == Expression::Kind::number)
      bounds.high = saturated(bounds.high - Wide{gap} * left);
    return !bounds.is_empty() || fail(Cause::unsorted, item.id);
  }

  bool single(const Item& item) {
    Memory& memory = state_.memory;
    Range bounds;
    if (!find_bounds(item, bounds)) return false;
    if (item.sorted && !item.has_texts() && item.words.empty()) {
      const Number size = memory.quantities[item.column];
      const auto last = size > 0 ? std::optional(memory.element(item.column, size)) : std::nullopt;
      if (!leave_order(item, last, state_.rounds_left[survey_.nodes[item.id].loop].low, bounds))
        return false;
    }
    const Choices choices(item, bounds, forecast_);
    const std::int64_t effort = state_.effort;
    auto value = chooser_.number(item, choices);
    // Each link of a chain takes a search, which its few bytes would not pay for.
    if (value && plan_.is_chained[item.id]) state_.effort = effort;
    if (value && item.distinct && item.kind != Item::Kind::text) {
      value = unused(item, choices, *value, [&](Number each) {
        return breach_of_column(item, key_of(item, each), memory) == Breach::nothing;
      });
    }
    if (!value) return false;
    assert(bounds.contains(*value));
    if (item.kind != Item::Kind::text) return number(item, *value);
    if (!has_room(item.id, *value)) return false;
    if (std::string wish; item.is_shaped() || *value == 0)
      return wish_for_text(item, 0, *value, bounds, wish) && text(item, wish);
    char* const start = out_.begin_value(*value);
    chooser_.characters(item, 0, {start, start + *value});
    out_.end_value(start + *value);
    note_text(item, {start, start + *value}, memory);
    return note(item, *value);
  }

  bool wish_for_text(const Item& item, std::size_t place, Number length, Range lengths,
                     std::string& wish) {
    wish.resize(length);
    if (length > 0) chooser_.characters(item, place, wish);
    return !item.is_shaped() || fit_shape(item, lengths, state_.memory, wish) ||
           fail(Cause::quota, item.id);
  }

  bool array(const Item& item) {
    Number count = 0;
    if (!count_of(item.id, *item.count, count) || !has_room(item.id, 2 * Wide{count})) return false;
    values_.resize(count);
    if (item.looks_back) return place_by_place(item, {});
    ranges_.resize(item.index != none ? count : std::min<Number>(count, 1));
    ArrayBounds bounds{ranges_};
    for (std::size_t place = 0; place < ranges_.size(); ++place) {
      if (item.index != none) state_.memory.quantities[item.index] = static_cast<Number>(place) + 1;
      if (!find_bounds(item, ranges_[place])) return false;
      bounds.hull = place > 0 ? hull(bounds.hull, ranges_[place]) : ranges_[place];
    }
    if (count > 0) chooser_.numbers(item, bounds, values_);
    const Obstacle earlier = std::exchange(state_.obstacle, {Cause::too_few_values, item.id});
    if (!fit_numbers(item, bounds, forecast_, values_)) return false;
    if (state_.obstacle.cause == Cause::too_few_values) state_.obstacle = earlier;
    if (!forecast_.is_free_at_each_place(item)) {
      return place_by_place(item, bounds) && (item.kind != Item::Kind::text || texts(item, bounds));
    }
    begin_array(item, state_.memory);
    if (item.kind == Item::Kind::text) return texts(item, bounds);
    return std::ranges::all_of(values_, [&](Number value) { return number(item, value); });
  }

  /// Settles each value in the light of those before it. Numbers are written, and lengths kept.
  bool place_by_place(const Item& item, const ArrayBounds& all_bounds) {
    const bool of_numbers = item.kind != Item::Kind::text;
    const Number count = std::ssize(values_);
    const std::int64_t effort = state_.effort;
    const std::int64_t most_effort = state_.most_effort;
    NumberSet used(item.distinct ? count : 0);
    begin_array(item, state_.memory);
    for (Number place = 0; place < count; ++place) {
      state_.most_effort = std::min(state_.effort + limits_.effort, most_effort_for_array);
      if (item.index != none) state_.memory.quantities[item.index] = place + 1;
      Range bounds = item.looks_back ? Range{} : all_bounds[place];
      if (item.looks_back && !find_bounds(item, bounds)) return false;
      const auto last = place > 0 ? std::optional(values_[place - 1]) : std::nullopt;
      if (item.sorted && of_numbers && !leave_order(item, last, count - 1 - place, bounds))
        return false;
      const Choices choices(item, bounds, forecast_, {place + 1, count});
      auto value =
          item.looks_back ? chooser_.number(item, choices) : choices.nearest(values_[place]);
      if (!value) return fail(Cause::require, plan_.item_conditions[item.id].front().id);
      if (item.distinct && of_numbers)
        value = unused(item, choices, *value, [&](Number each) { return used.insert(each); });
      if (!value || (of_numbers && !number(item, *value))) return false;
      values_[place] = *value;
    }
    state_.effort = effort;
    state_.most_effort = most_effort;
    return true;
  }

  bool texts(const Item& item, const ArrayBounds& lengths) {
    if (!has_room(item.id, std::accumulate(values_.begin(), values_.end(), Wide{0}))) return false;
    std::vector<std::string> all(values_.size());
    for (std::size_t place = 0; place < all.size(); ++place) {
      if (item.index != none) state_.memory.quantities[item.index] = static_cast<Number>(place) + 1;
      if (!wish_for_text(item, place, values_[place], lengths[place], all[place])) return false;
    }
    if (!fit_texts(item, lengths, all)) return fail(Cause::too_few_values, item.id);
    return std::ranges::all_of(all, [&](const std::string& each) { return text(item, each); });
  }

  const Syntax& syntax_;
  const Survey& survey_;
  const Plan& plan_;
  Chooser& chooser_;
  const WriterLimits& limits_;
  WriterState state_;
  Forecast forecast_;
  Output out_;
  Number cases_ = 0;

  // Of the latest array.
  std::vector<Range> ranges_;
  std::vector<Number> values_;
  std::map<int, Spare> spares_;  ///< By id.
};

}  // namespace

Written write_file(const Description& description, Chooser& chooser, const WriterLimits& limits) {
  Written written = Writer(description, chooser, limits).file();
  if (written.file && description.plan().may_be_misread && !is_legal(description, *written.file))
    return {std::nullopt, {Obstacle::Cause::misread, 0}, written.effort};
  return written;
}

}  // namespace prunery::format
