#include "builtin/escape/classic.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "solvers/kernel/vector_path.hpp"
#include "text/text.hpp"

namespace prunery::escape {
namespace {

/// How many of the leading bytes are '.' or '#'. May look 64 bytes past the end.
template <class Path>
std::size_t plain_tiles(Path path, std::string_view bytes) {
  for (std::size_t offset = 0; offset < bytes.size(); offset += 64) {
    const char* const next = bytes.data() + offset;
    const std::uint64_t others = ~(path.equal_bits(next, '.') | path.equal_bits(next, '#'));
    if (others != 0) return std::min(bytes.size(), offset + std::countr_zero(others));
  }
  return bytes.size();
}

/// Takes up to `most` rows that have wholly arrived and hold only '.' and '#'. Returns how many.
int read_plain_rows(Reader& in, int most, Instance& map) {
  const auto width = static_cast<std::size_t>(map.width);
  const std::string_view text = in.buffered();
  const std::size_t filled = map.tiles.size();
  const std::size_t room = std::min<std::size_t>(most, text.size() / (width + 1));
  reserve_as_data_arrives(map.tiles, filled + room * width, width * map.height);
  return on_best_path([&](auto path) {
    std::size_t taken = 0;
    int rows = 0;
    for (std::size_t start = 0; rows < most; ++rows, taken = start += width) {
      while (start < text.size() && is_ascii_blank(text[start])) ++start;
      if (start + width >= text.size() || !is_ascii_blank(text[start + width])) break;
      const std::string_view row(&text[start], width);
      if (plain_tiles(path, row) < width) break;
      map.tiles += row;
    }
    in.skip(taken);
    return rows;
  });
}

void read_row(Reader& in, int row, Instance& map, bool& has_start) {
  const auto width = static_cast<std::size_t>(map.width);
  reserve_as_data_arrives(map.tiles, width * (row + 1), width * map.height);
  in.find_word();
  for (std::size_t column = 0; column < width;) {
    const std::string_view bytes = in.buffered().substr(0, width - column);
    std::size_t count = on_best_path([&](auto path) { return plain_tiles(path, bytes); });
    if (count == 0) {
      if (!bytes.starts_with('@')) {
        in.expected(tr("'.', '#' or '@' as tile {column} of {width} in row {row}",
                       {{"column", column + 1}, {"width", width}, {"row", row + 1}}));
      }
      if (has_start)
        throw InputError(in.place(), tr("expected one '@' in this map, found a second"));
      has_start = true;
      count = 1;
    }
    map.tiles.append(bytes, 0, count);
    in.skip(count);
    column += count;
  }
  if (!in.at_word_end()) {
    in.expected(tr_n("row {row} to end after {count} tile", "row {row} to end after {count} tiles",
                     map.width, {{"row", row + 1}}));
  }
}

}  // namespace

std::string Escape::judge_limits(const Judge& judge) {
  return fmt::format("t <= {}, h <= {}, w <= {}", judge.max_cases, legal_height.max,
                     legal_width.max);
}

std::string Escape::solve_limits() { return fmt::format("h, w <= {}", with_commas(max_side)); }

Instance Escape::read(Reader& in, const Judge& /*judge*/) {
  Instance map;
  map.height = in.number({legal_height.name, 1, max_side});
  map.width = in.number({legal_width.name, 1, max_side});
  bool has_start = false;
  for (int row = 0; row < map.height;) {
    row += read_plain_rows(in, map.height - row, map);
    if (row < map.height) read_row(in, row++, map, has_start);
  }
  if (!has_start) throw InputError(in.place(), tr("expected one '@' in this map, found none"));
  return map;
}

void Escape::write(std::string& out, const Instance& instance, const Judge& /*judge*/) {
  append_line(out, std::array{instance.height, instance.width});
  for (std::size_t start = 0; start < instance.tiles.size(); start += instance.width) {
    out.append(instance.tiles, start, instance.width) += '\n';
  }
}

Answer Escape::answer(const Instance& instance, const Judge& /*judge*/,
                      const Heartbeat& /*budget*/) {
  return escape::answer(instance);
}

Answer Escape::append_witness(std::string& out, const Instance& instance, const Judge& /*judge*/,
                              const Heartbeat& /*budget*/) {
  const auto solution = solve(instance);
  if (!solution) return std::nullopt;
  append_json(out, solution->walk);
  return solution->steps;
}

}  // namespace prunery::escape
