#pragma once

// The names that a format.txt has declared so far, and the quantities that expressions ask of them.

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "format/syntax.hpp"

namespace prunery::format {

class Names {
 public:
  void declare(const Item& item);
  /// The latest item of that name, or null.
  [[nodiscard]] const Item* find(std::string_view name) const;

  /// The quantity of a kind from `value` to `greatest`, or `text`, for the items of that name.
  int quantity(Quantity::Kind kind, std::string_view name, bool of_text = false);
  /// The list that records a quantity for each value of an array or a column.
  int list(const Item& item, int recorded);
  /// The quantity by which the item's values are compared: `text` or `value`.
  int key(const Item& item);
  /// The number that a quoted text has in Memory::texts.
  Number text_number(const std::string& text);
  [[nodiscard]] const Quantity& operator[](int quantity) const { return quantities_[quantity]; }
  int total(const Expression& term, std::string_view written, const Place& place);

  /// Between these two, `index` counts the rounds of a block or the values of an array.
  void open_index() { indices_.push_back(none); }
  /// Gives its quantity, or `none` if nothing used it.
  int close_index();
  /// It is `none` outside every block and array.
  int index();
  [[nodiscard]] bool is_in_loop() const { return !indices_.empty(); }

  /// The item whose bounds are being read, if one is. They may use its earlier values.
  Item* current = nullptr;

  /// Tells each item which quantities it sets. Throws DescriptionError.
  void finish(Syntax& syntax);

 private:
  void hand_out_lists(Block& block, Clause* loop);
  [[nodiscard]] int existing(Quantity::Kind kind, const Item& item) const;

  std::map<std::string, Item, std::less<>> items_;
  std::vector<Quantity> quantities_;
  std::map<int, Place> totals_;
  std::vector<int> indices_;
  std::map<int, std::vector<int>> lists_;  ///< By the id of an item.
  std::vector<std::string> texts_;
};

}  // namespace prunery::format
