#include "report/trace_page.hpp"

#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "report/plain_page.hpp"
#include "report/trace_text.hpp"
#include "source/code.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

/// Of what one step read or printed.
constexpr std::size_t most_step_bytes = 4000;

nlohmann::json changes_json(const std::vector<trace::Change>& changes) {
  nlohmann::json list = nlohmann::json::array();
  for (const auto& [kind, variable, path, value] : changes)
    list.push_back({variable, path, value, static_cast<int>(kind)});
  return list;
}

std::string step_bytes(std::string_view text) {
  return std::string(text.substr(0, most_step_bytes)) +
         (text.size() > most_step_bytes ? "…\n" : "");
}

/// trace.js says what each field holds.
std::string trace_data(const trace::Trace& trace, int first_step) {
  using nlohmann::json;
  json data = {
      {"source", trace.source},
      {"unread", step_bytes(std::string_view(trace.input).substr(trace.steps.back().read))},
      {"first", first_step},
      {"initial", changes_json(trace.initial)},
      {"variables", json::array()},
      {"loops", json::array()},
      {"words",
       {{"step", tr("Step {number} of {count}")},
        {"line", tr("Line {line}")},
        {"global", tr("Global")},
        {"loop", tr("Loop at line {line}: {count} steps")},
        {"call", tr("{call}: {count} steps")},
        {"earlier", tr("Previous change of {name}")},
        {"later", tr("Next change of {name}")},
        {"never", tr("{name}: there is nothing more in that direction.")},
        {"empty", tr("(empty)")}}}};
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    const trace::Step& own = trace.steps[step];
    data["steps"].push_back({{"line", own.line},
                             {"call", own.call},
                             {"changes", changes_json(own.changes)},
                             {"read", step_bytes(trace.read_by(step))},
                             {"printed", step_bytes(trace.printed_by(step))},
                             {"skipped", own.skipped},
                             {"result", own.result},
                             {"says", step_summary(trace, step)}});
  }
  for (const auto& [function, caller, depth] : trace.calls)
    data["calls"].push_back({{"name", function}, {"caller", caller}});
  for (const auto& [name, call, last_step] : trace.variables)
    data["variables"].push_back({{"name", name}, {"call", call}, {"last", last_step}});
  const source::Code code = source::parse(trace.source, *trace.dialect);
  for (const source::Clause& clause : code.clauses) {
    if (clause.kind == source::Clause::Kind::loop && clause.runs)
      data["loops"].push_back({clause.line, code.line_at(clause.span.end - 1)});
  }
  return data.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string trace_button(std::string_view move, std::string_view label, std::string_view key) {
  return fmt::format(R"(<button type="button" data-move="{}" title="{}">{}</button>)", move, key,
                     as_text(label));
}

std::string trace_pane(std::string_view name, std::string_view heading) {
  return fmt::format(
      R"(<section class="trace-{0}"><h3>{1}</h3><div tabindex="0" role="group" aria-label="{1}"></div></section>)",
      name, as_text(heading));
}

}  // namespace

std::string trace_html(const trace::Trace& trace, int first_step) {
  std::string notes;
  for (const Finding& note : trace.notes) notes += caution(note.message);
  if (trace.steps.empty()) return notes + element("p", tr("The program takes no step."));
  // In JSON a `<` stands only in strings, where it could end the element.
  const std::string data = replaced_all(trace_data(trace, first_step), "<", "\\u003c");
  const std::string buttons = trace_button("first", tr("Start"), "Home") +
                              trace_button("back", tr("Step back"), "←") +
                              trace_button("next", tr("Step on"), "→") +
                              trace_button("over", tr("Past this loop or call"), "Shift →") +
                              trace_button("last", tr("To the end"), "End");
  return fmt::format(
      R"(<style>{}</style>{}<div class="trace"><script type="application/json">{}</script>
<div class="trace-bar">{}<input type="range" min="0" aria-label="{}"><output></output><p aria-live="polite"></p></div>
<div class="trace-panes">{}{}{}{}</div>{}{}<p><small>{}</small></p></div>
)",
      embedded("src/report/assets/trace.css"), notes, data, buttons, as_text(tr("Steps")),
      trace_pane("source", tr("Program")), trace_pane("variables", tr("Variables after this step")),
      trace_pane("input", tr("Input")), trace_pane("output", tr("Output so far")),
      trace_pane("calls", tr("Calls")), trace_pane("outline", tr("Steps")),
      as_text(tr("The keys ← and → step. Click a line or a value to go to where it next runs or "
                 "changes; with Shift, to where it last did.")));
}

std::string_view trace_script() { return embedded("src/report/assets/trace.js"); }

}  // namespace prunery::report
