#include "classroom/collect.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "problem/stored_tests.hpp"
#include "problem/zip.hpp"
#include "text/encoding.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

constexpr std::uintmax_t largest_source_kb = 1024;
/// They are held in memory, and kept in the marks folder.
constexpr std::uintmax_t most_source_mb = 256;
constexpr int most_nested_zips = 4;
constexpr std::size_t most_nested_folders = 40;

/// Undoes the %XX that unpack_zip() and web servers put into names.
std::string unescaped(std::string_view name) {
  std::string bytes;
  for (std::size_t at = 0; at < name.size(); ++at) {
    unsigned char byte = 0;
    const char* const digits = name.data() + at + 1;
    const bool is_escape = name[at] == '%' && at + 2 < name.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    bytes += is_escape ? static_cast<char>(byte) : name[at];
    if (is_escape) at += 2;
  }
  // A name that came escaped from a server must not become a path.
  return contains(bytes, "/") ? std::string(name) : bytes;
}

/// The letters of CP850 from 0x80 on.
constexpr std::u32string_view western_letters =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø_Ø__áíóúñÑ_______________ÁÂÀ________"
    U"______ãÃ________ðÐÊËÈıÍÎÏ_____Ì_ÓßÔÒõÕ_þÞÚÛÙýÝ__________________";

/// Nothing unless each letter beyond ASCII stands within a Western word.
std::optional<std::string> from_cp850(std::string_view bytes) {
  static const RE2 foreign(R"([\x80-\xff]{3}|[\xb0-\xff][\xa1-\xff]|(^|[^a-z])[\x80-\xff]{2})",
                           RE2::Latin1);
  if (RE2::PartialMatch(std::string(bytes), foreign)) return std::nullopt;
  std::string text;
  for (const unsigned char byte : bytes)
    append_utf8(text, byte < 0x80 ? byte : western_letters[byte - 0x80]);
  return text;
}

/// One in twenty short Chinese names in GBK is also UTF-8, for letters that no word would join.
bool reads_as_words(const std::string& text) {
  static const RE2 words(
      R"((?:[\x00-\x7f\x{800}-\x{10ffff}]\x{b7}?|\x{a0}|[A-Za-z][\p{Latin}\pM]+|\p{Latin}{1,2}[a-z]\p{Latin}*|)"
      R"(\p{Cyrillic}[а-џ\pM]{2,}|\p{Greek}[ά-ώ\pM]{3,}|\p{Arabic}{3,}|\p{Hebrew}{3,})*)");
  return RE2::FullMatch(text, words);
}

bool is_clutter(std::string_view name) {
  return name.starts_with('.') || name.starts_with("~$") || name.starts_with("cmake-build-") ||
         contains(" __MACOSX __pycache__ node_modules venv site-packages Thumbs.db desktop.ini ",
                  fmt::format(" {} ", name));
}

/// LemonLime keeps the tests and its settings beside the students' folder.
bool is_contests_own(const fs::path& path) {
  return (path.filename() == "data" || path.extension() == ".cdf") &&
         fs::is_directory(path.parent_path() / "source");
}

bool is_header(const fs::path& path) { return has_extension(path, ".h .hpp .hh .inc"); }

// NOLINTBEGIN(misc-no-recursion): most_nested_folders bounds it
class Collector {
 public:
  Collector(std::span<const fs::path> ignored, const run::Runner& runner)
      : ignored_(ignored), runner_(runner) {}

  void enter_folder(const fs::path& folder, int zips) {
    std::vector<std::pair<std::string, fs::path>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      entries.emplace_back(readable_name(unescaped(entry.path().filename().string())),
                           entry.path());
    }
    std::ranges::sort(entries, [](const auto& left, const auto& right) {
      if (naturally_before(left.first, right.first)) return true;
      return !naturally_before(right.first, left.first) && left < right;
    });
    if (entries.empty() && !parts_.empty()) add(Kind::empty, tr("It is empty."));
    for (const auto& [name, path] : entries) {
      parts_.push_back(name);
      try {
        visit(path, zips);
      } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_space_on_device) throw;
        add(Kind::sealed, tr("It cannot be read: {why}.", {{"why", cause_of(error.code())}}));
      } catch (const BadZip& error) {
        add(Kind::sealed, error.what());
      }
      parts_.pop_back();
    }
  }

  void enter_zip(const fs::path& zip, int zips) {
    const fs::path folder = runner_.new_folder();
    // The class's zip and each student's have an allowance each, which deeper zips share.
    if (zips <= 1) allowance_ = {};
    unpack_zip(zip, folder, allowance_, is_clutter);
    enter_folder(folder, zips + 1);
    fs::remove_all(folder);
  }

  std::vector<HandedFile> files;

 private:
  using Kind = HandedFile::Kind;

  void add(Kind kind, std::string why_skipped) {
    files.push_back({.kind = kind, .parts = parts_, .why_skipped = std::move(why_skipped)});
  }

  void add_text(const fs::path& path) {
    files.push_back({is_header(path) ? Kind::header : Kind::source, parts_, read_whole(path)});
    source_bytes_ += files.back().text.size();
    if (source_bytes_ > most_source_mb << 20) {
      throw std::invalid_argument(tr("the class's sources are larger than the limit of {size} MB",
                                     {{"size", most_source_mb}}));
    }
  }

  [[nodiscard]] bool is_ignored(const fs::path& path) const {
    return std::ranges::any_of(ignored_, [&](const fs::path& ignored) {
      std::error_code absent;
      return fs::equivalent(ignored, path, absent);
    });
  }

  void visit(const fs::path& path, int zips) {
    const fs::file_status status = fs::symlink_status(path);
    if (is_ignored(path)) return;
    if (is_clutter(parts_.back())) {
      add(Kind::clutter, tr("A system or an editor made it."));
    } else if (is_contests_own(path)) {
      add(Kind::clutter, tr("It belongs to the contest, and not to a student."));
    } else if (!fs::is_directory(status) && !fs::is_regular_file(status)) {
      add(Kind::other, tr("It is a link or a device, and not a plain file."));
    } else if (parts_.size() > most_nested_folders || (is_zip(path) && zips == most_nested_zips)) {
      add(Kind::sealed, tr("It lies inside too many folders or zips."));
    } else if (fs::is_directory(status)) {
      enter_folder(path, zips);
    } else if (is_zip(path)) {
      enter_zip(path, zips);
    } else if (has_extension(path, ".rar .7z .tar .gz .tgz")) {
      add(Kind::sealed, tr("Only zip archives are opened. Unpack this one and mark again."));
    } else if (!run::source_language_of(path) && !is_header(path)) {
      add(Kind::other, tr("It is not source code in a known language."));
    } else if (fs::file_size(path) > largest_source_kb * 1024) {
      add(Kind::other, tr("It is larger than {size} KB.", {{"size", largest_source_kb}}));
    } else {
      add_text(path);
    }
  }

  std::span<const fs::path> ignored_;
  const run::Runner& runner_;
  ZipAllowance allowance_;
  std::uintmax_t source_bytes_ = 0;
  std::vector<std::string> parts_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string HandedFile::name() const { return joined(parts, "/"); }

std::vector<HandedFile> collect(const fs::path& input, std::span<const fs::path> ignored,
                                const run::Runner& runner) {
  Collector collector(ignored, runner);
  if (fs::is_directory(input)) {
    collector.enter_folder(input, 0);
  } else if (is_zip(input) && fs::is_regular_file(input)) {
    collector.enter_zip(input, 0);
  } else {
    throw std::invalid_argument(
        tr("{path} is not a folder or a .zip file", {{"path", input.string()}}));
  }
  for (HandedFile& file : collector.files) file.origin = fs::canonical(input).generic_string();
  return std::move(collector.files);
}

std::string readable_name(std::string_view bytes) {
  const std::string name(bytes);
  if (is_utf8(name)) return reads_as_words(name) ? name : from_gb18030(name).value_or(name);
  if (auto western = from_cp850(name)) return std::move(*western);
  return from_gb18030(name).value_or(printable(name));
}

}  // namespace prunery::classroom
