// Makes an input twice as large out of two copies of itself. What holds of each part, such as that
// no two circles touch, then mostly holds of the whole, though no description can state it.

#include <algorithm>

#include "format/generate.hpp"
#include "format/random/draws.hpp"
#include "format/read/reading.hpp"
#include "format/survey.hpp"
#include "format/write/replay.hpp"

namespace prunery::format {
namespace {

constexpr int percent_doubled = 85;

class Doubling {
 public:
  Doubling(const Survey& survey, const Document& original, Random& random)
      : survey_(survey),
        original_(original),
        seed_(random.next()),
        interleaves_(random.percent(25)),
        renames_(random.one_of({0, random.between(1, INT8_MAX)})),
        counts_twice_(original.parts.size()),
        shifts_(survey.nodes.size()) {
    choose_shifts();
    for (int part = 0; part < std::ssize(original.parts); part = original.parts[part].end)
      copy(part, false, false);
  }

  [[nodiscard]] const Document& document() const { return doubled_; }

 private:
  /// Series with the same range move together or not at all, as the points of one picture do.
  void choose_shifts() {
    const auto class_of = [&](const Node& node) {
      const bool moves = node.item != nullptr && !node.is_size && survey_.is_series(node);
      return moves ? std::optional(node.range) : std::nullopt;
    };
    for (int id = 0; id < std::ssize(shifts_); ++id) {
      const std::optional<Range> range = class_of(survey_.nodes[id]);
      if (!range) continue;
      Range used{greatest_number, least_number};
      for (const Part& part : original_.parts) {
        if (part.kind != Part::Kind::numbers || class_of(survey_.nodes[part.id]) != range) continue;
        for (const Number value : std::span(original_.values).subspan(part.first, part.size))
          used = hull(used, point(value));
      }
      Random random(seed_ + range->low, range->high);
      if (used.is_empty() || random.percent(50)) continue;
      const Wide room_above = Wide{range->high} - used.high;
      const Wide room_below = Wide{used.low} - range->low;
      const Number gap = of_any_magnitude(random, {0, saturated(range->width() / 16)});
      shifts_[id] =
          (used.width() + (random.percent(25) ? 0 : gap)) * (room_above >= room_below ? 1 : -1);
    }
  }

  /// In the second copy, places and vertices are those of the second copy too.
  [[nodiscard]] Wide shift_of(const Part& part) const {
    const bool is_edge =
        part.kind == Part::Kind::round && survey_.nodes[part.id].clause->as<Graph>() != nullptr;
    const int bound = is_edge ? original_.parts[part.parent].bounded_by : part.bounded_by;
    if (!is_edge && (part.kind != Part::Kind::numbers || survey_.nodes[part.id].is_size)) return 0;
    return bound != none && counts_twice_[bound] ? original_.values_of(bound).front()
                                                 : shifts_[part.id];
  }

  /// Calls `add(place, is_second)` for each element of the result.
  template <class Add>
  void for_each_element(std::size_t count, bool doubles, const Add& add) const {
    for (std::size_t step = 0; step < (doubles ? 2 : 1) * count; ++step) {
      const bool alternates = doubles && interleaves_;
      add(alternates ? step / 2 : step % count, alternates ? step % 2 == 1 : step >= count);
    }
  }

  /// `is_inner` says that it lies in a list which has doubled already.
  void copy(int index, bool is_inner, bool is_second) {
    const Part& part = original_.parts[index];
    const Node& node = survey_.nodes[part.id];
    const bool is_single = part.kind == Part::Kind::numbers && !node.item->count;
    const bool is_chosen = !is_inner && Random(seed_, part.id).percent(percent_doubled);
    counts_twice_[index] =
        is_single && is_chosen && node.is_size && node.item != survey_.case_counter;
    const bool doubles = !is_single && part.kind != Part::Kind::round &&
                         (part.counted_by != none ? counts_twice_[part.counted_by] : is_chosen);
    const std::size_t place = doubled_.parts.size();
    doubled_.parts.push_back(part);
    doubled_.parts[place].first = static_cast<int>(doubled_.values.size());

    const std::span<const Number> values = original_.values_of(index);
    const bool has_children = part.kind == Part::Kind::list || part.kind == Part::Kind::round;
    for_each_element(part.kind == Part::Kind::list ? 0 : values.size(), doubles,
                     [&](std::size_t at, bool is_again) {
                       const Wide shift = is_second || is_again ? shift_of(part) : 0;
                       doubled_.values.push_back(
                           saturated(values[at] + (counts_twice_[index] ? values[at] : shift)));
                     });
    doubled_.parts[place].size =
        static_cast<int>(doubled_.values.size()) - doubled_.parts[place].first;
    // A name in the second copy is another name.
    if (part.kind == Part::Kind::characters && is_second && node.item != nullptr && part.size > 0) {
      const std::string& alphabet = node.item->alphabet;
      Number& last = doubled_.values.back();
      last = static_cast<unsigned char>(
          alphabet[(alphabet.find(static_cast<char>(last)) + renames_) % alphabet.size()]);
    }
    const std::vector<int> children = has_children ? original_.children(index) : std::vector<int>();
    for_each_element(children.size(), doubles, [&](std::size_t at, bool is_again) {
      copy(children[at], is_inner || doubles, is_second || is_again);
    });
    doubled_.parts[place].end = static_cast<int>(doubled_.parts.size());
  }

  const Survey& survey_;
  const Document& original_;
  std::uint64_t seed_;
  bool interleaves_;
  int renames_;                     ///< By so many letters.
  std::vector<bool> counts_twice_;  ///< By part of the original.
  std::vector<Wide> shifts_;        ///< By id.
  Document doubled_;
};

}  // namespace

std::optional<std::string> doubled(const Description& description, std::string_view input,
                                   Random& random) {
  const std::optional<Document> original = read_document(description, input);
  if (!original) return std::nullopt;
  const Doubling doubling(description.survey(), *original, random);
  auto result = replayed(description, doubling.document(), most_usual_bytes);
  return result && result->size() > input.size() ? result : std::nullopt;
}

}  // namespace prunery::format
