#include "report/page.hpp"

#include "base/embedded.hpp"
#include "report/markdown.hpp"
#include "report/palette.hpp"
#include "report/plain_page.hpp"
#include "report/svg.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

constexpr std::size_t full_page_bytes = 30'000'000;
constexpr int most_page_cases = 1'000;

std::string hint_html(const std::vector<Section>& hint) {
  std::string html;
  for (const auto& [heading, paragraphs] : hint) {
    html += fmt::format("<details><summary>{}</summary>\n{}</details>\n", escaped(heading),
                        markdown_as_html(joined(paragraphs, "\n\n")));
  }
  return html;
}

Section keys_help() {
  return {
      tr("Mouse and keys"),
      {tr("Click a place in the picture, or a line of the list, to go to its step. When you have "
          "zoomed in, drag the picture to move it."),
       tr("`Left` and `Right` go one step, `Home` and `End` go to either end, and `Space` plays."),
       tr("`[` and `]` change the case, `S` changes the film, and `D` turns dark or light."),
       tr("`Z` zooms in or out, `+` and `-` zoom a little, and `Shift` with an arrow key moves the "
          "picture.")}};
}

std::string_view page_asset(std::string_view name) {
  return embedded(fmt::format("src/report/assets/{}", name));
}

}  // namespace

bool Page::is_full() const { return cases_.size() >= full_page_bytes || count_ == most_page_cases; }

void Page::add_case(std::int64_t number, const Scene& scene) {
  ++count_;
  options_ +=
      fmt::format("<option value=\"{}\">{}</option>\n", number, escaped(scene.heading(number)));
  cases_ += fmt::format("<script type=\"text/plain\" id=\"case-{}\">{}</script>\n", number,
                        packed_scene(scene));
  for (const Film& film : scene.films) {
    if (film.script) scripts_.insert(film.script->source);
  }
}

std::string Page::html(std::string_view title, std::string_view source,
                       const std::vector<Section>& hint, std::int64_t left_out) const {
  const auto words = [](std::string_view english) { return escaped(tr(english)); };
  const std::string script =
      fmt::format("{}{}{}{}{}", page_asset("film.js"), page_asset("board.js"), joined(scripts_, ""),
                  page_asset("stage.js"), page_asset("page.js"));
  return filled(
      page_asset("page.html"),
      {{"language", language_tag()},
       {"title", escaped(title)},
       {"source", escaped(source)},
       {"light", palette_css(&Look::light)},
       {"dark", palette_css(&Look::dark)},
       {"style", page_asset("page.css")},
       {"drawing", drawing_attributes},
       {"options", options_},
       {"left-out", left_out == 0 ? "" : escaped(cases_left_out_sentence(left_out))},
       {"hint", hint_html(hint) + hint_html({keys_help()})},
       {"cases", cases_},
       {"settings", page_settings()},
       {"script", script},
       {"case-label", words(translatable("Case"))},
       {"dark-label", words(translatable("Dark"))},
       {"films-label", words(translatable("What to watch"))},
       {"zoom-label", words(translatable("Zoom"))},
       {"closer-label", words(translatable("Zoom in"))},
       {"further-label", words(translatable("Zoom out"))},
       {"first-label", words(translatable("First step"))},
       {"back-label", words(translatable("Step back"))},
       {"next-label", words(translatable("Step forward"))},
       {"last-label", words(translatable("Last step"))},
       {"step-label", words(translatable("Step"))},
       {"speed-label", words(translatable("Speed"))},
       {"slow-label", words(translatable("Slow"))},
       {"normal-label", words(translatable("Normal"))},
       {"fast-label", words(translatable("Fast"))},
       {"fastest-label", words(translatable("Very fast"))},
       {"small-print", words(translatable("Zoom in to read the small numbers."))},
       {"no-script",
        words(translatable("This page needs JavaScript, and a browser from 2023 or later."))}});
}

std::string cases_left_out_sentence(std::int64_t left_out) {
  return tr_n(
      "The page is full, so it leaves out the last {count} case. Use --case to see it.",
      "The page is full, so it leaves out the last {count} cases. Use --case to see one of them.",
      left_out);
}

}  // namespace prunery::report
