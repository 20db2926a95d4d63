#include "text/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>

#include "text/messages.hpp"
#include "text/source.hpp"
#include "text/text.hpp"

namespace prunery {

bool has_extension(const fs::path& path, std::string_view extensions) {
  return contains(words_of(extensions), lower_case(path.extension().string()));
}

void require_file(const fs::path& path) {
  if (!fs::is_regular_file(path))
    throw std::invalid_argument(tr("There is no file {file}.", {{"file", path.string()}}));
}

std::string read_whole(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  for (std::array<char, 1 << 16> block; file;) {
    file.read(block.data(), block.size());
    text.append(block.data(), file.gcount());
  }
  if (!file.eof()) {
    throw std::system_error(errno, std::generic_category(),
                            tr("cannot read {file}", {{"file", path.string()}}));
  }
  return text;
}

std::optional<std::string> read_whole(Source& source, std::size_t most_bytes) {
  std::string text;
  std::array<char, 1 << 16> block{};
  while (const std::size_t size = source.read(block.data(), block.size())) {
    text.append(block.data(), size);
    if (text.size() > most_bytes) return std::nullopt;
  }
  return text;
}

void write_whole(const fs::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  if (!file) throw cannot_write(path, {errno, std::generic_category()});
}

void write_files(const fs::path& folder, const std::map<std::string, std::string>& files) {
  for (const auto& [name, text] : files) {
    create_directories((folder / name).parent_path());
    write_whole(folder / name, text);
  }
}

std::system_error cannot_write(const fs::path& path, std::error_code cause) {
  return {cause, tr("cannot write {file}", {{"file", path.string()}})};
}

std::string cause_of(std::error_code code) {
  if (code == std::errc::no_such_file_or_directory) return tr("No such file or directory");
  if (code == std::errc::permission_denied) return tr("Permission denied");
  if (code == std::errc::is_a_directory) return tr("Is a directory");
  if (code == std::errc::not_a_directory) return tr("Not a directory");
  if (code == std::errc::no_space_on_device) return tr("No space left on device");
  if (code == std::errc::read_only_file_system) return tr("Read-only file system");
  return code.message();
}

std::string message_of(const std::system_error& error) {
  std::string message = error.what();
  const std::string cause = error.code().message();
  if (const std::size_t at = message.rfind(cause); at != std::string::npos)
    message.replace(at, cause.size(), cause_of(error.code()));
  return message;
}

}  // namespace prunery
