#include "format/generate.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "format/random/families.hpp"
#include "format/random/setter.hpp"
#include "format/write/writer.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

/// A hunt draws many files, and the suite has the largest ones.
constexpr std::int64_t most_mixed_bytes = 1'000'000;
/// Of large cases, a file that may have any number has only so many.
constexpr Number most_large_cases = 3;
constexpr int tries_for_draw = 8;
/// After so many, only the sizes of a style are kept.
constexpr int tries_in_style = 4;
/// About a second of work.
constexpr std::int64_t effort_for_one_file = 150'000'000;
constexpr std::int64_t effort_of_a_try = 2000;

struct Attempts {
  int tries = INT32_MAX;
  bool may_shrink = true;  ///< Lower sizes will do, if the file is too large.
};

/// With no file, the obstacle is the one that came up most often.
Written write_in_style(const Description& description, Random& random, Style style,
                       WriterLimits limits, Attempts attempts) {
  constexpr int tries_at_size = 40;
  limits.retries = true;
  std::map<Obstacle, int> obstacles;
  std::int64_t effort = 0;
  for (int tries = 1; tries <= attempts.tries && effort < effort_for_one_file; ++tries) {
    Setter setter(description, random, style);
    Written written = write_file(description, setter, limits);
    if (written.file) return written;
    ++obstacles[written.obstacle];
    if (written.obstacle.cause == Obstacle::Cause::too_large) {
      if (!attempts.may_shrink || style.most_size <= 1) return written;
      // Few descriptions need more than one or two of these steps.
      style.most_size = std::min(style.most_size, limits.bytes / 4) / 3;
      --tries;
      continue;
    }
    effort += written.effort + effort_of_a_try;
    if (tries >= tries_in_style)
      style = {.habit = {.extent = style.habit.extent},
               .cases = style.cases,
               .most_size = style.most_size};
    if (tries >= tries_at_size && attempts.may_shrink)
      style.habit.extent = tries % 2 == 0 ? Extent::small : Extent::mixed;
  }
  return {
      .obstacle =
          std::ranges::max_element(obstacles, {}, &std::pair<const Obstacle, int>::second)->first};
}

Style style_named(const Description& description, std::string_view name) {
  std::vector<std::string_view> names;
  for (const auto& [family, style] : styled_families(description)) {
    if (family.name == (name.empty() ? default_family : name)) return style;
    names.push_back(family.name);
  }
  throw std::invalid_argument(tr("There is no family {name}. The families are: {names}.",
                                 {{"name", name}, {"names", joined(names, ", ")}}));
}

}  // namespace

std::vector<Family> families(const Description& description, bool with_targeted) {
  std::vector<Family> all;
  for (const auto& [family, style] : styled_families(description)) {
    if (with_targeted || !family.is_targeted) all.push_back(family);
  }
  return all;
}

void generate(const Description& description, const GenerateOptions& options,
              const std::function<void(std::string_view)>& write) {
  Style style = style_named(description, options.family);
  WriterLimits limits{.bytes =
                          options.size || options.cases ? most_generated_bytes : most_usual_bytes};
  if (options.most_bytes) limits.bytes = *options.most_bytes;
  if (options.size) {
    style.most_size = saturated(*options.size);
    if (style.habit.extent == Extent::small) style.habit.extent = Extent::largest;
  }
  if (options.cases) {
    if (*options.cases > description.most_cases()) {
      throw std::invalid_argument(tr_n("A file of this problem has at most {count} case.",
                                       "A file of this problem has at most {count} cases.",
                                       saturated(description.most_cases())));
    }
    style.cases = saturated(*options.cases);
  } else if (std::cmp_less_equal(style.cases, fair_file.cases)) {
    limits.enough_bytes = options.most_bytes.value_or(most_usual_bytes) / 2;
  }
  Random random(options.seed, 1);
  Written written{};
  if (limits.bytes == most_usual_bytes && !description.is_draft() &&
      (options.family.empty() || options.family == default_family)) {
    WriterLimits wider = limits;
    wider.bytes = most_bytes_of_default;
    Random same = random;
    written = write_in_style(description, same, style, wider, {.tries = 1, .may_shrink = false});
  }
  if (!written.file)
    written = write_in_style(description, random, style, limits,
                             {.may_shrink = !options.size || options.most_bytes});
  if (!written.file) throw error_for(description.survey(), written.obstacle);
  write(*written.file);
}

bool is_too_large_to_reach(const Description& description) {
  Random random(default_seed, 1);
  const Written written =
      write_in_style(description, random, style_named(description, default_family),
                     {.bytes = most_bytes_of_default, .enough_bytes = most_usual_bytes / 2},
                     {.tries = 1, .may_shrink = false});
  return !written.file && written.obstacle.cause == Obstacle::Cause::too_large;
}

std::optional<std::string> draw(const Description& description, Random& random, Sizes sizes,
                                std::size_t most_cases) {
  Style style{.habit = {.extent = Extent::small}, .cases = saturated(most_cases)};
  WriterLimits limits{
      .bytes = most_usual_bytes,
      .enough_bytes = std::max(fair_file.bytes, fair_file.bytes / fair_file.cases * most_cases)};
  if (sizes != Sizes::small) {
    const bool is_largest = sizes == Sizes::largest || random.percent(10);
    style.habit.extent = is_largest ? Extent::largest : Extent::mixed;
    style.habit.density =
        random.one_of({Density::any, Density::any, Density::sparse, Density::dense});
    if (description.most_cases() == SIZE_MAX) style.cases = std::min(style.cases, most_large_cases);
    if (!is_largest) limits.bytes = most_mixed_bytes;
    // Most faults that need more than a handful of items need only some dozens.
    if (!is_largest && random.percent(50)) style.most_size = random.one_of({20, 40, 100, 1000});
    const Recipe recipe = draw_recipe(description, random);
    if (!is_targeted(recipe) && random.percent(40))
      style.own = style_of(description, recipe, style.most_size).own;
  }
  return write_in_style(description, random, style, limits, {.tries = tries_for_draw}).file;
}

std::optional<std::string> make(const Description& description, const Recipe& recipe,
                                std::int64_t size) {
  Random random(recipe.seed, 1);
  return write_in_style(description, random, style_of(description, recipe, size),
                        {.bytes = most_usual_bytes, .enough_bytes = most_usual_bytes / 2},
                        {.tries = tries_in_style})
      .file;
}

void check_satisfiable(const Description& description) {
  Random random(1);
  const Written written = write_in_style(description, random, {.habit = {.extent = Extent::small}},
                                         {.bytes = most_generated_bytes, .enough_bytes = 0}, {});
  if (!written.file) throw error_for(description.survey(), written.obstacle);
}

}  // namespace prunery::format
