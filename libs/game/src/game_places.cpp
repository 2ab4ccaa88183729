#include <algorithm>

#include "table.hpp"
#include "wendgate/game/havens.hpp"
#include "wendgate/game/journal.hpp"

// What a Game tells of its places, and of the progress made.

namespace wendgate::game {

bool Game::is_unpaid(const world::Footing& footing) const {
  return footing.gate && world()[*footing.gate].rule.has_effects() &&
         !marks(setting_->role(*footing.gate).lock).paid;
}

bool Game::admits(const world::Footing& footing) const {
  return !footing.solid && footing.needs.holds(state_.counts) &&
         (!is_unpaid(footing) || world()[*footing.gate].rule.is_affordable(state_.counts));
}

bool Game::is_usable(ObjectRef object) const {
  const logic::Rule& rule = world()[object].rule;
  const bool is_portal = world()[object].type == ObjectType::portal;
  if (!is_portal && (world()[object].type != ObjectType::event || marks(object).used)) return false;
  const int quest = setting_->role(object).reserved_for;
  if (quest >= 0 && !suits_party(*this, world().lore.quests[quest])) return false;
  const bool is_paid = is_portal && marks(setting_->role(object).lock).paid;
  return rule.needs.holds(state_.counts) && (is_paid || rule.is_affordable(state_.counts));
}

bool Game::is_there(ObjectRef object) const {
  return world()[object].holding.hidden ? is_usable(object)
                                        : is_shown(world()[object], state_.counts);
}

std::vector<ObjectRef> Game::within_reach() const {
  std::vector<ObjectRef> found;
  for (const ObjectRef ref : setting_->objects_near(position())) {
    const world::Object& object = world()[ref];
    const Setting::Role& role = setting_->role(ref);
    if ((object.type == ObjectType::event || object.type == ObjectType::portal) &&
        (!object.mishap || !role.price.empty()) && !object.anywhere && !role.creature &&
        role.speaker < 0 && !marks(ref).used && is_there(ref) &&
        world::is_within_reach(object, leader().at)) {
      found.push_back(ref);
    }
  }
  return found;
}

bool Game::is_sheltered(Point cell) const {
  return std::ranges::any_of(setting_->objects_near({state_.map, cell}), [&](ObjectRef ref) {
    return setting_->role(ref).is_haven && haven_of(world()[ref]).contains(cell);
  });
}

const Stacks& Game::pile_at(Position at) const {
  static const Stacks none;
  const auto found = state_.piles.find(at);
  return found == state_.piles.end() ? none : found->second;
}

logic::State Game::logic_state() const {
  const world::Survey& survey = setting_->survey();
  const logic::Play play(survey.graph);
  logic::State progress = play.start();
  progress.at = survey.section_at(position());
  std::ranges::copy(state_.counts, progress.counts.begin());
  for (int gate = 0; gate < std::ssize(survey.gates); ++gate) {
    const std::optional<ObjectRef> object = survey.gates[gate];
    if (object && world()[*object].rule.has_effects()) {
      progress.opened[play.lock_of(gate)] = marks(setting_->role(*object).lock).paid;
    }
  }
  for (int event = 0; event < std::ssize(survey.events); ++event) {
    progress.used[event] = marks(survey.events[event]).used;
  }
  return progress;
}

}  // namespace wendgate::game
