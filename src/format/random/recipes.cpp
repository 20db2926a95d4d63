// The habits that have a name, and the recipes that are made of them.

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "format/contents.hpp"
#include "format/random/families.hpp"
#include "format/survey.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

enum class Subject : std::uint8_t {
  cases,
  size,
  value,   ///< There is one in a case.
  series,  ///< An array or a column.
  text,
  grid,
  tree,
  graph,  ///< It may have a tree's habits too.
  branches,
};

enum class Role : std::uint8_t { ordinary, low, high, targeted };

struct NamedHabit {
  Subject subject;
  std::string_view words;
  Habit habit;
  Role role = Role::ordinary;
};

/// Each subject's first row is its plain habit. Sizes need no words, since their numbers are shown.
constexpr auto named_habits = std::to_array<NamedHabit>({
    {Subject::cases, "", {.extent = Extent::smallest}},
    {Subject::cases, "", {.extent = Extent::largest}},

    {Subject::size, "", {.extent = Extent::largest}, Role::high},
    {Subject::size, "", {.extent = Extent::smallest}, Role::low},
    {Subject::size, "", {.extent = Extent::small}},
    {Subject::size, "", {.extent = Extent::root}},
    {Subject::size, "", {.extent = Extent::half}},

    {Subject::value, translatable("random"), {}},
    {Subject::value, translatable("as small as it may be"), {.spread = Spread::lowest}, Role::low},
    {Subject::value,
     translatable("as large as it may be"),
     {.spread = Spread::highest},
     Role::high},
    {Subject::value, translatable("small"), {.spread = Spread::narrow}},
    {Subject::value, translatable("of any magnitude"), {.spread = Spread::magnitudes}},
    {Subject::value, translatable("large and prime"), {.spread = Spread::primes}},
    {Subject::value, translatable("with many divisors"), {.spread = Spread::divisible}},

    {Subject::series, translatable("random"), {}},
    {Subject::series, translatable("tiny"), {.spread = Spread::near_lowest}, Role::low},
    {Subject::series, translatable("huge"), {.spread = Spread::near_highest}, Role::high},
    {Subject::series, translatable("as small as it may be"), {.spread = Spread::lowest}},
    {Subject::series, translatable("as large as it may be"), {.spread = Spread::highest}},
    {Subject::series, translatable("rising"), {.order = Order::rising}},
    {Subject::series, translatable("falling"), {.order = Order::falling}},
    {Subject::series, translatable("all equal"), {.order = Order::constant}},
    {Subject::series, translatable("in runs"), {.order = Order::runs}},
    {Subject::series, translatable("rising and then falling"), {.order = Order::peak}},
    {Subject::series, translatable("falling and then rising"), {.order = Order::valley}},
    {Subject::series, translatable("low and high in turn"), {.order = Order::zigzag}},
    {Subject::series,
     translatable("the two extremes in turn"),
     {.spread = Spread::ends, .order = Order::zigzag}},
    {Subject::series, translatable("a few different values"), {.spread = Spread::ties}},
    {Subject::series, translatable("close together"), {.spread = Spread::window}},
    {Subject::series, translatable("consecutive"), {.spread = Spread::consecutive}},
    {Subject::series, translatable("one below its limit"), {.spread = Spread::second_highest}},
    {Subject::series, translatable("of any magnitude"), {.spread = Spread::magnitudes}},
    {Subject::series,
     translatable("one tiny value among huge ones"),
     {.spread = Spread::near_highest, .outlier = Outlier::somewhere}},
    {Subject::series,
     translatable("one huge value among tiny ones"),
     {.spread = Spread::near_lowest, .outlier = Outlier::somewhere}},
    {Subject::series, translatable("large and prime"), {.spread = Spread::primes}},
    {Subject::series, translatable("with many divisors"), {.spread = Spread::divisible}},
    {Subject::series,
     translatable("in the worst order for a quicksort with the middle as its pivot"),
     {.order = Order::against_middle_pivot},
     Role::targeted},
    {Subject::series,
     translatable("all in one bucket of an unordered_map"),
     {.spread = Spread::same_bucket},
     Role::targeted},
    {Subject::series,
     translatable("multiples of a large power of two"),
     {.spread = Spread::same_low_bits},
     Role::targeted},

    {Subject::text, translatable("random"), {}, Role::high},
    {Subject::text, translatable("one letter"), {.pattern = Pattern::constant}, Role::low},
    {Subject::text,
     translatable("one letter, but for the last"),
     {.outlier = Outlier::last, .pattern = Pattern::constant}},
    {Subject::text,
     translatable("one letter, but for the first"),
     {.outlier = Outlier::first, .pattern = Pattern::constant}},
    {Subject::text, translatable("a letter of its own"), {.pattern = Pattern::unmatched}},
    {Subject::text, translatable("two letters"), {.pattern = Pattern::two_letters}},
    {Subject::text, translatable("a short piece again and again"), {.pattern = Pattern::periodic}},
    {Subject::text, translatable("a palindrome"), {.pattern = Pattern::palindrome}},
    {Subject::text, translatable("in runs"), {.pattern = Pattern::runs}},
    {Subject::text, translatable("rising"), {.pattern = Pattern::rising}},
    {Subject::text, translatable("taken from earlier strings"), {.pattern = Pattern::borrowed}},
    {Subject::text, translatable("a Fibonacci word"), {.pattern = Pattern::fibonacci}},
    {Subject::text,
     translatable("the Thue-Morse word, which defeats hashes modulo 2^64"),
     {.pattern = Pattern::thue_morse},
     Role::targeted},

    {Subject::grid, translatable("random"), {}},
    {Subject::grid, translatable("no walls"), {.terrain = Terrain::open}, Role::low},
    {Subject::grid, translatable("almost only walls"), {.terrain = Terrain::walled}, Role::high},
    {Subject::grid, translatable("one long winding way"), {.terrain = Terrain::winding}},
    {Subject::grid, translatable("a chessboard"), {.terrain = Terrain::checkered}},

    {Subject::tree, translatable("random"), {}},
    {Subject::tree,
     translatable("one long path"),
     {.shape = Shape::path, .density = Density::sparse},
     Role::high},
    {Subject::tree,
     translatable("one vertex joined to all others"),
     {.shape = Shape::star, .density = Density::sparse},
     Role::low},
    {Subject::tree,
     translatable("a path, in order"),
     {.order = Order::rising, .shape = Shape::path}},
    {Subject::tree,
     translatable("a path, with each edge backwards"),
     {.order = Order::falling, .shape = Shape::path}},
    {Subject::tree,
     translatable("a star, in order"),
     {.order = Order::rising, .shape = Shape::star}},
    {Subject::tree,
     translatable("a star, with each edge backwards"),
     {.order = Order::falling, .shape = Shape::star}},
    {Subject::tree, translatable("a deep tree"), {.shape = Shape::deep}},
    {Subject::tree, translatable("two long paths from the root"), {.shape = Shape::legs}},
    {Subject::tree, translatable("a binary tree"), {.shape = Shape::binary}},
    {Subject::tree, translatable("a long path that ends in a star"), {.shape = Shape::broom}},
    {Subject::tree,
     translatable("a long path with a leaf at each vertex"),
     {.shape = Shape::caterpillar}},
    {Subject::graph, translatable("a graph with few edges"), {.density = Density::sparse}},
    {Subject::graph, translatable("a graph with almost every edge"), {.density = Density::dense}},
    {Subject::graph, translatable("each pair joined"), {.density = Density::complete}},
    {Subject::graph,
     translatable("groups in which each pair is joined"),
     {.density = Density::cliques}},
    {Subject::graph, translatable("each vertex joined to the next few"), {.shape = Shape::band}},
    {Subject::graph,
     translatable("almost every edge, where each detour is shorter"),
     {.shape = Shape::band, .density = Density::dense},
     Role::targeted},
    {Subject::graph,
     translatable("a long narrow grid, which defeats SPFA"),
     {.shape = Shape::grid},
     Role::targeted},

    {Subject::branches, translatable("random"), {}},
    {Subject::branches, translatable("mostly one kind"), {.order = Order::constant}},
    {Subject::branches, translatable("one kind after another"), {.order = Order::rising}},
    {Subject::branches,
     translatable("one kind after another, the last first"),
     {.order = Order::falling}},
    {Subject::branches, translatable("the kinds in turn"), {.order = Order::zigzag}},
});

/// What a recipe gives a habit to. A string has two: one for its length, and one for its letters.
struct Slot {
  int id = 0;
  Subject subject = Subject::size;
};

std::vector<Slot> slots_of(const Survey& survey) {
  std::vector<Slot> slots;
  for (int id = 0; id < std::ssize(survey.nodes); ++id) {
    const Node& node = survey.nodes[id];
    const Item* const item = node.item;
    const auto add_if = [&](bool suits, Subject subject) {
      if (suits) slots.push_back({id, subject});
    };
    if (item == nullptr) {
      const auto* const graph = node.clause->as<Graph>();
      const bool are_cases = node.clause == survey.cases;
      // Only a stated limit on the cases makes a file of that many fair.
      add_if(are_cases && node.repeats.high != greatest_number, Subject::cases);
      add_if(!are_cases && node.clause->as<Until>() != nullptr, Subject::size);
      add_if(node.clause->as<Grid>() != nullptr, Subject::grid);
      add_if(node.clause->as<Either>() != nullptr, Subject::branches);
      add_if(graph != nullptr, graph != nullptr && graph->is_tree ? Subject::tree : Subject::graph);
    } else if (item != survey.case_counter) {
      const bool varies = !node.range.is_point() && item->low != item->high;
      add_if(varies && node.is_size, Subject::size);
      add_if(varies && !node.is_size, survey.is_series(node) ? Subject::series : Subject::value);
      add_if(item->kind == Item::Kind::text && item->alphabet.size() > 1, Subject::text);
    }
  }
  return slots;
}

std::vector<std::uint8_t> rows_for(Subject subject) {
  static_assert(named_habits.size() <= UINT8_MAX);
  std::vector<std::uint8_t> rows;
  for (std::size_t row = 0; row < named_habits.size(); ++row) {
    const Subject own = named_habits[row].subject;
    if (own == subject || (own == Subject::tree && subject == Subject::graph))
      rows.push_back(static_cast<std::uint8_t>(row));
  }
  return rows;
}

std::optional<std::uint8_t> row_with(Subject subject, Role role) {
  for (const std::uint8_t row : rows_for(subject)) {
    if (named_habits[row].role == role) return row;
  }
  return std::nullopt;
}

Recipe plain_recipe(std::span<const Slot> slots) {
  Recipe recipe;
  for (const Slot& slot : slots) recipe.habits.push_back(rows_for(slot.subject).front());
  return recipe;
}

std::uint8_t any_row(Subject subject, Random& random) {
  const std::vector<std::uint8_t> rows = rows_for(subject);
  return rows[random.below(rows.size())];
}

/// So many sets of the same size, out of as few members as can be. None is part of another.
std::vector<unsigned> unnested_sets(std::size_t count, int& members) {
  for (members = 2;; ++members) {
    std::vector<unsigned> sets;
    for (unsigned set = 0; set < 1U << members; ++set) {
      if (std::popcount(set) == members / 2) sets.push_back(set);
    }
    if (sets.size() >= count) return sets;
  }
}

std::string name_of(const Node& node) {
  if (node.item != nullptr) return node.item->name;
  if (node.clause->as<Either>() != nullptr) return tr("the kinds of line");
  return node.clause->as<Grid>() != nullptr ? tr("the grid") : tr("the edges");
}

}  // namespace

Habit plain_otherwise(Habit habit) {
  if (habit.extent == Extent::mixed) habit.extent = Extent::largest;
  if (habit.spread == Spread::any) habit.spread = Spread::uniform;
  if (habit.order == Order::any) habit.order = Order::shuffled;
  if (habit.shape == Shape::any) habit.shape = Shape::random;
  if (habit.pattern == Pattern::any) habit.pattern = Pattern::random;
  if (habit.terrain == Terrain::any) habit.terrain = Terrain::random;
  return habit;
}

Style style_of(const Description& description, const Recipe& recipe, Number size) {
  const Survey& survey = description.survey();
  const std::vector<Slot> slots = slots_of(survey);
  assert(slots.size() == recipe.habits.size() && "the recipe is for this description");
  Style style{plain_otherwise({}), {survey.nodes.size(), plain_otherwise({})}, 1, size};
  for (std::size_t place = 0; place < slots.size(); ++place) {
    Habit habit = plain_otherwise(named_habits[recipe.habits[place]].habit);
    Habit& own = style.own[slots[place].id];
    if (habit.outlier == Outlier::any) habit.outlier = Outlier::nowhere;
    if (slots[place].subject == Subject::text) habit.extent = own.extent;
    if (slots[place].subject != Subject::cases) {
      own = habit;
    } else if (habit.extent == Extent::largest) {
      style.cases = Range{1, most_cases_made}.clamped(size);
    }
  }
  return style;
}

std::vector<Recipe> recipes_of_extremes(const Description& description) {
  constexpr std::size_t most_values = 20;  // They take six recipes. Any more share with these.
  constexpr std::size_t most_sizes = 4;
  const std::vector<Slot> slots = slots_of(description.survey());
  std::vector<std::size_t> sizes;
  std::vector<std::size_t> values;
  for (std::size_t place = 0; place < slots.size(); ++place) {
    if (row_with(slots[place].subject, Role::low))
      (slots[place].subject == Subject::size ? sizes : values).push_back(place);
  }
  std::vector<Recipe> recipes;
  const auto add = [&](const auto& is_high) {
    Recipe& recipe = recipes.emplace_back(plain_recipe(slots));
    for (std::size_t value = 0; value < values.size(); ++value) {
      recipe.habits[values[value]] =
          *row_with(slots[values[value]].subject, is_high(value) ? Role::high : Role::low);
    }
  };
  int count = 0;
  const std::vector<unsigned> highs = unnested_sets(std::min(values.size(), most_values), count);
  for (int number = 0; values.size() > 1 && number < count; ++number)
    add([&](std::size_t value) { return (highs[value % highs.size()] >> number) % 2 == 1; });
  sizes.resize(sizes.size() > 1 && !values.empty() ? std::min(sizes.size(), most_sizes) : 0);
  for (const std::size_t size : sizes) {
    for (const bool is_high : {false, true}) {
      add([&](std::size_t) { return is_high; });
      recipes.back().habits[size] = *row_with(Subject::size, Role::low);
    }
  }
  return recipes;
}

std::vector<Recipe> first_recipes(const Description& description) {
  constexpr std::size_t most_recipes = 300;
  const std::vector<Slot> slots = slots_of(description.survey());
  std::vector<Recipe> recipes = recipes_of_extremes(description);
  recipes.insert(recipes.begin(), plain_recipe(slots));
  const auto covering = std::ssize(recipes);
  for (std::size_t place = 0; place < slots.size() && recipes.size() < most_recipes; ++place) {
    for (const std::uint8_t row : rows_for(slots[place].subject)) {
      if (row == recipes.front().habits[place]) continue;
      recipes.emplace_back(plain_recipe(slots)).habits[place] = row;
      // Such a graph is worst for a search from its first vertex.
      for (std::size_t other = 0;
           named_habits[row].habit.shape > Shape::any && other < slots.size(); ++other) {
        if (slots[other].subject == Subject::value)
          recipes.back().habits[other] = *row_with(Subject::value, Role::low);
      }
    }
  }
  // A short search should not miss these, since nothing else makes them.
  std::stable_partition(recipes.begin() + covering, recipes.end(), is_targeted);
  return recipes;
}

Recipe draw_recipe(const Description& description, Random& random) {
  const std::vector<Slot> slots = slots_of(description.survey());
  Recipe recipe = plain_recipe(slots);
  recipe.seed = random.next();
  for (std::size_t place = 0; place < slots.size(); ++place) {
    const bool is_size = slots[place].subject <= Subject::size;
    if (random.percent(is_size ? 30 : 80))
      recipe.habits[place] = any_row(slots[place].subject, random);
  }
  return recipe;
}

Recipe mutate(const Description& description, Recipe recipe, Random& random) {
  const std::vector<Slot> slots = slots_of(description.survey());
  if (!slots.empty() && random.percent(90)) {
    const int place = random.below(slots.size());
    const std::uint8_t row = any_row(slots[place].subject, random);
    if (std::exchange(recipe.habits[place], row) != row) return recipe;
  }
  recipe.seed = random.next();
  return recipe;
}

std::int64_t largest_size(const Description& description) {
  Number largest = 0;
  for (const Node& node : description.survey().nodes) {
    const bool has_limit = node.item != nullptr ? node.is_size
                                                : node.repeats.high != greatest_number &&
                                                      node.clause->as<Until>() != nullptr;
    if (has_limit)
      largest = std::max(largest, node.item != nullptr ? node.range.high : node.repeats.high);
  }
  return largest;
}

bool is_targeted(const Recipe& recipe) {
  return std::ranges::any_of(
      recipe.habits, [](std::uint8_t row) { return named_habits[row].role == Role::targeted; });
}

std::string in_words(const Description& description, const Recipe& recipe, std::string_view input) {
  const Survey& survey = description.survey();
  const std::vector<Slot> slots = slots_of(survey);
  const std::vector<Measure> found = measures(description, input);
  const std::size_t cases = split(description, input).size();
  std::vector<std::string> parts;
  const auto add = [&](std::string part) {
    if (std::ranges::count(parts, part) == 0) parts.push_back(std::move(part));
  };
  const auto add_number = [&](const Measure& measure) {
    add(measure.name + " = " + with_commas(measure.value));
  };
  if (cases > 1) add(tr("{count} cases", {{"count", with_commas(static_cast<Number>(cases))}}));
  for (const Measure& measure : found) {
    if (measure.is_size) add_number(measure);
  }
  for (std::size_t place = 0; place < slots.size(); ++place) {
    const std::string name = name_of(survey.nodes[slots[place].id]);
    const std::string_view words = named_habits[recipe.habits[place]].words;
    const auto measure = std::ranges::find(found, name, &Measure::name);
    if (slots[place].subject == Subject::value && cases == 1 && measure != found.end()) {
      add_number(*measure);
    } else if (!words.empty()) {
      add(tr("{name}: {habit}", {{"name", name}, {"habit", tr(words)}}));
    }
  }
  return joined(parts, tr("; "));
}

}  // namespace prunery::format
