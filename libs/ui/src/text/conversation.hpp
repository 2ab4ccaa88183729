#pragma once

#include <functional>

#include "text/pages.hpp"
#include "wendgate/game/talk.hpp"

namespace wendgate::ui::text {

/// The text mode's side of a conversation: whom it is with, and in what style and tone.
class Conversation {
 public:
  /// Gives the game a command, tells what came of it, and says whether it was obeyed.
  using Act = std::function<bool(const game::Command&)>;

  /// `game` and `lines`, which it adds to, must outlast it.
  Conversation(const game::Game& game, game::TalkStyle style, Act act, Lines& lines)
      : game_(&game), act_(std::move(act)), lines_(&lines), style_(style) {}

  /// Whether it was obeyed; nothing if the verb is not one of conversation. Throws an Error that
  /// says what was expected.
  std::optional<bool> obey(std::string_view verb, std::string_view rest);

  /// Puts stars round the keywords in what the listener said, if the style has keywords.
  void highlight(game::Event& event) const;
  /// An object, or `null` if there is no conversation.
  std::string json() const;

 private:
  /// Null once they are out of earshot.
  const game::Actor* listener() const;
  std::vector<game::Prompt> choices() const;
  game::ActorId meant_by(std::string_view words) const;
  bool walk_up_to(game::ActorId person);
  bool begin(std::string_view words);
  bool ask(std::string_view words, game::Tone tone);
  bool choose(const game::Prompt& prompt, game::Tone tone);
  game::Tone allowed(game::Tone tone) const;
  Lines menu() const;
  void list_choices();

  const game::Game* game_;
  Act act_;
  Lines* lines_;
  game::TalkStyle style_;
  game::Tone tone_ = game::Tone::plain;
  game::ActorId listener_ = 0;
  Lines shown_;  ///< The last menu, which is not shown again after an answer unless it changes.
};

}  // namespace wendgate::ui::text
