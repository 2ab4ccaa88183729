#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "wendgate/logic/prover.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::world {

/// The rules played one cell at a time, with no sections and nothing from the survey.
class CellGame {
 public:
  struct State {
    int map = 0;
    int x = 0;
    int y = 0;
    std::vector<logic::Count> counts;
    std::set<std::string> spent;  ///< Locks paid and events used.

    Position at() const { return {map, {x, y}}; }
    friend auto operator<=>(const State&, const State&) = default;
  };

  /// Explores every state.
  explicit CellGame(const World& world);

  State start() const;
  bool is_won(const State& state) const;
  bool can_win(const State& state) const { return winners_.contains(state); }
  logic::Verdict verdict() const;

  std::optional<State> step(State state, Point to) const;
  std::optional<State> use(State state, ObjectRef ref) const;

 private:
  bool pay(State& state, const Object& object) const;

  const World* world_;
  std::set<State> seen_;
  std::set<State> winners_;
};

}  // namespace wendgate::world
