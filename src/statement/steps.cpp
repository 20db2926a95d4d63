#include "statement/steps.hpp"

#include "statement/phrases.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using draft::Item;

/// No input has more kinds of line.
constexpr std::size_t most_steps = 40;

void add_mentions(Step& step, const Sentence& sentence, std::string_view text, std::size_t shift) {
  std::vector<const Marker*> listed;
  for (const Match& match : find_phrases("listed_names", text))
    std::ranges::copy(sentence.markers_in(match["who"]), std::back_inserter(listed));
  std::vector<const Marker*> counts;
  for (const Match& match : find_phrases("used_name", text))
    std::ranges::copy(sentence.markers_in(match["who"]), std::back_inserter(counts));
  for (const Marker* marker : sentence.markers_in(text)) {
    if (marker->kind == 'E' ||
        (contains(counts, marker) && marker->formula.term().names[0].subscripts.empty()))
      continue;
    const bool is_listed = contains(listed, marker);
    for (const auto& group : marker->formula.groups) {
      for (const Term& term : group) {
        if (!term.is_name() ||
            (marker->kind == 'R' && as_phrase("index_letter", term.names[0].whole())))
          continue;
        const bool is_compared = marker->kind == 'R';
        if (shift > 0 && !is_listed && !is_compared && term.names[0].subscripts.empty()) continue;
        step.mentions.push_back({term.names[0], marker->begin + shift, is_compared,
                                 is_listed && !is_compared && shift == 0});
      }
    }
  }
}

/// What `text`, a piece of the sentence, says is on a line.
Step content_of(const Sentence& sentence, std::string_view text) {
  Step step{.sentence = &sentence};
  const auto offset = static_cast<std::size_t>(text.data() - sentence.shape.data());
  for (const Match& match : find_phrases("values", text)) {
    if (!match["skip"].empty()) continue;
    const bool are_characters = !match["character"].empty();
    Item::Kind kind =
        match["text"].empty() && !are_characters ? Item::Kind::unknown : Item::Kind::text;
    if (!match["integer"].empty()) kind = Item::Kind::integer;
    if (!match["real"].empty()) kind = Item::Kind::real;
    const bool is_plural = text[match.end - 1] == 's' || !match["many"].empty();
    step.values.push_back({sentence.term_in(match["count"]), kind, is_plural, are_characters,
                           offset + match.begin, offset + match.end});
  }
  add_mentions(step, sentence, text, 0);
  for (const Values& values : step.values)
    std::erase_if(step.mentions, [&](const Mention& mention) {
      return mention.at >= values.begin && mention.at < values.end;
    });
  std::size_t first = step.values.empty() ? std::string::npos : step.values[0].end;
  if (!step.mentions.empty()) first = std::min(first, step.mentions[0].at);
  if (first == std::string::npos) return step;
  if (const auto gloss = find_phrase("gloss", sentence.shape, first)) step.gloss = gloss->begin;
  return step;
}

std::vector<Term> compared_terms(const Sentence& sentence) {
  std::vector<Term> terms;
  for (const Marker& marker : sentence.markers) {
    for (const auto& group : marker.formula.groups) {
      if (marker.kind == 'R') terms.insert(terms.end(), group.begin(), group.end());
    }
  }
  return terms;
}

class StepCutter {
 public:
  Telling cut(const Prose& prose) {
    std::vector<const Sentence*> story;
    for (const Sentence& sentence : prose.sentences) {
      if (sentence.section == Section::story) story.push_back(&sentence);
      if (sentence.section != Section::input || ++sentences_ > 5 * most_steps) continue;
      read_cases(sentence);
      if (telling_.steps.size() < most_steps && !is_over_) read(sentence);
    }
    find_spare_names(prose);
    const std::vector<Form> forms_in_story = forms_in(story);
    for (Step& step : telling_.steps) {
      step.forms = forms_in(step.sentences);
      if (step.forms.empty() && !step.has_content()) step.forms = forms_in_story;
    }
    return std::move(telling_);
  }

 private:
  void read_cases(const Sentence& sentence) {
    if (telling_.cases == nullptr && has_phrase("cases", sentence.shape))
      telling_.cases = &sentence;
    if (has_phrase("ending", sentence.shape)) telling_.tells_of_end = true;
  }

  void read(const Sentence& sentence) {
    std::vector<Step>& steps = telling_.steps;
    const std::string_view shape = sentence.shape;
    const auto opener = find_phrase("opener", shape);
    if (has_phrase("last_line", shape)) return;
    if (!opener || (!steps.empty() && has_phrase("not_opening", shape.substr(0, opener->begin)))) {
      read_unopened(sentence);
      return;
    }
    Step step = content_of(sentence, shape.substr(opener->end));
    if (Step before = content_of(sentence, shape.substr(0, opener->begin));
        !step.has_content() && before.has_content())
      step = std::move(before);
    step.sentences = {&sentence};
    step.count = sentence.term_in((*opener)["count"]);
    step.from = sentence.term_in((*opener)["from"]);
    step.is_summary = !(*opener)["summary"].empty();
    const bool is_first = has_phrase("first_line", shape.substr(0, opener->end));
    // A translation may follow within the same section.
    is_over_ = is_first && !steps.empty() && has_phrase("chinese", shape) &&
               !has_phrase("chinese", steps[0].sentence->shape);
    if (is_over_) return;
    if (step.count && step.count->text == "1") step.count.reset();
    // Line i+1 is each of some rows, but line n+1 is one line.
    const auto place = sentence.term_in((*opener)["each"]).value_or(Term());
    const bool is_each =
        !(*opener)["each"].empty() &&
        (place.names.empty() || std::ranges::any_of(place.names, [](const Name& name) {
           return as_phrase("row_subscript", name.base).has_value();
         }));
    if (const auto size = sentence.term_in((*opener)["matrix"]); size && size->text == "@*@") {
      step.count = Term{"@", {size->names[0]}};
      step.values = {{Term{"@", {size->names[1]}}}};
    }
    if (step.count || is_each)
      step.kind = (*opener)["rounds"].empty() ? Step::Kind::rows : Step::Kind::rounds;
    if (step.kind == Step::Kind::rounds && step.has_content()) step.kind = Step::Kind::rows;
    if (is_each && !step.count && !steps.empty() && steps.back().kind != Step::Kind::line) {
      fill(steps.back(), step);
      return;
    }
    if (is_each && !steps.empty() && !step.has_content() && !step.count &&
        steps.back().has_content() && (*opener)["many"].empty()) {
      read_unopened(sentence);
      return;
    }
    if (!steps.empty() && !steps.back().has_content() &&
        (steps.back().is_summary || (is_first && steps.back().kind == Step::Kind::line)))
      steps.pop_back();
    steps.push_back(std::move(step));
  }

  /// "Each line holds ..." tells more of the step before it.
  static void fill(Step& step, Step& more) {
    step.sentences.push_back(more.sentence);
    const bool is_counted =
        !step.values.empty() && step.values[0].count && step.values[0].begin < step.gloss;
    const bool is_named = std::ranges::any_of(step.mentions, &Mention::is_listed);
    if (step.has_content() &&
        (!more.has_content() || (is_counted && is_named) || (is_counted && more.values.empty()))) {
      add_mentions(step, *more.sentence, more.sentence->shape, later);
      return;
    }
    step.kind = Step::Kind::rows;
    step.sentence = more.sentence;
    step.values = more.values;
    step.gloss = more.gloss;
    for (Mention& mention : step.mentions) mention = {mention.name, later, true};
    step.mentions.insert(step.mentions.begin(), more.mentions.begin(), more.mentions.end());
  }

  void read_unopened(const Sentence& sentence) {
    std::vector<Step>& steps = telling_.steps;
    Step step = content_of(sentence, sentence.shape);
    step.sentences = {&sentence};
    const bool may_open = step.has_content() && !has_phrase("no_layout", sentence.shape) &&
                          !has_phrase("ending", sentence.shape);
    if (may_open && !steps.empty() && !steps.back().has_content()) {
      const auto kind = steps.back().kind;
      fill(steps.back(), step);
      if (kind == Step::Kind::line) steps.back().kind = kind;
    } else if (may_open && (steps.empty() || has_phrase("goes_on", sentence.shape))) {
      step.may_go_on = !steps.empty();
      steps.push_back(std::move(step));
    } else if (!steps.empty()) {
      steps.back().sentences.push_back(&sentence);
      add_mentions(steps.back(), sentence, sentence.shape, later);
    }
  }

  void find_spare_names(const Prose& prose) {
    std::vector<std::string> taken;
    for (const Step& step : telling_.steps) {
      for (const Mention& mention : step.mentions) {
        if (!mention.is_compared && mention.at < later)
          taken.push_back(lower_case(unindexed(mention.name)));
      }
    }
    const auto offer = [&](const Term& term) {
      for (const Name& name : term.names) {
        const std::string key = lower_case(unindexed(name));
        if (contains(taken, key) || as_phrase("index_letter", key) ||
            taken.size() > 10 * most_steps)
          continue;
        taken.push_back(key);
        telling_.spare.push_back(name);
      }
    };
    for (const Sentence& sentence : prose.sentences) {
      if (sentence.section == Section::input || sentence.section == Section::limits ||
          sentence.section == Section::hint)
        std::ranges::for_each(compared_terms(sentence), offer);
    }
    for (const Step& step : telling_.steps) {
      if (step.count) offer(*step.count);
      for (const Values& values : step.values) offer(values.count.value_or(Term()));
    }
  }

  /// Added to the place of a mention in a later sentence of its step.
  static constexpr std::size_t later = 1'000'000;

  Telling telling_;
  std::size_t sentences_ = 0;
  bool is_over_ = false;
};

}  // namespace

Telling telling_of(const Prose& prose) { return StepCutter().cut(prose); }

}  // namespace prunery::statement
