#pragma once

#include "draft/reads.hpp"
#include "draft/tree.hpp"

namespace prunery::draft {

/// Gives the tree every fact that it lacks, after observe(). Too wide is the dangerous error, so a
/// value stays near the samples, unless the reference has room for more. But what merely happens to
/// hold in the samples, such as an order, is no rule: it becomes a doubt.
/// `usages` are by the items' names.
void guess_the_rest(Tree& tree, const Usages& usages);

}  // namespace prunery::draft
