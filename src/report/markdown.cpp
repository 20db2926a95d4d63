#include "report/markdown.hpp"

#include <vector>

#include "report/terminal_text.hpp"
#include "text/markdown_tree.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

/// A node and all within it, in the order of the text.
std::vector<cmark_node*> nodes_within(cmark_node* root) {
  std::vector<cmark_node*> nodes;
  for (std::vector<cmark_node*> waiting = {root}; !waiting.empty();) {
    nodes.push_back(waiting.back());
    waiting.pop_back();
    const std::vector<cmark_node*> children = children_of(nodes.back());
    waiting.insert(waiting.end(), children.rbegin(), children.rend());
  }
  return nodes;
}

/// Without its markup, on one line.
std::string plain_words(cmark_node* root) {
  std::string words;
  for (cmark_node* node : nodes_within(root)) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) words += ' ';
    if (const char* literal = cmark_node_get_literal(node)) words += literal;
  }
  return words;
}

std::string heading_words(cmark_node* heading) {
  const std::string words = plain_words(heading);
  return words == translatable("Input") || words == translatable("Output") ? tr(words) : words;
}

/// What goes before a block's first line: a bullet or a number if it opens a list's item.
std::string lead_of(cmark_node* block) {
  constexpr std::size_t deepest_indent = terminal_columns / 2;
  std::string lead;
  bool opens = true;
  for (cmark_node* node = block; cmark_node_parent(node) != nullptr && lead.size() < deepest_indent;
       node = cmark_node_parent(node)) {
    cmark_node* const parent = cmark_node_parent(node);
    if (cmark_node_get_type(node) == CMARK_NODE_ITEM) {
      int number = cmark_node_get_list_start(parent);
      for (cmark_node* item = node; (item = cmark_node_previous(item)) != nullptr;) ++number;
      const std::string marker = cmark_node_get_list_type(parent) == CMARK_BULLET_LIST
                                     ? "- "
                                     : fmt::format("{}. ", number);
      lead.insert(0, padded(opens ? marker : "", marker.size()));
    }
    if (cmark_node_get_type(node) == CMARK_NODE_BLOCK_QUOTE) lead.insert(0, "> ");
    opens = opens && cmark_node_previous(node) == nullptr;
  }
  return "  " + lead;
}

bool continues_tight_list(cmark_node* block) {
  cmark_node* const item = cmark_node_parent(block);
  return cmark_node_get_list_tight(cmark_node_parent(item)) != 0 &&
         cmark_node_previous(item) != nullptr;
}

/// Nothing for a node that only holds blocks, or is within one.
std::string block_text(cmark_node* node, bool colour) {
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
      return heading_text(printable(heading_words(node)), colour);
    case CMARK_NODE_PARAGRAPH:
      return paragraph(printable(plain_words(node)), lead_of(node));
    case CMARK_NODE_CODE_BLOCK:
    case CMARK_NODE_HTML_BLOCK: {
      std::string lines;
      for (const std::string_view line : lines_of(cmark_node_get_literal(node)))
        lines += line.empty() ? "\n" : fmt::format("    {}\n", printable(line));
      return lines;
    }
    default:
      return {};
  }
}

/// The node that it replaces goes to `retired`, since nodes within it may still be visited.
void replace_with_text(cmark_node* node, const std::string& words,
                       std::vector<CmarkTree>& retired) {
  const bool is_block = cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK;
  cmark_node* const text = cmark_node_new(is_block ? CMARK_NODE_CODE_BLOCK : CMARK_NODE_TEXT);
  cmark_node_set_literal(text, words.c_str());
  cmark_node_replace(node, text);
  retired.emplace_back(node);
}

}  // namespace

std::string markdown_as_text(std::string_view markdown, bool colour) {
  const CmarkTree tree = parsed_markdown(markdown);
  std::string out;
  for (cmark_node* node : nodes_within(tree.get())) {
    const std::string text = block_text(node, colour);
    if (!text.empty() && !out.empty() && !continues_tight_list(node)) out += '\n';
    out += text;
  }
  return out;
}

std::string markdown_as_html(std::string_view markdown) {
  const CmarkTree tree = parsed_markdown(markdown);
  std::vector<CmarkTree> retired;
  for (cmark_node* node : nodes_within(tree.get())) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE ||
        type == CMARK_NODE_IMAGE) {
      replace_with_text(node, plain_words(node), retired);
    } else if (type == CMARK_NODE_HEADING && children_of(node).size() == 1) {
      cmark_node_set_literal(cmark_node_first_child(node), heading_words(node).c_str());
    }
  }
  return CmarkText(cmark_render_html(tree.get(), CMARK_OPT_DEFAULT)).get();
}

}  // namespace prunery::report
