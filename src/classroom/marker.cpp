#include "classroom/marker.hpp"

#include <algorithm>

#include "engine/judge.hpp"
#include "text/files.hpp"
#include "text/language.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

namespace fs = std::filesystem;

/// For looking into a wrong program's source. A third of 100 students must fit into three minutes.
constexpr double seconds_to_examine = 3;

void stay_quiet(const Progress& /*progress*/) {}

/// A student's source, built when it is first needed and deleted afterwards.
class Work {
 public:
  Work(const run::Runner& runner, const HandedFile& file)
      : name(file.place.filename().string()), source(read_whole(file.place)), runner_(runner) {}
  ~Work() {
    std::error_code ignored;
    for (const fs::path& folder : folders_) fs::remove_all(folder, ignored);
  }
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;

  const run::Program& program(run::Limits limits) {
    // Java's heap is fixed as it is built. Other programs need only room enough for their stack.
    const bool suits = program_ && (program_->language == run::SourceLanguage::java
                                        ? memory_kb_ == limits.memory_kb
                                        : memory_kb_ >= limits.memory_kb);
    if (suits) return *program_;
    // It is built from a copy, so that the text that is marked is the text that is remembered.
    const fs::path copy = folders_.emplace_back(runner_.new_folder()) / name;
    write_whole(copy, source);
    program_ = run::build(runner_, copy, {.limits = limits, .alone = true});
    folders_.push_back(program_->folder);
    memory_kb_ = limits.memory_kb;
    return *program_;
  }

  std::string name;
  std::string source;

 private:
  const run::Runner& runner_;
  std::optional<run::Program> program_;
  std::int64_t memory_kb_ = 0;
  std::vector<fs::path> folders_;
};

bool passes_a_sample(const engine::Submission& submission, const Assignment& assignment) {
  return !submission.program.compile_errors &&
         std::ranges::any_of(assignment.samples,
                             [&](const Test& sample) { return submission.run(sample).passed(); });
}

std::optional<engine::Failure> first_failure(const engine::Scorecard& card,
                                             std::span<const Test> tests) {
  const auto index = card.first_failure();
  if (!index) return std::nullopt;
  return engine::Failure{tests[*index], *card.outcomes[*index]};
}

/// Fills in the mark, and gives the failure that the student should hear of.
std::optional<engine::Failure> run_tests(const engine::Submission& submission,
                                         const Assignment& assignment, Mark& mark) {
  const engine::Scorecard card = engine::judge(submission, assignment.tests, stay_quiet);
  mark.verdict = card.verdict();
  mark.passed = card.passed();
  mark.longest_ms = card.longest_ms();
  mark.peak_kb = card.peak_kb();
  for (std::size_t index = 0; index < card.outcomes.size(); ++index) {
    if (card.outcomes[index] && !card.outcomes[index]->passed()) mark.failed_tests.push_back(index);
  }
  if (auto failure = first_failure(card, assignment.tests)) return failure;
  if (assignment.draft_tests.empty()) return std::nullopt;
  auto failure = first_failure(engine::judge(submission, assignment.draft_tests, stay_quiet),
                               assignment.draft_tests);
  mark.differs_on_draft = failure.has_value();
  return failure;
}

diagnose::StressReport explain(const engine::Submission& submission,
                               const std::optional<engine::Failure>& failure,
                               const MarkOptions& options) {
  if (!failure && !submission.program.compile_errors) return {.notes = submission.program.notes};
  diagnose::StressOptions stress{.hunt = {.seed = options.seed, .seconds = 0, .suite = false},
                                 .examine = {.seed = options.seed, .repair = options.repair}};
  if (!options.repair) stress.examine.seconds = seconds_to_examine;
  if (failure) stress.start = failure->test;
  diagnose::StressReport report = diagnose::stress(submission, stress, stay_quiet);
  if (failure && !report.failure) {
    // The program does not fail every time, so the run that lost the mark is shown as it was.
    report.verdict = failure->outcome.verdict;
    report.failure = failure;
    report.legal = is_surely_legal(submission.problem, failure->test);
    report.notes = submission.program.notes;
    report.diagnosis = {
        {"fails_sometimes",
         tr("The program failed on this input once, and passed when it was run "
            "again. It may be close to the time limit, or use a variable that has no value yet.")}};
  }
  return report;
}

Record assess(const engine::Submission& submission, const Assignment& assignment,
              const MarkOptions& options, bool needs_sample) {
  Mark mark{.passes_a_sample = passes_a_sample(submission, assignment)};
  if (needs_sample && !mark.passes_a_sample) return {};
  const auto failure =
      submission.program.compile_errors ? std::nullopt : run_tests(submission, assignment, mark);
  const diagnose::StressReport report = explain(submission, failure, options);
  if (!mark.differs_on_draft && !report.diagnosis.empty()) {
    mark.cause_id = report.diagnosis.front().id;
    mark.cause = report.diagnosis.front().message;
    mark.line = report.diagnosis.front().line;
  }
  if (!mark.differs_on_draft && !report.lines.empty()) mark.line = report.lines.front().line;
  return {.mark = std::move(mark),
          .feedback = options.write_feedback(submission.problem, submission.program, report)};
}

std::string key_of(const Work& work, const Assignment& assignment, const MarkOptions& options) {
  return fmt::format("{} {} {} {} {}\n{}\n{}/{}", PRUNERY_VERSION, static_cast<int>(language()),
                     options.seed, options.repair, options.sandboxed, assignment.fingerprint,
                     work.name, work.source);
}

}  // namespace

Result Marker::mark(const HandedFile& file, std::optional<std::size_t> only) const {
  Result result{.problem = only};
  std::vector<std::size_t> candidates;
  for (std::size_t index = 0; index < assignments.size(); ++index) {
    if (!only || index == *only) candidates.push_back(index);
  }
  // The roomiest first, so that one build serves them all.
  std::ranges::stable_sort(candidates, std::greater(),
                           [&](std::size_t index) { return assignments[index].limits.memory_kb; });
  const auto share = [&](std::size_t index, const Mark& mark) {
    return static_cast<double>(mark.passed) / static_cast<double>(assignments[index].tests.size());
  };
  try {
    Work work(runner, file);
    for (const std::size_t index : candidates) {
      const Assignment& assignment = assignments[index];
      const std::string key = key_of(work, assignment, options);
      std::optional<Record> record = store.find(key);
      if (!record || (only && !record->mark)) {
        record = assess(
            {runner, *assignment.problem, work.program(assignment.limits), assignment.limits},
            assignment, options, !only);
        record->key = key;
        store.keep(*record);
        result.is_fresh = true;
      }
      if (!record->mark || (!only && !record->mark->passes_a_sample)) continue;
      if (result.mark && share(index, *record->mark) <= share(*result.problem, *result.mark))
        continue;
      result.problem = index;
      result.mark = std::move(record->mark);
      result.record = MarkStore::name_of(key);
    }
  } catch (const std::exception& error) {
    result.mark.reset();
    result.trouble = error.what();
  }
  return result;
}

}  // namespace prunery::classroom
