#include <map>

#include <fmt/core.h>

#include "sample.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/formats/ldtk_world.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/world/step.hpp"

namespace wendgate::formats {
namespace {

using enum logic::Verdict;
using Texts = std::vector<std::string>;
/// Each value is JSON.
using Fields = std::map<std::string, std::string>;

/// The letters of the IntGrid values, in the order of their numbers.
constexpr std::string_view value_letters = " #.~=lx?";

constexpr std::string_view definitions = R"({
  "layers": [{"__type": "IntGrid", "identifier": "Land",
    "intGridValuesGroups": [{"uid": 1, "identifier": "Walls"}], "intGridValues": [
    {"value": 1, "identifier": "Wall"}, {"value": 2, "identifier": "floor"},
    {"value": 3, "identifier": "Needs_boat"}, {"value": 4, "identifier": "bridge"},
    {"value": 5, "identifier": "lava"}, {"value": 6, "identifier": "brick", "groupUid": 1},
    {"value": 7, "identifier": null}]}],
  "tilesets": [{"uid": 9, "enumTags": [{"enumValueId": "Solid", "tileIds": [1]},
    {"enumValueId": "Deep", "tileIds": [2]}], "customData": [{"tileId": 3, "data": "a\nNeeds: boat"},
    {"tileId": 4, "data": "{\"solid\": true}"}, {"tileId": 5, "data": "hard"}]}]})";

JsonFields layer(std::string_view name, std::string_view type, Size size, int grid, Point offset) {
  JsonFields json;
  json.text("__identifier", name).text("__type", type).number("__gridSize", grid);
  json.number("__cWid", size.width).number("__cHei", size.height);
  return json.number("__pxTotalOffsetX", offset.x).number("__pxTotalOffsetY", offset.y);
}

std::string land(const Texts& rows, int grid = 16, Point offset = {},
                 std::string_view name = "Land") {
  Texts values;
  for (const std::string& row : rows) {
    for (const char letter : row) values.push_back(std::to_string(value_letters.find(letter)));
  }
  const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  return layer(name, "IntGrid", size, grid, offset).raw("intGridCsv", json_list(values)).line();
}

/// One row, in which a digit is a tile.
std::string tiles(std::string_view row, std::string_view name = "Art") {
  Texts stamps;
  for (std::size_t x = 0; x < row.size(); ++x) {
    if (row[x] != ' ') {
      stamps.push_back(fmt::format(R"({{"px": [{}, 0], "t": {}}})", x * 16, row[x]));
    }
  }
  return layer(name, "Tiles", {static_cast<int>(row.size()), 1}, 16, {})
      .number("__tilesetDefUid", 9)
      .raw("gridTiles", json_list(stamps))
      .line();
}

/// It stands on the middle of its lower edge.
std::string entity(std::string_view type, Rect cells, const Fields& fields = {}) {
  Texts instances;
  for (const auto& [name, value] : fields) {
    instances.push_back(JsonFields().text("__identifier", name).raw("__value", value).line());
  }
  static int count = 0;
  return JsonFields()
      .text("__identifier", type)
      .raw("iid", fields.contains("iid") ? fields.at("iid") : json_quoted(std::to_string(++count)))
      .raw("px", fmt::format("[{}, {}]", cells.x * 16 + cells.width * 8, cells.bottom() * 16))
      .raw("__pivot", "[0.5, 1]")
      .number("width", std::int64_t{cells.width} * 16)
      .number("height", std::int64_t{cells.height} * 16)
      .raw("fieldInstances", json_list(instances))
      .line();
}

std::string entity(std::string_view type, int x, const Fields& fields = {}) {
  return entity(type, {x, 0, 1, 1}, fields);
}

std::string cast(const Texts& entities, Point offset = {}) {
  return layer("Cast", "Entities", {1, 1}, 16, offset)
      .raw("entityInstances", json_list(entities))
      .line();
}

/// `layers` are from the top down.
std::string level(std::string_view name, Rect cells, const Texts& layers, int depth = 0) {
  return fmt::format(R"({{"identifier": "{}", "worldX": {}, "worldY": {}, "pxWid": {}, "pxHei": {},
      "worldDepth": {}, "layerInstances": {}}})",
                     name, cells.x * 16, cells.y * 16, cells.width * 16, cells.height * 16, depth,
                     json_list(layers));
}

std::string world_of(const Texts& levels, std::string_view layout = "Free") {
  return fmt::format(R"("worldLayout": "{}", "levels": {})", layout, json_list(levels));
}

class LdtkReader : public ::testing::Test {
 protected:
  world::World read(const std::string& members) {
    write_file(folder / "a.ldtk",
               fmt::format(R"({{"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {}, {}}})",
                           definitions, members));
    notes = {};
    return read_ldtk(folder / "a.ldtk", {layers, types, properties, values}, notes);
  }

  logic::Verdict verdict(const std::string& members) { return verdict_of(read(members)); }

  /// A level of one row, with the start at its west end and the goal at its east end.
  static std::string corridor(int length, Texts cells, Texts entities = {}) {
    entities.push_back(entity("Start", 0));
    entities.push_back(entity("Goal", length - 1));
    cells.push_back(cast(entities));
    return world_of({level("Hall", {0, 0, length, 1}, cells)});
  }

  static std::string corridor(const std::string& row, const Texts& entities = {}) {
    return corridor(static_cast<int>(row.size()), {land({row})}, entities);
  }

  /// The first row: `#` is blocked, `~` has a condition and `.` is open.
  std::string footings(const std::string& members) {
    const world::Footings all(read(members));
    std::string row;
    for (int x = 0; x < all.ids(0).width(); ++x) {
      const world::Footing& footing = all.at({0, {x, 0}});
      const char open = footing.needs.is_always() ? '.' : '~';
      row += footing.solid ? '#' : open;
    }
    return row;
  }

  ::testing::AssertionResult refused(const std::string& members, std::string_view words) {
    return testing::refuses([&] { read(members); }, words);
  }

  bool has_warned(std::string_view words) const {
    return std::ranges::any_of(notes.warnings, [&](const std::string& text) {
      return text.find(words) != std::string::npos;
    });
  }

  static std::string west(Rect at = {0, 0, 2, 1}) {
    return level("West", at, {cast({entity("start", 0)}), land({".."})});
  }
  static std::string east(Point at, int depth = 0) {
    return level("East", Rect::of(at, {2, 1}), {cast({entity("goal", 1)}), land({".."})}, depth);
  }

  testing::ScratchFolder folder;
  Texts layers;
  Texts types;
  Texts properties;
  Texts values;
  ReaderNotes notes;
};

Fields fields_of(const world::World& world, const world::Object& object) {
  const logic::Rule& rule = object.rule;
  const auto text = [](const std::string& value) {
    return value.empty() ? "null" : json_quoted(value);
  };
  return {{"Name", text(object.name)},
          {"Needs", text(rule.needs.is_always() ? "" : rule.needs.text(world.names))},
          {"Spends", text(amounts_text(rule.spends, world.names))},
          {"Gives", text(amounts_text(rule.gives, world.names))},
          {"Toggles", text(rule.toggles.empty() ? "" : world.names[rule.toggles[0]])},
          {"Lock", text(object.lock)},
          {"Direction", text(object.direction ? std::string(name_of(*object.direction)) : "")},
          {"Repeat", object.repeat ? "true" : "false"},
          {"Solid", object.solid ? "true" : "false"}};
}

/// A part of a world's first map, as a level that lies west of the origin.
std::string level_of(const world::World& world, Rect part) {
  const world::Map& map = world.maps[0];
  Texts rows(part.height);
  for_each_cell(part, [&](Point cell) {
    const world::Terrain& terrain =
        world.terrain[deciding(world.terrain, {map.ground[cell], map.cover[cell]})];
    const char open = terrain.is_free() ? '.' : '~';
    rows[cell.y - part.y] += terrain.is_solid() ? '#' : open;
  });
  Texts entities;
  for (const world::Object& object : map.objects) {
    if (!part.contains(object.area.corner())) continue;
    const Rect area =
        Rect::of(object.area.corner() - part.corner(), {object.area.width, object.area.height});
    entities.push_back(entity(name_of(object.type), area, fields_of(world, object)));
  }
  return level(fmt::format("At_{}_{}", part.x, part.y),
               {part.x - 20, part.y + 3, part.width, part.height}, {cast(entities), land(rows)});
}

Texts levels_of(const world::World& world, Point cut) {
  const Size rest{world.maps[0].ground.width() - cut.x, world.maps[0].ground.height() - cut.y};
  Texts levels;
  for (const Rect part : {Rect{0, 0, cut.x, cut.y}, Rect{cut.x, 0, rest.width, cut.y},
                          Rect{0, cut.y, cut.x, rest.height}, Rect::of(cut, rest)}) {
    if (!part.empty()) levels.push_back(level_of(world, part));
  }
  return levels;
}

TEST_F(LdtkReader, TheTiledCasesKeepTheirVerdictsWhereverTheyAreCut) {
  int tried = 0;
  for (const auto& entry : std::filesystem::directory_iterator("libs/formats/tests/maps")) {
    if (entry.path().extension() != ".tmj") continue;
    const world::World tiled = read_tiled(entry.path());
    const logic::Verdict expected = verdict_of(tiled);
    for_each_cell(tiled.maps[0].ground.bounds(), [&](Point cut) {
      SCOPED_TRACE(fmt::format("{} cut at {},{}", entry.path().string(), cut.x, cut.y));
      Texts levels = levels_of(tiled, cut);
      if (cut.x == 0 || cut.y == 0) {
        const std::string layout = cut.y == 0 ? "LinearHorizontal" : "LinearVertical";
        values = {layout + "=joined"};
        EXPECT_EQ(verdict(world_of(levels, layout)), expected);
        values.clear();
      }
      std::ranges::reverse(levels);
      EXPECT_EQ(verdict(world_of(levels, cut.x % 2 == 0 ? "Free" : "GridVania")), expected);
    });
    ++tried;
  }
  EXPECT_EQ(tried, 8);
}

TEST_F(LdtkReader, CellsAreAddressedInTheirOwnLevel) {
  const world::World world = read(world_of({east({-3, 7}), west({-5, 7, 2, 1})}));
  ASSERT_EQ(world.maps.size(), 1);
  const Address address = notes.address_of(world, {0, {3, 0}});
  EXPECT_EQ(address.map, "East");
  EXPECT_EQ(address.cell, (Point{1, 0}));
  EXPECT_EQ(notes.address_of(world, {0, {1, 0}}).map, "West");
}

TEST_F(LdtkReader, OnlyLevelsThatShareAnEdgeADepthAndAWorldAreJoined) {
  EXPECT_EQ(verdict(world_of({west(), east({2, 0})})), proved);
  EXPECT_EQ(verdict(world_of({west(), east({1, 1})})), proved);
  EXPECT_EQ(verdict(world_of({west(), east({2, 1})})), unwinnable);
  EXPECT_EQ(verdict(world_of({west(), east({3, 0})})), unwinnable);
  EXPECT_EQ(verdict(world_of({west(), east({2, 0}, -1)})), unwinnable);
  EXPECT_EQ(verdict(world_of({west(), east({0, 0}, 1)})), unwinnable);
  EXPECT_EQ(
      verdict(fmt::format(R"("worlds": [{{"identifier": "A", {}}}, {{"identifier": "B", {}}}])",
                          world_of({west()}), world_of({east({2, 0})}))),
      unwinnable);
  EXPECT_EQ(notes.sheets[1].name, "B/East");
  EXPECT_EQ(verdict(world_of({west(), east({0, 0})}, "LinearHorizontal")), unwinnable);
  EXPECT_TRUE(has_warned("--value LinearHorizontal=joined"));
}

TEST_F(LdtkReader, TheGapBetweenLevelsIsNeverFloor) {
  values = {"empty=open"};
  const std::string wall = level("Wall", {0, 1, 5, 1}, {land({"#####"})});
  EXPECT_EQ(footings(world_of({west(), wall, east({3, 0})})), "..#..");
}

TEST_F(LdtkReader, RefusesLevelsWhoseMeetingIsUnclear) {
  EXPECT_TRUE(refused(world_of({west(), east({1, 0})}), R"("West" and "East" overlap)"));
  const std::string skewed = replaced(east({2, 0}), R"("worldY": 0)", R"("worldY": 5)");
  EXPECT_TRUE(refused(world_of({west(), skewed}), "do not line up"));
  const std::string narrow = replaced(west(), R"("pxWid": 32)", R"("pxWid": 30)");
  const std::string below = level("Below", {0, 1, 4, 1}, {});
  EXPECT_TRUE(refused(world_of({narrow, east({2, 0}), below}), "less than a cell apart"));
  EXPECT_TRUE(refused(world_of({west()}, "Spiral"), R"(unknown world layout "Spiral")"));
  EXPECT_TRUE(refused(world_of({west(), west({9, 9, 2, 1})}), "another level has this name"));
  EXPECT_TRUE(refused(world_of({level("Vast", {0, 0, 9000, 9000}, {})}), "67108864 cells in all"));
}

TEST_F(LdtkReader, ValuesBlockByTheirNamesOrAreRefused) {
  EXPECT_EQ(footings(corridor(".#~=x .")), ".#~.##.");
  EXPECT_EQ(footings(corridor(5, {land({" =.  "}), land({".##~."})})), "..#~.");
  EXPECT_TRUE(refused(corridor(".l?."), R"(whether they block: "Land.7", "Land.lava")"));
  values = {" LAVA = Needs boots", "land.7=solid", "walls=open"};
  EXPECT_EQ(footings(corridor(".l?x.")), ".~#..");
  values = {};
  layers = {"land=collision"};
  EXPECT_EQ(footings(corridor(5, {land({" == ."}), land({".l#?."})})), ".###.");
}

TEST_F(LdtkReader, EmptyCellsAreFloorOnlyWhereNothingElseIs) {
  EXPECT_EQ(footings(corridor(" #~ ")), ".#~.");
  EXPECT_EQ(footings(corridor(4, {land({" #  "}), tiles("00 0")})), ".##.");
  EXPECT_TRUE(refused(corridor("  ."), "--value empty=open"));
  values = {"empty=open"};
  EXPECT_EQ(verdict(corridor("  .")), proved);
  values = {"0=solid"};
  EXPECT_EQ(verdict(corridor("   ")), unwinnable);
}

TEST_F(LdtkReader, TilesDecideByTheirTagsAndCustomData) {
  EXPECT_EQ(footings(corridor(7, {tiles("0123450")})), ".#.~#..");
  EXPECT_TRUE(has_warned(R"(block nothing: "Deep")"));
  EXPECT_TRUE(has_warned(R"(block nothing: "a", "hard")"));
  values = {"deep=needs boat"};
  properties = {"hard=solid"};
  EXPECT_EQ(footings(corridor(7, {tiles("0123450")})), ".#~~##.");
  values = properties = {};
  layers = {"Roofs=ignore"};
  EXPECT_EQ(
      footings(corridor(4, {tiles("  1 ", "Roofs"), tiles(" 0  ", "Collision"), tiles("0000")})),
      ".#..");
}

TEST_F(LdtkReader, LayersMeetOnTheFinestGridThatDecides) {
  EXPECT_EQ(footings(corridor(3, {land({"   #  ", "      "}, 8), land({".~."})})), "..~#..");
  EXPECT_TRUE(has_warned("a cell is 8 pixels"));
  EXPECT_EQ(
      footings(corridor(4, {land({"#   "}, 16, {32, 0}), land({".."}, 32, {}), land({"...."})})),
      "..#.");
  EXPECT_TRUE(refused(corridor(2, {land({".."}, 16, {0, -8})}), "halfway between cells"));
  const std::string shifted = cast({entity("event", {0, -1, 2, 2})}, {16, 16});
  EXPECT_EQ(read(corridor(4, {shifted, land({"...."})})).maps[0].objects[2].area,
            (Rect{1, 0, 2, 1}));
}

TEST_F(LdtkReader, ArraysAreSummedOrAllNeeded) {
  const world::World world =
      read(corridor("...", {entity("event", 1,
                                   {{"gives", R"(["gem", null, "gold 2", "gem"])"},
                                    {"needs", R"(["a or b", "c"])"},
                                    {"spends", "[]"},
                                    {"repeat", "0"}})}));
  const logic::Rule& rule = world.maps[0].objects[0].rule;
  EXPECT_EQ(amounts_text(rule.gives, world.names), "gem 2, gold 2");
  EXPECT_EQ(rule.needs.text(world.names), "(a or b) and c");
  EXPECT_TRUE(
      refused(corridor("...", {entity("gate", 1, {{"lock", R"(["a", "b"])"}})}),
              R"(level "Hall": entity "gate" at 1,0: property "lock": it takes one value)"));
  EXPECT_TRUE(
      refused(corridor("...", {entity("gate", 1, {{"needs", R"({"cx": 1})"}})}), "plain text"));
}

TEST_F(LdtkReader, PortalsLeadToAReferenceOrAName) {
  const auto project = [](const std::string& to) {
    const Texts far{entity("Well", 0, {{"iid", R"("w")"}}), entity("goal", 1)};
    return world_of(
        {level("Far", {9, 9, 2, 1}, {cast(far), land({".."})}),
         level("Near", {0, 0, 1, 1},
               {cast({entity("start", 0), entity("portal", 0, {{"to", to}})}), land({"."})})});
  };
  for (const char* to : {R"({"entityIid": "w"})", R"([{"entityIid": "w"}])", R"("Far#Well")"}) {
    EXPECT_EQ(verdict(project(to)), proved) << to;
    EXPECT_TRUE(notes.warnings.empty());
  }
  EXPECT_EQ(verdict(project("null")), unwinnable);
  EXPECT_TRUE(has_warned("leads nowhere"));
  EXPECT_TRUE(refused(project(R"({"entityIid": "x"})"), "is gone"));
  EXPECT_TRUE(refused(project(R"("Fat#Well")"), R"(did you mean "Far"?)"));
}

TEST_F(LdtkReader, WarnsOfWallsAndLocksThatAreNotRead) {
  EXPECT_EQ(verdict(corridor(3, {tiles(" 0 ", "Walls"), land({"..."})})), proved);
  EXPECT_TRUE(has_warned(R"(walk over tiles of these layers: "Walls")"));
  types = {"Door=gate"};
  EXPECT_EQ(verdict(corridor("...", {entity("Door", 1, {{"lockedWith", R"("KeyA")"}})})), proved);
  EXPECT_TRUE(has_warned(R"(no part in the verdict: "lockedWith")"));
  EXPECT_TRUE(has_warned(R"x(always open: "Door (Hall 1,0)")x"));
}

TEST_F(LdtkReader, OwnNamesTakeFixedPropertiesAndPatterns) {
  const auto shop = [](const char* price, const char* locked) {
    return corridor("....", {entity("Coin", 0), entity("Key", 1, {{"price", price}}),
                             entity("Door", 2, {{"locked", locked}})});
  };
  EXPECT_EQ(verdict(shop("9", "true")), proved);
  EXPECT_TRUE(has_warned(R"(no part in the verdict: "coin", "door", "key")"));
  types = {"coin = Event; gives=gold 5", "KEY=event;gives=key", "Door=gate"};
  properties = {"price=spends gold {}", "door.Locked=spends key"};
  EXPECT_EQ(verdict(shop("5", "true")), proved);
  EXPECT_EQ(verdict(shop("0", "true")), proved);
  EXPECT_EQ(verdict(shop("9", "true")), unwinnable);
  EXPECT_EQ(verdict(shop("9", "false")), proved);
  properties = {"locked=needs"};
  EXPECT_TRUE(refused(shop("9", "true"), "it is only true or false"));
}

TEST_F(LdtkReader, RefusesOptionsThatMeanOrMatchNothing) {
  const auto refuses_option = [&](Texts& list, const Texts& options, std::string_view words) {
    list = options;
    const auto result = refused(corridor("...", {entity("Door", 1, {{"key", "null"}})}), words);
    list.clear();
    return result;
  };
  EXPECT_TRUE(refuses_option(types, {"Dor=gate"}, R"(unknown type "Dor"; did you mean "Door"?)"));
  EXPECT_TRUE(refuses_option(types, {"Door=gait"}, R"(did you mean "gate"?)"));
  EXPECT_TRUE(refuses_option(types, {"Door"}, "expected OWN=MEANING"));
  EXPECT_TRUE(refuses_option(types, {"Door=gate; need=a"}, R"(did you mean "needs"?)"));
  EXPECT_TRUE(refuses_option(types, {"Door=gate; needs"}, "needs a value"));
  EXPECT_TRUE(refuses_option(types, {"Door=gate", "door=goal"}, "a meaning already"));
  EXPECT_TRUE(refuses_option(layers, {"Lend=ignore"}, R"(did you mean "Land"?)"));
  EXPECT_TRUE(refuses_option(layers, {"Cast=collision"}, "it holds objects"));
  EXPECT_TRUE(refuses_option(properties, {"kye=needs"}, R"(did you mean "key"?)"));
  EXPECT_TRUE(refuses_option(values, {"larva=solid"}, R"(did you mean "lava"?)"));
  EXPECT_TRUE(refuses_option(values, {"lava=needs a and"}, R"(--value "lava=needs a and")"));
}

TEST_F(LdtkReader, WarnsOfATallStartWhoseHeadIsInAWall) {
  const std::string entities = cast({entity("start", {0, 0, 1, 2}), entity("goal", {1, 1, 1, 1})});
  read(world_of({level("A", {0, 0, 2, 2}, {entities, land({"##", ".."})})}));
  EXPECT_TRUE(has_warned(R"(top-left cell of "start", which is blocked)"));
}

TEST_F(LdtkReader, SaysHowToAddAGoal) {
  EXPECT_TRUE(refused(world_of({west()}), R"(there is no goal. In LDtk, define an entity)"));
  EXPECT_TRUE(refused(world_of({west()}), R"(entities are "start"; to have)"));
}

TEST_F(LdtkReader, RefusesWhatPassesALimit) {
  Texts levels(4097, level("A", {0, 0, 1, 1}, {}));
  EXPECT_TRUE(refused(world_of(levels), "the limit is 4096 levels"));
  EXPECT_TRUE(refused(R"("a": )" + std::string(64, '['), "nested more than 64 deep"));
  const std::string vast = replaced(replaced(tiles("0"), R"("__cWid": 1)", R"("__cWid": 16385)"),
                                    R"("__cHei": 1)", R"("__cHei": 16385)");
  EXPECT_TRUE(refused(corridor(2, {vast}), "more than 268435456 cells"));
  EXPECT_TRUE(
      refused(world_of({level("A", {0, 0, 9000, 1}, {land({"."}, 8)})}), "more than 16385 cells"));
}

TEST_F(LdtkReader, TheEditorsTopDownSampleIsWonOnlyWithItsKeys) {
  const std::filesystem::path sample =
      testing::shared_cases() / "ldtk/Typical_TopDown_example.ldtk";
  if (!exists(sample)) GTEST_SKIP() << "the reference cases are not at " << sample;
  types = {"Player=start", "Door=gate", "Item=event", "SecretWall=goal"};
  properties = {"lockedWith=needs", "Item.type=gives"};
  EXPECT_EQ(verdict_of(read_ldtk(sample, {layers, types, properties}, notes)), proved);
  properties.pop_back();
  EXPECT_EQ(verdict_of(read_ldtk(sample, {layers, types, properties}, notes)), unwinnable);
}

}  // namespace
}  // namespace wendgate::formats
