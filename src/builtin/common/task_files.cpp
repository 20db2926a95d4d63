#include "builtin/common/task_files.hpp"

#include <algorithm>

#include "base/deadline.hpp"
#include "base/embedded.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

/// The words of `text` on their own lines, with single spaces, LF, and no blank lines.
std::string tidied(std::string_view text) {
  TextSource source(text);
  Reader reader(source);
  std::string tidy;
  while (reader.find_word()) {
    for (; !reader.at_word_end(); reader.skip(1)) tidy += reader.buffered().front();
    tidy += reader.find_word_on_line() ? ' ' : '\n';
  }
  return tidy;
}

bool fits(const Classic& problem, Judge judge, const std::string& tidy, bool whole) {
  judge.blank_lines = false;
  TextSource source(tidy);
  try {
    validate({problem, judge}, source);
    return true;
  } catch (const InputError& error) {
    // The last line of a head is cut off, so a fault there says nothing.
    return !whole && error.place.line > 1 && error.place.line >= std::ranges::count(tidy, '\n');
  }
}

std::string_view sample_file(const Task& task, std::string_view extension) {
  const std::string stem = fmt::format("problems/{}/sample", task.problem.name);
  const auto own = find_embedded(fmt::format("{}-{}.{}", stem, task.judge.name, extension));
  return own ? *own : embedded(fmt::format("{}.{}", stem, extension));
}

}  // namespace

std::vector<Case> read_cases(const Task& task, std::string_view text) {
  TextSource source(text);
  Reader reader(source);
  std::vector<Case> cases;
  for (CaseStream stream(reader, task.judge); stream.next();) {
    cases.push_back(task.problem.read(reader, task.judge));
  }
  return cases;
}

std::string text_of(const Task& task, const Case& instance) {
  std::string text;
  task.problem.write(text, instance, task.judge);
  return text;
}

std::string framed(const Judge& judge, std::span<const std::string> cases) {
  std::string text;
  if (judge.framing == Framing::count_first) text = fmt::format("{}\n", cases.size());
  for (const std::string& each : cases) text.append(judge.blank_lines ? "\n" : "") += each;
  if (judge.framing == Framing::terminator) text.append(judge.terminator) += '\n';
  return text;
}

std::vector<std::string> texts_of(const Task& task, std::span<const Case> cases) {
  return transformed(cases, [&](const Case& each) { return text_of(task, each); });
}

std::string input_file(const Task& task, std::span<const Case> cases) {
  return framed(task.judge, texts_of(task, cases));
}

std::optional<std::string> answers_to(const Task& task, std::span<const Case> cases) {
  const Deadline deadline(10);
  const Heartbeat heartbeat = [&](std::string_view) { return !deadline.passed(); };
  std::string text;
  std::int64_t number = 0;
  try {
    for (const Case& each : cases) {
      append_answer(text, task.problem.answer(each, task.judge, heartbeat), ++number, task.judge,
                    task.problem.no_solution);
    }
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
  return text;
}

std::int64_t validate(const Task& task, Source& source) {
  StrictReader reader(source);
  std::int64_t count = 0;
  read_strict_cases(reader, task.judge, [&] {
    task.problem.read_strictly(reader, task.judge);
    ++count;
  });
  return count;
}

std::string_view sample_input(const Task& task) { return sample_file(task, "in"); }
std::string_view sample_answer(const Task& task) { return sample_file(task, "ans"); }

const Judge* better_fitting_judge(const Task& task, std::string_view head, bool whole) {
  const auto framed_otherwise = [&](const Judge& other) {
    return other.framing != task.judge.framing;
  };
  if (std::ranges::none_of(task.problem.judges, framed_otherwise)) return nullptr;
  const std::string tidy = tidied(head);
  if (tidy.empty() || fits(task.problem, task.judge, tidy, whole)) return nullptr;
  // A file that lacks only its terminator is still this judge's.
  const std::string closed = fmt::format("{}{}\n", tidy, task.judge.terminator);
  if (whole && fits(task.problem, task.judge, closed, whole)) return nullptr;
  for (const Judge& other : task.problem.judges) {
    if (framed_otherwise(other) && fits(task.problem, other, tidy, whole)) return &other;
  }
  return nullptr;
}

}  // namespace prunery
