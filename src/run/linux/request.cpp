#include "run/linux/request.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <system_error>

#include "run/system.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::run {
namespace {

/// The room that an original has for a copy's arguments and environment.
constexpr std::size_t longest_order = 4000;
constexpr std::size_t most_copy_arguments = 100;

bool can_be_copy(const Command& command, const Request& request) {
  return !command.original.empty() && command.folder.empty() &&
         request.arguments.size() <= most_copy_arguments &&
         joined(request.environment, " ").size() + joined(request.arguments, " ").size() <=
             longest_order;
}

/// What is fixed once a process is loaded.
std::string original_of(const Command& command, const Request& request) {
  std::string original =
      fmt::format("{} {} {} {}", request.limits.stack_kb, request.most_file_bytes(),
                  request.most_cpu_seconds(), request.arguments.size());
  for (const std::string& word : request.words) original.append(word) += '\0';
  for (const std::string& path : request.readable) original.append(path) += '\0';
  for (const auto& [name, value] : command.environment) {
    const bool is_read_on_loading = name.starts_with("LD_") || name.ends_with("SAN_OPTIONS");
    original.append(name).append(is_read_on_loading ? value : "") += '\0';
  }
  return original;
}

struct PacketWriter {
  std::string packet;

  void field(const auto& plain) {
    packet.append(reinterpret_cast<const char*>(&plain), sizeof plain);
  }
  void field(const std::string& text) {
    field(text.size());
    packet += text;
  }
  void field(const std::vector<std::string>& list) {
    field(list.size());
    for (const std::string& text : list) field(text);
  }
};

struct PacketReader {
  std::string_view packet;

  void field(auto& plain) {
    std::memcpy(static_cast<void*>(&plain), packet.data(), sizeof plain);
    packet.remove_prefix(sizeof plain);
  }
  void field(std::string& text) {
    const std::size_t length = size();
    text = packet.substr(0, length);
    packet.remove_prefix(text.size());
  }
  void field(std::vector<std::string>& list) {
    list.resize(size());
    for (std::string& text : list) field(text);
  }
  std::size_t size() {
    std::size_t count = 0;
    field(count);
    return count;
  }
};

void each_field(auto& request, auto& packet) {
  packet.field(request.limits);
  packet.field(request.needs_system);
  packet.field(request.folder);
  packet.field(request.original);
  packet.field(request.words);
  packet.field(request.arguments);
  packet.field(request.readable);
  packet.field(request.environment);
  packet.field(request.given);
  packet.field(request.wanted);
}

}  // namespace

std::int64_t Request::most_file_bytes() const {
  // In steps, so that one original serves runs whose limits differ a little.
  return std::int64_t{1} << std::bit_width<std::uint64_t>(
             std::max(limits.file_bytes, limits.folder_bytes));
}

std::int64_t Request::most_cpu_seconds() const { return limits.cpu_ms / 1000 + 3; }

Request request_for(const Command& command, const ProcessLimits& limits, bool may_copy) {
  Request request{.limits = limits,
                  .needs_system = command.needs_system,
                  .arguments = command.arguments,
                  .wanted = command.wanted};
  for (const auto& [name, bytes] : command.files) request.given.push_back(name);
  if (!command.folder.empty()) request.folder = absolute(command.folder);
  for (const auto& path : command.readable) request.readable.push_back(absolute(path));
  for (const auto& [name, value] : command.environment) {
    request.environment.push_back(fmt::format("{}={}", name, value));
  }
  const bool is_copy = may_copy && can_be_copy(command, request);
  request.words = is_copy ? command.original : command.words;
  if (std::string& program = request.words.at(0); !contains(program, "/")) {
    const auto found = find_tool(program);
    if (!found) {
      throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory),
                              tr("cannot run {program}", {{"program", program}}));
    }
    program = *found;
    for (const auto& part : installation_of(*found)) request.readable.push_back(part);
  }
  if (is_copy) request.original = original_of(command, request);
  return request;
}

std::string encoded(const Request& request) {
  PacketWriter writer;
  each_field(request, writer);
  return writer.packet;
}

Request decoded(std::string_view packet) {
  Request request;
  PacketReader reader{packet};
  each_field(request, reader);
  return request;
}

}  // namespace prunery::run
