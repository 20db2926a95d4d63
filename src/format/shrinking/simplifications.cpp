#include "format/simplifications.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "format/generate.hpp"
#include "format/read/reading.hpp"
#include "format/shrinking/passes.hpp"
#include "format/write/replay.hpp"

namespace prunery::format {

Simplifications simplifications(const Description& description, std::string_view input) {
  struct Subject {
    Description description;
    std::string input;
    Document document;
    Rewrites rewrites;
  };
  std::optional<Document> document = read_document(description, input);
  if (!document) return {};
  const auto subject =
      std::make_shared<Subject>(Subject{description, std::string(input), std::move(*document)});
  for (const auto pass : {add_compactions, add_cuts, add_selections, add_joint_lowerings,
                          add_lowerings, add_pair_cuts})
    pass(subject->description.survey(), subject->document, subject->rewrites);
  return {subject->rewrites.size(), [subject](std::size_t index) -> std::optional<std::string> {
            Document edited = subject->document;
            subject->rewrites[index](edited);
            auto text = replayed(subject->description, edited, std::ssize(subject->input));
            return text && is_simpler(*text, subject->input) ? text : std::nullopt;
          }};
}

std::optional<std::string> with_highest_amounts(const Description& description,
                                                std::string_view input) {
  constexpr Number least_large_amount = 100'000;
  std::optional<Document> document = read_document(description, input);
  if (!document) return std::nullopt;
  bool has_amounts = false;
  for (int index = 0; index < std::ssize(document->parts); ++index) {
    const Part& part = document->parts[index];
    if (part.kind != Part::Kind::numbers || description.survey().nodes[part.id].is_size ||
        part.bounded_by != none || part.range.high < least_large_amount)
      continue;
    std::ranges::fill(document->values_of(index), part.range.high);
    has_amounts = true;
  }
  return has_amounts ? replayed(description, *document, most_usual_bytes) : std::nullopt;
}

}  // namespace prunery::format
