#include "play/play.hpp"

#include "key_player.hpp"
#include "scene.hpp"

namespace wendgate::ui {
namespace {

using game::Faction;

std::vector<std::string> field() {
  return {"..............................G", "S..............................",
          "..............................."};
}

int brightness(Rgb colour) {
  return static_cast<int>((colour >> 16) + (colour >> 8 & 255) + (colour & 255));
}

TEST(Canvas, ScalesByWholeNumbersAndClipsWhatFallsOutside) {
  EXPECT_EQ(scale_for({1280, 720}), 2);
  EXPECT_EQ(scale_for({1920, 1080}), 3);
  EXPECT_EQ(scale_for({50, 50}), 1);
  const App app;
  Canvas canvas(app.art(), {8, 8});
  canvas.fill({-5, -5, 7, 7}, 0xffffff);
  canvas.fill({1, 1, 99, 99}, 0x000000, full / 2);
  EXPECT_EQ((canvas.pixels()[{0, 0}]), 0xffffffU);
  EXPECT_EQ((canvas.pixels()[{1, 1}]), 0x7f7f7fU);
  const Grid<Rgb> before = canvas.pixels();
  canvas.sprite("no_such_sprite", {});
  canvas.sprite("creature_wolf", {8, -3});
  EXPECT_EQ(canvas.pixels(), before);
}

TEST(Canvas, WrapsBetweenWordsAndAtNewlines) {
  const App app;
  const Canvas canvas(app.art(), {8, 8});
  const int width = canvas.width_of("one two");
  EXPECT_EQ(canvas.wrap("one two three\nfour", width),
            (std::vector<std::string>{"one two", "three", "four"}));
  EXPECT_EQ(canvas.wrap("one two", width - 1).size(), 2U);
}

TEST(Play, EachSetOfKeysStepsAtOnce) {
  Scene scene(field());
  scene.begin();
  scene.tap({"d", "right", "keypad 6", "pad right", "w"});
  EXPECT_EQ(scene.at(), (Point{4, 0}));
  scene.app.settings().bindings.keys(Action::down) = {"n"};
  scene.tap({"s", "n"});
  EXPECT_EQ(scene.at(), (Point{4, 1}));
}

TEST(Play, EveryMoveOfTheProofCanBeChosen) {
  Scene scene({"St.G"});
  scene.add({0, {1, 0}},
            {.type = world::ObjectType::event, .rule = {.spends = scene.amounts("wish")}});
  scene.add({}, {.type = world::ObjectType::event,
                 .rule = {.gives = scene.amounts("wish")},
                 .anywhere = true});
  scene.begin();
  scene.tap({"e", "return", "d", "e", "down", "return"});
  EXPECT_TRUE(scene.app.game().marks({0, 4}).used);
  EXPECT_TRUE(scene.app.game().marks({0, 3}).used);
}

TEST(Play, AHeldKeyWalksAtOnePaceWhateverTheFrameRate) {
  for (const int frame : {5, 50}) {
    Scene scene(field());
    scene.begin();
    scene.press("d");
    scene.pass(150, frame);
    EXPECT_EQ(scene.at().x, 1) << "a tap is one step";
    scene.pass(1000, frame);
    EXPECT_EQ(scene.at().x, 10);
    scene.release("d");
    scene.pass(500, frame);
    EXPECT_EQ(scene.at().x, 10);
  }
}

TEST(Play, AHeldKeyStopsAtNewDangerAndTriesALockOnce) {
  Scene hunted({"S...................z.G"});
  hunted.begin();
  hunted.press("d");
  hunted.pass(5000);
  EXPECT_TRUE(hunted.game().is_in_danger());
  EXPECT_GT(steps_between(hunted.at(), hunted.other().at), 1);

  Scene locked({"kS.DG"});
  locked.begin();
  locked.press("d");
  locked.pass(2000);
  EXPECT_EQ(locked.last_told(), "It will not open yet. It needs a key.");
}

TEST(Play, ThingsAreDrawnAsPlayHasLeftThem) {
  Scene scene({"c.S.k.D.G"});
  scene.begin();
  EXPECT_GT(scene.likeness({2, 0}, "creature_warrior"), 95);
  EXPECT_GT(scene.likeness({0, 0}, "chest"), 95);
  EXPECT_GT(scene.likeness({4, 0}, "small_key"), 85);
  EXPECT_GT(scene.likeness({6, 0}, "locked_door"), 95);
  scene.click({0, 0});
  scene.pass(3000);
  EXPECT_EQ(scene.game().gold(), 7);
  scene.click({7, 0});
  scene.pass(1000);
  EXPECT_EQ(scene.last_told(), "You know no way there.");
  for (const int x : {4, 6, 7}) {
    scene.click({x, 0});
    scene.pass(3000);
  }
  EXPECT_EQ(scene.at(), (Point{7, 0}));
  EXPECT_GT(scene.likeness({0, 0}, "chest_used"), 95);
  EXPECT_LT(scene.likeness({4, 0}, "small_key"), 50);
  EXPECT_GT(scene.likeness({6, 0}, "locked_door_open"), 95);
}

TEST(Play, AHeroShowsThroughATreetopAndRidesABoat) {
  Scene scene({"..S.b~~~G", ".T......."});
  scene.begin();
  const Rgb bare = scene.picture().pixels()[scene.place_of({1, 0}) + Point{0, 4}];
  scene.tap({"a"});
  scene.pass(400);
  const Rgb veiled = scene.picture().pixels()[scene.place_of({1, 0}) + Point{0, 4}];
  EXPECT_NE(veiled, bare);
  EXPECT_LT(scene.likeness({1, 0}, "creature_warrior"), 80);
  scene.tap({"d", "d", "d", "e", "d", "d"});
  scene.pass(1000);
  EXPECT_GT(scene.likeness({6, 0}, "riding_boat"), 40);
}

TEST(Play, IndoorsTheSeenIsBrightTheRememberedDimAndTheRestDark) {
  Scene scene(
      std::vector<std::string>{"..............................G", "...............................",
                               "S..............................", "...............................",
                               "..............................."});
  scene.world.maps[0].outdoors = false;
  scene.begin();
  for (int step = 0; step < 10; ++step) scene.tap({"d"});
  scene.pass(4000);
  const Canvas canvas = scene.picture();
  const auto light = [&](int x) {
    int sum = 0;
    for_each_cell(Rect::of(scene.place_of({x, 2})).grown(6), [&](Point at) {
      sum += brightness(canvas.pixels()[at]) - brightness(ink::night);
    });
    return sum;
  };
  EXPECT_GT(light(11), 2 * light(2));
  EXPECT_GT(light(2), 0);
  EXPECT_EQ(light(20), 0);
}

TEST(Play, AMapFromAnEditorIsDrawnWithStandIns) {
  Scene scene({"#S.t.G"});
  scene.world.terrain[Scene::floor].id = "lino";
  scene.world.terrain[Scene::wall].id = "plaster";
  scene.begin();
  EXPECT_GT(scene.likeness({3, 0}, "lever"), 95);
  EXPECT_GT(scene.likeness({5, 0}, "relic"), 95);
  const Canvas canvas = scene.picture();
  EXPECT_NE(canvas.pixels()[scene.place_of({0, 0})], canvas.pixels()[scene.place_of({2, 0})]);
  scene.tap({"m"});
  EXPECT_NE(scene.picture().pixels(), canvas.pixels());
}

TEST(Play, ALedgeAsksOnce) {
  Scene scene({"#S.", "#v.", "G.."});
  scene.begin();
  scene.tap({"s"});
  EXPECT_EQ(scene.app.top().name(), "dialog");
  scene.tap({"escape"});
  EXPECT_EQ(scene.turns(), 0);
  scene.tap({"s", "return", "s", "d", "w", "w", "a", "s"});
  EXPECT_EQ(scene.app.top().name(), "play");
  EXPECT_EQ(scene.at(), (Point{1, 1}));
}

TEST(Play, AFriendIsTalkedToAndAttackedOnlyByChoice) {
  Scene scene({"Sm.G"});
  scene.begin();
  scene.tap({"f"});
  EXPECT_EQ(scene.last_told(), "No foe is in sight.");
  scene.tap({"d", "return"});
  EXPECT_EQ(scene.app.top().name(), "shop");
  scene.tap({"escape", "1", "up", "right", "return"});
  EXPECT_EQ(scene.app.top().name(), "dialog");
  scene.tap({"return"});
  EXPECT_EQ(scene.other().faction, Faction::folk);
  scene.tap({"e", "up", "return", "down", "return"});
  EXPECT_EQ(scene.other().faction, Faction::hostile);
}

TEST(Play, AHeldKeyDoesNotRunOnIntoAMenu) {
  Scene scene({"S#", "v#", ".G"});
  scene.begin();
  scene.press("s");
  scene.app.handle({.key = "s", .repeat = true});
  scene.tap({"return"});
  EXPECT_EQ(scene.at(), (Point{0, 1}));
}

TEST(Play, TheActionBarCanBeClicked) {
  Scene scene(field());
  scene.begin();
  scene.mouse(Input::Kind::click, {382, 336});
  EXPECT_EQ(scene.app.top().name(), "inventory");
  EXPECT_EQ(scene.turns(), 0);
}

TEST(Play, ExploringGathersAndTheGoalEndsTheGame) {
  Scene scene({"S..c..G", "......."});
  scene.begin();
  scene.tap({"x"});
  scene.pass(3000);
  EXPECT_EQ(scene.game().gold(), 7);
  EXPECT_FALSE(scene.game().is_over());
  scene.click({6, 0});
  scene.pass(4000);
  EXPECT_EQ(scene.app.top().name(), "ending");
}

TEST(Play, ExploringEndsByTellingOfALockThatCanBeOpened) {
  Scene scene({"kS.DG"});
  scene.begin();
  scene.tap({"x"});
  scene.pass(3000);
  EXPECT_TRUE(scene.last_told().ends_with("a way that you can now pass.")) << scene.last_told();
}

TEST(Play, AFoeUnderTheActionBarIsPointedOut) {
  for (const bool has_foe : {false, true}) {
    std::vector<std::string> rows(12, "...");
    rows.front() = ".SG";
    rows[10] = has_foe ? ".z." : "...";
    Scene scene(rows);
    scene.begin();
    const Canvas canvas = scene.picture();
    const auto is_plain = [&](Point at) { return canvas.pixels()[at] != ink::bad; };
    EXPECT_EQ(all_cells({300, 260, 40, 55}, is_plain), !has_foe);
  }
}

TEST(Play, ATipIsShownOnce) {
  Scene scene(field());
  scene.app.settings().tips = true;
  scene.begin();
  EXPECT_TRUE(scene.app.settings().tips_seen.contains("move"));
  const Point frame{320, 5};
  const Rgb tip = scene.picture().pixels()[frame];
  EXPECT_NE(tip, ink::night);
  scene.pass(20'000);
  EXPECT_EQ(scene.picture().pixels()[frame], ink::night);
}

TEST(Rogue, OneKeyFiresAtTheNearestFoeAndAnotherPicksTheNext) {
  Scene scene({"z...S..z", ".......G"});
  scene.begin({.hero = "ranger"});
  const auto victim = [&] {
    return std::ranges::find(scene.game().events(), game::Event::Kind::acted, &game::Event::kind)
        ->to.x;
  };
  scene.tap({"f"});
  EXPECT_GT(victim(), 4);
  scene.tap({"tab", "f"});
  EXPECT_LT(victim(), 4);
  EXPECT_EQ(scene.turns(), 2) << "no animation delays a key";
}

TEST(Rogue, ASkillShowsItsCellsBeforeItGoes) {
  Scene scene({"...", "Sz.", "..G"});
  scene.begin();
  const Point swept = scene.place_of({1, 2});
  const Rgb bare = scene.picture().pixels()[swept];
  scene.tap({"1"});
  EXPECT_GT(brightness(scene.picture().pixels()[swept]), brightness(bare) + 40);
  scene.tap({"escape"});
  EXPECT_EQ(scene.app.top().name(), "play");
  EXPECT_EQ(scene.turns(), 0);
  scene.tap({"1", "1"});
  EXPECT_EQ(scene.turns(), 1);
  EXPECT_FALSE(scene.game().leader().cooldowns.empty());
}

TEST(Rogue, TheLogGivesWayToAFoeBehindIt) {
  for (const bool has_foe : {false, true}) {
    std::vector<std::string> rows(9, "........");
    rows.front() = "G.....Sz";
    rows.back()[0] = has_foe ? 'z' : '.';
    Scene scene(rows);
    scene.begin();
    scene.tap({"d"});
    scene.pass(500);
    scene.app.tell(std::string(40, 'm'), ink::magic);
    const Canvas canvas = scene.picture();
    const auto is_faint = [&](Point at) { return canvas.pixels()[at] != ink::magic; };
    EXPECT_EQ(all_cells({4, 292, 100, 10}, is_faint), has_foe);
  }
}

TEST(Rogue, TheQuickKeysWasteNothing) {
  Scene scene({"Sz.G"});
  scene.begin();
  const game::Stacks bag = scene.game().state().bag;
  scene.tap({"q", "g"});
  EXPECT_EQ(scene.game().state().bag, bag);
  while (scene.game().leader().health > 60) scene.tap({"space"});
  scene.tap({"q"});
  EXPECT_NE(scene.game().state().bag, bag);
}

TEST(TurnBased, FoesTakeTheirTurnsInViewAndAKeyClosesAndStrikes) {
  Scene scene({"........G", "S....z...", "........."});
  scene.begin({.combat = "turn-based"});
  while (!scene.game().state().battle) scene.tap({"space"});
  const std::int64_t before = scene.turns();
  scene.tap({"space"});
  EXPECT_EQ(scene.turns(), before) << "the start of the battle is still being shown";
  scene.pass(3000);
  while (scene.game().commanded().id != scene.game().leader().id) {
    scene.tap({"space"});
    scene.pass(3000);
  }
  scene.tap({"f"});
  scene.pass(3000);
  EXPECT_EQ(steps_between(scene.game().leader(), scene.other()), 1);
  EXPECT_NE(scene.game().commanded().id, scene.game().leader().id);
}

TEST(Arcade, TicksKeepTimeWhateverTheFrameRateAndStopInMenus) {
  for (const int frame : {4, 25, 100}) {
    Scene scene(field());
    scene.begin({.combat = "arcade"});
    const std::int64_t before = scene.turns();
    scene.pass(2000, frame);
    EXPECT_EQ(scene.turns() - before, 2 * game::ticks_a_second);
    scene.app.handle({.kind = Input::Kind::unfocused});
    EXPECT_EQ(scene.app.top().name(), "pause");
    scene.pass(2000, frame);
    EXPECT_EQ(scene.turns() - before, 2 * game::ticks_a_second);
  }
}

TEST(Arcade, APressBetweenTicksOrInMidStepIsKept) {
  Scene scene(field());
  scene.begin({.combat = "arcade"});
  scene.tap({"d"});
  scene.pass(60);
  ASSERT_FALSE(scene.game().is_ready());
  scene.tap({"space"});
  scene.pass(500);
  EXPECT_EQ(scene.at().x, 3) << "a step, and a dodge of two";
}

TEST(Arcade, ShotsGoTowardTheMouseOrElseTheNearestFoe) {
  Scene scene({"...............", "......S...z...G"});
  scene.begin({.combat = "arcade", .hero = "ranger"});
  scene.click({1, 1});
  scene.pass(60);
  EXPECT_LT(scene.game().state().shots.at(0).cast.target.x, 6);
  scene.pass(400);
  scene.tap({"f"});
  scene.pass(40);
  EXPECT_GT(scene.game().state().shots.at(0).cast.target.x, 6);
}

TEST(Watching, ABotPlaysAtTheViewersSpeed) {
  App app({}, {.bot = bots::Style::careful});
  app.start({World(Recipe("dungeon"), "1"), {}});
  EXPECT_TRUE(app.session().autosave_file().empty());
  const auto turns_after = [&](std::initializer_list<const char*> keys) {
    for (const char* key : keys) app.handle({.key = key});
    const std::int64_t before = app.game().state().tally.turns;
    for (int frame = 0; frame < 50; ++frame) app.update(20);
    return app.game().state().tally.turns - before;
  };
  const std::int64_t slow = turns_after({});
  EXPECT_GT(slow, 0);
  EXPECT_GT(turns_after({"right", "right", "right"}), 2 * slow);
  EXPECT_EQ(turns_after({"space"}), 0);
}

class EachCombat : public ::testing::TestWithParam<const char*> {};

TEST_P(EachCombat, ADungeonIsWalkedAndFoughtByKeys) {
  App app({}, {.saves = false});
  app.start({World(Recipe("dungeon"), "2"), {.combat = GetParam(), .difficulty = "gentle"}});
  Canvas canvas(app.art(), least_canvas);
  KeyPlayer player;
  for (int taps = 0; taps < 20'000 && !app.game().is_over(); ++taps) {
    const std::string key = player.next(app);
    app.handle({.key = key});
    app.handle({.kind = Input::Kind::release, .key = key});
    for (int frame = 0; frame < (app.game().state().battle ? 12 : 1); ++frame) app.update(100);
    if (taps % 50 == 0) app.draw(canvas);
  }
  EXPECT_EQ(app.game().state().outcome, game::Outcome::won)
      << app.top().name() << ": " << app.log().lines().back().text;
}

TEST_P(EachCombat, TheLastBlowIsShownBeforeTheDefeat) {
  Scene scene({"zzz.zzz", "zz.S.zz", "zzzzzzG"});
  scene.begin({.combat = GetParam(), .difficulty = "hard"});
  const auto end_of_health_bar = [&] { return scene.picture().pixels()[{117, 13}]; };
  const Rgb healthy = end_of_health_bar();
  for (int taps = 0; taps < 5000 && scene.game().state().tally.defeats == 0; ++taps) {
    if (scene.game().combat() != game::Combat::arcade) scene.tap({"space"});
    scene.pass(100, 100);
  }
  const std::int64_t turns = scene.turns();
  scene.tap({"space"});
  scene.pass(1000);
  EXPECT_EQ(scene.app.top().name(), "play");
  EXPECT_NE(end_of_health_bar(), healthy);
  scene.pass(15'000);
  EXPECT_EQ(scene.app.top().name(), "defeat");
  EXPECT_EQ(scene.turns(), turns);
}

TEST_P(EachCombat, NoStreamOfInputBreaksIt) {
  App app({}, {.saves = false});
  app.start({World(Recipe("dungeon"), "3"), {.combat = GetParam(), .hero = "mage"}});
  Canvas canvas(app.art(), least_canvas);
  Random random(1);
  for (int round = 0; round < 4000; ++round) {
    const auto action = static_cast<Action>(
        random.below(random.percent(40) ? 4 : static_cast<int>(Action::inventory)));
    const int x = random.below(least_canvas.width);
    const Point at{x, random.below(least_canvas.height)};
    const auto kind = static_cast<Input::Kind>(
        random.percent(60) ? 0 : random.below(static_cast<int>(Input::Kind::unfocused)));
    app.handle({.kind = kind, .key = app.settings().bindings.keys(action)[0], .at = at});
    app.update(random.below(100));
    if (round % 40 == 0) app.draw(canvas);
    if (app.top().name() != "dialog") app.close_menus();
  }
  EXPECT_GT(app.game().state().tally.steps, 50);
}

INSTANTIATE_TEST_SUITE_P(
    Play, EachCombat, ::testing::Values("rogue", "turn-based", "arcade"), [](const auto& each) {
      return std::string(each.param).substr(0, std::string(each.param).find('-'));
    });

}  // namespace
}  // namespace wendgate::ui
