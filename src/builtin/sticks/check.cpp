#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <vector>
#include "builtin/common/teaching/claim.hpp"
#include "builtin/sticks/certificate.hpp"
#include "builtin/sticks/classic.hpp"
#include "builtin/sticks/textbook_search.hpp"
#include "text/messages.hpp"

namespace prunery::sticks {
namespace {

using Outcome = TextbookSearch::Outcome;
using Status = CertificateVerdict::Status;

constexpr std::size_t most_subset_pieces = 18;
/// Moves times pieces, for each length.
constexpr std::size_t most_search_work = 100'000'000;

/// Takes each stick's pieces from the heap.
class Packing {
 public:
  explicit Packing(const Instance& instance) {
    for (const int piece : instance.pieces) ++heap_[piece];
  }

  void add_stick(const Entry& stick) {
    const std::int64_t number = stick.index() + 1;
    std::int64_t sum = 0;
    for (const std::int64_t piece : stick.list()) {
      const auto found = heap_.find(piece);
      if (found == heap_.end()) {
        throw Rejected(tr("stick {number} uses a piece of {piece}, but no such piece is left",
                          {{"number", number}, {"piece", piece}}));
      }
      if (--found->second == 0) heap_.erase(found);
      sum += piece;
    }
    if (sum == 0) throw Rejected(tr("stick {number} is empty", {{"number", number}}));
    if (number == 1) length_ = sum;
    if (sum != length_) {
      throw Rejected(tr("stick {number} has length {length}, but stick 1 has {first}",
                        {{"number", number}, {"length", sum}, {"first", length_}}));
    }
  }

  /// The sticks' length, if every piece has been used.
  [[nodiscard]] std::int64_t finish() const {
    if (!heap_.empty())
      throw Rejected(tr("a piece of {piece} is in no stick", {{"piece", heap_.begin()->first}}));
    return length_;
  }

 private:
  std::map<std::int64_t, std::int64_t> heap_;
  std::int64_t length_ = 0;
};

/// The pieces are longest first.
Outcome plain_outcome(const Instance& instance, std::int64_t length) {
  if (instance.pieces.size() <= most_subset_pieces) {
    return naive_packs(instance, length) ? Outcome::packed : Outcome::impossible;
  }
  TextbookSearch search(instance.pieces, length);
  for (std::size_t work = 0; work < most_search_work && search.outcome() == Outcome::open;
       work += instance.pieces.size()) {
    search.advance();
  }
  return search.outcome();
}

/// Checks each refutation as it is read, and keeps only the verdict.
class ShorterLengths {
 public:
  explicit ShorterLengths(const Instance& instance)
      : instance_(instance), checker_(instance), candidates_(checker_.candidates()) {}

  void add(const Refutation& refutation) {
    const std::int64_t length = refutation.length;
    if (first_fault_) return;
    if (!std::ranges::binary_search(candidates_, length)) {
      first_fault_ = no_candidate(length);
    } else if (verdicts_.contains(length)) {
      first_fault_ = tr("length {length} is refuted twice", {{"length", length}});
    } else {
      verdicts_.emplace(length, checker_.check(refutation));
    }
  }

  void expect_all_refuted(Claim& claim, std::int64_t answer) const {
    if (first_fault_) throw Rejected(*first_fault_);
    if (const auto stray = verdicts_.lower_bound(answer); stray != verdicts_.end()) {
      throw Rejected(no_candidate(stray->first));
    }
    for (const std::int64_t length : candidates_) {
      if (length >= answer) break;
      const auto found = verdicts_.find(length);
      const CertificateVerdict verdict =
          found == verdicts_.end() ? CertificateVerdict{Status::wrong, tr("it is missing")}
                                   : found->second;
      if (verdict.status != Status::confirmed) settle_plainly(claim, length, verdict);
    }
  }

 private:
  static std::string no_candidate(std::int64_t length) {
    return tr("length {length} is refuted, but is no candidate below the answer",
              {{"length", length}});
  }

  void settle_plainly(Claim& claim, std::int64_t length, const CertificateVerdict& verdict) const {
    const Outcome outcome = plain_outcome(instance_, length);
    if (outcome == Outcome::packed) claim.expect_best(length);
    if (verdict.status == Status::wrong) {
      throw Rejected(tr("the refutation of length {length} fails: {why}",
                        {{"length", length}, {"why", verdict.why}}));
    }
    if (outcome == Outcome::open) {
      claim.leave_unconfirmed(
          tr("could not confirm that length {length} is impossible: {why}, and a short plain "
             "search did not settle it",
             {{"length", length}, {"why", verdict.why}}));
    }
  }

  const Instance& instance_;
  CertificateChecker checker_;
  std::vector<std::int64_t> candidates_;
  std::map<std::int64_t, CertificateVerdict> verdicts_;
  std::optional<std::string> first_fault_;
};

}  // namespace

void Sticks::check(Claim& claim, const Instance& instance, const Judge& judge) {
  Instance counted_pieces = as_judged(instance, judge);
  std::ranges::sort(counted_pieces.pieces, std::greater());
  Packing packing(counted_pieces);
  ShorterLengths shorter(counted_pieces);
  const Answer answer = claim.replay([&](const Entry& stick) { packing.add_stick(stick); },
                                     {"refutations", [&](const nlohmann::json& item) {
                                        shorter.add(refutation_from_json(item));
                                      }});
  if (!answer)
    throw Rejected(tr("it claims no solution, but the pieces always make one long stick"));
  claim.expect_score(packing.finish());
  shorter.expect_all_refuted(claim, *answer);
}

bool naive_packs(const Instance& instance, std::int64_t length) {
  const std::vector<int>& pieces = instance.pieces;
  if (pieces.size() > max_naive_pieces) {
    throw std::invalid_argument("too many pieces for the naive solver");
  }
  constexpr int unreached = -1;
  std::vector<int> in_last_stick(std::size_t{1} << pieces.size(), unreached);
  in_last_stick[0] = 0;
  for (std::size_t laid = 0; laid < in_last_stick.size(); ++laid) {
    if (in_last_stick[laid] == unreached) continue;
    for (std::size_t next = 0; next < pieces.size(); ++next) {
      const std::size_t bit = std::size_t{1} << next;
      const int filled = in_last_stick[laid] + pieces[next];
      if ((laid & bit) != 0 || filled > length) continue;
      in_last_stick[laid | bit] = filled == length ? 0 : filled;
    }
  }
  return in_last_stick.back() == 0;
}

}  // namespace prunery::sticks
