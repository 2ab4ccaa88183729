#include <cstring>

#include "menus/atlas/findings.hpp"
#include "menus/goods/dealings.hpp"
#include "menus_fixture.hpp"
#include "toolkit/list.hpp"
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

bool has_won_first_prize(const Game& game) {
  return !game::ring(game).empty() && game.state().map == 0 && has_won(game, game.world().zones[0]);
}

TEST_F(Menus, EnterTwiceStartsASensibleGame) {
  app.show_title();
  expect_screen("title");
  press({"return"});
  expect_screen("new game");
  press({"return"});
  pass(40);
  expect_screen("opening");
  EXPECT_EQ(game().state().options, (game::Options{.hero = game().rules().creature("warrior")}));
  EXPECT_EQ(game().world().recipe, "adventure");
  press({"return"});
  EXPECT_EQ(app.top().name(), "play");
}

TEST_F(Menus, EveryChoiceOfANewGameIsObeyed) {
  app.show_title();
  press({"pad a", "pad down", "pad right", "pad right", "pad down", "pad left"});
  expect_screen("new game", "-pad");
  press({"down", "right", "down", "right", "down", "return", "down", "e"});
  // The key that chose the row types nothing, and those that follow only type.
  app.handle({.kind = Input::Kind::typed, .text = "e"});
  for (const char* letter : {" ", "s", "e", "é", "backspace", "a"}) {
    press({letter});
    if (std::strlen(letter) < 3) app.handle({.kind = Input::Kind::typed, .text = letter});
  }
  expect_screen("new game", "-typing");
  press({"return", "down", "return"});
  pass(40);
  expect_screen("opening", "-dungeon");
  EXPECT_EQ(game().state().options,
            (game::Options{game::Combat::arcade, game().rules().creature("mage"),
                           game::Difficulty::hard, true}));
  EXPECT_EQ(game().world().recipe, "dungeon");
  EXPECT_EQ(game().world().seed, "sea");
}

TEST_F(Menus, ContinuePassesOverAFinishedGame) {
  Session won = new_session({}, "dungeon");
  ASSERT_TRUE(play_until(won, [](const Game& now) { return now.is_over(); }));
  app.start(new_session({.hero = "ranger"}));
  app.act({.kind = Command::Kind::wait});
  const std::string hash = app.session().hash();
  const fs::path file = app.session().autosave_file();
  press({"escape", "right", "up", "return"});
  fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(5));
  won.save(saves_folder() / "won.save");
  app.show_title();
  expect_screen("title", "-continue");
  press({"down", "down", "return"});
  pass(60);
  expect_screen("saves");
  press({"escape", "up", "up", "return"});
  ASSERT_TRUE(app.has_game());
  EXPECT_EQ(app.session().hash(), hash);
  EXPECT_EQ(app.session().autosave_file(), file);
}

TEST_F(Menus, ADamagedSaveIsLeftAloneAndItsPreviousCopyOffered) {
  Session session = new_session({}, "dungeon");
  const fs::path file = saves_folder() / "old.save";
  session.save(file);
  const std::string earlier = session.hash();
  session.act({.kind = Command::Kind::wait});
  session.save(file);
  write_file(file, bytes_of(file).substr(0, 500));
  const std::string damaged = bytes_of(file);
  const std::string previous = bytes_of(file.string() + ".previous");

  app.show_title();
  press({"return"});
  expect_screen("dialog", "-damaged");
  EXPECT_FALSE(app.has_game());
  press({"return"});
  EXPECT_EQ(app.session().hash(), earlier);
  app.save();
  EXPECT_EQ(bytes_of(file), damaged);
  EXPECT_EQ(bytes_of(file.string() + ".previous"), previous);
}

TEST_F(Menus, QuittingAsksFirstIfTheGameCannotBeSaved) {
  app.start(new_session({}, "dungeon"));
  write_file(app.session().autosave_file(), "somebody's notes");
  press({"escape"});
  expect_screen("pause");
  press({"right", "up", "return"});
  EXPECT_EQ(app.top().name(), "dialog");
  EXPECT_EQ(bytes_of(app.session().autosave_file()), "somebody's notes");
  press({"down", "return"});
  EXPECT_EQ(app.top().name(), "title");
}

TEST_F(Menus, APadReachesEveryScreenThroughThePauseMenu) {
  app.start(new_session({.combat = "arcade"}, "dungeon"));
  press({"pad start"});
  for (const char* name : {"inventory", "character", "map", "journal", "history", "help"}) {
    press({"pad down", "pad a"});
    expect_screen(name, "-pad");
    press({"pad b"});
  }
  press({"pad start"});
  EXPECT_EQ(app.top().name(), "play");
}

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

TEST_F(Menus, TheMouseWorksRowsTabsAndPrompts) {
  app.start(new_session());
  press({"i"});
  const game::ItemId first = sorted(game().rules(), game().state().bag).front().item;
  click({150, 82});
  expect_screen("dialog", "-item");
  press({"down", "return"});
  EXPECT_EQ(content::count_in(game().pile_at(game().position()), first), 1);
  click({180, 62});
  press({"return"});
  EXPECT_TRUE(game().pile_at(game().position()).empty());
  click({320, 338});
  EXPECT_EQ(app.top().name(), "play");
  press({"c"});
  app.handle({.kind = Input::Kind::right_click});
  EXPECT_EQ(app.top().name(), "play");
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

TEST_F(Menus, TheMapLightsWhatAPrizeOpens) {
  Session session = new_session();
  const auto count = [&](Finding::Kind kind) {
    return std::ranges::count(findings_on(session.game(), 0), kind, &Finding::kind);
  };
  EXPECT_EQ(count(Finding::Kind::town), 1);
  EXPECT_EQ(count(Finding::Kind::conquered) + count(Finding::Kind::openable), 0);
  ASSERT_TRUE(play_until(session, has_won_first_prize));
  EXPECT_EQ(count(Finding::Kind::conquered), 1);
  ASSERT_TRUE(play_until(session, [&](const Game& now) {
    return now.state().tally.turns % 5 == 0 && count(Finding::Kind::openable) > 0;
  }));
  for (const int map : visited_maps(session.game())) {
    for (const Finding& finding : findings_on(session.game(), map)) {
      if (!finding.is_lock()) continue;
      EXPECT_TRUE(session.game().knows(finding.at)) << finding.title;
      EXPECT_EQ(finding.kind == Finding::Kind::openable,
                session.game().admits(session.game().setting().footings().at(finding.at)))
          << finding.title;
    }
  }
  app.start(std::move(session));
  press({"m"});
  expect_screen("map");
  press({"x"});
  expect_screen("map", "-zoomed");
  press({"tab", "tab"});
  expect_screen("map", "-floor");
  press({"return"});
  expect_screen("map", "-refusal");
  press({"m", "j", "return"});
  EXPECT_EQ(last_told(), "Hint: " + game::hint(game()));
  expect_screen("journal");
  press({"tab"});
  expect_screen("journal", "-history");
  press({"tab"});
  expect_screen("journal", "-prizes");
  press({"tab"});
  expect_screen("journal", "-locks");
}

TEST_F(Menus, AClickOnTheMapTravelsAndADragDoesNot) {
  app.start(new_session());
  const Point start = game().leader().at;
  press({"m"});
  picture(usual_canvas);
  app.handle({.kind = Input::Kind::click, .at = {320, 170}});
  app.handle({.kind = Input::Kind::pointed, .at = {340, 170}});
  app.handle({.kind = Input::Kind::unclick, .at = {340, 170}});
  EXPECT_EQ(app.top().name(), "map");
  click({340, 190});
  EXPECT_EQ(app.top().name(), "play");
  pass(3000);
  EXPECT_GT(game().leader().at.y, start.y + 1);
}

TEST_F(Menus, AGuideGivesTheHintAndRecallOffersTheTownsVisited) {
  Session session = new_session();
  ASSERT_TRUE(play_until(session, [](const Game& now) {
    return now.state().havens.size() > 1 && !now.is_in_danger();
  }));
  app.start(std::move(session));
  const std::string first_town = game().world()[game().state().havens.front()].title;
  pass(400);
  press({"t"});
  expect_screen("dialog", "-recall");
  press({"down", "return"});
  EXPECT_EQ(game::place_name(game()), first_town);
  pass(400);
  const auto guide = std::ranges::find(game().state().actors, game().rules().creature("guide"),
                                       &game::Actor::kind);
  ASSERT_NE(guide, game().state().actors.end());
  const game::Actor& speaker = *guide;
  const auto choose = [&](std::string_view keyword) {
    open_talk(app, speaker, {});
    for (const game::Prompt& prompt : prompts(game(), speaker, app.settings().talk)) {
      if (prompt.keyword == keyword) break;
      press({"down"});
    }
  };
  const auto was_told = [&](const std::string& words) {
    return std::ranges::any_of(app.log().lines(), [&](const Log::Line& line) {
      return line.text.find(words) != std::string::npos;
    });
  };
  choose("directions");
  press({"return"});
  expect_screen("talk", "-guide");
  EXPECT_TRUE(was_told(game::hint(game())));
  press({"x", "x", "escape"});
  EXPECT_EQ(app.settings().talk, game::TalkStyle::attitude);

  const world::Person& person = *person_of(game(), speaker);
  const int regard = regard_of(game(), person);
  choose("news");
  press({"right", "return"});
  expect_screen("talk", "-attitude");
  EXPECT_LT(regard_of(game(), person), regard);
  press({"escape"});
  EXPECT_EQ(app.top().name(), "play");
}

TEST_F(Menus, AVictoryIsNotSweptAwayByAHastyKey) {
  app.start(new_session({.combat = "turn-based"}));
  bots::Bot bot(bots::Style::careful, 1);
  for (int turn = 0; turn < 600; ++turn) app.act(bot.next(game()).value());
  open_history(app);
  expect_screen("history");

  Session session = new_session();
  ASSERT_TRUE(play_until(session, [](const Game& now) { return now.is_over(); }));
  app.start(std::move(session));
  open_world_map(app);
  press({"tab"});
  expect_screen("map", "-late");
  app.pop();
  open_journal(app);
  expect_screen("journal", "-late");
  app.pop();
  open_ending(app);
  press({"return"});
  pass(1000);
  expect_screen("epilogue");
  for (int page = 0; page < 2 && app.top().name() == "epilogue"; ++page) {
    press({"return"});
    pass(1000);
  }
  expect_screen("ending");
  press({"return"});
  EXPECT_EQ(app.top().name(), "title");
}

TEST_F(Menus, TheStoryIsToldAsItHappensAndItsTokenGoesOnTheRing) {
  app.start(new_session());
  const world::Story& story = game().world().lore.story;
  const auto is_scene = [](const game::Event& event) {
    return event.kind == game::Event::Kind::scene;
  };
  bots::Bot bot(bots::Style::careful, 1);
  const auto watch_until = [&](const auto& is_enough) {
    for (int turn = 0; turn < 200'000 && !is_enough(); ++turn) app.act(bot.next(game()).value());
    return is_enough();
  };
  ASSERT_TRUE(watch_until([&] { return std::ranges::any_of(game().events(), is_scene); }));
  int pages = 0;
  for (pass(60'000); app.top().name() == "tale"; pass(1000)) {
    expect_screen("tale", "-" + std::to_string(++pages));
    press({"return"});
  }
  EXPECT_GE(pages, 2);
  expect_screen("play", "-after-tale");

  const auto asking = std::ranges::find_if(story.steps, [](const world::Step& step) {
    return step.verb == "ask" && step.part_of.empty();
  });
  const std::string token = game().world()[asking->ways.front()].title;
  const auto on_ring = [&] {
    return std::ranges::count(game::ring(game()), token, &game::Keepsake::title);
  };
  EXPECT_EQ(on_ring(), 0);
  EXPECT_EQ(game::describe_lack(game(), {.needs = asking->done}), "It needs " + token + ".");
  ASSERT_TRUE(watch_until([&] { return asking->done.holds(game().state().counts); }));
  EXPECT_EQ(on_ring(), 1);
  for (const game::Keepsake& keepsake : game::ring(game())) EXPECT_FALSE(keepsake.sprite.empty());
  const world::Person& keeper = *game().setting().speaker(asking->ways.front());
  const logic::NameId death = game().world()[keeper.self].rule.gives.front().name;
  EXPECT_EQ(game::describe_lack(game(), {.needs = logic::Condition::has(death)}),
            "It needs something more.");
}

TEST_F(Menus, AQuestCanBeFollowedFromTheJournal) {
  Session session = new_session();
  const auto has_lead = [](const Game& now) {
    const std::vector<game::JournalEntry> entries = game::journal(now);
    return entries.size() > 1 && now.state().map == 0 && lead_on(now, entries[1].quest, 0);
  };
  ASSERT_TRUE(play_until(session, has_lead));
  app.start(std::move(session));
  const game::JournalEntry quest = game::journal(game())[1];
  pass(400);
  press({"j", "down"});
  expect_screen("journal", "-quest");
  press({"x", "escape"});
  EXPECT_EQ(app.followed(), quest.quest);
  expect_screen("play", "-following");
  press({"m"});
  expect_screen("map", "-following");
}

TEST(List, WorksByKeysPadAndMouse) {
  App app;
  Canvas canvas(app.art(), least_canvas);
  List list;
  list.set_rows({{"a"}, {.label = "b", .enabled = false}, {"c"}});
  list.draw(canvas, {0, 0, 100, list.height()});
  const auto press = [&](const char* key) {
    return list.handle(app, {.actions = app.settings().bindings.actions_of(key)});
  };
  EXPECT_EQ(press("pad down"), List::Outcome::moved);
  EXPECT_EQ(press("return"), List::Outcome::none);
  EXPECT_EQ(list.handle(app, {.kind = Input::Kind::click, .at = {9, list.height() - 1}}),
            List::Outcome::chosen);
  EXPECT_EQ(list.selected(), 2);
  press("s");
  EXPECT_EQ(list.selected(), 0);
}

TEST_F(Menus, TheSignPointsToADungeonThatCanBeReached) {
  for (const char* seed : {"1", "2"}) {
    Session session(World(Recipe("adventure"), seed), {.difficulty = "gentle"});
    const Game& now = session.game();
    for (const world::Zone& zone : now.world().zones) {
      if (has_won(now, zone)) continue;
      const Finding dungeon = next_dungeon(now).value();
      EXPECT_EQ(dungeon.title, zone.dungeon);
      const auto is_at_door = [&](game::Position at) {
        return at.map == dungeon.at.map && steps_between(at.cell, dungeon.at.cell) <= 1;
      };
      EXPECT_TRUE(game::Wayfinder().find(now, now.leader().at,
                                         {.jumps = true, .treads_plates = true, .leaves_map = true},
                                         is_at_door))
          << seed << zone.dungeon;
      // The way out of a dungeon may have a puzzle of its own, and the sign shows only outdoors.
      ASSERT_TRUE(play_until(session, [&](const Game& later) {
        return has_won(later, zone) && (later.state().map == 0 || later.is_over());
      }));
    }
  }
  EXPECT_FALSE(next_dungeon(new_session({}, "dungeon").game()));
}

TEST_F(Menus, ACompanionsSkillIsUsedFromTheCharacterSheet) {
  app.start(new_session({.combat = "turn-based"}));
  const int mana = game().party()[3].mana;
  press({"c", "left", "down", "down", "return"});
  EXPECT_EQ(app.top().name(), "character") << "it has not been learnt";
  press({"up", "return"});
  EXPECT_EQ(app.top().name(), "play");
  EXPECT_LT(game().party()[3].mana, mana) << last_told();
}

TEST_F(Menus, DefeatAndDeathHaveTheirScreens) {
  app.start(new_session());
  bots::Bot bot(bots::Style::careless, 1);
  while (game().state().tally.defeats == 0) app.act(bot.next(game()).value());
  press({"i"});
  expect_screen("play", "-falling");
  pass(3000);
  expect_screen("defeat");
  press({"return"});
  EXPECT_EQ(app.top().name(), "play");

  Session session = new_session({.permadeath = true});
  while (!session.game().is_over()) session.act({.kind = Command::Kind::wait});
  app.start(std::move(session));
  pass(3000);
  expect_screen("ending", "-dead");
}

TEST_F(Menus, GoingBackAlwaysReturnsToPlayAfterAnyInput) {
  constexpr std::array keys{"up", "down", "left",   "right", "return",
                            "x",  "tab",  "pageup", "pad a", "-"};
  app.start(new_session({.combat = "turn-based"}, "dungeon"));
  Random random(std::uint64_t{1});
  Canvas canvas(app.art(), least_canvas);
  for (const auto open :
       {open_inventory, open_character, open_world_map, open_journal, open_history, open_help}) {
    for (int turn = 0; turn < 150; ++turn) {
      if (app.top().name() == "play") open(app);
      const auto kind =
          static_cast<Input::Kind>(random.below(static_cast<int>(Input::Kind::unfocused)));
      const Point at = random.in(canvas.bounds().grown(20));
      app.handle({.kind = kind, .at = at, .turn = random.between(-3, 3)});
      if (app.top().name() != "play") press({random.pick(keys)});
      if (turn % 4 == 0) app.draw(canvas);
    }
    for (int depth = 0; depth < 2 && app.top().name() != "play"; ++depth) press({"escape"});
    EXPECT_EQ(app.top().name(), "play");
  }
}

}  // namespace
}  // namespace wendgate::ui::menu_tests
