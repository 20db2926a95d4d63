#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "diagnose/evidence/evidence.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

struct Warning {
  std::string_view words;
  std::string_view mistake;
  double weight;
  /// {name} is the first thing that the compiler quotes. It tells the fault, but not its repair.
  std::string_view meaning;
};

constexpr std::string_view pointer_size =
    translatable("Here sizeof gives the size of a pointer, not of the array that it points to.");
constexpr std::string_view no_return =
    translatable("This function can reach its end without returning a value.");

// clang-format off
constexpr auto known_warnings = std::to_array<Warning>({
  {"assignment used as truth value", "assignment_or_comparison", weight::sure_warning,
   translatable("This condition gives a variable a new value, where it seems meant to test one.")},
  {"-Wempty-body", "stray_semicolon", weight::sure_warning,
   translatable("The semicolon ends this statement at once, so what follows is not its body.")},
  {"-Wmisleading-indentation", "wrong_block", weight::fair_warning,
   translatable("The indent suggests that the next statement belongs to this one, but it does not.")},
  {"-Wuninitialized", "first_value", weight::sure_warning,
   translatable("{name} is read here before it is given a value.")},
  {"-Wmaybe-uninitialized", "first_value", weight::likely_warning,
   translatable("{name} may be read here before it is given a value.")},
  {"expects argument of type", "format", weight::fair_warning,
   translatable("The format {name} does not fit the type of its argument.")},
  {"expects a matching", "format", weight::sure_warning,
   translatable("The format {name} has no argument.")},
  {"-Wformat-extra-args", "format", weight::fair_warning,
   translatable("There are more arguments here than the format uses.")},
  {"-Wsizeof-pointer", "byte_count", weight::sure_warning, pointer_size},
  {"-Wsizeof-array-argument", "byte_count", weight::sure_warning, pointer_size},
  {"-Wmemset-elt-size", "byte_count", weight::sure_warning,
   translatable("memset counts bytes, and not elements, so this clears only part of the array.")},
  {"control reaches end of non-void", "missing_return", weight::likely_warning, no_return},
  {"no return statement in function", "missing_return", weight::likely_warning, no_return},
  {"do not have their mathematical meaning", "chained_comparison", weight::sure_warning,
   translatable("In C and C++, a < b < c does not mean what it does in mathematics.")},
  {"around comparison in operand of", "brackets", weight::fair_warning,
   translatable("A comparison binds more tightly than {name}.")},
  {"-Warray-bounds", "overrun", weight::fair_warning,
   translatable("The compiler sees an index outside the array here.")},
  {"-Woverflow", "overflow", weight::fair_warning,
   translatable("This value does not fit into its type.")},
  {"has no effect", "no_effect", weight::fair_warning,
   translatable("A part of this statement has no effect.")},
  {"comparison with string literal", "string_comparison", weight::sure_warning,
   translatable("This compares the addresses of strings, and not their text.")},
});
// clang-format on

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

Findings warning_findings(const run::Program& program, const Code& code, const Coverage& coverage) {
  Findings findings;
  const std::string lead = program.source_name + ':';
  for (const std::string_view text : lines_of(program.compiler_messages)) {
    const std::size_t start = text.find(": warning: ");
    if (!text.starts_with(lead) || start == std::string_view::npos) continue;
    const std::string_view message = text.substr(start);
    const int line = std::atoi(std::string(text.substr(lead.size())).c_str());
    const auto* const warning = std::ranges::find_if(
        known_warnings, [&](const Warning& each) { return contains(message, each.words); });
    if (warning == known_warnings.end() || is_harmless(message) ||
        !coverage.reaches_line(code, line))
      continue;
    // A macro for debugging is often meant to do nothing.
    if (warning->mistake == "no_effect" && contains(code.text(code.line(line)), "define")) continue;
    const std::string_view name = first_quoted(message);
    findings.push_back({std::string(warning->mistake), tr(warning->meaning, {{"name", name}}), line,
                        warning->weight});
    if (warning->mistake != "first_value") continue;
    for (const Variable* variable : code.visible_at(code.line(line).end)) {
      const int declared = code.line_at(variable->place.begin);
      if (variable->name == name && declared != line)
        findings.push_back({"first_value",
                            tr("{name} is declared here with no first value.", {{"name", name}}),
                            declared, 1.05 * warning->weight});
    }
  }
  std::ranges::stable_sort(findings, std::greater(), &Finding::weight);
  std::set<int> lines;
  std::erase_if(findings,
                [&](const Finding& finding) { return !lines.insert(finding.line).second; });
  return findings;
}

}  // namespace prunery::diagnose
