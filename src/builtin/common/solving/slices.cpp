#include "builtin/common/solving/slices.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include "base/cores.hpp"

namespace prunery {
namespace {

// Slices shrink towards the end of the file, so that the threads finish together.
constexpr std::int64_t longest_slice = 512 * 1024;
constexpr std::int64_t shortest_slice = 16 * 1024;
constexpr std::int64_t slices_left_per_thread = 2;
/// Bounds the memory that later answers take while one slow slice holds them up.
constexpr std::size_t most_slices_waiting = 64;
/// Cases longer than this are left to the pipeline.
constexpr std::int64_t longest_search = 1024 * 1024;

/// Whether `text`, the front of a line, shows that the line has exactly that many words.
bool line_has_words(std::string_view text, int wanted) {
  int words = 0;
  for (std::size_t at = 0; at < text.size() && words <= wanted; ++at) {
    if (text[at] == '\n') return words == wanted;
    if (!is_ascii_blank(text[at]) && (at == 0 || is_ascii_blank(text[at - 1]))) ++words;
  }
  return false;
}

/// The offset of a line after `offset` that has that many words.
std::optional<std::int64_t> find_line(Source& source, std::int64_t offset, int words) {
  std::array<char, 8192> buffer;
  for (const std::int64_t limit = offset + longest_search; offset < limit;) {
    const std::string_view text(buffer.data(),
                                source.read_at(offset, buffer.data(), buffer.size()));
    if (text.empty()) break;
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;) {
      if (line_has_words(text.substr(++at), words)) return offset + at;
    }
    offset += std::ssize(text);
  }
  return std::nullopt;
}

class SliceSource final : public Source {
 public:
  SliceSource(Source& file, std::int64_t begin, std::int64_t end)
      : file_(file), next_(begin), end_(end) {}

  std::size_t read(char* buffer, std::size_t capacity) override {
    if (next_ == end_) return 0;
    const std::size_t received =
        file_.read_at(next_, buffer, std::min<std::size_t>(capacity, end_ - next_));
    if (received == 0) throw std::out_of_range("the file has shrunk");
    next_ += static_cast<std::int64_t>(received);
    return received;
  }

 private:
  Source& file_;
  std::int64_t next_;
  std::int64_t end_;
};

struct Slice {
  std::int64_t begin = 0;
  std::int64_t end = 0;
  bool finished = false;  // what follows belongs to its thread until then
  bool clean = false;
  std::int64_t cases = 0;
  std::int64_t lines = 0;
  std::string answers;
};

class Slicer {
 public:
  Slicer(const Task& task, Source& source, const PipelineOptions& options, CaseStream& cases,
         Position start)
      : task_(task),
        source_(source),
        options_(options),
        first_offset_(start.offset),
        cases_(cases),
        written_(start),
        cut_(start.offset) {}

  Position run() {
    {
      std::vector<std::jthread> helpers;
      try {
        while (helpers.size() + 1 < options_.threads) {
          helpers.push_back(thread_on_another_core([this] { work(); }));
        }
      } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer are only slower
      }
      work();
    }
    if (error_) std::rethrow_exception(error_);
    return written_;
  }

 private:
  void work() {
    std::unique_lock lock(mutex_);
    try {
      while (Slice* const slice = cut_next(lock)) {
        lock.unlock();
        slice->clean = try_to_answer(*slice);
        lock.lock();
        slice->finished = true;
        write_finished(lock);
      }
    } catch (...) {
      if (!lock) lock.lock();
      error_ = std::current_exception();
      stopped_ = true;
    }
    advanced_.notify_all();
  }

  Slice* cut_next(std::unique_lock<std::mutex>& lock) {
    advanced_.wait(lock, [&] { return stopped_ || waiting_.size() < most_slices_waiting; });
    if (stopped_) return nullptr;
    const std::int64_t share =
        (source_.stored_size() - cut_) / (slices_left_per_thread * options_.threads);
    const auto end = find_line(source_, cut_ + std::clamp(share, shortest_slice, longest_slice),
                               task_.problem.first_line_words);
    if (!end) return nullptr;
    return &waiting_.emplace_back(Slice{.begin = std::exchange(cut_, *end), .end = *end});
  }

  bool try_to_answer(Slice& slice) const {
    Judge unframed = task_.judge;
    unframed.framing = Framing::end_of_file;
    unframed.terminator = {};  // so it reads as a bad case
    try {
      SliceSource text(source_, slice.begin, slice.end);
      Reader reader(text, [](const std::string& warning) { throw std::domain_error(warning); });
      CaseStream cases(reader, unframed);
      // Only the file's first answer has no blank line before it.
      const std::int64_t earlier = slice.begin == first_offset_ ? 0 : 1;
      cases.count_in(earlier);
      const auto batch = task_.problem.make_batch(unframed, false);
      while (!cases.ended()) {
        batch->read(cases, reader.offset() + shortest_slice);
        batch->answer(slice.answers, {});
      }
      slice.cases = cases.number() - earlier;
      slice.lines = reader.place().line - 1;
      return true;
    } catch (const std::exception&) {
      return false;
    }
  }

  /// One thread writes at a time, and lets the others go on meanwhile.
  void write_finished(std::unique_lock<std::mutex>& lock) {
    if (std::exchange(writing_, true)) return;
    while (!stopped_ && !waiting_.empty() && waiting_.front().finished) {
      const Slice& slice = waiting_.front();
      stopped_ = !slice.clean || !cases_.may_hold(slice.cases);
      if (stopped_) break;
      lock.unlock();
      options_.write(slice.answers);
      lock.lock();
      cases_.count_in(slice.cases);
      written_ = {slice.end, written_.line + slice.lines};
      waiting_.pop_front();
    }
    writing_ = false;
    advanced_.notify_all();
  }

  const Task& task_;
  Source& source_;
  const PipelineOptions& options_;
  std::int64_t first_offset_;

  std::mutex mutex_;  // guards all below
  std::condition_variable advanced_;
  CaseStream& cases_;
  std::deque<Slice> waiting_;
  Position written_;
  std::int64_t cut_;
  bool writing_ = false;
  bool stopped_ = false;
  std::exception_ptr error_;
};

}  // namespace

bool slicing_pays(const Task& task, Source& source, const PipelineOptions& options) {
  // A JSON answer holds its case's number, which a slice does not know.
  return options.threads > 1 && !options.json && task.problem.first_line_words > 0 &&
         task.judge.framing != Framing::single_case &&
         source.stored_size() > task.problem.batch_bytes;
}

Position answer_slices(const Task& task, Source& source, const PipelineOptions& options,
                       CaseStream& cases, Position start) {
  return Slicer(task, source, options, cases, start).run();
}

}  // namespace prunery
