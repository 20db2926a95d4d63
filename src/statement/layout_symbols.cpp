// Reads a layout that is drawn in symbols:
//
//     N M
//     A_1 B_1
//     ...
//     A_M B_M

#include <algorithm>

#include "statement/layout.hpp"
#include "statement/phrases.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

struct SymbolLine {
  const Sentence* sentence = nullptr;
  std::vector<Name> names;
  std::vector<std::string> bases;  ///< Without repeats. Rows of one kind have the same.

  [[nodiscard]] bool is_indexed() const { return !names[0].subscripts.empty(); }
};
using SymbolLines = std::span<const SymbolLine>;

struct Drawing {
  std::vector<std::vector<SymbolLine>> blocks;  ///< Words stand between them.
  std::vector<Form> forms;                      ///< Those that follow the first block.
};

class SymbolsReader {
 public:
  SymbolsReader(const Drawing& drawing, Attempt& attempt) : drawing_(drawing), attempt_(attempt) {}

  std::vector<draft::Part> read() {
    std::vector<Part> parts = read_block();
    // "The first line is T. Then T cases follow, each like this."
    if (next_block_ < drawing_.blocks.size() && !attempt_.counts().empty()) {
      const std::string count = attempt_.counts().back();
      const std::size_t answer = attempt_.choose(3);
      std::vector<Part> more = answer == 0 ? std::vector<Part>() : read_block();
      if (answer == 1) more = {times_part(count, more, stated(""))};
      parts.insert(parts.end(), more.begin(), more.end());
    }
    return has_failed_ ? std::vector<Part>() : parts;
  }

 private:
  using Item = draft::Item;
  using Part = draft::Part;

  /// The most lines in one round of a repeated group.
  static constexpr std::size_t longest_round = 4;

  std::vector<Part> read_block() {
    std::vector<Part> parts;
    has_failed_ = has_failed_ || next_block_ == drawing_.blocks.size();
    if (has_failed_) return parts;
    for (SymbolLines rest = drawing_.blocks[next_block_++]; !rest.empty();) {
      const auto [round, size] = repetition(rest);
      if (round == 0)
        parts.push_back(read_line(rest[0], nullptr));
      else
        parts.push_back(read_rows(rest.first(round), rest.subspan(size - round, round)));
      rest = rest.subspan(size);
    }
    return parts;
  }

  /// The lines in one round, or 0 if the first line is not repeated, and in all the rounds.
  static std::pair<std::size_t, std::size_t> repetition(SymbolLines lines) {
    for (std::size_t round = 1;
         round <= longest_round && round < lines.size() && lines[round - 1].is_indexed(); ++round) {
      std::size_t size = round;
      while (size < lines.size() && lines[size].is_indexed() &&
             lines[size].bases == lines[size - round].bases)
        ++size;
      size -= size % round;
      // Rows that are all drawn, as x_1 y_1 and x_2 y_2 are, keep their own names.
      const auto& end = lines[size - round].names[0];
      const bool is_whole = !end.is_run() && end.subscripts.size() == 1 &&
                            draft::value_of(end.subscripts[0]) &&
                            draft::value_of(end.subscripts[0]) <= 4 &&
                            std::ranges::none_of(lines[0].names, &Name::is_run);
      if (size > round && !is_whole) return {round, size};
    }
    return {0, 1};
  }

  Part read_rows(SymbolLines first, SymbolLines last) {
    const auto count =
        attempt_.count_between(first[0].names[0].subscripts, last[0].names[0].subscripts);
    has_failed_ = has_failed_ || !count;
    const draft::Fact source =
        stated("", first[0].sentence->words + " … " + last[0].sentence->words);
    std::vector<Part> body;
    if (first[0].names.size() == 1 && as_phrase("placeholder", lower_case(first[0].bases[0]))) {
      const bool has_forms = !drawing_.forms.empty() && attempt_.choose(2) == 0;
      body = has_forms ? std::vector{attempt_.either(drawing_.forms)} : read_block();
    } else {
      for (std::size_t at = 0; at < first.size(); ++at)
        body.push_back(read_line(first[at], &last[at]));
    }
    return times_part(count.value_or(""), body, source);
  }

  /// `last` is the same line in the last round, if it is repeated.
  Part read_line(const SymbolLine& line, const SymbolLine* last) {
    std::vector<Item> items;
    for (std::size_t at = 0; at < line.names.size();) {
      Name name = line.names[at];
      std::size_t alike = 1;
      while (last != nullptr && at + alike < line.names.size() &&
             line.names[at + alike].base == name.base)
        ++alike;
      if (name.is_run()) {
        items.push_back(read_run(name, last));
      } else if (alike > 1) {
        items.push_back(attempt_.declare(name.base, {}, std::to_string(alike)));
      } else {
        if (last != nullptr && at < last->names.size()) {
          const auto moving =
              std::ranges::mismatch(name.subscripts, last->names[at].subscripts).in1;
          if (moving != name.subscripts.end()) name.subscripts.erase(moving);
        }
        items.push_back(attempt_.declare(name.whole()));
      }
      at += alike;
    }
    return line_part(items, stated("", line.sentence->words));
  }

  Item read_run(const Name& run, const SymbolLine* last_row) {
    std::string count = attempt_.count_between(run.subscripts, run.last).value_or("");
    // The rows of a triangle shrink or grow.
    const std::size_t shape = last_row != nullptr ? attempt_.choose(3) : 0;
    if (shape > 0) count = shape == 1 ? simplified(count + "-index+1") : "index";
    has_failed_ = has_failed_ || count.empty();
    if (run.is_glued == (attempt_.choose(2) == 1)) return attempt_.declare(run.base, {}, count);
    Item text = attempt_.declare(run.base, Item::Kind::text);
    text.low = text.high = stated(count);
    return text;
  }

  const Drawing& drawing_;
  Attempt& attempt_;
  std::size_t next_block_ = 0;
  bool has_failed_ = false;
};

}  // namespace

LayoutReader symbols_reader(const Prose& prose) {
  constexpr std::size_t most_lines = 200;
  Drawing drawing;
  std::vector<const Sentence*> later;
  bool in_block = false;
  for (const Sentence& sentence : prose.sentences) {
    if (sentence.section != Section::input || later.size() > most_lines) continue;
    if (as_phrase("dots", sentence.shape)) continue;
    const bool is_symbols = as_phrase("symbols", sentence.shape).has_value();
    if (is_symbols && !in_block) drawing.blocks.emplace_back();
    in_block = is_symbols;
    if (drawing.blocks.size() > 1 || (!in_block && !drawing.blocks.empty()))
      later.push_back(&sentence);
    if (!is_symbols || drawing.blocks.back().size() > most_lines) continue;
    SymbolLine& line = drawing.blocks.back().emplace_back(SymbolLine{&sentence});
    for (const Marker& marker : sentence.markers) {
      line.names.push_back(marker.formula.term().names[0]);
      if (line.bases.empty() || line.bases.back() != line.names.back().base)
        line.bases.push_back(line.names.back().base);
    }
  }
  if (drawing.blocks.empty()) return nullptr;
  drawing.forms = forms_in(later);
  return [drawing](Attempt& attempt) { return SymbolsReader(drawing, attempt).read(); };
}

}  // namespace prunery::statement
