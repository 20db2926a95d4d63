#include <algorithm>
#include <cstddef>
#include <string>
#include "builtin/cards/classic.hpp"
#include "builtin/cards/rules.hpp"
#include "builtin/common/teaching/claim.hpp"
#include "text/messages.hpp"

namespace prunery::cards {

void Cards::check(Claim& claim, const Instance& instance, const Judge& /*judge*/) {
  std::string row = instance.row;
  const Answer answer = claim.replay([&](const Entry& entry) {
    const std::int64_t card = entry.number();
    if (card < 1 || card > std::ssize(row)) {
      throw Rejected(tr("step {step} flips card {card}, but the cards are 1 to {last}",
                        {{"step", entry.index() + 1}, {"card", card}, {"last", row.size()}}));
    }
    flip(row, card);
  });
  if (answer) {
    if (const std::size_t left = row.find(face_down); left != std::string::npos) {
      throw Rejected(tr("the flips leave card {card} face down", {{"card", left + 1}}));
    }
    claim.expect_score(claim.entries());
  }
  claim.expect_best(naive(instance));
}

Answer naive(const Instance& cards) {
  Answer best;
  for (const bool flip_first : {false, true}) {
    std::string row = cards.row;
    std::int64_t flips = 0;
    for (std::size_t card = 0; card < row.size(); ++card) {
      if (card == 0 ? !flip_first : row[card - 1] == '0') continue;
      ++flips;
      for (std::size_t near = card == 0 ? 0 : card - 1; near <= card + 1 && near < row.size();
           ++near) {
        row[near] = row[near] == '0' ? '1' : '0';
      }
    }
    if (row.back() == '0') best = std::min(best.value_or(flips), flips);
  }
  return best;
}

}  // namespace prunery::cards
