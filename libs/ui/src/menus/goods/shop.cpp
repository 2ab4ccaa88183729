#include <fmt/core.h>

#include "menus/goods/goods_screen.hpp"
#include "menus/menus.hpp"
#include "toolkit/dialog.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Command;
using game::Game;

enum Tab : std::uint8_t { supplies, gear, selling };

class ShopScreen : public GoodsScreen {
 public:
  explicit ShopScreen(const Game& game)
      : GoodsScreen(game,
                    capitalised(game::name_of(game, game::Who::of(*game.merchant()))) + "'s wares",
                    Action::back) {}

  std::string_view name() const override { return "shop"; }
  using GoodsScreen::restock;

 protected:
  std::vector<Shelf> shelves(const Game& game) const override {
    Shelf provisions{.label = "Buy supplies", .if_empty = "None are for sale."};
    Shelf arms{.label = "Buy gear", .if_empty = "None is for sale."};
    game::Stacks wares;
    for (const game::ItemId item : game.wares()) content::add_to(wares, {item});
    for (const game::Stack stack : sorted(game.rules(), wares)) {
      const content::Item& item = game.rules()[stack.item];
      Shelf& shelf = item.slot ? arms : provisions;
      shelf.stacks.push_back(stack);
      List::Row& row = shelf.rows.emplace_back(row_for(game.rules(), stack));
      const int owned = content::count_in(game.state().bag, stack.item);
      const Verdict verdict = verdict_on(game, party.hero(game), stack.item);
      const bool is_notable = verdict == Verdict::better || verdict == Verdict::unwearable;
      if (item.slot && is_notable) {
        row.label += fmt::format(" ({})", word_for(verdict));
      } else if (owned > 0) {
        row.label += fmt::format(" (have {})", owned);
      }
      row.detail = std::to_string(item.price);
      if (verdict == Verdict::better) row.colour = ink::good;
      if (item.price > game.gold()) row.colour = ink::faint;
    }
    Shelf bag{.label = "Sell",
              .if_empty = "You have nothing to sell.",
              .stacks = sorted(game.rules(), game.state().bag)};
    for (const game::Stack stack : bag.stacks) {
      bag.rows.emplace_back(row_for(game.rules(), stack)).detail =
          std::to_string(game.resale_price(stack.item));
    }
    return {provisions, arms, bag};
  }

  std::vector<Deed> deeds(const Game& game, game::Stack stack) const override {
    const bool buys = tabs.selected() != selling;
    const int price = buys ? game.rules()[stack.item].price : game.resale_price(stack.item);
    const auto deal = [&](int count) {
      const std::string how_many = count == 1 ? "" : fmt::format(" {}", count);
      const std::string label =
          buys && price * count > game.gold()
              ? fmt::format("Buy (you lack {})", price * count - game.gold())
              : fmt::format("{}{} for {}", buys ? "Buy" : "Sell", how_many, price * count);
      return Deed{label,
                  {.kind = buys ? Command::Kind::buy : Command::Kind::sell,
                   .item = stack.item,
                   .count = count}};
    };
    constexpr int bundle = 5;
    std::vector<Deed> deals{deal(1)};
    if (!buys && stack.count > 1) deals.push_back(deal(stack.count));
    if (tabs.selected() == supplies && price * bundle <= game.gold()) {
      deals.push_back(deal(bundle));
    }
    return deals;
  }

  void perform(App& app, const Command& command) override {
    const Game& game = app.game();
    const int gold = game.gold();
    GoodsScreen::perform(app, command);
    if (game.gold() >= gold || !game.can_equip(party.hero(game), command.item)) return;
    const content::Item& item = game.rules()[command.item];
    const Command equip{.kind = Command::Kind::equip, .item = command.item, .hero = party.chosen()};
    open_dialog(app,
                {.title = bare_title(item.title),
                 .text = fmt::format("You have bought {}.", item.title),
                 .sprite = "item_" + item.id,
                 .choices = {{"Equip it now", [this, equip](App& owner) { perform(owner, equip); }},
                             {"Keep it in the bag"}}});
  }
};

}  // namespace

void open_shop(App& app) {
  auto screen = std::make_unique<ShopScreen>(app.game());
  screen->restock(app.game());
  app.push(std::move(screen));
}

}  // namespace wendgate::ui
