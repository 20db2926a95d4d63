#include "statement/statement.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>

#include "statement/binding.hpp"
#include "statement/layout.hpp"
#include "statement/markup.hpp"
#include "statement/phrases.hpp"
#include "text/encoding.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

/// The words of the longest real statements come to a third of this.
constexpr std::size_t most_prose_bytes = 200'000;

std::string text_of(std::string_view bytes) {
  if (bytes.size() > most_bytes)
    throw Unreadable(
        tr("A statement may have at most {size} MB.", {{"size", most_bytes / 1'000'000}}));
  auto text = as_utf8(bytes);
  if (!text || contains(*text, std::string_view("\0", 1)) || text->starts_with("%PDF"))
    throw Unreadable(
        tr("This is not text. Save the statement as a web page, or paste it into a .txt file."));
  if (!contains(*text, "\n")) std::ranges::replace(*text, '\r', '\n');
  std::erase(*text, '\r');
  // A blog's settings come before the statement.
  const std::size_t settings_end =
      text->starts_with("---\n") ? text->find("\n---\n") : std::string::npos;
  return settings_end == std::string::npos ? *text : text->substr(settings_end + 5);
}

/// The number in that phrase, in seconds or in megabytes.
std::optional<double> amount_in(std::string_view phrase, std::string_view text) {
  const auto match = find_phrase(phrase, text);
  if (!match) return std::nullopt;
  const auto number = [](std::string_view digits) {
    return std::strtod(std::string(digits).c_str(), nullptr);
  };
  const double amount =
      number((*match)["number"]) * number(meaning_of("units", (*match)["unit"]).value_or("1"));
  return amount > 0 && amount < 1e6 ? std::optional(amount) : std::nullopt;
}

/// The limits of time and memory, and the files. A label may stand on the line above its value.
void read_resources(const Page& page, Reading& reading) {
  std::string before;
  for (const PageLine& line : page.lines) {
    const std::string own = lower_case(line.text);
    std::string text = fmt::format("{}\t{}", before, own);
    std::erase_if(text,
                  [](char symbol) { return symbol == '$' || symbol == '*' || symbol == '`'; });
    before = own;
    if (!reading.seconds) reading.seconds = amount_in("time_limit", text);
    if (const auto megabytes = reading.megabytes ? std::nullopt : amount_in("memory_limit", text))
      reading.megabytes = static_cast<int>(std::ceil(*megabytes));
    if (const auto file = reading.io.empty() ? find_phrase("input_file", text) : std::nullopt) {
      const std::string_view name = (*file)["name"];
      const std::size_t at = own.find(std::string(name) + ".in");
      reading.io =
          name.empty() || at == std::string::npos ? "standard" : line.text.substr(at, name.size());
    }
  }
}

/// "1e-6" for 10^{-6}.
std::string tolerance_in(const Sentence& sentence) {
  for (const Marker& marker : sentence.markers) {
    for (const auto& group : marker.formula.groups) {
      const auto small = as_phrase("small_number", group[0].text);
      if (small)
        return (*small)["exponent"].empty() ? group[0].text
                                            : fmt::format("1e-{}", (*small)["exponent"]);
    }
  }
  return "";
}

void read_output(const Prose& prose, Reading& reading) {
  draft::Fact tolerance;
  draft::Fact any_case;
  for (const Sentence& sentence : prose.sentences) {
    if (has_phrase("interactive", sentence.shape)) reading.is_interactive = true;
    if (sentence.section == Section::input) continue;
    const std::string words = sentence.words_at(0, sentence.shape.size());
    if (has_phrase("tolerance", sentence.shape) && !tolerance.is_known())
      tolerance = stated(tolerance_in(sentence), words);
    if (sentence.section == Section::aside) continue;
    if (sentence.section != Section::story && has_phrase("any_case", sentence.shape))
      any_case = stated("anycase", words);
    if (has_phrase("several_answers", sentence.shape) && !has_phrase("any_case", sentence.shape))
      reading.has_several_answers = true;
  }
  if (tolerance.is_known())
    reading.tree.output = stated(
        "reals " + tolerance.text + (any_case.is_known() ? " anycase" : ""), tolerance.words);
  else if (any_case.is_known())
    reading.tree.output = stated("tokens anycase", any_case.words);
}

std::vector<std::string> names_in(const Prose& prose) {
  constexpr std::size_t most_names = 100;
  std::vector<std::string> names;
  for (const Sentence& sentence : prose.sentences) {
    for (const Marker& marker : sentence.markers) {
      if (sentence.section != Section::input || marker.kind != 'V' || names.size() == most_names)
        continue;
      const std::string name = unindexed(marker.formula.term().names[0]);
      if (!contains(names, name) && !as_phrase("index_letter", name)) names.push_back(name);
    }
  }
  return names;
}

}  // namespace

Reading read(std::string_view bytes) {
  const std::string text = text_of(bytes);
  Reading reading;
  const bool is_paste =
      !is_html(text) && !contains(text, "$") && !contains(text, "```") && !contains(text, "</");
  if (is_paste)
    reading.markdown = text.size() < most_prose_bytes ? mended_paste(text) : text;
  else
    reading.markdown = is_html(text) ? markdown_of_html(text) : without_tags(text);
  Page page = page_of(reading.markdown);
  std::size_t prose_bytes = 0;
  for (const PageLine& line : page.lines) prose_bytes += line.text.size();
  if (prose_bytes > most_prose_bytes)
    throw Unreadable(tr("A statement may have at most {size} KB of words, besides its samples.",
                        {{"size", most_prose_bytes / 1000}}));
  const auto prose =
      std::make_shared<const Prose>(prose_of(page, is_paste && !contains(reading.markdown, "10^")));
  read_resources(page, reading);
  read_output(*prose, reading);
  if (!page.has_input_section && page.samples.empty() && !reading.is_interactive)
    throw Unreadable(
        tr("This does not look like a statement: it has no section on the input, and no sample."));
  reading.title = page.title;
  reading.samples = std::move(page.samples);
  reading.notes = prose->notes;
  reading.names = names_in(*prose);
  reading.bind = [prose](draft::Tree& tree) { bind(*prose, tree); };

  draft::Tree& tree = reading.tree;
  tree.doubts = prose->doubts;
  if (!reading.is_interactive) tree.parts = layout_of(*prose, reading.samples);
  if (reading.samples.empty())
    tree.doubts.push_back(tr("The statement has no sample to check this against."));
  reading.bind(tree);
  if (std::ranges::any_of(tree.unread,
                          [](const std::string& words) { return contains(words, "[picture]"); }))
    reading.notes.push_back(tr("Some limits may be in a picture, which cannot be read."));
  return reading;
}

}  // namespace prunery::statement
