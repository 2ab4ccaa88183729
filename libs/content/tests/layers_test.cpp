#include "wendgate/content/layers.hpp"

#include <algorithm>

#include "wendgate/content/catalogue.hpp"
#include "wendgate/content/economy.hpp"
#include "wendgate/content/recipe.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::content {
namespace {

namespace fs = std::filesystem;
using testing::refuses;
using Texts = std::vector<std::string>;

constexpr std::string_view manifest = "name = 'mine'\nformat = 1\n";

/// The packs are in the folders "1", "2" and so on.
Audited read(const std::vector<PackFiles>& packs) {
  std::vector<Layer> layers;
  layers.reserve(packs.size());
  for (const PackFiles& files : packs) {
    layers.push_back({"mine", std::to_string(layers.size() + 1), files});
  }
  return audit(stacked(layers));
}

Audited read_one(const std::string& path, const std::string& text) {
  return read({PackFiles{{path, text}}});
}

template <class Entry>
const Entry& entry(const std::vector<Entry>& entries, std::string_view id) {
  return entries[index_of(entries, "entry", id)];
}

/// Succeeds if there is a fault that starts with each of these, in order, and no other.
::testing::AssertionResult has_faults(const Audited& audited, const Texts& starts) {
  const auto matches = [](const std::string& fault, const std::string& start) {
    return fault.starts_with(start);
  };
  if (std::ranges::equal(audited.faults, starts, matches)) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << ::testing::PrintToString(audited.faults);
}

TEST(Layers, ALaterEntryReplacesAnEarlierWholeAndAChangeKeepsTheRest) {
  const Audited both =
      read({PackFiles{{"rules/a.toml",
                       "[creatures.Wolf]\ntitle = 'a dog'\ntext = 'Tame.'\n"
                       "stats = { health = 5, power = 2 }"}},
            PackFiles{{"Rules/B.TOML",
                       "change.creatures.wolf.stats.health = 9\n"
                       "add.creatures.wolf.immune = 'poisoned'\ntuning.resale = 99"}}});
  ASSERT_TRUE(has_faults(both, {}));
  const Creature& wolf = entry(both.rules->creatures, "wolf");
  EXPECT_EQ(wolf.title, "a dog");
  EXPECT_EQ(wolf.stats.health, 9);
  EXPECT_EQ(wolf.stats.power, 2);
  EXPECT_TRUE(wolf.drops.empty());
  EXPECT_EQ(wolf.immune.size(), 1);
  EXPECT_EQ(both.rules->tuning.resale, 99);
  const Rulebook base = read_rulebook(read_pack(base_files()));
  EXPECT_EQ(ids_of(both.rules->creatures), ids_of(base.creatures));
  EXPECT_EQ(both.rules->tuning.stomach, base.tuning.stomach);
}

TEST(Layers, TheEconomyDoesWithoutWhatAPackRemoves) {
  const Audited without = read_one("rules/a.toml", "remove.items = ['scroll_warding']");
  ASSERT_TRUE(has_faults(without, {}));
  const Texts crafts = ids_of(without.rules->economy->crafts);
  EXPECT_EQ(std::ranges::count(crafts, "scroll_warding"), 0);
  EXPECT_EQ(std::ranges::count(crafts, "scroll_blink"), 1);
  EXPECT_TRUE(has_faults(read_one("rules/a.toml", "crafts.bread.needs = { grian = 1 }"),
                         {"1/rules/a.toml:1: crafts.bread.needs.grian: unknown item"}));
}

TEST(Layers, ListsAreAddedToAndTerrainMovesBetweenThem) {
  const Audited one = read({PackFiles{
      {"terrain.toml", "open = ['oak']\nsolid = ['gold_oak']"},
      {"art/a.txt", "Sprite  Gold_Oak from oak j=E"},
      {"words.toml", "people = ['Zed']\nchange.relics = ['the Spoon']\nremove.people = 'agnes'"},
      {"biomes.toml", "change.meadow.trees = 'oak'\nadd.meadow.trees = ['gold_oak']"},
      {"legend.toml", "legend.T = { cover = 'gold_oak' }"},
      {"rules/a.toml", "optics.low = ['gold_oak']\noptics.lights.gold_oak = 2"}}});
  ASSERT_TRUE(has_faults(one, {}));
  const Pack base = read_pack(base_files());
  EXPECT_EQ(one.pack->terrain.size(), base.terrain.size() + 1);
  EXPECT_FALSE(entry(one.pack->terrain, "oak").is_solid());
  EXPECT_EQ(one.pack->words.people.size(), base.words.people.size());
  EXPECT_EQ(one.pack->words.people.back(), "Zed");
  EXPECT_EQ(one.pack->words.relics, Texts{"the Spoon"});
  EXPECT_EQ(entry(one.pack->biomes, "meadow").trees.size(), 2);
  EXPECT_EQ(one.pack->terrain[one.pack->legend.at('t').cover.at(0)].id, "torch");
  EXPECT_EQ(one.rules->optics.low.size(), read_rulebook(base).optics.low.size() + 1);
}

TEST(Layers, WhatNamesARemovedEntryIsAFault) {
  const Audited gone = read_one("rules/a.toml", "remove.lairs = ['bat_roost']");
  ASSERT_TRUE(has_faults(gone, {}));
  EXPECT_TRUE(refuses([&] { gone.rules->lair("bat_roost"); }, "unknown lair"));
  const Texts faults = read_one("rules/a.toml", "remove.creatures = ['bat']").faults;
  ASSERT_FALSE(faults.empty());
  EXPECT_TRUE(faults[0].starts_with("packs/base/rules/lairs-")) << faults[0];
}

TEST(Layers, PresetsAreAddedAmendedAndKeptFromCircles) {
  const Audited one = read({PackFiles{{"presets/Deep.toml", "extends = 'dungeon'"},
                                      {"presets/dungeon.toml", "change.dungeons.floors = 4"}}});
  ASSERT_TRUE(has_faults(one, {}));
  EXPECT_EQ(read_preset(*one.pack, "deep").dungeons.floors.least, 4);
  EXPECT_EQ(read_preset(*one.pack, "deep").overworld.zones.most, 0);
  EXPECT_TRUE(has_faults(read_one("presets/a.toml", "extends = 'a'"),
                         {"1/presets/a.toml:1: extends: presets extend each other in a circle"}));
  EXPECT_TRUE(has_faults(read_one("presets/adventure.toml", "dungeons.floors = 1"),
                         {"1/presets/adventure.toml: overworld.width is missing"}));
}

TEST(Layers, EveryFaultIsFoundOnceAtItsOwnLine) {
  const Audited one = read({PackFiles{
      {"terrain.toml", "open = ['mist']"},
      {"biomes.toml", "[change.meadow]\ntrees = ['oke', 'grass']\nground = 'oak'\n[change.medow]"},
      {"rules/a.toml",
       "[creatures.grue]\ntitle = 'a grue'\ntext = 'Big.'\nstats.health = 9\n"
       "drops = { bred = 1, chese = 1 }\nsences = 3\n"
       "[change.lairs.bat_roost]\nmembers = ['groo', 'grue', 'wulf']"},
      {"rules/b.toml", "[creatures.GRUE]"}}});
  EXPECT_TRUE(has_faults(
      one, {R"(1/terrain.toml:1: open: "mist" has no art)",
            R"(1/biomes.toml:4: change.medow: unknown entry "medow"; did you mean "meadow"?)",
            R"(1/biomes.toml:3: change.meadow.ground: "oak" is used as ground)",
            R"(1/biomes.toml:2: change.meadow.trees: unknown terrain "oke")",
            R"(1/biomes.toml:2: change.meadow.trees: "grass" is used as cover)",
            "1/rules/b.toml:1: creatures.GRUE: this is declared already, at 1/rules/a.toml:1",
            "1/rules/a.toml:5: creatures.grue.drops.bred: unknown item",
            "1/rules/a.toml:5: creatures.grue.drops.chese: unknown item",
            "1/rules/a.toml:6: creatures.grue.sences: unknown key",
            "1/rules/a.toml:1: creatures.grue: unknown sprite",
            R"(1/rules/a.toml:8: change.lairs.bat_roost.members: unknown creature "groo")",
            R"(1/rules/a.toml:8: change.lairs.bat_roost.members: unknown creature "wulf")"}));
}

TEST(Layers, ABiomeNeedsAnEntrance) {
  std::string removed;
  const Pack base = read_pack(base_files());
  for (const Landmark& place : base.landmarks) {
    if (place.role == Landmark::Role::entrance) removed += "'" + place.id + "', ";
  }
  const Texts faults = read_one("landmarks.toml", "remove.places = [" + removed + "]").faults;
  ASSERT_FALSE(faults.empty());
  EXPECT_NE(faults[0].find("no entrance may stand in it"), std::string::npos) << faults[0];
}

TEST(Layers, ATiledMapCannotLeadOutOfItsPack) {
  for (const auto& [path, text] :
       PackFiles{{"maps/a.tmx", R"(<map><tileset firstgid="1" source="../../b.tsx"/></map>)"},
                 {"maps/a.tmj", R"({"layers": [{"objects": [{"template": "/b.tx"}]}]})"}}) {
    const Audited one =
        read({PackFiles{{"pieces/a.toml", "a.map = '" + path + "'"}, {path, text}}});
    ASSERT_EQ(one.faults.size(), 1);
    EXPECT_TRUE(one.faults[0].ends_with("lies outside the pack; copy it in")) << one.faults[0];
  }
}

class Folder : public ::testing::Test {
 protected:
  Folder() { write_file(folder_ / "pack.toml", manifest); }

  const fs::path& path() const { return folder_.path(); }

  ::testing::AssertionResult is_refused(const std::string& file, std::string_view text,
                                        std::string_view words) const {
    write_file(path() / file, text);
    const auto result = refuses([&] { read_layer(path()); }, words);
    fs::remove(path() / file);
    return result;
  }

 private:
  testing::ScratchFolder folder_;
};

TEST_F(Folder, IsReadAsUsersSaveItAndKeptWithoutItsPath) {
  write_file(path() / "Words.TOML", "\xEF\xBB\xBFpeople = [\r\n'Zo\xC3\xAB']\r\n");
  for (const char* litter : {".git/a.toml", "rules/.#a.toml", "rules/a.toml~", "rules/a.toml.bak",
                             "art/Thumbs.db", "__MACOSX/pack.toml", "scripts/a.d.lua"}) {
    write_file(path() / litter, "\xFF");
  }
  const std::vector<Layer> layers{read_layer(path())};
  const PackFiles wanted{{"pack.toml", std::string(manifest)},
                         {"Words.TOML", "people = [\n'Zo\xC3\xAB']\n"}};
  EXPECT_EQ(layers[0].files, wanted);
  const std::vector<Layer> kept = parse_layers(layers_text(layers));
  EXPECT_EQ(kept.at(0).files, wanted);
  EXPECT_EQ(kept.at(0).folder, "mine");
}

TEST_F(Folder, RefusesWhatItCannotRead) {
  EXPECT_TRUE(is_refused("biome.toml", "", "is it biomes.toml"));
  EXPECT_TRUE(is_refused("words.toml", "\n# Zo\xEB", "words.toml:2: this is not UTF-8"));
  EXPECT_TRUE(is_refused("art/a.txt", std::string((1U << 20U) + 1, '\n'), "the limit is 1048576"));
  fs::create_symlink(path() / "pack.toml", path() / "words.toml");
  EXPECT_TRUE(refuses([&] { read_layer(path()); }, "links are not followed"));
  fs::remove(path() / "words.toml");
  EXPECT_TRUE(is_refused("pack.toml", "format = 2\nnovelty = 1", "use a newer Wendgate"));
  EXPECT_TRUE(refuses([&] { read_layer(path()); }, "it has no pack.toml"));
}

}  // namespace
}  // namespace wendgate::content
