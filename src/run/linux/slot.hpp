#pragma once

#include <sys/types.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "run/linux/descriptor.hpp"
#include "run/linux/helper.hpp"
#include "run/linux/request.hpp"
#include "run/runner.hpp"

namespace prunery::run {

/// Prunery's end of one helper.
class Slot {
 public:
  /// Forks the helper. It fills in the setup's socket and files itself.
  explicit Slot(HelperSetup setup);

  /// Nothing if the request was for a copy, and the original failed to make one.
  std::optional<Process> run(const Request& request, std::string_view input, const Files& files);

  /// These two are safe in a signal handler.
  void dismiss() const;
  void wait_for_end() const;

  [[nodiscard]] bool suits(bool confined, bool background) const {
    return confined == confined_ && background == background_;
  }
  /// Request::original of the last run.
  [[nodiscard]] const std::string& original() const { return original_; }

 private:
  /// Returns the size of the helper's reply.
  [[nodiscard]] std::size_t exchange(std::string_view packet, std::span<char> reply) const;
  [[nodiscard]] Files take_from_tray(const Words& names) const;

  std::filesystem::path tray_;
  bool confined_;
  bool background_;
  Descriptor socket_;
  Descriptor input_;
  Descriptor output_;
  pid_t helper_ = 0;
  std::string original_;
};

}  // namespace prunery::run
