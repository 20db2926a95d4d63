// Walks a program from its start, into the functions that touch the input, and keeps only the
// reads and the loops and branches around them.

#include "draft/reads.hpp"

#include <algorithm>
#include <cctype>

#include "draft/program.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

using source::Clause;
using source::is_among;
using source::none;
using Steps = std::vector<Read>;
using Form = source::Expression::Kind;

constexpr source::WordList letter_readers = "getchar getchar_unlocked getc fgetc fread";
constexpr source::WordList line_readers = "getline gets fgets gets_s nextLine";
constexpr source::WordList word_readers = "nextInt nextLong nextDouble nextBigInteger";
constexpr source::WordList scanners = "scanf scanf_s fscanf";
constexpr source::WordList python_readers = "input readline raw_input";
/// A hand-written reader of one number is never longer.
constexpr std::size_t longest_reader_bytes = 900;
/// Functions that call each other twice would make the walk exponential.
constexpr int most_visits = 50'000;
constexpr std::size_t deepest_call = 8;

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

// NOLINTBEGIN(misc-no-recursion): the parser and deepest_call limit the depth.
class ReadFinder {
 public:
  explicit ReadFinder(const source::Code& code) : code_(code), usages_(usages_in(code)) {
    find_functions();
  }

  Reads reads() {
    if (code_.dialect->indents() && !code_.clauses.empty()) {
      visit_clause(0, found_.steps);
    } else {
      visit_function(functions_.contains("_tmain") ? "_tmain" : "main", found_.steps);
    }
    return std::move(found_);
  }

 private:
  using Words = std::set<std::string_view>;

  /// One that touches the input, by itself or through others.
  struct Function {
    int clause = none;  ///< None for a Python name that stands for a reader.
    Words words;        ///< Its own.
  };

  [[nodiscard]] Words words_in(source::Span span) const {
    Words words;
    for (const source::Token& token : source::tokens_of(code_.text(span), *code_.dialect))
      words.insert(token.text);
    return words;
  }

  static bool has_any(const Words& words, source::WordList list) {
    return std::ranges::any_of(words_of(list), [&](auto word) { return words.contains(word); });
  }

  [[nodiscard]] bool touches_input(const Words& words) const {
    if (std::ranges::any_of(functions_, [&](const auto& one) { return words.contains(one.first); }))
      return true;
    if (code_.dialect->indents()) return has_any(words, python_readers);
    return has_any(words, "cin fin") || has_any(words, letter_readers) ||
           has_any(words, line_readers) || has_any(words, word_readers) || has_any(words, scanners);
  }

  /// In Python, such as `input = sys.stdin.readline` or `ints = lambda: ...`.
  [[nodiscard]] bool defines_reader(int expression) const {
    if (!code_.dialect->indents() || code_.symbol(expression) != "=") return false;
    const std::string_view value = code_.text(code_.part(expression, 1));
    return value.starts_with("lambda") || !contains(value, "(");
  }

  void find_functions() {
    std::vector<std::pair<std::string_view, Function>> all;
    for (int at = 0; at < std::ssize(code_.clauses); ++at) {
      const Clause& clause = code_.clauses[at];
      if (clause.kind == Clause::Kind::function)
        all.push_back({code_.keyword(at), {at, words_in(clause.span)}});
      if (clause.expressions.size() == 1 && defines_reader(clause.expressions.front()))
        all.push_back({code_.keyword(at), {none, words_in(clause.span)}});
    }
    for (std::size_t depth = 0; depth < deepest_call; ++depth) {
      for (const auto& [name, function] : all) {
        if (!functions_.contains(name) && touches_input(function.words))
          functions_[name] = function;
      }
    }
  }

  [[nodiscard]] Destination destination_of(int expression) const {
    Destination to{name_of(code_, expression), code_.variable_of(stored_in(code_, expression))};
    const int named = stored_in(code_, expression);
    for (; expression != named && expression != none; expression = code_.part(expression, 0))
      to.subscripts += code_.is(expression, Form::index) ? 1 : 0;
    return to;
  }

  [[nodiscard]] std::string count_text(const std::optional<Sum>& sum) const {
    return sum ? sum->text() : "";
  }

  void add(Read::Kind kind, Destination to, Item::Kind holds, Steps& steps) {
    const auto alias = containers_.find(to.name);
    const std::string name = names_.take(alias == containers_.end() ? to.name : alias->second);
    meanings_[std::string(to.name)] = {name};
    Usage& usage = found_.usages[name] = usages_[std::string(to.name)];
    usage.kind = holds;
    steps.push_back({.kind = kind, .name = name, .line = line_});
    found_.is_interactive = found_.is_interactive || (has_asked_ && is_round_new_);
    is_round_new_ = false;
  }

  /// As `cin` reads it: by its type. A whole vector is read item by item.
  void add_by_type(Destination to, Steps& steps) {
    using Holds = source::Variable::Holds;
    const Holds holds = to.variable == nullptr ? Holds::unknown : to.variable->holds;
    const int open_rank = to.variable == nullptr ? 0 : to.variable->rank - to.subscripts;
    if (holds == Holds::letter) {
      add(open_rank > 0 ? Read::Kind::word : Read::Kind::letter, to, Item::Kind::text, steps);
      return;
    }
    const bool is_vector = open_rank > 0 && contains(code_.text(to.variable->type), "vector");
    if (is_vector) {
      steps.push_back({.kind = Read::Kind::loop,
                       .count = count_text(size_of(code_, to.variable, to.subscripts, meaning_))});
    }
    add(Read::Kind::word, to, holds == Holds::real ? Item::Kind::real : Item::Kind::integer,
        is_vector ? steps.back().body : steps);
  }

  void visit_scan(int call, Steps& steps) {
    std::size_t argument = code_.callee(call) == "fscanf" ? 2 : 1;
    if (!code_.is(code_.part(call, argument), Form::string)) return;
    std::string_view format = code_.text(code_.part(call, argument));
    while (contains(format, "%")) {
      format.remove_prefix(format.find('%') + 1);
      const std::size_t end = format.find_first_not_of("0123456789lLhI");
      if (end == std::string_view::npos || format[end] == '*') continue;
      const char conversion = format[end];
      const bool is_text = contains("sc[", {&conversion, 1});
      Read::Kind kind = conversion == '[' ? Read::Kind::whole_line : Read::Kind::word;
      if (conversion == 'c' || (format.starts_with('1') && end == 1)) kind = Read::Kind::letter;
      const Item::Kind number =
          contains("feg", {&conversion, 1}) ? Item::Kind::real : Item::Kind::integer;
      add(kind, destination_of(code_.part(call, ++argument)), is_text ? Item::Kind::text : number,
          steps);
    }
  }

  /// A call of one of the program's own functions.
  void visit_own_call(int call, const Function& function, Destination to, Steps& steps) {
    const Clause& clause = code_.clauses[function.clause];
    const std::string_view text = code_.text(clause.span);
    const std::string_view header = text.substr(0, text.find('{'));
    const bool is_reader =
        text.size() <= longest_reader_bytes && !source::prints(text, *code_.dialect);
    const auto arguments = std::span(code_.expressions[call].parts).subspan(1);
    if (is_reader && !arguments.empty() &&
        (contains(header, "...") || std::ranges::count(header, '&') >= std::ssize(arguments))) {
      for (const int argument : arguments) add_by_type(destination_of(argument), steps);
      return;
    }
    const bool gives_a_value = code_.expressions[call].parent != none || !to.name.empty();
    if (is_reader && arguments.empty() && gives_a_value && function.words.contains("return")) {
      add_returned(call, to, steps);
      return;
    }
    for (const int argument : arguments) visit(argument, {}, steps);
    visit_function(bare_name(code_.callee(call)), steps);
  }

  void add_returned(int call, Destination to, Steps& steps) {
    if (to.variable != nullptr)
      to.subscripts = to.variable->rank - (code_.text(to.variable->type) == "string" ? 1 : 0);
    add_by_type(to, steps);
    meanings_[std::string(code_.text(call))] = {steps.back().name};
  }

  void visit_call(int call, Destination to, Steps& steps) {
    const std::string_view callee = bare_name(code_.callee(call));
    const int object = code_.part(code_.part(call, 0), 0);
    if (const auto own = functions_.find(callee); own != functions_.end()) {
      visit_own_call(call, own->second, to, steps);
    } else if (is_among(callee, scanners)) {
      visit_scan(call, steps);
    } else if (is_among(callee, line_readers)) {
      const bool has_stream = callee == "getline" && object == none;
      if (callee != "nextLine") to = destination_of(code_.part(call, has_stream ? 2 : 1));
      if (!to.name.empty()) add(Read::Kind::whole_line, to, Item::Kind::text, steps);
    } else if (is_among(callee, letter_readers)) {
      if (!to.name.empty()) add(Read::Kind::letter, to, Item::Kind::text, steps);
    } else if (is_among(callee, word_readers) || (callee == "next" && object != none)) {
      add_returned(call, to, steps);
    } else {
      for (const int part : code_.expressions[call].parts)
        visit(part, {is_among(callee, "push_back push insert") ? name_of(code_, object) : to.name},
              steps);
    }
  }

  void visit(int expression, Destination to, Steps& steps) {
    if (expression == none || ++visits_ > most_visits) return;
    line_ = code_.line_at(code_.expressions[expression].span.begin);
    int stream = expression;
    while (code_.symbol(stream) == ">>") stream = code_.part(stream, 0);
    if (code_.dialect->indents()) {
      visit_python(expression, none, steps);
    } else if (stream != expression &&
               (code_.text(stream).ends_with("cin") || code_.text(stream) == "fin")) {
      visit(code_.part(expression, 0), {}, steps);
      add_by_type(destination_of(code_.part(expression, 1)), steps);
    } else if (code_.is(expression, Form::assignment)) {
      visit(code_.part(expression, 1), destination_of(code_.part(expression, 0)), steps);
    } else if (code_.is(expression, Form::call)) {
      visit_call(expression, to, steps);
    } else {
      for (const int part : code_.expressions[expression].parts) visit(part, to, steps);
    }
  }

  /// Python reads a line at a time, and the words of the expression say what becomes of it.
  void add_python_line(int expression, int target, const Words& words, Steps& steps) {
    Item::Kind holds = words.contains("int") ? Item::Kind::integer : Item::Kind::text;
    if (words.contains("float")) holds = Item::Kind::real;
    if (!words.contains("split") && !code_.is(target, Form::list)) {
      add(holds == Item::Kind::text ? Read::Kind::whole_line : Read::Kind::word,
          {name_of(code_, target)}, holds, steps);
      meanings_[std::string(code_.text(expression))] = {steps.back().name};
      return;
    }
    const bool is_unpacked = code_.is(target, Form::list);
    for (const int one : is_unpacked ? code_.expressions[target].parts : std::vector{target}) {
      const bool is_list = !is_unpacked || code_.symbol(one) == "*";
      if (is_list) steps.push_back({.kind = Read::Kind::list});
      add(Read::Kind::word, {name_of(code_, one)}, holds, is_list ? steps.back().body : steps);
    }
  }

  /// With the words of each reader that it calls. Nothing if it calls more than a reader.
  [[nodiscard]] std::optional<Words> python_words(int expression, std::string_view& called) const {
    Words words = words_in(code_.expressions[expression].span);
    for (std::size_t depth = 0; depth < 2; ++depth) {
      for (const auto& [name, function] : functions_) {
        if (!words.contains(name)) continue;
        const bool is_reader =
            function.clause == none ||
            (lines_of(code_.text(code_.clauses[function.clause].span)).size() <= 2 &&
             function.words.contains("return"));
        called = name;
        if (!is_reader) return std::nullopt;
        words.insert(function.words.begin(), function.words.end());
      }
    }
    return words;
  }

  void visit_python(int expression, int target, Steps& steps) {
    if (expression == none || defines_reader(expression)) return;
    std::string_view called;
    const auto words = python_words(expression, called);
    if (!words) return visit_function(called, steps);
    if (!has_any(*words, python_readers)) return;
    const std::vector<int>& parts = code_.expressions[expression].parts;
    if (code_.is(expression, Form::assignment)) return visit_python(parts[1], parts[0], steps);
    if (code_.callee(expression) == "append" && parts.size() == 2)
      return visit_python(parts[1], code_.part(parts[0], 0), steps);
    const int last = parts.empty() ? none : parts.back();
    if (code_.symbol(expression).starts_with("for") && as_range(code_, last)) {
      visit_python(last, none, steps);
      const auto rounds = rounds_of(code_, *as_range(code_, last), meaning_);
      steps.push_back({.kind = Read::Kind::loop, .count = count_text(rounds)});
      visit_python(parts[0], target, steps.back().body);
      if (steps.back().body.empty()) steps.pop_back();
    } else if (code_.is(expression, Form::list) && parts.size() > 1) {
      for (std::size_t place = 0; place < parts.size(); ++place)
        visit_python(parts[place],
                     code_.is(target, Form::list) ? code_.part(target, place) : target, steps);
    } else if (contains(code_.text(expression), "range(")) {
      for (const int part : parts) visit_python(part, target, steps);
    } else {
      add_python_line(expression, target, *words, steps);
    }
  }

  void visit_function(std::string_view name, Steps& steps) {
    const auto function = functions_.find(name);
    if (function == functions_.end() || calls_.size() >= deepest_call ||
        std::ranges::count(calls_, name) > 0)
      return;
    calls_.push_back(name);
    visit_children(function->second.clause, steps);
    calls_.pop_back();
  }

  void visit_children(int clause, Steps& steps) {
    for (const int child : code_.clauses[clause].children) visit_clause(child, steps);
  }

  void visit_expressions(int clause, Steps& steps) {
    for (const int expression : code_.clauses[clause].expressions) {
      const auto declared =
          std::ranges::find(code_.variables, expression, &source::Variable::initial);
      visit(expression,
            declared == code_.variables.end() ? Destination()
                                              : Destination{declared->name, &*declared},
            steps);
    }
  }

  /// For `for (auto& x : a)`, the variable `a`.
  [[nodiscard]] const source::Variable* container_of(int loop) const {
    const Clause& clause = code_.clauses[loop];
    const std::string_view text = code_.text(clause.span);
    const std::size_t colon = text.find_first_of(":;");
    if (code_.keyword(loop) != "for" || colon == std::string_view::npos || text[colon] != ':')
      return nullptr;
    const auto words = words_of(text.substr(colon + 1, text.find(')', colon) - colon - 1));
    const auto visible = code_.visible_at(clause.span.begin);
    const auto found =
        std::ranges::find(visible, words.empty() ? "" : words.front(), &source::Variable::name);
    return found == visible.end() ? nullptr : *found;
  }

  void visit_loop(int at, Steps& steps) {
    const Clause& clause = code_.clauses[at];
    const auto counted = as_counted(code_, at);
    const bool is_for_each = code_.keyword(at) == "for" && clause.condition == none &&
                             !contains(code_.text(clause.span).substr(0, 8), ";");
    Read loop{.kind = counted || is_for_each ? Read::Kind::loop : Read::Kind::until};
    visit_expressions(at, loop.kind == Read::Kind::loop ? steps : loop.body);
    const auto outer_containers = containers_;
    // Only the innermost block has an `index`.
    const auto outer_index = std::exchange(index_, {});
    if (counted) {
      index_ = outer_index;
      loop.count = count_text(rounds_of(code_, *counted, meaning_));
      const auto low = counted->low == none ? Sum() : sum_of(code_, counted->low, meaning_);
      index_ = {low && low->terms.empty() ? counted->variable : "", low ? low->number - 1 : 0};
    } else if (const source::Variable* const container = is_for_each ? container_of(at) : nullptr) {
      loop.count = count_text(size_of(code_, container, 0, meaning_));
      const auto item = std::ranges::find(code_.variables, at, &source::Variable::clause);
      if (item != code_.variables.end()) containers_[item->name] = container->name;
    }
    has_asked_ = false;
    const bool was_round_new = std::exchange(is_round_new_, loop.body.empty());
    ++loop_depth_;
    visit_children(at, loop.body);
    --loop_depth_;
    is_round_new_ = was_round_new && loop.body.empty();
    containers_ = outer_containers;
    index_ = outer_index;
    if (loop.count == "1") {
      std::ranges::move(loop.body, std::back_inserter(steps));
    } else if (!loop.body.empty()) {
      steps.push_back(std::move(loop));
    }
  }

  void visit_branches(int at, Steps& steps) {
    visit_expressions(at, steps);
    std::vector<int> ways = code_.clauses[at].children;
    if (code_.keyword(at) == "switch" && !ways.empty()) ways = code_.clauses[ways.front()].children;
    for (const int way : ways) {
      Read branch{.kind = Read::Kind::loop};
      visit_clause(way, loop_depth_ > 0 ? branch.body : steps);
      if (branch.body.empty()) continue;
      if (steps.empty() || steps.back().kind != Read::Kind::branches)
        steps.push_back({.kind = Read::Kind::branches});
      const bool is_else_if =
          branch.body.size() == 1 && branch.body[0].kind == Read::Kind::branches;
      std::ranges::copy(is_else_if ? branch.body[0].body : Steps{branch},
                        std::back_inserter(steps.back().body));
    }
  }

  /// A question is flushed, or starts with "?". A label, such as "Case 1:", is none.
  void note_question(int at) {
    const std::string_view text = code_.text(code_.clauses[at].span);
    const bool flushes = contains(text, "flush") || contains(text, "endl");
    if (contains(text, "#") || contains(text, ": ") || contains(text, ":\"") ||
        contains(text, ":\\n"))
      return;
    has_asked_ = has_asked_ || flushes ||
                 (code_.prints(at) && (contains(text, "\"?") || contains(text, "'?")));
  }

  void visit_clause(int at, Steps& steps) {
    const Clause::Kind kind = code_.clauses[at].kind;
    if (kind == Clause::Kind::function || ++visits_ > most_visits) return;
    if (kind == Clause::Kind::loop) return visit_loop(at, steps);
    if (kind == Clause::Kind::branch || code_.keyword(at) == "switch")
      return visit_branches(at, steps);
    if (kind == Clause::Kind::simple) note_question(at);
    visit_expressions(at, steps);
    visit_children(at, steps);
  }

  const source::Code& code_;
  Usages usages_;
  std::map<std::string_view, Function> functions_;
  Reads found_;
  Names names_;

  std::map<std::string, Sum, std::less<>> meanings_;  ///< Of the source's names, and of calls.
  std::pair<std::string_view, std::int64_t> index_;   ///< The loop's variable, less its round.
  const Meaning meaning_ = [this](std::string_view name) -> std::optional<Sum> {
    if (!name.empty() && name == index_.first) return Sum{"index", index_.second};
    const auto found = meanings_.find(name);
    return name.empty() || found == meanings_.end() ? std::nullopt : std::optional(found->second);
  };
  std::map<std::string_view, std::string_view> containers_;  ///< By the names of their items.
  std::vector<std::string_view> calls_;
  int loop_depth_ = 0;
  int line_ = 0;
  int visits_ = 0;
  bool is_round_new_ = false;  ///< It is in a loop, whose round has read nothing so far.
  bool has_asked_ = false;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Reads reads_of(std::string_view source, std::string_view file_name) {
  const bool is_python = lower_case(file_name).ends_with(".py");
  const std::string text = is_python ? std::string(source) : with_macros_expanded(source);
  const source::Code code =
      source::parse(text, is_python ? source::dialects::python : source::dialects::cpp);
  return ReadFinder(code).reads();
}

std::string Names::take(std::string_view wish) {
  constexpr source::WordList keywords =
      "abs and blank distinct draft either from gcd graph grid in index is len max min not of one "
      "or output prime require simple sum times tree until with";
  const auto is_plain = [](unsigned char symbol) {
    return std::isalnum(symbol) != 0 || symbol == '_';
  };
  const bool is_fit = !wish.empty() &&
                      std::isalpha(static_cast<unsigned char>(wish.front())) != 0 &&
                      std::ranges::all_of(wish, is_plain);
  const std::string stem(is_fit ? wish : "x");
  std::string name = stem;
  for (int number = 2; is_among(name, keywords) || !taken_.insert(name).second; ++number)
    name = stem + std::to_string(number);
  return name;
}

}  // namespace prunery::draft
