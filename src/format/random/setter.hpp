#pragma once

#include <array>
#include <string>
#include <vector>

#include "format/description.hpp"
#include "format/random/draws.hpp"

namespace prunery::format {

/// Chooses at random, in a style. Each case, and each item in it, keeps to a manner of its own,
/// since faults hide from values that are all drawn alike.
class Setter final : public Chooser {
 public:
  Setter(const Description& description, Random& random, const Style& style);

  std::optional<Number> number(const Item& item, const Choices& choices) override;
  void numbers(const Item& item, const ArrayBounds& bounds, std::span<Number> values) override;
  void characters(const Item& item, std::size_t place, std::span<char> text) override;
  void cells(const Clause& grid, Number columns, std::span<char> cells) override;
  void edges(const Clause& graph, int vertices, std::span<Edge> edges) override;
  Number rounds(const Clause& until, Number most) override;
  std::size_t branch(const Clause& either) override;
  void begin_round(const Clause& clause, const Round& round) override;

 private:
  /// What the setter keeps for one item or clause during one case.
  struct Notes {
    Number case_number = -1;
    Manner manner;
    bool echoes = false;  ///< At times it takes up an earlier value.
    bool is_large = false;
    bool is_plain = false;  ///< Its values are uniform and unrelated, which is quick to draw.
    bool roams = false;     ///< A place in an array, say, goes anywhere, whatever the values do.
    Number last = 0;        ///< The latest value, if it is chained.
    Number most = greatest_number;  ///< So that its first values do not use up a total.
  };

  struct EarlierText {
    int id = 0;
    std::string text;
  };

  [[nodiscard]] const Habit& habit_of(int id) const {
    return style_.own.empty() ? style_.habit : style_.own[id];
  }
  const Notes& notes_on(int id) {
    return notes_[id].case_number == case_number_ ? notes_[id] : begin_notes(id);
  }
  void begin_case();
  const Notes& begin_notes(int id);
  [[nodiscard]] Round round_of(int id) const;
  Number size_within(int id, Range bounds);
  Number length_within(const Item& item, std::size_t place, Range bounds);
  Number vertices_for(const Clause& graph, Number wanted);
  std::optional<Number> size(const Item& item, const Choices& choices);
  Number value(const Item& item, Range bounds, const Round& place);
  Number column_value(const Item& item, const Choices& choices, const Round& place);
  std::optional<Range> room_in_chain(const Item& item, const Choices& choices, const Round& place);
  Number echo();
  void remember(Number value);

  const Survey& survey_;
  const Plan& plan_;
  Random& random_;
  const Style& style_;
  std::vector<Notes> notes_;   ///< By id.
  std::vector<Round> rounds_;  ///< By id.
  /// By the id of an item that counts a graph's vertices or edges.
  std::vector<const Clause*> graphs_;
  int first_size_ = none;

  // Of the case.
  Number case_number_ = 0;
  std::uint64_t case_seed_ = 0;
  bool shares_manner_ = false;
  int percent_borrowed_ = 0;  ///< Of the texts.
  Number small_size_ = 0;
  Number edges_ =
      greatest_number;  ///< The most that the density wants for the latest count of vertices.
  bool is_retry_ = false;
  bool is_late_retry_ = false;
  std::vector<Number> earlier_values_;
  std::vector<EarlierText> earlier_texts_;
  std::vector<int> borrowed_;  ///< By place in the latest item: one of earlier_texts_, or `none`.
  std::vector<int> skips_;     ///< Of the latest graph: see draw_edges().
};

}  // namespace prunery::format
