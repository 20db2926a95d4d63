// Python reads a line at a time, and the words of the expression say what becomes of it.

#include "draft/read_finder.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

using source::none;
using Form = source::Expression::Kind;

// NOLINTBEGIN(misc-no-recursion): the parser limits the depth.
class PythonReadFinder final : public ReadFinder {
 public:
  using ReadFinder::ReadFinder;

 private:
  [[nodiscard]] bool has_reader(const Words& words) const override {
    return has_any(words, "input readline raw_input");
  }

  /// Such as `input = sys.stdin.readline` or `ints = lambda: ...`.
  [[nodiscard]] bool names_a_reader(int expression) const override {
    if (code.symbol(expression) != "=") return false;
    const std::string_view value = code.text(code.part(expression, 1));
    return value.starts_with("lambda") || !contains(value, "(");
  }

  void visit(int expression, const source::Variable* /*declared*/, Steps& steps) override {
    follow(expression, none, steps);
  }

  void add_line(int expression, int target, const Words& words, Steps& steps) {
    Item::Kind holds = words.contains("int") ? Item::Kind::integer : Item::Kind::text;
    if (words.contains("float")) holds = Item::Kind::real;
    if (!words.contains("split") && !code.is(target, Form::list)) {
      add(holds == Item::Kind::text ? Read::Kind::whole_line : Read::Kind::word,
          name_of(code, target), holds, steps);
      note_result(expression, steps);
      return;
    }
    const bool is_unpacked = code.is(target, Form::list);
    for (const int one : is_unpacked ? code.expressions[target].parts : std::vector{target}) {
      const bool is_list = !is_unpacked || code.symbol(one) == "*";
      if (is_list) steps.push_back({.kind = Read::Kind::list});
      add(Read::Kind::word, name_of(code, one), holds, is_list ? steps.back().body : steps);
    }
  }

  /// With the words of each reader that it calls. Nothing if it calls more than a reader.
  [[nodiscard]] std::optional<Words> words_with_readers(int expression,
                                                        std::string_view& called) const {
    Words words = words_in(code.expressions[expression].span);
    for (std::size_t depth = 0; depth < 2; ++depth) {
      for (const auto& [name, function] : functions) {
        if (!words.contains(name)) continue;
        const bool is_reader =
            function.clause == none ||
            (lines_of(code.text(code.clauses[function.clause].span)).size() <= 2 &&
             function.words.contains("return"));
        called = name;
        if (!is_reader) return std::nullopt;
        words.insert(function.words.begin(), function.words.end());
      }
    }
    return words;
  }

  void follow(int expression, int target, Steps& steps) {
    if (expression == none || names_a_reader(expression)) return;
    std::string_view called;
    const auto words = words_with_readers(expression, called);
    if (!words) visit_function(called, steps);
    if (!words || !has_reader(*words)) return;
    const std::vector<int>& parts = code.expressions[expression].parts;
    const int last = parts.empty() ? none : parts.back();
    if (code.is(expression, Form::assignment)) {
      follow(last, parts[0], steps);
    } else if (code.callee(expression) == "append" && parts.size() == 2) {
      follow(last, code.part(parts[0], 0), steps);
    } else if (code.symbol(expression).starts_with("for") && as_range(code, last)) {
      follow(last, none, steps);
      const auto rounds = rounds_of(code, *as_range(code, last), meaning);
      steps.push_back({.kind = Read::Kind::loop, .count = count_text(rounds)});
      follow(parts[0], target, steps.back().body);
      if (steps.back().body.empty()) steps.pop_back();
    } else if (code.is(expression, Form::list) && parts.size() > 1) {
      for (std::size_t place = 0; place < parts.size(); ++place)
        follow(parts[place], code.is(target, Form::list) ? code.part(target, place) : target,
               steps);
    } else if (contains(code.text(expression), "range(")) {
      for (const int part : parts) follow(part, target, steps);
    } else {
      add_line(expression, target, *words, steps);
    }
  }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Reads python_reads(const source::Code& code) { return PythonReadFinder(code).reads(); }

}  // namespace prunery::draft
