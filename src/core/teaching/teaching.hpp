#pragma once

#include "core/budget.hpp"
#include "core/case.hpp"
#include "core/judge.hpp"

namespace prunery {

class Claim;
struct Scene;

/// What `verify` and `explain` need of a problem. `show` needs only the files that
/// core/teaching/lesson.hpp describes.
template <class Definition>
concept Teachable = requires(const typename Definition::Instance& instance, const Judge& judge,
                             const Budget& budget, Claim& claim, Scene& scene) {
  // Replays a claim by the statement's rules, without the solver. See core/teaching/claim.hpp.
  Definition::check(claim, instance, judge);
  // Solves the case and describes it. See core/teaching/scene.hpp.
  Definition::draw(scene, instance, judge, budget);
};

struct Teaching {
  void (*check)(Claim&, const Case&, const Judge&);
  void (*draw)(Scene&, const Case&, const Judge&, const Budget&);
};

template <Teachable Definition>
constexpr Teaching teaching_of() {
  return {
      .check =
          [](Claim& claim, const Case& any_case, const Judge& judge) {
            Definition::check(claim, instance_of<Definition>(any_case), judge);
          },
      .draw =
          [](Scene& scene, const Case& any_case, const Judge& judge, const Budget& budget) {
            Definition::draw(scene, instance_of<Definition>(any_case), judge, budget);
          },
  };
}

}  // namespace prunery
