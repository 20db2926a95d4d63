#include "report/terminal_text.hpp"

#include "builtin/registry.hpp"
#include "report/markdown.hpp"
#include "report/palette.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

std::string styled(std::string_view text, std::string_view style, bool colour) {
  if (!colour || style.empty() || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", style, text);
}

/// Styles never span a line end, and no line ends in spaces.
std::string sketch_text(const Sketch& sketch, bool colour) {
  std::string out;
  std::string held_spaces;
  for (const auto& [text, ink] : sketch.runs) {
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view part = rest.substr(0, rest.find('\n'));
      const std::size_t visible = part.find_last_not_of(' ') + 1;
      if (visible > 0) {
        out += std::exchange(held_spaces, {}) +
               styled(part.substr(0, visible), look_of(ink).terminal, colour);
      }
      held_spaces += part.substr(visible);
      rest.remove_prefix(part.size());
      if (rest.empty()) break;
      out += '\n';
      held_spaces.clear();
      rest.remove_prefix(1);
    }
  }
  return out;
}

/// A sentence with a short lead, such as "Not 12: ", hangs from it.
std::string sentence_text(std::string_view sentence) {
  constexpr std::size_t longest_lead = 15;  // In bytes.
  for (const std::string_view colon : {": ", "："}) {
    const std::size_t place = sentence.substr(0, longest_lead).find(colon);
    if (place != std::string_view::npos)
      return paragraph(sentence.substr(place + colon.size()),
                       sentence.substr(0, place + colon.size()));
  }
  return paragraph(sentence);
}

}  // namespace

std::string heading_text(std::string_view heading, bool colour) {
  return styled(heading, "1", colour) + '\n';
}

std::string scene_text(const Scene& scene, std::string_view heading, bool colour) {
  std::string out;
  for (const std::string_view part : wrapped(heading, terminal_columns))
    out += heading_text(part, colour);
  out += '\n';
  if (!scene.sketch.runs.empty()) out += sketch_text(scene.sketch, colour) + '\n';
  for (const std::string& sentence : scene.paragraphs()) out += sentence_text(sentence);
  return out;
}

std::string section_text(const Section& section, bool colour) {
  return heading_text(section.heading, colour) + '\n' +
         markdown_as_text(joined(section.paragraphs, "\n\n"), colour);
}

std::string families_text() {
  std::string text;
  for (const Classic& problem : all_classics()) {
    text += tr("Families of {problem}, where --size is {meaning}:",
               {{"problem", problem.name},
                {"meaning", tr(problem.testing.scale(problem.judges.front()).name)}}) +
            '\n';
    for (const CaseMaker& family : problem.testing.families()) {
      std::vector<std::string> notes;
      if (family.is_hard) notes.push_back(tr("hard"));
      for (const Judge& judge : problem.judges) {
        if (family.applies != nullptr && family.applies(judge)) notes.emplace_back(judge.name);
      }
      text += fmt::format("  {:<14}{}{}\n", family.name, tr(family.description),
                          notes.empty() ? "" : fmt::format(" ({})", joined(notes, ", ")));
    }
  }
  return text;
}

}  // namespace prunery::report
