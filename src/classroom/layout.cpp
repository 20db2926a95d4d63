// From the top down, each folder is either a student's or a group's. Names such as "late" or "src"
// are nobody's, and are passed through.

#include "classroom/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

/// A folder's, a zip's or a file's name that may be a student's.
struct Step {
  Name name;
  std::string place;
  bool is_folder = false;
  bool leads_to_problem = false;  ///< It names one, or a name further in does.
};

struct Path {
  bool is_source = false;
  std::vector<Step> steps;  ///< Those that are left. It has none if it is called lift.cpp.
  Claim* claim = nullptr;
};

using Paths = std::vector<Path*>;

std::string_view without_extension(std::string_view part, bool is_file) {
  const std::string lower = lower_case(part);
  for (const std::string_view archive : {".tar.gz", ".zip", ".rar", ".7z", ".tar", ".tgz"}) {
    if (lower.ends_with(archive)) return part.substr(0, part.size() - archive.size());
  }
  return is_file ? part.substr(0, part.rfind('.')) : part;
}

/// Also fills in what the claim says of anything but the student.
Path path_of(const HandedFile& file, std::span<const Aliases> problems, Claim& claim) {
  Path path{.is_source = file.is_source(), .claim = &claim};
  const bool is_row = file.kind == HandedFile::Kind::row;
  Name& whole = claim.name;
  whole.section = read_name(file.origin.substr(file.origin.rfind('/') + 1), true, {}).section;
  std::string place;
  for (const std::string& part : is_row ? std::vector{file.text} : file.parts) {
    const bool is_last = is_row || place.size() + part.size() == file.name().size();
    const bool is_file = is_last && !is_row && file.kind != HandedFile::Kind::sealed &&
                         file.kind != HandedFile::Kind::empty;
    const std::string_view stem = without_extension(part, is_file);
    const Step step{read_name(stem, !is_file, problems), place + std::string(stem), !is_file};
    place += part + '/';
    const Name& name = step.name;
    if (name.problem) whole.problem = name.problem;
    if (!name.section.empty()) whole.section = name.section;
    if (!name.label.empty() && (is_file || name.is_bare)) whole.label = name.label;
    whole.revision =
        std::min(whole.revision, name.revision) < 0 ? -1 : whole.revision + name.revision;
    if (!name.is_nobody()) path.steps.push_back(step);
    for (Step& outer : path.steps) outer.leads_to_problem |= name.problem.has_value();
  }
  // With no name on the way, the files of one folder at least belong together.
  claim.place = file.parts.size() > 1 ? file.name().substr(0, file.name().rfind('/')) : file.name();
  return path;
}

class Layout {
 public:
  Layout(std::size_t problems, const std::function<bool(const Name&)>& is_enrolled)
      : problems_(problems), is_enrolled_(is_enrolled) {}

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
  void share_out(const Paths& paths) const {
    std::map<std::string, Paths> by_place;
    for (Path* path : paths) {
      if (!path->steps.empty()) by_place[path->steps.front().place].push_back(path);
    }
    const auto has_source = [](const auto& place) {
      return std::ranges::any_of(place.second, &Path::is_source);
    };
    const bool is_alone = std::ranges::count_if(by_place, has_source) == 1;
    Spread spread;
    for (const Path* path : paths) {
      if (path->steps.size() > 1)
        spread[joined(path->steps[1].name.words, " ")].insert(path->steps[0].place);
    }
    std::map<std::string, Sort> sorts;
    for (const auto& [place, inside] : by_place) sorts[place] = sort_of(inside, is_alone, spread);
    const auto students = std::ranges::count_if(by_place, [&](auto& place) {
      return has_source(place) && sorts[place.first] < Sort::likely_group;
    });
    const bool is_among_students = 2 * students > std::ranges::count_if(by_place, has_source);

    for (const auto& [place, inside] : by_place) {
      const Sort sort = sorts[place];
      for (Path* path : inside) {
        // In a group this holds only until a name further in is taken.
        take_step(*path, sort >= Sort::likely_group && !is_alone);
        const bool is_odd =
            sort == Sort::likely_student || (sort == Sort::likely_group && is_among_students);
        if (is_odd && !path->steps.empty()) {
          path->claim->doubt =
              tr("Either {outer} or {inner} may be the student's name.",
                 {{"outer", path->claim->name.shown}, {"inner", path->steps.front().name.shown}});
        } else if (sort >= Sort::likely_group && path->steps.empty()) {
          path->claim->doubt = tr("Its name gives no student.");
        }
      }
      if (sort >= Sort::likely_group) share_out(inside);
    }
  }

 private:
  /// The folders in which each name is found next inside.
  using Spread = std::map<std::string, std::set<std::string>>;

  enum class Sort : std::uint8_t { student, likely_student, likely_group, group };

  [[nodiscard]] bool is_person(const Name& name) const {
    return name.is_chinese || name.is_official || !name.number.empty() || is_enrolled_(name);
  }

  /// What a folder holds.
  struct Contents {
    std::set<std::string> names;    ///< Next inside, and in no other folder.
    std::set<std::string> solvers;  ///< Next inside, with a problem's name after them.
    std::set<std::string> people;   ///< At any depth.
    bool has_own_work = false;
    bool has_inner_folder = false;
    bool has_sure_person = false;  ///< 高精度.cpp looks like a name, but 高明/lift.cpp is one.
  };

  void add_person(const Path& path, Spread& spread, Contents& contents) const {
    for (const Step& step : std::span(path.steps).subspan(1)) {
      const Name& name = step.name;
      const bool is_common = name.number.empty() && spread[joined(name.words, " ")].size() > 2;
      if (!is_person(name) || may_be_same(path.steps.front().name, name) ||
          (is_common && !step.leads_to_problem))
        continue;
      // A bare number in a document's name is mostly a camera's or a day's.
      if (!path.is_source && !step.is_folder && !name.is_chinese) continue;
      const bool is_named = !name.words.empty();
      contents.people.insert(is_named ? name.words.front() + name.number : name.number);
      contents.has_sure_person |= name.is_official || is_enrolled_(name) ||
                                  (is_named && !name.number.empty()) ||
                                  (name.is_chinese && step.leads_to_problem);
      return;
    }
  }

  [[nodiscard]] Contents contents_of(const Paths& inside, Spread& spread) const {
    Contents contents;
    for (const Path* path : inside) {
      add_person(*path, spread, contents);
      if (!path->is_source) continue;
      const std::vector<Step>& steps = path->steps;
      if (steps.size() == 1 || steps[1].name.is_bare || may_be_same(steps[0].name, steps[1].name)) {
        contents.has_own_work = true;
        continue;
      }
      const std::string name = joined(steps[1].name.words, " ");
      if (spread[name].size() == 1) contents.names.insert(name);
      if (steps[1].leads_to_problem) contents.solvers.insert(name);
      contents.has_inner_folder |= steps[1].is_folder;
    }
    return contents;
  }

  /// A student's folder holds lift.cpp. A group's holds other people's names.
  [[nodiscard]] Sort sort_of(const Paths& inside, bool is_alone, Spread& spread) const {
    const Name& own = inside.front()->steps.front().name;
    const auto [names, solvers, people, has_own_work, has_inner_folder, has_sure_person] =
        contents_of(inside, spread);
    // A student may well name a file after each problem, in words of their own.
    const std::size_t most_own_names = problems_ + 2;
    if (own.is_official) return Sort::student;
    if (own.is_chinese || is_enrolled_(own) || (!own.number.empty() && !own.words.empty())) {
      const bool holds_people = people.size() > (has_sure_person ? 1 : most_own_names);
      return holds_people || (is_alone && solvers.size() > most_own_names) ? Sort::group
                                                                           : Sort::student;
    }
    if (people.size() >= 2 || (has_sure_person && own.number.empty())) return Sort::group;
    if (own.is_bare && !has_own_work && !people.empty()) return Sort::group;
    if (!own.number.empty())
      return has_own_work || solvers.size() < 2 ? Sort::student : Sort::likely_group;
    if (is_alone &&
        (names.size() >= 2 || (!has_own_work && (has_inner_folder || !solvers.empty()))))
      return Sort::group;
    if (solvers.size() >= 2 || (!has_own_work && names.size() > most_own_names))
      return Sort::likely_group;
    return has_own_work || solvers.empty() ? Sort::student : Sort::likely_student;
  }

  static void take_step(Path& path, bool is_one_of_groups) {
    Claim& claim = *path.claim;
    const Step step = std::move(path.steps.front());
    path.steps.erase(path.steps.begin());
    Name name = step.name;
    name.problem = claim.name.problem;
    name.label = claim.name.label;
    name.revision = claim.name.revision;
    if (name.section.empty()) name.section = claim.name.section;
    name.tag = is_one_of_groups ? claim.name.tag + name.shown + '/' : claim.name.tag + name.tag;
    claim.name = std::move(name);
    claim.place = step.place;
    claim.in_own_folder = step.is_folder;
    claim.others = transformed(path.steps, &Step::name);
  }

  std::size_t problems_;
  const std::function<bool(const Name&)>& is_enrolled_;
};

/// Numbers are days, and not students', if people share them and have several.
void drop_dates(const Paths& paths) {
  std::map<std::string, std::set<std::string>> names_on;
  std::map<std::string, std::set<std::string>> days_of;
  for (const Path* path : paths) {
    const Name& name = path->claim->name;
    if (!name.may_be_dated || name.words.empty()) continue;
    names_on[name.number].insert(joined(name.words, " "));
    days_of[joined(name.words, " ")].insert(name.number);
  }
  const auto most_in = [](const auto& sets) {
    std::size_t most = 0;
    for (const auto& [key, set] : sets) most = std::max(most, set.size());
    return most;
  };
  if (most_in(names_on) < (most_in(days_of) > 1 ? 2 : 3)) return;
  for (Path* path : paths) {
    Name& name = path->claim->name;
    if (!name.may_be_dated || name.words.empty()) continue;
    name.shown.erase(name.shown.find(name.number), name.number.size());
    name.shown = read_name(name.shown, true, {}).shown;
    name.number.clear();
  }
}

}  // namespace

bool may_be_same(const Name& left, const Name& right) {
  if (!left.number.empty() && !right.number.empty()) return left.number == right.number;
  if (left.words.empty() || right.words.empty()) return false;
  const auto [in_left, in_right] = std::ranges::mismatch(left.words, right.words);
  return in_left == left.words.end() || in_right == right.words.end() ||
         joined(left.words, "") == joined(right.words, "") ||
         std::ranges::is_permutation(left.words, right.words);
}

std::vector<Claim> claims_of(std::span<const HandedFile> files, std::span<const Aliases> problems,
                             std::size_t problems_set,
                             const std::function<bool(const Name&)>& is_enrolled) {
  std::vector<Claim> claims(files.size());
  std::vector<Path> paths(files.size());
  std::map<std::string, Paths> by_origin;
  const Layout layout(problems_set, is_enrolled);
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (files[index].kind == HandedFile::Kind::clutter) continue;
    paths[index] = path_of(files[index], problems, claims[index]);
    by_origin[files[index].origin].push_back(&paths[index]);
  }
  for (const auto& [origin, some] : by_origin) {
    layout.share_out(some);
    drop_dates(some);
    if (std::ranges::any_of(some, [](const Path* path) { return !path->claim->name.is_nobody(); }))
      continue;
    // It is one student's own folder or zip.
    const std::string last = origin.substr(origin.rfind('/') + 1);
    const std::string_view stem = without_extension(last, false);
    const Step whole{read_name(stem, true, problems), std::string(stem), true};
    if (whole.name.is_nobody()) continue;
    for (Path* path : some) {
      path->steps = {whole};
      layout.share_out({path});
    }
  }
  return claims;
}

}  // namespace prunery::classroom
