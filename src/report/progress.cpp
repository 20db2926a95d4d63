#include "report/progress.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

struct PhaseWords {
  std::string_view id;
  std::string_view message;
};

/// In the order of Phase.
constexpr auto phase_words = std::to_array<PhaseWords>({
    {"compiling", translatable("compiling {subject}")},
    {"making_tests", translatable("making the tests of {subject}")},
    {"judging", translatable("{subject}: {done} of {total} tests done")},
    {"hunting", translatable("cases tried: {done}")},
    {"hunting_after_timeout",
     translatable("too slow on one input; now looking for a wrong answer")},
    {"shrinking", translatable("making the failing input smaller")},
    {"explaining", translatable("looking for the cause")},
    {"repairing", translatable("looking for a repair: {done} of {total} changes tried")},
    {"testing_repair", translatable("testing a change")},
    {"checking_for_hidden_faults", translatable("looking for faults that did no harm this time")},
    {"marking", translatable("marking: {done} of {total} files done")},
});

const PhaseWords& words_for(Phase phase) { return phase_words.at(static_cast<std::size_t>(phase)); }

}  // namespace

std::string progress_text(const Progress& progress) {
  return tr(words_for(progress.phase).message, {{"subject", printable(progress.subject)},
                                                {"done", with_commas(progress.done)},
                                                {"total", with_commas(progress.total)}});
}

std::string progress_event(const Progress& progress) {
  const nlohmann::ordered_json event = {{"event", "progress"},
                                        {"phase", words_for(progress.phase).id},
                                        {"done", progress.done},
                                        {"total", progress.total},
                                        {"message", progress_text(progress)}};
  return event.dump() + '\n';
}

}  // namespace prunery::report
