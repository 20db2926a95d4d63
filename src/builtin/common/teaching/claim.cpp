#include "builtin/common/teaching/claim.hpp"

#include "text/messages.hpp"

namespace prunery {

std::int64_t Entry::number() const {
  if (is_list_) {
    throw Rejected(tr("entry {entry} of the witness is not a number", {{"entry", index_ + 1}}));
  }
  return numbers_.front();
}

std::span<const std::int64_t> Entry::list() const {
  if (!is_list_) {
    throw Rejected(tr("entry {entry} of the witness is not a list", {{"entry", index_ + 1}}));
  }
  return numbers_;
}

Cell Entry::cell(int rows, int columns) const {
  if (list().size() != 2) {
    throw Rejected(
        tr("entry {entry} of the witness is not [row, column]", {{"entry", index_ + 1}}));
  }
  const std::int64_t row = numbers_[0];
  const std::int64_t column = numbers_[1];
  if (row < 0 || row >= rows || column < 0 || column >= columns) {
    throw Rejected(tr(
        index_ == 0 ? translatable("it starts at ({row},{column}), which is off the grid")
                    : translatable("step {step} goes to ({row},{column}), which is off the grid"),
        {{"step", index_}, {"row", row}, {"column", column}}));
  }
  return {static_cast<int>(row), static_cast<int>(column)};
}

void Claim::expect_score(std::int64_t score) const {
  if (answer_ != score) {
    throw Rejected(tr("the answer is given as {answer}, but the witness comes to {score}",
                      {{"answer", *answer_}, {"score", score}}));
  }
}

void Claim::expect_best(Answer best) const {
  if (answer_ == best) return;
  if (!best) throw Rejected(tr("an answer is given, but the case has no solution"));
  if (!answer_) {
    throw Rejected(tr("it claims no solution, but {best} is possible", {{"best", *best}}));
  }
  throw Rejected(tr("the witness is legal, but {answer} is not the best: {best} is possible",
                    {{"answer", *answer_}, {"best", *best}}));
}

void Claim::leave_best_unconfirmed(std::string_view limit) {
  leave_unconfirmed(
      answer_ ? tr("could not confirm that the legal witness for {answer} is the best: the case is "
                   "too large for the plain method, which takes {limit}",
                   {{"answer", *answer_}, {"limit", limit}})
              : tr("could not confirm that there is no solution: the case is too large for the "
                   "plain method, which takes {limit}",
                   {{"limit", limit}}));
}

}  // namespace prunery
