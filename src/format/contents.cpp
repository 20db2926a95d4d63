#include "format/contents.hpp"

#include <algorithm>

#include "format/read/reading.hpp"
#include "format/survey.hpp"
#include "format/values.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

bool is_measured(const Survey& survey, const Node& node) {
  if (node.item == nullptr || node.item == survey.case_counter || node.range.is_point())
    return false;
  // A string whose length another item gives has no size of its own.
  if (node.item->kind == Item::Kind::text) return node.item->low != node.item->high;
  return node.item->kind == Item::Kind::integer || !node.item->word_values.empty();
}

Figure graph_figure(const Document& document, int list, const Graph& graph,
                    std::string_view input) {
  Figure figure{.first_vertex = graph.first_vertex,
                .vertices = document.parts[list].range.high + 1,
                .is_tree = graph.is_tree,
                .directed = graph.directed};
  for (const int edge : document.children(list)) {
    const Part& part = document.parts[edge];
    const std::vector<std::string_view> words = words_of(input.substr(part.offset, part.bytes));
    figure.edges.push_back({document.values_of(edge)[0] + graph.first_vertex,
                            document.values_of(edge)[1] + graph.first_vertex,
                            joined(std::span(words).subspan(2), " ")});
  }
  return figure;
}

}  // namespace

std::vector<std::string> split(const Description& description, std::string_view input) {
  const Survey& survey = description.survey();
  const auto document = survey.cases != nullptr ? read_document(description, input) : std::nullopt;
  if (!document) return {std::string(input)};
  std::vector<std::string> cases;
  for (const int round : document->children(survey.case_counter != nullptr ? 1 : 0))
    cases.emplace_back(input.substr(document->parts[round].offset, document->parts[round].bytes));
  return cases;
}

std::string join(const Description& description, std::span<const std::string> cases) {
  const Survey& survey = description.survey();
  std::string file = survey.case_counter != nullptr ? std::to_string(cases.size()) + '\n' : "";
  for (const std::string& lines : cases) file += lines;
  const auto* const until = survey.cases != nullptr ? survey.cases->as<Until>() : nullptr;
  if (until != nullptr && until->last_line) file += *until->last_line + '\n';
  return file;
}

std::vector<Measure> measures(const Description& description, std::string_view input) {
  const auto document = read_document(description, input);
  if (!document) return {};
  const Survey& survey = description.survey();
  std::vector<Measure> found;
  std::vector<int> measure_of(survey.nodes.size(), none);
  for (const Node& node : survey.nodes) {
    if (!is_measured(survey, node)) continue;
    const Item& item = *node.item;
    const std::string name = item.kind == Item::Kind::text ? "len(" + item.name + ")" : item.name;
    const Range range = seen_as(item, node.range);
    auto measure = std::ranges::find(found, name, &Measure::name);
    if (measure == found.end())
      measure = found.insert(measure, {name, range.low, range.high, node.is_size});
    measure->limit = std::max(measure->limit, range.high);
    measure_of[item.id] = static_cast<int>(measure - found.begin());
  }
  for (int index = 0; index < std::ssize(document->parts); ++index) {
    const Part& part = document->parts[index];
    if (measure_of[part.id] == none || part.size == 0) continue;
    const Number value =
        part.kind == Part::Kind::characters
            ? part.size
            : seen_as(*survey.nodes[part.id].item, std::ranges::max(document->values_of(index)));
    std::int64_t& largest = found[measure_of[part.id]].value;
    largest = std::max(largest, value);
  }
  std::ranges::stable_partition(found, &Measure::is_size);
  return found;
}

std::vector<Figure> figures(const Description& description, std::string_view input) {
  const auto document = read_document(description, input);
  std::vector<Figure> found;
  for (int index = 0; document && index < std::ssize(document->parts); ++index) {
    const Part& part = document->parts[index];
    const Node& node = description.survey().nodes[part.id];
    if (part.kind != Part::Kind::list || node.item != nullptr) continue;
    if (const auto* const graph = node.clause->as<Graph>())
      found.push_back(graph_figure(*document, index, *graph, input));
    if (node.clause->as<Grid>() != nullptr) {
      const std::vector<std::string_view> rows = lines_of(input.substr(part.offset, part.bytes));
      found.push_back({.grid_rows = {rows.begin(), rows.end()}});
    }
  }
  return found;
}

}  // namespace prunery::format
