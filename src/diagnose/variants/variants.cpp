#include "diagnose/variants/variants.hpp"

#include <algorithm>
#include <cmath>

#include "base/embedded.hpp"
#include "diagnose/variants/weave.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

constexpr const char* trace_file = "prunery-trace";
/// A round of a loop in Python takes as long as so many steps.
constexpr std::int64_t steps_per_python_round = 25;
/// No recursion that ends goes deeper than this, and a level for each byte of its input.
constexpr std::size_t least_endless_depth = 100'000;

/// Of what is left. Its steps end nearly every run long before.
constexpr double share_of_time_for_a_run = 0.3;

/// Of a run's time. The program then stops itself, and still writes its counts.
constexpr double share_before_the_kill = 0.8;

/// The whole numbers in a text, parted by blanks.
std::vector<std::int64_t> numbers_in(std::string_view text) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : words_of(text)) numbers.push_back(leading_number(word));
  return numbers;
}

}  // namespace

engine::Work work_to_build(const Dialect& dialect) {
  // Checking Python takes as long as building C, and the other compilers as long as C++'s.
  const bool is_quick = !dialect.has_classes && dialect.blocks != Dialect::Blocks::unread;
  return is_quick ? engine::budget::build_of_c : engine::budget::build_of_cpp;
}

double patience_within(double seconds, const engine::Submission& submission) {
  constexpr double fewest_seconds = 0.5;
  const auto allowed_ms = static_cast<double>(submission.program.allowed(submission.limits).cpu_ms);
  return std::min(1.0, 1000 * std::max(seconds, fewest_seconds) / allowed_ms);
}

std::size_t bytes_as_variant(const Code& code, const Edit& edit) {
  return code.dialect->indents() ? 1 : bytes_in_weave(code, edit);
}

Variants::Variants(const engine::Submission& submission, const Code& code,
                   std::span<const Edit> edits, const Deadline& deadline)
    : submission_(submission),
      code_(code),
      edits_(edits),
      deadline_(deadline),
      numbers_(edits.size(), 1) {
  if (code.dialect->indents()) {
    program_ = run::rebuild(submission.runner, submission.program,
                            std::string(embedded("src/diagnose/assets/variants.py")));
  } else {
    build_woven();
  }
}

void Variants::build_woven() {
  // Each build names only the faulty edits that fit into its messages.
  constexpr int most_builds = 6;
  // Unoptimised, a table such as `vector<int> next[200005]` takes as long to set up as 20 runs.
  const bool fills_tables = std::ranges::any_of(code_.variables, [&](const Variable& each) {
    return !each.sizes.empty() && !code_.clauses[each.clause].runs &&
           (each.rank > std::ssize(each.sizes) || contains(code_.text(each.type), "<"));
  });
  Weave weave(code_, edits_);
  for (int builds = 1;; ++builds) {
    program_ = run::rebuild(
        submission_.runner, submission_.program, weave.source(),
        {fills_tables ? "-Og" : "-O0", "-w", "-fmax-errors=0", "-fno-diagnostics-show-caret"});
    work_ +=
        work_to_build(*code_.dialect) +
        static_cast<engine::Work>(program_.source.size() / engine::budget::woven_bytes_per_work);
    if (works() || builds == most_builds || deadline_.passed() ||
        !weave.drop_blamed(*program_.compile_errors, program_.source_name))
      break;
  }
  numbers_ = weave.numbers();
}

Trace Variants::run(const Trial& trial, int edit) const {
  const bool is_python = code_.dialect->indents();
  const std::int64_t unit = is_python ? steps_per_python_round : 1;
  run::RunOptions options{
      .limits = {trial.cpu_ms, trial.memory_kb},
      .start = run::Start::fastest,
      .environment = {{"PRUNERY_VARIANT", std::to_string(edit == none ? 0 : numbers_[edit])},
                      {"PRUNERY_STEPS", std::to_string(trial.steps / unit)},
                      {"PRUNERY_HEAP_KB", std::to_string(2 * trial.memory_kb)},
                      {"PRUNERY_DEPTH",
                       std::to_string(least_endless_depth + trial.test->input.size())}},
      .wanted = {trace_file}};
  if (is_python) {
    const std::string text = edit == none ? std::string(code_.source) : edited(code_, edits_[edit]);
    options.files["prunery-variant"] = as_utf8(text).value_or(text);
  }
  engine::Submission variant = submission_.with(program_);
  variant.limits = options.limits;
  options.patience = patience_within(share_of_time_for_a_run * deadline_.left(), variant);
  options.environment.emplace_back(
      "PRUNERY_MS", std::to_string(std::llround(share_before_the_kill * options.patience *
                                                static_cast<double>(trial.cpu_ms))));
  engine::Outcome outcome = variant.run_with(*trial.test, std::move(options));
  const std::vector<std::int64_t> numbers = numbers_in(outcome.files[trace_file]);
  Trace trace{.passed = outcome.passed(),
              .ran_out = is_slow(outcome.verdict),
              .cpu_ms = outcome.cpu_us / 1000,
              .peak_kb = outcome.peak_kb};
  if (numbers.size() >= 2) {
    trace.ran_out = numbers[0] == 0;
    trace.steps = (trial.steps / unit - numbers[0]) * unit;
    trace.depth = numbers[1];
    if (edit == none) trace.hits = hits_from(std::span(numbers).subspan(2));
  }
  trace.work = std::max(outcome.work, variant.cost(trial.test->input.size()) +
                                          trace.steps / engine::budget::steps_per_work);
  return trace;
}

std::vector<std::int64_t> Variants::hits_from(std::span<const std::int64_t> pairs) const {
  const bool by_line = code_.dialect->indents();
  std::vector<std::int64_t> counts(by_line ? code_.line_starts.size() + 1 : code_.clauses.size());
  for (; pairs.size() >= 2; pairs = pairs.subspan(2)) {
    if (pairs[0] >= 0 && pairs[0] < std::ssize(counts)) counts[pairs[0]] = pairs[1];
  }
  if (!by_line) return counts;
  std::vector<std::int64_t> hits(code_.clauses.size());
  for (int at = static_cast<int>(hits.size()) - 1; at >= 0; --at) {
    const Clause& clause = code_.clauses[at];
    // Python has no statement for `else` and the like, so their bodies speak for them.
    const bool is_counted = counts[clause.line] > 0 || clause.children.empty();
    hits[at] = is_counted ? counts[clause.line] : hits[clause.children[0]];
  }
  return hits;
}

}  // namespace prunery::diagnose
