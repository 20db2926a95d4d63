#pragma once

// What `mark` writes: marks.csv, index.html, and a page for each student.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "classroom/gradebook.hpp"
#include "text/files.hpp"

namespace prunery::report {

/// All of them, by their paths in the marks folder.
std::map<std::string, std::string> class_files(const classroom::Gradebook& book);

/// With the BOM that Excel needs for UTF-8. No text in it can be taken for a formula.
std::string marks_csv(const classroom::Gradebook& book);

/// A file name for each student's page. Every system allows them and tells them apart.
std::vector<std::string> feedback_file_names(std::span<const classroom::Student> students);

/// It holds nothing of any other student.
std::string feedback_page(const classroom::Gradebook& book, const classroom::Student& student);

/// Each thing that the coach should look at, once.
std::vector<std::string> attention_to(const classroom::Student& student);

/// Each thing that could not be checked on that problem, once.
std::vector<std::string> unchecked_on(const classroom::Gradebook& book, std::size_t problem);

// For the terminal.
std::string skipped_text(std::span<const classroom::HandedFile> files);
/// `kept` is where files that may hold the coach's edits were moved.
std::string class_summary(const classroom::Gradebook& book, const classroom::Carried& carried,
                          std::span<const fs::path> kept, const fs::path& folder);

}  // namespace prunery::report
