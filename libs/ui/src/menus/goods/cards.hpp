#pragma once

#include "menus/parts/menu.hpp"
#include "toolkit/list.hpp"

// How items and heroes are shown, in the inventory, the shop and the character sheet.

namespace wendgate::ui {

inline constexpr std::array<std::string_view, content::slot_count> slot_titles{
    "Weapon", "Off hand", "Body", "Head", "Trinket"};

/// One of an actor's or an item's Stats. More is always better.
struct Figure {
  std::string name;
  int value = 0;
  std::string_view unit;
};

/// Always the same ones, in the same order.
std::vector<Figure> figures_of(const content::Stats& stats);

enum class Verdict : std::uint8_t { unwearable, same, better, worse, mixed };
/// Against what the hero wears in its slot.
Verdict verdict_on(const game::Game& game, const game::Actor& hero, game::ItemId item);

/// In a word: "better".
std::string_view word_for(Verdict verdict);
/// "Potion", or for what is worn its slot.
std::string kind_of(const content::Item& item);

/// By kind, and then the finest first. Without gold, unless `with_gold`.
game::Stacks sorted(const content::Rulebook& rules, game::Stacks stacks, bool with_gold = false);
List::Row row_for(const content::Rulebook& rules, game::Stack stack);

/// An item's picture, text and effect, and how it compares with what `hero` wears.
void draw_item_card(const game::Game& game, Canvas& canvas, Rect room, game::ItemId id,
                    const game::Actor& hero);
/// A picture with two lines beside it, at the top of `room`, which it shortens.
void write_card_head(Canvas& canvas, Rect& room, std::string_view sprite, std::string_view title,
                     std::string_view subtitle);

/// The party across the top of a screen, with one hero chosen, and what that one wears.
class PartyStrip {
 public:
  explicit PartyStrip(const game::Game& game);

  int chosen() const { return chosen_; }
  const game::Actor& hero(const game::Game& game) const { return game.party()[chosen_]; }
  /// Left, right and clicks choose. Returns whether they did.
  bool handle(App& app, const Input& input);
  /// Adds the prompt for that, if there is a choice.
  static void add_prompt(const game::Game& game, std::vector<Prompt>& prompts);
  /// Takes its own height off `room`. Each portrait shows how `item`, if any, would suit.
  void draw(const App& app, Canvas& canvas, Rect& room, game::ItemId item = {});

 private:
  int chosen_ = 0;
  std::vector<Rect> places_;
};

/// Gives a command from a menu. Returns what the log was last told, as news for the menu to show.
Log::Line act_from_menu(App& app, const game::Command& command);
/// At the foot of `room`, which it shortens.
void draw_news(Canvas& canvas, Rect& room, const Log::Line& news);

}  // namespace wendgate::ui
