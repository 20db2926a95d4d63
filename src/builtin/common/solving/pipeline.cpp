// Threads take turns at the input. Each reads a batch of cases, lets go of the input, answers the
// batch, and hands the text to an output that puts the batches back in order.
// Most of a long file never comes here: see slices.hpp.

#include "builtin/common/solving/pipeline.hpp"

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "base/cores.hpp"
#include "builtin/common/solving/slices.hpp"

namespace prunery {
namespace {

class OrderedOutput {
 public:
  explicit OrderedOutput(const PipelineOptions& options) : options_(options) {}

  /// Takes more of a batch's answers. True if all earlier batches are written.
  bool add(std::int64_t batch, std::string& text) {
    const std::scoped_lock lock(mutex_);
    keep(batch, text);
    write_ready();
    return batch == first_unwritten_;
  }

  /// Takes a batch's last answers, and the error that cut it short, if any.
  void close(std::int64_t batch, std::string& text, const std::exception_ptr& error) {
    std::unique_lock lock(mutex_);
    keep(batch, text);
    parts_[batch].closed = true;
    parts_[batch].error = error;
    write_ready();
    advanced_.notify_all();
    advanced_.wait(lock, [&] { return error_ || batch < first_unwritten_ + max_batches_ahead; });
  }

  std::exception_ptr error() {
    const std::scoped_lock lock(mutex_);
    return error_;
  }

 private:
  // Bounds the memory that later answers take while one slow case holds them up.
  static constexpr std::int64_t max_batches_ahead = 64;

  struct Part {
    std::string text;
    bool closed = false;
    std::exception_ptr error;
  };

  void keep(std::int64_t batch, std::string& text) {
    std::string& kept = parts_[batch].text;
    if (kept.empty()) {
      kept.swap(text);
    } else {
      kept += text;
    }
    text.clear();
  }

  void write_ready() {
    while (!error_) {
      Part& part = parts_[first_unwritten_];
      try {
        if (!part.text.empty()) options_.write(part.text);
        error_ = part.error;
      } catch (...) {
        error_ = std::current_exception();
      }
      part.text.clear();
      if (!part.closed) return;
      parts_.erase(first_unwritten_++);
    }
  }

  const PipelineOptions& options_;
  std::mutex mutex_;
  std::condition_variable advanced_;
  std::map<std::int64_t, Part> parts_;
  std::int64_t first_unwritten_ = 0;
  std::exception_ptr error_;
};

class Pipeline final : private Source {
 public:
  Pipeline(const Task& task, Source& source, const PipelineOptions& options)
      : task_(task),
        source_(source),
        options_(options),
        output_(options),
        reader_(*this, options.warn),
        cases_(reader_, task.judge) {}

  void run() {
    if (slicing_pays(task_, source_, options_)) skip_what_slices_answer();
    {
      std::vector<std::jthread> helpers;
      // Helpers start only when the input proves long, so a sample never pays for them.
      work([&] {
        while (helpers.size() + 1 < options_.threads) {
          helpers.push_back(thread_on_another_core([this] { work({}); }));
        }
      });
    }
    if (const std::exception_ptr error = output_.error()) std::rethrow_exception(error);
  }

 private:
  struct Turn {
    Batch& batch;
    std::int64_t number = 0;
    std::int64_t stop_offset = 0;
    std::string text;
  };

  void skip_what_slices_answer() {
    cases_.start();
    if (!reader_.find_word()) return;
    const Position start{reader_.offset(), reader_.place().line};
    const Position rest = answer_slices(task_, source_, options_, cases_, start);
    if (rest.offset == start.offset) return;
    reader_.resume_at(rest.offset, rest.line);
    unread_offset_ = rest.offset;
  }

  void work(const std::function<void()>& when_more_remains) {
    const auto batch = task_.problem.make_batch(task_.judge, options_.json);
    while (true) {
      std::unique_lock input(input_mutex_);
      if (input_done_ || output_.error()) return;
      Turn turn{*batch, batches_++, reader_.offset() + task_.problem.batch_bytes, {}};
      reading_ = &turn;
      std::exception_ptr error = attempt([&] { batch->read(cases_, turn.stop_offset); });
      input_done_ = error || cases_.ended();
      // Without its helpers the pipeline is only slower.
      if (!input_done_ && when_more_remains) attempt(when_more_remains);
      input.unlock();
      if (const std::exception_ptr earlier = attempt([&] { answer(turn); })) error = earlier;
      output_.close(turn.number, turn.text, error);
    }
  }

  template <class Action>
  static std::exception_ptr attempt(const Action& action) {
    try {
      action();
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  }

  void answer(Turn& turn) {
    turn.batch.answer(turn.text, [&](std::string_view status) {
      const bool earliest = output_.add(turn.number, turn.text);
      return !output_.error() &&
             (!options_.heartbeat || options_.heartbeat(earliest ? status : ""));
    });
  }

  // Answers must not wait behind a person typing, a slow pipe or a huge case.
  std::size_t read(char* buffer, std::size_t capacity) override {
    if (reading_ != nullptr &&
        (source_.would_wait() ||
         reader_.offset() > reading_->stop_offset + task_.problem.batch_bytes)) {
      answer(*reading_);
      output_.add(reading_->number, reading_->text);
      if (const std::exception_ptr error = output_.error()) std::rethrow_exception(error);
    }
    if (!unread_offset_) return source_.read(buffer, capacity);
    const std::size_t received = source_.read_at(*unread_offset_, buffer, capacity);
    *unread_offset_ += static_cast<std::int64_t>(received);
    return received;
  }

  bool is_typed() override { return source_.is_typed(); }

  const Task& task_;
  Source& source_;
  const PipelineOptions& options_;
  OrderedOutput output_;

  std::mutex input_mutex_;  // guards all below
  Reader reader_;
  CaseStream cases_;
  std::optional<std::int64_t> unread_offset_;  // once slices have answered the front of the file
  Turn* reading_ = nullptr;
  std::int64_t batches_ = 0;
  bool input_done_ = false;
};

}  // namespace

void solve_all(const Task& task, Source& source, const PipelineOptions& options) {
  Pipeline(task, source, options).run();
}

}  // namespace prunery
