#include <algorithm>
#include <array>
#include <cstdlib>

#include "diagnose/evidence/evidence.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

struct Warning {
  std::string_view words;
  double weight;
  std::string_view meaning;  ///< {name} is the first thing that the compiler quotes.
};

constexpr std::string_view empty_body =
    translatable("The semicolon ends this statement at once, so what follows is not its body.");
constexpr std::string_view pointer_size =
    translatable("Here sizeof gives the size of a pointer, not of the array that it points to.");
constexpr std::string_view no_return =
    translatable("This function can reach its end without returning a value.");

constexpr std::array<Warning, 19> known_warnings = {{
    {"assignment used as truth value", weight::sure_warning,
     translatable("This condition has =, which assigns. To compare, write ==.")},
    {"-Wempty-body", weight::sure_warning, empty_body},
    {"-Wmisleading-indentation", 0.5,
     translatable("The indent suggests that the next statement belongs to this one, but it does "
                  "not. Look for a stray semicolon or missing braces.")},
    {"-Wuninitialized", weight::sure_warning,
     translatable("{name} is read here before it is given a value.")},
    {"-Wmaybe-uninitialized", weight::likely_warning,
     translatable("{name} may be read here before it is given a value.")},
    {"expects argument of type", 0.6,
     translatable("The format {name} does not fit the type of its argument.")},
    {"expects a matching", weight::sure_warning,
     translatable("The format {name} has no argument.")},
    {"-Wformat-extra-args", 0.5,
     translatable("There are more arguments here than the format uses.")},
    {"-Wsizeof-pointer", weight::sure_warning, pointer_size},
    {"-Wsizeof-array-argument", weight::sure_warning, pointer_size},
    {"-Wmemset-elt-size", weight::sure_warning,
     translatable("memset counts bytes, and not elements, so this clears only part of the array.")},
    {"control reaches end of non-void", weight::likely_warning, no_return},
    {"no return statement in function", weight::likely_warning, no_return},
    {"do not have their mathematical meaning", weight::sure_warning,
     translatable("In C and C++, a < b < c does not mean what it does in mathematics. Write a < b "
                  "&& b < c.")},
    {"around comparison in operand of", 0.6,
     translatable("A comparison binds more tightly than {name}. Add brackets.")},
    {"-Warray-bounds", 0.5, translatable("The compiler sees an index outside the array here.")},
    {"-Woverflow", 0.5, translatable("This value does not fit into its type.")},
    {"has no effect", 0.5,
     translatable("A part of this statement has no effect. Did you mean = in place of ==?")},
    {"comparison with string literal", weight::sure_warning,
     translatable("This compares the addresses of strings, and not their text. Use strcmp.")},
}};

/// Slips that change nothing on a judge's machine.
bool is_harmless(std::string_view message) {
  if (!contains(message, "expects argument of type")) return false;
  const bool both_long = contains(message, "of type 'long") &&
                         (contains(message, "has type 'long") || contains(message, "aka 'long"));
  const bool prints_size = !contains(message, "*'") && contains(message, "long unsigned int");
  return both_long || prints_size || contains(message, "char (*)[");
}

std::string_view first_quoted(std::string_view message) {
  const std::size_t open = message.find('\'') + 1;
  return message.substr(open, message.find('\'', open) - open);
}

}  // namespace

Clues warning_clues(const run::Program& program, const Code& code, const Coverage& coverage) {
  Clues clues;
  const std::string lead = program.source_name + ':';
  for (const std::string_view text : lines_of(program.compiler_messages)) {
    const std::size_t start = text.find(": warning: ");
    if (!text.starts_with(lead) || start == std::string_view::npos) continue;
    const std::string_view message = text.substr(start);
    const int line = std::atoi(std::string(text.substr(lead.size())).c_str());
    const auto* const warning = std::ranges::find_if(
        known_warnings, [&](const Warning& each) { return contains(message, each.words); });
    if (warning == known_warnings.end() || is_harmless(message) ||
        !coverage.reaches_line(code, line) || std::ranges::count(clues, line, &Clue::line) > 0)
      continue;
    const std::string_view name = first_quoted(message);
    clues.push_back({line, warning->weight, tr(warning->meaning, {{"name", name}})});
    if (!contains(warning->words, "uninitialized")) continue;
    for (const Variable* variable : code.visible_at(code.line(line).end)) {
      const int declared = code.line_at(variable->place.begin);
      if (variable->name == name && declared != line)
        clues.push_back({declared, 0.9 * warning->weight,
                         tr("{name} is declared here with no first value.", {{"name", name}})});
    }
  }
  std::ranges::stable_sort(clues, std::greater(), &Clue::weight);
  return clues;
}

}  // namespace prunery::diagnose
