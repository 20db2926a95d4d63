#include "builtin/common/solving/case_stream.hpp"

#include <algorithm>
#include <limits>
#include <string_view>
#include <utility>

namespace prunery {

void CaseStream::start() {
  if (std::exchange(started_, true)) return;
  if (!reader_.find_word()) {
    reader_.warn({}, tr("the input is empty"));
    ended_ = true;
  } else if (judge_.framing == Framing::count_first) {
    promised_ =
        reader_.number({translatable("the number of cases"), 0, std::numeric_limits<int>::max()});
  }
}

bool CaseStream::may_hold(std::int64_t cases) const {
  return judge_.framing == Framing::terminator || judge_.framing == Framing::end_of_file ||
         number_ + cases <= promised_;
}

bool CaseStream::framing_has_more() {
  start();
  if (ended_) return false;
  reader_.set_case(0);
  if (judge_.framing == Framing::count_first || judge_.framing == Framing::single_case) {
    ended_ = number_ == promised_;
  } else {
    ended_ = !reader_.find_word() || accept_terminator();
  }
  if (ended_) warn_of_leftovers();
  return !ended_;
}

bool CaseStream::accept_terminator() {
  std::string_view rest = judge_.terminator;
  while (!rest.empty()) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    if (!reader_.accept(word)) break;
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  if (rest.size() == judge_.terminator.size()) return false;
  if (!rest.empty() && reader_.find_word()) {
    reader_.expected(tr("the rest of the last line, \"{line}\"", {{"line", judge_.terminator}}));
  }
  return true;
}

void CaseStream::warn_of_leftovers() {
  if (reader_.is_typed() || !reader_.find_word()) return;
  reader_.warn(
      reader_.place(),
      judge_.framing == Framing::terminator
          ? tr("data after the terminator \"{line}\" is ignored", {{"line", judge_.terminator}})
          : tr_n("data after the {count} case that the format holds is ignored",
                 "data after the {count} cases that the format holds is ignored", number_));
}

}  // namespace prunery
