#include "report/json.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "report/stress_page.hpp"
#include "report/stress_text.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

using Json = nlohmann::ordered_json;

/// ASCII only, so that nothing a program printed can drive a terminal.
std::string json_line(const Json& object) {
  return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

Json findings_json(std::span<const Finding> findings) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    list.push_back({{"id", finding.id}, {"message", finding.message}});
    if (finding.line > 0) list.back()["line"] = finding.line;
  }
  return list;
}

Json changes_json(const std::optional<diagnose::Repair>& repair) {
  Json list = Json::array();
  if (!repair) return list;
  for (const auto& [line, from, to] : repair->changes)
    list.push_back({{"line", line}, {"from", from}, {"to", to}});
  return list;
}

void add_failure(Json& object, const Test& test, const engine::Outcome& outcome) {
  constexpr std::size_t most_extra_bytes = 4096;
  object["input"] = test.input;
  object["expected"] = test.answer ? Json(*test.answer) : Json();
  object["got"] = outcome.output.substr(0, test.answer.value_or("").size() + most_extra_bytes);
  object["detail"] = outcome.detail;
  object["stderr"] = outcome.errors;
}

}  // namespace

std::string json_of(const Judged& judged, const Problem& problem, std::span<const Test> suite) {
  const auto& [program, card, notes] = judged;
  Json object = {{"program", program.path.string()},
                 {"verdict", code_of(judged.verdict())},
                 {"passed", card.passed()},
                 {"total", suite.size()},
                 {"time_ms", card.longest_ms()},
                 {"memory_kb", card.peak_kb()},
                 {"tests", Json::array()},
                 {"notes", findings_json(notes)},
                 {"unchecked", findings_json(card.unchecked)}};
  for (std::size_t index = 0; index < card.outcomes.size(); ++index) {
    const auto& outcome = card.outcomes[index];
    if (!outcome) continue;
    object["tests"].push_back({{"name", suite[index].name},
                               {"verdict", code_of(engine::verdict_of(*outcome))},
                               {"time_ms", outcome->cpu_us / 1000},
                               {"memory_kb", outcome->peak_kb}});
  }
  if (program.compile_errors) object["compiler_errors"] = *program.compile_errors;
  if (const auto failed = card.first_failure()) {
    object["failed_test"] = suite[*failed].name;
    object["legal"] = is_surely_legal(problem, suite[*failed]);
    add_failure(object, suite[*failed], *card.outcomes[*failed]);
  }
  return json_line(object);
}

std::string json_of(const diagnose::StressReport& report, const run::Program& program,
                    std::uint64_t seed, std::string_view repeat) {
  const engine::Tally& tally = report.tally;
  Json object = {{"program", program.path.string()},
                 {"verdict", code_of(report.verdict)},
                 {"cases_tried", tally.cases},
                 {"small_cases_tried", tally.small_cases},
                 {"runs", tally.runs},
                 {"seconds", tally.seconds},
                 {"seed", seed}};
  if (const engine::Comparisons& record = tally.comparisons; record.crashed + record.too_slow > 0) {
    object["reference"] = {{"crashed", record.crashed},
                           {"too_slow", record.too_slow},
                           {"largest_compared_bytes", record.largest_compared.size()}};
  }
  if (program.compile_errors) object["compiler_errors"] = *program.compile_errors;
  if (report.failure) add_failure(object, report.failure->test, report.failure->outcome);
  if (!report.pattern.empty()) object["pattern"] = report.pattern;
  object["legal"] = report.failure ? Json(report.legal) : Json();
  Findings diagnosis = report.diagnosis;
  if (report.leniency) diagnosis.push_back(*report.leniency);
  object["diagnosis"] = findings_json(diagnosis);
  object["lines"] = Json::array();
  for (const Finding& suspect : report.lines)
    object["lines"].push_back(
        {{"line", suspect.line}, {"why", suspect.message}, {"id", suspect.id}});
  const Json changes = changes_json(report.repair);
  const bool is_one_line =
      changes.size() == 1 && lines_of(report.repair->changes.front().to).size() == 1;
  object["repair"] = is_one_line ? changes.front() : Json();
  object["changes"] = changes;
  constexpr std::array endings = {"found", "exhausted", "out_of_time", "unsupported", "skipped"};
  object["repair_search"] = endings.at(static_cast<std::size_t>(report.repair_search));
  if (report.repair) object["repair_why"] = report.repair->why;
  Findings notes = report.notes;
  if (!report.answer_is_settled) notes.push_back({"one_reference", either_may_be_wrong()});
  object["notes"] = findings_json(notes);
  object["unchecked"] = findings_json(report.unchecked);
  object["repeat"] = repeat;
  return json_line(object);
}

std::string failure_event(const Problem& problem, const diagnose::StressReport& report) {
  Json object = {
      {"event", "failure"}, {"verdict", code_of(report.verdict)}, {"legal", report.legal}};
  add_failure(object, report.failure->test, report.failure->outcome);
  object["html"] = failure_html(problem, report);
  return json_line(object);
}

}  // namespace prunery::report
