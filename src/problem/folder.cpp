#include "problem/folder.hpp"

#include <algorithm>

#include "problem/folder/test_plan.hpp"
#include "problem/zip.hpp"
#include "text/messages.hpp"

namespace prunery::folder {
namespace {

fs::path unpacked(const fs::path& zip, const run::Runner& runner) {
  fs::path root = runner.new_folder() / zip.filename();
  ZipAllowance allowance;
  unpack_zip(zip, root, allowance);
  return root;
}

/// Some archives have one folder on top, and some have none.
fs::path without_wrapper(const fs::path& root) {
  const std::vector<fs::path> top = entries_of(root);
  if (top.size() != 1 || !is_directory(top.front())) return root;
  const fs::path name = top.front().filename();
  return name == "tests" || name == "test" || name == "data" ? root : top.front();
}

class FolderProblem final : public Problem {
 public:
  FolderProblem(const run::Runner& runner, Layout layout, FolderWarning warn,
                std::string how_to_confirm)
      : folder_(runner, std::move(layout), std::move(warn)),
        how_to_confirm_(std::move(how_to_confirm)),
        facts_([this] { return find_facts(); }) {}

  [[nodiscard]] const Facts& facts() const override { return *facts_; }
  [[nodiscard]] const Inputs& inputs() const override { return inputs_; }
  [[nodiscard]] const Generator& generator() const override { return maker_; }
  [[nodiscard]] const Answers& answers() const override { return key_; }
  [[nodiscard]] const Tests& tests() const override { return plan_; }

  [[nodiscard]] Materials materials() const override {
    const Layout& layout = folder_.layout;
    auto [title, markdown] = statement_of(layout);
    Materials materials{.title = layout.title.empty() && !title.empty() ? title : facts().title,
                        .statement = std::move(markdown),
                        .comparison = outputs_.comparison(outputs_.flags())};
    if (!layout.references.empty()) materials.reference = source_of(layout.references.front());
    if (layout.format) materials.format_text = read_plain_text(*layout.format);
    if (!layout.validators.empty()) {
      materials.validator = source_of(layout.validators.front());
      materials.validator_flags = inputs_.validators().first_flags();
    }
    if (layout.checker) {
      materials.checker = source_of(*layout.checker);
      materials.checker_is_kattis = layout.checker->convention == Convention::kattis;
      materials.checker_flags = outputs_.flags();
      if (!materials.checker_is_kattis && layout.checker->convention != Convention::testlib) {
        folder_.warn(
            tr("{file} does not take its files as testlib does, so it would not work in an export.",
               {{"file", layout.checker->main.string()}}));
      }
    }
    for (const auto& [files, verdict] : layout.wrong_programs)
      materials.wrong_programs.push_back({source_of(files), verdict});
    return materials;
  }

 private:
  [[nodiscard]] Facts find_facts() const {
    const Layout& layout = folder_.layout;
    const format::Description* const description = inputs_.description();
    const fs::path whole = (fs::absolute(layout.name) / "").lexically_normal().parent_path();
    const bool lacks_an_answer = !std::ranges::all_of(
        layout.tests, [](const TestFiles& test) { return test.answer.has_value(); });
    return {.name = layout.name,
            .title = !layout.title.empty()
                         ? layout.title
                         : (is_directory(whole) ? whole.filename() : whole.stem()).string(),
            .limits = layout.limits,
            .legality = inputs_.legality(),
            .makes_inputs = maker_.makes_inputs(),
            .has_checker = layout.checker || layout.has_several_answers,
            .most_cases = description != nullptr ? description->most_cases() : 1,
            .how_a_file_ends = description != nullptr ? description->how_a_file_ends() : "",
            .doubts = inputs_.doubts(),
            .how_to_confirm = how_to_confirm_,
            .companions = layout.companions,
            .has_reference = !layout.references.empty(),
            .has_judges_tests = inputs_.has_judges_tests() && layout.unchecked.empty() &&
                                (!lacks_an_answer || !layout.references.empty())};
  }

  Folder folder_;
  std::string how_to_confirm_;
  InputRules inputs_{folder_};
  InputMaker maker_{folder_, inputs_};
  OutputRules outputs_{folder_, inputs_};
  AnswerKey key_{folder_, inputs_, outputs_};
  TestPlan plan_{*this, folder_, inputs_, maker_, key_};
  Lazy<Facts> facts_;
};

}  // namespace
}  // namespace prunery::folder

namespace prunery {

std::unique_ptr<Problem> open_folder(const fs::path& path, const run::Runner& runner,
                                     const FolderWarning& warn, const FolderOptions& options) {
  const bool zipped = is_zip(path) && is_regular_file(path);
  if (!zipped && !is_directory(path)) {
    throw std::runtime_error(
        tr("{path} is not a problem folder or a zip file.", {{"path", path.string()}}));
  }
  FolderOptions named = options;
  if (named.name.empty()) named.name = path.string();
  const fs::path root = zipped ? folder::unpacked(path, runner) : path;
  // A temporary folder's path would mean nothing to the user.
  const auto renamed = [from = root.string(), to = named.name](std::string_view message) {
    return replaced_all(std::string(message), from, to);
  };
  const FolderWarning warn_by_name = [=](std::string_view message) { warn(renamed(message)); };
  try {
    return std::make_unique<folder::FolderProblem>(
        runner, folder::read_layout(folder::without_wrapper(root), named, runner, warn_by_name),
        warn_by_name, named.how_to_confirm);
  } catch (const std::runtime_error& error) {
    if (root == named.name) throw;
    throw FaultyProblem(renamed(error.what()));
  }
}

}  // namespace prunery
