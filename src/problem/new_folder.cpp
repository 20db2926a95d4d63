#include "problem/new_folder.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "draft/reads.hpp"
#include "format/validate.hpp"
#include "problem/clean_text.hpp"
#include "problem/editor_samples.hpp"
#include "problem/folder/layout.hpp"
#include "problem/folder/programs.hpp"
#include "problem/stored_tests.hpp"
#include "statement/statement.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

folder::ProgramFiles reference_at(const fs::path& path) {
  require_file(path);
  if (auto files = folder::program_at(path)) return *files;
  throw std::invalid_argument(folder::unsupported(path));
}

std::invalid_argument interactive_refusal(const fs::path& file) {
  return std::invalid_argument(
      tr("{file} is for an interactive problem: a program asks, and the judge replies. Prunery "
         "judges only programs that read one input and print one output.",
         {{"file", file.string()}}));
}

statement::Reading statement_in(const fs::path& file) {
  require_file(file);
  if (file_size(file) > statement::most_bytes) {
    throw std::invalid_argument(
        tr("{file} is larger than a statement may be: {limit} MB.",
           {{"file", file.string()}, {"limit", statement::most_bytes / 1'000'000}}));
  }
  try {
    statement::Reading reading = statement::read(read_whole(file));
    if (reading.is_interactive) throw interactive_refusal(file);
    return reading;
  } catch (const statement::Unreadable& error) {
    throw std::invalid_argument(fmt::format("{}: {}", file.string(), error.what()));
  }
}

bool names_an_output(std::string_view text) {
  return contains(lower_case(text), "output") || contains(text, "输出");
}

draft::Sample sample_in(const fs::path& file) {
  const std::string ending = lower_case(file.extension().string());
  if (run::source_language_of(file) || (is_statement_file(file) && ending != ".txt")) {
    throw std::invalid_argument(tr(
        "{file} is no sample. Give a program with --reference, and a statement with --statement.",
        {{"file", file.string()}}));
  }
  const CleanSample pasted = clean_sample(read_plain_text(file));
  if (ending == ".ans" || ending == ".out" || names_an_output(file.stem().string()) ||
      (!pasted.answer && names_an_output(pasted.label) && !contains(pasted.label, "输入"))) {
    throw std::invalid_argument(
        tr("{file} seems to be a sample's answer. Give --sample its input; an answer is found "
           "beside that, as 1.ans beside 1.in.",
           {{"file", file.string()}}));
  }
  if (words_of(pasted.text).empty())
    throw std::invalid_argument(tr("The sample {file} is empty.", {{"file", file.string()}}));
  const auto beside = answer_beside(file);
  return {pasted.text,
          pasted.answer.value_or(beside ? clean_sample(read_plain_text(*beside)).text : "")};
}

auto sample_like(const draft::Sample& sample, std::vector<draft::Sample>& samples) {
  return std::ranges::find(samples, words_of(sample.input),
                           [](const draft::Sample& one) { return words_of(one.input); });
}

/// A sample that is there already only gives its answer, if that is missing.
void add_sample(draft::Sample sample, std::vector<draft::Sample>& samples) {
  if (const auto twin = sample_like(sample, samples); twin == samples.end()) {
    samples.push_back(std::move(sample));
  } else if (twin->answer.empty()) {
    twin->answer = std::move(sample.answer);
  }
}

void add_given_samples(std::span<const fs::path> files, std::vector<draft::Sample>& samples) {
  std::ranges::for_each(files, require_file);
  for (const fs::path& file : files) {
    const auto is_its_input = [&](const fs::path& other) {
      const auto answer = answer_beside(other);
      return answer && !equivalent(other, file) && equivalent(*answer, file);
    };
    if (std::ranges::none_of(files, is_its_input)) add_sample(sample_in(file), samples);
  }
}

/// Under a draft only the layout is sure enough to refuse a test by.
bool is_allowed(const draft::Draft& draft, std::string_view input) {
  const format::Description description(draft.text);
  try {
    format::tidied(description, input,
                   description.is_draft() ? format::Checks::shape : format::Checks::all);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Beside the statement's own samples, these may be a student's own tests, or another problem's.
void add_editor_samples(const EditorSamples& kept, Understanding& understood) {
  const Gap place = {"file", kept.place.string()};
  const bool has_own = !understood.samples.empty();
  const auto is_known = [&](const draft::Sample& sample) {
    return sample_like(sample, understood.samples) != understood.samples.end();
  };
  if (has_own && !kept.bear_its_name && std::ranges::none_of(kept.samples, is_known)) {
    understood.notes.push_back(
        tr("{file} seems to be another problem's sample, and is left out.", {place}));
    return;
  }
  const std::size_t before = understood.samples.size();
  for (const draft::Sample& sample : kept.samples) {
    if (!has_own || !understood.description || is_allowed(*understood.description, sample.input)) {
      add_sample(sample, understood.samples);
    } else {
      understood.notes.push_back(
          tr("A test in {file} does not fit the statement, and is left out: {input}",
             {place, {"input", folder::glimpse(sample.input)}}));
    }
  }
  if (const std::size_t added = understood.samples.size() - before; added > 0) {
    understood.notes.push_back(tr_n("Took {count} sample that your editor keeps, from {file}.",
                                    "Took {count} samples that your editor keeps, from {file}.",
                                    added, {place}));
  }
  if ((kept.seconds && !understood.seconds) || (kept.megabytes && !understood.megabytes))
    understood.notes.push_back(tr("Took the limits on time and memory from {file}.", {place}));
  if (!understood.seconds) understood.seconds = kept.seconds;
  if (!understood.megabytes) understood.megabytes = kept.megabytes;
}

void note_what_is_missing(const Ingredients& ingredients, Understanding& understood) {
  if (understood.samples.empty())
    understood.notes.push_back(tr("No sample was found in the statement."));
  const std::initializer_list<Gap> usual = {{"seconds", folder::folder_limits.cpu_ms / 1000},
                                            {"megabytes", folder::folder_limits.memory_kb / 1024}};
  const bool lacks_time = !understood.seconds && !ingredients.has_time_limit;
  const bool lacks_memory = !understood.megabytes && !ingredients.has_memory_limit;
  if (lacks_time && lacks_memory) {
    understood.notes.push_back(
        tr("The statement gives no time limit and no memory limit, so {seconds} s and {megabytes} "
           "MB are assumed.",
           usual));
  } else if (lacks_time) {
    understood.notes.push_back(
        tr("The statement gives no time limit, so the usual {seconds} s is assumed.", usual));
  } else if (lacks_memory) {
    understood.notes.push_back(
        tr("The statement gives no memory limit, so the usual {megabytes} MB are assumed.", usual));
  }
}

std::string answer_of(const run::Runner& runner, const run::Program& reference,
                      const std::string& input) {
  const run::Outcome outcome = folder::run_tool(runner, reference, {}, input);
  const Gap file = {"file", reference.path.string()};
  const Gap sample = {"sample", folder::glimpse(input)};
  if (!outcome.passed()) {
    throw FaultyProblem(
        tr("The reference {file} gives no answer to the sample \"{sample}\" ({reason}).",
           {file, sample, {"reason", folder::how_it_ended(outcome)}}));
  }
  if (words_of(outcome.output).empty())
    throw FaultyProblem(
        tr("The reference {file} prints nothing for the sample \"{sample}\".", {file, sample}));
  return with_plain_line_ends(outcome.output);
}

std::string format_to_fill_in() {
  return fmt::format("draft\n# {}\n# n in 1..1000; k in 0..n\n# a[n] in -10^9..10^9\n",
                     tr("Describe the input line by line, as below. Then delete the first line."));
}

std::string problem_yaml(const Understanding& understood) {
  YAML::Emitter yaml;
  yaml << YAML::BeginMap;
  if (!understood.title.empty()) yaml << "name" << understood.title;
  const std::string usual = ", " + tr("a guess");
  yaml << "limits" << YAML::BeginMap;
  yaml << "time_limit"
       << fmt::format("{}", understood.seconds.value_or(folder::folder_limits.cpu_ms / 1000))
       << YAML::Comment(tr("seconds") + (understood.seconds ? "" : usual));
  yaml << "memory" << understood.megabytes.value_or(folder::folder_limits.memory_kb / 1024)
       << YAML::Comment("MB" + (understood.megabytes ? "" : usual)) << YAML::EndMap;
  if (!understood.io.empty()) yaml << "io" << understood.io;
  if (understood.has_several_answers) yaml << "answers" << "several";
  yaml << YAML::EndMap << YAML::Newline;
  return yaml.c_str();
}

}  // namespace

bool is_statement_file(const fs::path& path) {
  return !is_directory(path) && has_extension(path, ".md .html .htm .txt");
}

Understanding understand(const Ingredients& ingredients, const FolderWarning& warn) {
  Understanding understood;
  draft::Witnesses witnesses;
  if (!ingredients.statement.empty()) {
    statement::Reading said = statement_in(ingredients.statement);
    understood = {said.title,
                  said.markdown,
                  said.samples,
                  said.seconds,
                  said.megabytes,
                  said.io,
                  said.has_several_answers,
                  std::nullopt,
                  said.notes};
    witnesses = {.statement = std::move(said.tree), .stated_names = said.names, .bind = said.bind};
  }
  add_given_samples(ingredients.samples, understood.samples);
  if (!ingredients.references.empty()) {
    const fs::path& file = ingredients.references.front();
    witnesses.reference = folder::source_of(reference_at(file)).text;
    witnesses.reference_name = file.string();
    if (ingredients.statement.empty() &&
        draft::reads_of(witnesses.reference, file.string()).is_interactive)
      throw interactive_refusal(file);
  }
  const auto describe = [&] {
    witnesses.samples = understood.samples;
    understood.description = draft::draft_of(witnesses);
  };
  describe();
  for (const fs::path& program : ingredients.programs) {
    const auto kept = editor_samples_beside(program, warn);
    if (!kept) continue;
    add_editor_samples(*kept, understood);
    describe();
    break;
  }
  if (!ingredients.statement.empty()) note_what_is_missing(ingredients, understood);
  return understood;
}

void try_references(const run::Runner& runner, const Ingredients& ingredients,
                    Understanding& understood, const FolderWarning& warn) {
  run::Limits limits = folder::tool_limits;
  limits.io = {};
  const format::Comparison comparison =
      understood.description ? format::Description(understood.description->text).comparison()
                             : format::Comparison();
  for (const fs::path& file : ingredients.references) {
    const run::Program reference = folder::built(runner, reference_at(file), limits);
    for (draft::Sample& sample : understood.samples) {
      const std::string output = answer_of(runner, reference, sample.input);
      if (sample.answer.empty()) sample.answer = output;
      if (understood.has_several_answers || format::same_output(comparison, output, sample.answer))
        continue;
      warn(tr(
          "The reference {file} prints \"{output}\" for the sample \"{sample}\", whose answer is "
          "\"{answer}\". That answer is kept. The reference may be wrong; if several answers are "
          "right, the folder needs a checker.",
          {{"file", file.string()},
           {"output", folder::glimpse(output)},
           {"sample", folder::glimpse(sample.input)},
           {"answer", folder::glimpse(sample.answer)}}));
    }
  }
}

FolderFiles files_of(const Understanding& understood) {
  FolderFiles files = {
      {"format.txt", understood.description ? understood.description->text : format_to_fill_in()},
      {"problem.yaml", problem_yaml(understood)}};
  if (!understood.markdown.empty()) files["statement.md"] = understood.markdown;
  int number = 0;
  for (const draft::Sample& sample : understood.samples) {
    files[fmt::format("tests/sample-{}.in", ++number)] = with_plain_line_ends(sample.input);
    if (!sample.answer.empty())
      files[fmt::format("tests/sample-{}.ans", number)] = with_plain_line_ends(sample.answer);
  }
  return files;
}

FolderFiles reference_files(const Ingredients& ingredients) {
  FolderFiles files;
  for (const fs::path& file : ingredients.references) {
    SourceFile source = folder::source_of(reference_at(file));
    const std::string stem = &file == ingredients.references.data() ? "reference" : "reference2";
    files[stem + file.extension().string()] = std::move(source.text);
    files.merge(source.companions);
  }
  return files;
}

}  // namespace prunery
