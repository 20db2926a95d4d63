// Binds limits and promises that are told in words. A phrase gives only the predicate, such as "at
// most 100" or 互不相同. Its subject is in the words round it, or is that of the predicate before.

#include <algorithm>
#include <bitset>

#include "statement/binding.hpp"
#include "statement/layout.hpp"
#include "statement/phrases.hpp"
#include "statement/subjects.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using draft::Fact;
using draft::Item;

class PredicateBinder {
 public:
  PredicateBinder(Slots& slots, const Sentence& sentence, std::string& rest)
      : slots_(slots), sentence_(sentence), rest_(rest) {}

  void bind() {
    constexpr std::array<Rule, 10> rules = {{
        {"is_in_range", &PredicateBinder::bind_range, Topic::size},
        {"is_signed", &PredicateBinder::bind_sign, Topic::size},
        {"is_made_of", &PredicateBinder::bind_alphabet, Topic::text},
        {"is_one_of", &PredicateBinder::bind_choices, Topic::other},
        {"is_ordered", &PredicateBinder::bind_order, Topic::other},
        {"is_multiple", &PredicateBinder::bind_property, Topic::other},
        {"has_characters", &PredicateBinder::bind_occurrences, Topic::text},
        {"has_decimals", &PredicateBinder::bind_decimals, Topic::other},
        {"is_string", &PredicateBinder::bind_string, Topic::other},
        {"is_as_long", &PredicateBinder::bind_same_length, Topic::other},
    }};
    std::vector<std::pair<Match, Rule>> found;
    for (const Rule& rule : rules) {
      for (Match& match : find_phrases(rule.phrase, sentence_.shape))
        found.emplace_back(std::move(match), rule);
    }
    // From left to right, and at one place the longest first.
    std::ranges::stable_sort(
        found, {}, [](const auto& each) { return std::pair(each.first.begin, ~each.first.end); });
    std::size_t done = 0;
    std::optional<Subject> last;
    for (const auto& [match, rule] : found) {
      if (match.begin < done || rest_[match.begin] == ' ' ||
          rest_[match.end - 1] != sentence_.shape[match.end - 1])
        continue;
      Subject subject = subject_of(slots_, sentence_, match, rule.topic, done, last);
      subject.is_length = subject.is_length || !match["length"].empty();
      subject.is_magnitude = subject.is_magnitude || !match["magnitude"].empty();
      source_ = {"", subject.is_sure ? draft::Witness::statement : draft::Witness::guess,
                 sentence_.words_at(subject.begin, subject.end)};
      if (subject.slots.empty() || !is_about_the_input(rule, match, subject) ||
          !(this->*rule.bind)(match, subject))
        continue;
      if (subject.is_sure) blank_words(subject.begin, match);
      done = match.end;
      last = subject;
    }
  }

 private:
  struct Rule {
    std::string_view phrase;
    bool (PredicateBinder::*bind)(const Match&, const Subject&);  ///< False if it cannot be stated.
    Topic topic;
  };

  /// A story also tells of examples, and of what is sought.
  [[nodiscard]] bool is_about_the_input(const Rule& rule, const Match& match,
                                        const Subject& subject) const {
    if (sentence_.section != Section::story || has_phrase("promise_in_story", sentence_.shape))
      return true;
    if (!subject.is_named) return !subject.is_sure && rule.phrase == "is_in_range";
    const bool is_adjective = subject.end > match.end;
    return rule.phrase != "is_one_of" && (is_adjective || rule.phrase != "is_multiple") &&
           !has_phrase("task", sentence_.shape.substr(0, match.begin));
  }

  /// What stands in brackets within the subject is still to be read.
  void blank_words(std::size_t begin, const Match& predicate) {
    int depth = 0;
    for (std::size_t at = begin; at < predicate.begin; ++at) {
      depth += static_cast<int>(at > begin && rest_[at] == '(');
      if (depth == 0) rest_[at] = ' ';
      depth -= static_cast<int>(depth > 0 && rest_[at] == ')');
    }
    blank(rest_, predicate.begin, predicate.end);
  }

  bool bind_range(const Match& match, const Subject& subject) {
    if (subject.is_sum && !match["length"].empty()) return false;
    bool is_whole = true;
    for (const auto& [group, piece] : match.groups) {
      const auto term = sentence_.term_in(piece);
      const int gap = static_cast<int>(group == "above" || group == "below");
      if (group == "low" || group == "above" || group == "exactly")
        is_whole = term && limit(subject, Side::low, *term, gap) && is_whole;
      if (group == "high" || group == "below" || group == "exactly")
        is_whole = term && limit(subject, Side::high, *term, gap) && is_whole;
      if (group != "bits") continue;
      const std::string top = has_phrase("long_type", piece) ? "2^63" : "2^31";
      is_whole = limit(subject, Side::low, {"-" + top}, 0, true) &&
                 limit(subject, Side::high, {top}, 1, true);
    }
    return is_whole;
  }

  bool limit(const Subject& subject, Side side, const Term& term, int gap,
             bool is_fallback = false) {
    is_fallback =
        is_fallback || !subject.is_sure ||
        (!subject.is_named && subject.slots.size() > 1 && sentence_.section != Section::input) ||
        sentence_.section == Section::story;
    bool is_whole = true;
    for (Slot* slot : subject.slots) {
      const auto sum = slots_.as_bound(slots_.with_products(term, sentence_), *slot, sentence_);
      if (subject.is_sum || subject.term) return limit_sum(subject, side, term, gap);
      if (subject.is_length && slot->is_array() && !slot->is_text()) {
        is_whole = is_whole && sum == slot->item->count.text;
      } else if (!sum || (slot->is_text() && !subject.is_length)) {
        is_whole = false;
      } else {
        if (subject.is_length && subject.is_named) slot->item->kind = Item::Kind::text;
        Slots::bound(*slot, side, *sum, gap, source_, is_fallback);
        if (subject.is_magnitude && side == Side::high)
          Slots::bound(*slot, Side::low, simplified(negated(*sum)), gap, source_, is_fallback);
      }
    }
    return is_whole;
  }

  bool limit_sum(const Subject& subject, Side side, const Term& limit, int gap) {
    const std::string sign = std::string(side == Side::low ? " >" : " <") + (gap == 0 ? "= " : " ");
    const bool is_of_file = has_phrase("cases", sentence_.shape);
    bool is_whole = true;
    for (Slot* slot : subject.slots) {
      Term term = subject.term.value_or(
          Term{"@", {{.base = slot->item->name, .has_bars = slot->is_text()}}});
      if (subject.is_sum &&
          (slot->is_array() ? is_of_file || slot->is_text() : slot->blocks.empty()))
        return false;
      term.text = (subject.is_sum ? "sum(" + term.text + ")" : term.text) + sign + limit.text;
      term.names.insert(term.names.end(), limit.names.begin(), limit.names.end());
      is_whole = slots_.require(term, sentence_, source_) && is_whole;
      if (side == Side::high && limit.is_constant())
        Slots::bound(*slot, side, limit.text, gap, source_, true);
    }
    return is_whole;
  }

  bool bind_sign(const Match& match, const Subject& subject) {
    const bool has_text = std::ranges::any_of(subject.slots, &Slot::is_text);
    if (subject.is_sum || subject.term ||
        (has_text && match["filled"].empty() && !subject.is_length))
      return false;
    for (Slot* slot : subject.slots) {
      const bool is_real = slot->item->kind == Item::Kind::real;

      if (!match["negative"].empty()) {
        Slots::bound(*slot, Side::high, "0", 1, source_);
        continue;
      }
      Slots::bound(*slot, Side::low, match["positive"].empty() || is_real ? "0" : "1", 0, source_,
                   !subject.is_sure || match["positive"].empty());
      if (is_real && !match["positive"].empty())
        slots_.require(slot->line, condition(slot->item->name + " > 0"));
      if (!match["odd"].empty())
        slots_.require(slot->line, condition(slot->item->name + " % 2 != 0"));
      if (!match["even"].empty())
        slots_.require(slot->line, condition(slot->item->name + " % 2 == 0"));
    }
    return true;
  }

  /// Each choice in a list such as "`.`, `#` or a lowercase letter". A class gives all its own.
  std::vector<std::string> choices_in(std::string_view list) {
    std::vector<std::string> choices;
    const auto add_range = [&](unsigned char first, unsigned char last) {
      for (int symbol = first; symbol <= last; ++symbol)
        choices.emplace_back(1, static_cast<char>(symbol));
    };
    const auto text_of = [&](std::string_view piece) {
      const Marker& marker = *sentence_.markers_in(piece)[0];
      if (marker.kind == 'Q') return marker.quoted;
      return marker.kind == 'V' ? marker.formula.term().names[0].whole()
                                : marker.formula.term().text;
    };
    std::size_t class_start = 0;
    for (const Match& match : find_phrases("choice_or_remark", list)) {
      if (!match["remark"].empty()) continue;
      if (!match["first"].empty()) {
        choices.resize(class_start);  // "Digits from 1 to 9" are not all the digits.
        add_range(text_of(match["first"])[0], text_of(match["last"])[0]);
      }
      class_start = choices.size();
      if (!match["lower"].empty() || !match["letter"].empty()) add_range('a', 'z');
      if (!match["upper"].empty() || !match["letter"].empty()) add_range('A', 'Z');
      if (!match["digit"].empty()) add_range('0', '9');
      if (!match["binary"].empty()) add_range('0', '1');
      if (!match["space"].empty()) choices.emplace_back(" ");
      for (const char sign : match["signs"]) add_range(sign, sign);
      if (match["one"].empty()) continue;
      // In "the letters a and b", the noun is no class.
      if (!match["noun"].empty()) choices.resize(class_start);
      choices.push_back(text_of(match["one"]));
      class_start = choices.size();
    }
    return choices;
  }

  bool bind_alphabet(const Match& match, const Subject& subject) {
    const std::string characters = joined(choices_in(match["choices"]), "");
    const auto count = sentence_.term_in(match["count"]);
    if (characters.size() < 2) return false;
    bool is_whole = true;
    for (Slot* slot : subject.slots) {
      const bool is_kept = std::ranges::all_of(slot->item->seen, [&](const std::string& word) {
        return word.find_first_not_of(characters) == std::string::npos;
      });
      const bool is_numbers = slot->is_array() && !slot->is_text();
      is_whole = is_whole && is_kept && !is_numbers && !alphabet_text(characters).empty();
      if ((!subject.is_sure || (!subject.is_named && subject.slots.size() > 1)) &&
          (!slot->is_text() || slot->item->choices.is_known()))
        continue;
      if (!is_whole) return is_numbers && bind_choices(match, subject);
      slot->item->kind = Item::Kind::text;
      slot->item->choices = condition(alphabet_text(characters));
    }
    const Subject lengths = {.slots = subject.slots, .is_length = true, .is_named = true};
    return !count ||
           (limit(lengths, Side::low, *count, 0) && limit(lengths, Side::high, *count, 0));
  }

  bool bind_choices(const Match& match, const Subject& subject) {
    std::vector<std::string> choices = choices_in(match["choices"]);
    const auto is_single = [](const std::string& word) { return word.size() == 1; };
    if (subject.is_sum || subject.is_length || choices.empty() ||
        (choices.size() == 1 && !subject.is_character))
      return false;
    for (Slot* slot : subject.slots) {
      Item& item = *slot->item;
      const bool is_word = std::ranges::all_of(
          item.seen, [&](const std::string& word) { return contains(choices, word); });
      const bool is_sized = item.high.is_known() && item.high.text != "1";
      if (slot->is_text() && (subject.is_character || is_sized || !is_word))
        return std::ranges::all_of(choices, is_single) && bind_alphabet(match, subject);
      if (!is_word || contains(joined(choices, ""), "\"") || contains(joined(choices, ""), " "))
        return false;
      if (slot->is_text() && std::ranges::all_of(choices, is_single)) {
        item.choices = condition(alphabet_text(joined(choices, "")));
        for (const Side side : {Side::low, Side::high}) Slots::bound(*slot, side, "1", 0, source_);
        continue;
      }
      std::vector<std::string> words;
      for (const std::string& choice : choices) {
        const std::string word = as_phrase("integer_word", choice) ? choice : '"' + choice + '"';
        if (!contains(words, word)) words.push_back(word);
      }
      item.kind = Item::Kind::word;
      item.choices = condition("{" + joined(words, ", ") + "}");
    }
    return true;
  }

  bool bind_order(const Match& match, const Subject& subject) {
    if (subject.is_sum || subject.is_length || subject.is_character ||
        (!subject.is_sure && subject.slots.size() > 1 && match["distinct"].empty()))
      return false;
    const bool is_distinct = !match["distinct"].empty();
    if (is_distinct && subject.is_row && subject.slots.size() > 1)
      return promise_distinct(subject.slots, source_);
    const bool are_neighbours =
        subject.slots.size() > 1 && subject.slots.front()->line == subject.slots.back()->line;
    if (is_distinct && (are_neighbours || !std::ranges::all_of(subject.slots, &Slot::is_many)))
      return bind_unequal(subject);
    if (std::ranges::any_of(subject.slots, [](const Slot* slot) { return slot->size().empty(); }))
      return false;
    for (Slot* slot : subject.slots) {
      if (!match["rising"].empty()) slot->promise("sorted", source_);
      if (!match["falling"].empty())
        slots_.require(slot->line, condition(fmt::format("index == 1 or {0} <= {0}[index-1]",
                                                         slot->item->name)));
      if (is_distinct || !match["strictly"].empty() || !match["permutation"].empty())
        slot->promise("distinct", source_);
      if (match["permutation"].empty()) continue;
      const std::string size = slot->size();

      const bool from_zero = contains(slot->item->seen, "0");
      Slots::bound(*slot, Side::low, from_zero ? "0" : "1", 0, source_);
      Slots::bound(*slot, Side::high, size, from_zero ? 1 : 0, source_);
    }
    return true;
  }

  /// "a, b and c are different".
  bool bind_unequal(const Subject& subject) {
    const auto& all = subject.slots;
    const bool is_of_all_rows =
        std::ranges::any_of(all, &Slot::is_column) && has_phrase("all_rows", sentence_.words);
    if (is_of_all_rows || all.size() < 2 || all.size() > 4 ||
        std::ranges::any_of(all, &Slot::is_array) || !subject.is_named)
      return false;
    for (std::size_t right = 1; right < all.size(); ++right) {
      for (std::size_t left = 0; left < right; ++left)
        slots_.require(std::ranges::max(all)->line,
                       condition(all[left]->item->name + " != " + all[right]->item->name));
    }
    return true;
  }

  bool bind_property(const Match& match, const Subject& subject) {
    const auto divisor = sentence_.term_in(match["divisor"]);
    const auto by = divisor ? slots_.as_bound(*divisor, *subject.slots[0], sentence_) : "2";
    if (!by || subject.is_sum || subject.slots[0]->is_text() != subject.is_length ||
        contains(*by, "+"))
      return false;
    for (const Slot* slot : subject.slots) {
      const std::string value = slot->quantity();
      std::string text =
          fmt::format("{} % {} {} 0", value, *by, match["odd"].empty() ? "==" : "!=");
      if (!match["prime"].empty()) text = "prime(" + value + ")";
      if (!match["nonzero"].empty()) text = value + " != 0";
      slots_.require(slot->line, condition(text));
    }
    return true;
  }

  bool bind_occurrences(const Match& match, const Subject& subject) {
    const std::string range = match["least"].empty() ? "1" : "1..";
    const Slot& slot = *subject.slots[0];
    const bool is_of_rows = slot.is_in_rows() && slot.line->items.size() == 1 &&
                            (!subject.is_named || subject.is_character) &&
                            !has_phrase("each_row", sentence_.shape);
    for (const Marker* marker : sentence_.markers_in(match["marks"])) {
      if (marker->kind != 'Q') continue;
      if (!std::ranges::all_of(subject.slots, &Slot::is_text) || marker->quoted.size() != 1)
        return false;
      const std::string promise =
          fmt::format("with {} of {}", range, alphabet_text(marker->quoted));
      for (const Slot* each : subject.slots) {
        auto& promises =
            is_of_rows && each->is_column() ? each->blocks.back()->promises : each->item->promises;
        if (!contains(promises, promise, &Fact::text)) promises.push_back(condition(promise));
      }
    }
    return true;
  }

  bool bind_decimals(const Match& match, const Subject& subject) {
    const auto count = sentence_.term_in(match["count"]);
    bool is_any_real = false;
    for (const Slot* slot : subject.slots) {
      if (!count || !count->is_constant() ||
          (slot->item->kind != Item::Kind::real && !subject.is_named))
        continue;
      slot->item->kind = Item::Kind::real;
      slot->item->decimals = condition((match["exactly"].empty() ? "" : "exactly ") + count->text);
      is_any_real = true;
    }
    return is_any_real;
  }

  bool bind_same_length(const Match& /*match*/, const Subject& subject) {
    if (subject.slots.size() < 2 || !std::ranges::all_of(subject.slots, &Slot::is_text) ||
        !subject.is_length)
      return false;
    for (Slot* slot : std::span(subject.slots).subspan(1)) {
      for (const Side side : {Side::low, Side::high})
        Slots::bound(*slot, side, subject.slots[0]->quantity(), 0, source_);
    }
    return true;
  }

  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): every rule is a member.
  bool bind_string(const Match& /*match*/, const Subject& subject) {
    for (const Slot* slot : subject.slots) {
      if (subject.is_named && slot->item->kind != Item::Kind::word)
        slot->item->kind = Item::Kind::text;
    }
    return subject.is_named;
  }

  [[nodiscard]] Fact condition(std::string text) const {
    return {std::move(text), source_.witness, source_.words};
  }

  Slots& slots_;
  const Sentence& sentence_;
  std::string& rest_;
  Fact source_;
};

}  // namespace

std::string alphabet_text(const std::string& characters) {
  std::bitset<256> has;
  for (const unsigned char symbol : characters) has.set(symbol);
  if ((has >> 127).any() || (has << (256 - ' ')).any() || (has['"'] && has['\''])) return "";
  std::string text;
  for (int symbol = ' '; symbol < 127; ++symbol) {
    if (!has[symbol] || symbol == '-') continue;
    int last = symbol;
    while (std::isalnum(last) != 0 && std::isalnum(last + 1) != 0 && has[last + 1]) ++last;
    text += static_cast<char>(symbol);
    if (last - symbol > 2) text += fmt::format("-{:c}", symbol = last);
  }
  return fmt::format("{0}{1}{2}{0}", has['"'] ? '\'' : '"', text, has['-'] ? "-" : "");
}

void bind_predicates(Slots& slots, const Sentence& sentence, std::string& rest) {
  PredicateBinder(slots, sentence, rest).bind();
}

}  // namespace prunery::statement
