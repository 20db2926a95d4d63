#include <memory>

#include "builtin/common/teaching/claim.hpp"
#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/terminal.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

struct Settings {
  std::string problem;
  std::string input;
  std::string solutions;
  bool strict = false;
};

/// Checks the claims of one file in turn, and prints what it finds.
class Audit {
 public:
  Audit(const Task& task, const std::string& path) : task_(task), file_(path), reader_(file_) {}

  /// Returns false if no later case can be matched with its claim.
  bool check(std::int64_t number, const Case& any_case) {
    Claim claim(reader_, number);
    reader_.set_case(number);
    try {
      with_file_name([&] { task_.problem.check(claim, any_case, task_.judge); });
    } catch (const Rejected& fault) {
      report_wrong(number, fault.what());
      return dynamic_cast<const OutOfStep*>(&fault) == nullptr;
    }
    for (const std::string& doubt : claim.unconfirmed())
      print(tr("case {number}: {doubt}", {{"number", number}, {"doubt", doubt}}) + '\n');
    ++(claim.unconfirmed().empty() ? confirmed_ : doubtful_);
    return true;
  }

  void expect_end(std::int64_t cases) {
    with_file_name([&] {
      reader_.set_case(0);
      if (!reader_.find_word()) return;
      if (!reader_.buffered().starts_with('{')) reader_.expected(tr("the end of the solutions"));
      report_wrong(cases + 1, tr("it has a solution, but the input ends before it"));
    });
  }

  [[nodiscard]] Status conclude(bool strict) const {
    std::string summary = tr_n("{count} case confirmed", "{count} cases confirmed", confirmed_);
    const auto add = [&](std::string_view message, std::int64_t count) {
      if (count == 0) return;
      summary =
          tr("{list}, {item}",
             {{"list", summary},
              {"item", tr(message, {{"count", with_commas(count)}, {"listed", most_reports}})}});
    };
    add(translatable("{count} confirmed only in part"), doubtful_);
    add(wrong_ > most_reports ? translatable("{count} wrong (the first {listed} are listed)")
                              : translatable("{count} wrong"),
        wrong_);
    print(fmt::format("{}: {}\n", printable(file_.name()), summary));
    if (wrong_ > 0 || (strict && doubtful_ > 0)) return Status::wrong;
    return doubtful_ > 0 ? Status::unsure : Status::fine;
  }

 private:
  static constexpr std::int64_t most_reports = 20;

  template <class Read>
  void with_file_name(const Read& read) {
    try {
      read();
    } catch (const InputError& error) {
      throw std::runtime_error(file_.name() + ':' + error.what());
    }
  }

  void report_wrong(std::int64_t number, std::string_view why) {
    if (++wrong_ > most_reports) return;
    print(tr("case {number}: wrong: {why}", {{"number", number}, {"why", printable(why)}}) + '\n');
  }

  const Task& task_;
  InputFile file_;
  Reader reader_;
  std::int64_t confirmed_ = 0;
  std::int64_t doubtful_ = 0;
  std::int64_t wrong_ = 0;
};

Status verify(const Settings& settings) {
  const Task task = task_named(settings.problem);
  if (settings.input == "-" && settings.solutions == "-") {
    throw std::invalid_argument(tr("only one of INPUT and SOLUTIONS can be standard input"));
  }
  InputFile input(settings.input);
  Audit audit(task, settings.solutions);
  input.read_as(task, [&] {
    Reader reader(input, input.warnings());
    CaseStream cases(reader, task.judge);
    while (cases.next()) {
      if (!audit.check(cases.number(), task.problem.read(reader, task.judge))) return;
    }
    audit.expect_end(cases.number());
  });
  return audit.conclude(settings.strict);
}

}  // namespace

Command verify_command() {
  const auto settings = std::make_shared<Settings>();
  return {
      .name = "verify",
      .summary = translatable("Check the output of solve --json by the rules, without the solver"),
      .parameters = {problem_parameter(settings->problem),
                     operand("INPUT",
                             translatable("The input that was solved; - for standard input"),
                             &settings->input),
                     operand("SOLUTIONS",
                             translatable("One JSON object per case; - for standard input"),
                             &settings->solutions),
                     flag("--strict", translatable("Also fail if anything could not be confirmed"),
                          &settings->strict)},
      .examples = {"prunery verify escape maps.in walks.json",
                   "prunery solve sticks hard.in --json | prunery verify sticks hard.in -"},
      .run = [settings] { return verify(*settings); },
  };
}

}  // namespace prunery::cli
