#pragma once

#include <array>
#include <vector>

#include "format/description.hpp"
#include "format/random/numbers.hpp"
#include "format/write/chooser.hpp"

namespace prunery::format {

/// Chooses at random, in a style. Each case, and each item in it, keeps to a habit of its own,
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
  struct Habit {
    Number case_number = -1;  ///< For which it was drawn.
    NumberHabit numbers;
    Order order = Order::shuffled;
    Pattern pattern = Pattern::random;
    bool echoes = false;  ///< At times it takes up an earlier value.
    bool is_large = false;
    bool roams = false;  ///< A place in an array, say, goes anywhere, whatever the values do.
  };

  void begin_case();
  const Habit& habit_of(int id);
  NumberHabit drawn_habit();
  Number size_within(int id, Range bounds);
  std::optional<Number> size(const Item& item, const Choices& choices);
  Number value(const Item& item, Range bounds);
  Number echo();

  const Survey& survey_;
  const Plan& plan_;
  Random& random_;
  Style style_;
  std::vector<Habit> habits_;  ///< By id.
  std::vector<Round> rounds_;  ///< By id.
  /// By the id of an item that counts a graph's vertices or edges.
  std::vector<const Clause*> graphs_;
  int first_size_ = none;

  // Of the case.
  Number case_number_ = 0;
  NumberHabit shared_habit_;
  bool shares_habit_ = false;
  Number small_size_ = 0;
  Number vertices_ = 0;
  std::uint64_t letters_seed_ = 0;
  bool is_retry_ = false;
  std::array<Number, 8> recent_{};
  std::size_t recent_count_ = 0;
};

}  // namespace prunery::format
