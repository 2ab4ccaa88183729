#pragma once

#include "wendgate/game/setting.hpp"

namespace wendgate::game {

/// What follows from a world's people, so that play never has to look through them all.
/// Each person is an index into the Setting's.
struct Census {
  explicit Census(const Setting& setting);

  /// By block: those whom anything could put there.
  std::map<Position, std::vector<int>, ReadingOrder> callers;
  std::vector<int> escorts;  ///< Those with a posting that follows the party.
  std::vector<int> rivals;
  /// By person: the chests that a rival may empty, in order.
  std::vector<std::vector<ObjectRef>> chests;
  /// By person: those whose heir they are.
  std::vector<std::vector<int>> forebears;
  std::vector<bool> is_street;  ///< By terrain.
  ItemId sidearm;               ///< What a person with no attack of their own turns hostile with.
};

/// Whether a rival would take this from a chest. Food is shared out by need, so they leave it.
inline bool is_plunder(const content::Item& item) { return item.kind != content::Item::Kind::food; }

}  // namespace wendgate::game
