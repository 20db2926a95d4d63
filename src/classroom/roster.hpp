#pragma once

// The list of a class, and the spreadsheets that such lists come in.

#include <string>
#include <string_view>
#include <vector>

namespace prunery::classroom {

using Row = std::vector<std::string>;

/// The cells of a file that a spreadsheet saved as text, without blanks around them. Commas,
/// semicolons or tabs may part them. Throws std::invalid_argument, naming `file`.
std::vector<Row> spreadsheet_rows(std::string_view bytes, std::string_view file);

/// One of the two may be empty.
struct Enrolled {
  std::string number;
  std::string name;
};

using Roster = std::vector<Enrolled>;

/// Finds the columns by their headings or, with no headings, by what they hold. Throws
/// std::invalid_argument, naming `file` and the row, rather than guess.
Roster read_roster(std::string_view bytes, std::string_view file);

}  // namespace prunery::classroom
