#include "wendgate/plot/locks.hpp"

#include <algorithm>

#include "wendgate/logic/prover.hpp"
#include "wendgate/testing/properties.hpp"

namespace wendgate::plot {
namespace {

using testing::any_of;

int count_of(const LockPlan& plan, GateUse use) {
  return static_cast<int>(std::ranges::count(plan.gates, use, &GatePlan::use));
}

logic::Graph graph_of(const Level& level, const LockPlan& plan) {
  logic::Graph graph{.start = level.entrance, .goal = {{level.exit}, {}}};
  for (int section = 0; section < level.sections; ++section) {
    graph.sections.push_back(std::to_string(section));
  }
  for (const GatePlan& planned : plan.gates) {
    if (planned.use == GateUse::blocked) continue;
    const std::string id = "gate" + std::to_string(graph.gates.size());
    logic::Gate& gate = graph.gates.emplace_back(logic::Gate{id, planned.far, planned.near});
    gate.one_way = planned.use == GateUse::ledge;
    if (planned.use == GateUse::open || gate.one_way) continue;
    const logic::NameId key = graph.names.intern(planned.use == GateUse::locked ? "small_key" : id);
    gate.rule = planned.use == GateUse::locked ? logic::Rule{.spends = {{key, 1}}}
                                               : logic::Rule{.needs = logic::Condition::has(key)};
    graph.events.push_back({"key_of_" + id, {planned.key}, {.gives = {{key, 1}}}});
  }
  return graph;
}

TEST(Locks, FollowTheMethodOnAHouseWithACellar) {
  enum Section : std::uint8_t { garden, hall, kitchen, stairs, attic, cellar, tunnel, laboratory };
  const Level house{.sections = 8,
                    .gates = {{garden, hall, 1},
                              {hall, kitchen, 1},
                              {hall, stairs, 1},
                              {stairs, attic, 1},
                              {hall, cellar, 1},
                              {cellar, tunnel, 1},
                              {tunnel, laboratory, 1},
                              {garden, kitchen, 5},
                              {garden, tunnel, 9}},
                    .entrance = garden,
                    .exit = laboratory};
  const LockPlan plan = *plan_locks(house, {.locks = 1, .loops = 0}, Random(1));
  EXPECT_EQ(plan.critical_path, (std::vector<int>{garden, hall, cellar, tunnel, laboratory}));
  EXPECT_EQ(plan.gates[7].use, GateUse::blocked);
  EXPECT_EQ(plan.gates[8].use, GateUse::blocked);
  EXPECT_EQ(plan.gates[6].use, GateUse::boss);
  const GatePlan& lock = *std::ranges::find(plan.gates, GateUse::locked, &GatePlan::use);
  EXPECT_TRUE(lock.far == cellar || lock.far == tunnel) << "no side section lies before the hall";
  EXPECT_EQ(lock.key, attic);

  const GatePlan loop = plan_locks(house, {.locks = 1, .loops = 100}, Random(1))->gates[8];
  EXPECT_TRUE(loop.use == GateUse::shortcut || loop.use == GateUse::ledge);
  EXPECT_EQ(loop.far, tunnel);
}

TEST(Locks, AreRefusedWhereThereAreTooFewGates) {
  const Level corridor{.sections = 3, .gates = {{0, 1}, {1, 2}}, .exit = 2};
  EXPECT_TRUE(plan_locks(corridor, {.locks = 1}, Random(1)));
  EXPECT_FALSE(plan_locks(corridor, {.locks = 2}, Random(1)));
}

RC_GTEST_PROP(Locks, NeverStrandThePlayerOnAnyGraph, ()) {
  Random random = testing::any_random();
  Level level{.sections = any_of(2, 30)};
  level.exit = level.sections - 1;
  for (int section = 1; section < level.sections; ++section) {
    const int parent = random.between(std::max(section - 5, 0), section - 1);
    level.gates.push_back({parent, section, random.below(50)});
    const int other = random.below(section);
    if (random.percent(40)) level.gates.push_back({section, other, random.below(50)});
  }
  const int locks = any_of(0, std::min(level.sections - 2, 8));
  const LockPlan plan = plan_locks(level, {locks, any_of(0, 100)}, random).value();
  RC_ASSERT(count_of(plan, GateUse::locked) == locks);
  RC_ASSERT(count_of(plan, GateUse::boss) == 1);
  RC_ASSERT(count_of(plan, GateUse::open) + locks + 1 == level.sections - 1);
  RC_ASSERT(logic::prove(graph_of(level, plan)).verdict == logic::Verdict::proved);
}

}  // namespace
}  // namespace wendgate::plot
