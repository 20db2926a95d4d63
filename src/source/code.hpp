#pragma once

// A program's clauses, expressions and variables, read without the compiler's help. A clause is
// what the languages call a statement. What is not understood stays whole, so the worst that odd
// source can cause is an edit that is not tried.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "source/tokens.hpp"

namespace prunery::source {

/// For an index that refers to nothing.
inline constexpr int none = -1;

struct Expression {
  enum class Kind : std::uint8_t {
    other,
    name,  ///< `std::vector<int>` is one name.
    number,
    string,  ///< The parts of a Python f-string are its fields.
    letter,
    binary,      ///< Two parts. In Python also `:`, `if`, `else`, `for x in` and `lambda x:`.
    assignment,  ///< Two parts. Also `+=` and the like.
    choice,      ///< `a ? b : c`.
    prefix,      ///< One part. Also a cast.
    postfix,
    call,      ///< The function, then each argument.
    index,     ///< The array, then the index.
    member,    ///< One part. The symbol is the member's name.
    brackets,  ///< Round ones with one part, or none.
    list,      ///< Parted by commas, in braces or not.
  };
  Kind kind = Kind::other;
  Span span;
  Span symbol;  ///< The operator.
  std::vector<int> parts;
  int parent = none;
  int clause = none;
  int variable = none;  ///< The one that a name or a member refers to.
};

struct Clause {
  enum class Kind : std::uint8_t {
    other,
    simple,  ///< An expression, or nothing.
    jump,    ///< return, break, continue or goto.
    declaration,
    block,
    branch,     ///< Its children are the two ways. In Python, `elif` and `else` are branches too.
    loop,       ///< Also a macro such as `rep(i, n)`, whose arguments are its expressions.
    selection,  ///< switch; in Python, `try`, `with` and the like.
    function,   ///< A lambda has a parent, but is not among that one's children.
    macro,      ///< It has an expression, or as its child a loop with no body.
  };
  Kind kind = Kind::other;
  Span span;
  Span keyword;  ///< Its first token; the name of a function or a macro.
  int line = 0;
  int parent = none;
  std::vector<int> children;
  std::vector<int> expressions;  ///< Those that are no part of another.
  int condition = none;
  Span else_keyword;
  bool runs = false;  ///< False outside the functions of C and C++.
};

struct Variable {
  enum class Holds : std::uint8_t { unknown, integer, real, letter };
  std::string_view name;
  Span place;       ///< Of the name, where it is declared.
  Span declarator;  ///< From the name to the end of its sizes and first value.
  Span type;        ///< Empty in Python and for a macro.
  Span scope;
  Holds holds = Holds::unknown;
  int rank = 0;  ///< How many indices lead to what it holds. `none` for a function.
  std::vector<int> sizes;
  int initial = none;
  int clause = none;  ///< For a parameter, its function.
  bool constant = false;
  bool member = false;
  bool inferred = false;  ///< No type is written, so its uses gave `holds` and `rank`.
};

/// A name that `typedef`, `using` or `#define` gives to a type.
struct Alias {
  std::string_view name;
  Span type;
};

struct Code {
  std::string_view source;
  const Dialect* dialect = &dialects::c;
  std::vector<std::size_t> line_starts;
  std::vector<Clause> clauses;  ///< Each comes before those inside it.
  std::vector<Expression> expressions;
  std::vector<Variable> variables;
  std::vector<Alias> aliases;

  [[nodiscard]] std::string_view text(Span span) const {
    return source.substr(span.begin, span.size());
  }
  [[nodiscard]] std::string_view text(int expression) const {
    return text(expressions[expression].span);
  }
  [[nodiscard]] std::string_view symbol(int expression) const {
    return expression == none ? "" : text(expressions[expression].symbol);
  }
  [[nodiscard]] std::string_view keyword(int clause) const {
    return clause == none ? "" : text(clauses[clause].keyword);
  }
  [[nodiscard]] bool is(int expression, Expression::Kind kind) const {
    return expression != none && expressions[expression].kind == kind;
  }
  [[nodiscard]] bool is(int clause, Clause::Kind kind) const {
    return clause != none && clauses[clause].kind == kind;
  }
  /// `none` if there is no such part.
  [[nodiscard]] int part(int expression, std::size_t index) const;
  /// The function that a call names, without its object or `std::`. Empty for anything else.
  [[nodiscard]] std::string_view callee(int expression) const;

  [[nodiscard]] int line_at(std::size_t place) const;
  /// Without its line end. Empty if there is no such line.
  [[nodiscard]] Span line(int number) const;

  /// The nearest clause of that kind around this one. Only a function is sought beyond a function.
  [[nodiscard]] int around(int clause, Clause::Kind kind) const;
  /// Whether another clause could stand beside it without new braces.
  [[nodiscard]] bool in_block(int clause) const;
  /// The clause so many places after this one in its block, or `none`.
  [[nodiscard]] int sibling(int clause, int step) const;
  [[nodiscard]] bool prints(int clause) const;

  /// The variable that an expression such as `a`, `a[i][j]` or `p.x` is part of, or null.
  [[nodiscard]] const Variable* variable_of(int expression) const;
  /// Those that can be named at that place, innermost first.
  [[nodiscard]] std::vector<const Variable*> visible_at(std::size_t place) const;
  /// What the expression gives. Unknown for an array or an object.
  [[nodiscard]] Variable::Holds value_of(int expression) const;

  /// What every parse promises: each index refers to something, each piece lies within its parent,
  /// and siblings come in order.
  [[nodiscard]] bool is_well_formed() const;
};

/// The source must outlive the result. It has no clauses if the dialect's blocks are not read, or
/// if the source is far longer than judges allow.
Code parse(std::string_view source, const Dialect& dialect);

/// How tightly a binary operator binds, from 1. 0 if it is none.
int binding_of(std::string_view symbol, const Dialect& dialect);

inline bool is_comparison(std::string_view symbol) { return is_among(symbol, "< <= > >= == !="); }
inline bool is_logical(std::string_view symbol) { return is_among(symbol, "&& || and or"); }

/// A keyword that names a built-in type, or qualifies one.
bool is_type_word(std::string_view word);

}  // namespace prunery::source
