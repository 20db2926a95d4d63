#include <algorithm>

#include "report/palette.hpp"
#include "report/svg.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

constexpr Point slide_size = {1600, 900};
constexpr double slide_margin = 36;
constexpr Point picture_room = {1040, slide_size.y - 2 * slide_margin};
constexpr double widest_column = 680;
constexpr double largest_scale = 1.7;
/// The mean width of a letter in a font of size 1, with room for fonts wider than Helvetica.
constexpr double letter_width = 0.53;
constexpr double line_spacing = 1.4;
/// Anything smaller is lost on a projector.
constexpr int smallest_slide_font = 20;
constexpr int largest_slide_font = 27;

/// The words beside the picture, laid out from the top down.
class WordColumn {
 public:
  explicit WordColumn(double width) : width_(width) {}

  [[nodiscard]] double height() const { return height_; }
  [[nodiscard]] const std::vector<Graphic>& graphics() const { return graphics_; }

  void add_text(Ink ink, double font, std::string_view text, double indent = 0) {
    const auto letters = static_cast<std::size_t>((width_ - indent) / (letter_width * font));
    for (const std::string_view part : wrapped(text, letters)) {
      graphics_.push_back(label(ink, {indent, height_ + font * line_spacing / 2}, font,
                                std::string(part), Align::left));
      height_ += font * line_spacing;
    }
  }

  void add_key(const Film::Key& key) {
    graphics_.push_back(sample_of(key, {{0, height_ + 3}, {22, 22}}));
    add_text(Ink::faint, smallest_slide_font, key.meaning, 36);
    skip(2);
  }

  void skip(double space) { height_ += space; }

 private:
  double width_;
  double height_ = 0;
  std::vector<Graphic> graphics_;
};

struct SlideWords {
  std::string_view title;
  std::string_view source;
  const Scene& scene;
  const Still& still;

  [[nodiscard]] WordColumn laid_out(double width, double font, std::size_t reasons) const {
    WordColumn column(width);
    column.add_text(Ink::route, 24, title);
    const auto letters = static_cast<double>(display_width(scene.headline) + 1);
    column.add_text(Ink::text, std::clamp(width / (letter_width * letters), 31.0, 54.0),
                    scene.headline);
    column.skip(10);
    for (const std::string& words : scene.paragraphs(reasons)) {
      column.add_text(Ink::text, font, words);
      column.skip(0.5 * font);
    }
    column.skip(8);
    for (const Film::Key& key : still.legend) column.add_key(key);
    column.skip(8);
    column.add_text(
        Ink::faint, smallest_slide_font,
        in_a_row(
            {scene.films.empty() ? "" : scene.films.front().note,
             still.lacks_small_print
                 ? tr("Some numbers are too small for a slide. The .html page can zoom in on them.")
                 : ""}));
    column.add_text(Ink::faint, smallest_slide_font, source);
    return column;
  }

  /// Makes the font smaller while it stays legible, and then leaves reasons out.
  [[nodiscard]] WordColumn fitted(double width) const {
    std::size_t reasons = scene.reasons.size();
    for (int font = largest_slide_font;;) {
      WordColumn column = laid_out(width, font, reasons);
      if (column.height() <= picture_room.y) return column;
      if (font > smallest_slide_font || reasons == 0) {
        --font;
      } else {
        --reasons;
      }
      if (font <= least_font) return column;
    }
  }
};

std::string placed(Point corner, double scale, const std::vector<Graphic>& graphics) {
  return fmt::format("<g transform=\"translate({:.0f} {:.0f}) scale({:.4g})\">\n{}</g>\n", corner.x,
                     corner.y, scale, svg_elements(graphics, Colours::fixed));
}

double scale_for(const Film& film) {
  return std::min({largest_scale, picture_room.x / film.size.x, picture_room.y / film.size.y});
}

}  // namespace

std::string slide(const Scene& scene, std::string_view title, std::string_view source) {
  const bool has_picture = !scene.films.empty();
  const double scale = has_picture ? scale_for(scene.films.front()) : 1;
  const Still still = has_picture ? Still(scene.films.front(), scale) : Still();
  const Point picture = still.size * scale;
  const double words_width =
      has_picture ? std::min(widest_column, slide_size.x - picture.x - 3 * slide_margin)
                  : picture_room.x;
  const WordColumn words = SlideWords{title, source, scene, still}.fitted(words_width);
  const double left = (slide_size.x - picture.x - slide_margin - words_width) / 2;
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"{9}\" width=\"{0}\" height=\"{1}\" "
      "viewBox=\"0 0 {0} {1}\" role=\"img\" {2}>\n"
      "<title>{3}: {4}</title>\n<desc>{5}</desc>\n<rect width=\"{0}\" height=\"{1}\" "
      "fill=\"{6}\"/>\n{7}{8}</svg>\n",
      slide_size.x, slide_size.y, drawing_attributes, escaped(title), escaped(scene.headline),
      escaped(joined(scene.paragraphs(), " ")), look_of(Ink::reverse).light,
      placed({left, (slide_size.y - picture.y) / 2}, scale, still.graphics),
      placed({left + picture.x + slide_margin, (slide_size.y - words.height()) / 2}, 1,
             words.graphics()),
      language_tag());
}

}  // namespace prunery::report
