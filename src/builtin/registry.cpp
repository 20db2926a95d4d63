#include "builtin/registry.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "builtin/cards/classic.hpp"
#include "builtin/cheese/classic.hpp"
#include "builtin/escape/classic.hpp"
#include "builtin/lift/classic.hpp"
#include "builtin/sticks/classic.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

template <class Own>
const typename Own::Instance& instance_of(const Case& any_case) {
  return std::any_cast<const typename Own::Instance&>(any_case);
}

template <class Own>
constexpr Classic classic_of() {
  Classic classic = {
      .name = Own::name,
      .title = Own::title,
      .no_solution = Own::no_solution,
      .judges = Own::judges,
      .batch_bytes = Own::batch_bytes,
      .first_line_words = Own::first_line_words,
      .judge_limits = Own::judge_limits,
      .solve_limits = Own::solve_limits,
      .read = [](Reader& in, const Judge& judge) -> Case { return Own::read(in, judge); },
      .read_strictly = [](StrictReader& in, const Judge& judge) { Own::read_strictly(in, judge); },
      .write = [](std::string& out, const Case& one,
                  const Judge& judge) { Own::write(out, instance_of<Own>(one), judge); },
      .answer = [](const Case& one,
                   const auto&... rest) { return Own::answer(instance_of<Own>(one), rest...); },
      .make_batch = [](const Judge& judge, bool as_json) -> std::unique_ptr<Batch> {
        if constexpr (requires { Own::answer_while_reading; }) {
          if (!as_json) return std::make_unique<StreamedBatch<Own>>(judge);
        }
        return std::make_unique<StoredBatch<Own>>(judge, as_json);
      },
      .check = [](Claim& claim, const Case& one,
                  const Judge& judge) { Own::check(claim, instance_of<Own>(one), judge); },
      .draw = [](Scene& scene, const Case& one,
                 const auto&... rest) { Own::draw(scene, instance_of<Own>(one), rest...); },
      .testing = {.scale = Own::scale,
                  .families = Own::families,
                  .mistakes = Own::mistakes,
                  .case_format = Own::case_format,
                  .measures =
                      [](const Case& one, const Judge& judge) {
                        return Own::measures(instance_of<Own>(one), judge);
                      }},
  };
  if constexpr (requires { Own::run_textbook_search; }) {
    classic.testing.run_textbook_search = [](const Case& one, auto&... rest) {
      Own::run_textbook_search(instance_of<Own>(one), rest...);
    };
  }
  return classic;
}

using Spelling = std::pair<std::string_view, std::string_view>;

/// How people also write a judge's name before a problem's number.
constexpr auto judge_spellings = std::to_array<Spelling>({{"hdu", ""},
                                                          {"hdu", "hdoj"},
                                                          {"hdu", "hduoj"},
                                                          {"hdu", "杭电"},
                                                          {"zoj", ""},
                                                          {"zoj", "zju"},
                                                          {"uva", ""},
                                                          {"poj", ""},
                                                          {"poj", "pku"},
                                                          {"luogu", ""},
                                                          {"luogu", "p"},
                                                          {"luogu", "luogup"},
                                                          {"luogu", "洛谷"},
                                                          {"luogu", "洛谷p"}});

/// The titles under which the judges set the problems.
constexpr auto nicknames = std::to_array<Spelling>({{"cheese", "fatmouse"},
                                                    {"uva10259", "hippityhopscotch"},
                                                    {"lift", "strangelift"},
                                                    {"lift", "奇怪的电梯"},
                                                    {"cards", "翻纸牌游戏"},
                                                    {"poj3185", "thewaterbowls"},
                                                    {"luogu1120", "小木棍"}});

std::string squeezed(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char symbol) { return contains(" -_#", symbol); });
  return letters;
}

std::optional<Task> task_exactly(std::string_view name) {
  for (const Classic& problem : all_classics()) {
    for (const Judge& judge : problem.judges) {
      if (name == problem.name || name == judge.name) return Task{problem, judge};
    }
  }
  return std::nullopt;
}

/// (a name of task_names(), a way to write it)
std::vector<std::pair<std::string, std::string>> all_spellings() {
  std::vector<std::pair<std::string, std::string>> spellings;
  for (const std::string& name : task_names()) {
    spellings.emplace_back(name, name);
    for (const auto& [judge, other] : judge_spellings) {
      if (name.starts_with(judge))
        spellings.emplace_back(name, std::string(other) + name.substr(judge.size()));
    }
  }
  for (const Classic& problem : all_classics())
    spellings.emplace_back(problem.name, squeezed(problem.title));
  spellings.insert(spellings.end(), nicknames.begin(), nicknames.end());
  return spellings;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::span<const Classic> all_classics() {
  static constexpr std::array problems = {
      classic_of<cheese::Cheese>(), classic_of<escape::Escape>(), classic_of<lift::Lift>(),
      classic_of<cards::Cards>(),   classic_of<sticks::Sticks>(),
  };
  return problems;
}

std::vector<std::string> task_names() {
  std::vector<std::string> names;
  for (const Classic& problem : all_classics()) {
    names.emplace_back(problem.name);
    for (const Judge& judge : problem.judges) names.emplace_back(judge.name);
  }
  return names;
}

std::optional<Task> task_unless_path(std::string_view name) {
  if (const auto task = task_exactly(lower_case(name))) return task;
  if (std::error_code ignored; fs::exists(name, ignored)) return std::nullopt;
  if (name.find_first_of("/\\") != std::string_view::npos)
    throw std::invalid_argument(tr("there is no folder {name}", {{"name", name}}));

  const std::string wanted = squeezed(name);
  const auto distance = [&](const auto& spelling) {
    return edit_distance(wanted, spelling.second);
  };
  const auto nearest = std::ranges::min(all_spellings(), {}, distance);
  if (distance(nearest) == 0) return task_exactly(nearest.first);
  // Two slips, such as letters swapped, but only in a word long enough to be recognised.
  if (distance(nearest) <= std::min<std::size_t>(2, wanted.size() / 2)) {
    throw std::invalid_argument(tr(
        "there is no problem \"{name}\"; did you mean {nearest}? For a problem that is not built "
        "in, see `prunery new --help`",
        {{"name", name}, {"nearest", nearest.first}}));
  }
  throw std::invalid_argument(
      tr("there is no problem \"{name}\"; the names are {names}. For any "
         "other problem, see `prunery new --help`",
         {{"name", name}, {"names", joined(task_names(), ", ")}}));
}

Task task_named(std::string_view name) {
  if (const auto task = task_unless_path(name)) return *task;
  throw std::invalid_argument(
      tr("{name} is not a built-in problem. This command needs a solver that can show why its "
         "answer is right, and a folder has only a reference program",
         {{"name", name}}));
}

}  // namespace prunery
