#include "report/trace_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>

#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

constexpr std::size_t most_named_assignments = 6;
constexpr std::size_t step_source_width = 44;
constexpr std::size_t longest_step_quote = 60;
constexpr int deepest_step_indent = 10;

/// One harmless line of at most so many bytes.
std::string clipped_line(std::string_view text, std::size_t most) {
  if (text.size() <= most) return printable(text);
  return printable(text.substr(0, character_start(text, most - 3))) + "...";
}

/// A run of items that all got one value is named by its ends.
std::string assignments_text(const std::vector<trace::Assignment>& assignments) {
  constexpr int shortest_run = 4;
  std::vector<std::string> named;
  auto first = assignments.begin();
  while (first != assignments.end() && named.size() < most_named_assignments) {
    const std::string list = first->name.substr(0, first->name.find('[')) + '[';
    auto end = std::find_if(first + 1, assignments.end(), [&](const trace::Assignment& other) {
      return other.value != first->value || !other.name.starts_with(list);
    });
    if (end - first < shortest_run) end = first + 1;
    named.push_back(fmt::format("{}{} = {}", printable(first->name),
                                end == first + 1 ? "" : " ... " + printable(end[-1].name),
                                clipped_line(first->value, longest_step_quote)));
    first = end;
  }
  if (first != assignments.end())
    named.push_back(tr("and {count} more", {{"count", with_commas(assignments.end() - first)}}));
  return joined(named, ", ");
}

std::string deeds_text(const trace::Moment& moment) {
  std::vector<std::string> deeds;
  if (const std::string words = joined(words_of(moment.read), " "); !words.empty())
    deeds.push_back(tr("reads \"{text}\"", {{"text", clipped_line(words, longest_step_quote)}}));
  if (!moment.assigned.empty()) deeds.push_back(assignments_text(moment.assigned));
  if (!moment.printed.empty())
    deeds.push_back(
        tr("prints \"{text}\"", {{"text", clipped_line(moment.printed, longest_step_quote)}}));
  if (!moment.result.empty())
    deeds.push_back(
        tr("returns {value}", {{"value", clipped_line(moment.result, longest_step_quote)}}));
  return joined(deeds, "; ");
}

std::string step_row(int line, std::string_view source, std::string_view summary) {
  const std::string row =
      fmt::format("{:>5} | {}  {}", line,
                  padded(clipped_line(source, step_source_width), step_source_width), summary);
  return std::string(trimmed_end(row)) + '\n';
}

std::string moment_row(const trace::Moment& moment) {
  std::string deeds = deeds_text(moment);
  if (!moment.used.empty())
    deeds += (deeds.empty() ? "" : "  ") +
             tr("(with {values})", {{"values", assignments_text(moment.used)}});
  return step_row(moment.line, moment.source, deeds);
}

}  // namespace

std::string step_summary(const trace::Trace& trace, std::size_t step) {
  std::string deeds = deeds_text(trace::moment_at(trace, static_cast<int>(step)));
  const std::int64_t skipped = trace.steps[step].skipped;
  if (skipped == 0) return deeds;
  return tr_n("{count} step is not kept", "{count} steps are not kept", skipped) +
         (deeds.empty() ? "" : "; " + deeds);
}

std::string trace_text(const trace::Trace& trace) {
  std::string text;
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    const trace::Step& own = trace.steps[step];
    const int indent =
        std::clamp(trace.calls[own.call].depth - trace.calls[trace.steps[0].call].depth, 0,
                   deepest_step_indent);
    text += own.skipped > 0
                ? fmt::format("  ... | {}\n", step_summary(trace, step))
                : step_row(own.line, std::string(indent, ' ') + std::string(trace.line(own.line)),
                           step_summary(trace, step));
  }
  return text;
}

std::string trace_json(const trace::Trace& trace) {
  std::string lines;
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    const trace::Step& own = trace.steps[step];
    nlohmann::json changed = nlohmann::json::object();
    for (const auto& [name, value] : trace.assigned_by(step)) changed[name] = value;
    nlohmann::json object = {{"line", own.line},
                             {"function", trace.calls[own.call].function},
                             {"depth", trace.calls[own.call].depth},
                             {"changed", std::move(changed)},
                             {"read", trace.read_by(step)},
                             {"printed", trace.printed_by(step)}};
    if (!own.result.empty()) object["returned"] = own.result;
    if (own.skipped > 0) object["skipped"] = own.skipped;
    lines += object.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace) + '\n';
  }
  return lines;
}

std::string origin_text(const trace::Origin& origin) {
  std::string text =
      (origin.size() > 1 ? tr("The steps that led to the first wrong word, in order:")
                         : tr("The step that printed the first wrong word:")) +
      '\n';
  for (const trace::Moment& moment : origin | std::views::reverse) text += moment_row(moment);
  return text;
}

std::string parting_text(const trace::Parting& parting) {
  const auto row = [](const std::optional<trace::Moment>& moment) {
    return moment ? moment_row(*moment)
                  : fmt::format("      | {}\n", tr("(it sets and prints nothing more)"));
  };
  return fmt::format(
      "{}\n{}{}\n{}", tr("Both runs do the same up to here. Then your program does this:"),
      row(parting.own), tr("The repaired program does this:"), row(parting.repaired));
}

}  // namespace prunery::report
