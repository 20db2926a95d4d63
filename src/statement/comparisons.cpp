// Binds chains such as 1 <= l < r <= n. Each name in a chain is bounded by the nearest terms on
// either side that are read before it. A link that no bound keeps becomes a condition.

#include <algorithm>

#include "statement/binding.hpp"
#include "statement/layout.hpp"
#include "statement/phrases.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

class ChainBinder {
 public:
  ChainBinder(Slots& slots, const Sentence& sentence, Formula chain, draft::Fact source,
              bool is_fallback)
      : slots_(slots),
        sentence_(sentence),
        chain_(std::move(chain)),
        source_(std::move(source)),
        is_fallback_(is_fallback) {}

  bool bind() {
    if (chain_.relations[0] == "=" && chain_.groups.size() == 2 && chain_.groups[1].size() > 1 &&
        !close_list())
      return false;
    auto& relations = chain_.relations;
    if (relations.size() > 1 && contains(relations, "=")) return false;
    if (std::ranges::all_of(relations, [](const std::string& sign) { return sign[0] == '>'; })) {
      std::ranges::reverse(chain_.groups);
      std::ranges::reverse(relations);
      for (std::string& sign : relations) sign[0] = '<';
      is_falling_ = true;
    }
    bool is_whole = is_fallback_ || fold_runs();
    for (std::size_t at = 0; at < chain_.groups.size(); ++at) {
      for (const Term& term : chain_.groups[at]) bound_term(term, at);
    }
    for (std::size_t at = 0; at < relations.size() && !is_fallback_; ++at) {
      for (const Term& left : chain_.groups[at]) {
        for (const Term& right : chain_.groups[at + 1])
          is_whole = link(left, relations[at], right) && is_whole;
      }
    }
    return is_whole;
  }

 private:
  /// t = 1, 2, 3 is 1 <= t <= 3. False if the values leave gaps.
  bool close_list() {
    const std::vector<Term> values = chain_.groups[1];
    for (std::size_t at = 1; at < values.size(); ++at) {
      if (!values[at].is_constant() || simplified(values[at - 1].text + "+1") != values[at].text)
        return false;
    }
    chain_.groups = {{values.front()}, chain_.groups[0], {values.back()}};
    chain_.relations = {"<=", "<="};
    return true;
  }

  Slot* slot_of(const Term& term) {
    const auto found =
        term.is_name() ? slots_.named(term.names[0], sentence_) : std::vector<Slot*>();
    return found.size() == 1 ? found[0] : nullptr;
  }

  /// a_1 < a_2 < ... < a_n and a_i < a_{i+1} become one group, and a promise.
  bool fold_runs() {
    auto& groups = chain_.groups;
    bool is_whole = true;
    for (std::size_t first = 0; first < groups.size(); ++first) {
      Slot* slot = groups[first].size() == 1 ? slot_of(groups[first][0]) : nullptr;
      if (slot == nullptr || !slot->is_many()) continue;
      std::size_t last = first;
      bool has_dots = false;
      for (; last + 1 < groups.size() &&
             (groups[last + 1][0].text == "..." || slot_of(groups[last + 1][0]) == slot);
           ++last)
        has_dots = has_dots || groups[last + 1][0].text == "...";
      const Name& name = groups[first][0].names[0];
      if (last == first || groups[last][0].names.empty() || name.has_bars) continue;
      const auto steps =
          as_phrase("neighbours", joined(name.subscripts, ",") + "|" +
                                      joined(groups[last][0].names[0].subscripts, ","));
      if (!has_dots && !steps) continue;
      const bool is_rising = has_dots ? !is_falling_ : (*steps)["falling"].empty();
      const bool is_any_pair = !has_dots && !(*steps)["any"].empty();
      is_whole = promise_order(*slot, chain_.relations[first], is_rising, is_any_pair) && is_whole;
      groups[first][0].names[0].subscripts.clear();
      groups.erase(groups.begin() + first + 1, groups.begin() + last + 1);
      chain_.relations.erase(chain_.relations.begin() + first, chain_.relations.begin() + last);
    }
    return is_whole;
  }

  bool promise_order(Slot& slot, const std::string& sign, bool is_rising, bool is_any_pair) {
    const std::string& name = slot.item->name;
    if (sign == "!=" && is_any_pair) {
      slot.promise("distinct", source_);
    } else if (sign[0] == '<' && is_rising) {
      slot.promise("sorted", source_);
      if (sign == "<") slot.promise("distinct", source_);
    } else if (sign != "=" && !slot.is_text()) {
      slots_.require(slot.line, {fmt::format("index == 1 or {0} {1} {0}[index-1]", name, sign),
                                 source_.witness, source_.words});
    } else {
      return false;
    }
    return true;
  }

  /// The slots whose values, or whose lengths, the term is.
  std::vector<Slot*> targets_of(const Term& term) {
    if (!term.is_name()) return {};
    const Name& name = term.names[0];
    std::vector<Slot*> found = slots_.named(name, sentence_);
    std::erase_if(found, [&](const Slot* slot) {
      const bool is_number = slot->item->kind != draft::Item::Kind::word && !slot->is_text();
      return !slots_.means_each(name, *slot) || !(is_number || (slot->is_text() && name.has_bars));
    });
    return found;
  }

  void bound_term(const Term& term, std::size_t at) {
    for (Slot* slot : targets_of(term)) {
      for (const Side side : {Side::low, Side::high}) walk(term, *slot, at, side);
    }
    if (!targets_of(term).empty() || at + 1 == chain_.groups.size() ||
        chain_.relations[at][0] != '<' || !chain_.groups[at + 1][0].is_constant())
      return;
    // Each of h * w <= 100 is at most 100.
    for (const Name& name :
         as_phrase("growing_sum", term.text) ? term.names : std::vector<Name>()) {
      for (Slot* slot : targets_of({"@", {name}}))
        Slots::bound(*slot, Side::high, chain_.groups[at + 1][0].text, 0, source_, true);
    }
  }

  /// Goes along the chain from `at` to the first group that can bound the slot on that side.
  void walk(const Term& term, Slot& slot, std::size_t at, Side side) {
    int gap = 0;
    bool is_weak = is_fallback_;
    for (bool is_found = false;
         !is_found && (side == Side::low ? at > 0 : at + 1 < chain_.groups.size());) {
      const std::string& sign = chain_.relations[side == Side::low ? --at : at++];
      if (sign[0] != '<' && (sign != "=" || is_fallback_)) return;
      gap += static_cast<int>(sign == "<");
      for (const Term& other : chain_.groups[at]) {
        is_found = bound_by(term, other, slot, side, gap, is_weak) || is_found;
        // 1 <= u < v <= n says nothing of n where there is no row.
        const Slot* passed = slot_of(other);
        is_weak = is_weak || (passed != nullptr && passed->blocks.size() > slot.blocks.size());
      }
    }
  }

  bool bound_by(const Term& term, const Term& other, Slot& slot, Side side, int gap, bool is_weak) {
    const auto sum = bound_text(other, slot);
    const bool is_magnitude = term.names[0].has_bars && !slot.is_text();
    if (!sum || (is_magnitude && side == Side::low && (*sum != "0" || gap > 0))) return false;
    if (gap == 0 || slot.item->kind != draft::Item::Kind::real) kept_.emplace_back(&term, &other);
    if (is_magnitude && side == Side::low) return true;
    Slots::bound(slot, side, *sum, gap, source_, is_weak);
    if (is_magnitude)
      Slots::bound(slot, Side::low, simplified(negated(*sum)), gap, source_, is_weak);
    if (chain_.relations[0] == "=")
      Slots::bound(slot, side == Side::low ? Side::high : Side::low, *sum, 0, source_, is_weak);
    return true;
  }

  /// In p_i < i, the i is the place of p_i.
  std::optional<std::string> bound_text(const Term& other, const Slot& slot) {
    if (other.names.size() != 1 || other.names[0].whole() != "i" ||
        !slots_.is_index(other.names[0]))
      return slots_.as_bound(other, slot, sentence_);
    if (slot.is_array() == slot.is_column()) return std::nullopt;
    const bool starts_at_two =
        slot.sentence != nullptr && has_phrase("starts_at_two", slot.sentence->words);
    return simplified(
        *other.spelled([&](const Name&) { return starts_at_two ? "index+1" : "index"; }));
  }

  bool link(const Term& left, const std::string& sign, const Term& right) {
    const bool is_kept = std::ranges::any_of(kept_, [&](const auto& pair) {
      return pair == std::pair(&left, &right) || pair == std::pair(&right, &left);
    });
    if (is_kept) return hand_on(left, sign, right), true;
    if (left.is_constant() && right.is_constant()) return true;
    if (sign == "!=" && left.text.starts_with("(@,")) return bind_unequal_rows(left, right);
    if (left.text == "..." || right.text == "...") return false;
    Term condition = left;
    condition.text += fmt::format(" {} {}", sign == "=" ? "==" : sign, right.text);
    condition.names.insert(condition.names.end(), right.names.begin(), right.names.end());
    if (has_phrase("unstatable", condition.text)) return false;
    if (sign == "!=" && right.is_name() && right.names[0].whole() == "i" &&
        slots_.is_index(right.names[0]))
      condition = {left.text + " != index", left.names};
    return slots_.require(condition, sentence_, source_);
  }

  /// After k <= n, the limits that k has serve n where it has none, and the other way round.
  void hand_on(const Term& left, const std::string& sign, const Term& right) {
    Slot* lower = slot_of(left);
    Slot* upper = slot_of(right);
    if (lower != nullptr && upper != nullptr)
      slots_.order(*lower, *upper, static_cast<int>(sign == "<"));
  }

  /// (a_i, b_i) != (a_j, b_j), or (a, b) != (c, 0).
  bool bind_unequal_rows(const Term& left, const Term& right) {
    const auto columns =
        transformed(left.names, [&](const Name& name) { return slot_of({"@", {name}}); });
    if (contains(columns, nullptr)) return false;
    if (left.text == right.text && slot_of({"@", {right.names[0]}}) == columns[0])
      return promise_distinct(columns, source_);
    const auto pair = as_phrase("pair", right.text);
    if (!pair || left.text != "(@, @)") return false;
    Term condition{fmt::format("@ != {} or @ != {}", (*pair)["first"], (*pair)["second"]),
                   right.names};
    condition.names.insert(condition.names.begin() + std::ranges::count((*pair)["first"], '@'),
                           left.names[1]);
    condition.names.insert(condition.names.begin(), left.names[0]);
    return slots_.require(condition, sentence_, source_);
  }

  Slots& slots_;
  const Sentence& sentence_;
  Formula chain_;
  draft::Fact source_;
  bool is_fallback_;
  bool is_falling_ = false;
  std::vector<std::pair<const Term*, const Term*>> kept_;  ///< The links that bounds keep.
};

}  // namespace

bool promise_distinct(const std::vector<Slot*>& columns, const draft::Fact& source) {
  if (columns.empty() || !columns[0]->is_in_rows()) return false;
  std::vector<std::string> names;
  for (const Slot* column : columns) {
    if (column->line != columns[0]->line) return false;
    names.push_back(column->item->name);
  }
  const bool is_whole_row = names.size() == columns[0]->line->items.size();
  columns[0]->blocks.back()->promises = {
      {is_whole_row ? "distinct" : "distinct " + joined(names, ", "), source.witness,
       source.words}};
  return true;
}

bool is_about_indices(Slots& slots, const Sentence& sentence, const Formula& chain) {
  bool has_index = false;
  for (const auto& group : chain.groups) {
    for (const Term& term : group) {
      for (const Name& name : term.names) {
        if (!name.subscripts.empty() && &group != &chain.groups.back()) return false;
        has_index =
            has_index ||
            (term.is_name() && slots.is_index(name) && slots.named(name, sentence).empty() &&
             (as_phrase("index_letter", name.base) || contains(sentence.words, "_" + name.base) ||
              contains(sentence.words, name.base + "-th")));
      }
    }
  }
  return has_index;
}

bool bind_comparison(Slots& slots, const Sentence& sentence, const Marker& marker,
                     draft::Witness witness, bool is_fallback) {
  const draft::Fact source = {"", witness, sentence.words_at(marker.begin, marker.end)};
  Formula chain = marker.formula;
  for (auto& group : chain.groups) {
    for (Term& term : group) term = slots.with_products(term, sentence);
  }
  return ChainBinder(slots, sentence, std::move(chain), source, is_fallback).bind();
}

}  // namespace prunery::statement
