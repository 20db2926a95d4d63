#include "builtin/common/builtin_problem.hpp"

#include <algorithm>
#include <utility>

#include "base/deadline.hpp"
#include "builtin/common/standalone.hpp"
#include "builtin/common/task_files.hpp"
#include "builtin/common/teaching/lesson.hpp"
#include "builtin/common/testing/builtin_catalogue.hpp"
#include "builtin/common/testing/generation.hpp"
#include "builtin/common/testing/suite.hpp"
#include "format/generate.hpp"
#include "format/shrink.hpp"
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

class BuiltinProblem final : public Problem, Inputs, Generator, Answers, Tests {
 public:
  BuiltinProblem(const Task& task, Edition edition)
      : judge_(edition_of(task.judge, edition)),
        task_{task.problem, judge_},
        facts_{.name = std::string(task.name()),
               .title = std::string(judge_.title),
               .limits = {judge_.time_limit_ms, judge_.memory_limit_kb},
               .most_cases = most_cases(judge_),
               .how_a_file_ends = how_a_file_ends(judge_),
               .one_line_a_case = true,
               .has_short_inputs = true} {}

  [[nodiscard]] const Facts& facts() const override { return facts_; }

  [[nodiscard]] const Inputs& inputs() const override { return *this; }
  [[nodiscard]] const Generator& generator() const override { return *this; }
  [[nodiscard]] const Answers& answers() const override { return *this; }
  [[nodiscard]] const Tests& tests() const override { return *this; }
  [[nodiscard]] const format::Description* description() const override { return &description_; }

  std::int64_t validate(Source& source) const override { return prunery::validate(task_, source); }

  [[nodiscard]] std::string tidied(std::string_view input) const override {
    return input_file(task_, read_cases(task_, input));
  }

  [[nodiscard]] std::vector<std::string> split(std::string_view input) const override {
    std::vector<std::string> cases;
    for (const Case& each : read_cases(task_, input)) cases.push_back(text_of(task_, each));
    return cases;
  }

  [[nodiscard]] std::string join(std::span<const std::string> cases) const override {
    return framed(judge_, cases);
  }

  [[nodiscard]] std::vector<Measure> measures(std::string_view input) const override {
    std::vector<Measure> largest;
    for (const Case& each : read_cases(task_, input)) {
      const std::vector<Measure> own = task_.problem.testing.measures(each, judge_);
      if (largest.empty()) largest = own;
      for (std::size_t index = 0; index < own.size(); ++index)
        largest[index].value = std::max(largest[index].value, own[index].value);
    }
    return largest;
  }

  [[nodiscard]] std::vector<std::string> families() const override {
    std::vector<std::string> names;
    for (const Family& family : families_of(task_)) {
      if (family.kind != Family::Kind::hard) names.emplace_back(family.name);
    }
    return names;
  }

  void generate(const GenerateOptions& options,
                const std::function<void(std::string_view)>& write) const override {
    generate_file(task_, options, write);
  }

  [[nodiscard]] std::optional<std::string> draw(Random& random, Sizes sizes,
                                                std::size_t most) const override {
    const FileSize room{most, std::max(fair_file.bytes, fair_file.bytes / fair_file.cases * most)};
    const std::vector<Case> cases = Sampler(task_, Random(random.next())).draw_many(sizes, room);
    if (cases.empty()) return std::nullopt;
    return input_file(task_, cases);
  }

  [[nodiscard]] std::optional<std::string> draw_hard(Random& random) const override {
    if (hard_families_.empty()) return std::nullopt;
    const Family& family = hard_families_[random.below(hard_families_.size())];
    const FileSize room{std::min(hard_file.cases, most_cases(task_.judge)), hard_file.bytes};
    return input_file(
        task_, Sampler(task_, Random(random.next())).draw_many(Sizes::largest, room, &family));
  }

  [[nodiscard]] bool defeats_textbook(std::string_view input) const override {
    return !hard_families_.empty() &&
           std::ranges::any_of(read_cases(task_, input), [&](const Case& each) {
             return prunery::defeats_textbook(task_, each);
           });
  }

  [[nodiscard]] std::vector<std::string> tiny_inputs(std::size_t most) const override {
    std::vector<std::string> inputs = format::tiny_inputs(description_, most);
    std::erase_if(inputs, [&](const std::string& input) { return !is_legal(input); });
    return inputs;
  }

  [[nodiscard]] Simplifications simplifications(std::string_view input) const override {
    Simplifications ways = format::simplifications(description_, input);
    return {ways.count, [this, at = std::move(ways.at)](std::size_t index) {
              std::optional<std::string> text = at(index);
              return text && is_legal(*text) ? text : std::nullopt;
            }};
  }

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

  [[nodiscard]] std::optional<Film> film(std::string_view one_case) const override {
    constexpr double seconds_to_draw = 3;
    TextSource source(one_case);
    Reader reader(source);
    const Case any_case = task_.problem.read(reader, judge_);
    const Deadline deadline(seconds_to_draw);
    Scene scene{.wants_films = true};
    try {
      task_.problem.teaching.draw(scene, any_case, judge_,
                                  [&](std::string_view) { return !deadline.passed(); });
    } catch (const OutOfTime&) {
      return std::nullopt;
    }
    if (scene.films.empty()) return std::nullopt;
    return std::move(scene.films.front());
  }

  [[nodiscard]] std::vector<Test> samples() const override { return {sample_test(task_)}; }

  [[nodiscard]] std::vector<std::function<std::optional<Test>()>> suite(
      const SuiteOptions& options) const override {
    std::vector<std::function<std::optional<Test>()>> makers;
    for (Test& test : builtin_suite(task_, options))
      makers.emplace_back([test = std::move(test)] { return test; });
    return makers;
  }

  [[nodiscard]] Materials materials() const override {
    Materials materials{.title = title_of(task_),
                        .origin = facts_.title,
                        .statement = statement_markdown(task_),
                        .reference = SourceFile{"textbook.cpp", textbook_program(task_)},
                        .validator = SourceFile{"validate.cpp", validator_source(task_)},
                        .validator_is_kattis = true,
                        .comparison = by_lines};
    for (const Mistake& mistake : mistakes_of(task_)) {
      // The hard tests defeat the textbook program too, so a package has none.
      if (mistake.needs_hard_suite) continue;
      materials.wrong_programs.push_back(
          {{fmt::format("{}.cpp", mistake.id), submission_source(task_, mistake)},
           mistake.verdict});
    }
    return materials;
  }

  [[nodiscard]] const KnownMistakes& mistakes() const override { return *mistakes_; }

 private:
  static constexpr format::Comparison by_lines{.unit = format::Comparison::Unit::lines};

  Judge judge_;
  Task task_;
  Facts facts_;
  format::Description description_{file_format(task_)};
  std::unique_ptr<KnownMistakes> mistakes_ = builtin_catalogue(task_);
  std::vector<Family> hard_families_ = [this] {
    std::vector<Family> hard = families_of(task_);
    std::erase_if(hard, [](const Family& row) { return row.kind != Family::Kind::hard; });
    return hard;
  }();
};

}  // namespace

std::unique_ptr<Problem> builtin_problem(const Task& task, Edition edition) {
  return std::make_unique<BuiltinProblem>(task, edition);
}

}  // namespace prunery
