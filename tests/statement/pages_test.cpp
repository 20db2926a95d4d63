// One statement in each form that users save or paste, and files that are no statement.

#include <gmock/gmock.h>

#include <random>

#include "statement/soundness.hpp"
#include "statement/statement.hpp"
#include "text/text.hpp"

namespace prunery::statement {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view markdown = R"(# 点灯
时间限制：2.00s
内存限制：128.00MB
## 输入格式
第一行一个整数 $n$。

第二行 $n$ 个整数 $a_i$。
## 输出格式
一个整数。
### 样例输入 #1
```
2
11 11
```
### 样例输出 #1
```
22
```
## 提示
对于 $100\%$ 的数据，$1\le n\le 2\times10^5$，$0\le a_i\le 10^9$。
)";

constexpr std::string_view with_sup = R"(<!DOCTYPE html><html><head><script>if (a<b) go();</script>
</head><body><h1>Lamps</h1><div><div>time limit per test</div>2 seconds</div>
<div><div>memory limit per test</div>128 megabytes</div><div class="section-title">Input</div>
<p>The first line contains an integer <i>n</i> (1&nbsp;&le;&nbsp;<i>n</i> &le; 2&middot;10<sup>5</sup>).
<p>The second line contains <i>n</i> integers <i>a</i><sub><i>i</i></sub>
(0<=<i>a</i><sub><i>i</i></sub><=10<sup>9</sup>).</p><div class="section-title">Examples</div>
<div>Input<div class="input-output-copier">Copy</div></div><pre><div>2</div><div>11 11</div></pre>
<div>Output</div><pre>22<br><div><div><i>Hint</i></div>Add them.</div></pre></body></html>)";

constexpr std::string_view clipboard = R"(Version:0.9
StartHTML:0000000105
<html><body><h2>Input</h2><p>The first line contains an integer <span class="katex"><span
class="katex-mathml"><math><semantics><mi>n</mi><annotation>n</annotation></semantics></math></span><span
class="katex-html">n</span></span> (<span class="MathJax" data-mathml="<math><mn>1</mn><mo>&amp;le;</mo>
<mi>n</mi><mo>&amp;le;</mo><mn>2</mn><mo>&amp;times;</mo><mn>1</mn><msup><mn>0</mn><mn>5</mn></msup></math>">
1≤n≤2×105</span>).</p><p>The second line contains <var>n</var> integers (<span class="katex">0≤a<span
class="msupsub"><span class="vlist-t vlist-t2"><span class="vlist"><span>i</span></span></span></span>≤10<span
class="msupsub"><span class="vlist-t"><span class="vlist"><span>9</span></span></span></span></span>).</p>
<h2>Sample Input 1 <button>Copy</button></h2><pre>2
11 11</pre><h2>Sample Output 1</h2><pre>22</pre></body></html>)";

constexpr std::string_view katex_paste =
    "输入格式\n第一行一个整数 \n𝑛\nn。\n\n第二行 \n𝑛\nn 个整数 \n𝑎\n𝑖\na \ni\n\u200B\n 。\n\n"
    "输入输出样例\n输入 #1复制\n2\n11 11\n输出 #1复制\n22\n说明/提示\n对于 \n100\n%\n100% "
    "的数据，\n"
    "1\n≤\n𝑛\n≤\n2\n×\n1\n0\n5\n1≤n≤2×10 \n5\n ，\n0\n≤\n𝑎\n𝑖\n≤\n1\n0\n9\n0≤a \ni\n\u200B\n ≤10 "
    "\n9\n 。\n";

constexpr std::string_view doubled_paste = R"(输入格式
第一行一个整数 nn。
第二行 nn 个整数 a_iai。
输入 #1复制
2
11 11
输出 #1复制
22
说明/提示
对于 100\%100% 的数据，1\le n\le 2\times 10^51≤n≤2×105，0\le a_i\le 10^90≤ai≤109。
)";

constexpr std::string_view mathjax_paste = R"(Input
The first line contains an integer n
 (1≤n≤2⋅105
) — the number of lamps.
The second line contains n
 integers a1,a2,…,an
 (0≤ai≤109
).
Output
Print one integer.
Example
InputCopy
2
11 11
OutputCopy
22
Note
Both lamps are lit.
)";

constexpr std::array forms = {markdown,    with_sup,      clipboard,
                              katex_paste, doubled_paste, mathjax_paste};

void expect_lamps(std::string_view text) {
  SCOPED_TRACE(text);
  const Reading reading = read(text);
  ASSERT_EQ(reading.samples.size(), 1);
  EXPECT_EQ(reading.samples[0].input, "2\n11 11\n");
  EXPECT_EQ(reading.samples[0].answer, "22\n");
  ASSERT_TRUE(draft::is_confirmed(reading.tree)) << reading.markdown;
  const std::string printed = draft::printed(reading.tree);
  EXPECT_THAT(printed, HasSubstr("n in 1..2*10^5 "));
  EXPECT_THAT(printed, HasSubstr("a[n] in 0..10^9 "));
}

TEST(Pages, EveryFormGivesTheSameDescription) {
  for (const std::string_view text : forms) expect_lamps(text);
}

TEST(Pages, AsWindowsSavesThem) {
  std::string saved = "\xEF\xBB\xBF";
  for (const std::string_view line : lines_of(markdown)) saved.append(line) += "\r\n";
  expect_lamps(saved);
}

TEST(Pages, TitleTimeAndMemory) {
  for (const auto& [text, title] : {std::pair(markdown, "点灯"), std::pair(with_sup, "Lamps")}) {
    const Reading reading = read(text);
    EXPECT_EQ(reading.title, title);
    EXPECT_EQ(reading.seconds, 2);
    EXPECT_EQ(reading.megabytes, 128);
  }
  const Reading reading = read(
      "Time Limit: 3000/1500 MS (Java/Others) Memory Limit: 65536/32768 K\n"
      "input: Lamps.in\nInput\nn");
  EXPECT_EQ(reading.seconds, 1.5);
  EXPECT_EQ(reading.megabytes, 32);
  EXPECT_EQ(reading.io, "Lamps");
}

TEST(Pages, ALostExponentIsReported) {
  EXPECT_THAT(read(mathjax_paste).notes, Contains(HasSubstr("105 was read as 10^5")));
  EXPECT_THAT(read(doubled_paste).notes, testing::IsEmpty());
}

TEST(Pages, HowOutputIsCompared) {
  const auto with = [](std::string_view words) {
    return read(fmt::format("Input\n$n$\nOutput\n{}", words));
  };
  EXPECT_EQ(with("Its absolute error may be $10^{-4}$.").tree.output.text, "reals 1e-4");
  EXPECT_EQ(with("Each letter may be in any case.").tree.output.text, "tokens anycase");
  EXPECT_TRUE(with("若有多解，输出任意一个。").has_several_answers);
  EXPECT_TRUE(with("This is an interactive problem.").is_interactive);
  const Reading plain = with("Print the sum.");
  EXPECT_FALSE(plain.tree.output.is_known() || plain.has_several_answers || plain.is_interactive);
}

TEST(BadInput, IsRefused) {
  std::string deep = "<html></b>";
  std::string wordy = "Input\n";
  for (int count = 0; count < 50'000; ++count) {
    deep += "<div>";
    wordy += "some words\n";
  }
  for (const std::string& bytes :
       {std::string(), std::string("int main() {}\n"), std::string("%PDF-1.7\nInput\n"),
        std::string("Input\n\0\1", 8), std::string(most_bytes + 1, 'x'), deep, wordy})
    EXPECT_THROW(read(bytes), Unreadable) << bytes.substr(0, 20);
}

TEST(BadInput, SplicedStatementsAreReadSoundly) {
  std::mt19937 random(20);
  for (int round = 0; round < 600; ++round) {
    std::string text(forms[random() % forms.size()]);
    for (auto splices = 1 + random() % 3; splices > 0; --splices) {
      const std::string_view other = forms[random() % forms.size()];
      const std::string_view piece = other.substr(random() % other.size());
      const std::size_t at = random() % text.size();
      const std::size_t cut = random() % 8;
      text.replace(at, cut, piece.substr(0, random() % 30));
    }
    ASSERT_TRUE(is_read_soundly(text)) << text;
  }
}

}  // namespace
}  // namespace prunery::statement
