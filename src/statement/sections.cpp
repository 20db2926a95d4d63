#include "statement/sections.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "statement/markup.hpp"
#include "statement/phrases.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

/// A line that is longer, in bytes, is no heading.
constexpr std::size_t longest_heading = 80;

std::string without_hard_spaces(std::string_view line) {
  static const RE2 hard_space(R"([\x{A0}\x{3000}])");
  std::string plain(line);
  RE2::GlobalReplace(&plain, hard_space, " ");
  return plain;
}

/// As a file would hold it: no blank lines round it, no blanks at the ends of its lines.
std::string sample_text(std::string_view text) {
  std::string clean;
  for (const std::string_view line : lines_of(trimmed_end(text))) {
    const std::string plain = without_hard_spaces(line);
    if (!clean.empty() || !stripped(plain).empty()) clean.append(trimmed_end(plain)) += '\n';
  }
  return clean;
}

class PageReader {
 public:
  explicit PageReader(std::string_view markdown) : lines_(lines_of(markdown)) {}

  Page read() {
    skip_front_matter();
    for (; at_ < lines_.size(); ++at_) {
      const std::string_view line = stripped(lines_[at_]);
      if (line.starts_with("```"))
        read_code_block(line);
      else if (!read_heading(line))
        read_line(lines_[at_]);
    }
    end_sample();
    drop_repeats();
    std::ranges::move(labelled_, std::back_inserter(page_.samples));
    std::erase_if(page_.samples, [](const draft::Sample& sample) {
      return sample.input.empty() || has_phrase("no_sample", sample.input);
    });
    return std::move(page_);
  }

 private:
  enum class Awaited : std::uint8_t { nothing, input, answer };

  void skip_front_matter() {
    if (lines_.empty() || stripped(lines_[0]) != "---") return;
    const auto end = std::find(lines_.begin() + 1, lines_.end(), "---");
    if (end != lines_.end()) at_ = end - lines_.begin() + 1;
  }

  /// Some copies have the later sections within the story too.
  void drop_repeats() {
    std::set<std::string> later;
    for (const PageLine& line : page_.lines) {
      if (line.section != Section::story) later.insert(line.text);
    }
    std::erase_if(page_.lines, [&](const PageLine& line) {
      return line.section == Section::story && later.contains(line.text);
    });
  }

  void read_code_block(std::string_view fence) {
    std::string code;
    while (++at_ < lines_.size() && !stripped(lines_[at_]).starts_with("```"))
      code.append(lines_[at_]) += '\n';
    if (const auto label = as_phrase("sample_fence", fence)) {
      // All the inputs may come before all the answers.
      if (!(*label)["input"].empty())
        labelled_.push_back({sample_text(code)});
      else if (answered_ < labelled_.size())
        labelled_[answered_++].answer = sample_text(code);
      section_ = Section::aside;
    } else if (awaited_ != Awaited::nothing) {
      sample_ = std::move(code);
      end_sample();
    } else if (section_ == Section::input) {
      // A layout in symbols. Outside TeX its lines would pass for words.
      for (const std::string_view line : lines_of(code)) {
        const bool is_marked = contains(line, "$") || !as_phrase("symbol_line", line);
        add_line(is_marked ? std::string(line)
                           : fmt::format("${}$", joined(words_of(line), "$ $")));
      }
    }
  }

  void end_sample() {
    if (awaited_ == Awaited::input) page_.samples.push_back({sample_text(sample_)});
    if (awaited_ == Awaited::answer && !page_.samples.empty() &&
        page_.samples.back().answer.empty())
      page_.samples.back().answer = sample_text(sample_);
    awaited_ = Awaited::nothing;
    sample_.clear();
  }

  bool read_heading(std::string_view line) {
    if (line.empty() || (line.size() > longest_heading && awaited_ != Awaited::nothing))
      return false;
    const std::string text = normalised(line);
    const std::string lower = lower_case(text);
    const auto heading = find_phrase("heading", lower);
    if (!heading) return false;
    const std::string_view kind = heading->groups.front().first;
    has_section_ = true;
    const bool is_bare = !(*heading)["bare"].empty();
    end_sample();
    // Codeforces heads a sample's two halves just as it heads the two sections.
    const bool of_sample = in_examples_ && is_bare;
    if (kind == "sample_input" || (of_sample && kind == "input")) {
      awaited_ = Awaited::input;
    } else if (kind == "sample_output" || (of_sample && kind == "output")) {
      awaited_ = Awaited::answer;
    }
    in_examples_ =
        awaited_ != Awaited::nothing || kind == "examples" || (in_examples_ && kind == "aside");
    enter(in_examples_ ? "aside" : kind);
    const std::string_view rest = stripped(std::string_view(text).substr(heading->end));
    if (!rest.empty()) read_line(rest);
    return true;
  }

  void enter(std::string_view kind) {
    const auto is_input = [](const PageLine& line) { return line.section == Section::input; };
    // A statement in two languages has two such sections. The later is the translation.
    if (kind == "input" && section_ != Section::input && std::ranges::any_of(page_.lines, is_input))
      kind = "aside";
    page_.has_input_section = page_.has_input_section || kind == "input";
    section_ = kind == "input"     ? Section::input
               : kind == "output"  ? Section::output
               : kind == "limits"  ? Section::limits
               : kind == "hint"    ? Section::hint
               : kind == "partial" ? Section::partial
               : kind == "story"   ? Section::story
                                   : Section::aside;
  }

  void read_line(std::string_view line) {
    if (awaited_ == Awaited::nothing) return add_line(line);
    if (sample_.empty() && as_phrase("button", lower_case(stripped(line)))) return;
    // In a paste, nothing but a blank line and words parts an answer from its explanation.
    if (awaited_ == Awaited::answer && sample_.ends_with("\n\n") && !stripped(sample_).empty() &&
        has_phrase("explanation", lower_case(line))) {
      end_sample();
      return add_line(line);
    }
    sample_.append(line) += '\n';
  }

  /// Text from a PDF file has line ends within its sentences.
  [[nodiscard]] bool continues_last_line(std::string_view text) const {
    if (page_.lines.empty() || page_.lines.back().section != section_) return false;
    const char last = page_.lines.back().text.back();
    return (last == ',' || (last >= 'a' && last <= 'z')) && has_phrase("wrapped_start", text);
  }

  void add_line(std::string_view line) {
    std::string text = normalised(stripped(line));
    const auto marks = find_phrase("line_marks", text);
    const bool is_heading = text.starts_with('#');
    text.erase(0, marks->end);
    if (text.empty()) return;
    if ((page_.lines.empty() && !has_section_) ||
        (is_heading && !has_headed_title_ && !has_section_)) {
      has_headed_title_ = is_heading;
      page_.title = text.size() <= 2 * longest_heading ? text : "";
    }
    if (marks->end == 0 && continues_last_line(text))
      page_.lines.back().text += " " + text;
    else
      page_.lines.push_back({section_, std::move(text)});
  }

  std::vector<std::string_view> lines_;
  std::size_t at_ = 0;
  Page page_;
  Section section_ = Section::story;
  bool has_section_ = false;
  bool in_examples_ = false;
  bool has_headed_title_ = false;
  Awaited awaited_ = Awaited::nothing;
  std::string sample_;
  std::vector<draft::Sample> labelled_;  ///< From code blocks that are marked input1, output1.
  std::size_t answered_ = 0;
};

}  // namespace

Page page_of(std::string_view markdown) { return PageReader(markdown).read(); }

}  // namespace prunery::statement
