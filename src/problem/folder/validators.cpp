#include "problem/folder/validators.hpp"

#include <algorithm>

#include "problem/folder/input_rules.hpp"
#include "problem/folder/settings.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

/// A validator may hang on an illegal input, so it gets less than other tools on a short one.
constexpr std::int64_t validator_ms_for_any_input = 5000;
constexpr std::int64_t validator_bytes_per_ms = 200;

std::string with_single_spaces(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : lines_of(text)) {
    const std::vector<std::string_view> words = words_of(line);
    if (!words.empty()) tidy += joined(words, " ") + '\n';
  }
  return tidy;
}

}  // namespace

bool Validators::are_complete() const {
  return built_->size() == folder_.layout.validators.size() && exist() &&
         folder_.layout.unusable_validators.empty();
}

bool Validators::start_fast() const {
  return std::ranges::all_of(*built_, &run::Program::starts_fast, &Built::program);
}

std::vector<const run::Program*> Validators::programs() const {
  std::vector<const run::Program*> all;
  for (const Built& each : *built_) all.push_back(&each.program);
  return all;
}

bool Validators::never_object() const {
  constexpr int many_inputs = 30;
  return accepted_ >= many_inputs && !has_objected_;
}

std::optional<std::string> Validators::objection(std::string_view input) const {
  for (const Built& validator : *built_) {
    if (auto reason = objection_of(validator, input)) {
      has_objected_ = true;
      return reason;
    }
  }
  ++accepted_;
  return std::nullopt;
}

Flags Validators::first_flags() const {
  return flags_for(folder_.layout.validators.front(), nullptr);
}

std::optional<std::string> Validators::objection_of(const Built& validator,
                                                    std::string_view input) const {
  const std::string file = validator.files->main.string();
  std::optional<std::string> reason;
  if (validator.script) {
    try {
      reason = validator.script(input);
    } catch (const BadScript&) {
      return out_of_time(file);
    }
  } else {
    run::Limits limits = tool_limits;
    limits.cpu_ms = allowance_.milliseconds(
        std::min(limits.cpu_ms,
                 validator_ms_for_any_input + std::ssize(input) / validator_bytes_per_ms),
        input);
    const run::Outcome outcome =
        run_tool(folder_.runner, validator.program, validator.flags, input, limits);
    allowance_.note(input, outcome);
    if (outcome.verdict == Verdict::time_limit || outcome.verdict == Verdict::memory_limit)
      return out_of_time(file);
    const bool says_yes =
        outcome.exit_status == 42 ||
        (outcome.exit_status == 0 && validator.files->convention != Convention::kattis);
    if (!ended_by_itself(outcome) || !says_yes) reason = how_it_ended(outcome);
  }
  if (!reason) return std::nullopt;
  return tr("{file} rejects this input ({reason})", {{"file", file}, {"reason", *reason}});
}

std::string Validators::out_of_time(const std::string& file) const {
  folder_.leave_unchecked(
      "slow_validator", tr("The validator {file} ran out of time on some inputs, so they were left "
                           "out. Make it faster, or put its rules into format.txt and delete it.",
                           {{"file", file}}));
  return tr("{file} runs out of time on this input, so it cannot be confirmed legal",
            {{"file", file}});
}

Flags Validators::flags_for(const ProgramFiles& files, const Test* test) const {
  if (files.convention != Convention::kattis) return {};
  const fs::path named = files.others.empty() ? files.main : files.main.parent_path();
  return validator_flags_for(folder_.layout, test != nullptr ? test->name : "",
                             named.stem().string());
}

Validators::Built Validators::tried_on_samples(const ProgramFiles& files) const {
  Built validator{&files};
  try {
    if (files.main.extension() == ".ctd")
      validator.script = checktestdata(read_plain_text(files.main));
  } catch (const BadScript& error) {
    throw FaultyProblem(fmt::format("{}: {}", files.main.string(), error.what()));
  }
  if (!validator.script) validator.program = built(folder_.runner, files);
  for (const Test* sample : rules_.samples()) {
    validator.flags = flags_for(files, sample);
    const auto reason = objection_of(validator, sample->input);
    if (!reason || !objection_of(validator, with_single_spaces(sample->input))) continue;
    throw FaultyProblem(tr("The validator and the stored test {test} disagree: {reason}",
                           {{"test", sample->name}, {"reason", *reason}}));
  }
  validator.flags = flags_for(files, nullptr);
  return validator;
}

std::vector<Validators::Built> Validators::those_that_work() const {
  for (const fs::path& path : folder_.layout.unusable_validators) {
    folder_.warn(
        tr("The validator {file} is left out: it is not source code in a supported language.",
           {{"file", path.string()}}));
  }
  std::vector<Built> working;
  for (const ProgramFiles& files : folder_.layout.validators) {
    try {
      working.push_back(tried_on_samples(files));
    } catch (const std::runtime_error& error) {
      // An old package's validator may be in Python 2. The user's own must work.
      if (files.main.parent_path() == folder_.layout.root) throw;
      folder_.warn(tr("A validator is left out. {reason}", {{"reason", error.what()}}));
    }
  }
  return working;
}

}  // namespace prunery::folder
