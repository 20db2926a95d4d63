#include "draft/draft.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "draft/guesses.hpp"
#include "draft/layout.hpp"
#include "format/generate.hpp"
#include "format/validate.hpp"
#include "source/tokens.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

/// Drafting takes about a tenth of a second for so much.
constexpr std::size_t most_bytes_drafted_from = 1'000'000;
/// Each takes a pass over the samples. Real statements make a dozen or two.
constexpr std::size_t most_claims_tried = 60;

std::vector<Sample> smaller_samples(std::span<const Sample> all) {
  auto sorted = transformed(all, [](const Sample& sample) { return &sample; });
  std::ranges::stable_sort(sorted, {}, [](const Sample* sample) { return sample->input.size(); });
  std::vector<Sample> samples;
  std::size_t bytes = 0;
  for (const Sample* sample : sorted) {
    bytes += sample->input.size();
    if (bytes > most_bytes_drafted_from && !samples.empty()) break;
    samples.push_back(*sample);
  }
  return samples;
}

bool prints_reals(const Sample& sample) {
  // With fewer decimals, a statement asks for rounding and not for a tolerance.
  constexpr std::size_t least_decimals = 4;
  return std::ranges::any_of(words_of(sample.answer), [](std::string_view word) {
    const std::size_t point = word.find('.');
    return point != std::string_view::npos && point == word.rfind('.') && point > 0 &&
           word.size() - point > least_decimals &&
           word.find_first_not_of("-.0123456789") == std::string_view::npos;
  });
}

std::vector<Item*> named_items(std::vector<Part>& parts) {
  std::vector<Item*> items;
  for_each_item(parts, [&](Item& item) {
    if (!item.name.empty()) items.push_back(&item);
  });
  return items;
}

/// In the items, and wherever a sum or a condition uses them.
void rename(std::vector<Part>& parts, const std::map<std::string, std::string>& new_names) {
  const auto rename_in = [&](std::string& text) {
    const std::string old = text;
    const std::vector<source::Token> tokens = source::tokens_of(old, source::dialects::c);
    for (const source::Token& token : std::views::reverse(tokens)) {
      const auto found = new_names.find(std::string(token.text));
      if (found != new_names.end())
        text.replace(token.span.begin, token.span.size(), found->second);
    }
  };
  for_each_part(parts, [&](Part& part) {
    for (Fact* fact : {&part.head, &part.count, &part.vertices}) rename_in(fact->text);
    for (Fact& promise : part.promises) rename_in(promise.text);
  });
  for_each_item(parts, [&](Item& item) {
    rename_in(item.name);
    for (Fact* fact : {&item.count, &item.low, &item.high}) rename_in(fact->text);
    for (Fact& promise : item.promises) rename_in(promise.text);
  });
}

/// A program's names may be anything, even the statement's in another order, so places decide. Only
/// the first line's are sure where the statement names more things than there are, or fewer.
void take_stated_names(std::vector<Part>& parts, std::span<const std::string> stated) {
  const std::vector<Item*> items = named_items(parts);
  const bool are_all_named = items.size() == stated.size();
  const auto is_single = [](const Item& item) {
    return !item.count.is_known() && !item.name.empty();
  };
  const std::size_t on_first_line = std::ranges::count_if(parts.front().items, is_single);
  const std::size_t sure = are_all_named ? items.size() : std::min(stated.size(), on_first_line);
  Names names;
  std::map<std::string, std::string> new_names;
  for (std::size_t place = 0; place < items.size(); ++place)
    if (!new_names.contains(items[place]->name))
      new_names[items[place]->name] = names.take(place < sure ? stated[place] : items[place]->name);
  rename(parts, new_names);
}

std::string guesses_text(std::vector<Part>& parts) {
  std::vector<std::string> guesses;
  for (const Item* item : named_items(parts)) {
    const auto is_guess = [](const Fact& fact) {
      return fact.is_known() && fact.witness != Witness::statement;
    };
    const bool is_text = item->kind == Item::Kind::text;
    const std::string name = is_text ? "len(" + item->name + ")" : item->name;
    if ((is_guess(item->low) || is_guess(item->high)) && item->low.text != item->high.text) {
      guesses.push_back((is_guess(item->low) ? item->low.text + " <= " : "") + name +
                        (is_guess(item->high) ? " <= " + item->high.text : ""));
    }
    if (is_guess(item->decimals))
      guesses.push_back(tr("{name} has up to {decimals} decimals",
                           {{"name", name}, {"decimals", item->decimals.text}}));
    if (is_guess(item->choices))
      guesses.push_back(tr(is_text ? translatable("{name} is made of {choices}")
                                   : translatable("{name} is one of {choices}"),
                           {{"name", item->name}, {"choices", item->choices.text}}));
  }
  return guesses.empty()
             ? ""
             : tr("These limits are guesses: {limits}.", {{"limits", joined(guesses, ", ")}});
}

/// A statement's tree with only some of its claims: an item's limits, a promise or a condition.
/// They are numbered in the order of the text, and each that is left out becomes a doubt.
class ClaimSieve {
 public:
  ClaimSieve(Tree tree, const std::vector<bool>& kept) : tree_(std::move(tree)), kept_(kept) {
    sift(tree_.parts);
  }

  [[nodiscard]] const Tree& sifted() const { return tree_; }
  [[nodiscard]] std::size_t claims() const { return claims_; }

 private:
  bool drops(const std::string& claim) {
    const std::size_t number = claims_++;
    if (number < kept_.size() && kept_[number]) return false;
    tree_.doubts.push_back(
        tr("As it was read, this does not fit the samples, and is left out: {claim}",
           {{"claim", claim}}));
    return true;
  }

  void sift(std::vector<Fact>& promises) {
    std::erase_if(promises, [&](const Fact& promise) {
      return promise.text != "from 0" &&
             drops(promise.words.empty() ? promise.text : promise.words);
    });
  }

  // NOLINTNEXTLINE(misc-no-recursion): blocks nest only a few deep.
  void sift(std::vector<Part>& parts) {
    std::erase_if(parts, [&](const Part& part) {
      return part.kind == Part::Kind::require && drops(part.head.text);
    });
    for (Part& part : parts) {
      sift(part.promises);
      for (Item& item : part.items) {
        sift(item.promises);
        const bool is_grid_row = part.kind == Part::Kind::grid;
        if (item.name.empty() || !drops(tr("the values of {name}", {{"name", item.name}})))
          continue;
        if (!is_grid_row)
          item = {.name = item.name,
                  .count = item.count,
                  .promises = item.promises,
                  .is_whole_line = item.is_whole_line};
        item.choices = {};
      }
      sift(part.body);
    }
  }

  Tree tree_;
  const std::vector<bool>& kept_;
  std::size_t claims_ = 0;
};

class Combiner {
 public:
  explicit Combiner(const Witnesses& witnesses)
      : witnesses_(witnesses),
        samples_(smaller_samples(witnesses.samples)),
        reads_(reads_of(witnesses.reference, witnesses.reference_name)),
        as_read_(layout_of(reads_, samples_)) {
    if (!observe(as_read_, samples_)) as_read_.clear();
  }

  std::optional<Draft> draft() {
    const Tree& stated = witnesses_.statement;
    if (auto draft = from_statement(stated)) return draft;
    // The reference skips blank lines, but a student's program may count on them.
    const bool has_blank_lines = has_blank_line_pattern(samples_);
    if (auto draft = has_blank_lines ? std::nullopt : from_layout(stated, as_read_)) return draft;
    for (std::vector<Part>& layout : layouts_of(samples_)) {
      if (auto draft = from_layout(stated, std::move(layout))) return draft;
    }
    return std::nullopt;
  }

 private:
  /// If the samples do not agree with all its claims, takes them one by one and keeps what fits.
  std::optional<Draft> from_statement(const Tree& tree) {
    if (tree.parts.empty()) return std::nullopt;
    if (auto draft = completed(tree)) return draft;
    std::vector<bool> kept;
    auto best = completed(ClaimSieve(tree, kept).sifted());
    while (best && kept.size() < std::min(ClaimSieve(tree, kept).claims(), most_claims_tried)) {
      kept.push_back(true);
      auto draft = completed(ClaimSieve(tree, kept).sifted());
      kept.back() = draft.has_value();
      if (draft) best = std::move(draft);
    }
    return best;
  }

  std::optional<Draft> from_layout(Tree tree, std::vector<Part> layout) {
    if (layout.empty()) return std::nullopt;
    tree.parts = std::move(layout);
    if (samples_.empty())
      tree.doubts.push_back(tr("With no sample, it is a guess where the input's lines end."));
    if (!witnesses_.bind) return completed(std::move(tree));
    tree.doubts.push_back(
        tr("The statement's words on the layout were not understood, so the layout is a guess."));
    take_stated_names(tree.parts, witnesses_.stated_names);
    Tree bound = tree;
    if (!observe(bound.parts, samples_)) return std::nullopt;
    witnesses_.bind(bound);
    return from_statement(bound);
  }

  /// What the reference reads in this item's place: it has the same words in the samples. Null if
  /// there is none.
  const Item* as_read(const Item& item) {
    const std::vector<Item*> read_items = named_items(as_read_);
    const auto is_namesake = [&](const Item* read) {
      return lower_case(read->name) == lower_case(item.name) && read->seen == item.seen;
    };
    const auto is_alike = [&](const Item* read) {
      return !item.seen.empty() && read->seen == item.seen && read->seen_at == item.seen_at;
    };
    auto read = std::ranges::find_if(read_items, is_namesake);
    if (read == read_items.end()) read = std::ranges::find_if(read_items, is_alike);
    return read == read_items.end() ? nullptr : *read;
  }

  /// For the items that the statement gives no name, which its reader calls `value` or `text`.
  void take_read_names(std::vector<Part>& parts) {
    const auto is_made_up = [&](const std::string& name) {
      return (name.starts_with("value") || name.starts_with("text")) &&
             !contains(witnesses_.stated_names, name);
    };
    Names names;
    for (const Item* item : named_items(parts)) names.take(item->name);
    std::map<std::string, std::string> new_names;
    for (const Item* item : named_items(parts)) {
      const Item* const read = is_made_up(item->name) ? as_read(*item) : nullptr;
      if (read != nullptr && read->name != item->name)
        new_names.try_emplace(item->name, names.take(read->name));
    }
    rename(parts, new_names);
  }

  Usages usages_of(std::vector<Part>& parts) {
    Usages usages;
    for (const Item* item : named_items(parts)) {
      const Item* const read = as_read(*item);
      if (read != nullptr && reads_.usages.contains(read->name))
        usages[item->name] = reads_.usages.at(read->name);
    }
    return usages;
  }

  std::optional<Draft> completed(Tree tree) {
    if (!observe(tree.parts, samples_)) return std::nullopt;
    take_read_names(tree.parts);
    guess_the_rest(tree, usages_of(tree.parts));
    if (std::string guesses = guesses_text(tree.parts); !guesses.empty())
      tree.doubts.insert(tree.doubts.begin(), std::move(guesses));
    if (!tree.output.is_known() && std::ranges::any_of(samples_, prints_reals)) {
      tree.output.text = "reals 1e-4";
      tree.doubts.push_back(
          tr("The answers are real numbers. That they may be off by 0.0001 is a guess."));
    }
    std::string text = printed(tree);
    if (!is_usable(text)) return std::nullopt;
    return Draft{std::move(tree), std::move(text)};
  }

  [[nodiscard]] bool is_usable(const std::string& text) const {
    try {
      const format::Description description(text);
      if (samples_.empty()) format::check_satisfiable(description);
      return std::ranges::all_of(samples_, [&](const Sample& sample) {
        return format::is_legal(description, format::tidied(description, sample.input));
      });
    } catch (const format::DescriptionError&) {
      return false;
    } catch (const InputError&) {
      return false;
    }
  }

  const Witnesses& witnesses_;
  std::vector<Sample> samples_;
  Reads reads_;
  std::vector<Part> as_read_;  ///< The reference's layout. Empty if it does not fit the samples.
};

}  // namespace

std::optional<Draft> draft_of(const Witnesses& witnesses) { return Combiner(witnesses).draft(); }

std::vector<std::string> doubts_in(std::string_view format_text) {
  constexpr std::string_view mark = "# ? ";
  std::vector<std::string> doubts;
  bool is_draft = false;
  for (const std::string_view line : lines_of(format_text)) {
    is_draft = is_draft || trimmed_end(line) == "draft";
    if (is_draft && line.starts_with(mark))
      doubts.emplace_back(trimmed_end(line.substr(mark.size())));
  }
  return doubts;
}

}  // namespace prunery::draft
