#pragma once

// Where the kinds of edit are gathered.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagnose/repair/edits.hpp"

namespace prunery::diagnose {

struct EditList {
  const Code& code;
  std::span<const Mismatch> mismatches;
  std::vector<Edit> edits;

  void change(int clause, Span span, std::string text, double cost);
  void replace(int expression, std::string text, double cost);
  void replace_symbol(int expression, std::string_view symbol, double cost);
  void exchange(int expression, int later, double cost);

  /// `code` is a clause without its semicolon.
  void put_before(int clause, std::string_view snippet, double cost);
  void put_after(int clause, std::string_view snippet, double cost);

  /// Such as `a + b` or `a+b`, as the author writes.
  [[nodiscard]] std::string spelled(std::string_view left, std::string_view symbol,
                                    std::string_view right) const;
  /// In brackets if it binds less tightly than that operator.
  [[nodiscard]] std::string operand(int expression, std::string_view symbol) const;
  /// Whether it is assigned to, counted up or down, or read into.
  [[nodiscard]] bool is_target(int expression) const;
  /// The numbers in scope that change, those named nearest to the clause first.
  [[nodiscard]] std::vector<const Variable*> numbers_near(int clause) const;

  bool spaced = false;  ///< The author puts spaces around operators.
};

void add_operator_edits(EditList& list, int expression);
void add_value_edits(EditList& list, int expression);
void add_text_edits(EditList& list, int expression);
void add_clause_edits(EditList& list, int clause);
void add_loop_edits(EditList& list, int loop);
void add_declaration_edits(EditList& list, const Variable& variable);

}  // namespace prunery::diagnose
