#include "report/page.hpp"

#include <zlib.h>

#include <array>
#include <cmath>
#include <map>
#include <new>
#include <nlohmann/json.hpp>
#include <tuple>

#include "report/palette.hpp"
#include "report/svg.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

using nlohmann::json;

std::int64_t hundredths(double length) { return std::llround(100 * length); }

json place_data(Point point) { return {std::round(point.x), std::round(point.y)}; }

/// A graphic but for where and when it is. A large film repeats a few of these many times.
auto stamp_of(const Graphic& graphic) {
  return std::tuple(graphic.shape, graphic.ink, hundredths(graphic.extent.x),
                    hundredths(graphic.extent.y), hundredths(graphic.weight),
                    hundredths(graphic.curve), graphic.align, graphic.least_scale,
                    graphic.most_scale, std::string_view(graphic.text));
}

void add_graphics(json& data, const Film& film) {
  std::map<decltype(stamp_of({})), std::int64_t> numbers;
  json& stamps = data["stamps"] = json::array();
  std::string placings;
  std::array<std::int64_t, 3> before{};
  for (const auto& [graphic, from, until] : film.graphics) {
    const auto [stamp, is_new] = numbers.try_emplace(stamp_of(graphic), std::ssize(numbers));
    if (is_new) stamps.push_back(stamp->first);
    const std::array<std::int64_t, 3> now = {hundredths(graphic.at.x), hundredths(graphic.at.y),
                                             from};
    for (const std::int64_t number :
         {stamp->second, now[0] - before[0], now[1] - before[1], now[2] - before[2],
          std::int64_t{until == Film::for_ever ? -1 : until - from}}) {
      append_number(placings, number);
      placings += ' ';
    }
    before = now;
  }
  data["placings"] = trimmed_end(placings);
}

json film_data(const Film& film) {
  json data = {{"title", film.title},
               {"size", place_data(film.size)},
               {"note", film.note},
               {"smallPrint", film.small_print},
               {"steps", json::array()}};
  for (const Film::Key& key : film.legend)
    data["legend"].push_back(
        {svg_elements({sample_of(key, {{0, 0}, {22, 22}})}, Colours::themed), key.meaning});
  for (const auto& [caption, focus] : film.steps)
    data["steps"].push_back({caption, place_data(focus)});
  if (film.cells) {
    data["cells"] = {{"origin", place_data(film.cells->origin)},
                     {"pitch", film.cells->pitch},
                     {"corner", place_data(film.cells->shown.corner)},
                     {"size", place_data(film.cells->shown.size)}};
  }
  if (film.script)
    data["script"] = {{"name", film.script->name},
                      {"numbers", film.script->numbers},
                      {"words", film.script->words}};
  add_graphics(data, film);
  return data;
}

std::string deflated(const std::string& text) {
  constexpr int level = 3;  // Higher levels take twice as long to save a tenth.
  const uLong plain_size = static_cast<std::uint32_t>(text.size());
  uLongf size = compressBound(plain_size);
  std::string bytes(size, '\0');
  // NOLINTBEGIN(*-reinterpret-cast): zlib's bytes are unsigned.
  if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size,
                reinterpret_cast<const Bytef*>(text.data()), plain_size, level) != Z_OK) {
    throw std::bad_alloc();
  }
  // NOLINTEND(*-reinterpret-cast)
  bytes.resize(size);
  return bytes;
}

std::string in_base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < three.size(); ++byte)
      bits |= std::uint32_t{static_cast<unsigned char>(three[byte])} << (16 - 8 * byte);
    // Browsers need no padding.
    for (std::size_t digit = 0; digit <= three.size(); ++digit)
      text += digits[(bits >> (18 - 6 * digit)) % digits.size()];
  }
  return text;
}

}  // namespace

std::string packed_scene(const Scene& scene) {
  json data = {
      {"headline", scene.headline}, {"paragraphs", scene.paragraphs()}, {"films", json::array()}};
  for (const Film& film : scene.films) data["films"].push_back(film_data(film));
  return in_base64(deflated(data.dump()));
}

std::string page_settings() {
  json data = {{"leastFont", least_font},
               {"words",
                {{"play", tr("Play")},
                 {"pause", tr("Pause")},
                 {"counter", tr("Step {step} of {steps}")},
                 {"nothingHere", tr("No step happens at that place.")},
                 {"more", tr("{count} more")},
                 {"inARow", in_a_row({"{first}", "{second}"})}}}};
  for (const Look& look : palette) data["inks"].push_back(look.name);
  return data.dump();
}

}  // namespace prunery::report
