// A name is cut into words. Those that speak of the work, the class or the version are taken out,
// and what is left names the student.

#include "classroom/file_names.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>

#include "text/encoding.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

/// Shorter runs of digits are seats, weeks, years and problems.
constexpr std::size_t shortest_student_number = 5;

/// "Final" is later than any numbered version.
constexpr int late_revision = 100;

enum class Role : std::uint8_t { name, number, mark, filler, label, section, later, stale };

/// Chinese has no spaces, so these are sought anywhere. None is part of a likely name.
constexpr auto chinese_phrases = std::to_array<std::pair<Role, std::string_view>>({
    {Role::filler,
     R"(20\d\d[-._年]\d\d?[-._月]\d\d?(?:日|\b|_)|第[\d一二三四五六七八九十]+[次周章天讲])"},
    {Role::section, R"((?:[高初][一二三]|.年级)?\(?(?:\d+|十?[一二三四五六七八九十])\)?[班组])"},
    {Role::label,
     R"(第[\d一二三四五六七八九十]+题|[A-H1-9]题|(?:实验|作业|题目?)[一二三四五六七八九十])"},
    {Role::later, "(?:修改|修正|修订|更正|订正|改正|最终|最新|重交|重新)[版后]?|[终新]版"},
    {Role::stale, "旧版|示例|样例|范例|模板|参考|标程|备份|暴力|对拍|错误|草稿"},
    {Role::filler,
     "补交|迟交|晚交|提交|副本|作业|源?代码|源码|源?程序|实验|报告|附件|答案|学号|姓名|同学|学生|"
     "题目|练习|上机|新建|文件夹|未命名|文档|名单|成绩|说明|截图|微信|图片|"
     "文件|文本|来自|班级群?|桌面|的"},
});

/// Whole words, each between spaces.
constexpr auto plain_words = std::to_array<std::pair<Role, std::string_view>>({
    {Role::later,
     " final fixed fix new updated update revised corrected latest resubmit resubmission "
     "resubmitted redo second 新 改 "},
    {Role::stale,
     " old example examples sample template teacher starter skeleton demo backup bak draft brute "
     "bf baoli duipai gen generator checker wrong wa tle 旧 "},
    {Role::label, " hw homework lab task problem prob question ex exercise part q t p "},
    {Role::section, " class section group team "},
    {Role::filler,
     " main solution solutions sol src source sources code program answer answers copy of late "
     "extra makeup submission submissions submit students week day assignment assignments v ver "
     "version untitled project folder work first try test tests debug release ac cpp py java bfs "
     "dfs dp greedy readme report notes statement instructions roster grades marks index img image "
     "screenshot desktop documents downloads projects repos python pycharm clion "},
});

/// With a capital, these are people's names too.
constexpr std::string_view also_names = " sol new old day marks ";

/// The common ones. A rarer name is still read, but is not known for a name by its looks.
constexpr std::string_view surnames =
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏"
    "魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝"
    "龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞左柳"
    "甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解"
    "牟艾尤穆卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟臧闵苟邬卞姬仇栾隋刁沙"
    "荣巫寇桑郎甄丛仲虞敖巩佘池苑迟邝萧欧楼張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧葉蘇呂盧";
constexpr std::string_view double_surnames = " 欧阳 司马 上官 诸葛 司徒 皇甫 夏侯 令狐 慕容 东方 ";

bool is_listed(std::string_view list, std::string_view word) {
  return contains(list, fmt::format(" {} ", word));
}

bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
bool is_upper(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }
bool is_letter(char symbol) { return is_upper(symbol) || (symbol >= 'a' && symbol <= 'z'); }
bool is_number(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

struct Word {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;  ///< Folded.
  Role role = Role::name;
};

bool is_chinese_name(std::string_view word) {
  constexpr std::size_t letter = 3;  // Bytes.
  if (!is_han(word) || word.size() < 2 * letter || word.ends_with("班") || word.ends_with("老师"))
    return false;
  if (is_listed(double_surnames, word.substr(0, 2 * letter))) return word.size() <= 4 * letter;
  return word.size() <= 3 * letter && contains(surnames, word.substr(0, letter));
}

/// Calls `take` with the start and the end of each match.
template <class Take>
void for_each_match(const std::string& text, const RE2& pattern, const Take& take) {
  re2::StringPiece match;
  for (std::size_t at = 0; pattern.Match(text, at, text.size(), RE2::UNANCHORED, &match, 1);) {
    const auto start = static_cast<std::size_t>(match.data() - text.data());
    take(start, at = start + match.size());
  }
}

std::vector<Word> words_in(const std::string& text) {
  static const RE2 pattern(
      R"(\d+|\p{Han}+|(?:\p{Lu}['’])?\p{Lu}*[\p{Ll}\pM]+(?:['’]\p{Ll}+)?|\p{Lu}+|)"
      R"([^\PL\p{Han}\p{Latin}]+)");
  std::vector<Word> words;
  for_each_match(text, pattern, [&](std::size_t start, std::size_t end) {
    std::string word = nfkc(text.substr(start, end - start), /*folds_case=*/true).value();
    // A name of two characters is often padded to the width of three.
    const bool is_padded = !words.empty() && is_han(word) && word.size() == 3 &&
                           words.back().text.size() == 3 && is_han(words.back().text) &&
                           text[start - 1] == ' ';
    if (is_padded) {
      words.back() = {words.back().start, end, words.back().text + word};
    } else {
      words.push_back({start, end, std::move(word)});
    }
  });
  return words;
}

/// Takes the phrases out of the text, and leaves blanks.
std::vector<Word> take_phrases(std::string& text) {
  static const auto patterns = transformed(chinese_phrases, [](const auto& phrase) {
    return std::make_unique<RE2>(std::string(phrase.second));
  });
  std::vector<Word> words;
  for (std::size_t index = 0; index < patterns.size(); ++index) {
    for_each_match(text, *patterns[index], [&](std::size_t start, std::size_t end) {
      words.push_back({start, end, text.substr(start, end - start), chinese_phrases[index].first});
      std::fill_n(&text[start], end - start, '_');
    });
  }
  return words;
}

/// Such as 20240915, which may yet be a student's number.
bool is_date(const std::string& digits) {
  static const RE2 pattern(R"(20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(\d{6,})?|1[5-9]\d{11})");
  return RE2::FullMatch(digits, pattern);
}

Role role_of(const Word& word, std::string_view text) {
  constexpr std::size_t shortest_timestamp = 13;
  if (is_number(word.text)) {
    if (word.text.size() >= shortest_timestamp && is_date(word.text)) return Role::filler;
    return word.text.size() >= shortest_student_number ? Role::number : Role::mark;
  }
  if (is_upper(text[word.start]) && is_listed(also_names, word.text)) return Role::name;
  if (word.text.size() == 1) return Role::mark;
  for (const auto& [role, list] : plain_words) {
    if (is_listed(list, word.text)) return role;
  }
  return Role::name;
}

/// Whether a number after this word counts it, as in "hw 2".
bool is_counted(const Word& word, const Word& next) {
  if (is_listed(" q t p v ", word.text)) return word.end == next.start && is_number(next.text);
  return word.role == Role::label || word.role == Role::section ||
         is_listed(" week day assignment untitled project ver version ", word.text);
}

/// The role of the two as one word: "hw2", "class B", "U2021001", "ZhangSan". Nothing if they are
/// two.
std::optional<Role> joint_role(const Word& word, const Word& next, std::string_view text) {
  if (is_digit(word.text.back()) || is_han(word.text) || is_han(next.text)) return std::nullopt;
  const bool touch = word.end == next.start;
  if (touch && next.role == Role::number && word.text.size() <= 2 &&
      (word.role == Role::mark || is_upper(text[word.end - 1])))
    return Role::number;
  if (touch && word.role == Role::name && next.role == Role::name) return Role::name;
  if (!is_counted(word, next) ||
      (next.role != Role::mark && !is_listed(" one two three four ", next.text)))
    return std::nullopt;
  if (word.role != Role::mark) return word.role;
  return word.text == "v" ? Role::filler : Role::label;
}

std::vector<Word> classified_words(std::string text) {
  // A seat or a year: 12号, 2023级.
  static const RE2 counter(R"((\d)[号级届])");
  RE2::GlobalReplace(&text, counter, R"(\1___)");
  std::vector<Word> phrases = take_phrases(text);
  std::vector<Word> words;
  for (Word& word : words_in(text)) {
    word.role = role_of(word, text);
    if (const auto role = words.empty() ? std::nullopt : joint_role(words.back(), word, text)) {
      words.back() = {words.back().start, word.end, words.back().text + word.text, *role};
    } else {
      words.push_back(std::move(word));
    }
  }
  words.insert(words.end(), phrases.begin(), phrases.end());
  std::ranges::sort(words, {}, &Word::start);
  return words;
}

bool is_word_boundary(std::string_view name, std::size_t at) {
  if (at == 0 || at == name.size()) return true;
  const char left = name[at - 1];
  const char right = name[at];
  if (is_letter(left) && is_letter(right)) return !is_upper(left) && is_upper(right);
  return !is_digit(left) || !is_digit(right);
}

struct Mention {
  std::size_t problem = 0;
  std::size_t start = 0;
  std::size_t length = 0;
};

/// A word wins over a bare number, then the longer, then the later.
std::optional<Mention> best_mention(std::string_view name, std::span<const Aliases> problems) {
  const std::string lower = lower_case(name);
  const auto rank = [&](const Mention& mention) {
    return std::tuple(!is_number(name.substr(mention.start, mention.length)), mention.length,
                      mention.start);
  };
  std::optional<Mention> best;
  for (std::size_t problem = 0; problem < problems.size(); ++problem) {
    for (const std::string& alias : problems[problem]) {
      for (auto at = lower.find(alias); at != std::string::npos; at = lower.find(alias, at + 1)) {
        const Mention mention{problem, at, alias.size()};
        // A letter or two is a problem's name only as a word of its own: B, but not B2021001.
        const bool stands_alone = alias.size() > 2 || at + alias.size() == name.size() ||
                                  !is_digit(name[at + alias.size()]);
        if (stands_alone && is_word_boundary(name, at) &&
            is_word_boundary(name, at + alias.size()) && (!best || rank(mention) > rank(*best)))
          best = mention;
      }
    }
  }
  return best;
}

/// Blanks out the problem's name, and gives the place where it stood.
std::size_t take_problem(std::string& text, std::span<const Aliases> problems, Name& name) {
  const auto mention = best_mention(text, problems);
  if (!mention) return std::string::npos;
  name.problem = mention->problem;
  std::fill_n(&text[mention->start], mention->length, '_');
  // It may name the problem twice, as in hdu1548_lift.
  const auto again = best_mention(text, problems.subspan(mention->problem, 1));
  if (again && again->length > 2) std::fill_n(&text[again->start], again->length, '_');
  return mention->start;
}

/// Notes what the words say of anything but the student. `versions` is where numbers are versions.
void read_remarks(std::span<const Word> words, std::size_t versions, Name& name) {
  bool is_stale = false;
  for (const Word& word : words) {
    const bool is_version = is_digit(word.text.back()) && word.text.size() <= 2;
    if (word.role == Role::label) name.label += word.text;
    if (word.role == Role::section && !is_listed(" class section group team ", word.text))
      name.section += word.text;
    if (word.role == Role::later || (word.start > versions && word.text == "new"))
      name.revision += late_revision;
    if (is_version && (word.text.front() == 'v' || word.start > versions))
      name.revision += std::stoi(word.text.substr(word.text.find_first_of("0123456789")));
    is_stale |= word.role == Role::stale || (word.start > versions && word.text == "old");
  }
  if (is_stale) name.revision = -1;
}

/// Those that may name a student, with one number at most, and rather one that is no date.
std::vector<Word> personal_words(std::vector<Word> words) {
  Word* number = nullptr;
  for (std::size_t at = 0; at < words.size(); ++at) {
    Word& word = words[at];
    // What leads up to a section is its subject, as in 计科2班.
    const bool leads_to_section = at + 1 < words.size() && words[at + 1].role == Role::section &&
                                  words[at + 1].start == word.end;
    if (leads_to_section && is_han(word.text) && !is_chinese_name(word.text))
      word.role = Role::filler;
    if (word.role != Role::number) continue;
    word.role = Role::filler;
    if (number == nullptr || (is_date(number->text) && !is_date(word.text))) number = &word;
  }
  if (number != nullptr) number->role = Role::number;
  std::erase_if(words, [](const Word& word) { return word.role > Role::mark; });
  return words;
}

std::string as_typed(std::string_view text, std::span<const Word> words) {
  std::string shown;
  std::size_t end = 0;
  for (const Word& word : words) {
    const std::string_view gap = text.substr(end, word.start - end);
    if (!shown.empty()) shown += gap.size() <= 2 && !contains(gap, ")") ? gap : "_";
    shown += text.substr(word.start, word.end - word.start);
    end = word.end;
  }
  return contains(shown, "(") ? shown + ')' : shown;
}

/// Returns the words that name the student. `mention` is where the problem was named.
std::vector<Word> read_student(std::span<const Word> words, std::size_t mention, bool is_folder,
                               Name& name) {
  const auto number = std::ranges::find(words, Role::number, &Word::role);
  if (number != words.end()) name.number = number->text;
  name.may_be_dated = is_date(name.number);
  name.is_chinese = std::ranges::any_of(words, is_chinese_name, &Word::text);
  const auto may_be_name = [&](const Word& word) {
    return name.is_chinese ? is_chinese_name(word.text) : word.role == Role::name;
  };
  const auto first = std::ranges::find_if(words, may_be_name);
  const bool is_named = first != words.end();
  name.is_bare = !is_named && name.number.empty();
  // After "ann_lift" come remarks, but after "lift" comes the name.
  const std::size_t remarks =
      name.is_bare || (is_named && first->start < mention) ? mention : std::string::npos;
  const bool takes_marks = name.number.empty() && (name.is_bare || is_folder || name.problem);

  std::vector<Word> kept;
  for (const Word& word : words) {
    if (word.role == Role::number) {
      kept.push_back(word);
      continue;
    }
    const bool is_before = is_named && word.start < first->start;
    const bool is_remark = word.start > remarks;
    const bool is_mark = word.role == Role::mark;
    const bool is_seat = is_before && (name.is_chinese || is_number(word.text));
    const bool is_kept = !is_remark && (is_mark ? takes_marks && !is_seat : may_be_name(word));
    if (!is_kept || name.is_bare) name.label += word.text;
    if (is_kept) {
      kept.push_back(word);
      name.words.push_back(word.text);
    } else if (is_mark ? !is_remark : is_before || !name.is_chinese) {
      name.tag += word.text + ' ';
    }
  }
  return kept;
}

Name read_typed_name(std::string text, bool is_folder, std::span<const Aliases> problems) {
  Name name;
  // A browser or a messenger numbers its downloads. Two folders so told apart may be two people's.
  static const RE2 copy_number(R"((.*?) ?\((\d\d?)\))");
  if (std::string rest; !is_folder && RE2::FullMatch(text, copy_number, &rest, &name.revision))
    text = rest;
  const std::size_t mention = take_problem(text, problems, name);
  const std::vector<Word> words = classified_words(text);
  read_remarks(words, mention, name);
  name.shown = as_typed(text, read_student(personal_words(words), mention, is_folder, name));
  return name;
}

/// Moodle, Canvas and Blackboard put the student before the file's own name.
std::optional<Name> read_course_system_name(const std::string& text,
                                            std::span<const Aliases> problems) {
  static const RE2 moodle(R"((.+?)_(\d+)_assignsubmission_[a-z]*_?(.*))");
  static const RE2 canvas(R"(([\pL-]+)_(?:LATE_|late_)?(\d+)_(?:question_\d+_)?\d{6,}_(.*))");
  static const RE2 blackboard(R"((?:.*_)?([^_]+)()_attempt_[-\d]+_?(.*))");
  std::string student;
  std::string id;
  std::string file;
  const bool is_moodle = RE2::FullMatch(text, moodle, &student, &id, &file);
  if (!is_moodle && !RE2::FullMatch(text, blackboard, &student, &id, &file) &&
      (!RE2::FullMatch(text, canvas, &student, &id, &file) || is_han(student)))
    return std::nullopt;
  const Name work = read_typed_name(file, false, problems);
  Name name = read_typed_name(student, true, {});
  if (name.number.empty()) name.words = folded_words(student);
  name.problem = work.problem;
  name.label = work.label;
  name.revision = work.revision;
  name.is_bare = false;
  name.is_official = true;
  name.shown = id.empty() ? student : student + '_' + id;
  // Moodle gives a student another id in each assignment.
  (is_moodle ? name.tag : name.section) = id;
  return name;
}

}  // namespace

Name read_name(std::string_view name, bool is_folder, std::span<const Aliases> problems) {
  const std::string text = plain_form(name);
  if (auto official = read_course_system_name(text, problems)) return std::move(*official);
  return read_typed_name(text, is_folder, problems);
}

std::string plain_form(std::string_view name) { return nfkc(name).value_or(printable(name)); }

std::vector<std::string> folded_words(std::string_view name) {
  return transformed(words_in(plain_form(name)), &Word::text);
}

}  // namespace prunery::classroom
