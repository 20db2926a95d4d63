#include "format/write/replay.hpp"

#include <algorithm>
#include <utility>

#include "format/validate.hpp"
#include "format/write/writer.hpp"

namespace prunery::format {
namespace {

/// Where the document has no part for an item, its latest one stands in, or else the simplest
/// value.
class Replayer final : public Chooser {
 public:
  Replayer(const Document& document, int ids)
      : document_(document), parts_(ids, none), elements_(ids) {
    enter(0, static_cast<int>(document.parts.size()));
  }

  std::optional<Number> number(const Item& item, const Choices& choices) override {
    const std::span<const Number> values = values_at(parts_[item.id]);
    if (item.kind == Item::Kind::text) return choices.nearest(std::ssize(values));
    const Number place = choices.place().number - 1;
    return choices.nearest(place < std::ssize(values) ? values[place] : 0);
  }

  void numbers(const Item& item, const ArrayBounds& /*bounds*/, std::span<Number> values) override {
    if (item.kind != Item::Kind::text) {
      const std::span<const Number> given = values_at(parts_[item.id]);
      for (std::size_t place = 0; place < values.size(); ++place)
        values[place] = place < given.size() ? given[place] : 0;
      return;
    }
    list_elements(item.id);
    for (std::size_t place = 0; place < values.size(); ++place)
      values[place] = std::ssize(values_at(element(item.id, place)));
  }

  void characters(const Item& item, std::size_t place, std::span<char> text) override {
    copy(item.count ? element(item.id, place) : parts_[item.id], text, plainest(item.alphabet));
  }

  void cells(const Clause& clause, Number columns, std::span<char> cells) override {
    const Grid& grid = *clause.as<Grid>();
    const char filler = plainest(grid.alphabet);
    list_elements(clause.id);
    for (std::size_t row = 0; row < cells.size() / columns; ++row)
      copy(element(clause.id, row), cells.subspan(row * columns, columns), filler);
    for (const char mark : grid.once) {
      if (const auto first = std::ranges::find(cells, mark); first != cells.end())
        std::replace(first + 1, cells.end(), mark, filler);
    }
    for (const char mark : grid.once) {
      if (std::ranges::count(cells, mark) > 0) continue;
      *std::ranges::find_if(
          cells, [&](char cell) { return grid.once.find(cell) == std::string::npos; }) = mark;
    }
  }

  void edges(const Clause& graph, int vertices, std::span<Edge> edges) override {
    const auto vertex = [&](Number wished) {
      return static_cast<int>(Range{0, vertices - 1}.clamped(wished));
    };
    list_elements(graph.id);
    for (int place = 0; place < std::ssize(edges); ++place) {
      const std::span<const Number> ends = values_at(element(graph.id, place));
      edges[place] =
          ends.empty() ? Edge{0, vertex(place + 1)} : Edge{vertex(ends[0]), vertex(ends[1])};
    }
  }

  Number rounds(const Clause& until, Number most) override {
    list_elements(until.id);
    return Range{1, most}.clamped(std::ssize(elements_[until.id]));
  }

  std::size_t branch(const Clause& either) override {
    const int part = parts_[either.id];
    if (part == none) return 0;
    enter(part + 1, document_.parts[part].end);
    return document_.parts[part].range.clamped(values_at(part).front());
  }

  void begin_round(const Clause& clause, const Round& round) override {
    if (round.number == 1) list_elements(clause.id);
    const int part = element(clause.id, round.number - 1);
    if (part != none) enter(part + 1, document_.parts[part].end);
  }

 private:
  void enter(int first, int end) {
    for (int part = first; part < end; part = document_.parts[part].end)
      parts_[document_.parts[part].id] = part;
  }

  void list_elements(int id) {
    elements_[id].clear();
    if (parts_[id] == none) return;
    for (const int child : document_.children(parts_[id]))
      elements_[id].insert(elements_[id].end(), document_.parts[child].copies, child);
  }

  [[nodiscard]] int element(int id, std::size_t place) const {
    return place < elements_[id].size() ? elements_[id][place] : none;
  }

  [[nodiscard]] std::span<const Number> values_at(int part) const {
    return part == none ? std::span<const Number>() : document_.values_of(part);
  }

  void copy(int part, std::span<char> text, char filler) const {
    const std::span<const Number> given = values_at(part);
    for (std::size_t place = 0; place < text.size(); ++place)
      text[place] = place < given.size() ? static_cast<char>(given[place]) : filler;
  }

  const Document& document_;
  std::vector<int> parts_;                  ///< By id.
  std::vector<std::vector<int>> elements_;  ///< By the id of a list.
};

}  // namespace

std::optional<std::string> replayed(const Description& description, const Document& document,
                                    std::int64_t most_bytes) {
  Replayer replayer(document, description.syntax().ids);
  Written written = write_file(description, replayer, {.bytes = most_bytes});
  if (!written.file || !is_legal(description, *written.file)) return std::nullopt;
  return std::move(written.file);
}

char plainest(std::string_view alphabet) {
  const std::size_t visible = alphabet.find_first_not_of(' ');
  return visible == std::string_view::npos ? ' ' : alphabet[visible];
}

}  // namespace prunery::format
