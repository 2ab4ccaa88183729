#include "menus/menus.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <numeric>

#include <gtest/gtest.h>

#include "menus/atlas/findings.hpp"
#include "menus/goods/cards.hpp"
#include "menus/parts/rebinding.hpp"
#include "sound/cues.hpp"
#include "sound/synthesis.hpp"
#include "wendgate/bots/bot.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/ui/settings_file.hpp"

// Set WENDGATE_SCREENS to a folder, to be left a picture of each screen at two sizes.

namespace wendgate::ui {
namespace {

namespace fs = std::filesystem;
using game::Command;
using game::Game;
using testing::refuses;

constexpr Size usual_canvas{640, 360};

Session new_session(const PlayOptions& options = {}, std::string_view recipe = "adventure") {
  return {World(Recipe(recipe), "1"), options};
}

/// Lets a bot play until `is_enough(game)`, and says whether that came.
template <class Test>
bool play_until(Session& session, const Test& is_enough, bots::Style style = bots::Style::careful) {
  bots::Bot bot(style, 1);
  for (int turn = 0; turn < 200'000 && !is_enough(session.game()); ++turn) {
    const std::optional<Command> command = bot.next(session.game());
    if (!command) return false;
    session.act(*command);
  }
  return is_enough(session.game());
}

bool has_won_first_prize(const Game& game) {
  return !game::ring(game).empty() && game.state().map == 0 && has_won(game, game.world().zones[0]);
}

std::string bytes_of(const fs::path& file) { return read_file(file, 1 << 26); }

class Menus : public ::testing::Test {
 protected:
  Menus() { setenv("XDG_DATA_HOME", folder.path().c_str(), 1); }
  ~Menus() override { unsetenv("XDG_DATA_HOME"); }

  void press(std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
      app.handle({.kind = Input::Kind::press, .key = key});
      app.handle({.kind = Input::Kind::release, .key = key});
    }
  }

  void click(Point at) {
    picture(usual_canvas);
    for (const Input::Kind kind :
         {Input::Kind::pointed, Input::Kind::click, Input::Kind::unclick}) {
      app.handle({.kind = kind, .at = at});
    }
  }

  void pass(int milliseconds) {
    for (; milliseconds > 0; milliseconds -= 20) app.update(20);
  }

  Canvas picture(Size size) {
    Canvas canvas(app.art(), size);
    app.draw(canvas);
    return canvas;
  }

  /// Checks which screen is on top, and that it looks unlike any other that this test has seen.
  void expect_screen(std::string_view name, std::string_view variant = "") {
    EXPECT_EQ(app.top().name(), name);
    for (const Size size : {least_canvas, usual_canvas}) {
      const Canvas canvas = picture(size);
      EXPECT_EQ(std::ranges::count(seen_, canvas.pixels()), 0) << name << variant;
      seen_.push_back(canvas.pixels());
      if (const char* gallery = std::getenv("WENDGATE_SCREENS")) {
        const std::string file =
            std::string(name).append(variant) + "-" + std::to_string(size.width) + ".png";
        canvas.write_png(fs::path(gallery) / file);
      }
    }
  }

  const Game& game() const { return app.game(); }
  int in_bag(std::string_view item) const {
    return content::count_in(game().state().bag, game().rules().item(item));
  }
  std::string last_told() const { return app.log().lines().back().text; }

  void select_in_bag(std::string_view item) {
    for (const game::Stack stack : sorted(game().rules(), game().state().bag)) {
      if (stack.item == game().rules().item(item)) return;
      press({"down"});
    }
    FAIL() << "the bag has no " << item;
  }

  testing::ScratchFolder folder;
  App app;

 private:
  std::vector<Grid<Rgb>> seen_;
};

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
  ASSERT_TRUE(play_until(
      session, [](const Game& now) { return now.merchant() != nullptr && now.gold() > 100; }));
  app.start(std::move(session));
  const game::Actor merchant = *game().merchant();
  ASSERT_TRUE(app.act({.kind = Command::Kind::talk, .target = merchant.at}));
  open_talk(app, merchant, {});
  expect_screen("talk");
  press({"return"});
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
    if (game().can_equip(game().leader(), ware.item) && game().rules()[ware.item].price <= gold) {
      press({"return", "return"});
      EXPECT_EQ(game().gold(), gold - game().rules()[ware.item].price);
      EXPECT_EQ(std::ranges::count(game().leader().equipment, ware.item), 1);
      break;
    }
    press({"down"});
  }
  ASSERT_LT(game().gold(), gold);
  press({"tab"});
  expect_screen("shop", "-sell");
  const int due =
      game().gold() + game().resale_price(sorted(game().rules(), game().state().bag).front().item);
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
  open_talk(app, *guide, {});
  press({"return"});
  expect_screen("talk", "-guide");
  EXPECT_NE(last_told().find(game::hint(game())), std::string::npos);
  press({"return"});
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
  expect_screen("ending");
  press({"return"});
  EXPECT_EQ(app.top().name(), "title");
}

TEST_F(Menus, DefeatAndDeathHaveTheirScreens) {
  app.start(new_session());
  bots::Bot bot(bots::Style::careless, 1);
  while (game().state().tally.defeats == 0) app.act(bot.next(game()).value());
  pass(1000);
  expect_screen("defeat");
  press({"return"});
  EXPECT_EQ(app.top().name(), "play");

  Session session = new_session({.permadeath = true});
  while (!session.game().is_over()) session.act({.kind = Command::Kind::wait});
  app.start(std::move(session));
  pass(3000);
  expect_screen("ending", "-dead");
}

TEST_F(Menus, AReboundKeyWorksAtOnce) {
  app.start(new_session({.combat = "turn-based"}, "dungeon"));
  press({"h"});
  expect_screen("help");
  press({"tab"});
  expect_screen("help", "-rules");
  press({"escape"});
  open_settings(app);
  press({"left", "left", "down", "return"});
  EXPECT_EQ(app.settings().volume, 50);
  EXPECT_TRUE(app.settings().fullscreen);
  expect_screen("settings");
  press({"tab"});
  for (int row = 0; row < static_cast<int>(Action::inventory); ++row) press({"down"});
  press({"return"});
  expect_screen("settings", "-waiting");
  press({"j"});
  expect_screen("settings", "-swapped");
  press({"escape", "j"});
  EXPECT_EQ(app.top().name(), "inventory");
  press({"j", "i"});
  EXPECT_EQ(app.top().name(), "journal");
  open_settings(app);
  press({"tab", "up", "return", "return"});
  EXPECT_EQ(app.settings().bindings, Bindings());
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

TEST(Rebinding, NoSequenceOfChangesLeavesAClashOrLocksTheMenus) {
  const std::array<std::string, 10> keys{"w", "up", "return", "escape", "e",
                                         "i", "k",  "pad a",  "pad b",  "pad up"};
  Random random(std::uint64_t{1});
  Bindings bindings;
  int refusals = 0;
  for (int turn = 0; turn < 400; ++turn) {
    const Bindings before = bindings;
    const Action action = random.pick(all_actions());
    const std::string& key = random.pick(keys);
    try {
      rebind(bindings, action, key,
             random.percent(70) ? Placing::instead_of_first : Placing::as_well);
      EXPECT_TRUE(bindings.actions_of(key)[static_cast<int>(action)]);
    } catch (const Error&) {
      ++refusals;
      EXPECT_EQ(bindings, before);
    }
    EXPECT_LE(bindings.actions_of(key).count(), 2);
    EXPECT_FALSE(keys_on(Device::keyboard, bindings, Action::back).empty());
    EXPECT_FALSE(keys_on(Device::pad, bindings, Action::confirm).empty());
  }
  EXPECT_GT(refusals, 0);
}

TEST_F(Menus, SettingsAreKeptAndReadAsPeopleTypeThem) {
  const fs::path file = folder / "config/settings.json";
  app.show_title();
  SettingsKeeper keeper(app, file);
  keeper.keep();
  EXPECT_FALSE(fs::exists(file));
  app.settings().volume = 30;
  app.settings().tips_seen = {"move"};
  rebind(app.settings().bindings, Action::map, "\\", Placing::as_well);
  keeper.keep();
  EXPECT_EQ(read_settings(file), app.settings());

  write_file(file, "\xef\xbb\xbf{\r\n \"keys\": {\"menu\": [\" Esc\", \"Pad Start\"]}\r\n}\r\n");
  EXPECT_EQ(read_settings(file), Settings());
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"{\n\"volume\": }", "line 2"},
           {R"({"volume": 500})", "volume"},
           {R"({"volum": 5})", R"(did you mean "volume")"},
           {R"({"keys": {"map": ["i"]}})", R"(I cannot mean both "Inventory" and "Map")"},
           {R"({"keys": {"map": ["pad strat"]}})", R"(did you mean "pad start")"},
           {R"({"keys": {"back": []}})", R"("Go back" must have a key)"}}) {
    write_file(file, text);
    EXPECT_TRUE(refuses([&] { read_settings(file); }, cause));
  }
}

TEST_F(Menus, DamagedSettingsAreReportedAndNeverLost) {
  const fs::path file = folder / "settings.json";
  write_file(file, R"({"volume": "loud"})");
  write_file(folder / "settings.json.damaged", "an earlier one");
  app.show_title();
  SettingsKeeper keeper(app, file);
  expect_screen("dialog", "-settings");
  app.settings().shake = false;
  keeper.keep();
  EXPECT_FALSE(read_settings(file).shake);
  EXPECT_EQ(bytes_of(folder / "settings.json.damaged"), "an earlier one");
  EXPECT_EQ(bytes_of(folder / "settings.json.damaged-2"), R"({"volume": "loud"})");
}

int peak_of(std::span<const std::int16_t> samples) {
  return std::abs(
      *std::ranges::max_element(samples, {}, [](int sample) { return std::abs(sample); }));
}

TEST(Sounds, EachIsAudibleAndModestWithNoClickOrOffset) {
  std::set<std::vector<std::int16_t>> different;
  for (int index = 0; index < sound_count; ++index) {
    SCOPED_TRACE(index);
    const std::vector<std::int16_t> samples = synthesise(static_cast<Sound>(index));
    EXPECT_GT(peak_of(samples), 1000);
    EXPECT_LT(peak_of(samples), 16000);
    EXPECT_LT(peak_of(std::span(samples).first(3)), 150);
    EXPECT_LT(peak_of(std::span(samples).last(20)), 10);
    EXPECT_LT(std::abs(std::accumulate(samples.begin(), samples.end(), 0LL)),
              2 * std::ssize(samples));
    different.insert(samples);
  }
  EXPECT_EQ(different.size(), sound_count);
}

TEST(Sounds, TheMixerVariesNoisesObeysTheVolumeAndNeverClips) {
  Mixer mixer;
  const auto heard = [&](Sound sound, int volume, int times = 1) {
    for (int time = 0; time < times; ++time) mixer.play(sound, volume);
    std::vector<std::int16_t> samples(3 * samples_a_second);
    mixer.mix(samples);
    return samples;
  };
  EXPECT_NE(heard(Sound::step, 100), heard(Sound::step, 100));
  EXPECT_EQ(heard(Sound::prize, 100), heard(Sound::prize, 100));
  EXPECT_NEAR(peak_of(heard(Sound::prize, 100)), 4 * peak_of(heard(Sound::prize, 50)), 4);
  EXPECT_EQ(peak_of(heard(Sound::hit, 0)), 0);
  EXPECT_LT(peak_of(heard(Sound::victory, 100, 50)), 32'000);
}

TEST(Sounds, AGameIsHeardFromItsFirstStepToItsVictory) {
  Session session = new_session({.hero = "mage"}, "dungeon");
  std::set<Sound> heard;
  play_until(session, [&](const Game& game) {
    for (const game::Event& event : game.events()) {
      if (const std::optional<Sound> sound = sound_of(game, event)) heard.insert(*sound);
    }
    return game.is_over();
  });
  using enum Sound;
  for (const Sound sound :
       {step, unlock, treasure, coins, spell, hit_fire, hurt, kill, alert, level_up, victory}) {
    EXPECT_TRUE(heard.contains(sound)) << static_cast<int>(sound);
  }
}

}  // namespace
}  // namespace wendgate::ui
