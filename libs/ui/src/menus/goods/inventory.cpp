#include <fmt/core.h>

#include "menus/atlas/findings.hpp"
#include "menus/goods/dealings.hpp"
#include "menus/goods/goods_screen.hpp"
#include "menus/menus.hpp"
#include "play/play.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Command;
using game::Game;

std::string verb_for(const content::Item& item, const content::Skill& skill) {
  using enum content::Item::Kind;
  if (item.kind == food) return "Eat";
  if (item.kind == potion) return "Drink";
  if (item.kind == scroll) return "Read";
  return skill.missile.empty() ? "Use" : "Throw";
}

class InventoryScreen : public GoodsScreen {
 public:
  explicit InventoryScreen(const Game& game) : GoodsScreen(game, "Inventory", Action::inventory) {}

  std::string_view name() const override { return "inventory"; }
  void observe(App& app) override { restock(app.game()); }
  using GoodsScreen::restock;

 protected:
  std::vector<Shelf> shelves(const Game& game) const override {
    return {bag_of(game), gear_of(game), pile_of(game), ring_of(game)};
  }

  std::vector<Deed> deeds(const Game& game, game::Stack stack) const override {
    const auto command = [&](Command::Kind kind, int count = 1) {
      return Command{.kind = kind, .item = stack.item, .count = count, .hero = party.chosen()};
    };
    if (tabs.selected() == worn) return {{"Take off", command(Command::Kind::unequip)}};
    if (tabs.selected() == ground) {
      return {{"Take", command(Command::Kind::take, stack.count)},
              {"Take all", {.kind = Command::Kind::take}}};
    }
    const content::Item& item = game.rules()[stack.item];
    Deed first{"", command(item.slot ? Command::Kind::equip : Command::Kind::consume)};
    if (game.can_equip(party.hero(game), stack.item)) {
      first.label = "Equip";
    } else if (!item.slot && item.skill) {
      first.label = verb_for(item, game.rules()[item.skill]);
    } else if (item.kind == content::Item::Kind::material) {
      first = {"Recipes", command(Command::Kind::craft)};
    }
    return {first, {stack.count > 1 ? "Drop one" : "Drop", command(Command::Kind::drop)}};
  }

  void perform(App& app, const Command& command) override {
    if (command.kind == Command::Kind::consume) {
      use_item(app, command.item, command.hero);
    } else if (command.kind == Command::Kind::craft) {
      open_crafting(app);
    } else {
      GoodsScreen::perform(app, command);
    }
  }

  void draw_other_card(const Game& game, Canvas& canvas, Rect room, int row) const override {
    if (tabs.selected() == worn) {
      write(canvas, room, "Nothing is worn here. Equip something from the bag.",
            {.colour = ink::quiet});
      return;
    }
    const game::Keepsake keepsake = game::ring(game)[row];
    write_card_head(canvas, room, keepsake.sprite, bare_title(keepsake.title), "On your ring");
    write(canvas, room,
          fmt::format("Found {}.", in_place(game.world().maps[keepsake.map],
                                            title_of_map(game.world(), keepsake.map))));
    write(
        canvas, room,
        "It works by itself: just walk up to what it opens. It cannot be dropped, sold or stolen.",
        {.colour = ink::quiet});
  }

 private:
  enum Tab : std::uint8_t { bag, worn, ground, ring };

  Shelf shelf_of(const Game& game, Shelf shelf) const {
    for (const game::Stack stack : shelf.stacks) {
      List::Row& row = shelf.rows.emplace_back(row_for(game.rules(), stack));
      row.detail = folded(kind_of(game.rules()[stack.item]));
      if (!game.rules()[stack.item].slot) continue;
      const Verdict verdict = verdict_on(game, party.hero(game), stack.item);
      row.detail = word_for(verdict);
      if (verdict == Verdict::better) row.colour = ink::good;
    }
    return shelf;
  }

  Shelf bag_of(const Game& game) const {
    return shelf_of(game, {.label = "Bag",
                           .if_empty = "The bag is empty.",
                           .stacks = sorted(game.rules(), game.state().bag)});
  }

  Shelf gear_of(const Game& game) const {
    Shelf shelf{.label = "Worn"};
    for (int slot = 0; slot < content::slot_count; ++slot) {
      const game::Stack stack{party.hero(game).equipment[slot]};
      shelf.stacks.push_back(stack);
      shelf.rows.push_back(stack.item ? row_for(game.rules(), stack)
                                      : List::Row{.label = "Nothing", .enabled = false});
      shelf.rows.back().detail = slot_titles[slot];
    }
    return shelf;
  }

  Shelf pile_of(const Game& game) const {
    const game::Stacks& pile = game.pile_at({game.state().map, game.commanded().at});
    return shelf_of(game,
                    {.label = pile.empty() ? "Ground" : fmt::format("Ground ({})", pile.size()),
                     .if_empty = "Nothing lies here. What you drop stays where it falls.",
                     .stacks = sorted(game.rules(), pile, true)});
  }

  static Shelf ring_of(const Game& game) {
    Shelf shelf{.label = "Key ring",
                .if_empty = "Keys, and the prizes of dungeons, will hang here."};
    for (const game::Keepsake& keepsake : game::ring(game)) {
      shelf.rows.push_back({.label = bare_title(keepsake.title),
                            .detail = keepsake.count > 1 ? fmt::format("x{}", keepsake.count) : "",
                            .sprite = keepsake.sprite});
    }
    return shelf;
  }
};

}  // namespace

void open_inventory(App& app) {
  auto screen = std::make_unique<InventoryScreen>(app.game());
  screen->restock(app.game());
  app.push(std::move(screen));
}

}  // namespace wendgate::ui
