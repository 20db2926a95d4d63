#include "problem/folder.hpp"

#include "problem/folder/folder_problem.hpp"
#include "problem/zip.hpp"
#include "text/messages.hpp"

namespace prunery {
namespace {

/// Some zips have one folder on top, and some have none.
std::filesystem::path unpacked_root(const std::filesystem::path& zip, const run::Runner& runner) {
  std::filesystem::path root = runner.new_folder() / zip.filename();
  ZipAllowance allowance;
  unpack_zip(zip, root, allowance);
  const std::vector<std::filesystem::path> top = folder::entries_of(root);
  if (top.size() != 1 || !is_directory(top.front())) return root;
  const std::filesystem::path name = top.front().filename();
  return name == "tests" || name == "test" || name == "data" ? root : top.front();
}

}  // namespace

std::unique_ptr<Problem> open_folder(const std::filesystem::path& path, const run::Runner& runner,
                                     const FolderWarning& warn, const FolderOptions& options) {
  const bool zipped = is_zip(path) && is_regular_file(path);
  if (!zipped && !is_directory(path)) {
    throw std::runtime_error(
        tr("{path} is not a problem folder or a zip file.", {{"path", path.string()}}));
  }
  folder::Layout layout =
      folder::read_layout(zipped ? unpacked_root(path, runner) : path, options, warn);
  std::string name = options.name.empty() ? path.string() : options.name;
  if (layout.title.empty()) {
    const std::filesystem::path whole =
        (std::filesystem::absolute(name) / "").lexically_normal().parent_path();
    layout.own_name = (zipped ? whole.stem() : whole.filename()).string();
  }
  return std::make_unique<folder::FolderProblem>(std::move(name), std::move(layout), runner, warn);
}

}  // namespace prunery
