#include <fmt/core.h>

#include "menus/goods/dealings.hpp"
#include "menus/goods/goods_screen.hpp"
#include "menus/menus.hpp"
#include "toolkit/dialog.hpp"
#include "wendgate/game/people.hpp"
#include "wendgate/game/shops.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Command;
using game::Game;
using game::Shop;

class ShopScreen : public GoodsScreen {
 public:
  ShopScreen(const Game& game, Shop shop)
      : GoodsScreen(game, shop.title(), Action::back), shop_(std::move(shop)) {
    // A smithy opens at its gear.
    const auto is_gear = [&](game::Ware ware) { return game.rules()[ware.item].slot.has_value(); };
    if (2 * std::ranges::count_if(wares_, is_gear) > std::ssize(wares_) &&
        !shop_.fronts().empty()) {
      tabs.select(gear);
    }
  }

  std::string_view name() const override { return "shop"; }
  using GoodsScreen::restock;

 protected:
  std::vector<Shelf> shelves(const Game& game) const override {
    Shelf provisions{.label = "Buy supplies", .if_empty = "None are for sale here."};
    Shelf arms{.label = "Buy gear", .if_empty = "None is for sale here."};
    game::Stacks wares;
    for (const game::Ware ware : wares_) content::add_to(wares, {ware.item});
    for (const game::Stack stack : sorted(game.rules(), wares)) {
      Shelf& shelf = game.rules()[stack.item].slot ? arms : provisions;
      shelf.stacks.push_back(stack);
      shelf.rows.push_back(row_of(game, ware_of(stack.item)));
    }
    Shelf bag{.label = "Sell",
              .if_empty = "You have nothing to sell.",
              .stacks = sorted(game.rules(), game.state().bag)};
    for (const game::Stack stack : bag.stacks) {
      List::Row& row = bag.rows.emplace_back(row_for(game.rules(), stack));
      row.detail = std::to_string(shop_.offer_for(stack.item));
      if (shop_.offer_for(stack.item) > game.resale_price(stack.item)) row.colour = ink::good;
    }
    return {provisions, arms, bag};
  }

  std::vector<Log::Line> footnotes(const Game& game, game::ItemId item) const override {
    std::vector<Log::Line> lines;
    if (is_buying()) {
      const int owned = content::count_in(game.state().bag, item);
      const int count = ware_of(item).count;
      lines.push_back(
          {.text = (count == 0 ? "Sold out until tomorrow." : fmt::format("{} in stock.", count)) +
                   (owned == 0 ? "" : fmt::format(" You have {}.", owned)),
           .colour = ink::quiet});
    }
    for (std::string& reason : shop_.reasons(item, is_buying())) {
      const bool is_dear = reason.find('+') != std::string::npos;
      lines.push_back({.text = std::move(reason), .colour = is_dear ? ink::bad : ink::good});
    }
    return lines;
  }

  std::vector<Deed> deeds(const Game& game, game::Stack stack) const override {
    const bool buys = is_buying();
    const int price = buys ? shop_.price_of(stack.item) : shop_.offer_for(stack.item);
    const int stock = buys ? ware_of(stack.item).count : stack.count;
    const auto deal = [&](int count) {
      const std::string how_many = count == 1 ? "" : fmt::format(" {}", count);
      const std::string label =
          buys && price * count > game.gold()
              ? fmt::format("Buy (you lack {})", price * count - game.gold())
              : fmt::format("{}{} for {}", buys ? "Buy" : "Sell", how_many, price * count);
      return Deed{stock == 0 ? "" : label,
                  {.kind = buys ? Command::Kind::buy : Command::Kind::sell,
                   .item = stack.item,
                   .count = count,
                   .object = shop_.keeper()}};
    };
    constexpr int bundle = 5;
    const int several = buys ? std::min({bundle, stock, game.gold() / price}) : stock;
    std::vector<Deed> deals{deal(1)};
    if (several > 1 && tabs.selected() != gear) deals.push_back(deal(several));
    return deals;
  }

  void perform(App& app, const Command& command) override {
    const Game& game = app.game();
    const int gold = game.gold();
    GoodsScreen::perform(app, command);
    wares_ = shop_.wares();
    restock(game);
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

 private:
  enum Tab : std::uint8_t { supplies, gear, selling };

  bool is_buying() const { return tabs.selected() != selling; }

  game::Ware ware_of(game::ItemId item) const {
    const auto found = std::ranges::find(wares_, item, &game::Ware::item);
    return found == wares_.end() ? game::Ware{item} : *found;
  }

  List::Row row_of(const Game& game, game::Ware ware) const {
    List::Row row = row_for(game.rules(), {ware.item, ware.count});
    const Verdict verdict = verdict_on(game, party.hero(game), ware.item);
    const bool is_notable = verdict == Verdict::better || verdict == Verdict::unwearable;
    if (game.rules()[ware.item].slot && is_notable) {
      row.label += fmt::format(" ({})", word_for(verdict));
    }
    row.detail = ware.count == 0 ? "sold out" : std::to_string(ware.price);
    if (verdict == Verdict::better) row.colour = ink::good;
    if (ware.price > game.gold() || ware.count == 0) row.colour = ink::faint;
    return row;
  }

  Shop shop_;
  std::vector<game::Ware> wares_ = shop_.wares();
};

class GiftScreen : public GoodsScreen {
 public:
  GiftScreen(const Game& game, const world::Person& person, Point cell)
      : GoodsScreen(game, "A gift for " + game::name_of(game, person), Action::back),
        person_(&person),
        cell_(cell) {}

  std::string_view name() const override { return "gifts"; }
  using GoodsScreen::restock;

 protected:
  std::vector<Shelf> shelves(const Game& game) const override {
    constexpr std::array<std::string_view, 3> words{"dislikes", "", "likes"};
    constexpr std::array colours{ink::bad, ink::plain, ink::good};
    Shelf bag{.label = "Bag",
              .if_empty = "You have nothing to give.",
              .stacks = sorted(game.rules(), game.state().bag, true)};
    for (const game::Stack stack : bag.stacks) {
      const auto liking = static_cast<int>(game::liking_for(game, *person_, stack.item));
      List::Row& row = bag.rows.emplace_back(row_for(game.rules(), stack));
      row.detail = words[liking];
      row.colour = colours[liking];
    }
    return {bag};
  }

  std::vector<Log::Line> footnotes(const Game& game, game::ItemId /*item*/) const override {
    return {{.text = fmt::format("Regard for you: {:+}", game::regard_of(game, *person_)),
             .colour = ink::gold}};
  }

  std::vector<Deed> deeds(const Game& game, game::Stack stack) const override {
    constexpr int purse = 50;
    const int count = stack.item == game.rules().gold ? std::min(stack.count, purse) : 1;
    const std::string label = count == 1 ? "Give" : fmt::format("Give {}", count);
    return {{game::takes_gift(game, *person_) ? label : "",
             {.kind = Command::Kind::give, .target = cell_, .item = stack.item, .count = count}}};
  }

 private:
  const world::Person* person_;
  Point cell_;
};

template <class Screen, class... Parts>
void open(App& app, Parts&&... parts) {
  auto screen = std::make_unique<Screen>(app.game(), std::forward<Parts>(parts)...);
  screen->restock(app.game());
  app.push(std::move(screen));
}

}  // namespace

void open_shop_of(App& app, const game::Actor& keeper) {
  if (std::optional<Shop> shop = Shop::of(app.game(), keeper)) {
    open<ShopScreen>(app, std::move(*shop));
  }
}

void open_gifts(App& app, const game::Actor& person) {
  open<GiftScreen>(app, *game::person_of(app.game(), person), person.at);
}

void open_offer(App& app, const game::Actor& person, std::string_view keyword) {
  (keyword == game::gift_keyword ? open_gifts : open_shop_of)(app, person);
}

}  // namespace wendgate::ui
