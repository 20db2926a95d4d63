#pragma once

// The folder that holds all of the user's work. Paths in it are as the page writes them, such as
// "problem-1/mine.cpp". Each function throws Refusal for one that could lead anywhere else.

#include <cstddef>
#include <mutex>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "text/files.hpp"

namespace prunery::window {

inline constexpr std::size_t largest_text = 4 << 20;
inline constexpr std::size_t largest_upload = 256 << 20;

/// In the work folder and in each problem's: what only the window reads.
inline constexpr std::string_view own_folder = ".window";

/// Replaces a file's content, wholly or not at all.
using WriteFile = void (*)(const fs::path&, std::string_view);

class WorkFolder {
 public:
  /// Makes it if need be.
  WorkFolder(fs::path root, WriteFile write_file);

  [[nodiscard]] const fs::path& root() const { return root_; }
  [[nodiscard]] fs::path place_of(std::string_view path) const;

  /// {name, files, state} for each folder, with the latest to change first.
  [[nodiscard]] nlohmann::json folders() const;

  /// Returns its name, such as "problem-3".
  [[nodiscard]] std::string make_folder(std::string_view kind) const;

  /// In UTF-8. Nothing if there is no such file.
  [[nodiscard]] std::optional<std::string> text_of(std::string_view path) const;

  /// Without a text, the file goes. If it no longer holds `base`, somebody else has changed it:
  /// then their version is put aside, and its path is returned.
  std::optional<std::string> save(std::string_view path, const std::optional<std::string>& base,
                                  const std::optional<std::string>& text);

  void write(std::string_view path, std::string_view bytes) const;

  /// Only within an `own_folder`.
  void discard(std::string_view path) const;

 private:
  fs::path root_;
  WriteFile write_;
  std::mutex saving_;
};

}  // namespace prunery::window
