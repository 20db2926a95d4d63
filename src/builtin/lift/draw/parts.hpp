#pragma once

#include <memory>
#include <span>
#include "picture/scene.hpp"
#include "prunery/lift.hpp"

namespace prunery::lift {

/// A floor as the textbook search first finds it.
struct Visit {
  int floor = 0;
  int presses = 0;
  int from = 0;  ///< The floor before it, or 0 for A.
};

/// In the order of the queue, up to floor B if that can be reached.
using Visits = std::span<const Visit>;

Film ride_film(const Instance& building, std::span<const int> ride);
Film queue_film(const Instance& building, Visits visits);

/// A way to draw the building. Each shows every floor with its K, marks A and B, and has room for
/// a stop on every floor.
class View {
 public:
  View() = default;
  virtual ~View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  [[nodiscard]] virtual Point place(Visit visit) const = 0;
  virtual void add_stop(Visit visit) = 0;
  /// The press that leads to this visit.
  [[nodiscard]] virtual Graphic press(Ink ink, Visit visit) const = 0;
  /// Whether so many presses can be in view together, and still be told apart.
  [[nodiscard]] virtual bool has_room_for(std::size_t presses) const = 0;
  /// A frame around the stop.
  [[nodiscard]] virtual Graphic halo(Ink ink, Visit visit) const = 0;
};

/// The one that suits the building's height.
std::unique_ptr<View> view_for(Film& film, const Instance& building, int presses);

}  // namespace prunery::lift
