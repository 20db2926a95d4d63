#include "window/jobs.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <sstream>

#include "builtin/registry.hpp"
#include "text/text.hpp"
#include "window/system.hpp"

namespace prunery::window {
namespace {

constexpr int most_jobs = 4;
constexpr std::size_t largest_job_output = 64 << 20;
/// Only a write shows that the page has hung up, so Stop takes about twice this.
constexpr std::chrono::milliseconds pulse{100};

constexpr auto job_commands = std::to_array<std::string_view>(
    {"new", "show", "gen", "validate", "stress", "try", "trace", "mark"});
constexpr auto job_options = std::to_array<std::string_view>(
    {"--statement", "--reference", "--input", "--roster", "--repair", "--json", "--events",
     "--lang=en", "--lang=zh", "-o"});

/// Takes the whole lines out of `errors`.
std::string events_from(std::string& errors) {
  const std::string lines = errors.substr(0, errors.rfind('\n') + 1);
  errors.erase(0, lines.size());
  std::string events;
  for (const std::string_view line : lines_of(lines)) {
    const bool is_event = line.starts_with(R"({"event":)") && nlohmann::json::accept(line);
    events += is_event ? std::string(line) : json_text({{"event", "said"}, {"text", line}});
    events += '\n';
  }
  return events;
}

void relay(Child& child, const Send& send) {
  std::string output;
  std::string errors;
  std::optional<int> status;
  while (!status && output.size() + errors.size() <= largest_job_output) {
    status = child.read(pulse, output, errors);
    if (!send(events_from(errors) + '\n')) return;
  }
  if (status) send(json_text({{"event", "end"}, {"status", *status}, {"output", output}}) + '\n');
}

}  // namespace

std::string json_text(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool Jobs::allows(const std::string& word) const {
  if (word == "--no-sandbox") return !has_sandbox_;
  if (contains(job_options, word)) return true;
  if (word.starts_with("--seed=") || word.starts_with("--size=")) return true;
  // `mark` takes a list of problems.
  std::istringstream list(word);
  for (std::string part; std::getline(list, part, ',');) {
    const bool is_ours = part.starts_with("./") ? !work_.place_of(part.substr(2)).empty()
                                                : contains(task_names(), part);
    if (!is_ours) return false;
  }
  return !word.empty();
}

Response Jobs::start(std::vector<std::string> words) {
  if (words.empty() || !contains(job_commands, words.front()) ||
      !std::all_of(words.begin() + 1, words.end(), [&](const auto& word) { return allows(word); }))
    throw Refusal(Refusal::forbidden);
  words.insert(words.end(), options_.begin(), options_.end());
  const bool has_room = ++running_ <= most_jobs;
  const std::shared_ptr<void> place(nullptr, [this](void*) { --running_; });
  if (!has_room) throw Refusal(Refusal::too_many);
  const std::shared_ptr<Child> child = start_child(std::move(words), work_.root());
  return {.stream = [place, child](const Send& send) { relay(*child, send); }};
}

}  // namespace prunery::window
