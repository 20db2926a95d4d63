#include <algorithm>

#include "builtin/lift/draw/parts.hpp"
#include "text/messages.hpp"

namespace prunery::lift {
namespace {

/// Plays the search again from its visits, and tells what each button does.
class QueueFilmer {
 public:
  QueueFilmer(Film& film, const Instance& building, Visits visits)
      : film_(film),
        building_(building),
        visits_(visits),
        view_(view_for(film, building, visits.back().presses)) {
    film.step(tr("Put floor {floor}, which is A, in the queue.", {{"floor", building.from}}),
              view_->place(visits.front()));
    enqueue();
    for (std::size_t front = 0; front < halos_.size() && !has_arrived(); ++front) take(front);
    if (has_arrived()) {
      add_way_back();
    } else {
      add_failure();
    }
  }

 private:
  [[nodiscard]] bool has_arrived() const {
    return visits_[halos_.size() - 1].floor == building_.to;
  }

  /// The next visit.
  void enqueue() {
    const Visit visit = visits_[halos_.size()];
    if (visit.from != 0) {
      film_.flash(view_->press(Ink::route, visit));
      if (view_->has_room_for(visits_.size())) film_.add(view_->press(Ink::faint, visit));
    }
    view_->add_stop(visit);
    halos_.push_back(film_.add(view_->halo(Ink::notice, visit)));
  }

  void take(std::size_t front) {
    const Visit visit = visits_[front];
    const int jump = building_.jumps[visit.floor - 1];
    film_.step(tr("Take floor {floor} from the queue. It has K = {jump}.",
                  {{"floor", visit.floor}, {"jump", jump}}),
               view_->place(visit));
    film_.remove(halos_[front]);
    film_.flash(view_->halo(Ink::text, visit));
    if (jump == 0) {
      film_.say(tr("Neither button moves the lift."));
    } else {
      try_button(visit.floor - jump, false);
      if (!has_arrived()) try_button(visit.floor + jump, true);
    }
    film_.say(tr("Floors reached: {reached}. In the queue: {waiting}.",
                 {{"reached", halos_.size()}, {"waiting", halos_.size() - front - 1}}));
  }

  void try_button(int floor, bool is_up) {
    const Visits known = visits_.first(halos_.size());
    if (floor < 1 || floor > std::ssize(building_.jumps)) {
      film_.say(is_up ? tr("Up does nothing: floor {floor} would be above the top floor, {top}.",
                           {{"floor", floor}, {"top", building_.jumps.size()}})
                      : tr("Down does nothing: floor {floor} would be below floor 1.",
                           {{"floor", floor}}));
    } else if (const auto seen = std::ranges::find(known, floor, &Visit::floor);
               seen != known.end()) {
      film_.say(tr(is_up ? translatable("Up goes to {floor}, which was already seen.")
                         : translatable("Down goes to {floor}, which was already seen."),
                   {{"floor", floor}}));
      film_.flash(view_->halo(Ink::again, *seen));
    } else {
      film_.say(tr(is_up ? translatable("Up goes to {floor}, which is new and joins the queue.")
                         : translatable("Down goes to {floor}, which is new and joins the queue."),
                   {{"floor", floor}}));
      enqueue();
    }
  }

  void add_way_back() {
    const Visit last = visits_.back();
    film_.step(tr("Floor {floor} is B. The search finds the shortest rides first, so the answer is "
                  "{presses}.",
                  {{"floor", last.floor}, {"presses", last.presses}}),
               view_->place(last));
    film_.add(view_->halo(Ink::good, last));
    for (Visit visit = last; visit.from != 0;
         visit = *std::ranges::find(visits_, visit.from, &Visit::floor)) {
      film_.add(view_->has_room_for(last.presses) ? view_->press(Ink::good, visit)
                                                  : view_->halo(Ink::good, visit));
    }
    film_.legend.push_back({Shape::frame, Ink::good, tr("the way to B")});
  }

  void add_failure() {
    const Visit target = {building_.to, visits_.back().presses};
    film_.step(tr("The queue is empty, and the lift never reached floor {floor}, which is B.",
                  {{"floor", building_.to}}),
               view_->place(target));
    film_.add(view_->halo(Ink::bad, target));
    film_.legend.push_back({Shape::frame, Ink::bad, tr("floor B is never reached")});
  }

  Film& film_;
  const Instance& building_;
  Visits visits_;
  std::unique_ptr<View> view_;
  std::vector<std::size_t> halos_;  ///< One for each visit so far, shown while it is in the queue.
};

}  // namespace

Film ride_film(const Instance& building, std::span<const int> ride) {
  Film film{.title = tr("The presses")};
  const int presses = static_cast<int>(ride.size()) - 1;
  const std::unique_ptr<View> view = view_for(film, building, presses);
  film.legend.push_back({Shape::arrow, Ink::route, tr("a press")});
  film.legend.push_back({Shape::frame, Ink::good, tr("floor B")});
  film.step(tr("The lift starts on floor {floor}.", {{"floor", building.from}}),
            view->place({building.from}));
  view->add_stop({building.from});
  for (int press = 1; press <= presses; ++press) {
    const Visit visit = {ride[press], press, ride[press - 1]};
    film.step(
        tr(visit.floor > visit.from
               ? translatable("Press {press}: floor {from} has K = {jump}. Go up to floor {to}.")
               : translatable("Press {press}: floor {from} has K = {jump}. Go down to floor {to}."),
           {{"press", press},
            {"from", visit.from},
            {"jump", building.jumps[visit.from - 1]},
            {"to", visit.floor}}),
        view->place(visit));
    if (view->has_room_for(presses)) {
      film.add(view->press(Ink::route, visit));
    } else {
      film.flash(view->press(Ink::route, visit));
    }
    view->add_stop(visit);
  }
  film.say(tr("That is B."));
  film.add(view->halo(Ink::good, {building.to, presses}));
  return film;
}

Film queue_film(const Instance& building, Visits visits) {
  Film film{.title = tr("The breadth-first search")};
  film.legend = {{Shape::frame, Ink::notice, tr("in the queue")},
                 {Shape::frame, Ink::text, tr("just taken from the queue")},
                 {Shape::frame, Ink::again, tr("already seen")}};
  const QueueFilmer filmer(film, building, visits);
  return film;
}

}  // namespace prunery::lift
