#include "menus/goods/dealings.hpp"
#include "menus_fixture.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/shops.hpp"
#include "wendgate/game/talk.hpp"
#include "wendgate/game/wayfinder.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui::menu_tests {
namespace {

using game::Command;
using game::Game;

TEST_F(Menus, GoodsAreDroppedTakenWornAndUsed) {
  app.start(new_session());
  press({"i"});
  const int loaves = in_bag("bread");
  select_in_bag("bread");
  press({"x"});
  EXPECT_EQ(in_bag("bread"), loaves - 1);
  press({"tab", "tab"});
  expect_screen("inventory", "-ground");
  press({"return"});
  EXPECT_EQ(in_bag("bread"), loaves);
  EXPECT_TRUE(game().pile_at(game().position()).empty());

  press({"pageup", "return"});
  EXPECT_FALSE(game().leader().equipment[0]);
  EXPECT_EQ(verdict_on(game(), game().leader(), game().rules().item("short_sword")),
            Verdict::better);
  expect_screen("inventory", "-worn");
  press({"pageup", "return"});
  EXPECT_EQ(game().leader().equipment[0], game().rules().item("short_sword"));
  EXPECT_EQ(verdict_on(game(), game().leader(), game().rules().item("short_sword")), Verdict::same);

  const int potions = in_bag("potion_minor_healing");
  select_in_bag("potion_minor_healing");
  press({"return"});
  EXPECT_EQ(app.top().name(), "play");
  EXPECT_EQ(in_bag("potion_minor_healing"), potions - 1);
}

TEST_F(Menus, EachHeroOfAPartyHasTheirOwnGear) {
  Session session = new_session({.combat = "turn-based"});
  ASSERT_TRUE(play_until(session, has_won_first_prize));
  app.start(std::move(session));
  press({"i"});
  expect_screen("inventory", "-party");
  press({"right", "tab"});
  const game::ItemId weapon = game().party()[1].equipment[0];
  ASSERT_TRUE(weapon);
  press({"return"});
  EXPECT_FALSE(game().party()[1].equipment[0]);
  EXPECT_TRUE(game().party()[0].equipment[0]);
  press({"tab", "tab"});
  expect_screen("inventory", "-ring");
  press({"i", "c", "left", "left"});
  expect_screen("character", "-party");
}

TEST_F(Menus, AMerchantBuysAndSellsAtTheGamesPrices) {
  Session session = new_session();
  ASSERT_TRUE(play_until(session, [](const Game& now) {
    return now.merchant() != nullptr && now.kind_of(*now.merchant()).id == "smith" &&
           now.gold() > 300;
  }));
  app.start(std::move(session));
  const game::Actor merchant = *game().merchant();
  ASSERT_TRUE(app.act({.kind = Command::Kind::talk, .target = merchant.at}));
  open_talk(app, merchant, {});
  expect_screen("talk");
  press({"escape"});
  open_shop_of(app, *game().merchant());
  const game::Shop shop = game::Shop::of(game(), *game().merchant()).value();
  press({"pageup"});
  expect_screen("shop", "-supplies");
  press({"tab"});
  expect_screen("shop");
  game::Stacks wares;
  for (const game::ItemId item : game().wares()) {
    if (game().rules()[item].slot) wares.push_back({item});
  }
  wares = sorted(game().rules(), wares);
  const int gold = game().gold();
  for (const game::Stack ware : wares) {
    if (game().can_equip(game().leader(), ware.item) && shop.price_of(ware.item) <= gold) {
      press({"return", "return"});
      EXPECT_EQ(game().gold(), gold - shop.price_of(ware.item));
      EXPECT_EQ(std::ranges::count(game().leader().equipment, ware.item), 1);
      break;
    }
    press({"down"});
  }
  ASSERT_LT(game().gold(), gold);
  press({"tab"});
  expect_screen("shop", "-sell");
  const int due =
      game().gold() + shop.offer_for(sorted(game().rules(), game().state().bag).front().item);
  press({"return"});
  EXPECT_EQ(game().gold(), due);
}

}  // namespace
}  // namespace wendgate::ui::menu_tests
