// HTML as Markdown. Only what a statement needs is kept: headings, lists, tables, code, formulas.

#include <gumbo.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <memory>
#include <span>

#include "statement/markup.hpp"
#include "statement/phrases.hpp"
#include "statement/statement.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

/// Real pages stay under 100. The parser's time grows with the square of the depth.
constexpr int deepest_nesting = 400;

using Node = const GumboNode*;

bool is_element(Node node) { return node->type == GUMBO_NODE_ELEMENT; }

std::span<const Node> children_of(Node node) {
  const GumboVector& children = node->v.element.children;
  return {reinterpret_cast<const Node*>(children.data), children.length};
}

std::string_view attribute(Node node, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&node->v.element.attributes, name);
  return found == nullptr ? "" : found->value;
}

/// Gumbo has no names for most of MathML's tags.
std::string tag_of(Node node) {
  if (node->v.element.tag != GUMBO_TAG_UNKNOWN)
    return gumbo_normalized_tagname(node->v.element.tag);
  GumboStringPiece name = node->v.element.original_tag;
  if (name.length < 2) return "";
  gumbo_tag_from_original_text(&name);
  return lower_case({name.data, name.length});
}

/// What to do with the element, by its class or else its tag: see `=elements` in phrases.txt.
std::string_view role_of(Node node) {
  for (const std::string_view name : words_of(attribute(node, "class"))) {
    if (const auto role = meaning_of("elements", "." + std::string(name))) return *role;
  }
  return meaning_of("elements", tag_of(node)).value_or("");
}

/// Only tags that the tables know reach the parser. Any other `<`, as in 0<a<b, is text.
std::string safe_html(std::string_view html) {
  static const RE2 unseen(
      R"((?is)<!--.*?-->|<(?:!doctype|\?xml)[^>]*>|<style\b.*?</style>|)"
      R"(<svg\b.*?</svg>|(<script[^>]*math/tex.*?</script>)|<script\b.*?</script>)");
  static const RE2 tag(
      R"re(<(/?)([A-Za-z][\w:-]*)(?:\s+[\w:@.-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+))?)*\s*(/?)>)re");
  std::string text(html);
  RE2::GlobalReplace(&text, unseen, "\\1");
  std::string safe;
  std::map<std::string, int> open;
  int depth = 0;
  for (re2::StringPiece rest(text); !rest.empty();) {
    const char* start = rest.data();
    std::string closes;
    std::string name;
    std::string closed;
    if (*start != '<' || !RE2::Consume(&rest, tag, &closes, &name, &closed)) {
      safe += *start == '<' ? std::string_view("&lt;") : std::string_view(start, 1);
      rest.remove_prefix(1);
      continue;
    }
    name = lower_case(name);
    if (!meaning_of("elements", name)) continue;
    // Under its own name, MathML would put the parser into a mode where odd tables abort it.
    safe += name == "math" ? fmt::format("<{}mathml>", closes) : std::string(start, rest.data());
    if (as_phrase("unclosed_tag", name) || (!closes.empty() && open[name] == 0)) continue;
    open[name] += closes.empty() ? 1 : -1;
    depth += closes.empty() ? 1 : -1;
    if (depth > deepest_nesting) throw Unreadable(tr("This page's tags are nested too deeply."));
  }
  return safe;
}

class MarkdownWriter {
 public:
  explicit MarkdownWriter(bool keeps_line_ends) : keeps_line_ends_(keeps_line_ends) {}

  std::string written(std::string_view html) {
    const std::string safe = safe_html(html);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* tree) { gumbo_destroy_output(&options, tree); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> tree(
        gumbo_parse_with_options(&options, safe.data(), safe.size()), destroy);
    write(tree->root);
    return std::move(out_);
  }

 private:
  void write(Node node) {
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
      write_text(node->v.text.text);
    if (!is_element(node) || depth_ > deepest_nesting) return;
    ++depth_;
    const std::string_view role = role_of(node);
    if (role != "hidden" && !write_formula(node, role)) write_element(node, role);
    --depth_;
  }

  void write_text(std::string_view text) {
    for (const char symbol : text) {
      const bool is_blank = symbol == ' ' || symbol == '\n' || symbol == '\t';
      if (!is_blank || in_code_block_ || keeps_line_ends_)
        out_ += symbol;
      else if (!out_.empty() && out_.back() != ' ' && out_.back() != '\n')
        out_ += ' ';
    }
  }

  void write_children(Node node) {
    for (const Node child : children_of(node)) write(child);
  }

  std::string text_of(Node node) {
    std::string before = std::exchange(out_, "");
    write_children(node);
    return std::exchange(out_, std::move(before));
  }

  void end_line() {
    if (!out_.empty() && out_.back() != '\n') out_ += '\n';
  }

  void write_element(Node node, std::string_view role) {
    if (role == "break") {
      out_ += '\n';
    } else if (role == "picture") {
      out_ += "![](picture)";
    } else if (role == "pre" && !in_code_block_) {
      in_code_block_ = true;
      const std::string code = text_of(node);
      in_code_block_ = false;
      end_line();
      out_ += fmt::format("\n```\n{}\n```\n\n", trimmed_end(code));
    } else if (role == "code" && !in_code_block_ && !in_formula_) {
      out_ += "`" + text_of(node) + "`";
    } else if (role == "heading" || role == "item") {
      end_line();
      out_ += fmt::format("{} {}\n", role == "item" ? "-" : "\n##", stripped(text_of(node)));
    } else if (role == "cell") {
      const std::string cell = text_of(node);
      // A table that only lays out the page is no table.
      out_ += contains(stripped(cell), "\n") ? "\n" + cell + "\n" : "| " + cell + " ";
    } else {
      if (role == "block" || role == "paragraph") end_line();
      write_children(node);
      if (role == "block" || role == "paragraph") end_line();
      if (role == "paragraph" && !in_code_block_) out_ += '\n';
    }
  }

  /// The first element within `node` that has this role.
  Node find(Node node, std::string_view role, int depth = 0) {
    for (const Node child : children_of(node)) {
      if (!is_element(child) || depth > deepest_nesting) continue;
      if (role_of(child) == role) return child;
      if (const Node found = find(child, role, depth + 1)) return found;
    }
    return nullptr;
  }

  bool write_formula(Node node, std::string_view role) {
    const std::string_view mathml = attribute(node, "data-mathml");
    if (!mathml.empty() && !in_formula_ && depth_ < deepest_nesting / 2) {
      MarkdownWriter inner(false);
      inner.depth_ = depth_ + deepest_nesting / 2;
      write_tex(inner.written(mathml));
      follows_rendering_ = true;
    } else if (role == "script") {
      if (!std::exchange(follows_rendering_, false)) write_tex(text_of(node));
    } else if ((role == "formula" || role == "mathml") && !in_formula_) {
      Node best = find(node, "tex");
      if (best == nullptr) best = find(node, "mathml");
      in_formula_ = true;
      const std::string tex = text_of(best != nullptr ? best : node);
      in_formula_ = false;
      write_tex(tex);
    } else if (role == "raised" || role == "lowered") {
      out_ += (role == "raised" ? "^{" : "_{") + text_of(node) + "}";
    } else if (role == "scripts") {
      write_katex_scripts(node);
    } else if (contains(role, "{}")) {
      write_mathml(node, role);
    } else {
      return false;
    }
    return true;
  }

  void write_tex(std::string tex) {
    std::erase(tex, '$');
    std::ranges::replace(tex, '\n', ' ');
    if (!stripped(tex).empty()) out_ += fmt::format("${}$", stripped(tex));
  }

  /// Each {} in `pattern` takes one child.
  void write_mathml(Node node, std::string_view pattern) {
    for (const Node child : children_of(node)) {
      const std::size_t gap = pattern.find("{}");
      if (!is_element(child) || gap == std::string_view::npos) continue;
      std::string before = std::exchange(out_, "");
      write(child);
      const std::string text = std::exchange(out_, std::move(before));
      // KaTeX raises only the last digit of 10^5, so that must join the digits before it.
      const bool is_bare = gap == 0 && text.find_first_not_of("0123456789") == std::string::npos;
      out_ += is_bare ? text : fmt::format("{}{}}}", pattern.substr(0, gap + 1), text);
      pattern.remove_prefix(gap + 2);
    }
  }

  /// KaTeX stacks a subscript under a superscript, and marks a stack that reaches below the line.
  void write_katex_scripts(Node node) {
    bool is_lowered = find(node, "below") != nullptr;
    const Node stack = find(node, "stack");
    if (stack == nullptr) {
      write_children(node);
      return;
    }
    for (const Node child : children_of(stack)) {
      if (is_element(child))
        out_ += (std::exchange(is_lowered, false) ? "_{" : "^{") + text_of(child) + "}";
    }
  }

  std::string out_;
  bool keeps_line_ends_;
  bool in_code_block_ = false;
  bool in_formula_ = false;
  bool follows_rendering_ = false;  ///< MathJax keeps a formula's TeX after its picture.
  int depth_ = 0;
};

}  // namespace

bool is_html(std::string_view text) {
  static const RE2 opening(
      R"((?i)\s*(?:Version:\d|<(?:!doctype|\?xml|!--|html|head|meta|body|div|span|p|h\d|section)))");
  re2::StringPiece rest(text.data(), text.size());
  return RE2::Consume(&rest, opening) && contains(text, "</") && !contains(text, "\n```") &&
         !contains(text, "\n## ");
}

std::string markdown_of_html(std::string_view html) {
  // Windows puts a few lines of offsets before a clipboard's HTML.
  return MarkdownWriter(false).written(html.substr(std::min(html.find('<'), html.size())));
}

std::string without_tags(std::string_view markdown) {
  static const RE2 markup(R"(</[a-z]+\d?>|<(?:br|img|hr)\b|&(?:[a-z]+|#\w+);)");
  std::string out;
  std::string prose;
  const auto end_prose = [&] {
    out += RE2::PartialMatch(prose, markup) ? MarkdownWriter(true).written(prose) + '\n' : prose;
    prose.clear();
  };
  bool in_code = false;
  for (const std::string_view line : lines_of(markdown)) {
    const bool is_fence = stripped(line).starts_with("```");
    if (is_fence) end_prose();
    (in_code || is_fence ? out : prose).append(line) += '\n';
    in_code = in_code != is_fence;
  }
  end_prose();
  return out;
}

}  // namespace prunery::statement
