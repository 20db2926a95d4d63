// Binds limits and promises that are told in words. A phrase gives only the predicate, such as "at
// most 100" or 互不相同. Its subject is in the words round it, or is that of the predicate before.

#include <algorithm>
#include <bitset>
#include <ranges>

#include "statement/layout.hpp"
#include "statement/phrases.hpp"
#include "statement/slots.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using draft::Fact;
using draft::Item;

struct Subject {
  std::vector<Slot*> slots;
  bool is_length = false;
  bool is_sum = false;
  bool is_magnitude = false;
  bool is_character = false;  ///< Each character of a text.
  bool is_named = false;
  bool is_row = false;  ///< The slots together, as in "the pairs (a, b)".
  bool is_sure = true;
  std::size_t noun_size = 0;  ///< Of the words after an adjective, up to the end of its noun.
  std::optional<Term> sum;    ///< What is summed, if it is more than a name.
};

class PredicateBinder {
 public:
  PredicateBinder(Slots& slots, const Sentence& sentence, std::string& rest)
      : slots_(slots), sentence_(sentence), rest_(rest) {}

  void bind() {
    using Rule = bool (PredicateBinder::*)(const Match&, const Subject&);
    constexpr std::array<std::pair<std::string_view, Rule>, 10> rules = {{
        {"is_in_range", &PredicateBinder::bind_range},
        {"is_signed", &PredicateBinder::bind_sign},
        {"is_made_of", &PredicateBinder::bind_alphabet},
        {"is_one_of", &PredicateBinder::bind_choices},
        {"is_ordered", &PredicateBinder::bind_order},
        {"is_multiple", &PredicateBinder::bind_property},
        {"has_characters", &PredicateBinder::bind_occurrences},
        {"has_decimals", &PredicateBinder::bind_decimals},
        {"is_string", &PredicateBinder::bind_string},
        {"is_as_long", &PredicateBinder::bind_same_length},
    }};
    std::vector<std::pair<Match, Rule>> found;
    for (const auto& [phrase, rule] : rules) {
      for (Match& match : find_phrases(phrase, sentence_.shape))
        found.emplace_back(std::move(match), rule);
    }
    std::ranges::stable_sort(
        found, {}, [](const auto& each) { return std::pair(each.first.begin, ~each.first.end); });
    std::size_t done = 0;
    for (const auto& [match, rule] : found) {
      if (match.begin < done || rest_[match.begin] == ' ' ||
          rest_[match.end - 1] != sentence_.shape[match.end - 1])
        continue;
      const bool wants_text = rule == &PredicateBinder::bind_alphabet ||
                              rule == &PredicateBinder::bind_occurrences ||
                              !match["length"].empty();
      std::size_t begin = match.begin;
      const Subject subject = subject_of(
          match, done, wants_text,
          rule == &PredicateBinder::bind_range || rule == &PredicateBinder::bind_sign, begin);
      source_ = {"", subject.is_sure ? draft::Witness::statement : draft::Witness::guess,
                 sentence_.words_at(begin, match.end + subject.noun_size)};
      // A story also tells of examples, and of what is sought.
      const bool is_trusted =
          sentence_.section != Section::story || has_phrase("promise_word", sentence_.shape) ||
          (subject.is_named
               ? rule != &PredicateBinder::bind_choices &&
                     (subject.noun_size > 0 || rule != &PredicateBinder::bind_property) &&
                     !has_phrase("task", sentence_.shape.substr(0, match.begin))
               : !subject.is_sure && rule == &PredicateBinder::bind_range);
      if (subject.slots.empty() || !is_trusted || !(this->*rule)(match, subject)) continue;
      if (subject.is_sure) blank(begin, match);
      done = match.end;
      last_ = subject;
      last_->is_length = subject.is_length || !match["length"].empty();
    }
  }

 private:
  /// What stands in brackets within the subject is still to be read.
  void blank(std::size_t begin, const Match& predicate) {
    int depth = 0;
    for (std::size_t at = begin; at < predicate.end; ++at) {
      depth += static_cast<int>(at > begin && at < predicate.begin && rest_[at] == '(');
      if (depth == 0 || at >= predicate.begin) rest_[at] = ' ';
      depth -= static_cast<int>(depth > 0 && rest_[at] == ')');
    }
  }

  std::vector<Slot*> slots_named(std::string_view names, Subject& subject) {
    std::vector<Slot*> all;
    for (const Marker* marker : sentence_.markers_in(names)) {
      if (marker->kind != 'V' && marker->kind != 'E') continue;
      const Term& term = marker->formula.term();
      if (!term.is_name()) subject.sum = term;
      for (const Name& name : term.names) {
        auto found = slots_.named(name, sentence_);
        if (found.empty() && name.base.size() == 2) {  // In "the sum of nm", each letter is a name.
          found = slots_.named({name.base.substr(1)}, sentence_);
          subject.sum = term;
        }
        if (found.empty() && !subject.sum) return {};
        for (Slot* slot : found) {
          if (!slots_.means_each(name, *slot)) return {};
          (slot->is_text() ? subject.is_length : subject.is_magnitude) |= name.has_bars;
          const std::size_t own =
              static_cast<int>(slot->is_array()) + static_cast<int>(slot->is_column());
          subject.is_character |= slot->is_text() && name.subscripts.size() > own;
          if (std::ranges::count(all, slot) == 0) all.push_back(slot);
        }
      }
    }
    return all;
  }

  /// The slots that a noun such as "each number" means, or no noun at all.
  std::vector<Slot*> slots_meant(bool wants_text, bool is_all, Subject& subject) {
    std::vector<Slot*> all;
    const bool is_local = sentence_.section == Section::input && !is_all;
    const auto is_wanted = [&](const Slot* slot) { return slot->is_text() == wants_text; };
    for (Slot& slot : slots_.all()) {
      if (slot.sentence == &sentence_ || slots_.all().size() == 1) all.push_back(&slot);
    }
    const bool is_own = !all.empty() && !is_all;
    if (!is_own) all.clear();
    if (std::ranges::any_of(all, is_wanted)) std::erase_if(all, std::not_fn(is_wanted));
    for (Slot& slot : slots_.all()) {
      if (is_own || !is_wanted(&slot) ||
          (is_local && (slot.sentence == nullptr || slot.sentence > &sentence_)))
        continue;
      if (is_local && !all.empty() && all.back()->sentence != slot.sentence) all.clear();
      all.push_back(&slot);
    }
    // "Each number" is not the n that counts them.
    const auto is_many = [](const Slot* slot) { return slot->is_array() || slot->is_column(); };
    if (!is_all && std::ranges::any_of(all, is_many)) std::erase_if(all, std::not_fn(is_many));
    const bool skips_a_line = is_local && !wants_text && !all.empty() &&
                              all.back() != &slots_.all().back() &&
                              all.back()[1].sentence < &sentence_;
    subject.is_sure = is_all || wants_text || all.empty() ||
                      (all.front()->line == all.back()->line && !skips_a_line);
    return all;
  }

  /// Moves `begin` to the start of the subject's words.
  Subject subject_of(const Match& predicate, std::size_t from, bool wants_text, bool is_range,
                     std::size_t& begin) {
    const std::string_view shape = sentence_.shape;
    const std::string_view before = shape.substr(from, predicate.begin - from);
    const auto ahead = find_phrase("subject_ahead", shape.substr(predicate.end));
    const auto behind = find_phrase("subject", before);
    const bool opens_line = std::ranges::count(slots_.all(), &sentence_, &Slot::sentence) > 0;
    const bool is_adjective =
        ahead && (!behind || (*behind)["is"].empty()) && predicate["is"].empty();
    Subject subject;
    const Match* words = is_adjective ? &*ahead : behind ? &*behind : nullptr;
    const Match nothing;
    const Match& told = words != nullptr ? *words : nothing;
    if (behind) {
      subject.is_length = !(*behind)["length"].empty();
      subject.is_magnitude = !(*behind)["magnitude"].empty();
      subject.is_sum = !(*behind)["sum"].empty();
      subject.is_row = !(*behind)["row"].empty() && !is_adjective;
      if (!is_adjective) begin = from + behind->begin;
    }
    subject.is_character = !told["character"].empty();
    wants_text = wants_text || subject.is_length || subject.is_character || !told["text"].empty();
    const std::string_view who = predicate["who"].empty() ? told["who"] : predicate["who"];
    if (!predicate["many"].empty()) words = nullptr;
    if (!who.empty()) {
      subject.slots = slots_named(who, subject);
      subject.is_named = true;
    } else if (!told["noun"].empty() || !told["all"].empty() ||
               (words != nullptr && !last_ && wants_text)) {
      subject.slots = slots_meant(
          wants_text, !told["all"].empty() || (told["text"] == "strings" && !opens_line), subject);
    } else if (last_ && words != nullptr) {
      const Subject own = std::exchange(subject, *last_);
      if (own.is_length || own.is_magnitude || own.is_sum)
        std::tie(subject.is_length, subject.is_magnitude, subject.is_sum) =
            std::tie(own.is_length, own.is_magnitude, own.is_sum);
    } else if (opens_line && predicate["many"].empty() && !has_phrase("other_quantity", before)) {
      subject.slots = slots_meant(wants_text, false, subject);
      subject.is_sure = words != nullptr || (subject.slots.size() == 1 && (wants_text || is_range));
    } else if (!predicate["many"].empty() ||
               (!is_range && !wants_text && sentence_.section != Section::story &&
                has_phrase("plural_subject", before))) {
      // "No two towers are at the same point", "The heights are distinct".
      const auto last =
          std::ranges::find_if(slots_.all() | std::views::reverse, [&](const Slot& slot) {
            return (slot.is_array() || slot.is_column()) &&
                   (sentence_.section != Section::input || slot.sentence <= &sentence_);
          });
      const auto lines = std::ranges::count_if(slots_.all(), [](const Slot& slot) {
        return slot.is_array() || (slot.is_column() && slot.item == slot.line->items.data());
      });
      for (Slot& slot : slots_.all()) {
        if (last.base() != slots_.all().begin() && slot.line == last->line &&
            slot.is_array() == last->is_array())
          subject.slots.push_back(&slot);
      }
      subject.is_row = true;
      subject.is_sure = (lines == 1 || sentence_.section == Section::input) &&
                        subject.slots.size() <= (has_phrase("place_word", shape) ? 3U : 1U) &&
                        !has_phrase("other_quantity", before);
      begin = from;
    } else if ((is_range || wants_text) && !has_phrase("whole_quantity", before)) {
      // "No pile is higher than 100" is the best guess for whatever has no limit.
      wants_text = (wants_text || has_phrase("length_word", before)) &&
                   std::ranges::any_of(slots_.all(), &Slot::is_text);
      subject = {.is_length = wants_text, .is_magnitude = has_phrase("magnitude_word", before)};
      subject.slots = slots_meant(wants_text, false, subject);
      subject.is_sure = false;
    }
    subject.noun_size = is_adjective ? ahead->end : 0;
    if (subject.sum && !is_range) subject.slots.clear();
    return subject;
  }

  bool bind_range(const Match& match, const Subject& told) {
    Subject subject = told;
    subject.is_length = subject.is_length || !match["length"].empty();
    subject.is_magnitude = subject.is_magnitude || !match["magnitude"].empty();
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
      const auto sum = slots_.as_bound(term, *slot, sentence_);
      if (subject.is_sum || subject.sum) return limit_sum(subject, side, term, gap);
      if (subject.is_length && slot->is_array() && !slot->is_text()) {
        is_whole = is_whole && sum == slot->item->count.text;
      } else if (!sum || (slot->is_text() && !subject.is_length)) {
        is_whole = false;
      } else {
        if (subject.is_length && subject.is_named) slot->item->kind = Item::Kind::text;
        Slots::bound(*slot, side, *sum, gap, source_, is_fallback);
        if (subject.is_magnitude && side == Side::high)
          Slots::bound(*slot, Side::low, "-" + *sum, gap, source_, is_fallback);
      }
    }
    return is_whole;
  }

  bool limit_sum(const Subject& subject, Side side, const Term& limit, int gap) {
    const std::string sign = std::string(side == Side::low ? " >" : " <") + (gap == 0 ? "= " : " ");
    const bool is_of_file = has_phrase("cases", sentence_.shape);
    bool is_whole = true;
    for (Slot* slot : subject.slots) {
      Term term = subject.sum.value_or(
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
    for (Slot* slot : subject.slots) {
      const bool is_real = slot->item->kind == Item::Kind::real;
      if (slot->is_text() && match["positive"].empty()) return false;
      if (subject.is_sum || subject.sum ||
          (slot->is_text() && match["filled"].empty() && !subject.is_length))
        return false;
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
    const auto add_range = [&](char first, char last) {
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
      const bool is_word = std::ranges::all_of(item.seen, [&](const std::string& word) {
        return std::ranges::count(choices, word) > 0;
      });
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
        if (std::ranges::count(words, word) == 0) words.push_back(word);
      }
      item.kind = Item::Kind::word;
      item.choices = condition("{" + joined(words, ", ") + "}");
    }
    return true;
  }

  bool bind_order(const Match& match, const Subject& subject) {
    const auto is_many = [](const Slot* slot) { return slot->is_array() || slot->is_column(); };
    if (subject.is_sum || subject.is_length || subject.is_character ||
        (!subject.is_sure && subject.slots.size() > 1 && match["distinct"].empty()))
      return false;
    const bool is_distinct = !match["distinct"].empty();
    if (is_distinct && subject.is_row && subject.slots.size() > 1)
      return promise_distinct(subject.slots, source_);
    const bool are_neighbours =
        subject.slots.size() > 1 && subject.slots.front()->line == subject.slots.back()->line;
    if (is_distinct && (are_neighbours || !std::ranges::all_of(subject.slots, is_many)))
      return bind_unequal(subject);
    for (Slot* slot : subject.slots) {
      if (!is_many(slot)) return false;
      if (!match["rising"].empty()) slot->promise("sorted", source_);
      if (!match["falling"].empty())
        slots_.require(slot->line, condition(fmt::format("index == 1 or {0} <= {0}[index-1]",
                                                         slot->item->name)));
      if (is_distinct || !match["strictly"].empty() || !match["permutation"].empty())
        slot->promise("distinct", source_);
      if (match["permutation"].empty()) continue;
      const std::string size =
          slot->is_array() ? slot->item->count.text : slot->blocks.back()->count.text;
      const bool from_zero = std::ranges::count(slot->item->seen, "0") > 0;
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
    for (Slot* slot : subject.slots) {
      const auto divisor = sentence_.term_in(match["divisor"]);
      const auto by = divisor ? slots_.as_bound(*divisor, *slot, sentence_) : "2";
      if (!by || subject.is_sum || slot->is_text() != subject.is_length || contains(*by, "+"))
        return false;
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
    const bool is_of_rows = slot.is_column() && slot.line->items.size() == 1 &&
                            slot.blocks.back()->kind == draft::Part::Kind::times &&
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
        if (std::ranges::count(promises, promise, &Fact::text) == 0)
          promises.push_back(condition(promise));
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

  bool bind_same_length(const Match& match, const Subject& subject) {
    if (subject.slots.size() < 2 || !std::ranges::all_of(subject.slots, &Slot::is_text) ||
        !(subject.is_length || !match["length"].empty()))
      return false;
    for (Slot* slot : std::span(subject.slots).subspan(1)) {
      for (const Side side : {Side::low, Side::high})
        Slots::bound(*slot, side, subject.slots[0]->quantity(), 0, source_);
    }
    return true;
  }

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
  std::optional<Subject> last_;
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
