#pragma once

// What the lexer, the parser, the edits and the weave promise of any bytes at all.

#include <algorithm>
#include <string_view>

#include "diagnose/repair/revision.hpp"
#include "diagnose/variants/weave.hpp"

namespace prunery::source {

inline bool lexes_in_order(std::string_view text, const Dialect& dialect) {
  std::size_t done = 0;
  return std::ranges::all_of(tokens_of(text, dialect), [&](const Token& token) {
    const bool is_sound = done <= token.span.begin && !token.span.empty() &&
                          token.text == text.substr(token.span.begin, token.span.size());
    done = token.span.end;
    return is_sound;
  });
}

inline bool can_be_edited(const Code& code) {
  const std::vector<diagnose::Edit> edits =
      diagnose::list_edits(code, {"1 2\nYES\n", "1\nYes\nno\n", "RecursionError",
                                  std::vector<bool>(code.clauses.size(), true)});
  if (code.dialect->has_directives &&
      diagnose::Weave(code, edits).source().size() <= code.source.size())
    return false;
  const diagnose::Revision original(code.source);
  return std::ranges::all_of(edits, [&](const diagnose::Edit& edit) {
    const bool is_sound = std::ranges::all_of(edit.patches, [&](const diagnose::Patch& patch) {
      return patch.span.begin <= patch.span.end && patch.span.end <= code.source.size();
    });
    return is_sound && (edit.cost > 2 || original.with(code, edit).source().size() <=
                                             diagnose::edited(code, edit).size());
  });
}

inline bool keeps_its_promises(std::string_view text) {
  using namespace dialects;
  return std::ranges::all_of(
      std::array{&c, &cpp, &python, &java, &pascal, &go, &rust}, [&](const Dialect* dialect) {
        const Code code = parse(text, *dialect);
        return lexes_in_order(text, *dialect) && code.is_well_formed() && can_be_edited(code);
      });
}

}  // namespace prunery::source
