#pragma once

// The folder that `mark` writes. It remembers the class from run to run, and never destroys a file
// that someone else wrote or changed.

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/collect.hpp"
#include "classroom/file_names.hpp"
#include "classroom/roster.hpp"
#include "text/files.hpp"

namespace prunery::classroom {

struct SetProblem {
  std::string name;
  Aliases aliases;
};

/// All that was ever marked into one folder.
struct Class {
  std::optional<std::uint64_t> seed;
  Roster roster;
  std::vector<SetProblem> problems;
  std::vector<HandedFile> files;
};

/// What became of the files of earlier runs that were not handed in again.
struct Carried {
  std::size_t kept = 0;
  std::vector<std::pair<std::string, std::string>> renamed;
};

/// Adds newly collected files. One takes an earlier file's place only if it is that file again:
/// changed, moved or renamed. Marks for problems other than `marking` stay in any case.
Carried add_files(std::vector<HandedFile>& files, std::vector<HandedFile> fresh,
                  std::span<const std::string> marking);

/// The class as far as marks.csv and the students' pages tell it, for a folder that has no more.
Class class_in_pages(const fs::path& folder);

struct Record {
  /// All that the mark depends on, the whole source included. A record serves only an equal key.
  std::string key;
  std::optional<Mark> mark;  ///< Nothing if the source passed no sample, and was taken no further.
  bool is_earlier = false;   ///< An earlier run made it.
};

/// Each file appears whole or not at all. Any thread may call find() and keep().
class MarksFolder {
 public:
  /// Writes nothing yet. Throws std::invalid_argument if the folder holds something else.
  explicit MarksFolder(fs::path folder);

  [[nodiscard]] Class load() const;
  void save(const Class& whole);

  /// Nothing if there is no such record, or if it is damaged.
  std::optional<Record> find(const std::string& key);
  void keep(const Record& record);
  /// Deletes the records that were neither found nor kept through this object.
  void forget_unused();

  /// Writes these files, and takes away those that it wrote before and that are not among them.
  /// What stands in the way, and is not just as it was written, is moved into a new folder under
  /// kept/. Returns the new places.
  std::vector<fs::path> publish(const std::map<std::string, std::string>& files);

 private:
  void put(const fs::path& path, std::string_view bytes);

  fs::path folder_;
  fs::path store_;
  std::mutex mutex_;
  std::set<std::string> found_;
  std::set<std::string> kept_;
};

}  // namespace prunery::classroom
