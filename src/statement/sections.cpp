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
/// Of a code block without fences.
constexpr std::string_view indent = "    ";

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
    for (; at_ < lines_.size(); ++at_) {
      const std::string_view line = stripped(lines_[at_]);
      if (line.starts_with("```"))
        read_code_block(line);
      else if (awaited_ != Awaited::nothing && stripped(sample_).empty() && !line.empty() &&
               lines_[at_].starts_with(indent) && at_ > 0 && stripped(lines_[at_ - 1]).empty())
        read_indented_block();
      else if (!read_heading(line))
        read_line(lines_[at_]);
    }
    end_sample();
    drop_repeats();
    std::set<std::string> inputs;
    std::erase_if(page_.samples, [&](const draft::Sample& sample) {
      return has_phrase("no_sample", sample.input) || !inputs.insert(sample.input).second;
    });
    return std::move(page_);
  }

 private:
  enum class Awaited : std::uint8_t { nothing, input, answer };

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
    for (++at_; at_ < lines_.size() && !stripped(lines_[at_]).starts_with("```"); ++at_)
      code.append(lines_[at_]) += '\n';
    if (const auto label = as_phrase("sample_fence", fence)) {
      awaited_ = (*label)["input"].empty() ? Awaited::answer : Awaited::input;
      section_ = Section::aside;
    }
    // HDU puts its hint within the answer's block.
    if (awaited_ == Awaited::answer) code = code.substr(0, code.find("\nHint\n"));
    if (awaited_ != Awaited::nothing) {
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

  void read_indented_block() {
    for (;
         at_ < lines_.size() && (lines_[at_].starts_with(indent) || stripped(lines_[at_]).empty());
         ++at_)
      sample_.append(lines_[at_].substr(std::min(indent.size(), lines_[at_].size()))) += '\n';
    --at_;
    end_sample();
  }

  void end_sample() {
    if (awaited_ == Awaited::input && !sample_text(sample_).empty())
      page_.samples.push_back({sample_text(sample_)});
    // All the inputs may come before all the answers.
    if (awaited_ == Awaited::answer && answered_ < page_.samples.size())
      page_.samples[answered_++].answer = sample_text(sample_);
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
    // Above the story, "input" only says where the input comes from.
    const std::string_view rest = stripped(std::string_view(text).substr(heading->end));
    const std::string_view next = rest.empty() && at_ + 1 < lines_.size() ? lines_[at_ + 1] : rest;
    if (!in_examples_ && as_phrase("stream", lower_case(stripped(next)))) return false;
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
    if (!rest.empty()) read_line(rest);
    return true;
  }

  void enter(std::string_view kind) {
    const auto is_input = [](const PageLine& line) { return line.section == Section::input; };
    // A statement in two languages has two such sections. The later is the translation.
    if (kind == "input" && section_ != Section::input && std::ranges::any_of(page_.lines, is_input))
      kind = "aside";
    page_.has_input_section = page_.has_input_section || kind == "input";
    constexpr std::array<std::string_view, 6> kinds = {"story",  "input", "output",
                                                       "limits", "hint",  "partial"};
    section_ =
        static_cast<Section>(std::ranges::find(kinds, kind) - kinds.begin());  // Or else an aside.
  }

  void read_line(std::string_view line) {
    if (awaited_ == Awaited::nothing) {
      add_line(line);
      return;
    }
    if (sample_.empty() && as_phrase("button", lower_case(stripped(line)))) return;
    // In a paste, only its words tell an explanation from the answer before it.
    if (awaited_ == Awaited::answer && !stripped(sample_).empty() &&
        has_phrase("explanation", lower_case(line)) &&
        (sample_.ends_with("\n\n") ||
         !has_phrase("explanation", lower_case(lines_of(stripped(sample_))[0])))) {
      end_sample();
      add_line(line);
      return;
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

  std::size_t answered_ = 0;
};

}  // namespace

Page page_of(std::string_view markdown) { return PageReader(markdown).read(); }

}  // namespace prunery::statement
