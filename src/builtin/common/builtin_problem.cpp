#include "builtin/common/builtin_problem.hpp"

#include <algorithm>
#include <utility>

#include "base/deadline.hpp"
#include "builtin/common/task_files.hpp"
#include "builtin/common/testing/sampler.hpp"
#include "picture/scene.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

std::string how_a_file_ends(const Judge& judge) {
  switch (judge.framing) {
    case Framing::count_first:
      return tr("The first line of a file says how many cases follow.");
    case Framing::terminator:
      return tr("A file ends with the line \"{line}\", which gets no answer.",
                {{"line", judge.terminator}});
    case Framing::end_of_file:
      return tr("The cases go on to the end of the file, where scanf returns EOF and not 0.");
    case Framing::single_case:
      break;
  }
  return "";
}

/// The format.txt of a whole file.
std::string file_format(const Task& task) {
  const Judge& judge = task.judge;
  std::string one_case =
      (judge.blank_lines ? "blank\n" : "") + task.problem.testing.case_format(judge);
  if (judge.framing == Framing::single_case) return one_case;
  std::string text = "until eof:\n";
  if (judge.framing == Framing::terminator) text = fmt::format("until \"{}\":\n", judge.terminator);
  if (judge.framing == Framing::count_first)
    text = fmt::format("t in 1..{}\nt times:\n", judge.max_cases);
  for (const std::string_view line : lines_of(one_case)) text += fmt::format("  {}\n", line);
  return text;
}

Judge edition_of(Judge judge, Edition edition) {
  if (edition == Edition::current) judge.dialect &= ~judge.former_dialect;
  return judge;
}

class BuiltinInputs final : public Inputs {
 public:
  explicit BuiltinInputs(const Task& task) : task_(task) {}

  [[nodiscard]] const format::Description* description() const override { return &description_; }

  std::int64_t validate(Source& source) const override { return prunery::validate(task_, source); }

  [[nodiscard]] std::string tidied(std::string_view input) const override {
    return input_file(task_, read_cases(task_, input));
  }

  [[nodiscard]] std::vector<std::string> split(std::string_view input) const override {
    return texts_of(task_, read_cases(task_, input));
  }

  [[nodiscard]] std::string join(std::span<const std::string> cases) const override {
    return framed(task_.judge, cases);
  }

  [[nodiscard]] std::vector<Measure> measures(std::string_view input) const override {
    std::vector<Measure> largest;
    for (const Case& each : read_cases(task_, input)) {
      const std::vector<Measure> own = task_.problem.testing.measures(each, task_.judge);
      if (largest.empty()) largest = own;
      for (std::size_t index = 0; index < own.size(); ++index)
        largest[index].value = std::max(largest[index].value, own[index].value);
    }
    return largest;
  }

 private:
  Task task_;
  format::Description description_{file_format(task_)};
};

class BuiltinAnswers final : public Answers {
 public:
  explicit BuiltinAnswers(const Task& task) : task_(task) {}

  [[nodiscard]] Answered answer(std::string_view input, double /*patience*/) const override {
    std::optional<std::string> answers = answers_to(task_, read_cases(task_, input));
    if (!answers) return {.trouble = Answered::Trouble::too_slow};
    return {.answer = std::move(answers)};
  }

  [[nodiscard]] Ruling check(std::string_view /*input*/, std::string_view output,
                             std::string_view answer) const override {
    return {format::same_output(by_lines, output, answer) ? Ruling::Kind::right
                                                          : Ruling::Kind::wrong};
  }

  [[nodiscard]] std::optional<format::Comparison> comparison() const override { return by_lines; }

  [[nodiscard]] std::optional<Film> film(std::string_view one_case) const override {
    constexpr double seconds_to_draw = 3;
    TextSource source(one_case);
    Reader reader(source);
    const Case any_case = task_.problem.read(reader, task_.judge);
    const Deadline deadline(seconds_to_draw);
    Scene scene{.wants_films = true};
    try {
      task_.problem.draw(scene, any_case, task_.judge,
                         [&](std::string_view) { return !deadline.passed(); });
    } catch (const OutOfTime&) {
      return std::nullopt;
    }
    if (scene.films.empty()) return std::nullopt;
    return std::move(scene.films.front());
  }

 private:
  Task task_;
};

class BuiltinProblem final : public Problem {
 public:
  BuiltinProblem(const Task& task, Edition edition)
      : judge_(edition_of(task.judge, edition)), task_{task.problem, judge_} {}

  [[nodiscard]] const Facts& facts() const override { return facts_; }
  [[nodiscard]] const Inputs& inputs() const override { return inputs_; }
  [[nodiscard]] const Generator& generator() const override { return *generator_; }
  [[nodiscard]] const Answers& answers() const override { return answers_; }
  [[nodiscard]] const Tests& tests() const override { return *tests_; }
  [[nodiscard]] Materials materials() const override { return builtin_materials(task_); }
  [[nodiscard]] const KnownMistakes& mistakes() const override { return *mistakes_; }

 private:
  Judge judge_;
  Task task_;
  Facts facts_{.name = std::string(task_.name()),
               .title = std::string(judge_.title),
               .limits = {judge_.time_limit_ms, judge_.memory_limit_kb, {run::Io::Kind::standard}},
               .most_cases = most_cases(judge_),
               .how_a_file_ends = how_a_file_ends(judge_),
               .one_line_a_case = true,
               .has_short_inputs = true};
  BuiltinInputs inputs_{task_};
  BuiltinAnswers answers_{task_};
  std::unique_ptr<Tests> tests_ = builtin_tests(task_, *this);
  std::unique_ptr<Generator> generator_ = builtin_generator(task_, inputs_);
  std::unique_ptr<KnownMistakes> mistakes_ = builtin_mistakes(task_);
};

}  // namespace

std::unique_ptr<Problem> builtin_problem(const Task& task, Edition edition) {
  return std::make_unique<BuiltinProblem>(task, edition);
}

}  // namespace prunery
