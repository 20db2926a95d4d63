#pragma once

// Whole files. What fails to read or write one throws std::system_error, naming the file.

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace prunery {

namespace fs = std::filesystem;

class Source;

/// Whether it is among these, which spaces part, in any letter case.
bool has_extension(const fs::path& path, std::string_view extensions);

/// Throws std::invalid_argument unless it is a plain file.
void require_file(const fs::path& path);

std::string read_whole(const fs::path& path);

/// All that is left. Nothing if that is more than so many bytes.
std::optional<std::string> read_whole(Source& source, std::size_t most_bytes = SIZE_MAX);

/// For the tool's own temporary files. What a user names goes through cli::write_file().
void write_whole(const fs::path& path, std::string_view text);

/// Each text by its path from `folder`. Makes the folders on the way.
void write_files(const fs::path& folder, const std::map<std::string, std::string>& files);

std::system_error cannot_write(const fs::path& path, std::error_code cause);

/// The system's words for a failure, translated if it is one that users meet.
std::string cause_of(std::error_code code);

/// what(), with its cause as cause_of() gives it.
std::string message_of(const std::system_error& error);

}  // namespace prunery
