#include "run/file_io.hpp"

#include <algorithm>
#include <filesystem>

#include "run/toolchains/toolchain.hpp"
#include "source/tokens.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// The name of whatever opens a file, in any of the languages, has one of these in it.
constexpr std::string_view opener_parts = "open fstream file assign path";
constexpr std::string_view input_endings = ".in .inp .dat";
constexpr std::string_view output_endings = ".out .ans .ou .res .sol";
/// For a name that the program puts together. Each guess costs a copy of the first input.
constexpr std::size_t most_guessed_stems = 24;
constexpr std::size_t longest_file_name = 64;

struct Literal {
  std::string text;
  int line = 0;
};

/// Its strings, if the code opens any file. Those that follow one another count as one, as in C.
std::vector<Literal> strings_of_opener(std::string_view code, const source::Dialect& dialect) {
  std::vector<Literal> strings;
  bool opens = false;
  bool follows_string = false;
  for (const source::Token& token : source::tokens_of(code, dialect)) {
    const bool is_string = token.kind == source::Token::Kind::string;
    if (is_string) {
      const std::size_t start = token.text.find_first_of("\"'`") + 1;
      if (!follows_string) strings.push_back({.line = token.line});
      strings.back().text += token.text.substr(start, token.text.size() - start - 1);
    } else if (token.kind == source::Token::Kind::word && !opens) {
      const std::string word = lower_case(token.text);
      opens = std::ranges::any_of(words_of(opener_parts),
                                  [&](std::string_view part) { return contains(word, part); });
    }
    follows_string = is_string;
  }
  return opens ? strings : std::vector<Literal>();
}

bool is_plain_name(std::string_view name) {
  return !name.empty() && name.size() <= longest_file_name && is_utf8(name) &&
         std::ranges::all_of(name, [](char symbol) {
           return source::is_word_byte(symbol) || symbol == '-' || symbol == '.';
         });
}

/// The files that a program seems to open for one purpose.
struct Named {
  std::string shown;  ///< The first of them, for a message. Empty if there is none.
  std::string ending;
  Words names;

  void add(std::string_view text, const Words& stems) {
    if (text.starts_with("./")) text.remove_prefix(2);
    const std::string_view stem = text.substr(0, text.rfind('.'));
    const std::string its_ending(text.substr(stem.size()));
    const bool is_put_together = stem.empty() || stem == "%s" || stem.ends_with('}');
    if (shown.empty()) {
      shown = is_put_together ? '*' + its_ending : printable(text);
      ending = its_ending;
    }
    if (is_plain_name(stem)) names.emplace_back(text);
    if (!is_put_together) return;
    for (const std::string& guess : stems) names.push_back(guess + its_ending);
  }

  [[nodiscard]] bool has(const std::string& name) const {
    return std::ranges::count(names, name) > 0;
  }
};

struct NamedFiles {
  Named inputs;
  Named outputs;

  [[nodiscard]] bool empty() const { return inputs.shown.empty() && outputs.shown.empty(); }
};

NamedFiles files_named_in(const std::vector<Literal>& strings, const Program& program) {
  Words stems;
  const auto guess = [&](const std::string& stem) {
    if (is_plain_name(stem) && !contains(stem, ".") && stems.size() < most_guessed_stems &&
        std::ranges::count(stems, stem) == 0)
      stems.push_back(stem);
  };
  for (const Literal& string : strings) guess(string.text);
  // The source's copy has this name, which the program may ask for.
  guess(std::filesystem::path(program.source_name).stem().string());

  NamedFiles named;
  for (const auto& [text, line] : strings) {
    const std::string lower = lower_case(text);
    const std::string ending = lower.substr(std::min(lower.rfind('.'), lower.size()));
    if (ending.empty()) continue;
    const bool is_text = ending == ".txt";
    if (source::is_among(ending, output_endings) ||
        (is_text && (contains(lower, "out") || contains(lower, "ans") || contains(lower, "res")))) {
      named.outputs.add(text, stems);
    } else if (is_text || source::is_among(ending, input_endings)) {
      named.inputs.add(text, stems);
    }
  }
  return named;
}

/// Where the source has this name, or else its ending.
int line_of(const Named& named, const std::vector<Literal>& strings) {
  for (const std::string& end : {named.shown, named.ending}) {
    for (const auto& [text, line] : strings) {
      if (!end.empty() && text.ends_with(end)) return line;
    }
  }
  return 0;
}

}  // namespace

void FileIo::prepare(const Runner& runner, Program& program) {
  const Language& language = language_of(program.language);
  const Io& io = program.built_with.limits.io;
  std::vector<Literal> strings;
  NamedFiles named;
  if (language.toolchain != nullptr) {
    strings = strings_of_opener(program.source, *language.dialect);
    named = files_named_in(strings, program);
  }
  if (!named.empty() && language.toolchain->active_code != nullptr) {
    const std::string code = language.toolchain->active_code(runner, program);
    named = files_named_in(strings_of_opener(code, *language.dialect), program);
  } else if (io.kind != Io::Kind::files && contains(program.source, "ONLINE_JUDGE")) {
    named = {};  // Its files are for trying it at home.
  }
  const auto& [inputs, outputs] = named;
  const auto give_files = [&](Judge judge) {
    program.file_io = std::make_shared<FileIo>();
    program.file_io->judge_ = std::move(judge);
  };

  if (io.kind == Io::Kind::files) {
    const std::string input = io.name + ".in";
    const std::string output = io.name + ".out";
    give_files({{input}, {output}, true});
    if (language.toolchain == nullptr || (inputs.has(input) && outputs.has(output))) return;
    program.notes.push_back(
        {"wrong_io",
         tr("On this judge a program must read the file {input} and write the file {output}, with "
            "exactly those names. This one does not seem to open {missing}.",
            {{"input", input},
             {"output", output},
             {"missing", inputs.has(input) ? output : input}}),
         line_of(inputs.has(input) ? outputs : inputs, strings)});
  } else if (io.kind == Io::Kind::either && !inputs.names.empty() && !outputs.names.empty()) {
    give_files({inputs.names, outputs.names});
    program.notes.push_back(
        {"file_io",
         tr("The program uses the files {input} and {output}, so it was given them. Check that "
            "your judge wants files, with exactly those names: most use standard input and output.",
            {{"input", inputs.shown}, {"output", outputs.shown}}),
         line_of(inputs, strings)});
  } else if (!named.empty()) {
    const Named& first = inputs.shown.empty() ? outputs : inputs;
    program.notes.push_back(
        {"wrong_io",
         tr(io.kind == Io::Kind::standard
                ? translatable("The program names the file {file}, but this judge has no files. It "
                               "uses standard input and output.")
                : translatable("The program names the file {file}, but it was run with standard "
                               "input and output. A judge that wants files wants one for the input "
                               "and one for the output, each by its name alone."),
            {{"file", first.shown}}),
         line_of(first, strings)});
  }
}

FileIo::Judge FileIo::judge() const {
  const std::scoped_lock lock(mutex_);
  return judge_;
}

void FileIo::settle(const std::string& output_written) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(judge_.is_settled, true)) return;
  if (output_written.empty()) {
    judge_ = {.is_settled = true};
    return;
  }
  judge_.outputs = {output_written};
  const auto is_other = [&](std::string_view input) {
    return !input.starts_with(output_written.substr(0, output_written.rfind('.') + 1));
  };
  if (!std::ranges::all_of(judge_.inputs, is_other)) std::erase_if(judge_.inputs, is_other);
}

Process FileIo::run(const Runner& runner, Command command, std::string_view input,
                    ProcessLimits limits) {
  const auto run_on = [&](const Judge& chosen, Command with_files, ProcessLimits roomy) {
    for (const std::string& name : chosen.inputs) with_files.files[name] = input;
    with_files.wanted = with_files.wanted + chosen.outputs;
    roomy.folder_bytes += std::ssize(chosen.inputs) * std::ssize(input);
    return runner.run(with_files, chosen.is_settled && !chosen.inputs.empty() ? "" : input, roomy);
  };
  if (const Judge both = judge(); !both.is_settled) {
    Process trial = run_on(both, command, limits);
    const auto written = std::ranges::find_if(both.outputs, [&](const std::string& name) {
      return trial.files.contains(name) && !trial.files[name].empty();
    });
    if (written == both.outputs.end() && trial.output.empty()) return trial;
    settle(written == both.outputs.end() ? "" : *written);
  }
  const Judge chosen = judge();
  Process process = run_on(chosen, std::move(command), limits);
  if (!chosen.outputs.empty()) {
    process.output = std::move(process.files[chosen.outputs[0]]);
    process.files.erase(chosen.outputs[0]);
    process.output.resize(std::min<std::size_t>(process.output.size(), limits.file_bytes));
  }
  return process;
}

}  // namespace prunery::run
