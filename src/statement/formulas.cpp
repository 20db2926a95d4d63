#include "statement/formulas.hpp"

#include <algorithm>
#include <cctype>

#include "statement/phrases.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

/// No formula is read past this many tokens, which bounds the depth and the backtracking.
constexpr std::size_t most_formula_tokens = 120;

Term joined_terms(Term left, std::string_view sign, const Term& right) {
  left.text.append(sign).append(right.text);
  left.names.insert(left.names.end(), right.names.begin(), right.names.end());
  return left;
}

Term wrapped_term(std::string_view function, Term term) {
  term.text = fmt::format("{}({})", function, term.text);
  return term;
}

Term as_factor(const Term& term) {
  return term.text.find_first_of("+-*/") == std::string::npos ? term : wrapped_term("", term);
}

/// 2e5 is 2*10^5.
std::string number_text(const std::string& number) {
  const std::size_t e = number.find_first_of("eE");
  if (e == std::string::npos || contains(number, "-")) return number;
  const std::string power = "10^" + number.substr(number.find_first_not_of("eE+", e));
  return e == 1 && number[0] == '1' ? power : number.substr(0, e) + "*" + power;
}

class FormulaParser {
 public:
  explicit FormulaParser(std::span<const Token> tokens)
      : tokens_(tokens.first(std::min(tokens.size(), most_formula_tokens))) {}

  std::optional<Formula> formula() {
    const auto first = whole_sum();
    if (!first) return std::nullopt;
    Formula lone{{{*first}}, {}, at_};
    Formula chain = lone;
    std::vector<std::size_t> ends = {at_};  // Of the terms of the last group.
    while (true) {
      const bool is_comma = at_comma(chain);
      if (!is_comma && !next().is_relation()) break;
      const std::string sign = tokens_[at_++].text;
      const auto term = (!is_comma || has_equals(chain)) && take("...") ? Term{"..."} : whole_sum();
      if (!term) break;
      if (!is_comma) {
        if (!is_one_list(chain, sign)) break;
        chain.relations.push_back(sign);
        chain.groups.emplace_back();
        ends.clear();
      }
      chain.groups.back().push_back(*term);
      ends.push_back(at_);
    }
    if (chain.relations.empty()) return lone;
    // What follows a comma at the end is a new clause, except in 1 <= h, w and t = 1, 2, 3.
    auto& last = chain.groups.back();
    const bool is_list =
        chain.groups.size() == 2 && !is_cut_ &&
        (has_equals(chain)
             ? last[0].is_constant() && (last.size() == 1 || !last[1].is_name())
             : chain.term().is_constant() && std::ranges::all_of(last, &Term::is_name));
    last.resize(is_list ? last.size() : 1);
    chain.size = ends[last.size() - 1];
    return chain;
  }

 private:
  using Kind = Token::Kind;
  using Parsed = std::optional<Term>;

  /// A comma between two $...$ ends a chain. In t = 1 or 2, the word serves as a comma.
  [[nodiscard]] bool at_comma(const Formula& chain) const {
    if (has_equals(chain) && next(1).kind == Kind::number &&
        (next().text == "or" || next().text == "或"))
      return true;
    return next().is(",") &&
           (next().formula != 0 || tokens_[at_ - 1].formula == 0 || chain.relations.empty());
  }

  static bool has_equals(const Formula& chain) {
    return chain.relations == std::vector<std::string>{"="};
  }

  /// Whether the commas of the last group make a list, as in 1 <= n, m <= 9, rather than end the
  /// chain, as in 1 <= n, 1 <= m or k <= n, m <= 9.
  bool is_one_list(const Formula& chain, std::string_view sign) {
    const auto& group = chain.groups.back();
    if (group.size() == 1) return true;
    is_cut_ = true;
    if (std::ranges::any_of(group, &Term::is_constant)) return false;
    if (!chain.relations.empty()) {
      const auto is_indexed = [](const Term& term) {
        return !term.names.empty() && !term.names[0].subscripts.empty();
      };
      const bool after_constant = chain.groups[chain.groups.size() - 2][0].is_constant();
      if (chain.relations.back()[0] != sign[0] || sign[0] != '<') return false;
      if (!after_constant &&
          (chain.groups.size() == 2 || is_indexed(group[0]) != is_indexed(group[1])))
        return false;
    }
    is_cut_ = false;
    return true;
  }

  [[nodiscard]] const Token& next(std::size_t ahead = 0) const {
    static const Token end{.text = " "};
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : end;
  }

  bool take(std::string_view sign) {
    if (!next().is(sign)) return false;
    ++at_;
    return true;
  }

  /// Runs `read`, and goes back if it gives nothing.
  template <class Read>
  auto attempt(Read read) -> decltype(read()) {
    const std::size_t start = at_;
    auto result = ++steps_ < 8 * most_formula_tokens ? read() : std::nullopt;
    if (!result) at_ = start;
    return result;
  }

  /// Without brackets round all of it.
  Parsed whole_sum() {
    Parsed term = sum();
    if (term && term->text.starts_with('(') &&
        term->text.find_first_of("),") + 1 == term->text.size())
      term->text = term->text.substr(1, term->text.size() - 2);
    return term;
  }

  Parsed sum() {
    Parsed left = attempt([&]() -> Parsed {
      const bool is_negative = take("-");
      if (!is_negative && next().formula != 0) take("+");
      const Parsed first = product();
      return first && is_negative ? joined_terms({}, "-", *first) : first;
    });
    while (left && (next().is("+") || next().is("-"))) {
      const std::string sign = next().text;
      const Parsed right = attempt([&] { return ++at_, product(); });
      if (!right) break;
      left = joined_terms(*left, sign, *right);
    }
    return left;
  }

  Parsed product() {
    Parsed left = power();
    while (left) {
      const Token& token = next();
      const bool in_same_formula = token.formula != 0 && token.formula == tokens_[at_ - 1].formula;
      const bool is_implied = (token.kind == Kind::name && left->is_constant() &&
                               (in_same_formula || !token.is_apart)) ||
                              (in_same_formula && !token.is_apart &&
                               (token.kind == Kind::name || token.is("(")) && !opens_remark());
      const bool is_written = token.kind == Kind::sign && meaning_of("products", token.text);
      if (!is_implied && !is_written) break;
      const Parsed right = attempt([&] { return at_ += is_written ? 1 : 0, power(); });
      if (!right) break;
      left = joined_terms(*left, is_written ? *meaning_of("products", token.text) : "*", *right);
    }
    return left;
  }

  /// In n(1 <= n <= 9) the bracket is no factor. A factor has a sign within: n(n-1).
  [[nodiscard]] bool opens_remark() const { return next().is("(") && next(2).is(")"); }

  Parsed power() {
    Parsed base = attempt([&] { return operand(); });
    if (!base || !next().is("^")) return base;
    const Parsed exponent = attempt([&]() -> Parsed {
      ++at_;
      if (next().is("{")) return enclosed("{", "}");
      return take("-") ? attempt([&]() -> Parsed {
        const Parsed size = operand();
        return size ? joined_terms({}, "-", *size) : size;
      })
                       : operand();
    });
    return exponent ? joined_terms(*base, "^", as_factor(*exponent)) : base;
  }

  /// One or, with `is_list`, several sums between two brackets.
  Parsed enclosed(std::string_view opening, std::string_view closing, bool is_list = false) {
    return attempt([&]() -> Parsed {
      Parsed inner = take(opening) ? sum() : std::nullopt;
      while (inner && is_list && take(",")) {
        const Parsed more = sum();
        inner = more ? joined_terms(*inner, ", ", *more) : more;
      }
      return inner && take(closing) ? inner : std::nullopt;
    });
  }

  Parsed operand() {
    const Token& token = next();
    if (token.kind == Kind::number) return ++at_, Term{number_text(token.text)};
    if (token.kind == Kind::name) return as_phrase("function", token.text) ? call() : variable();
    if (take("\\frac")) {
      const Parsed above = next().is("{") ? enclosed("{", "}") : operand();
      const Parsed below = next().is("{") ? enclosed("{", "}") : operand();
      if (!above || !below) return std::nullopt;
      return joined_terms(has_phrase("outer_sum", above->text) ? as_factor(*above) : *above, "/",
                          as_factor(*below));
    }
    if (Parsed inner = enclosed("|", "|")) {
      if (!inner->is_name()) return wrapped_term("abs", *inner);
      inner->names[0].has_bars = true;
      return inner;
    }
    if (Parsed inner = enclosed("\\lfloor", "\\rfloor")) return inner;
    // A pair, as in (a_i, b_i) != (a_j, b_j), counts only beside a relation.
    const bool follows_relation = at_ > 0 && tokens_[at_ - 1].is_relation();
    const Parsed inner = enclosed("(", ")", true);
    if (!inner || (contains(inner->text, ",") && !follows_relation && !next().is_relation() &&
                   !contains(inner->text, "(")))
      return std::nullopt;
    return inner->is_name() ? std::nullopt : Parsed(wrapped_term("", *inner));
  }

  Parsed call() {
    const std::string function = lower_case(tokens_[at_++].text);
    if (function == "sum") {
      // Its bounds are taken to be the whole array, or all the cases.
      while (take("_") || take("^")) script();
      const Parsed term = product();
      return term ? wrapped_term("sum", *term) : term;
    }
    Parsed list = enclosed("(", ")", true);
    if (!list) list = enclosed("\\{", "\\}", true);
    if (!list) return --at_, variable();
    return list->is_name() && function == "max" ? list : wrapped_term(function, *list);
  }

  /// After _ or ^, one token or a group. In TeX, and split at its commas.
  std::vector<std::string> script() {
    if (!next().is("{") && !next().is("[") && !next().is("("))
      return at_ < tokens_.size() ? std::vector{tokens_[at_++].text} : std::vector<std::string>();
    std::vector<std::string> parts(1);
    int depth = 0;
    for (; at_ < tokens_.size(); ++at_) {
      const Token& token = next();
      const bool opens = token.is("{") || token.is("[") || token.is("(");
      if ((token.is("}") || token.is("]") || token.is(")")) && --depth == 0) return ++at_, parts;
      if (token.is(",") && depth == 1)
        parts.emplace_back();
      else if (!opens || depth++ > 0)
        parts.back() += token.text;
    }
    return {};
  }

  std::optional<Name> one_name() {
    if (next().kind != Kind::name) return std::nullopt;
    Name name{tokens_[at_++].text};
    while (take("_") || (next().is("[") && !next().is_apart))
      std::ranges::move(script(), std::back_inserter(name.subscripts));
    return name;
  }

  Parsed variable() {
    Name name = *one_name();
    if (name.subscripts.empty()) return Term{"@", {name}};
    if (const auto range = as_phrase("subscript_range", name.subscripts.back())) {
      name.last = name.subscripts;
      name.last.back() = (*range)["last"];
      name.subscripts.back() = std::string((*range)["first"]);
    } else if (const auto total = attempt([&] { return run_from(name); })) {
      return total;
    }
    return Term{"@", {name}};
  }

  /// The rest of a_1, a_2, ..., a_n, of a_1 + ... + a_n, or of the string s_1 s_2 s_3.
  Parsed run_from(Name name) {
    bool has_dots = false;
    bool is_sum = false;
    name.is_glued = true;
    while (true) {
      const std::size_t start = at_;
      const bool adds = take("+");
      bool is_apart =
          take(",") || take("~") || adds || next().formula != tokens_[start - 1].formula;
      if (next().text == "and") ++at_;
      const bool is_range = tokens_[at_ - 1].is("~");
      if (take("...")) {
        has_dots = true;
        is_sum = adds;
        name.is_glued = name.is_glued && !is_apart;
        continue;
      }
      is_apart = is_apart || (next().is_apart && !tokens_[start - 1].is("..."));
      auto member = one_name();
      if (member && member->subscripts.empty() && member->base.starts_with(name.base) && has_dots)
        member = Name{name.base, {member->base.substr(name.base.size())}};
      else if (!member && has_dots && next().kind == Kind::word && next().text.size() == 2 &&
               next().text.starts_with(name.base))
        member = Name{name.base, {tokens_[at_++].text.substr(1)}};
      if (!member || member->base != name.base || member->subscripts.empty()) {
        at_ = start;
        break;
      }
      has_dots = has_dots || is_range;
      name.is_glued = name.is_glued && !is_apart;
      name.last = member->subscripts;
    }
    if (!name.is_run() || !(has_dots || name.is_glued)) return std::nullopt;
    return Term{is_sum ? "sum(@)" : "@", {name}};
  }

  std::span<const Token> tokens_;
  std::size_t at_ = 0;
  std::size_t steps_ = 0;
  bool is_cut_ = false;
};

}  // namespace

std::string Name::whole() const {
  std::string name = subscripts.empty() ? base : base + "_" + joined(subscripts, "");
  std::erase_if(name,
                [](unsigned char symbol) { return std::isalnum(symbol) == 0 && symbol != '_'; });
  return name;
}

std::optional<std::string> Term::spelled(
    const std::function<std::optional<std::string>(const Name&)>& spell) const {
  std::string out;
  std::size_t next = 0;
  for (const char symbol : text) {
    const auto piece = symbol == '@' ? spell(names[next++]) : std::string(1, symbol);
    if (!piece) return std::nullopt;
    out += *piece;
  }
  return out;
}

std::optional<Formula> formula_at(std::span<const Token> tokens) {
  return FormulaParser(tokens).formula();
}

std::optional<Term> term_of(const std::string& tex) {
  const std::vector<Token> tokens = tokens_of("$" + tex + "$");
  const auto formula = formula_at(tokens);
  if (!formula || formula->size != tokens.size() || !formula->relations.empty())
    return std::nullopt;
  return formula->term();
}

}  // namespace prunery::statement
