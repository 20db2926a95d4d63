#include "engine/meter.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "base/embedded.hpp"
#include "text/encoding.hpp"

namespace prunery::engine {
namespace {

constexpr const char* reading_file = "prunery-reading";
/// On a small input, about a twentieth of a second. Enough to get past a table that is filled
/// first.
constexpr std::int64_t most_blocks_for_places = 10'000'000;
constexpr std::int64_t steps_per_traced_line = 100;
/// The limit of steps ends a metered run long before this many times the judge's limit.
constexpr double patience_with_meter = 4;

std::optional<run::Program> metered(const run::Runner& runner, const run::Program& program) {
  run::Program built;
  if (run::language_of(program.language).takes_gcc_options) {
    built = run::rebuild(runner, program, program.source,
                         {"-w", "-fsanitize-coverage=trace-pc,trace-cmp",
                          "-Wl,--wrap=strlen,--wrap=memset,--wrap=memcpy,--wrap=memmove"},
                         embedded("src/engine/assets/meter.c"));
  } else if (program.language == run::SourceLanguage::python) {
    run::Program with_module = program;
    with_module.support["prunery_meter.py"] = embedded("src/engine/assets/prunery_meter.py");
    built = run::rebuild(runner, with_module,
                         "import prunery_meter\nprunery_meter.start()\n" +
                             as_utf8(program.source).value_or(program.source));
  } else {
    return std::nullopt;
  }
  return built.compile_errors ? std::nullopt : std::optional(std::move(built));
}

}  // namespace

Meter::Meter(const run::Runner& runner, const run::Program& program, run::Limits limits)
    : runner_(runner),
      program_(program),
      limits_(std::move(limits)),
      metered_(metered(runner, program)),
      // A line of Python may hide a whole loop, as `x in items` does.
      counts_steps_(metered_ && run::language_of(program.language).takes_gcc_options) {}

Work Meter::work_of(std::string_view input, std::int64_t steps) const {
  // Carrying the reading out takes as long as the start.
  return 2 * Work{program_.start_cost()} +
         static_cast<Work>(input.size() / budget::bytes_per_work) + steps / budget::steps_per_work;
}

Reading Meter::read(std::string_view input, std::int64_t most_steps) const {
  run::Outcome outcome =
      run::run_program(runner_, *metered_, input,
                       {.limits = limits_,
                        .patience = patience_with_meter,
                        .start = run::Start::fastest,
                        .environment = {{"PRUNERY_STEPS", std::to_string(most_steps)}},
                        .wanted = {reading_file}});
  Reading reading{.output = std::move(outcome.output)};
  std::istringstream text(outcome.files[reading_file]);
  text >> reading.steps >> reading.stack_bytes;
  for (Reading::Place place;
       text >> place.id >> place.count >> place.distance >> place.largest >> place.operand;)
    reading.places.push_back(place);
  reading.ran_out = reading.steps >= most_steps || is_slow(outcome.verdict);
  if (reading.ran_out) reading.steps = most_steps;
  reading.work = work_of(input, reading.steps * (counts_steps_ ? 1 : steps_per_traced_line));
  return reading;
}

Reading Meter::places(std::string_view input) const {
  return read(input, counts_steps_ ? most_blocks_for_places
                                   : most_blocks_for_places / steps_per_traced_line);
}

Reading Meter::cost(std::string_view input, std::int64_t most_steps) const {
  if (counts_steps_) return read(input, most_steps);
  const auto allowed_steps = static_cast<double>(program_.allowed(limits_).cpu_ms * steps_per_ms);
  run::Outcome outcome =
      run::run_program(runner_, program_, input,
                       {.limits = limits_,
                        .patience = std::min(1.0, static_cast<double>(most_steps) / allowed_steps),
                        .start = run::Start::fastest});
  const bool ran_out = is_slow(outcome.verdict);
  const std::int64_t steps = ran_out ? most_steps : outcome.cpu_us * steps_per_ms / 1000;
  return {.steps = steps,
          .ran_out = ran_out,
          .work = work_of(input, steps),
          .output = std::move(outcome.output)};
}

}  // namespace prunery::engine
