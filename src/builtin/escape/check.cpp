#include <array>
#include <cstddef>
#include <queue>
#include <vector>
#include "builtin/common/teaching/claim.hpp"
#include "builtin/escape/classic.hpp"
#include "builtin/escape/rules.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::escape {
namespace {

constexpr std::size_t most_plain_tiles = 100'000'000;

State checked_step(const Maze& maze, std::int64_t step, State from, Cell to) {
  const auto fault = [&](std::string_view message) {
    return Rejected(
        tr(message, {{"step", step}, {"from", cell_name(from.tile)}, {"to", cell_name(to)}}));
  };
  if (maze.is_on_edge(from.tile)) {
    throw fault(translatable(
        "step {step}, from {from} to {to}, comes after the walk has reached the edge"));
  }
  const Heading heading = heading_between(from.tile, to);
  if (heading == no_heading) {
    throw fault(
        translatable("step {step}, from {from} to {to}, is not to a tile that shares a side"));
  }
  if (!maze.is_open(to))
    throw fault(translatable("step {step}, from {from} to {to}, goes into a wall"));
  if (!maze.may_go(from, heading)) {
    throw fault(
        heading == from.heading
            ? translatable("step {step}, from {from} to {to}, goes straight on, but a turn is open")
            : translatable("step {step}, from {from} to {to}, turns round"));
  }
  return {to, heading};
}

}  // namespace

void Escape::check(Claim& claim, const Instance& instance, const Judge& /*judge*/) {
  const Maze maze(instance);
  State walker{maze.start()};
  const Answer answer = claim.replay([&](const Entry& entry) {
    const Cell next = entry.cell(maze.height(), maze.width());
    if (entry.index() > 0) {
      walker = checked_step(maze, entry.index(), walker, next);
    } else if (next != walker.tile) {
      throw Rejected(tr("the walk starts at {cell}, but the @ is at {start}",
                        {{"cell", cell_name(next)}, {"start", cell_name(walker.tile)}}));
    }
  });
  if (answer) {
    if (claim.entries() == 0) throw Rejected(tr("the walk is empty, but must hold the start"));
    if (!maze.is_on_edge(walker.tile)) {
      throw Rejected(tr("the walk ends at {cell}, which is not on the edge",
                        {{"cell", cell_name(walker.tile)}}));
    }
    claim.expect_score(claim.entries() - 1);
  }
  if (maze.tiles() <= most_plain_tiles) {
    claim.expect_best(naive(instance));
  } else {
    claim.leave_best_unconfirmed(
        tr("up to {count} tiles", {{"count", with_commas(most_plain_tiles)}}));
  }
}

Answer naive(const Instance& map) {
  struct Arrival {
    int tile;
    int heading;
    std::int64_t steps;
  };
  constexpr int unmoved = -1;
  const std::array<int, 4> offsets = {-map.width, 1, map.width, -1};  // clockwise
  std::vector<bool> seen(map.tiles.size() * offsets.size());
  std::queue<Arrival> queue;
  queue.push({static_cast<int>(map.tiles.find('@')), unmoved, 0});

  for (; !queue.empty(); queue.pop()) {
    const Arrival state = queue.front();
    const int row = state.tile / map.width;
    const int column = state.tile % map.width;
    if (row == 0 || row == map.height - 1 || column == 0 || column == map.width - 1) {
      return state.steps;
    }
    const auto go = [&](int heading) {
      const int next = state.tile + offsets[heading];
      if (map.tiles[next] == '#') return false;
      const std::size_t key = next * offsets.size() + heading;
      if (!seen[key]) queue.push({next, heading, state.steps + 1});
      seen[key] = true;
      return true;
    };
    if (state.heading == unmoved) {
      for (int heading = 0; heading < 4; ++heading) go(heading);
    } else {
      const bool right_is_open = go((state.heading + 1) % 4);
      const bool left_is_open = go((state.heading + 3) % 4);
      if (!right_is_open && !left_is_open) go(state.heading);
    }
  }
  return std::nullopt;
}

}  // namespace prunery::escape
