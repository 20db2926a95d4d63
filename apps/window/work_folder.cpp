#include "window/work_folder.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "text/encoding.hpp"
#include "text/text.hpp"
#include "window/http.hpp"

namespace prunery::window {
namespace {

/// Whether it names one entry of a folder on every system. Windows drops a final dot or space,
/// and has devices in every folder.
bool is_plain_name(const std::string& name) {
  static const RE2 plain(R"([^\x00-\x1f/\\:*?"<>|]*[^\x00-\x1f/\\:*?"<>|. ])");
  static const RE2 device(R"((?i)(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?)");
  return RE2::FullMatch(name, plain) && !RE2::FullMatch(name, device);
}

/// Its own files, and its samples.
std::vector<std::string> files_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (const std::string part : {"", "tests/"}) {
    std::error_code absent;
    for (const fs::path& file : fs::directory_iterator(folder / part, absent)) {
      const std::string name = file.filename().string();
      if (part.empty() || name.starts_with("sample")) names.push_back(part + name);
    }
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

WorkFolder::WorkFolder(fs::path root, WriteFile write_file)
    : root_(std::move(root)), write_(write_file) {
  if (create_directories(root_)) permissions(root_, fs::perms::owner_all);
  create_directory(root_ / own_folder);
  permissions(root_ / own_folder, fs::perms::owner_all);
}

fs::path WorkFolder::place_of(std::string_view path) const {
  if (path.starts_with('.')) throw Refusal(Refusal::forbidden);
  fs::path place = root_;
  for (std::size_t start = 0; start <= path.size();) {
    const std::string name(path.substr(start, path.find('/', start) - start));
    if (!is_plain_name(name)) throw Refusal(Refusal::forbidden);
    place /= name;
    if (std::error_code absent; is_symlink(place, absent)) throw Refusal(Refusal::forbidden);
    start += name.size() + 1;
  }
  return place;
}

nlohmann::json WorkFolder::folders() const {
  std::multimap<fs::file_time_type, nlohmann::json, std::greater<>> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with('.') || !is_plain_name(name)) continue;
    if (entry.is_symlink() || !entry.is_directory()) continue;
    const auto state = text_of(fmt::format("{}/{}/state.json", name, own_folder));
    found.emplace(entry.last_write_time(),
                  nlohmann::json{
                      {"name", name}, {"files", files_in(entry)}, {"state", state.value_or("{}")}});
  }
  nlohmann::json list = nlohmann::json::array();
  for (auto& [time, folder] : found) list.push_back(std::move(folder));
  return list;
}

std::string WorkFolder::make_folder(std::string_view kind) const {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}-{}", kind, number);
    if (!exists(symlink_status(root_ / name)) && create_directory(place_of(name))) return name;
  }
}

std::optional<std::string> WorkFolder::text_of(std::string_view path) const {
  const fs::path file = place_of(path);
  if (!is_regular_file(file)) return std::nullopt;
  if (file_size(file) > largest_upload) throw Refusal(Refusal::too_large);
  std::optional<std::string> text = as_utf8(read_whole(file));
  if (!text || contains(*text, '\0')) throw Refusal(Refusal::not_text);
  return text;
}

std::optional<std::string> WorkFolder::save(std::string_view path,
                                            const std::optional<std::string>& base,
                                            const std::optional<std::string>& text) {
  if (text && text->size() > largest_text) throw Refusal(Refusal::too_large);
  const std::scoped_lock lock(saving_);
  const std::optional<std::string> present = text_of(path);
  if (present == text) return std::nullopt;
  std::optional<std::string> kept;
  if (present && present != base) {
    int number = 0;
    do {
      kept = fmt::format("{}/{}/kept/{}-{}", path.substr(0, path.find('/')), own_folder, ++number,
                         place_of(path).filename().string());
    } while (exists(place_of(*kept)));
    write(*kept, *present);
  }
  if (text) {
    write(path, *text);
  } else {
    remove(place_of(path));
  }
  return kept;
}

void WorkFolder::write(std::string_view path, std::string_view bytes) const {
  const fs::path file = place_of(path);
  create_directories(file.parent_path());
  write_(file, bytes);
}

void WorkFolder::discard(std::string_view path) const {
  if (!contains(path, fmt::format("/{}/", own_folder))) throw Refusal(Refusal::forbidden);
  remove_all(place_of(path));
}

}  // namespace prunery::window
