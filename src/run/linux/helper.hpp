#pragma once

// A helper is a small process that runs one command at a time for Prunery. It adopts whatever the
// command leaves behind, and it outlives Prunery just long enough to end all that.

#include <optional>
#include <string>

#include "run/sandbox/call_filter.hpp"

namespace prunery::run {

struct HelperSetup {
  int socket = -1;     ///< For requests. When its other end closes, the helper ends.
  int input = -1;      ///< Its children read this file,
  int output = -1;     ///< and write this one.
  int lifeline = -1;   ///< Stays open while it lives.
  std::string folder;  ///< Its own, which it makes.
  std::optional<KernelSupport> sandbox;
  bool background = false;
};

/// The life of a helper, in a process that was just forked.
[[noreturn]] void serve(const HelperSetup& setup);

}  // namespace prunery::run
