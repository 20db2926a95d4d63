// Reads samples by a tree's layout alone, before its limits are known.

#include <algorithm>
#include <cctype>
#include <map>

#include "draft/tree.hpp"
#include "format/expression.hpp"
#include "text/text.hpp"

namespace prunery::draft {
namespace {

/// Works out a sum by recursive descent. An error anywhere leaves no value.
class SumReader {
 public:
  using Value = std::optional<std::int64_t>;

  SumReader(std::string_view text, const Lookup& lookup) : rest_(text), lookup_(lookup) {}

  Value whole() {
    const Value value = terms();
    return rest_.empty() ? value : std::nullopt;
  }

 private:
  using Kind = format::Expression::Kind;

  static Value apply(Kind kind, Value left, Value right) {
    return left && right ? format::operate(kind, *left, *right) : std::nullopt;
  }

  bool take(std::string_view symbol) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  Value terms() {
    Value value = factors();
    for (bool adds = false; value && ((adds = take("+")) || take("-"));)
      value = apply(adds ? Kind::add : Kind::subtract, value, factors());
    return value;
  }

  Value factors() {
    Value value = power();
    for (bool multiplies = false; value && ((multiplies = take("*")) || take("/"));)
      value = apply(multiplies ? Kind::multiply : Kind::divide, value, power());
    return value;
  }

  Value power() {
    if (take("-")) return apply(Kind::subtract, 0, power());
    const Value base = operand();
    return base && take("^") ? apply(Kind::power, base, power()) : base;
  }

  Value operand() {
    if (const bool least = take("min("); least || take("max(")) {
      Value value = terms();
      while (value && take(",")) value = apply(least ? Kind::min : Kind::max, value, terms());
      return take(")") ? value : std::nullopt;
    }
    if (take("(")) {
      const Value value = terms();
      return take(")") ? value : std::nullopt;
    }
    const auto in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    std::size_t size = std::ranges::find_if_not(rest_, in_word) - rest_.begin();
    if (rest_.starts_with("len(")) size = std::min(rest_.find(')'), rest_.size() - 1) + 1;
    const std::string_view word = rest_.substr(0, size);
    rest_.remove_prefix(size);
    if (const auto number = as_number(word)) return number;
    return lookup_ ? lookup_(word) : std::nullopt;
  }

  std::string_view rest_;
  const Lookup& lookup_;
};

/// One sample's reading. Each step takes a line or fails, so the time is linear.
class Observer {
 public:
  Observer(std::string_view input, std::size_t& lines_before)
      : lines_(lines_of(input)), first_line_(lines_before) {
    std::erase_if(lines_, [](std::string_view line) { return trimmed_end(line).empty(); });
    lines_before += lines_.size();
  }

  bool read_all(std::vector<Part>& parts) { return read(parts) && at_ == lines_.size(); }

 private:
  bool read(std::vector<Part>& parts) {
    return std::ranges::all_of(parts, [&](Part& part) { return read(part); });
  }

  bool read(Part& part) {
    switch (part.kind) {
      case Part::Kind::line:
        return read_line(part.items, 0);
      case Part::Kind::grid:
        return repeat(part.count.text, [&] { return read_line(part.items, 0); });
      case Part::Kind::tree:
        return repeat(part.vertices.text + "-1", [&] { return read_line(part.items, 2); });
      case Part::Kind::graph:
        return repeat(part.count.text, [&] { return read_line(part.items, 2); });
      case Part::Kind::times:
        return repeat(part.count.text, [&] { return read(part.body); });
      case Part::Kind::until:
        return read_until(part);
      case Part::Kind::either:
        return std::ranges::any_of(part.body, [&, start = at_](Part& branch) {
          at_ = start;
          return read(branch);
        });
      case Part::Kind::branch:
        return read(part.body);
      case Part::Kind::require:
        break;
    }
    return true;
  }

  [[nodiscard]] std::int64_t count_of(std::string_view sum) const {
    const auto lookup = [&](std::string_view name) -> std::optional<std::int64_t> {
      const auto found = values_.find(name);
      return found == values_.end() ? std::nullopt : found->second;
    };
    return value_of(sum, lookup).value_or(-1);
  }

  bool repeat(const std::string& count, const std::function<bool()>& read_round) {
    const std::int64_t rounds = count_of(count);
    for (std::int64_t round = 1; round <= rounds; ++round) {
      const std::size_t start = at_;
      values_["index"] = round;
      if (!read_round()) return false;
      if (at_ == start) break;
    }
    return rounds >= 0;
  }

  bool read_until(Part& part) {
    const std::string_view head = part.head.text;
    const bool to_end = !head.starts_with('"');
    const auto last_line = words_of(to_end ? "" : head.substr(1, head.size() - 2));
    while (at_ < lines_.size() && words_of(lines_[at_]) != last_line) {
      const std::size_t start = at_;
      if (!read(part.body) || at_ == start) return false;
    }
    return to_end || at_++ < lines_.size();
  }

  /// The line starts with `unnamed` numbers, such as the ends of an edge.
  bool read_line(std::vector<Item>& items, std::size_t unnamed) {
    if (items.empty() && unnamed == 0) return true;
    if (unnamed == 0 && items.size() == 1 && count_of(items[0].count.text) == 0) return true;
    if (at_ == lines_.size()) return false;
    const std::string_view line = trimmed_end(lines_[at_]);
    const auto words = words_of(line);
    std::vector<std::pair<Item*, std::string_view>> taken;
    std::size_t next = unnamed;
    for (Item& item : items) {
      const std::int64_t count = item.count.is_known() ? count_of(item.count.text) : 1;
      if (count < 0 || next + count > words.size()) return false;
      for (const std::size_t end = next + count; next < end; ++next) {
        const std::string_view word =
            item.is_whole_line ? line.substr(words[next].data() - line.data()) : words[next];
        if (!admit(item, word)) return false;
        taken.emplace_back(&item, word);
      }
      if (item.is_whole_line) next = words.size();
    }
    if (next != words.size()) return false;
    for (const auto& [item, word] : taken) {
      item->seen.emplace_back(word);
      item->seen_at.push_back(first_line_ + at_);
    }
    ++at_;
    return true;
  }

  bool admit(const Item& item, std::string_view word) {
    if (item.kind == Item::Kind::literal) return item.choices.text == fmt::format("\"{}\"", word);
    values_[item.name] =
        word.size() < 20 && word.find_first_not_of("-0123456789") == std::string_view::npos
            ? value_of(word)
            : std::nullopt;
    values_["len(" + item.name + ")"] = word.size();
    const bool is_sized =
        item.kind == Item::Kind::text && item.high.is_known() && item.low.text == item.high.text;
    if (const auto size = is_sized ? count_of(item.high.text) : -1;
        size >= 0 && size != std::ssize(word))
      return false;
    const bool is_number = item.kind == Item::Kind::integer || item.kind == Item::Kind::real;
    return !is_number || word.find_first_not_of("+-.0123456789eE") == std::string_view::npos;
  }

  std::vector<std::string_view> lines_;
  std::size_t first_line_;
  std::size_t at_ = 0;
  std::map<std::string, std::optional<std::int64_t>, std::less<>> values_;
};

}  // namespace

bool observe(std::vector<Part>& parts, std::span<const Sample> samples) {
  for_each_item(parts, [](Item& item) {
    item.seen.clear();
    item.seen_at.clear();
  });
  std::size_t lines = 0;
  return std::ranges::all_of(
      samples, [&](const Sample& sample) { return Observer(sample.input, lines).read_all(parts); });
}

std::optional<std::int64_t> value_of(std::string_view sum, const Lookup& lookup) {
  constexpr std::size_t longest = 200;  // It bounds the depth of the descent.
  return sum.size() > longest ? std::nullopt : SumReader(sum, lookup).whole();
}

}  // namespace prunery::draft
