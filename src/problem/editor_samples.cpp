#include "problem/editor_samples.hpp"

#include <nlohmann/json.hpp>

#include "problem/clean_text.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

/// .cph/.NAME.cpp_HASH.prob. The hash follows the source's path, so a moved folder may have
/// several.
std::optional<fs::path> newest_cph_file(const fs::path& source) {
  const std::string start = "." + source.filename().string() + "_";
  std::optional<fs::path> newest;
  std::error_code absent;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(source.parent_path() / ".cph", absent)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(start) && name.ends_with(".prob") && entry.is_regular_file() &&
        (!newest || entry.last_write_time() > last_write_time(*newest)))
      newest = entry.path();
  }
  return newest;
}

EditorSamples cph_samples(const fs::path& file) {
  const nlohmann::json saved = nlohmann::json::parse(read_plain_text(file));
  EditorSamples found{.place = file, .bear_its_name = true};
  for (const nlohmann::json& test : saved.at("tests")) {
    draft::Sample sample{clean_sample(test.value("input", "")).text,
                         clean_sample(test.value("output", "")).text};
    if (!trimmed_end(sample.input).empty()) found.samples.push_back(std::move(sample));
  }
  if (const double milliseconds = saved.value("timeLimit", 0.0); milliseconds > 0)
    found.seconds = milliseconds / 1000;
  if (const int megabytes = saved.value("memoryLimit", 0); megabytes > 0)
    found.megabytes = megabytes;
  return found;
}

/// With {} for a number.
struct NumberedFiles {
  std::string input;
  std::string answer;
  bool bear_its_name = false;
};

EditorSamples numbered_samples(const fs::path& folder, const NumberedFiles& names) {
  const auto file_of = [&](std::string name, int number) {
    return folder / name.replace(name.rfind("{}"), 2, std::to_string(number));
  };
  EditorSamples found{.place = file_of(names.input, 1), .bear_its_name = names.bear_its_name};
  for (int number = 1; is_regular_file(file_of(names.input, number)); ++number) {
    const fs::path answer = file_of(names.answer, number);
    found.samples.push_back(
        {clean_sample(read_plain_text(file_of(names.input, number))).text,
         is_regular_file(answer) ? clean_sample(read_plain_text(answer)).text : ""});
  }
  return found;
}

}  // namespace

std::optional<EditorSamples> editor_samples_beside(const fs::path& source,
                                                   const FolderWarning& warn) {
  if (const auto file = newest_cph_file(source)) {
    try {
      if (EditorSamples found = cph_samples(*file); !found.samples.empty()) return found;
    } catch (const nlohmann::json::exception&) {
      warn(tr("{file} is damaged, so its samples are left out.", {{"file", file->string()}}));
    }
  }
  const std::string stem = source.stem().string();
  for (const NumberedFiles& names : {NumberedFiles{stem + "_{}.in", stem + "_{}.ans", true},
                                     NumberedFiles{"test/sample-{}.in", "test/sample-{}.out"},
                                     NumberedFiles{"in_{}.txt", "out_{}.txt"}}) {
    if (EditorSamples found = numbered_samples(source.parent_path(), names); !found.samples.empty())
      return found;
  }
  return std::nullopt;
}

}  // namespace prunery
