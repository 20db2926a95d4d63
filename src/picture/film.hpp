#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "picture/graphic.hpp"

namespace prunery {

/// A picture that changes step by step. Its last step also serves as a still.
struct Film {
  static constexpr int for_ever = std::numeric_limits<int>::max();
  /// Of the words around a drawing. On a phone, it can be read in a film up to 570 wide.
  static constexpr double font = 17;

  struct Step {
    std::string caption;
    Point focus;  ///< Where it happens. A zoomed view follows this.
  };

  struct TimedGraphic {
    Graphic graphic;
    int from = -1;         ///< The first step that shows it, from 0. The backdrop has -1.
    int until = for_ever;  ///< The first step after that which does not.
  };

  /// A line of the legend.
  struct Key {
    Shape shape;
    Ink ink;
    std::string meaning;
  };

  /// Where the cells lie in a film of a grid.
  struct Cells {
    Point origin;  ///< The corner of cell (0,0), which may be off the picture.
    double pitch = 0;
    Area shown;  ///< The cells in the picture, without the numbers beside them.
  };

  /// A search over a large grid has too many steps to store. Its film is only a backdrop, and this
  /// makes the steps in the browser.
  struct Script {
    std::string_view source;  ///< JavaScript that sets `scripts[name]`.
    std::string name;
    std::map<std::string, std::vector<int>> numbers;
    std::map<std::string, std::string> words;  ///< Translated, with their gaps still open.
  };

  std::string title;
  Point size;
  std::vector<Key> legend;
  std::string note;           ///< A sentence, such as on what is left out.
  double small_print = font;  ///< Zooming in makes text of this size easy to read.
  std::optional<Cells> cells;
  std::optional<Script> script;
  std::vector<Step> steps;
  std::vector<TimedGraphic> graphics;

  /// Starts a step. What is added before the first is the backdrop.
  void step(std::string caption, Point focus) { steps.push_back({std::move(caption), focus}); }

  /// Adds a sentence to this step's caption.
  void say(std::string_view sentence);

  /// Shows a graphic from this step on. Returns what remove() takes.
  std::size_t add(Graphic graphic) {
    graphics.push_back({std::move(graphic), now(), for_ever});
    return graphics.size() - 1;
  }

  /// Shows a graphic in this step only.
  void flash(Graphic graphic) { graphics.push_back({std::move(graphic), now(), now() + 1}); }

  /// Hides a graphic from this step on.
  void remove(std::size_t graphic) { graphics[graphic].until = now(); }
  void remove(const std::vector<std::size_t>& several) {
    for (const std::size_t graphic : several) remove(graphic);
  }

  [[nodiscard]] int now() const { return static_cast<int>(steps.size()) - 1; }
};

/// What a film's last step shows at one scale, and the legend for that.
struct Still {
  Still() = default;
  Still(const Film& film, double scale);

  Point size;
  std::vector<Graphic> graphics;
  std::vector<Film::Key> legend;
  bool lacks_small_print = false;
};

}  // namespace prunery
