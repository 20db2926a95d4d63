// Lists the smallest inputs. Each choice has a rank, 0 for the simplest, and inputs come in the
// order of the sum of their ranks.

#include <algorithm>
#include <span>

#include "format/contents.hpp"
#include "format/generate.hpp"
#include "format/sets.hpp"
#include "format/validate.hpp"
#include "format/write/writer.hpp"

namespace prunery::format {
namespace {

constexpr std::int64_t most_tiny_bytes = 2000;
/// Some hundredths of a second.
constexpr std::int64_t effort_for_tiny_inputs = 10'000'000;
constexpr std::int64_t effort_of_tiny_try = 100;

/// Counts from the simplest member outwards: 0, 1, -1, 2.
Number member_of_rank(Range range, Number centre, Number rank) {
  const Wide both_sides = std::min(Wide{range.high} - centre, Wide{centre} - range.low);
  if (rank <= 2 * both_sides) return rank % 2 == 1 ? centre + (rank + 1) / 2 : centre - rank / 2;
  return saturated(centre +
                   (range.high - Wide{centre} > both_sides ? 1 : -1) * (rank - both_sides));
}

/// An odometer over the choices that one file makes.
class Counter final : public Chooser {
 public:
  explicit Counter(const Survey& survey) : survey_(survey) {}

  [[nodiscard]] Number cost() const { return cost_; }

  /// Goes on to the next choices that cost at most `budget`. False after the last ones.
  bool advance(Number budget) {
    digits_.resize(std::exchange(next_, 0));
    for (; !digits_.empty(); digits_.pop_back()) {
      Digit& last = digits_.back();
      if (last.rank + 1 < last.ranks) {
        if (cost_ < budget) return ++last.rank, ++cost_, true;
        is_complete_ = false;
      }
      cost_ -= last.rank;
    }
    return false;
  }

  /// Whether the last budget left nothing out.
  bool was_complete() { return std::exchange(is_complete_, true); }

  std::optional<Number> number(const Item& item, const Choices& choices) override {
    const auto first = choices.nearest(&item == survey_.case_counter ? 1 : 0);
    if (!first || &item == survey_.case_counter) return first;
    const Number value = member_of_rank(choices.bounds(), *first, pick(choices.bounds().width()));
    return choices.allows(value) ? std::optional(value) : std::nullopt;
  }

  void numbers(const Item& /*item*/, const ArrayBounds& bounds, std::span<Number> values) override {
    for (std::size_t place = 0; place < values.size(); ++place)
      values[place] =
          member_of_rank(bounds[place], bounds[place].simplest(), pick(bounds[place].width()));
  }

  void characters(const Item& item, std::size_t /*place*/, std::span<char> text) override {
    for (char& symbol : text) symbol = item.alphabet[pick(std::ssize(item.alphabet))];
  }

  void cells(const Clause& clause, Number /*columns*/, std::span<char> cells) override {
    const Grid& grid = *clause.as<Grid>();
    std::string text(cells.size() - grid.once.size(), ' ');
    for (char& symbol : text) symbol = grid.alphabet[pick(std::ssize(grid.alphabet))];
    for (const char mark : grid.once) text.insert(pick(std::ssize(text) + 1), 1, mark);
    std::ranges::copy(text, cells.begin());
  }

  void edges(const Clause& clause, int vertices, std::span<Edge> edges) override {
    const bool has_tree = clause.as<Graph>()->connected;
    for (int place = 0; place < std::ssize(edges); ++place) {
      const bool in_tree = has_tree && place + 1 < vertices;
      const auto from = static_cast<int>(pick(in_tree ? place + 1 : vertices));
      edges[place] = {
          from, in_tree ? place + 1 : static_cast<int>((from + 1 + pick(vertices)) % vertices)};
    }
  }

  Number rounds(const Clause& until, Number most) override {
    return &until == survey_.cases ? 1 : 1 + pick(most);
  }
  std::size_t branch(const Clause& either) override {
    return pick(std::ssize(either.as<Either>()->branches));
  }
  void begin_round(const Clause& /*clause*/, const Round& /*round*/) override {}

 private:
  struct Digit {
    Number rank = 0;
    Number ranks = 0;
  };

  Number pick(Wide ranks) {
    if (next_ == digits_.size()) digits_.push_back({0, saturated(ranks)});
    return digits_[next_++].rank;
  }

  const Survey& survey_;
  std::vector<Digit> digits_;
  std::size_t next_ = 0;
  Number cost_ = 0;
  bool is_complete_ = true;
};

std::vector<std::string> smallest_files(const Description& description, std::size_t most) {
  std::vector<std::string> files;
  TextSet seen;
  Counter counter(description.survey());
  std::int64_t effort = 0;
  for (Number budget = 0;; ++budget) {
    do {
      Written written = write_file(description, counter, {.bytes = most_tiny_bytes});
      effort += written.effort + effort_of_tiny_try;
      if (written.file && counter.cost() == budget && seen.insert(*written.file) &&
          is_legal(description, *written.file))
        files.push_back(std::move(*written.file));
      if (files.size() >= most || effort > effort_for_tiny_inputs) return files;
    } while (counter.advance(budget));
    if (counter.was_complete()) return files;
  }
}

}  // namespace

std::vector<std::string> tiny_inputs(const Description& description, std::size_t most_cases) {
  std::vector<std::string> files = smallest_files(description, most_cases);
  if (description.most_cases() == 1) return files;
  std::vector<std::string> cases;
  cases.reserve(files.size());
  for (const std::string& file : files) cases.push_back(split(description, file).front());
  files.clear();
  std::size_t per_file = std::min(description.most_cases(), fair_file.cases);
  for (std::span<const std::string> rest = cases; !rest.empty();) {
    const std::size_t count = std::min(per_file, rest.size());
    if (std::string file = join(description, rest.first(count));
        count == 1 || is_legal(description, file)) {
      files.push_back(std::move(file));
      rest = rest.subspan(count);
    } else {
      per_file = count / 2;
    }
  }
  return files;
}

}  // namespace prunery::format
