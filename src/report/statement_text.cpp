#include <span>

#include "report/terminal_text.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::report {
namespace {

std::string time_and_memory_sentence(const run::Limits& limits) {
  return tr("{seconds} s of CPU time and {memory} of memory.",
            {{"seconds", fmt::to_string(static_cast<double>(limits.cpu_ms) / 1000)},
             {"memory", memory_size(limits.memory_kb)}});
}

/// Not indented, so that it can be copied as it is.
std::string file_block(std::string_view heading, std::string_view file, bool colour) {
  // A folder's first test may be a large one.
  constexpr std::size_t most_lines = 60;
  constexpr std::size_t most_bytes = 4000;
  std::string block = heading_text(heading, colour) + '\n';
  const std::vector<std::string_view> lines = lines_of(file);
  std::size_t shown = 0;
  for (; shown < std::min(lines.size(), most_lines); ++shown) {
    const std::string_view line = lines[shown];
    if (block.size() + line.size() > most_bytes) break;
    block += printable(line.substr(0, line.find_last_not_of('\r') + 1)) + '\n';
  }
  if (shown == lines.size()) return block;
  return block + paragraph(tr_n("({count} line is left out.)", "({count} lines are left out.)",
                                lines.size() - shown));
}

void add_sample_blocks(std::vector<std::string>& blocks, std::span<const Test> samples,
                       bool colour) {
  for (std::size_t number = 1; number <= samples.size(); ++number) {
    const Test& sample = samples[number - 1];
    const bool is_alone = samples.size() == 1;
    blocks.push_back(file_block(
        is_alone ? tr("Sample input") : tr("Sample input {number}", {{"number", number}}),
        sample.input, colour));
    blocks.push_back(file_block(
        is_alone ? tr("Sample output") : tr("Sample output {number}", {{"number", number}}),
        sample.answer.value_or(""), colour));
  }
}

}  // namespace

std::string statement_text(const Problem& problem, std::vector<std::string> notes_on_limits,
                           bool colour) {
  const Facts& facts = problem.facts();
  const Materials materials = problem.materials();
  const std::string title = materials.title.empty() || materials.title == facts.title
                                ? facts.title
                                : fmt::format("{} ({})", materials.title, facts.title);
  const bool has_statement = !trimmed_end(materials.statement).empty();
  const std::string story = has_statement ? materials.statement
                                          : tr("This problem has no statement. To give it one, "
                                               "write `statement.md` in its folder.");
  std::vector<std::string> blocks = {section_text({printable(title), {story}}, colour)};
  if (!has_statement && materials.format_text)
    blocks.push_back(
        file_block(tr("The legal inputs (format.txt)"), *materials.format_text, colour));
  notes_on_limits.insert(notes_on_limits.begin(), time_and_memory_sentence(facts.limits));
  blocks.push_back(section_text({tr("Limits"), notes_on_limits}, colour));
  add_sample_blocks(blocks, problem.tests().samples(), colour);
  return joined(blocks, "\n");
}

}  // namespace prunery::report
