#pragma once

// Programs that read and write files, as at NOIP and USACO. Each run is as on one of two judges:
// one has only the standard streams, the other only the two files. Where the problem does not say
// which, the source tells the names, and the first run that writes anything tells the judge.

#include <mutex>
#include <string>
#include <string_view>

#include "run/program.hpp"

namespace prunery::run {

class FileIo {
 public:
  /// Sets Program::file_io if the program is to get files, and adds the notes on them.
  static void prepare(const Runner& runner, Program& program);

  /// As Runner::run(), with the output wherever the judge looks for it.
  Process run(const Runner& runner, Command command, std::string_view input, ProcessLimits limits);

 private:
  struct Judge {
    Words inputs;   ///< Each gets the input. With none, this is the judge of the standard streams.
    Words outputs;  ///< The first that has anything is the output.
    bool is_settled = false;  ///< Until then the input is on the standard stream as well.
  };

  [[nodiscard]] Judge judge() const;
  void settle(const std::string& output_written);

  mutable std::mutex mutex_;
  Judge judge_;
};

}  // namespace prunery::run
