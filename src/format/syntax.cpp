// Reads the clauses and the blocks of a format.txt.

#include "format/syntax.hpp"

#include <algorithm>
#include <utility>

#include "format/description.hpp"
#include "format/parse/expression_parser.hpp"
#include "format/parse/item_parser.hpp"
#include "format/read/scanner.hpp"
#include "format/walk.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

constexpr std::size_t most_description_bytes = 50'000;
constexpr int most_ids = 1000;
constexpr int most_nesting = 16;

bool is_require(const Clause& clause) { return clause.as<Require>() != nullptr; }

/// Nothing can follow the end of the file, not even another round.
void check_ends_of_file(const Block& block, bool is_last) {
  for (auto clause = block.begin(); clause != block.end(); ++clause) {
    const bool ends_file = is_last && std::all_of(clause + 1, block.end(), is_require);
    const auto* const until = clause->as<Until>();
    if (until != nullptr && !until->last_line && !ends_file) {
      throw DescriptionError(clause->place,
                             tr("`until eof` takes the rest of the file: put it last, and not in a "
                                "block that repeats"));
    }
    for_each_block(*clause, [&](const Block& inner) {
      check_ends_of_file(inner, ends_file && clause->as<Either>() != nullptr);
    });
  }
}

class Parser {
 public:
  explicit Parser(std::string_view text) {
    std::int64_t number = 0;
    for (const std::string_view line : lines_of(text)) {
      if (const LineCursor cursor(line, ++number); !cursor.at_end()) lines_.push_back(cursor);
    }
  }

  Syntax file() {
    if (!lines_.empty() && !starts_item(lines_.front()) && lines_.front().accept("draft")) {
      lines_[next_line_++].expect_end();
      syntax_.is_draft = true;
    }
    syntax_.body = block(-1, {});
    if (next_line_ < lines_.size()) fail_on_indentation();
    check_ends_of_file(syntax_.body, true);
    names_.finish(syntax_);
    return std::move(syntax_);
  }

 private:
  /// Keywords are free to be names as well.
  static bool starts_item(LineCursor ahead) {
    if (ahead.at_quote()) return true;
    ahead.take(ahead.next_word().size());
    return ahead.accept("in") || ahead.accept("is") || (ahead.accept("[") && !opens_block(ahead));
  }

  static bool opens_block(const LineCursor& cursor) {
    return trimmed_end(cursor.rest().substr(0, cursor.rest().find_first_of("#\"'{")))
        .ends_with(':');
  }

  static bool mentions_times(const LineCursor& cursor) {
    return contains(cursor.rest().substr(0, cursor.rest().find_first_of("#\"'")), "times");
  }

  [[noreturn]] void fail_on_indentation() const {
    lines_[next_line_].fail(
        tr("this line does not line up: indent it like the others of its "
           "block. Only a line that ends in : opens a block"));
  }

  Block block(int outer_indentation, const Place& opening) {
    Block clauses;
    const int indentation = next_line_ < lines_.size() ? lines_[next_line_].indentation() : 0;
    while (next_line_ < lines_.size() && lines_[next_line_].indentation() > outer_indentation) {
      if (lines_[next_line_].indentation() != indentation) fail_on_indentation();
      LineCursor& cursor = lines_[next_line_++];
      if (!starts_item(cursor) && cursor.accept("output")) {
        output(cursor);
      } else {
        clauses.push_back(clause(cursor));
      }
      if (syntax_.ids > most_ids) {
        cursor.fail(
            tr("a description may have at most {limit} lines and items: use arrays and blocks",
               {{"limit", most_ids}}));
      }
    }
    if (!std::ranges::all_of(clauses, is_require)) return clauses;
    throw DescriptionError(
        opening,
        outer_indentation < 0
            ? tr("describe a line of the input, as in: {example}", {{"example", "n in 1..100"}})
            : tr("this block describes no input: indent the lines that belong to it"));
  }

  /// The colon, and the block that it opens.
  Block body(LineCursor& cursor, std::string_view example) {
    const Place opening = cursor.place();
    cursor.expect(":", example);
    if (!cursor.at_end()) cursor.fail(tr("start the block on the next line, and indent it"));
    if (++depth_ > most_nesting)
      cursor.fail(tr("blocks may be nested at most {limit} deep", {{"limit", most_nesting}}));
    Block clauses = block(cursor.indentation(), opening);
    --depth_;
    return clauses;
  }

  Clause clause(LineCursor& cursor) {
    Clause result{syntax_.ids++, cursor.place()};
    result.form = form(cursor);
    cursor.expect_end();
    return result;
  }

  decltype(Clause::form) form(LineCursor& cursor) {
    if (!starts_item(cursor)) {
      if (cursor.accept("blank")) return Line{};
      if (cursor.accept("require")) return parse_require(cursor, names_);
      if (cursor.accept("until")) return until(cursor);
      if (cursor.accept("either")) return either(cursor);
      if (mentions_times(cursor) && names_.find(cursor.next_word()) != nullptr)
        return times(cursor);
      if (cursor.accept("grid")) return grid(cursor);
      if (cursor.accept("tree")) return graph(cursor, true);
      if (cursor.accept("graph")) return graph(cursor, false);
      if (cursor.next_word() == "or")
        cursor.fail(tr("`or:` must line up with an `either:` above it"));
      if (cursor.next_word() == "draft") cursor.fail(tr("`draft` must be the first line"));
      if (mentions_times(cursor)) return times(cursor);
    }
    return Line{parse_items(cursor, names_, syntax_.ids)};
  }

  void output(LineCursor& cursor) {
    Comparison& comparison = syntax_.comparison = {};
    if (cursor.accept("lines")) {
      comparison.unit = Comparison::Unit::lines;
    } else if (cursor.accept("reals")) {
      const Scaled error = parse_scaled(cursor, names_);
      if (error.expression.kind != Expression::Kind::number || error.expression.number < 0)
        throw DescriptionError(error.place,
                               tr("write the allowed error here, as in: output reals 1e-6"));
      comparison.absolute_error = comparison.relative_error =
          static_cast<double>(error.expression.number) /
          static_cast<double>(power_of_ten(error.scale));
    } else if (!cursor.accept("tokens")) {
      cursor.fail(tr("write `tokens`, `lines` or `reals 1e-6` here"));
    }
    comparison.ignore_case = cursor.accept("anycase");
    cursor.expect_end();
  }

  Times times(LineCursor& cursor) {
    Times result{parse_integer(cursor, names_)};
    cursor.expect("times", "n times:");
    result.distinct = cursor.accept("distinct");
    std::vector<LineCursor> keys;
    while (result.distinct && !cursor.next_word().empty()) {
      keys.push_back(cursor);
      cursor.take(cursor.next_word().size());
      cursor.accept(",");
    }
    const int first_id = syntax_.ids;
    names_.open_index();
    result.body = body(cursor, "n times:");
    result.index = names_.close_index();
    for (const LineCursor& key : keys) {
      const Item* const item = names_.find(key.next_word());
      if (item == nullptr || item->id < first_id || item->count || item->scale < item->decimals)
        key.fail(tr("name single items of this block here, as in: m times distinct x, y:"));
      result.keys.push_back(names_.key(*item));
    }
    return result;
  }

  Until until(LineCursor& cursor) {
    constexpr std::string_view example = "until \"0\", at most 50:";
    Until result;
    if (!cursor.accept("eof") && !cursor.accept("EOF")) result.last_line = parse_literal(cursor);
    if (cursor.accept(",") || cursor.next_word() == "at") {
      if (!cursor.accept("at") || !cursor.accept("most")) cursor.missing("at most", example);
      result.most = parse_integer(cursor, names_);
    }
    names_.open_index();
    result.body = body(cursor, example);
    result.index = names_.close_index();
    return result;
  }

  Either either(LineCursor& cursor) {
    Either result;
    result.branches.push_back(body(cursor, "either:"));
    while (next_line_ < lines_.size() && lines_[next_line_].indentation() == cursor.indentation() &&
           !starts_item(lines_[next_line_]) && lines_[next_line_].accept("or")) {
      result.branches.push_back(body(lines_[next_line_++], "or:"));
    }
    if (result.branches.size() == 1)
      cursor.fail(tr("after this block, add `or:` and another block"));
    return result;
  }

  /// A size that stands before a keyword, which would otherwise be taken for an unknown name.
  Expression size(LineCursor& cursor, std::string_view example) {
    const std::string_view word = cursor.next_word();
    const bool is_keyword =
        word == "of" || word == "simple" || word == "connected" || word == "directed";
    if (cursor.at_end() || (is_keyword && names_.find(word) == nullptr))
      cursor.fail(tr("write a size here, as in: {example}", {{"example", example}}));
    return parse_integer(cursor, names_);
  }

  Grid grid(LineCursor& cursor) {
    constexpr std::string_view example = "grid h w of \".#\"";
    Grid result{size(cursor, example), size(cursor, example)};
    cursor.expect("of", example);
    result.alphabet = parse_alphabet(cursor);
    if (cursor.accept("one")) result.once = parse_alphabet(cursor);
    std::erase_if(result.alphabet,
                  [&](char symbol) { return contains(result.once, {&symbol, 1}); });
    result.quotas = parse_quotas(cursor, names_, result.alphabet);
    return result;
  }

  Graph graph(LineCursor& cursor, bool is_tree) {
    Graph result{size(cursor, is_tree ? "tree n" : "graph n m")};
    result.edges = is_tree ? combined(Expression::Kind::subtract, result.vertices, constant(1))
                           : size(cursor, "graph n m");
    result.is_tree = result.loopless = result.distinct = result.connected = result.acyclic =
        is_tree;
    while (!cursor.at_end() && !cursor.accept(";")) graph_option(cursor, result);
    result.acyclic |= result.ordered && result.directed;
    if (cursor.at_end()) return result;
    names_.open_index();
    result.items = parse_items(cursor, names_, syntax_.ids);
    result.index = names_.close_index();
    if (contains(result.items.front().alphabet, " "))
      throw DescriptionError(result.items.front().place,
                             tr("a string after an edge cannot hold spaces"));
    return result;
  }

  static void graph_option(LineCursor& cursor, Graph& graph) {
    if (cursor.accept("from")) {
      graph.first_vertex = cursor.accept("0") ? 0 : 1;
      if (graph.first_vertex == 1 && !cursor.accept("1")) cursor.missing("0", "tree n from 0");
    } else if (cursor.accept("ordered")) {
      graph.ordered = graph.loopless = true;
    } else if (graph.is_tree) {
      cursor.fail(tr("after a tree's size, write only `ordered`, `from 0`, or ; and items"));
    } else if (cursor.accept("simple")) {
      graph.loopless = graph.distinct = true;
    } else if (cursor.accept("loopless")) {
      graph.loopless = true;
    } else if (cursor.accept("distinct")) {
      graph.distinct = true;
    } else if (cursor.accept("connected")) {
      graph.connected = true;
    } else if (cursor.accept("directed")) {
      graph.directed = true;
    } else if (cursor.accept("acyclic")) {
      graph.acyclic = true;
    } else {
      cursor.fail(
          tr("write `simple`, `loopless`, `distinct`, `ordered`, `connected`, `directed`, "
             "`acyclic` or `from 0` here, or ; and items"));
    }
  }

  std::vector<LineCursor> lines_;
  std::size_t next_line_ = 0;
  int depth_ = 0;
  Names names_;
  Syntax syntax_;
};

}  // namespace

Syntax parse(std::string_view text) {
  if (text.size() > most_description_bytes) {
    throw DescriptionError({}, tr("a description may have at most {limit} bytes",
                                  {{"limit", with_commas(most_description_bytes)}}));
  }
  if (is_utf16(text)) throw DescriptionError({}, tr("this file is in UTF-16: save it as UTF-8"));
  const std::string plain = plain_text(text);
  return Parser(plain).file();
}

}  // namespace prunery::format
