#include "draft/guesses.hpp"

#include <algorithm>
#include <ranges>

#include "draft/layout.hpp"
#include "draft/values.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

using Numbers = std::vector<std::int64_t>;

/// Nearly every statement allows a size of this much, and most faults show below it.
constexpr std::int64_t usual_size = 100;
/// Arrays are often made far larger than they need be, so their room is believed only up to here.
constexpr std::int64_t most_room_believed = 100'000;
constexpr std::int64_t largest_code = 9;
/// By chance, so many pairs all rise one time in a hundred.
constexpr std::size_t convincing_pairs = 7;
/// More decimals than a sample shows are rarely wrong, and this many tell a real from an integer.
constexpr std::size_t usual_decimals = 2;

/// What a number counts.
struct Role {
  bool counts_things = false;  ///< Which other numbers may point at. Cases and edges are none.
  bool is_length = false;      ///< Of an array or a text.
  bool is_size = false;        ///< It counts anything but cases.
  std::int64_t least = 1;
};

bool is_name_in(const std::string& name, std::string_view sum) {
  bool found = false;
  value_of(sum, [&](std::string_view used) {
    found = found || used == name;
    return std::optional<std::int64_t>(1);
  });
  return found;
}

void fill(Fact& fact, std::string text, Witness witness = Witness::guess, std::string reason = {}) {
  if (!fact.is_known()) fact = {std::move(text), witness, std::move(reason)};
}

bool all_pairs(const Numbers& left, const Numbers& right, const auto& holds) {
  return !left.empty() && std::ranges::equal(left, right, holds);
}

// NOLINTBEGIN(misc-no-recursion): blocks nest only a few deep.
class Guesser {
 public:
  Guesser(Tree& tree, const Usages& usages) : tree_(tree), usages_(usages) {}

  void guess() {
    find_shapes(tree_.parts, {});
    guess_parts(tree_.parts, nullptr);
    for_each_part(tree_.parts, make_grid);
  }

 private:
  /// The single integers that an item's limits may name, oldest first.
  using InSight = std::vector<const Item*>;

  static bool is_single_integer(const Item& item) {
    return item.kind == Item::Kind::integer && !item.count.is_known();
  }

  [[nodiscard]] const Usage* usage_of(const Item& item) const {
    const auto found = usages_.find(item.name);
    return found == usages_.end() ? nullptr : &found->second;
  }

  /// The earlier number that always equals the item's length.
  [[nodiscard]] const Item* length_of(const Item& item, const InSight& in_sight) const {
    Numbers lengths;
    for (const std::string& word : item.seen) lengths.push_back(std::ssize(word));
    if (lengths.empty() || std::ranges::max(lengths) < 2) return nullptr;
    // A grid's width follows its height.
    const auto latest_first = std::views::reverse(in_sight);
    const auto found = std::ranges::find_if(latest_first, [&](const Item* earlier) {
      const bool may_be_chance =
          roles_.contains(earlier->name) && joined(item.seen, "").size() < convincing;
      return !may_be_chance && values_beside(*earlier, item) == lengths;
    });
    return found == latest_first.end() ? nullptr : *found;
  }

  /// Such as 1101 after a line that says 4.
  [[nodiscard]] bool is_digit_string(const Item& item, bool is_alone,
                                     const InSight& in_sight) const {
    const Usage* const usage = usage_of(item);
    const auto is_long = [](const std::string& word) { return word.size() >= 3; };
    if (usage == nullptr)
      return is_alone && std::ranges::any_of(item.seen, is_long) &&
             length_of(item, in_sight) != nullptr;
    const bool is_binary = joined(item.seen, "").find_first_not_of("01") == std::string::npos;
    return usage->kind == Item::Kind::text && (is_binary || length_of(item, in_sight) != nullptr);
  }

  [[nodiscard]] Item::Kind kind_of(Item& item, bool is_alone, const InSight& in_sight) const {
    const Usage* const usage = usage_of(item);
    const Item::Kind read_as = usage == nullptr ? Item::Kind::integer : usage->kind;
    if (item.seen.empty()) return item.decimals.is_known() ? Item::Kind::real : read_as;
    if (as_integers(item.seen)) {
      if (is_digit_string(item, is_alone, in_sight)) return Item::Kind::text;
      return read_as == Item::Kind::real ? read_as : Item::Kind::integer;
    }
    if (as_reals(item.seen)) return Item::Kind::real;
    const auto words = guessed_words(item.seen);
    if (words) fill(item.choices, *words, Witness::samples);
    return words ? Item::Kind::word : Item::Kind::text;
  }

  void note_count(const std::string& sum, const InSight& in_sight, Role role) {
    for (const Item* item : in_sight) {
      if (!is_name_in(item->name, sum)) continue;
      Role& known = roles_[item->name];
      known = {known.counts_things || role.counts_things, known.is_length || role.is_length,
               known.is_size || role.is_size, sum == item->name + "-1" ? 2 : known.least};
    }
  }

  /// The first pass: kinds, lengths, graphs, and what each number counts.
  void find_shapes(std::vector<Part>& parts, InSight in_sight) {
    for (Part& part : parts) {
      if (const auto doubt = make_graph(part, in_sight)) tree_.doubts.push_back(*doubt);
      const bool of_cases = in_sight.size() == 1 && part.body.size() > 1;
      note_count(
          part.count.text, in_sight,
          {.counts_things = !of_cases && part.kind != Part::Kind::graph, .is_size = !of_cases});
      note_count(part.vertices.text, in_sight, {.counts_things = true, .is_size = true});
      for (Item& item : part.items) {
        if (item.kind == Item::Kind::unknown)
          item.kind = kind_of(item, part.items.size() == 1, in_sight);
        const bool is_text = item.kind == Item::Kind::text;
        if (const Item* const length =
                is_text && !item.high.is_known() ? length_of(item, in_sight) : nullptr)
          item.low = item.high = {length->name, Witness::samples};
        note_count(item.count.text, in_sight, {true, true, true});
        if (is_text) note_count(item.high.text, in_sight, {true, true, true});
        if (part.kind == Part::Kind::line && is_single_integer(item)) in_sight.push_back(&item);
      }
      find_shapes(part.body, in_sight);
    }
  }

  void guess_parts(std::vector<Part>& parts, const Part* block) {
    const std::size_t outer = in_sight_.size();
    for (Part& part : parts) {
      const std::size_t before = in_sight_.size();
      for (Item& item : part.items) {
        guess_item(item, part, part.kind == Part::Kind::line ? block : &part);
        if (is_single_integer(item)) in_sight_.push_back(&item);
      }
      if (part.kind != Part::Kind::line) in_sight_.resize(before);
      guess_parts(part.body, part.kind == Part::Kind::either || part.kind == Part::Kind::branch
                                 ? block
                                 : &part);
    }
    in_sight_.resize(outer);
  }

  void guess_item(Item& item, const Part& line, const Part* block) {
    if (is_complete(item)) return;
    if (item.kind == Item::Kind::integer) {
      guess_integer(item, line, block);
    } else if (item.kind == Item::Kind::real) {
      const Reals reals = as_reals(item.seen).value_or(Reals());
      fill(item.decimals, std::to_string(reals.decimals > 0 ? reals.decimals : usual_decimals));
      const bool is_fraction = reals.decimals > 0 && std::ranges::max(reals.wholes) <= 1;
      const bool is_small =
          std::ranges::any_of(item.seen, [](const std::string& word) { return word[0] == '0'; });
      if (is_fraction && std::ranges::min(reals.wholes) >= 0) fill(item.high, "1");
      guess_range(item, reals.wholes, is_small ? 0 : 1);
    } else {
      item.kind = Item::Kind::text;
      guess_text(item, block != nullptr || item.count.is_known());
    }
  }

  static void guess_text(Item& item, bool is_one_of_many) {
    Numbers lengths;
    for (const std::string& word : item.seen) lengths.push_back(std::ssize(word));
    const auto [shortest, longest] = std::ranges::minmax(lengths.empty() ? Numbers{1, 2} : lengths);
    if (shortest == longest && (lengths.size() >= 3 || longest == 1) && !item.high.is_known())
      item.low = item.high = {std::to_string(longest), Witness::samples};
    fill(item.low, "1");
    fill(item.high,
         short_form(round_up(is_one_of_many ? longest : std::max(longest, usual_size / 2))));
    fill(item.choices, guessed_characters(item.seen));
  }

  /// From `least`, or below as the samples suggest, to a round number that they do not pass.
  static void guess_range(Item& item, const Numbers& numbers, std::int64_t least,
                          std::int64_t most = 0) {
    const auto [smallest, largest] =
        std::ranges::minmax(numbers.empty() ? Numbers{least} : numbers);
    const std::int64_t stated_low = value_of(item.low.text).value_or(0);
    fill(item.high, short_form(round_up(std::max({largest, -smallest, stated_low, most}))));
    const std::int64_t high = value_of(item.high.text).value_or(round_up(-smallest));
    const bool is_signed = smallest < -1 && high >= -smallest;
    fill(item.low, short_form(is_signed ? -std::min(high, round_up(std::max(largest, -smallest)))
                                        : std::min(smallest, least)));
  }

  void guess_integer(Item& item, const Part& line, const Part* block) {
    const Numbers numbers = as_integers(item.seen).value_or(Numbers());
    const auto role = roles_.find(item.name);
    const bool is_count = role != roles_.end();
    if (line.head.witness == Witness::samples && tie_to_twin(item, numbers, line)) return;
    if (!is_count && !numbers.empty()) {
      note_coincidence(item, numbers);
      if (guess_code(item, numbers, block)) return;
      guess_position(item, numbers, line, block);
      const Item* const start = start_of_range(item, numbers, line);
      if (start != nullptr &&
          (numbers.size() >= convincing_pairs || lower_case(start->name + item.name) == "lr"))
        fill(item.low, start->name);
    }
    const Usage* const usage = usage_of(item);
    if (!is_count && numbers.empty() && usage != nullptr && usage->is_position && block != nullptr)
      guess_unseen_position(item);
    const std::int64_t largest = numbers.empty() ? 2 : std::ranges::max(numbers);
    if (usage != nullptr && usage->room > largest) {
      const std::int64_t room = round_below(std::min(usage->room, most_room_believed + 1));
      fill(item.high, short_form(std::max(room, largest)), Witness::reference,
           tr("a guess from the reference's arrays"));
    }
    guess_range(item, numbers, is_count ? role->second.least : 1,
                is_count && role->second.is_size ? usual_size : 0);
  }

  /// The samples alone do not tell which of two equal numbers is the count. While they are equal,
  /// both are.
  bool tie_to_twin(Item& item, const Numbers& numbers, const Part& line) {
    for (const Item* earlier = line.items.data(); earlier != &item; ++earlier) {
      if (item.count.is_known() || !is_single_integer(*earlier) || earlier->seen != item.seen ||
          roles_.contains(earlier->name) == roles_.contains(item.name) || numbers.empty())
        continue;
      item.low = item.high = {earlier->name, Witness::samples};
      tree_.doubts.push_back(
          tr("{first} and {second} are equal in every sample, so it is not clear which is the "
             "count. Only equal values are tried.",
             {{"first", earlier->name}, {"second", item.name}}));
      return true;
    }
    return false;
  }

  void note_coincidence(const Item& item, const Numbers& numbers) {
    if (!item.count.is_known() || !item.promises.empty()) return;
    std::size_t neighbours = 0;
    for (std::size_t at = 1; at < numbers.size(); ++at) {
      if (item.seen_at[at - 1] != item.seen_at[at]) continue;
      if (numbers[at - 1] > numbers[at]) return;
      ++neighbours;
    }
    if (neighbours >= convincing)
      tree_.doubts.push_back(
          tr("{name} is sorted in every sample, but any order is tried.", {{"name", item.name}}));
  }

  /// A flag, or the number of an operation: only the values that the samples have.
  bool guess_code(Item& item, const Numbers& numbers, const Part* block) const {
    const auto [smallest, largest] = std::ranges::minmax(numbers);
    const Usage* const usage = usage_of(item);
    const bool is_told_apart = usage != nullptr && usage->is_code && !usage->is_position &&
                               block != nullptr && smallest >= 0 && largest <= largest_code;
    const bool is_flag =
        numbers.size() >= convincing && smallest >= -1 && largest <= (smallest < 1 ? 1 : 2);
    if ((!is_told_apart && !is_flag) || smallest == largest) return false;
    fill(item.low, std::to_string(smallest), Witness::samples);
    fill(item.high, std::to_string(largest), Witness::samples);
    return true;
  }

  /// The earlier numbers that the item never passes, and that it most likely counts up to.
  [[nodiscard]] InSight ceilings_of(const Item& item, const Numbers& numbers,
                                    const Part* block) const {
    std::array<InSight, 3> by_likelihood;
    for (const Item* earlier : in_sight_) {
      if (!all_pairs(numbers, values_beside(*earlier, item), std::less_equal())) continue;
      const auto role = roles_.find(earlier->name);
      if (role == roles_.end()) {
        if (earlier->seen_at == in_sight_.front()->seen_at && block != nullptr)
          by_likelihood[1].push_back(earlier);
      } else if (role->second.counts_things) {
        const bool counts_these = block != nullptr && block->count.text == earlier->name;
        by_likelihood[counts_these && !role->second.is_length ? 2 : 0].push_back(earlier);
      }
    }
    const auto* const likeliest = std::ranges::find_if_not(by_likelihood, &InSight::empty);
    return likeliest == by_likelihood.end() ? InSight() : *likeliest;
  }

  /// With no sample, it points at one of the things that the first number of its case counts.
  void guess_unseen_position(Item& item) const {
    const auto first = std::ranges::find_if(in_sight_, [&](const Item* earlier) {
      const auto role = roles_.find(earlier->name);
      return role == roles_.end() ? earlier == in_sight_.front() : role->second.is_size;
    });
    if (first != in_sight_.end()) fill(item.high, (*first)->name);
  }

  /// "1..n" or "0..n-1", if it seems to point at one of n things.
  void guess_position(Item& item, const Numbers& numbers, const Part& line, const Part* block) {
    const InSight ceilings = ceilings_of(item, numbers, block);
    if (item.high.is_known() || ceilings.empty() || std::ranges::min(numbers) < 0) return;
    const bool has_zero = contains(numbers, 0);
    const Numbers sizes = values_beside(*ceilings.front(), item);
    const bool is_short_of_it = all_pairs(numbers, sizes, std::less());
    const Usage* const usage = usage_of(item);
    const bool follows_it = ceilings.front()->seen_at == item.seen_at && !item.count.is_known();
    // Where one end of a pair reaches the last thing, both point at things.
    const auto reaches_it = [&](const Item& end) {
      const auto values = as_integers(end.seen);
      return values && all_pairs(*values, sizes, std::less_equal()) &&
             !all_pairs(*values, sizes, std::less());
    };
    const bool comes_close = numbers.size() >= 2 && std::ranges::any_of(line.items, reaches_it);
    const bool is_in_a_row = line.items.size() > 1 && !follows_it;
    const bool is_position = usage == nullptr ? follows_it || is_in_a_row || comes_close
                                              : usage->is_position || (is_in_a_row && comes_close);
    if (!is_position) return;
    const auto names = transformed(ceilings, &Item::name);
    const std::string high =
        names.size() == 1 ? names.front() : fmt::format("min({}, {})", names[0], names[1]);
    fill(item.high, has_zero && is_short_of_it && !follows_it ? high + "-1" : high);
    const Item* const previous = start_of_range(item, numbers, line);
    if (previous != nullptr && !follows_it && previous->high.text == item.high.text) {
      // The ends of a range may be equal, and those of an edge mostly may not.
      const auto role = roles_.find(names.front());
      const bool is_edge = (role == roles_.end() || !role->second.is_length) &&
                           all_pairs(values_beside(*previous, item), numbers, std::less());
      fill(item.low, previous->name + (is_edge ? "+1" : ""));
    }
  }

  /// The number just before it on its line, if that is never the larger.
  static const Item* start_of_range(const Item& item, const Numbers& numbers, const Part& line) {
    if (&item == line.items.data() || item.count.is_known()) return nullptr;
    const Item& previous = *(&item - 1);
    const bool rises = is_single_integer(previous) &&
                       all_pairs(values_beside(previous, item), numbers, std::less_equal());
    return rises ? &previous : nullptr;
  }

  Tree& tree_;
  const Usages& usages_;
  std::map<std::string, Role> roles_;  ///< Of the numbers that count something.
  InSight in_sight_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void guess_the_rest(Tree& tree, const Usages& usages) { Guesser(tree, usages).guess(); }

}  // namespace prunery::draft
