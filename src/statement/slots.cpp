#include "statement/slots.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ranges>

#include "statement/layout.hpp"
#include "statement/phrases.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using draft::Fact;
using draft::Item;
using draft::Part;

Item::Kind kind_in_samples(const Item& item) {
  const auto all_are = [&](std::string_view phrase) {
    return std::ranges::all_of(
        item.seen, [&](const std::string& word) { return as_phrase(phrase, word).has_value(); });
  };
  if (all_are("integer_word")) return Item::Kind::integer;
  return all_are("real_word") ? Item::Kind::real : Item::Kind::text;
}

/// Near enough to tell which of two limits is tighter, even past 64 bits.
std::optional<long double> size_of(const std::string& constant) {
  if (const auto exact = draft::value_of(constant)) return *exact;
  if (constant.empty()) return std::nullopt;
  const auto parts = as_phrase("wide_constant", constant);
  if (!parts) return std::nullopt;
  const auto number = [&](std::string_view group, long double otherwise) {
    return (*parts)[group].empty() ? otherwise
                                   : std::strtold(std::string((*parts)[group]).c_str(), nullptr);
  };
  const long double size = number("factor", 1) * std::pow(number("base", 1), number("exponent", 1));
  return (constant.starts_with('-') ? -size : size) + number("offset", 0);
}

/// A name in `limit` has the value that it had where the slot's value was seen.
bool is_kept_by_samples(std::span<const Slot> slots, const Slot& slot, Side side,
                        const std::string& limit) {
  const Item& item = *slot.item;
  const auto constant = size_of(limit);
  for (std::size_t at = 0; at < item.seen.size(); ++at) {
    const auto lookup = [&](std::string_view name) -> std::optional<std::int64_t> {
      const auto named = std::ranges::find(slots.first(&slot - slots.data()) | std::views::reverse,
                                           name, &Slot::quantity);
      if (named.base() == slots.begin()) return std::nullopt;
      const auto& lines = named->item->seen_at;
      const auto later = std::ranges::upper_bound(lines, item.seen_at[at]) - lines.begin();
      if (later == 0) return std::nullopt;
      const std::string& word = named->item->seen[later - 1];
      return named->is_text() ? std::ssize(word) : draft::value_of(word);
    };
    const std::optional<std::int64_t> computed = draft::value_of(limit, lookup);
    if (!constant && !computed) continue;
    const long double size = constant.value_or(computed.value_or(0));
    const long double value =
        slot.is_text() ? item.seen[at].size() : std::strtold(item.seen[at].c_str(), nullptr);
    if (side == Side::low ? value < size : value > size) return false;
  }
  return true;
}

bool is_within(const Slot& inner, const Slot& outer) {
  return outer.blocks.size() <= inner.blocks.size() &&
         std::equal(outer.blocks.begin(), outer.blocks.end(), inner.blocks.begin());
}

}  // namespace

bool Slot::is_column() const {
  return !blocks.empty() &&
         (blocks.back()->kind == Part::Kind::branch ||
          (blocks.back()->kind == Part::Kind::times && blocks.back()->body.size() == 1));
}

std::string Slot::quantity() const { return is_text() ? "len(" + item->name + ")" : item->name; }

void Slot::promise(const std::string& text, const Fact& source) const {
  if (!contains(item->promises, text, &Fact::text))
    item->promises.push_back({text, source.witness, source.words});
}

Slots::Slots(draft::Tree& tree, const Prose& prose) : tree_(tree) {
  std::vector<Part*> blocks;
  collect(tree.parts, blocks);
  auto next = prose.sentences.begin();
  for (Slot& slot : slots_) {
    Item& item = *slot.item;
    if (item.kind == Item::Kind::unknown && !item.seen.empty()) item.kind = kind_in_samples(item);
    if (item.kind == Item::Kind::integer && kind_in_samples(item) == Item::Kind::real)
      item.kind = Item::Kind::real;
    for (const Side side : {Side::low, Side::high}) {
      const Fact& given = side == Side::low ? item.low : item.high;
      if (given.is_known() && given.witness == draft::Witness::statement)
        slot.bounds.push_back({side, given});
    }
    const auto found = std::find_if(next, prose.sentences.end(), [&](const Sentence& sentence) {
      return sentence.section == Section::input && sentence.words == slot.line->head.words;
    });
    if (found != prose.sentences.end()) slot.sentence = &*(next = found);
  }
}

void Slots::collect(std::vector<Part>& parts, std::vector<Part*>& blocks) {
  for (Part& part : parts) {
    for (Item& item : part.items) {
      if (item.kind != Item::Kind::literal) slots_.push_back({&item, &part, blocks});
    }
    blocks.push_back(&part);
    collect(part.body, blocks);
    blocks.pop_back();
  }
}

std::vector<Slot*> Slots::named(const Name& name, const Sentence& sentence) {
  std::vector<Slot*> found;
  const auto gather = [&](const auto& matches) {
    for (Slot& slot : slots_) {
      if (matches(slot.item->name)) found.push_back(&slot);
    }
    return !found.empty();
  };
  const std::string whole = name.is_run() ? name.base : name.whole();
  const std::string plain = unindexed(name);
  const std::string lower = lower_case(plain);
  for (const std::string& form : {whole, plain, name.base, name.base + "_"}) {
    if (gather([&](const std::string& item) { return item == form; })) break;
  }
  // x_i may be x_1 and x_2, and n may be N.
  const bool is_general =
      plain == name.base || (name.subscripts.size() == 1 && is_index({name.subscripts[0]}));
  if (found.empty() && !(is_general && gather([&](const std::string& item) {
                           return item.starts_with(name.base + "_");
                         })))
    gather([&](const std::string& item) { return lower_case(item) == lower; });
  // "In a query of type 2" means that form's.
  const auto is_of_form = [&](const Slot* slot) {
    return std::ranges::any_of(
        find_phrases("form_number", sentence.shape), [&](const Match& match) {
          const auto number = sentence.term_in(match["number"]);
          return number && slot->line->items[0].choices.text == '"' + number->text + '"';
        });
  };
  if (found.size() > 1 && std::ranges::any_of(found, is_of_form))
    std::erase_if(found, std::not_fn(is_of_form));
  // Within the input's section, a name means the latest of several.
  if (sentence.section == Section::input && found.size() > 1) {
    const Sentence* latest = nullptr;
    for (const Slot* slot : found) {
      if (slot->sentence != nullptr && slot->sentence <= &sentence) latest = slot->sentence;
    }
    const bool is_of_all_forms = latest != &sentence && found.back()->blocks.size() > 1 &&
                                 found.back()->blocks.back()->kind == Part::Kind::branch &&
                                 found.back()->sentence == latest;
    if (latest != nullptr && !is_of_all_forms)
      std::erase_if(found, [&](const Slot* slot) { return slot->sentence != latest; });
  }
  return found;
}

Term Slots::with_products(const Term& term, const Sentence& sentence) {
  Term expanded;
  expanded.text = *term.spelled([&](const Name& name) {
    const Name left{name.base.substr(0, 1)};
    const Name right{name.base.substr(1)};
    const bool is_product =
        name.whole().size() == 2 && named(name, sentence).empty() && !named(left, sentence).empty();
    if (is_product) expanded.names.push_back(left);
    expanded.names.push_back(is_product ? right : name);
    return is_product ? "@*@" : "@";
  });
  return expanded;
}

void Slots::leave_unread(const Sentence& sentence) {
  constexpr std::size_t most_unread = 20;  // A person reads no more of them.
  const std::string words = sentence.words_at(0, sentence.shape.size());
  if (tree_.unread.size() < most_unread && !contains(tree_.unread, words))
    tree_.unread.push_back(words);
}

bool Slots::is_index(const Name& name) {
  return name.subscripts.empty() && as_phrase("counting_letter", name.base) &&
         std::ranges::none_of(slots_, [&](const Slot& slot) {
           return slot.item->name == name.base && !slot.is_column();
         });
}

bool Slots::means_each(const Name& name, const Slot& slot) {
  if (name.is_run() || slot.item->name == name.whole()) return true;
  if (slot.item->name != name.base && lower_case(slot.item->name) == lower_case(unindexed(name)))
    return true;
  return std::ranges::all_of(name.subscripts, [&](const std::string& subscript) {
    return is_index({subscript}) || as_phrase("index_letter", subscript);
  });
}

std::optional<std::string> Slots::spelled(const Name& name, const Slot& place,
                                          const Sentence& sentence, bool is_bound) {
  std::vector<Slot*> found = named(name, sentence);

  std::erase_if(found, [&](const Slot* slot) { return is_bound ? slot >= &place : slot > &place; });
  if (found.empty() || found.front()->item->name != found.back()->item->name) return std::nullopt;
  const Slot& slot = *found.back();
  std::string text = slot.item->name;
  if (!means_each(name, slot)) {
    const auto place_term = term_of(name.subscripts.back());
    const auto at = place_term ? as_bound(*place_term, place, sentence) : std::nullopt;
    if (!at || slot.is_text() || *at == "0" || !slot.is_many()) return std::nullopt;
    text += "[" + *at + "]";
  } else if (!is_within(place, slot) || (slot.is_array() && is_bound)) {
    // Two arrays or columns of one size go side by side.
    if (slot.size().empty() || slot.size() != place.size() || slot.is_text()) return std::nullopt;
    text += "[index]";
  }
  if (slot.is_text() && !name.has_bars)
    return is_bound || !name.subscripts.empty() ? std::nullopt : std::optional(text);
  if (!name.has_bars) return text;
  return (slot.is_text() ? "len(" : "abs(") + text + ")";
}

std::optional<std::string> Slots::as_bound(const Term& term, const Slot& slot,
                                           const Sentence& sentence) {
  if (const auto summed =
          term.text == "sum(@)" ? named(term.names[0], sentence) : std::vector<Slot*>();
      summed.size() == 1 && summed[0] < &slot && summed[0]->is_array())
    return "sum(" + summed[0]->item->name + ")";
  if (term.text == "..." || contains(term.text, "sum(") ||
      (term.text.starts_with('(') && contains(term.text, ",")))
    return std::nullopt;
  return term.spelled([&](const Name& name) { return spelled(name, slot, sentence, true); });
}

void Slots::bound(Slot& slot, Side side, const std::string& sum, int gap, Fact source,
                  bool is_fallback) {
  if (slot.item->kind == Item::Kind::real) gap = 0;
  source.text =
      gap == 0 ? sum : simplified(fmt::format("{}{:+}", sum, side == Side::low ? gap : -gap));
  if (const auto size = size_of(source.text);
      size && contains(source.text, ".") && slot.item->kind == Item::Kind::integer)
    source.text = std::to_string(std::llround(*size));
  // 2^63 itself would overflow.
  if (source.text == "2^63-1") source.text = std::to_string(INT64_MAX);
  if (source.text == "-2^63") source.text = std::to_string(-INT64_MAX) + "-1";
  constexpr std::size_t most_bounds = 40;
  if (slot.bounds.size() < most_bounds)
    slot.bounds.push_back({side, std::move(source), is_fallback});
}

bool Slots::require(const Term& condition, const Sentence& sentence, const Fact& source) {
  std::vector<Slot*> latest;
  for (const Name& name : condition.names) {
    const auto found = named(name, sentence);
    if (found.empty()) return false;
    if (latest.empty() || found.back() > latest.back()) latest = found;
  }
  bool is_stated = false;
  for (const Slot* place : latest) {
    const auto text =
        condition.spelled([&](const Name& name) { return spelled(name, *place, sentence, false); });
    if (!text) continue;
    is_stated = true;
    const bool is_total = contains(*text, "sum(") && !place->is_array();
    const bool is_of_one_row = place->is_column() && contains(*text, place->item->name + "[");
    const Part* after = is_of_one_row ? place->blocks.back() : place->line;
    require(is_total ? nullptr : after, {*text, source.witness, source.words});
  }
  return is_stated;
}

void Slots::require(const Part* after, Fact condition) {
  constexpr std::size_t most_conditions = 100;
  if (conditions_.size() < most_conditions && !has_condition(after, condition.text))
    conditions_.emplace_back(after, std::move(condition));
}

bool Slots::has_condition(const Part* after, const std::string& text) const {
  return std::ranges::any_of(conditions_, [&](const auto& each) {
    return each.first == after && each.second.text == text;
  });
}

bool Slots::drop_conditions(const Part* after, const std::string& text) {
  const auto expected = static_cast<std::size_t>(has_condition(after, text));
  return std::erase_if(conditions_, [&](const auto& each) { return each.first == after; }) ==
         expected;
}

std::vector<Fact> Slots::kept_bounds(const Slot& slot, Side side) {
  std::vector<Fact> kept;
  std::vector<Fact> fallbacks;
  for (const auto& [its_side, fact, is_fallback] : slot.bounds) {
    if (its_side != side) continue;
    if (is_kept_by_samples(slots_, slot, side, fact.text)) {
      (is_fallback ? fallbacks : kept).push_back(fact);
    } else if (!is_fallback) {
      const std::string doubt =
          tr("A sample breaks “{words}”, so that limit was left out.", {{"words", fact.words}});
      if (!contains(tree_.doubts, doubt)) tree_.doubts.push_back(doubt);
    }
  }
  return kept.empty() ? fallbacks : kept;
}

namespace {

Fact all_of_bounds(const std::vector<Fact>& facts, Side side) {
  Fact all = facts.empty() ? Fact() : facts[0];
  for (std::size_t at = 1; at < facts.size(); ++at) {
    all.text =
        fmt::format("{}({}, {})", side == Side::low ? "max" : "min", all.text, facts[at].text);
    all.witness = std::max(all.witness, facts[at].witness);
    if (!contains(all.words, facts[at].words))
      all.words += (all.words.empty() ? "" : ", ") + facts[at].words;
  }
  return all;
}

}  // namespace

Fact Slots::tightest(const Slot& slot, Side side) {
  std::vector<Fact> facts;
  std::optional<std::pair<long double, Fact>> constant;
  const auto is_better = [&](long double size, const Fact& fact) {
    const bool is_tighter = side == Side::low ? size > constant->first : size < constant->first;
    if (fact.witness != constant->second.witness) return fact.witness < constant->second.witness;
    // Of the limits for parts of the tests, the widest is the best guess.
    return is_tighter == (fact.witness == draft::Witness::statement);
  };
  for (const Fact& fact : kept_bounds(slot, side)) {
    const auto size = size_of(fact.text);
    if (!size && !contains(facts, fact.text, &Fact::text)) facts.push_back(fact);
    if (size && (!constant || is_better(*size, fact))) constant = {*size, fact};
  }
  // k <= n makes k <= 100 needless, if n <= 100.
  const auto implies_constant = [&](const Fact& fact) {
    const auto offset = as_phrase("name_and_offset", fact.text);
    const auto other = std::ranges::find_if(
        slots_, [&](const Slot& each) { return offset && each.item->name == (*offset)["name"]; });
    if (other == slots_.end()) return false;
    const auto limit =
        size_of(simplified((side == Side::low ? other->item->low : other->item->high).text +
                           std::string((*offset)["offset"])));
    return limit && (side == Side::low ? *limit >= constant->first : *limit <= constant->first);
  };
  if (constant && std::ranges::none_of(facts, implies_constant)) facts.push_back(constant->second);
  return all_of_bounds(facts, side);
}

void Slots::order(Slot& lower, Slot& upper, int gap) {
  if (&lower != &upper && lower.blocks == upper.blocks && orders_.size() < slots_.size())
    orders_.emplace_back(&lower, &upper, gap);
}

void Slots::settle_bounds() {
  for (const auto& [lower, upper, gap] : orders_) {
    const Side side = lower < upper ? Side::high : Side::low;
    for (const Bound& lent : std::max(lower, upper)->bounds) {
      if (lent.side == side && size_of(lent.fact.text))
        bound(*std::min(lower, upper), side, lent.fact.text, gap, lent.fact, true);
    }
  }
  for (const Slot& slot : slots_) {
    if (slot.item->kind == Item::Kind::word) continue;
    if (slot.item->kind == Item::Kind::unknown && !slot.bounds.empty())
      slot.item->kind = Item::Kind::integer;
    const Fact low = tightest(slot, Side::low);
    const Fact high = tightest(slot, Side::high);
    if (low.is_known()) slot.item->low = low;
    if (high.is_known()) slot.item->high = high;
    // A line cannot be empty unless the statement says so.
    if (slot.is_text() && !low.is_known() && high.is_known()) slot.item->low = stated("1");
  }
}

void Slots::insert_conditions(std::vector<Part>& parts) {
  std::vector<Part> all;
  for (Part& part : parts) {
    const Part* address = &part;
    insert_conditions(part.body);
    all.push_back(std::move(part));
    for (auto& [after, condition] : conditions_) {
      if (after == address && condition.is_known())
        all.push_back({.kind = Part::Kind::require, .head = std::exchange(condition, {})});
    }
  }
  parts = std::move(all);
}

void Slots::insert_conditions() {
  insert_conditions(tree_.parts);
  for (const auto& [after, condition] : conditions_) {
    if (after == nullptr) tree_.parts.push_back({.kind = Part::Kind::require, .head = condition});
  }
  slots_.clear();
}

}  // namespace prunery::statement
