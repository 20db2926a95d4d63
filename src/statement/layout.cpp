#include "statement/layout.hpp"

#include <algorithm>
#include <deque>

#include "statement/phrases.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using draft::Item;
using draft::Part;

/// Readings are tried in the order of how many unlikely answers they need. Those that need more
/// than this, or come later than that, fit samples by chance as often as by right.
constexpr int most_unlikely_answers = 2;
constexpr int most_attempts = 600;
/// Each attempt may read all the samples, so large ones get fewer.
constexpr std::size_t most_sample_bytes_read = 20'000'000;

/// The words of each form of a query in the sentence: its fixed first word, and then its names.
std::vector<std::vector<std::string>> forms_of(const Sentence& sentence) {
  std::vector<std::vector<std::string>> forms;
  for (const Match& match : find_phrases("form", sentence.shape)) {
    std::vector<std::string> words;
    for (const Marker* marker : sentence.markers_in(match["head"]))
      words.push_back(marker->formula.groups.back()[0].text);
    for (const Marker* marker : sentence.markers_in(match["form"])) {
      if (marker->kind == 'R') continue;
      if (marker->kind == 'Q')
        for (const std::string_view word : words_of(marker->quoted)) words.emplace_back(word);
      else
        words.push_back(marker->kind == 'V' ? marker->formula.term().names[0].base
                                            : marker->formula.term().text);
    }
    if (words.empty() || !as_phrase("form_words", joined(words, "\t"))) continue;
    for (std::size_t at = 1; at < words.size(); ++at)
      words[at] = words[at].substr(0, words[at].find('_'));
    // A lone word is a form only where it opens its sentence.
    if (words.size() > 1 || match.begin == 0 || !match["after_or"].empty())
      forms.push_back(std::move(words));
  }
  return forms;
}

std::vector<std::string> signed_terms(const std::string& sum) {
  std::vector<std::string> terms(1, sum.starts_with('-') ? "" : "+");
  int depth = 0;
  char before = '(';
  for (const char symbol : sum) {
    depth += static_cast<int>(symbol == '(') - static_cast<int>(symbol == ')');
    if (depth == 0 && (symbol == '+' || symbol == '-') && !contains("(*/^e", before))
      terms.emplace_back();
    terms.back() += before = symbol;
  }
  return terms;
}

}  // namespace

std::size_t Attempt::choose(std::size_t options) {
  options_.push_back(options);
  return options_.size() <= answers_.size() ? std::min(answers_[options_.size() - 1], options - 1)
                                            : 0;
}

Item Attempt::declare(std::string name, Item::Kind kind, const std::string& count) {
  const std::string_view stem = kind == Item::Kind::text ? "text" : "value";
  for (int number = 1; name.empty(); ++number) {
    name = number == 1 ? std::string(stem) : fmt::format("{}{}", stem, number);
    if (contains(names_, name)) name.clear();
  }
  if (as_phrase("keyword", name)) name += '_';
  names_.push_back(name);
  if (count.empty() && kind <= Item::Kind::integer) counts_.push_back(name);
  return {.kind = kind, .name = name, .count = stated(count)};
}

std::optional<std::string> Attempt::known(const Name& name, bool any_case) const {
  for (const std::string& form : {name.whole(), unindexed(name)}) {
    if (contains(names_, form)) return form;
  }
  for (const std::string& declared : names_) {
    if (any_case && lower_case(declared) == lower_case(unindexed(name))) return declared;
  }
  return std::nullopt;
}

std::optional<std::string> Attempt::spelled(const Term& term) const {
  return term.spelled([&](const Name& name) {
    const auto found = known(name);
    if (found) return name.has_bars ? std::optional("len(" + *found + ")") : found;
    // In 2nm, each letter is a name.
    const auto left = name.base.size() == 2 ? known({name.base.substr(0, 1)}) : std::nullopt;
    const auto right = left ? known({name.base.substr(1)}) : std::nullopt;
    return right ? std::optional(*left + "*" + *right) : right;
  });
}

std::optional<std::string> Attempt::count_between(const std::vector<std::string>& first,
                                                  const std::vector<std::string>& last) const {
  auto [from, to] = std::ranges::mismatch(first, last);
  if (from == first.end() || to == last.end()) return std::nullopt;
  std::string low = *from;
  std::string high = *to;
  // Two subscripts without a comma: a_{11} to a_{1W}, or to a_{H1}.
  if (low.size() == 2 && high.size() >= 2 && low[0] == high[0]) {
    low.erase(0, 1);
    high.erase(0, 1);
  } else if (low.size() == 2 && high.size() >= 2 && low[1] == high.back()) {
    low.pop_back();
    high.pop_back();
  }
  const auto start = draft::value_of(low);
  auto end = term_of(high);
  if (!start || !end) return std::nullopt;
  for (Name& name : end->names) {
    if (!known(name)) name.subscripts.clear();
  }
  const auto text = spelled(*end);
  return text ? std::optional(simplified(fmt::format("{}-{}+1", *text, *start))) : text;
}

Part Attempt::either(std::span<const Form> forms) {
  Part either{.kind = Part::Kind::either, .head = stated("")};
  for (const auto& [words, sentence] : forms) {
    std::vector<Item> items = {
        {.kind = Item::Kind::literal, .choices = stated('"' + words[0] + '"')}};
    for (std::size_t at = 1; at < words.size(); ++at) items.push_back(declare(words[at]));
    either.body.push_back({.kind = Part::Kind::branch,
                           .head = stated(""),
                           .body = {line_part(items, stated("", sentence->words))}});
  }
  return either;
}

std::vector<Form> forms_in(std::span<const Sentence* const> sentences) {
  constexpr std::size_t most_forms = 16;
  std::vector<Form> forms;
  for (const Sentence* sentence : sentences) {
    for (auto& words : forms_of(*sentence)) {
      const auto is_same = [&](const Form& form) { return form.words[0] == words[0]; };
      if (forms.size() < most_forms && std::ranges::none_of(forms, is_same))
        forms.push_back({std::move(words), sentence});
    }
  }
  const bool has_names =
      std::ranges::any_of(forms, [](const Form& form) { return form.words.size() > 1; });
  return forms.size() > 1 && has_names ? forms : std::vector<Form>();
}

Part line_part(std::vector<Item> items, const draft::Fact& source) {
  return {.head = source, .items = std::move(items)};
}

Part times_part(const std::string& count, std::vector<Part> body, const draft::Fact& source) {
  return {.kind = Part::Kind::times,
          .head = source,
          .count = {count, source.witness},
          .body = std::move(body)};
}

std::string unindexed(Name name) {
  if (name.is_run()) name.subscripts.clear();
  for (std::string& subscript : name.subscripts) {
    if (const auto index = as_phrase("row_subscript", subscript))
      subscript = std::string((*index)["rest"]);
  }
  std::erase(name.subscripts, "");
  return name.whole();
}

std::string negated(const std::string& sum) {
  std::vector<std::string> terms = signed_terms(sum);
  for (std::string& term : terms) term[0] = term[0] == '+' ? '-' : '+';
  return joined(terms, "");
}

std::string simplified(const std::string& sum) {
  std::int64_t constant = 0;
  std::vector<std::string> kept;
  for (const std::string& term : signed_terms(sum)) {
    const auto opposite = std::ranges::find(kept, (term[0] == '+' ? "-" : "+") + term.substr(1));
    if (term.size() > 1 && term.size() < 17 &&
        term.find_first_not_of("0123456789", 1) == std::string::npos)
      constant += std::stoll(term);
    else if (opposite != kept.end())
      kept.erase(opposite);
    else
      kept.push_back(term);
  }
  if (constant != 0 || kept.empty()) kept.push_back(fmt::format("{:+}", constant));
  const std::string text = joined(kept, "");
  return text.starts_with('+') ? text.substr(1) : text;
}

std::vector<Part> layout_of(const Prose& prose, std::span<const draft::Sample> samples) {
  std::size_t bytes = 1;
  for (const draft::Sample& sample : samples) bytes += sample.input.size();
  const auto attempts = std::min<std::size_t>(most_attempts, most_sample_bytes_read / bytes);
  for (const LayoutReader& reader : {symbols_reader(prose), words_reader(prose, samples)}) {
    std::deque<std::vector<std::size_t>> waiting(reader ? 1 : 0);
    for (std::size_t tried = 0; tried < attempts && !waiting.empty();
         ++tried, waiting.pop_front()) {
      const std::vector<std::size_t>& answers = waiting.front();
      Attempt attempt(answers);
      std::vector<Part> parts = reader(attempt);
      if (!parts.empty() && draft::observe(parts, samples)) return parts;
      if (std::ssize(answers) - std::ranges::count(answers, 0) == most_unlikely_answers) continue;
      // Every place's second answer comes before any place's third.
      const auto& options = attempt.options();
      for (std::size_t answer = 1; !options.empty() && answer < std::ranges::max(options);
           ++answer) {
        for (std::size_t place = answers.size();
             place < options.size() && waiting.size() < attempts; ++place) {
          if (answer >= options[place]) continue;
          waiting.push_back(answers);
          waiting.back().resize(place + 1);
          waiting.back()[place] = answer;
        }
      }
    }
  }
  return {};
}

}  // namespace prunery::statement
