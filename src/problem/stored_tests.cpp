#include "problem/stored_tests.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <set>
#include <stdexcept>
#include <tuple>

#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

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

enum class Half : std::uint8_t { unknown, input, answer };

/// A word of one letter counts only as an extension, or in names such as I.1 and O.1.
constexpr auto input_words =
    std::to_array<std::string_view>({"in", "input", "inputs", "inp", "i", "输入"});
/// The earlier is taken where a test has two: 1.out may be just some program's output.
constexpr auto answer_words = std::to_array<std::string_view>(
    {"ans", "answer", "answers", "a", "expected", "exp", "ok", "sol", "std", "答案", "out",
     "output", "outputs", "ou", "res", "result", "o", "输出"});

Half half_named_by(std::string_view word) {
  if (contains(input_words, word)) return Half::input;
  return contains(answer_words, word) ? Half::answer : Half::unknown;
}

/// Runs of letters, runs of digits, 输入 and the like, and single other bytes.
std::vector<std::string_view> name_parts(std::string_view name) {
  constexpr std::size_t chinese_word_bytes = 6;
  std::vector<std::string_view> parts;
  while (!name.empty()) {
    std::size_t length = std::max({name.find_first_not_of("abcdefghijklmnopqrstuvwxyz"),
                                   name.find_first_not_of("0123456789"), std::size_t{1}});
    if (half_named_by(name.substr(0, chinese_word_bytes)) != Half::unknown)
      length = std::max(length, chinese_word_bytes);
    parts.push_back(name.substr(0, length));
    name.remove_prefix(parts.back().size());
  }
  return parts;
}

struct TestFile {
  fs::path path;
  std::string name;  ///< From the folder.
  Half half = Half::unknown;
  std::size_t rank = 0;  ///< Among answer_words.
  /// What the two halves of a test have in common, from the surest sign to the loosest: all but the
  /// extension; all but the words that name a half; and those other words alone.
  std::array<std::string, 3> keys;
  std::optional<fs::path> answer;
  bool is_taken = false;  ///< As an answer.
};

TestFile test_file(const fs::path& folder, const fs::path& path) {
  TestFile file{path, path.lexically_relative(folder).generic_string()};
  const std::string name = lower_case(file.name);
  const std::vector<std::string_view> parts = name_parts(name);
  file.keys[0] = fs::path(file.name).replace_extension().generic_string();
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const std::string_view part = parts[index];
    const bool is_extension = index > 0 && index + 1 == parts.size() && parts[index - 1] == ".";
    const bool is_prefix = index + 3 == parts.size() && parts[index + 1] == "." && part != "a" &&
                           (index == 0 || parts[index - 1] == "/") && parts.back()[0] <= '9';
    const Half half =
        part.size() > 1 || is_extension || is_prefix ? half_named_by(part) : Half::unknown;
    file.keys[1] += half == Half::unknown ? part : "*";
    if (half != Half::unknown) {
      file.half = half;
      file.rank = std::ranges::find(answer_words, part) - answer_words.begin();
    } else if (is_extension && part != "txt" && part != "dat" && part[0] > '9') {
      return {path, file.name};  // A program, a picture or the like.
    } else if (!contains("/._- ", part) && (!is_extension || part[0] <= '9')) {
      file.keys[2].append(part) += ' ';
    }
  }
  return file;
}

void pair_up(std::vector<TestFile>& files, std::size_t level) {
  std::map<std::string, std::vector<TestFile*>> inputs;
  std::map<std::string, TestFile*> answers;
  for (TestFile& file : files) {
    if (file.keys[0].empty() || file.is_taken || file.answer) continue;
    if (file.half != Half::answer) {
      inputs[file.keys[level]].push_back(&file);
    } else if (TestFile*& best = answers[file.keys[level]];
               best == nullptr || file.rank < best->rank) {
      best = &file;
    }
  }
  for (auto& [key, alike] : inputs) {
    const auto is_unknown = [](const TestFile* file) { return file->half == Half::unknown; };
    if (!std::ranges::all_of(alike, is_unknown)) std::erase_if(alike, is_unknown);
    if (alike.size() != 1 || !answers.contains(key)) continue;
    alike.front()->answer = answers[key]->path;
    answers[key]->is_taken = true;
  }
}

bool is_input(const TestFile& file) {
  const bool is_a_number =
      file.path.filename().string().find_first_not_of("0123456789") == std::string::npos;
  return file.answer || file.half == Half::input || (file.half == Half::unknown && is_a_number);
}

bool seems_half_a_test(const TestFile& file) {
  const auto first = std::ifstream(file.path).get();
  const bool is_numbered = file.name.find_first_of("0123456789") != std::string::npos;
  return !file.keys[0].empty() && is_numbered &&
         (file.half == Half::answer || (first >= '0' && first <= '9'));
}

}  // namespace

FoundTests tests_among(const fs::path& folder, std::span<const fs::path> paths) {
  auto files = transformed(paths, [&](const fs::path& path) { return test_file(folder, path); });
  for (std::size_t level = 0; level < std::tuple_size_v<decltype(TestFile::keys)>; ++level)
    pair_up(files, level);
  FoundTests found;
  std::set<std::string> names;
  std::set<std::string> answered;
  for (const TestFile& file : files) {
    if (!is_input(file)) continue;
    // HUSTOJ leaves two empty files where a form's test was not filled in.
    if (file.answer && fs::is_empty(file.path) && fs::is_empty(*file.answer)) {
      found.others.insert(found.others.end(), {file.path, *file.answer});
      continue;
    }
    const std::string extension = lower_case(file.path.extension().string());
    const std::size_t cut = extension == ".in" || extension == ".txt" ? extension.size() : 0;
    const std::string name = file.name.substr(0, file.name.size() - cut);
    found.tests.push_back({names.insert(name).second ? name : file.name, file.path, file.answer});
    if (file.answer) answered.insert(file.keys[2]);
  }
  for (const TestFile& file : files) {
    if (is_input(file) || file.is_taken) continue;
    const bool is_half = !answered.contains(file.keys[2]) && seems_half_a_test(file);
    (is_half ? found.halves : found.others).push_back(file.path);
  }
  std::ranges::sort(found.tests, naturally_before, &TestFiles::name);
  return found;
}

std::vector<Test> read_tests(std::span<const TestFiles> files) {
  std::uintmax_t bytes = 0;
  for (const auto& [name, input, answer] : files) {
    bytes += fs::file_size(input) + (answer ? fs::file_size(*answer) : 0);
    if (bytes > most_test_megabytes << 20) {
      throw std::runtime_error(
          tr("The tests in {folder} are larger than the limit of {limit} MB.",
             {{"folder", input.parent_path().string()}, {"limit", most_test_megabytes}}));
    }
  }
  std::vector<Test> tests;
  for (const auto& [name, input, answer] : files) {
    CleanSample sample = clean_sample(read_plain_text(input));
    if (answer) sample.answer = clean_sample(read_plain_text(*answer)).text;
    tests.push_back({.input = std::move(sample.text),
                     .answer = std::move(sample.answer),
                     .name = name,
                     .description = tr("a stored test"),
                     .stored = true});
  }
  return tests;
}

std::optional<fs::path> answer_beside(const fs::path& input) {
  const fs::path folder = input.has_parent_path() ? input.parent_path() : ".";
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, [](const fs::path& path) { return !fs::is_regular_file(path); });
  for (const TestFiles& test : tests_among(folder, files).tests) {
    if (test.answer && test.input.filename() == input.filename())
      return input.parent_path() / test.answer->filename();
  }
  return std::nullopt;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  if (!fs::is_directory(folder)) return entries;
  for (const fs::path& path : fs::directory_iterator(folder)) {
    const std::string name = path.filename().string();
    if (!name.starts_with('.') && name != "__MACOSX") entries.push_back(path);
  }
  std::ranges::sort(entries, naturally_before, [](const fs::path& path) { return path.string(); });
  return entries;
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  for (std::vector<fs::path> waiting = {folder}; !waiting.empty();) {
    const std::vector<fs::path> entries = entries_of(waiting.back());
    waiting.pop_back();
    for (const fs::path& path : entries) {
      if (fs::is_regular_file(path)) files.push_back(path);
      if (fs::is_directory(fs::symlink_status(path))) waiting.push_back(path);
    }
  }
  return files;
}

std::string names_in(const fs::path& folder, std::span<const fs::path> files) {
  constexpr std::size_t most_names = 20;
  std::vector<std::string> names;
  for (const fs::path& file : files)
    names.push_back(printable(file.lexically_relative(folder).generic_string()));
  return listed(names, most_names);
}

std::string unpaired(const fs::path& folder, std::span<const fs::path> halves) {
  return tr(
      "These files look like tests, but no input and answer belong together among them: {files}. "
      "Name them like 1.in and 1.ans, or move them away.",
      {{"files", names_in(folder, halves)}});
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

}  // namespace prunery
