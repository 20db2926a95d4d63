#include "format/write/conditions.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "format/walk.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

using Cause = Obstacle::Cause;
using Operator = Expression::Kind;

Expression operator+(Expression left, Expression right) {
  return combined(Operator::add, std::move(left), std::move(right));
}
Expression operator-(Expression left, Expression right) {
  return combined(Operator::subtract, std::move(left), std::move(right));
}
Expression operator*(Expression left, Expression right) {
  return combined(Operator::multiply, std::move(left), std::move(right));
}
Expression operator/(Expression left, Expression right) {
  return combined(Operator::divide, std::move(left), std::move(right));
}
Expression at_most(Expression left, Expression right) {
  return combined(Operator::at_most, std::move(left), std::move(right));
}
Expression unless_zero(const Expression& count, Expression condition) {
  return combined(Operator::logical_or, at_most(count, constant(0)), std::move(condition));
}

/// At least the number of different values that one place of the item can hold.
Expression variety_of(const Item& item) {
  Expression width = item.high - item.low + constant(1);
  if (item.kind != Item::Kind::text || item.alphabet.size() == 1) return width;
  const Expression longest =
      combined(Operator::power, constant(std::ssize(item.alphabet)), item.high);
  return item.low == item.high ? longest
                               : longest + longest / constant(std::ssize(item.alphabet) - 1);
}

class Implications {
 public:
  Implications(const Survey& survey, int id) : survey_(survey), id_(id) {}

  std::vector<Condition> all() {
    const Node& node = survey_.nodes[id_];
    if (node.item != nullptr) {
      add_for(*node.item);
    } else {
      std::visit([&](const auto& form) { add_for(form); }, node.clause->form);
    }
    return std::move(found_);
  }

 private:
  void add(Cause cause, Expression expression) {
    // The ranges do not cover a name that nothing has set yet, so a `require` always stays.
    if (cause == Cause::require || range_of(expression, survey_.ranges).contains(0))
      found_.push_back({{cause, id_}, std::move(expression)});
  }

  void add_count(const Expression& count) {
    add(Cause::negative_count, at_most(constant(0), count));
  }

  /// Whether `bound` names a value that has `other` as its own bound on the given side, as the `l`
  /// of `r in l..n` does after `l in 1..n`.
  [[nodiscard]] bool is_bounded(const Expression& bound, Expression Item::* side,
                                const Expression& other) const {
    return bound.kind == Operator::quantity &&
           std::ranges::all_of(survey_.setters[bound.quantity],
                               [&](int id) {
                                 const Item& item = *survey_.nodes[id].item;
                                 return item.value == bound.quantity && item.word_values.empty() &&
                                        item.*side == other;
                               }) &&
           !survey_.setters[bound.quantity].empty();
  }

  void add_for(const Item& item) {
    if (item.count) add_count(*item.count);
    Expression needed = constant(0);
    for (const Quota& quota : item.quotas) needed = needed + quota.low;
    if (!item.quotas.empty() && !item.count) add(Cause::quota, at_most(needed, item.high));
    if (item.brackets.size() == item.alphabet.size() && !item.brackets.empty() &&
        item.low == item.high && !item.count)
      add(Cause::quota, at_most(combined(Operator::remainder, item.low, constant(2)), constant(0)));
    if (item.distinct && item.count)
      add(Cause::too_few_values, unless_zero(*item.count, at_most(*item.count, variety_of(item))));
    const auto add_range = [&](const Expression& low) {
      const Expression has_values = at_most(low, item.high);
      add(Cause::empty_range, item.count ? unless_zero(*item.count, has_values) : has_values);
    };
    if (item.kind == Item::Kind::text) add_range(constant(item.may_be_empty ? 0 : 1));
    if (item.low != item.high && !is_bounded(item.low, &Item::high, item.high) &&
        !is_bounded(item.high, &Item::low, item.low)) {
      add_range(item.low);
    }
  }

  void add_for(const Line& /*line*/) {}
  void add_for(const Either& /*either*/) {}
  void add_for(const Require& require) {
    Expression condition = require.condition;
    for (const int list : require.arrays)
      condition = unless_zero(value_of(list), std::move(condition));
    add(Cause::require, std::move(condition));
  }

  void add_for(const Until& until) {
    if (until.most) add(Cause::empty_range, at_most(constant(1), *until.most));
  }

  void add_for(const Times& times) {
    add_count(times.count);
    const auto add_limit = [&](std::span<const int> keys) {
      if (const auto rounds = different_rounds(times.body, keys))
        add(Cause::repeated_round, unless_zero(times.count, at_most(times.count, *rounds)));
    };
    if (times.distinct) add_limit(times.keys);
    for (const Clause& clause : times.body) {
      for_each_own_item(clause, [&](const Item& item) {
        if (item.distinct && item.column != none && clause.as<Line>() != nullptr)
          add_limit({{survey_.syntax.quantities[item.column].term.quantity}});
      });
    }
  }

  void add_for(const Grid& grid) {
    add_count(grid.rows);
    add_count(grid.columns);
    const Expression marks = constant(std::ssize(grid.once));
    if (!grid.once.empty()) add(Cause::too_few_cells, at_most(marks, grid.rows * grid.columns));
    Expression needed = marks;
    for (const Quota& quota : grid.quotas) needed = needed + quota.low;
    if (!grid.quotas.empty()) add(Cause::quota, at_most(needed, grid.rows * grid.columns));
    if (grid.alphabet.empty()) add(Cause::too_few_cells, at_most(grid.rows * grid.columns, marks));
  }

  void add_for(const Graph& graph) {
    const Expression& vertices = graph.vertices;
    const Expression& edges = graph.edges;
    add_count(vertices);
    add_count(edges);
    add(Cause::edges, at_most(vertices, constant(most_vertices)));
    if (graph.is_tree) return;
    const Expression one_fewer = vertices - constant(1);
    if (graph.connected) add(Cause::edges, at_most(one_fewer, edges));
    if (graph.acyclic && !graph.directed) {
      add(Cause::edges, unless_zero(edges, at_most(edges, one_fewer)));
      return;
    }
    const bool has_loops = !graph.loopless && !graph.acyclic;
    const Expression pairs =
        vertices * one_fewer / constant(graph.directed && !graph.acyclic ? 1 : 2);
    add(Cause::edges, graph.distinct
                          ? at_most(edges, has_loops ? pairs + vertices : pairs)
                          : unless_zero(edges, at_most(constant(has_loops ? 1 : 2), vertices)));
  }

  /// At least their number, if the block is plain lines. A bound from inside it counts as its
  /// widest. If there are keys, only their items count.
  [[nodiscard]] std::optional<Expression> different_rounds(const Block& body,
                                                           std::span<const int> keys) const {
    constexpr int most_items = 20;  // With more, there are rounds enough.
    Expression product = constant(1);
    if (survey_.nodes[id_].last - id_ > most_items) return std::nullopt;
    for (const Clause& clause : body) {
      if (clause.as<Require>() != nullptr) continue;
      if (clause.as<Line>() == nullptr) return std::nullopt;
      for (Item item : clause.as<Line>()->items) {
        if (!keys.empty() &&
            std::ranges::count(keys, item.has_texts() ? item.text : item.value) == 0)
          continue;
        if (is_set_inside(item.low)) item.low = constant(survey_.nodes[item.id].range.low);
        if (is_set_inside(item.high)) item.high = constant(survey_.nodes[item.id].range.high);
        if (item.count && is_set_inside(*item.count)) return std::nullopt;
        product = product * (item.count ? combined(Operator::power, variety_of(item), *item.count)
                                        : variety_of(item));
      }
    }
    return product;
  }

  [[nodiscard]] bool is_set_inside(const Expression& expression) const {
    return std::ranges::any_of(quantities_in(expression), [&](int quantity) {
      const std::vector<int>& setters = survey_.setters[quantity];
      return setters.empty() || std::ranges::any_of(setters, [&](int id) {
               return id_ < id && id <= survey_.nodes[id_].last;
             });
    });
  }

  const Survey& survey_;
  int id_;
  std::vector<Condition> found_;
};

std::string_view message_for(Cause cause) {
  switch (cause) {
    case Cause::require:
      return translatable(
          "no input was found that meets `{condition}`: check it against the ranges and the other "
          "conditions");
    case Cause::empty_range:
      return translatable(
          "no input was found in which this range holds a value: check its two ends");
    case Cause::too_few_values:
      return translatable(
          "no input was found in which {name} has enough values to be distinct: widen its range");
    case Cause::negative_count:
      return translatable(
          "no input was found in which this count is 0 or more: check the ranges before it");
    case Cause::edges:
      return translatable(
          "no input was found in which such a graph exists: check its numbers of vertices and "
          "edges");
    case Cause::too_few_cells:
      return translatable(
          "no input was found in which the characters after `one` fit this grid: check its size");
    case Cause::quota:
      return translatable(
          "no input was found in which `with` or `balanced` can be met here: check the sizes");
    case Cause::unsorted:
      return translatable("no input was found in which {name} stays sorted: widen its range");
    case Cause::repeated_round:
      return translatable(
          "no input was found in which these rounds are distinct: widen their ranges");
    case Cause::closing_line:
      return translatable(
          "no input was found in which a round differs from the end of this block: check its "
          "ranges");
    case Cause::arithmetic:
      return translatable(
          "this divides by zero, has a negative exponent or does not fit in 64 bits (about "
          "9*10^18)");
    case Cause::misread:
      return translatable(
          "no input was found that reads back as it was written: give each branch of an `either` "
          "its own first word");
    case Cause::too_large:
      break;
  }
  return translatable("this makes an input larger than the limit of {limit} bytes: lower its size");
}

}  // namespace

DescriptionError error_for(const Survey& survey, Obstacle obstacle) {
  const Node& node = survey.nodes[obstacle.id];
  const auto* const require = node.clause->as<Require>();
  return {node.item != nullptr ? node.item->place : node.clause->place,
          tr(message_for(obstacle.cause), {{"condition", require != nullptr ? require->text : ""},
                                           {"name", node.item != nullptr ? node.item->name : ""},
                                           {"limit", with_commas(most_generated_bytes)}})};
}

std::vector<Condition> conditions_at(const Survey& survey, int id) {
  return Implications(survey, id).all();
}

}  // namespace prunery::format
