#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "arena.hpp"
#include "wendgate/game/judgement.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/script/scripts.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::script {
namespace {

using content::Combat;
using game::Actor;
using game::Command;
using game::Event;
using game::Game;
using Picture = std::vector<std::string>;

// NOLINTBEGIN(bugprone-throwing-static-initialization): only running out of memory could throw.
const Picture cell{"#########",  //
                   "#.....#G#",  //
                   "#..B..#.#",  //
                   "#.....D.#",  //
                   "#.....###",  //
                   "#..S..###",  //
                   "#########"};
const Picture cluttered{"###########",  //
                        "#t..t..t#G#",  //
                        "#..B....#.#",  //
                        "#t...t..D.#",  //
                        "#..t...t###",  //
                        "#.t..t..###",  //
                        "#t..S..t###",  //
                        "###########"};
const Picture hall{"###############",  //
                   "#...........#G#",  //
                   "#.....B.....#.#",  //
                   "#...........D.#",  //
                   "#...........###",  //
                   "#...........###",  //
                   "#...........###",  //
                   "#.....S.....###",  //
                   "###############"};
// NOLINTEND(bugprone-throwing-static-initialization)

struct Bout {
  std::string boss;
  Combat combat = Combat::rogue;
  const Picture* room = &hall;
  int level = 2;
  std::string hero = "warrior";
  bool minds_helpers = false;  ///< It attacks them first, and not whoever is nearest.
  bool dodges = true;
};

/// A simple-minded player, with a first weapon and nothing else: no skill, armour or potion.
class Duel {
 public:
  explicit Duel(Bout bout)
      : bout_(std::move(bout)),
        setting(std::make_shared<game::Setting>(draw_world(*bout_.room, bout_.boss, bout_.level),
                                                base_rules())),
        game(begin()) {}

  void act(const Command& command) {
    if (!game.act(command)) game.act({});
    for (const Event& event : game.events()) {
      EXPECT_NE(event.kind, Event::Kind::script_failed) << event.text;
      if (const std::string line = narrate(game, event); !line.empty()) heard += line + '\n';
    }
  }

  /// Says whether the boss fell.
  bool play_out() {
    const game::Time limit = 1500 * game.pace().round;
    while (!is_won() && game.state().now < limit) act(choose());
    return is_won();
  }

  bool is_won() const { return game.state().counts[*game.world().names.find("prize")] > 0; }
  bool has_heard(std::string_view words) const { return heard.find(words) != std::string::npos; }

  /// The end of the log, and who is left.
  std::string ending() const {
    std::string text = heard.substr(heard.size() - std::min<std::size_t>(heard.size(), 300));
    for (const Actor& actor : game.state().actors) {
      text += fmt::format("{} at {},{}: {} of {}\n", game.kind_of(actor).id, actor.at.x, actor.at.y,
                          actor.health, actor.stats.health);
    }
    return text;
  }

  void go_toward(Point goal) {
    const auto way = first_step([&](Point at) { return at == goal; }, [](Point) { return true; });
    act(way ? step(*way) : Command{});
  }

  Command choose() const {
    if (!game.is_ready()) return {};
    const Actor& hero = game.commanded();
    const std::vector<Point> marked = marked_cells();
    const auto is_safe = [&](Point at) { return std::ranges::count(marked, at) == 0; };
    if (!is_safe(hero.at)) {
      const auto is_empty = [&](Point at) {
        return game.actor_at(at) == nullptr && is_indoors(at);
      };
      if (const auto way = first_step(is_safe, is_empty)) return step(*way);
    }
    for (const Actor* foe : foes()) {
      const auto aim_from = [&](Point at) {
        Actor moved = hero;
        moved.at = at;
        return game::good_target(game, moved, game.attack_of(hero), foe);
      };
      if (const std::optional<Point> target = aim_from(hero.at)) {
        return {.kind = Command::Kind::attack, .target = *target};
      }
      // A step into a foe on the way is a blow, and into a friend a change of places.
      const auto is_post = [&](Point at) {
        const Actor* other = game.actor_at(at);
        return (other == nullptr || !other->is_alive() || other->faction != hero.faction) &&
               aim_from(at);
      };
      const auto way = first_step(is_post, [&](Point at) { return is_safe(at) && is_indoors(at); });
      if (way) return step(*way);
    }
    return {};
  }

 private:
  Game begin() const {
    static const auto scripts = load_scripts(base_pack().files, *base_rules());
    const game::Options options{bout_.combat, base_rules()->creature(bout_.hero)};
    game::State state = Game(setting, scripts, options).state();
    for (Actor& hero : std::span(state.actors).first(state.heroes)) {
      hero.level = bout_.level;
      hero.health = std::numeric_limits<int>::max();
      std::fill(hero.equipment.begin() + 1, hero.equipment.end(), game::ItemId{});
    }
    return {setting, scripts, state};
  }

  bool is_indoors(Point at) const { return (*bout_.room)[at.y][at.x] != 'D'; }

  static Command step(Direction way) { return {.kind = Command::Kind::step, .way = way}; }

  std::vector<Point> marked_cells() const {
    std::vector<Point> marked;
    for (const game::Threat& threat : game.state().threats) {
      // In real time every blow is signalled, and one who fled them all would never strike.
      if (threat.is_windup || !bout_.dodges) continue;
      std::ranges::copy(game.cells_of(threat.cast), std::back_inserter(marked));
    }
    return marked;
  }

  std::vector<const Actor*> foes() const {
    std::vector<const Actor*> found;
    for (const Actor& actor : game.state().actors) {
      if (actor.faction == game::Faction::hostile) found.push_back(&actor);
    }
    std::ranges::stable_sort(found, {}, [&](const Actor* foe) {
      return std::pair(bout_.minds_helpers && foe->summoner == 0,
                       steps_between(game.commanded(), *foe));
    });
    return found;
  }

  template <class IsEnd, class Allows>
  std::optional<Direction> first_step(const IsEnd& is_end, const Allows& allows) const {
    std::vector<std::pair<Point, Direction>> queue{{game.commanded().at, Direction::north}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto [from, first] = queue[next];
      if (next > 0 && is_end(from)) return first;
      for (const Direction way : directions) {
        const Point to = from + offset(way);
        if (!game.setting().footings().at({0, to}).solid && allows(to) &&
            std::ranges::count(queue, to, &std::pair<Point, Direction>::first) == 0) {
          queue.emplace_back(to, next == 0 ? way : first);
        }
      }
    }
    return std::nullopt;
  }

  Bout bout_;

 public:
  std::shared_ptr<const game::Setting> setting;
  Game game;
  std::string heard;
};

struct Trick {
  const char* boss;
  const char* words;  ///< Said only when its trick happens.
};

constexpr auto tricks = std::to_array<Trick>({
    {"iron_castellan", "his guard is open"},
    {"bandit_queen", "rallies to the banner"},
    {"bone_king", "bones leap together"},
    {"bell_wraith", "one quiet gap"},
    {"brood_mother", "A spider unfolds"},
    {"hydra", "a new pair of eyes"},
    {"sand_pharaoh", "a king again"},
    {"sphinx", "A crack runs through"},
    {"frost_giant", "its splinters cut the Frost Giant"},
    {"rime_witch", "Ice closes over"},
    {"forge_golem", "Its fire is out"},
    {"cinder_drake", "will flare twice"},
    {"mirror_mage", "only glass"},
    {"fallen_seraph", "sure of her cause"},
});

constexpr std::array systems{Combat::rogue, Combat::turn_based, Combat::arcade};

class Boss : public ::testing::TestWithParam<int> {};

TEST_P(Boss, ShowsItsTrickAndFallsToASimplePlayer) {
  const Trick trick = tricks[GetParam()];
  const std::array heroes{"warrior", "ranger", "mage", "cleric"};
  for (const Combat combat : systems) {
    const std::string_view system = content::combat_names[static_cast<int>(combat)];
    int shown = 0;
    int bouts = 0;
    for (const Picture* room : {&cell, &cluttered, &hall}) {
      for (const bool minds_helpers : {false, true}) {
        for (const int level : {2, 3 + bouts % 7, 10 + bouts % 10, 20}) {
          const Bout bout{trick.boss,   combat, room, level, heroes[(bouts + bouts / 4) % 4],
                          minds_helpers};
          SCOPED_TRACE(
              fmt::format("{}, bout {}, a {} of level {}", system, bouts, bout.hero, level));
          Duel duel(bout);
          EXPECT_TRUE(duel.play_out()) << duel.ending();
          shown += duel.has_heard(trick.words) ? 1 : 0;
          ++bouts;
        }
      }
    }
    EXPECT_GE(shown, bouts / 4) << system;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Boss, ::testing::Range<int>(0, tricks.size()),
                         [](const auto& tested) { return tricks[tested.param].boss; });

TEST_P(Boss, GoesOnTheSameWithANewHostAndAfterALoad) {
  for (const Combat combat : systems) {
    Duel steady({tricks[GetParam()].boss, combat, &cluttered});
    Duel reloaded = steady;
    const auto host = load_scripts(base_pack().files, *base_rules());
    for (int command = 0; command < 150 && !steady.is_won(); ++command) {
      reloaded.game = Game(steady.setting, host, reloaded.game.state());
      reloaded.act(steady.choose());
      steady.act(steady.choose());
      ASSERT_TRUE(steady.game.state() == reloaded.game.state()) << command;
    }
  }
}

TEST(Bosses, SignalNothingThatALoneHeroCannotEscape) {
  for (const auto& [boss, harm] : {std::pair{"iron_castellan", "splits you"},
                                   {"bell_wraith", "deafens you"},
                                   {"sand_pharaoh", "scours you"},
                                   {"sphinx", "confounds you"},
                                   {"frost_giant", "ice down on you"},
                                   {"forge_golem", "scalds you"},
                                   {"cinder_drake", "scorches you"}}) {
    for (const Picture* room : {&cell, &cluttered, &hall}) {
      Duel nimble({boss, Combat::rogue, room});
      nimble.play_out();
      EXPECT_FALSE(nimble.has_heard(harm)) << nimble.heard;
    }
    Duel stubborn({.boss = boss, .dodges = false});
    stubborn.play_out();
    EXPECT_TRUE(stubborn.has_heard(harm)) << boss;
  }
}

TEST(Bosses, ABoneKingWithNoJarsStaysDown) {
  Duel duel({.boss = "bone_king", .minds_helpers = true});
  EXPECT_TRUE(duel.play_out());
  EXPECT_TRUE(duel.has_heard("not my last"));
  EXPECT_FALSE(duel.has_heard("bones leap together"));
}

TEST(Bosses, AWitchWhoseShardsAreBrokenLosesHerShell) {
  for (const Combat combat : systems) {
    Duel duel({.boss = "rime_witch", .combat = combat, .hero = "ranger", .minds_helpers = true});
    EXPECT_TRUE(duel.play_out());
    EXPECT_TRUE(duel.has_heard("shell falls in on her"));
  }
}

TEST(Bosses, AHeadThatIsBurntStaysOff) {
  Duel duel({.boss = "hydra", .level = 1, .hero = "mage", .minds_helpers = true});
  for (int turn = 0; turn < 30; ++turn) {
    Command command = duel.choose();
    if (command.kind == Command::Kind::attack) {
      command.kind = Command::Kind::skill;
      command.skill = base_rules()->skill("firebolt");
    }
    duel.act(command);
  }
  EXPECT_TRUE(duel.has_heard("seared shut"));
  EXPECT_FALSE(duel.has_heard("a new pair of eyes"));
}

TEST(Bosses, ASeraphWhoIsLeftToPrayDespairs) {
  for (const Combat combat : systems) {
    Duel duel({"fallen_seraph", combat});
    for (int turn = 0; turn < 300; ++turn) duel.act({});
    EXPECT_TRUE(duel.has_heard("wings droop"));
    EXPECT_FALSE(duel.has_heard("sure of her cause"));
  }
}

TEST(Bosses, BringBackOnlyTheHelpersThatWereLeftStanding) {
  Duel duel({.boss = "bone_king", .room = &cell, .minds_helpers = true});
  const auto jars = [&] {
    return std::ranges::count(duel.game.state().actors, base_rules()->creature("soul_jar"),
                              &Actor::kind);
  };
  for (int turn = 0; turn < 60 && !duel.has_heard("jar is slain"); ++turn) duel.act(duel.choose());
  EXPECT_EQ(jars(), 1);
  for (int turn = 0; turn < 60; ++turn) duel.go_toward({7, 2});
  EXPECT_EQ(jars(), 0);
  for (int turn = 0; turn < 60 && jars() == 0; ++turn) duel.go_toward({3, 3});
  EXPECT_EQ(jars(), 1) << duel.ending();
}

TEST(Bosses, AreAllTestedLargeAndScripted) {
  const std::vector<content::CreatureId> bosses =
      base_rules()->all_of(content::Creature::Role::boss);
  EXPECT_EQ(bosses.size(), tricks.size());
  std::set<std::string> scripts;
  for (const content::CreatureId id : bosses) {
    EXPECT_TRUE((*base_rules())[id].large);
    scripts.insert((*base_rules())[id].script);
  }
  EXPECT_EQ(scripts.size(), bosses.size());
}

}  // namespace
}  // namespace wendgate::script
