// Each check recomputes its argument from the pieces and then states it, so the sentence that a
// reader sees is the one that was checked.

#include "builtin/sticks/certificate.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <variant>

#include "builtin/sticks/certificate_heap.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"

namespace prunery::sticks {
namespace certificate {
namespace {

/// Returns the number of sticks that it made.
std::int64_t set_pairs_aside(Heap& heap) {
  std::int64_t made = 0;
  for (auto& [piece, copies] : heap.copies) {
    if (piece == heap.length) {
      made += std::exchange(copies, 0);
    } else if (2 * piece == heap.length) {
      made += copies / 2;
      copies %= 2;
    } else if (auto other = heap.copies.find(heap.length - piece); other != heap.copies.end()) {
      const std::int64_t pairs = std::min(copies, other->second);
      made += pairs;
      copies -= pairs;
      other->second -= pairs;
    }
  }
  std::erase_if(heap.copies, [](const auto& entry) { return entry.second == 0; });
  heap.sticks -= made;
  return made;
}

// Each argument() returns the sentences that it has checked, or throws Flaw or TooLarge.

/// It must have a proof.
std::string argument(const Heap& heap, const Refutation::Search& reason) {
  check_proof(heap, *reason.proof);
  return search_sentence();
}

std::string argument(const Heap& heap, const Refutation::NoSubset& reason) {
  expect_piece(heap.copies, reason.piece);
  ByPiece others = heap.copies;
  --others[reason.piece];
  const std::int64_t gap = heap.length - reason.piece;
  if (Allowance allowance; can_make(others, gap, allowance)) {
    throw Flaw(tr("a piece of length {piece} can be made up to {length}",
                  {{"piece", reason.piece}, {"length", heap.length}}));
  }
  return tr(
      "A stick with a piece of length {piece} needs {gap} more, and no set of the other pieces "
      "adds up to that.",
      {{"piece", reason.piece}, {"gap", gap}});
}

/// The total length of the `count` shortest pieces that are at least `shortest` long.
std::int64_t shortest_total(const ByPiece& pieces, std::int64_t shortest, std::int64_t count) {
  std::int64_t total = 0;
  for (auto entry = pieces.lower_bound(shortest); entry != pieces.end() && count > 0; ++entry) {
    const std::int64_t taken = std::min(count, entry->second);
    total += taken * entry->first;
    count -= taken;
  }
  return total;
}

std::string argument(const Heap& heap, const Refutation::Count& reason) {
  std::int64_t pieces = 0;
  for (const auto& [piece, copies] : heap.copies) pieces += piece >= reason.shortest ? copies : 0;
  std::int64_t fullest = pieces % heap.sticks;
  const std::int64_t share = pieces / heap.sticks + 1;
  const auto least_in = [&](std::int64_t sticks) {
    return shortest_total(heap.copies, reason.shortest, sticks * share);
  };
  if (least_in(fullest) <= fullest * heap.length) {
    throw Flaw(tr("counting the pieces of length {shortest} or more overfills no stick",
                  {{"shortest", reason.shortest}}));
  }
  if (least_in(1) > heap.length) fullest = 1;
  const auto say = [&](std::string_view message) {
    return tr(message, {{"pieces", pieces},
                        {"shortest", reason.shortest},
                        {"sticks", heap.sticks},
                        {"fullest", fullest},
                        {"share", fullest * share},
                        {"sum", least_in(fullest)},
                        {"length", heap.length},
                        {"room", fullest * heap.length}});
  };
  const bool all = reason.shortest <= heap.copies.begin()->first;
  if (fullest == 1) {
    return in_a_row(
        {say(all ? translatable("With {pieces} pieces in {sticks} sticks, some stick gets at least "
                                "{share} of them.")
                 : translatable("With {pieces} pieces of length {shortest} or more in {sticks} "
                                "sticks, some stick gets at least {share} of them.")),
         say(translatable(
             "Even the {share} shortest add up to {sum}, which is more than {length}."))});
  }
  return in_a_row(
      {say(all ? translatable("With {pieces} pieces in {sticks} sticks, some {fullest} sticks get "
                              "at least {share} of them.")
               : translatable("With {pieces} pieces of length {shortest} or more in {sticks} "
                              "sticks, some {fullest} sticks get at least {share} of them.")),
       say(translatable("Even the {share} shortest add up to {sum}, which is more than {fullest} x "
                        "{length} = {room}."))});
}

/// The fewest of `steps`, repeats allowed, that add up to `target` modulo `modulus`.
std::optional<std::int64_t> fewest_steps(const ByPiece& steps, std::int64_t modulus,
                                         std::int64_t target) {
  std::vector<std::optional<std::int64_t>> fewest(modulus);
  std::vector<std::int64_t> queue{0};
  fewest[0] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const auto& [step, copies] : steps) {
      const std::int64_t next = (queue[head] + step) % modulus;
      if (fewest[next]) continue;
      fewest[next] = fewest[queue[head]].value_or(0) + 1;
      queue.push_back(next);
    }
  }
  return fewest[target];
}

std::string argument(const Heap& heap, const Refutation::Remainder& reason) {
  const std::int64_t modulus = reason.modulus;
  if (modulus < 2 || modulus > max_piece_length) {
    throw Flaw(tr("the modulus is not from 2 to {most}", {{"most", max_piece_length}}));
  }
  ByPiece remainders;
  std::int64_t non_multiples = 0;
  for (const auto& [piece, copies] : heap.copies) {
    if (piece % modulus == 0) continue;
    remainders[piece % modulus] += copies;
    non_multiples += copies;
  }
  Allowance().spend(8 * std::ssize(remainders) * modulus);
  const Gap divisor("modulus", modulus);
  const Gap length("length", heap.length);
  const Gap remainder("remainder", heap.length % modulus);
  const auto needed = fewest_steps(remainders, modulus, heap.length % modulus);
  if (!needed) {
    return tr("Divided by {modulus}, {length} leaves {remainder}, and no sum of the pieces does.",
              {divisor, length, remainder});
  }
  if (*needed * heap.sticks <= non_multiples) {
    throw Flaw(tr("enough pieces are not multiples of {modulus}", {divisor}));
  }
  return in_a_row({tr_n("Divided by {modulus}, {length} leaves {remainder}, so each stick needs at "
                        "least {count} piece that {modulus} does not divide.",
                        "Divided by {modulus}, {length} leaves {remainder}, so each stick needs at "
                        "least {count} pieces that {modulus} does not divide.",
                        *needed, {divisor, length, remainder}),
                   tr_n("That is {needed} in all, and there is only {count}.",
                        "That is {needed} in all, and there are only {count}.", non_multiples,
                        {{"needed", *needed * heap.sticks}})});
}

/// The weights, kept to a line or so.
std::string scoring_sentence(const ByPiece& weights) {
  constexpr int most_listed = 6;
  std::string listed;
  int count = 0;
  for (const auto& [piece, weight] : weights) {
    if (count++ == most_listed) break;
    const std::string score = tr("{piece} scores {weight}", {{"piece", piece}, {"weight", weight}});
    listed = listed.empty() ? score : tr("{list}, {item}", {{"list", listed}, {"item", score}});
  }
  if (std::ssize(weights) <= most_listed) {
    return tr("Score each piece by its length ({scores}, any other 0).", {{"scores", listed}});
  }
  return tr("Score each piece by its length ({scores}; `prunery solve --json` lists {count} more).",
            {{"scores", listed}, {"count", std::ssize(weights) - most_listed}});
}

std::string argument(const Heap& heap, const Refutation::Weights& reason) {
  const ByPiece weights = checked_weights(heap.copies, reason.weights, max_weight);
  std::int64_t total = 0;
  for (const auto& [piece, weight] : weights) total += weight * heap.copies.at(piece);
  if (!within(reason.limit, std::numeric_limits<std::int64_t>::max() / heap.sticks))
    throw TooLarge();
  const Gap limit("limit", reason.limit);
  const std::int64_t allowed = reason.limit * heap.sticks;
  if (total <= allowed) {
    throw Flaw(tr("the pieces weigh {total}, which is not more than {sticks} x {limit}",
                  {{"total", total}, {"sticks", heap.sticks}, limit}));
  }
  if (heap.length >= max_table_cells) throw TooLarge();
  std::vector<std::int64_t> heaviest(heap.length + 1, no_set);
  heaviest[0] = 0;
  Allowance allowance;
  for (const auto& [piece, copies] : heap.copies) {
    admit(heaviest, piece, copies, weights.contains(piece) ? weights.at(piece) : 0, allowance);
  }
  if (heaviest.back() > reason.limit) {
    throw Flaw(tr("a full stick can weigh {weight}, which is over the limit of {limit}",
                  {{"weight", heaviest.back()}, limit}));
  }
  return in_a_row({scoring_sentence(weights),
                   tr("No set of pieces that adds up to {length} scores more than {limit}, so "
                      "{sticks} sticks can score at most {allowed}, yet the pieces score {total}.",
                      {{"length", heap.length},
                       limit,
                       {"sticks", heap.sticks},
                       {"allowed", allowed},
                       {"total", total}})});
}

CertificateVerdict verdict_on(Heap heap, const Refutation& refutation) {
  using enum CertificateVerdict::Status;
  const std::int64_t set_aside = refutation.pairs_set_aside ? set_pairs_aside(heap) : 0;
  if (heap.sticks == 0) return {wrong, tr("single pieces and pairs make all the sticks")};
  const auto* search = std::get_if<Refutation::Search>(&refutation.reason);
  if (search != nullptr && !search->proof) {
    return {unconfirmed, tr("it rests on an exhaustive search that left no certificate")};
  }
  try {
    const std::string why =
        std::visit([&](const auto& reason) { return argument(heap, reason); }, refutation.reason);
    if (set_aside == 0) return {confirmed, why};
    return {
        confirmed,
        in_a_row(
            {tr_n("Set aside the stick that one or two pieces make, which never hurts.",
                  "Set aside the {count} sticks that one or two pieces make, which never hurts.",
                  set_aside),
             why})};
  } catch (const Flaw& flaw) {
    return {wrong, flaw.what()};
  } catch (const TooLarge&) {
    return {unconfirmed, tr("it is too large to check")};
  }
}

}  // namespace
}  // namespace certificate

std::string search_sentence() {
  return tr(
      "A search tried every way to fill the sticks, and each one leaves pieces that do not fit.");
}

CertificateChecker::CertificateChecker(const Instance& instance) {
  if (instance.pieces.size() > max_pieces)
    throw std::invalid_argument(tr("there are too many pieces"));
  std::vector<int> copies;
  for (const int piece : instance.pieces) {
    if (piece < 1 || piece > max_piece_length) {
      throw std::invalid_argument(tr("a piece's length is out of range"));
    }
    if (piece >= std::ssize(copies)) copies.resize(piece + 1);
    ++copies[piece];
    total_ += piece;
  }
  for (std::int64_t piece = 1; piece < std::ssize(copies); ++piece) {
    if (copies[piece] > 0) copies_.emplace_hint(copies_.end(), piece, copies[piece]);
  }
}

std::vector<std::int64_t> CertificateChecker::candidates() const {
  std::vector<std::int64_t> lengths;
  for (std::int64_t divisor = 1; divisor * divisor <= total_; ++divisor) {
    if (total_ % divisor != 0) continue;
    lengths.push_back(divisor);
    if (divisor * divisor != total_) lengths.push_back(total_ / divisor);
  }
  std::erase_if(lengths, [&](std::int64_t length) { return length < copies_.rbegin()->first; });
  std::ranges::sort(lengths);
  return lengths;
}

CertificateVerdict CertificateChecker::check(const Refutation& refutation) const {
  const std::int64_t length = refutation.length;
  if (copies_.empty() || length < copies_.rbegin()->first || total_ % length != 0) {
    return {CertificateVerdict::Status::wrong,
            tr("{length} is not a candidate length", {{"length", length}})};
  }
  return certificate::verdict_on({copies_, length, total_ / length}, refutation);
}

}  // namespace prunery::sticks
