#include "run/system.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <set>
#include <sstream>

#include "base/embedded.hpp"
#include "run/runner.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {

namespace fs = std::filesystem;

std::vector<fs::path> folders_in_variable(const char* name) {
  const char* const value = std::getenv(name);
  std::istringstream list(value != nullptr ? value : "");
  std::vector<fs::path> folders;
  for (std::string folder; std::getline(list, folder, ':');) {
    if (folder.starts_with('/')) folders.emplace_back(folder);
  }
  return folders;
}

std::optional<fs::path> find_tool(std::string_view name) {
  const std::vector<fs::path> usual = {"/usr/bin", "/bin"};
  for (const fs::path& folder :
       std::getenv("PATH") != nullptr ? folders_in_variable("PATH") : usual) {
    fs::path tool = folder / name;
    std::error_code error;
    if (!is_regular_file(tool, error) || !is_executable(tool)) continue;
    // ccache poses as the compiler, and would want its own folder.
    if (canonical(tool, error).filename() != "ccache") return tool;
  }
  return std::nullopt;
}

std::string how_to_install(std::string_view name, std::string_view debian_package) {
  return tr("cannot find {tool}. On Debian or Ubuntu, install it with: sudo apt install {package}",
            {{"tool", name}, {"package", debian_package}});
}

std::vector<fs::path> installation_of(const fs::path& tool) {
  std::error_code error;
  const fs::path real = canonical(tool, error);
  std::vector<fs::path> parts = {real};
  // Debian keeps the settings of Java and Pascal apart from the rest.
  static const std::vector<fs::path> settings = [] {
    std::vector<fs::path> found;
    std::error_code missing;
    for (const fs::path& path : fs::directory_iterator("/etc", missing)) {
      const std::string name = path.filename().string();
      if (name.starts_with("java") || name.starts_with("fpc")) found.push_back(path);
    }
    return found;
  }();
  parts.insert(parts.end(), settings.begin(), settings.end());
  // A link may lead from a prefix, which has the libraries, to the tool's own folder within it.
  for (const fs::path& bin : std::set{real.parent_path(), tool.parent_path()}) {
    if (bin.filename() != "bin") continue;
    // Never the whole prefix, which may be /usr or the home folder.
    for (const fs::path& part : fs::directory_iterator(bin.parent_path(), error)) {
      const std::string name = part.filename().string();
      const bool is_usual = contains(" bin conf include jre lib lib64 libexec ", ' ' + name + ' ');
      if (is_usual || name.ends_with("-linux-gnu")) parts.push_back(part);
    }
  }
  return parts;
}

bool is_executable(const fs::path& file) { return access(file.c_str(), X_OK) == 0; }

std::string_view executable_suffix() { return ""; }

fs::path path_for_tools(const fs::path& folder) { return folder; }

bool can_fork() { return true; }

std::vector<std::string> fast_linker_for(const fs::path& compiler) {
  // gold links a static C++ program in a third of the time. It suits only the system's compilers.
  std::error_code error;
  if (canonical(compiler, error).parent_path() != "/usr/bin" || !is_executable("/usr/bin/ld.gold"))
    return {};
  return {"-fuse-ld=gold"};
}

std::vector<std::string> link_options(std::int64_t /*stack_kb*/) {
  return {"-Wl,--wrap=system,--wrap=malloc,--wrap=calloc,--wrap=realloc"};
}

std::string_view native_runtime() { return embedded("src/run/assets/linux_runtime.c"); }

std::optional<fs::path> cache_home() {
  const char* const chosen = std::getenv("XDG_CACHE_HOME");
  if (chosen != nullptr && chosen[0] == '/') return chosen;
  const char* const home = std::getenv("HOME");
  if (home != nullptr && home[0] == '/') return fs::path(home) / ".cache";
  return std::nullopt;
}

std::string signal_name(int signal) {
  const char* const name = sigabbrev_np(signal);
  if (name == nullptr) return tr("signal {number}", {{"number", signal}});
  using Meaning = std::pair<int, std::string_view>;
  constexpr auto meanings = std::to_array<Meaning>({
      {SIGSEGV, translatable("Segmentation fault: it used memory that is not its own")},
      {SIGBUS, translatable("Bus error: it used memory that is not there")},
      {SIGFPE, translatable("Floating point exception: most often an integer divided by zero")},
      {SIGABRT, translatable("Aborted: a failed assert, an uncaught exception or a damaged heap")},
      {SIGILL, translatable("Illegal instruction: it reached code that cannot be run")},
      {SIGKILL, translatable("Killed")},
  });
  const auto* const meaning = std::ranges::find(meanings, signal, &Meaning::first);
  return fmt::format("SIG{} ({})", name,
                     meaning != meanings.end() ? tr(meaning->second) : sigdescr_np(signal));
}

}  // namespace prunery::run
