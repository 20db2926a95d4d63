#include <algorithm>
#include <functional>
#include <numeric>

#include "builtin/sticks/certificate.hpp"
#include "builtin/sticks/classic.hpp"
#include "builtin/sticks/draw/parts.hpp"
#include "text/messages.hpp"
#include "text/prose.hpp"
#include "text/text.hpp"

namespace prunery::sticks {
namespace {

constexpr std::size_t most_drawn_pieces = 100;
constexpr std::size_t most_drawn_lengths = 48;
/// Putting a reason into words checks it, which takes time in proportion to its length.
constexpr std::int64_t longest_described_length = 100'000;
constexpr std::size_t most_described_pieces = 10'000;

std::vector<std::string> reasons_for(const Solution& solution, const Instance& instance) {
  std::vector<std::string> reasons;
  if (instance.pieces.size() > most_described_pieces) return reasons;
  for (const Refutation& refutation : solution.refutations) {
    if (reasons.size() == most_drawn_lengths || refutation.length > longest_described_length) break;
    reasons.push_back(describe(refutation, instance));
  }
  return reasons;
}

void describe_lengths(Scene& scene, const Story& story) {
  const std::vector<Refutation>& refutations = story.solution.refutations;
  scene.say(in_a_row({story.candidates_sentence(),
                      refutations.empty() ? tr("No shorter length does both.")
                                          : tr_n("{count} shorter length does both, but fails.",
                                                 "{count} shorter lengths do both, but fail.",
                                                 std::ssize(refutations))}));
  for (std::size_t index = 0; index < story.reasons.size(); ++index)
    scene.reasons.push_back(tr("Not {length}: {reason}", {{"length", refutations[index].length},
                                                          {"reason", story.reasons[index]}}));
  scene.reasons_unsaid = refutations.size() - story.reasons.size();
}

/// "[===5===][1]", with each piece as near to its share of `width` as its number allows.
std::vector<std::string> bar_of(const std::vector<int>& stick, std::int64_t length,
                                std::int64_t width) {
  std::vector<std::string> bar;
  std::int64_t laid = 0;
  for (const int piece : stick) {
    const std::int64_t share = (laid + piece) * width / length - laid * width / length;
    bar.push_back(fmt::format("[{:=^{}}]", piece, std::max<std::int64_t>(share - 2, 1)));
    laid += piece;
  }
  // Short pieces overrun their share. The longest give the room back, so that the bars end level.
  while (std::ssize(joined(bar, "")) > width) {
    std::string& longest = *std::ranges::max_element(
        bar, {}, [](const std::string& text) { return std::ranges::count(text, '='); });
    const std::size_t fill = longest.size() % 2 == 0 ? longest.rfind('=') : longest.find('=');
    if (fill == std::string::npos) break;
    longest.erase(fill, 1);
  }
  return bar;
}

void sketch_sticks(Sketch& sketch, const Solution& solution) {
  constexpr std::int64_t widest = 72;
  const std::int64_t width = std::min(widest, 5 * solution.length);
  int number = 0;
  for (const std::vector<int>& stick : solution.sticks) {
    const std::string lead = fmt::format("{:>3}  ", ++number);
    const std::vector<std::string> bar = bar_of(stick, solution.length, width);
    if (std::ssize(joined(bar, "")) > widest) {
      sketch.add(paragraph(fmt::format("{} = {}", joined(stick, " + "), solution.length), lead));
      continue;
    }
    sketch.add(lead, Ink::faint);
    for (std::size_t piece = 0; piece < bar.size(); ++piece)
      sketch.add(bar[piece], piece % 2 == 0 ? Ink::route : Ink::text);
    sketch.add("\n");
  }
}

}  // namespace

std::string Story::candidates_sentence() const {
  return tr(
      "The length must divide the total, {total}, and be at least the longest piece, {longest}.",
      {{"total", with_commas(total)}, {"longest", with_commas(pieces.front())}});
}

std::string Story::trial_sentence(std::int64_t length) const {
  return tr_n("Try length {length}, which makes {count} stick.",
              "Try length {length}, which makes {count} sticks.", total / length,
              {{"length", length}});
}

void Sticks::draw(Scene& scene, const Instance& instance, const Judge& judge,
                  const Heartbeat& heartbeat) {
  const Instance judged = as_judged(instance, judge);
  Story story{.pieces = judged.pieces, .solution = solve_as_judged(instance, judge, heartbeat)};
  std::ranges::sort(story.pieces, std::greater());
  story.total = std::accumulate(story.pieces.begin(), story.pieces.end(), std::int64_t{0});
  story.reasons = reasons_for(story.solution, judged);

  scene.headline =
      tr_n("{count} stick of length {length}", "{count} sticks of length {length}",
           std::ssize(story.solution.sticks), {{"length", with_commas(story.solution.length)}});
  if (const std::int64_t ignored = std::ssize(instance.pieces) - std::ssize(story.pieces);
      ignored > 0) {
    scene.say(
        tr_n("For {judge}, pieces longer than {longest} are ignored. Here that is {count} piece.",
             "For {judge}, pieces longer than {longest} are ignored. Here that is {count} pieces.",
             ignored, {{"judge", judge.title}, {"longest", longest_counted_piece}}));
  }
  if (story.pieces.empty()) {
    scene.say(tr("No piece is left, so the answer is 0."));
    return;
  }
  describe_lengths(scene, story);
  if (story.pieces.size() > most_drawn_pieces) {
    scene.say(tr("This case, with {pieces} pieces, is too large to draw.",
                 {{"pieces", with_commas(std::ssize(story.pieces))}}));
    return;
  }
  sketch_sticks(scene.sketch, story.solution);
  if (scene.wants_films && story.solution.refutations.size() <= most_drawn_lengths) {
    story.reasons.resize(story.solution.refutations.size(),
                         tr("`prunery solve --json` gives the reason."));
    scene.films = {packing_film(story), search_film(story)};
  }
}

}  // namespace prunery::sticks
