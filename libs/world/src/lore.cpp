#include "wendgate/world/lore.hpp"

namespace wendgate::world {

logic::Condition settled(const Quest& quest, bool finished) {
  std::vector<logic::Condition> ends;
  for (const QuestEnd& end : quest.ends) {
    if (!finished || !end.failed) ends.push_back(end.when);
  }
  return logic::Condition::joined(logic::Condition::Kind::any, std::move(ends));
}

}  // namespace wendgate::world
