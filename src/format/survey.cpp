#include "format/survey.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "format/values.hpp"
#include "format/walk.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

/// The expressions of a clause that say how much input there is.
std::vector<const Expression*> sizes_in(const Clause& clause) {
  std::vector<const Expression*> sizes;
  if (const auto* const times = clause.as<Times>()) sizes = {&times->count};
  if (const auto* const grid = clause.as<Grid>()) sizes = {&grid->rows, &grid->columns};
  if (const auto* const graph = clause.as<Graph>()) sizes = {&graph->vertices, &graph->edges};
  for_each_own_item(clause, [&](const Item& item) {
    if (item.count) sizes.push_back(&*item.count);
    if (item.kind == Item::Kind::text && item.low == item.high) sizes.push_back(&item.low);
  });
  return sizes;
}

/// How often the block's expressions mention each quantity.
std::vector<int> mentions_in(const Block& block, std::size_t quantities) {
  std::vector<int> mentions(quantities);
  const auto count = [&](const Expression& expression) {
    for (const int quantity : quantities_in(expression)) ++mentions[quantity];
  };
  for_each_clause(block, [&](const Clause& clause) {
    for (const Expression* const size : sizes_in(clause)) count(*size);
    if (const auto* const require = clause.as<Require>()) count(require->condition);
    if (const auto* const until = clause.as<Until>(); until != nullptr && until->most)
      count(*until->most);
    for_each_own_item(clause, [&](const Item& item) {
      count(item.low);
      count(item.high);
      for (const Quota& quota : item.quotas)
        count(combined(Expression::Kind::min, quota.low, quota.high));
    });
  });
  return mentions;
}

/// Gives the last id in the block.
int link_nodes(std::vector<Node>& nodes, const Block& block, Node place) {
  int last = 0;
  for (const Clause& clause : block) {
    place.clause = &clause;
    nodes[last = clause.id] = place;
    Node inside{.clause = &clause, .parent = clause.id};
    inside.loop = clause.as<Either>() != nullptr ? place.loop : clause.id;
    for_each_own_item(clause, [&](const Item& item) {
      Node& node = nodes[last = item.id] = clause.as<Graph>() != nullptr ? inside : place;
      node.item = &item;
      node.last = item.id;
    });
    for_each_block(clause, [&](const Block& inner) {
      last = link_nodes(nodes, inner, inside);
      ++inside.branch;
    });
    nodes[clause.id].last = last;
  }
  return last;
}

bool is_carried(const Survey& survey, int quantity, int reader) {
  const auto is_set_within = [&](int first, int last) {
    return std::ranges::any_of(survey.setters[quantity],
                               [&](int id) { return first <= id && id <= last; });
  };
  const bool is_total = survey.syntax.quantities[quantity].kind == Quantity::Kind::total;
  for (int loop = survey.nodes[reader].loop; loop != none; loop = survey.nodes[loop].loop) {
    if (!is_total && is_set_within(loop, reader - 1)) return false;
    if (is_set_within(is_total ? loop : reader, survey.nodes[loop].last)) return true;
  }
  return false;
}

/// Finds the ranges, in the order of the text.
class Surveyor {
 public:
  explicit Surveyor(Survey& survey)
      : survey_(survey), ranges_(survey.ranges), is_set_(ranges_.size()) {}

  void run() {
    for (std::size_t quantity = 0; quantity < ranges_.size(); ++quantity) {
      using enum Quantity::Kind;
      const Quantity::Kind kind = survey_.syntax.quantities[quantity].kind;
      if (kind == total || kind == text || kind == list_start) ranges_[quantity] = any_number;
    }
    for (Node& node : survey_.nodes) {
      if (node.item != nullptr) {
        item(node);
      } else if (const auto [count, index] = repetition_of(*node.clause);
                 node.clause->as<Until>() != nullptr) {
        repeat(node, count != nullptr ? *count : constant(greatest_number), index);
        node.repeats = {1, std::max<Number>(node.repeats.high, 1)};
      } else if (count != nullptr) {
        repeat(node, *count, index);
      } else if (const auto* const require = node.clause->as<Require>()) {
        widen(require->index, {1, greatest_number}, true);
      }
    }
  }

 private:
  void repeat(Node& node, const Expression& count, int index) {
    const Range counts = range_of(count, ranges_);
    node.repeats = {std::max<Number>(counts.low, 0), std::max<Number>(counts.high, 0)};
    widen(index, {1, std::max<Number>(counts.high, 1)}, true);
  }

  void item(Node& node) {
    const Item& item = *node.item;
    if (item.count) repeat(node, *item.count, item.index);
    for (const int quantity : quantities_in_bounds(item)) {
      const bool is_own = item.looks_back && quantity == item.value;
      if (!is_own && !is_carried(survey_, quantity, item.id)) continue;
      node.carried.push_back(quantity);
      widen(quantity, any_number, true);
    }
    node.range = range_of(item, ranges_);
    Range seen = seen_as(item, node.range);
    if (item.kind == Item::Kind::drawn && !item.draws_texts)
      seen = range_of(survey_.syntax.quantities[item.source].term, ranges_);
    for (const int list : item.lists)
      widen(list, {0, survey_.nodes[item.count ? item.id : node.loop].repeats.high}, true);
    const bool may_have_none = node.repeats.low == 0;
    widen(item.value, seen, !may_have_none);
    widen(item.sum, seen * node.repeats, true);
    widen(item.least, {seen.low, may_have_none ? greatest_number : seen.high}, true);
    widen(item.greatest, {may_have_none ? least_number : seen.low, seen.high}, true);
    for (const int total : item.totals) {
      const bool falls = range_of(survey_.syntax.quantities[total].term, ranges_).low < 0;
      if (falls || !is_set_[total]) ranges_[total].low = falls ? least_number : 0;
      is_set_[total] = true;
    }
  }

  /// Until a quantity is surely set, it may still be 0.
  void widen(int quantity, Range range, bool surely_set) {
    if (quantity == none) return;
    const bool replaces = surely_set && !is_set_[quantity];
    ranges_[quantity] = replaces ? range : hull(ranges_[quantity], range);
    is_set_[quantity] = true;
  }

  Survey& survey_;
  std::vector<Range>& ranges_;
  std::vector<bool> is_set_;
};

void mark_sizes(Survey& survey) {
  std::vector<bool> counts(survey.ranges.size());
  const auto mark = [&](const Expression& size) {
    for (const int quantity : quantities_in(size)) counts[quantity] = true;
  };
  for_each_clause(survey.syntax.body, [&](const Clause& clause) {
    for (const Expression* const size : sizes_in(clause)) mark(*size);
  });
  // What a size must be at least is a size too.
  for (Node& node : std::views::reverse(survey.nodes)) {
    if (node.item == nullptr) continue;
    node.is_size = node.item->kind == Item::Kind::text ||
                   std::ranges::any_of(quantities_set_by(*node.item),
                                       [&](int quantity) { return counts[quantity]; });
    if (node.is_size) mark(node.item->low);
  }
}

/// `n times:` and one line is usually one case with n items.
bool looks_like_cases(const Item& counter, const Block& body) {
  constexpr std::array<std::string_view, 11> case_names = {
      "t",          "tc",  "tt",   "test",  "tests",   "testcases",
      "test_cases", "cas", "case", "cases", "datasets"};
  constexpr std::array<std::string_view, 4> item_names = {"n", "m", "q", "k"};
  const std::string name = lower_case(counter.name);
  if (std::ranges::count(case_names, name) > 0) return true;
  int lines = 0;
  bool has_own_size = false;
  for (const Clause& clause : body) {
    lines += clause.as<Require>() == nullptr ? 1 : 0;
    has_own_size |= std::ranges::any_of(sizes_in(clause), [](const Expression* size) {
      return size->kind != Expression::Kind::number;
    });
  }
  const bool counts_items = std::ranges::count(item_names, name) > 0;
  return counts_items ? has_own_size && lines > 1 : has_own_size || lines > 1;
}

void find_cases(Survey& survey) {
  std::vector<const Clause*> top;
  for (const Clause& clause : survey.syntax.body) {
    if (clause.as<Require>() == nullptr) top.push_back(&clause);
  }
  if (const auto* const until = top.front()->as<Until>(); until != nullptr && top.size() == 1) {
    if (until->index == none && top.front()->columns.empty() &&
        survey.nodes[top.front()->id].repeats.high > 1)
      survey.cases = top.front();
    return;
  }
  const auto* const line = top.front()->as<Line>();
  const auto* const times = top.back()->as<Times>();
  if (top.size() != 2 || line == nullptr || line->items.size() != 1 || times == nullptr) return;
  const Item& counter = line->items.front();
  const Range counts = survey.nodes[counter.id].range;
  if (counter.kind != Item::Kind::integer || counter.count || counts.low > 1 || counts.high < 2 ||
      times->count != value_of(counter.value) || times->distinct || times->index != none ||
      !top.back()->columns.empty()) {
    return;
  }
  // A case may use the counter's name for an item of its own, but not the counter's value.
  bool is_shadowed = false;
  for_each_item(times->body, [&](const Item& item) { is_shadowed |= item.value == counter.value; });
  if (!is_shadowed && mentions_in(times->body, survey.ranges.size())[counter.value] > 0) return;
  if (!looks_like_cases(counter, times->body)) return;
  survey.cases = top.back();
  survey.case_counter = &counter;
}

}  // namespace

Survey::Survey(const Syntax& whole)
    : syntax(whole), nodes(whole.ids), ranges(whole.quantities.size()), setters(ranges.size()) {
  link_nodes(nodes, syntax.body, {});
  for_each_item(syntax.body, [&](const Item& item) {
    for (const int quantity : quantities_set_by(item)) setters[quantity].push_back(item.id);
  });
  Surveyor(*this).run();
  mark_sizes(*this);
  find_cases(*this);
}

std::string Survey::shown(int quantity, Number value) const {
  for (const Node& node : nodes) {
    const Item* const item = node.item;
    if (item == nullptr || item->kind != Item::Kind::real) continue;
    const bool is_plain_total = syntax.quantities[quantity].term == value_of(item->value);
    if (is_plain_total || quantity == item->value || quantity == item->sum ||
        quantity == item->least || quantity == item->greatest) {
      return number_text(*item, value);
    }
  }
  return std::to_string(value);
}

Range range_of(const Item& item, std::span<const Range> quantities, const KnownLists* lists) {
  Number low = range_of(item.low, quantities, lists).low;
  if (item.kind == Item::Kind::text) low = std::max<Number>(low, item.may_be_empty ? 0 : 1);
  return {low, std::max(low, range_of(item.high, quantities, lists).high)};
}

Range seen_as(const Item& item, Range numbers) {
  if (item.kind == Item::Kind::drawn) return any_number;
  return {seen_as(item, numbers.low), seen_as(item, numbers.high)};
}

std::vector<int> quantities_set_by(const Item& item) {
  std::vector<int> quantities = item.totals;
  for (const int list : item.lists) quantities.insert(quantities.end(), {list, list + 1});
  for (const int quantity : {item.value, item.sum, item.least, item.greatest, item.text}) {
    if (quantity != none) quantities.push_back(quantity);
  }
  return quantities;
}

std::vector<int> quantities_in_bounds(const Item& item) {
  std::vector<int> quantities = quantities_in(item.low);
  for (const int quantity : quantities_in(item.high)) quantities.push_back(quantity);
  return quantities;
}

Repetition repetition_of(const Clause& clause) {
  if (const auto* const times = clause.as<Times>()) return {&times->count, times->index};
  if (const auto* const graph = clause.as<Graph>()) return {&graph->edges, graph->index};
  const auto* const until = clause.as<Until>();
  if (until == nullptr) return {};
  return {until->most ? &*until->most : nullptr, until->index};
}

}  // namespace prunery::format
