#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstdint>
#include <iterator>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "builtin/sticks/certificate.hpp"
#include "text/messages.hpp"

namespace prunery::sticks {
namespace {

using nlohmann::json;

template <class Items, class Write>
std::string json_list(const Items& items, const Write& write) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : ", ").append(write(item));
  return '[' + text + ']';
}

std::string json_weights(const Proof::Weights& weights) {
  return json_list(
      weights, [](const auto& pair) { return fmt::format("[{}, {}]", pair.first, pair.second); });
}

std::string members(const Proof::Weigh& step) {
  return fmt::format(R"("step": "weigh", "weights": {}, "bonuses": [{}])",
                     json_weights(step.weights), fmt::join(step.bonuses, ", "));
}

std::string members(const Proof::Cut& step) {
  return fmt::format(R"("step": "cut", "weights": {}, "bonuses": [{}], "modulus": {})",
                     json_weights(step.weights), fmt::join(step.bonuses, ", "), step.modulus);
}

std::string members(const Proof::Take& step) {
  return fmt::format(R"("step": "take", "pieces": [{}])", fmt::join(step.pieces, ", "));
}

std::string members(const Proof::Split& step) {
  return fmt::format(R"("step": "split", "pieces": [{}], "sticks": {})",
                     fmt::join(step.pieces, ", "), step.sticks);
}

std::string members(const Proof::Stuck& step) {
  return fmt::format(R"("step": "stuck", "piece": {})", step.piece);
}

std::string members(const Proof::Divide& step) {
  return fmt::format(R"("step": "divide", "weights": {}, "modulus": {})",
                     json_weights(step.weights), step.modulus);
}

std::string members(const Refutation::Search& reason) {
  if (!reason.proof) return R"("kind": "search")";
  const auto triple = [](const auto& pieces) {
    return fmt::format("[{}]", fmt::join(pieces, ", "));
  };
  const auto step = [](const Proof::Step& any) {
    return '{' + std::visit([](const auto& known) { return members(known); }, any) + '}';
  };
  return fmt::format(R"("kind": "search", "proof": {{"triples": {}, "sieve": {}, "steps": {}}})",
                     json_list(reason.proof->triples, triple),
                     json_list(reason.proof->sieve, json_weights),
                     json_list(reason.proof->steps, step));
}

std::string members(const Refutation::NoSubset& reason) {
  return fmt::format(R"("kind": "no-subset", "piece": {})", reason.piece);
}

std::string members(const Refutation::Count& reason) {
  return fmt::format(R"("kind": "count", "shortest": {})", reason.shortest);
}

std::string members(const Refutation::Remainder& reason) {
  return fmt::format(R"("kind": "remainder", "modulus": {})", reason.modulus);
}

std::string members(const Refutation::Weights& reason) {
  return fmt::format(R"("kind": "weights", "limit": {}, "weights": {})", reason.limit,
                     json_weights(reason.weights));
}

/// A value within a refutation, with the key that it came under.
struct JsonField {
  const json& value;
  std::string_view key;

  [[noreturn]] void reject(std::string_view message) const {
    throw std::invalid_argument(tr(message, {{"key", key}}));
  }

  JsonField operator[](const char* name) const {
    const auto found = value.find(name);
    if (found == value.end())
      JsonField{value, name}.reject(translatable("a refutation has no \"{key}\""));
    return {*found, name};
  }

  template <class Integer>
  [[nodiscard]] Integer integer() const {
    if (!value.is_number_integer())
      reject(translatable("a refutation's \"{key}\" must hold a whole number"));
    const bool fits = value.is_number_unsigned()
                          ? std::in_range<Integer>(value.get<std::uint64_t>())
                          : std::in_range<Integer>(value.get<std::int64_t>());
    if (!fits) reject(translatable("a refutation's \"{key}\" holds a number that is out of range"));
    return value.get<Integer>();
  }

  template <class Read>
  [[nodiscard]] auto list(const Read& read) const {
    if (!value.is_array()) reject(translatable("a refutation's \"{key}\" must hold a list"));
    std::vector<decltype(read(*this))> items;
    for (const json& item : value) items.push_back(read(JsonField{item, key}));
    return items;
  }

  template <class Integer>
  [[nodiscard]] std::vector<Integer> integers() const {
    return list([](JsonField item) { return item.integer<Integer>(); });
  }
};

Proof::Weights read_weights(JsonField pairs) {
  return pairs.list([](JsonField pair) {
    if (!pair.value.is_array() || pair.value.size() != 2) {
      pair.reject(translatable("a refutation's \"{key}\" must hold [piece, weight] pairs"));
    }
    return std::pair(JsonField{pair.value[0], pair.key}.integer<int>(),
                     JsonField{pair.value[1], pair.key}.integer<std::int64_t>());
  });
}

std::array<int, 3> read_triple(JsonField triple) {
  const std::vector<int> pieces = triple.integers<int>();
  if (pieces.size() != 3)
    triple.reject(translatable("a refutation's \"{key}\" must hold lists of three pieces"));
  return {pieces[0], pieces[1], pieces[2]};
}

Proof::Step read_step(JsonField step) {
  const JsonField kind = step["step"];
  if (kind.value == "weigh") {
    return Proof::Weigh{read_weights(step["weights"]), step["bonuses"].integers<std::int64_t>()};
  }
  if (kind.value == "cut") {
    return Proof::Cut{read_weights(step["weights"]), step["bonuses"].integers<std::int64_t>(),
                      step["modulus"].integer<std::int64_t>()};
  }
  if (kind.value == "take") return Proof::Take{step["pieces"].integers<int>()};
  if (kind.value == "split") {
    return Proof::Split{step["pieces"].integers<int>(), step["sticks"].integer<int>()};
  }
  if (kind.value == "stuck") return Proof::Stuck{step["piece"].integer<int>()};
  if (kind.value == "divide") {
    return Proof::Divide{read_weights(step["weights"]), step["modulus"].integer<std::int64_t>()};
  }
  kind.reject(
      translatable("a refutation's \"{key}\" must be weigh, cut, take, split, stuck or divide"));
}

Refutation::Search read_search(JsonField object) {
  if (!object.value.contains("proof")) return {};
  const JsonField proof = object["proof"];
  return {Proof{proof["triples"].list(read_triple), proof["sieve"].list(read_weights),
                proof["steps"].list(read_step)}};
}

Refutation::Reason read_reason(JsonField object) {
  const JsonField kind = object["kind"];
  if (kind.value == "search") return read_search(object);
  if (kind.value == "no-subset") return Refutation::NoSubset{object["piece"].integer<int>()};
  if (kind.value == "count") return Refutation::Count{object["shortest"].integer<int>()};
  if (kind.value == "remainder") return Refutation::Remainder{object["modulus"].integer<int>()};
  if (kind.value == "weights") {
    return Refutation::Weights{read_weights(object["weights"]),
                               object["limit"].integer<std::int64_t>()};
  }
  kind.reject(translatable(
      "a refutation's \"{key}\" must be search, no-subset, count, remainder or weights"));
}

}  // namespace

void append_json(std::string& out, const Refutation& refutation) {
  fmt::format_to(std::back_inserter(out), R"({{"length": {}, {}{}}})", refutation.length,
                 std::visit([](const auto& reason) { return members(reason); }, refutation.reason),
                 refutation.pairs_set_aside ? R"(, "pairs_set_aside": true)" : "");
}

Refutation refutation_from_json(const json& object) {
  if (!object.is_object()) throw std::invalid_argument(tr("a refutation must be an object"));
  const JsonField fields{object, {}};
  Refutation refutation{fields["length"].integer<std::int64_t>(), read_reason(fields)};
  if (object.contains("pairs_set_aside")) {
    const JsonField flag = fields["pairs_set_aside"];
    if (!flag.value.is_boolean())
      flag.reject(translatable("a refutation's \"{key}\" must be true or false"));
    refutation.pairs_set_aside = flag.value.get<bool>();
  }
  return refutation;
}

std::string describe(const Refutation& refutation, const Instance& instance) {
  if (std::holds_alternative<Refutation::Search>(refutation.reason)) return search_sentence();
  const CertificateVerdict verdict = CertificateChecker(instance).check(refutation);
  if (verdict.status == CertificateVerdict::Status::confirmed) return verdict.why;
  return tr("The certificate for this length was not confirmed: {why}.", {{"why", verdict.why}});
}

}  // namespace prunery::sticks
