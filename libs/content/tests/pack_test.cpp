#include "wendgate/content/pack.hpp"

#include <algorithm>
#include <set>

#include "wendgate/content/wording.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::content {
namespace {

/// Reads the base pack with the first `from` in one file replaced.
::testing::AssertionResult is_refused(const std::string& file, std::string_view from,
                                      std::string_view to, std::string_view words) {
  PackFiles files = base_files();
  std::string& text = files.at(file);
  text.replace(text.find(from), from.size(), to);
  return testing::refuses([&] { read_pack(files); }, words);
}

::testing::AssertionResult is_place_refused(std::string_view place, std::string_view words) {
  const std::string text = "[places.new]\ntitle = 'new'\n" + std::string(place) + "\n[places.";
  return is_refused("landmarks.toml", "[places.", text, words);
}

TEST(Pack, RefusesABuildingThatCannotBeLivedIn) {
  const std::string home = "role = 'house'\nkind = 'home'\npicture = ";
  EXPECT_TRUE(is_place_refused(home + "'##### #b__# #___# #####'", "clear of doors"));
  EXPECT_TRUE(is_place_refused(home + "'##### #___# #___# ##+##'", "it has no bed"));
  EXPECT_TRUE(is_place_refused(home + "'...'", "no floor within walls"));
  EXPECT_TRUE(is_place_refused("kind = 'shop'\npicture = '.'", R"(only for role = "house")"));
}

TEST(Pack, RefusesAStreetThatCannotBeLaid) {
  EXPECT_TRUE(is_refused("towns.toml", "[24, 0]", "[24, 3]", "due north, south, east or west"));
  EXPECT_TRUE(is_refused("towns.toml", "[24, 0]", "[24]", "two numbers"));
  EXPECT_TRUE(
      is_refused("towns.toml", R"(street = "cobbles")", R"(street = "water")", "walked on"));
  EXPECT_TRUE(is_refused("biomes.toml", R"("oasis")", R"("oassis")", R"(did you mean "oasis")"));
}

TEST(Pack, TheBaseHasSixBiomesAndSixBarriersWithTheirOwnAbilities) {
  const Pack pack = read_pack(base_files());
  std::set<int> abilities;
  for (const Barrier& barrier : pack.barriers) {
    if (barrier.ability) abilities.insert(*barrier.ability);
  }
  EXPECT_GE(pack.biomes.size(), 6);
  EXPECT_GE(abilities.size(), 6);
  EXPECT_LT(abilities.size(), pack.barriers.size());
}

TEST(Pack, RefusesABarrierThatWouldNotHold) {
  EXPECT_TRUE(is_refused("barriers.toml", R"(ground = "water")", R"(ground = "grass")",
                         R"(barriers.river: its terrain must need "boat")"));
  EXPECT_TRUE(is_refused("barriers.toml", R"(ground = "rapids")", R"(ground = "water")",
                         "it must be solid"));
  EXPECT_TRUE(
      is_refused("barriers.toml", R"(rim = "torrent")", R"(rim = "bog")", "nothing crosses"));
}

TEST(Pack, RefusesUnknownAndRepeatedTerrain) {
  EXPECT_TRUE(is_refused("biomes.toml", R"("grass")", R"("gras")", R"(did you mean "grass"?)"));
  EXPECT_TRUE(is_refused("terrain.toml", R"("surf")", R"("grass")", "declared twice"));
}

TEST(Pack, RefusesAFaultyLandmark) {
  EXPECT_TRUE(is_place_refused("picture = '... ..'", "row 2 has 2 cells, but the first has 3"));
  EXPECT_TRUE(is_place_refused("picture = '.`.'", R"(row 1, column 2: "`" is in no legend)"));
  EXPECT_TRUE(is_place_refused("role = 'entrance'\npicture = '...'", "it needs an anchor"));
  EXPECT_TRUE(is_place_refused("picture = '.x. x@x .x.'", "cannot be reached on foot"));
}

TEST(Wording, FillsSlotsAndPicksAmongWordings) {
  const std::string_view text = R"({Who} [went [up|down]|stayed] with {who.his} \[dog\].)";
  EXPECT_EQ(slots_in(text), (std::vector<std::string>{"who", "who.his"}));
  const auto value_of = [](std::string_view slot) { return slot == "who" ? "the [a|b]" : "{his}"; };
  std::set<std::string> texts;
  Random random(1);
  for (int turn = 0; turn < 40; ++turn) texts.insert(filled(text, value_of, random));
  EXPECT_EQ(texts, (std::set<std::string>{"The [a|b] went up with {his} [dog].",
                                          "The [a|b] went down with {his} [dog].",
                                          "The [a|b] stayed with {his} [dog]."}));
}

TEST(Wording, AnyTextIsRefusedOrCanBeFilled) {
  Random random(1);
  int refusals = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text(random.below(8), ' ');
    for (char& letter : text) letter = random.pick(std::string_view(R"(aA[]|{}\)"));
    try {
      slots_in(text);
      EXPECT_LE(filled(text, [](std::string_view) { return "x"; }, random).size(), text.size());
    } catch (const Error&) {
      ++refusals;
    }
  }
  EXPECT_GT(refusals, 2500);
  EXPECT_LT(refusals, 4500);
}

TEST(Pack, NamesAMissingFile) {
  PackFiles files = base_files();
  files.erase("words.toml");
  EXPECT_TRUE(testing::refuses([&] { read_pack(files); }, "words.toml: the pack lacks this file"));
}

}  // namespace
}  // namespace wendgate::content
