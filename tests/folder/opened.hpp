#pragma once

// A problem folder that a test writes and opens.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <mutex>
#include <string>

#include "problem/folder.hpp"
#include "text/files.hpp"

namespace prunery::folder_test {

using Files = std::map<std::string, std::string>;

/// The system's runner, but a program that prints "late" has run out of time. So no test waits.
class TestRunner final : public run::Runner {
 public:
  [[nodiscard]] run::Process run(const run::Command& command, std::string_view input,
                                 const run::ProcessLimits& limits) const override {
    run::Process process = real_->run(command, input, limits);
    process.overslept = process.output == "late";
    if (command.folder.empty()) process.cpu_us = 0;
    return process;
  }
  [[nodiscard]] std::filesystem::path new_folder() const override { return real_->new_folder(); }
  [[nodiscard]] std::vector<std::string> missing_guards() const override { return {}; }

 private:
  std::unique_ptr<run::Runner> real_ = run::make_runner(run::Sandbox::on);
};

inline const run::Runner& runner() {
  static const TestRunner one;
  return one;
}

inline std::filesystem::path written(const Files& files) {
  std::filesystem::path root = runner().new_folder();
  for (const auto& [name, text] : files) {
    create_directories((root / name).parent_path());
    write_whole(root / name, text);
  }
  return root;
}

/// The files of both; the second's where both have one.
inline Files operator+(const Files& files, Files more) {
  more.insert(files.begin(), files.end());
  return more;
}

struct Opened {
  explicit Opened(const Files& files, const std::string& subfolder = "", FolderOptions options = {})
      : root(written(files)) {
    for (std::filesystem::path& reference : options.references) reference = root / reference;
    const auto warn = [this](std::string_view message) {
      const std::scoped_lock lock(mutex);
      warnings.append(message) += '\n';
    };
    problem = open_folder(root / subfolder, runner(), warn, options);
    problem->tests().prepare();
  }

  const Problem* operator->() const { return problem.get(); }

  [[nodiscard]] std::vector<Test> suite() const { return make_suite(*problem, {}); }

  /// "input>answer" for each stored test, without line ends.
  [[nodiscard]] std::vector<std::string> stored() const {
    std::vector<std::string> pairs;
    for (const Test& test : suite()) {
      if (test.stored)
        std::erase(pairs.emplace_back(test.input + '>' + test.answer.value_or("?")), '\n');
    }
    return pairs;
  }

  [[nodiscard]] std::vector<std::string> unchecked() const {
    std::vector<std::string> ids;
    for (const Finding& finding : problem->tests().unchecked()) ids.push_back(finding.id);
    return ids;
  }

  [[nodiscard]] Ruling::Kind ruling(std::string_view input, std::string_view output,
                                    std::string_view answer) const {
    return problem->answers().check(input, output, answer).kind;
  }

  std::filesystem::path root;
  std::mutex mutex;
  std::string warnings;
  std::unique_ptr<Problem> problem;
};

/// Why the folder cannot be used. Empty if it can.
inline std::string refusal(const Files& files, const std::string& subfolder = "") {
  try {
    static_cast<void>(Opened(files, subfolder).suite());
    return "";
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

/// A C program that has read the number n.
inline std::string with_n(const std::string& body) {
  return "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
         "int main(int argc, char** argv) { int n = 0; scanf(\"%d\", &n); " +
         body + " return 0; }\n";
}

inline const std::string doubler = with_n(R"(printf("%d\n", 2 * n);)");
inline const Files one_test = {{"tests/1.in", "3\n"}, {"tests/1.ans", "6\n"}};
inline const Files doubling =
    one_test + Files{{"format.txt", "n in 1..1000\n"}, {"reference.c", doubler}};

inline constexpr auto right = Ruling::Kind::right;
inline constexpr auto wrong = Ruling::Kind::wrong;
inline constexpr auto undecided = Ruling::Kind::undecided;

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

}  // namespace prunery::folder_test
