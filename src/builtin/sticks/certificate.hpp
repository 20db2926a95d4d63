#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>
#include "prunery/sticks.hpp"

namespace prunery::sticks {

/// What the checker makes of one refutation.
struct CertificateVerdict {
  enum class Status : std::uint8_t {
    confirmed,    ///< No packing has that length.
    unconfirmed,  ///< There is no certificate, or it is too large to check.
    wrong,        ///< The certificate does not prove its claim.
  };
  Status status = Status::wrong;
  /// The argument in whole sentences if confirmed; otherwise a clause that says what is amiss.
  std::string why;
};

/// What can be said of any Refutation::Search, with a proof or without.
[[nodiscard]] std::string search_sentence();

/// Checks refutations, which may come from anywhere, against one instance's pieces. It works in
/// integers that cannot overflow and shares no code with the solver.
class CertificateChecker {
 public:
  /// Throws std::invalid_argument if the instance is past the library's limits.
  explicit CertificateChecker(const Instance& instance);

  /// The divisors of the total that no piece exceeds, ascending: each one below the answer needs a
  /// refutation.
  [[nodiscard]] std::vector<std::int64_t> candidates() const;

  [[nodiscard]] CertificateVerdict check(const Refutation& refutation) const;

 private:
  std::map<std::int64_t, std::int64_t> copies_;  // of each piece length
  std::int64_t total_ = 0;
};

/// Appends one JSON object, as docs/sticks.md describes.
void append_json(std::string& out, const Refutation& refutation);

/// Reads what append_json() writes. Throws std::invalid_argument, saying what is wrong.
[[nodiscard]] Refutation refutation_from_json(const nlohmann::json& object);

/// Why the length fails, in plain sentences.
[[nodiscard]] std::string describe(const Refutation& refutation, const Instance& instance);

}  // namespace prunery::sticks
