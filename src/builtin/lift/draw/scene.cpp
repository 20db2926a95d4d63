#include <algorithm>
#include <cstdlib>

#include "builtin/lift/classic.hpp"
#include "builtin/lift/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::lift {
namespace {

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
  std::vector<int> floors(visits.size());
  std::ranges::transform(visits, floors.begin(), &Visit::floor);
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
