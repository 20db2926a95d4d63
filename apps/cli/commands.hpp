#pragma once

#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/options.hpp"

namespace prunery::cli {

inline constexpr std::string_view product_summary =
    translatable("Finds the failing input, the faulty line and a repair for a contest program");

Command ui_command();
Command new_command();
Command list_command();
Command show_command();
Command solve_command();
Command explain_command();
Command verify_command();
Command validate_command();
Command gen_command();
Command judge_command();
Command stress_command();
Command trace_command();
Command try_command();
Command mark_command();
Command export_command();

inline std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(ui_command());
  commands.push_back(list_command());
  commands.push_back(show_command());
  commands.push_back(solve_command());
  commands.push_back(explain_command());
  commands.push_back(verify_command());
  commands.push_back(validate_command());
  commands.push_back(gen_command());
  commands.push_back(new_command());
  commands.push_back(judge_command());
  commands.push_back(stress_command());
  commands.push_back(trace_command());
  commands.push_back(try_command());
  commands.push_back(mark_command());
  commands.push_back(export_command());
  for (Command& command : commands) {
    offer_compiler_choice(command);
    command.parameters.push_back(language_parameter());
  }
  return commands;
}

}  // namespace prunery::cli
