// The search behind cheapest_shape().

#include <algorithm>
#include <functional>

#include "draft/shape.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

namespace cost {
constexpr int line = blank_line_cost;
constexpr int item = 10;             // For each of a line's first few items.
constexpr int array = 8;             // Below an item, so a count that fits is believed,
constexpr int array_after = 32;      // but less readily on the count's own line,
constexpr int never_above_one = 15;  // or if it is never more than 1.
constexpr int odd_row_width = 25;    // or if rows' width is not given after their number.
constexpr int counted_twice = 1;     // Of two equal numbers, take the one that has no job yet.
constexpr int mixed_column = 30;
constexpr int choice = 65;
constexpr int text = 130;
constexpr int numbers_as_text = 300;
constexpr int times = 10;
constexpr int lone_case = -12;   // A sample that starts with a line "1" most often has cases.
constexpr int own_count = 40;    // For a block whose count is that of the block around it.
constexpr int rare_rounds = 15;  // Lines nearly always come n or n-1 times.
constexpr int fixed_times = 75;
constexpr int until_line = 60;
constexpr int until_line_cases = 20;
constexpr int late_until = 40;  // Cases seldom follow a header.
constexpr int until_end = 150;
constexpr int ceiling = 1000;
}  // namespace cost

constexpr std::size_t items_that_cost = 4;
constexpr std::size_t deepest_block = 2;
/// Counts are looked for among the first and the latest few numbers in sight.
constexpr std::size_t counts_at_each_end = 5;
/// Lines matched. It takes some tenths of a second.
constexpr std::int64_t most_work = 4'000'000;

using Cursors = std::vector<Cursor>;

int line_cost(std::size_t singles) {
  return cost::line + cost::item * static_cast<int>(std::min(singles, items_that_cost));
}

/// Every count that the numbers in sight can give, for less than that cost.
std::vector<Count> counts_in(const Scope& scope, int cost_left) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < scope.size(); ++place) {
    const bool near_an_end =
        place < counts_at_each_end || place + counts_at_each_end >= scope.size();
    if (near_an_end && scope[place] >= 0) places.push_back(place);
  }
  std::vector<Count> counts;
  for (const Formula& formula : formulas()) {
    if (formula.cost >= cost_left) break;
    for (const std::size_t first : places) {
      for (const std::size_t second : places) {
        if (formula.takes_two ? first < second : first == second)
          counts.push_back({&formula, {first, second}});
      }
    }
  }
  return counts;
}

// NOLINTBEGIN(misc-no-recursion): each level adds to the cost, which has a ceiling.
/// Depth first, with a limit on the cost that rises until a shape is found. A block's body is
/// guessed from its first round in each sample, and then matched against all the rounds.
class Search {
 public:
  explicit Search(std::span<const Lines> samples) {
    for (const Lines sample : samples) start_.push_back({sample, {}});
  }

  std::optional<PricedShape> run() {
    Shape shape;
    const Then keep = [&](const Cursors& at, int total) {
      if (!std::ranges::all_of(at, &Lines::empty, &Cursor::rest)) return;
      best_ = {shape, total};
      limit_ = total;
    };
    for (int limit = 100; !best_ && limit <= cost::ceiling; limit += limit / 4) {
      limit_ = limit;
      extend({shape, start_, 0, 0, keep});
    }
    return best_;
  }

 private:
  using Then = std::function<void(const Cursors&, int total)>;

  /// Steps that fit so far, and what to do if they are complete.
  struct Partial {
    Shape& steps;
    const Cursors& at;
    int total;
    std::size_t depth;
    const Then& then;
    const Count* rounds = nullptr;  ///< Of the counted block that the steps are in.
    std::size_t outer_places = 0;   ///< How many numbers stand before that block.
  };

  void extend(const Partial& partial) {
    if (partial.total >= limit_ || work_ > most_work) return;
    const auto guide = std::ranges::find_if_not(partial.at, &Lines::empty, &Cursor::rest);
    if (guide != partial.at.end() && partial.total + cost::line < limit_) {
      try_lines(partial, *guide);
      if (partial.depth < deepest_block) try_blocks(partial, *guide);
    }
    // Last, so that a block with one round takes in as much as it can.
    if (!partial.steps.empty() && partial.total < limit_) partial.then(partial.at, partial.total);
  }

  void try_step(const Partial& partial, const Step& step, int total) {
    if (total >= limit_) return;
    Cursors after = partial.at;
    Matcher matcher;
    const bool fits =
        std::ranges::all_of(after, [&](Cursor& cursor) { return matcher.match(step, cursor); });
    work_ += matcher.work() + std::ssize(after);
    if (!fits) return;
    const std::size_t jobs = counted_.size();
    if (step.count && step.count->formula != nullptr) counted_.push_back(step.count->places[0]);
    partial.steps.push_back(step);
    extend({partial.steps, after, total, partial.depth, partial.then, partial.rounds,
            partial.outer_places});
    partial.steps.pop_back();
    counted_.resize(jobs);
  }

  [[nodiscard]] int count_cost(const Count& count) const {
    const bool has_a_job = contains(counted_, count.places[0]);
    return count.formula->cost + (has_a_job ? cost::counted_twice : 0);
  }

  void try_lines(const Partial& partial, const Cursor& guide) {
    const Line& line = guide.rest.front();
    Step step;
    for (const std::string_view word : line) step.numeric.push_back(number_in(word) != no_number);
    const auto numbers = static_cast<std::size_t>(std::ranges::count(step.numeric, true));
    try_arrays(partial, guide, step);
    try_step(partial, step, partial.total + line_cost(line.size()));
    if (numbers > 0) {
      step.numeric.assign(line.size(), false);
      try_step(partial, step, partial.total + line_cost(line.size()) + cost::mixed_column);
    }
    if (partial.depth > 0 && partial.steps.empty())
      try_step(partial, {.kind = Step::Kind::choice}, partial.total + cost::choice);
    try_step(partial, {.kind = Step::Kind::text},
             partial.total + (numbers == line.size() ? cost::numbers_as_text : cost::text));
  }

  /// Lines of a few of the single items of `whole`, and then an array.
  void try_arrays(const Partial& partial, const Cursor& guide, const Step& whole) {
    const Line& line = guide.rest.front();
    Scope scope = guide.scope;
    Step step;
    for (std::size_t singles = 0; singles <= std::min<std::size_t>(line.size(), 3); ++singles) {
      if (singles > 0) {
        scope.push_back(number_in(line[singles - 1]));
        step.numeric.push_back(whole.numeric[singles - 1]);
      }
      for (const Count& count : counts_in(scope, limit_ - partial.total - line_cost(singles))) {
        ++work_;
        const std::int64_t length = count.in(scope);
        if (length != static_cast<std::int64_t>(line.size() - singles) && length != 0) continue;
        const auto is_empty = [&](const Cursor& cursor) { return count.in(cursor.scope) == 0; };
        if (singles == 0 && std::ranges::all_of(partial.at, is_empty)) continue;
        const bool is_long = std::ranges::any_of(partial.at, [&](const Cursor& cursor) {
          return !cursor.rest.empty() && cursor.rest.front().size() > singles + 1;
        });
        const bool is_odd = partial.rounds != nullptr && count.places[0] < partial.outer_places &&
                            (!count.is_plain() || count.places[0] < partial.rounds->places[0] ||
                             (count.places[0] == partial.rounds->places[0] && length == 2));
        step.count = count;
        try_step(partial, step,
                 partial.total + line_cost(singles) + count_cost(count) +
                     (singles > 0 ? cost::array_after : cost::array) +
                     (is_long ? 0 : cost::never_above_one) + (is_odd ? cost::odd_row_width : 0));
      }
    }
  }

  void try_blocks(const Partial& partial, const Cursor& guide) {
    for (const Count& count : counts_in(guide.scope, limit_ - partial.total - cost::line))
      try_counted_block(partial, count);
    if (partial.depth > 0) return;
    const auto rest = std::ssize(guide.rest);
    for (const std::int64_t rounds : {rest, rest - 1}) {
      if (rounds < 3) continue;
      try_bodies(partial, partial.at,
                 {.kind = Step::Kind::times, .count = Count{.constant = rounds}},
                 cost::fixed_times);
    }
    if (rest > 1 && is_terminator(guide.rest.back())) {
      try_bodies(partial, partial.at,
                 {.kind = Step::Kind::until_line, .last_line = guide.rest.back()},
                 cost::until_line_cases + (partial.steps.empty() ? 0 : cost::late_until));
    }
    try_bodies(partial, partial.at, {.kind = Step::Kind::until_end}, cost::until_end);
  }

  void try_counted_block(const Partial& partial, const Count& count) {
    Cursors inside;
    std::int64_t most_rounds = 0;
    for (const Cursor& cursor : partial.at) {
      ++work_;
      const std::int64_t rounds = count.in(cursor.scope);
      if (rounds < 0 || rounds > std::ssize(cursor.rest)) return;
      if (rounds > 0) inside.push_back(cursor);
      most_rounds = std::max(most_rounds, rounds);
    }
    if (most_rounds == 0) return;
    const bool opens_the_file = partial.at.front().scope.size() == 1 && count.is_plain();
    const int if_once = opens_the_file ? cost::lone_case : cost::never_above_one;
    const bool counts_itself =
        partial.rounds != nullptr && count.places[0] == partial.rounds->places[0];
    try_bodies(partial, inside, {.kind = Step::Kind::times, .count = count},
               cost::times + count_cost(count) + (most_rounds > 1 ? 0 : if_once) +
                   (counts_itself ? cost::own_count : 0) +
                   (count.formula->cost > formulas()[1].cost ? cost::rare_rounds : 0));
  }

  void try_bodies(const Partial& outer, const Cursors& inside, Step block, int block_cost) {
    const Then close = [&](const Cursors&, int total) {
      const bool one_line = block.body.size() == 1 && !block.body.front().is_block();
      if (block.count && block.count->formula == nullptr && !one_line) return;
      const bool has_counts =
          std::ranges::any_of(block.body, [](const Step& step) { return step.count.has_value(); });
      if (block.kind == Step::Kind::until_line && !has_counts)
        total += cost::until_line - cost::until_line_cases;
      try_step(outer, block, total);
    };
    const Count* const rounds =
        block.count && block.count->formula != nullptr ? &*block.count : nullptr;
    extend({block.body, inside, outer.total + block_cost, outer.depth + 1, close, rounds,
            inside.front().scope.size()});
  }

  Cursors start_;
  std::vector<std::size_t> counted_;  ///< The places of the numbers that count something so far.
  std::optional<PricedShape> best_;
  int limit_ = 0;
  std::int64_t work_ = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::optional<PricedShape> cheapest_shape(std::span<const Lines> samples) {
  return Search(samples).run();
}

}  // namespace prunery::draft
