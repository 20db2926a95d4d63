#include "format/write/writer.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "format/sets.hpp"
#include "format/validate.hpp"
#include "format/values.hpp"
#include "format/write/arrays.hpp"
#include "format/write/output.hpp"

namespace prunery::format {
namespace {

constexpr std::int64_t effort_earned_per_byte = 60;
constexpr std::int64_t effort_per_lost_round = 20;
/// A round that only repeats another is tried for as long as the effort lasts.
constexpr int most_failures_per_round = 12;

class Writer {
 public:
  Writer(const Description& description, Chooser& chooser, const WriterLimits& limits)
      : syntax_(description.syntax()),
        survey_(description.survey()),
        plan_(description.plan()),
        chooser_(chooser),
        limits_(limits),
        state_{std::vector<Number>(syntax_.quantities.size()), std::vector<Range>(syntax_.ids), 0,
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

  bool fail(Cause cause, int id) {
    state_.obstacle = {cause, id};
    return false;
  }

  bool has_room(int id, Wide bytes) {
    return out_.size() + bytes <= limits_.bytes || fail(Cause::too_large, id);
  }

  bool count_of(int id, const Expression& expression, Number& count) {
    const auto value = evaluate(expression, state_.quantities);
    count = value.value_or(0);
    return value ? count >= 0 || fail(Cause::negative_count, id) : fail(Cause::arithmetic, id);
  }

  bool meets_conditions(int id) {
    return std::ranges::all_of(plan_.conditions[id], [&](const Condition& condition) {
      const auto holds = evaluate(condition.expression, state_.quantities);
      // An implied limit that is too large for 64 bits is met.
      if (!holds) return condition.obstacle.cause != Cause::require || fail(Cause::arithmetic, id);
      return *holds != 0 || fail(condition.obstacle.cause, id);
    });
  }

  bool block(const Block& clauses) {
    for (const Clause& clause : clauses) {
      if (!meets_conditions(clause.id) ||
          !std::visit([&](const auto& form) { return write(clause, form); }, clause.form)) {
        return false;
      }
    }
    return true;
  }

  static bool write(const Clause& /*clause*/, const Require& /*require*/) { return true; }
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
      return block(times.body) && (!times.distinct || seen.insert(out_.since(start)) ||
                                   fail(Cause::repeated_round, clause.id));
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
    std::vector<Number> before;
    for (Number number = 1; number <= counts.high; ++number) {
      const bool is_needed = number <= counts.low;
      if (!is_needed && are_cases && std::cmp_greater(out_.size(), *limits_.enough_bytes)) break;
      if (index != none) state_.quantities[index] = number;
      state_.rounds_left[clause.id] = {std::max<Number>(counts.low - number, 0),
                                       counts.high - number};
      before = state_.quantities;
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
      chooser_.begin_round(clause, round);
      if (body(round.number) && has_room(clause.id, 0)) {
        if (out_.size() == start) state_.effort += effort_per_lost_round;
        return true;
      }
      state_.effort += effort_per_lost_round + static_cast<std::int64_t>(out_.size() - start);
      state_.quantities = before;
      out_.rewind(start);
      hard_failures += state_.obstacle == Obstacle{Cause::repeated_round, clause.id} ? 0 : 1;
      if (!limits_.retries || hard_failures == most_failures_per_round ||
          state_.obstacle.cause == Cause::too_large)
        break;
    }
    return false;
  }

  bool items(std::span<const Item> line) {
    for (const Item& item : line) {
      if (!(item.count ? array(item) : single(item))) return false;
    }
    out_.end_line();
    return true;
  }

  bool find_bounds(const Item& item, Range& range) {
    const auto bounds = bounds_of(item, state_.quantities);
    range = bounds.value_or(Range{});
    return bounds ? !range.is_empty() || fail(Cause::empty_range, item.id)
                  : fail(Cause::arithmetic, item.id);
  }

  bool note(const Item& item, Number value) {
    return note_value(syntax_, item, seen_as(item, value), state_.quantities) ||
           fail(Cause::arithmetic, item.id);
  }

  bool number(const Item& item, Number value) {
    if (item.kind == Item::Kind::word) {
      out_.add_value(item.words[value]);
    } else {
      out_.end_value(write_number(out_.begin_value(longest_number), item, value));
    }
    return note(item, value);
  }

  bool single(const Item& item) {
    Range bounds;
    if (!find_bounds(item, bounds)) return false;
    const auto value = chooser_.number(item, Choices(item, bounds, forecast_));
    if (!value) return false;
    if (item.kind != Item::Kind::text) return number(item, *value);
    if (!has_room(item.id, *value)) return false;
    if (*value > 0) {
      char* const start = out_.begin_value(*value);
      chooser_.characters(item, 0, {start, start + *value});
      out_.end_value(start + *value);
    }
    return note(item, *value);
  }

  bool array(const Item& item) {
    Number count = 0;
    if (!count_of(item.id, *item.count, count) || !has_room(item.id, 2 * Wide{count})) return false;
    ranges_.resize(item.index != none ? count : std::min<Number>(count, 1));
    ArrayBounds bounds{ranges_};
    for (std::size_t place = 0; place < ranges_.size(); ++place) {
      if (item.index != none) state_.quantities[item.index] = static_cast<Number>(place) + 1;
      if (!find_bounds(item, ranges_[place])) return false;
      bounds.hull = place > 0 ? hull(bounds.hull, ranges_[place]) : ranges_[place];
    }
    values_.resize(count);
    if (count > 0) chooser_.numbers(item, bounds, values_);
    const Obstacle earlier = std::exchange(state_.obstacle, {Cause::too_few_values, item.id});
    if (!fit_numbers(item, bounds, forecast_, values_)) return false;
    if (state_.obstacle.cause == Cause::too_few_values) state_.obstacle = earlier;
    begin_array(item, state_.quantities);
    if (item.kind == Item::Kind::text) return texts(item, bounds);
    return std::ranges::all_of(values_, [&](Number value) { return number(item, value); });
  }

  bool texts(const Item& item, const ArrayBounds& lengths) {
    if (!has_room(item.id, std::accumulate(values_.begin(), values_.end(), Wide{0}))) return false;
    std::vector<std::string> all(values_.size());
    for (std::size_t place = 0; place < all.size(); ++place) {
      all[place].resize(values_[place]);
      chooser_.characters(item, place, all[place]);
    }
    if (!fit_texts(item, lengths, all)) return fail(Cause::too_few_values, item.id);
    return std::ranges::all_of(all, [&](const std::string& text) {
      out_.add_value(text);
      return note(item, std::ssize(text));
    });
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
};

}  // namespace

Written write_file(const Description& description, Chooser& chooser, const WriterLimits& limits) {
  Written written = Writer(description, chooser, limits).file();
  if (written.file && description.plan().may_be_misread && !is_legal(description, *written.file))
    return {std::nullopt, {Obstacle::Cause::misread, 0}, written.effort};
  return written;
}

}  // namespace prunery::format
