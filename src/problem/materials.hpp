#pragma once

// The texts and programs that make a problem, for `show` and `export`.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/verdict.hpp"
#include "format/comparison.hpp"

namespace prunery {

struct SourceFile {
  std::string name;  ///< With its extension.
  std::string text;
  std::map<std::string, std::string> companions;  ///< What it includes, by name.
};

struct Materials {
  struct WrongProgram {
    SourceFile source;
    Verdict verdict = Verdict::wrong_answer;
  };

  std::string title;
  /// The judge that set it, if Prunery itself wrote these materials. Then they are free to pass on.
  std::optional<std::string> origin;
  /// Markdown, without the title and the samples. "## Input" and "## Output" may part it.
  std::string statement;
  std::optional<SourceFile> reference;
  std::optional<std::string> format_text;  ///< format.txt
  std::optional<SourceFile> validator;     ///< Exits with 0 or 42 for a legal input.
  bool validator_is_kattis = false;        ///< It exits with 42 or 43.
  std::optional<SourceFile> checker;
  bool checker_is_kattis = false;  ///< It is a Kattis output validator, and not in testlib's style.
  std::vector<std::string> validator_flags;
  std::vector<std::string> checker_flags;
  format::Comparison comparison;  ///< Where there is no checker.
  std::vector<WrongProgram> wrong_programs;
};

}  // namespace prunery
