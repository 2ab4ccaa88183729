#include "wendgate/content/pack.hpp"

#include <algorithm>
#include <set>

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

TEST(Pack, NamesAMissingFile) {
  PackFiles files = base_files();
  files.erase("words.toml");
  EXPECT_TRUE(testing::refuses([&] { read_pack(files); }, "words.toml: the pack lacks this file"));
}

}  // namespace
}  // namespace wendgate::content
