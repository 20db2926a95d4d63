#include <algorithm>
#include <cstdlib>

#include "builtin/lift/classic.hpp"
#include "builtin/lift/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::lift {
namespace {

constexpr int most_listed_floors = 12;
constexpr int lane_width = 48;
constexpr int floor_width = lane_width / most_listed_floors;
constexpr int words_width = 30;

/// The building lies on its side, with floor 1 at the left.
class Lane {
 public:
  explicit Lane(const Instance& building)
      : building_(building), floors_(static_cast<int>(building.jumps.size())) {}

  void sketch_heading(Sketch& sketch) const {
    if (floors_ > most_listed_floors) {
      sketch.add(
          fmt::format("{:>{}}1{:>{}}\n", tr("floor") + ' ', words_width, floors_, lane_width - 1),
          Ink::faint);
      return;
    }
    std::string numbers;
    std::string jumps;
    for (int floor = 1; floor <= floors_; ++floor) {
      const int jump = building_.jumps[floor - 1];
      numbers += fmt::format("{:>{}}", floor, floor_width);
      jumps += fmt::format("{:>{}}", jump > 999 ? "..." : std::to_string(jump), floor_width);
    }
    sketch.add(fmt::format("{:>{}}{}\n", tr("floor"), words_width, numbers), Ink::faint);
    sketch.add(fmt::format("{:>{}}{}\n", "K", words_width, jumps));
  }

  void sketch_press(Sketch& sketch, int number, int from, int to) const {
    std::string track(std::max(column(from), column(to)) + 1, ' ');
    std::fill(track.begin() + std::min(column(from), column(to)), track.end(), '-');
    track[column(from)] = 'o';
    track[column(to)] = to > from ? '>' : '<';
    const std::string sum =
        fmt::format("{} {} {} = {}", from, to > from ? '+' : '-', building_.jumps[from - 1], to);
    sketch.add(
        padded(tr("press {number}: {sum}", {{"number", number}, {"sum", sum}}), words_width));
    sketch.add(track + '\n', Ink::route);
  }

 private:
  [[nodiscard]] int column(int floor) const {
    if (floors_ <= most_listed_floors) return floor * floor_width - 1;
    return (floor - 1) * (lane_width - 1) / (floors_ - 1);
  }

  const Instance& building_;
  int floors_;
};

void sketch_ride(Sketch& sketch, const Instance& building, std::span<const int> ride) {
  if (ride.size() == 1) return;
  const Lane lane(building);
  lane.sketch_heading(sketch);
  for (int press = 1; press < std::ssize(ride); ++press)
    lane.sketch_press(sketch, press, ride[press - 1], ride[press]);
}

void sketch_reach(Sketch& sketch, const Instance& building, Visits visits) {
  constexpr std::size_t most_lines = 24;
  constexpr std::string_view columns = "{:>8}{:>8}{:>12}{:>8}{:>8}\n";
  const auto target = [&](int floor) {
    return floor < 1 || floor > std::ssize(building.jumps) ? "-" : std::to_string(floor);
  };
  sketch.add(fmt::format(columns, tr("presses"), tr("floor"), "K", tr("down to"), tr("up to")),
             Ink::faint);
  for (const auto [floor, presses, from] : visits.first(std::min(visits.size(), most_lines))) {
    const int jump = building.jumps[floor - 1];
    sketch.add(
        fmt::format(columns, presses, floor, jump, target(floor - jump), target(floor + jump)));
  }
  if (visits.size() <= most_lines) return;
  const auto rest = transformed(visits.subspan(most_lines), &Visit::floor);
  sketch.add(paragraph(joined(rest, ", "), tr("Then: ")));
}

constexpr std::size_t most_drawn_floors = 256;
constexpr std::size_t most_named_floors = 14;

std::vector<Visit> search(const Instance& building) {
  std::vector<Visit> queue = {{.floor = building.from}};
  std::vector<bool> seen(building.jumps.size() + 1);
  seen[building.from] = true;
  for (std::size_t front = 0; front < queue.size() && !seen[building.to]; ++front) {
    const Visit now = queue[front];
    for (const int way : {-1, 1}) {
      const int next = now.floor + way * building.jumps[now.floor - 1];
      if (next < 1 || next > std::ssize(building.jumps) || seen[next] || seen[building.to])
        continue;
      seen[next] = true;
      queue.push_back({next, now.presses + 1, now.floor});
    }
  }
  return queue;
}

void describe_ride(Scene& scene, const Instance& building, const Solution& solution) {
  scene.headline = tr_n("Floor {floor} in {count} press", "Floor {floor} in {count} presses",
                        solution.presses, {{"floor", building.to}});
  if (solution.presses == 0) {
    scene.say(tr("The lift is already on floor B."));
    return;
  }
  scene.say(
      tr("From floor {start}, the lift stops at {stops}. Each press moves it by the K of the floor "
         "that it leaves.",
         {{"start", building.from},
          {"stops", listed(std::span(solution.floors).subspan(1), most_named_floors)}}));
  if (const int highest = std::ranges::max(solution.floors);
      highest > std::max(building.from, building.to))
    scene.say(
        tr("On the way it goes up to floor {floor}, above both A and B.", {{"floor", highest}}));
  if (solution.presses > 1) {
    scene.say(tr_n("No ride is shorter: {count} press cannot reach floor {floor}.",
                   "No ride is shorter: {count} presses or fewer cannot reach floor {floor}.",
                   solution.presses - 1, {{"floor", building.to}}));
  }
}

void describe_failure(Scene& scene, const Instance& building, Visits visits) {
  std::vector<int> floors = transformed(visits, &Visit::floor);
  std::ranges::sort(floors);
  scene.say(tr_n("The lift can be on only {count} floor: {floors}. No press leads away from it.",
                 "The lift can be on only {count} floors: {floors}. No press leads away from them.",
                 std::ssize(floors), {{"floors", listed(floors, most_named_floors)}}));
  std::vector<int> feeders;
  for (int floor = 1; floor <= std::ssize(building.jumps); ++floor) {
    if (floor != building.to && std::abs(building.to - floor) == building.jumps[floor - 1])
      feeders.push_back(floor);
  }
  scene.say(feeders.empty()
                ? tr("In fact, no other floor has a press that leads to floor {floor}.",
                     {{"floor", building.to}})
                : tr_n("Only floor {floors} leads to floor {floor}, and the lift never gets there.",
                       "Only floors {floors} lead to floor {floor}, and the lift never gets there.",
                       std::ssize(feeders),
                       {{"floor", building.to}, {"floors", listed(feeders, most_named_floors)}}));
}

}  // namespace

void Lift::draw(Scene& scene, const Instance& instance, const Judge& /*judge*/,
                const Heartbeat& /*budget*/) {
  scene.headline = tr("Floor {floor} cannot be reached", {{"floor", instance.to}});
  if (leaves_the_building(instance)) {
    if (instance.from == instance.to) describe_ride(scene, instance, {.floors = {instance.from}});
    scene.say(
        tr("Floor {floor} is above the top floor, {top}, so no press leads to it or from it.",
           {{"floor", std::max(instance.from, instance.to)}, {"top", instance.jumps.size()}}));
    return;
  }
  const std::optional<Solution> solution = solve(instance);
  if (solution) {
    describe_ride(scene, instance, *solution);
  } else {
    scene.say(tr("No presses lead from floor {from} to floor {to}.",
                 {{"from", instance.from}, {"to", instance.to}}));
  }
  if (instance.jumps.size() > most_drawn_floors) {
    scene.say(tr("The building, with {floors} floors, is too large to draw.",
                 {{"floors", with_commas(std::ssize(instance.jumps))}}));
    return;
  }

  const std::vector<Visit> visits = search(instance);
  if (solution) {
    sketch_ride(scene.sketch, instance, solution->floors);
  } else {
    describe_failure(scene, instance, visits);
    sketch_reach(scene.sketch, instance, visits);
  }
  if (!scene.wants_films) return;
  if (solution) scene.films.push_back(ride_film(instance, solution->floors));
  scene.films.push_back(queue_film(instance, visits));
}

}  // namespace prunery::lift
