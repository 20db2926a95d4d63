#pragma once

// One object of `solve --json`, which may come from anywhere, on its way through a problem's check.
// The witness is handed over entry by entry as it is read, so its length costs no memory.

#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "builtin/common/judge.hpp"
#include "prunery/cell.hpp"
#include "text/reader.hpp"

namespace prunery {

/// The claim is wrong. The message says where and why.
struct Rejected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The claim is for another case than the one that comes next, so no later one can be matched.
struct OutOfStep : Rejected {
  using Rejected::Rejected;
};

/// One entry of a witness. Asking for a shape that it does not have throws Rejected.
class Entry {
 public:
  Entry(std::int64_t index, std::span<const std::int64_t> numbers, bool is_list)
      : index_(index), numbers_(numbers), is_list_(is_list) {}

  /// From 0.
  [[nodiscard]] std::int64_t index() const { return index_; }
  [[nodiscard]] std::int64_t number() const;
  [[nodiscard]] std::span<const std::int64_t> list() const;
  /// Also rejects a cell that is off a grid of this size.
  [[nodiscard]] Cell cell(int rows, int columns) const;

 private:
  std::int64_t index_;
  std::span<const std::int64_t> numbers_;
  bool is_list_;
};

class Claim {
 public:
  using OnEntry = std::function<void(const Entry&)>;
  /// A list beside the witness. `on_item` throws std::invalid_argument if an item is malformed.
  struct ExtraList {
    std::string_view key;
    std::function<void(const nlohmann::json& item)> on_item;
  };

  Claim(Reader& solutions, std::int64_t case_number) : in_(solutions), case_number_(case_number) {}

  /// Reads the object and returns its answer. A check calls this first, and once. Throws InputError
  /// if the object is malformed; a Rejected from `on_entry` is passed on after its end.
  Answer replay(const OnEntry& on_entry, const ExtraList& extra = {});

  /// The number of entries that the witness had.
  [[nodiscard]] std::int64_t entries() const { return entries_; }

  /// Rejects an answer that is not what its witness, now known to be legal, comes to.
  void expect_score(std::int64_t score) const;

  /// Rejects an answer other than `best`, which a plain method has worked out.
  void expect_best(Answer best) const;

  /// Notes that the plain method, whose bound is `limit`, is not run on a case this large.
  void leave_best_unconfirmed(std::string_view limit);

  /// Takes a clause that starts "could not confirm that".
  void leave_unconfirmed(std::string what) { unconfirmed_.push_back(std::move(what)); }
  [[nodiscard]] const std::vector<std::string>& unconfirmed() const { return unconfirmed_; }

 private:
  Reader& in_;
  std::int64_t case_number_;
  Answer answer_;
  std::int64_t entries_ = 0;
  std::vector<std::string> unconfirmed_;
};

}  // namespace prunery
