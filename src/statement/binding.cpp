// Goes through the sentences, binds what it understands, and lists what is left. Too wide is the
// dangerous error, so whatever still looks like a limit or a promise counts as unread.

#include <algorithm>
#include <map>

#include "statement/layout.hpp"
#include "statement/markup.hpp"
#include "statement/phrases.hpp"
#include "statement/slots.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using draft::Fact;
using draft::Item;
using draft::Part;

/// A person reads no more of them.
constexpr std::size_t most_unread = 20;

class Binder {
 public:
  Binder(const Prose& prose, draft::Tree& tree)
      : prose_(prose), tree_(tree), slots_(tree, prose), edges_(find_edges()) {}

  void bind() {
    tree_.unread.clear();
    has_constraints_ =
        std::ranges::count(prose_.sentences, Section::limits, &Sentence::section) > 0 &&
        any_sentence_has("standard_input");
    for (const bool is_story : {false, true}) {
      for (const Sentence& sentence : prose_.sentences) {
        if ((sentence.section == Section::story) == is_story) read(sentence);
      }
    }
    for (Slot& slot : slots_.all()) {
      if (slot.is_text() && !slot.item->choices.is_known()) find_alphabet(slot);
    }
    guess_intervals();
    slots_.settle_bounds();
    doubt_landmarks();
    shape_edges();
    slots_.insert_conditions();
    draft::for_each_part(tree_.parts, [&](Part& part) { shape_grid(part); });
  }

 private:
  static void blank(std::string& rest, std::size_t begin, std::size_t end) {
    rest.replace(begin, end - begin, end - begin, ' ');
  }
  static bool is_only_filler(std::string_view rest) {
    return stripped(without_phrase("filler", rest)).empty();
  }

  void read(const Sentence& sentence) {
    const Section section = sentence.section;
    if (section == Section::aside ||
        (section == Section::input && has_phrase("last_line", sentence.shape)))
      return;
    std::string rest = sentence.shape;
    for (const Marker& marker : sentence.markers) {
      if (marker.kind == 'R' && is_about_indices(slots_, sentence, marker.formula))
        blank(rest, marker.begin, marker.end);
    }
    if (section == Section::partial)
      return read_comparisons(sentence, rest, draft::Witness::guess, true);
    if (has_phrase("loose_edges", rest)) tells_of_loose_edges_ = true;
    for (const Match& match : find_phrases("harmless", sentence.shape))
      blank(rest, match.begin, match.end);
    read_most_cases(sentence, rest);
    const bool is_told = section == Section::story || section == Section::output;
    auto promise = find_phrase(is_told ? "promise_in_story" : "promise_word", rest);
    if (promise && is_told && has_phrase("task", rest.substr(0, promise->begin))) promise.reset();
    const bool is_binding = section == Section::input || section == Section::limits || promise ||
                            (section == Section::hint && contains(rest, "R") &&
                             is_only_filler(without_phrase("comparison", rest)));
    if (const auto condition = find_phrase("condition", rest)) {
      blank(rest, condition->begin, condition->end);
    } else if ((section != Section::output || promise) && !has_phrase("not_for_all", rest)) {
      bind_predicates(slots_, sentence, rest);
      if (is_binding || has_phrase("given", rest)) read_graph(sentence, rest, is_binding);
      read_comparisons(sentence, rest, draft::Witness::statement, !is_binding);
    }
    const bool is_all_limits =
        section == Section::limits && (has_constraints_ || has_phrase("scope", sentence.shape));
    const bool is_whole = is_all_limits ? is_only_filler(rest)
                                        : !promise || is_only_filler(rest.substr(promise->begin));
    // A list of constraints repeats what the story promises.
    if (has_constraints_ && section != Section::limits && section != Section::input) return;
    if ((!is_whole || (!is_all_limits && is_suspect(sentence, rest))) &&
        tree_.unread.size() < most_unread) {
      const std::string words = sentence.words_at(0, sentence.shape.size());
      if (std::ranges::count(tree_.unread, words) == 0) tree_.unread.push_back(words);
    }
  }

  void read_most_cases(const Sentence& sentence, std::string& rest) {
    const auto match = sentence.section == Section::story
                           ? std::nullopt
                           : find_phrase("most_cases", sentence.shape);
    if (!match || slots_.all().empty()) return;
    const Fact most = stated(sentence.term_in((*match)["count"])->text,
                             sentence.words_at(match->begin, match->end));
    if (tree_.parts[0].kind == Part::Kind::until)
      tree_.parts[0].count = most;
    else if (tree_.parts.size() == 2 && tree_.parts[1].count.text == slots_.all()[0].item->name)
      Slots::bound(slots_.all()[0], Side::high, most.text, 0, most);
    else
      return;
    blank(rest, match->begin, match->end);
  }

  bool is_suspect(const Sentence& sentence, const std::string& rest) {
    if (sentence.section == Section::input || sentence.section == Section::limits) {
      // Words that explain a value are freer: "x, the number of different colours".
      const auto gloss = find_phrase("gloss", rest);
      return has_phrase("suspect", rest) ||
             has_phrase("suspect_unless_gloss", rest.substr(0, gloss ? gloss->begin : rest.size()));
    }
    const bool lacks_limits =
        std::ranges::any_of(slots_.all(), [](const Slot& slot) { return slot.bounds.empty(); });
    if (sentence.section == Section::hint &&
        (has_phrase("suspect_in_hint", rest) || (lacks_limits && contains(rest, "▣"))))
      return true;
    if (sentence.section == Section::output) return false;
    const auto trait = find_phrase("trait", rest);
    if (!trait || has_phrase("task", rest.substr(0, trait->begin)) || !has_phrase("stating", rest))
      return false;
    const std::string_view kind = trait->groups.empty() ? "" : trait->groups[0].first;
    const auto is_promised = [&](const Slot& slot) {
      return std::ranges::count(slot.item->promises, kind, &Fact::text) > 0 ||
             (kind == "distinct" && slot.is_column() && !slot.blocks.back()->promises.empty());
    };
    return std::ranges::none_of(slots_.all(), is_promised) &&
           !(kind == "tree" && edges_ != nullptr) &&
           std::ranges::any_of(slots_.all(), [&](const Slot& slot) {
             return kind.empty() || slot.is_array() || slot.is_column();
           });
  }

  void read_comparisons(const Sentence& sentence, std::string& rest, draft::Witness witness,
                        bool is_fallback) {
    for (const Marker& marker : sentence.markers) {
      if (marker.kind != 'R' || rest[marker.begin] == ' ') continue;
      // A formula that was not understood may end in what looks like a chain.
      if (has_phrase("unknown_command", rest.substr(0, marker.begin))) continue;
      // In the input's words, c = 1 more often starts a case than states a limit.
      const bool is_equation =
          marker.formula.relations == std::vector<std::string>{"="} &&
          marker.formula.groups[1].size() == 1 && marker.formula.term().is_name() &&
          marker.formula.term().names[0].subscripts.size() < 2 &&
          !marker.formula.term().names[0].has_bars && marker.formula.groups[1][0].is_constant();
      if (is_equation && (is_fallback || (sentence.section == Section::input &&
                                          !has_phrase("promise_word", sentence.shape)))) {
        if (has_phrase("explains", sentence.shape.substr(marker.end)))
          blank(rest, marker.begin, marker.end);
        continue;
      }
      // In the story, only what stands in brackets after a name is surely a limit.
      const bool is_aside =
          marker.begin > 0 && (rest[marker.begin - 1] == '(' || marker.formula.groups.size() > 2);
      const bool is_guess = is_fallback && !is_aside;
      if (is_fallback && std::ranges::none_of(marker.formula.groups, [](const auto& group) {
            return group[0].is_constant();
          }))
        continue;
      const bool is_whole = bind_comparison(
          slots_, sentence, marker, is_guess ? draft::Witness::guess : witness, is_fallback);
      if (is_whole && !is_fallback) blank(rest, marker.begin, marker.end);
    }
  }

  /// The first column of the rows that may be edges.
  Slot* find_edges() {
    Slot* best = nullptr;
    for (Slot& slot : slots_.all()) {
      const auto& items = slot.line->items;
      const auto is_end = [](const Item& item) {
        return item.kind <= Item::Kind::integer && !item.count.is_known();
      };
      if (!slot.is_column() || slot.blocks.back()->kind != Part::Kind::times ||
          slot.item != items.data() || items.size() < 2 || !is_end(items[0]) || !is_end(items[1]))
        continue;
      const bool is_told = has_phrase("edge_word", slot.line->head.words) ||
                           slot.blocks.back()->count.text.ends_with("-1");
      if (is_told) return &slot;
      if (best == nullptr) best = &slot;
    }
    return best;
  }

  void read_graph(const Sentence& sentence, std::string& rest, bool is_binding) {
    if (edges_ == nullptr) return;
    for (const Match& match :
         find_phrases(is_binding ? "graph" : "graph_in_story", sentence.shape)) {
      if (rest[match.end - 1] == ' ') continue;
      for (const auto& [promise, piece] : match.groups)
        graph_[std::string(promise)] = stated("", sentence.words_at(match.begin, match.end));
      graph_sentences_.push_back(&sentence);
      blank(rest, match.begin, match.end);
    }
  }

  [[nodiscard]] bool any_sentence_has(std::string_view phrase) const {
    return std::ranges::any_of(prose_.sentences, [&](const Sentence& sentence) {
      return sentence.section <= Section::limits && has_phrase(phrase, sentence.shape);
    });
  }

  /// The number of vertices: what bounds the ends, or else the first value that is no count of
  /// edges.
  std::string vertices(bool from_zero) {
    const Part& rows = *edges_->blocks.back();
    if (const Fact& high = edges_[1].item->high; high.is_known())
      return simplified(high.text + (from_zero ? "+1" : ""));
    if (rows.count.text.ends_with("-1")) return simplified(rows.count.text + "+1");
    for (const Slot& slot : slots_.all()) {
      if (&slot < edges_ && lower_case(slot.item->name) == "n" &&
          slot.item->name != rows.count.text)
        return slot.item->name;
    }
    return "";
  }

  /// Turns the rows of edges into a tree or a graph, if something is promised of them.
  void shape_edges() {
    if (edges_ == nullptr) return;
    Part& rows = *edges_->blocks.back();
    const Item& first = *edges_[0].item;
    const Item& second = *edges_[1].item;
    const bool from_zero =
        first.low.text == "0" ||
        std::ranges::count(first.seen, "0") + std::ranges::count(second.seen, "0") > 0;
    const std::string size = vertices(from_zero);
    const bool is_graph = !graph_.empty() || any_sentence_has("edge_word");
    const bool is_ordered = second.low.text == first.name + "+1";
    const bool has_tree_size = !size.empty() && rows.count.text == simplified(size + "-1");
    if (!is_graph && !has_tree_size) return;
    if (size.empty() || draft::value_of(size) || (graph_.contains("tree") && !has_tree_size) ||
        (first.high.is_known() && !is_ordered && first.high.text != second.high.text)) {
      for (const Sentence* sentence : graph_sentences_)
        tree_.unread.push_back(sentence->words_at(0, sentence->shape.size()));
      return;
    }
    std::vector<Fact> promises;
    const auto promise = [&](const std::string& text, const Fact& source) {
      promises.push_back({text, source.witness, source.words});
    };
    if (from_zero) promise("from 0", stated(""));
    if (has_tree_size) {
      const bool is_told = graph_.contains("tree") || graph_.contains("connected");
      rows.head = is_told ? graph_[graph_.contains("tree") ? "tree" : "connected"]
                  : any_sentence_has("tree_word") ? rows.head
                                                  : Fact();
      if (graph_.contains("directed") || has_phrase("parent_word", edges_->line->head.words))
        rows.head = Fact();
    } else if (!add_graph_promises(rows, is_ordered, promise)) {
      for (Slot* end : {edges_, edges_ + 1}) {
        if (!end->item->low.is_known()) end->item->low = stated(from_zero ? "0" : "1");
        if (!end->item->high.is_known())
          end->item->high = {simplified(size + (from_zero ? "-1" : "")), draft::Witness::samples};
      }
      return;
    }
    if (is_ordered) promise("ordered", second.low);
    // The ends lose their names, so a condition on them cannot stay.
    if (!slots_.drop_conditions(edges_->line, first.name + " != " + second.name) ||
        !first.promises.empty() || !second.promises.empty())
      tree_.doubts.push_back(tr("The statement says more of the edges than this file does."));
    const std::vector<Item> others(edges_->line->items.begin() + 2, edges_->line->items.end());
    rows = {.kind = has_tree_size ? Part::Kind::tree : Part::Kind::graph,
            .head = rows.head,
            .count = has_tree_size ? Fact() : rows.count,
            .vertices = {size, rows.head.witness, rows.head.words},
            .promises = promises,
            .items = others};
  }

  /// False if the rows are better left as they are.
  bool add_graph_promises(Part& rows, bool is_ordered, const auto& promise) {
    const auto has = [&](const char* name) { return graph_.contains(name); };
    const bool is_loopless =
        has("loopless") || is_ordered ||
        slots_.has_condition(edges_->line, edges_[0].item->name + " != " + edges_[1].item->name);
    const bool is_single = has("single") || !rows.promises.empty();
    const bool is_directed = has("directed") || (any_sentence_has("directed_word") &&
                                                 !any_sentence_has("undirected_word"));
    const bool is_simple =
        has("simple") || (is_loopless && is_single && (has("single") || is_ordered || is_directed));
    if (!is_simple && !is_loopless && !is_single && !tells_of_loose_edges_ &&
        !edges_[1].item->high.is_known())
      tree_.doubts.push_back(
          tr("The statement does not say whether an edge may be a loop, or come twice."));
    if (!is_simple && !has("connected") && !has("acyclic") && !has("single") && !has("loopless"))
      return false;
    if (is_simple)
      promise("simple", has("simple")   ? graph_["simple"]
                        : has("single") ? graph_["single"]
                                        : rows.promises[0]);
    if (!is_simple && is_loopless)
      promise("loopless", has("loopless") ? graph_["loopless"] : stated(""));
    if (!is_simple && is_single)
      promise("distinct", has("single") ? graph_["single"] : rows.promises[0]);
    for (const char* name : {"connected", "acyclic"}) {
      if (has(name)) promise(name, graph_[name]);
    }
    if (is_directed) promise("directed", stated(""));
    if (is_directed && has("connected"))
      tree_.doubts.push_back(tr("The statement says more of the edges than this file does."));
    return true;
  }

  /// Rows of one width are a grid, and what they must hold is said of the whole grid.
  static void shape_grid(Part& rows) {
    if (rows.kind != Part::Kind::times || rows.promises.empty() ||
        !rows.promises[0].text.starts_with("with"))
      return;
    Item& row = rows.body[0].items[0];
    if (rows.body.size() > 1 || !row.promises.empty() || !row.high.is_known() ||
        row.low.text != row.high.text || has_phrase("cases", lower_case(rows.head.words))) {
      std::ranges::move(std::exchange(rows.promises, {}), std::back_inserter(row.promises));
      return;
    }
    rows.kind = Part::Kind::grid;
    rows.items = {row};
    rows.body.clear();
  }

  /// Where the statement goes through the characters one by one, as in "`#` is a wall".
  void find_alphabet(const Slot& slot) {
    std::string seen;
    for (const std::string& word : slot.item->seen) seen += word;
    for (const Section section : {Section::input, Section::story}) {
      std::string quoted;
      for (const Sentence& sentence : prose_.sentences) {
        const bool is_near =
            section == Section::story || slot.sentence == nullptr || &sentence >= slot.sentence;
        for (const Marker& marker : sentence.markers) {
          if (sentence.section == section && is_near && marker.quoted.size() == 1)
            quoted += marker.quoted;
        }
      }
      if (quoted.empty() || seen.empty() || seen.find_first_not_of(quoted) != std::string::npos ||
          alphabet_text(quoted).empty())
        continue;
      const bool is_exact = alphabet_text(quoted) == alphabet_text(seen);
      slot.item->choices = {alphabet_text(section == Section::input ? quoted : seen),
                            is_exact ? draft::Witness::statement : draft::Witness::guess};
      return;
    }
  }

  /// A map's start and goal stand once each, and not on a wall, which statements seldom say.
  void doubt_landmarks() {
    for (const Slot& slot : slots_.all()) {
      if (!slot.is_text() || !slot.is_column() || slot.item->low.text != slot.item->high.text ||
          slot.item->high.text == "1" || !slot.blocks.back()->promises.empty() ||
          has_constraints_ || !any_sentence_has("landmark"))
        continue;
      tree_.doubts.push_back(
          tr("The statement may promise more of the map, such as where it starts."));
      return;
    }
  }

  /// Statements often leave l <= r unsaid.
  void guess_intervals() {
    for (Slot& slot : slots_.all()) {
      Slot* next = &slot + 1;
      if (&slot == &slots_.all().back() || next->line != slot.line || slot.is_text() ||
          slot.is_array() || lower_case(slot.item->name) != "l" ||
          lower_case(next->item->name) != "r")
        continue;
      const auto uses_left = [&](const Bound& bound) {
        return bound.fact.text.starts_with(slot.item->name);
      };
      const auto is_less = [](const std::string& left, const std::string& right) {
        return draft::value_of(left) <= draft::value_of(right);
      };
      if (std::ranges::none_of(next->bounds, uses_left) &&
          std::ranges::equal(slot.item->seen, next->item->seen, is_less))
        Slots::bound(*next, Side::low, slot.item->name, 0, {});
    }
  }

  const Prose& prose_;
  draft::Tree& tree_;
  Slots slots_;
  Slot* edges_;
  std::map<std::string, Fact> graph_;  ///< What is promised of the edges.
  std::vector<const Sentence*> graph_sentences_;
  bool has_constraints_ = false;
  bool tells_of_loose_edges_ = false;
};

}  // namespace

void bind(const Prose& prose, draft::Tree& tree) { Binder(prose, tree).bind(); }

}  // namespace prunery::statement
