#pragma once

#include <string>
#include <vector>

#include "export/package.hpp"
#include "text/files.hpp"

namespace prunery::package {

/// The folder or the file that a package is to become. A name that ends in .zip makes a zip.
class Destination {
 public:
  struct Options {
    bool is_one_file = false;      ///< The package is one file, which needs no folder around it.
    bool force = false;            ///< A file or an earlier package may be replaced,
    std::vector<fs::path> inputs;  ///< but not if it is one of these or holds one.
  };

  /// Throws if something is in the way.
  Destination(const fs::path& path, Options options);

  /// The name that judges will know the problem by.
  [[nodiscard]] std::string short_name() const;

  /// The package appears whole or not at all, and a failure leaves what was there before.
  void write(const Files& files) const;

 private:
  void check_the_way() const;

  fs::path path_;
  bool is_zip_;
  Options options_;
};

}  // namespace prunery::package
