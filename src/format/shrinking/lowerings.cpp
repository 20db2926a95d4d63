#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "format/shrinking/passes.hpp"
#include "format/write/replay.hpp"

namespace prunery::format {
namespace {

/// Only numbers about this small all fall by one at a time.
constexpr Number countable = 100;
/// Below this, the least value that fails is found exactly. Above it, a round one reads better.
constexpr Number searchable = 10'000;
constexpr std::size_t most_amounts_for_pairs = 12;

/// Among so few values, pairs are tried as well.
constexpr std::size_t most_values_for_pairs = 24;

/// The values of one item, or the cells of one grid, wherever they stand in Document::values.
struct Column {
  std::vector<int> places;
  Number plainest = 0;
  Number unit = 1;  ///< What stands for 1 in a real.
  bool is_size = false;
  bool is_text = false;
  std::string_view marks;  ///< A grid's characters that must stay.
  int width = 0;           ///< Of a grid.
};
using SharedColumn = std::shared_ptr<const Column>;

std::vector<SharedColumn> columns_of(const Survey& survey, const Document& document) {
  std::map<int, Column> by_id;
  for (const Part& part : document.parts) {
    if (part.size == 0) continue;
    const Node& node = survey.nodes[part.id];
    Column& column = by_id[part.id];
    for (int place = 0; place < part.size; ++place) column.places.push_back(part.first + place);
    column.is_text = part.kind == Part::Kind::characters;
    if (const auto* const grid = node.clause->as<Grid>()) {
      column.plainest = static_cast<unsigned char>(plainest(grid->alphabet));
      column.marks = grid->once;
      column.width = part.size;
    } else if (node.item != nullptr) {
      column.plainest = column.is_text ? plainest(node.item->alphabet) : node.range.simplest();
      column.unit = power_of_ten(node.item->scale);
      column.is_size = node.is_size && !column.is_text;
    }
  }
  std::vector<SharedColumn> all;
  all.reserve(by_id.size());
  for (auto& [id, column] : by_id) all.push_back(std::make_shared<Column>(std::move(column)));
  return all;
}

/// Values that are shorter or rounder, boldest first.
std::vector<Number> plainer_than(Number value, const Column& column) {
  const Number least = column.plainest;
  if (column.is_text) return {least, least + 1, value - 1};
  Number power = 1;
  while (power <= std::max(value / 10, -(value / 10))) power *= 10;
  const Number sign = value < 0 ? -1 : 1;
  std::vector<Number> values = {least,
                                saturated(Wide{least} + column.unit),
                                saturated(Wide{least} + 2 * Wide{column.unit}),
                                saturated(-Wide{value}),
                                value / column.unit * column.unit,
                                value / 1000,
                                value / 10,
                                sign * (power - 1),
                                sign * power,
                                value / 2,
                                value / power * power,
                                value / power * power - sign * power};
  if (power > 10) values.push_back(value / (power / 10) * (power / 10));
  for (Number drop = value / 4; power < searchable && drop / 3 != 0; drop /= 2)
    values.push_back(value - drop);
  if (power < searchable) values.insert(values.end(), {value - 2 * sign, value - sign});
  std::set<Number> seen = {value};
  std::erase_if(values, [&](Number each) { return !seen.insert(each).second; });
  return values;
}

template <class Change>
Rewrite changing(const SharedColumn& column, Change change) {
  return [column, change](Document& document) {
    for (const int place : column->places) document.values[place] = change(document.values[place]);
  };
}

/// Keeps the order of the values, and closes the gaps between them.
void close_gaps(const Column& column, Document& document) {
  std::vector<Number> levels;
  levels.reserve(column.places.size());
  for (const int place : column.places) levels.push_back(document.values[place]);
  std::ranges::sort(levels);
  levels.erase(std::ranges::unique(levels).begin(), levels.end());
  const auto rank = [&](Number value) {
    return std::ranges::lower_bound(levels, value) - levels.begin();
  };
  for (const int place : column.places) {
    Number& value = document.values[place];
    value = saturated(column.plainest + Wide{rank(value) - rank(column.plainest)} * column.unit);
  }
}

void add_joint_lowerings_of(const SharedColumn& column, const Document& document,
                            Rewrites& rewrites) {
  constexpr std::size_t most_levels = 16;
  if (column->places.size() < 2 || !column->marks.empty()) return;
  rewrites.emplace_back([column](Document& edited) { close_gaps(*column, edited); });
  std::map<Number, int> uses;
  for (const int place : column->places) {
    if (uses.size() <= most_levels) ++uses[document.values[place]];
  }
  for (const auto& [level, count] : uses) {
    if (count < 2 || uses.size() > most_levels) continue;
    for (const Number lower : plainer_than(level, *column))
      rewrites.push_back(changing(
          column, [old = level, lower](Number value) { return value == old ? lower : value; }));
  }
  // Two values trade their names.
  for (auto one = uses.begin(); uses.size() <= most_levels && std::next(one) != uses.end(); ++one) {
    rewrites.push_back(
        changing(column, [low = one->first, high = std::next(one)->first](Number value) {
          return value == low || value == high ? value ^ low ^ high : value;
        }));
  }
  if (column->is_text) return;
  for (const Number divisor : {1000, 10, 5, 3, 2})
    rewrites.push_back(changing(column, [divisor](Number value) {
      return value / divisor + value % divisor / std::max<Number>(std::abs(value % divisor), 1);
    }));
  const auto lower_by = [&](Number drop) {
    rewrites.push_back(
        changing(column, [drop](Number value) { return saturated(Wide{value} - drop); }));
  };
  const Number least_above_plainest = saturated(Wide{uses.begin()->first} - column->plainest);
  lower_by(least_above_plainest);
  // From far up, steps of one would go on and on.
  if (least_above_plainest / column->unit < countable) lower_by(column->unit);
}

void add_moves_of_marks(const Column& column, const Document& document, Rewrites& rewrites) {
  for (const int place : column.places) {
    if (column.marks.find(static_cast<char>(document.values[place])) == std::string_view::npos)
      continue;
    for (const int next : {place - column.width, place - 1, place + 1, place + column.width}) {
      if (!std::ranges::binary_search(column.places, next)) continue;
      rewrites.emplace_back([place, next, filler = column.plainest](Document& edited) {
        edited.values[next] = std::exchange(edited.values[place], filler);
      });
    }
  }
}

bool may_change(const Column& column, Number value) {
  return value != column.plainest &&
         column.marks.find(static_cast<char>(value)) == std::string_view::npos;
}

void add_lowerings_of_slices(const SharedColumn& column, const Document& document,
                             Rewrites& rewrites) {
  const std::span<const int> places = column->places;
  for (const Slice part : slices(static_cast<int>(places.size()))) {
    if (std::ranges::none_of(places.subspan(part.start, part.length), [&](int place) {
          return may_change(*column, document.values[place]);
        }))
      continue;
    if (const int place = places[part.start]; part.length == 1) {
      for (const Number lower : plainer_than(document.values[place], *column))
        rewrites.emplace_back([place, lower](Document& edited) { edited.values[place] = lower; });
      continue;
    }
    rewrites.emplace_back([column, part](Document& edited) {
      for (const int place : std::span(column->places).subspan(part.start, part.length)) {
        if (may_change(*column, edited.values[place])) edited.values[place] = column->plainest;
      }
    });
  }
}

/// These keep a sum, or its parity.
void add_changes_of_pairs(const SharedColumn& column, const Document& document,
                          Rewrites& rewrites) {
  for (const int first : column->places) {
    if (!may_change(*column, document.values[first])) continue;
    for (const int second : column->places) {
      if (first >= second) continue;
      rewrites.emplace_back([first, second](Document& edited) {
        std::swap(edited.values[first], edited.values[second]);
      });
      if (!may_change(*column, document.values[second])) continue;
      rewrites.emplace_back([first, second, column](Document& edited) {
        for (const int place : {first, second})
          edited.values[place] -= edited.values[place] > column->plainest ? 1 : -1;
      });
    }
  }
}

/// Two amounts fall by as much, or the later one takes over what the earlier one loses.
void add_lowerings_of_pairs(const Column& amounts, const Document& document, Rewrites& rewrites) {
  for (const int first : amounts.places) {
    for (const int second : amounts.places) {
      if (first >= second) continue;
      const auto shift = [&](Wide fall, int sign) {
        if (fall <= 0) return;
        rewrites.emplace_back([=](Document& edited) {
          edited.values[first] = saturated(edited.values[first] - fall);
          edited.values[second] = saturated(edited.values[second] - sign * fall);
        });
      };
      const Wide room =
          Wide{std::min(document.values[first], document.values[second])} - amounts.plainest;
      for (const Wide fall :
           std::set<Wide, std::greater<>>{room, room / 2, room < countable ? 1 : 0})
        shift(fall, 1);
      shift(Wide{document.values[first]} - amounts.plainest, -1);
    }
  }
}

/// A text that stands in several places, such as a name, gets shorter in all of them.
void add_renamings(const Survey& survey, const Document& document, Rewrites& rewrites) {
  constexpr std::size_t most_names = 26;
  std::map<std::vector<Number>, std::vector<int>> uses;
  for (int index = 0; index < std::ssize(document.parts) && uses.size() <= most_names; ++index) {
    const Part& part = document.parts[index];
    const std::span<const Number> text = document.values_of(index);
    if (part.kind == Part::Kind::characters && survey.nodes[part.id].item != nullptr &&
        !text.empty())
      uses[{text.begin(), text.end()}].push_back(index);
  }
  for (const auto& [text, parts] : uses) {
    if (parts.size() < 2 || uses.size() > most_names) continue;
    const std::string& alphabet = survey.nodes[document.parts[parts.front()].id].item->alphabet;
    std::vector<std::vector<Number>> names;
    for (const char letter : alphabet.substr(0, uses.size())) names.push_back({letter});
    names.emplace_back(text.begin(), text.begin() + std::ssize(text) / 2);
    names.emplace_back(text.begin(), text.end() - 1);
    names.emplace_back(text.begin() + 1, text.end());
    for (std::vector<Number>& name : names) {
      rewrites.emplace_back([places = parts, fresh = std::move(name)](Document& edited) {
        for (const int part : places) edited.replace_values(part, fresh);
      });
    }
  }
}

}  // namespace

void add_joint_lowerings(const Survey& survey, const Document& document, Rewrites& rewrites) {
  const std::vector<SharedColumn> columns = columns_of(survey, document);
  add_renamings(survey, document, rewrites);
  // A capacity and its weights must fall together, and so must a text and its pattern.
  auto amounts = std::make_shared<Column>();
  auto letters = std::make_shared<Column>(Column{.is_text = true});
  for (const SharedColumn& column : columns) {
    if (column->is_size || column->unit != 1 || column->width > 0) continue;
    Column& all = column->is_text ? *letters : *amounts;
    all.places.insert(all.places.end(), column->places.begin(), column->places.end());
    all.plainest = std::max(all.plainest,
                            all.is_text ? column->plainest : std::min<Number>(column->plainest, 1));
  }
  add_joint_lowerings_of(amounts, document, rewrites);
  if (amounts->places.size() <= most_amounts_for_pairs)
    add_lowerings_of_pairs(*amounts, document, rewrites);
  add_joint_lowerings_of(letters, document, rewrites);
  for (const SharedColumn& column : columns) {
    if (!column->is_size) add_joint_lowerings_of(column, document, rewrites);
  }
}

void add_lowerings(const Survey& survey, const Document& document, Rewrites& rewrites) {
  for (const SharedColumn& column : columns_of(survey, document)) {
    add_lowerings_of_slices(column, document, rewrites);
    add_moves_of_marks(*column, document, rewrites);
    if (!column->is_size && !column->is_text && column->places.size() <= most_values_for_pairs)
      add_changes_of_pairs(column, document, rewrites);
  }
}

}  // namespace prunery::format
