#include "statement/subjects.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace prunery::statement {
namespace {

class SubjectFinder {
 public:
  SubjectFinder(Slots& slots, const Sentence& sentence, const Match& predicate, Topic topic,
                std::size_t from)
      : slots_(slots),
        sentence_(sentence),
        predicate_(predicate),
        before_(std::string_view(sentence.shape).substr(from, predicate.begin - from)),
        from_(from),
        wants_text_(topic == Topic::text || !predicate["length"].empty()),
        is_sized_(topic == Topic::size) {}

  Subject find(const std::optional<Subject>& last) {
    const std::optional<Match> words = read_words();
    const Match told = words.value_or(Match());
    const bool opens_line = contains(slots_.all(), &sentence_, &Slot::sentence);
    const std::string_view who = predicate_["who"].empty() ? told["who"] : predicate_["who"];
    subject_.is_character = !told["character"].empty();
    wants_text_ =
        wants_text_ || subject_.is_length || subject_.is_character || !told["text"].empty();
    if (!who.empty()) {
      take_named(who);
    } else if (!predicate_["many"].empty()) {
      take_last_rows();
    } else if (!told["noun"].empty() || !told["all"].empty() || (words && !last && wants_text_)) {
      take_meant(!told["all"].empty() || (told["text"] == "strings" && !opens_line));
    } else if (last && words) {
      take_over(*last);
    } else if (opens_line && !has_phrase("other_quantity", before_)) {
      take_meant(false);
      subject_.is_sure = words || (subject_.slots.size() == 1 && (wants_text_ || is_sized_));
    } else {
      take_unknown_noun();
    }
    if (subject_.term && !is_sized_) subject_.slots.clear();
    return subject_;
  }

 private:
  /// The noun that follows an adjective, or else the subject that stands before a verb.
  std::optional<Match> read_words() {
    auto ahead =
        find_phrase("subject_ahead", std::string_view(sentence_.shape).substr(predicate_.end));
    auto behind = find_phrase("subject", before_);
    const Match told = behind.value_or(Match());
    const bool is_adjective = ahead && told["is"].empty() && predicate_["is"].empty();
    subject_.is_length = !told["length"].empty();
    subject_.is_magnitude = !told["magnitude"].empty();
    subject_.is_sum = !told["sum"].empty();
    subject_.is_row = !told["row"].empty() && !is_adjective;
    subject_.begin = behind && !is_adjective ? from_ + behind->begin : predicate_.begin;
    subject_.end = predicate_.end + (is_adjective ? ahead->end : 0);
    return is_adjective ? ahead : behind;
  }

  void take_named(std::string_view names) {
    subject_.is_named = true;
    for (const Marker* marker : sentence_.markers_in(names)) {
      if (marker->kind != 'V' && marker->kind != 'E') continue;
      const Term term = slots_.with_products(marker->formula.term(), sentence_);
      if (!term.is_name()) subject_.term = term;
      if (std::ranges::all_of(term.names, [&](const Name& name) { return add_named(name); }))
        continue;
      subject_.slots.clear();
      return;
    }
  }

  bool add_named(const Name& name) {
    const std::vector<Slot*> found = slots_.named(name, sentence_);
    for (Slot* slot : found) {
      if (!slots_.means_each(name, *slot)) return false;
      (slot->is_text() ? subject_.is_length : subject_.is_magnitude) |= name.has_bars;
      const std::size_t own =
          static_cast<int>(slot->is_array()) + static_cast<int>(slot->is_column());
      subject_.is_character |= slot->is_text() && name.subscripts.size() > own;
      if (!contains(subject_.slots, slot)) subject_.slots.push_back(slot);
    }
    return !found.empty();
  }

  /// For a noun such as "each number": those on this sentence's line, or on the latest line that
  /// has any, or with `is_all` those of the whole input.
  void take_meant(bool is_all) {
    std::vector<Slot*>& taken = subject_.slots;
    const auto keep_if_any = [&](const auto& is_kept) {
      if (std::ranges::any_of(taken, is_kept)) std::erase_if(taken, std::not_fn(is_kept));
      return std::ranges::any_of(taken, is_kept);
    };
    for (Slot& slot : slots_.all()) taken.push_back(&slot);
    const bool is_local = sentence_.section == Section::input && !is_all;
    const bool is_own =
        !is_all && (keep_if_any([&](const Slot* slot) { return slot->sentence == &sentence_; }) ||
                    taken.size() == 1);
    if (is_local && !is_own)
      std::erase_if(taken, [&](const Slot* slot) {
        return slot->sentence == nullptr || slot->sentence > &sentence_;
      });
    const Sentence* latest = taken.empty() ? nullptr : taken.back()->sentence;
    if (!keep_if_any([&](const Slot* slot) { return slot->is_text() == wants_text_; }) && !is_own)
      taken.clear();
    if (taken.empty() || is_all) return;
    if (is_local)
      keep_if_any(
          [last = taken.back()->sentence](const Slot* slot) { return slot->sentence == last; });
    // "Each number" is not the n that counts them.
    keep_if_any([](const Slot* slot) { return slot->is_many(); });
    subject_.is_sure = wants_text_ || (taken.front()->line == taken.back()->line &&
                                       (!is_local || taken.back()->sentence == latest));
  }

  void take_over(const Subject& last) {
    const Subject own = std::exchange(subject_, last);
    std::tie(subject_.begin, subject_.end) = std::tie(own.begin, own.end);
    if (own.is_length || own.is_magnitude || own.is_sum)
      std::tie(subject_.is_length, subject_.is_magnitude, subject_.is_sum) =
          std::tie(own.is_length, own.is_magnitude, own.is_sum);
  }

  /// "No two towers are at the same point", "The heights are distinct".
  void take_last_rows() {
    std::vector<Slot*>& taken = subject_.slots;
    int candidates = 0;
    for (Slot& slot : slots_.all()) {
      if (!slot.is_many() || (sentence_.section == Section::input && slot.sentence > &sentence_))
        continue;
      if (taken.empty() || taken[0]->line != slot.line || slot.is_array()) {
        taken.clear();
        ++candidates;
      }
      taken.push_back(&slot);
    }
    subject_.is_row = true;
    subject_.is_sure = (candidates == 1 || sentence_.section == Section::input) &&
                       taken.size() <= (has_phrase("place_word", sentence_.shape) ? 3U : 1U) &&
                       !has_phrase("other_quantity", before_);
    subject_.begin = from_;
  }

  /// The subject is a word of the story.
  void take_unknown_noun() {
    if (!is_sized_ && !wants_text_) {
      if (sentence_.section != Section::story && has_phrase("plural_subject", before_))
        take_last_rows();
    } else if (!has_phrase("whole_quantity", before_)) {
      // "No pile is higher than 100" is the best guess for whatever has no limit.
      wants_text_ = (wants_text_ || has_phrase("length_word", before_)) &&
                    std::ranges::any_of(slots_.all(), &Slot::is_text);
      subject_.is_length = wants_text_;
      subject_.is_magnitude = has_phrase("magnitude_word", before_);
      take_meant(false);
      subject_.is_sure = false;
    }
  }

  Slots& slots_;
  const Sentence& sentence_;
  const Match& predicate_;
  std::string_view before_;
  std::size_t from_;
  bool wants_text_;
  bool is_sized_;
  Subject subject_;
};

}  // namespace

Subject subject_of(Slots& slots, const Sentence& sentence, const Match& predicate, Topic topic,
                   std::size_t from, const std::optional<Subject>& last) {
  return SubjectFinder(slots, sentence, predicate, topic, from).find(last);
}

}  // namespace prunery::statement
