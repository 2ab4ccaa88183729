#include "wendgate/plot/progression.hpp"

#include <algorithm>
#include <set>

#include "wendgate/content/layers.hpp"
#include "wendgate/plot/namer.hpp"
#include "wendgate/testing/properties.hpp"

namespace wendgate::plot {
namespace {

using Kind = FrontierPlan::Kind;

const content::Pack& base() {
  static const content::Pack pack = content::read_pack(content::base_files());
  return pack;
}

/// Zones in rows of three, each touching those beside, above and below it.
std::vector<Frontier> patchwork(int zones) {
  std::vector<Frontier> frontiers;
  for (int zone = 0; zone < zones; ++zone) {
    if (zone % 3 > 0) frontiers.push_back({zone - 1, zone});
    if (zone >= 3) frontiers.push_back({zone - 3, zone});
  }
  return frontiers;
}

Progression plan(int zones, const Random& random) {
  return plan_progression(base(), content::read_preset(base(), "adventure").overworld, zones,
                          patchwork(zones), random);
}

/// The zones that a player reaches who wins every prize but one.
ZoneSet reached_without(int withheld, const Progression& plan,
                        const std::vector<Frontier>& frontiers) {
  ZoneSet reached = only(plan.order.sequence.front());
  for (ZoneSet before = 0; before != reached;) {
    before = reached;
    for (std::size_t index = 0; index < frontiers.size(); ++index) {
      const ZoneSet ends = only(frontiers[index].a) | only(frontiers[index].b);
      const auto is_won = [&](int zone) { return zone != withheld && holds(reached, zone); };
      const FrontierPlan& way = plan.frontiers[index];
      if (way.kind != Kind::closed && (reached & ends) != 0 &&
          std::ranges::all_of(way.openers, is_won)) {
        reached |= ends;
      }
    }
  }
  return reached;
}

RC_GTEST_PROP(Progression, EveryPrizeIsNeededAndNoBypassBreaksTheOrder, ()) {
  const int zones = testing::any_of(1, 40);
  const std::vector<Frontier> frontiers = patchwork(zones);
  const Progression planned = plan(zones, testing::any_random());
  const int last = planned.order.sequence.back();
  RC_ASSERT(reached_without(last, planned, frontiers) == only(zones) - 1);
  for (int withheld = 0; withheld < zones; ++withheld) {
    const ZoneSet reached = reached_without(withheld, planned, frontiers);
    RC_ASSERT(holds(reached, last) == (withheld == last));
    for (int zone = 0; zone < zones; ++zone) {
      RC_ASSERT(holds(reached, zone) != holds(planned.order.steps[zone].before, withheld));
    }
  }
}

RC_GTEST_PROP(Progression, AnAdventureBranchesAndHasSixBiomesAndSixAbilities, ()) {
  const Progression planned = plan(testing::any_of(9, 10), testing::any_random());
  std::set<int> biomes;
  std::set<int> barriers;
  for (const ZonePlan& zone : planned.zones) {
    biomes.insert(zone.biome);
    if (zone.prize == Prize::ability) barriers.insert(zone.barrier);
    if (zone.twin) RC_ASSERT(zone.biome == planned.zones[*zone.twin].biome);
  }
  RC_ASSERT(biomes.size() >= 6U && barriers.size() >= 6U);
  RC_ASSERT(planned.order.steps[planned.order.sequence.back()].openers.size() >= 2U);
  RC_ASSERT(base().biomes[planned.zones[planned.order.sequence.front()].biome].gentle);
  RC_ASSERT(!planned.zones[planned.order.sequence.front()].caches.empty());
}

TEST(Progression, SomeRiversDivideOneBiome) {
  int twins = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const Progression planned = plan(9, Random(seed));
    for (int zone = 0; zone < 9; ++zone) {
      if (!planned.zones[zone].twin) continue;
      ++twins;
      EXPECT_EQ(base().barriers[planned.frontiers[*planned.order.steps[zone].entrance].barrier].id,
                "river");
    }
  }
  EXPECT_GE(twins, 5);
}

TEST(Namer, NeverRepeatsAName) {
  Namer namer(base().words, Random(1));
  std::set<std::string> names;
  for (int count = 0; count < 200; ++count) names.insert(namer.zone(base().biomes[0]));
  EXPECT_EQ(names.size(), 200);
}

const content::Biome& biome(std::string_view id) {
  return *std::ranges::find(base().biomes, id, &content::Biome::id);
}

TEST(Namer, ACrowdOfOnePeopleNeedsNoNumbers) {
  Namer namer(base().words, Random(1));
  std::set<std::string> names;
  for (int count = 0; count < 400; ++count) {
    const std::string name = namer.person(&biome("tundra"), count % 2 == 0 ? "she" : "he");
    EXPECT_EQ(name.find_first_of("0123456789"), std::string::npos) << name;
    EXPECT_FALSE(name.starts_with("Old ")) << name;
    names.insert(name);
  }
  EXPECT_EQ(names.size(), 400);
}

/// The given names of 25 women of a biome, under these words.
std::set<std::string> women_of(const content::Biome* home, const std::string& words = "") {
  const std::vector<content::Layer> layers{{"mine", "mine", {{"words.toml", words}}}};
  const content::Pack pack = content::read_pack(content::stacked(layers));
  Namer namer(pack.words, Random(1));
  std::set<std::string> names;
  for (int count = 0; count < 25; ++count) {
    const std::string name = namer.person(home, "she");
    names.insert(name.substr(0, name.find(' ')));
  }
  return names;
}

TEST(Namer, NamesSuitTheirPeopleAndHeedAPacksWords) {
  EXPECT_TRUE(women_of(&biome("tundra")).contains("Astrid"));
  EXPECT_FALSE(women_of(&biome("tundra")).contains("Ulf"));
  EXPECT_TRUE(women_of(nullptr).contains("Hulda"));
  const content::Biome unclaimed{.id = "moon"};
  EXPECT_TRUE(women_of(&unclaimed).contains("Agnes"));
  EXPECT_FALSE(women_of(&unclaimed).contains("Odo"));
  EXPECT_FALSE(women_of(&unclaimed, "remove.people = 'agnes'").contains("Agnes"));
  EXPECT_TRUE(women_of(&biome("tundra"), "people = ['Zed']").contains("Zed"));
  EXPECT_EQ(women_of(&biome("desert"), "change.people = ['Zed']"), std::set<std::string>{"Zed"});
}

}  // namespace
}  // namespace wendgate::plot
