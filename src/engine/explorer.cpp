#include "engine/explorer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "source/tokens.hpp"
#include "text/text.hpp"

namespace prunery::engine {
namespace {

/// Small enough that a step forward is soon built on, and large enough to keep all cores busy.
constexpr std::size_t generation_size = 48;
/// Longer inputs are slow to try, and the climber covers them.
constexpr std::size_t longest_input = 4'000;
constexpr int percent_fresh = 10;
/// Progress is made from what came nearest to a tie, and from what was kept last.
constexpr int percent_from_nearest = 40;
constexpr int percent_from_newest = 60;
constexpr std::size_t newest = 8;
constexpr int percent_costliest = 30;
constexpr std::size_t most_operands = 24;
constexpr int percent_with_operands = 50;
/// Below this, a number comes up by chance anyway.
constexpr std::int64_t least_telling_number = 4;

/// Such as "YES +3 -1": the first words, with each number as its sign and its width in bits.
std::string kind_of_answer(std::string_view output) {
  constexpr std::size_t words_seen = 3;
  constexpr std::size_t longest_word = 12;
  const std::vector<std::string_view> words = words_of(output);
  std::string kind = std::to_string(std::bit_width(words.size()));
  for (const std::string_view word : std::span(words).first(std::min(words_seen, words.size()))) {
    const std::string text(word);
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (*end == '\0' && std::isfinite(number)) {
      kind += fmt::format(" {}{}", number < 0 ? '-' : '+', number == 0 ? -1 : std::ilogb(number));
    } else if (words.size() == 1 && word.size() <= longest_word &&
               std::ranges::none_of(word, source::is_digit)) {
      kind += fmt::format(" {}{}", word.front(), word.size());
    }
  }
  return kind;
}

template <class Item>
void drop_repeats(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
}

}  // namespace

format::Wishes constants_of(const run::Program& program) {
  constexpr double largest = 9e18;
  format::Wishes wishes;
  const source::Dialect* const dialect = run::language_of(program.language).dialect;
  if (dialect == nullptr) return wishes;
  for (const source::Token& token : source::tokens_of(program.source, *dialect)) {
    if (token.kind == source::Token::Kind::number) {
      // A long double holds any 64-bit number, and this reads 1e9 and 0x3f too.
      const long double value = std::strtold(std::string(token.text).c_str(), nullptr);
      if (value >= least_telling_number && value < largest)
        wishes.numbers.push_back(static_cast<std::int64_t>(value));
    } else if (token.is_quoted() && !token.in_directive && token.text.size() > 2 &&
               !contains(token.text, "%")) {
      wishes.words.emplace_back(token.text.substr(1, token.text.size() - 2));
    }
  }
  drop_repeats(wishes.numbers);
  drop_repeats(wishes.words);
  return wishes;
}

Explorer::Explorer(const Submission& submission, std::span<const std::optional<Meter>> meters)
    : submission_(submission),
      constants_(constants_of(submission.program)),
      samples_(submission.problem.tests().samples()) {
  for (const std::optional<Meter>& meter : meters) {
    if (meter && meter->sees_places()) meters_.push_back(&*meter);
  }
  std::vector<const run::Program*> others = submission.problem.inputs().programs();
  if (const run::Program* reference = submission.problem.answers().reference())
    others.push_back(reference);
  for (const run::Program* other : others) {
    format::Wishes more = constants_of(*other);
    std::ranges::move(more.numbers, std::back_inserter(constants_.numbers));
    std::ranges::move(more.words, std::back_inserter(constants_.words));
  }
}

const Explorer::Specimen& Explorer::any_parent(Random& random) const {
  if (!nearest_to_ties_.empty() && random.percent(percent_from_nearest))
    return kept_[nearest_to_ties_[random.below(nearest_to_ties_.size())]];
  const std::size_t among =
      random.percent(percent_from_newest) ? std::min(newest, kept_.size()) : kept_.size();
  return kept_[kept_.size() - 1 - random.below(among)];
}

std::optional<std::string> Explorer::offspring(Random& random) const {
  const Problem& problem = submission_.problem;
  const format::Description& description = *problem.inputs().description();
  std::optional<std::string> input;
  format::Wishes wishes = constants_;
  if (kept_.empty() || random.percent(percent_fresh)) {
    input = problem.generator().draw_quickly(random, Sizes::small, 1);
    if (!meters_.empty()) return input;
  } else {
    const Specimen& parent = any_parent(random);
    input = parent.input;
    if (random.percent(percent_with_operands)) wishes.numbers = parent.operands;
  }
  for (int changes = random.one_of({1, 1, 1, 2, 2, 4}); input && changes > 0; --changes)
    input = format::mutate(description, *input, random, wishes);
  return input;
}

bool Explorer::breaks_record(std::uint64_t key, const Reading::Place& place) {
  constexpr std::uint64_t counted_exactly = 4;
  Record& record = records_[key];
  const Record before = record;
  const auto count_class =
      place.count <= counted_exactly ? place.count : std::bit_width(place.count) + counted_exactly;
  record.count_classes |= std::uint64_t{1} << (count_class % 64);
  // Only a real gain counts, or a far comparison would fill the pool with tiny steps.
  if (place.distance < record.distance - record.distance / 4) {
    record.distance = place.distance;
    record.nearest = kept_.size();
  }
  record.width = std::max(record.width, static_cast<int>(std::bit_width(place.largest)));
  return record.count_classes != before.count_classes || record.distance != before.distance ||
         record.width != before.width;
}

void Explorer::learn_from(Specimen specimen) {
  if (specimen.readings.empty()) return;
  tried_.insert(specimen.input);
  const Reading& own = specimen.readings.front();
  bool is_new = kinds_of_answer_.insert(kind_of_answer(own.output)).second;
  if (own.steps > most_steps_ + most_steps_ / 8) {
    most_steps_ = own.steps;
    costliest_ = kept_.size();
    is_new = true;
  }
  std::vector<Reading::Place> unmet;
  for (std::uint64_t meter = 0; meter < specimen.readings.size(); ++meter) {
    for (const Reading::Place& place : specimen.readings[meter].places) {
      const std::uint64_t key = place.id * specimen.readings.size() + meter;
      if (breaks_record(key, place)) is_new = true;
      if (records_[key].distance != 0 && place.distance != UINT64_MAX) unmet.push_back(place);
    }
  }
  if (!is_new) return;
  // The comparisons that no input has tied yet, nearest first.
  std::ranges::stable_sort(unmet, {}, &Reading::Place::distance);
  unmet.resize(std::min(unmet.size(), most_operands));
  std::ranges::transform(unmet, std::back_inserter(specimen.operands), &Reading::Place::operand);
  specimen.readings.clear();
  kept_.push_back(std::move(specimen));
}

std::string_view Explorer::any_kept(Random& random) const {
  if (!samples_.empty() && (kept_.empty() || random.percent(percent_fresh)))
    return samples_[random.below(samples_.size())].input;
  if (kept_.empty()) return "";
  return kept_[random.percent(percent_costliest) ? costliest_ : random.below(kept_.size())].input;
}

Stage Explorer::next_generation() {
  for (Specimen& specimen : generation_) learn_from(std::move(specimen));
  generation_.assign(generation_size, {});
  nearest_to_ties_.clear();
  for (const auto& [key, record] : records_) {
    if (record.distance != 0 && record.distance != UINT64_MAX)
      nearest_to_ties_.push_back(record.nearest);
  }
  const auto make = [this](std::size_t index, Random& random, Outlook) -> Made {
    std::optional<std::string> input =
        kept_.empty() && index < samples_.size() ? samples_[index].input : offspring(random);
    // A description may be wider than the problem, and what is new beyond the problem leads astray.
    if (!input || input->size() > longest_input || tried_.contains(*input) ||
        !submission_.problem.inputs().is_legal(*input))
      return {};
    Specimen& specimen = generation_[index] = {.input = *input};
    Made made{Round{.test = {.input = std::move(*input)}}};
    for (const Meter* meter : meters_)
      made.work += specimen.readings.emplace_back(meter->places(specimen.input)).work;
    return made;
  };
  return {generation_size, make};
}

}  // namespace prunery::engine
