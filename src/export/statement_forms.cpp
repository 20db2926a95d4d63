#include "export/statement_forms.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "text/markdown_tree.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::package {
namespace {

bool is_formula(std::string_view code) {
  return code.size() > 2 && code.starts_with('$') && code.ends_with('$');
}

/// The length of the $formula$ or $$formula$$ that starts `text`, or 0. "$5 and $6" holds none.
std::size_t formula_length(std::string_view text) {
  const std::string_view fence = text.starts_with("$$") ? "$$" : "$";
  const std::size_t end = text.find(fence, fence.size());
  if (end == std::string_view::npos || contains(text.substr(0, end), "`") ||
      contains(text.substr(0, end), "\n\n"))
    return 0;
  return fence == "$" && (text[1] == ' ') != (text[end - 1] == ' ') ? 0 : end + fence.size();
}

/// Markdown knows no formulas, and leaves alone only what is code.
std::string with_formulas_as_code(std::string_view markdown) {
  std::string result;
  while (!markdown.empty()) {
    std::size_t length = markdown.front() == '\\' ? 2 : 1;
    if (markdown.front() == '`') {
      const std::string_view fence = markdown.substr(0, markdown.find_first_not_of('`'));
      const std::size_t end = markdown.find(fence, fence.size());
      length = (end == std::string_view::npos ? 0 : end) + fence.size();
    }
    const bool is_a_formula = markdown.front() == '$' && formula_length(markdown) > 0;
    const std::string_view piece =
        markdown.substr(0, is_a_formula ? formula_length(markdown) : length);
    result += is_a_formula ? fmt::format("`{}`", piece) : std::string(piece);
    markdown.remove_prefix(piece.size());
  }
  return result;
}

std::string_view literal_of(cmark_node* node) {
  const char* const text = node == nullptr ? nullptr : cmark_node_get_literal(node);
  return text == nullptr ? "" : text;
}

std::vector<cmark_node*> nodes_of(const CmarkTree& tree) {
  std::vector<cmark_node*> nodes = {tree.get()};
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    for (cmark_node* child : children_of(nodes[at])) nodes.push_back(child);
  }
  return nodes;
}

/// Makes `node` come out as `before`, its children and `after`.
void render_as(cmark_node* node, const std::string& before, const std::string& after = "") {
  const bool is_block = cmark_node_get_type(node) <= CMARK_NODE_LAST_BLOCK;
  cmark_node* custom =
      cmark_node_new(is_block ? CMARK_NODE_CUSTOM_BLOCK : CMARK_NODE_CUSTOM_INLINE);
  cmark_node_set_on_enter(custom, before.c_str());
  cmark_node_set_on_exit(custom, after.c_str());
  for (cmark_node* child : children_of(node)) cmark_node_append_child(custom, child);
  cmark_node_replace(node, custom);
  cmark_node_free(node);
}

bool is_raw_html(cmark_node_type type) {
  return type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE;
}

std::string latex_text(std::string_view text) {
  std::string result;
  for (const char symbol : text) {
    if (contains("#$%&_{}", symbol)) {
      result += {'\\', symbol};
    } else if (contains("\\^~<>|", symbol)) {
      result += fmt::format("\\symbol{{{}}}", int{symbol});
    } else {
      result += symbol;
    }
  }
  return result;
}

/// The commands and environments of plain LaTeX and amsmath that only set mathematics.
constexpr std::string_view mathematics =
    "le leq leqslant ge geq geqslant ne neq lt gt ll gg approx sim simeq equiv cong propto prec "
    "succ "
    "times cdot div pm mp ast star circ bullet oplus otimes odot bmod pmod mod mid nmid "
    "dots ldots cdots vdots ddots dotsc dotsb frac dfrac tfrac cfrac over binom dbinom tbinom "
    "choose sqrt "
    "sum prod int bigcup bigcap bigoplus bigvee bigwedge limits nolimits substack "
    "min max gcd log ln lg exp sin cos tan arcsin arccos arctan lim det deg arg inf sup "
    "operatorname "
    "in notin ni subset subseteq subsetneq supset supseteq cup cap setminus emptyset varnothing "
    "land lor lnot neg wedge vee forall exists infty partial prime ell angle triangle perp "
    "parallel "
    "to gets rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow "
    "longrightarrow "
    "uparrow downarrow mapsto implies iff left right middle big Big bigg Bigg bigl bigr Bigl Bigr "
    "lfloor rfloor lceil rceil langle rangle lbrace rbrace lbrack rbrack vert Vert lvert rvert "
    "backslash colon "
    "hat widehat bar overline underline tilde widetilde vec dot overrightarrow underbrace "
    "overbrace "
    "overset underset stackrel not boxed quad qquad space displaystyle textstyle "
    "text textbf textit textrm textsf texttt mathbb mathbf mathcal mathit mathrm mathsf mathtt "
    "boldsymbol rm bf it tt alpha beta gamma delta epsilon varepsilon zeta eta theta iota kappa "
    "lambda mu nu xi "
    "pi rho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi "
    "Psi Omega "
    "begin end cases matrix pmatrix bmatrix vmatrix array aligned hline";

/// The first thing in a formula that might do more than set mathematics, if there is any.
std::optional<std::string_view> risk_in(std::string_view formula) {
  const std::vector<std::string_view> known = words_of(mathematics);
  const auto take_letters = [&] {
    const auto* const end = std::ranges::find_if_not(
        formula, [](unsigned char symbol) { return std::isalpha(symbol) != 0; });
    const std::string_view letters(formula.begin(), end);
    formula.remove_prefix(letters.size());
    return letters;
  };
  // TeX reads ^^5c as a backslash.
  if (contains(formula, "^^")) return "^^";
  while (!formula.empty()) {
    const auto* const start = formula.begin();
    formula.remove_prefix(1);
    if (*start == '%' || *start == '#') return std::string_view(start, 1);
    if (*start != '\\') continue;
    std::string_view name = take_letters();
    if (name.empty()) {
      formula.remove_prefix(std::min<std::size_t>(1, formula.size()));
      continue;
    }
    if (name == "begin" || name == "end") {
      if (!formula.starts_with('{')) return std::string_view(start, formula.begin());
      formula.remove_prefix(1);
      name = take_letters();
    }
    if (!contains(known, name)) return std::string_view(start, formula.begin());
  }
  return std::nullopt;
}

std::string typewriter(std::string_view text) {
  return fmt::format("\\texttt{{{}}}", latex_text(text));
}

/// For a block that would end `verbatim` early.
std::string typewriter_lines(std::string_view block) {
  std::string lines;
  for (const std::string_view line : lines_of(block)) {
    std::string spaced = typewriter(line);
    std::ranges::replace(spaced, ' ', '~');
    lines += fmt::format("\\mbox{{{}}}\\\\\n", spaced);
  }
  return fmt::format("\\begin{{flushleft}}\n{}\\end{{flushleft}}\n", lines);
}

/// Variables and bounds are set as mathematics, and the rest as what one types.
std::string latex_code(std::string_view code, std::vector<std::string>& warnings) {
  if (is_formula(code)) {
    const std::optional<std::string_view> risk = risk_in(code);
    if (!risk) return std::string(code);
    warnings.push_back(
        tr("In the LaTeX statement a formula stays plain text, because {command} is not "
           "known to be harmless: {formula}",
           {{"command", printable(*risk)}, {"formula", printable(code)}}));
    return typewriter(code);
  }
  const bool is_variable =
      code.size() == 1 && std::isalpha(static_cast<unsigned char>(code[0])) != 0;
  const bool is_bound =
      contains(code, "<=") && code.find_first_of("#$%&_{}\\^~") == std::string_view::npos;
  if (!is_variable && !is_bound) return typewriter(code);
  return '$' + replaced_all(replaced_all(std::string(code), "<= ", "<="), "<=", "\\le ") + '$';
}

CmarkTree tree_for_html(const Contents& contents) {
  CmarkTree tree = parsed_markdown(with_formulas_as_code(contents.materials.statement));
  for (cmark_node* node : nodes_of(tree)) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (is_raw_html(type) || (type == CMARK_NODE_CODE && is_formula(literal_of(node)))) {
      render_as(node, xml_escaped(literal_of(node)));
    }
  }
  return tree;
}

std::string html_of(cmark_node* node) {
  return CmarkText(cmark_render_html(node, CMARK_OPT_DEFAULT)).get();
}

/// The part that a heading opens, if it opens one.
std::string HtmlParts::* part_named(std::string_view heading) {
  const std::string name = lower_case(heading);
  const auto is = [&](std::string_view english, const std::string& chinese) {
    return name == english || name == fmt::format("{} format", english) || name == chinese ||
           name == chinese + "格式" || name == chinese + "描述";
  };
  if (is("input", "输入")) return &HtmlParts::input;
  return is("output", "输出") ? &HtmlParts::output : nullptr;
}

}  // namespace

std::string as_latex(const Contents& contents, std::vector<std::string>& warnings) {
  const CmarkTree tree = parsed_markdown(with_formulas_as_code(contents.materials.statement));
  for (cmark_node* node : nodes_of(tree)) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_CODE) {
      render_as(node, latex_code(literal_of(node), warnings));
    } else if (type == CMARK_NODE_CODE_BLOCK && contains(literal_of(node), "\\end")) {
      render_as(node, typewriter_lines(literal_of(node)));
    } else if (type == CMARK_NODE_HEADING) {
      render_as(node, cmark_node_get_heading_level(node) <= 2 ? "\\section*{" : "\\subsection*{",
                "}");
    } else if (type == CMARK_NODE_IMAGE || is_raw_html(type)) {
      render_as(node, latex_text(literal_of(node)));  // The package does not hold the picture.
    }
  }
  const CmarkText body(cmark_render_latex(tree.get(), CMARK_OPT_DEFAULT, 0));
  return fmt::format("\\problemname{{{}}}\n\n{}", latex_text(contents.materials.title), body.get());
}

std::string as_markdown(const Contents& contents) {
  std::string text = fmt::format("{}\n", trimmed_end(contents.materials.statement));
  if (!contents.samples.empty()) text += fmt::format("\n## {}\n", tr("Sample"));
  int number = 0;
  for (const Test& sample : contents.samples) {
    text += fmt::format("\n```input{0}\n{1}```\n\n```output{0}\n{2}```\n", ++number, sample.input,
                        *sample.answer);
  }
  return text;
}

std::string as_html(const Contents& contents) {
  std::string body = html_of(tree_for_html(contents).get());
  for (const Test& sample : contents.samples) {
    body +=
        fmt::format("<h2>{}</h2>\n<pre>{}</pre>\n<h2>{}</h2>\n<pre>{}</pre>\n", tr("Sample input"),
                    xml_escaped(sample.input), tr("Sample output"), xml_escaped(*sample.answer));
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{2}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
</head>
<body style="max-width: 44em; margin: 2em auto; padding: 0 1em; font: 1em/1.5 sans-serif">
<h1>{0}</h1>
{1}</body>
</html>
)",
                     xml_escaped(contents.materials.title), body, contents.language_code());
}

HtmlParts as_html_parts(const Contents& contents) {
  const CmarkTree tree = tree_for_html(contents);
  HtmlParts parts;
  std::string HtmlParts::* part = &HtmlParts::description;
  int part_level = 0;
  for (cmark_node* block : children_of(tree.get())) {
    const int level = cmark_node_get_heading_level(block);
    const auto named = level > 0 ? part_named(literal_of(cmark_node_first_child(block))) : nullptr;
    if (named != nullptr) {
      part = named;
      part_level = level;
      continue;
    }
    if (level > 0 && level <= part_level) part = &HtmlParts::hint;
    parts.*part += html_of(block);
  }
  return parts;
}

}  // namespace prunery::package
