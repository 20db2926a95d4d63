#include "builtin/sticks/certificate.hpp"

#include <gmock/gmock.h>

#include <limits>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>

#include "builtin/sticks/classic.hpp"
#include "sticks/cases.hpp"

namespace prunery::sticks {
namespace {

using Status = CertificateVerdict::Status;
using testing::HasSubstr;
using NoSubset = Refutation::NoSubset;
using Count = Refutation::Count;
using Remainder = Refutation::Remainder;
using Weights = Refutation::Weights;

Status status(const Pieces& pieces, const Refutation& refutation) {
  return CertificateChecker({pieces}).check(refutation).status;
}

TEST(SticksCertificate, ListsTheCandidates) {
  EXPECT_THAT(CertificateChecker({{4, 3, 3, 2}}).candidates(), testing::ElementsAre(4, 6, 12));
  EXPECT_THAT(CertificateChecker({{3, 3, 3}}).candidates(), testing::ElementsAre(3, 9));
  EXPECT_THAT(CertificateChecker({}).candidates(), testing::IsEmpty());
}

TEST(SticksCertificate, SaysWhyInWords) {
  EXPECT_EQ(describe({4, NoSubset{3}}, {{4, 3, 3, 2}}),
            "A stick with a piece of length 3 needs 1 more, and no set of the other pieces adds up "
            "to that.");
  EXPECT_EQ(describe({5, Count{3}, true}, {{4, 3, 3, 5}}),
            "Set aside the stick that one or two pieces make, which never hurts. With 3 pieces in "
            "2 sticks, some stick gets at least 2 of them. Even the 2 shortest add up to 6, which "
            "is more than 5.");
  EXPECT_EQ(describe({7, Remainder{2}}, {{6, 4, 4, 4, 3}}),
            "Divided by 2, 7 leaves 1, so each stick needs at least 1 piece that 2 does not "
            "divide. That is 3 in all, and there is only 1.");
  EXPECT_EQ(describe({6, Weights{{{5, 1}, {1, -1}}, 0}}, {{5, 5, 1, 3, 2, 2}}),
            "Score each piece by its length (1 scores -1, 5 scores 1, any other 0). No set of "
            "pieces that adds up to 6 scores more than 0, so 3 sticks can score at most 0, yet the "
            "pieces score 1.");
  EXPECT_THAT(describe({4, Refutation::Search{}}, {{4, 3, 3, 2}}), HasSubstr("search"));
}

TEST(SticksCertificate, RejectsTampering) {
  const Pieces pieces{5, 5, 1, 3, 2, 2};
  ASSERT_EQ(status(pieces, {6, Weights{{{1, -1}, {5, 1}}, 0}}), Status::confirmed);
  for (const Refutation& tampered : std::vector<Refutation>{
           {6, Weights{{{1, -1}, {5, 1}}, 1}},
           {6, Weights{{{1, -1}, {5, 1}}, -1}},
           {6, Weights{{{5, 1}}, 0}},
           {6, Weights{{{1, -1}, {5, 1}, {5, 1}}, 0}},
           {6, Weights{{{1, -1}, {4, 9}}, 0}},
           {9, Weights{{{1, -1}, {5, 1}}, 0}},
           {7, Weights{{{1, -1}, {5, 1}}, 0}},
           {6, NoSubset{5}},
           {6, NoSubset{4}},
           {6, Count{3}},
           {6, Remainder{2}},
           {6, Remainder{0}},
           {6, Remainder{-3}},
           {3, Refutation::Search{}},
           {0, Refutation::Search{}},
           {-6, Refutation::Search{}},
       }) {
    std::string text;
    append_json(text, tampered);
    EXPECT_EQ(status(pieces, tampered), Status::wrong) << text;
  }
  EXPECT_EQ(status({5, 1, 3, 3}, {6, Count{1}, true}), Status::wrong);
  EXPECT_EQ(status({}, {1, Count{1}}), Status::wrong);
}

TEST(SticksCertificate, LeavesUnconfirmedWhatItCannotCheck) {
  constexpr auto huge = std::numeric_limits<std::int64_t>::max();
  EXPECT_EQ(status({3, 3, 2}, {4, Refutation::Search{}}), Status::unconfirmed);
  EXPECT_EQ(status({3, 3, 2}, {4, Weights{{{3, huge}}, 0}}), Status::unconfirmed);
  EXPECT_EQ(status({3, 3, 2}, {4, Weights{{{3, 1}}, -huge - 1}}), Status::unconfirmed);
  EXPECT_EQ(status(Pieces(101, 1'000'000), {50'500'000, NoSubset{1'000'000}}), Status::unconfirmed);
}

TEST(SticksCertificate, ConfirmsNoGuessAboutALengthThatPacks) {
  Dice dice(3);
  int confirmed = 0;
  for_each_multiset(6, 6, [&](const Pieces& pieces) {
    const CertificateChecker checker({pieces});
    for (const std::int64_t length : checker.candidates()) {
      const bool packs = naive_packs({pieces}, length);
      for (int guess = 1; guess <= 6; ++guess) {
        const Weights weights{{{guess, dice.between(-3, 3)}, {pieces.back(), dice.between(-3, 3)}},
                              dice.between(-2, 3)};
        for (const auto& reason : std::vector<Refutation::Reason>{NoSubset{guess}, Count{guess},
                                                                  Remainder{guess}, weights}) {
          const Refutation refutation{length, reason, dice.between(0, 1) == 0};
          if (checker.check(refutation).status != Status::confirmed) continue;
          ++confirmed;
          ASSERT_FALSE(packs) << testing::PrintToString(pieces) << length;
        }
      }
    }
  });
  EXPECT_GT(confirmed, 1000);
}

TEST(SticksRefutationJson, ReadsWhatItWrites) {
  for (
      const std::string text : {
          R"({"length": 9999999999998, "kind": "search"})",
          R"({"length": 6, "kind": "search", "proof": {"triples": [[3, 2, 1]], "sieve": [[[5, 1]], []], )"
          R"("steps": [{"step": "split", "pieces": [5, 1], "sticks": 2}, )"
          R"({"step": "weigh", "weights": [[1, -1]], "bonuses": [1]}, )"
          R"({"step": "cut", "weights": [[3, 1]], "bonuses": [0], "modulus": 2}, )"
          R"({"step": "take", "pieces": [5, 1]}, {"step": "stuck", "piece": 5}, )"
          R"({"step": "divide", "weights": [[2, 1], [3, 1]], "modulus": 2}]}})",
          R"({"length": 4, "kind": "no-subset", "piece": 3})",
          R"({"length": 5, "kind": "count", "shortest": 3, "pairs_set_aside": true})",
          R"({"length": 7, "kind": "remainder", "modulus": 2})",
          R"({"length": 6, "kind": "weights", "limit": -1, "weights": [[1, -1], [5, 1]]})",
      }) {
    std::string written;
    append_json(written, refutation_from_json(nlohmann::json::parse(text)));
    EXPECT_EQ(written, text);
  }
}

TEST(SticksRefutationJson, NamesWhatIsWrong) {
  for (
      const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
          {"[]", "must be an object"},
          {R"({"kind": "search"})", R"(no "length")"},
          {R"({"length": 4.5, "kind": "search"})", "whole number"},
          {R"({"length": 18446744073709551615, "kind": "search"})", "out of range"},
          {R"({"length": 4, "kind": 7})", R"("kind" must be)"},
          {R"({"length": 4, "kind": "no-subset", "piece": 4294967299})", "out of range"},
          {R"({"length": 4, "kind": "weights", "limit": 0, "weights": [[1]]})", "pairs"},
          {R"({"length": 4, "kind": "search", "proof": 1})", R"(no "triples")"},
          {R"({"length": 4, "kind": "search", "proof": {"triples": [[1, 3]]}})", "three pieces"},
          {R"({"length": 4, "kind": "search", "proof": {"triples": [], "sieve": 0}})", "a list"},
          {R"({"length": 4, "kind": "search", "proof": {"triples": [], "sieve": [], "steps": [{"step": 1}]}})",
           R"("step" must be)"},
          {R"({"length": 4, "kind": "search", "pairs_set_aside": 1})", "true or false"},
      }) {
    const auto object = nlohmann::json::parse(text);
    EXPECT_THAT([&] { static_cast<void>(refutation_from_json(object)); },
                testing::ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace prunery::sticks
