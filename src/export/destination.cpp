#include "export/destination.hpp"

#include <minizip/zip.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <random>
#include <stdexcept>
#include <system_error>

#include "problem/zip.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::package {
namespace {

/// While it exists, the signal waits.
class Postponed {
 public:
  explicit Postponed(int number) : number_(number), before_(std::signal(number, note)) {}
  ~Postponed() {
    static_cast<void>(std::signal(number_, before_));
    if (arrived == number_) static_cast<void>(std::raise(number_));
  }
  Postponed(const Postponed&) = delete;
  Postponed& operator=(const Postponed&) = delete;

 private:
  static void note(int number) { arrived = number; }
  static inline std::atomic<int> arrived = 0;

  int number_;
  void (*before_)(int);
};

/// A hidden folder beside the destination, so that one rename completes the work.
class Staging {
 public:
  explicit Staging(const fs::path& parent) {
    while (folder_.empty() || !fs::create_directory(folder_))
      folder_ = parent / fmt::format(".prunery-{:x}", std::random_device()());
  }
  ~Staging() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;

  fs::path operator/(const char* name) const { return folder_ / name; }

 private:
  Postponed interruption_{SIGINT};
  Postponed termination_{SIGTERM};
  fs::path folder_;
};

/// Judges start these two, and no other file, by itself.
bool is_script(std::string_view name) { return name.ends_with("/build") || name.ends_with("/run"); }

void write_folder(const fs::path& root, const Files& files) {
  write_files(root, files);
  using enum fs::perms;
  for (const auto& [name, text] : files) {
    if (is_script(name))
      fs::permissions(root / name, owner_exec | group_exec | others_exec, fs::perm_options::add);
  }
}

bool add_to_zip(zipFile zip, const std::string& name, std::string_view text) {
  constexpr uLong made_on_unix = 3 << 8;
  constexpr uLong name_is_utf8 = 1 << 11;
  const uLong mode = is_script(name) ? 0100755 : 0100644;
  // The earliest date that a zip can hold, since the real one would make each export differ.
  const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 1980}, .external_fa = mode << 16};
  return zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                              Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                              Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                              name_is_utf8) == ZIP_OK &&
         zipWriteInFileInZip(zip, text.data(), static_cast<unsigned>(text.size())) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

/// The files lie at the archive's root, where DOMjudge, Hydro and Luogu look for them.
void write_zip(const fs::path& path, const Files& files) {
  zipFile zip = zipOpen(path.string().c_str(), APPEND_STATUS_CREATE);
  const bool written = zip != nullptr && std::ranges::all_of(files, [&](const auto& file) {
                         return add_to_zip(zip, file.first, file.second);
                       });
  if (zipClose(zip, nullptr) != ZIP_OK || !written)
    throw std::system_error(errno, std::generic_category());
}

/// A problem folder may have a problem.yaml too, but its programs lie at its top.
bool is_exported_folder(const fs::path& folder) {
  const bool is_kattis =
      fs::exists(folder / "problem.yaml") && fs::is_directory(folder / "data" / "secret");
  const bool is_luogu = fs::exists(folder / "config.yml") && fs::exists(folder / "1.in");
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    if (is_luogu && entry.stem() == "checker") continue;
    if (run::source_language_of(entry) || entry.filename() == "format.txt") return false;
  }
  return is_kattis || is_luogu;
}

bool is_or_holds(const fs::path& folder, const fs::path& other) {
  std::error_code absent;
  for (fs::path place = fs::weakly_canonical(other); place.has_relative_path();
       place = place.parent_path()) {
    if (fs::equivalent(place, folder, absent)) return true;
  }
  return false;
}

}  // namespace

Destination::Destination(const fs::path& path, Options options)
    : path_(fs::weakly_canonical(fs::absolute(path))),
      is_zip_(is_zip(path)),
      options_(std::move(options)) {
  if (!path_.has_filename()) path_ = path_.parent_path();
  check_the_way();
}

std::string Destination::short_name() const {
  return (is_zip_ ? path_.stem() : path_.filename()).string();
}

void Destination::check_the_way() const {
  const auto refuse = [&](std::string_view message) {
    throw std::invalid_argument(tr(message, {{"path", path_.string()}}));
  };
  if (!fs::exists(path_)) return;
  if (is_or_holds(path_, "."))
    refuse(
        translatable("{path} is the current folder or holds it; name a new one for the package"));
  for (const fs::path& input : options_.inputs) {
    if (is_or_holds(path_, input))
      refuse(translatable("{path} holds the problem that is being exported; choose another name"));
  }
  if (fs::is_directory(path_)) {
    if (options_.is_one_file)
      refuse(translatable("{path} is a folder, but this format is one file"));
    if (fs::is_empty(path_) && !is_zip_) return;
    if (!is_exported_folder(path_)) {
      refuse(
          translatable("{path} exists and is no exported package, so even --force will not replace "
                       "it; name a new folder"));
    }
  } else if (!fs::is_regular_file(path_)) {
    refuse(translatable("{path} is neither a file nor a folder"));
  }
  if (!options_.force) refuse(translatable("{path} exists; add --force to replace it"));
}

void Destination::write(const Files& files) const try {
  fs::create_directories(path_.parent_path());
  const Staging staging(path_.parent_path());
  if (is_zip_) {
    write_zip(staging / "new", files);
  } else if (options_.is_one_file) {
    write_whole(staging / "new", files.begin()->second);
  } else {
    write_folder(staging / "new", files);
  }
  check_the_way();
  const bool replacing = fs::exists(path_);
  if (replacing) fs::rename(path_, staging / "old");
  std::error_code error;
  fs::rename(staging / "new", path_, error);
  if (error && replacing) fs::rename(staging / "old", path_);
  if (error) throw std::system_error(error);
} catch (const std::system_error& error) {
  throw cannot_write(path_, error.code());
}

}  // namespace prunery::package
