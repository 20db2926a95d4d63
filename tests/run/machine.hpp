#pragma once

// Builds and runs real programs, in a folder and with a cache that belong to the tests.

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "run/program.hpp"
#include "text/files.hpp"

namespace prunery::run {

inline const Limits roomy = {.cpu_ms = 20'000, .memory_kb = 256 << 10};

/// A C program whose `main` has this body.
inline std::string in_c(const std::string& body, const std::string& before = "") {
  return "#include <stdio.h>\n#include <stdlib.h>\n" + before +
         "\nint main(int count, char **words) {\n" + body + "\nreturn 0;\n}\n";
}

inline std::vector<std::string> ids_of(const Program& program) {
  std::vector<std::string> ids;
  for (const Finding& note : program.notes) ids.push_back(note.id);
  return ids;
}

class Machine : public testing::Test {
 protected:
  static const Runner& runner() {
    static const std::unique_ptr<Runner> only = [] {
      const auto beside_tests = std::filesystem::canonical("/proc/self/exe").parent_path();
      setenv("XDG_CACHE_HOME", (beside_tests / "test-cache").c_str(), 1);
      return make_runner(Sandbox::on);
    }();
    return *only;
  }

  std::filesystem::path write(const std::string& name, std::string_view text) {
    create_directories((folder / name).parent_path());
    write_whole(folder / name, text);
    return folder / name;
  }

  Program built(const std::string& name, std::string_view source, Io io = {}) {
    Limits limits = roomy;
    limits.io = std::move(io);
    return build(runner(), write(name, source), {.limits = limits});
  }

  static Outcome ran(const Program& program, std::string_view input = "", RunOptions options = {}) {
    if (program.compile_errors) throw std::runtime_error(*program.compile_errors);
    if (options.limits.cpu_ms == 0) options.limits = roomy;
    return run_program(runner(), program, input, options);
  }

  /// What it prints, which must be the same in a fresh process and in two copies.
  static std::string output_of(const Program& program, std::string_view input = "") {
    const Outcome fresh = ran(program, input);
    for (int copies = 0; copies < 2; ++copies) {
      const Outcome copy = ran(program, input, {.start = Start::copy});
      EXPECT_EQ(copy.output, fresh.output) << program.source;
      EXPECT_EQ(copy.verdict, fresh.verdict) << program.source << copy.errors;
      EXPECT_EQ(copy.exit_status, fresh.exit_status) << program.source;
    }
    return fresh.output;
  }

  const std::filesystem::path folder = runner().new_folder();
};

}  // namespace prunery::run
