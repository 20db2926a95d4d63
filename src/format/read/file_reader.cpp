// Reads the blocks of a file.

#include <algorithm>
#include <cassert>
#include <utility>

#include "format/read/reading.hpp"
#include "format/sets.hpp"
#include "format/survey.hpp"
#include "format/values.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

class BlockReader {
 public:
  BlockReader(const Survey& survey, Reading& reading)
      : survey_(survey), reading_(reading), scanner_(reading.scanner) {}

  bool block(const Block& clauses) {
    for (const Clause& clause : clauses) {
      if (!std::visit([&](const auto& form) { return this->read(clause, form); }, clause.form))
        return false;
    }
    return true;
  }

  [[nodiscard]] std::int64_t cases() const { return cases_; }

 private:
  /// All that is needed to undo a branch, but for the quantities, which are on a stack.
  struct Fork {
    Scanner::Bookmark mark;
    std::size_t saved = 0;
    std::size_t parts = 0;
    std::size_t values = 0;
    std::vector<int> origins;
  };

  [[nodiscard]] bool checked() const { return reading_.checks == Checks::all; }

  bool read(const Clause& /*clause*/, const Line& line) { return read_items(reading_, line.items); }
  bool read(const Clause& clause, const Grid& grid) { return read_grid(reading_, clause, grid); }
  bool read(const Clause& clause, const Graph& graph) {
    return read_graph(reading_, clause, graph);
  }

  bool read(const Clause& clause, const Require& require) {
    if (!checked()) return true;
    const auto is_met = holds(reading_.syntax, require, reading_.memory);
    if (!is_met) return reading_.refuse_to_compute(clause.place);
    return *is_met || reading_.refuse(reading_.last_line(), [&] {
      std::vector<std::string> values;
      if (!require.arrays.empty())
        values.push_back("index = " + std::to_string(reading_.memory.quantities[require.index]));
      add_values(require.condition, values);
      return tr("the condition `{condition}` is false: {values}",
                {{"condition", require.text}, {"values", joined(values, ", ")}});
    });
  }

  /// Adds "n = 5" for each name in the expression.
  void add_values(const Expression& expression, std::vector<std::string>& values) const {
    const Memory& memory = reading_.memory;
    const bool is_element = expression.kind == Expression::Kind::element;
    if (!is_element && expression.kind != Expression::Kind::quantity) {
      for (const Expression& operand : expression.operands) add_values(operand, values);
      return;
    }
    const int quantity = is_element ? expression.operands.back().quantity : expression.quantity;
    const auto value = evaluate(expression, memory);
    if (!value) return;
    std::string text = reading_.syntax.quantities[quantity].name;
    if (is_element)
      text += '[' + std::to_string(*evaluate(expression.operands.front(), memory)) + ']';
    const bool is_text =
        reading_.syntax.quantities[quantity].kind == Quantity::Kind::text && *value > 0;
    text += " = " +
            (is_text ? shown_text(memory.texts.member(*value)) : survey_.shown(quantity, *value));
    if (std::ranges::count(values, text) == 0) values.push_back(text);
  }

  bool read(const Clause& clause, const Times& times) {
    const auto count = reading_.count(times.count, clause.place);
    if (!count) return false;
    const bool distinct = times.distinct && checked();
    TextSet seen;
    const int list = reading_.open(Part::Kind::list, clause.id, &times.count);
    reading_.note_index(times.index, list);
    reading_.begin_columns(clause, list);
    for (Number number = 1; number <= *count; ++number) {
      if (!(distinct ? distinct_round(clause, times, number, seen)
                     : round(clause, times.body, times.index, number))) {
        return false;
      }
    }
    reading_.close(list);
    return true;
  }

  bool distinct_round(const Clause& clause, const Times& times, Number number, TextSet& seen) {
    const Scanner::Bookmark start = scanner_.mark();
    const bool fits = round(clause, times.body, times.index, number);
    const bool is_new =
        fits && (times.keys.empty() ? seen.insert(scanner_.since(start))
                                    : seen.insert(key_of_round(times, reading_.memory)));
    scanner_.release();
    return is_new || (fits && reading_.refuse({start.line, 1}, [&] {
             return tr(
                 "this repeats an earlier round, but line {line} of format.txt says `distinct`",
                 {{"line", clause.place.line}});
           }));
  }

  bool read(const Clause& clause, const Until& until) {
    const auto most =
        until.most && checked() ? reading_.count(*until.most, clause.place) : greatest_number;
    if (!most) return false;
    const int list = reading_.open(Part::Kind::list, clause.id);
    reading_.begin_columns(clause, list);
    for (Number number = 1;; ++number) {
      const Place place = scanner_.place();
      if (until.last_line ? scanner_.accept_line(*until.last_line)
                          : number > 1 && scanner_.at_file_end()) {
        reading_.close(list);
        return number > 1 || reading_.refuse(place, [&] {
          return tr("the closing line \"{text}\" comes too early: something must stand before it",
                    {{"text", printable(*until.last_line)}});
        });
      }
      if (number > 1 && scanner_.at_file_end()) {
        return reading_.refuse(place, [&] {
          return tr("the closing line \"{text}\" is missing",
                    {{"text", printable(*until.last_line)}});
        });
      }
      if (number > *most) {
        return reading_.refuse([&] {
          return tr("this is one round too many: line {line} of format.txt allows at most {limit}",
                    {{"line", clause.place.line}, {"limit", *most}});
        });
      }
      if (!round(clause, until.body, until.index, number)) return false;
    }
  }

  bool round(const Clause& clause, const Block& body, int index, Number number) {
    const bool is_case = &clause == survey_.cases;
    if (is_case) cases_ = reading_.case_number = number;
    if (index != none) reading_.memory.quantities[index] = number;
    const std::int64_t start = scanner_.offset();
    const int part = reading_.open(Part::Kind::round, clause.id);
    if (!block(body)) return false;
    reading_.close(part);
    if (is_case) reading_.case_number = 0;
    return scanner_.offset() > start || reading_.allow_empty_round();
  }

  bool read(const Clause& clause, const Either& either) {
    Fork fork{scanner_.mark(), saved_.size()};
    saved_.insert(saved_.end(), reading_.memory.quantities.begin(),
                  reading_.memory.quantities.end());
    if (reading_.document != nullptr) {
      fork.parts = reading_.document->parts.size();
      fork.values = reading_.document->values.size();
      fork.origins = reading_.origins;
    }
    // Bounds may be all that tells the branches apart, so they are tried with bounds first.
    const Checks checks = std::exchange(reading_.checks, Checks::all);
    const bool was_quiet = std::exchange(reading_.quiet, true);
    bool fits = any_branch(clause, either, fork);
    reading_.checks = checks;
    if (!fits && !checked()) fits = any_branch(clause, either, fork);
    reading_.quiet = was_quiet;
    if (!fits && !was_quiet) explain(clause, either, fork);
    saved_.resize(fork.saved);
    scanner_.release();
    return fits;
  }

  bool any_branch(const Clause& clause, const Either& either, const Fork& fork) {
    for (std::size_t number = 0; number < either.branches.size(); ++number) {
      if (number > 0 || !checked()) undo(fork);
      if (branch(clause, either, number)) return true;
    }
    return false;
  }

  bool branch(const Clause& clause, const Either& either, std::size_t number) {
    const int part = reading_.open(Part::Kind::round, clause.id);
    reading_.record(static_cast<Number>(number));
    if (!block(either.branches[number])) return false;
    reading_.close(part, {0, std::ssize(either.branches) - 1});
    return true;
  }

  void undo(const Fork& fork) {
    scanner_.rewind(fork.mark);
    std::copy_n(saved_.begin() + fork.saved, reading_.memory.quantities.size(),
                reading_.memory.quantities.begin());
    if (reading_.document == nullptr) return;
    reading_.document->parts.resize(fork.parts);
    reading_.document->values.resize(fork.values);
    reading_.origins = fork.origins;
  }

  /// Throws the complaint of the branch that gets furthest.
  void explain(const Clause& clause, const Either& either, const Fork& fork) {
    std::vector<std::int64_t> reached;
    reading_.quiet = true;
    for (std::size_t number = 0; number < either.branches.size(); ++number) {
      undo(fork);
      branch(clause, either, number);
      reached.push_back(scanner_.offset());
    }
    reading_.quiet = false;
    undo(fork);
    const auto [nearest, furthest] = std::ranges::minmax(reached);
    scanner_.begin_value();
    if (nearest == furthest && furthest <= scanner_.offset()) {
      reading_.refuse([&] {
        return tr(
            "found {found}, which begins no branch of the `either` on line {line} of format.txt",
            {{"found", reading_.found()}, {"line", clause.place.line}});
      });
    }
    undo(fork);
    branch(clause, either, std::ranges::find(reached, furthest) - reached.begin());
  }

  const Survey& survey_;
  Reading& reading_;
  Scanner& scanner_;
  std::vector<Number> saved_;
  std::int64_t cases_ = 1;
};

}  // namespace

std::optional<std::int64_t> read_file(const Description& description, Reading& reading) {
  BlockReader reader(description.survey(), reading);
  if (!reader.block(description.syntax().body)) return std::nullopt;
  if (reading.scanner.at_file_end()) return reader.cases();
  reading.scanner.begin_value();
  reading.refuse([&] {
    return tr("expected the end of the input, found {found}", {{"found", reading.found()}});
  });
  return std::nullopt;
}

std::optional<Document> read_document(const Description& description, std::string_view input) {
  TextSource source(input);
  Document document;
  Reading reading{description.syntax(), {source, Spacing::strict}, Checks::shape, true, &document};
  if (!read_file(description, reading)) return std::nullopt;
  for (int part = 0; part < std::ssize(document.parts); ++part) {
    assert(document.parts[part].end > part && "each part that was opened has been closed");
    for (int child = part + 1; child < document.parts[part].end; child = document.parts[child].end)
      document.parts[child].parent = part;
  }
  return document;
}

}  // namespace prunery::format
