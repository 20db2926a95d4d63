#include "diagnose/variants/weave.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "base/embedded.hpp"
#include "text/text.hpp"

namespace prunery::diagnose {
namespace {

/// It starts the line on which an edit's copy begins, and the edit's place follows. With -1 the
/// original goes on.
constexpr std::string_view copy_mark = "/*prunery ";

/// Of copies that are tested one after another. gcc's memory grows steeply with a longer one.
constexpr std::size_t longest_chain = 16;

/// What goes before and after a piece of the source.
struct Wrapping {
  std::string before;
  std::string after;
};

/// How the names in tracer.h begin that this clause may use.
std::string_view tracer_prefix(const Code& code, int clause) {
  const int function = code.around(clause, Clause::Kind::function);
  if (function == none) return "prunery_";
  const Clause& whole = code.clauses[function];
  return contains(code.text({whole.span.begin, whole.keyword.end}), "constexpr")
             ? "prunery_constexpr_"
             : "prunery_";
}

/// One edit's text for a host.
struct Copy {
  int edit = 0;
  int number = 0;
  std::string text;
};

/// Whether the variant is one of these copies, which come in the order of their numbers.
std::string is_chosen(std::string_view variant, std::span<const Copy> copies) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < copies.size(); first = ++last) {
    while (last + 1 < copies.size() && copies[last + 1].number == copies[last].number + 1) ++last;
    runs.push_back(fmt::format("({0} >= {1} && {0} <= {2})", variant, copies[first].number,
                               copies[last].number));
  }
  return joined(runs, " || ");
}

Wrapping choice_among(const Code& code, const Host& host, std::span<const Copy> copies) {
  const bool is_clause = host.kind == Host::Kind::gap || host.kind == Host::Kind::clause;
  const bool in_macro = code.is(host.clause, Clause::Kind::macro) ||
                        code.is(code.clauses[host.clause].parent, Clause::Kind::macro);
  const std::string_view line_end = in_macro ? "\\\n" : "\n";
  const std::string variant = fmt::format("{}variant", tracer_prefix(code, host.clause));
  std::string_view cast;
  if (host.kind == Host::Kind::condition) cast = "(bool)";
  if (host.kind == Host::Kind::condition && !code.dialect->has_classes) cast = "!!";
  if (host.kind == Host::Kind::effect) cast = "(void)";
  std::string chain;
  for (const auto& [edit, number, text] : copies) {
    chain += fmt::format("{}{}{}*/", line_end, copy_mark, edit);
    chain += is_clause ? fmt::format("if ({} == {}) {{{}}} else", variant, number, text)
                       : fmt::format("{} == {} ? {}({}) :", variant, number, cast, text);
  }
  chain += fmt::format("{}{}{}*/", line_end, copy_mark, none);
  const std::string is_here = is_chosen(variant, copies);
  if (is_clause) return {fmt::format("{{ if ({}) {{{}{{}} }} else {{", is_here, chain), "}}"};
  // The chain ends in the original's own text, so that all its ways have one type.
  return {fmt::format("({0} ? ({1}{2}({3})) : {2}(", is_here, chain, cast, code.text(host.span)),
          "))"};
}

/// A constant whose value is chosen as the program starts can only be `const`.
void relax_constants(const Code& code, std::map<Host, Wrapping>& wrappings) {
  constexpr std::string_view word = "constexpr";
  std::set<int> hosting;
  for (const auto& [host, wrapping] : wrappings) hosting.insert(host.clause);
  for (const Variable& variable : code.variables) {
    const std::size_t at = code.text(variable.type).find(word);
    if (at == std::string_view::npos || !code.is(variable.clause, Clause::Kind::declaration) ||
        !hosting.contains(variable.clause))
      continue;
    const std::size_t begin = variable.type.begin + at;
    wrappings[{{begin, begin + word.size()}, Host::Kind::value}] = {"const /*", "*/"};
  }
}

void add_counters(const Code& code, std::map<Host, Wrapping>& wrappings) {
  for (int at = 0; at < std::ssize(code.clauses); ++at) {
    const Clause& clause = code.clauses[at];
    if (!clause.runs || clause.kind == Clause::Kind::other || clause.kind == Clause::Kind::function)
      continue;
    const std::string hit = fmt::format("{}hit({}); ", tracer_prefix(code, at), at);
    Wrapping& wrapping = wrappings[{clause.span, Host::Kind::clause}];
    if (code.in_block(at)) {
      wrapping.before.insert(0, hit);
    } else {
      wrapping = {"{ " + hit + wrapping.before, wrapping.after + " }"};
    }
  }
}

std::string wrapped(const Code& code, const std::map<Host, Wrapping>& wrappings) {
  std::string text;
  std::size_t done = code.line_starts.front();
  std::vector<std::pair<std::size_t, std::string_view>> open;
  const auto copy_up_to = [&](std::size_t place) {
    for (; !open.empty() && open.back().first <= place; open.pop_back()) {
      text += code.text({done, std::max(done, open.back().first)});
      done = std::max(done, open.back().first);
      text += open.back().second;
    }
    assert(done <= place);
    text += code.text({std::exchange(done, place), place});
  };
  for (const auto& [host, wrapping] : wrappings) {
    copy_up_to(host.span.begin);
    text += wrapping.before;
    open.emplace_back(host.span.end, wrapping.after);
  }
  copy_up_to(code.source.size());
  assert(open.empty());
  return text;
}

/// The name that a compiler's message calls undeclared. Empty for any other message.
std::string_view undeclared_name(std::string_view message) {
  const std::size_t end =
      std::min(message.find("' undeclared"), message.find("' was not declared"));
  if (end == std::string_view::npos) return "";
  return message.substr(0, end).substr(message.rfind('\'', end - 1) + 1);
}

bool mentions(const Code& code, std::string_view text, std::string_view name) {
  return !name.empty() && contains(text, name) &&
         std::ranges::count(tokens_of(text, *code.dialect), name, &Token::text) > 0;
}

/// Such as two that add a call of the same function.
bool begin_alike(const Edit& edit, const Edit& other) {
  const auto start_of = [](const Edit& each) {
    return joined(words_of(each.patches[0].text.substr(0, each.patches[0].text.find('('))), "");
  };
  return edit.kind == other.kind && start_of(edit) == start_of(other);
}

bool uses_out_of_scope(const Code& code, const Edit& edit, std::string_view name) {
  return std::ranges::any_of(edit.patches, [&](const Patch& patch) {
    return mentions(code, patch.text, name) && !mentions(code, code.text(patch.span), name) &&
           std::ranges::count(code.visible_at(patch.span.begin), name, &Variable::name) == 0;
  });
}

}  // namespace

std::string without_line_directives(std::string source) {
  for (std::size_t at = 0; (at = source.find("#line ", at)) != std::string::npos; ++at) {
    if (at == 0 || source[at - 1] == '\n') source.replace(at, 2, "//");
  }
  return source;
}

Weave::Weave(const Code& code, std::span<const Edit> edits) : code_(code), edits_(edits) {
  for (const Edit& edit : edits) hosts_.push_back(hosts_of(code, edit));
  write();
}

void Weave::write() {
  // Neighbouring numbers for one host keep its test short.
  std::multimap<Host, int> by_first_host;
  for (int edit = 0; edit < std::ssize(edits_); ++edit) {
    if (!hosts_[edit].empty()) by_first_host.emplace(hosts_[edit][0], edit);
  }
  numbers_.assign(edits_.size(), 0);
  std::map<Host, std::vector<Copy>> copies;
  int number = 0;
  for (const auto& [first, edit] : by_first_host) {
    numbers_[edit] = ++number;
    for (const Host& host : hosts_[edit])
      copies[host].push_back({edit, number, patched(code_, edits_[edit].patches, host.span)});
  }
  std::map<Host, Wrapping> wrappings;
  for (const auto& [host, own] : copies) {
    Wrapping& whole = wrappings[host];
    for (std::span<const Copy> left = own; !left.empty();) {
      const std::span<const Copy> group = left.first(std::min(left.size(), longest_chain));
      const auto [before, after] = choice_among(code_, host, group);
      whole = {whole.before + before, after + whole.after};
      left = left.subspan(group.size());
    }
  }
  relax_constants(code_, wrappings);
  add_counters(code_, wrappings);
  // The big header must come first, or its precompiled form is of no use.
  const bool has_big_header = code_.dialect->has_classes && contains(code_.source, "bits/stdc++.h");
  source_ = fmt::format("{}#define PRUNERY_CLAUSES {}\n{}{}",
                        has_big_header ? "#include <bits/stdc++.h>\n" : "", code_.clauses.size(),
                        embedded("src/diagnose/assets/tracer.h"),
                        without_line_directives(wrapped(code_, wrappings)));
}

namespace {

/// For each line of the woven source, the edit that it belongs to.
std::vector<int> owners_of_lines(std::string_view woven, std::ptrdiff_t edits) {
  std::vector<int> owners = {none};
  for (const std::string_view line : lines_of(woven)) {
    const int edit =
        line.starts_with(copy_mark) ? std::atoi(line.data() + copy_mark.size()) : owners.back();
    owners.push_back(edit >= 0 && edit < edits ? edit : none);
  }
  return owners;
}

}  // namespace

bool Weave::drop_blamed(std::string_view messages, std::string_view file) {
  const std::vector<int> owners = owners_of_lines(source_, std::ssize(edits_));
  const auto left = [&] {
    return std::ranges::count_if(hosts_, [](const auto& each) { return !each.empty(); });
  };
  const auto before = left();
  ++failed_builds_;
  std::vector<std::pair<std::string_view, int>> in_original;
  for (const std::string_view message : lines_of(messages)) {
    if (!message.starts_with(file) || message.size() <= file.size()) continue;
    const int line = std::atoi(message.data() + file.size() + 1);
    if (line <= 0 || line >= std::ssize(owners)) continue;
    if (owners[line] == none) {
      if (contains(message, "error")) in_original.emplace_back(message, owners[line - 1]);
      continue;
    }
    drop_with_its_like(owners[line], message);
  }
  if (left() == before) {
    for (const auto& [message, edit_before] : in_original) drop_hosts_behind(message, edit_before);
  }
  if (left() == before) {
    for (std::vector<Host>& hosts : hosts_) {
      if (std::ranges::count(hosts, Host::Kind::value, &Host::kind) > 0) hosts.clear();
    }
  }
  write();
  return left() < before;
}

void Weave::drop_with_its_like(int edit, std::string_view message) {
  hosts_[edit].clear();
  const Edit& blamed = edits_[edit];
  // gcc names only the first use of an unknown name in each function.
  const std::string_view name = undeclared_name(message);
  // And only the first use of a template with types that do not suit it.
  const bool is_instance = contains(message, "required from here");
  for (std::size_t other = 0; other < edits_.size(); ++other) {
    // Where errors keep coming, the messages have had no room for the like of this one.
    const bool is_like =
        edits_[other].kind == blamed.kind &&
        (failed_builds_ > 2 || (failed_builds_ == 2 && edits_[other].line == blamed.line));
    if (is_like || (is_instance ? begin_alike(edits_[other], blamed)
                                : uses_out_of_scope(code_, edits_[other], name)))
      hosts_[other].clear();
  }
}

void Weave::drop_hosts_behind(std::string_view message, int edit_before) {
  std::vector<Host> blamed = edit_before == none ? std::vector<Host>() : hosts_[edit_before];
  if (const std::string_view name = undeclared_name(message); !name.empty()) {
    // The first host that names it was a declaration after all, and its braces hide that.
    blamed.clear();
    for (const std::vector<Host>& hosts : hosts_) {
      for (const Host& host : hosts) {
        if (mentions(code_, code_.text(host.span), name) && (blamed.empty() || host < blamed[0]))
          blamed = {host};
      }
    }
  }
  for (std::vector<Host>& hosts : hosts_) {
    if (std::ranges::find_first_of(hosts, blamed, {}, &Host::key, &Host::key) != hosts.end())
      hosts.clear();
  }
}

}  // namespace prunery::diagnose
