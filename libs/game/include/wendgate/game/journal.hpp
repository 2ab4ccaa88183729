#pragma once

#include "wendgate/game/game.hpp"

// The story and the quests, as far as the party knows them. All of it follows from progress.

namespace wendgate::game {

/// Whether the party has a hero of the class that the quest asks for.
bool suits_party(const Game& game, const world::Quest& quest);

/// Null until it is settled.
const world::QuestEnd* end_of(const Game& game, const world::Quest& quest);

struct JournalEntry {
  enum class Status : std::uint8_t { open, finished, failed };
  struct Task {
    const world::Step* step = nullptr;
    std::optional<ObjectRef> way;  ///< One that can be taken now, if there is any.
    std::string advice;            ///< Whom to ask, or what to do now that someone is dead.
  };

  const world::Quest* quest = nullptr;  ///< Null for the main story.
  std::string title;
  std::string summary;
  Status status = Status::open;
  std::vector<std::string> done;  ///< What has happened, in order, and last how it ended.
  std::vector<Task> tasks;        ///< What can be done next.
};

/// The main story, if the world has one; then the open quests; then the settled ones.
std::vector<JournalEntry> journal(const Game& game);

/// The history that the party has learned, and the scenes that it has seen.
std::vector<const world::Passage*> chronicle(const Game& game);

/// For a game that is won: the story's ending, and then what became of each settled quest.
std::vector<world::Passage> ending(const Game& game);

}  // namespace wendgate::game
