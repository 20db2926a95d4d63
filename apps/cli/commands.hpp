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
  for (const auto describe :
       {ui_command, list_command, show_command, solve_command, explain_command, verify_command,
        validate_command, gen_command, new_command, judge_command, stress_command, trace_command,
        try_command, mark_command, export_command}) {
    Command& command = commands.emplace_back(describe());
    offer_compiler_choice(command);
    command.parameters.push_back(language_parameter());
  }
  return commands;
}

}  // namespace prunery::cli
