#pragma once

// What a C, C++ or Python program does on one input, step by step.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "base/finding.hpp"
#include "run/program.hpp"

namespace prunery::trace {

/// Of a longer run, the start and the end are kept.
inline constexpr int most_kept_steps = 5000;

struct Call {
  std::string function;
  int caller = 0;
  int depth = 0;
};

/// One life of a variable: each call, and each round of a loop, has its own.
struct Variable {
  std::string name;
  int call = 0;
  int last_step = std::numeric_limits<int>::max();
};

struct Change {
  enum class Kind : std::uint8_t { value, length, fixed_length };
  Kind kind = Kind::value;
  int variable = 0;
  std::string path;  ///< Such as `[2].x`.
  std::string value;
};

/// One statement, or one test of a loop, with all that it did.
struct Step {
  int line = 0;
  int call = 0;
  bool is_resumed = false;   ///< It is what the line did after a call returned.
  std::int64_t skipped = 0;  ///< If not 0, it stands for so many steps, and has no line.
  std::vector<Change> changes;
  std::string result;    ///< What its call returns, if it does.
  std::size_t read = 0;  ///< Bytes so far.
  std::size_t printed = 0;
};

struct Assignment {
  std::string name;  ///< Such as `a[2]`.
  std::string value;

  bool operator==(const Assignment&) const = default;
};

struct Trace {
  std::string source;
  const source::Dialect* dialect = &source::dialects::cpp;
  std::string input;
  std::string output;
  std::vector<Call> calls = {{"<module>"}};  ///< The first holds the global variables.
  std::vector<Variable> variables;
  std::vector<Change> initial;  ///< What holds before the first step.
  std::vector<Step> steps;
  std::int64_t all_steps = 0;  ///< As the recorder counts them. 0 if it could not say.
  std::string stop;            ///< Why the recorder ended: see read_log().
  bool is_faithful = true;     ///< The program prints the same when it is not traced.
  Findings notes;

  [[nodiscard]] std::string_view read_by(std::size_t step) const;
  [[nodiscard]] std::string_view printed_by(std::size_t step) const;
  /// For a person: a list's length is among them only if no item tells of it.
  [[nodiscard]] std::vector<Assignment> assigned_by(std::size_t step) const;
  /// Without the blanks around it.
  [[nodiscard]] std::string_view line(int number) const;
};

/// Adds a recorder's records to a trace that has its input and output. Any bytes are accepted.
void read_log(std::string_view log, Trace& trace);

bool can_record(const run::Program& program);

/// Throws std::invalid_argument if the program cannot be traced.
Trace record(const run::Runner& runner, const run::Program& program, std::string_view input,
             const run::Limits& limits);

}  // namespace prunery::trace
