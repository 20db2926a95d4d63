#include "format/simplifications.hpp"

#include <memory>
#include <utility>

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
  for (const auto pass :
       {add_cuts, add_selections, add_joint_lowerings, add_lowerings, add_pair_cuts})
    pass(subject->description.survey(), subject->document, subject->rewrites);
  return {subject->rewrites.size(), [subject](std::size_t index) -> std::optional<std::string> {
            Document edited = subject->document;
            subject->rewrites[index](edited);
            auto text = replayed(subject->description, edited, std::ssize(subject->input));
            return text && is_simpler(*text, subject->input) ? text : std::nullopt;
          }};
}

}  // namespace prunery::format
