// Every kind of edit. To add one, give it a row here, and either a function or rules in
// rewrites.cpp. The costs follow counts of students' own fixes: docs/repair.md names the sources.

#include <algorithm>
#include <array>
#include <cassert>

#include "diagnose/repair/edit_list.hpp"
#include "text/messages.hpp"

namespace prunery::diagnose {
namespace {

constexpr auto on_expression = EditKind::Site::expression;
constexpr auto on_clause = EditKind::Site::clause;
constexpr auto on_variable = EditKind::Site::variable;
constexpr auto on_program = EditKind::Site::program;

// clang-format off
constexpr auto kinds = std::to_array<EditKind>({
  // Operators.
  {"assignment_or_comparison", 0, on_expression, edit::assignment_or_comparison,
   translatable("= gives a variable a new value, while == and the other signs only compute one.")},
  {"chained_comparison", 0.5, on_expression, edit::chained_comparison,
   translatable("In C and C++, a < b < c compares the truth of a < b with c.")},
  {"boundary", 1, on_expression, nullptr,
   translatable("The two comparisons differ when both sides are equal, and that case occurs.")},
  {"logic", 2, on_expression, edit::comma_between_tests,
   translatable("It matters here whether both tests must hold, or only one of them.")},
  {"brackets", 2, on_expression, edit::brackets,
   translatable("The operations were not done in the order that was meant.")},
  {"comparison", 2.5, on_expression, nullptr,
   translatable("The old comparison let the wrong cases through.")},
  {"operator", 2.5, on_expression, nullptr,
   translatable("The old operator did not compute what was meant.")},
  {"extra_term", 2.6, on_expression, edit::extra_term,
   translatable("This part does not belong here, and changes the result on some inputs.")},
  {"swapped_operands", 2.8, on_expression, edit::swapped_operands,
   translatable("The two stood in each other's places.")},
  {"negation", 3.5, on_expression, edit::negation,
   translatable("The test was true just when it should have been false.")},

  // Values.
  {"exit_status", 1, on_expression, edit::exit_status,
   translatable("A judge takes any exit status but 0 for a crash.")},
  {"off_by_one", 1.8, on_expression, edit::off_by_one,
   translatable("The value was one too large or too small, which is easy to miss at the ends of a range.")},
  {"overflow", 2, on_expression, nullptr,
   translatable("The result is computed in the type of its operands, and did not fit into that.")},
  {"other_function", 2, on_expression, edit::other_function,
   translatable("The old name does not stand for what is needed here.")},
  {"other_variable", 2.2, on_expression, edit::other_variable,
   translatable("The old value equals the right one on some inputs only.")},
  {"rounding", 2.3, on_expression, nullptr,
   translatable("Whole numbers and real numbers are divided and rounded differently.")},
  {"infinity", 2.5, on_expression, edit::infinity,
   translatable("A starting value or a limit must lie beyond every value that can occur.")},
  {"modulus", 2.5, on_expression, edit::modulus,
   translatable("The value must be brought back between 0 and the modulus at this point.")},
  {"range", 2.5, on_expression, nullptr,
   translatable("The old code did not go over just the items that count.")},
  {"sort_order", 2.5, on_expression, nullptr,
   translatable("The code after this needs the items in another order.")},
  {"constant", 2.5, on_expression, edit::constant,
   translatable("The old number is right for some inputs only.")},
  {"best_so_far", 3.2, on_expression, nullptr,
   translatable("A later value replaced an earlier one, even where the earlier was better.")},
  {"missing_argument", 2.5, on_expression, edit::missing_argument,
   translatable("One more value has a say here, and it was left out.")},
  {"missing_term", 3.5, on_expression, edit::missing_term,
   translatable("The formula lacked a part, which makes no difference on some inputs.")},

  // Traps of the libraries.
  {"byte_count", 0.5, on_expression, nullptr,
   translatable("The size must be given in bytes, and sizeof of a pointer is not that of its array.")},
  {"shared_list", 0.7, on_expression, nullptr,
   translatable("Python did not copy the list, so a change in one place showed in the others too.")},
  {"erases_all", 1.5, on_expression, nullptr,
   translatable("Given a value, a multiset's erase takes out every copy of it, and not just one.")},
  {"iterator", 1.7, on_expression, nullptr,
   translatable("Two places may hold equal values, and end() holds no value at all.")},
  {"few_digits", 1.7, on_expression, nullptr,
   translatable("Unless it is told otherwise, cout prints only six digits of a real number.")},
  {"inexact_function", 2.2, on_expression, nullptr,
   translatable("This function computes with about 16 digits, so a whole result can be slightly off.")},
  {"key_stays", 2.7, on_expression, edit::key_stays,
   translatable("A key stays in a map even when its value has gone back to 0.")},
  {"linear_search", 3.2, on_expression, nullptr,
   translatable("On a set, only its own lower_bound is fast. The general one walks over every item.")},

  // Reading and printing.
  {"wording", 0, on_expression, edit::wording,
   translatable("The judge compares the text letter by letter.")},
  {"reading", 0, on_expression, edit::reading,
   translatable("The program did not get the values that the input holds.")},
  {"missing_read", 1.5, on_clause, edit::missing_read,
   translatable("The input has values here that the program never read.")},
  {"format", 1.2, on_expression, edit::format,
   translatable("The format decides how values are read or printed, and it did not fit.")},
  {"extra_output", 1.3, on_clause, edit::extra_output,
   translatable("The judge compares all the output, prompts and debugging lines too.")},
  {"extra_printing_line", 1.3, on_program, edit::printing_lines,
   translatable("The judge compares all the output, prompts and debugging lines too.")},
  {"missing_output", 2.5, on_clause, edit::missing_output,
   translatable("The answer has something here that was never printed.")},
  {"letter", 2.5, on_expression, edit::letter,
   translatable("The code looked for the wrong character.")},

  // The flow of control.
  {"stray_semicolon", 0, on_clause, edit::stray_semicolon,
   translatable("The semicolon ends this statement at once, so what follows is not its body.")},
  {"wrong_branch", 2.3, on_clause, edit::wrong_branch,
   translatable("The code below did not run in just the cases, or just as often, as was meant.")},
  {"missing_branch", 2.5, on_clause, edit::missing_branch,
   translatable("For some inputs none of the cases applied, so nothing was printed.")},
  {"jump", 2.8, on_clause, edit::jump,
   translatable("The program did not go on from the right place after this case.")},
  {"missing_test", 3, on_clause, edit::missing_test,
   translatable("The condition overlooked a case.")},
  {"missing_guard", 3.2, on_clause, edit::missing_guard,
   translatable("There is a case in which this step must not be taken.")},

  // Clauses.
  {"recursion_limit", 0, on_program, edit::recursion_limit,
   translatable("Python stops at about 1,000 nested calls, unless the limit is raised.")},
  {"loop_range", 2, on_clause, edit::loop_range,
   translatable("The loop must count from the same number as the array that it goes over.")},
  {"wrong_block", 2.2, on_clause, edit::wrong_block,
   translatable("The block in which a statement stands decides when it runs, and how often.")},
  {"loop_order", 2.5, on_clause, edit::loop_order,
   translatable("Later rounds use what earlier ones wrote, so their order matters.")},
  {"missing_call", 2.5, on_clause, edit::missing_call,
   translatable("The code after this relies on work that was never done.")},
  {"missing_mark", 2.5, on_clause, edit::missing_mark,
   translatable("A search must mark each place as soon as it finds it, or it finds it again.")},
  {"missing_reset", 2.6, on_clause, edit::missing_reset,
   translatable("The variable still held a value from earlier.")},
  {"extra_clause", 2.8, on_clause, edit::extra_clause,
   translatable("This statement spoils the result on some inputs, and none needs it.")},
  {"missing_restore", 2.8, on_clause, edit::missing_restore,
   translatable("A search must undo each choice before it tries the next.")},
  {"commented_out", 2.8, on_clause, edit::commented_out,
   translatable("This line was turned into a comment, but the program needs it.")},
  {"missing_mirror", 3, on_clause, edit::missing_mirror,
   translatable("The link holds both ways, but only one way was stored.")},
  {"missing_clause", 3.5, on_clause, edit::missing_clause,
   translatable("A variable was not brought up to date on this path.")},
  {"clause_order", 3.5, on_clause, edit::clause_order,
   translatable("One of these statements uses what the other changes, so their order matters.")},

  // Declarations.
  {"directions", 0, on_variable, edit::directions,
   translatable("The table held one direction twice, and lacked another.")},
  {"first_value", 1.5, on_variable, edit::first_value,
   translatable("The variable is read before anything has given it the value that it needs.")},
  {"other_type", 1.5, on_variable, edit::other_type,
   translatable("The old type cannot hold every value that is put into it.")},
  {"wider_type", 1.8, on_program, edit::wider_types,
   translatable("An int holds values only up to about 2.1 billion, and these grow larger.")},
  {"container", 2.2, on_variable, edit::container,
   translatable("The container decides which items are kept, and which comes out next.")},
  {"array_size", 2.4, on_variable, edit::array_size,
   translatable("The array was too short, so the program used memory that lies beyond it.")},
  {"copy", 2.5, on_variable, edit::copy,
   translatable("Without & the variable is a copy: that takes time, and changes to it are lost.")},
});
// clang-format on

}  // namespace

std::span<const EditKind> edit_kinds() { return kinds; }

const EditKind& edit_kind(std::string_view id) {
  const auto* const found = std::ranges::find(kinds, id, &EditKind::id);
  assert(found != kinds.end());
  return *found;
}

}  // namespace prunery::diagnose
