// What the user chose to build with.

#include <stdexcept>
#include <string>

#include "run/system.hpp"
#include "run/toolchains/toolchain.hpp"
#include "text/messages.hpp"

namespace prunery::run {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> chosen_cpp_compiler;
std::vector<fs::path> chosen_include_folders;

bool is_program_file(const fs::path& file) {
  std::error_code absent;
  return is_regular_file(file, absent) && is_executable(file);
}

std::optional<fs::path> c_compiler_beside(const fs::path& cpp_compiler) {
  using Names = std::pair<std::string_view, std::string_view>;
  for (const auto& [for_cpp, for_c] : {Names("clang++", "clang"), Names("g++", "gcc")}) {
    std::string name = cpp_compiler.filename().string();
    const std::size_t at = name.rfind(for_cpp);
    if (at == std::string::npos) continue;
    fs::path beside = cpp_compiler.parent_path() / name.replace(at, for_cpp.size(), for_c);
    if (is_program_file(beside)) return beside;
  }
  return std::nullopt;
}

}  // namespace

void choose_compiler(const fs::path& place) {
  const std::string name = "g++" + std::string(executable_suffix());
  // The last two are where Dev-C++ and Code::Blocks keep theirs.
  for (const fs::path& file : {place, place / name, place / "bin" / name,
                               place / "MinGW64/bin" / name, place / "MinGW/bin" / name}) {
    if (!is_program_file(file)) continue;
    chosen_cpp_compiler = path_for_tools(absolute(file).parent_path()) / file.filename();
    return;
  }
  if (!place.has_parent_path()) chosen_cpp_compiler = find_tool(place.string());
  if (!chosen_cpp_compiler)
    throw std::invalid_argument(
        tr("{path} is no g++, and no folder that holds one", {{"path", place.string()}}));
}

void add_include_folder(const fs::path& folder) {
  if (std::error_code absent; !is_directory(folder, absent))
    throw std::invalid_argument(
        tr("--include needs a folder, and {path} is none", {{"path", folder.string()}}));
  chosen_include_folders.push_back(absolute(folder));
}

const std::vector<fs::path>& include_folders() { return chosen_include_folders; }

fs::path required_tool(std::string_view name, std::string_view debian_package) {
  std::optional<fs::path> tool;
  if (name == "g++") tool = chosen_cpp_compiler;
  if (name == "gcc" && chosen_cpp_compiler) tool = c_compiler_beside(*chosen_cpp_compiler);
  if (!tool) tool = find_tool(name);
  if (!tool) throw MachineFault(how_to_install(name, debian_package));
  return *tool;
}

}  // namespace prunery::run
