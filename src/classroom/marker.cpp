#include "classroom/marker.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "engine/judge.hpp"
#include "text/files.hpp"
#include "text/language.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

void stay_quiet(const Progress& /*progress*/) {}

/// A name that any system can store.
fs::path storable(std::string name) {
  std::ranges::replace_if(
      name, [](char symbol) { return contains("\\:*?\"<>|\n\r", symbol) || symbol == 0; }, '_');
  return name;
}

/// A student's source, built when it is first needed and deleted afterwards.
class Work {
 public:
  Work(const run::Runner& runner, const HandedFile& file, const run::Files& beside)
      : runner_(runner), file_(file), beside_(beside) {}
  ~Work() {
    std::error_code ignored;
    for (const fs::path& folder : folders_) fs::remove_all(folder, ignored);
  }
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;

  const run::Program& program(const Assignment& assignment) {
    const std::vector<fs::path>& companions = assignment.problem->facts().companions;
    if (program_ && program_->suits(assignment.limits) &&
        program_->built_with.companions == companions)
      return *program_;
    // Its copy lies among this student's files alone.
    const fs::path folder = folders_.emplace_back(runner_.new_folder());
    for (const auto& [name, text] : beside_) {
      fs::create_directories((folder / storable(name)).parent_path());
      write_whole(folder / storable(name), text);
    }
    const fs::path copy = folder / storable(file_.parts.back());
    write_whole(copy, file_.text);
    program_ = run::build(runner_, copy, {.limits = assignment.limits, .companions = companions});
    folders_.push_back(program_->folder);
    return *program_;
  }

 private:
  const run::Runner& runner_;
  const HandedFile& file_;
  const run::Files& beside_;
  std::optional<run::Program> program_;
  std::vector<fs::path> folders_;
};

bool passes_a_sample(const engine::Submission& submission, const Assignment& assignment) {
  return !submission.program.compile_errors &&
         std::ranges::any_of(assignment.samples,
                             [&](const Test& sample) { return submission.run(sample).passed(); });
}

/// Fills in the mark, and gives the failure that the student should hear of.
std::optional<engine::Failure> score(const engine::Scorecard& card, const Assignment& assignment,
                                     Mark& mark) {
  mark.verdict = card.verdict();
  mark.longest_ms = card.longest_ms();
  mark.peak_kb = card.peak_kb();
  std::optional<std::size_t> failed;
  for (std::size_t index = 0; index < card.outcomes.size(); ++index) {
    const std::optional<engine::Outcome>& outcome = card.outcomes[index];
    if (!assignment.is_legal[index]) continue;
    mark.was_cut_short |= !outcome;
    if (outcome && engine::verdict_of(*outcome) == Verdict::accepted) ++mark.passed;
    if (!outcome || outcome->passed()) continue;
    mark.failed_tests.push_back(assignment.tests[index].name);
    if (!failed) failed = index;
  }
  if (failed) {
    mark.verdict = card.outcomes[*failed]->verdict;
  } else {
    mark.unchecked = card.unchecked;
    failed = card.first_failure();
    mark.differs_on_draft = failed.has_value();
    if (failed) mark.verdict = Verdict::unsure;
  }
  if (!failed) return std::nullopt;
  return engine::Failure{assignment.tests[*failed], *card.outcomes[*failed]};
}

diagnose::StressReport explain(const engine::Submission& submission,
                               const std::optional<engine::Failure>& failure,
                               const MarkOptions& options) {
  if (!failure && !submission.program.compile_errors) return {.notes = submission.program.notes};
  // The search for a repair is also the surest way to the line.
  diagnose::StressOptions stress{.hunt = {.seed = options.seed, .seconds = 0, .suite = false},
                                 .examine = {.seed = options.seed}};
  if (failure) stress.given = {failure->test};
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

/// One detector finds many mistakes, and words each in its own way. So a mistake is a cause's
/// sentence without its numbers and names. With no cause, it is the tests that were failed.
std::string mistake_of(const Mark& mark, std::string_view source) {
  if (mark.cause.message.empty())
    return fmt::format("{} {}", code_of(mark.verdict), joined(mark.failed_tests, " "));
  static const RE2 particulars(R"(`[^`]*`|‘[^’]*’|-?\d[\d,.]*|\b\w\w?\b|\w*\[[^ ]*\]|[,.:])");
  std::string sentence = mark.cause.message;
  RE2::GlobalReplace(&sentence, particulars, "");
  std::string mistake = mark.cause.id;
  for (const std::string_view word : words_of(sentence)) {
    const bool is_variable = contains(source, fmt::format("{}[", word));
    if (!is_variable) mistake += word;
  }
  return mistake;
}

std::optional<Mark> assess(const engine::Submission& submission, const Assignment& assignment,
                           const MarkOptions& options, bool needs_sample) {
  Mark mark{.total = assignment.total, .passes_a_sample = passes_a_sample(submission, assignment)};
  if (needs_sample && !mark.passes_a_sample) return std::nullopt;
  engine::Scorecard card;
  std::optional<engine::Failure> failure;
  if (!submission.program.compile_errors) {
    card = engine::judge(submission, assignment.tests, stay_quiet);
    failure = score(card, assignment, mark);
  }
  diagnose::StressReport report = explain(submission, failure, options);
  report.notes.insert(report.notes.end(), card.notes.begin(), card.notes.end());
  if (!mark.differs_on_draft) {
    if (!report.diagnosis.empty()) mark.cause = report.diagnosis.front();
    // A repaired line names the mistake itself, where a symptom may have many causes.
    if (report.repair && !report.lines.empty() && mark.cause.line == 0)
      mark.cause = report.lines.front();
    if (!report.lines.empty()) mark.cause.line = report.lines.front().line;
    for (const Finding& finding : report.diagnosis) {
      if (mark.cause.line == 0) mark.cause.line = finding.line;
    }
  }
  mark.mistake = mistake_of(mark, submission.program.source);
  if (!options.shows_repairs) {
    report.repair.reset();
    report.improvements.clear();
    report.repair_search = diagnose::RepairSearch::skipped;
  }
  mark.feedback = options.write_feedback(submission.problem, submission.program, report);
  return mark;
}

std::string key_of(const HandedFile& file, const run::Files& beside, const Assignment& assignment,
                   const MarkOptions& options) {
  std::string key =
      fmt::format("{} {} {} {} {}\n{}\n{}/{}/{}", PRUNERY_VERSION, static_cast<int>(language()),
                  options.seed, options.shows_repairs, options.circumstances,
                  assignment.fingerprint, file.parts.back(), file.text.size(), file.text);
  for (const auto& [name, text] : beside) key += fmt::format("{}\n{}/{}", name, text.size(), text);
  return key;
}

}  // namespace

Marked Marker::mark(const HandedFile& file, const run::Files& beside,
                    std::optional<std::size_t> only) const {
  Marked marked{.result = {only ? assignments[*only].name : ""}, .is_recalled = true};
  Result& result = marked.result;
  std::vector<const Assignment*> candidates;
  for (std::size_t index = 0; index < assignments.size(); ++index) {
    if (!only || index == *only) candidates.push_back(&assignments[index]);
  }
  // The roomiest first, so that one build serves them all.
  std::ranges::stable_sort(candidates, std::greater(),
                           [](const Assignment* each) { return each->limits.memory_kb; });
  try {
    Work work(runner, file, beside);
    for (const Assignment* assignment : candidates) {
      const std::string key = key_of(file, beside, *assignment, options);
      std::optional<Record> record = folder.find(key);
      if (!record || (only && !record->mark)) {
        const engine::Submission submission{runner, *assignment->problem, work.program(*assignment),
                                            assignment->limits};
        record = Record{key, assess(submission, *assignment, options, !only)};
        folder.keep(*record);
      }
      marked.is_recalled &= record->is_earlier;
      const std::optional<Mark>& mark = record->mark;
      if (!mark || (!only && !mark->passes_a_sample)) continue;
      if (result.mark && mark->passed * result.mark->total <= result.mark->passed * mark->total)
        continue;
      result.problem = assignment->name;
      result.mark = mark;
    }
  } catch (const std::exception& error) {
    marked.is_recalled = false;
    result.mark.reset();
    result.trouble = error.what();
  }
  return marked;
}

}  // namespace prunery::classroom
