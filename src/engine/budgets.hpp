#pragma once

// How much work each search may do. Work is counted, not timed, so a busy machine does the same
// work and gives the same report. The clock is only a backstop, and a report says when it struck.

#include <cstddef>
#include <cstdint>

namespace prunery::engine {

/// In quick runs: those of a compiled program on a small input. Two cores do 5,000 a second.
using Work = std::int64_t;

namespace budget {

// What a run costs.

/// Making, answering and reading so many bytes takes as long as a quick run.
inline constexpr std::size_t bytes_per_work = 4'000;
/// And so does making, answering and remembering so many small cases of one file.
inline constexpr std::size_t cases_per_work = 30;
/// Limits are set so that even a right program needs a part of its time for a large file, however
/// few bytes that has.
inline constexpr Work large_file = 100;
/// No run is stopped sooner, however short its limit.
inline constexpr Work least_ms_of_timeout = 20;
/// A run that is stopped, or that takes long, keeps one of the two cores for that time.
inline constexpr Work per_ms = 3;
/// A run that ends counts by its time only beyond these milliseconds and so many times what its
/// bytes count as. Few runs get there, so noise in the time steers nothing for most programs.
inline constexpr Work ms_of_any_run = 6;
inline constexpr Work times_the_usual = 6;
/// A run that is stopped for its memory has filled it at about this speed.
inline constexpr std::int64_t kb_filled_per_ms = 2'000;

// The hunt.

/// For plain random inputs, before the hunt builds the programs again to learn from them. Nearly
/// every fault that such inputs can show has shown by then.
inline constexpr Work before_learning = 4'000;
/// After a timeout, for finding a wrong answer, which tells more. About two seconds.
inline constexpr Work after_slow_failure = 10'000;
/// For large cases, once every small one has been tried. About four seconds.
inline constexpr Work after_small_cases = 20'000;

/// For each of the checks that need no right program. What they can find shows early.
inline constexpr Work self_check = 3'000;

// Shrinking.

/// For the descent from the failure as it was found. Nearly all end within a twentieth of this.
inline constexpr Work first_descent = 30'000;
/// However slow the programs are, it gets so many runs. They take a small input most of the way.
inline constexpr Work fewest_runs_of_descent = 12;
/// A descent can get stuck, and one from another failure may end lower. For each of those.
inline constexpr Work fresh_descent = 1'500;
/// So many runs in a row that take no word out of the input end a descent. It has long been
/// trading one large number for another by then.
inline constexpr std::int64_t runs_without_a_cut = 1'500;
/// For finding those other failures. A huge input gains most from a small one of its kind.
inline constexpr Work fresh_failures = 3'000;
/// For a hunt below the size of a failure, before that size is taken for part of its cause.
inline constexpr Work hunt_below = 4'000;
/// For each search among inputs that may time out: some runs of a whole limit.
inline constexpr Work search_for_smaller_timeout = 12'000;
/// For a descent in which each step is a short timeout.
inline constexpr Work slow_descent = 7'500;

// Probes.

/// For showing that a program passes a class of inputs. With less, the claim is not made.
inline constexpr Work passing_all = 40'000;
/// For the small inputs from which a failure is described.
inline constexpr Work survey = 3'000;
/// For the answers that are compared with those of known wrong solvers.
inline constexpr Work comparing_mistakes = 30'000;

// The repair.

/// What each second of --repair-time grants: less than two idle cores do, so the clock seldom
/// strikes.
inline constexpr Work repair_per_second = 4'000;
/// A build of a short program takes one core for about so long.
inline constexpr Work build_of_c = 400;
inline constexpr Work build_of_cpp = 2'000;
/// So many bytes of woven edits add a quick run's time to a build.
inline constexpr std::size_t woven_bytes_per_work = 25;
/// So many steps of a traced program take as long as a quick run.
inline constexpr std::int64_t steps_per_work = 50'000;
/// A changed program is hunted so long for each unit of its edit's cost, since a rarer edit is
/// likelier to pass by luck.
inline constexpr Work repair_hunt_per_cost = 1'200;
/// For running a program that passed under the sanitizers: about 50 MB of input.
inline constexpr Work hidden_faults = 12'000;

// The backstops, in seconds. Each is several times what its budgets take on an idle machine.

inline constexpr double seconds_to_shrink = 30;
inline constexpr double seconds_to_probe = 40;

}  // namespace budget
}  // namespace prunery::engine
