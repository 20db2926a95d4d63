#pragma once

// Walks a program from its start, into the functions that touch the input, and keeps only the
// reads and the loops and branches around them. Each language says what a read looks like.

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "draft/program.hpp"
#include "draft/reads.hpp"

namespace prunery::draft {

class ReadFinder {
 public:
  explicit ReadFinder(const source::Code& program) : code(program), usages_(usages_in(program)) {}
  virtual ~ReadFinder() = default;
  ReadFinder(const ReadFinder&) = delete;
  ReadFinder& operator=(const ReadFinder&) = delete;

  Reads reads();

 protected:
  using Steps = std::vector<Read>;
  using Words = std::set<std::string_view>;

  /// One that touches the input, by itself or through others.
  struct Function {
    int clause = source::none;  ///< None for a name that is only set to a reader.
    Words words;                ///< Its own.
  };

  /// Whether any of these is one of the language's own ways to read.
  [[nodiscard]] virtual bool has_reader(const Words& words) const = 0;
  /// Whether the expression gives a reader another name, without calling it.
  [[nodiscard]] virtual bool names_a_reader(int /*expression*/) const { return false; }
  /// `declared` is the variable whose first value it is, or null.
  virtual void visit(int expression, const source::Variable* declared, Steps& steps) = 0;

  [[nodiscard]] Words words_in(source::Span span) const;
  static bool has_any(const Words& words, source::WordList list);
  static std::string count_text(const std::optional<Sum>& sum) { return sum ? sum->text() : ""; }

  /// Adds a read into the variable of that name.
  void add(Read::Kind kind, std::string_view variable, Item::Kind holds, Steps& steps);
  /// Says that this call gave the value that was read last, so that a loop may count up to it.
  void note_result(int call, const Steps& steps);
  void visit_function(std::string_view name, Steps& steps);

  const source::Code& code;
  std::map<std::string_view, Function> functions;
  const Meaning meaning = [this](std::string_view name) { return meaning_of(name); };

 private:
  void find_functions();
  [[nodiscard]] std::optional<Sum> meaning_of(std::string_view name) const;
  [[nodiscard]] const source::Variable* container_of(int loop) const;
  [[nodiscard]] bool is_open_ended(int loop) const;
  void note_question(int at);
  void visit_clause(int at, Steps& steps);
  void visit_children(int clause, Steps& steps);
  void visit_expressions(int clause, Steps& steps);
  void visit_loop(int at, Steps& steps);
  void visit_branches(int at, Steps& steps);

  Usages usages_;  ///< By the source's names.
  Reads found_;
  Names names_;
  std::map<std::string, Sum, std::less<>> meanings_;  ///< Of the source's names, and of calls.
  /// The innermost loop's variable, and how far it is above the number of the round.
  std::pair<std::string_view, std::int64_t> index_;
  std::map<std::string_view, std::string_view> containers_;  ///< By the names of their items.
  std::vector<std::string_view> calls_;
  int loop_depth_ = 0;
  int line_ = 0;
  int visits_ = 0;

  // Of the round of the loop that the walk is in.
  bool has_read_ = true;
  bool has_printed_ = false;
  bool has_asked_ = false;
};

/// Also for C++ and Java.
Reads c_reads(const source::Code& code);
Reads python_reads(const source::Code& code);

}  // namespace prunery::draft
