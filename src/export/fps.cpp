#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <sstream>

#include "export/contents.hpp"
#include "export/package.hpp"
#include "export/special_judge.hpp"
#include "export/statement_forms.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::package {
namespace {

/// XML holds only UTF-8, and no control character but those that part lines and words.
bool fits_into_xml(std::string_view text) {
  const auto is_control = [](unsigned char byte) {
    return byte < ' ' && byte != '\n' && byte != '\t' && byte != '\r';
  };
  return is_utf8(text) && std::ranges::none_of(text, is_control);
}

pugi::xml_node add_text(pugi::xml_node item, const char* tag, const std::string& text) {
  if (!fits_into_xml(text)) {
    throw std::invalid_argument(
        tr("An FPS file holds only UTF-8 text without control characters, and <{part}> of "
           "{problem} is not",
           {{"part", tag}, {"problem", item.child_value("title")}}));
  }
  pugi::xml_node node = item.append_child(tag);
  // QingdaoU fails on an empty element.
  node.append_child(pugi::node_cdata).set_value(text.empty() ? "\n" : text.c_str());
  return node;
}

void add_limit(pugi::xml_node item, const char* tag, std::int64_t amount, const char* unit) {
  add_text(item, tag, std::to_string(amount)).append_attribute("unit") = unit;
}

void add_source(pugi::xml_node item, const char* tag, const SourceFile& program) {
  // In the order of run::SourceLanguage.
  constexpr std::array names = {"", "C", "C++", "Python", "Java", "Pascal", "Go", "Rust"};
  const auto language = static_cast<std::size_t>(*run::source_language_of(program.name));
  add_text(item, tag, as_one_file(program)).append_attribute("language") = names[language];
}

void add_statement(pugi::xml_node item, const Contents& contents) {
  const HtmlParts parts = as_html_parts(contents);
  // QingdaoU refuses a problem in which one of these three is blank.
  const auto or_dash = [](const std::string& html) { return html.empty() ? "<p>-</p>" : html; };
  add_text(item, "description", or_dash(parts.description));
  add_text(item, "input", or_dash(parts.input));
  add_text(item, "output", or_dash(parts.output));
  if (!parts.hint.empty()) add_text(item, "hint", parts.hint);
}

void add_problem(pugi::xml_node item, Contents& contents, Package& package) {
  const std::int64_t seconds = (contents.limits.cpu_ms + 999) / 1000;
  for (const std::string& gap : gaps_in(contents)) {
    package.warnings.push_back(fmt::format("{}: {}", contents.problem.facts().name, gap));
  }
  if (const auto name = contents.io_file_name()) {
    package.warnings.push_back(
        tr("{problem} uses {name}.in and {name}.out, which an FPS file cannot say. After the "
           "import, on "
           "HUSTOJ add the test files input.name and output.name with those names in them; on "
           "Hydro add `filename: {name}` to config.yaml.",
           {{"problem", contents.problem.facts().name}, {"name", *name}}));
  }
  fit_into_hydro(contents, 1000 * seconds, package.warnings);

  add_text(item, "title", contents.materials.title);
  add_limit(item, "time_limit", seconds, "s");
  add_limit(item, "memory_limit", contents.megabytes(), "mb");
  add_statement(item, contents);
  for (const Test& sample : contents.samples) {
    add_text(item, "sample_input", sample.input);
    add_text(item, "sample_output", *sample.answer);
  }
  for (const auto* tests : {&contents.samples, &contents.secret}) {
    for (const Test& test : *tests) {
      add_text(item, "test_input", test.input);
      add_text(item, "test_output", *test.answer);
      ++package.tests;
    }
  }
  if (const auto& origin = contents.materials.origin) add_text(item, "source", *origin);

  const std::optional<SourceFile>& reference = contents.materials.reference;
  if (reference && run::source_language_of(reference->name) &&
      fits_into_xml(as_one_file(*reference))) {
    add_source(item, "solution", *reference);
    ++package.submissions;
  }
  if (const auto checker =
          special_judge(contents, Arguments::input_answer_output, package.warnings)) {
    add_source(item, "spj", *checker);
    package.warnings.push_back(
        tr("{problem} has a checker. On HUSTOJ, compile it after the import. Hydro "
           "and QingdaoU cannot use it from this file.",
           {{"problem", contents.problem.facts().name}}));
  }
}

}  // namespace

Package fps_package(std::span<Contents> problems) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("fps");
  root.append_attribute("version") = "1.2";
  root.append_child("generator").append_attribute("name") = "Prunery";

  Package package;
  for (Contents& contents : problems) add_problem(root.append_child("item"), contents, package);
  std::ostringstream xml;
  document.save(xml, "  ");
  package.files["problems.xml"] = std::move(xml).str();
  return package;
}

}  // namespace prunery::package
