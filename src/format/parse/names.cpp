#include "format/parse/names.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "format/description.hpp"
#include "format/walk.hpp"
#include "text/messages.hpp"

namespace prunery::format {
namespace {

std::string quantity_name(Quantity::Kind kind, std::string_view name, bool of_text) {
  using enum Quantity::Kind;
  const std::string value_name =
      of_text && kind != text ? "len(" + std::string(name) + ")" : std::string(name);
  if (kind == sum) return "sum(" + value_name + ")";
  if (kind == least) return "min(" + value_name + ")";
  return kind == greatest ? "max(" + value_name + ")" : value_name;
}

}  // namespace

void Names::declare(const Item& item) { items_[item.name] = item; }

const Item* Names::find(std::string_view name) const {
  const auto found = items_.find(name);
  return found == items_.end() ? nullptr : &found->second;
}

int Names::existing(Quantity::Kind kind, const Item& item) const {
  const std::string name = quantity_name(kind, item.name, item.has_lengths());
  const auto found = std::ranges::find_if(
      quantities_, [&](const Quantity& each) { return each.kind == kind && each.name == name; });
  return found == quantities_.end() ? none : static_cast<int>(found - quantities_.begin());
}

int Names::quantity(Quantity::Kind kind, std::string_view name, bool of_text) {
  const Item named{.kind = of_text ? Item::Kind::text : Item::Kind::integer,
                   .name = std::string(name)};
  if (existing(kind, named) == none)
    quantities_.push_back({kind, quantity_name(kind, name, of_text)});
  return existing(kind, named);
}

int Names::list(const Item& item, int recorded) {
  for (const int known : lists_[item.id]) {
    if (quantities_[known].term.quantity == recorded) return known;
  }
  lists_[item.id].push_back(static_cast<int>(quantities_.size()));
  quantities_.push_back({Quantity::Kind::list, item.name, value_of(recorded)});
  quantities_.push_back({Quantity::Kind::list_start});
  return lists_[item.id].back();
}

int Names::key(const Item& item) {
  return quantity(item.has_texts() ? Quantity::Kind::text : Quantity::Kind::value, item.name);
}

Number Names::text_number(const std::string& text) {
  if (std::ranges::count(texts_, text) == 0) texts_.push_back(text);
  return std::ranges::find(texts_, text) - texts_.begin() + 1;
}

int Names::total(const Expression& term, std::string_view written, const Place& place) {
  for (const auto& [known, first_use] : totals_) {
    if (quantities_[known].term == term) return known;
  }
  const auto added = static_cast<int>(quantities_.size());
  quantities_.push_back({Quantity::Kind::total, "sum(" + std::string(written) + ")", term});
  totals_[added] = place;
  return added;
}

int Names::close_index() {
  const int closed = indices_.back();
  indices_.pop_back();
  return closed;
}

int Names::index() {
  if (indices_.empty()) return none;
  if (indices_.back() == none) {
    indices_.back() = static_cast<int>(quantities_.size());
    quantities_.push_back({Quantity::Kind::index, "index"});
  }
  return indices_.back();
}

void Names::hand_out_lists(Block& block, Clause* loop) {
  for (Clause& clause : block) {
    Clause* const inner =
        clause.as<Line>() != nullptr || clause.as<Either>() != nullptr ? loop : &clause;
    for_each_own_item(clause, [&](Item& item) {
      item.lists = lists_[item.id];
      if (item.count || item.lists.empty()) return;
      assert(inner != nullptr && "the parser gives a list only to an item that repeats");
      inner->columns.insert(inner->columns.end(), item.lists.begin(), item.lists.end());
    });
    for_each_block(clause, [&](Block& body) { hand_out_lists(body, inner); });
  }
}

void Names::finish(Syntax& syntax) {
  hand_out_lists(syntax.body, nullptr);
  syntax.texts = std::move(texts_);
  using enum Quantity::Kind;
  std::vector<int> first_setter(quantities_.size(), none);
  for_each_item(syntax.body, [&](Item& item) {
    item.value = existing(value, item);
    if (item.value != none && first_setter[item.value] == none) first_setter[item.value] = item.id;
    if (item.has_texts()) item.text = existing(text, item);
    if (!item.count) return;
    item.sum = existing(sum, item);
    item.least = existing(least, item);
    item.greatest = existing(greatest, item);
  });
  // A total grows when the last of the names in its term is read.
  for (const auto& entry : totals_) {
    const std::vector<int> parts = quantities_in(quantities_[entry.first].term);
    if (parts.empty() ||
        std::ranges::any_of(parts, [&](int part) { return first_setter[part] == none; })) {
      throw DescriptionError(entry.second, tr("sum() needs names of items, as in: {example}",
                                              {{"example", "sum(n), sum(n*m), sum(len(s))"}}));
    }
    const int last = std::ranges::max(parts, {}, [&](int part) { return first_setter[part]; });
    for_each_item(syntax.body, [&](Item& item) {
      if (item.value == last) item.totals.push_back(entry.first);
    });
  }
  syntax.quantities = std::move(quantities_);
}

}  // namespace prunery::format
