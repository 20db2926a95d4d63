// A checker says whether an output is right, where a problem has several right answers.
// As it stands, this one wants the answer word for word. Change check() to suit your problem.

#include <fstream>
#include <iostream>
#include <string>

// Returns what is wrong with the output, or "" if it is right.
//   input   the test
//   output  what the program printed: it may be anything, so test each read
//   answer  one right output
//
// For "print two numbers whose sum is n", the whole function would be:
//   long long n, a, b;
//   input >> n;
//   if (!(output >> a >> b)) return "two numbers are needed";
//   return a + b == n ? "" : "their sum is not n";
static std::string check([[maybe_unused]] std::istream& input, std::istream& output,
                         [[maybe_unused]] std::istream& answer) {
  std::string got;
  for (std::string right; answer >> right;) {
    if (!(output >> got)) return "the output ends too soon";
    if (got != right) return "it has " + got + " in place of " + right;
  }
  return "";
}

int main(int count, char** files) {
  if (count < 4) {
    std::cerr << "usage: checker INPUT OUTPUT ANSWER\n";
    return 3;
  }
  std::ifstream input(files[1]);
  std::ifstream output(files[2]);
  std::ifstream answer(files[3]);
  std::string fault = check(input, output, answer);
  if (std::string more; fault.empty() && output >> more) fault = "the output goes on: " + more;
  std::cerr << fault;
  return fault.empty() ? 0 : 1;
}
