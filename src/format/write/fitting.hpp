#pragma once

// Changes the values that a chooser wished for, as little as it takes to keep their promises.

#include <span>
#include <string>

#include "format/write/chooser.hpp"

namespace prunery::format {

/// Bounds, `distinct`, `sorted`, and conditions on sum(), min() and max(). For an array of texts,
/// the values are their lengths. False if it finds no way.
bool fit_numbers(const Item& item, const ArrayBounds& bounds, Forecast& forecast,
                 std::span<Number> values);

/// `distinct` and `sorted`.
bool fit_texts(const Item& item, const ArrayBounds& lengths, std::span<std::string> texts);

/// Quotas, brackets and long bounds. The text may get another of the `lengths`.
bool fit_shape(const Item& item, Range lengths, const Memory& memory, std::string& text);

/// Characters outside the alphabet stay as they are.
bool fit_quotas(std::span<const Quota> quotas, std::string_view alphabet, const Memory& memory,
                std::string& text);

}  // namespace prunery::format
