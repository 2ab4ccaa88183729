#include "wendgate/content/recipe.hpp"

#include "wendgate/testing/support.hpp"

namespace wendgate::content {
namespace {

const Pack& base() {
  static const Pack pack = read_pack(base_files());
  return pack;
}

Recipe recipe_of(std::string_view toml) { return read_recipe(base(), toml, "some/mine.toml"); }

::testing::AssertionResult is_refused(std::string_view toml, std::string_view words) {
  return testing::refuses([&] { recipe_of(toml); }, words);
}

TEST(Recipe, KeepsWhatItDoesNotSetFromItsPreset) {
  const Recipe recipe = recipe_of("extends = 'epic'\n[dungeons]\nfloors = 7\nlocks = [1, 2]");
  const Recipe epic = read_preset(base(), "epic");
  EXPECT_EQ(recipe.name, "mine.toml");
  EXPECT_EQ(recipe.dungeons.floors, (Range{7, 7}));
  EXPECT_EQ(recipe.dungeons.locks, (Range{1, 2}));
  EXPECT_EQ(recipe.dungeons.width, epic.dungeons.width);
  EXPECT_EQ(recipe.overworld.zones, epic.overworld.zones);
}

TEST(Recipe, ExtendsTheAdventureByDefault) {
  EXPECT_EQ(recipe_of("").overworld.zones, read_preset(base(), "adventure").overworld.zones);
}

TEST(Recipe, ReadsTheSameHoweverItIsSavedOrTyped) {
  const Recipe clean = recipe_of("[overworld]\nzones = 4\nbiomes = ['desert', 'tundra']");
  const Recipe typed = recipe_of(
      "\xEF\xBB\xBF"
      "Extends = ' Adventure'\r\n[OverWorld]\r\n\tZones=4.0\r\nBiomes = ['Tundra ', 'DESERT', "
      "'desert']\r\n");
  EXPECT_EQ(typed.overworld.zones, clean.overworld.zones);
  EXPECT_EQ(typed.overworld.biomes, clean.overworld.biomes);
  EXPECT_EQ(clean.overworld.biomes.size(), 2);
}

TEST(Recipe, AMisspeltWordGetsTheNearestRightOne) {
  EXPECT_TRUE(is_refused(
      "[dungeons]\n\nflors = 2",
      R"(some/mine.toml:3: dungeons.flors: unknown key "flors"; did you mean "floors"?)"));
  EXPECT_TRUE(is_refused("[dungeon]", R"(did you mean "dungeons"?)"));
  EXPECT_TRUE(is_refused("overworld.biomes = ['dessert']", R"(did you mean "desert"?)"));
  EXPECT_TRUE(is_refused("overworld.barriers = 'rivers'", R"(did you mean "river"?)"));
  EXPECT_TRUE(is_refused("extends = 'epik'", R"(did you mean "epic"?)"));
}

TEST(Recipe, AKeyInTheWrongTableIsPointedToTheRightOne) {
  EXPECT_TRUE(is_refused("zones = 4", "mine.toml:1: zones: this key belongs under [overworld]"));
  EXPECT_TRUE(is_refused("[overworld]\nlocks = 4", "this key belongs under [dungeons]"));
  EXPECT_TRUE(is_refused("[dungeons]\nextends = 'epic'", "this key belongs above the first table"));
}

TEST(Recipe, RefusesKeysNestedDeepEnoughToOverflowTheStack) {
  std::string key = "a";
  while (key.size() < 64'000) key += ".a";
  EXPECT_TRUE(is_refused("[" + key + "]", "mine.toml:1: the keys of a file may hold 4000 dots"));
  EXPECT_TRUE(is_refused(key + " = 1", "4000 dots"));
}

TEST(Recipe, RefusesAWrongValueWithTheRightForm) {
  EXPECT_TRUE(is_refused("overworld.zones = 61", "must be from 0 to 60, not 61"));
  EXPECT_TRUE(is_refused("overworld.zones = [5, 3]", "the least comes first: [3, 5]"));
  EXPECT_TRUE(is_refused("overworld.zones = [1, 2, 3]", "expected a number, or [least, most]"));
  EXPECT_TRUE(is_refused("overworld.zones = '4'", "expected a whole number"));
  EXPECT_TRUE(is_refused("overworld.zones = 4.5", "expected a whole number"));
  EXPECT_TRUE(is_refused("overworld.zones = true", "expected a whole number"));
  EXPECT_TRUE(is_refused("overworld.biomes = []", "name at least one"));
  EXPECT_TRUE(is_refused("overworld = 3", "expected a table"));
  EXPECT_TRUE(is_refused("[overworld]\nzones = 3\nZones = 4", "given twice"));
  EXPECT_TRUE(is_refused("\n[=", "mine.toml:2:2"));
}

}  // namespace
}  // namespace wendgate::content
