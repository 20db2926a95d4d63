#include "problem/folder/test_plan.hpp"

#include "source/tokens.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::folder {
namespace {

// A file of many cases does the work of many files.
constexpr std::size_t tiny_cases = 300;
constexpr std::size_t tiny_files = 8;
constexpr int mutated_files = 3;
constexpr int files_from_generator = 5;
constexpr int files_from_generator_alone = 20;
/// A validator that rejects one file may well accept the next. Large ones cost more to make.
constexpr int tries_when_small = 30;
constexpr int tries_when_large = 6;
/// Lowering the sizes to fit leaves at least a 27th of the largest file.
constexpr std::size_t least_bytes_when_lowered = format::most_usual_bytes / 27;
/// These fill the arrays, make the largest sums, and go deepest. What the others show needs only
/// some thousands of items, unless it is slowness.
constexpr std::string_view full_even_when_brief = "random highest path many";
constexpr std::int64_t most_bytes_when_brief = 100'000;
/// A short input may take long too, where the method is quadratic or worse.
constexpr std::int64_t sizes_fall_when_brief = 5;
constexpr std::int64_t least_size_when_brief = 30;

}  // namespace

std::vector<Test> TestPlan::samples() const {
  std::vector<Test> samples;
  for (const Test* sample : rules_.samples()) {
    if (Test test = with_answer(key_, *sample); test.answer) samples.push_back(std::move(test));
  }
  return samples;
}

std::vector<std::function<std::optional<Test>()>> TestPlan::suite(
    const SuiteOptions& options) const {
  SuitePlan plan(problem_, rules_.tests());
  if (rules_.tests().empty() && !maker_.makes_inputs()) {
    throw FaultyProblem(
        tr("{folder} has no inputs. Describe the input in format.txt, or put a sample in "
           "tests/1.in.",
           {{"folder", folder_.layout.name}}));
  }
  const format::Description* const description =
      maker_.makes_inputs() ? rules_.description() : nullptr;
  if (description != nullptr) add_small_tests(plan, options.seed);
  const int files = description != nullptr ? files_from_generator : files_from_generator_alone;
  for (int number = 1; folder_.layout.generator && number <= files; ++number) {
    const std::uint64_t seed = ((options.seed - default_seed) * files + number) & INT32_MAX;
    plan.add(fmt::format("generator-{}", number),
             tr("from the generator program, with the seed {seed}", {{"seed", seed}}),
             {member({std::string(own_family), seed}, tries_when_large)});
  }
  if (description == nullptr) return std::move(plan).tests();
  for (const format::Family& family : format::families(*description, options.hard)) {
    const int tries = family.sizes == Sizes::small ? tries_when_small : tries_when_large;
    GenerateOptions wanted{std::string(family.name), options.seed};
    if (options.brief && !source::is_among(family.name, full_even_when_brief) &&
        family.sizes != Sizes::small) {
      wanted.size = std::max(format::largest_size(*description) / sizes_fall_when_brief,
                             least_size_when_brief);
      wanted.most_bytes = most_bytes_when_brief;
    }
    plan.add(family.name, tr(family.description), {member(wanted, tries)});
  }
  return std::move(plan).tests();
}

Findings TestPlan::unchecked() const {
  Findings found = folder_.unchecked();
  const bool was_too_slow = contains(found, "slow_validator", &Finding::id);
  if (has_made_a_huge_test_ && *is_too_large_to_reach_) {
    found.push_back(
        {"limits_not_reached",
         tr("An input at the limits of format.txt would have more than {size} MB, so only "
            "smaller ones were tried. Check those limits.",
            {{"size", format::most_bytes_of_default / 1'000'000}})});
  }
  const std::scoped_lock lock(mutex_);
  for (Finding& finding : maker_.unchecked()) {
    if (finding.id != "validator_rejects" || (!was_too_slow && rejected_families_.empty()))
      found.push_back(std::move(finding));
  }
  if (rejected_families_.empty() || was_too_slow) return found;
  const std::vector<std::string> names(rejected_families_.begin(), rejected_families_.end());
  found.push_back(
      {"validator_rejects", tr("The validator rejected every input of these families, so they were "
                               "left out: {families}. Put its rules into format.txt.",
                               {{"families", listed(names, 8)}})});
  return found;
}

void TestPlan::try_parts() const {
  if (folder_.layout.is_package && !folder_.layout.states_time_limit) {
    folder_.warn(
        tr("The package gives no time limit, so it is 1 second. To change it, set "
           "limits.time_limit in problem.yaml."));
  }
  rules_.check_description();
  rules_.validators().build();
  key_.prepare();
}

void TestPlan::add_small_tests(SuitePlan& plan, std::uint64_t seed) const {
  const format::Description& description = *rules_.description();
  std::vector<SuitePlan::MakeInput> tiny;
  for (const std::string& input :
       format::tiny_inputs(description, description.most_cases() > 1 ? tiny_cases : tiny_files)) {
    if (tiny.size() < tiny_files)
      tiny.emplace_back([this, input] { return maker_.legal_part(input); });
  }
  plan.add("tiny", tr("the smallest inputs"), std::move(tiny));
  std::vector<SuitePlan::MakeInput> changed;
  for (int number = 1; number <= mutated_files; ++number) {
    changed.emplace_back([this, seed, number] {
      Random random(seed, number);
      return maker_.mutation(random);
    });
  }
  plan.add("changed", tr("a stored test, changed a little"), std::move(changed));
}

SuitePlan::MakeInput TestPlan::member(const GenerateOptions& options, int tries) const {
  return [this, options, tries]() -> std::optional<std::string> {
    try {
      std::optional<std::string> input = maker_.member(options, tries);
      if (input && input->size() >= least_bytes_when_lowered) has_made_a_huge_test_ = true;
      const std::scoped_lock lock(mutex_);
      if (!input) rejected_families_.insert(options.family);
      return input;
    } catch (const format::DescriptionError&) {
      return std::nullopt;  // This family cannot keep the description's promises.
    }
  };
}

}  // namespace prunery::folder
