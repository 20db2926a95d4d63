#include "problem/zip.hpp"

#include <minizip/unzip.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <memory>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

/// File systems allow 255 bytes. This leaves room for a number that tells two names apart.
constexpr std::size_t longest_name = 230;
constexpr std::size_t deepest_entry = 32;
constexpr unsigned block_bytes = 1U << 16;  ///< The longest name fits.

/// Windows takes these for devices, whatever their extension.
bool names_a_device(std::string_view name) {
  const std::string stem = lower_case(trimmed_end(name.substr(0, name.find('.'))));
  const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                    stem.back() >= '1' && stem.back() <= '9';
  return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

/// One part of an entry's path, as a name that every system can store.
std::string storable(std::string_view part) {
  const bool utf8 = is_utf8(part);
  std::string name;
  for (std::size_t index = 0; index < part.size(); ++index) {
    const auto byte = static_cast<unsigned char>(part[index]);
    const bool escaped = byte < ' ' || (byte >= 0x80 && !utf8) ||
                         contains("<>:\"|?*\\", part.substr(index, 1)) ||
                         (index + 1 == part.size() && (byte == '.' || byte == ' ')) ||
                         (index == 0 && names_a_device(part));
    name += escaped ? fmt::format("%{:02X}", byte) : std::string(1, part[index]);
  }
  if (name.size() <= longest_name) return name;
  return name.substr(0, character_start(name, longest_name - 30)) + '~' +
         name.substr(character_start(name, name.size() - 20));
}

/// Old Windows tools part folders with a backslash. In GBK that byte may also end a character.
std::vector<std::string_view> parts_of(std::string_view name) {
  const std::string_view separators = is_utf8(name) ? "/\\" : "/";
  std::vector<std::string_view> parts;
  while (!name.empty()) {
    const std::string_view part = name.substr(0, name.find_first_of(separators));
    name.remove_prefix(std::min(part.size() + 1, name.size()));
    if (!part.empty() && part != ".") parts.push_back(part);
  }
  return parts;
}

/// Gives each entry a place that nothing else has.
class Places {
 public:
  explicit Places(fs::path root) : root_(std::move(root)) {}

  fs::path folder(std::span<const std::string_view> parts) {
    fs::path path = root_;
    for (const std::string_view part : parts) {
      fs::path& known = folders_[{path, std::string(part)}];
      if (known.empty()) fs::create_directory(known = free_place(path / storable(part)));
      path = known;
    }
    return path;
  }

  fs::path file(std::span<const std::string_view> parts) {
    return free_place(folder(parts.first(parts.size() - 1)) / storable(parts.back()));
  }

 private:
  fs::path free_place(const fs::path& wanted) {
    fs::path path = wanted;
    while (fs::exists(fs::symlink_status(path))) {
      path.replace_filename(fmt::format("{} ({}){}", wanted.stem().string(), ++clashes_[wanted] + 1,
                                        wanted.extension().string()));
    }
    return path;
  }

  fs::path root_;
  std::map<std::pair<fs::path, std::string>, fs::path> folders_;  ///< By parent and given name.
  std::map<fs::path, int> clashes_;
};

class ZipReader {
 public:
  struct Entry {
    std::string name;
    std::uint64_t bytes = 0;
  };

  explicit ZipReader(const fs::path& path)
      : name_(path.string()), zip_(unzOpen64(name_.c_str()), unzClose) {
    unz_global_info64 about{};
    check(zip_ && unzGetGlobalInfo64(zip_.get(), &about) == UNZ_OK);
    entries_ = about.number_entry;
  }

  [[nodiscard]] std::uint64_t entries() const { return entries_; }

  /// The indices must count up from 0.
  Entry go_to(std::uint64_t index) {
    check((index == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip_.get()) == UNZ_OK);
    unz_file_info64 about{};
    check(unzGetCurrentFileInfo64(zip_.get(), &about, block_.data(), block_bytes, nullptr, 0,
                                  nullptr, 0) == UNZ_OK);
    if ((about.flag & 1) != 0)
      throw BadZip(tr("{file} needs a password. Unpack it yourself.", {{"file", name_}}));
    return {std::string(block_.data(), about.size_filename), about.uncompressed_size};
  }

  void save(const Entry& entry, const fs::path& path) {
    check(unzOpenCurrentFile(zip_.get()) == UNZ_OK);
    std::ofstream file(path, std::ios::binary);
    for (std::uint64_t left = entry.bytes; left > 0;) {
      const int count = unzReadCurrentFile(zip_.get(), block_.data(), block_bytes);
      check(count > 0 && static_cast<std::uint64_t>(count) <= left);
      file.write(block_.data(), count);
      left -= count;
    }
    check(unzCloseCurrentFile(zip_.get()) == UNZ_OK);
    if (!file.flush()) throw cannot_write(path, {errno, std::generic_category()});
  }

 private:
  void check(bool fine) const {
    if (!fine) throw BadZip(tr("{file} is not a zip file, or it is damaged.", {{"file", name_}}));
  }

  std::string name_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
  std::uint64_t entries_ = 0;
  std::vector<char> block_ = std::vector<char>(block_bytes);
};

using Parts = std::span<const std::string_view>;

Parts folders_among(Parts parts, const ZipReader::Entry& entry) {
  const bool is_folder = parts.empty() || entry.name.ends_with('/') ||
                         (entry.name.ends_with('\\') && entry.bytes == 0);
  return is_folder ? parts : parts.first(parts.size() - 1);
}

/// The way to the outermost folder that is left out. Empty if there is none.
Parts left_out_among(Parts folders, const IsLeftOut& is_left_out) {
  const auto found = is_left_out ? std::ranges::find_if(folders, is_left_out) : folders.end();
  return found == folders.end() ? Parts() : Parts(folders.begin(), found + 1);
}

/// What is left of the allowance after this zip.
ZipAllowance after_inspecting(ZipReader& reader, const fs::path& zip, ZipAllowance left,
                              const IsLeftOut& is_left_out) {
  std::string last_left_out;
  for (std::uint64_t index = 0; index < reader.entries(); ++index) {
    const ZipReader::Entry entry = reader.go_to(index);
    const std::vector<std::string_view> parts = parts_of(entry.name);
    if (entry.name.starts_with('/') || contains(parts, "..")) {
      throw BadZip(tr("{file} names a place outside its own folder: {name}",
                      {{"file", zip.string()}, {"name", entry.name}}));
    }
    const Parts left_out = left_out_among(folders_among(parts, entry), is_left_out);
    // Such a folder is still made, so it counts once.
    if (!left_out.empty() &&
        std::exchange(last_left_out, joined(left_out, "/")) == joined(left_out, "/"))
      continue;
    if ((left_out.empty() ? parts.size() : left_out.size()) > deepest_entry) {
      throw BadZip(tr("{file} has folders deeper than the limit of {limit}.",
                      {{"file", zip.string()}, {"limit", deepest_entry}}));
    }
    if (--left.entries < 0) {
      throw BadZip(
          tr("{file} holds more than the limit of {limit} files.",
             {{"file", zip.string()}, {"limit", with_commas(ZipAllowance::most_entries)}}));
    }
    if (!left_out.empty()) continue;
    if (entry.bytes > static_cast<std::uint64_t>(left.bytes)) {
      throw BadZip(tr("{file} unpacks to more than the limit of {limit} MB.",
                      {{"file", zip.string()}, {"limit", ZipAllowance::most_megabytes}}));
    }
    left.bytes -= static_cast<std::int64_t>(entry.bytes);
  }
  return left;
}

}  // namespace

bool is_zip(const fs::path& file) { return has_extension(file, ".zip"); }

void unpack_zip(const fs::path& zip, const fs::path& folder, ZipAllowance& allowance,
                const IsLeftOut& is_left_out) {
  ZipReader reader(zip);
  allowance = after_inspecting(reader, zip, allowance, is_left_out);
  fs::create_directories(folder);
  Places places(folder);
  for (std::uint64_t index = 0; index < reader.entries(); ++index) {
    const ZipReader::Entry entry = reader.go_to(index);
    const std::vector<std::string_view> parts = parts_of(entry.name);
    const Parts folders = folders_among(parts, entry);
    if (const Parts left_out = left_out_among(folders, is_left_out); !left_out.empty()) {
      places.folder(left_out);
    } else if (folders.size() == parts.size()) {
      places.folder(parts);
    } else {
      reader.save(entry, places.file(parts));
    }
  }
}

}  // namespace prunery
