#include <iostream>
#include <prunery/cards.hpp>
#include <prunery/cheese.hpp>
#include <prunery/escape.hpp>
#include <prunery/lift.hpp>
#include <prunery/sticks.hpp>

int main() {
  using namespace prunery;

  const cheese::Instance grid{.side = 3, .reach = 1, .amounts = {1, 2, 5, 10, 11, 6, 12, 12, 7}};
  std::cout << "cheese: " << cheese::answer(grid) << '\n';

  // Where a case may have no solution, the answer is a std::optional.
  const escape::Instance map{.height = 4, .width = 4, .tiles = "#####..##@..####"};
  std::cout << "escape: " << escape::answer(map).value_or(-1) << '\n';
  std::cout << "cards: " << cards::answer({.row = "010"}).value_or(-1) << '\n';

  // solve() gives the witness too.
  if (const auto ride = lift::solve({.from = 1, .to = 5, .jumps = {3, 3, 1, 2, 5}})) {
    std::cout << "lift: " << ride->presses << ", by floors";
    for (const int floor : ride->floors) std::cout << ' ' << floor;
    std::cout << '\n';
  }

  const sticks::Solution packing = sticks::solve({.pieces = {5, 2, 1, 5, 2, 1, 5, 2, 1}});
  std::cout << "sticks: " << packing.sticks.size() << " of length " << packing.length << '\n';
}
