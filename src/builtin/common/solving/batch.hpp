#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/heartbeat.hpp"
#include "builtin/common/judge.hpp"
#include "builtin/common/solving/case_stream.hpp"
#include "text/text.hpp"

namespace prunery {

/// Consecutive cases that one thread reads and then answers.
class Batch {
 public:
  virtual ~Batch() = default;

  /// Reads cases until the input ends or `stop_offset` is passed.
  virtual void read(CaseStream& cases, std::int64_t stop_offset) = 0;

  /// Appends the answers of the whole cases that wait. It may be called in the middle of read().
  virtual void answer(std::string& out, const Heartbeat& heartbeat) = 0;
};

/// Appends case `number`'s answer as the judge prints it.
inline void append_answer(std::string& out, Answer answer, std::int64_t number, const Judge& judge,
                          std::string_view no_solution) {
  if (judge.blank_lines && number > 1) out += '\n';
  if (answer) {
    append_number(out, *answer);
  } else {
    out += no_solution;
  }
  out += '\n';
}

template <class Own>
class StoredBatch final : public Batch {
 public:
  StoredBatch(const Judge& judge, bool json) : judge_(judge), json_(json) {}

  void read(CaseStream& cases, std::int64_t stop_offset) override {
    while (cases.reader().offset() < stop_offset && cases.next()) {
      auto instance = Own::read(cases.reader(), judge_);
      waiting_.emplace_back(cases.number(), std::move(instance));
    }
  }

  void answer(std::string& out, const Heartbeat& heartbeat) override {
    for (const auto& [number, instance] : std::exchange(waiting_, {})) {
      try {
        if (json_) {
          append_object(out, number, instance, heartbeat);
        } else {
          append_answer(out, Own::answer(instance, judge_, heartbeat), number, judge_,
                        Own::no_solution);
        }
      } catch (const OutOfTime& stopped) {
        throw OutOfTime(
            tr("case {number}: {message}", {{"number", number}, {"message", stopped.what()}}));
      }
    }
  }

 private:
  void append_object(std::string& out, std::int64_t number, const typename Own::Instance& instance,
                     const Heartbeat& heartbeat) const {
    std::string witness;
    const Answer answer = Own::append_witness(witness, instance, judge_, heartbeat);
    out += fmt::format(R"({{"case": {}, "answer": {}, "witness": )", number,
                       answer ? std::to_string(*answer) : "null");
    out.reserve(out.size() + witness.size() + 8);
    out.append(answer ? std::string_view(witness) : "null").append("}\n");
  }

  const Judge& judge_;
  bool json_;
  std::vector<std::pair<std::int64_t, typename Own::Instance>> waiting_;
};

/// For a problem that can answer as the bytes go by, and so needs no memory for a case.
/// Its answer_plain_cases() takes in bulk the simple cases that follow, and returns their number.
template <class Own>
class StreamedBatch final : public Batch {
 public:
  explicit StreamedBatch(const Judge& judge) : judge_(judge) {}

  void read(CaseStream& cases, std::int64_t stop_offset) override {
    while (cases.reader().offset() < stop_offset && cases.next()) {
      const Answer answer = Own::answer_while_reading(cases.reader(), judge_);
      append_answer(answers_, answer, cases.number(), judge_, Own::no_solution);
      if (judge_.framing == Framing::end_of_file) {
        cases.count_in(Own::answer_plain_cases(cases.reader(), answers_));
      }
    }
  }

  void answer(std::string& out, const Heartbeat& /*budget*/) override {
    out += answers_;
    answers_.clear();
  }

 private:
  const Judge& judge_;
  std::string answers_;
};

}  // namespace prunery
