#include <algorithm>

#include "builtin/assets/standard_input.hpp"
#include "format/validate.hpp"

std::string prunery::printable(std::string_view text) {
  std::string result(text);
  std::ranges::replace_if(result, [](unsigned char byte) { return byte < ' '; }, '?');
  return result;
}

int main() {
  constexpr int valid = 42;
  constexpr int invalid = 43;
  StandardInput input;
  try {
    prunery::format::validate(prunery::format::Description(format_txt), input);
  } catch (const prunery::InputError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return invalid;
  }
  return valid;
}
