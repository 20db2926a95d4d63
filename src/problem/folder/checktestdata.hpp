#pragma once

// Validators in DOMjudge's checktestdata language (.ctd files), run in this process.

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace prunery::folder {

/// The script is malformed, or asks for what this interpreter cannot work out.
struct BadScript : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Says why an input is illegal, if it is. Any thread may call it. Throws BadScript.
using InputScript = std::function<std::optional<std::string>(std::string_view input)>;

/// Throws BadScript.
InputScript checktestdata(std::string_view script);

}  // namespace prunery::folder
