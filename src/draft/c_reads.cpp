// What a read looks like in C, C++ and Java.

#include <algorithm>

#include "draft/read_finder.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

using source::is_among;
using source::none;
using Form = source::Expression::Kind;

constexpr source::WordList letter_readers = "getchar getchar_unlocked getc fgetc fread";
constexpr source::WordList line_readers = "getline gets fgets gets_s nextLine";
constexpr source::WordList number_readers = "nextInt nextLong nextDouble nextBigInteger";
constexpr source::WordList scanners = "scanf scanf_s fscanf";
/// A hand-written reader of one number is never longer.
constexpr std::size_t longest_reader_bytes = 900;

/// "read" for `io::read<int>`.
std::string_view bare_name(std::string_view name) {
  name = trimmed_end(name.substr(0, name.find('<')));
  return name.substr(name.find_last_of(": ") + 1);
}

/// Where a value that is read goes.
struct Destination {
  std::string_view name;
  const source::Variable* variable = nullptr;
  int subscripts = 0;
};

// NOLINTBEGIN(misc-no-recursion): the parser limits the depth.
class CReadFinder final : public ReadFinder {
 public:
  using ReadFinder::ReadFinder;

 private:
  [[nodiscard]] bool has_reader(const Words& words) const override {
    return has_any(words, "cin fin") || has_any(words, letter_readers) ||
           has_any(words, line_readers) || has_any(words, number_readers) ||
           has_any(words, scanners);
  }

  void visit(int expression, const source::Variable* declared, Steps& steps) override {
    follow(expression, {declared == nullptr ? "" : declared->name, declared}, steps);
  }

  [[nodiscard]] Destination destination_of(int expression) const {
    Destination to{name_of(code, expression), code.variable_of(stored_in(code, expression))};
    const int named = stored_in(code, expression);
    for (; expression != named && expression != none; expression = code.part(expression, 0))
      to.subscripts += code.is(expression, Form::index) ? 1 : 0;
    return to;
  }

  /// As `cin` reads it: by its type. A whole vector is read item by item.
  void add_by_type(Destination to, Steps& steps) {
    using Holds = source::Variable::Holds;
    const Holds holds = to.variable == nullptr ? Holds::unknown : to.variable->holds;
    const int open_rank = to.variable == nullptr ? 0 : to.variable->rank - to.subscripts;
    if (holds == Holds::letter) {
      add(open_rank > 0 ? Read::Kind::word : Read::Kind::letter, to.name, Item::Kind::text, steps);
      return;
    }
    const bool is_vector = open_rank > 0 && contains(code.text(to.variable->type), "vector");
    if (is_vector) {
      steps.push_back({.kind = Read::Kind::loop,
                       .count = count_text(size_of(code, to.variable, to.subscripts, meaning))});
    }
    add(Read::Kind::word, to.name, holds == Holds::real ? Item::Kind::real : Item::Kind::integer,
        is_vector ? steps.back().body : steps);
  }

  void visit_scan(int call, Steps& steps) {
    std::size_t argument = code.callee(call) == "fscanf" ? 2 : 1;
    if (!code.is(code.part(call, argument), Form::string)) return;
    std::string_view format = code.text(code.part(call, argument));
    while (contains(format, "%")) {
      format.remove_prefix(format.find('%') + 1);
      const std::size_t end = format.find_first_not_of("0123456789lLhI");
      if (end == std::string_view::npos || format[end] == '*') continue;
      const char conversion = format[end];
      const bool is_text = contains("sc[", conversion);
      Read::Kind kind = conversion == '[' ? Read::Kind::whole_line : Read::Kind::word;
      if (conversion == 'c' || (format.starts_with('1') && end == 1)) kind = Read::Kind::letter;
      const Item::Kind number =
          contains("feg", conversion) ? Item::Kind::real : Item::Kind::integer;
      add(kind, destination_of(code.part(call, ++argument)).name,
          is_text ? Item::Kind::text : number, steps);
    }
  }

  /// A call of one of the program's own functions.
  void visit_own_call(int call, const Function& function, Destination to, Steps& steps) {
    const source::Clause& clause = code.clauses[function.clause];
    const std::string_view text = code.text(clause.span);
    const std::string_view header = text.substr(0, text.find('{'));
    const bool is_reader =
        text.size() <= longest_reader_bytes && !source::prints(text, *code.dialect);
    const auto arguments = std::span(code.expressions[call].parts).subspan(1);
    if (is_reader && !arguments.empty() &&
        (contains(header, "...") || std::ranges::count(header, '&') >= std::ssize(arguments))) {
      for (const int argument : arguments) add_by_type(destination_of(argument), steps);
      return;
    }
    const bool gives_a_value = code.expressions[call].parent != none || !to.name.empty();
    if (is_reader && arguments.empty() && gives_a_value && function.words.contains("return")) {
      add_returned(call, to, steps);
      return;
    }
    for (const int argument : arguments) follow(argument, {}, steps);
    visit_function(bare_name(code.callee(call)), steps);
  }

  void add_returned(int call, Destination to, Steps& steps) {
    if (to.variable != nullptr)
      to.subscripts = to.variable->rank - (code.text(to.variable->type) == "string" ? 1 : 0);
    add_by_type(to, steps);
    note_result(call, steps);
  }

  void visit_call(int call, Destination to, Steps& steps) {
    const std::string_view callee = bare_name(code.callee(call));
    const int object = code.part(code.part(call, 0), 0);
    if (const auto own = functions.find(callee); own != functions.end()) {
      visit_own_call(call, own->second, to, steps);
    } else if (is_among(callee, scanners)) {
      visit_scan(call, steps);
    } else if (is_among(callee, line_readers)) {
      const bool has_stream = callee == "getline" && object == none;
      if (callee != "nextLine") to = destination_of(code.part(call, has_stream ? 2 : 1));
      if (!to.name.empty()) add(Read::Kind::whole_line, to.name, Item::Kind::text, steps);
    } else if (is_among(callee, letter_readers)) {
      if (!to.name.empty()) add(Read::Kind::letter, to.name, Item::Kind::text, steps);
    } else if (is_among(callee, number_readers) || (callee == "next" && object != none)) {
      add_returned(call, to, steps);
    } else {
      for (const int part : code.expressions[call].parts)
        follow(part, {is_among(callee, "push_back push insert") ? name_of(code, object) : to.name},
               steps);
    }
  }

  void follow(int expression, Destination to, Steps& steps) {
    if (expression == none) return;
    int stream = expression;
    while (code.symbol(stream) == ">>") stream = code.part(stream, 0);
    if (stream != expression &&
        (code.text(stream).ends_with("cin") || code.text(stream) == "fin")) {
      follow(code.part(expression, 0), {}, steps);
      add_by_type(destination_of(code.part(expression, 1)), steps);
    } else if (code.is(expression, Form::assignment)) {
      follow(code.part(expression, 1), destination_of(code.part(expression, 0)), steps);
    } else if (code.is(expression, Form::call)) {
      visit_call(expression, to, steps);
    } else {
      for (const int part : code.expressions[expression].parts) follow(part, to, steps);
    }
  }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Reads c_reads(const source::Code& code) { return CReadFinder(code).reads(); }

}  // namespace prunery::draft
