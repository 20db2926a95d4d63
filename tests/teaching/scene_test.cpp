#include <gmock/gmock.h>

#include <numeric>

#include "builtin/common/testing/sampler.hpp"
#include "builtin/sticks/classic.hpp"
#include "builtin/sticks/textbook_search.hpp"
#include "cli/explain.hpp"
#include "picture/scene.hpp"
#include "teaching/random_cases.hpp"
#include "text/language.hpp"
#include "text/prose.hpp"

namespace prunery::teaching_test {
namespace {

using testing::HasSubstr;

Scene scene_of(const Task& task, const Case& any_case) {
  Scene scene{.wants_films = true};
  task.problem.draw(scene, any_case, task.judge, {});
  return scene;
}

bool lies_within(Point point, Point size) {
  return point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y;
}

void expect_sound(const Film& film) {
  ASSERT_FALSE(film.steps.empty() && !film.script);
  for (const auto& [graphic, from, until] : film.graphics) {
    ASSERT_TRUE(lies_within(graphic.at, film.size) &&
                lies_within(graphic.at + graphic.extent, film.size) && graphic.weight >= 0)
        << film.title << ": a graphic of shape " << static_cast<int>(graphic.shape)
        << " is off the picture";
    ASSERT_LE(from, until);
  }
}

void expect_fit_for_a_terminal(const std::string& text) {
  for (const std::string_view line : lines_of(text)) {
    ASSERT_LE(line.size(), terminal_columns) << line;
    ASSERT_FALSE(line.ends_with(' ')) << line;
    ASSERT_TRUE(std::ranges::all_of(line, [](char symbol) {
      return symbol >= ' ' && symbol <= '~';
    })) << line;
  }
}

std::string without_colour(std::string text) {
  for (std::size_t start = 0; (start = text.find('\x1b', start)) != std::string::npos;) {
    text.erase(start, text.find('m', start) - start + 1);
  }
  return text;
}

void expect_sound(const Task& task, const Case& any_case) {
  const std::string text = cli::explanation_text(task, any_case, false);
  expect_fit_for_a_terminal(text);
  ASSERT_EQ(without_colour(cli::explanation_text(task, any_case, true)), text);
  const Scene scene = scene_of(task, any_case);
  const Answer answer = task.problem.answer(any_case, task.judge, {});
  ASSERT_EQ(scene.films.size(), answer || task.problem.name == "escape" ? 2 : 1);
  if (answer) {
    ASSERT_THAT(scene.headline, HasSubstr(with_commas(*answer)));
    // The textbook search is run afresh for its film, and must come to the solver's answer.
    // Where a script does that, tests/page checks it.
    if (const Film& search = scene.films.back(); !search.script) {
      ASSERT_THAT(search.steps.back().caption, HasSubstr(std::to_string(*answer)));
    }
  }
  for (const Film& film : scene.films) expect_sound(film);
}

TEST(Scene, IsSoundForEverySample) {
  for (const std::string& name : task_names()) {
    const Task task = task_named(name);
    SCOPED_TRACE(name);
    for (const Case& each : read_cases(task, sample_input(task))) expect_sound(task, each);
  }
}

TEST(Scene, IsSoundForRandomCases) {
  for (const char* const name : problem_names) {
    for (const auto& [scale, count] : {std::pair{12, 150}, std::pair{100, 12}}) {
      RandomCases cases(scale);
      for (int done = 0; done < count; ++done) {
        const std::string input = cases.next(name);
        ASSERT_NO_FATAL_FAILURE(expect_sound(task_named(name), case_of(task_named(name), input)))
            << name << ' ' << input;
      }
    }
  }
}

TEST(Scene, IsSoundForLargeNumbers) {
  for (const auto& [name, input] :
       {std::pair{"cheese", "2 2000000000 999999997 999999998 0 1000000000"},
        {"lift", "3 1 3 2 1000000000 0"},
        {"sticks", "5 1000000 1 1 999999 999997"}}) {
    SCOPED_TRACE(input);
    const Task task = task_named(name);
    expect_sound(task, case_of(task, input));
  }
}

TEST(Scene, TellsForcedTurnsFromRevisitedTiles) {
  const Task task = task_named("escape");
  const Case map = case_of(task,
                           "9 12 ############ #....#.#.#.# #..#..##.... #..##.#....# ##......##.# "
                           "##..##.###.# #.........## #@#..##.##.# ############");
  const std::string text = cli::explanation_text(task, map, false);
  EXPECT_THAT(text, HasSubstr("  6 ### >  2! v! >  >  ^! .  .  . ######\n"));
  EXPECT_THAT(text, HasSubstr("It comes back to 4 tiles"));
}

TEST(TextbookSearch, AgreesWithTheSubsetMethod) {
  using Outcome = sticks::TextbookSearch::Outcome;
  RandomCases cases(100);
  for (int done = 0; done < 400; ++done) {
    auto instance =
        std::any_cast<sticks::Instance>(case_of(task_named("sticks"), cases.next("sticks")));
    std::ranges::sort(instance.pieces, std::greater());
    const int total = std::accumulate(instance.pieces.begin(), instance.pieces.end(), 0);
    for (int length = instance.pieces.front(); length <= total; ++length) {
      if (total % length != 0) continue;
      sticks::TextbookSearch search(instance.pieces, length);
      while (search.outcome() == Outcome::open) search.advance();
      ASSERT_EQ(search.outcome() == Outcome::packed, sticks::naive_packs(instance, length))
          << joined(instance.pieces, " ");
    }
  }
}

TEST(Prose, WrapsAtSpacesAndNeverInsideACharacter) {
  EXPECT_THAT(wrapped("one two three", 7), testing::ElementsAre("one two", "three"));
  EXPECT_THAT(wrapped("翻纸牌", 3), testing::ElementsAre("翻", "纸", "牌"));
}

/// All the words of the first case's scene, a line for each sentence or step.
std::string told_of(const char* name, std::string_view input) {
  const Task task = task_named(name);
  Scene scene{.wants_films = true};
  task.problem.draw(scene, read_cases(task, input).front(), task.judge, {});
  std::vector<std::string> lines = scene.paragraphs();
  for (const Film& film : scene.films) {
    for (const Film::Step& step : film.steps) lines.push_back(step.caption);
  }
  return joined(lines, "\n");
}

TEST(Captions, GiveTheTrueReasonForEachPieceTakenBack) {
  const std::string told = told_of("sticks", "4\n4 3 3 2\n0\n");
  EXPECT_THAT(told,
              testing::HasSubstr("No unused piece fits the gap of 1 in stick 2. Take 3 back."));
  EXPECT_THAT(told, testing::HasSubstr("\nTake 4 back. It can only be a stick by itself"));
  EXPECT_THAT(told_of("sticks", "5\n5 3 3 3 2\n0\n"),
              testing::Not(testing::HasSubstr("by itself")));
  EXPECT_THAT(told_of("sticks", "6\n5 3 3 3 3 1\n0\n"),
              testing::Not(testing::HasSubstr("No unused piece")));
  EXPECT_THAT(told_of("sticks", "5\n5 5 2 2 2\n0\n"),
              testing::HasSubstr("fits the gap of 3 in stick 1 has been ruled out. Take 5 back."));
}

TEST(Captions, SayWhyAButtonDoesNothing) {
  const std::string told = told_of("lift", "3 2 1\n1 2 1\n0\n");
  EXPECT_THAT(told, testing::HasSubstr("floor 0 would be below floor 1"));
  EXPECT_THAT(told, testing::HasSubstr("floor 4 would be above the top floor, 3"));
}

TEST(Captions, SayWhereTheRestOfTheScoresAre) {
  const Task task = task_named("sticks");
  Random random(1);
  std::string told;
  for (int draw = 0; draw < 10; ++draw) {
    const Case one = family_named(task, "narrow").make(random, 24, task.judge);
    told += told_of("sticks", input_file(task, {&one, 1}));
  }
  EXPECT_THAT(told, testing::HasSubstr("`prunery solve --json` lists"));
  EXPECT_THAT(told, testing::Not(testing::HasSubstr("certificate")));
}

TEST(Captions, HaveOneChineseWordEachForStickAndPiece) {
  const Task task = task_named("sticks");
  Random random(1);
  set_language(Language::chinese);
  std::string told;
  for (const CaseMaker& family : families_of(task)) {
    const Case one = family.make(random, 24, task.judge);
    told += told_of("sticks", input_file(task, {&one, 1}));
  }
  set_language(Language::english);
  EXPECT_THAT(told, testing::AllOf(testing::HasSubstr("木棒"), testing::HasSubstr("小段")));
  EXPECT_THAT(told, testing::Not(testing::HasSubstr("木棍")));
}

}  // namespace
}  // namespace prunery::teaching_test
