#pragma once

// Graphics as SVG elements, for both the slide and the page.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include "picture/film.hpp"
#include "picture/scene.hpp"

namespace prunery::report {

enum class Colours : std::uint8_t {
  fixed,   ///< The light ones, written out, since slide programs know no CSS variables.
  themed,  ///< CSS variables, which the page sets.
};

/// For an element that holds graphics.
inline constexpr std::string_view drawing_attributes =
    R"(font-family="Helvetica, Arial, 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', )"
    R"('Noto Sans CJK SC', sans-serif" text-anchor="middle" )"
    R"(stroke-linecap="round" stroke-linejoin="round")";

/// Safe as the text of an element and in a quoted attribute, in XML and in HTML.
std::string escaped(std::string_view text);

/// The chosen language, for a `lang` attribute.
std::string_view language_tag();

/// In painting order.
std::string svg_elements(std::vector<Graphic> graphics, Colours colours);

/// A legend's sample, to fit `area`.
Graphic sample_of(const Film::Key& key, Area area);

/// An SVG file of 16 by 9: the scene's still beside its words. `source` says which case it is.
std::string slide(const Scene& scene, std::string_view title, std::string_view source);

}  // namespace prunery::report
