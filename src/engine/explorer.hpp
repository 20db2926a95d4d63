#pragma once

// The part of the hunt that learns from small inputs. It keeps each one that does something new in
// the program or the reference: a branch, a number of rounds, a nearer tie, a larger value or
// another kind of answer. The next generation is made by changing those that it kept.
//
// A generation depends only on the seed and on the generations before it, so a hunt repeats.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "engine/meter.hpp"
#include "engine/rounds.hpp"
#include "format/generate.hpp"

namespace prunery::engine {

class Explorer {
 public:
  /// The problem must have a description. The arguments must outlive the explorer.
  Explorer(const Submission& submission, std::span<const std::optional<Meter>> meters);

  /// Learns from the last generation, which must have been played, and gives the next.
  Stage next_generation();

  /// A legal input that did something new, or else a sample. Empty if there is neither.
  [[nodiscard]] std::string_view any_kept(Random& random) const;

 private:
  struct Specimen {
    std::string input;
    std::vector<Reading> readings;  ///< One for each meter. Dropped once it is kept.
    std::vector<std::int64_t> operands;
  };

  /// The most that any input has done at one place.
  struct Record {
    std::uint64_t count_classes = 0;  ///< One bit for each.
    std::uint64_t distance = UINT64_MAX;
    int width = 0;
    std::size_t nearest = 0;  ///< The kept input that came so near.
  };

  [[nodiscard]] std::optional<std::string> offspring(Random& random) const;
  [[nodiscard]] const Specimen& any_parent(Random& random) const;
  void learn_from(Specimen specimen);
  bool breaks_record(std::uint64_t key, const Reading::Place& place);

  const Submission& submission_;
  std::vector<const Meter*> meters_;
  format::Wishes constants_;
  std::vector<Test> samples_;
  std::vector<Specimen> kept_;
  std::vector<Specimen> generation_;
  std::map<std::uint64_t, Record> records_;
  std::vector<std::size_t> nearest_to_ties_;  ///< For each comparison that no input has tied.
  std::unordered_set<std::string> tried_;     ///< In earlier generations.
  std::unordered_set<std::string> kinds_of_answer_;
  std::int64_t most_steps_ = 0;
  std::size_t costliest_ = 0;  ///< Of those kept.
};

/// The numbers and the quoted words of a source, which an input may have to match.
format::Wishes constants_of(const run::Program& program);

}  // namespace prunery::engine
