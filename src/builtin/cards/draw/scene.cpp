#include <algorithm>

#include "builtin/cards/classic.hpp"
#include "builtin/cards/draw/parts.hpp"
#include "builtin/cards/rules.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::cards {
namespace {

constexpr std::size_t most_drawn_cards = 32;
constexpr std::size_t most_named_flips = 20;

Candidate sweep(std::string row, bool flip_first) {
  Candidate result{.name = flip_first ? tr("Flip card 1") : tr("Leave card 1")};
  for (int card = 1; card <= std::ssize(row); ++card) {
    if (card == 1 ? !flip_first : row[card - 2] == face_up) continue;
    flip(row, card);
    result.flips.push_back(card);
  }
  result.works = row.back() == face_up;
  return result;
}

std::string outcome_of(const Candidate& candidate, std::size_t cards) {
  const std::int64_t flips = std::ssize(candidate.flips);
  return candidate.works ? tr_n("{choice}: after {count} flip, every card is face up.",
                                "{choice}: after {count} flips, every card is face up.", flips,
                                {{"choice", candidate.name}})
                         : tr_n("{choice}: after {count} flip, card {card} is still face down.",
                                "{choice}: after {count} flips, card {card} is still face down.",
                                flips, {{"choice", candidate.name}, {"card", cards}});
}

void sketch_row(Sketch& sketch, std::string_view name, const std::string& row, int flipped) {
  sketch.add(padded(name, 9));
  const Turned turned(row, flipped);
  for (int card = 1; card <= std::ssize(row) + 1; ++card) {
    const bool opens = flipped != 0 && card == turned.first;
    const bool closes = flipped != 0 && card == turned.last + 1;
    sketch.add(opens || closes ? std::string(1, opens ? '[' : ']') : " ", Ink::notice);
    if (card <= std::ssize(row))
      sketch.add({row[card - 1]}, row[card - 1] == face_down ? Ink::route : Ink::faint);
  }
  sketch.add("\n");
}

void sketch_flips(Sketch& sketch, std::string row, std::span<const int> flips) {
  sketch_row(sketch, tr("start"), row, 0);
  for (const int card : flips) {
    flip(row, card);
    sketch_row(sketch, tr("flip {card}", {{"card", card}}), row, card);
  }
}

}  // namespace

std::string conclusion_of(const Candidates& candidates) {
  const auto& [leave, turn] = candidates;
  if (!leave.works && !turn.works)
    return tr("Both sweeps fail, and there is no other. The answer is NO.");
  if (leave.works && turn.works) {
    return tr(
        "Both sweeps work. The answer is the smaller of {first} and {second}, which is {answer}.",
        {{"first", leave.flips.size()},
         {"second", turn.flips.size()},
         {"answer", std::min(leave.flips.size(), turn.flips.size())}});
  }
  return tr(
      leave.works
          ? translatable(
                "Of the two sweeps, only the one that leaves card 1 works. The answer is {answer}.")
          : translatable(
                "Of the two sweeps, only the one that flips card 1 works. The answer is {answer}."),
      {{"answer", (leave.works ? leave : turn).flips.size()}});
}

void Cards::draw(Scene& scene, const Instance& instance, const Judge& /*judge*/,
                 const Heartbeat& /*budget*/) {
  const std::string& row = instance.row;
  const std::optional<std::int64_t> fewest = cards::answer(instance);
  scene.headline =
      fewest ? tr_n("All face up in {count} flip", "All face up in {count} flips", *fewest)
             : tr("No solution");
  const std::string principle =
      tr("Once you decide on card 1, you have no more choices: flip a card if the one before it is "
         "face down. So only two sweeps need to be tried.");
  if (row.size() > most_drawn_cards) {
    scene.say(
        in_a_row({principle, fewest ? tr("The answer comes from the shortest sweep that works.")
                                    : tr("Both leave the last card face down.")}));
    scene.say(tr("The row, with {cards} cards, is too large to draw.",
                 {{"cards", with_commas(std::ssize(row))}}));
    return;
  }

  const Candidates candidates = {sweep(row, false), sweep(row, true)};
  if (const std::optional<Solution> solution = solve(instance)) {
    const std::vector<int> flips(solution->positions.begin(), solution->positions.end());
    scene.say(flips.empty() ? tr("Every card is already face up.")
                            : tr_n("Flip card {cards}.", "Flip cards {cards}.", std::ssize(flips),
                                   {{"cards", listed(flips, most_named_flips)}}));
    sketch_flips(scene.sketch, row, flips);
    if (scene.wants_films) scene.films.push_back(flips_film(row, flips));
    scene.sketch.add("\n");
  } else {
    for (const Candidate& candidate : candidates) {
      scene.sketch.add(fmt::format("{}\n", candidate.name), Ink::bad);
      sketch_flips(scene.sketch, row, candidate.flips);
      scene.sketch.add("\n");
    }
  }
  scene.sketch.add(paragraph(tr("0 face up   1 face down   [ ] just turned")), Ink::faint);
  scene.say(principle);
  for (const Candidate& candidate : candidates) scene.say(outcome_of(candidate, row.size()));
  scene.say(conclusion_of(candidates));
  if (scene.wants_films) scene.films.push_back(candidates_film(row, candidates));
}

}  // namespace prunery::cards
