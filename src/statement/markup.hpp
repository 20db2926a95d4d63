#pragma once

// The first stage: whatever was saved or pasted becomes Markdown, with its formulas in TeX.

#include <string>
#include <string_view>

namespace prunery::statement {

/// Whether the text is a page or a clipboard's HTML, rather than Markdown that has some tags.
bool is_html(std::string_view text);

/// Formulas of KaTeX, MathJax, MathML and <sup> become TeX. Throws Unreadable if the tags nest
/// beyond reason.
std::string markdown_of_html(std::string_view html);

/// Markdown in which tags and entities are resolved, outside its code blocks.
std::string without_tags(std::string_view markdown);

/// A plain paste of a page gives each formula twice, or in pieces on lines of their own. This puts
/// each back, once. Other text stays as it is.
std::string mended_paste(std::string_view text);

/// NFKC, but raised and lowered characters become ^{...} and _{...}.
std::string normalised(std::string_view text);

/// Without blanks at either end.
std::string_view stripped(std::string_view text);

}  // namespace prunery::statement
