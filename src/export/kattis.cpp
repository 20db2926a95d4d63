#include <yaml-cpp/emitter.h>

#include "export/contents.hpp"
#include "export/package.hpp"
#include "export/statement_forms.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::package {
namespace {

/// With this much memory or less, Java cannot start on DOMjudge.
constexpr std::int64_t too_little_for_java_mb = 128;

/// A map of one level or more, whose keys and values `fill` emits in turn.
template <class Fill>
std::string yaml_map(const Fill& fill) {
  YAML::Emitter yaml;
  yaml << YAML::BeginMap;
  fill(yaml);
  yaml << YAML::EndMap;
  return std::string(yaml.c_str()) + '\n';
}

/// A version 4 UUID that the problem and the seed fix, so that an archive knows a package again.
std::string uuid_of(const Contents& contents) {
  const Facts& facts = contents.problem.facts();
  std::string identity = facts.name;
  if (!contents.materials.origin) {
    identity += (contents.samples.empty() ? contents.secret : contents.samples).front().input;
  } else if (identity.find_first_of("0123456789") == std::string::npos) {
    identity = lower_case(joined(words_of(facts.title), ""));  // The judge's name for it.
  }
  Random random(contents.seed);
  for (const char letter : identity)
    random = Random(random.next(), static_cast<unsigned char>(letter));
  std::string uuid = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
  for (char& digit : uuid) {
    if (digit == 'x') digit = "0123456789abcdef"[random.below(16)];
  }
  return uuid;
}

std::vector<std::string> output_validator_flags(const Contents& contents) {
  if (contents.materials.checker) return contents.materials.checker_flags;
  const format::Comparison& comparison = contents.materials.comparison;
  std::vector<std::string> flags;
  if (!comparison.ignore_case) flags.emplace_back("case_sensitive");
  // This flag also rejects a space at the end of a line, so it is only for blank lines' sake.
  const auto has_blank_line = [](const Test& test) {
    return contains(trimmed_end(*test.answer), "\n\n");
  };
  if (comparison.exact_spaces ||
      (comparison.unit == format::Comparison::Unit::lines && contents.any_test(has_blank_line)))
    flags.emplace_back("space_change_sensitive");
  if (comparison.absolute_error) {
    flags.insert(flags.end(),
                 {"float_absolute_tolerance", fmt::to_string(*comparison.absolute_error)});
  }
  if (comparison.relative_error) {
    flags.insert(flags.end(),
                 {"float_relative_tolerance", fmt::to_string(*comparison.relative_error)});
  }
  return flags;
}

/// Quoted where YAML would read it as a number or a truth value.
void emit_text(YAML::Emitter& yaml, std::string_view key, const std::string& text) {
  yaml << std::string(key);
  if (words_of(text).size() < 2 &&
      text.find_first_not_of("0123456789.+-_:eExXoOyYnNsStTrRuUfFaAlL") == std::string::npos) {
    yaml << YAML::DoubleQuoted;
  }
  yaml << text;
}

std::string seconds_of(const Contents& contents) {
  return fmt::to_string(static_cast<double>(contents.limits.cpu_ms) / 1000);
}

std::string metadata(const Contents& contents, bool legacy) {
  return yaml_map([&](YAML::Emitter& yaml) {
    if (!legacy) yaml << "problem_format_version" << "2025-09";
    yaml << "uuid" << uuid_of(contents);
    if (legacy || contents.language_code() == "en") {
      emit_text(yaml, "name", contents.materials.title);
    } else {
      yaml << "name" << YAML::BeginMap;
      emit_text(yaml, contents.language_code(), contents.materials.title);
      yaml << YAML::EndMap;
    }
    if (contents.materials.origin) {
      yaml << "source" << *contents.materials.origin;
      // The format's list of licences has no MIT, and this is the nearest that MIT covers.
      yaml << "license" << "educational";
      yaml << "rights_owner" << "The Prunery authors";
    }
    const std::vector<std::string> flags = output_validator_flags(contents);
    if (legacy && contents.materials.checker) yaml << "validation" << "custom";
    if (legacy && !flags.empty()) emit_text(yaml, "validator_flags", joined(flags, " "));
    yaml << "limits" << YAML::BeginMap;
    if (!legacy) yaml << "time_limit" << seconds_of(contents);
    if (!legacy && contents.limits.cpu_ms % 1000 != 0)
      yaml << "time_resolution" << seconds_of(contents);
    yaml << "memory" << contents.megabytes();
    yaml << YAML::EndMap;
  });
}

void add_tests(Files& files, std::string_view group, std::span<const Test> tests,
               const Contents& contents, bool legacy) {
  const std::size_t digits = std::to_string(tests.size()).size();
  int number = 0;
  for (const Test& test : tests) {
    // Hydro needs a name that ends in a number, and would take a second number for a subtask.
    const std::string stem = fmt::format("data/{0}/{0}{1:0{2}}", group, ++number, digits);
    const std::string description = test.description.empty() ? test.name : test.description;
    files[stem + ".in"] = test.input;
    files[stem + ".ans"] = *test.answer;
    if (legacy) {
      files[stem + ".desc"] = description + '\n';
    } else {
      files[stem + ".yaml"] =
          yaml_map([&](YAML::Emitter& yaml) { emit_text(yaml, "description", description); });
    }
  }
  const std::vector<std::string> flags = output_validator_flags(contents);
  if (legacy || flags.empty() || tests.empty()) return;
  files[fmt::format("data/{}/test_group.yaml", group)] = yaml_map([&](YAML::Emitter& yaml) {
    yaml << "output_validator_args" << YAML::BeginSeq;
    for (const std::string& flag : flags) yaml << YAML::DoubleQuoted << flag;
    yaml << YAML::EndSeq;
  });
}

std::string folder_for(Verdict verdict) {
  if (verdict == Verdict::wrong_answer) return "submissions/wrong_answer/";
  // Both verifiers report a program that runs out of memory as a run-time error.
  return verdict == Verdict::time_limit ? "submissions/time_limit_exceeded/"
                                        : "submissions/run_time_error/";
}

void add_programs(Package& package, const Contents& contents, bool legacy) {
  const Materials& materials = contents.materials;
  if (!add_input_validators(package.files, contents)) {
    package.warnings.push_back(
        tr("The package has no input validator, which Kattis and BAPCtools want. "
           "A confirmed format.txt gives one."));
  }
  if (materials.checker) {
    add_output_validator(package.files, legacy ? "output_validators/check/" : "output_validator/",
                         materials);
    if (legacy)
      package.warnings.push_back(tr("Hydro does not set up the checker. Choose it there by hand."));
  }
  if (materials.reference) {
    add_program(package.files, "submissions/accepted/", *materials.reference);
  } else {
    package.warnings.push_back(
        tr("The package has no accepted program, which Kattis and BAPCtools want."));
  }
  for (const auto& [source, verdict] : materials.wrong_programs)
    add_program(package.files, folder_for(verdict), source);
  package.submissions = materials.wrong_programs.size() + (materials.reference ? 1 : 0);
}

/// BAPCtools expects a sample with a 0 put before it to be illegal, which a row of bits is not. A
/// built-in problem's sample can open with a case that has no room for one more.
void guard_against_leading_zero(Test& sample, const Contents& contents, Package& package) {
  const Inputs& inputs = contents.problem.inputs();
  if (inputs.description() == nullptr || contents.is_draft() ||
      !inputs.is_legal('0' + sample.input))
    return;
  if (contents.materials.origin) {
    for (const Test& test : contents.secret) {
      CaseTexts cases = inputs.split(sample.input);
      cases.insert(cases.begin(), inputs.split(test.input).front());
      std::string input = inputs.join(cases);
      if (!inputs.is_legal(input) || inputs.is_legal('0' + input)) continue;
      sample.answer = contents.problem.answers().answer(input, 1).answer.value();
      sample.input = std::move(input);
      return;
    }
  }
  package.warnings.push_back(tr(
      "`bt validate` will report leading_zero, because the sample {name} is still legal with a 0 "
      "before it. The package is sound.",
      {{"name", sample.name}}));
}

void add_file_io(Package& package, const Contents& contents, bool legacy) {
  const std::optional<std::string> name = contents.io_file_name();
  if (!name) return;
  if (legacy) {
    package.files["testdata/config.yaml"] =
        yaml_map([&](YAML::Emitter& yaml) { emit_text(yaml, "filename", *name); });
  }
  package.warnings.push_back(tr(
      legacy
          ? translatable("Only Hydro will use {name}.in and {name}.out. Kattis and DOMjudge have "
                         "no file I/O, so there a program that opens them will fail.")
          : no_file_io_message,
      {{"name", *name}}));
}

}  // namespace

Package kattis_package(Contents contents, KattisVersion version) {
  const bool legacy = version == KattisVersion::legacy;
  Package package{.warnings = gaps_in(contents)};
  Files& files = package.files;
  if (contents.secret.empty()) contents.secret = contents.samples;
  if (!legacy) {
    for (Test& sample : contents.samples) guard_against_leading_zero(sample, contents, package);
  } else {
    fit_into_hydro(contents, contents.limits.cpu_ms, package.warnings);
    files["problem.md"] = as_markdown(contents);  // for Hydro
    files["problem.html"] = as_html(contents);    // for DOMjudge
    files["domjudge-problem.ini"] = fmt::format("timelimit = {}\n", seconds_of(contents));
  }
  if (legacy && contents.megabytes() <= too_little_for_java_mb) {
    package.warnings.push_back(
        tr("On DOMjudge, Java cannot start in {size} MB. If your class writes "
           "Java there, add --memory-limit 256.",
           {{"size", contents.megabytes()}}));
  }
  files["problem.yaml"] = metadata(contents, legacy);
  files[fmt::format("{}/problem.{}.tex", legacy ? "problem_statement" : "statement",
                    contents.language_code())] = as_latex(contents, package.warnings);
  add_tests(files, "sample", contents.samples, contents, legacy);
  add_tests(files, "secret", contents.secret, contents, legacy);
  package.tests = contents.secret.size();
  add_programs(package, contents, legacy);
  add_file_io(package, contents, legacy);
  return package;
}

}  // namespace prunery::package
