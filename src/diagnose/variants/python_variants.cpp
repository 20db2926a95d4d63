#include <algorithm>

#include "base/embedded.hpp"
#include "base/parallel.hpp"
#include "diagnose/variants/variants.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Enough that starting Python is a small part of the work.
constexpr std::size_t trials_per_process = 150;
/// A line of Python under the tracer takes as long as so many clauses of C.
constexpr std::int64_t steps_per_python_line = 30;

void add_field(std::string& orders, std::string_view field) {
  orders += fmt::format("{}\n{}", field.size(), field);
}

std::optional<std::string_view> take_field(std::string_view& replies) {
  const std::size_t line_end = replies.find('\n');
  const std::vector<std::int64_t> length = numbers_in(replies.substr(0, line_end));
  if (line_end == std::string_view::npos || length.size() != 1 ||
      static_cast<std::size_t>(length[0]) >= replies.size() - line_end)
    return std::nullopt;
  const std::string_view field = replies.substr(line_end + 1, length[0]);
  replies.remove_prefix(line_end + 1 + field.size());
  return field;
}

class PythonVariants final : public Variants {
 public:
  PythonVariants(const engine::Submission& submission, const Code& code,
                 std::span<const Edit> edits)
      : submission_(submission),
        code_(code),
        edits_(edits),
        driver_(run::rebuild(submission.runner, submission.program,
                             std::string(embedded("src/diagnose/assets/variants.py")))) {}

  [[nodiscard]] bool has(int /*edit*/) const override { return true; }

  [[nodiscard]] std::vector<Trace> run(std::span<const Trial> trials,
                                       const Deadline& deadline) const override {
    std::vector<Trace> traces(trials.size());
    for_each_parallel(
        (trials.size() + trials_per_process - 1) / trials_per_process, [&](std::size_t part) {
          const std::size_t end = std::min((part + 1) * trials_per_process, trials.size());
          // The trial that ends the driver has failed, and a new driver takes the next.
          for (std::size_t next = part * trials_per_process; next < end && !deadline.passed();
               ++next)
            next += run_together(trials.subspan(next, end - next), std::span(traces).subspan(next));
          return !deadline.passed();
        });
    return traces;
  }

 private:
  static std::int64_t lines_for(const Trial& trial) { return trial.steps / steps_per_python_line; }

  /// Returns how many it finished.
  [[nodiscard]] std::size_t run_together(std::span<const Trial> trials,
                                         std::span<Trace> traces) const {
    std::string orders;
    add_field(orders, code_.source);
    for (const Trial& trial : trials) {
      const Edit edit = trial.edit == none ? Edit() : edits_[trial.edit];
      for (const std::string& field :
           {std::to_string(lines_for(trial)), trial.test->input, std::to_string(edit.span.begin),
            std::to_string(edit.span.end), edit.text})
        add_field(orders, field);
    }
    const run::Outcome outcome = run::run_program(submission_.runner, driver_, orders,
                                                  {.limits = {400, submission_.limits.memory_kb}});
    std::string_view replies = outcome.output;
    for (std::size_t done = 0; done < trials.size(); ++done) {
      const std::vector<std::int64_t> numbers = numbers_in(take_field(replies).value_or(""));
      const auto output = take_field(replies);
      if (!output || numbers.size() < 3) return done;
      traces[done] = trace_of(trials[done], numbers, *output);
    }
    return trials.size();
  }

  [[nodiscard]] Trace trace_of(const Trial& trial, std::span<const std::int64_t> numbers,
                               std::string_view output) const {
    Trace trace{
        .passed = numbers[0] == 1 && is_right_output(submission_.problem, *trial.test, output),
        .ran_out = numbers[1] == 0,
        .steps = (lines_for(trial) - numbers[1]) * steps_per_python_line,
        .last_line = static_cast<int>(numbers[2])};
    if (trial.edit != none) return trace;
    const std::span<const std::int64_t> by_line = numbers.subspan(3);
    for (const Clause& clause : code_.clauses)
      trace.hits.push_back(clause.line < std::ssize(by_line) ? by_line[clause.line] : 0);
    // Python counts a loop's line for each round, where C counts it once.
    for (int at = 0; at < std::ssize(code_.clauses); ++at) {
      const Clause& clause = code_.clauses[at];
      if (clause.children.empty()) continue;
      const std::int64_t body = trace.hits[clause.children[0]];
      if (clause.kind == Clause::Kind::loop && trace.hits[at] > 0)
        trace.hits[at] = std::max<std::int64_t>(trace.hits[at] - body, 1);
      if (code_.text(clause.keyword) == "else") trace.hits[at] = body;
    }
    return trace;
  }

  const engine::Submission& submission_;
  const Code& code_;
  std::span<const Edit> edits_;
  run::Program driver_;
};

}  // namespace

std::unique_ptr<Variants> python_variants(const engine::Submission& submission, const Code& code,
                                          std::span<const Edit> edits) {
  return std::make_unique<PythonVariants>(submission, code, edits);
}

}  // namespace prunery::diagnose
