// Reads a layout that is told in words: each attempt turns the steps into parts.

#include <algorithm>

#include "statement/phrases.hpp"
#include "statement/steps.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using draft::Item;
using draft::Part;

/// No input has more named values on a line.
constexpr std::int64_t most_named_values = 10;
/// More values than this, with no names, are an array.
constexpr std::int64_t most_unnamed_values = 6;

class WordsReader {
 public:
  WordsReader(const Telling& telling, Attempt& attempt) : telling_(telling), attempt_(attempt) {}

  std::vector<Part> read() {
    const std::span<const Step> steps = telling_.steps;
    const bool has_cases = telling_.cases != nullptr;
    enum class Cases : std::uint8_t { none, counted, to_end, to_mark, counted_unsaid };
    std::vector<Cases> ways = {Cases::counted, Cases::to_mark, Cases::to_end, Cases::counted_unsaid,
                               Cases::none};
    if (telling_.tells_of_end) ways = {Cases::to_mark, Cases::to_end, Cases::counted, Cases::none};
    if (telling_.tells_of_end && !has_cases && steps.size() > 2) std::swap(ways[1], ways[3]);
    if (telling_.last_line.empty()) std::erase(ways, Cases::to_mark);
    const bool is_one_case = !has_cases && !telling_.tells_of_end && attempt_.choose(2) == 0;
    const Cases way = is_one_case ? Cases::none : ways[attempt_.choose(ways.size())];
    const draft::Fact source =
        has_cases ? stated("", telling_.cases->words) : draft::Fact{"", draft::Witness::samples};
    std::vector<Part> parts;
    if (way == Cases::none) {
      parts = read_steps(steps);
    } else if (way == Cases::counted || way == Cases::counted_unsaid) {
      parts = way == Cases::counted
                  ? read_steps(steps.first(1))
                  : std::vector{line_part({attempt_.declare(spare_name(false))}, {})};
      if (attempt_.counts().empty() || steps[0].kind != Step::Kind::line) return {};
      cases_ = attempt_.counts()[0];
      std::vector<Part> body = read_steps(steps.subspan(way == Cases::counted ? 1 : 0));
      if (body.empty()) return {};
      parts.push_back(times_part(cases_, std::move(body), source));
    } else {
      parts = {until_part(steps, way == Cases::to_end, source)};
    }
    return has_failed_ ? std::vector<Part>() : parts;
  }

 private:
  Part until_part(std::span<const Step> steps, bool to_end, draft::Fact head) {
    Part until{.kind = Part::Kind::until};
    cases_ = "-";
    until.body = read_steps(steps);
    has_failed_ = has_failed_ || until.body.empty();
    if (has_failed_) return until;
    if (telling_.tells_of_end) head = stated("");
    head.text = "eof";
    if (!to_end) head.text = telling_.last_line;
    has_failed_ = head.text.empty();
    until.head = head;
    return until;
  }

  std::vector<Part> read_steps(std::span<const Step> steps) {
    std::vector<Part> parts;
    for (; !steps.empty() && !has_failed_; steps = steps.subspan(1)) {
      const Step& step = steps[0];
      const std::optional<std::string> count = count_of(step);
      // The cases are one block already.
      const bool is_case = count
                               ? *count == cases_
                               : !cases_.empty() && parts.empty() && step.kind != Step::Kind::line;
      const bool may_be_heading =
          (!step.has_content() || step.is_summary) && telling_.steps.size() > 1;
      if (may_be_heading &&
          attempt_.choose(2) == (!step.has_content() && (is_case || step.is_summary) ? 0U : 1U))
        continue;
      std::vector<Part> more;
      if (step.kind == Step::Kind::line || is_case) {
        more = read_line(step);
        if (step.may_go_on && !parts.empty() && more.size() == 1 && attempt_.choose(2) == 1) {
          Part* last = &parts.back();
          while (!last->body.empty()) last = &last->body.back();
          std::ranges::move(more[0].items, std::back_inserter(last->items));
          continue;
        }
      } else if (step.kind == Step::Kind::rounds && steps.size() > 1 && count) {
        const std::size_t size = attempt_.choose(2) == 0 ? steps.size() - 1 : 1;
        more = {times_part(*count, read_steps(steps.subspan(1, size)),
                           stated("", step.sentence->words))};
        steps = steps.subspan(size);
      } else {
        more = read_rows(step, count);
      }
      parts.insert(parts.end(), more.begin(), more.end());
    }
    return parts;
  }

  std::optional<std::string> count_of(const Step& step) {
    auto count = step.count ? attempt_.spelled(*step.count) : std::nullopt;
    const auto from = count && step.from ? attempt_.spelled(*step.from) : std::nullopt;
    if (!from) return count;
    return simplified(*count + negated(*from) + "+1");
  }

  std::vector<Part> read_rows(const Step& step, std::optional<std::string> count) {
    draft::Fact source = stated("", step.sentences[0]->words);
    const auto& counts = attempt_.counts();
    if (!count) {
      const std::size_t answer = attempt_.choose(counts.size() + 1);
      source = {"", draft::Witness::samples};
      if (answer == counts.size())
        return {
            {.kind = Part::Kind::until, .head = {"eof", source.witness}, .body = read_line(step)}};
      count = counts[counts.size() - 1 - answer];
    }
    if (!step.forms.empty() && attempt_.choose(2) == 0)
      return {times_part(*count, {attempt_.either(step.forms)}, source)};
    const auto constant = draft::value_of(*count);
    const bool is_few = constant && *constant <= 4 &&
                        std::ranges::all_of(step.mentions, [](const Mention& mention) {
                          return mention.name.whole() == unindexed(mention.name);
                        });
    // "The next two lines hold s and t" may tell of all its lines at once.
    const std::size_t answer = attempt_.choose(2);
    if (answer == 1) return read_line(step, true);
    if (!is_few) return {times_part(*count, read_line(step), source)};
    std::vector<Part> parts;
    for (std::int64_t row = 0; row < *constant; ++row)
      std::ranges::move(read_line(step, false, row > 0), std::back_inserter(parts));
    return parts;
  }

  /// Each item may turn out to have a line of its own, and each value of an array too.
  std::vector<Part> read_line(const Step& step, bool is_spread = false, bool is_again = false) {
    is_guessed_ = false;
    is_again_ = is_again;
    std::vector<Item> items = read_items(step);
    has_failed_ = has_failed_ || items.empty();
    const draft::Fact source = {"", is_guessed_ ? draft::Witness::guess : draft::Witness::statement,
                                step.sentence->words};
    if (has_failed_) return {};
    const bool may_spread = items.size() > 1 || items[0].count.is_known();
    if (!is_spread && (!may_spread || attempt_.choose(2) == 0)) {
      if (items.back().kind == Item::Kind::text && !items.back().count.is_known())
        items.back().is_whole_line = attempt_.choose(2) == 1;
      return {line_part(items, source)};
    }
    std::vector<Part> parts;
    for (Item& item : items) {
      const std::string count = std::exchange(item.count, {}).text;
      const Part line = line_part({item}, source);
      parts.push_back(count.empty() ? line : times_part(count, {line}, source));
    }
    return parts;
  }

  std::vector<Item> read_items(const Step& step) {
    constexpr std::size_t widths = 6;
    used_.assign(step.mentions.size(), false);
    const std::size_t told = step.has_content() ? 3 : 0;
    const std::size_t arrays = std::min<std::size_t>(attempt_.counts().size(), 3);
    const std::size_t answer = attempt_.choose(told + arrays + widths);
    std::vector<Item> items;
    if (answer < told) {
      const std::size_t end = answer == 0 ? step.gloss : step.sentence->shape.size();
      const std::size_t first_noun =
          answer < 2 && !step.values.empty() ? std::min(step.values[0].begin, end) : end;
      add_named(step, 0, first_noun, {}, answer == 2 || step.values.empty(), items);
      for (std::size_t at = 0; answer < 2 && at < step.values.size() && step.values[at].begin < end;
           ++at) {
        const std::size_t next =
            at + 1 < step.values.size() ? std::min(step.values[at + 1].begin, end) : end;
        add_values(step, step.values[at], next, items);
      }
      return items;
    }
    // The words do not tell, so the samples must.
    is_guessed_ = true;
    if (answer - told > 0 && answer - told <= arrays) {
      const std::string count = attempt_.counts()[attempt_.counts().size() - (answer - told)];
      return {attempt_.declare(next_name(step, 0, true), {}, count)};
    }
    for (std::size_t at = 0; at < std::max<std::size_t>(answer - told, arrays) - arrays + 1; ++at)
      items.push_back(attempt_.declare(next_name(step, 0, step.kind != Step::Kind::line)));
    return items;
  }

  [[nodiscard]] bool is_new(const Step& step, std::size_t at) const {
    const Mention& mention = step.mentions[at];
    if (used_[at] || (!mention.is_listed && as_phrase("index_letter", mention.name.whole())))
      return false;
    return (mention.is_listed && !is_again_) || !attempt_.known(mention.name, mention.is_compared);
  }

  Item named_item(const Step& step, std::size_t at, Item::Kind kind, std::string count = "") {
    const Name& name = step.mentions[at].name;
    used_[at] = true;
    if (name.is_run()) count = attempt_.count_between(name.subscripts, name.last).value_or(count);
    if (!name.is_glued || !name.is_run() || kind == Item::Kind::integer)
      return attempt_.declare(count.empty() ? unindexed(name) : name.base, kind, count);
    Item text = attempt_.declare(name.base, Item::Kind::text);
    text.low = text.high = stated(count);
    return text;
  }

  /// An item for each new name in that stretch of the sentence.
  void add_named(const Step& step, std::size_t begin, std::size_t end, Item::Kind kind,
                 bool takes_any, std::vector<Item>& items) {
    for (std::size_t at = 0; at < step.mentions.size(); ++at) {
      const Mention& mention = step.mentions[at];
      if (mention.at >= begin && mention.at < end &&
          (mention.is_listed || (takes_any && !mention.is_compared)) && is_new(step, at))
        items.push_back(named_item(step, at, kind));
    }
  }

  [[nodiscard]] std::optional<std::size_t> next_mention(const Step& step, std::size_t from) const {
    for (const bool is_compared : {false, true}) {
      for (std::size_t at = 0; at < step.mentions.size(); ++at) {
        if (step.mentions[at].at >= from && step.mentions[at].is_compared == is_compared &&
            is_new(step, at))
          return at;
      }
    }
    return std::nullopt;
  }

  std::string next_name(const Step& step, std::size_t from, bool is_indexed) {
    const auto at = next_mention(step, from);
    if (!at) return spare_name(is_indexed);
    used_[*at] = true;
    return unindexed(step.mentions[*at].name);
  }

  /// For a value that the words do not name. It is a guess unless only one name is left.
  std::string spare_name(bool is_indexed, Item::Kind kind = {}) {
    std::vector<std::string> names;
    for (const Name& name : telling_.spare) {
      if (!attempt_.known(name) &&
          (kind == Item::Kind::text ? name.has_bars
                                    : (name.whole() != unindexed(name)) == is_indexed))
        names.push_back(unindexed(name));
    }
    is_guessed_ = is_guessed_ || names.size() > 1;
    return names.empty() ? "" : names[0];
  }

  /// An array's name follows its noun, or has a subscript.
  std::optional<std::size_t> first_name(const Step& step, const Values& values) {
    auto at = next_mention(step, values.begin);
    for (; at && values.count && !values.count->is_constant();
         at = next_mention(step, values.begin)) {
      const Mention& mention = step.mentions[*at];
      if (mention.is_listed || mention.is_compared || !mention.name.subscripts.empty()) break;
      used_[*at] = true;
    }
    return at;
  }

  /// The next named value, or else one without a name.
  Item next_value(const Step& step, const Values& values) {
    if (const auto at = next_mention(step, values.begin)) return named_item(step, *at, values.kind);
    return attempt_.declare(
        spare_name(step.kind != Step::Kind::line && !step.is_summary, values.kind), values.kind);
  }

  void add_values(const Step& step, const Values& values, std::size_t end,
                  std::vector<Item>& items) {
    // In "a string of n characters", the characters are the string's.
    if (values.are_characters && !items.empty() && items.back().kind == Item::Kind::text &&
        items.back().high.text != "1")
      return;
    const auto first = first_name(step, values);
    const Mention* mention = first ? &step.mentions[*first] : nullptr;
    const std::size_t before = items.size();
    if (!values.count) {
      add_named(step, values.end, end, values.kind, false, items);
      if (items.empty() && values.is_plural)
        add_named(step, values.end, step.sentence->shape.size(), values.kind, true, items);
      if (!items.empty() || values.is_plural) return;
    }
    const auto count = values.count ? attempt_.spelled(*values.count) : "1";
    if (!count) return;
    const auto constant = draft::value_of(*count);
    std::int64_t listed = 0;
    for (const Mention& each : step.mentions)
      listed += static_cast<int>(each.at >= values.begin && each.at < end && each.is_listed);
    const bool is_lone_array =
        mention != nullptr && listed <= 1 && mention->name.whole() != unindexed(mention->name) &&
        (mention->name.is_run() || step.kind == Step::Kind::line) && constant != 1;
    if (values.are_characters && constant != 1 && listed <= 1 && attempt_.choose(2) == 0) {
      items.push_back(attempt_.declare(next_name(step, values.begin, true), Item::Kind::text));
      items.back().low = items.back().high = stated(*count);
      return;
    }
    if (!constant || *constant > (first ? most_named_values : most_unnamed_values) ||
        is_lone_array) {
      items.push_back(first ? named_item(step, *first, values.kind, *count)
                            : attempt_.declare(spare_name(true, values.kind), values.kind, *count));
    } else {
      for (std::int64_t made = 0; made < *constant; ++made)
        items.push_back(next_value(step, values));
    }
    for (std::size_t at = before; values.are_characters && at < items.size(); ++at)
      items[at].low = items[at].high = stated("1");
  }

  const Telling& telling_;
  Attempt& attempt_;
  std::string cases_;       ///< What counts the cases, once their block is open.
  std::vector<bool> used_;  ///< For each mention of the step in hand.
  bool is_guessed_ = false;
  bool is_again_ = false;  ///< The step is being read for a second line, which needs other names.
  bool has_failed_ = false;
};

}  // namespace

LayoutReader words_reader(const Prose& prose, std::span<const draft::Sample> samples) {
  Telling telling = telling_of(prose);
  const std::string last_line =
      samples.empty() ? "" : joined(words_of(lines_of(samples[0].input).back()), " ");
  if (as_phrase("end_mark", last_line)) telling.last_line = '"' + last_line + '"';
  if (telling.steps.empty()) return nullptr;
  return [telling = std::move(telling)](Attempt& attempt) {
    return WordsReader(telling, attempt).read();
  };
}

}  // namespace prunery::statement
