#include "classroom/owners.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "problem/stored_tests.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"

namespace prunery::classroom {
namespace {

using Files = std::vector<std::size_t>;

/// More names than this that are alike follow a pattern, as student_1 and student_2 do.
constexpr std::size_t most_lookalikes = 3;

/// Excel drops a number's first zeros.
std::string_view significant(std::string_view number) {
  return number.substr(std::min(number.find_first_not_of('0'), number.size()));
}

bool has_number_of(const Name& name, const Name& enrolled) {
  const std::string_view number = significant(enrolled.number);
  // A seat's number or a login is no student number by its looks.
  return !number.empty() && (significant(name.number) == number ||
                             significant(joined(name.words, "") + name.number) == number);
}

/// With the surname first or last, and whatever mark comes after it, as in 王伟(1).
bool has_name_of(const Name& name, const Name& enrolled) {
  std::vector<std::string> words = name.words;
  while (!words.empty() && words.back().find_first_not_of("0123456789") == std::string::npos &&
         words != enrolled.words)
    words.pop_back();
  const std::string typed = joined(words, "");
  std::vector<std::string> turned = enrolled.words;
  for (std::size_t turn = 0; turn < turned.size(); ++turn) {
    if (joined(turned, "") == typed) return true;
    std::ranges::rotate(turned, turned.begin() + 1);
  }
  // 张三电梯 is too long to be another person.
  constexpr std::size_t two_characters = 6;
  const bool is_one_chinese_word = turned.size() == 1 && is_han(turned[0]);
  return is_one_chinese_word && !name.is_chinese && typed.starts_with(turned[0]) &&
         typed.size() >= turned[0].size() + two_characters;
}

/// Those on the roster whom the name may mean. It is settled if there is just one.
Files enrolled_as(const Name& name, std::span<const Name> enrolled) {
  Files by_number;
  Files by_name;
  Files by_spelling;
  for (std::size_t index = 0; index < enrolled.size(); ++index) {
    if (has_number_of(name, enrolled[index])) by_number.push_back(index);
    if (has_name_of(name, enrolled[index])) by_name.push_back(index);
    if (!name.words.empty() && name.words == enrolled[index].words) by_spelling.push_back(index);
  }
  if (!by_spelling.empty()) by_name = by_spelling;
  if (by_number.empty()) {
    // A seat's number may tell namesakes apart.
    for (const std::size_t index : by_name) {
      const std::string_view seat = significant(enrolled[index].number);
      if (!seat.empty() && significant(trimmed_end(name.tag)) == seat) return {index};
    }
    return by_name;
  }
  if (!contains(by_name, by_number.front()))
    by_number.insert(by_number.end(), by_name.begin(), by_name.end());
  return by_number;
}

struct Person {
  Name name;
  Owner owner;
  bool is_enrolled = false;
};

class Census {
 public:
  Census(std::span<const HandedFile> files, std::span<const Claim> claims,
         std::span<const Name> enrolled)
      : files_(files), claims_(claims), enrolled_(enrolled) {
    for (const Name& name : enrolled) people_.push_back({name, {name.shown}, true});
    std::map<std::string, Files> by_number;
    std::map<std::vector<std::string>, Files> by_words;
    std::map<std::string, Files> nameless;
    for (std::size_t file = 0; file < files.size(); ++file) {
      const Name& name = claims[file].name;
      if (name.is_nobody()) {
        if (!files[file].result.problem.empty()) nameless[claims[file].place].push_back(file);
      } else if (!enrol(file)) {
        (name.number.empty() ? by_words[name.words] : by_number[name.number]).push_back(file);
      }
    }
    for (const auto& [number, some] : by_number) add_numbered(some);
    for (const auto& [words, some] : by_words) add_namesakes(some);
    for (const auto& [place, some] : nameless) {
      people_.push_back({.owner = {place, some}});
      doubt(people_.back(), some.front(), tr("Its name gives no student."));
    }
    std::erase_if(people_, [&](const Person& person) { return !is_student(person); });
  }

  std::vector<Owner> students() {
    std::map<std::string, int> uses;
    for (const Person& person : people_) ++uses[lower_case(person.owner.name)];
    std::set<std::string> taken;
    for (Person& person : people_) {
      Owner& owner = person.owner;
      std::ranges::sort(owner.files);
      if (!person.is_enrolled && uses[lower_case(owner.name)] > 1)
        owner.name = claims_[owner.files.front()].place;
      const std::string wanted = owner.name;
      for (int copy = 2; !taken.insert(owner.name).second; ++copy)
        owner.name = fmt::format("{} ({})", wanted, copy);
    }
    std::vector<Owner> owners;
    for (Person& person : people_) {
      doubt_files(person);
      doubt_name(person);
      owners.push_back(person.owner);
    }
    std::ranges::stable_sort(owners, naturally_before, &Owner::name);
    return owners;
  }

 private:
  void doubt(Person& person, std::size_t file, std::string_view message) const {
    person.owner.doubts.push_back(fmt::format("{}: {}", files_[file].name(), message));
  }

  /// Whether both have a source for one problem.
  [[nodiscard]] bool are_rivals(const Files& left, const Files& right) const {
    return std::ranges::any_of(left, [&](std::size_t one) {
      const std::string& problem = files_[one].result.problem;
      return !problem.empty() && std::ranges::any_of(right, [&](std::size_t other) {
        return files_[other].result.problem == problem;
      });
    });
  }

  /// A course system gives each student one id within a download.
  [[nodiscard]] bool are_listed_together(std::size_t one, std::size_t other) const {
    const auto download = [&](std::size_t file) {
      const std::string& place = claims_[file].place;
      return files_[file].origin + place.substr(0, place.rfind('/') + 1);
    };
    return claims_[one].name.is_official && download(one) == download(other);
  }

  bool enrol(std::size_t file) {
    const Name& name = claims_[file].name;
    const Files meant = enrolled_as(name, enrolled_);
    if (meant.size() != 1) return false;
    Person& person = people_[meant.front()];
    person.owner.files.push_back(file);
    const bool is_numbered = has_number_of(name, person.name);
    const bool odd_number = !is_numbered && !name.number.empty() && !person.name.number.empty();
    const bool odd_name =
        name.is_chinese && !person.name.words.empty() && !has_name_of(name, person.name);
    if (odd_number || odd_name)
      doubt(person, file, tr("Only one of its number and its name agrees with the roster."));
    return true;
  }

  void add(const Files& some) {
    const auto fullness = [&](std::size_t file) {
      const Name& name = claims_[file].name;
      return std::pair(name.is_chinese, !name.words.empty());
    };
    const Name& name = claims_[std::ranges::max(some, {}, fullness)].name;
    people_.push_back({name, {name.shown, some}});
  }

  /// One number is one student, unless it comes with two people's names: it may be mistyped.
  void add_numbered(const Files& some) {
    const auto differ = [&](std::size_t one, std::size_t other) {
      const Name left = {.words = claims_[one].name.words};
      const Name right = {.words = claims_[other].name.words};
      if (left.words.empty() || right.words.empty() || may_be_same(left, right)) return false;
      const int chinese = claims_[one].name.is_chinese + claims_[other].name.is_chinese;
      if (chinese > 0) return chinese == 2;
      // 2021001_heap.cpp may be named for its method, but 2021001_ann_lift.cpp is not.
      const auto is_whole = [&](std::size_t file) {
        return claims_[file].in_own_folder || claims_[file].name.problem;
      };
      return (is_whole(one) && is_whole(other)) || are_rivals({one}, {other});
    };
    const bool is_shared = std::ranges::any_of(some, [&](std::size_t one) {
      return std::ranges::any_of(some, [&](std::size_t other) { return differ(one, other); });
    });
    const auto key_of = [&](const Name& name) { return is_shared ? joined(name.words, " ") : ""; };
    for (const Files& part : parted(some, key_of)) add(part);
  }

  /// By what `key_of` gives. If that is only ever one thing or nothing, they stay together.
  template <class Key>
  [[nodiscard]] std::vector<Files> parted(const Files& some, const Key& key_of) const {
    std::map<std::string, Files> by_key;
    for (const std::size_t file : some)
      by_key[std::invoke(key_of, claims_[file].name)].push_back(file);
    if (by_key.size() - by_key.count("") <= 1) return {some};
    return transformed(by_key, [](const auto& part) { return part.second; });
  }

  void add_namesakes(const Files& some) {
    std::vector<Files> parts;
    for (const Files& section : parted(some, &Name::section)) {
      std::vector<Files> tagged = parted(section, &Name::tag);
      bool have_rivals = false;
      for (std::size_t second = 0; second < tagged.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first)
          have_rivals |= are_rivals(tagged[first], tagged[second]) ||
                         are_listed_together(tagged[first].front(), tagged[second].front());
      }
      if (!have_rivals) tagged = {section};
      parts.insert(parts.end(), tagged.begin(), tagged.end());
    }
    // A student who gave a number with one problem may have left it out with another.
    const Name& name = claims_[some.front()].name;
    const auto is_namesake = [&](const Person& person) { return person.name.words == name.words; };
    const auto numbered = std::ranges::find_if(people_, is_namesake);
    if (parts.size() == 1 && std::ranges::count_if(people_, is_namesake) == 1 &&
        !numbered->is_enrolled && !are_rivals(numbered->owner.files, some) &&
        (name.section.empty() || name.section == numbered->name.section)) {
      numbered->owner.files.insert(numbered->owner.files.end(), some.begin(), some.end());
      return;
    }
    for (const Files& part : parts) add(part);
  }

  /// A loose document gives a row only if its name may be a person's.
  [[nodiscard]] bool is_student(const Person& person) const {
    const Name& name = person.name;
    if (person.is_enrolled || name.is_chinese || !name.number.empty()) return true;
    return std::ranges::any_of(person.owner.files, [&](std::size_t file) {
      const HandedFile::Kind kind = files_[file].kind;
      if (kind == HandedFile::Kind::header) return claims_[file].in_own_folder;
      if (kind != HandedFile::Kind::other) return true;
      const bool is_latin = !is_han(name.words.front());
      return enrolled_.empty() && !name.is_bare &&
             (is_latin || claims_[file].in_own_folder || claims_[file].name.problem);
    });
  }

  void doubt_files(Person& person) const {
    for (const std::size_t file : person.owner.files) {
      if (!files_[file].is_source()) continue;
      const Claim& claim = claims_[file];
      const auto is_named_in_it = [&](const Person& other) {
        return &other != &person && std::ranges::any_of(claim.others, [&](const Name& name) {
          return !name.is_bare && !may_be_same(name, person.name) &&
                 (name.number.empty() ? name.words == other.name.words
                                      : name.number == other.name.number);
        });
      };
      if (const auto other = std::ranges::find_if(people_, is_named_in_it);
          other != people_.end()) {
        person.owner.disputed.push_back(file);
        doubt(person, file,
              tr("It bears the name of {student} too.", {{"student", other->owner.name}}));
      } else if (!claim.doubt.empty() && !person.is_enrolled) {
        doubt(person, file, claim.doubt);
      }
    }
  }

  [[nodiscard]] bool look_alike(const Person& left, const Person& right) const {
    if (left.is_enrolled && right.is_enrolled) return false;
    const Name& one = left.name;
    const Name& other = right.name;
    if (one.words == other.words && !one.words.empty()) {
      const auto differ = [&](const std::string Name::* part) {
        return !(one.*part).empty() && !(other.*part).empty() && one.*part != other.*part;
      };
      return left.is_enrolled || right.is_enrolled ||
             !(differ(&Name::number) || differ(&Name::section)) ||
             !are_rivals(left.owner.files, right.owner.files);
    }
    // With a rare surname, 昝雨_电梯 is not known to be a name and a problem.
    const bool start_alike = !one.words.empty() && !other.words.empty() &&
                             one.words[0] == other.words[0] && is_han(one.words[0]);
    return start_alike || may_be_same(one, other) || has_name_of(one, other) ||
           has_name_of(other, one);
  }

  void doubt_name(Person& person) const {
    std::vector<std::string> alike;
    for (const Person& other : people_) {
      if (&other != &person && look_alike(person, other)) alike.push_back(other.owner.name);
    }
    std::vector<std::string> sentences;
    if (!enrolled_.empty() && !person.is_enrolled)
      sentences.push_back(tr("The roster does not settle whose it is."));
    if (!alike.empty() && alike.size() <= most_lookalikes) {
      sentences.push_back(
          tr("This may be the same student as {students}.", {{"students", joined(alike, ", ")}}));
    }
    if (sentences.empty()) return;
    if (person.owner.files.empty()) {
      person.owner.doubts.push_back(sentences.front());
    } else {
      doubt(person, person.owner.files.front(), joined(sentences, " "));
    }
  }

  std::span<const HandedFile> files_;
  std::span<const Claim> claims_;
  std::span<const Name> enrolled_;
  std::vector<Person> people_;  ///< The roster's come first.
};

}  // namespace

Owners::Owners(std::span<const HandedFile> files, std::span<const Aliases> problems,
               std::size_t problems_set, const Roster& roster)
    : files_(files) {
  for (const auto& [number, name] : roster) {
    enrolled_.push_back({.number = joined(folded_words(number), ""),
                         .words = folded_words(name),
                         .shown = number.empty() || name.empty()
                                      ? number + name
                                      : fmt::format("{}_{}", number, name)});
  }
  claims_ = claims_of(files, problems, problems_set, [&](const Name& name) {
    return !name.is_bare && !enrolled_as(name, enrolled_).empty();
  });
}

std::vector<Owner> Owners::students() const {
  return Census(files_, claims_, enrolled_).students();
}

}  // namespace prunery::classroom
