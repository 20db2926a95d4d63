// The parser turns each expression, test and command into a function of the state of a reading.

#include "problem/folder/checktestdata.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "problem/folder/decimal.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

// NOLINTBEGIN(misc-no-recursion): the grammar nests, and most_tokens bounds the depth.
namespace prunery::folder::ctd {
namespace {

/// Real scripts have a few hundred.
constexpr std::size_t most_tokens = 5000;
constexpr std::int64_t most_digits = 10'000;
/// Of all loops in one reading, beyond one for each byte.
constexpr std::int64_t most_rounds = 20'000'000;

BadScript beyond_reach() { return BadScript{tr("its numbers or loops are too large to work out")}; }

struct Value {
  enum class Type : std::uint8_t { integer, real, string };
  Type type = Type::integer;
  Decimal number;
  std::string string;

  [[nodiscard]] std::string key() const { return number.text() + ' ' + string + '\0'; }
  [[nodiscard]] long double real() const { return std::strtold(number.text().c_str(), nullptr); }
  [[nodiscard]] std::int64_t small() const {
    // A long double holds every 64-bit integer exactly.
    if (std::abs(real()) >= 0x1p63L) throw beyond_reach();
    return static_cast<std::int64_t>(real());
  }
};

Value integer(std::int64_t number) { return {.number = Decimal(std::to_string(number))}; }

Value number_in(std::string_view text, Value::Type type) {
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  const std::string power(text.substr(std::min(mark + 1, text.size())));
  if (power.size() > 9) throw beyond_reach();
  return {type, Decimal(text.substr(0, mark), power.empty() ? 0 : std::stoll(power))};
}

Value applied(char sign, const Value& left, const Value& right) {
  const Value::Type type = std::max(left.type, right.type);
  if (left.number.width() + right.number.width() > most_digits) throw beyond_reach();
  if (sign == '+') return {type, left.number + right.number};
  if (sign == '-') return {type, left.number + -right.number};
  if (sign == '*') return {type, left.number * right.number};
  if (sign == '^') {
    const std::int64_t power = right.small();
    if (power <= 0) return power == 0 ? integer(1) : throw beyond_reach();
    const Value half = applied('^', left, integer(power / 2));
    return applied('*', applied('*', half, half), power % 2 == 1 ? left : integer(1));
  }
  if (right.number == Decimal()) throw beyond_reach();
  if (type == Value::Type::real)
    return number_in(fmt::format("{:.18e}", left.real() / right.real()), type);
  return integer(sign == '/' ? left.small() / right.small() : left.small() % right.small());
}

struct Variable {
  std::unordered_map<std::string, Value> at;  ///< By the keys of the indices.
  std::unordered_map<std::string, int> uses;  ///< How many entries have the value with this key.
};

struct State {
  std::string_view rest;
  std::int64_t rounds_left = 0;
  std::unordered_map<std::string, Variable> variables;

  /// What the pattern matches next, if it does.
  std::optional<std::string_view> peek(const RE2& pattern) const {
    re2::StringPiece found;
    if (!pattern.Match({rest.data(), rest.size()}, 0, rest.size(), RE2::ANCHOR_START, &found, 1))
      return std::nullopt;
    return rest.substr(0, found.size());
  }
  bool take(std::string_view text) {
    const bool is_next = rest.starts_with(text);
    if (is_next) rest.remove_prefix(text.size());
    return is_next;
  }
};

using Expression = std::function<Value(State&)>;
using Store = std::function<void(State&, Value)>;
/// A test, or a command, which gives false if the input does not fit.
using Check = std::function<bool(State&)>;

struct Mismatch {
  std::string command;
};

std::string unescaped(std::string_view quoted) {
  static const RE2 escape(R"(\\([0-7]{1,3}|[ntrb"\\\n]))");
  std::string text;
  re2::StringPiece rest(quoted.data() + 1, quoted.size() - 2);
  for (std::string code; !rest.empty();) {
    if (!RE2::Consume(&rest, escape, &code)) {
      text += rest[0];
      rest.remove_prefix(1);
    } else if (const std::size_t named = std::string_view("ntrb\"\\").find(code[0]); named < 6) {
      text += "\n\t\r\b\"\\"[named];
    } else if (code != "\n") {
      text += static_cast<char>(std::stoi(code, nullptr, 8));
    }
  }
  return text;
}

class Parser {
 public:
  explicit Parser(std::string_view script) {
    static const RE2 token(
        R"re((?s)(?:\s|#[^\n]*)+|("(?:\\.|[^"\\])*"|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|\w+|[<>=!]=|&&|\|\||.))re",
        RE2::Latin1);
    re2::StringPiece rest(script.data(), script.size());
    for (std::string text; RE2::Consume(&rest, token, &text);) {
      if (!text.empty()) tokens_.push_back(text);
    }
    if (tokens_.size() > most_tokens) throw beyond_reach();
    tokens_.emplace_back("EOF");
    tokens_.emplace_back();
  }

  Check whole() {
    Check all = block();
    need("");
    return all;
  }

 private:
  [[nodiscard]] const std::string& next() const {
    return tokens_[std::min(at_, tokens_.size() - 1)];
  }
  bool take(std::string_view token) { return next() == token && ++at_ > 0; }
  [[noreturn]] void fail() const {
    throw BadScript(tr("\"{word}\" is not understood there", {{"word", printable(next())}}));
  }
  void need(std::string_view token) {
    if (!take(token)) fail();
  }
  template <class Parse>
  auto then(std::string_view token, Parse parse) {
    need(token);
    return (this->*parse)();
  }
  template <class Parse>
  auto bracketed(Parse parse) {
    auto inside = then("(", parse);
    need(")");
    return inside;
  }

  std::string name() {
    if (next().empty() || next()[0] < 'a' || next()[0] > 'z') fail();
    return tokens_[at_++];
  }

  std::vector<std::string> names() {
    std::vector<std::string> all = {name()};
    while (take(",")) all.push_back(name());
    return all;
  }

  std::function<std::string(State&)> indices() {
    std::vector<Expression> all;
    for (bool more = take("["); more; more = take(",")) all.push_back(sum());
    if (!all.empty()) need("]");
    return [all](State& state) {
      std::string key;
      for (const Expression& index : all) key += index(state).key();
      return key;
    };
  }

  Store target() {
    const std::string named = name();
    return [named, index = indices()](State& state, Value value) {
      const std::string key = index(state);
      Variable& variable = state.variables[named];
      if (variable.at.contains(key)) --variable.uses[variable.at[key].key()];
      ++variable.uses[value.key()];
      variable.at[key] = std::move(value);
    };
  }

  Store optional_target() {
    return take(",") ? target() : [](State&, const Value&) {};
  }

  Expression value() {
    const auto constant = [](const Value& fixed) { return [fixed](State&) { return fixed; }; };
    const std::string token = next();
    if (token == "(") return bracketed(&Parser::sum);
    if (take("STRLEN")) {
      return [text = bracketed(&Parser::sum)](State& state) {
        return integer(std::ssize(text(state).string));
      };
    }
    if (token.size() > 1 && token[0] == '"' && take(token))
      return constant({.type = Value::Type::string, .string = unescaped(token)});
    if (token.find_first_of("0123456789") == 0 && take(token)) {
      const bool is_real = token.find_first_of(".eE") != std::string::npos;
      return constant(number_in(token, is_real ? Value::Type::real : Value::Type::integer));
    }
    name();
    return [token, index = indices()](State& state) {
      const std::string key = index(state);
      const auto& entries = state.variables[token].at;
      if (!entries.contains(key)) throw Mismatch{token};
      return entries.at(key);
    };
  }

  Expression chain(std::string_view signs, Expression (Parser::*operand)()) {
    Expression left = (this->*operand)();
    while (next().size() == 1 && contains(signs, next())) {
      const char sign = tokens_[at_++][0];
      left = [sign, left, right = (this->*operand)()](State& state) {
        return applied(sign, left(state), right(state));
      };
    }
    return left;
  }

  Expression factor() {
    if (!take("-")) return chain("^", &Parser::value);
    return [inner = factor()](State& state) { return applied('-', {}, inner(state)); };
  }
  Expression term() { return chain("*/%", &Parser::factor); }
  /// One without variables is worked out at once.
  Expression sum() {
    Expression whole = chain("+-", &Parser::term);
    try {
      State none;
      return [fixed = whole(none)](State&) { return fixed; };
    } catch (const Mismatch&) {
      return whole;
    }
  }

  /// Whether the bracket that comes next holds a test, and not the start of an expression.
  [[nodiscard]] bool opens_test() const {
    std::size_t end = at_ + 1;
    for (int depth = 1; depth > 0 && end + 1 < tokens_.size(); ++end)
      depth += static_cast<int>(tokens_[end] == "(") - static_cast<int>(tokens_[end] == ")");
    return next() == "(" && (tokens_[end] == ")" || tokens_[end] == "," || tokens_[end] == "&&" ||
                             tokens_[end] == "||");
  }

  static bool are_unique(State& state, const std::vector<std::string>& columns) {
    std::unordered_set<std::string> rows;
    const auto& first = state.variables[columns.front()].at;
    for (const auto& [index, unused] : first) {
      std::string row;
      for (const std::string& column : columns) {
        const auto& entries = state.variables[column].at;
        if (entries.size() != first.size() || !entries.contains(index)) return false;
        row += entries.at(index).key();
      }
      if (!rows.insert(row).second) return false;
    }
    return true;
  }

  Check simple_test() {
    if (take("!")) return [inner = simple_test()](State& state) { return !inner(state); };
    if (opens_test()) return bracketed(&Parser::test);
    if (take("ISEOF")) return [](State& state) { return state.rest.empty(); };
    if (take("MATCH")) {
      return [symbols = bracketed(&Parser::sum)](State& state) {
        return !state.rest.empty() && contains(symbols(state).string, state.rest.substr(0, 1));
      };
    }
    if (take("UNIQUE")) {
      return [all = bracketed(&Parser::names)](State& state) { return are_unique(state, all); };
    }
    if (take("INARRAY")) {
      const Expression sought = then("(", &Parser::sum);
      const std::string array = then(",", &Parser::name);
      need(")");
      return [=](State& state) { return state.variables[array].uses[sought(state).key()] > 0; };
    }
    const Expression left = sum();
    const std::string sign = next();
    if (!std::set<std::string>{"<", ">", "<=", ">=", "==", "!="}.contains(sign)) fail();
    return [left, sign, right = then(sign, &Parser::sum)](State& state) {
      const Value one = left(state);
      const Value other = right(state);
      const auto order = std::tie(one.number, one.string) <=> std::tie(other.number, other.string);
      if (std::is_eq(order)) return sign.ends_with('=') && sign != "!=";
      return sign == "!=" || sign[0] == (std::is_lt(order) ? '<' : '>');
    };
  }

  /// The language gives && and || one precedence.
  Check test() {
    Check left = simple_test();
    while (next() == "&&" || next() == "||") {
      const bool is_or = tokens_[at_++] == "||";
      left = [is_or, left, right = simple_test()](State& state) {
        return left(state) == is_or ? is_or : right(state);
      };
    }
    return left;
  }

  /// A literal, as the arguments of REGEX and FLOATP are in practice.
  Value fixed_value() {
    State none;
    try {
      return sum()(none);
    } catch (const Mismatch&) {
      fail();
    }
  }

  Check number(const std::string& word) {
    const Expression least = sum();
    const Expression most = then(",", &Parser::sum);
    std::string form = "-?[1-9][0-9]*|0";
    std::string decimals = R"((?:\.[0-9]+)?)";
    if (word == "FLOATP") {
      const std::int64_t fewest = then(",", &Parser::fixed_value).small();
      const std::int64_t longest = then(",", &Parser::fixed_value).small();
      decimals = longest == 0
                     ? ""
                     : fmt::format(R"((?:\.[0-9]{{{},{}}}){})", std::max<std::int64_t>(fewest, 1),
                                   longest, fewest == 0 ? "?" : "");
    }
    const Store store = optional_target();
    if (word != "INT") {
      const bool has_option = take(",");
      form = "-?[0-9]+" + decimals;
      if (!has_option || !take("FIXED")) form += "(?:[eE][-+]?[0-9]+)";
      if (has_option) take("SCIENTIFIC");
      if (!has_option) form += '?';
    }
    const auto type = word == "INT" ? Value::Type::integer : Value::Type::real;
    return [=, pattern = std::make_shared<RE2>(form, RE2::Quiet)](State& state) {
      const auto text = state.peek(*pattern);
      if (!text) return false;
      Value read = number_in(*text, type);
      if (read.number < least(state).number || read.number > most(state).number) return false;
      store(state, std::move(read));
      return state.take(*text);
    };
  }

  Check regex() {
    std::string form = fixed_value().string;
    // RE2 counts only to 1000, so the length of a plain word is checked here.
    static const RE2 counted(R"((\[[^\]]+\]|\.)\{(\d+)(?:,(\d+))?\})");
    std::string symbol;
    std::size_t shortest = 0;
    std::string limit;
    std::size_t longest = SIZE_MAX;
    if (RE2::FullMatch(form, counted, &symbol, &shortest, &limit)) {
      longest = limit.empty() ? shortest : std::stoull(limit);
      form = symbol + '*';
    }
    RE2::Options options(RE2::Quiet);
    options.set_encoding(RE2::Options::EncodingLatin1);
    options.set_longest_match(true);
    const auto pattern = std::make_shared<RE2>(form, options);
    if (!pattern->ok()) throw BadScript(pattern->error());
    return [=, store = optional_target()](State& state) {
      const auto text = state.peek(*pattern);
      if (!text || text->size() < shortest) return false;
      store(state, {.type = Value::Type::string, .string = std::string(text->substr(0, longest))});
      return state.take(text->substr(0, longest));
    };
  }

  Check loop(const std::string& word) {
    need("(");
    Store counter;
    if (word.ends_with('I')) {
      counter = target();
      need(",");
    }
    const Expression count = word.starts_with("REP") ? sum() : Expression();
    const Check goes_on = count ? Check() : test();
    const Check separator = take(",") ? command() : Check();
    const Check body = then(")", &Parser::block);
    need("END");
    return [=](State& state) {
      const std::int64_t rounds = count ? count(state).small() : INT64_MAX;
      for (std::int64_t round = 0; round < rounds; ++round) {
        if (--state.rounds_left < 0) throw beyond_reach();
        if (counter) counter(state, integer(round));
        if (goes_on && !goes_on(state)) break;
        if (separator && round > 0) separator(state);
        body(state);
      }
      return rounds >= 0;
    };
  }

  Check assignments() {
    const Store store = target();
    const Expression given = then("=", &Parser::sum);
    return [=, more = take(",") ? assignments() : Check()](State& state) {
      store(state, given(state));
      return !more || more(state);
    };
  }

  Check with_arguments(const std::string& word) {
    if (word == "INT" || word == "FLOAT" || word == "FLOATP") return number(word);
    if (word == "REGEX") return regex();
    if (word == "ASSERT") return test();
    if (word == "SET") return assignments();
    if (word == "STRING")
      return [text = sum()](State& state) { return state.take(text(state).string); };
    if (word == "UNSET") {
      return [all = names()](State& state) {
        for (const std::string& each : all) state.variables.erase(each);
        return true;
      };
    }
    at_ -= 2;
    fail();
  }

  Check bare_command() {
    if (take("SPACE")) return [](State& state) { return state.take(" "); };
    if (take("NEWLINE")) return [](State& state) { return state.take("\n"); };
    if (take("EOF")) return [](State& state) { return state.rest.empty(); };
    if (take("IF")) {
      const Check holds = bracketed(&Parser::test);
      const Check if_so = block();
      take("ELSE");
      const Check if_not = block();
      need("END");
      return [=](State& state) { return holds(state) ? if_so(state) : if_not(state); };
    }
    const std::string word = tokens_[at_++];
    if (word == "REP" || word == "REPI" || word == "WHILE" || word == "WHILEI") return loop(word);
    if (!take("(")) {
      --at_;
      fail();
    }
    Check made = with_arguments(word);
    need(")");
    return made;
  }

  Check command() {
    const std::size_t first = at_;
    if (next().empty()) fail();
    const Check bare = bare_command();
    const std::span own = std::span(tokens_).subspan(first, at_ - first);
    const auto head = own.back() == "END" ? own.first(1) : own;
    return [bare, text = joined(head, "")](State& state) {
      return bare(state) ? true : throw Mismatch{text};
    };
  }

  Check block() {
    std::vector<Check> commands;
    while (!next().empty() && next() != "END" && next() != "ELSE") commands.push_back(command());
    return [commands](State& state) {
      return std::ranges::all_of(commands, [&](const Check& each) { return each(state); });
    };
  }

  std::vector<std::string> tokens_;  ///< The last is empty.
  std::size_t at_ = 0;
};

}  // namespace
}  // namespace prunery::folder::ctd
// NOLINTEND(misc-no-recursion)

namespace prunery::folder {

InputScript checktestdata(std::string_view script) {
  return [whole = ctd::Parser(script).whole()](std::string_view input) {
    ctd::State state{input, ctd::most_rounds + std::ssize(input)};
    try {
      whole(state);
      return std::optional<std::string>();
    } catch (const ctd::Mismatch& mismatch) {
      const std::string_view read = input.substr(0, input.size() - state.rest.size());
      return std::optional(
          tr("line {line} does not fit {command}", {{"line", std::ranges::count(read, '\n') + 1},
                                                    {"command", printable(mismatch.command)}}));
    }
  };
}

}  // namespace prunery::folder
