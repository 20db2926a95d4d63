// Keeps the promises of one text or grid.

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>

#include "format/values.hpp"
#include "format/write/fitting.hpp"

namespace prunery::format {
namespace {

/// The characters of one quota, or all the others.
struct Share {
  std::string characters;
  Range allowed;
  Number count = 0;
  Number wanted = 0;
};

/// The nearest counts that are allowed and have the same total. The first shares change first.
bool settle_counts(std::vector<Share>& shares) {
  Number missing = 0;
  for (Share& share : shares) {
    if (share.allowed.is_empty()) return false;
    share.wanted = share.allowed.clamped(share.count);
    missing += share.count - share.wanted;
  }
  for (Share& share : shares) {
    const Number before =
        std::exchange(share.wanted, share.allowed.clamped(share.wanted + missing));
    missing -= share.wanted - before;
  }
  return missing == 0;
}

/// A wish for a bracket is kept if it leaves room to close all that is open.
bool balance(const Item& item, std::string& text) {
  const std::string& brackets = item.brackets;
  const std::size_t filler = item.alphabet.find_first_not_of(brackets);
  std::string closers;
  for (std::size_t place = 0; place < text.size(); ++place) {
    const std::size_t room = text.size() - place - closers.size();
    const std::size_t wish = brackets.find(text[place]);
    if (wish == std::string::npos && room > 0) continue;
    if (room >= 2 && (wish % 2 == 0 || closers.empty())) {
      text[place] = brackets[wish / 2 * 2];
      closers += brackets[wish / 2 * 2 + 1];
    } else if (!closers.empty()) {
      text[place] = closers.back();
      closers.pop_back();
    } else if (filler != std::string::npos) {
      text[place] = item.alphabet[filler];
    } else {
      return false;
    }
  }
  assert(closers.empty());
  return true;
}

void fit_long_integer(const LongBounds& bounds, std::string& text) {
  if (text.empty() || text == "-") text = "0";
  std::replace(text.begin() + 1, text.end(), '-', '0');
  if (char& first = text[text.starts_with('-') ? 1 : 0]; first == '0' && text != "0") first = '1';
  if (is_less(text, bounds.low)) text = bounds.low;
  if (is_less(bounds.high, text)) text = bounds.high;
}

}  // namespace

bool fit_quotas(std::span<const Quota> quotas, std::string_view alphabet, const Memory& memory,
                std::string& text) {
  if (quotas.empty()) return true;
  std::vector<Share> shares = {{std::string(alphabet)}};
  for (const Quota& quota : quotas) {
    const auto low = evaluate(quota.low, memory);
    const auto high = evaluate(quota.high, memory);
    if (!low || !high) return false;
    std::erase_if(shares.front().characters, [&](char each) { return quota.symbols.has(each); });
    shares.push_back(
        {quota.characters, {std::max<Number>(*low, 0), std::min(*high, std::ssize(text))}});
  }
  if (!shares.front().characters.empty()) shares.front().allowed.high = std::ssize(text);
  std::array<Share*, 256> share_of{};
  for (Share& share : shares) {
    for (const unsigned char symbol : share.characters) share_of[symbol] = &share;
    share.count = Symbols(share.characters).count_in(text);
  }
  if (!settle_counts(shares)) return false;
  if (text.empty()) return true;

  // The text itself says where the changes go, so that they are scattered, yet can be repeated.
  std::uint64_t bits = 0;
  for (const char symbol : text) bits = scrambled(bits + symbol);
  std::size_t place = (bits >> 32) % text.size();
  std::size_t stride = (bits >> 16) % text.size();
  while (std::gcd(stride, text.size()) != 1) ++stride;
  for (Share& taker : shares) {
    for (; taker.count < taker.wanted; place = (place + stride) % text.size()) {
      Share* const giver = share_of[static_cast<unsigned char>(text[place])];
      if (giver == nullptr || giver->count <= giver->wanted) continue;
      text[place] = taker.characters[place % taker.characters.size()];
      --giver->count;
      ++taker.count;
    }
  }
  return true;
}

bool fit_shape(const Item& item, Range lengths, const Memory& memory, std::string& text) {
  if (item.long_bounds) fit_long_integer(*item.long_bounds, text);
  if (!fit_quotas(item.quotas, item.alphabet, memory, text)) return false;
  if (item.brackets.size() == item.alphabet.size() && text.size() % 2 == 1)
    text.resize(lengths.clamped(std::ssize(text) + (std::ssize(text) > lengths.low ? -1 : 1)),
                item.brackets.back());
  return item.brackets.empty() || balance(item, text);
}

}  // namespace prunery::format
