#include "trace/trace.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "report/trace_page.hpp"
#include "report/trace_text.hpp"
#include "trace/moments.hpp"

namespace prunery::trace {
namespace {

/// The records are parted by `|`, and their fields by spaces.
Trace trace_from(std::string source, std::string output, std::string records) {
  std::ranges::replace(records, '|', '\n');
  std::ranges::replace(records, ' ', '\t');
  Trace trace{.source = std::move(source), .input = "7\n", .output = std::move(output)};
  read_log(records, trace);
  return trace;
}

/// A run in which line 5 makes `sum` of `a[2]`, which was read, and of nothing else.
Trace summing(const std::string& sum) {
  return trace_from(
      "int main() { int a[9], i = 1;\n"
      "  cin >> a[2];\n"
      "  a[1] = 5;\n"
      "  int unused = 3;\n"
      "  int sum = a[2 * i] + 1;\n"
      "  cout << \"is \" << sum;\n"
      "}\n",
      "is " + sum,
      "C 0 1 main|S 1 1 0|V 1 a|F 0  9|V 1 i|= 1  1|S 1 2 0|= 0 [2] 7|P 1 0|S 1 3 0|= 0 [1] 5|"
      "S 1 4 0|V 1 unused|= 2  3|S 1 5 0|V 1 sum|= 3  " +
          sum + "|S 1 6 0|P 1 4|E 6 end|");
}

TEST(Origin, FollowsTheItemThatAnIndexNamesBackToTheInput) {
  const std::optional<Origin> origin = origin_of(summing("8"), 3);
  ASSERT_TRUE(origin);
  ASSERT_EQ(origin->size(), 3U);
  EXPECT_EQ((*origin)[0].line, 6);
  EXPECT_EQ((*origin)[1].assigned, (std::vector<Assignment>{{"sum", "8"}}));
  EXPECT_EQ((*origin)[1].used, (std::vector<Assignment>{{"a[2]", "7"}}));
  EXPECT_EQ((*origin)[2].read, "7");
  EXPECT_TRUE(report::origin_text(*origin).ends_with("prints \"is 8\"  (with sum = 8)\n"));
}

TEST(Origin, GoesThroughALoopOverAList) {
  const auto lines_for = [](const std::string& first_item) {
    const Trace trace = trace_from(
        "int main() {\n  v[0] = f();\n  v[1] = g();\n  for (int x : v) cout << x;\n}\n", "5",
        "S 0 2 0|V 0 v|= 0 [0] " + first_item + "|S 0 3 0|= 0 [1] 5|S 0 4 0|V 0 x|= 1  5|S 0 4 0|");
    const Origin origin = origin_of(trace, 0).value();
    std::vector<int> lines;
    for (const Moment& moment : origin) lines.push_back(moment.line);
    return lines;
  };
  EXPECT_EQ(lines_for("4"), (std::vector{4, 4, 3}));
  EXPECT_EQ(lines_for("5"), (std::vector{4, 4}));
}

TEST(Origin, IsNotGuessed) {
  EXPECT_FALSE(origin_of(summing("8"), 4));
  Trace unfaithful = summing("8");
  unfaithful.is_faithful = false;
  EXPECT_FALSE(origin_of(unfaithful, 3));
  EXPECT_FALSE(
      origin_of(trace_from("int main() {}", "1 2", "S 0 1 0|G 900|P 0 2|S 0 1 0|P 0 3|"), 0));
}

TEST(Parting, IsTheFirstStepWithAnotherValue) {
  const std::optional<Parting> parting = parting_of(summing("8"), summing("9"));
  ASSERT_TRUE(parting && parting->own && parting->repaired);
  EXPECT_EQ(parting->own->line, 5);
  EXPECT_EQ(parting->own->assigned, (std::vector<Assignment>{{"sum", "8"}}));
  EXPECT_EQ(parting->repaired->assigned, (std::vector<Assignment>{{"sum", "9"}}));
  EXPECT_FALSE(parting_of(summing("8"), summing("8")));
}

TEST(Log, KeepsOnlyTheReturnsThatDoSomething) {
  const Trace trace =
      trace_from("f();", "", "S 0 1 0|C 0 1 f|S 1 2 0|S 0 1 1|S 1 2 0|S 0 1 1|R 4|S 0 3 0|");
  ASSERT_EQ(trace.steps.size(), 5U);
  EXPECT_EQ(trace.steps[3].result, "4");
}

TEST(Log, SurvivesAProgramThatWroteOverIt) {
  const Trace trace = trace_from(
      "x", "ab", "= 5 a b|D 9|R|P 1 1|S 77 99 0|P 900 -4|V 8 v|= 6 [ 1|S 0 1 0|P 0 0|= 0");
  ASSERT_EQ(trace.steps.size(), 2U);
  EXPECT_EQ(trace.read_by(0), "7\n");
  EXPECT_EQ(trace.printed_by(1), "ab");
  EXPECT_TRUE(report::trace_text(trace).starts_with("   99 |"));
}

TEST(Page, KeepsTheSourceAsText) {
  const std::string html = report::trace_html(trace_from("// </script><b id=odd>", "", "S 0 1 0|"));
  EXPECT_EQ(html.find("<b id"), std::string::npos);
  EXPECT_EQ(html.find("</script>"), html.rfind("</script>"));
}

}  // namespace
}  // namespace prunery::trace
