#include "cli/input_file.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

#include "builtin/common/task_files.hpp"
#include "cli/interruption.hpp"
#include "cli/terminal.hpp"

namespace prunery::cli {
namespace {

constexpr std::size_t head_size = 2048;
constexpr int most_warnings = 20;

/// Does the work, and puts the file's name into any failure.
template <class Work>
auto naming_file(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), tr("cannot read {file}", {{"file", name}}));
  }
}

}  // namespace

InputFile::InputFile(const std::string& path) {
  const bool is_named = !path.empty() && path != "-";
  name_ = is_named ? path : "<stdin>";
  input_ = naming_file(name_, [&] { return console::open_input(is_named ? path : ""); });
}

std::size_t InputFile::read(char* buffer, std::size_t capacity) {
  if (bytes_read_ == 0 && is_typed() && would_wait()) {
    print_aside(tr("Waiting for input. Type or paste it, then press {keys} on an empty line.",
                   {{"keys", console::end_of_input_keys()}}) +
                '\n');
  }
  // The signal may go to another thread, so a wait looks up now and then.
  while (!asked_to_stop() && !input_->wait_for_data(std::chrono::milliseconds(50))) {
  }
  if (asked_to_stop()) throw OutOfTime(tr("the input was not read to its end"));
  const std::size_t received = naming_file(name_, [&] { return input_->read(buffer, capacity); });
  head_.append(buffer, std::min(received, head_size - head_.size()));
  bytes_read_ += static_cast<std::int64_t>(received);
  return received;
}

std::size_t InputFile::read_at(std::int64_t offset, char* buffer, std::size_t capacity) {
  if (asked_to_stop()) throw OutOfTime(tr("the input was not read to its end"));
  return naming_file(name_, [&] { return input_->read_at(offset, buffer, capacity); });
}

bool InputFile::would_wait() { return !input_->wait_for_data({}); }

bool InputFile::is_typed() { return input_->is_typed(); }

Warn InputFile::warnings() {
  return [this](const std::string& message) {
    if (warnings_given_ > most_warnings) return;
    print_warning(++warnings_given_ > most_warnings ? tr("further warnings are left out")
                                                    : name_ + ':' + message);
  };
}

void InputFile::warn_of_other_framing(const Task& task) const {
  if (const Judge* other = better_fitting_judge(task, head_, bytes_read_ == std::ssize(head_))) {
    print_warning(tr(
        "{file} is laid out for {other}, not {judge}; to read it that way, name the problem {name}",
        {{"file", name_},
         {"other", other->title},
         {"judge", task.judge.title},
         {"name", other->name}}));
  }
}

}  // namespace prunery::cli
