// The reference reads words, and says nothing of lines. So its reads are played on the samples,
// which show where lines end, and settle each count that its source leaves open.

#include <algorithm>
#include <map>

#include "draft/layout.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

/// Reads played in all attempts together. It takes some tenths of a second.
constexpr std::int64_t most_reads_played = 2'000'000;
constexpr int most_attempts = 500;
/// A row this short is more often a few different things than an array.
constexpr std::int64_t widest_record = 4;

/// How one read went in the samples.
struct Course {
  std::string way;  ///< The count, the last line, or how branches are taken. Empty until it is met.
  bool ends_line = false;
  bool goes_on = false;   ///< More followed on its line.
  bool is_glued = false;  ///< More followed in its word.
  std::int64_t most_rounds = 0;
  Operations operations;
};
using Courses = std::map<const Read*, Course>;

constexpr std::string_view always_taken = "always";
constexpr std::string_view skipped = "skipped";  ///< It takes only the end of a line.
constexpr std::string_view by_operation = "by operation";
constexpr std::string_view to_the_end = "eof";

// NOLINTBEGIN(misc-no-recursion): reads nest only a few deep.
/// Where a read may go several ways, it tries them in turn, the latest choice first.
class Player {
 public:
  Player(const Reads& reads, std::span<const Sample> samples) : reads_(reads) {
    for (const Sample& sample : samples) texts_.push_back(words_by_line(sample.input));
  }

  std::optional<Courses> courses() {
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
      courses_.clear();
      choices_made_ = 0;
      if (std::ranges::all_of(texts_, [&](Lines text) { return play_whole(text); }))
        return courses_;
      while (!choices_.empty() && ++choices_.back().first >= choices_.back().second)
        choices_.pop_back();
      if (choices_.empty()) break;
    }
    return std::nullopt;
  }

 private:
  bool play_whole(Lines text) {
    rest_ = text;
    word_ = letter_ = 0;
    numbers_.clear();
    return play(reads_.steps, nullptr) && rest_.empty();
  }

  bool play(const std::vector<Read>& steps, const Read* block) {
    const std::size_t in_sight = numbers_.size();
    for (const Read& read : steps) {
      if (++played_ > most_reads_played || !play(read, block)) return false;
      Course& course = courses_[&read];
      (word_ + letter_ == 0 ? course.ends_line : course.goes_on) = true;
      course.is_glued = course.is_glued || letter_ > 0;
    }
    numbers_.resize(in_sight);
    return true;
  }

  bool play(const Read& read, const Read* block) {
    Course& course = courses_[&read];
    if (course.way.empty()) course.way = choose(ways_of(read, block));
    if (read.is_value()) return course.way == skipped || play_value(read);
    if (course.way == by_operation) return play_operation(read, course);
    if (course.way == always_taken) return play(read.body.front().body, block);
    if (read.kind == Read::Kind::until) return play_until(read, course);
    const std::int64_t rounds = count_of(course.way);
    if (read.kind == Read::Kind::list && rounds > 0 && rounds != words_left()) return false;
    course.most_rounds = std::max(course.most_rounds, rounds);
    for (std::int64_t round = 1; round <= rounds; ++round) {
      numbers_.emplace_back("index", round);
      if (!play(read.body, &read)) return false;
      numbers_.pop_back();
    }
    return rounds >= 0;
  }

  bool play_value(const Read& read) {
    if (rest_.empty()) return false;
    const std::string_view word = rest_.front()[word_];
    numbers_.emplace_back(read.name, number_in(word));
    if (read.kind == Read::Kind::letter && ++letter_ < word.size()) return true;
    letter_ = 0;
    if (read.kind == Read::Kind::whole_line || ++word_ == rest_.front().size()) end_line();
    return true;
  }

  bool play_until(const Read& read, Course& course) {
    const std::size_t last_lines = course.way == to_the_end ? 0 : 1;
    // After a header, a `break` on some count is far likelier than the end of the file.
    if (last_lines == 0 && !numbers_.empty()) return false;
    for (std::int64_t round = 1; rest_.size() > last_lines; ++round) {
      if (!play(read.body, &read)) return false;
      course.most_rounds = std::max(course.most_rounds, round);
    }
    if (last_lines == 0) return true;
    if (rest_.empty() || word_ > 0 || in_quotes(joined(rest_.front(), " ")) != course.way)
      return false;
    end_line();
    return true;
  }

  /// Takes the rest of the line, which may have ended already.
  bool play_operation(const Read& read, Course& course) {
    if (word_ > 0 || (read.kind == Read::Kind::list && !rest_.empty())) end_line();
    return last_line_ != nullptr && course.operations.add(*last_line_);
  }

  void end_line() {
    last_line_ = rest_.data();
    rest_ = rest_.subspan(1);
    word_ = letter_ = 0;
  }

  [[nodiscard]] std::int64_t words_left() const {
    return rest_.empty() ? 0 : std::ssize(rest_.front()) - static_cast<std::int64_t>(word_);
  }

  [[nodiscard]] std::int64_t count_of(std::string_view sum) const {
    return value_of(sum,
                    [&](std::string_view name) -> std::optional<std::int64_t> {
                      const auto found = std::ranges::find(numbers_.rbegin(), numbers_.rend(), name,
                                                           &Number::first);
                      return found == numbers_.rend() ? no_number : found->second;
                    })
        .value_or(-1);
  }

  std::string choose(const std::vector<std::string>& ways) {
    if (choices_made_ == choices_.size()) choices_.emplace_back(0, ways.size());
    return ways[choices_[choices_made_++].first];
  }

  /// The likeliest first. There is always one.
  [[nodiscard]] std::vector<std::string> ways_of(const Read& read, const Read* block) const {
    std::vector<std::string> ways;
    if (read.is_value()) {
      ways.emplace_back(always_taken);
      if (read.kind != Read::Kind::word && (block == nullptr || block->body.size() > 1))
        ways.emplace_back(skipped);
      return ways;
    }
    if (read.kind == Read::Kind::until) {
      if (!rest_.empty() && is_terminator(rest_.back()))
        ways.push_back(in_quotes(joined(rest_.back(), " ")));
      ways.emplace_back(to_the_end);
      return ways;
    }
    if (read.kind != Read::Kind::branches) {
      ways = counts_for(read, block);
    } else if (read.body.size() == 1) {
      ways.emplace_back(always_taken);
    }
    if (read.kind != Read::Kind::loop) ways.emplace_back(by_operation);
    return ways;
  }

  [[nodiscard]] std::vector<std::string> counts_for(const Read& read, const Read* block) const {
    std::vector<std::string> names;
    for (const auto& [name, value] : numbers_) {
      // The program may change a count after reading it, but it does not use another.
      if (value >= 0 && (read.count.empty() || read.count == name)) names.emplace_back(name);
    }
    std::ranges::stable_partition(names, [&](const std::string& name) {
      return std::ranges::none_of(courses_,
                                  [&](const auto& one) { return one.second.way == name; });
    });
    std::vector<std::string> counts;
    for (const Formula& formula : formulas()) {
      for (auto name = names.begin(); name != names.end(); ++name) {
        const auto other = formula.takes_two ? name + 1 : name;
        if (other != names.end())
          counts.push_back(fmt::format(fmt::runtime(formula.text), *name, *other));
      }
    }
    if (!read.count.empty()) {
      std::erase(counts, read.count);
      counts.insert(counts.begin(), read.count);
      return counts;
    }
    const bool is_record = block != nullptr && block->body.size() == 1 &&
                           words_left() <= widest_record && read.kind == Read::Kind::list &&
                           !reads_.usages.at(read.body.front().name).is_matrix;
    counts.insert(is_record ? counts.begin() : counts.end(), std::to_string(words_left()));
    return counts;
  }

  using Number = std::pair<std::string_view, std::int64_t>;

  const Reads& reads_;
  std::vector<std::vector<Line>> texts_;
  Courses courses_;
  std::vector<std::pair<std::size_t, std::size_t>> choices_;  ///< Which way, and of how many.
  std::size_t choices_made_ = 0;
  std::int64_t played_ = 0;

  Lines rest_;
  const Line* last_line_ = nullptr;
  std::size_t word_ = 0;
  std::size_t letter_ = 0;
  std::vector<Number> numbers_;  ///< Those in sight.
};

/// Where the samples do not show a read, its place in the source tells where lines end.
class Arranger {
 public:
  Arranger(const Reads& reads, Courses courses) : courses_(std::move(courses)) {
    for (const auto& [name, usage] : reads.usages) names_.take(name);
  }

  /// Empty if some count is unknown.
  std::vector<Part> whole(const std::vector<Read>& steps) {
    std::vector<Part> parts = parts_of(steps);
    if (!is_known_) parts.clear();
    return parts;
  }

 private:
  struct Block {
    std::vector<Part> parts;
    std::vector<Item> open;  ///< The items of a line that has not ended.

    void end_line() {
      if (!open.empty()) parts.push_back({.head = said(""), .items = std::exchange(open, {})});
    }
  };

  static Fact said(std::string text) { return {std::move(text), Witness::reference}; }

  static Item item_of(const Read& read) {
    return {.name = read.name, .is_whole_line = read.kind == Read::Kind::whole_line};
  }

  std::vector<Part> parts_of(const std::vector<Read>& steps) {
    Block block;
    add_all(steps, block);
    block.end_line();
    return block.parts;
  }

  void add_all(const std::vector<Read>& steps, Block& block) {
    for (const Read& read : steps) {
      const Read* const next = &read == &steps.back() ? nullptr : &read + 1;
      const Course& course = courses_[&read];
      if (course.way != skipped) add(read, course, block);
      const bool is_in_a_row =
          next != nullptr && read.is_value() && next->is_value() && next->line == read.line;
      const bool awaits_operation = next != nullptr && courses_[next].way == by_operation &&
                                    next->kind == Read::Kind::branches;
      if (!course.goes_on && !awaits_operation && (course.ends_line || !is_in_a_row))
        block.end_line();
    }
  }

  void add(const Read& read, const Course& course, Block& block) {
    if (read.is_value()) {
      Item& item = block.open.emplace_back(item_of(read));
      if (read.kind == Read::Kind::letter) item.low = item.high = said("1");
    } else if (course.way == by_operation) {
      add_operations(read, course, block);
    } else if (read.kind == Read::Kind::branches) {
      is_known_ = is_known_ && read.body.size() == 1;
      add_all(read.body.front().body, block);
    } else if (read.kind != Read::Kind::until) {
      add_loop(read, course, block);
    } else if (course.way == to_the_end && course.most_rounds == 1) {
      add_all(read.body, block);  // Many read to the end of the file out of habit.
    } else {
      block.end_line();
      block.parts.push_back({.kind = Part::Kind::until,
                             .head = said(course.way.empty() ? "eof" : course.way),
                             .body = parts_of(read.body)});
    }
  }

  void add_loop(const Read& loop, const Course& course, Block& block) {
    const Fact count = said(course.way.empty() ? loop.count : course.way);
    is_known_ = is_known_ && count.is_known();
    const Read& last = loop.body.back();
    const Course& inner = courses_[&last];
    const bool is_one_value = loop.body.size() == 1 && last.kind <= Read::Kind::letter;
    const bool is_on_one_line = inner.goes_on || (is_one_value && course.most_rounds <= 1);
    if (!is_on_one_line || !std::ranges::all_of(loop.body, &Read::is_value)) {
      block.end_line();
      block.parts.push_back({.kind = Part::Kind::times,
                             .head = said(""),
                             .count = count,
                             .body = parts_of(loop.body)});
      return;
    }
    const std::int64_t width = value_of(count.text).value_or(widest_record + 1);
    Item item = item_of(last);
    if (loop.kind == Read::Kind::list && width <= widest_record) {
      for (std::int64_t place = 0; place < width; ++place)
        block.open.push_back({.name = place == 0 ? last.name : names_.take(last.name)});
      return;
    }
    if (!is_one_value) {
      item.count = said(fmt::format("{}*({})", loop.body.size(), count.text));
    } else if (last.kind == Read::Kind::letter && (inner.is_glued || !inner.goes_on)) {
      item.kind = Item::Kind::text;
      item.low = item.high = count;
    } else {
      item.count = count;
    }
    block.open.push_back(std::move(item));
  }

  void add_operations(const Read& read, const Course& course, Block& block) {
    std::vector<Item> shared = std::exchange(block.open, {});
    if (!shared.empty()) shared.erase(shared.begin());
    block.parts.push_back(either_of(course.operations, Witness::reference, [&](std::size_t count) {
      std::vector<Item> items = shared;
      const auto branch = std::ranges::find_if(read.body, [&](const Read& one) {
        return one.body.size() + shared.size() == count && !names_used_.contains(&one) &&
               std::ranges::all_of(one.body, &Read::is_value);
      });
      if (branch != read.body.end()) {
        names_used_.insert(&*branch);
        std::ranges::transform(branch->body, std::back_inserter(items), item_of);
      }
      while (items.size() < count) items.push_back({.name = names_.take("x")});
      return items;
    }));
  }

  Courses courses_;
  Names names_;
  std::set<const Read*> names_used_;  ///< The branches that have lent their names to an operation.
  bool is_known_ = true;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::vector<Part> layout_of(const Reads& reads, std::span<const Sample> samples) {
  if (reads.steps.empty()) return {};
  auto courses = Player(reads, samples).courses();
  return courses ? Arranger(reads, std::move(*courses)).whole(reads.steps) : std::vector<Part>();
}

}  // namespace prunery::draft
