#pragma once

// What the kinds of edit write to, and what they may ask about the program. Each `extra` is added
// to the cost of the kind.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnose/repair/edits.hpp"

namespace prunery::diagnose {

class EditList {
 public:
  EditList(const Code& program, const FailingRun& failing);

  const Code& code;
  const Dialect& dialect;
  const FailingRun& run;
  const EditKind* kind = nullptr;  ///< Of the edits that are added now.
  /// Edits of one family are also made together. If this is empty, an edit's family are those
  /// that turn the same text into the same text.
  std::string family;

  /// Null if it is too unusual to be tried, or if its patches overlap.
  Edit* add(std::vector<Patch> patches, double extra);
  void add(std::optional<Patch> patch, double extra);
  void change(int clause, Span span, std::string text, double extra);
  void replace(int expression, std::string text, double extra);
  void replace_symbol(int expression, std::string_view symbol, double extra);
  /// By text whose loosest operator is `symbol`, in brackets if its place needs them.
  void replace_by_operation(int expression, std::string_view symbol, std::string text,
                            double extra);
  void exchange(int clause, Span first, Span later, double extra);

  /// Each different edit once, cheapest first.
  [[nodiscard]] std::vector<Edit> finish() &&;

  /// `snippet` is a clause without its semicolon. Nothing if none can stand there.
  [[nodiscard]] std::optional<Patch> before(int clause, std::string_view snippet) const;
  [[nodiscard]] std::optional<Patch> after(int clause, std::string_view snippet) const;
  [[nodiscard]] Patch removal(int clause) const;
  /// A line end and the clause's indent. Empty unless the clause starts its line.
  [[nodiscard]] std::string fresh_line(int clause) const;

  /// Such as `a + b` or `a+b`, as the author writes.
  [[nodiscard]] std::string spelled(std::string_view left, std::string_view symbol,
                                    std::string_view right) const;
  /// In brackets if it binds less tightly than that operator.
  [[nodiscard]] std::string operand(int expression, std::string_view symbol) const;
  /// Such as `if (test) snippet`.
  [[nodiscard]] std::string conditional(std::string_view test, std::string_view snippet) const;
  /// A simple clause without its semicolon.
  [[nodiscard]] std::string_view snippet_of(int clause) const;

  /// Whether it is assigned to, counted up or down, or read into.
  [[nodiscard]] bool is_target(int expression) const;
  /// Whether only its truth matters.
  [[nodiscard]] bool is_tested(int expression) const;
  /// Whether a real number in its place would not compile.
  [[nodiscard]] bool must_stay_whole(int expression) const;
  /// Whether it is one, or in Python whether nothing says that it is not.
  [[nodiscard]] bool may_be_number(int expression) const;
  /// Whether it is a `bool`, with which C++ does not count.
  [[nodiscard]] bool is_truth(int expression) const;
  /// Whether a type as the source writes it, or what that is an alias for, holds the word.
  [[nodiscard]] bool type_has(std::string_view type, std::string_view word) const;
  /// Whether every name in it would mean the same at that clause.
  [[nodiscard]] bool can_stand_at(int expression, int clause) const;
  /// The expression and all its parts, outer ones first.
  [[nodiscard]] std::vector<int> within(int expression) const;
  /// The names and members that refer to the variable, in code that was reached.
  [[nodiscard]] const std::vector<int>& uses(const Variable& variable) const;

  /// The variables in scope that matter to the run, those named nearest to the clause first.
  const std::vector<const Variable*>& variables_near(int clause);
  /// Those of them that are numbers and change.
  std::vector<std::string_view> numbers_near(int clause, std::size_t most);
  /// Expressions of nearby clauses that could stand in this one too, nearest first, each once.
  const std::vector<int>& expressions_near(int clause);
  /// Those of them such as `a[i]`, `p.x` or `s.size()`.
  std::vector<std::string_view> items_near(int clause, std::size_t most);
  /// The numbers and letters that stand beside this variable or item, anywhere in the program.
  [[nodiscard]] std::vector<std::string_view> constants_beside(std::string_view value) const;
  /// The input's different letters, in quotes. None if there are many.
  [[nodiscard]] std::vector<std::string> letters_of_input() const;
  /// What the program takes remainders by, or has defined for that.
  [[nodiscard]] const std::vector<std::string_view>& moduli() const { return moduli_; }

 private:
  void add_families();
  void favour_echoes();
  [[nodiscard]] bool needs_header(int clause, std::string_view snippet) const;

  std::vector<Edit> edits_;
  std::map<std::string, std::vector<std::size_t>> families_;
  std::vector<std::vector<int>> uses_;
  std::vector<int> reached_;  ///< Expressions.
  std::vector<std::string_view> moduli_;
  std::map<int, std::vector<const Variable*>> variables_near_;
  std::map<int, std::vector<int>> expressions_near_;
  bool spaced_ = false;  ///< The author puts spaces around operators.
};

/// Adds the edits that the table in rewrites.cpp gives for these expressions.
void add_rewrites(EditList& edits, std::span<const int> expressions);

/// Each is the `add` of a kind.
namespace edit {

using Add = void(EditList& edits, int at);

// operator_edits.cpp
Add assignment_or_comparison, brackets, chained_comparison, comma_between_tests, extra_term,
    swapped_operands, negation;
// value_edits.cpp
Add off_by_one, constant, infinity, other_variable, other_function, missing_argument, missing_term,
    modulus, exit_status;
// text_edits.cpp
Add format, wording, letter, missing_output, missing_branch, extra_output, printing_lines, reading;
// guard_edits.cpp
Add missing_test, missing_guard, wrong_branch, stray_semicolon, jump;
// clause_edits.cpp
Add extra_clause, missing_reset, missing_restore, missing_clause, missing_call, recursion_limit,
    missing_mirror, missing_mark, missing_read, commented_out;
// order_edits.cpp
Add clause_order, wrong_block, loop_range, loop_order;
// declaration_edits.cpp
Add other_type, array_size, first_value, directions, container, key_stays, copy;
// widening_edits.cpp
Add wider_types;

}  // namespace edit
}  // namespace prunery::diagnose
