#include <algorithm>
#include <set>

#include "base/embedded.hpp"
#include "run/system.hpp"
#include "run/toolchains/toolchain.hpp"
#include "source/tokens.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

constexpr const char* python_runtime = "prunery-runtime.py";
/// It is part of the support, so that a rebuilt program has the first one's too.
constexpr const char* early_imports = "prunery-imports";

struct Import {
  std::string module;  ///< Such as "a.b" or "..a".
  Words members;       ///< After `from`. They may be modules too.
  bool is_outermost = false;
};

std::vector<Import> imports_in(std::string_view text) {
  const std::vector<source::Token> tokens = source::tokens_of(text, source::dialects::python);
  std::vector<Import> imports;
  bool is_outermost = true;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::size_t begin = tokens[at].span.begin;
    if (tokens[at].starts_line) is_outermost = at == 0 || text[begin - 1] == '\n';
    const bool starts = tokens[at].starts_line || source::is_among(tokens[at - 1].text, "; :");
    if (!starts || !source::is_among(tokens[at].text, "import from")) continue;
    const bool is_from = tokens[at].text == "from";
    Words names(1);
    for (; at + 1 < tokens.size() && !tokens[at + 1].starts_line && tokens[at + 1].text != ";";
         ++at) {
      const std::string_view word = tokens[at + 1].text;
      if (word == "," || word == "import") {
        names.emplace_back();
      } else if (!source::is_among(word, "as ( ) *") && tokens[at].text != "as") {
        names.back() += word;
      }
    }
    if (is_from) imports.push_back({names[0], Words(names.begin() + 1, names.end()), is_outermost});
    for (const std::string& name : is_from ? Words() : names)
      imports.push_back({name, {}, is_outermost});
  }
  return imports;
}

Words modules_named_in(std::string_view text) {
  Words files;
  const auto add = [&](const std::string& path) {
    files.insert(files.end(), {path + ".py", path + "/__init__.py"});
  };
  for (const auto& [module, members, is_outermost] : imports_in(text)) {
    const std::size_t dots = std::min(module.find_first_not_of('.'), module.size());
    std::string path = ".";
    for (std::size_t up = 1; up < dots; ++up) path += "/..";
    for (std::size_t at = dots; at < module.size();
         at = std::min(module.find('.', at), module.size()) + 1)
      add(path += '/' + module.substr(at, module.find('.', at) - at));
    for (const std::string& member : members) add(fmt::format("{}/{}", path, member));
  }
  return files;
}

bool is_module(const Candidate& file) {
  // In a shared folder, a subfolder that is no package may be a class's work.
  return file.name.filename() != "reference.py" &&
         (file.is_own || !file.name.has_parent_path() ||
          exists(file.root / *file.name.begin() / "__init__.py"));
}

/// The python3 on the path may be a slow wrapper script, or belong to a virtual environment.
struct Interpreter {
  explicit Interpreter(const Runner& runner) {
    const std::string question =
        "import os, site, sys; print(sys.executable, os.path.dirname(os.__file__), "
        "site.getuserbase(), os.path.join(sys.prefix, 'pyvenv.cfg'), "
        "*[path for path in sys.path if path.endswith('-packages') or '.egg' in path], sep='\\n')";
    const std::string answer = ask_tool(
        runner, {required_tool("python3", "python3").string(), "-E", "-X", "utf8", "-c", question});
    const std::vector<std::string_view> lines = lines_of(answer);
    program = lines.at(0);
    library = lines.at(1);
    user_base = lines.at(2);
    readable.assign(lines.begin() + 3, lines.end());
    readable.push_back(library);
  }

  [[nodiscard]] Command command(const Words& words, const fs::path& folder = {}) const {
    Command made = tool_command(words, folder);
    made.readable.insert(made.readable.end(), readable.begin(), readable.end());
    // NumPy would start a thread for each core, and none of them would be in a copy.
    made.environment.insert(
        made.environment.end(),
        {{"PYTHONUSERBASE", user_base}, {"OPENBLAS_NUM_THREADS", "1"}, {"OMP_NUM_THREADS", "1"}});
    return made;
  }

  std::string program;
  fs::path library;
  std::string user_base;
  std::vector<fs::path> readable;
};

bool has_module(const fs::path& folder, const fs::path& name) {
  const fs::path top = *name.begin();
  return exists(folder / top.stem()) || exists(folder / (top.stem().string() + ".py"));
}

/// A neighbour's queue.py must not hide the standard library's, nor the program's own name a
/// module.
void uncover_modules(const Interpreter& python, Program& program) {
  std::erase_if(program.support, [&](const auto& file) {
    const fs::path name = file.first;
    return has_module(python.library, name) && remove(program.folder / name);
  });
  const auto has_it = [&](const fs::path& folder) {
    return is_directory(folder) && has_module(folder, program.source_name);
  };
  if (std::ranges::none_of(python.readable, has_it)) return;
  const std::string name = "my-" + program.source_name;
  rename(program.folder / program.source_name, program.folder / name);
  program.source_name = name;
}

/// The modules that it is sure to import, but for its own, which may read or print as they load.
std::string modules_to_import_early(Program& program) {
  std::string& list = program.support[early_imports];
  std::set<std::string, std::less<>> modules;
  for (const std::string_view known : words_of(list)) modules.emplace(known);
  const auto add_from = [&](std::string_view text) {
    for (const auto& [module, members, is_outermost] : imports_in(text)) {
      const std::string top = module.substr(0, module.find('.'));
      if (is_outermost && !top.empty() && is_utf8(top) &&
          (!has_module(program.folder, top) || top == "prunery_meter"))
        modules.insert(module);
    }
  };
  add_from(program.source);
  for (const auto& [name, text] : program.support) {
    if (name.ends_with(".py")) add_from(text);
  }
  modules.erase("this");  // It prints.
  return list = joined(modules, " ");
}

void build_python(const Runner& runner, Program& program) {
  const Interpreter python(runner);
  uncover_modules(python, program);
  program.tool = {python.program, "-E", "-B", "-X", "utf8"};
  const fs::path copy = program.folder / program.source_name;
  // Python refuses even a comment that is not UTF-8, as older Windows editors save them.
  if (std::string text = program.source; !is_utf8(text) && !contains(text, "coding")) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte >= 0x80; }, '?');
    write_whole(copy, text);
  }
  const std::string compiles =
      "import sys; sys.tracebacklimit = 0; "
      "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
  const Words check = {"-I", "-S", "-c", compiles, program.source_name};
  record_result(program, run_tool(runner, python.command(program.tool + check, program.folder)));
  program.command = python.command(program.tool + Words{copy.string()});
  program.command.readable.push_back(program.folder);
  if (!can_fork()) return;
  write_whole(program.folder / python_runtime, embedded("src/run/assets/python_runtime.py"));
  program.command.original = program.tool + Words{"-S", (program.folder / python_runtime).string(),
                                                  modules_to_import_early(program), copy.string()};
}

void blame_missing_module(const Program& program, const Process& process) {
  constexpr std::string_view lead = "\nModuleNotFoundError: No module named '";
  const std::size_t at = process.errors.rfind(lead);
  if (at == std::string::npos) return;
  const std::string_view rest = std::string_view(process.errors).substr(at + lead.size());
  const std::string_view module = rest.substr(0, rest.find('\''));
  // With a dot, the package is there and has no such part.
  if (!std::ranges::all_of(module, source::is_word_byte)) return;
  throw MachineFault(
      tr("{file} imports {module}, which this machine's Python does not have. If the name is spelt "
         "right, install it with `{python} -m pip install {module}`, or name the folder that holds "
         "it with --include",
         {{"file", program.path.filename().string()},
          {"module", printable(module)},
          {"python", program.tool[0]}}));
}

}  // namespace

extern constexpr Toolchain python_toolchain = {
    .build = build_python,
    .smallest_program = "pass\n",
    .libraries = {modules_named_in, is_module, "PYTHONPATH"},
    .blame_machine = blame_missing_module};

}  // namespace prunery::run
