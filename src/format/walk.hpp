#pragma once

// Visits a syntax tree in the order of its text. It may be const or not.

#include <variant>

#include "format/syntax.hpp"

namespace prunery::format {

/// Calls `visit` with each block directly inside the clause.
template <class AnyClause, class Visit>
void for_each_block(AnyClause& clause, const Visit& visit) {
  if (auto* const times = std::get_if<Times>(&clause.form)) visit(times->body);
  if (auto* const until = std::get_if<Until>(&clause.form)) visit(until->body);
  if (auto* const either = std::get_if<Either>(&clause.form)) {
    for (auto& branch : either->branches) visit(branch);
  }
}

/// Calls `visit` with each item of the clause itself.
template <class AnyClause, class Visit>
void for_each_own_item(AnyClause& clause, const Visit& visit) {
  if (auto* const line = std::get_if<Line>(&clause.form)) {
    for (auto& item : line->items) visit(item);
  }
  if (auto* const graph = std::get_if<Graph>(&clause.form)) {
    for (auto& item : graph->items) visit(item);
  }
}

template <class AnyBlock, class Visit>
void for_each_clause(AnyBlock& block, const Visit& visit) {
  for (auto& clause : block) {
    visit(clause);
    for_each_block(clause, [&](AnyBlock& inner) { for_each_clause(inner, visit); });
  }
}

template <class AnyBlock, class Visit>
void for_each_item(AnyBlock& block, const Visit& visit) {
  for_each_clause(block, [&](auto& clause) { for_each_own_item(clause, visit); });
}

}  // namespace prunery::format
