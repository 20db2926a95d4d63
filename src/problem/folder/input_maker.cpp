#include "problem/folder/input_maker.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/parallel.hpp"
#include "format/contents.hpp"
#include "format/generate.hpp"
#include "format/simplifications.hpp"
#include "format/validate.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

/// Of all draws. A stored test keeps promises that a description may lack.
constexpr int percent_from_generator = 30;
constexpr int percent_mutated = 20;
constexpr std::size_t longest_mutated_bytes = 20'000;
constexpr std::size_t most_tests_mutated = 50;
/// `gen` asks the validators about so many files before it gives up.
constexpr int tries_for_gen = 200;
/// Each of these costs a run of a program: about a second in all.
constexpr std::size_t most_quick_runs = 400;
constexpr std::size_t most_slow_runs = 40;
/// A file that the validators reject is cut down to this many of its cases, each tried alone.
constexpr std::size_t most_cases_salvaged = 8;

}  // namespace

bool InputMaker::makes_inputs() const {
  const Layout& layout = folder_.layout;
  return layout.generator || rules_.is_written() ||
         (rules_.description() != nullptr && !layout.references.empty());
}

/// Most hand-made generators start with srand(time(0)), and so give one input a second.
run::Program InputMaker::built_generator() const {
  static const RE2 seeded_by_clock(
      R"(\b((?:srand\w*|seed|(?:mt19937(?:_64)?|default_random_engine)\s+\w+)\s*[({]\s*(?:\([a-z ]+\)\s*)?)(?:std::)?time\s*\(\s*\w*\s*\))",
      RE2::Latin1);
  run::Program program = built(folder_.runner, *folder_.layout.generator);
  const bool is_native =
      program.language == run::SourceLanguage::c || program.language == run::SourceLanguage::cpp;
  std::string source = program.source;
  if (!is_native || RE2::GlobalReplace(&source, seeded_by_clock,
                                       R"(\1(unsigned)atoi(getenv("PRUNERY_SEED")))") == 0)
    return program;
  run::Program seeded =
      run::rebuild(folder_.runner, program, "#include <stdlib.h>\n" + with_plain_line_ends(source));
  if (seeded.compile_errors) return program;
  folder_.warn(
      tr("{file} takes its seed from the clock, so Prunery's own seed is put in the clock's place.",
         {{"file", program.path.string()}}));
  return seeded;
}

bool InputMaker::generator_varies() const {
  constexpr std::uint64_t seeds = 8;
  // The clock's second may change once among those runs.
  constexpr std::size_t most_inputs_if_stuck = 2;
  std::set<std::string> inputs;
  for (std::uint64_t seed = 1; seed <= seeds && inputs.size() <= most_inputs_if_stuck; ++seed)
    inputs.insert(from_generator(seed));
  return inputs.size() > most_inputs_if_stuck;
}

Findings InputMaker::unchecked() const {
  // Fewer may be just bad luck.
  constexpr int telling_rejections = 10;
  Findings found;
  if (folder_.layout.generator && !*generator_varies_) {
    found.push_back(
        {"generator_repeats",
         tr("{file} prints the same input for different seeds, so few inputs were tried. Seed its "
            "random numbers with its first argument, as in srand(atoi(argv[1])).",
            {{"file", folder_.layout.generator->main.string()}})});
  }
  for (const Sizes sizes : {Sizes::largest, Sizes::mixed, Sizes::small}) {
    const auto index = static_cast<std::size_t>(sizes);
    if (has_allowed_[index] || rejected_[index] < telling_rejections) continue;
    found.push_back(
        {"validator_rejects", tr("The validator rejected every generated input of some sizes, so "
                                 "those sizes were not tried. Put its rules into format.txt.")});
    break;
  }
  return found;
}

std::vector<std::string> InputMaker::families() const {
  std::vector<std::string> names;
  if (rules_.description() != nullptr) {
    for (const format::Family& family : format::families(*rules_.description(), true))
      names.emplace_back(family.name);
  }
  if (folder_.layout.generator) names.emplace_back(own_family);
  return names;
}

std::string InputMaker::from_generator(std::uint64_t seed) const {
  const run::Outcome outcome =
      run::run_program(folder_.runner, *generator_, "",
                       {.limits = tool_limits,
                        .start = run::Start::copy,
                        .environment = {{"PRUNERY_SEED", std::to_string(seed)}},
                        .arguments = {std::to_string(seed)}});
  const std::string file = folder_.layout.generator->main.string();
  if (!outcome.passed()) {
    throw FaultyProblem(tr("{file} fails with the seed {seed} ({reason}).",
                           {{"file", file}, {"seed", seed}, {"reason", how_it_ended(outcome)}}));
  }
  try {
    return rules_.tidied(outcome.output);
  } catch (const InputError& error) {
    throw FaultyProblem(
        tr("With the seed {seed}, {file} prints an input that format.txt does not allow: {reason}",
           {{"file", file}, {"seed", seed}, {"reason", error.what()}}));
  }
}

std::optional<std::string> InputMaker::member(const GenerateOptions& options, int tries) const {
  GenerateOptions request = options;
  Random later_seeds(options.seed);
  for (int attempt = 0; attempt < tries; ++attempt) {
    std::string input;
    if (options.family == own_family) {
      input = from_generator(request.seed);
    } else {
      format::generate(*rules_.description(), request,
                       [&](std::string_view part) { input += part; });
    }
    if (options.cases && !rules_.validators().objection(input)) return input;
    if (auto part = options.cases ? std::nullopt : legal_part(std::move(input))) return part;
    request.seed = later_seeds.next() >> 33;  // It fits a generator's int.
  }
  return std::nullopt;
}

void InputMaker::generate(const GenerateOptions& asked,
                          const std::function<void(std::string_view)>& write) const {
  const std::vector<std::string> names = families();
  if (names.empty()) {
    throw std::invalid_argument(
        tr("{folder} has no format.txt and no generator program, so it cannot make inputs.",
           {{"folder", folder_.layout.name}}));
  }
  GenerateOptions options = asked;
  if (options.family.empty() && rules_.description() == nullptr) options.family = own_family;
  if (!options.family.empty() && !contains(names, options.family)) {
    throw std::invalid_argument(tr("There is no family {name}. The families are: {names}.",
                                   {{"name", options.family}, {"names", joined(names, ", ")}}));
  }
  if (options.family == own_family && (options.size || options.cases))
    throw std::invalid_argument(tr("A generator program takes only a seed."));
  try {
    if (options.family != own_family && !rules_.validators().exist()) {
      format::generate(*rules_.description(), options, write);
      return;
    }
    const auto input = member(options, tries_for_gen);
    if (!input) {
      throw FaultyProblem(
          tr("The validator rejected all {count} inputs that were made. Try a smaller --size, or "
             "say more in format.txt.",
             {{"count", tries_for_gen}}));
    }
    write(*input);
  } catch (const format::DescriptionError& error) {
    throw rules_.fault(error);
  }
}

std::optional<std::string> InputMaker::legal_part(std::optional<std::string> input) const {
  const Validators& validators = rules_.validators();
  if (!input || !validators.objection(*input)) return input;
  if (rules_.description() == nullptr) return std::nullopt;
  const format::Description& description = *rules_.description();
  std::vector<std::string> cases = format::split(description, *input);
  if (cases.size() < 2) return std::nullopt;
  cases.resize(std::min(cases.size(), most_cases_salvaged));
  std::erase_if(cases, [&](const std::string& one) {
    return validators.objection(format::join(description, {&one, 1})).has_value();
  });
  if (cases.empty()) return std::nullopt;
  std::string part = format::join(description, cases);
  if (!format::is_legal(description, part) || validators.objection(part)) return std::nullopt;
  return part;
}

std::vector<std::string> InputMaker::tests_to_mutate() const {
  std::vector<std::string> inputs;
  for (const Test* test : rules_.smallest_first()) {
    if (test->input.size() > longest_mutated_bytes || inputs.size() == most_tests_mutated) break;
    std::string input = rules_.is_described() ? test->input : rules_.tidied(test->input);
    if (format::is_legal(*rules_.description(), input)) inputs.push_back(std::move(input));
  }
  return inputs;
}

std::optional<std::string> InputMaker::mutation(Random& random) const {
  return legal_part(unvalidated_mutation(random));
}

std::optional<std::string> InputMaker::unvalidated_mutation(Random& random) const {
  if (rules_.description() == nullptr || mutable_tests_->empty()) return std::nullopt;
  std::optional<std::string> input = (*mutable_tests_)[random.below(mutable_tests_->size())];
  for (int changes = random.one_of({1, 1, 2, 3}); input && changes > 0; --changes)
    input = format::mutate(*rules_.description(), *input, random);
  return input;
}

std::optional<std::string> InputMaker::drawn(Random& random, Sizes sizes, std::size_t most_cases,
                                             bool validated) const {
  if (!makes_inputs()) return std::nullopt;
  const auto kept = [&](std::optional<std::string> made) {
    return validated ? legal_part(std::move(made)) : std::move(made);
  };
  const format::Description* const description = rules_.description();
  std::optional<std::string> input;
  if (folder_.layout.generator &&
      (description == nullptr || random.percent(percent_from_generator))) {
    input = kept(from_generator(random.next() >> 33));
  } else if (sizes != Sizes::largest && random.percent(percent_mutated)) {
    input = kept(unvalidated_mutation(random));
  }
  if (description == nullptr) return input;
  if (input && format::split(*description, *input).size() <= most_cases) return input;
  input = format::draw(*description, random, sizes, most_cases);
  if (!input) return input;
  input = kept(std::move(input));
  if (input) has_allowed_[static_cast<std::size_t>(sizes)] = true;
  if (!input) ++rejected_[static_cast<std::size_t>(sizes)];
  return input;
}

std::vector<std::string> InputMaker::tiny_inputs(std::size_t most_cases) const {
  if (rules_.description() == nullptr || !makes_inputs()) return {};
  std::vector<std::string> inputs = format::tiny_inputs(*rules_.description(), most_cases);
  if (!rules_.validators().exist()) return inputs;
  const std::size_t runs = rules_.validators().start_fast() ? most_quick_runs : most_slow_runs;
  const bool has_cases = rules_.description()->most_cases() > 1;
  inputs.resize(std::min(inputs.size(), has_cases ? runs / most_cases_salvaged : runs));
  for_each_parallel(inputs.size(), [&](std::size_t index) {
    inputs[index] = legal_part(std::move(inputs[index])).value_or("");
    return true;
  });
  std::erase(inputs, "");
  return inputs;
}

std::vector<std::string> InputMaker::short_generator_outputs() const {
  std::vector<std::string> outputs(generator_->starts_fast() ? most_quick_runs : most_slow_runs);
  for_each_parallel(outputs.size(), [&](std::size_t index) {
    std::string output = from_generator(index + 1);
    // A generator of large files takes long, and has nothing short to offer.
    if (output.size() > longest_mutated_bytes) return index < most_slow_runs;
    outputs[index] = std::move(output);
    return true;
  });
  std::erase(outputs, "");
  std::ranges::stable_sort(outputs, {}, &std::string::size);
  return outputs;
}

Simplifications InputMaker::simplifications(std::string_view input) const {
  if (!makes_inputs()) return {};
  if (rules_.description() != nullptr) return format::simplifications(*rules_.description(), input);
  // Nothing is known of the input's shape, but the generator's shorter files are legal too.
  const std::vector<std::string>& outputs = *short_outputs_;
  const auto shorter = std::ranges::lower_bound(outputs, input.size(), {}, &std::string::size);
  return {static_cast<std::size_t>(shorter - outputs.begin()),
          [&outputs](std::size_t index) { return outputs[index]; }};
}

}  // namespace prunery::folder
