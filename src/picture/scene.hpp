#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "picture/film.hpp"
#include "text/messages.hpp"

namespace prunery {

/// A drawing for a terminal, at most 80 columns wide. It must read well without ink.
struct Sketch {
  struct Run {
    std::string text;
    Ink ink;
  };
  std::vector<Run> runs;

  /// `text` may hold line ends.
  void add(std::string text, Ink ink = Ink::text) { runs.push_back({std::move(text), ink}); }
};

/// All that there is to show of one case. A case too large to draw has only words.
struct Scene {
  bool wants_films = false;  ///< Set by the caller.

  std::string headline;  ///< The answer, in a few words.
  std::vector<std::string> sentences;
  /// Why each smaller answer fails, as "Not 12: ...". There may be more than were put into words.
  std::vector<std::string> reasons;
  std::size_t reasons_unsaid = 0;
  Sketch sketch;
  /// The answer, and then the textbook search if that is another film. The first one's end is the
  /// still.
  std::vector<Film> films;

  void say(std::string sentence) { sentences.push_back(std::move(sentence)); }

  [[nodiscard]] std::string heading(std::int64_t case_number) const {
    return tr("Case {number}: {headline}", {{"number", case_number}, {"headline", headline}});
  }

  /// The sentences, the reasons, and a count of any reasons that are left out.
  [[nodiscard]] std::vector<std::string> paragraphs(std::size_t most_reasons = SIZE_MAX) const {
    std::vector<std::string> all = sentences;
    const std::size_t shown = std::min(most_reasons, reasons.size());
    all.insert(all.end(), reasons.begin(), reasons.begin() + shown);
    const auto left_out = static_cast<std::int64_t>(reasons.size() - shown + reasons_unsaid);
    if (left_out == 0) return all;
    all.push_back(
        reasons_unsaid == 0
            ? tr_n("{count} reason is left out here. Without -o, explain prints it.",
                   "{count} reasons are left out here. Without -o, explain prints them.", left_out)
            : tr_n("{count} reason is left out here. `prunery solve --json` gives it.",
                   "{count} reasons are left out here. `prunery solve --json` gives them.",
                   left_out));
    return all;
  }
};

}  // namespace prunery
