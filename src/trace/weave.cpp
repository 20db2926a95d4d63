#include "trace/weave.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "text/text.hpp"

namespace prunery::trace {
namespace {

using source::Clause;
using source::Expression;
using source::is_among;
using source::none;
using source::Span;

/// As far as struct prunery_shape reaches.
constexpr std::size_t most_rank = 4;
constexpr Span whole_call = {0, std::numeric_limits<int>::max()};

// NOLINTBEGIN(misc-no-recursion): the parser limits the depth.
class Weaver {
  using enum Clause::Kind;

 public:
  Weaver(const source::Code& code, const Spared& spared)
      : code_(code), spared_(spared), tokens_(source::tokens_of(code.source, *code.dialect)) {
    for (const source::Variable& variable : code.variables) {
      if (variable.rank != none) declared_[variable.clause].push_back(&variable);
    }
  }

  std::string text() {
    const std::string include = fmt::format("\n#include \"{}\"\n", recorder_header);
    const std::size_t start = place_for_header();
    insert(start, include);
    weave_records(start);
    insert(start, fmt::format("\n#line {}\n", code_.line_at(start)));
    for (int clause = 0; clause < std::ssize(code_.clauses); ++clause) {
      if (code_.is(clause, function)) weave_function(clause);
      if (code_.is(clause, declaration) && code_.clauses[clause].parent == none)
        weave_globals(clause);
    }
    insert(code_.source.size(), '\n' + (is_cpp() ? include : c_walkers_));
    std::string text;
    std::size_t copied = 0;
    for (const auto& [place, piece] : insertions_) {
      text += code_.text({std::exchange(copied, place), place});
      text += piece;
    }
    return text;
  }

 private:
  using Variables = std::vector<const source::Variable*>;

  [[nodiscard]] bool is_cpp() const { return code_.dialect->has_classes; }
  [[nodiscard]] bool is_spared(std::size_t place) const {
    return spared_.lines.contains(code_.line_at(place));
  }
  void insert(std::size_t place, const std::string& piece) { insertions_[place] += piece; }

  [[nodiscard]] bool has_word(Span span, source::WordList words) const {
    return std::any_of(token_at(span.begin), token_at(span.end),
                       [&](const source::Token& token) { return is_among(token.text, words); });
  }
  [[nodiscard]] std::vector<source::Token>::const_iterator token_at(std::size_t place) const {
    return std::ranges::lower_bound(tokens_, place, {},
                                    [](const auto& token) { return token.span.begin; });
  }

  /// After <bits/stdc++.h> if only #include and #pragma come before it, or its precompiled form
  /// would not be used.
  [[nodiscard]] std::size_t place_for_header() const {
    for (auto token = tokens_.begin(); token != tokens_.end() && token->in_directive; ++token) {
      constexpr std::string_view header = "bits/stdc++.h";
      const std::size_t end = token->span.begin + 1 + header.size() + 1;
      if (end <= code_.source.size() &&
          code_.source.substr(token->span.begin + 1).starts_with(header))
        return end;
      if (is_among(token->text, "if ifdef ifndef define")) break;
    }
    return 0;
  }

  /// An expression for the prunery_shape of `name`, which has so many indices.
  [[nodiscard]] std::string shape(std::string_view name, std::size_t rank,
                                  std::size_t place) const {
    if (is_cpp() && rank == 0) return fmt::format("prunery_walk::shape_of({})", name);
    std::string item(name);
    std::string sizes = "sizeof " + item;
    for (std::size_t level = 0; level < rank; ++level) sizes += ", sizeof " + (item += "[0]");
    if (is_cpp()) return fmt::format("prunery_walk::shape_of({}, {}, {})", item, rank, sizes);
    std::string walkers;
    for (const auto& [end, choice] : c_records_) walkers += end <= place ? choice : "";
    return fmt::format("PRUNERY_SHAPE({}, {}, _Generic({}, {}default: 0), {}, {})", name, item,
                       item, walkers, rank, sizes);
  }

  std::string tells_of(const Variables& members, Span body) {
    std::string tells;
    for (const source::Variable* member : members) {
      if (!is_cpp() && code_.text(member->declarator).find(':') != std::string_view::npos) continue;
      tells += fmt::format("prunery_member(\"{}{}\", {}); ", tells.empty() ? "" : ",", member->name,
                           is_cpp() ? shape(member->name, 0, 0)
                                    : shape(fmt::format("prunery_record->{}", member->name),
                                            member->sizes.size(), body.begin));
    }
    tells += "prunery_member(\"\", prunery_no_shape);";
    return tells;
  }

  /// A C++ struct gets a method that tells its members, and a C struct gets a function.
  void weave_records(std::size_t start) {
    std::map<Span, Variables> records;
    for (const source::Variable& variable : code_.variables) {
      if (variable.member && variable.sizes.size() <= most_rank &&
          !has_word(variable.type, "static friend"))
        records[variable.scope].push_back(&variable);
    }
    for (const auto& [body, members] : records) {
      auto keyword = token_at(body.begin);
      while (keyword != tokens_.begin() && !is_among(keyword->text, "struct class union enum"))
        --keyword;
      if (!is_among(keyword->text, "struct class") || is_spared(body.end - 1)) continue;
      const std::string tells = tells_of(members, body);
      if (is_cpp()) {
        insert(body.end - 1, fmt::format(" public: void prunery_members() const {{ {} }} ", tells));
      } else if (std::ranges::none_of(code_.clauses, [&](const Clause& clause) {
                   return clause.kind == function && clause.span.holds(body);
                 })) {
        const bool has_tag = keyword[1].span.begin < body.begin;
        const std::string tag =
            has_tag ? std::string(keyword[1].text) : fmt::format("prunery_tag_{}", body.begin);
        if (!has_tag) insert(body.begin, ' ' + tag + ' ');
        const std::string head =
            fmt::format("static void prunery_walk_{}(const void *prunery_at)", body.begin);
        insert(start, head + ";\n");
        c_records_[body.end] = fmt::format("struct {}: prunery_walk_{}, ", tag, body.begin);
        c_walkers_ +=
            fmt::format("#line {}\n{} {{ const struct {} *prunery_record = prunery_at; {} }}\n",
                        code_.line_at(body.end - 1), head, tag, tells);
      }
    }
  }

  [[nodiscard]] bool is_unset(const source::Variable& variable) const {
    return code_.is(variable.clause, declaration) && code_.clauses[variable.clause].runs &&
           variable.initial == none && !variable.inferred && !has_word(variable.type, "static");
  }

  /// The calls that make the clause's variables known, to be put at that place.
  [[nodiscard]] std::string watches(int clause, std::size_t place, std::optional<Span> scope = {}) {
    std::string calls;
    for (const source::Variable* variable : declared_[clause]) {
      const bool is_global = code_.is(clause, declaration) && !code_.clauses[clause].runs;
      const std::size_t rank = variable->sizes.size();
      if (is_spared(place) || variable->member || rank > most_rank ||
          has_word(variable->type, "extern using template") ||
          (!is_cpp() && has_word(variable->type, "register")) ||
          (rank > 0 && code_.is(clause, function)) ||
          (is_global && (variable->scope.end < code_.source.size() ||
                         (variable->constant && variable->rank == 0))))
        continue;
      const Span life = scope.value_or(variable->scope);
      calls += fmt::format(" prunery_watch(\"{}\", {}, {}, {:d}, {}),", variable->name, life.begin,
                           life.end, is_unset(*variable),
                           shape(variable->name, is_global && is_cpp() ? 0 : rank, place));
    }
    if (!calls.empty()) calls.back() = ';';
    return calls;
  }

  void weave_globals(int clause) {
    const std::size_t end = code_.source.find(';', code_.clauses[clause].span.end - 1) + 1;
    std::string calls = end == 0 ? "" : watches(clause, end - 1);
    if (calls.empty()) return;
    if (is_cpp()) {
      calls.pop_back();
      insert(end, fmt::format(" static const prunery_long prunery_globals_{} = ({});", end, calls));
    } else {
      insert(end, fmt::format(
                      " __attribute__((constructor)) static void prunery_globals_{}(void) {{{}}}",
                      end, calls));
    }
  }

  /// Empty for what counts as part of its caller's step: a constructor, an operator, a constexpr
  /// function, or a lambda without a name.
  [[nodiscard]] std::string_view function_name(int clause) const {
    const Span span = code_.clauses[clause].span;
    for (const source::Variable& variable : code_.variables) {
      if (variable.place == code_.clauses[clause].keyword) {
        const bool is_special =
            variable.name.find("operator") != std::string_view::npos ||
            has_word(variable.type, "constexpr consteval explicit operator ~") ||
            (is_cpp() && variable.type.empty() && variable.name != "main");
        return is_special ? "" : variable.name;
      }
      if (variable.clause == code_.clauses[clause].parent && variable.declarator.holds(span) &&
          variable.holds != source::Variable::Holds::real &&
          (variable.inferred || variable.holds == source::Variable::Holds::unknown) &&
          !has_word(variable.type, "constexpr"))
        return variable.name;
    }
    return "";
  }

  /// The type that a function returns, if that is a plain number or a string.
  [[nodiscard]] std::string result_type(int clause, Span body) const {
    const Clause& whole = code_.clauses[clause];
    auto first = token_at(whole.span.begin);
    auto last = token_at(whole.keyword.begin);
    if (whole.parent != none) {
      last = token_at(body.begin);
      for (first = last; !is_among(first[-1].text, "-> ) ]");) --first;
    }
    std::string type;
    for (; first < last; ++first) {
      if (first->in_directive || is_among(first->text, "static inline")) continue;
      const bool is_alias =
          std::ranges::count(code_.aliases, first->text, &source::Alias::name) > 0;
      if (is_among(first->text, "void auto struct") ||
          !(source::is_type_word(first->text) || is_alias || first->text == "string"))
        return "";
      type += std::string(first->text) + ' ';
    }
    return type;
  }

  void weave_function(int clause) {
    const Clause& whole = code_.clauses[clause];
    const std::string_view name = function_name(clause);
    if (name.empty() || whole.children.empty() || spared_.functions.contains(clause)) return;
    const Span body = code_.clauses[whole.children[0]].span;
    if (code_.clauses[whole.children[0]].children.empty() || token_at(body.begin)->in_directive)
      return;
    result_type_ = name == "main" ? "" : result_type(clause, body);
    insert(body.begin + 1,
           fmt::format(" PRUNERY_ENTER(\"{}\", {}){}", name, code_.line_at(whole.keyword.begin),
                       watches(clause, body.begin, whole_call)));
    weave_clause(whole.children[0]);
  }

  /// Whether the expression, a variable or a part of one, is likely to be changed where it stands.
  [[nodiscard]] bool is_written(int expression) const {
    const int parent = code_.expressions[expression].parent;
    const std::string_view symbol = code_.symbol(parent);
    const bool is_first = parent != none && code_.part(parent, 0) == expression;
    if (code_.is(parent, Expression::Kind::call))
      return is_first
                 ? !is_among(code_.callee(parent), "size empty begin end count find top front back")
                 : is_among(code_.callee(parent), "swap chmin chmax read gets getline scanf");
    if (symbol == ">>") return !is_first && has_word(code_.expressions[parent].span, "cin");
    return code_.is(parent, Expression::Kind::assignment)
               ? is_first
               : is_among(symbol, "++ --") ||
                     (symbol == "&" && code_.is(parent, Expression::Kind::prefix));
  }

  /// Has the indices that the expression writes through told. Returns the calls that tell of the
  /// unset numbers that it sets.
  std::string weave_aims(int expression) {
    std::string calls;
    for (const int part : code_.expressions[expression].parts) calls += weave_aims(part);
    if (!is_written(expression) || is_spared(code_.expressions[expression].span.begin))
      return calls;
    std::vector<int> indices;
    int root = expression;
    for (; code_.is(root, Expression::Kind::index) || code_.is(root, Expression::Kind::member);
         root = code_.part(root, 0)) {
      if (code_.is(root, Expression::Kind::index))
        indices.insert(indices.begin(), code_.part(root, 1));
    }
    if (!code_.is(root, Expression::Kind::name)) return calls;
    for (std::size_t level = 0; level < indices.size(); ++level) {
      const Span index = code_.expressions[indices[level]].span;
      if (index.empty() || code_.is(indices[level], Expression::Kind::list)) continue;
      insert(index.begin, fmt::format("PRUNERY_AIM(\"{}\", {}, ", code_.text(root), level));
      insert(index.end, ")");
    }
    const source::Variable* const variable = code_.variable_of(root);
    if (root == expression && variable != nullptr && variable->rank == 0 && is_unset(*variable))
      calls += fmt::format("prunery_aim(\"{}\", -1, 0); ", variable->name);
    return calls;
  }

  /// The step with which a loop goes round.
  [[nodiscard]] std::string next_round(int clause) const {
    const Span span = code_.clauses[clause].span;
    return fmt::format(" prunery_step({}, {}); ",
                       code_.line_at(code_.keyword(clause) == "do" ? span.end - 1 : span.begin),
                       span.begin);
  }

  void weave_body(int clause, const std::string& before = "", const std::string& after = "") {
    const Span span = code_.clauses[clause].span;
    // A macro without its semicolon looks like a loop, whose body may be a declaration.
    if (code_.is(clause, declaration)) return;
    insert(span.begin, " {" + before);
    weave_clause(clause);
    insert(span.end, after + "} ");
  }

  void weave_clause(int clause) {
    const Clause& whole = code_.clauses[clause];
    const std::string_view keyword = code_.keyword(clause);
    const std::string close = fmt::format(" prunery_close({}); ", whole.span.begin);
    if (whole.kind == block) {
      for (const int child : whole.children) weave_clause(child);
      insert(whole.span.end - 1, close);
      return;
    }
    if (is_among(keyword, "; else using typedef static_assert") ||
        (whole.kind == other && is_among(keyword, "struct class")))
      return;
    if (keyword != "do")
      insert(whole.span.begin,
             fmt::format(" prunery_step({}, {}); ", whole.line, whole.span.begin));
    for (const int expression : whole.expressions) insert(whole.span.begin, weave_aims(expression));
    if (const int around = code_.around(clause, loop); keyword == "continue" && around != none)
      insert(whole.span.begin, next_round(around));
    if (keyword == "return" && !whole.expressions.empty()) weave_result(whole.expressions[0]);
    for (const int child : whole.children) {
      const Span body = code_.clauses[child].span;
      if (whole.kind == loop) {
        weave_body(child, watches(clause, body.begin, body), close + next_round(clause));
      } else {
        weave_body(child);
      }
    }
    if (whole.kind == declaration || whole.kind == other)
      insert(whole.span.end, watches(clause, whole.span.end - 1));
  }

  void weave_result(int expression) {
    const Span span = code_.expressions[expression].span;
    if (result_type_.empty() || is_spared(span.begin) || is_spared(span.end) ||
        code_.source[span.begin] == '{')
      return;
    insert(span.begin, fmt::format(" ({{ {}prunery_result = (", result_type_));
    insert(span.end, fmt::format("); prunery_give({}); prunery_result; }})",
                                 shape("prunery_result", 0, span.begin)));
  }

  const source::Code& code_;
  const Spared& spared_;
  std::vector<source::Token> tokens_;
  std::map<int, Variables> declared_;              ///< By clause.
  std::map<std::size_t, std::string> insertions_;  ///< By place.
  std::map<std::size_t, std::string> c_records_;  ///< By where a struct ends: its case in _Generic.
  std::string c_walkers_;
  std::string result_type_;  ///< Of the function being woven.
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string woven(const source::Code& code, const Spared& spared) {
  return Weaver(code, spared).text();
}

}  // namespace prunery::trace
