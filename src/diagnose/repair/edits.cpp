#include "diagnose/repair/edits.hpp"

#include <algorithm>
#include <cassert>

#include "diagnose/repair/edit_list.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// Whether it lies in a table of data, which is too long to be edited item by item, or in a fold,
/// whose shape the language fixes.
bool is_data(const Code& code, int expression) {
  constexpr std::size_t largest_table = 64;
  for (int at = expression; at != none; at = code.expressions[at].parent) {
    if (code.expressions[at].parts.size() > largest_table) return true;
    if (code.dialect->has_classes && code.expressions[at].parent == none)
      return contains(code.text(at), "...");
  }
  return false;
}

std::vector<int> sites_of(const Code& code, const FailingRun& run, EditKind::Site site) {
  /// Many times what a contest's program has. It bounds the work on any other.
  constexpr std::size_t most_sites = 4000;
  std::vector<int> sites;
  const auto gather = [&](const auto& all, const auto& is_site) {
    // From the end, since a library stands before the program.
    for (int at = static_cast<int>(all.size()) - 1; at >= 0 && sites.size() < most_sites; --at) {
      if (is_site(all[at], at)) sites.push_back(at);
    }
    std::ranges::reverse(sites);
  };
  if (site == EditKind::Site::program) sites = {0};
  if (site == EditKind::Site::expression) {
    gather(code.expressions, [&](const Expression& each, int at) {
      return run.reached[each.clause] && !each.span.empty() && !is_data(code, at);
    });
  }
  if (site == EditKind::Site::clause) {
    gather(code.clauses, [&](const Clause& each, int at) {
      using enum Clause::Kind;
      return run.reached[at] && each.runs && each.kind != block && each.kind != function &&
             each.kind != other;
    });
  }
  if (site == EditKind::Site::variable) {
    gather(code.variables, [&](const Variable& each, int /*at*/) {
      return run.reached[each.clause] && !is_among(each.name, "main argc argv");
    });
  }
  return sites;
}

}  // namespace

std::vector<Edit> list_edits(const Code& code, const FailingRun& run) {
  assert(run.reached.size() == code.clauses.size());
  EditList edits(code, run);
  for (const EditKind& kind : edit_kinds()) {
    if (kind.add == nullptr) continue;
    edits.kind = &kind;
    for (const int at : sites_of(code, run, kind.site)) kind.add(edits, at);
    edits.family.clear();
  }
  add_rewrites(edits, sites_of(code, run, EditKind::Site::expression));
  return std::move(edits).finish();
}

std::string patched(const Code& code, std::span<const Patch> patches, Span part) {
  std::string text;
  std::size_t done = part.begin;
  for (const Patch& patch : patches) {
    if (!part.holds(patch.span)) continue;
    assert(done <= patch.span.begin);
    text += code.text({done, patch.span.begin});
    text += patch.text;
    done = patch.span.end;
  }
  return text += code.text({done, part.end});
}

Patch narrowed(const Code& code, Patch patch) {
  std::string_view before = code.text(patch.span);
  std::string_view after = patch.text;
  for (; !before.empty() && after.starts_with(before.front()); ++patch.span.begin) {
    before.remove_prefix(1);
    after.remove_prefix(1);
  }
  for (; !before.empty() && after.ends_with(before.back()); --patch.span.end) {
    before.remove_suffix(1);
    after.remove_suffix(1);
  }
  patch.text = std::string(after);
  return patch;
}

}  // namespace prunery::diagnose
