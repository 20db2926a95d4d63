// What the student is told. A reason beside a line never gives a change away, so that a teacher
// can hand out the one without the other.

#include <algorithm>
#include <iterator>

#include "diagnose/repair/search.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

constexpr std::size_t most_suspects = 3;
constexpr std::string_view helpful_change = "helpful_change";

/// The lines with the most weight, each with its weightiest reason.
Findings likeliest_lines(const Findings& suspicions, double least_weight) {
  Findings ranked = suspicions;
  std::ranges::stable_sort(ranked, std::greater(), [&](const Finding& each) {
    return std::pair(weight_on(suspicions, each.line), each.weight);
  });
  Findings lines;
  for (const Finding& each : ranked) {
    if (lines.size() == most_suspects || weight_on(suspicions, each.line) < least_weight) break;
    if (each.line > 0 && std::ranges::count(lines, each.line, &Finding::line) == 0)
      lines.push_back(each);
  }
  return lines;
}

Repair repair_of(const SearchResult& searched) {
  Repair repair{.changes = searched.repair->changes(),
                .source = searched.repair->source(),
                .cases_passed = searched.cases_passed};
  std::vector<std::string> sentences;
  for (const Change& change : repair.changes) {
    std::string why = tr(searched.repair->kind_at(change.line).why);
    if (std::ranges::count(sentences, why) == 0) sentences.push_back(std::move(why));
  }
  repair.why = joined(sentences, " ");
  return repair;
}

/// The evidence against a repaired line says more than the bare fact of the repair.
Finding suspicion_of(const Dossier& dossier, const Revision& repair, int line, bool is_alone) {
  Finding finding{
      std::string(repair.kind_at(line).id),
      is_alone ? tr("With a change to this line, the program passes every test that was tried.")
               : tr("This is one of the lines whose change makes the program pass every test that "
                    "was tried."),
      line};
  for (const Finding& cause : dossier.suspicions) {
    if (cause.line == line && cause.weight >= weight::overrun_array &&
        cause.weight > finding.weight)
      finding = cause;
  }
  finding.weight = weight::repair * (line == repair.first_line() ? 2 : 1);
  return finding;
}

/// The best for each line, best first.
std::vector<const Candidate*> worth_telling(const SearchResult& searched) {
  constexpr int fewest_tests = 3;
  std::vector<const Candidate*> all;
  for (const Candidate& each : searched.candidates) {
    if (each.fixed > 0 && each.fixed + each.unfixed + each.kept >= fewest_tests)
      all.push_back(&each);
  }
  std::ranges::stable_sort(all, std::greater(), &Candidate::merit);
  std::vector<const Candidate*> best;
  for (const Candidate* each : all) {
    if (std::ranges::none_of(
            best, [&](const Candidate* other) { return other->edit.line == each->edit.line; }))
      best.push_back(each);
  }
  return best;
}

Finding suspicion_of(const Candidate& candidate) {
  const int passing = candidate.kept + candidate.broken;
  const std::initializer_list<Gap> counts = {{"fixed", candidate.fixed},
                                             {"failing", candidate.fixed + candidate.unfixed},
                                             {"kept", candidate.kept},
                                             {"passing", passing}};
  return {std::string(helpful_change),
          passing == 0
              ? tr("A change here mends {fixed} of the {failing} failing inputs that were tried.",
                   counts)
              : tr("A change here mends {fixed} of the {failing} failing inputs that were tried, "
                   "and keeps {kept} of the {passing} passing ones right.",
                   counts),
          candidate.edit.line, weight::helpful_edit * candidate.merit()};
}

/// Whether two in three of the edits that mend the input shown are to this line.
bool has_most_candidates(const SearchResult& searched, int line) {
  const auto here = std::ranges::count(searched.candidates, line,
                                       [](const Candidate& each) { return each.edit.line; });
  return 3 * here >= 2 * std::ssize(searched.candidates);
}

/// A common slip that mends nearly all and spoils nothing is hardly chance.
bool suggests_second_fault(const Candidate& candidate) {
  constexpr int fewest_of_each = 5;
  constexpr double highest_cost = 3;
  return candidate.broken == 0 && candidate.unfixed == 1 && candidate.fixed >= fewest_of_each &&
         candidate.kept >= fewest_of_each && candidate.cost() <= highest_cost;
}

}  // namespace

Examination worded(const Dossier& dossier, const SearchResult& searched) {
  Examination examination{.findings = dossier.diagnosis,
                          .repair_search = searched.end,
                          .edits_tried = searched.edits_tried};
  Findings suspicions;
  if (searched.repair) {
    examination.repair = repair_of(searched);
    for (const Change& change : examination.repair->changes)
      suspicions.push_back(suspicion_of(dossier, *searched.repair, change.line,
                                        examination.repair->changes.size() == 1));
  }
  std::ranges::copy(dossier.suspicions, std::back_inserter(suspicions));
  const std::vector<const Candidate*> helpful = worth_telling(searched);
  for (const Candidate* candidate : helpful) {
    suspicions.push_back(suspicion_of(*candidate));
    if (searched.repair)
      suspicions.back().weight = weight::rival_edit;
    else if (has_most_candidates(searched, candidate->edit.line))
      suspicions.back().weight += weight::most_helpful_line;
  }
  examination.suspects =
      likeliest_lines(suspicions, searched.repair ? weight::crash_site : weight::least_shown);

  const Revision original(dossier.code.source);
  for (const Candidate* candidate : helpful) {
    const int line = candidate->edit.line;
    const auto suspect = std::ranges::find(examination.suspects, line, &Finding::line);
    if (suspect == examination.suspects.end()) continue;
    const bool has_second = candidate == helpful[0] && suggests_second_fault(*candidate);
    if (has_second) {
      examination.findings.push_back(
          {"another_failure_remains",
           tr("With a change to this line the program passes this input, but it "
              "still fails another. There may be a second fault."),
           line});
    }
    if (has_second || suspect->id == helpful_change)
      examination.improvements.push_back(
          {line, original.with(dossier.code, candidate->edit).changes()});
  }
  return examination;
}

}  // namespace prunery::diagnose
