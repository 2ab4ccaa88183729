#pragma once

#include "views/numbering.hpp"
#include "wendgate/game.hpp"
#include "wendgate/play.hpp"

namespace wendgate {

struct Game::Parts {
  explicit Parts(Session begun) : session(std::move(begun)), number(session.game().world()) {}

  /// Empty for none.
  template <class Entry>
  std::string id_of(content::Id<Entry> id) const {
    return id ? session.game().rules()[id].id : "";
  }

  Command outward(const game::Command& command) const;
  game::Command inward(const Command& command) const;

  Session session;
  views::Numbering number;
  std::optional<bots::Bot> bot;
  std::optional<game::Command> suggested;  ///< By the bot, and not yet given.
};

}  // namespace wendgate
