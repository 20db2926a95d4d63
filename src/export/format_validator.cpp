#include "export/kattis_programs.hpp"

#include <filesystem>

#include "text/amalgam.hpp"

namespace prunery::package {

std::string format_validator(std::string_view format_text) {
  std::string fence = "format";
  for (int number = 2; contains(format_text, ')' + fence + '"'); ++number)
    fence = fmt::format("format{}", number);
  Amalgam program{
      .text = fmt::format(
          "// An input validator, in C++20. It holds each input to this description:\n\n"
          "const char* const format_txt = R\"{0}(\n{1}){0}\" + 1;\n\n",
          fence, format_text),
      .included = {"src/text/text.hpp"}};
  program.add_file("src/text/messages.hpp");
  program.add_file("src/text/words.hpp");
  program.add_file("src/export/assets/format_validator_main.cpp");

  // The whole reader, and the code behind each header that has come in so far.
  for (std::size_t before = 0; before != program.included.size();) {
    before = program.included.size();
    for (const EmbeddedFile& file : embedded_files()) {
      const std::string header =
          std::filesystem::path(file.path).replace_extension(".hpp").generic_string();
      if (file.path.starts_with("src/format/read/") || program.included.contains(header))
        program.add_file(std::string(file.path));
    }
  }
  return program.text;
}

}  // namespace prunery::package
