#include "format/write/plan.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <string>

#include "text/text.hpp"

namespace prunery::format {
namespace {

using Step = Lookahead::Step;

std::int64_t effort_of(const Expression& expression) {
  constexpr std::int64_t effort_of_prime = 100;
  std::int64_t effort = expression.kind == Expression::Kind::prime ? effort_of_prime : 1;
  for (const Expression& operand : expression.operands) effort += effort_of(operand);
  return effort;
}

void append(std::vector<int>& quantities, const std::vector<int>& more) {
  for (const int quantity : more) {
    if (std::ranges::count(quantities, quantity) == 0) quantities.push_back(quantity);
  }
}

/// Follows the flow of quantities forwards from an item, and then backwards from the conditions.
class Tracer {
 public:
  Tracer(const Survey& survey, const Plan& plan) : survey_(survey), plan_(plan) {
    for (const Node& node : survey.nodes) flows_.push_back(flow_of(node));
  }

  [[nodiscard]] Lookahead lookahead(int id) const {
    if (flows_[id].sets.empty()) return {};
    std::vector<Step> steps = steps_after(id);
    std::vector<bool> affected(survey_.ranges.size());
    mark(affected, flows_[id].sets);
    std::erase_if(steps, [&](const Step& step) {
      const bool is_affected = any_marked(affected, reads_of(step));
      if (is_affected && step.condition == nullptr) mark(affected, flows_[step.id].sets);
      return step.condition != nullptr && !is_affected;
    });
    Lookahead ahead;
    std::vector<bool> needed(affected.size());
    for (const Step& step : steps | std::views::reverse) {
      if (step.condition == nullptr && !any_marked(needed, flows_[step.id].sets)) continue;
      mark(needed, reads_of(step));
      ahead.steps.push_back(step);
      ahead.effort += flows_[step.id].effort;
    }
    std::ranges::reverse(ahead.steps);
    return ahead;
  }

 private:
  struct Flow {
    std::vector<int> counts;  ///< Of the blocks around it.
    std::vector<int> reads;   ///< Those, and an item's own.
    std::vector<int> sets;
    std::int64_t effort = 1;
  };

  static void mark(std::vector<bool>& marks, const std::vector<int>& quantities) {
    for (const int quantity : quantities) marks[quantity] = true;
  }
  static bool any_marked(const std::vector<bool>& marks, const std::vector<int>& quantities) {
    return std::ranges::any_of(quantities, [&](int quantity) { return marks[quantity]; });
  }

  [[nodiscard]] Flow flow_of(const Node& node) const {
    Flow flow;
    const auto read = [&](const Expression& expression) {
      append(flow.reads, quantities_in(expression));
      flow.effort += effort_of(expression);
    };
    for (int loop = node.loop; loop != none; loop = survey_.nodes[loop].loop) {
      if (const Expression* count = repetition_of(*survey_.nodes[loop].clause).count) read(*count);
    }
    flow.counts = flow.reads;
    const int id = node.item != nullptr ? node.item->id : node.clause->id;
    for (const Condition& condition : plan_.conditions[id])
      flow.effort += effort_of(condition.expression);
    if (node.item == nullptr) return flow;
    read(node.item->low);
    read(node.item->high);
    if (node.item->count) read(*node.item->count);
    for (const int total : node.item->totals) read(survey_.syntax.quantities[total].term);
    flow.sets = quantities_set_by(*node.item);
    return flow;
  }

  /// The counts of the blocks that are already under way are settled.
  [[nodiscard]] std::vector<int> reads_of(const Step& step) const {
    if (step.condition == nullptr) return flows_[step.id].reads;
    std::vector<int> reads = quantities_in(step.condition->expression);
    if (survey_.nodes[step.id].parent != step.within) append(reads, flows_[step.id].counts);
    return reads;
  }

  /// From the innermost block outwards: the rest of its round, and then its later rounds.
  [[nodiscard]] std::vector<Step> steps_after(int id) const {
    const std::vector<Node>& nodes = survey_.nodes;
    std::vector<Step> steps;
    for (int inner = id; inner != none; inner = nodes[inner].parent) {
      const int block = nodes[inner].parent;
      const int last = block == none ? survey_.syntax.ids - 1 : nodes[block].last;
      for (int next = nodes[inner].last + 1; next <= last; ++next) {
        if (nodes[next].parent == block && nodes[next].branch != nodes[inner].branch) break;
        const auto* const require = nodes[next].clause->as<Require>();
        // The writer meets those place by place.
        if (std::ranges::count(plan_.item_conditions[id], require, &ItemCondition::require) > 0)
          continue;
        for (const Condition& condition : plan_.conditions[next])
          steps.push_back({next, block, false, &condition});
        if (!flows_[next].sets.empty()) steps.push_back({next, block});
      }
      for (int next = block + 1; block != none && block == nodes[inner].loop && next <= last;
           ++next) {
        if (!flows_[next].sets.empty()) steps.push_back({next, block, true});
      }
    }
    return steps;
  }

  const Survey& survey_;
  const Plan& plan_;
  std::vector<Flow> flows_;
};

bool begin_apart(const Either& either) {
  std::set<std::string> first_words;
  return std::ranges::all_of(either.branches, [&](const Block& branch) {
    const auto* const line = branch.front().as<Line>();
    if (line == nullptr || line->items.empty() || line->items.front().count) return false;
    const Item& item = line->items.front();
    if (item.kind == Item::Kind::integer && item.low == item.high &&
        item.low.kind == Expression::Kind::number)
      return first_words.insert(std::to_string(item.low.number)).second;
    return item.kind == Item::Kind::word &&
           std::ranges::all_of(item.words, [&](const std::string& word) {
             return first_words.emplace(words_of(word).front()).second;
           });
  });
}

bool invites_misreading(const Survey& survey, const Node& node) {
  if (node.item == nullptr) {
    const auto* const either = node.clause->as<Either>();
    const auto* const require = node.clause->as<Require>();
    // The number of cases is put right after they are written.
    if (require != nullptr && node.parent == none && survey.case_counter != nullptr) {
      return std::ranges::any_of(quantities_in(require->condition), [&](int quantity) {
        return std::ranges::count(survey.setters[quantity], survey.case_counter->id) > 0;
      });
    }
    return either != nullptr && !begin_apart(*either);
  }
  const Item& item = *node.item;
  // A word may be cut elsewhere, a source may repeat itself, and one promise may undo another.
  if (item.joins_next || item.kind == Item::Kind::drawn ||
      (!item.quotas.empty() && !item.brackets.empty()) ||
      (item.is_shaped() && item.count && (item.distinct || item.sorted)))
    return true;
  // The bounds of an array's values are worked out before any of them is written.
  if (item.index != none) {
    return std::ranges::any_of(quantities_in_bounds(item), [&](int quantity) {
      return std::ranges::count(survey.setters[quantity], item.id) > 0;
    });
  }
  return item.words.size() > 1 && std::ranges::any_of(item.words, [](const std::string& word) {
           return contains(word, " ");
         });
}

/// The quantities that stand alone on the smaller side of a comparison with another.
void add_lower_ends(const Expression& condition, std::vector<int>& quantities) {
  using enum Expression::Kind;
  if (condition.kind == logical_and) {
    for (const Expression& operand : condition.operands) add_lower_ends(operand, quantities);
  } else if ((condition.kind == less || condition.kind == at_most) &&
             condition.operands[0].kind == quantity && condition.operands[1].kind == quantity) {
    quantities.push_back(condition.operands[0].quantity);
  }
}

/// Gives the `require` to each array that it names in its own block.
void add_item_conditions(const Survey& survey, const Node& node, Plan& plan) {
  const Require& require = *node.clause->as<Require>();
  for (const int list : require.arrays) {
    const int id = survey.setters[list].front();
    if (survey.nodes[id].parent != node.parent || survey.nodes[id].branch != node.branch ||
        std::ranges::count(plan.item_conditions[id], &require, &ItemCondition::require) > 0)
      continue;
    ItemCondition condition{node.clause->id, &require};
    for (int later = id; later < node.clause->id; ++later) {
      if (const Item* const item = survey.nodes[later].item)
        append(condition.open, quantities_set_by(*item));
    }
    for (const int own : survey.nodes[id].item->lists) std::erase(condition.open, own + 1);
    plan.item_conditions[id].push_back(std::move(condition));
  }
}

/// Whether it uses an earlier value of a column of that block.
bool looks_back(const Survey& survey, const Expression& expression, int loop) {
  if (expression.kind == Expression::Kind::element && loop != none &&
      std::ranges::count(survey.nodes[loop].clause->columns, expression.quantity) > 0)
    return true;
  return std::ranges::any_of(expression.operands, [&](const Expression& operand) {
    return looks_back(survey, operand, loop);
  });
}

void mark_chains(const Survey& survey, const Node& node, std::vector<bool>& is_chained) {
  const auto mark = [&](const Expression& expression) {
    if (!looks_back(survey, expression, node.loop)) return false;
    for (const int quantity : quantities_in(expression)) {
      for (const int id : survey.setters[quantity])
        is_chained[id] = is_chained[id] || survey.nodes[id].loop == node.loop;
    }
    return true;
  };
  if (const Item* const item = node.item) {
    if (mark(item->low) || mark(item->high) || item->looks_back || (item->sorted && !item->count))
      is_chained[item->id] = true;
  } else if (const auto* const require = node.clause->as<Require>()) {
    mark(require->condition);
  }
}

}  // namespace

Plan::Plan(const Survey& survey)
    : lookaheads(survey.nodes.size()),
      item_conditions(survey.nodes.size()),
      is_chained(survey.nodes.size()),
      opens_range(survey.nodes.size()) {
  for (int id = 0; id < survey.syntax.ids; ++id) conditions.push_back(conditions_at(survey, id));
  for (const Node& node : survey.nodes) {
    mark_chains(survey, node, is_chained);
    if (node.clause->as<Require>() != nullptr) add_item_conditions(survey, node, *this);
  }
  const Tracer tracer(survey, *this);
  std::vector<int> lower_ends;
  for (const Node& node : survey.nodes) {
    may_be_misread |= invites_misreading(survey, node);
    if (node.item != nullptr) {
      lookaheads[node.item->id] = tracer.lookahead(node.item->id);
      if (!node.item->looks_back) append(lower_ends, quantities_in(node.item->low));
    } else if (const auto* const require = node.clause->as<Require>()) {
      add_lower_ends(require->condition, lower_ends);
    }
  }
  for (const int quantity : lower_ends) {
    for (const int id : survey.setters[quantity]) opens_range[id] = true;
  }
}

}  // namespace prunery::format
