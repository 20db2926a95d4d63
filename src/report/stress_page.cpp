#include "report/stress_page.hpp"

#include <algorithm>
#include <set>

#include "engine/cases.hpp"
#include "engine/unchecked.hpp"
#include "picture/board.hpp"
#include "picture/network.hpp"
#include "report/first_difference.hpp"
#include "report/palette.hpp"
#include "report/plain_page.hpp"
#include "report/stress_text.hpp"
#include "report/svg.hpp"
#include "report/terminal_parts.hpp"
#include "report/trace_page.hpp"
#include "text/encoding.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

constexpr double key_font = 18;
constexpr double key_height = 30;

void add_legend_below(Still& still) {
  for (const Film::Key& key : still.legend) {
    still.graphics.push_back(sample_of(key, {{10, still.size.y + 4}, {22, 22}}));
    still.graphics.push_back(
        label(Ink::faint, {44, still.size.y + 15}, key_font, key.meaning, Align::left));
    still.size = {std::max(still.size.x, 44 + text_width(key.meaning, key_font)),
                  still.size.y + key_height};
  }
}

/// The last step with its legend, on white paper of its own. It shrinks to fit.
std::string inline_svg(const Film& film) {
  Still still(film, 1);
  add_legend_below(still);
  return fmt::format(
      R"(<svg viewBox="0 0 {:.0f} {:.0f}" width="{:.0f}" role="img" aria-label="{}" )"
      R"(style="max-width: 100%; height: auto; background: {}; border-radius: 8px" {}>{}</svg>)",
      still.size.x, still.size.y, still.size.x, escaped(film.title), look_of(Ink::reverse).light,
      drawing_attributes, svg_elements(still.graphics, Colours::fixed));
}

/// Nothing if the input is too large to read.
std::optional<std::string> figure_svg(const Figure& figure) {
  Network network{.first_vertex = figure.first_vertex,
                  .vertices = figure.vertices,
                  .is_tree = figure.is_tree,
                  .directed = figure.directed};
  for (const auto& [from, to, text] : figure.edges) network.edges.push_back({from, to, text});
  const std::optional<Film> film =
      figure.grid_rows.empty() ? network_film(network) : text_grid_film(figure.grid_rows);
  if (!film) return std::nullopt;
  return inline_svg(*film);
}

using diagnose::StressReport;

constexpr std::size_t largest_attached_input = 256 << 10;
constexpr std::size_t most_pictures = 3;
constexpr std::size_t most_source_lines = 2000;

/// The window folds or drops a part by its class.
std::string section(std::string_view name, std::string_view html) {
  return fmt::format(R"(<section class="{}">{}</section>)", name, html);
}

std::string input_html(const StressReport& report) {
  const std::string& input = report.failure->test.input;
  std::string html =
      element("h3", tr_n("Input ({count} byte)", "Input ({count} bytes)", std::ssize(input)));
  if (!report.pattern.empty()) html += element("p", report.pattern);
  html += listing(input);
  if (input.size() > largest_attached_input) return html;
  return html + fmt::format(R"(<p><a download="input.txt" href="data:text/plain,{}">{}</a></p>)",
                            percent_encoded(input), as_text(tr("Save this input")));
}

std::string outputs_html(const Problem& problem, const StressReport& report) {
  const auto& [test, outcome] = *report.failure;
  std::optional<Highlight> in_answer;
  std::optional<Highlight> in_output;
  if (test.answer && outcome.verdict == Verdict::wrong_answer) {
    if (const auto difference =
            first_difference(problem.answers().comparison().value_or(format::Comparison{}),
                             *test.answer, outcome.output)) {
      in_answer = difference->in_answer;
      in_output = difference->in_output;
    }
  }
  std::string html = fmt::format(
      R"(<div class="sides"><div class="expected">{}{}</div><div class="got">{}{}</div></div>)",
      element("h3", expected_heading(problem, report)),
      test.answer ? listing(*test.answer, in_answer)
                  : element("p", problem.facts().has_reference
                                     ? tr("The reference gave no answer to this input.")
                                     : tr("There is no right program to compare with.")),
      element("h3", tr("Got")), listing(outcome.output, in_output));
  if (problem.facts().has_checker && in_answer) {
    html +=
        element("p", tr("More than one output may be right here. The checker rejected this one, "
                        "but perhaps not at the marked place."));
  }
  if (!outcome.detail.empty()) html += element("p", outcome.detail);
  if (outcome.errors.empty()) return html;
  return html + element("h3", tr("Standard error")) + listing(outcome.errors);
}

std::string pictures_html(const Problem& problem, const engine::Failure& failure) {
  const std::string& input = failure.test.input;
  const CaseTexts cases =
      problem.inputs().is_legal(input) ? problem.inputs().split(input) : CaseTexts();
  const std::size_t index = engine::first_wrong_case(failure, cases.size());
  if (const auto film = cases.empty() ? std::nullopt : problem.answers().film(cases[index])) {
    const std::string heading =
        cases.size() == 1 ? tr("The right answer")
                          : tr("The right answer to case {number}", {{"number", index + 1}});
    return fmt::format("{}<figure>{}</figure>", element("h3", heading), inline_svg(*film));
  }
  std::vector<Figure> figures = problem.inputs().figures(failure.test.input);
  figures.resize(std::min(figures.size(), most_pictures));
  std::string html;
  for (const Figure& figure : figures) {
    if (const auto svg = figure_svg(figure)) html += fmt::format("<figure>{}</figure>", *svg);
  }
  return html.empty() ? "" : element("h3", tr("The input as a picture")) + html;
}

std::string quoted_html(std::string_view source, int line) {
  const std::vector<std::string_view> lines = lines_of(source);
  if (line < 1 || line > std::ssize(lines)) return "";
  return fmt::format(R"(<div class="listing">{}</div>)",
                     listing_row(std::to_string(line), as_text(trimmed_end(lines[line - 1]))));
}

std::string remarks_html(std::string_view heading, const Findings& findings,
                         std::string_view source) {
  if (findings.empty()) return "";
  std::string html = element("h3", heading);
  for (const Finding& finding : findings)
    html += element("p", finding.message) + quoted_html(source, finding.line);
  return html;
}

std::string changes_html(std::span<const diagnose::Change> changes) {
  std::string rows;
  for (const auto& [line, from, to] : changes) {
    rows += listing_row(fmt::format("{} −", line), as_text(trimmed_end(from)), "before");
    for (const std::string_view part : lines_of(to))
      rows += listing_row("+", as_text(trimmed_end(part)), "after");
  }
  return fmt::format(R"(<div class="listing repair">{}</div>)", rows);
}

std::string repair_html(const StressReport& report) {
  const std::string outcome = repair_search_words(report);
  if (outcome.empty()) return "";
  if (!report.repair) return element("h3", tr("No repair")) + element("p", outcome);
  return section("fix", element("h3", tr("Repair")) + changes_html(report.repair->changes) +
                            element("p", outcome));
}

std::string draft_html(const Problem& problem, bool owns_problem) {
  std::string doubts;
  for (const std::string& doubt : problem.facts().doubts)
    doubts += fmt::format("<li>{}</li>", as_text(doubt));
  return fmt::format(
      R"(<div class="caution">{}<ul>{}</ul>{}</div>)", element("p", draft_words(problem)), doubts,
      owns_problem ? section("terminal", element("p", engine::how_to_confirm(problem))) : "");
}

std::string source_html(std::string_view source, const StressReport& report) {
  if (source.empty()) return "";
  std::set<std::size_t> suspects;
  for (const Finding& finding : report.diagnosis) suspects.insert(finding.line);
  for (const Finding& suspect : report.lines) suspects.insert(suspect.line);

  const std::vector<std::string_view> lines = lines_of(source);
  std::string rows;
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const bool is_suspect = suspects.contains(number);
    if (number == most_source_lines + 1) rows += listing_row("…", "");
    if (number > most_source_lines && !is_suspect) continue;
    rows += listing_row(std::to_string(number), as_text(trimmed_end(lines[number - 1])),
                        is_suspect ? "suspect" : "");
  }
  return fmt::format(R"({}<div class="listing source">{}</div>)", element("h3", tr("Your program")),
                     rows);
}

std::string suspects_html(const StressReport& report, std::string_view source) {
  if (report.lines.empty()) return "";
  std::string html = element("h3", tr("Where to look"));
  for (const Finding& suspect : report.lines) {
    html += quoted_html(source, suspect.line) + element("p", suspect.message);
    for (const diagnose::Improvement& improvement : report.improvements) {
      if (improvement.line == suspect.line) html += changes_html(improvement.changes);
    }
  }
  return html;
}

std::string report_html(const Problem& problem, const run::Program& program,
                        const StressReport& report, bool owns_problem) {
  const std::string source = as_utf8(program.source).value_or(program.source);
  std::string html;
  if (report.failure) {
    html += failure_html(problem, report);
    if (!report.legal) html += draft_html(problem, owns_problem);
    if (report.leniency)
      html +=
          caution(owns_problem ? report.leniency->message
                               : tr("If the statement allows your output too, tell your coach."));
    if (!report.answer_is_settled && owns_problem)
      html += fmt::format("<p><small>{}</small></p>", as_prose(either_may_be_wrong()));
  }
  const std::string causes = remarks_html(tr("The cause"), report.findings_beyond_lines(), source) +
                             suspects_html(report, source);
  if (const std::string condition = condition_words(report); !condition.empty() && !causes.empty())
    html += element("p", condition);
  html += causes;
  if (program.compile_errors) {
    html += element("h3", tr("The compiler's messages")) + listing(*program.compile_errors);
  }
  html += repair_html(report);
  if (report.trace) {
    const auto origin = origin_of_wrong_word(problem, report);
    html += section("steps", element("h3", tr("Your program on this input, step by step")) +
                                 trace_html(*report.trace, origin ? origin->front().step : 0));
  }
  html += remarks_html(tr("Also worth knowing"), report.notes, source);
  if (report.failure || program.compile_errors)
    html += section("program", source_html(source, report));
  return html + '\n';
}

}  // namespace

std::string failure_html(const Problem& problem, const StressReport& report) {
  return input_html(report) + outputs_html(problem, report) +
         pictures_html(problem, *report.failure);
}

std::string findings_html(const Problem& problem, const run::Program& program,
                          const StressReport& report) {
  return report_html(problem, program, report, false);
}

std::string stress_page(const Problem& problem, const run::Program& program,
                        const StressReport& report, std::string_view repeat) {
  std::string body;
  if (!report.failure && !program.compile_errors) {
    body = fmt::format(
        R"(<p class="verdict">{} {}</p>)", verdict_badge(report.verdict),
        as_text(tr_n("No failure in {count} case. That is not a proof.",
                     "No failure in {count} cases. That is not a proof.", report.tally.cases)));
  } else if (report.legal) {
    body = fmt::format(R"(<p class="verdict">{} {}</p>)", verdict_badge(report.verdict),
                       as_text(verdict_name(report.verdict)));
  }
  body += remarks_html(tr("This could not be checked"), report.unchecked, "") +
          report_html(problem, program, report, true);
  body += section("terminal", fmt::format("{}<p><code>{}</code></p>\n",
                                          element("h3", tr("To run this again")), as_text(repeat)));
  return plain_page(tr("{program} on {problem}", {{"program", program.path.filename().string()},
                                                  {"problem", problem.facts().name}}),
                    body, report.trace ? trace_script() : "");
}

}  // namespace prunery::report
