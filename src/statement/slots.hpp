#pragma once

// The layout as binding sees it: each item is a slot, which gathers bounds until all sentences are
// read.

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "draft/tree.hpp"
#include "statement/sentences.hpp"

namespace prunery::statement {

enum class Side : std::uint8_t { low, high };

struct Bound {
  Side side = Side::low;
  draft::Fact fact;
  bool is_fallback = false;  ///< It counts only if that side has no other.
};

struct Slot {
  draft::Item* item = nullptr;
  draft::Part* line = nullptr;
  std::vector<draft::Part*> blocks;    ///< Those round it, from the outside in.
  const Sentence* sentence = nullptr;  ///< That which tells of its line, if one does.
  std::vector<Bound> bounds;

  [[nodiscard]] bool is_text() const { return item->kind == draft::Item::Kind::text; }
  [[nodiscard]] bool is_array() const { return item->count.is_known(); }
  /// Whether it has one value in each row of a block, which is not the block of the cases.
  [[nodiscard]] bool is_column() const;
  /// The same, but not in one form of a query.
  [[nodiscard]] bool is_in_rows() const {
    return is_column() && blocks.back()->kind == draft::Part::Kind::times;
  }
  [[nodiscard]] bool is_many() const { return is_array() || is_column(); }
  /// How many values it has, if it is an array or in rows. Otherwise empty.
  [[nodiscard]] std::string size() const {
    return is_array() || !is_in_rows() ? item->count.text : blocks.back()->count.text;
  }
  /// Its value in a sum: its name, or for a text its length.
  [[nodiscard]] std::string quantity() const;
  void promise(const std::string& text, const draft::Fact& source) const;
};

class Slots {
 public:
  /// Gives each item of unknown kind the kind of its values in the samples.
  Slots(draft::Tree& tree, const Prose& prose);

  std::vector<Slot>& all() { return slots_; }
  draft::Tree& tree() { return tree_; }

  /// The items that a name in that sentence means: a_i may be a_1 and a_2, and x several x's.
  std::vector<Slot*> named(const Name& name, const Sentence& sentence);
  /// With n*m for nm, if no item has that name.
  Term with_products(const Term& term, const Sentence& sentence);
  /// Whether the name is a letter that only counts, as the i of a_i.
  bool is_index(const Name& name);
  /// Whether the name stands for each value of the slot, rather than for one such as a_1.
  bool means_each(const Name& name, const Slot& slot);

  /// The term as a bound of `slot`, if all that it uses is read before that.
  std::optional<std::string> as_bound(const Term& term, const Slot& slot, const Sentence& sentence);
  /// `gap` is how far inside `sum` the slot's values stay.
  static void bound(Slot& slot, Side side, const std::string& sum, int gap, draft::Fact source,
                    bool is_fallback = false);
  /// Notes that `lower` is at least `gap` below `upper`, so that each can lend the other a limit.
  void order(Slot& lower, Slot& upper, int gap);
  /// Adds the condition where all that it uses is read. False if it cannot be stated.
  bool require(const Term& condition, const Sentence& sentence, const draft::Fact& source);
  /// `after` is a line. If it is null, the condition is on the whole file.
  void require(const draft::Part* after, draft::Fact condition);
  [[nodiscard]] bool has_condition(const draft::Part* after, const std::string& text) const;
  /// Drops all the conditions after that line. False if there was any other than `text`.
  bool drop_conditions(const draft::Part* after, const std::string& text);

  void leave_unread(const Sentence& sentence);

  /// Turns each slot's bounds into its item's limits. A limit that a sample breaks is dropped.
  void settle_bounds();
  /// Adds the conditions to the tree, which leaves no slot valid.
  void insert_conditions();

 private:
  void collect(std::vector<draft::Part>& parts, std::vector<draft::Part*>& blocks);
  /// The name in a sum that is worked out at `place`.
  std::optional<std::string> spelled(const Name& name, const Slot& place, const Sentence& sentence,
                                     bool is_bound);
  /// The bounds of that side that count, and that the samples keep.
  std::vector<draft::Fact> kept_bounds(const Slot& slot, Side side);
  draft::Fact tightest(const Slot& slot, Side side);
  void insert_conditions(std::vector<draft::Part>& parts);

  draft::Tree& tree_;
  std::vector<Slot> slots_;
  std::vector<std::pair<const draft::Part*, draft::Fact>> conditions_;
  std::vector<std::tuple<Slot*, Slot*, int>> orders_;
};

}  // namespace prunery::statement
