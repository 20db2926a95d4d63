#pragma once

#include <string>
#include <string_view>

#include "core/teaching/lesson.hpp"
#include "core/teaching/scene.hpp"

namespace prunery::render {

/// The headline, after `lead`; then the sketch; then the sentences.
std::string scene_text(const Scene& scene, std::string_view lead, bool colour);

/// A heading and its wrapped paragraphs.
std::string section_text(const Section& section, bool colour);

std::string heading_text(std::string_view heading, bool colour);

}  // namespace prunery::render
