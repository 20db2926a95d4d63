// Edits that a rule describes: one word for another, or one shape of expression for another.

#include <algorithm>
#include <array>
#include <map>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

enum class Where : std::uint8_t { anywhere, c_and_cpp, cpp, python };

struct Confusion {
  std::string_view kind;
  WordList words;  ///< Any of them may be written for another.
  double extra = 0;
  Where where = Where::anywhere;
};

constexpr auto confusions = std::to_array<Confusion>({
    {"boundary", "< <="},
    {"boundary", "> >="},
    {"logic", "&& ||"},
    {"logic", "and or"},
    {"operator", "and &", 0.3},
    {"operator", "or |", 0.7},
    {"operator", "&& &", 0.5, Where::c_and_cpp},
    {"comparison", "< >"},
    {"comparison", "<= >="},
    {"comparison", "== !="},
    {"comparison", "== <="},
    {"comparison", "== >="},
    {"comparison", "< <= > >= == !=", 1.1},
    {"operator", "^ **", -1, Where::python},
    {"operator", "+ -"},
    {"operator", "= +="},
    {"operator", "+= -="},
    {"operator", "& | ^", 0.5},
    {"operator", "+ *", 1},
    {"operator", "* / %", 1},
    {"operator", "* // %", 1, Where::python},
    {"operator", "- %", 1.5},
    {"operator", "<< >>", 1},
    {"operator", "++ --", 0.5},
    {"operator", "= += -= *= /= |=", 2},
    {"rounding", "/ //", -0.8, Where::python},
    {"rounding", "/= //=", -0.8, Where::python},
    {"rounding", "floor ceil round", 0.2},
    {"overflow", "__builtin_popcount __builtin_popcountll"},
    {"infinity", "INT_MAX LLONG_MAX"},
    {"infinity", "INT_MIN LLONG_MIN"},
    {"constant", "true false"},
    {"constant", "True False"},
    {"other_function", "min max"},
    {"other_function", "std::min std::max"},
    {"other_function", "chmin chmax"},
    {"other_function", "any all", 0.5, Where::python},
    {"other_function", "lower_bound upper_bound"},
    {"other_function", "std::lower_bound std::upper_bound"},
    {"other_function", "bisect bisect_left bisect_right"},
    {"other_function", "front back", 1},
    {"other_function", "find rfind", 1, Where::python},
    {"other_function", "combinations permutations combinations_with_replacement", 0.5,
     Where::python},
    {"other_function", "first second", 1},
    {"other_function", "fi se", 1},
    {"other_function", "pop popleft", 1, Where::python},
    {"other_function", "append appendleft", 1.5},
    {"sort_order", "sort reverse", 0.7, Where::python},
    {"sort_order", "sort stable_sort", 1, Where::cpp},
});

/// In a shape, a capital letter stands for an expression: A, B and C for any; I and J for a whole
/// number; R for a real one; V for a container; and M, on the right, for a modulus.
struct Rewrite {
  std::string_view kind;
  Where where;
  std::string_view from;
  std::string_view to;
  double extra = 0;
  std::string_view needs;  ///< It applies only to a source that holds this text.
};

// clang-format off
constexpr auto rewrites = std::to_array<Rewrite>({
  {"brackets", Where::anywhere, "V[A + 1]", "V[A] + 1", 0.3},
  {"brackets", Where::anywhere, "V[A - 1]", "V[A] - 1", 0.3},
  {"brackets", Where::anywhere, "V[A] + 1", "V[A + 1]", 0.3},
  {"brackets", Where::anywhere, "V[A] - 1", "V[A - 1]", 0.3},

  {"swapped_operands", Where::anywhere, "V[I] = J", "V[J] = I"},

  {"overflow", Where::c_and_cpp, "I * J", "1LL * I * J"},
  {"overflow", Where::c_and_cpp, "1 << I", "1LL << I", -0.5},
  {"overflow", Where::c_and_cpp, "I + J", "(long long)I + J", 1.5},
  {"overflow", Where::cpp, "accumulate(A, B, 0)", "accumulate(A, B, 0LL)", -1},
  {"overflow", Where::cpp, "A.size() - I", "(int)A.size() - I", 0.5},

  {"rounding", Where::c_and_cpp, "I / J", "1.0 * I / J", 0.2},
  {"rounding", Where::c_and_cpp, "I / J", "(I + J - 1) / J", 1.2},
  {"rounding", Where::c_and_cpp, "ceil(A / B)", "(A + B - 1) / B", 0, "ceil"},
  {"rounding", Where::c_and_cpp, "R == A", "fabs(R - A) < 1e-9", 0.5},
  {"rounding", Where::c_and_cpp, "(int)R", "(int)(R + 0.5)", 0.7},
  {"rounding", Where::python, "A // B", "(A + B - 1) // B", 1.2},
  {"rounding", Where::python, "int(A / B)", "A // B", -0.8},
  {"rounding", Where::python, "math.floor(A / B)", "A // B", -0.8},
  {"rounding", Where::python, "math.ceil(A / B)", "(A + B - 1) // B", -0.8},
  {"rounding", Where::python, "ceil(A / B)", "(A + B - 1) // B", -0.8},
  {"rounding", Where::python, "round(A)", "int(A + 0.5)"},
  {"rounding", Where::python, "int(A)", "round(A)", 1.5},
  {"rounding", Where::python, "R", "int(R)", 0.7},

  {"inexact_function", Where::c_and_cpp, "pow(A, B)", "llroundl(powl(A, B))"},
  {"inexact_function", Where::c_and_cpp, "sqrt(A)", "sqrtl(A)"},
  {"inexact_function", Where::c_and_cpp, "log2(A)", "log2l(A)"},
  {"inexact_function", Where::python, "int(A ** 0.5)", "math.isqrt(A)", 0, "import math"},
  {"inexact_function", Where::python, "int(math.sqrt(A))", "math.isqrt(A)"},
  {"other_function", Where::c_and_cpp, "abs(R)", "fabs(R)", 0.5},
  {"other_function", Where::c_and_cpp, "abs(I)", "llabs(I)", 1, "stdlib.h"},
  {"other_function", Where::c_and_cpp, "fabs(I)", "llabs(I)", 0.5},
  {"byte_count", Where::c_and_cpp, "memset(A, B, C)", "memset(A, B, sizeof(A))"},
  {"byte_count", Where::c_and_cpp, "sizeof(V)", "sizeof(*V)", 2.2},
  {"erases_all", Where::cpp, "A.erase(I)", "A.erase(A.find(I))", 0, "multiset"},
  {"erases_all", Where::cpp, "A.erase(*B)", "A.erase(A.find(*B))", 0, "multiset"},
  {"key_stays", Where::cpp, "V.count(A)", "V[A]", 0, "map<"},
  {"iterator", Where::cpp, "*A == *B", "A == B"},
  {"iterator", Where::cpp, "*A != *B", "A != B"},
  {"iterator", Where::cpp, "*V.end() - 1", "*(V.end() - 1)"},
  {"iterator", Where::cpp, "*V.end()", "*V.rbegin()"},
  {"linear_search", Where::cpp, "lower_bound(A.begin(), A.end(), B)", "A.lower_bound(B)", 0, "set<"},
  {"few_digits", Where::cpp, "cout << R", "cout << fixed << setprecision(12) << R"},
  {"few_digits", Where::cpp, "cout << R", "cout << fixed << R", 0.3},
  {"few_digits", Where::cpp, "std::cout << R", "std::cout << std::fixed << R"},
  {"shared_list", Where::python, "[[A] * B] * C", "[[A] * B for _ in range(C)]"},
  {"shared_list", Where::python, "[[]] * A", "[[] for _ in range(A)]"},
  {"shared_list", Where::python, "A.append(V)", "A.append(V[:])", 2.5},
  {"shared_list", Where::python, "A = V", "A = V[:]", 2.5},

  {"modulus", Where::anywhere, "I += J", "I = (I + J) % M", 0.3},
  {"modulus", Where::anywhere, "I *= J", "I = I * J % M", 0.3},
  {"modulus", Where::c_and_cpp, "I % J", "(I % J + J) % J", 0.3},
  {"modulus", Where::c_and_cpp, "I %= J", "I = (I % J + J) % J", 0.3},
  {"modulus", Where::c_and_cpp, "I -= J", "I = (I - J + M) % M", 0.5},

  {"best_so_far", Where::python, "I = J", "I = max(I, J)", 0.5},
  {"best_so_far", Where::python, "I = J", "I = min(I, J)", 0.5},
  {"best_so_far", Where::cpp, "I = J", "I = max<long long>(I, J)", 0.5, "namespace std"},
  {"best_so_far", Where::cpp, "I = J", "I = min<long long>(I, J)", 0.5, "namespace std"},

  {"range", Where::python, "range(A)", "range(1, A + 1)"},
  {"range", Where::python, "range(A)", "range(1, A)", 0.3},
  {"range", Where::python, "range(1, A + 1)", "range(A)"},
  {"range", Where::python, "range(A, B)", "range(B)"},
  {"range", Where::python, "A[B:C]", "A[B:]", 0.3},
  {"range", Where::python, "A[:B]", "A", 0.5},
  {"range", Where::python, "A[B:]", "A", 0.5},
  {"range", Where::python, "A[:B]", "A[B:]", 1.5},
  {"range", Where::python, "A[B:]", "A[:B]", 1.5},
  {"range", Where::python, "A[:B]", "A[-B:]", 1.5},
  {"range", Where::python, "V", "V[1:]", 2},
  {"range", Where::python, "V", "V[:-1]", 2.3},
  {"range", Where::python, "V", "set(V)", 2.5},
  {"range", Where::cpp, "sort(V, V + I)", "sort(V + 1, V + I + 1)"},
  {"range", Where::cpp, "sort(V + 1, V + I + 1)", "sort(V, V + I)"},
  {"range", Where::cpp, "sort(V.begin(), B)", "sort(V.begin() + 1, B)", 0.5},
  {"range", Where::cpp, "sort(A, B)", "sort(A, B + 1)"},
  {"range", Where::cpp, "sort(A, B)", "sort(A, B - 1)", 0.5},

  {"sort_order", Where::cpp, "sort(A.begin(), A.end())", "sort(A.rbegin(), A.rend())"},
  {"sort_order", Where::cpp, "sort(A.rbegin(), A.rend())", "sort(A.begin(), A.end())"},
  {"sort_order", Where::cpp, "sort(V + A, B)", "sort(V + A, B, greater<>())", 0.5},
  {"sort_order", Where::cpp, "sort(V, B)", "sort(V, B, greater<>())", 0.5},
  {"sort_order", Where::cpp, "sort(A, B)", "reverse(A, B)", 0.7},
  {"sort_order", Where::cpp, "reverse(A, B)", "sort(A, B)", 0.7},
  {"sort_order", Where::cpp, "sort(A, B, C)", "sort(A, B)", 1},
  {"sort_order", Where::python, "A.sort()", "A.sort(reverse=True)"},
  {"sort_order", Where::python, "A.sort(B)", "A.sort()", 0.3},
  {"sort_order", Where::python, "sorted(A)", "sorted(A, reverse=True)"},
  {"sort_order", Where::python, "sorted(A, B)", "sorted(A)", 0.3},
  {"sort_order", Where::python, "list(A)", "sorted(A)", 0.7},
  {"sort_order", Where::python, "set(A)", "sorted(set(A))", 1},
  {"sort_order", Where::python, "V", "sorted(V)", 1.7},
  {"sort_order", Where::python, "V", "V[::-1]", 2.2},

  {"reading", Where::python, "input(A)", "input()", 0.5},
  {"reading", Where::python, "input()", "input().strip()", 2, "readline"},
  {"reading", Where::python, "A.readline()", "A.readline().strip()", 2},
  {"reading", Where::python, "input()", "input().split()", 2.5},
  {"reading", Where::python, "input()", "int(input())", 3},
  {"reading", Where::python, "A.split()", "list(map(int, A.split()))", 2.5},
  {"reading", Where::python, "sorted(A)", "sorted(A, key=int)", 3, "split()"},
  {"reading", Where::python, "V[A]", "int(V[A])", 4.5},

  {"format", Where::python, "print(A)", "print(*A)", 0.8},
  {"format", Where::python, "print(V)", R"(print("".join(V)))", 1.5},
  {"format", Where::python, "print(*A)", R"(print(*A, sep=""))", 1.5},
  {"format", Where::python, "print(A)", R"(print(A, end=""))", 2.5},
  {"format", Where::python, "print(A, B)", "print(A)", 2},
});
// clang-format on

bool applies(Where where, const Dialect& dialect) {
  if (where == Where::anywhere) return true;
  return where == Where::cpp ? dialect.has_classes : dialect.has_types == (where != Where::python);
}

/// Where the word stands that another may be confused with. Empty if there is none.
Span confusable(const EditList& edits, int at) {
  using enum Expression::Kind;
  const Code& code = edits.code;
  const Expression& whole = code.expressions[at];
  if (whole.kind == name) {
    // A variable may be called `min`, but another variable is then no likelier than any.
    const Variable* variable = code.variable_of(at);
    return variable == nullptr || variable->constant ? whole.span : Span();
  }
  const std::string_view symbol = code.symbol(at);
  const bool is_open = whole.kind == member || is_comparison(symbol) || is_logical(symbol) ||
                       is_among(symbol, "++ --");
  if (is_open || (whole.kind == binary && !edits.dialect.has_types)) return whole.symbol;
  const bool is_numeric =
      (whole.kind == binary && code.value_of(at) != Variable::Holds::unknown) ||
      (whole.kind == assignment && code.value_of(whole.parts[0]) != Variable::Holds::unknown &&
       !edits.is_truth(whole.parts[0]));
  return is_numeric ? whole.symbol : Span();
}

/// As `c == 'a' || c == 'b'` or `c != 'a' && c != 'b'`, where the other operator makes no sense.
bool lists_values(const Code& code, int at) {
  const std::string_view symbol = code.symbol(at);
  if (!is_logical(symbol)) return false;
  int before = code.part(at, 0);
  if (code.symbol(before) == symbol) before = code.part(before, 1);
  const int after = code.part(at, 1);
  const auto has_constant = [&](int side) {
    return code.symbol(side) == (is_among(symbol, "|| or") ? "==" : "!=") &&
           (code.is(code.part(side, 1), Expression::Kind::number) ||
            code.is(code.part(side, 1), Expression::Kind::letter));
  };
  return has_constant(before) && has_constant(after) &&
         code.text(code.part(before, 0)) == code.text(code.part(after, 0));
}

void add_confusions(EditList& edits, int at) {
  const Span span = confusable(edits, at);
  if (span.empty() || lists_values(edits.code, at)) return;
  const bool is_real = edits.dialect.has_types &&
                       (edits.code.value_of(at) == Variable::Holds::real ||
                        edits.code.value_of(edits.code.part(at, 0)) == Variable::Holds::real);
  // What is only tested for equality may be an iterator, which has no order.
  const bool is_ordered = !edits.dialect.has_classes || !is_among(edits.code.symbol(at), "== !=") ||
                          edits.code.value_of(edits.code.part(at, 0)) != Variable::Holds::unknown ||
                          edits.code.value_of(edits.code.part(at, 1)) != Variable::Holds::unknown;
  for (const auto& [kind, words, extra, where] : confusions) {
    if (!is_among(edits.code.text(span), words) || !applies(where, edits.dialect)) continue;
    edits.kind = &edit_kind(kind);
    for (const std::string_view word : words_of(words)) {
      if ((is_ordered || !is_among(word, "< <= > >=")) && !(is_real && is_among(word, "% |=")))
        edits.change(edits.code.expressions[at].clause, span, std::string(word), extra);
    }
  }
}

/// One side of a rewrite, read by the parser that read the program.
class Shape {
 public:
  using Holes = std::map<std::string_view, int>;

  Shape(std::string_view text, const Dialect& dialect)
      : text_(dialect.indents() ? fmt::format("return {}", text)
                                : fmt::format("int f() {{ return {}; }}", text)),
        shape_(parse(text_, dialect)) {}
  Shape(const Shape&) = delete;
  Shape& operator=(const Shape&) = delete;

  // NOLINTNEXTLINE(misc-no-recursion): shapes are shallow.
  bool matches(const Code& code, int at, Holes& holes, int own = 0) const {
    const Expression& part = shape_.expressions[own];
    if (is_hole(own)) {
      return fits(code, at, shape_.text(own)[0]) &&
             code.text(holes.emplace(shape_.text(own), at).first->second) == code.text(at);
    }
    const Expression& whole = code.expressions[at];
    if (whole.kind != part.kind || whole.parts.size() != part.parts.size()) return false;
    if (part.parts.empty()) return code.text(at) == shape_.text(own);
    for (std::size_t index = 0; index < part.parts.size(); ++index) {
      if (!matches(code, whole.parts[index], holes, part.parts[index])) return false;
    }
    return code.symbol(at) == shape_.symbol(own);
  }

  // NOLINTNEXTLINE(misc-no-recursion): shapes are shallow.
  [[nodiscard]] std::string filled(const EditList& edits, const Holes& holes,
                                   std::string_view modulus, int own = 0) const {
    using enum Expression::Kind;
    const Expression& part = shape_.expressions[own];
    if (shape_.text(own) == "M") return std::string(modulus);
    if (is_hole(own)) return edits.operand(holes.at(shape_.text(own)), operator_on(own));
    if (part.kind == binary && binding_of(shape_.symbol(own), edits.dialect) > 1)
      return edits.spelled(filled(edits, holes, modulus, part.parts[0]), shape_.symbol(own),
                           filled(edits, holes, modulus, part.parts[1]));
    std::vector<Patch> patches;
    patches.reserve(part.parts.size());
    for (const int each : part.parts)
      patches.push_back({shape_.expressions[each].span, filled(edits, holes, modulus, each)});
    return patched(shape_, patches, part.span);
  }

  /// Its loosest operator, or nothing if it needs no brackets anywhere.
  [[nodiscard]] std::string_view loosest() const {
    return shape_.is(0, Expression::Kind::binary) ? shape_.symbol(0) : "";
  }

 private:
  [[nodiscard]] bool is_hole(int own) const { return is_among(shape_.text(own), "A B C I J R V"); }

  /// An operator that binds as tightly as what fills this hole must.
  [[nodiscard]] std::string_view operator_on(int own) const {
    using enum Expression::Kind;
    const int parent = shape_.expressions[own].parent;
    const bool is_first = shape_.part(parent, 0) == own;
    if (shape_.is(parent, binary)) {
      if (!is_first && shape_.symbol(parent) == "-") return "*";
      return !is_first && is_among(shape_.symbol(parent), "* / // %") ? "**"
                                                                      : shape_.symbol(parent);
    }
    return shape_.is(parent, prefix) || shape_.is(parent, member) ? "**" : "";
  }

  static bool fits(const Code& code, int at, char hole) {
    if (hole == 'I' || hole == 'J') return code.value_of(at) == Variable::Holds::integer;
    if (hole == 'R') return code.value_of(at) == Variable::Holds::real;
    const Variable* variable = code.is(at, Expression::Kind::name) ? code.variable_of(at) : nullptr;
    return hole == 'V' ? variable != nullptr && variable->rank > 0 : !code.text(at).empty();
  }

  std::string text_;
  Code shape_;
};

void add_rewrite(EditList& edits, const Rewrite& rule, std::span<const int> expressions) {
  const Code& code = edits.code;
  const Shape from(rule.from, edits.dialect);
  const Shape to(rule.to, edits.dialect);
  const std::vector<std::string_view> once = {""};
  edits.kind = &edit_kind(rule.kind);
  for (const std::string_view modulus : rule.to.ends_with('M') ? edits.moduli() : once) {
    edits.family = fmt::format("{}{}", rule.to, modulus);
    for (const int at : expressions) {
      const int parent = code.expressions[at].parent;
      const bool is_object =
          code.part(parent, 0) == at &&
          (code.is(parent, Expression::Kind::index) || code.is(parent, Expression::Kind::member));
      Shape::Holes holes;
      if (!from.matches(code, at, holes) || edits.is_target(at) ||
          (is_object && (rule.from == "V" || !to.loosest().empty())))
        continue;
      if (rule.to.starts_with("1.0") && edits.must_stay_whole(at)) continue;
      std::string text = to.filled(edits, holes, modulus);
      if (to.loosest().empty()) {
        edits.replace(at, std::move(text), rule.extra);
      } else {
        edits.replace_by_operation(at, to.loosest(), std::move(text), rule.extra);
      }
    }
  }
}

}  // namespace

void add_rewrites(EditList& edits, std::span<const int> expressions) {
  if (expressions.empty()) return;
  for (const int at : expressions) add_confusions(edits, at);
  for (const Rewrite& rule : rewrites) {
    if (applies(rule.where, edits.dialect) && contains(edits.code.source, rule.needs))
      add_rewrite(edits, rule, expressions);
  }
}

}  // namespace prunery::diagnose
