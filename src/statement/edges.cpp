#include <algorithm>

#include "statement/binding.hpp"
#include "statement/layout.hpp"
#include "statement/phrases.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::statement {

using draft::Fact;
using draft::Item;
using draft::Part;

Edges::Edges(Slots& slots, const Prose& prose) : slots_(slots), prose_(prose) {
  const auto is_end = [](const Item& item) {
    return item.kind <= Item::Kind::integer && !item.count.is_known();
  };
  for (Slot& slot : slots.all()) {
    const auto& items = slot.line->items;
    if (!slot.is_in_rows() || slot.item != items.data() || items.size() < 2 || !is_end(items[0]) ||
        !is_end(items[1]))
      continue;
    const bool is_told =
        has_phrase("edge_word", slot.line->head.words) || slot.size().ends_with("-1");
    if (is_told || ends_ == nullptr) ends_ = &slot;
    if (is_told) return;
  }
}

void Edges::read(const Sentence& sentence, std::string& rest, bool is_in_story) {
  if (!exist()) return;
  for (const Match& match :
       find_phrases(is_in_story ? "graph_in_story" : "graph", sentence.shape)) {
    if (rest[match.end - 1] == ' ') continue;
    for (const auto& [promise, piece] : match.groups)
      told_[std::string(promise)] =
          stated(std::string(promise), sentence.words_at(match.begin, match.end));
    sentences_.push_back(&sentence);
    blank(rest, match.begin, match.end);
  }
}

/// What bounds the ends, or else what the statement calls n.
std::string Edges::vertices(bool from_zero) const {
  const std::string count = ends_->size();
  if (const Fact& high = ends_[1].item->high; high.is_known())
    return simplified(high.text + (from_zero ? "+1" : ""));
  if (count.ends_with("-1")) return simplified(count + "+1");
  for (const Slot& slot : slots_.all()) {
    if (&slot < ends_ && lower_case(slot.item->name) == "n" && slot.item->name != count)
      return slot.item->name;
  }
  return "";
}

/// Why n - 1 edges make a tree. It is a guess if they have a direction, which a tree line has not.
Fact Edges::source_of_tree() const {
  if (told_.contains("directed") || has_phrase("parent_word", ends_->line->head.words)) return {};
  for (const char* promise : {"tree", "connected"}) {
    if (told_.contains(promise)) return told_.at(promise);
  }
  return prose_.has("tree_word") ? ends_->blocks.back()->head : Fact();
}

std::vector<Fact> Edges::graph_promises(bool is_ordered) {
  const auto has = [&](const char* promise) { return told_.contains(promise); };
  const bool is_asked_for = std::ranges::any_of(
      std::array{"simple", "connected", "acyclic", "distinct", "loopless"}, has);
  if (is_ordered ||
      slots_.has_condition(ends_->line, ends_[0].item->name + " != " + ends_[1].item->name))
    told_.emplace("loopless", stated("loopless"));
  if (prose_.has("directed_word") && !prose_.has("undirected_word"))
    told_.emplace("directed", stated("directed"));
  // Rows that differ are edges that differ, unless u v and v u are one edge.
  const auto& of_rows = ends_->blocks.back()->promises;
  if (!of_rows.empty())
    told_.emplace("distinct", Fact{"distinct", of_rows[0].witness, of_rows[0].words});
  const bool is_silent =
      !has("simple") && !has("loopless") && !has("distinct") && !prose_.has("loose_edges");
  auto& doubts = slots_.tree().doubts;
  if (is_silent && !ends_[1].item->high.is_known())
    doubts.push_back(
        tr("The statement does not say whether an edge may be a loop, or come twice."));
  if (!is_asked_for && (!has("distinct") || (!is_ordered && !has("directed")))) return {};
  if (has("directed") && has("connected"))
    doubts.push_back(tr("The statement says more of the edges than this file does."));
  if (has("loopless") && has("distinct"))
    told_.emplace("simple", stated("simple", told_["distinct"].words));
  std::vector<Fact> promises;
  for (const char* promise :
       {"simple", "loopless", "distinct", "connected", "acyclic", "directed"}) {
    const bool is_implied = has("simple") && contains("loopless distinct", promise);
    if (has(promise) && !is_implied) promises.push_back(told_[promise]);
  }
  return promises;
}

namespace {

void bound_as_vertex(Item& end, const std::string& vertices, bool from_zero) {
  if (!end.low.is_known()) end.low = stated(from_zero ? "0" : "1");
  if (!end.high.is_known())
    end.high = {simplified(vertices + (from_zero ? "-1" : "")), draft::Witness::samples};
}

}  // namespace

void Edges::shape() {
  if (!exist()) return;
  Part& rows = *ends_->blocks.back();
  Item& first = *ends_[0].item;
  Item& second = *ends_[1].item;
  const bool from_zero =
      first.low.text == "0" ||
      std::ranges::count(first.seen, "0") + std::ranges::count(second.seen, "0") > 0;
  const std::string size = vertices(from_zero);
  const bool is_ordered = second.low.text == first.name + "+1";
  const bool is_tree = !size.empty() && rows.count.text == simplified(size + "-1");
  if (told_.empty() && !is_tree && !prose_.has("edge_word")) return;
  const bool are_ends_alike =
      !first.high.is_known() || is_ordered || first.high.text == second.high.text;
  if (size.empty() || (told_.contains("tree") && !is_tree) || !are_ends_alike) {
    for (const Sentence* sentence : sentences_) slots_.leave_unread(*sentence);
    return;
  }
  std::vector<Fact> promises = is_tree ? std::vector<Fact>() : graph_promises(is_ordered);
  if (!is_tree && promises.empty()) {
    for (Item* end : {&first, &second}) bound_as_vertex(*end, size, from_zero);
    return;
  }
  if (from_zero) promises.push_back(stated("from 0"));
  if (is_ordered) promises.push_back(stated("ordered", second.low.words));
  // The ends lose their names, so a condition on them cannot stay.
  if (!slots_.drop_conditions(ends_->line, first.name + " != " + second.name) ||
      !first.promises.empty() || !second.promises.empty())
    slots_.tree().doubts.push_back(tr("The statement says more of the edges than this file does."));
  const Fact source = is_tree ? source_of_tree() : rows.head;
  const std::vector<Item> others(ends_->line->items.begin() + 2, ends_->line->items.end());
  rows = {.kind = is_tree ? Part::Kind::tree : Part::Kind::graph,
          .head = source,
          .count = is_tree ? Fact() : rows.count,
          .vertices = {size, source.witness, source.words},
          .promises = promises,
          .items = others};
}

}  // namespace prunery::statement
