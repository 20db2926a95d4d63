#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solvers/sticks/bag.hpp"
#include "solvers/sticks/node.hpp"
#include "solvers/sticks/node_lp.hpp"
#include "solvers/sticks/outcome.hpp"
#include "solvers/sticks/proof_log.hpp"
#include "solvers/sticks/splitter.hpp"
#include "solvers/sticks/tuning.hpp"
#include "solvers/sticks/work_budget.hpp"

namespace prunery::sticks::solver {

/// A depth-first search over a list of the patterns that a bag's packings can use.
class TreeSearch {
 public:
  /// The bag must suit LeastSquares. The log holds whatever justifies the list.
  TreeSearch(const Bag& bag, PatternList patterns, ProofLog log);

  /// Enough work settles the bag. Each call goes on from where the last one stopped.
  [[nodiscard]] Outcome run(WorkBudget budget);

 private:
  /// An open branch: a pattern that was taken, or else a split.
  struct Branch {
    Node::Checkpoint before;
    std::size_t proof_steps = 0;
    int pattern = 0;
    std::optional<Split> split;
  };

  Outcome visit_node(WorkBudget budget);
  void restart();
  void open_branch(WorkBudget budget);
  void close_branch(WorkBudget budget);
  void impose(Quota quota, Pattern group, WorkBudget budget);
  void confine_to_group(const Split& split, WorkBudget budget);
  bool narrow(WorkBudget budget);
  bool survey(WorkBudget budget);
  void strike_out_light(const std::vector<std::int64_t>& weights, WorkBudget budget);
  [[nodiscard]] std::vector<int> shuffled_patterns(WorkBudget budget) const;
  bool lattice_refutes(WorkBudget budget);
  bool add_cut(WorkBudget budget);
  [[nodiscard]] int choose_pattern(WorkBudget budget) const;

  Node node_;
  NodeLp lp_;
  ProofLog log_;
  Splitter splitter_;
  std::vector<Branch> branches_;

  // For each kind.
  std::vector<int> options_;     // the live patterns that have it
  std::vector<double> urgency_;  // grows each time that a branch with it fails at once

  int rarest_ = 0;
  bool retrying_ = true;  // at the root, or back at a node after a branch has failed
  std::int64_t lattice_credit_ = 0;
  std::int64_t cut_credit_ = 0;
  std::int64_t failures_ = 0;  // since the search was last at the root
  std::int64_t patience_ = tuning::failures_before_restart;
  int bases_at_root_ = 1;
};

}  // namespace prunery::sticks::solver
