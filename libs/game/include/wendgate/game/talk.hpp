#pragma once

#include "wendgate/game/people.hpp"
#include "wendgate/game/talk_style.hpp"

// Conversation. Its three styles are views over one command, `say`, and the rules know none of
// them.

namespace wendgate::game {

/// It ends a conversation, and is always known.
inline constexpr std::string_view farewell_keyword = "farewell";

/// Something that the hero can say to someone.
struct Prompt {
  enum class Kind : std::uint8_t {
    deed,    ///< One of their own topics, which changes progress.
    own,     ///< Any other of their own.
    offer,   ///< Trade, a bed or work.
    common,  ///< A keyword of the pack's, or one that was learned.
    farewell,
  };

  Kind kind = Kind::common;
  std::string keyword;
  std::string sentence;
  std::optional<Command> command;  ///< With none, it is an Offer that opens a screen.
  std::string terms;               ///< What it costs or needs: "20 gold", "regard 15".
  bool is_barred = false;          ///< The party cannot meet those terms.
  bool is_fresh = false;           ///< It has not been said to them before.
  /// Its sentence must be shown before it is said: it settles a quest, shuts another way or costs
  /// something, or its keyword is another's too.
  bool is_weighty = false;
};

/// In the order of Prompt::Kind. Every style has the same deeds, own topics and offers.
std::vector<Prompt> prompts(const Game& game, const Actor& listener, TalkStyle style);

/// Ignores letter case, and throws an Error that offers the nearest name.
Tone tone_named(std::string_view name);

/// The command that asks `listener` one of their own topics.
Command asking(const Game& game, const Actor& listener, const world::Topic& topic);

/// The first and last byte of each learned keyword that `text` uses, in order.
std::vector<Range> keywords_in(const Game& game, std::string_view text);

/// What they think of the hero, in a word: "hateful", "cold", "civil", "warm" or "devoted".
std::string_view mood_of(const Game& game, const Actor& listener);

}  // namespace wendgate::game
