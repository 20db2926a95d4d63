#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>
#include "builtin/common/teaching/lesson.hpp"
#include "picture/scene.hpp"

namespace prunery::report {

/// One HTML file that plays scenes. It holds each as packed data, and draws the one in view.
class Page {
 public:
  /// Whether there is no room for another case. Any hundred cases of a judge's sizes fit.
  [[nodiscard]] bool is_full() const;

  void add_case(std::int64_t number, const Scene& scene);

  /// `left_out` is the number of cases that came after the page was full.
  [[nodiscard]] std::string html(std::string_view title, std::string_view source,
                                 const std::vector<Section>& hint, std::int64_t left_out) const;

 private:
  std::string options_;
  std::string cases_;
  std::set<std::string_view> scripts_;
  int count_ = 0;
};

std::string cases_left_out_sentence(std::int64_t left_out);

// What the scripts in assets/ read. film.js describes both forms.

/// JSON, deflated, in base64.
std::string packed_scene(const Scene& scene);

/// JSON: the words and numbers that all cases share.
std::string page_settings();

}  // namespace prunery::report
