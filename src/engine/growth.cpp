#include "engine/growth.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace prunery::engine {
namespace {

using Point = Growth::Point;

/// Room for several sizes of even a steep growth.
constexpr std::int64_t steps_to_stop_at = 150 * steps_per_ms;
/// Below this, counted steps are mostly reading the input, and timed ones are noise.
constexpr std::int64_t least_counted_steps = 20'000;
constexpr std::int64_t least_timed_steps = 3 * steps_per_ms;
/// An exponential has blown up long before this size, so from here on the sizes rise faster.
constexpr std::int64_t end_of_small_steps = 100;
constexpr double least_degree_of_exponential = 7;

double degree_between(const Point& from, const Point& to) {
  return std::log(static_cast<double>(to.steps) / static_cast<double>(from.steps)) /
         std::log(static_cast<double>(to.size) / static_cast<double>(from.size));
}

std::int64_t size_after(std::int64_t size) {
  return size < end_of_small_steps ? size + 1 + size / 20 : size + size / 2;
}

}  // namespace

double Growth::degree() const { return degree_between(from, to); }

double Growth::seconds_at(std::int64_t size) const {
  return seconds_at_to *
         std::pow(static_cast<double>(size) / static_cast<double>(to.size), degree());
}

double Growth::size_that_takes(double seconds) const {
  return static_cast<double>(to.size) * std::pow(seconds / seconds_at_to, 1 / degree());
}

std::optional<Growth> measure_growth(const Submission& submission, const Meter& meter,
                                     const InputOfSize& input_of, std::int64_t largest) {
  const std::int64_t least_steps = meter.counts_steps() ? least_counted_steps : least_timed_steps;
  std::optional<std::int64_t> set_up;
  std::vector<Point> series;
  std::string last_input;
  bool blows_up = false;
  for (std::int64_t size = 1; size <= largest;
       size = size < largest ? std::min(largest, size_after(size)) : size + 1) {
    std::optional<std::string> input = input_of(size);
    if (!input) continue;
    const Reading reading =
        meter.cost(*input, 2 * set_up.value_or(steps_to_stop_at) + steps_to_stop_at);
    if (!set_up) set_up = reading.steps;
    blows_up = reading.ran_out;
    const std::int64_t steps = reading.steps - *set_up;
    if (blows_up) break;
    if (steps < std::max(least_steps, meter.counts_steps() ? 0 : *set_up)) {
      series.clear();
      continue;
    }
    series.push_back({size, steps});
    last_input = std::move(*input);
  }
  if (!blows_up || series.size() < 3) return std::nullopt;

  const Point& middle = series[(series.size() - 1) / 2];
  Growth growth{.to = series.back()};
  // One jump may be just a harder input.
  growth.is_exponential = degree_between(series.front(), middle) >= least_degree_of_exponential &&
                          degree_between(middle, series.back()) >= least_degree_of_exponential;
  growth.from = growth.is_exponential ? series.front() : series[series.size() - 3];
  if (growth.to.steps <= growth.from.steps) return std::nullopt;
  const Outcome timed = submission.run({.input = std::move(last_input)});
  growth.seconds_at_to = std::max(static_cast<double>(timed.cpu_us), 1000.0) / 1e6;
  return growth;
}

}  // namespace prunery::engine
