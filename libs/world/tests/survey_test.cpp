#include "wendgate/world/survey.hpp"

#include "sketch.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/world/effort.hpp"
#include "wendgate/world/tour.hpp"

namespace wendgate::world {
namespace {

using logic::Verdict;

Verdict verdict_of(const World& world) { return logic::prove(survey(world).graph).verdict; }
Verdict verdict_of(std::initializer_list<std::string> rows) {
  return verdict_of(Sketch(rows).world);
}

TEST(Survey, ADoorBetweenTwoRoomsIsOneGate) {
  const logic::Graph graph = survey(Sketch({"S.#..", "k.D.G"}).world).graph;
  EXPECT_EQ(graph.sections.size(), 3);  // The two rooms, and the goal's cell.
  EXPECT_EQ(graph.gates.size(), 2);
  EXPECT_EQ(logic::prove(graph).verdict, Verdict::proved);
}

TEST(Survey, SeesWhatTheCellsAllowAndNotWhatWasMeant) {
  EXPECT_EQ(verdict_of({"S.#..", "..D.G"}), Verdict::unwinnable);
  EXPECT_EQ(verdict_of({"Sb~..", "..D.G"}), Verdict::proved);
  EXPECT_EQ(verdict_of({"S.=..", "..D.G"}), Verdict::proved);
  EXPECT_EQ(verdict_of({"S.#", ".#G"}), Verdict::unwinnable);
}

TEST(Survey, ALedgeBeforeTheKeyIsATrap) {
  EXPECT_EQ(verdict_of({"S..k", "#v##", "..DG"}), Verdict::softlock);
  EXPECT_EQ(verdict_of({"S...", "#v##", "k.DG"}), Verdict::proved);
}

TEST(Survey, AFloorThatCanShutIsNotOneSection) {
  Sketch sketch({"StrrrrG"});
  EXPECT_EQ(verdict_of(sketch.world), Verdict::proved);
  sketch.add({0, {0, 0}}, {.type = ObjectType::event,
                           .rule = {.spends = sketch.amounts("red")},
                           .mishap = true,
                           .anywhere = true});
  EXPECT_EQ(verdict_of(sketch.world), Verdict::softlock);
}

TEST(Survey, ThePlayerMayWalkPastTheGoalIntoAPit) {
  EXPECT_EQ(verdict_of({"S.G", "#v#", "#.#"}), Verdict::softlock);
  EXPECT_EQ(verdict_of({"SG.", "##v", "##."}), Verdict::proved);
}

TEST(Tour, TellsEachThingThatMatters) {
  const World world = Sketch({"S.k#b#.", "...D.~G"}).world;
  const Survey surveyed = survey(world);
  std::vector<std::string> texts;
  for (const Leg& leg : tour(world, surveyed, *logic::prove(surveyed.graph).walkthrough)) {
    texts.push_back(leg.text);
  }
  EXPECT_EQ(texts, (std::vector<std::string>{"Take a key.", "Unlock a door.", "Take the boat.",
                                             "Cross the water with the boat.", "Reach the goal."}));
}

TEST(Openings, ComeInWavesAndLeaveOutWhatNeverOpens) {
  const World world = Sketch({"SkD.bD.#.", "~#######G"}).world;
  const Survey surveyed = survey(world);
  const Openings opened = openings(surveyed);
  const auto wave_at = [&](Point cell) {
    return opened.wave_of_section[surveyed.section_at({0, cell})];
  };
  EXPECT_EQ(wave_at({0, 0}), 0);
  EXPECT_EQ(wave_at({3, 0}), 1);
  EXPECT_EQ(wave_at({0, 1}), 2);
  EXPECT_EQ(wave_at({6, 0}), Openings::never);
  EXPECT_EQ(world[opened.opened_by.at(2).at(0)].title, "the boat");
  EXPECT_TRUE(is_walkable(surveyed, opened, {0, {2, 0}}));
  EXPECT_FALSE(is_walkable(surveyed, opened, {0, {5, 0}}));
  EXPECT_EQ(count_walkable(surveyed, opened), 6);
}

TEST(Openings, FollowAPlateThatOpensAGateTriedBefore) {
  Sketch sketch({"G..S..."});
  sketch.add({0, {2, 0}}, {.type = ObjectType::gate, .rule = {.needs = sketch.needs("pressed")}});
  sketch.add({0, {5, 0}}, {.type = ObjectType::gate, .rule = {.gives = sketch.amounts("pressed")}});
  const Survey surveyed = survey(sketch.world);
  EXPECT_EQ(count_walkable(surveyed, openings(surveyed)), 7);
}

TEST(Survey, AGoalWhoseNeedsHoldEndsTheGameBeforeTheTrapBehindIt) {
  const auto verdict_with = [](std::string_view needs) {
    Sketch sketch({"GS.", "##v", "##."});
    sketch.add({0, {2, 0}}, {.type = ObjectType::goal, .rule = {.needs = sketch.needs(needs)}});
    return logic::prove(survey(sketch.world).graph).verdict;
  };
  EXPECT_EQ(verdict_with("not key"), logic::Verdict::proved);
  EXPECT_EQ(verdict_with("key"), logic::Verdict::softlock);
}

TEST(Effort, CountsStepsOldGroundAndChoices) {
  const auto effort = [](const std::string& row) {
    const World world = Sketch({row}).world;
    const Survey surveyed = survey(world);
    const Effort found = effort_of(world, surveyed, *logic::prove(surveyed.graph).walkthrough);
    return std::tuple(found.steps, found.backtracking, found.branching);
  };
  EXPECT_EQ(effort("SkD.G"), std::tuple(4, 0, 10));
  EXPECT_EQ(effort("k.S.D.G"), std::tuple(8, 25, 10));
  // The key or the boat; then the other, or perhaps the door; then what is left.
  EXPECT_GT(std::get<2>(effort("kbS.D~G")), 10);
}

TEST(Validate, NamesWhatIsWrong) {
  const auto is_refused = [](const World& world, std::string_view words) {
    return testing::refuses([&] { validate(world); }, words);
  };
  EXPECT_TRUE(is_refused(Sketch({"S."}).world, "there is no goal"));
  EXPECT_TRUE(is_refused(Sketch({"SSG"}).world, "there are 2 starts"));
  Sketch overlap({"SDG"});
  overlap.add({0, {1, 0}}, {.type = ObjectType::gate});
  EXPECT_TRUE(is_refused(overlap.world, "overlap at 1,0"));
  Sketch outside({"SG"});
  outside.add({0, {2, 0}}, {.type = ObjectType::event});
  EXPECT_TRUE(
      is_refused(outside.world, R"(map "map0": event "event3": it does not lie on the map)"));
}

TEST(Hash, ChangesWithACellOrARule) {
  const World world = Sketch({"SkDG"}).world;
  World other = world;
  EXPECT_EQ(hash_of(other), hash_of(world));
  other.maps[0].cover[{0, 0}] = Sketch::bridge;
  EXPECT_NE(hash_of(other), hash_of(world));
  other = world;
  other.maps[0].objects[2].rule.spends[0].count = 2;
  EXPECT_NE(hash_of(other), hash_of(world));
}

}  // namespace
}  // namespace wendgate::world
