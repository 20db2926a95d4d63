// The numbers that steer the solver, each with its reason. They decide how soon an answer comes,
// and which packing and certificates it has, but never the answer. Work is in the units of
// work_budget.hpp.

#pragma once

#include <cstddef>
#include <cstdint>

namespace prunery::sticks::solver::tuning {

// The order of work

/// Work on one length before the longer ones get their first look.
inline constexpr std::int64_t patience = 20'000'000;
/// Of trials within trials. Each level guesses, so deeper ones seldom pay.
inline constexpr int max_depth = 2;
/// Up to this many pieces, searching is quicker than anything cleverer.
inline constexpr int max_pieces_to_just_search = 14;
/// A shorter turn would be spent on setting a technique up.
inline constexpr std::int64_t shortest_turn = 100'000;
/// However costly the LP, the other techniques soon get a turn.
inline constexpr std::int64_t longest_first_turn = 20'000'000;
/// From this much work on, it pays to try to spare the LP, though its proofs are the shortest.
inline constexpr std::int64_t costly_lp = 1'000'000;
/// Quarters of a turn for the search over patterns, which settles what the guesses cannot.
inline constexpr int search_quarters = 16;
/// Quarters of a turn for a dive where the LP is costly. One that is cut short is wasted.
inline constexpr int dive_quarters = 16;
/// Once the patterns are listed, the search finds packings sooner than the guesses do.
inline constexpr int guess_cut_once_listed = 16;
/// For certifying a length that is already refuted. Nobody should wait long for that.
inline constexpr std::int64_t work_for_a_proof = 500'000'000;
/// Dealing that leaves this many copies a stick seldom spoils a packing.
inline constexpr int first_ample_reserve = 3;

// Quick refutations

/// With more non-multiples a stick than this, remainders hardly ever refute.
inline constexpr int most_non_multiples = 4;
/// Every modulus up to this is tried, since small ones divide many pieces by chance.
inline constexpr int max_small_modulus = 10;
/// A kind with this many copies a stick counts as common.
inline constexpr int common_copies = 4;

// Local search

/// A trade draws on this many of a stick's pieces, and looks at all their subsets.
inline constexpr int max_traded = 6;
/// Sticks of more pieces than this are too long for the table to make whole.
inline constexpr int max_tabled_stick = 12;
/// How many pieces of such a stick the table is left to choose.
inline constexpr int tabled_ending = 7;
/// Weights start at up to this, by the square of the length: long pieces are the awkward ones.
inline constexpr double longest_weight = 4000;
/// A loose piece gains less than this at each step. The amount is random, which breaks ties.
inline constexpr int weight_step = 256;
/// After this many steps without a trade, a stick is broken up.
inline constexpr int max_stalled_steps = 3;
/// A trade is chosen from at least this many sticks, so that it is a good one.
inline constexpr int fewest_sticks_seen = 12;
/// And from at most this many, so that a step stays short.
inline constexpr int most_sticks_seen = 4096;

// The LP, the dive and the sieve

/// A pattern with this share of the heaviest one's weight is worth reading from the knapsack.
inline constexpr float good_share = 0.7F;
/// Once the best candidate keeps only this share of its weight, fresh ones are worth their cost.
inline constexpr double stale_share = 0.05;
/// Up to this many kinds, the knapsack is too cheap for a list of triples to save anything.
inline constexpr int most_kinds_without_triples = 64;
/// A dive leaves this many sticks, which a search fills better than the LP.
inline constexpr int sticks_left_to_search = 3;
/// A dive that has had to undo more steps than this in a row has gone wrong earlier.
inline constexpr int max_setbacks = 10;
/// However cheap a dive was, what it leaves may need a search of its own.
inline constexpr std::int64_t least_work_for_leftovers = 2'000'000;
/// And its allowance must grow with the turns, if slowly.
inline constexpr int leftovers_in_turn = 16;
/// How much sooner the next dive places a piece that was left over, if it is as long as a stick.
inline constexpr double urgency_per_leftover = 10;
/// Patterns drawn for each mesh. Their mean must stand for all that still pass.
inline constexpr int sample_size = 48;
/// Each mesh slows the listing, and past this many the search does better.
inline constexpr std::int64_t enough_meshes = 6;

// The searches

/// With fewer sticks left, searching again is cheaper than remembering.
inline constexpr int min_sticks_to_remember = 4;
/// Comparing all the pairs of a longer pattern costs more than it prunes.
inline constexpr std::size_t max_parts_compared = 12;
/// With so few sticks left, branching is cheaper than the LP.
inline constexpr int max_sticks_without_lp = 3;
/// Branching on a kind pays only once all its copies are placed, which matters past so many.
inline constexpr double cheap_copies = 30;
/// Asking the LP for the mean pattern twice finds sharper weights than once, so that goes first.
inline constexpr int means_asked = 2;
/// The lattice test seldom works, so the search does this much for each unit that it wastes.
inline constexpr int work_per_lattice_miss = 16;
/// The kinds of a branch that failed at once are likely to be the trouble, so they go sooner.
inline constexpr double urgency_per_failure = 2;
/// After this many failed branches, and then twice as many each time, it starts again at the root.
inline constexpr int failures_before_restart = 10;
/// With more kinds, counting all their pairs costs more than the node.
inline constexpr int most_kinds_to_split = 64;
/// A minimum that leaves copies over strikes nothing out at once, so it counts for little.
inline constexpr double worth_of_loose_minimum = 0.02;
/// Nor does a maximum above 0.
inline constexpr double worth_of_loose_maximum = 0.1;

// The cuts

/// With more kinds, inverting a basis costs more than many nodes.
inline constexpr int most_kinds_to_cut = 100;
/// Each quota slows the LP, and the splits need some too.
inline constexpr int most_quotas_for_cuts = 20;
/// A cut helps only if the total gains this many times what the mean pattern does.
inline constexpr double least_gain_ratio = 4;
/// A search that has had to restart takes a weaker one.
inline constexpr double least_gain_ratio_when_stuck = 2.5;
/// Larger multiples of a weighting give cuts that score better and help less.
inline constexpr int most_times_weighted = 2;
/// The cut that settles a bag shows in few bases, so each restart tries more, up to this many.
inline constexpr int most_bases_for_a_cut = 32;
/// A random basis has each pattern of which the LP uses this many hundredths of a stick.
inline constexpr int percent_sure_of_a_place = 50;
/// Below the root, the search does this much for each unit that it spends on finding cuts.
inline constexpr int work_per_cut_work = 20;

}  // namespace prunery::sticks::solver::tuning
