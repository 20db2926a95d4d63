// When nearly all the pieces are multiples of m, the difficulty lies in the remainders of the few
// that are not, and long sticks only hide it. Cutting a piece never spoils a packing, so cut every
// piece into copies of m and a remainder. That leaves at most m kinds, and dealing then makes the
// sticks short.

#include "solvers/sticks/techniques.hpp"

#include <cstdint>
#include <limits>
#include <numeric>

#include "solvers/sticks/tuning.hpp"

namespace prunery::sticks::solver {

int common_modulus(const Bag& bag) {
  int modulus = 0;
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    if (bag.copies[kind] >= tuning::common_copies * bag.sticks)
      modulus = std::gcd(modulus, bag.lengths[kind]);
  }
  return modulus;
}

std::optional<Bag> coarsened(const Bag& bag, int modulus, std::vector<int>& lengths) {
  if (bag.length * bag.sticks / modulus > std::numeric_limits<int>::max() / 2) return std::nullopt;
  lengths.resize(modulus);
  std::iota(lengths.rbegin(), lengths.rend(), 1);
  Bag coarse{lengths, std::vector<int>(modulus), bag.length, bag.sticks};
  for (int kind = 0; kind < bag.kinds(); ++kind) {
    const int remainder = bag.lengths[kind] % modulus;
    coarse.copies[0] += bag.lengths[kind] / modulus * bag.copies[kind];
    if (remainder != 0) coarse.copies[modulus - remainder] += bag.copies[kind];
  }
  return coarse;
}

}  // namespace prunery::sticks::solver
