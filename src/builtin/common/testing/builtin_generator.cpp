#include "builtin/common/builtin_problem.hpp"

#include <algorithm>
#include <stdexcept>

#include "builtin/common/task_files.hpp"
#include "builtin/common/testing/sampler.hpp"
#include "format/generate.hpp"
#include "format/simplifications.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery {
namespace {

int usual_size(Random& random, const CaseMaker& family, const Scale& scale) {
  if (family.sizes == Sizes::small) return random.between(1, scale.small);
  if (family.sizes == Sizes::mixed) return random.between(1, scale.largest);
  return scale.largest;
}

/// What `gen` writes. Its size may pass the judge's limit.
void generate_file(const Task& task, const GenerateOptions& options,
                   const std::function<void(std::string_view)>& write) {
  constexpr std::size_t bytes_per_write = 1 << 16;
  const CaseMaker family =
      options.family.empty() ? families_of(task).front() : family_named(task, options.family);
  const Scale scale = task.problem.testing.scale(task.judge);
  const std::uint64_t cases = options.cases.value_or(1);
  if (cases > most_cases(task.judge)) {
    throw std::invalid_argument(tr_n("a file for {judge} holds at most {count} case",
                                     "a file for {judge} holds at most {count} cases",
                                     most_cases(task.judge), {{"judge", task.judge.title}}));
  }
  if (options.size > static_cast<std::uint64_t>(scale.most)) {
    throw std::invalid_argument(
        tr("--size is {meaning}, which can be at most {most}",
           {{"meaning", tr(scale.name)}, {"most", with_commas(scale.most)}}));
  }

  Random random(options.seed);
  std::string text = task.judge.framing == Framing::count_first ? fmt::format("{}\n", cases) : "";
  for (std::uint64_t made = 0; made < cases; ++made) {
    const int size =
        options.size ? static_cast<int>(*options.size) : usual_size(random, family, scale);
    if (task.judge.blank_lines) text += '\n';
    task.problem.write(text, family.make(random, size, task.judge), task.judge);
    if (text.size() < bytes_per_write) continue;
    write(text);
    text.clear();
  }
  if (task.judge.framing == Framing::terminator) text.append(task.judge.terminator) += '\n';
  write(text);
}

class BuiltinGenerator final : public Generator {
 public:
  BuiltinGenerator(const Task& task, const Inputs& inputs) : task_(task), inputs_(inputs) {
    std::erase_if(hard_families_, [](const CaseMaker& row) { return !row.is_hard; });
  }

  [[nodiscard]] std::vector<std::string> families() const override {
    std::vector<std::string> names;
    for (const CaseMaker& family : families_of(task_)) {
      if (!family.is_hard) names.emplace_back(family.name);
    }
    return names;
  }

  void generate(const GenerateOptions& options,
                const std::function<void(std::string_view)>& write) const override {
    generate_file(task_, options, write);
  }

  [[nodiscard]] std::optional<std::string> draw(Random& random, Sizes sizes,
                                                std::size_t most) const override {
    const FileSize room{most, std::max(fair_file.bytes, fair_file.bytes / fair_file.cases * most)};
    const std::vector<Case> cases = Sampler(task_, Random(random.next())).draw_many(sizes, room);
    if (cases.empty()) return std::nullopt;
    return input_file(task_, cases);
  }

  [[nodiscard]] std::optional<std::string> draw_hard(Random& random) const override {
    if (hard_families_.empty()) return std::nullopt;
    const CaseMaker& family = hard_families_[random.below(hard_families_.size())];
    const FileSize room{std::min(hard_file.cases, most_cases(task_.judge)), hard_file.bytes};
    return input_file(
        task_, Sampler(task_, Random(random.next())).draw_many(Sizes::largest, room, &family));
  }

  [[nodiscard]] bool defeats_textbook(std::string_view input) const override {
    return !hard_families_.empty() &&
           std::ranges::any_of(read_cases(task_, input), [&](const Case& each) {
             return prunery::defeats_textbook(task_, each);
           });
  }

  [[nodiscard]] std::vector<std::string> tiny_inputs(std::size_t most) const override {
    std::vector<std::string> inputs = format::tiny_inputs(*inputs_.description(), most);
    std::erase_if(inputs, [&](const std::string& input) { return !inputs_.is_legal(input); });
    return inputs;
  }

  [[nodiscard]] Simplifications simplifications(std::string_view input) const override {
    Simplifications ways = format::simplifications(*inputs_.description(), input);
    return {ways.count, [this, at = std::move(ways.at)](std::size_t index) {
              std::optional<std::string> text = at(index);
              return text && inputs_.is_legal(*text) ? text : std::nullopt;
            }};
  }

 private:
  Task task_;
  const Inputs& inputs_;
  std::vector<CaseMaker> hard_families_ = families_of(task_);
};

}  // namespace

std::unique_ptr<Generator> builtin_generator(const Task& task, const Inputs& inputs) {
  return std::make_unique<BuiltinGenerator>(task, inputs);
}

}  // namespace prunery
