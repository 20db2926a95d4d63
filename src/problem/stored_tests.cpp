#include "problem/stored_tests.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "text/files.hpp"
#include "text/messages.hpp"

namespace prunery {
namespace {

namespace fs = std::filesystem;

/// They are all held in memory.
constexpr std::uintmax_t most_test_megabytes = 1024;

/// Takes one character from the front of `text`, or a whole number without its leading zeros.
std::string_view take_piece(std::string_view& text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  std::string_view piece = text.substr(0, std::max<std::size_t>(digits, 1));
  text.remove_prefix(piece.size());
  while (piece.size() > 1 && piece.front() == '0') piece.remove_prefix(1);
  return piece;
}

}  // namespace

std::optional<fs::path> answer_beside(fs::path input) {
  for (const char* extension : {".ans", ".out"}) {
    if (fs::is_regular_file(input.replace_extension(extension))) return input;
  }
  return std::nullopt;
}

bool naturally_before(std::string_view left, std::string_view right) {
  std::string_view left_rest = left;
  std::string_view right_rest = right;
  while (!left_rest.empty() && !right_rest.empty()) {
    const std::string_view one = take_piece(left_rest);
    const std::string_view other = take_piece(right_rest);
    if (one == other) continue;
    const auto is_digit = [](char symbol) { return symbol >= '0' && symbol <= '9'; };
    const bool numbers = is_digit(one.front()) && is_digit(other.front());
    return numbers && one.size() != other.size() ? one.size() < other.size() : one < other;
  }
  return std::tie(left_rest, left) < std::tie(right_rest, right);
}

std::vector<Test> stored_tests(const fs::path& folder) {
  if (!fs::is_directory(folder))
    throw std::runtime_error(tr("There is no folder {folder}.", {{"folder", folder.string()}}));
  std::vector<fs::path> inputs;
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    // A zip made on a Mac has a hidden "._NAME" for each file.
    if (entry.path().extension() != ".in" || !entry.is_regular_file() ||
        entry.path().filename().string().starts_with("._"))
      continue;
    inputs.push_back(entry.path());
    const auto answer = answer_beside(entry.path());
    bytes += entry.file_size() + (answer ? fs::file_size(*answer) : 0);
    if (bytes > most_test_megabytes << 20) {
      throw std::runtime_error(tr("The tests in {folder} are larger than the limit of {limit} MB.",
                                  {{"folder", folder.string()}, {"limit", most_test_megabytes}}));
    }
  }
  std::vector<Test> tests;
  for (const fs::path& input : inputs) {
    const auto answer = answer_beside(input);
    tests.push_back({
        .input = clean_sample(read_plain_text(input)).text,
        .answer =
            answer ? std::optional(clean_sample(read_plain_text(*answer)).text) : std::nullopt,
        .name = input.lexically_relative(folder).replace_extension().generic_string(),
        .description = tr("a stored test"),
        .stored = true,
    });
  }
  std::ranges::sort(tests, naturally_before, &Test::name);
  return tests;
}

}  // namespace prunery
