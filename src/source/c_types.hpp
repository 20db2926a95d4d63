#pragma once

// What the names of a C or C++ source mean as types. Both classes learn from the source itself.

#include <map>
#include <span>
#include <string_view>

#include "source/code.hpp"

namespace prunery::source {

/// Tells `Fenwick<int>` from `i < n`.
class Templates {
 public:
  /// How many of these tokens make one name, such as `std::vector<int>` or `operator+=`. It must
  /// be shown the source in order.
  std::size_t length_of_name(std::span<const Token> tokens);

 private:
  /// A variable's first mention declares it, so no `<` follows that.
  std::map<std::string_view, bool> is_template_;
  bool in_template_head_ = false;
};

class Types {
 public:
  struct Meaning {
    Variable::Holds holds = Variable::Holds::unknown;
    int rank = 0;
  };

  [[nodiscard]] bool names_type(std::string_view word) const {
    return is_type_word(word) || aliases_.contains(word);
  }
  [[nodiscard]] Meaning meaning_of(std::string_view type) const;
  /// From `typedef`, `using` or `#define`.
  void add_alias(std::string_view name, std::string_view type) {
    aliases_[name] = meaning_of(type);
  }

 private:
  std::map<std::string_view, Meaning> aliases_;
};

}  // namespace prunery::source
