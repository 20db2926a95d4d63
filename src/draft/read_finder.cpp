#include "draft/read_finder.hpp"

#include <algorithm>
#include <cctype>

#include "text/text.hpp"

namespace prunery::draft {
namespace {

using source::Clause;
using source::is_among;
using source::none;

/// Functions that call each other twice would make the walk exponential.
constexpr int most_visits = 20'000;
constexpr std::size_t deepest_call = 8;
/// No input has so many different items.
constexpr std::size_t most_reads = 200;

}  // namespace

Reads ReadFinder::reads() {
  find_functions();
  if (code.dialect->indents() && !code.clauses.empty()) {
    visit_clause(0, found_.steps);
  } else {
    visit_function(functions.contains("_tmain") ? "_tmain" : "main", found_.steps);
  }
  return std::move(found_);
}

// NOLINTBEGIN(misc-no-recursion): the parser and deepest_call limit the depth.
ReadFinder::Words ReadFinder::words_in(source::Span span) const {
  Words words;
  for (const source::Token& token : source::tokens_of(code.text(span), *code.dialect))
    words.insert(token.text);
  return words;
}

bool ReadFinder::has_any(const Words& words, source::WordList list) {
  return std::ranges::any_of(words_of(list), [&](auto word) { return words.contains(word); });
}

void ReadFinder::find_functions() {
  std::vector<std::pair<std::string_view, Function>> all;
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    if (clause.kind == Clause::Kind::function)
      all.push_back({code.keyword(at), {at, words_in(clause.span)}});
    if (clause.expressions.size() == 1 && names_a_reader(clause.expressions.front()))
      all.push_back({code.keyword(at), {none, words_in(clause.span)}});
  }
  for (std::size_t depth = 0; depth < deepest_call; ++depth) {
    for (const auto& [name, function] : all) {
      const auto is_called = [&words = function.words](const auto& known) {
        return words.contains(known.first);
      };
      if (has_reader(function.words) || std::ranges::any_of(functions, is_called))
        functions.try_emplace(name, function);
    }
  }
}

std::optional<Sum> ReadFinder::meaning_of(std::string_view name) const {
  if (name.empty()) return std::nullopt;
  if (name == index_.first) return Sum{"index", index_.second};
  const auto found = meanings_.find(name);
  return found == meanings_.end() ? std::nullopt : std::optional(found->second);
}

void ReadFinder::add(Read::Kind kind, std::string_view variable, Item::Kind holds, Steps& steps) {
  const auto container = containers_.find(variable);
  const std::string name =
      names_.take(container == containers_.end() ? variable : container->second);
  meanings_[std::string(variable)] = {name};
  Usage& usage = found_.usages[name] = usages_[std::string(variable)];
  usage.kind = holds;
  steps.push_back({.kind = kind, .name = name, .line = line_});
  found_.is_interactive = found_.is_interactive || (has_asked_ && !has_read_);
  has_read_ = true;
}

void ReadFinder::note_result(int call, const Steps& steps) {
  meanings_[std::string(code.text(call))] = {steps.back().name};
}

void ReadFinder::visit_function(std::string_view name, Steps& steps) {
  const auto function = functions.find(name);
  if (function == functions.end() || function->second.clause == none ||
      calls_.size() >= deepest_call || contains(calls_, name))
    return;
  calls_.push_back(name);
  visit_children(function->second.clause, steps);
  calls_.pop_back();
}

void ReadFinder::visit_children(int clause, Steps& steps) {
  for (const int child : code.clauses[clause].children) visit_clause(child, steps);
}

void ReadFinder::visit_expressions(int clause, Steps& steps) {
  line_ = code.clauses[clause].line;
  for (const int expression : code.clauses[clause].expressions) {
    const auto declared = std::ranges::find(code.variables, expression, &source::Variable::initial);
    if (found_.usages.size() < most_reads)
      visit(expression, declared == code.variables.end() ? nullptr : &*declared, steps);
  }
}

/// For `for (auto& x : a)`, the variable `a`.
const source::Variable* ReadFinder::container_of(int loop) const {
  const Clause& clause = code.clauses[loop];
  const std::string_view text = code.text(clause.span);
  const std::size_t colon = text.find_first_of(":;");
  if (code.keyword(loop) != "for" || colon == std::string_view::npos || text[colon] != ':')
    return nullptr;
  const auto words = words_of(text.substr(colon + 1, text.find(')', colon) - colon - 1));
  const auto visible = code.visible_at(clause.span.begin);
  const auto found =
      std::ranges::find(visible, words.empty() ? "" : words.front(), &source::Variable::name);
  return found == visible.end() ? nullptr : *found;
}

/// Only the input, or a `break`, ends it.
bool ReadFinder::is_open_ended(int loop) const {
  const int condition = code.clauses[loop].condition;
  if (condition == none) return !code.dialect->indents() && container_of(loop) == nullptr;
  const Words words = words_in(code.expressions[condition].span);
  return is_among(code.text(condition), "1 true True") || has_reader(words) ||
         has_any(words, "EOF eof feof hasNext hasNextInt");
}

void ReadFinder::visit_loop(int at, Steps& steps) {
  Read loop{.kind = is_open_ended(at) ? Read::Kind::until : Read::Kind::loop};
  const auto counted = loop.kind == Read::Kind::loop ? as_counted(code, at) : std::nullopt;
  visit_expressions(at, loop.kind == Read::Kind::loop ? steps : loop.body);
  if (counted) loop.count = count_text(rounds_of(code, *counted, meaning));
  const auto outer_containers = containers_;
  const auto outer_index = std::exchange(index_, {});
  if (counted) {
    const auto low = counted->low == none ? Sum() : sum_of(code, counted->low, meaning);
    if (low && low->terms.empty()) index_ = {counted->variable, low->number - 1};
  } else if (const source::Variable* const container = container_of(at)) {
    loop.count = count_text(size_of(code, container, 0, meaning));
    const auto item = std::ranges::find(code.variables, at, &source::Variable::clause);
    if (item != code.variables.end()) containers_[item->name] = container->name;
  }
  has_printed_ = has_asked_ = false;
  const bool had_read = std::exchange(has_read_, !loop.body.empty());
  ++loop_depth_;
  visit_children(at, loop.body);
  --loop_depth_;
  has_read_ = has_read_ || had_read;
  containers_ = outer_containers;
  index_ = outer_index;
  if (loop.count == "1") {
    std::ranges::move(loop.body, std::back_inserter(steps));
  } else if (!loop.body.empty()) {
    steps.push_back(std::move(loop));
  }
}

void ReadFinder::visit_branches(int at, Steps& steps) {
  visit_expressions(at, steps);
  std::vector<int> ways = code.clauses[at].children;
  if (code.keyword(at) == "switch" && !ways.empty()) ways = code.clauses[ways.front()].children;
  for (const int way : ways) {
    Read branch{.kind = Read::Kind::loop};
    visit_clause(way, loop_depth_ > 0 ? branch.body : steps);
    if (branch.body.empty()) continue;
    if (steps.empty() || steps.back().kind != Read::Kind::branches)
      steps.push_back({.kind = Read::Kind::branches});
    const bool is_else_if = branch.body.size() == 1 && branch.body[0].kind == Read::Kind::branches;
    std::ranges::copy(is_else_if ? branch.body[0].body : Steps{branch},
                      std::back_inserter(steps.back().body));
  }
}

/// A question is flushed, or starts with "?". A label such as "Case 1:" is none, nor is a blank
/// line.
void ReadFinder::note_question(int at) {
  const std::string_view text = code.text(code.clauses[at].span);
  const auto has = [&](std::initializer_list<std::string_view> pieces) {
    return std::ranges::any_of(pieces,
                               [&](std::string_view piece) { return contains(text, piece); });
  };
  if (has({"#", ": ", ":\"", R"(:\n)", "stdin"})) return;
  const bool is_blank_line = has({"endl"}) && text.find("<<") == text.rfind("<<");
  has_printed_ = has_printed_ || (code.prints(at) && !is_blank_line);
  has_asked_ = has_asked_ || (has_printed_ && has({"flush", "endl", "\"?", "'?"}));
}

void ReadFinder::visit_clause(int at, Steps& steps) {
  const Clause::Kind kind = code.clauses[at].kind;
  if (kind == Clause::Kind::function || ++visits_ > most_visits) return;
  if (kind == Clause::Kind::loop) {
    visit_loop(at, steps);
  } else if (kind == Clause::Kind::branch || code.keyword(at) == "switch") {
    visit_branches(at, steps);
  } else {
    if (kind == Clause::Kind::simple) note_question(at);
    visit_expressions(at, steps);
    visit_children(at, steps);
  }
}

// NOLINTEND(misc-no-recursion)

Reads reads_of(std::string_view source, std::string_view file_name) {
  const bool is_python = lower_case(file_name).ends_with(".py");
  const std::string text = is_python ? std::string(source) : with_macros_expanded(source);
  const source::Code code =
      source::parse(text, is_python ? source::dialects::python : source::dialects::cpp);
  return is_python ? python_reads(code) : c_reads(code);
}

std::string Names::take(std::string_view wish) {
  constexpr source::WordList keywords =
      "abs and blank distinct draft either from gcd graph grid in index is len max min not of one "
      "or output prime require simple sum times tree until with";
  const auto is_plain = [](unsigned char symbol) {
    return std::isalnum(symbol) != 0 || symbol == '_';
  };
  const bool is_fit = !wish.empty() &&
                      std::isalpha(static_cast<unsigned char>(wish.front())) != 0 &&
                      std::ranges::all_of(wish, is_plain);
  const std::string stem(is_fit ? wish : "x");
  std::string name = stem;
  for (int number = 2; is_among(name, keywords) || !taken_.insert(name).second; ++number)
    name = stem + std::to_string(number);
  return name;
}

}  // namespace prunery::draft
