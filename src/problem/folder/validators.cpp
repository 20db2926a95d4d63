#include "problem/folder/validators.hpp"

#include <algorithm>

#include "problem/folder/settings.hpp"
#include "problem/folder/stored.hpp"
#include "problem/folder/tool.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

std::string with_single_spaces(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : lines_of(text)) {
    const std::vector<std::string_view> words = words_of(line);
    if (!words.empty()) tidy += joined(words, " ") + '\n';
  }
  return tidy;
}

/// A validator may hang on an illegal input, and most inputs that it sees are tiny.
run::Limits limits_for(std::string_view input) {
  constexpr std::int64_t ms_for_any_input = 1000;
  constexpr std::int64_t bytes_per_ms = 200;
  return {std::min(tool_limits.cpu_ms, ms_for_any_input + std::ssize(input) / bytes_per_ms),
          tool_limits.memory_kb};
}

}  // namespace

Validators::Validators(const run::Runner& runner, const Layout& layout,
                       const Lazy<std::vector<Test>>& tests, const FolderWarning& warn)
    : runner_(runner),
      layout_(layout),
      tests_(tests),
      built_([&] { return those_that_work(warn); }) {}

bool Validators::are_complete() const {
  return built_->size() == layout_.validators.size() && exist() &&
         layout_.unusable_validators.empty();
}

bool Validators::start_fast() const {
  return std::ranges::all_of(*built_, &run::Program::starts_fast, &Built::program);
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

Flags Validators::first_flags() const { return flags_for(layout_.validators.front(), nullptr); }

std::optional<std::string> Validators::objection_of(const Built& validator,
                                                    std::string_view input) const {
  // On a small input a timeout is a hang, and says nothing of other inputs.
  constexpr std::size_t large_bytes = 100'000;
  const std::string file = validator.program.path.string();
  if (input.size() >= too_large_bytes_)
    return tr("{file} is too slow for an input of this size", {{"file", file}});
  const run::Outcome outcome =
      run_tool(runner_, validator.program, validator.flags, input, {}, limits_for(input));
  if (outcome.verdict == Verdict::time_limit && input.size() > large_bytes)
    too_large_bytes_ = std::min(too_large_bytes_.load(), input.size() * 3 / 4);
  const bool says_yes =
      outcome.exit_status == 42 || (outcome.exit_status == 0 && !validator.in_kattis_style);
  if (ended_by_itself(outcome) && says_yes) return std::nullopt;
  if (outcome.verdict == Verdict::time_limit)
    return tr("{file} runs out of time on this input, so it cannot be confirmed legal",
              {{"file", file}});
  return tr("{file} rejects this input ({reason})",
            {{"file", file}, {"reason", how_it_ended(outcome)}});
}

/// A generated input is held to the last group's limits, which are usually the widest.
Flags Validators::flags_for(const ProgramFiles& files, const Test* test) const {
  if (!files.in_kattis_style) return {};
  if (test == nullptr && !tests_->empty()) test = &tests_->back();
  const std::filesystem::path named = files.others.empty() ? files.main : files.main.parent_path();
  return validator_flags_for(layout_, test != nullptr ? group_of(*test) : "secret",
                             named.stem().string());
}

Validators::Built Validators::tried_on_samples(const ProgramFiles& files) const {
  Built validator{built(runner_, files), files.in_kattis_style};
  for (const Test* sample : samples_among(layout_, *tests_)) {
    validator.flags = flags_for(files, sample);
    const auto reason = objection_of(validator, sample->input);
    if (!reason || !objection_of(validator, with_single_spaces(sample->input))) continue;
    throw FaultyProblem(tr("The validator and the stored test {test} disagree: {reason}",
                           {{"test", sample->name}, {"reason", *reason}}));
  }
  validator.flags = flags_for(files, nullptr);
  return validator;
}

std::vector<Validators::Built> Validators::those_that_work(const FolderWarning& warn) const {
  for (const std::filesystem::path& path : layout_.unusable_validators) {
    warn(tr("The validator {file} is left out: it is not source code in a supported language.",
            {{"file", path.string()}}));
  }
  std::vector<Built> working;
  for (const ProgramFiles& files : layout_.validators) {
    try {
      working.push_back(tried_on_samples(files));
    } catch (const std::runtime_error& error) {
      // An old package's validator may be in Python 2. The user's own must work.
      if (!files.in_kattis_style) throw;
      warn(tr("A validator is left out. {reason}", {{"reason", error.what()}}));
    }
  }
  return working;
}

}  // namespace prunery::folder
