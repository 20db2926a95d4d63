#pragma once

// Text as people's editors and spreadsheets save it.

#include <optional>
#include <string>
#include <string_view>

namespace prunery {

/// A user's file in UTF-8, without its BOM. The bytes are UTF-8, or UTF-16 with a BOM, or else
/// GB18030, which includes GBK. Nothing if they are none of these.
std::optional<std::string> as_utf8(std::string_view bytes);

/// Nothing if the bytes are not GB18030, or if the system lacks its table.
std::optional<std::string> from_gb18030(std::string_view bytes);

/// NFKC: full-width signs become plain ones, and separate accents join their letters. Nothing if
/// the text is not UTF-8.
std::optional<std::string> nfkc(std::string_view text, bool folds_case = false);

/// `letter` must be a Unicode scalar value.
void append_utf8(std::string& out, char32_t letter);

}  // namespace prunery
