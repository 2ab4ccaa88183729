#pragma once

#include <map>

#include "wendgate/content/dialogue.hpp"
#include "wendgate/game/talk.hpp"

// What is true, in the words that dialogue has for it.

namespace wendgate::game {

/// Slots and facts, by name. One that is empty or absent does not hold.
using Facts = std::map<std::string_view, std::string, std::less<>>;

inline std::string fact_if(bool holds) { return holds ? "yes" : ""; }

/// One thing of some kind of content::Subject.
struct Matter {
  Facts facts;
  int remoteness = 0;          ///< What is near and next has the least.
  bool is_only_named = false;  ///< They speak of it only if it is asked for by name.
};

/// Those of the speaker, the party and the hour.
Facts facts_about(const Game& game, const Actor& speaker, const world::Person& person);
/// All of one kind, as this speaker sees them, least remote first.
std::vector<Matter> matters_of(const Game& game, const Actor& speaker, content::Subject subject);

/// "smith", for "the smith".
std::string job_of(const Game& game, const world::Person& person);
/// "he", "him" and "his", or the same for a woman.
std::array<std::string, 3> pronouns_of(const world::Person& person);
/// Empty for none.
std::string title_of(const Game& game, std::optional<ObjectRef> label);
/// Null outside every zone.
const world::Zone* zone_at(const Game& game, Position at);
/// The event that is the death of each dungeon's boss.
std::vector<ObjectRef> bosses_of(const Game& game);
/// "40 gold and a dagger"
std::string goods_text(const Game& game, const Stacks& stacks);
/// What has passed between the hero and a person, under this key.
std::int64_t recalled(const Game& game, const world::Person& person, std::string_view key);

}  // namespace wendgate::game
