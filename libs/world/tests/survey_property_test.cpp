#include <algorithm>

#include <gtest/gtest.h>

#include "cell_game.hpp"
#include "sketch.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/testing/setting.hpp"
#include "wendgate/world/review.hpp"
#include "wendgate/world/tour.hpp"

namespace wendgate::world {
namespace {

using logic::Verdict;

/// Tiny worlds in which anything may lie on anything.
class Jumble {
 public:
  explicit Jumble(Random random) : random_(random) {
    using S = Sketch;
    constexpr std::array<TerrainId, 12> grounds{S::floor, S::floor, S::floor, S::floor,
                                                S::floor, S::floor, S::floor, S::floor,
                                                S::wall,  S::water, S::water, S::red};
    for (int maps = random_.percent(35) ? 2 : 1; maps > 0; --maps) {
      const int width = random_.between(3, 6);
      Map& map = sketch_.world.maps[sketch_.add_map({width, random_.between(2, 3)})];
      for (TerrainId& cell : map.ground.cells()) {
        cell = random_.percent(3) ? 0 : random_.pick(grounds);
      }
      for (TerrainId& cell : map.cover.cells()) {
        cell = random_.percent(6) ? random_.between(1, 5) : 0;
      }
    }
    sketch_.world.limits = sketch_.amounts("key 2, boat 1, red 1");
    if (random_.percent(90)) sketch_.world.inventory = sketch_.amounts(random_.pick(gifts));
    add({.type = ObjectType::start});
    const Object goal{.type = ObjectType::goal, .rule = {.needs = maybe_needs(10)}};
    add(goal);
    if (random_.percent(15)) add(goal);
    for (int more = random_.percent(25) ? random_.between(1, 2) : 0; more > 0; --more) {
      add({.type = ObjectType::goal, .rule = {.needs = maybe_needs(90)}});
    }
    if (random_.percent(40)) add_cliff();
    for (int count = random_.between(0, 4); count > 0; --count) add_gate();
    for (int count = random_.between(1, 4); count > 0; --count) add_event();
    // Labels give portals somewhere new to lead.
    add({.type = ObjectType::label});
    add({.type = ObjectType::label});
    for (int count = random_.between(1, 4); count > 0; --count) add_portal();
  }

  const World& world() const { return sketch_.world; }

 private:
  static constexpr std::array gifts{"key", "key", "boat", "red", "key 2"};

  logic::Condition maybe_needs(int chance) {
    constexpr std::array texts{"boat", "key", "red", "not red", "not boat", "boat or key >= 2",
                               "false"};
    return random_.percent(chance) ? sketch_.needs(random_.pick(texts)) : logic::Condition{};
  }

  logic::Rule rule(int needs, int spends, int gives) {
    logic::Rule rule{.needs = maybe_needs(needs)};
    if (random_.percent(spends)) {
      rule.spends = sketch_.amounts(random_.percent(85) ? "key" : "boat");
    }
    if (random_.percent(gives)) rule.gives = sketch_.amounts(random_.pick(gifts));
    return rule;
  }

  void add(Object object) {
    const int index = random_.below(static_cast<int>(world().maps.size()));
    const Map& map = world().maps[index];
    const Point corner = random_.in(map.ground.bounds());
    const int width = random_.percent(20) ? 2 : 1;
    object.area =
        Rect::of(corner, {width, random_.percent(30) ? 3 : 1}).clipped(map.ground.bounds());
    const auto clashes = [&](const Object& other) {
      return object.type == ObjectType::gate && other.type == object.type &&
             other.area.overlaps(object.area);
    };
    if (std::ranges::none_of(map.objects, clashes)) {
      refs_.push_back(sketch_.add({index, corner}, object));
    }
  }

  void add_gate() {
    Object gate{.type = ObjectType::gate, .rule = rule(15, 50, 15)};
    if (random_.percent(25)) gate.lock = "shared";
    if (random_.percent(45)) gate.direction = random_.pick(directions);
    add(gate);
  }

  /// A ledge right across the first map.
  void add_cliff() {
    const Rect map = world().maps[0].ground.bounds();
    const Rect line{random_.between(1, map.width - 2), 0, 1, map.height};
    sketch_.add({}, {.type = ObjectType::gate,
                     .area = line,
                     .direction = random_.percent(50) ? Direction::east : Direction::west});
  }

  void add_event() {
    Object event{.type = ObjectType::event, .rule = rule(15, 25, 80)};
    if (random_.percent(20)) event.rule.toggles = {sketch_.world.names.intern("red")};
    event.repeat = random_.percent(20);
    event.solid = random_.percent(20);
    event.mishap = random_.percent(20);
    event.anywhere = random_.percent(10);
    add(event);
  }

  void add_portal() {
    Object portal{.type = ObjectType::portal, .rule = rule(15, 15, 10)};
    portal.target = random_.pick(refs_);
    portal.mishap = random_.percent(35);
    portal.anywhere = random_.percent(8);
    add(portal);
  }

  Random random_;
  Sketch sketch_;
  std::vector<ObjectRef> refs_;
};

std::optional<CellGame::State> replay(const World& world, const CellGame& game,
                                      const std::vector<Leg>& legs) {
  std::optional<CellGame::State> state = game.start();
  for (const Leg& leg : legs) {
    if (state->at() != Position{leg.map, leg.path.front()}) return std::nullopt;
    for (const Point cell : std::span(leg.path).subspan(1)) {
      state = game.is_won(*state) ? std::nullopt : game.step(*state, cell);
      if (!state) return state;
    }
    const ObjectType type = leg.object ? world[*leg.object].type : ObjectType::label;
    if (type != ObjectType::event && type != ObjectType::portal) continue;
    state = game.is_won(*state) ? std::nullopt : game.use(*state, *leg.object);
    if (!state) return state;
  }
  return state;
}

Verdict expect_agreement(const World& world) {
  validate(world);
  const CellGame game(world);
  const Survey surveyed = survey(world);
  logic::validate(surveyed.graph);
  const logic::Proof proof = logic::prove(surveyed.graph);
  EXPECT_EQ(proof.verdict, game.verdict());
  if (proof.walkthrough) {
    const auto end = replay(world, game, tour(world, surveyed, *proof.walkthrough));
    EXPECT_TRUE(end && game.is_won(*end));
  }
  if (proof.trap) {
    const auto end = replay(world, game, tour(world, surveyed, *proof.trap));
    EXPECT_TRUE(end && !game.can_win(*end));
  }
  return proof.verdict;
}

TEST(Survey, HasTheVerdictOfASearchOverCellsAndItsTracesReplayThere) {
  const int count = testing::setting("WENDGATE_RANDOM_MAPS", 3000);
  std::map<Verdict, int> verdicts;
  for (int seed = 0; seed < count && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    ++verdicts[expect_agreement(Jumble(Random(seed)).world())];
  }
  for (const Verdict verdict : {Verdict::proved, Verdict::softlock, Verdict::unwinnable}) {
    EXPECT_GT(verdicts[verdict], count / 10) << name_of(verdict);
  }
}

std::optional<World> amended(World world, std::span<const logic::Change> changes) {
  for (const logic::Change& change : changes) {
    if (!amend(world, survey(world), change)) return std::nullopt;
  }
  return world;
}

/// Returns whether it has a repair.
bool expect_true_story_and_repairs(const World& world) {
  const Survey surveyed = survey(world);
  const logic::Proof proof = logic::prove(surveyed.graph);
  const std::optional<logic::Story> story = explain(surveyed.graph, proof).goal;
  if (!story) return false;
  const CellGame game(world);
  const auto end = replay(world, game, tour(world, surveyed, story->trap));
  EXPECT_TRUE(end && !game.can_win(*end));
  if (story->is_turn_known) {
    const logic::Trace lead_up(story->trap.begin(), story->trap.end() - 1);
    const auto before = replay(world, game, tour(world, surveyed, lead_up));
    EXPECT_TRUE(before && game.can_win(*before));
  }
  const auto rebuild = [&](std::span<const logic::Change> changes) {
    const std::optional<World> other = amended(world, changes);
    return other ? std::optional(survey(*other).graph) : std::nullopt;
  };
  const std::vector<logic::Repair> repairs =
      find_repairs(surveyed.graph, proof, *story, {}, rebuild);
  for (const logic::Repair& repair : repairs) {
    const World better = *amended(world, repair);
    validate(better);
    EXPECT_EQ(CellGame(better).verdict(), Verdict::proved);
  }
  return !repairs.empty();
}

TEST(Review, StoriesAndRepairsHoldOnTheCells) {
  const int count = testing::setting("WENDGATE_RANDOM_MAPS", 600);
  int mended = 0;
  for (int seed = 0; seed < count && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    mended += expect_true_story_and_repairs(Jumble(Random(seed)).world()) ? 1 : 0;
  }
  EXPECT_GT(mended, count / 10);
}

TEST(Review, MendsALedgeAKeyTooFewAndABoatOverTheWater) {
  using Rows = std::vector<std::string>;
  for (const Rows& rows :
       {Rows{"S...k", "#v###", "..D.G"}, Rows{"S.D..D.", "kkD..#G"}, Rows{"S.~~.b", "..~~.G"}}) {
    EXPECT_TRUE(expect_true_story_and_repairs(Sketch(rows).world)) << rows[0];
  }
}

TEST(Review, FindsTheLocksThatCanBeWalkedAround) {
  const auto count = [](const std::vector<std::string>& rows) {
    const World world = Sketch(rows).world;
    return bypassed_locks(world, survey(world)).size();
  };
  EXPECT_EQ(count({"Sk#.G", "..D..", "..#..", "....."}), 1);
  EXPECT_EQ(count({"Sk#.G", "..D..", "..#.."}), 0);
  EXPECT_EQ(count({"Skk#.G", "...D..", "...D.."}), 0);
  EXPECT_EQ(count({"Sk...", "#D#v#", "G...."}), 1);
  EXPECT_EQ(count({"G....", "#D#v#", "Sk..."}), 0);
}

}  // namespace
}  // namespace wendgate::world
