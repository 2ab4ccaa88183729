#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "compass.hpp"
#include "wendgate/logic/play.hpp"
#include "wendgate/world/step.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::world {

/// Finds short walks that change nothing but where the player is.
class Walker {
 public:
  struct Stride {
    Position to;
    std::optional<ObjectRef> portal;  ///< Otherwise it is a step on foot.
  };

  Walker(const World& world, const Survey& survey, const logic::Play& play);

  const Footings& footings() const { return footings_; }

  /// The way from `from` to a cell that `is_end` accepts. Throws if there is none. A `destination`
  /// holds all such cells. A search that grows large keeps to the sections of `route`, which must
  /// hold a way.
  std::vector<Stride> walk(Position from, const logic::State& state,
                           const std::optional<Destination>& destination,
                           const std::vector<bool>& route,
                           const std::function<bool(Position)>& is_end);

 private:
  struct Visit {
    Stride stride;
    int previous = 0;
    int steps = 0;
  };

  bool is_free(ObjectRef ref, const logic::State& state) const;
  bool is_open(Footings::Id id, const logic::State& state);
  std::vector<ObjectRef> portals_at(Position at) const;
  std::vector<Stride> finish(int last);

  const World* world_;
  const Survey* survey_;
  Footings footings_;
  Compass compass_;
  std::map<ObjectRef, int> locks_;
  std::vector<std::vector<ObjectRef>> portals_;  ///< By map.
  std::vector<ObjectRef> recalls_;               ///< Portals that work anywhere.
  std::vector<Grid<std::uint8_t>> marks_;
  std::vector<std::optional<bool>> is_open_;  ///< By footing, once this walk has come to it.
  std::vector<Visit> visits_;
};

}  // namespace wendgate::world
