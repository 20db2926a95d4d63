#include <CLI/CLI.hpp>

#include <algorithm>
#include <cerrno>
#include <exception>
#include <new>

#include "base/heartbeat.hpp"
#include "builtin/registry.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "cli/terminal.hpp"
#include "text/files.hpp"
#include "text/text.hpp"

namespace prunery::cli {
namespace {

// CLI11 would read -1 as a huge count, 010 as eight, and nan as a time.
template <class Number>
void store_number(const Parameter& parameter, const std::string& text,
                  std::optional<Number>& target) {
  constexpr double longest_time = 1e9;
  target = as_number<Number>(text);
  if constexpr (std::is_integral_v<Number>) {
    if (target >= parameter.min) return;
  } else if (target > 0 && target <= longest_time) {
    return;
  }
  throw CLI::ValidationError(
      tr(std::is_integral_v<Number>
             ? translatable("{option} needs a whole number, {least} or more, not \"{text}\"")
             : translatable("{option} needs a number above 0, not \"{text}\""),
         {{"option", parameter.name}, {"least", parameter.min}, {"text", text}}));
}

void add_parameter(CLI::App& app, const Parameter& parameter) {
  const std::string name(parameter.name);
  const std::string help = tr(parameter.help);
  const auto add = [&]<class Value>(Value* target) -> CLI::Option* {
    if constexpr (std::is_same_v<Value, bool>) {
      return app.add_flag(name, *target, help);
    } else if constexpr (requires { target->has_value(); }) {
      const auto store = [&parameter, target](const std::string& text) {
        store_number(parameter, text, *target);
      };
      return app.add_option_function<std::string>(name, store, help);
    } else {
      return app.add_option(name, *target, help);
    }
  };
  CLI::Option* added = std::visit(add, parameter.target);
  added->required(parameter.required)->type_name(std::string(parameter.value));
  if (added->nonpositional()) added->group(tr("Options"));
  // Otherwise `--reference a.cpp mine.cpp` would swallow the program.
  if (name == "--reference" || name == "--input" || name == "--include")
    added->allow_extra_args(false);
  if (parameter.choices.empty()) return;
  added->check([&parameter](const std::string& text) {
    if (contains(parameter.choices, text)) return std::string();
    return tr("choose one of {choices}, not \"{text}\"",
              {{"choices", joined(parameter.choices, ", ")}, {"text", text}});
  });
}

std::string help_footer(const Command& command) {
  return fmt::format("{}{}\n  {}", command.details ? command.details() + "\n" : "", tr("Examples:"),
                     joined(command.examples, "\n  "));
}

void set_up_help(CLI::App& app, const std::vector<Command>& commands) {
  app.set_help_flag("-h,--help", tr("Print this help"))->group(tr("Options"));
  app.set_version_flag("--version", "prunery " PRUNERY_VERSION, tr("Print the version"))
      ->group(tr("Options"));
  for (const std::string_view label :
       {translatable("Usage"), translatable("Positionals"), translatable("OPTIONS"),
        translatable("SUBCOMMAND"), translatable("REQUIRED")}) {
    app.get_formatter()->label(std::string(label), tr(label));
  }
  app.footer([&commands] {
    std::string text = tr("Examples:") + '\n';
    for (const Command& command : commands) text += fmt::format("  {}\n", command.examples.front());
    return text + '\n' + tr("`prunery COMMAND --help` tells more.");
  });
}

/// CLI11 words its errors in English, with the name in question first.
std::string usage_error(const CLI::ParseError& error, const CLI::App& parser) {
  std::string english = error.what();
  const std::string name = english.substr(0, english.find_first_of(" :"));
  if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr)
    return tr("{name} is required", {{"name", name}});
  if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr)
    return tr("{name} takes exactly one value", {{"name", name}});
  if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
    return tr("not expected: {words}", {{"words", joined(parser.remaining(true), " ")}});
  return english;
}

/// Makes one word of a problem that was typed as two, such as HDU 1548.
void join_judge_and_number(std::vector<std::string>& arguments) {
  if (arguments.size() < 3 || !contains(task_names(), lower_case(arguments[1] + arguments[2])) ||
      arguments[2].empty())
    return;
  arguments[1] += arguments[2];
  arguments.erase(arguments.begin() + 2);
}

Status parse_and_run(std::vector<std::string> arguments) {
  choose_language(arguments);
  // Otherwise the next file to be opened would take its place.
  if (!console::output_is_open())
    throw std::system_error(EBADF, std::generic_category(), tr("cannot write to standard output"));
  if (arguments.empty() && console::has_own_window()) arguments = {"ui"};  // A double click.
  join_judge_and_number(arguments);

  CLI::App app{tr(product_summary), "prunery"};
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // /a/b.in is a path.
  const std::vector<Command> commands = all_commands();
  const Parameter language = language_parameter();
  set_up_help(app, commands);
  add_parameter(app, language);
  for (const Command& command : commands) {
    CLI::App* parser = app.add_subcommand(std::string(command.name), tr(command.summary));
    parser->group(tr("Commands"))->footer([&command] { return help_footer(command); });
    // Start-up time matters, so only the command in use gets its parameters.
    parser->preparse_callback([parser, &command](std::size_t) {
      parser->get_help_ptr()->group(tr("Options"));
      for (const Parameter& parameter : command.parameters) add_parameter(*parser, parameter);
    });
  }

  try {
    std::ranges::reverse(arguments);
    app.parse(arguments);
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return Status::fine;
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return Status::fine;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw std::invalid_argument(
        tr("{error} (see `prunery {command}--help`)",
           {{"error", usage_error(error, app)},
            {"command", chosen.empty() ? "" : chosen.front()->get_name() + ' '}}));
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(std::string(command.name))) return command.run();
  }
  print_aside(app.help());
  return Status::trouble;
}

Status run(int count, char** arguments) {
  try {
    return parse_and_run(console::start(count, arguments));
  } catch (const OutOfTime& stopped) {
    print_error(fmt::format("{}: {}", stop_reason(), stopped.what()));
    die_if_interrupted();
    return Status::unsure;
  } catch (const std::bad_alloc&) {
    print_error(tr("out of memory"));
  } catch (const std::system_error& error) {
    print_error(message_of(error));
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return Status::trouble;
}

}  // namespace
}  // namespace prunery::cli

int main(int count, char** arguments) {
  return static_cast<int>(prunery::cli::run(count, arguments));
}
