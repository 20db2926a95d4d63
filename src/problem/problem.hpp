#pragma once

// All that the engine knows of a problem: a few parts, each with one job. Inputs and outputs are
// whole files, as text. Any thread may call any method.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/finding.hpp"
#include "base/random.hpp"
#include "format/description.hpp"
#include "format/input_traits.hpp"
#include "format/recipe.hpp"
#include "format/simplifications.hpp"
#include "picture/film.hpp"
#include "problem/known_mistakes.hpp"
#include "problem/materials.hpp"
#include "run/program.hpp"
#include "text/files.hpp"
#include "text/source.hpp"

namespace prunery {

/// What a reference did with an input.
struct Answered {
  enum class Trouble : std::uint8_t { none, too_slow, crashed };
  std::optional<std::string> answer;
  Trouble trouble = Trouble::none;
  bool is_provisional = false;
  std::int64_t cpu_ms = 0;
};

struct Test {
  std::string input;
  /// Nothing if the reference crashed or was too slow. A crash or a timeout still shows on it.
  std::optional<std::string> answer;
  std::string name;  ///< In a suite: lower-case letters, digits and hyphens, or a stored test's.
  std::string description;
  bool stored = false;  ///< It came with the problem or from the user, so it counts as legal.
  Answered::Trouble trouble = Answered::Trouble::none;  ///< Why there is no answer.
  bool is_provisional = false;  ///< Its answer must be asked for again before it blames anyone.
  std::optional<format::Recipe> recipe;  ///< The pattern that it was made from, if that is known.
  std::int64_t answering_ms = 0;         ///< What a reference program took for it.
};

/// The reference, the checker or the validator is at fault, so no program can be judged.
struct FaultyProblem : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Thrown when a folder that has only stored tests is asked for another answer.
struct NoReference : FaultyProblem {
  using FaultyProblem::FaultyProblem;
};

/// How far the inputs that a problem makes can be trusted to be legal.
enum class Legality : std::uint8_t {
  confirmed,  ///< By a description, a validator, or the user's own generator.
  guessed,    ///< By a draft.
};

struct Facts {
  std::string name;   ///< What a user types.
  std::string title;  ///< Such as "HDU 1548".
  run::Limits limits;
  Legality legality = Legality::confirmed;
  bool makes_inputs = true;    ///< False if there are only stored tests.
  bool has_checker = false;    ///< Then a right output may be far longer than the answer.
  std::size_t most_cases = 1;  ///< In one file. It is 1 if files cannot be split into cases.
  /// Where a file has cases, a sentence that says how it ends.
  std::string how_a_file_ends;
  /// Under a draft: each guess, and each sentence of the statement that was not understood.
  std::vector<std::string> doubts;
  /// Under a draft, a sentence on how to make it sure. Empty if that is just to edit format.txt.
  std::string how_to_confirm;
  std::vector<fs::path> companions;  ///< Files that the judge puts beside every program.
  bool has_reference = true;         ///< False if only the stored tests have answers.
  /// It has the judge's own data, so passing every stored test is a plain AC.
  bool has_judges_tests = false;
  bool one_line_a_case = false;  ///< Each case has one line for its answer, and only one right one.
  bool has_short_inputs = false;  ///< Even the largest case is quick to make and to answer.
};

struct SuiteOptions {
  std::uint64_t seed = default_seed;
  bool hard = false;
  /// Only the few families that reach the limits in the plainest ways need their full size.
  bool brief = false;
};

using CaseTexts = std::vector<std::string>;

/// Reads inputs.
class Inputs {
 public:
  virtual ~Inputs() = default;

  /// Checks layout and limits strictly, and returns the number of cases. Throws InputError.
  virtual std::int64_t validate(Source& source) const = 0;
  [[nodiscard]] bool is_legal(std::string_view input) const;

  /// A user's file in the strict layout, whatever its spacing and line ends. Throws InputError.
  [[nodiscard]] virtual std::string tidied(std::string_view input) const = 0;

  /// The cases' own lines. With Facts::most_cases at 1, the whole input is the one case.
  [[nodiscard]] virtual CaseTexts split(std::string_view input) const = 0;
  /// The file of these cases. It may break a limit on their number or their total.
  [[nodiscard]] virtual std::string join(std::span<const std::string> cases) const = 0;

  /// For each limited quantity, its largest value in the input. Sizes come first, and every input
  /// gives the same names in the same order. Empty if the input cannot be read.
  [[nodiscard]] virtual std::vector<Measure> measures(std::string_view input) const = 0;
  [[nodiscard]] virtual std::vector<Figure> figures(std::string_view /*input*/) const { return {}; }

  /// The inputs' format.txt, for tools that work on its items. Null if there is none.
  [[nodiscard]] virtual const format::Description* description() const = 0;
  /// The validator programs, built. Their constants hint at promises that the description lacks.
  [[nodiscard]] virtual std::vector<const run::Program*> programs() const { return {}; }
};

/// Makes inputs. A seed gives the same bytes everywhere.
class Generator {
 public:
  virtual ~Generator() = default;

  /// The names that GenerateOptions::family takes, the hard ones aside.
  [[nodiscard]] virtual std::vector<std::string> families() const = 0;

  /// Throws std::invalid_argument, naming the choices, if the options do not suit.
  virtual void generate(const GenerateOptions& options,
                        const std::function<void(std::string_view)>& write) const = 0;

  /// A legal file of at most so many cases, from any family that is not hard, and fair to a right
  /// program. Nothing if this draw found none.
  [[nodiscard]] virtual std::optional<std::string> draw(Random& random, Sizes sizes,
                                                        std::size_t most_cases) const = 0;

  /// As draw(), but may spare a slow check that has never objected. Ask is_legal() before blaming.
  [[nodiscard]] virtual std::optional<std::string> draw_quickly(Random& random, Sizes sizes,
                                                                std::size_t most_cases) const {
    return draw(random, sizes, most_cases);
  }

  /// A legal file that may defeat the textbook search. Nothing if no input does.
  [[nodiscard]] virtual std::optional<std::string> draw_hard(Random& /*random*/) const {
    return std::nullopt;
  }

  /// Whether the textbook search needs far more steps than on any data known from the judges.
  [[nodiscard]] virtual bool defeats_textbook(std::string_view /*input*/) const { return false; }

  /// Legal files that together hold the very smallest cases, smallest first: at most `most_cases`.
  [[nodiscard]] virtual std::vector<std::string> tiny_inputs(std::size_t most_cases) const = 0;

  /// They need not pass a validator program: ask is_legal() about the one that is kept.
  [[nodiscard]] virtual Simplifications simplifications(std::string_view input) const = 0;
};

/// What the checker thinks of an output.
struct Ruling {
  enum class Kind : std::uint8_t {
    right,
    wrong,
    undecided,  ///< The checker broke or the references differ, so nobody is blamed or passed.
  };
  Kind kind = Kind::right;
  std::string message;  ///< A checker program's own words.
};

/// Gives answers, and compares outputs with them.
class Answers {
 public:
  virtual ~Answers() = default;

  /// `patience` scales the time that a slow reference is given.
  [[nodiscard]] virtual Answered answer(std::string_view input, double patience) const = 0;
  /// For a search. The reference may run in a rewound process, and the answer is then provisional.
  [[nodiscard]] virtual Answered quick_answer(std::string_view input, double patience) const {
    return answer(input, patience);
  }

  /// Throws FaultyProblem if the checker is of no use at all, or rejects the answer itself.
  [[nodiscard]] virtual Ruling check(std::string_view input, std::string_view output,
                                     std::string_view answer) const = 0;
  [[nodiscard]] bool accepts(std::string_view input, std::string_view output,
                             std::string_view answer) const {
    return check(input, output, answer).kind != Ruling::Kind::wrong;
  }

  /// How outputs are compared, unless a checker does it.
  [[nodiscard]] virtual std::optional<format::Comparison> comparison() const {
    return std::nullopt;
  }

  /// The program that gives the answers, built. Null if no program does.
  [[nodiscard]] virtual const run::Program* reference() const { return nullptr; }

  /// False if the answer to this input rests on one program alone, which may be the wrong one.
  [[nodiscard]] virtual bool is_settled(std::string_view /*input*/) const { return true; }

  /// Why the answer to one case is right. Nothing if that is unknown, or too large to draw.
  [[nodiscard]] virtual std::optional<Film> film(std::string_view /*one_case*/) const {
    return std::nullopt;
  }
};

/// The tests that are planned for every program.
class Tests {
 public:
  virtual ~Tests() = default;

  /// Builds the problem's own programs, and tries them on its stored tests. Throws FaultyProblem.
  /// Calling it is optional: whatever needs a program builds it.
  virtual void prepare() const {}

  /// The statement's samples, or a folder's first stored tests. Each has its answer.
  [[nodiscard]] virtual std::vector<Test> samples() const = 0;

  /// What `judge` runs and `export` writes: samples and stored tests, then small generated ones,
  /// then large ones. Each is made, and answered, only when it is called. It gives nothing if no
  /// legal input was found for it.
  [[nodiscard]] virtual std::vector<std::function<std::optional<Test>()>> suite(
      const SuiteOptions& options) const = 0;

  /// What the problem's own parts have failed to do so far, such as a validator that had no time
  /// for the large tests. Any of these turns AC into UNSURE. Each says what to do about it.
  [[nodiscard]] virtual Findings unchecked() const { return {}; }
};

class Problem {
 public:
  Problem() = default;
  virtual ~Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;

  [[nodiscard]] virtual const Facts& facts() const = 0;
  [[nodiscard]] virtual const Inputs& inputs() const = 0;
  [[nodiscard]] virtual const Generator& generator() const = 0;
  [[nodiscard]] virtual const Answers& answers() const = 0;
  [[nodiscard]] virtual const Tests& tests() const = 0;
  [[nodiscard]] virtual Materials materials() const = 0;
  [[nodiscard]] virtual const KnownMistakes& mistakes() const;
};

/// The cases in order, as files of a fair size.
std::vector<CaseTexts> fair_files(std::span<const std::string> cases, std::size_t most_cases);

/// False if only a draft speaks for it.
bool is_surely_legal(const Problem& problem, const Test& test);

/// Whether a program may be blamed for failing it. Not if the reference crashed on it, nor if the
/// reference gave up on an input that only a draft allows. With no reference, any test is usable.
bool is_usable(const Problem& problem, const Test& test);

/// The whole suite, made on all cores. Ask is_usable() of each test.
std::vector<Test> make_suite(const Problem& problem, const SuiteOptions& options);

}  // namespace prunery
