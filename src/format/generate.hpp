#pragma once

// Makes legal inputs. A seed gives the same bytes everywhere.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "format/description.hpp"
#include "format/input_traits.hpp"

namespace prunery::format {

/// Unless a size is asked for. The judges' own files are rarely larger.
inline constexpr std::int64_t most_usual_bytes = 12'000'000;
/// One test of a suite should reach the stated limits, even where that takes a larger file.
inline constexpr std::int64_t most_bytes_of_default = 4 * most_usual_bytes;

/// A named way to make files.
struct Family {
  std::string_view name;
  std::string_view description;  ///< Pass it to tr().
  Sizes sizes = Sizes::mixed;    ///< What it makes when no size is asked for.
  /// It aims at one well-known shortcut, so a judge may have no test like it.
  bool is_targeted = false;
};

/// Those that suit the description, small ones first. The default is "random".
std::vector<Family> families(const Description& description, bool with_targeted = false);

/// Throws std::invalid_argument if the options do not suit, and DescriptionError, with the
/// condition that fails, if no legal file was found. Then it has written nothing.
void generate(const Description& description, const GenerateOptions& options,
              const std::function<void(std::string_view)>& write);

/// Whether the stated limits take a larger file than even the default family may have.
bool is_too_large_to_reach(const Description& description);

/// A legal file of at most so many cases, from any family that is not targeted. Nothing if this
/// draw found none.
std::optional<std::string> draw(const Description& description, Random& random, Sizes sizes,
                                std::size_t most_cases);

/// Legal files that together hold the very smallest cases, smallest first: at most `most_cases`.
std::vector<std::string> tiny_inputs(const Description& description, std::size_t most_cases);

/// Values that a program gives reason to try, such as its constants.
struct Wishes {
  std::vector<std::int64_t> numbers;  ///< As values, counts, lengths or characters, or one off.
  std::vector<std::string> words;     ///< As whole strings, or in them.
};

/// A legal file that differs a little from `input`, which must have the description's shape and
/// the strict layout. Nothing if this draw found none.
std::optional<std::string> mutate(const Description& description, std::string_view input,
                                  Random& random, const Wishes& wishes = {});

/// A legal file made of two copies of `input`, which must be legal too. The second has vertices and
/// places of its own, and perhaps other values and names. Nothing if this draw made no larger file.
std::optional<std::string> doubled(const Description& description, std::string_view input,
                                   Random& random);

/// Throws DescriptionError, with the condition that fails, if a search finds no legal file. That
/// takes a second or two at most, and far less if there is one.
void check_satisfiable(const Description& description);

}  // namespace prunery::format
