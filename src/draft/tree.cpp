#include "draft/tree.hpp"

#include <algorithm>

#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

/// Comments start in this column, unless the line is longer.
constexpr std::size_t comment_column = 36;

/// The known facts of this part and its items, without those of its body.
std::vector<const Fact*> facts_of(const Part& part) {
  std::vector<const Fact*> facts = {&part.count, &part.vertices};
  for (const Fact& promise : part.promises) facts.push_back(&promise);
  for (const Item& item : part.items) {
    facts.insert(facts.end(), {&item.count, &item.low, &item.high, &item.choices, &item.decimals});
    for (const Fact& promise : item.promises) facts.push_back(&promise);
  }
  std::erase_if(facts, [](const Fact* fact) { return !fact->is_known(); });
  return facts;
}

bool is_stated(const Part& part) {
  const auto from_statement = [](const Fact* fact) { return fact->witness == Witness::statement; };
  return from_statement(&part.head) && std::ranges::all_of(facts_of(part), from_statement) &&
         std::ranges::all_of(part.items, is_complete) && std::ranges::all_of(part.body, is_stated);
}

/// Where an operand is wanted, a sum such as n-1 needs brackets.
std::string as_operand(const std::string& sum) {
  return sum.find_first_of("+-*/ ") == std::string::npos ? sum : "(" + sum + ")";
}

std::string with_promises(std::string text, const std::vector<Fact>& promises) {
  for (const Fact& promise : promises) text += " " + promise.text;
  return text;
}

std::string item_text(const Item& item) {
  if (item.kind == Item::Kind::literal) return item.choices.text;
  std::string text = item.name;
  if (item.count.is_known()) text += "[" + item.count.text + "]";
  const std::string range = item.low.text + ".." + item.high.text;
  if (item.kind == Item::Kind::word) {
    text += " in " + item.choices.text;
  } else if (item.kind == Item::Kind::text) {
    text += fmt::format(" is {} of {}", item.low.text == item.high.text ? item.high.text : range,
                        item.choices.text);
  } else {
    text += " in " + range;
    if (item.kind == Item::Kind::real) text += " decimals " + item.decimals.text;
  }
  return with_promises(text, item.promises);
}

std::string with_items(std::string text, const std::vector<Item>& items) {
  for (const Item& item : items) text += (text.empty() ? "" : "; ") + item_text(item);
  return text;
}

std::string head_text(const Part& part) {
  const std::string& count = part.count.text;
  switch (part.kind) {
    case Part::Kind::line:
      return part.items.empty() ? "blank" : with_items("", part.items);
    case Part::Kind::grid:
      return with_promises(
          fmt::format("grid {} {} of {}", as_operand(count), as_operand(part.items[0].high.text),
                      part.items[0].choices.text),
          part.promises);
    case Part::Kind::tree:
      return with_items(with_promises("tree " + part.vertices.text, part.promises), part.items);
    case Part::Kind::graph:
      return with_items(with_promises(fmt::format("graph {} {}", as_operand(part.vertices.text),
                                                  as_operand(count)),
                                      part.promises),
                        part.items);
    case Part::Kind::times:
      return with_promises(count + " times", part.promises) + ":";
    case Part::Kind::until:
      return "until " + part.head.text + (count.empty() ? "" : ", at most " + count) + ":";
    case Part::Kind::require:
      return "require " + part.head.text;
    case Part::Kind::either:
    case Part::Kind::branch:
      break;
  }
  return "";
}

std::string source_text(const Fact& fact) {
  if (fact.witness == Witness::statement)
    return fact.words.empty() ? "" : "“" + printable(fact.words) + "”";
  if (!fact.words.empty()) return printable(fact.words);
  if (fact.witness == Witness::reference) return tr("from the reference");
  return fact.witness == Witness::samples ? tr("from the samples") : tr("a guess");
}

/// Where the facts of a line came from, each source once. Its layout's source is given only if
/// nothing else is.
std::string sources_text(const Part& part) {
  std::vector<std::string> sources;
  for (const Fact* fact : facts_of(part)) {
    std::string source = source_text(*fact);
    if (!source.empty() && !contains(sources, source)) sources.push_back(std::move(source));
  }
  return sources.empty() ? source_text(part.head) : joined(sources, "; ");
}

void print_line(const std::string& line, const std::string& comment, std::string& out) {
  out += comment.empty() ? line : padded(line + "  ", comment_column) + "# " + comment;
  out += '\n';
}

void print_parts(const std::vector<Part>& parts, const std::string& indent, std::string& out) {
  for (const Part& part : parts) {
    if (part.kind == Part::Kind::either) {
      print_parts(part.body, indent, out);
      continue;
    }
    const std::string branch = &part == parts.data() ? "either:" : "or:";
    if (part.kind == Part::Kind::branch)
      print_line(indent + branch, "", out);
    else
      print_line(indent + head_text(part), sources_text(part), out);
    print_parts(part.body, indent + "    ", out);
  }
}

}  // namespace

void for_each_part(std::vector<Part>& parts, const std::function<void(Part&)>& visit) {
  for (Part& part : parts) {
    visit(part);
    for_each_part(part.body, visit);
  }
}

void for_each_item(std::vector<Part>& parts, const std::function<void(Item&)>& visit) {
  for_each_part(parts, [&](Part& part) { std::ranges::for_each(part.items, visit); });
}

bool is_complete(const Item& item) {
  const bool has_range = item.low.is_known() && item.high.is_known();
  switch (item.kind) {
    case Item::Kind::integer:
      return has_range;
    case Item::Kind::real:
      return has_range && item.decimals.is_known();
    case Item::Kind::text:
      return has_range && item.choices.is_known();
    case Item::Kind::word:
    case Item::Kind::literal:
      return item.choices.is_known();
    case Item::Kind::unknown:
      break;
  }
  return false;
}

bool is_confirmed(const Tree& tree) {
  return !tree.parts.empty() && tree.unread.empty() && tree.doubts.empty() &&
         std::ranges::all_of(tree.parts, is_stated);
}

std::string printed(const Tree& tree) {
  std::string out = is_confirmed(tree) ? "" : "draft\n";
  print_parts(tree.parts, "", out);
  if (tree.output.is_known())
    print_line("output " + tree.output.text, source_text(tree.output), out);
  std::vector<std::string> doubts = tree.doubts;
  for (const std::string& sentence : tree.unread)
    doubts.push_back(tr("Not understood: {sentence}", {{"sentence", sentence}}));
  if (!doubts.empty()) out += '\n';
  for (const std::string& doubt : doubts) out += "# ? " + printable(doubt) + '\n';
  return out;
}

}  // namespace prunery::draft
