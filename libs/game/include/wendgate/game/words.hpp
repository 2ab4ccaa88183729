#pragma once

#include <string>
#include <vector>

#include "wendgate/core/text.hpp"
#include "wendgate/game/game.hpp"

// A game in English, for every screen to share.

namespace wendgate::game {

/// "the wolf", "the Bone King", "Maren"; or "you", for a hero who is alone.
std::string name_of(const Game& game, const Who& who);
/// "a short sword", "3 apples", "40 gold".
std::string name_of(const content::Rulebook& rules, Stack stack);

/// A sentence for the log, or nothing for what is not worth one or was not seen. Call it before the
/// next command.
std::string narrate(const Game& game, const Event& event);

/// Look mode: a paragraph for each thing that the party sees or remembers in a cell of its map.
/// A creature's says why it is here, and the chances of a blow.
std::vector<std::string> describe(const Game& game, Point cell);
/// "+6 power, +10% speed". Empty if all are 0.
std::string describe(const content::Stats& stats);
/// "Range 5, 8 mana, ready again after 3 rounds."
std::string describe_cost(const content::Skill& skill);
/// "It needs the boat." Empty if the party lacks nothing that this asks for.
std::string describe_lack(const Game& game, const logic::Rule& rule);
/// The town, zone or floor that the leader is in.
std::string place_name(const Game& game);
/// What the hero must do, in a short paragraph.
std::string opening(const Game& game);

/// Something that progress needs. It cannot be dropped, sold, eaten or stolen.
struct Keepsake {
  std::string title;
  std::string sprite;
  logic::Count count = 1;
  int map = 0;  ///< Where it was found.
};

/// Those that something not yet opened asks for.
std::vector<Keepsake> ring(const Game& game);

}  // namespace wendgate::game
