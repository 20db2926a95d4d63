// Goes through the sentences, binds what it understands, and lists what is left. Too wide is the
// dangerous error, so whatever still looks like a limit or a promise counts as unread.

#include "statement/binding.hpp"

#include <algorithm>

#include "statement/layout.hpp"
#include "statement/markup.hpp"
#include "statement/phrases.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using draft::Fact;
using draft::Item;
using draft::Part;

bool is_only_filler(std::string_view rest) {
  return stripped(without_phrase("filler", rest)).empty();
}

/// c = 1, but not |s| = 1.
bool is_equation(const Formula& chain) {
  const Term& left = chain.term();
  return chain.relations == std::vector<std::string>{"="} && chain.groups[1].size() == 1 &&
         chain.groups[1][0].is_constant() && left.is_name() &&
         left.names[0].subscripts.size() < 2 && !left.names[0].has_bars;
}

class Binder {
 public:
  Binder(const Prose& prose, draft::Tree& tree)
      : prose_(prose), tree_(tree), slots_(tree, prose), edges_(slots_, prose) {}

  void bind() {
    tree_.unread.clear();
    has_constraints_ = contains(prose_.sentences, Section::limits, &Sentence::section) &&
                       prose_.has("standard_input");
    for (const bool is_story : {false, true}) {
      for (const Sentence& sentence : prose_.sentences) {
        if ((sentence.section == Section::story) == is_story) read(sentence);
      }
    }
    for (const Slot& slot : slots_.all()) {
      if (slot.is_text() && !slot.item->choices.is_known()) find_alphabet(slot);
    }
    guess_intervals();
    slots_.settle_bounds();
    doubt_landmarks();
    edges_.shape();
    slots_.insert_conditions();
    draft::for_each_part(tree_.parts, [&](Part& part) { shape_grid(part); });
  }

 private:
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
    if (const auto premise = find_phrase("spent_premise", rest))
      blank(rest, premise->begin, premise->end);
    if (section == Section::partial) {
      read_comparisons(sentence, rest, draft::Witness::guess, true);
      return;
    }
    for (const Match& match : find_phrases("harmless", sentence.shape))
      blank(rest, match.begin, match.end);
    read_most_cases(sentence, rest);
    const std::optional<Match> promise = promise_in(section, rest);
    const bool is_binding = section == Section::input || section == Section::limits || promise ||
                            (section == Section::hint && contains(rest, "R") &&
                             is_only_filler(without_phrase("comparison", rest)));
    if (const auto condition = find_phrase("condition", rest)) {
      blank(rest, condition->begin, condition->end);
    } else if ((section != Section::output || promise) && !has_phrase("not_for_all", rest)) {
      bind_predicates(slots_, sentence, rest);
      if (is_binding || has_phrase("given", rest)) edges_.read(sentence, rest, !is_binding);
      read_comparisons(sentence, rest, draft::Witness::statement, !is_binding);
    }
    if (!is_understood(sentence, rest, promise)) slots_.leave_unread(sentence);
  }

  /// "It is guaranteed", but not "choose so as to guarantee".
  static std::optional<Match> promise_in(Section section, const std::string& rest) {
    if (section != Section::story && section != Section::output)
      return find_phrase("promise_word", rest);
    const auto promise = find_phrase("promise_in_story", rest);
    return promise && !has_phrase("task", rest.substr(0, promise->begin)) ? promise : std::nullopt;
  }

  /// Of a limit or a promise, nothing may be left. Of other sentences, nothing suspect.
  bool is_understood(const Sentence& sentence, const std::string& rest,
                     const std::optional<Match>& promise) {
    const Section section = sentence.section;
    if (section == Section::limits && (has_constraints_ || has_phrase("scope", sentence.shape)))
      return is_only_filler(rest);
    // A list of constraints repeats what the story promises.
    if (has_constraints_ && section != Section::input) return true;
    return (!promise || is_only_filler(rest.substr(promise->begin))) && !is_suspect(sentence, rest);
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
      return contains(slot.item->promises, kind, &Fact::text) ||
             (kind == "distinct" && slot.is_column() && !slot.blocks.back()->promises.empty());
    };
    return std::ranges::none_of(slots_.all(), is_promised) && (kind != "tree" || !edges_.exist()) &&
           std::ranges::any_of(slots_.all(),
                               [&](const Slot& slot) { return kind.empty() || slot.is_many(); });
  }

  void read_comparisons(const Sentence& sentence, std::string& rest, draft::Witness witness,
                        bool is_fallback) {
    for (const Marker& marker : sentence.markers) {
      if (marker.kind != 'R' || rest[marker.begin] == ' ') continue;
      // A formula that was not understood may end in what looks like a chain.
      if (has_phrase("unknown_command", rest.substr(0, marker.begin))) continue;
      // In the input's words, c = 1 more often starts a case than states a limit.
      if (is_equation(marker.formula) &&
          (is_fallback ||
           (sentence.section == Section::input && !has_phrase("promise_word", sentence.shape)))) {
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
          has_constraints_ || !prose_.has("landmark"))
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
  Edges edges_;
  bool has_constraints_ = false;  ///< A full list of them, as AtCoder gives.
};

}  // namespace

void bind(const Prose& prose, draft::Tree& tree) { Binder(prose, tree).bind(); }

}  // namespace prunery::statement
