#include "format/description.hpp"

#include "format/survey.hpp"

#include "format/write/plan.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {

Description::Description(std::string_view text)
    : syntax_(std::make_shared<Syntax>(parse(text))),
      survey_(std::make_shared<Survey>(*syntax_)),
      plan_(std::make_shared<Plan>(*survey_)) {}

bool Description::is_draft() const { return syntax_->is_draft; }

const Comparison& Description::comparison() const { return syntax_->comparison; }

std::size_t Description::most_cases() const {
  if (survey_->cases == nullptr) return 1;
  const Number most = survey_->nodes[survey_->cases->id].repeats.high;
  return most == greatest_number ? SIZE_MAX : static_cast<std::size_t>(most);
}

std::string Description::how_a_file_ends() const {
  if (survey_->cases == nullptr) return {};
  const auto* const until = survey_->cases->as<Until>();
  if (until == nullptr) return tr("The first line gives the number of cases.");
  if (!until->last_line) return tr("Cases go on to the end of the file.");
  return tr("The line \"{text}\" ends the file.", {{"text", printable(*until->last_line)}});
}

}  // namespace prunery::format
