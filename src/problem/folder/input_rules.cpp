#include "problem/folder/input_rules.hpp"

#include <algorithm>

#include "draft/draft.hpp"
#include "format/contents.hpp"
#include "format/generate.hpp"
#include "format/validate.hpp"
#include "text/files.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

constexpr std::size_t most_unnamed_samples = 3;
constexpr std::size_t longest_unnamed_sample_bytes = 2000;

std::string all_of_it(Source& source) {
  if (auto text = read_whole(source, format::most_generated_bytes)) return std::move(*text);
  throw std::runtime_error(tr("A validator program is given at most {limit} MB.",
                              {{"limit", format::most_generated_bytes / 1'000'000}}));
}

/// Without samples, `new` leaves a format.txt that is still to be filled in.
bool says_something(std::string_view format_text) {
  return std::ranges::any_of(lines_of(format_text), [](std::string_view line) {
    const std::vector<std::string_view> words = words_of(line.substr(0, line.find('#')));
    return words.size() > 1 || (words.size() == 1 && words.front() != "draft");
  });
}

bool is_called_sample(const Layout& layout, const TestFiles& test) {
  if (layout.is_package) return test.name.starts_with("sample");
  const std::string name = lower_case(test.name);
  return layout.samples.contains(test.input) || contains(name, "sample") ||
         contains(name, "example") || contains(name, "样例");
}

/// Puts the input into the strict layout if it can, and says why it does not fit otherwise.
std::optional<std::string> misfit(const format::Description& description, std::string& input,
                                  format::Checks checks) {
  try {
    if (!format::is_legal(description, input, checks))
      input = format::tidied(description, input, checks);
    return std::nullopt;
  } catch (const InputError& error) {
    return error.what();
  }
}

/// A draft from the smaller tests. Nothing if there are none, or if no shape fits them.
std::optional<std::string> draft_from(const std::vector<Test>& tests, const Layout& layout) {
  draft::Witnesses witnesses;
  for (const Test& test : tests)
    witnesses.samples.push_back({test.input, test.answer.value_or("")});
  if (!layout.references.empty()) {
    witnesses.reference = read_whole(layout.references.front().main);
    witnesses.reference_name = layout.references.front().main.filename().string();
  }
  auto draft = tests.empty() ? std::nullopt : draft::draft_of(witnesses);
  return draft ? std::optional(std::move(draft->text)) : std::nullopt;
}

}  // namespace

InputRules::InputRules(const Folder& folder)
    : folder_(folder), tests_([this] { return tidied_tests(); }), validators_(folder, *this) {
  const Layout& layout = folder.layout;
  std::optional<std::string> text = layout.format ? read_plain_text(*layout.format) : "";
  is_written_ = says_something(*text);
  if (!is_written_)
    text = !layout.generator || validators_.exist() ? draft_from(*tests_, layout) : std::nullopt;
  if (!text) return;
  try {
    description_.emplace(*text);
  } catch (const format::DescriptionError& error) {
    throw fault(error);
  }
  doubts_ = draft::doubts_in(*text);
}

Legality InputRules::legality() const {
  // Beside a format.txt, a validator may check no more than one promise.
  const bool is_sure =
      !description_ || is_described() || (!is_written_ && validators_.are_complete());
  return is_sure ? Legality::confirmed : Legality::guessed;
}

FaultyProblem InputRules::fault(const format::DescriptionError& error) const {
  const auto file = fs::path(folder_.layout.name) / "format.txt";
  return FaultyProblem{fmt::format("{}:{}", file.string(), error.what())};
}

std::vector<Test> InputRules::tidied_tests() const {
  std::vector<Test> tests;
  std::vector<std::string> beyond;
  std::string first_reason;
  for (Test& test : read_tests(folder_.layout.tests)) {
    const auto reason =
        is_described() ? misfit(*description_, test.input, format::Checks::all) : std::nullopt;
    // A test of another shape stays, for check_description() to tell of.
    const bool is_beyond = reason && !misfit(*description_, test.input, format::Checks::shape);
    if (is_beyond && beyond.empty()) first_reason = test.name + ':' + *reason;
    if (is_beyond) beyond.push_back(test.name);
    if (!is_beyond || has_judges_tests()) tests.push_back(std::move(test));
  }
  if (beyond.empty()) return tests;
  const std::string outside =
      tr("These stored tests are outside the limits in format.txt: {tests} ({reason}).",
         {{"tests", listed(beyond, 8)}, {"reason", first_reason}});
  const std::string outcome = has_judges_tests()
                                  ? tr("They are run all the same, as the judge would run them.")
                                  : tr("They are left out. That is right if format.txt describes "
                                       "just a subtask; if not, widen its limits.");
  folder_.warn(in_a_row({outside, outcome}));
  if (!has_judges_tests())
    folder_.leave_unchecked("tests_beyond_limits", in_a_row({outside, outcome}));
  return tests;
}

const Test* InputRules::test_with(std::string_view input) const {
  const auto found = std::ranges::find(*tests_, input, &Test::input);
  return found == tests_->end() ? nullptr : &*found;
}

std::vector<const Test*> InputRules::smallest_first() const {
  auto sorted = transformed(*tests_, [](const Test& test) { return &test; });
  std::ranges::stable_sort(sorted, {}, [](const Test* test) { return test->input.size(); });
  return sorted;
}

std::vector<const Test*> InputRules::samples() const {
  const Layout& layout = folder_.layout;
  std::set<std::string_view> names;
  for (const TestFiles& files : layout.tests) {
    if (is_called_sample(layout, files)) names.insert(files.name);
  }
  std::vector<const Test*> samples;
  for (const Test& test : *tests_) {
    const bool would_do =
        samples.size() < most_unnamed_samples && test.input.size() <= longest_unnamed_sample_bytes;
    if (layout.is_package || !names.empty() ? names.contains(test.name) : would_do)
      samples.push_back(&test);
  }
  return samples;
}

bool InputRules::has_judges_tests() const {
  const Layout& layout = folder_.layout;
  return std::ranges::count_if(layout.tests, [&](const TestFiles& test) {
           return test.answer && !is_called_sample(layout, test);
         }) >= fewest_judges_tests;
}

void InputRules::check_description() const {
  if (!is_written_) return;
  const auto fits = [&](const Test& test) { return format::is_legal(*description_, test.input); };
  try {
    if (!is_described() || std::ranges::none_of(*tests_, fits))
      format::check_satisfiable(*description_);
  } catch (const format::DescriptionError& error) {
    throw fault(error);
  }
  for (const Test& test : is_described() ? std::span(*tests_) : std::span<const Test>()) {
    std::string input = test.input;
    if (const auto reason = misfit(*description_, input, format::Checks::shape)) {
      throw FaultyProblem(
          tr("{file} does not allow the stored test {test}, so one of them is wrong. {reason}",
             {{"file", folder_.layout.format->string()},
              {"test", test.name},
              {"reason", test.name + ':' + *reason}}));
    }
  }
}

std::int64_t InputRules::validate(Source& source) const {
  validators_.build();
  if (!validators_.exist() && !description_) return 1;
  if (!validators_.exist()) return format::validate(*description_, source);
  const std::string input = all_of_it(source);
  std::int64_t cases = 1;
  try {
    TextSource text(input);
    if (description_) cases = format::validate(*description_, text);
  } catch (const InputError&) {
    if (is_written_ || !validators_.are_complete()) throw;
  }
  if (const auto reason = validators_.objection(input)) throw InputError({}, *reason);
  return cases;
}

std::string InputRules::tidied(std::string_view input) const {
  if (is_described()) return format::tidied(*description_, input);
  std::string plain = with_plain_line_ends(input);
  try {
    return description_ ? format::tidied(*description_, plain, format::Checks::shape) : plain;
  } catch (const InputError&) {
    return plain;  // The user knows better than a draft.
  }
}

CaseTexts InputRules::split(std::string_view input) const {
  return description_ ? format::split(*description_, input) : CaseTexts{std::string(input)};
}

std::string InputRules::join(std::span<const std::string> cases) const {
  return description_ ? format::join(*description_, cases) : joined(cases, "");
}

std::vector<Measure> InputRules::measures(std::string_view input) const {
  return description_ ? format::measures(*description_, input) : std::vector<Measure>();
}

std::vector<Figure> InputRules::figures(std::string_view input) const {
  return description_ ? format::figures(*description_, input) : std::vector<Figure>();
}

}  // namespace prunery::folder
