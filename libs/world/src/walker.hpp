#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "wendgate/logic/play.hpp"
#include "wendgate/world/step.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::world {

/// Finds the shortest walks that change nothing but where the player is.
class Walker {
 public:
  struct Stride {
    Position to;
    std::optional<ObjectRef> portal;  ///< Otherwise it is a step on foot.
  };

  Walker(const World& world, const Survey& survey, const logic::Play& play);

  const Footings& footings() const { return footings_; }

  /// The way from `from` to the nearest cell that `is_end` accepts. Throws if there is none.
  std::vector<Stride> walk(Position from, const logic::State& state,
                           const std::function<bool(Position)>& is_end);

 private:
  struct Visit {
    Stride stride;
    int previous = 0;
  };

  bool is_free(ObjectRef ref, const logic::State& state) const;
  std::vector<Stride> finish(int last);

  const World* world_;
  Footings footings_;
  std::map<ObjectRef, int> locks_;
  std::vector<std::vector<ObjectRef>> portals_;  ///< By map.
  std::vector<ObjectRef> recalls_;               ///< Portals that work anywhere.
  std::vector<Grid<std::uint8_t>> marks_;
  std::vector<Visit> visits_;
};

}  // namespace wendgate::world
