#pragma once

// The last stage: each sentence's limits and promises are put on the layout.
//
// Each reader of a sentence gets `rest`, a copy of its shape, and blanks there what it has bound.
// What is left shows whether the sentence was understood.

#include <map>
#include <string>
#include <vector>

#include "statement/slots.hpp"

namespace prunery::statement {

/// Fills the tree's limits, promises and unread sentences. The tree must have observed the samples.
void bind(const Prose& prose, draft::Tree& tree);

inline void blank(std::string& rest, std::size_t begin, std::size_t end) {
  rest.replace(begin, end - begin, end - begin, ' ');
}

/// 1 <= i <= n, or i != j.
bool is_about_indices(Slots& slots, const Sentence& sentence, const Formula& chain);

/// Puts a chain of comparisons on the slots. False if some of it could not be stated. With
/// `is_fallback`, it only gives the bounds that nothing else gives.
bool bind_comparison(Slots& slots, const Sentence& sentence, const Marker& marker,
                     draft::Witness witness, bool is_fallback);

/// Promises that no two rows have the same values in these columns. False if they are no columns.
bool promise_distinct(const std::vector<Slot*>& columns, const draft::Fact& source);

/// Binds what the sentence says in words.
void bind_predicates(Slots& slots, const Sentence& sentence, std::string& rest);

/// The characters in quotes, as format.txt has them. Empty if it cannot hold them.
std::string alphabet_text(const std::string& characters);

/// The rows that may be a graph's edges, and what is promised of them.
class Edges {
 public:
  Edges(Slots& slots, const Prose& prose);

  [[nodiscard]] bool exist() const { return ends_ != nullptr; }
  void read(const Sentence& sentence, std::string& rest, bool is_in_story);
  /// Turns the rows into a tree or a graph, if anything is promised. Bounds must be settled.
  void shape();

 private:
  [[nodiscard]] std::string vertices(bool from_zero) const;
  [[nodiscard]] draft::Fact source_of_tree() const;
  /// Empty if the rows are better left as they are.
  std::vector<draft::Fact> graph_promises(bool is_ordered);

  Slots& slots_;
  const Prose& prose_;
  Slot* ends_ = nullptr;  ///< The first of the two.
  std::map<std::string, draft::Fact> told_;
  std::vector<const Sentence*> sentences_;  ///< Those that told it.
};

}  // namespace prunery::statement
