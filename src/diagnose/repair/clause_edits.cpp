// Edits that remove, add or move a clause.

#include <algorithm>
#include <map>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// The clause after or before this one in its block.
int sibling(const Code& code, int clause, int step) {
  if (!code.in_block(clause)) return none;
  const std::vector<int>& all = code.clauses[code.clauses[clause].parent].children;
  const auto place = std::ranges::find(all, clause) - all.begin() + step;
  return place >= 0 && place < std::ssize(all) ? all[place] : none;
}

/// A simple clause without its semicolon.
std::string_view code_of_simple(const Code& code, int clause) {
  const std::string_view text = code.text(code.clauses[clause].span);
  return text.ends_with(';') ? text.substr(0, text.size() - 1) : text;
}

bool is_on_one_line(const Code& code, int clause) {
  return !contains(code.text(code.clauses[clause].span), "\n");
}

void remove_clause(EditList& list, int at) {
  const Code& code = list.code;
  const Clause& whole = code.clauses[at];
  const std::string_view text = code.text(whole.span);
  if (text == ";") {
    // Without it, the next clause becomes the body.
    if (!code.in_block(at) && sibling(code, whole.parent, 1) != none) {
      const Span both{code.clauses[whole.parent].span.begin,
                      code.clauses[sibling(code, whole.parent, 1)].span.end};
      list.change(whole.parent, both, edited(code, {whole.span, ""}, both), 0);
    }
    return;
  }
  if (!is_on_one_line(code, at)) return;
  const bool stands_alone =
      !code.in_block(at) ||
      (code.dialect->indents() && (code.clauses[whole.parent].children.size() == 1 ||
                                   contains(code.text(code.line(whole.line)), ";")));
  const std::string_view nothing = code.dialect->indents() ? "pass" : "{}";
  const bool has_print = code.prints(at) || contains(text, "printf") || contains(text, "cout");
  list.change(at, whole.span, std::string(stands_alone ? nothing : ""), has_print ? 1.3 : 2.8);
}

void edit_branch(EditList& list, int at) {
  const Code& code = list.code;
  const Clause& whole = code.clauses[at];
  const std::string_view keyword = code.text(whole.keyword);
  if (keyword == "elif") list.change(at, whole.keyword, "if", 2.8);
  if (keyword == "if" && whole.else_keyword.empty()) list.change(at, whole.keyword, "while", 2.8);
  if (keyword == "while" && code.dialect->indents()) list.change(at, whole.keyword, "if", 4);
  if (!whole.else_keyword.empty()) {
    const Span word{whole.else_keyword.begin,
                    whole.else_keyword.end + (code.source[whole.else_keyword.end] == ' ' ? 1 : 0)};
    if (code.in_block(at)) list.change(at, word, "", 3);
  }
  // A missing `else` after this one.
  const int next = sibling(code, at, 1);
  if (whole.kind != Clause::Kind::branch || next == none) return;
  const Clause& following = code.clauses[next];
  if (code.dialect->indents()) {
    if (code.text(following.keyword) == "if") list.change(next, following.keyword, "elif", 2.3);
  } else if (following.kind != Clause::Kind::declaration) {
    const Span both{whole.span.begin, following.span.end};
    const Edit with_else{{following.span.begin, following.span.begin}, "else "};
    list.change(next, both, edited(code, with_else, both),
                following.kind == Clause::Kind::branch ? 2.3 : 3.2);
  }
}

void edit_jumps(EditList& list, int at) {
  const Code& code = list.code;
  const Clause& whole = code.clauses[at];
  const int function = code.around(at, Clause::Kind::function);
  std::vector<std::string_view> jumps;
  if (code.around(at, Clause::Kind::loop) != none) jumps = {"break", "continue"};
  if (jumps.empty() && code.around(at, Clause::Kind::selection) != none) jumps = {"break"};
  if (function != none) {
    const Clause& owner = code.clauses[function];
    const bool gives_nothing = code.dialect->indents() ||
                               contains(code.text({owner.span.begin, owner.keyword.begin}), "void");
    jumps.emplace_back(gives_nothing ? "return" : "return 0");
  }
  const bool ends_a_way =
      sibling(code, at, 1) == none && code.around(at, Clause::Kind::branch) != none;
  for (const std::string_view jump : jumps) {
    if (whole.kind == Clause::Kind::jump) {
      list.change(at, whole.span, fmt::format("{}{}", jump, code.dialect->indents() ? "" : ";"), 3);
    } else {
      list.put_after(at, jump, ends_a_way ? 2.8 : 4.5);
    }
  }
}

/// Clauses that put the variable back as it was at the start.
std::vector<std::string> resets_of(const EditList& list, const Variable& variable) {
  const Code& code = list.code;
  const std::string_view name = variable.name;
  const std::string_view type = code.text(variable.type);
  const bool has_first = variable.initial != none &&
                         !contains(code.text(variable.initial), "input") &&
                         !contains(code.text(variable.initial), "\n");
  if (code.dialect->indents() && has_first)
    return {list.spelled(name, "=", code.text(variable.initial))};
  if (code.dialect->indents() && variable.rank > 0) return {};
  const bool is_object = contains(type, "<") || contains(type, "string");
  if (is_object && variable.sizes.size() == 1)
    return {fmt::format("for (auto& each : {}) each.clear()", name)};
  if (contains(type, "queue") || contains(type, "stack"))
    return {fmt::format("while (!{0}.empty()) {0}.pop()", name)};
  if (is_object) return {fmt::format("{}.clear()", name)};
  if (!variable.sizes.empty()) {
    // The built-in needs no header.
    const bool declared = contains(code.source, "string.h") || contains(code.source, "cstring") ||
                          contains(code.source, "bits/stdc++");
    return {fmt::format("{0}memset({1}, 0, sizeof({1}))", declared ? "" : "__builtin_", name)};
  }
  if (variable.rank != 0 || variable.holds == Variable::Holds::unknown) return {};
  std::vector<std::string> resets = {list.spelled(name, "=", "0"), list.spelled(name, "=", "1")};
  if (has_first && code.value_of(variable.initial) != Variable::Holds::unknown)
    resets.insert(resets.begin(), list.spelled(name, "=", code.text(variable.initial)));
  return resets;
}

void add_resets(EditList& list, int at) {
  const Code& code = list.code;
  const Clause& whole = code.clauses[at];
  const bool is_first = sibling(code, at, -1) == none;
  const bool starts_round = is_first && code.in_block(at) &&
                            code.is(code.clauses[whole.parent].parent, Clause::Kind::loop);
  const bool in_loop = code.around(at, Clause::Kind::loop) != none;
  double cost = 5.5;
  if (whole.kind == Clause::Kind::loop) cost = in_loop ? 3 : 4.5;
  if (starts_round) cost = 2.6;
  if (cost > 5 && !is_first && whole.kind != Clause::Kind::jump) cost = 6.5;
  for (const Variable* variable : code.visible_at(whole.span.begin)) {
    if (variable->constant ||
        (variable->place.begin >= whole.span.begin && !code.dialect->indents()))
      continue;
    double extra = 0;
    for (const std::string& reset : resets_of(list, *variable)) {
      list.put_before(at, reset, cost + extra);
      extra += 0.8;
    }
  }
}

/// Runs a nearby clause here as well, which is as good as moving it if it undoes something.
void add_copies(EditList& list, int at) {
  constexpr int farthest_lines = 8;
  const Code& code = list.code;
  const Clause& whole = code.clauses[at];
  for (int other = 0; other < std::ssize(code.clauses); ++other) {
    const Clause& model = code.clauses[other];
    if (other == at || model.kind != Clause::Kind::simple || model.expressions.empty() ||
        std::abs(model.line - whole.line) > farthest_lines || !is_on_one_line(code, other) ||
        code.around(other, Clause::Kind::function) != code.around(at, Clause::Kind::function))
      continue;
    const int expression = model.expressions[0];
    if (!code.is(expression, Expression::Kind::assignment) &&
        !code.is(expression, Expression::Kind::postfix))
      continue;
    const std::string_view snippet = code_of_simple(code, other);
    if (whole.kind == Clause::Kind::jump) {
      list.put_before(at, snippet, 3.5);
    } else if (sibling(code, at, 1) == none) {
      list.put_after(at, snippet, 5);
    }
    // A mark that is never taken back.
    const std::vector<int>& parts = code.expressions[expression].parts;
    if (code.symbol(expression) != "=" || model.line > whole.line ||
        !is_among(code.text(parts[1]), "1 true True"))
      continue;
    const std::string unmark = list.spelled(code.text(parts[0]), "=", "0");
    if (model.parent == whole.parent) list.put_after(at, unmark, 4);
  }
}

void move_clause(EditList& list, int at) {
  const Code& code = list.code;
  const Clause& whole = code.clauses[at];
  const int next = sibling(code, at, 1);
  if (next != none && !code.is(next, Clause::Kind::declaration) && is_on_one_line(code, at) &&
      is_on_one_line(code, next)) {
    const Span later = code.clauses[next].span;
    list.change(at, {whole.span.begin, later.end},
                fmt::format("{}{}{}", code.text(later), code.text({whole.span.end, later.begin}),
                            code.text(whole.span)),
                4);
  }
  if (!code.dialect->indents() || !is_on_one_line(code, at)) return;
  // In Python a line moves out of a block, or into one, by its indent.
  const auto indent_of = [&](int clause) {
    const Clause& other = code.clauses[clause];
    return Span{code.line(other.line).begin, other.span.begin};
  };
  const auto indent_as = [&](int clause) {
    const std::string_view indent = code.text(indent_of(clause));
    if (words_of(indent).empty() && words_of(code.text(indent_of(at))).empty())
      list.change(at, indent_of(at), std::string(indent), 2.2);
  };
  const int owner = code.clauses[whole.parent].parent;
  if (next == none && owner != none) indent_as(owner);
  const int previous = sibling(code, at, -1);
  if (previous != none && !code.clauses[previous].children.empty())
    indent_as(code.clauses[previous].children[0]);
}

/// What the answer has before the words that were printed. Empty if it does not end with those.
std::string_view missing_start(const Mismatch& mismatch) {
  const std::vector<std::string_view> printed = words_of(mismatch.output);
  const std::vector<std::string_view> wanted = words_of(mismatch.answer);
  if (printed.size() >= wanted.size() ||
      !std::ranges::equal(printed, std::span(wanted).last(printed.size())))
    return "";
  return {wanted.front().begin(), wanted[wanted.size() - printed.size() - 1].end()};
}

/// Gives every word of a clause the letter case that it has in the answer.
void respell_words(EditList& list, int at) {
  const Span span = list.code.clauses[at].span;
  for (const Mismatch& mismatch : list.mismatches) {
    const std::vector<std::string_view> printed = words_of(mismatch.output);
    const std::vector<std::string_view> wanted = words_of(mismatch.answer);
    std::map<std::string_view, std::string_view> respelled;
    for (std::size_t index = 0; index < std::min(printed.size(), wanted.size()); ++index) {
      if (printed[index] != wanted[index] &&
          lower_case(printed[index]) == lower_case(wanted[index]))
        respelled[printed[index]] = wanted[index];
    }
    std::string text(list.code.text(span));
    for (const auto& [got, right] : respelled) {
      if (const std::size_t place = text.find(fmt::format("\"{}", got)); place != std::string::npos)
        text.replace(place + 1, got.size(), right);
    }
    list.change(at, span, std::move(text), 0.5);
  }
}

void add_prints(EditList& list, int at) {
  const Code& code = list.code;
  const Clause& whole = code.clauses[at];
  const std::string_view text = code.text(whole.span);
  const bool uses_streams = contains(code.source, "cout");
  if (!code.dialect->indents() && contains(text, "scanf") &&
      (contains(code.source, "%c") || contains(code.source, "gets") ||
       contains(code.source, "getchar")))
    list.put_after(at, "getchar()", 2.5);
  if (contains(text, "cin") && contains(code.source, "getline"))
    list.put_after(at, "cin.ignore()", 2.5);
  const auto print = [&](std::string_view words) {
    if (code.dialect->indents()) return fmt::format(R"(print("{}"))", words);
    return uses_streams ? fmt::format(R"(std::cout << "{}\n")", words)
                        : fmt::format(R"(printf("{}\n"))", words);
  };
  if (contains(text, "print") || contains(text, "put") || contains(text, "cout"))
    list.put_after(at, print(""), 2.5);
  // A word such as NO or -1 that is never printed.
  for (const Mismatch& mismatch : list.mismatches) {
    const std::string_view answer = missing_start(mismatch);
    if (answer.empty() || answer.size() > 30 ||
        answer.find_first_of("\n\r\"\\%") != std::string::npos)
      continue;
    list.put_before(at, print(answer), 4.5);
    if (whole.kind == Clause::Kind::branch && whole.else_keyword.empty() &&
        !code.dialect->indents())
      list.change(at, whole.span, fmt::format("{} else {};", text, print(answer)), 4);
  }
}

}  // namespace

void add_clause_edits(EditList& list, int clause) {
  using enum Clause::Kind;
  const Clause::Kind kind = list.code.clauses[clause].kind;
  if (kind == block || kind == function || kind == other) return;
  add_resets(list, clause);
  if (kind == declaration) return;
  remove_clause(list, clause);
  if (kind == branch || kind == loop) edit_branch(list, clause);
  if (kind == loop) add_loop_edits(list, clause);
  edit_jumps(list, clause);
  add_copies(list, clause);
  move_clause(list, clause);
  add_prints(list, clause);
  if (is_on_one_line(list.code, clause)) respell_words(list, clause);
}

}  // namespace prunery::diagnose
