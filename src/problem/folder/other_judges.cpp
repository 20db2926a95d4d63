// The settings that other judges keep with their data. The tests themselves are found by name.

#include <algorithm>
#include <cmath>
#include <pugixml.hpp>

#include "problem/folder/settings.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

/// The file that a judge's settings name. It must lie under `folder`.
fs::path named_file(Layout& layout, const fs::path& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  const fs::path inside = fs::path(name).lexically_normal();
  if (inside.empty() || inside.has_root_path() || *inside.begin() == "..") {
    throw std::runtime_error(tr("{file} names a place outside its own folder: {name}",
                                {{"file", layout.name}, {"name", printable(name)}}));
  }
  return *layout.used.insert(folder / inside).first;
}

ProgramFiles named_program(Layout& layout, const fs::path& folder, const std::string& name,
                           Convention convention) {
  fs::path path = named_file(layout, folder, name);
  // Settings often name the compiled program, whose source lies beside it.
  for (const fs::path& other : entries_of(path.parent_path())) {
    if (!run::source_language_of(path) && other.stem() == path.stem() &&
        run::source_language_of(other))
      path = *layout.used.insert(other).first;
  }
  if (!fs::is_regular_file(path))
    throw std::runtime_error(tr("There is no file {file}.", {{"file", path.string()}}));
  if (!program_at(path)) throw std::runtime_error(unsupported(path));
  return {path, {}, convention};
}

void add_named_test(Layout& layout, const fs::path& folder, const std::string& input,
                    const std::string& answer) {
  const fs::path path = named_file(layout, folder, input);
  if (contains(layout.tests, path, &TestFiles::input)) return;
  layout.tests_promised = layout.tests_promised.value_or(0) + 1;
  TestFiles test{path.extension() == ".in" ? path.stem().string() : path.filename().string(), path};
  if (!answer.empty() && fs::is_regular_file(named_file(layout, folder, answer)))
    test.answer = named_file(layout, folder, answer);
  if (fs::is_regular_file(path)) layout.tests.push_back(std::move(test));
}

/// The limits of each test. Prunery has one pair for all, so it takes the widest.
class TestLimits {
 public:
  void add(std::int64_t milliseconds, std::int64_t kilobytes) {
    if (milliseconds > 0) times_.insert(milliseconds);
    if (kilobytes > 0) memories_.insert(kilobytes);
  }

  void apply(Layout& layout, const fs::path& file) const {
    if (!times_.empty()) layout.limits.cpu_ms = *times_.rbegin();
    if (!memories_.empty()) layout.limits.memory_kb = *memories_.rbegin();
    if (times_.size() < 2 && memories_.size() < 2) return;
    layout.unchecked.push_back(
        {"uneven_limits",
         tr("{file} gives some tests tighter limits than others, but all ran under the widest. To "
            "choose one pair for all, set time_limit and memory in problem.yaml.",
            {{"file", file.filename().string()}})});
  }

 private:
  std::set<std::int64_t> times_;
  std::set<std::int64_t> memories_;
};

/// An empty name stands for the standard stream.
void set_file_names(Layout& layout, const fs::path& input, const fs::path& output,
                    const FolderWarning& warn) {
  if (input.empty() && output.empty()) {
    layout.limits.io = {run::Io::Kind::standard};
  } else if (input.extension() == ".in" && output == input.stem().concat(".out")) {
    layout.limits.io = {run::Io::Kind::files, input.stem().string()};
  } else {
    warn(
        tr("The judge uses the files \"{input}\" and \"{output}\". Prunery does not check that a "
           "program opens those.",
           {{"input", printable(input.string())}, {"output", printable(output.string())}}));
  }
}

void read_polygon(Layout& layout, const fs::path& file, const FolderWarning& warn) {
  pugi::xml_document document;
  if (const auto parsed = document.load_string(read_plain_text(file).c_str()); !parsed)
    throw std::runtime_error(fmt::format("{}: {}", file.string(), parsed.description()));
  const pugi::xml_node problem = document.child("problem");
  const pugi::xml_node assets = problem.child("assets");
  const pugi::xml_node judging = problem.child("judging");
  if (!assets.child("interactor").empty()) refuse_kind(file, "interactive");
  if (judging.attribute("run-count").as_int() > 1) refuse_kind(file, "multi-pass");
  const pugi::xml_node english =
      problem.child("names").find_child_by_attribute("language", "english");
  layout.title =
      (english.empty() ? problem.child("names").child("name") : english).attribute("value").value();
  if (!judging.empty()) {
    set_file_names(layout, judging.attribute("input-file").value(),
                   judging.attribute("output-file").value(), warn);
  }

  const pugi::xml_node set = judging.find_child_by_attribute("testset", "name", "tests");
  TestLimits limits;
  limits.add(set.child("time-limit").text().as_int(),
             set.child("memory-limit").text().as_llong() / 1024);
  limits.apply(layout, file);
  if (!set.empty()) layout.tests_promised = set.child("test-count").text().as_uint();
  int number = 0;
  for (const pugi::xml_node test : set.child("tests").children("test")) {
    const fs::path input = layout.root / "tests" / fmt::format("{:02}", ++number);
    if (test.attribute("sample").as_bool()) layout.samples.insert(input);
  }

  const auto source_in = [](const pugi::xml_node asset) {
    return asset.child("source").attribute("path").value();
  };
  const auto program_in = [&](const pugi::xml_node asset) {
    const fs::path path = named_file(layout, layout.root, source_in(asset));
    auto program = fs::is_regular_file(path) ? program_at(path) : std::nullopt;
    if (!program) warn(unsupported(path));
    return program;
  };
  if (const pugi::xml_node checker = assets.child("checker"); !checker.empty()) {
    layout.checker = named_program(layout, layout.root, source_in(checker), Convention::testlib);
    for (const char* copy : {"check.cpp", "check.exe"}) layout.take(copy);
  }
  for (const pugi::xml_node validator : assets.child("validators").children("validator")) {
    if (const auto program = program_in(validator)) layout.validators.push_back(*program);
  }
  for (const pugi::xml_node solution : assets.child("solutions").children("solution")) {
    const std::string_view tag = solution.attribute("tag").value();
    const auto program = tag == "main" || tag == "accepted" ? program_in(solution) : std::nullopt;
    if (program)
      layout.references.insert(tag == "main" ? layout.references.begin() : layout.references.end(),
                               *program);
  }
  layout.references_are_jurys = !layout.references.empty();
}

void read_hydro_checker(Layout& layout, SettingsFile& file) {
  const YAML::Node type = file.take(file.top(), "checkertype");
  const YAML::Node named = file.take(file.top(), "checker");
  const std::string name = (named.IsMap() ? file.take(named, "file") : named).Scalar();
  const std::map<std::string, Convention> conventions = {
      {"testlib", Convention::testlib}, {"qduoj", Convention::testlib},
      {"kattis", Convention::kattis},   {"hustoj", Convention::hustoj},
      {"lemon", Convention::lemon},     {"syzoj", Convention::syzoj}};
  if (type.Scalar() == "strict") {
    layout.checker_flags = {"case_sensitive", "space_change_sensitive"};
  } else if (conventions.contains(type.Scalar()) || (type.IsNull() && !name.empty())) {
    layout.checker = named_program(layout, file.path().parent_path(), name,
                                   conventions.at(type.IsNull() ? "testlib" : type.Scalar()));
  } else if (!type.IsNull() && type.Scalar() != "default") {
    throw file.fault(type, tr("This kind of checker is not known."));
  }
}

void read_hydro(Layout& layout, SettingsFile& file, const FolderWarning& warn) {
  const YAML::Node top = file.top();
  const fs::path folder = file.path().parent_path();
  if (const std::string type = file.take(top, "type").Scalar(); !type.empty() && type != "default")
    refuse_kind(file.path(), type);
  if (const std::string name = file.take(top, "filename").Scalar(); !name.empty())
    set_file_names(layout, name + ".in", name + ".out", warn);
  read_hydro_checker(layout, file);
  if (const std::string name = file.take(top, "validator").Scalar(); !name.empty())
    layout.validators = {named_program(layout, folder, name, Convention::testlib)};
  for (const YAML::Node& name : file.take(top, "userextrafiles"))
    layout.companions.push_back(named_file(layout, folder, name.Scalar()));

  // A case has its subtask's limits, and a subtask the problem's, unless it sets its own.
  const auto limits_of = [&](const YAML::Node& map, run::Limits outer) {
    if (const auto time = file.milliseconds(file.take(map, "time"), "ms"); time > 0)
      outer.cpu_ms = time;
    if (const auto memory = file.kilobytes(file.take(map, "memory"), "mb"); memory > 0)
      outer.memory_kb = memory;
    return outer;
  };
  TestLimits limits;
  const auto add_cases = [&](const YAML::Node& group) {
    const run::Limits own = limits_of(group, limits_of(top, layout.limits));
    const YAML::Node cases = file.take(group, "cases");
    if (cases.size() == 0) limits.add(own.cpu_ms, own.memory_kb);
    for (const YAML::Node& test : cases) {
      limits.add(limits_of(test, own).cpu_ms, limits_of(test, own).memory_kb);
      add_named_test(layout, folder, file.take(test, "input").Scalar(),
                     file.take(test, "output").Scalar());
    }
  };
  const YAML::Node subtasks = file.take(top, "subtasks");
  if (subtasks.size() == 0) add_cases(top);
  for (const YAML::Node& subtask : subtasks) add_cases(subtask);
  limits.apply(layout, file.path());
  file.name_the_rest({top}, warn);
}

void read_luogu(Layout& layout, SettingsFile& file) {
  TestLimits limits;
  for (const auto& test : file.top()) {
    limits.add(file.milliseconds(file.take(test.second, "timelimit"), "ms"),
               file.kilobytes(file.take(test.second, "memorylimit"), "kb"));
  }
  limits.apply(layout, file.path());
  layout.tests_promised = file.top().size();
}

/// Luogu's file has a key for each test, and Hydro's has the problem's settings.
void read_config(Layout& layout, const fs::path& path, const FolderWarning& warn) {
  SettingsFile file(layout, path);
  const auto has_key = [&](const auto& is_wanted) {
    return file.top().IsMap() &&
           std::any_of(file.top().begin(), file.top().end(),
                       [&](const auto& entry) { return is_wanted(entry.first.Scalar()); });
  };
  const auto is_hydros = [](const std::string& key) {
    return contains(words_of("time memory subtasks cases checker checker_type filename interactor"),
                    key);
  };
  if (has_key(
          [](const std::string& key) { return key.ends_with(".in") || key.ends_with(".out"); })) {
    read_luogu(layout, file);
  } else if (has_key(is_hydros) || path.parent_path() != layout.root) {
    read_hydro(layout, file, warn);
  } else {
    layout.used.erase(path);
  }
}

void read_lemon_task(Layout& layout, SettingsFile& file, const YAML::Node& task,
                     const fs::path& data, const FolderWarning& warn) {
  // LemonLime's own numbers.
  enum Mode : std::uint8_t { lines, words, diff, reals, lemon_checker, testlib_checker };
  const auto text = [&](std::string_view key) { return file.take(task, key).Scalar(); };
  if (const std::string type = text("tasktype"); !type.empty() && type != "0")
    refuse_kind(file.path(), type == "1" ? "submit-answer" : "interactive");
  layout.title = text("problemtitle");
  set_file_names(layout, text("standardinputcheck") == "true" ? "" : text("inputfilename"),
                 text("standardoutputcheck") == "true" ? "" : text("outputfilename"), warn);
  const int mode = file.take(task, "comparisonmode").as<int>(words);
  if (mode == reals) layout.checker_flags = {"float_tolerance", "1e-" + text("realprecision")};
  if (mode == lemon_checker || mode == testlib_checker) {
    layout.checker = named_program(layout, data, text("specialjudge"),
                                   mode == lemon_checker ? Convention::lemon : Convention::testlib);
  }
  TestLimits limits;
  for (const YAML::Node& group : file.take(task, "testcases")) {
    limits.add(file.milliseconds(file.take(group, "timelimit"), "ms"),
               file.kilobytes(file.take(group, "memorylimit"), "mb"));
    const YAML::Node inputs = file.take(group, "inputfiles");
    const YAML::Node answers = file.take(group, "outputfiles");
    // After its files, a group lists the groups that it depends on.
    for (std::size_t index = 0; index < std::min(inputs.size(), answers.size()); ++index)
      add_named_test(layout, data, inputs[index].Scalar(), answers[index].Scalar());
  }
  limits.apply(layout, file.path());
}

/// A contest is NAME.cdf with data/TASK/ for each task. The root is the contest or one task.
void read_lemon(Layout& layout, const FolderWarning& warn) {
  const fs::path whole = (fs::absolute(layout.root) / "").lexically_normal().parent_path();
  const auto contest_in = [](const fs::path& folder) {
    const std::vector<fs::path> entries = entries_of(folder);
    const auto found = std::ranges::find(entries, ".cdf", &fs::path::extension);
    return found == entries.end() ? std::nullopt : std::optional(*found);
  };
  std::optional<fs::path> path = contest_in(layout.root);
  const bool is_task = !path && whole.parent_path().filename() == "data";
  if (is_task) path = contest_in(whole.parent_path().parent_path());
  if (!path) return;
  if (!read_whole(*path).starts_with('{')) {
    warn(
        tr("{file} is in Lemon's old format, so its limits and checkers are not read. Save it "
           "again with LemonLime.",
           {{"file", path->string()}}));
    return;
  }
  SettingsFile file(layout, *layout.used.insert(*path).first);
  const YAML::Node tasks = file.take(file.top(), "tasks");
  if (!is_task && tasks.size() > 1) {
    throw std::runtime_error(
        tr("{folder} is a contest of several problems. Name one of the folders in {data}.",
           {{"folder", layout.name}, {"data", (fs::path(layout.name) / "data").string()}}));
  }
  for (const YAML::Node& task : tasks) {
    const YAML::Node groups = file.take(task, "testcases");
    const YAML::Node inputs = groups.size() > 0 ? file.take(groups[0], "inputfiles") : groups;
    const std::string first = inputs.size() > 0 ? inputs[0].Scalar() : "";
    if (is_task && !first.starts_with(whole.filename().string() + '/')) continue;
    if (is_task) layout.root = whole;
    read_lemon_task(layout, file, task, path->parent_path() / "data", warn);
    return;
  }
}

void read_uoj(Layout& layout, const fs::path& file) {
  const std::string text = read_plain_text(file);
  const std::vector<std::string_view> words = words_of(text);
  if (contains(text, "interaction_mode on") || contains(text, "with_implementer on"))
    refuse_kind(file, "interactive");
  TestLimits limits;
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    const double value = std::atof(std::string(words[index + 1]).c_str());
    // Besides time_limit there are subtask_time_limit_2 and the like, and those of the checker.
    if (words[index].starts_with("checker") || words[index].starts_with("validator")) continue;
    if (contains(words[index], "time_limit")) limits.add(std::llround(value * 1000), 0);
    if (contains(words[index], "memory_limit")) limits.add(0, std::llround(value * 1024));
  }
  limits.apply(layout, file);
}

}  // namespace

void read_other_judges(Layout& layout, const FolderWarning& warn) {
  read_lemon(layout, warn);
  if (const auto file = layout.take("problem.xml")) read_polygon(layout, *file, warn);
  if (const auto file = layout.take("problem.conf")) read_uoj(layout, *file);
  for (const char* folder : {"", "testdata"}) {
    for (const char* name : {"config.yaml", "config.yml"}) {
      if (const auto file = layout.take(name, folder)) read_config(layout, *file, warn);
    }
  }
  const auto name_kept_in = [&](const char* name) {
    const auto file = layout.take(name);
    return file ? std::string(trimmed_end(read_plain_text(*file))) : "";
  };
  const std::string input = name_kept_in("input.name");
  if (const std::string output = name_kept_in("output.name"); !input.empty() || !output.empty())
    set_file_names(layout, input, output, warn);
}

}  // namespace prunery::folder
