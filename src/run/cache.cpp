#include "run/cache.hpp"

#include <algorithm>
#include <random>
#include <vector>

#include "run/system.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

/// Four precompiled headers, and a hundred programs.
constexpr std::uintmax_t most_cache_bytes = 800'000'000;

/// Only a precompiled header is larger, and a build that fails with one is done again without it.
constexpr std::uintmax_t most_hashed_bytes = 16'000'000;

std::optional<fs::path> entry_for(std::string_view key) {
  const auto home = cache_home();
  if (!home) return std::nullopt;
  return *home / "prunery" / fmt::format("{:016x}", std::hash<std::string_view>()(key));
}

/// Throws if the file has gone.
std::string stamp_of(const fs::path& file) {
  return fmt::format("{} {}", file_size(file), last_write_time(file).time_since_epoch().count());
}

/// For a file of the entry itself. After a power cut it may have its size and date, but not its
/// bytes.
std::string seal_of(const fs::path& file) {
  if (file_size(file) > most_hashed_bytes) return stamp_of(file);
  return fmt::format("{:x}", std::hash<std::string>()(read_whole(file)));
}

/// Each line of the list has a mark, a tab, and the name of the file that must still have it.
bool all_match(const fs::path& list, std::string (*mark_of)(const fs::path&)) {
  const std::string marks = read_whole(list);
  return !marks.empty() && std::ranges::all_of(lines_of(marks), [&](std::string_view line) {
    const std::size_t tab = line.find('\t');
    return is_utf8(line) &&
           line.substr(0, tab) == mark_of(list.parent_path() / line.substr(tab + 1));
  });
}

void trim_cache(const fs::path& cache) {
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const auto& entry : fs::directory_iterator(cache))
    entries.emplace_back(entry.last_write_time(), entry);
  std::ranges::sort(entries, std::greater());
  std::uintmax_t bytes = 0;
  for (const auto& [used, entry] : entries) {
    for (const auto& file : fs::recursive_directory_iterator(entry))
      bytes += file.is_regular_file() ? file.file_size() : 0;
    if (bytes > most_cache_bytes) remove_all(entry);
  }
}

}  // namespace

std::optional<fs::path> find_in_cache(std::string_view key) {
  auto entry = entry_for(key);
  try {
    if (!entry || !exists(*entry) || read_whole(*entry / "key") != key ||
        !all_match(*entry / "stamps", stamp_of) || !all_match(*entry / "seals", seal_of))
      return std::nullopt;
  } catch (const std::system_error&) {
    return std::nullopt;
  }
  std::error_code read_only;
  last_write_time(*entry, fs::file_time_type::clock::now(), read_only);
  return entry;
}

void add_to_cache(std::string_view key, const fs::path& folder, std::span<const std::string> files,
                  std::span<const std::string> ingredients) {
  const auto entry = entry_for(key);
  if (!entry) return;
  const fs::path draft = fmt::format("{}-{}", entry->string(), std::random_device()());
  try {
    std::string stamps;
    for (const std::string& file : ingredients)
      stamps += fmt::format("{}\t{}\n", stamp_of(file), file);
    create_directories(draft);
    permissions(draft.parent_path(), fs::perms::owner_all);
    std::string seals;
    for (const std::string& file : files) {
      create_directories((draft / file).parent_path());
      copy_file(folder / file, draft / file);
      seals += fmt::format("{}\t{}\n", seal_of(draft / file), file);
    }
    write_whole(draft / "stamps", stamps);
    write_whole(draft / "seals", seals);
    write_whole(draft / "key", key);
    remove_all(*entry);
    rename(draft, *entry);
    trim_cache(draft.parent_path());
  } catch (const std::system_error&) {
    std::error_code ignored;
    remove_all(draft, ignored);
  }
}

}  // namespace prunery::run
