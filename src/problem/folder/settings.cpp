#include "problem/folder/settings.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "text/encoding.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

constexpr std::int64_t most_seconds = 600;
constexpr std::int64_t most_megabytes = 65'536;
/// A LemonLime contest keeps every contestant's results in its file.
constexpr std::uintmax_t most_settings_megabytes = 16;

constexpr std::string_view time_keys = "timelimit time 时间限制";
constexpr std::string_view memory_keys = "memory memorylimit 内存限制 空间限制";
/// They say whose problem it is, and how its jury derived the limits.
constexpr std::string_view credit_keys =
    "problemformatversion uuid version credits author source sourceurl license rightsowner "
    "keywords embargountil pid owner tag nsubmit naccept difficulty timemultiplier "
    "timemultipliers timesafetymargin timeresolution";

std::string plain_key(const YAML::Node& key) {
  std::string plain = lower_case(key.Scalar());
  std::erase_if(plain, [](char symbol) { return contains("_- ", symbol); });
  return plain;
}

/// YAML wants spaces as indentation and ": " after a key, but people type otherwise.
std::string as_strict_yaml(std::string text) {
  static const RE2 loose_key(R"((?m)^( *[\w\p{Han}-]+) *(?:：|:([^\s/])))");
  static const RE2 first_indentation(R"((?m)^( +)\w)");
  std::string indentation = " ";
  RE2::PartialMatch(text, first_indentation, &indentation);
  text = replaced_all(without_code_fence(std::move(text)), "\t", indentation);
  RE2::GlobalReplace(&text, loose_key, R"(\1: \2)");
  return text;
}

Flags words_in(const YAML::Node& node) {
  Flags words;
  if (node.IsScalar()) {
    for (const std::string_view word : words_of(node.Scalar())) words.emplace_back(word);
  }
  if (node.IsSequence()) {
    for (const YAML::Node& item : node) words.push_back(item.Scalar());
  }
  return words;
}

/// In the smallest of the units, each of which comes with its size. 0 if it is no such amount.
std::int64_t amount_in(std::string_view text, std::string_view usual_unit,
                       const std::map<std::string_view, double>& units, std::int64_t most) {
  static const RE2 amount(R"(\s*(\d*\.?\d+(?:e-?\d)?)\.?\s*(\S*)\s*)");
  double number = 0;
  std::string unit;
  if (!RE2::FullMatch(lower_case(text), amount, &number, &unit)) return 0;
  const auto size = units.find(unit.empty() ? usual_unit : unit);
  const double whole = size == units.end() ? 0 : number * size->second;
  return whole > 0 && whole <= static_cast<double>(most) ? std::max(std::llround(whole), 1LL) : 0;
}

std::int64_t milliseconds_in(std::string_view text, std::string_view unit) {
  return amount_in(text, unit,
                   {{"ms", 1},
                    {"毫秒", 1},
                    {"s", 1000},
                    {"sec", 1000},
                    {"second", 1000},
                    {"seconds", 1000},
                    {"秒", 1000}},
                   most_seconds * 1000);
}

/// Where Kattis's and DOMjudge's own tools keep a legacy package's time limit.
std::int64_t time_limit_beside(Layout& layout) {
  static const RE2 in_ini(R"((?m)^\s*timelimit\s*=\s*['"]?([\d.]+))");
  std::string seconds;
  if (const auto file = layout.take("domjudge-problem.ini"))
    RE2::PartialMatch(read_plain_text(*file), in_ini, &seconds);
  if (const fs::path file = layout.root / ".timelimit"; fs::is_regular_file(file))
    seconds = read_plain_text(file);
  return milliseconds_in(seconds, "s");
}

std::string name_in(const YAML::Node& name) {
  if (!name.IsMap() || name.size() == 0) return name.Scalar();
  return name["en"] ? name["en"].Scalar() : name.begin()->second.Scalar();
}

/// A test inherits each setting from the nearest group above it that has it.
YAML::Node test_setting(const Layout& layout, std::string test, const std::string& keys) {
  if (test.empty()) {
    const bool has_secrets =
        !layout.tests.empty() && layout.tests.back().name.starts_with("secret/");
    test = has_secrets ? layout.tests.back().name : "secret/generated";
  }
  const fs::path data = layout.root / "data";
  std::vector<fs::path> files = {data / (test + ".yaml")};
  for (fs::path group = test; !group.empty();) {
    group = group.parent_path();
    files.insert(files.end(), {data / group / "test_group.yaml", data / group / "testdata.yaml"});
  }
  for (const fs::path& path : files) {
    if (!layout.is_package || !fs::is_regular_file(path)) continue;
    SettingsFile file(layout, path);
    if (const YAML::Node setting = file.take(file.top(), keys); !setting.IsNull()) return setting;
  }
  return {};
}

void read_limits(Layout& layout, SettingsFile& file, const YAML::Node& map) {
  if (const std::int64_t time = file.milliseconds(file.take(map, time_keys), "s"); time > 0) {
    layout.limits.cpu_ms = time;
    layout.states_time_limit = true;
  }
  if (const std::int64_t memory = file.kilobytes(file.take(map, memory_keys), "mb"); memory > 0)
    layout.limits.memory_kb = memory;
  file.take(map, credit_keys);
}

void read_io(Layout& layout, const SettingsFile& file, const YAML::Node& io) {
  static const RE2 file_name(R"(([\pL\w+-]+)(?:\.in|\.out)?)");
  std::string name;
  if (!RE2::FullMatch(io.Scalar(), file_name, &name)) {
    throw file.fault(io,
                     tr("io must be `standard`, or the NAME of the files NAME.in and NAME.out."));
  }
  const bool is_standard = lower_case(name) == "standard" || name == "stdio" || name == "stdin";
  layout.limits.io =
      is_standard ? run::Io{run::Io::Kind::standard} : run::Io{run::Io::Kind::files, name};
}

void read_constants(Layout& layout, const YAML::Node& constants) {
  for (const auto& constant : constants.IsMap() ? constants : YAML::Node()) {
    const std::string name = constant.first.Scalar();
    const bool has_variants = constant.second.IsMap() && constant.second["value"];
    for (const auto& variant : has_variants ? constant.second : YAML::Node())
      layout.constants[name + '.' + variant.first.Scalar()] = variant.second.Scalar();
    layout.constants[name] =
        layout.constants.emplace(name + ".value", constant.second.Scalar()).first->second;
  }
}

}  // namespace

SettingsFile::SettingsFile(const Layout& layout, fs::path path) : path_(std::move(path)) {
  if (fs::file_size(path_) > most_settings_megabytes << 20) {
    throw std::runtime_error(tr("{file} is larger than the limit of {limit} MB.",
                                {{"file", path_.string()}, {"limit", most_settings_megabytes}}));
  }
  const std::string bytes = read_plain_text(path_);
  try {
    top_ = YAML::Load(
        as_strict_yaml(with_constants(layout, with_plain_spaces(as_utf8(bytes).value_or(bytes)))));
  } catch (const YAML::Exception& error) {
    throw std::runtime_error(fmt::format("{}:{}:{}: {}", path_.string(), error.mark.line + 1,
                                         error.mark.column + 1, error.msg));
  }
}

YAML::Node SettingsFile::take(const YAML::Node& map, std::string_view keys) {
  if (!map.IsMap() && !map.IsNull())
    throw fault(map, tr("Each setting here must be a line such as `time_limit: 2`."));
  std::optional<YAML::Node> found;
  for (const auto& entry : map) {
    if (!contains(words_of(keys), plain_key(entry.first))) continue;
    if (found && keys != credit_keys && found->Scalar() != entry.second.Scalar())
      throw fault(entry.first, tr("{key} is set twice.", {{"key", entry.first.Scalar()}}));
    taken_.insert(entry.first.Mark().pos);
    found.emplace(entry.second);
  }
  return found.value_or(YAML::Node(YAML::NodeType::Null));
}

std::int64_t SettingsFile::milliseconds(const YAML::Node& node, std::string_view unit) const {
  const std::int64_t time = milliseconds_in(node.Scalar(), unit);
  if (time > 0 || node.IsNull()) return time;
  throw fault(
      node, tr("A time limit must be above 0 and at most {most} seconds. Write it as 2s or 500ms.",
               {{"most", most_seconds}}));
}

std::int64_t SettingsFile::kilobytes(const YAML::Node& node, std::string_view unit) const {
  constexpr double mega = 1024;
  const std::int64_t memory = amount_in(node.Scalar(), unit,
                                        {{"k", 1},
                                         {"kb", 1},
                                         {"kib", 1},
                                         {"m", mega},
                                         {"mb", mega},
                                         {"mib", mega},
                                         {"megabytes", mega},
                                         {"g", mega * mega},
                                         {"gb", mega * mega},
                                         {"gib", mega * mega}},
                                        most_megabytes * 1024);
  if (memory > 0 || node.IsNull()) return memory;
  throw fault(node, tr("A memory limit must be above 0 and at most {most} MB. Write it as 256MB.",
                       {{"most", most_megabytes}}));
}

void SettingsFile::name_the_rest(std::initializer_list<YAML::Node> maps,
                                 const FolderWarning& warn) const {
  // As "key value": a misspelt limit, or a way to compare outputs.
  static const RE2 bears_on_verdicts(
      R"(((tim|tmie|mem|lim|cpu|ram|[tm]l |eps|precision|\w*(imit|toleran))\w* ?([\d.]+ ?[a-z]*|\{)|(checker|spj|specialjudge) .*))");
  std::vector<std::string> names;
  for (const YAML::Node& map : maps) {
    for (const auto& entry : map) {
      if (taken_.contains(entry.first.Mark().pos)) continue;
      const std::string key = plain_key(entry.first);
      const std::string value = entry.second.IsMap() ? "{" : lower_case(entry.second.Scalar());
      names.push_back(printable(entry.first.Scalar()));
      if (value == "false" || !RE2::FullMatch(fmt::format("{} {}", key, value), bears_on_verdicts))
        continue;
      throw fault(entry.first,
                  tr("The key {key} is not known, and it may bear on verdicts. The limits are "
                     "time_limit and memory, and a checker is a file such as checker.cpp.",
                     {{"key", names.back()}}));
    }
  }
  if (names.empty()) return;
  warn(tr("These keys of {file} are not used: {keys}.",
          {{"file", path_.string()}, {"keys", listed(names, names.size())}}));
}

std::runtime_error SettingsFile::fault(const YAML::Node& node, const std::string& message) const {
  return std::runtime_error(
      fmt::format("{}:{}: {}", path_.string(), node.Mark().line + 1, message));
}

void read_problem_yaml(Layout& layout, const FolderWarning& warn) {
  if (const std::int64_t time = time_limit_beside(layout); time > 0) {
    layout.limits.cpu_ms = time;
    layout.states_time_limit = true;
  }
  std::optional<fs::path> path;
  // Notepad adds ".txt".
  for (const char* name : {"problem.yaml", "problem.yml", "problem.yaml.txt"}) {
    if (!path) path = layout.take(name);
  }
  if (!path) return;
  SettingsFile file(layout, *path);
  const YAML::Node top = file.top();
  for (const char* key : {"validation", "type"}) {
    for (const std::string& word : words_in(file.take(top, key))) {
      if (word == "interactive" || word == "multi-pass" || word == "submit-answer")
        refuse_kind(*path, word);
    }
  }
  if (file.take(top, "interactive").as<bool>(false)) refuse_kind(*path, "interactive");
  for (const char* key : {"title", "name"}) {
    if (const std::string name = name_in(file.take(top, key)); !name.empty()) layout.title = name;
  }
  std::ranges::move(words_in(file.take(top, "validatorflags")),
                    std::back_inserter(layout.checker_flags));
  if (const YAML::Node answers = file.take(top, "answers"); !answers.IsNull()) {
    layout.has_several_answers = answers.Scalar() == "several";
    if (!layout.has_several_answers && answers.Scalar() != "one")
      throw file.fault(answers, tr("answers must be `one` or `several`."));
  }
  read_constants(layout, file.take(top, "constants"));
  const YAML::Node limits = file.take(top, "limits limit");
  for (const YAML::Node& map : {top, limits}) {
    read_limits(layout, file, map);
    if (const YAML::Node io = file.take(map, "io"); !io.IsNull()) read_io(layout, file, io);
  }
  file.name_the_rest({top, limits}, warn);
}

void read_test_yaml(const Layout& layout, const fs::path& file, const FolderWarning& warn) {
  SettingsFile settings(layout, file);
  if (const YAML::Node arguments = settings.take(settings.top(), "args"); arguments.size() > 0) {
    throw settings.fault(arguments,
                         tr("Prunery gives a program only its input, and no arguments."));
  }
  for (const char* keys : {"inputvalidatorargs inputvalidatorflags",
                           "outputvalidatorargs outputvalidatorflags", "description"})
    settings.take(settings.top(), keys);
  settings.name_the_rest({settings.top()}, warn);
}

Flags checker_flags_for(const Layout& layout, const std::string& test) {
  Flags flags = layout.checker_flags;
  std::ranges::move(
      words_in(test_setting(layout, test, "outputvalidatorargs outputvalidatorflags")),
      std::back_inserter(flags));
  return flags;
}

Flags validator_flags_for(const Layout& layout, const std::string& test, const std::string& name) {
  const YAML::Node setting = test_setting(layout, test, "inputvalidatorargs inputvalidatorflags");
  if (!setting.IsMap()) return words_in(setting);
  const std::string key = setting["name"] && setting["name"].Scalar() == name ? "flags" : name;
  return setting[key] ? words_in(setting[key]) : Flags();
}

format::Comparison comparison_for(const Flags& flags) {
  format::Comparison comparison{.ignore_case = true};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const bool absolute = *flag == "float_tolerance" || *flag == "float_absolute_tolerance";
    const bool relative = *flag == "float_tolerance" || *flag == "float_relative_tolerance";
    double error = 0;
    if (*flag == "case_sensitive") {
      comparison.ignore_case = false;
    } else if (*flag == "space_change_sensitive") {
      comparison.exact_spaces = true;
    } else if ((absolute || relative) && flag + 1 != flags.end() &&
               RE2::FullMatch(*++flag, "(.+)", &error)) {
      if (absolute) comparison.absolute_error = error;
      if (relative) comparison.relative_error = error;
    } else {
      throw std::runtime_error(
          tr("The flag {flag} for comparing outputs is not known.", {{"flag", printable(*flag)}}));
    }
  }
  return comparison;
}

std::string with_constants(const Layout& layout, std::string text) {
  for (const auto& [name, value] : layout.constants)
    text = replaced_all(std::move(text), fmt::format("{{{{{}}}}}", name), value);
  return text;
}

}  // namespace prunery::folder
