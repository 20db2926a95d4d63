#include "format/parse/item_parser.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "format/description.hpp"
#include "format/parse/expression_parser.hpp"
#include "format/values.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::format {
namespace {

constexpr int most_decimals = 30;
constexpr int digits_in_64_bits = 18;

std::optional<Number> plain_integer(const std::string& word) {
  Number value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  return std::to_string(value) == word ? std::optional(value) : std::nullopt;
}

[[noreturn]] void fail_on_empty_range(const Item& item) {
  throw DescriptionError(item.place, tr("the range of {name} is empty: write its smaller end first",
                                        {{"name", item.name}}));
}

std::string parse_choice(LineCursor& cursor, Names& names) {
  if (cursor.at_quote()) return parse_literal(cursor);
  const std::string_view word = cursor.rest().substr(0, cursor.rest().find_first_of(" \t,{}#;"));
  if (word.empty() || contains(word, "..") || contains(word, "\uFF0C"))
    cursor.fail(
        tr("write one word here, as in: {example}", {{"example", "op in {add, \"?\", 3}"}}));
  const bool is_formula = word.find_first_not_of("0123456789^*+-e") == std::string_view::npos &&
                          word.find_first_of("0123456789") < word.find_first_of("^e") &&
                          word.find_first_of("^e") < word.size() - 1;
  if (is_formula) return std::to_string(parse_integer(cursor, names).number);
  return std::string(cursor.take(word.size()));
}

void set_words(Item& item, const std::set<std::string>& words) {
  std::map<Number, std::string> integers;
  for (const std::string& word : words) {
    if (const auto value = plain_integer(word)) integers[*value] = word;
  }
  item.kind = Item::Kind::word;
  item.high = constant(std::ssize(words) - 1);
  if (integers.size() < words.size() || item.name.empty()) {
    item.words.assign(words.begin(), words.end());
  } else if (Wide{integers.rbegin()->first} - integers.begin()->first == item.high.number) {
    item.kind = Item::Kind::integer;
    item.low = constant(integers.begin()->first);
    item.high = constant(integers.rbegin()->first);
  } else {
    for (const auto& [value, word] : integers) {
      item.words.push_back(word);
      item.word_values.push_back(value);
    }
  }
}

void parse_words(LineCursor& cursor, Names& names, Item& item) {
  std::set<std::string> words;
  do {
    words.insert(parse_choice(cursor, names));
  } while (cursor.accept(","));
  cursor.expect("}", "op in {add, del}");
  set_words(item, words);
}

/// How many decimals fit in 64 bits beside the whole part of a bound.
int decimals_that_fit(const Scaled& bound) {
  constexpr int guessed_whole_digits = 9;
  if (bound.expression.kind != Expression::Kind::number)
    return std::max(bound.scale, digits_in_64_bits - guessed_whole_digits);
  int fit = digits_in_64_bits;
  for (Number whole = bound.expression.number / power_of_ten(bound.scale); whole != 0; whole /= 10)
    --fit;
  return std::max(fit, bound.scale);
}

int parse_digit_count(LineCursor& cursor, Names& names, int most) {
  const Place place = cursor.place();
  const Expression count = parse_integer(cursor, names);
  if (count.kind != Expression::Kind::number || count.number < 0 || count.number > most)
    throw DescriptionError(place, tr("write a number from 0 to {limit} here", {{"limit", most}}));
  return static_cast<int>(count.number);
}

/// Both bounds are constants, and working them out passes 64 bits.
bool parse_long_bounds(LineCursor& cursor, Item& item) {
  const auto low = parse_long_constant(cursor);
  const auto high = low && cursor.accept("..") ? parse_long_constant(cursor) : std::nullopt;
  if (!high || cursor.next_word() == "decimals") return false;
  if (is_less(*high, *low)) fail_on_empty_range(item);
  if (plain_integer(*low) && plain_integer(*high)) {
    item.low = constant(*plain_integer(*low));
    item.high = constant(*plain_integer(*high));
    return true;
  }
  item.kind = Item::Kind::text;
  item.long_bounds = {*low, *high};
  item.alphabet = low->starts_with('-') ? "-0123456789" : "0123456789";
  item.symbols = Symbols(item.alphabet);
  const bool spans_zero = low->starts_with('-') != high->starts_with('-');
  item.low = constant(spans_zero ? 1 : std::min(std::ssize(*low), std::ssize(*high)));
  item.high = constant(std::max(std::ssize(*low), std::ssize(*high)));
  return true;
}

void parse_numbers(LineCursor& cursor, Names& names, Item& item) {
  const Scaled low = parse_scaled(cursor, names);
  cursor.expect("..", "n in 1..100");
  const Scaled high = parse_scaled(cursor, names);
  if (cursor.accept("decimals")) {
    item.kind = Item::Kind::real;
    item.exact_decimals = cursor.accept("exactly");
    item.decimals = parse_digit_count(cursor, names, most_decimals);
    item.exact_decimals |= cursor.accept("exactly");
    item.scale = std::min({item.decimals, decimals_that_fit(low), decimals_that_fit(high)});
  } else if (cursor.accept("digits")) {
    item.digits = parse_digit_count(cursor, names, digits_in_64_bits);
  }
  item.low = rescaled(low, item.scale);
  item.high = rescaled(high, item.scale);
}

void parse_text(LineCursor& cursor, Names& names, Item& item) {
  item.kind = Item::Kind::text;
  item.low = parse_integer(cursor, names);
  item.high = cursor.accept("..") ? parse_integer(cursor, names) : item.low;
  cursor.expect("of", "s is 1..20 of \"a-z\"");
  item.alphabet = parse_alphabet(cursor);
  item.symbols = Symbols(item.alphabet);
  item.quotas = parse_quotas(cursor, names, item.alphabet);
  if (cursor.next_word() != "balanced") return;
  for (const std::string_view pair : {"()", "[]", "{}", "<>"}) {
    if (item.symbols.first_stray(pair) == pair.size()) item.brackets += pair;
  }
  if (item.brackets.empty())
    cursor.fail(tr("`balanced` needs a pair of brackets among the characters"));
  cursor.accept("balanced");
  if (item.quotas.empty()) item.quotas = parse_quotas(cursor, names, item.alphabet);
}

void parse_source(LineCursor& cursor, Names& names, Item& item) {
  const Item* const source = names.find(cursor.next_word());
  if (source == nullptr || !(source->count || source->is_in_loop) ||
      source->kind == Item::Kind::real) {
    cursor.fail(tr("after `from`, name an earlier array or column of integers, words or strings"));
  }
  cursor.take(source->name.size());
  item.kind = Item::Kind::drawn;
  item.source = names.list(*source, names.key(*source));
  item.draws_texts = source->has_texts();
  item.digits = source->digits;
  item.alphabet = source->alphabet;
  item.high = combined(Expression::Kind::subtract, value_of(item.source), constant(1));
}

void parse_values(LineCursor& cursor, Names& names, Item& item) {
  if (cursor.accept("is")) {
    parse_text(cursor, names, item);
  } else if (cursor.accept("from")) {
    parse_source(cursor, names, item);
  } else if (!cursor.accept("in")) {
    cursor.fail(tr("write `in` or `is` here, as in: {example}",
                   {{"example", "n in 1..100; s is n of \"a-z\""}}));
  } else if (cursor.accept("{")) {
    parse_words(cursor, names, item);
  } else {
    const LineCursor start = cursor;
    try {
      parse_numbers(cursor, names, item);
    } catch (const DescriptionError&) {
      cursor = start;
      if (!parse_long_bounds(cursor, item)) throw;
    }
  }
  if (item.looks_back && item.kind != Item::Kind::integer) {
    throw DescriptionError(item.place, tr("only an integer's bounds may use its own earlier "
                                          "values: say this in a `require` line"));
  }
  if (item.low.kind == Expression::Kind::number && item.high.kind == Expression::Kind::number &&
      item.low.number > item.high.number) {
    fail_on_empty_range(item);
  }
}

void parse_array(LineCursor& cursor, Names& names, Item& item) {
  item.count = parse_integer(cursor, names);
  cursor.expect("]", "a[n] in 1..100");
  if (cursor.rest().starts_with('['))
    cursor.fail(tr("an array fills one line: for a table, put it in a block after `n times:`"));
  names.open_index();
  names.current = &item;
  parse_values(cursor, names, item);
  item.index = names.close_index();
}

void parse_promises(LineCursor& cursor, Names& names, Item& item) {
  const Place place = cursor.place();
  for (bool more = true; more;) {
    const bool distinct = cursor.accept("distinct");
    const bool sorted = cursor.accept("sorted");
    item.distinct |= distinct;
    item.sorted |= sorted;
    more = distinct || sorted;
  }
  if (item.sorted && (item.long_bounds || item.kind == Item::Kind::drawn))
    throw DescriptionError(place, tr("values past 64 bits, or after `from`, cannot be `sorted`"));
  if (item.count || !(item.distinct || item.sorted)) return;
  if (!item.is_in_loop) {
    throw DescriptionError(
        place, tr("{name} has only one value: it is not an array, nor in a block that repeats",
                  {{"name", item.name}}));
  }
  if (item.scale < item.decimals) {
    throw DescriptionError(place,
                           tr("{name} has too many digits for 64 bits: give it fewer decimals",
                              {{"name", item.name}}));
  }
  item.column = names.list(item, names.key(item));
}

Item parse_item(LineCursor& cursor, Names& names, int id) {
  Item item{.id = id, .place = cursor.place(), .is_in_loop = names.is_in_loop()};
  if (cursor.at_quote()) {
    set_words(item, {parse_literal(cursor)});
    return item;
  }
  if (cursor.next_word().empty()) {
    cursor.fail(tr("write a name or text in quotes here, as in: {example}",
                   {{"example", "\"add\"; n in 1..100"}}));
  }
  item.name = cursor.take(cursor.next_word().size());
  if (cursor.accept("[")) {
    parse_array(cursor, names, item);
  } else {
    names.current = &item;
    parse_values(cursor, names, item);
  }
  names.current = nullptr;
  parse_promises(cursor, names, item);
  names.declare(item);
  return item;
}

void make_part_of_word(Item& item) {
  const bool has_space = contains(item.alphabet, " ") || contains(joined(item.words, ""), " ");
  if (item.count || item.kind == Item::Kind::drawn || has_space) {
    throw DescriptionError(item.place,
                           tr("~ joins only single items, with no `from` and no spaces in them"));
  }
  item.may_be_empty = item.kind == Item::Kind::text;
}

}  // namespace

std::vector<Item> parse_items(LineCursor& cursor, Names& names, int& next_id) {
  std::vector<Item> items;
  do {
    const bool is_joined = !items.empty() && items.back().joins_next;
    Item& item = items.emplace_back(parse_item(cursor, names, next_id++));
    item.joins_next = cursor.accept("~");
    if (is_joined || item.joins_next) make_part_of_word(item);
  } while (items.back().joins_next || (cursor.accept(";") && !cursor.at_end()));
  cursor.expect_end();
  for (const Item& item : items) {
    if (contains(item.alphabet, " ") && (items.size() > 1 || item.count)) {
      throw DescriptionError(item.place,
                             tr("{name} may hold spaces, so give it a line of its own, and no [ ]",
                                {{"name", item.name}}));
    }
  }
  items.back().may_be_empty = items.back().kind == Item::Kind::text && !items.back().count;
  return items;
}

std::vector<Quota> parse_quotas(LineCursor& cursor, Names& names, std::string alphabet) {
  std::vector<Quota> quotas;
  while (cursor.accept("with")) {
    Quota& quota = quotas.emplace_back();
    quota.high = quota.low = parse_integer(cursor, names);
    if (cursor.accept(".."))
      quota.high =
          cursor.next_word() == "of" ? constant(greatest_number) : parse_integer(cursor, names);
    cursor.expect("of", R"(s is n of "ox" with 1.. of "o")");
    const Place place = cursor.place();
    quota.characters = parse_alphabet(cursor);
    quota.symbols = Symbols(quota.characters);
    if (std::erase_if(alphabet, [&](char symbol) { return quota.symbols.has(symbol); }) <
        quota.characters.size()) {
      throw DescriptionError(place,
                             tr("each of these characters must be among those after the first "
                                "`of`, and in no other `with` or `one`"));
    }
  }
  return quotas;
}

std::string parse_alphabet(LineCursor& cursor) {
  const Place place = cursor.place();
  const std::string_view text = cursor.quoted("\"a-z0-9\"");
  if (text.empty() || std::ranges::any_of(text, [](char each) { return each < ' ' || each > '~'; }))
    throw DescriptionError(place, tr("write one or more printable ASCII characters here"));
  std::set<char> symbols;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char first = text[at];
    if (at + 2 < text.size() && text[at + 1] == '-') at += 2;
    if (text[at] < first) {
      throw DescriptionError(
          place, tr("the range {range} runs backwards. If you mean - itself, put it first or last",
                    {{"range", text.substr(at - 2, 3)}}));
    }
    for (char symbol = first; symbol <= text[at]; ++symbol) symbols.insert(symbol);
  }
  return {symbols.begin(), symbols.end()};
}

std::string parse_literal(LineCursor& cursor) {
  const Place place = cursor.place();
  const std::string_view text = cursor.quoted("\"0 0\"");
  if (text.empty() || text.front() == ' ' || text.back() == ' ' ||
      std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; })) {
    throw DescriptionError(place, tr("write some text here, with no tab in it and no space at its "
                                     "ends. For an empty line, write `blank`"));
  }
  return std::string(text);
}

}  // namespace prunery::format
