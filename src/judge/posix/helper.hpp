#pragma once

#include <cstddef>
#include <filesystem>

namespace prunery::judge {

// One packet each way for a run. A request is ProcessLimits, and then the folder and the command's
// words, each ended by a zero byte. A reply is a ProcessEnd, and then the standard error.
inline constexpr std::size_t longest_packet = 1 << 16;

/// The life of a helper process. Its children read the file `input` and write the file `output`.
/// When the socket's other end closes, it ends its child, removes `folder` and exits.
[[noreturn]] void serve(int socket, int input, int output, const std::filesystem::path& folder);

}  // namespace prunery::judge
