#include "window/page.hpp"

#include <re2/re2.h>

#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "builtin/registry.hpp"
#include "report/plain_page.hpp"
#include "report/svg.hpp"
#include "report/trace_page.hpp"
#include "run/toolchains/toolchain.hpp"
#include "text/language.hpp"
#include "text/messages.hpp"
#include "window/jobs.hpp"

namespace prunery::window {
namespace {

using nlohmann::json;

/// The translation of each message that a script passes to its own tr().
json words_in(re2::StringPiece script) {
  const RE2 call(R"re(\btr\((?:'([^']+)'|"([^"]+)"))re");
  json words = json::object();
  for (std::string single, twin; RE2::FindAndConsume(&script, call, &single, &twin);)
    words[single + twin] = tr(single + twin);
  return words;
}

json built_in_problems() {
  json problems = json::array();
  for (const Classic& problem : all_classics()) {
    for (const Judge& judge : problem.judges) {
      problems.push_back({{"name", Task{problem, judge}.name()},
                          {"title", tr(problem.title)},
                          {"judge", judge.title}});
    }
  }
  return problems;
}

/// Empty if there is a compiler.
std::string what_to_install() {
  try {
    run::required_tool("g++", "g++");
    return "";
  } catch (const run::MachineFault& fault) {
    return fault.what();
  }
}

json example() {
  return {
      {"statement", embedded(language() == Language::chinese ? "examples/statements/knapsack.zh.md"
                                                             : "examples/statements/knapsack.md")},
      {"mine", embedded("examples/problems/knapsack/wrong.cpp")},
      {"reference", embedded("examples/problems/knapsack/reference.cpp")}};
}

}  // namespace

PageFiles page_files(const fs::path& work_folder, bool has_sandbox) {
  std::string editor;
  for (const auto& [path, text] : embedded_files()) {
    if (path.starts_with("codemirror/") && path.ends_with(".js")) (editor += text) += '\n';
  }
  std::string own;
  for (const char* name : {"parts", "server", "editor", "problem", "findings", "coach", "start"})
    own += embedded(fmt::format("apps/window/assets/{}.js", name));
  const json settings = {{"language", language() == Language::chinese ? "zh" : "en"},
                         {"words", words_in(own)},
                         {"place", (work_folder / "").string()},
                         {"builtIn", built_in_problems()},
                         {"example", example()},
                         {"toInstall", what_to_install()},
                         {"hasSandbox", has_sandbox},
                         {"largestText", largest_text},
                         {"largestUpload", largest_upload}};
  return {
      .html = filled(embedded("apps/window/assets/window.html"),
                     {{"language", report::language_tag()}}),
      .script = fmt::format("{}{}const settings = {};\n{}", editor, report::trace_script(),
                            json_text(settings), own),
      .style = fmt::format("{}{}{}", embedded("codemirror/lib/codemirror.css"),
                           report::plain_style(), embedded("apps/window/assets/window.css")),
      .turned_away = tr("This page is only for the one who started Prunery. Open the whole address "
                        "that Prunery printed, or start Prunery again.")};
}

}  // namespace prunery::window
