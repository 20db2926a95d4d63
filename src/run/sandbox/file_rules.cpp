#include "run/sandbox/file_rules.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "text/text.hpp"

namespace prunery::run {
namespace {

// Newer than the headers of the oldest system that builds Prunery.
constexpr std::uint64_t move_right = 1 << 13;
constexpr std::uint64_t truncate_right = 1 << 14;
constexpr std::uint64_t signal_scope = 1 << 1;
struct RulesetAttributes {
  std::uint64_t file_rights = 0;
  std::uint64_t network_rights = 0;
  std::uint64_t scopes = 0;
};

constexpr std::uint64_t first_version_rights = move_right - 1;
constexpr std::uint64_t read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t plain_file_rights = LANDLOCK_ACCESS_FS_EXECUTE |
                                            LANDLOCK_ACCESS_FS_READ_FILE |
                                            LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;
/// No symbolic links and no pipes, which could mislead Prunery when it reads the folder.
constexpr std::uint64_t own_folder_rights =
    read_rights | plain_file_rights | move_right | LANDLOCK_ACCESS_FS_MAKE_REG |
    LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;

/// Programs, libraries and headers. Not /usr/share, /usr/src or /opt, where problems may live.
constexpr std::string_view system_paths = R"(
  /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/include
  /usr/local/lib /usr/local/lib64 /usr/local/include /etc/ld.so.cache /etc/localtime
  /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu)";

}  // namespace

FileRules::FileRules(int landlock_version)
    : version_(landlock_version),
      known_rights_(first_version_rights | (version_ >= landlock_with_moves ? move_right : 0) |
                    (version_ >= landlock_with_truncation ? truncate_right : 0)) {
  for_all_.push_back(grant("/dev/null", plain_file_rights));
  for (const char* path : {"/dev/zero", "/dev/random", "/dev/urandom", "/usr/lib/locale"}) {
    for_all_.push_back(grant(path, read_rights));
  }
  for (const std::string_view path : words_of(system_paths)) {
    system_.push_back(grant(std::string(path), read_rights));
  }
}

FileRules::Grant FileRules::grant(const std::string& path, std::uint64_t rights) const {
  Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
  if (!place.is_open() && (errno == ENOENT || errno == ENOTDIR || errno == EACCES)) return {};
  struct stat status{};
  checked(fstat(checked(place.get(), "open"), &status), "fstat");
  if (!S_ISDIR(status.st_mode)) rights &= plain_file_rights;
  return {std::move(place), rights & known_rights_};
}

Descriptor FileRules::ruleset_for(const Request& request, const std::string& folder) const {
  if (version_ == 0) return {};
  const RulesetAttributes attributes = {
      .file_rights = known_rights_, .scopes = version_ >= landlock_with_scopes ? signal_scope : 0};
  const auto made = syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
  Descriptor ruleset(checked(static_cast<int>(made), "landlock_create_ruleset"));
  const auto add = [&](const Grant& each) {
    if (!each.place.is_open()) return;
    const landlock_path_beneath_attr rule = {each.rights, each.place.get()};
    checked(syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
            "landlock_add_rule");
  };
  add(grant(folder, own_folder_rights));
  add(grant(request.words[0], read_rights));
  for (const std::string& path : request.readable) add(grant(path, read_rights));
  for (const Grant& each : for_all_) add(each);
  if (request.needs_system) {
    for (const Grant& each : system_) add(each);
  }
  return ruleset;
}

}  // namespace prunery::run
