// Under .marked/ are `class`, a record for each mark as soon as it is known, and in written/ a copy
// of each page. They are MessagePack, since JSON cannot hold a source that is not UTF-8.

#include "classroom/marks_folder.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "text/messages.hpp"
#include "text/text.hpp"

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& out, const std::optional<Value>& value) {
    out = value ? json(*value) : json();
  }
  static void from_json(const json& in, std::optional<Value>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
  }
};

namespace prunery {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, id, message, line)
}  // namespace prunery

namespace prunery::classroom {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, verdict, passed, total, failed_tests, unchecked,
                                   passes_a_sample, differs_on_draft, was_cut_short, longest_ms,
                                   peak_kb, cause, mistake, feedback)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Result, problem, matched_by, mark, trouble)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HandedFile, kind, parts, text, why_skipped, origin, run, result)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Enrolled, number, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SetProblem, name, aliases)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Class, seed, roster, problems, files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, key, mark)

namespace {

/// Nothing if the file is missing or damaged.
template <class Value>
std::optional<Value> unpacked(const fs::path& path) {
  if (!fs::exists(path)) return std::nullopt;
  try {
    return nlohmann::json::from_msgpack(read_whole(path)).get<Value>();
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::string packed(const nlohmann::json& value) {
  std::string bytes;
  nlohmann::json::to_msgpack(value, bytes);
  return bytes;
}

std::string record_name(std::string_view key) {
  return fmt::format("{:016x}.record", std::hash<std::string_view>()(key));
}

}  // namespace

Carried add_files(std::vector<HandedFile>& files, std::vector<HandedFile> fresh,
                  std::span<const std::string> marking) {
  using Kind = HandedFile::Kind;
  int run = 1;
  for (const HandedFile& file : files) run = std::max(run, file.run + 1);
  std::map<std::vector<std::string>, HandedFile*> by_path;
  for (HandedFile& file : fresh) {
    file.run = run;
    by_path[file.parts] = &file;
  }
  // If most of an earlier run's files are here, this is that folder again, wherever it lies now.
  std::map<std::string, int> lead;
  for (const HandedFile& file : files) lead[file.origin] += by_path.contains(file.parts) ? 1 : -1;

  const auto pass_on = [](const HandedFile& file, HandedFile& heir) {
    heir.run = file.run;
    heir.result = file.result;
  };
  std::vector<HandedFile> gone;
  std::set<const HandedFile*> known;
  for (HandedFile& file : files) {
    const auto again = by_path.find(file.parts);
    if (again == by_path.end()) {
      gone.push_back(std::move(file));
      continue;
    }
    HandedFile& heir = *again->second;
    known.insert(&heir);
    if (file.kind == Kind::row || file.text == heir.text) {
      pass_on(file, heir);
    } else if ((file.origin != heir.origin && lead[file.origin] <= 0) ||
               (file.result.mark && !contains(marking, file.result.problem))) {
      gone.push_back(std::move(file));
    }
  }

  Carried carried;
  files.clear();
  for (HandedFile& file : gone) {
    const bool is_same_folder = file.kind != Kind::row && !fresh.empty() &&
                                file.origin == fresh.front().origin && lead[file.origin] > 0;
    const auto heir = std::ranges::find_if(fresh, [&](const HandedFile& other) {
      if (file.kind == Kind::row)
        return file.result.problem.empty() && contains(other.name(), file.text);
      return is_same_folder && file.is_source() && other.text == file.text &&
             !known.contains(&other);
    });
    if (heir != fresh.end() && file.is_source()) {
      known.insert(&*heir);
      pass_on(file, *heir);
      carried.renamed.emplace_back(file.name(), heir->name());
    } else if (heir == fresh.end() && (file.is_source() || !is_same_folder)) {
      carried.kept += static_cast<std::size_t>(!file.result.problem.empty());
      files.push_back(std::move(file));
    }
  }
  std::ranges::move(fresh, std::back_inserter(files));
  return carried;
}

MarksFolder::MarksFolder(fs::path folder)
    : folder_(std::move(folder)), store_(folder_ / ".marked") {
  if (!fs::exists(folder_) || (fs::is_directory(folder_) && fs::is_empty(folder_)) ||
      fs::is_directory(store_))
    return;
  throw std::invalid_argument(tr("{path} exists and holds no earlier marks; name a new folder",
                                 {{"path", folder_.string()}}));
}

Class MarksFolder::load() const {
  std::optional<Class> whole = unpacked<Class>(store_ / "class");
  return whole ? std::move(*whole) : class_in_pages(folder_);
}

void MarksFolder::save(const Class& whole) {
  // A page of a class that was read from its pages is one of ours, but may have been edited.
  for (const HandedFile& file : whole.files) {
    const fs::path page = fs::path("feedback") / fs::path(file.text + ".html").filename();
    std::error_code absent;
    if (file.kind == HandedFile::Kind::row && fs::exists(folder_ / page, absent) &&
        !fs::exists(store_ / "class"))
      put(store_ / "written" / page, "");
  }
  put(store_ / "class", packed(whole));
}

std::optional<Record> MarksFolder::find(const std::string& key) {
  const std::string name = record_name(key);
  const std::scoped_lock lock(mutex_);
  std::optional<Record> record = unpacked<Record>(store_ / name);
  if (!record || record->key != key) return std::nullopt;
  record->is_earlier = !kept_.contains(name);
  found_.insert(name);
  return record;
}

void MarksFolder::keep(const Record& record) {
  const std::string name = record_name(record.key);
  const std::string bytes = packed(record);
  const std::scoped_lock lock(mutex_);
  put(store_ / name, bytes);
  kept_.insert(name);
}

void MarksFolder::forget_unused() {
  for (const fs::directory_entry& entry : fs::directory_iterator(store_)) {
    const std::string name = entry.path().filename().string();
    if (name.ends_with(".record") && !found_.contains(name) && !kept_.contains(name))
      fs::remove(entry.path());
  }
}

std::vector<fs::path> MarksFolder::publish(const std::map<std::string, std::string>& files) {
  const fs::path copies = store_ / "written";
  const auto text_at = [](const fs::path& path) {
    return fs::is_regular_file(fs::symlink_status(path)) ? std::optional(read_whole(path))
                                                         : std::nullopt;
  };
  int round = 1;
  while (fs::exists(folder_ / "kept" / std::to_string(round))) ++round;
  std::vector<fs::path> moved;
  const auto save_edits = [&](const fs::path& name) {
    const std::optional<std::string> text = text_at(folder_ / name);
    if (!fs::exists(fs::symlink_status(folder_ / name)) || (text && text == text_at(copies / name)))
      return;
    moved.push_back(folder_ / "kept" / std::to_string(round) / name);
    fs::create_directories(moved.back().parent_path());
    fs::rename(folder_ / name, moved.back());
  };

  fs::create_directories(copies);
  std::vector<fs::path> stale;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copies)) {
    const fs::path name = entry.path().lexically_relative(copies);
    if (entry.is_regular_file() && !files.contains(name.generic_string())) stale.push_back(name);
  }
  for (const fs::path& name : stale) {
    save_edits(name);
    fs::remove(folder_ / name);
    fs::remove(copies / name);
  }
  for (const auto& [name, text] : files) {
    // With nothing new to say, even an edited file stays where it is.
    if (text_at(copies / name) == text && fs::exists(folder_ / name)) continue;
    if (text_at(folder_ / name) != text) save_edits(name);
    put(folder_ / name, text);
    put(copies / name, text);
  }
  return moved;
}

void MarksFolder::put(const fs::path& path, std::string_view bytes) {
  fs::create_directories(store_);
  fs::create_directories(path.parent_path());
  write_whole(store_ / "unfinished", bytes);
  fs::rename(store_ / "unfinished", path);
}

}  // namespace prunery::classroom
