// The JSON library reports each token, and only the item in hand is ever built. Members that
// nobody asked for cost time in proportion to their length, and no tree.

#include "builtin/common/teaching/claim.hpp"

#include <cstddef>
#include <iterator>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <utility>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

using nlohmann::json;

constexpr int deepest_nesting = 8;
/// One stick of all the pieces that Sticks allows.
constexpr std::int64_t most_entry_numbers = 10'000'000;
/// As a tree, these take up to about 100 MB.
constexpr std::int64_t most_item_values = 1'000'000;

/// What is kept of one object of `solve --json`.
struct ClaimSummary {
  std::int64_t case_number = 0;
  Answer answer;
  bool has_witness = false;
  std::int64_t entries = 0;
  std::optional<std::string> first_fault;  ///< Why `on_entry` rejected one, if it did.
};

/// The reader's bytes, up to the end of the input.
struct ByteIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  char operator*() const { return in->buffered().front(); }
  ByteIterator& operator++() {
    in->skip(1);
    return *this;
  }
  bool operator==(const ByteIterator& /*end*/) const { return in->buffered().empty(); }

  Reader* in;
};

[[noreturn]] void refuse_json(const std::string& why) { throw std::invalid_argument(why); }

/// Builds one value from its tokens.
class TreeBuilder {
 public:
  /// A list or object comes empty, and is filled until close().
  void add(json value, const std::string& key) {
    if (open_.empty()) values_ = 0;
    ++values_;
    json* place = &root_;
    if (!open_.empty()) {
      place = open_.back()->is_array() ? &open_.back()->emplace_back() : &(*open_.back())[key];
    }
    *place = std::move(value);
    if (place->is_structured()) open_.push_back(place);
  }

  void close() { open_.pop_back(); }
  [[nodiscard]] std::int64_t values() const { return values_; }
  [[nodiscard]] const json& root() const { return root_; }

 private:
  json root_ = json::array();
  std::vector<json*> open_;
  std::int64_t values_ = 0;
};

class ClaimReader : public json::json_sax_t {
 public:
  ClaimReader(const Claim::OnEntry& on_entry, const Claim::ExtraList& extra)
      : on_entry_(on_entry), extra_(extra) {}

  ClaimSummary finish() {
    for (const char* const name : {"case", "answer", "witness"}) {
      if (seen_.contains(name)) continue;
      refuse_json(tr("expected the key \"{key}\" in this object", {{"key", name}}));
    }
    return std::move(summary_);
  }

  bool null() override { return take(nullptr); }
  bool boolean(bool value) override { return take(value); }
  bool number_integer(std::int64_t value) override { return take(value); }
  bool number_unsigned(std::uint64_t value) override { return take(value); }
  bool number_float(double value, const std::string& /*text*/) override { return take(value); }
  bool string(std::string& value) override { return take(std::move(value)); }
  bool binary(json::binary_t& /*value*/) override { return false; }  // JSON text has none
  bool start_object(std::size_t /*size*/) override { return open(json::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return open(json::value_t::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    key_ = std::move(name);
    if (depth_ == 1) start_member();
    return true;
  }

  /// Passes on the library's message, without its code and its own idea of the place.
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const json::exception& error) override {
    std::string_view message = error.what();
    const std::size_t detail = message.find(" - ");
    message.remove_prefix(detail != std::string_view::npos ? detail + 3 : message.find(' ') + 1);
    refuse_json(tr("malformed JSON: {detail}",
                   {{"detail", message.substr(0, message.find("; last read")).substr(0, 100)}}));
  }

 private:
  enum class Member : std::uint8_t { other, case_number, answer, witness, extra };

  void start_member() {
    member_ = Member::other;
    if (key_ == "case") member_ = Member::case_number;
    if (key_ == "answer") member_ = Member::answer;
    if (key_ == "witness") member_ = Member::witness;
    if (key_ == extra_.key && extra_.on_item) member_ = Member::extra;
    if (member_ != Member::other && !seen_.insert(key_).second) {
      refuse_json(tr("the key \"{key}\" comes twice", {{"key", key_}}));
    }
  }

  bool open(json::value_t type) {
    if (member_ != Member::other) take(type);
    if (++depth_ > deepest_nesting + 1) refuse_json(tr("the JSON is nested too deeply"));
    return true;
  }

  bool close() {
    --depth_;
    if (member_ == Member::witness && depth_ == 2) finish_entry(true);
    if (member_ == Member::extra && depth_ >= 2) item_.close();
    if (member_ == Member::extra && depth_ == 2) extra_.on_item(item_.root());
    return true;
  }

  /// A value, or the start of a list or an object.
  bool take(json value) {
    if (member_ == Member::case_number) summary_.case_number = whole_number(value, "case");
    if (member_ == Member::answer && !value.is_null()) {
      summary_.answer = whole_number(value, "answer");
    }
    if (member_ == Member::witness) take_in_witness(value);
    if (member_ == Member::extra) take_in_extra(std::move(value));
    return true;
  }

  void take_in_witness(const json& value) {
    if (depth_ == 1) {
      summary_.has_witness = value.is_array();
      if (!value.is_array() && !value.is_null()) {
        refuse_json(tr("expected a list or null as \"witness\""));
      }
      return;
    }
    if (depth_ == 2 && value.is_array()) return;
    if (std::ssize(numbers_) == most_entry_numbers) {
      refuse_json(tr("an entry of the witness has more than {limit} numbers",
                     {{"limit", with_commas(most_entry_numbers)}}));
    }
    numbers_.push_back(whole_number(value, "witness"));
    if (depth_ == 2) finish_entry(false);
  }

  void finish_entry(bool is_list) {
    try {
      if (!summary_.first_fault) on_entry_(Entry(summary_.entries, numbers_, is_list));
    } catch (const Rejected& fault) {
      summary_.first_fault = fault.what();
    }
    ++summary_.entries;
    numbers_.clear();
  }

  void take_in_extra(json value) {
    if (depth_ == 1) {
      if (!value.is_array()) member_ = Member::other;
      return;
    }
    item_.add(std::move(value), key_);
    if (item_.values() > most_item_values) {
      refuse_json(tr("an item of \"{key}\" has more than {limit} values",
                     {{"key", extra_.key}, {"limit", with_commas(most_item_values)}}));
    }
    if (depth_ == 2 && !item_.root().is_structured()) extra_.on_item(item_.root());
  }

  static std::int64_t whole_number(const json& value, std::string_view member) {
    if (value.is_number_unsigned() ? std::in_range<std::int64_t>(value.get<std::uint64_t>())
                                   : value.is_number_integer()) {
      return value.get<std::int64_t>();
    }
    const std::string found = value.dump(-1, ' ', true).substr(0, value.is_structured() ? 1 : 40);
    refuse_json(tr("expected a whole number of 64 bits in \"{key}\", found {found}",
                   {{"key", member}, {"found", found}}));
  }

  const Claim::OnEntry& on_entry_;
  const Claim::ExtraList& extra_;
  ClaimSummary summary_;
  std::set<std::string> seen_;
  std::string key_;
  Member member_ = Member::other;
  int depth_ = 0;  // the lists and objects that are open
  std::vector<std::int64_t> numbers_;
  TreeBuilder item_;
};

}  // namespace

Answer Claim::replay(const OnEntry& on_entry, const ExtraList& extra) {
  if (!in_.find_word()) throw OutOfStep(tr("the solutions end before this case"));
  if (!in_.buffered().starts_with('{')) in_.expected(tr("a JSON object, as `solve --json` prints"));
  ClaimSummary summary;
  try {
    ClaimReader reader(on_entry, extra);
    const ByteIterator bytes{&in_};
    json::sax_parse(bytes, bytes, &reader, json::input_format_t::json, /*strict=*/false);
    summary = reader.finish();
  } catch (const std::invalid_argument& error) {
    throw InputError(in_.place(), error.what());
  }
  if (summary.case_number != case_number_) {
    throw OutOfStep(
        tr("the next solution is marked as case {number}", {{"number", summary.case_number}}));
  }
  if (summary.answer.has_value() != summary.has_witness) {
    throw Rejected(summary.answer ? tr("the answer has no witness")
                                  : tr("the answer is null, but the witness is not"));
  }
  if (summary.first_fault) throw Rejected(*summary.first_fault);
  entries_ = summary.entries;
  answer_ = summary.answer;
  return answer_;
}

}  // namespace prunery
