#include "engine/unchecked.hpp"

#include <algorithm>
#include <iterator>

#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::engine {

void Comparisons::add(const Problem& problem, const Test& test, const Outcome* outcome) {
  if (test.answer && outcome == nullptr) return;
  if (test.answer && (outcome->compared || !outcome->passed())) {
    ++compared;
    has_other_lines = has_other_lines || outcome->has_other_lines;
    if (test.input.size() > largest_compared.size()) largest_compared = test.input;
    return;
  }
  if (!test.name.empty() && std::ranges::count(missed_tests, test.name) == 0)
    missed_tests.push_back(test.name);
  if (test.answer) {
    ++undecided;
  } else if (!problem.facts().has_reference) {
    ++no_reference;
  } else {
    ++(test.trouble == Answered::Trouble::crashed ? crashed : too_slow);
  }
}

Findings notes_on(const Comparisons& comparisons) {
  if (!comparisons.has_other_lines) return {};
  return {{"other_line_breaks",
           tr("Your output has the right words, but its line breaks are not those of the answer. "
              "Judges that compare whole lines, as Luogu and HDU do, reject that. End each line "
              "with \\n, just where the sample does.")}};
}

std::string how_far_compared(const Problem& problem, const Comparisons& comparisons) {
  if (comparisons.compared == 0) return "";
  const std::string bytes = with_commas(std::ssize(comparisons.largest_compared));
  const std::vector<Measure> measures = problem.inputs().measures(comparisons.largest_compared);
  if (measures.empty())
    return tr("Answers were compared on inputs of up to {bytes} bytes.", {{"bytes", bytes}});
  return tr("Answers were compared on inputs of up to {bytes} bytes, where {quantity} is {value}.",
            {{"bytes", bytes},
             {"quantity", measures.front().name},
             {"value", with_commas(measures.front().value)}});
}

std::string how_to_confirm(const Problem& problem) {
  if (!problem.facts().how_to_confirm.empty()) return problem.facts().how_to_confirm;
  return tr(
      "To be sure, put the statement's limits into format.txt and delete its first line, `draft`.");
}

Findings unchecked(const Problem& problem, const Comparisons& comparisons, Plan plan) {
  constexpr std::size_t most_names = 8;
  const auto& [compared, too_slow, crashed, no_reference, undecided, missed, largest,
               has_other_lines] = comparisons;
  Findings found;
  if (no_reference > 0) {
    found.push_back(
        {"no_reference",
         in_a_row(
             {tr_n("There is no right program, so on {count} test only crashes, time and memory "
                   "were checked, and not the answer.",
                   "There is no right program, so on {count} tests only crashes, time and memory "
                   "were checked, and not the answers.",
                   no_reference),
              tr("Write a brute force that simply tries every possibility, and give it with "
                 "--reference. It may be slow, since most wrong answers show on tiny inputs.")})});
  }
  if (too_slow > 0) {
    found.push_back(
        {"slow_reference",
         in_a_row(
             {tr_n("The reference was too slow for {count} test, so the answer there was not "
                   "checked.",
                   "The reference was too slow for {count} tests, so the answers there were not "
                   "checked.",
                   too_slow),
              how_far_compared(problem, comparisons),
              tr("To check large inputs too, give a faster right program with --reference.")})});
  }
  if (crashed > 0) {
    found.push_back(
        {"reference_crashed",
         in_a_row(
             {tr_n("The reference crashed on {count} test, which was left out.",
                   "The reference crashed on {count} tests, which were left out.", crashed),
              tr("Either the reference has a fault, or format.txt allows more than the statement "
                 "does. Mend that, or give another right program with --reference.")})});
  }
  if (undecided > 0) {
    found.push_back(
        {"undecided", in_a_row({tr_n("On {count} test your output differs from the reference's, "
                                     "and nothing could tell whether it is right too.",
                                     "On {count} tests your output differs from the reference's, "
                                     "and nothing could tell whether it is right too.",
                                     undecided),
                                tr("That takes a working checker, and references that agree.")})});
  }
  if (no_reference == 0 && !found.empty() && !missed.empty()) {
    found.back().message =
        in_a_row({found.back().message,
                  tr("Not compared: {tests}.", {{"tests", listed(missed, most_names)}})});
  }
  if (plan == Plan::given_by_user) return found;
  if (problem.facts().makes_inputs && problem.facts().legality == Legality::guessed) {
    found.push_back({"draft", in_a_row({tr("The limits of the input are a draft's guess, so the "
                                           "judge may have larger or stranger inputs than these."),
                                        how_to_confirm(problem)})});
  }
  std::ranges::move(problem.tests().unchecked(), std::back_inserter(found));
  return found;
}

}  // namespace prunery::engine
