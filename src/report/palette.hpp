#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "picture/graphic.hpp"

namespace prunery::report {

struct Look {
  std::string_view name;  ///< Of its CSS variable.
  std::string_view light;
  std::string_view dark;
  std::string_view terminal;  ///< The parameters of an ANSI escape, if it has one.
};

/// In the order of Ink.
inline constexpr std::array palette = {
    Look{"ground", "#eceff4", "#222935"},        Look{"heat1", "#fff7dc", "#2b2a24"},
    Look{"heat2", "#ffecb0", "#403a24"},         Look{"heat3", "#ffdd85", "#574b23"},
    Look{"heat4", "#fbca5a", "#705d21"},         Look{"visited", "#cfe1fb", "#1f3a60"},
    Look{"wall", "#7b879b", "#525e75", "2"},     Look{"faint", "#5f6b7e", "#9ba6b8", "2"},
    Look{"text", "#18202c", "#eef1f6"},          Look{"route", "#1659c7", "#7db5ff", "1;36"},
    Look{"again", "#9333d6", "#d3a2ff", "1;35"}, Look{"notice", "#e2590b", "#ff9d57", "1;33"},
    Look{"good", "#0b8043", "#55d694", "1;32"},  Look{"bad", "#cc2233", "#ff808a", "1;31"},
    Look{"reverse", "#ffffff", "#141922"},
};
static_assert(palette.size() == static_cast<std::size_t>(Ink::reverse) + 1);

constexpr const Look& look_of(Ink ink) { return palette[static_cast<std::size_t>(ink)]; }

}  // namespace prunery::report
