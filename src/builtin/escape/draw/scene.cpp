#include <algorithm>
#include <array>
#include <set>

#include "builtin/escape/classic.hpp"
#include "builtin/escape/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::escape {
namespace {

constexpr std::string_view arrows = "^>v<";
constexpr std::string_view initials = "NESW";
constexpr int widest_ruled_map = 25;
constexpr int widest_spaced_map = 40;

/// What is written on an open tile.
struct Note {
  char symbol = '.';
  Ink ink = Ink::faint;
  bool forced = false;
};

void sketch_tile(Sketch& sketch, const Note& note, int width) {
  const bool is_plain = note.ink == Ink::route;
  if (width == 1 && note.forced && is_plain) {
    sketch.add("!", Ink::notice);
    return;
  }
  sketch.add(fmt::format("{:>{}}", note.symbol, std::max(1, width - 1)), note.ink);
  if (width > 1) sketch.add(note.forced ? "!" : " ", Ink::notice);
}

void sketch_map(Sketch& sketch, const Maze& maze, const std::vector<Note>& notes,
                std::string_view key) {
  if (maze.width() > static_cast<int>(terminal_columns)) {
    sketch.add(paragraph(tr("The map is too wide to draw here. Use -o to make a picture.")),
               Ink::faint);
    return;
  }
  const bool ruled = maze.width() <= widest_ruled_map;
  const int width = 1 + (maze.width() <= widest_spaced_map ? 1 : 0) + (ruled ? 1 : 0);
  if (ruled) {
    sketch.add("   ");
    for (int column = 0; column < maze.width(); ++column)
      sketch.add(fmt::format("{:>3}", column), Ink::faint);
    sketch.add("\n");
  }
  for (int row = 0; row < maze.height(); ++row) {
    if (ruled) sketch.add(fmt::format("{:>3} ", row), Ink::faint);
    for (int column = 0; column < maze.width(); ++column) {
      if (maze.is_open({row, column})) {
        sketch_tile(sketch, notes[maze.index({row, column})], width);
      } else {
        sketch.add(std::string(width, '#'), Ink::wall);
      }
    }
    sketch.add("\n");
  }
  sketch.add("\n");
  sketch.add(paragraph(key), Ink::faint);
}

void sketch_moves(Sketch& sketch, const Maze& maze, Walk walk) {
  constexpr std::size_t most_listed = 300;
  std::string moves;
  for (std::size_t step = 1; step < std::min(walk.size(), most_listed + 1); ++step) {
    moves += fmt::format("{}{} ", initials[walk[step].heading],
                         maze.is_forced(walk[step - 1]) ? "!" : "");
  }
  if (walk.size() > most_listed + 1)
    moves += fmt::format("... (+{})", with_commas(walk.size() - most_listed - 1));
  if (!moves.empty()) sketch.add(fmt::format("\n{}", paragraph(moves, tr("Steps (N is up): "))));
}

void sketch_walk(Sketch& sketch, const Maze& maze, Walk walk) {
  std::vector<Note> notes(maze.tiles());
  std::vector<int> visits(maze.tiles());
  notes[maze.index(walk.back().tile)] = {'X', Ink::good};
  for (std::size_t step = 0; step + 1 < walk.size(); ++step) {
    const std::size_t tile = maze.index(walk[step].tile);
    const bool forced = notes[tile].forced || maze.is_forced(walk[step]);
    notes[tile] = ++visits[tile] == 1
                      ? Note{arrows[walk[step + 1].heading], Ink::route, forced}
                      : Note{static_cast<char>('0' + visits[tile]), Ink::again, forced};
  }
  Note& start = notes[maze.index(walk.front().tile)];
  start = {'@', Ink::good, start.forced};
  sketch_map(sketch, maze, notes,
             tr("@ start   X exit   ^>v< way on   ! forced turn   2 tile crossed twice"));
  sketch_moves(sketch, maze, walk);
}

void sketch_reach(Sketch& sketch, const Maze& maze, const Layers& layers) {
  std::vector<Note> notes(maze.tiles());
  for (const auto& layer : std::span(layers).subspan(1)) {
    for (const State state : layer) {
      Note& note = notes[maze.index(state.tile)];
      note = {note.symbol == '.' ? arrows[state.heading] : '+', Ink::route,
              note.forced || maze.is_forced(state)};
      if (misses_exit(maze, state))
        notes[maze.index(ahead(state.tile, state.heading))] = {'x', Ink::bad};
    }
  }
  Note& start = notes[maze.index(maze.start())];
  start = {'@', Ink::good, start.forced};
  sketch_map(sketch, maze, notes,
             tr("@ start   ^>v< heading on arrival   + several   ! forced turn   x exit missed"));
}

constexpr int largest_drawn_side = 128;
constexpr std::size_t most_named_tiles = 4;

bool reaches_edge(const Maze& maze, const std::vector<State>& layer) {
  return std::ranges::any_of(layer, [&](State state) { return maze.is_on_edge(state.tile); });
}

template <class MayGo>
Layers search(const Maze& maze, const MayGo& may_go) {
  Layers layers = {{State{maze.start()}}};
  std::vector<bool> seen(maze.tiles() * headings);
  while (!reaches_edge(maze, layers.back())) {
    std::vector<State> next;
    for (const State state : layers.back()) {
      for (Heading heading = 0; heading < headings; ++heading) {
        const Cell tile = ahead(state.tile, heading);
        const std::size_t key = maze.index(tile) * headings + heading;
        if (seen[key] || !may_go(state, heading)) continue;
        seen[key] = true;
        next.push_back({tile, heading});
      }
    }
    if (next.empty()) break;
    layers.push_back(std::move(next));
  }
  return layers;
}

/// The fewest steps if one could walk any way.
std::optional<std::int64_t> steps_without_rule(const Maze& maze) {
  const Layers layers = search(
      maze, [&](State state, Heading heading) { return maze.is_open(ahead(state.tile, heading)); });
  if (!reaches_edge(maze, layers.back())) return std::nullopt;
  return std::ssize(layers) - 1;
}

std::vector<State> with_headings(const std::vector<Cell>& tiles) {
  std::vector<State> walk = {{tiles.front()}};
  for (const Cell tile : std::span(tiles).subspan(1))
    walk.push_back({tile, heading_between(walk.back().tile, tile)});
  return walk;
}

std::string free_walk_sentence(std::int64_t steps) {
  return tr_n("Without the turning rule, {count} step would be enough.",
              "Without the turning rule, {count} steps would be enough.", steps);
}

void describe_walk(Scene& scene, const Maze& maze, Walk walk) {
  std::vector<std::string> forced;
  std::vector<std::string> revisited;
  std::vector<int> visits(maze.tiles());
  for (const State state : walk.first(walk.size() - 1)) {
    if (maze.is_forced(state)) forced.push_back(cell_name(state.tile));
    if (++visits[maze.index(state.tile)] == 2) revisited.push_back(cell_name(state.tile));
  }
  if (!forced.empty()) {
    scene.say(tr_n(
        "It has {count} forced turn, where the way ahead is open but so is a side: at {tiles}.",
        "It has {count} forced turns, where the way ahead is open but so is a side: at {tiles}.",
        std::ssize(forced), {{"tiles", listed(forced, most_named_tiles)}}));
  }
  if (!revisited.empty()) {
    scene.say(
        in_a_row({tr_n("It comes back to {count} tile with a new heading: {tiles}.",
                       "It comes back to {count} tiles with a new heading: {tiles}.",
                       std::ssize(revisited), {{"tiles", listed(revisited, most_named_tiles)}}),
                  tr("A program with one visited flag per tile cannot find this walk.")}));
  }
  if (const std::int64_t free_steps = *steps_without_rule(maze); free_steps + 1 < std::ssize(walk))
    scene.say(free_walk_sentence(free_steps));
}

void describe_failure(Scene& scene, const Maze& maze, const Layers& layers) {
  std::set<std::size_t> tiles;
  std::optional<State> near_miss;
  for (const auto& layer : layers) {
    for (const State state : layer) {
      tiles.insert(maze.index(state.tile));
      if (!near_miss && misses_exit(maze, state)) near_miss = state;
    }
  }
  scene.say(tr_n("You can stand on only {count} tile, and it is not on the edge.",
                 "You can stand on {count} tiles in all, and none is on the edge.",
                 std::ssize(tiles)));
  if (near_miss) {
    scene.say(
        tr("You can arrive at {tile} heading {heading}, with the exit {exit} straight ahead. But a "
           "side is open there, so you must turn.",
           {{"tile", cell_name(near_miss->tile)},
            {"heading", heading_name(near_miss->heading)},
            {"exit", cell_name(ahead(near_miss->tile, near_miss->heading))}}));
  }
  const auto free_steps = steps_without_rule(maze);
  scene.say(
      free_steps
          ? free_walk_sentence(*free_steps)
          : tr("Walls shut you in: there would be no way out even without the turning rule."));
}

}  // namespace

std::string heading_name(Heading heading) {
  constexpr std::array names = {translatable("north"), translatable("east"), translatable("south"),
                                translatable("west")};
  return tr(names.at(heading));
}

void Escape::draw(Scene& scene, const Instance& instance, const Judge& /*judge*/,
                  const Heartbeat& /*budget*/) {
  const Maze maze(instance);
  const std::optional<Solution> solution = solve(instance);
  const std::string start = cell_name(maze.start());
  scene.headline = solution ? tr_n("Out in {count} step", "Out in {count} steps", solution->steps)
                            : tr("No way out");
  if (!solution) {
    scene.say(tr("Every walk from {start} comes to a dead end or goes round for ever.",
                 {{"start", start}}));
  } else if (solution->steps == 0) {
    scene.say(tr("The start, {start}, is already on the edge.", {{"start", start}}));
  } else {
    scene.say(tr("The shortest walk goes from {start} to the exit at {exit}.",
                 {{"start", start}, {"exit", cell_name(solution->walk.back())}}));
  }
  if (std::max(instance.height, instance.width) > largest_drawn_side) {
    scene.say(
        tr("The {rows} by {columns} map is too large to draw.",
           {{"rows", with_commas(instance.height)}, {"columns", with_commas(instance.width)}}));
    return;
  }

  const Layers layers =
      search(maze, [&](State state, Heading heading) { return maze.may_go(state, heading); });
  const std::vector<State> walk = solution ? with_headings(solution->walk) : std::vector<State>();
  if (solution) {
    describe_walk(scene, maze, walk);
    sketch_walk(scene.sketch, maze, walk);
  } else {
    describe_failure(scene, maze, layers);
    sketch_reach(scene.sketch, maze, layers);
  }
  if (scene.wants_films)
    scene.films = {solution ? walk_film(maze, walk) : reach_film(maze, layers),
                   queue_film(maze, layers)};
}

}  // namespace prunery::escape
