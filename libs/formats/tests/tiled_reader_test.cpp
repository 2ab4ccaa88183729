#include <map>
#include <sstream>

#include <fmt/core.h>

#include "sample.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/tilemap/tiled.hpp"
#include "wendgate/world/step.hpp"

namespace wendgate::formats {
namespace {

using logic::Verdict;
using testing::refuses;
using tilemap::Layer;
using tilemap::Object;

tilemap::Properties texts(const std::map<std::string, std::string>& values) {
  tilemap::Properties properties;
  for (const auto& [name, value] : values) properties.push_back({.name = name, .value = value});
  return properties;
}

/// The letters of the tiles, in the order of their gids.
constexpr std::string_view tile_letters = " .#~=cok";

Layer tiles(const std::string& name, std::string_view row) {
  Layer layer{.name = name, .tiles = Grid<tilemap::Gid>({8, 4})};
  for (int x = 0; x < std::ssize(row); ++x) layer.tiles[{x, 0}] = tile_letters.find(row[x]);
  return layer;
}

class TiledReader : public ::testing::Test {
 protected:
  TiledReader() {
    map.tilesets[0].tiles = {{1, {"", texts({{" Solid", "TRUE "}})}},
                             {2, {"", texts({{"needs", "boat"}})}},
                             {3, {"", texts({{"solid", "false"}})}},
                             {4, {"", texts({{"collides", "true"}})}},
                             {5, {"", texts({{"needs", ""}})}},
                             {6, {"Event", texts({{"gives", "key"}, {"direction", "south"}})}}};
  }

  void save(std::string_view file) const {
    tilemap::Map whole = map;
    whole.layers.push_back(things);
    std::ostringstream out;
    write_map(whole, out);
    write_file(folder / file, out.str());
  }

  world::World read() {
    save("My Map.tmj");
    notes = {};
    return read_tiled(folder / "My Map.tmj", {own_layers, own_types, own_properties}, notes);
  }

  /// The first row: `#` is blocked, `~` has a condition and `.` is open.
  std::string footings(const std::vector<Layer>& layers) {
    map.layers = layers;
    const world::Footings all(read());
    std::string row;
    for (int x = 0; x < map.size.width; ++x) {
      const world::Footing& footing = all.at({0, {x, 0}});
      const char open = footing.needs.is_always() ? '.' : '~';
      row += footing.solid ? '#' : open;
    }
    return row;
  }

  world::World read_with(Object object) {
    object.id = 3;
    things.objects.resize(2);
    things.objects.push_back(std::move(object));
    return read();
  }

  Rect area_of(Object object) {
    object.type = "event";
    return read_with(std::move(object)).maps[0].objects[2].area;
  }

  ::testing::AssertionResult refused(const Object& object, std::string_view words) {
    return refuses([&] { read_with(object); }, words);
  }

  testing::ScratchFolder folder;
  std::vector<std::string> own_layers;
  std::vector<std::string> own_types;
  std::vector<std::string> own_properties;
  ReaderNotes notes;
  tilemap::Map map{
      .size = {8, 4}, .tile_size = {10, 20}, .tilesets = {{.tile_size = {10, 20}, .count = 7}}};
  Layer things{.kind = Layer::Kind::objects,
               .objects = {{.id = 1, .type = " Start ", .at = {0, 20}},
                           {.id = 2, .type = "GOAL", .at = {10, 20}}}};
};

TEST(TiledCases, HaveTheirKnownVerdicts) {
  const std::map<std::string, Verdict> verdicts{{"boat-across-the-river", Verdict::unwinnable},
                                                {"chest-plugs-the-corridor", Verdict::unwinnable},
                                                {"door-and-key", Verdict::proved},
                                                {"ledge-before-key", Verdict::softlock},
                                                {"river-and-boat", Verdict::proved},
                                                {"switch-blocks", Verdict::proved},
                                                {"walls-touch-at-a-corner", Verdict::unwinnable},
                                                {"wide-doorway-two-locks", Verdict::softlock}};
  for (const auto& [name, verdict] : verdicts) {
    EXPECT_EQ(verdict_of(read_tiled("libs/formats/tests/maps/" + name + ".tmj")), verdict) << name;
  }
}

TEST_F(TiledReader, TheTopmostTileThatSaysDecides) {
  EXPECT_EQ(footings({tiles("a", " .#~=co")}), "#.#~.#.#");
  Layer hidden = tiles("b", ".#.=~o.=");
  hidden.visible = false;
  hidden.tiles[{1, 0}] |= 0xf000'0000;
  EXPECT_EQ(footings({tiles("a", " .#~##~#"), hidden, tiles("c", "       #")}), ".##.~.~#");
}

TEST_F(TiledReader, CollisionLayersBlockWhateverLiesAbove) {
  Layer solid = tiles("walls", "  .=");
  solid.properties = texts({{"Solid", "true"}});
  const Layer group{
      .kind = Layer::Kind::group, .name = "collision", .layers = {tiles("x", "    .")}};
  EXPECT_EQ(footings({tiles("a", "........"), tiles(" Collision ", " ~   ."), solid, group,
                      tiles("bridges", "  .  =")}),
            ".#####..");
}

TEST_F(TiledReader, ObjectsCoverTheCellsWhoseCentresTheyHold) {
  EXPECT_EQ(area_of({.at = {14, 11}, .width = 22, .height = 40}), (Rect{1, 1, 3, 2}));
  EXPECT_EQ(area_of({.at = {16, 0}, .width = 8, .height = 60}), (Rect{1, 0, 1, 3}));
  EXPECT_EQ(area_of({.shape = Object::Shape::point, .at = {29.9, 40}}), (Rect{2, 2, 1, 1}));
  EXPECT_EQ(area_of({.at = {-50, 60}, .width = 70, .height = 900}), (Rect{0, 3, 2, 1}));
  EXPECT_EQ(area_of({.at = {40, 20}, .width = 40, .height = 10, .rotation = -270}),
            (Rect{3, 1, 1, 2}));
  things.offset = {20, 20};
  EXPECT_EQ(area_of({.at = {0, 0}, .width = 10, .height = 20}), (Rect{2, 1, 1, 1}));
}

TEST_F(TiledReader, TileObjectsStandOnTheirAnchorAndInherit) {
  const Object chest{.at = {20, 40}, .width = 10, .height = 20, .gid = 0x8000'0007};
  const world::World world = read_with(chest);
  EXPECT_EQ(world.maps[0].objects[2].area, (Rect{2, 1, 1, 1}));
  EXPECT_EQ(amounts_text(world.maps[0].objects[2].rule.gives, world.names), "key");
  EXPECT_EQ(world.maps[0].objects[2].direction, std::nullopt);
  map.tilesets[0].object_anchor = {2, 0};
  EXPECT_EQ(area_of(chest), (Rect{1, 2, 1, 1}));
}

TEST_F(TiledReader, PortalsLeadToAnyNamedObjectInAnyFile) {
  const Layer here = things;
  things.objects = {
      {.id = 4, .name = "stairs", .at = {30, 40}, .width = 20, .height = 20},
      {.id = 5,
       .name = "stairs up",
       .type = "portal",
       .properties = texts({{"to", "../My Map.tmj#stairs"}})},
      {.id = 6, .type = "portal", .properties = {{"to", tilemap::Property::Type::object, "5"}}}};
  save("below/cellar.tmj");
  things = here;
  const world::World world = read_with({.name = "stairs",
                                        .type = "portal",
                                        .properties = texts({{"To", "below/cellar.tmj#stairs"}})});
  ASSERT_EQ(world.maps.size(), 2);
  const world::ObjectRef below = world.maps[0].objects[2].target;
  EXPECT_EQ(world.position_of(below), (world::Position{1, {3, 2}}));
  EXPECT_EQ(world[below].name, "cellar#4");
  EXPECT_EQ(world[world.maps[1].objects[0].target].name, "my_map#3");
  EXPECT_EQ(world[world.maps[1].objects[1].target].name, "stairs up");
}

TEST_F(TiledReader, OtherObjectsAreIgnored) {
  for (const auto* type : {"", "npc", "label", "zone", "obstacle"}) {
    const Object other{.type = type, .shape = Object::Shape::ellipse, .at = {-99, 0}};
    EXPECT_EQ(read_with(other).maps[0].objects.size(), 2);
  }
}

TEST_F(TiledReader, RefusesObjectsThatItCouldMisread) {
  const auto with = [](const char* type, const char* name, const char* value) {
    return Object{.name = "it", .type = type, .properties = texts({{name, value}})};
  };
  EXPECT_TRUE(
      refused(with("gate", "needs", "a and"), R"(My Map.tmj: object 3 "it": property "needs")"));
  EXPECT_TRUE(refused(with("gate", "toggles", "a"), "no gate takes it"));
  EXPECT_TRUE(refused(with("gate", "direction", "up"), R"(unknown direction "up")"));
  EXPECT_TRUE(refused(with("event", "repeat", "often"), "neither true nor false"));
  EXPECT_TRUE(refused(with("event", "toggles", "a 2"), "names, not amounts"));
  EXPECT_TRUE(refused(with("portal", "to", "it"), R"(such as "#well")"));
  EXPECT_TRUE(refused(with("portal", "to", "#is"), R"(did you mean "it"?)"));
  EXPECT_TRUE(refused(with("portal", "to", "lost.tmj#it"), "there is no file"));
  EXPECT_TRUE(refused({.type = "gate", .shape = Object::Shape::ellipse}, "only a rectangle"));
  EXPECT_TRUE(refused({.type = "gate", .rotation = 30}, "turned by 30 degrees"));
  EXPECT_TRUE(refused({.type = "gate", .at = {80, 0}}, "outside the map"));
  EXPECT_TRUE(refused({.type = "start"}, "2 starts"));
  things.objects[0].name = "it";
  EXPECT_TRUE(refused(with("portal", "to", "#it"), "two objects there are named"));
}

TEST_F(TiledReader, OwnNamesOfLayersAndOfTilesPropertiesAreTaken) {
  own_layers = {" WALLS =Collision", "roofs=ignore"};
  EXPECT_EQ(footings({tiles("a", "...."), tiles("Walls", " ."), tiles("Roofs", "  # .")}),
            ".#..####");
  own_layers.clear();
  own_properties = {"wet=needs boat", "walkable=open"};
  map.tilesets[0].tiles[0].properties = texts({{"Wet", "false"}});
  map.tilesets[0].tiles[4].properties = texts({{"Wet", "true"}});
  map.tilesets[0].tiles[5].properties = texts({{"walkable", "false"}});
  EXPECT_EQ(footings({tiles("a", ".co#"), tiles("b", "   .")}), ".~######");
  own_properties = {"wett=needs boat"};
  EXPECT_TRUE(refuses([&] { read(); }, R"(did you mean "Wet"?)"));
}

TEST_F(TiledReader, OwnTypesGiveWhatNeitherTheObjectNorItsTileSets) {
  const auto gift_of = [&](const Object& object) {
    const world::World world = read_with(object);
    return amounts_text(world.maps[0].objects[2].rule.gives, world.names);
  };
  own_types = {"chest=event; gives=gold 5"};
  EXPECT_EQ(gift_of({.type = "Chest"}), "gold 5");
  map.tilesets[0].tiles[6].type = "Chest";
  EXPECT_EQ(gift_of({.at = {0, 20}, .gid = 7}), "key");
  own_properties = {"Chest.loot=gives"};
  EXPECT_EQ(gift_of({.type = "Chest", .properties = texts({{"Loot", "gem"}})}), "gem");
  map.tilesets[0].tiles[6] = {"", texts({{"loot", "gem"}})};
  EXPECT_TRUE(refused({.type = "Chest", .at = {0, 20}, .gid = 7}, "whose class is not"));
}

TEST_F(TiledReader, SaysHowToAddAStart) {
  things.objects[0].type = "Hero";
  for (const char* words :
       {"there is no start. In Tiled", R"("GOAL", "Hero")", "--type NAME=start"}) {
    EXPECT_TRUE(refuses([&] { read(); }, words));
  }
}

TEST_F(TiledReader, WarnsOfShapesThatBlockNothing) {
  const auto warnings_with = [&](std::string_view gids, std::string_view more) {
    write_file(folder / "a.tmx", fmt::format(R"(
        <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilecount="3"><tile id="1"><objectgroup><object/></objectgroup></tile>
          <tile id="2"><properties><property name="solid" value="true"/></properties>
          <objectgroup><object/></objectgroup></tile></tileset>
        <layer width="2" height="1"><data encoding="csv">{}</data></layer>{}
        <objectgroup><object type="start"/><object type="goal"/></objectgroup></map>)",
                                             gids, more));
    notes = {};
    read_tiled(folder / "a.tmx", {}, notes);
    return notes.warnings.empty() ? "" : notes.warnings.front();
  };
  EXPECT_EQ(warnings_with("1,3", ""), "");
  EXPECT_NE(warnings_with("1,2", "").find("count as open, as at 1, 0"), std::string::npos);
  EXPECT_EQ(warnings_with("1,2", R"(<layer name="collision" width="2" height="1">
      <data encoding="csv">0,1</data></layer>)"),
            "");
  EXPECT_NE(warnings_with("1,1", R"(<objectgroup name="Collision"><object/></objectgroup>)")
                .find("block nothing"),
            std::string::npos);
}

TEST_F(TiledReader, WarnsOfWhatOnlySeemsToBarTheWay) {
  const auto warns = [&](std::string_view words) {
    return std::ranges::any_of(notes.warnings, [&](const std::string& text) {
      return text.find(words) != std::string::npos;
    });
  };
  footings({tiles("a", ".#"), tiles("Walls", " .")});
  EXPECT_TRUE(notes.warnings.empty());
  footings({tiles("a", ".#"), tiles("Walls", "..")});
  EXPECT_TRUE(warns(R"(walk over tiles of these layers: "Walls")"));
  footings({tiles("a", ".=")});
  EXPECT_TRUE(warns("none as solid"));

  Layer water = tiles("water", "..");
  water.properties = texts({{"needs", "boat"}});
  map.tilesets[0].tiles[0].properties = texts({{"lava", "true"}, {"icy", "false"}});
  footings({water});
  EXPECT_TRUE(warns(R"("needs" is not read: "water")"));
  EXPECT_TRUE(warns(R"(block nothing: "lava";)"));

  read_with({.name = "door", .type = "gate", .properties = texts({{"need", "key"}})});
  EXPECT_TRUE(warns(R"(no part in the verdict: "need")"));
  EXPECT_TRUE(warns(R"(always open: "door")"));
  read_with({.name = "door", .type = "gate"});
  EXPECT_FALSE(warns("always open"));
  read_with({.name = "door", .properties = texts({{"needs", "key"}})});
  EXPECT_TRUE(warns(R"(nor do anything: "door")"));
  things.name = "Obstacles";
  read_with({.gid = 2});
  EXPECT_TRUE(warns(R"(nor do anything: "my_map#3")"));
  EXPECT_TRUE(warns(R"(the objects on layer "Obstacles" block nothing)"));
}

TEST_F(TiledReader, TakesTheDefaultsOfTheProjectsClasses) {
  write_file(folder / "game.tiled-project", R"({"propertyTypes": [
    {"type": "enum", "name": "gate", "values": []},
    {"type": "class", "name": "gate", "members": [
      {"name": "spends", "type": "string", "value": "key"},
      {"name": "direction", "type": "string", "value": ""}]},
    {"type": "class", "name": "rock", "members": [{"name": "solid", "type": "bool", "value": true}]}]})");
  const auto spent = [](const world::World& world) {
    return amounts_text(world.maps[0].objects.back().rule.spends, world.names);
  };
  EXPECT_EQ(spent(read_with({.type = "gate"})), "key");
  EXPECT_EQ(spent(read_with({.type = "gate", .properties = texts({{"Spends", "gem"}})})), "gem");
  map.tilesets[0].tiles[0].type = "rock";
  EXPECT_EQ(footings({tiles("a", ".o")}), "#.######");

  save("levels/one.tmj");
  EXPECT_TRUE(world::Footings(read_tiled(folder / "levels/one.tmj")).at({0, {0, 0}}).solid);
  write_file(folder / "other.tiled-project",
             R"({"propertyTypes": [{"type": "class", "name": "rock"}]})");
  EXPECT_TRUE(refuses([&] { read(); }, R"(a different class "rock")"));
}

TEST_F(TiledReader, RefusesCellsThatItCouldMisread) {
  Layer layer = tiles("a", "..");
  layer.offset = {-5, 3};
  EXPECT_EQ(footings({layer}), "..######");
  layer.offset = {10, 0};
  EXPECT_TRUE(refuses([&] { footings({layer}); }, R"(layer "a": its offset)"));
  layer.offset = {};
  layer.tiles[{3, 2}] = 8;
  EXPECT_TRUE(refuses([&] { footings({layer}); }, "cell 3, 2: tile 8 is in none"));
  map.orientation = "isometric";
  EXPECT_TRUE(refuses([&] { read(); }, "it is isometric"));
}

}  // namespace
}  // namespace wendgate::formats
