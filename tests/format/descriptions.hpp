#pragma once

#include <array>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "format/generate.hpp"

namespace prunery::format {

/// Between them they use every part of the language.
inline constexpr auto sample_descriptions = std::to_array<std::string_view>({
    "t in 1..1000\nt times:\n  n in 1..2000; k in 0..n\n  a[n] in -10^9..10^9\nrequire sum(n) <= "
    "2000",
    "n in 1..500; q in 1..500\na[n] in 0..10^9\nq times:\n  either:\n    \"1\"; i in 1..n; v in "
    "0..9\n  or:\n    \"2\"; l in 1..n; r in l..n",
    "until \"0 0\", at most 30:\n  h in 2..20; w in 2..20\n  grid h w of \".#SE\" one \"SE\"",
    "until eof:\n  s is 1..20 of \"a-z0-9_\"\n  blank",
    "n in 1..300\ntree n from 0; w in 1..9",
    "n in 2..60; m in 0..2000\ngraph n m simple connected",
    "n in 1..60; m in 0..300\ngraph n m simple directed acyclic; w in -5..5",
    "n in 1..60; m in 0..100\ngraph n m acyclic",
    "n in 1..30; m in 0..900\ngraph n m directed simple",
    "n in 0..400\np[n] in 1..n distinct\nb[n] in -5..5 sorted\nw[n] is 9 of \"01\" distinct sorted",
    "n in 1..100\nn times distinct:\n  x in 0..9; y in 0..9",
    "x in 0..1 decimals 3; op in {add, del, \"?\"}\nline is 1..30 of \"a-c \"",
    "n in 1..200\na[n] in 0..1000\nrequire sum(a) == 777 and max(a) > min(a)",
    "p in 2..10^9; l in 1..10^18; r in 1..10^18\nrequire prime(p) and l <= r",
    "n in 1..1000; m in 1..1000\nrequire n * m <= 1000\nn times:\n  row[m] in 0..1",
    "n in 1..300\na[n] in 1..1000 distinct\nrequire a % 2 == 0",
    "n in 2..300\np[n] in 1..n distinct\nrequire p != index",
    "n in 1..300; k in 2..50\nl[n] in 1..k\nr[n] in 1..k\nrequire l < r",
    "n in 1..300\na[n] in a[index-1]+1..1000\nb[n] in b[index-1]-1..b[index-1]+1",
    "n in 1..200\nn times:\n  l in 1..10^4; r in l..10^4\n  require l > r[index-1]",
    "t in 1..3\nt times:\n  n in 1..200\n  n times:\n    x in 1..n distinct; y in 0..999 sorted "
    "distinct",
    "n in 1..50\nn times:\n  s is 1..5 of \"a-z\" distinct sorted; k in {2, 5, 9} sorted",
    "n in 1..99\nn times distinct x, y:\n  x in 1..10; y in 1..10; w in 1..2",
    "n in 2..20; m in 1..30\nn times:\n  s is 1..3 of \"a-z\" distinct\nm times:\n  a from s; b "
    "from s\n  require a != b",
    "n in 1..99; m in 1..n\na[n] in -999..999 distinct\nb[m] from a distinct",
    "n in 1..9; q in 1..9\nsize[n] in 1..9\nq times:\n  i in 1..n; j in 1..size[i]\nsize[1] "
    "times:\n  \"x\"",
    "s is 1..9 of \"ab\"\nt is 1..9 of \"ab\"\nrequire s != t and s != \"a\"",
    "n in 1..99; k in 0..n\ns is n of \"a-z\" with k of \"aeiou\" with 0..1 of \"z\"",
    "h in 1..20; w in 1..20\ngrid h w of \".#o\" one \"S\" with 1.. of \"#\" with 2 of \"o\"",
    "n in 1..99\ns is n of \"()[]\" balanced\nt is 1..99 of \"()x\" balanced",
    R"(h in 0..23 digits 2 ~ ":" ~ m in 0..59 digits 2; s is 0..9 of "a-z" ~ e in {er, ist})",
    "a in -10^30..10^30; b in 0..2^64-1\nc[2] in 1..10^20 distinct",
    "a in 1..10^9; b in 1..10^9\nrequire gcd(a, b) == 1",
    "n in 2..40; m in 1..99\ntree n ordered\ngraph n m distinct\ngraph n m loopless directed",
});

inline std::string generated(const Description& description, const GenerateOptions& options) {
  std::string file;
  generate(description, options, [&](std::string_view part) { file += part; });
  return file;
}

inline std::vector<std::int64_t> numbers_in(const std::string& file) {
  std::istringstream words(file);
  std::vector<std::int64_t> numbers;
  for (std::int64_t number = 0; words >> number;) numbers.push_back(number);
  return numbers;
}

}  // namespace prunery::format
