#include "cli/understood.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

using draft::Fact;
using draft::Item;
using draft::Part;

/// One thing about the input, in plain words.
struct Remark {
  std::size_t depth = 0;
  std::string name;  ///< Empty unless it is about an item.
  std::string meaning;
  std::vector<std::string> sentences;  ///< The statement's, which it came from.
  bool is_guess = false;

  void rests_on(const Fact& fact) {
    if (!fact.is_known()) return;
    is_guess = is_guess || fact.witness != draft::Witness::statement;
    if (fact.witness == draft::Witness::statement && !fact.words.empty() &&
        !contains(sentences, fact.words))
      sentences.push_back(fact.words);
  }

  void add_promises(std::span<const Fact> promises) {
    constexpr auto usual = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"distinct", translatable("all different")},
        {"sorted", translatable("in rising order")},
        {"simple", translatable("no loops or repeated edges")},
        {"loopless", translatable("no loops")},
        {"ordered", translatable("the smaller vertex first")},
        {"connected", translatable("connected")},
        {"directed", translatable("directed")},
        {"acyclic", translatable("no cycles")},
        {"from 0", translatable("numbered from 0")},
    });
    for (const Fact& promise : promises) {
      const auto* const words =
          std::ranges::find(usual, promise.text, [](const auto& row) { return row.first; });
      meaning = tr("{values}; {promise}",
                   {{"values", meaning},
                    {"promise", words == usual.end() ? promise.text : tr(words->second)}});
      rests_on(promise);
    }
  }
};

std::string values_in_words(const Item& item) {
  const std::initializer_list<Gap> gaps = {{"low", item.low.text},
                                           {"high", item.high.text},
                                           {"choices", item.choices.text},
                                           {"decimals", item.decimals.text}};
  const bool is_fixed = item.low.text == item.high.text;
  switch (item.kind) {
    case Item::Kind::integer:
      return is_fixed ? tr("always {low}", gaps) : tr("an integer from {low} to {high}", gaps);
    case Item::Kind::real:
      return tr("a real number from {low} to {high}, with {decimals} decimals", gaps);
    case Item::Kind::text:
      return is_fixed ? tr("a text of length {low}, made of {choices}", gaps)
                      : tr("a text of length {low} to {high}, made of {choices}", gaps);
    default:
      return tr("one of {choices}", gaps);
  }
}

Remark remark_on(const Item& item, std::size_t depth) {
  Remark remark{depth, item.name, values_in_words(item)};
  if (item.count.is_known())
    remark.meaning = tr("{count} values, each {values}",
                        {{"count", item.count.text}, {"values", remark.meaning}});
  for (const Fact* fact : {&item.low, &item.high, &item.choices, &item.decimals})
    remark.rests_on(*fact);
  remark.add_promises(item.promises);
  return remark;
}

std::string part_in_words(const Part& part) {
  std::vector<std::string> names;
  if (part.kind == Part::Kind::tree || part.kind == Part::Kind::graph)
    names.push_back(tr("two vertices"));
  for (const Item& item : part.items)
    names.push_back(item.name.empty() ? item.choices.text : item.name);
  const std::initializer_list<Gap> gaps = {{"count", part.count.text},
                                           {"vertices", part.vertices.text},
                                           {"text", part.head.text},
                                           {"items", joined(names, ", ")}};
  switch (part.kind) {
    case Part::Kind::line:
      return names.empty() ? tr("An empty line") : tr("A line with {items}", gaps);
    case Part::Kind::grid:
      return tr("A grid of {count} rows", gaps);
    case Part::Kind::tree:
      return tr("A tree on {vertices} vertices, each edge a line with {items}", gaps);
    case Part::Kind::graph:
      return tr("A graph on {vertices} vertices: {count} lines with {items}", gaps);
    case Part::Kind::times:
      return tr("{count} times", gaps);
    case Part::Kind::until:
      return part.head.text == "eof" ? tr("Again and again, to the end of the file")
                                     : tr("Again and again, until the line {text}", gaps);
    case Part::Kind::require:
      return tr("It is promised that {text}", gaps);
    default:
      return tr("One of these");
  }
}

// NOLINTNEXTLINE(misc-no-recursion): blocks nest only a few deep.
void add_remarks(std::span<const Part> parts, std::size_t depth, std::vector<Remark>& remarks) {
  for (const Part& part : parts) {
    const bool is_branch = part.kind == Part::Kind::branch;
    if (!is_branch) {
      Remark& remark = remarks.emplace_back(Remark{.depth = depth, .meaning = part_in_words(part)});
      if (part.kind == Part::Kind::require) remark.rests_on(part.head);
      if (part.kind == Part::Kind::until && part.count.is_known()) {
        const Fact most{tr("at most {count} times", {{"count", part.count.text}}),
                        part.count.witness, part.count.words};
        remark.add_promises({&most, 1});
      }
      remark.add_promises(part.promises);
    }
    for (const Item& item : part.items) {
      if (!item.name.empty()) remarks.push_back(remark_on(item, depth + 1));
    }
    add_remarks(part.body, depth + (is_branch ? 0 : 1), remarks);
  }
}

std::vector<Remark> remarks_on(const Understanding& understood) {
  std::vector<Remark> remarks;
  if (understood.description) add_remarks(understood.description->tree.parts, 0, remarks);
  return remarks;
}

std::string remark_text(const Remark& remark) {
  const std::string indent(2 * remark.depth + 2, ' ');
  std::string text = remark.meaning;
  if (!remark.name.empty())
    text = tr("{name}: {meaning}", {{"name", remark.name}, {"meaning", text}});
  if (remark.is_guess)
    text = tr(remark.sentences.empty() ? translatable("{meaning} (a guess)")
                                       : translatable("{meaning} (partly a guess)"),
              {{"meaning", text}});
  text = paragraph(printable(text), indent);
  for (const std::string& sentence : remark.sentences)
    text += paragraph("“" + printable(sentence) + "”", indent + "    ");
  return text;
}

std::string list_text(const std::string& heading, std::span<const std::string> items) {
  std::string text;
  for (const std::string& item : items) text += paragraph(printable(item), "  - ");
  return items.empty() ? "" : paragraph(heading) + text + '\n';
}

std::vector<std::string> facts_in_words(const Understanding& understood) {
  std::vector<std::string> facts;
  if (!understood.samples.empty())
    facts.push_back(tr_n("There is {count} sample.", "There are {count} samples.",
                         std::ssize(understood.samples)));
  if (understood.seconds)
    facts.push_back(tr("The time limit is {seconds} s.",
                       {{"seconds", fmt::format("{}", *understood.seconds)}}));
  if (understood.megabytes)
    facts.push_back(
        tr("The memory limit is {megabytes} MB.", {{"megabytes", *understood.megabytes}}));
  if (!understood.io.empty() && understood.io != "standard")
    facts.push_back(
        tr("A program reads {name}.in and writes {name}.out.", {{"name", understood.io}}));
  if (understood.description && understood.description->tree.output.is_known()) {
    facts.push_back(tr("Outputs are compared by the rule `output {rule}`.",
                       {{"rule", understood.description->tree.output.text}}));
  }
  facts.insert(facts.end(), understood.notes.begin(), understood.notes.end());
  return facts;
}

}  // namespace

std::string understood_text(const Understanding& understood) {
  std::string text =
      list_text(understood.title.empty() ? tr("The problem") : printable(understood.title),
                facts_in_words(understood));
  if (!understood.description) return text;
  const draft::Tree& tree = understood.description->tree;
  text += paragraph(draft::is_confirmed(tree) ? tr("The statement says that the input is:")
                                              : tr("The input seems to be:"));
  for (const Remark& remark : remarks_on(understood)) text += remark_text(remark);
  return text + '\n' + list_text(tr("Please check:"), tree.doubts) +
         list_text(tr("These sentences may be limits or promises, and were not understood:"),
                   tree.unread);
}

std::string understood_json(const std::string& folder, const Understanding& understood,
                            const FolderFiles& files, std::span<const std::string> warnings) {
  using Json = nlohmann::ordered_json;
  const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(); };
  const draft::Tree nothing;
  const draft::Tree& tree = understood.description ? understood.description->tree : nothing;
  Json object = {{"folder", folder},
                 {"title", understood.title},
                 {"samples", Json::array()},
                 {"time_limit", or_null(understood.seconds)},
                 {"memory_limit", or_null(understood.megabytes)},
                 {"io", understood.io.empty() ? Json() : Json(understood.io)},
                 {"several_answers", understood.has_several_answers},
                 {"confirmed", draft::is_confirmed(tree)},
                 {"input", Json::array()},
                 {"doubts", tree.doubts},
                 {"unread", tree.unread},
                 {"notes", understood.notes},
                 {"warnings", warnings},
                 {"format", files.at("format.txt")},
                 {"files", Json::array()}};
  for (const draft::Sample& sample : understood.samples)
    object["samples"].push_back({{"input", sample.input},
                                 {"answer", sample.answer.empty() ? Json() : Json(sample.answer)}});
  for (const Remark& remark : remarks_on(understood)) {
    object["input"].push_back({{"depth", remark.depth},
                               {"name", remark.name.empty() ? Json() : Json(remark.name)},
                               {"meaning", remark.meaning},
                               {"sentences", remark.sentences},
                               {"guess", remark.is_guess}});
  }
  for (const auto& [name, text] : files) object["files"].push_back(name);
  return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace prunery::cli
