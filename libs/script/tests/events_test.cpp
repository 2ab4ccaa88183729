#include <algorithm>

#include "arena.hpp"
#include "wendgate/game/people.hpp"
#include "wendgate/script/scripts.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::script {
namespace {

using game::Command;
using game::Event;
using Lines = std::vector<std::string>;

/// A hall with a place to the east of the start, a chest beyond it, and Maren to the south.
class Scene {
 public:
  explicit Scene(const std::string& place, const std::string& kind = "") {
    world = draw_world({"...l....", "BSp.....", ".f......", ".......G"}, "bone_king", 1);
    named("porch").title = place;
    named("porch").holding.kind = kind;
    named("porch").area.width = 2;
    named("lever").name = "chest_1";
    world::Object& self = named("guide");
    self.title = "Maren";
    self.holding.dweller = "bard";
    self.mishap = self.anywhere = true;
    world.lore.people.push_back({.self = ref_of(self), .temper = "gruff"});
  }

  world::Object& named(std::string_view name) {
    return *std::ranges::find(world.maps[0].objects, name, &world::Object::name);
  }
  world::ObjectRef ref_of(const world::Object& object) const {
    return {0, static_cast<int>(&object - world.maps[0].objects.data())};
  }

  /// The boss stands idle, one blow from death.
  void begin(int hour, int level = 1) {
    const auto setting = std::make_shared<const game::Setting>(world, base_rules());
    const auto scripts = load_scripts(files, *base_rules());
    game::State state = game::Game(setting, scripts, game::Options{}).state();
    state.minutes_skipped = (hour + 16) % 24 * 60;
    state.actors[0].level = level;
    for (game::Actor& actor : state.actors) {
      if (actor.faction != game::Faction::hostile) continue;
      actor.health = 1;
      actor.memory = {};
      actor.ready_at = 100 * game::beat;
    }
    game_.emplace(setting, scripts, state);
  }

  const game::Game& game() const { return *game_; }
  void act(const Command& command) {
    game_->act(command);
    for (const Event& event : game_->events()) {
      EXPECT_NE(event.kind, Event::Kind::script_failed) << event.text;
      if (event.kind == Event::Kind::said) heard.push_back(event.text);
    }
  }
  void go(std::string_view letters) {
    for (const char letter : letters) {
      act({.kind = Command::Kind::step, .way = directions[std::string_view("nesw").find(letter)]});
    }
  }
  bool is(std::string_view status) const {
    return std::ranges::count(game().leader().afflictions, game().rules().status(status),
                              &game::Affliction::status) > 0;
  }
  auto count(std::string_view kind) const {
    return std::ranges::count(game().state().actors, game().rules().creature(kind),
                              &game::Actor::kind);
  }

  world::World world;
  content::PackFiles files = base_pack().files;
  Lines heard;

 private:
  std::optional<game::Game> game_;
};

TEST(Events, AShrineBlessesOnceADay) {
  Scene scene("a wayside shrine");
  scene.begin(9);
  scene.go("ewe");
  EXPECT_TRUE(scene.is("blessed"));
  EXPECT_EQ(std::ranges::count_if(
                scene.heard, [](const auto& line) { return line.starts_with("Someone has left"); }),
            1);
}

TEST(Events, AVaultsChestMayBeCursedOrHaveCompany) {
  int curses = 0;
  int mimics = 0;
  constexpr int tries = 16;
  for (int seed = 0; seed < tries; ++seed) {
    Scene scene("a strongroom");
    scene.world.seed = std::to_string(seed);
    scene.begin(9, 3);
    scene.go("een");
    curses += scene.is("cursed") ? 1 : 0;
    mimics += static_cast<int>(scene.count("mimic"));
  }
  EXPECT_GT(curses, 0);
  EXPECT_GT(mimics, 0);
  EXPECT_LT(curses + mimics, tries);
}

TEST(Events, AGraveyardRisesOnceAndOnlyAtNight) {
  for (const auto& [hour, risen] : {std::pair(12, 0), std::pair(23, 2)}) {
    Scene scene("a graveyard");
    scene.begin(hour, 3);
    const std::vector<logic::Count> counts = scene.game().state().counts;
    scene.go("ewe");
    EXPECT_EQ(scene.count("skeleton"), risen);
    EXPECT_EQ(scene.game().state().counts, counts);
  }
}

TEST(Events, TheBardSingsAtDusk) {
  for (const auto& [hour, songs] : {std::pair(12, 0), std::pair(19, 1)}) {
    Scene scene("the Drowned Rat", "tavern");
    scene.begin(hour);
    scene.go("ewe");
    EXPECT_EQ(std::ranges::count_if(scene.heard,
                                    [](const auto& line) { return line.starts_with("My love"); }),
              songs);
  }
}

TEST(Events, ATownCheersAFallenBossOnce) {
  Scene scene("Dunby");
  scene.world.towns = {"Dunby"};
  scene.named("porch").area = {17, 0, 1, 1};
  world::Map& map = scene.world.maps[0];
  const Size size{20, 4};
  map.ground = Grid<world::TerrainId>(size, 1);
  map.cover = Grid<world::TerrainId>(size);
  map.zones = Grid<world::ZoneMark>(size);
  scene.named("boss").holding.dweller = "brood_mother";
  scene.begin(9);
  for (int blow = 0; blow < 9 && scene.game().state().tally.kills == 0; ++blow) {
    scene.act({.kind = Command::Kind::attack, .target = {0, 1}});
  }
  scene.go("eeeeeeeewwee");
  EXPECT_EQ(std::ranges::count(scene.heard, "Heard what you did. Not bad."), 1);
  EXPECT_EQ(regard_of(scene.game(), scene.game().setting().people()[0]), 5);
}

TEST(Events, APacksHooksHearOfTopicsAndStepsAndKeepTheEvents) {
  Scene scene("a sacred spring");
  world::Object deed{.type = world::ObjectType::event, .name = "deed", .area = {1, 2, 1, 1}};
  deed.rule = {.needs = logic::Condition::parse("not dead", scene.world.names),
               .gives = logic::parse_amounts("told", scene.world.names)};
  scene.named("guide").rule.gives = logic::parse_amounts("dead", scene.world.names);
  const world::ObjectRef ref = scene.ref_of(scene.world.maps[0].objects.emplace_back(deed));
  const logic::Condition told = logic::Condition::parse("told", scene.world.names);
  scene.world.lore.people[0].topics.push_back(
      {.keyword = "The Ring", .ask = "Well?", .answer = "No.", .deed = ref});
  scene.world.lore.quests.push_back(
      {.id = "ring", .steps = {{.done = told, .ways = {ref}}}, .ends = {{.when = told}}});
  scene.files["scripts/main.lua"] = R"(return require("events.all").with({
    ask = function(who, keyword, tone)
      who:change_regard(7)
      who:say(("%s %s %s %d %s %s"):format(who.name, who.trade, who.temper, who.regard, keyword, tone))
      game.say(("%s %s %s %d"):format(game.quest("ring"), game.quest("no"), game.leader.name, game.hour))
      return true
    end,
    step = function(quest, number) game.say(("%s %d %s"):format(quest, number, game.quest(quest))) end,
  }))";
  scene.begin(9);
  scene.act({.kind = Command::Kind::say, .target = {1, 2}, .keyword = "ring"});
  EXPECT_EQ(scene.heard,
            (Lines{"Well?", "Maren bard gruff 7 ring plain", "open nil nil 9", "ring 1 finished"}));
  scene.go("e");
  EXPECT_TRUE(scene.is("blessed"));
}

}  // namespace
}  // namespace wendgate::script
