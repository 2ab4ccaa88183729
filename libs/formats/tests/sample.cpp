#include "sample.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::formats {
namespace {

using enum world::ObjectType;

world::Map drawn_map(const world::World& world, const std::vector<std::string>& rows) {
  const std::map<char, std::pair<std::string, std::string>> legend{
      {' ', {"", ""}},           {'.', {"grass", ""}},      {'T', {"grass", "oak"}},
      {'f', {"", "flowers"}},    {'~', {"water", ""}},      {'=', {"water", "bridge_east_west"}},
      {'#', {"stone_wall", ""}}, {'_', {"flagstones", ""}}, {'c', {"flagstones", "bones"}}};
  const auto id_of = [&](const std::string& id) {
    const auto found = std::ranges::find(world.terrain, id, &world::Terrain::id);
    return static_cast<world::TerrainId>(found - world.terrain.begin());
  };
  const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  world::Map map{.ground = Grid<world::TerrainId>(size),
                 .cover = Grid<world::TerrainId>(size),
                 .zones = Grid<world::ZoneMark>(size, 1)};
  for_each_cell(map.ground.bounds(), [&](Point cell) {
    const auto& [ground, cover] = legend.at(rows[cell.y][cell.x]);
    map.ground[cell] = id_of(ground);
    map.cover[cell] = id_of(cover);
  });
  return map;
}

logic::Rule rule(world::World& world, std::string_view needs, std::string_view spends = "",
                 std::string_view gives = "") {
  return {logic::Condition::parse(needs, world.names), parse_amounts(spends, world.names),
          parse_amounts(gives, world.names)};
}

void add_island(world::World& world) {
  world::Map map = drawn_map(world, {"   f   ~~~..",  //
                                     " T..T..~~...",  //
                                     ".~=~...~~.T.",  //
                                     ".......~~..."});
  map.id = "island";
  map.title = "The \"Island\"";
  map.outdoors = true;
  map.zones.fill({8, 0, 4, 4}, 2);
  map.zones.fill({2, 1, 2, 2}, 0);
  map.objects = {
      {.type = start, .name = "start", .sprite = "hero", .area = {0, 3, 1, 1}},
      {.type = label, .name = "town", .title = "Ås", .area = {0, 2, 3, 2}},
      {.type = portal,
       .name = "down",
       .sprite = "stairs_down",
       .area = {5, 2, 1, 1},
       .target = {1, 0}},
      {.type = goal, .name = "goal", .area = {11, 0, 1, 2}, .rule = rule(world, "not lit")},
      {.type = portal, .name = "defeat", .area = {0, 3, 1, 1}, .mishap = true, .anywhere = true},
      {.type = lair,
       .name = "den",
       .title = "a den",
       .sprite = "creature_wolf",
       .area = {9, 3, 1, 1},
       .holding = {"wolf_den", 3, "gold 50, bread"}}};
  world.maps.push_back(std::move(map));
}

void add_cellar(world::World& world) {
  world::Map map = drawn_map(world, {"#########",  //
                                     "#__c#___#",  //
                                     "#_______#",  //
                                     "#########"});
  map.id = "cellar-1";
  logic::Rule lever;
  lever.toggles = {world.names.intern("lit"), world.names.intern("clank")};
  map.objects = {
      {.type = portal,
       .name = "up #1",
       .sprite = "stairs_up",
       .area = {1, 1, 1, 1},
       .target = {0, 2}},
      {.type = event,
       .name = "key",
       .title = "the key",
       .sprite = "small_key",
       .area = {3, 1, 1, 1},
       .rule = rule(world, "", "gold 2", "small_key, gem 3"),
       .holding = {"giant_rat", 1}},
      {.type = gate,
       .name = "door",
       .sprite = "locked_door",
       .area = {4, 2, 1, 1},
       .rule = rule(world, "gem >= 2 or lit", "small_key"),
       .lock = "cellar"},
      {.type = event,
       .name = "boat",
       .sprite = "boat",
       .area = {7, 1, 1, 1},
       .rule = rule(world, "", "", "boat")},
      {.type = gate, .name = "ledge", .area = {6, 1, 1, 1}, .direction = Direction::west},
      {.type = event,
       .name = "lever",
       .sprite = "lever",
       .area = {1, 2, 1, 1},
       .rule = lever,
       .repeat = true,
       .solid = true}};
  world.maps.push_back(std::move(map));
}

}  // namespace

world::World sample_world() {
  static const content::Pack pack = content::read_pack(content::base_files());
  world::World world{.title = "A <b>sample</b> & more",
                     .seed = " </script><!-- \"é\" \\ 🐉\r\n",
                     .recipe = "sample",
                     .generator = "0.1.0",
                     .names = pack.names,
                     .terrain = pack.terrain,
                     .zones = {{"West", "meadow", 0x00a0ff, {4, 3}, "The Cellar", "the boat"},
                               {"East", "forest", 0x102030, {10, 1}}},
                     .towns = {"Ås", "Upper, Lower"}};
  world.inventory = parse_amounts("gold 5", world.names);
  world.limits = parse_amounts("gold 50, gem 9", world.names);
  add_island(world);
  add_cellar(world);
  world.obstacles = {
      {world::Obstacle::Kind::lock, "a door", {1, {4, 2}}, {{1, 1}}, {1, {7, 1}}},
      {world::Obstacle::Kind::barrier, "", {0, {7, 2}}, {{1, 3}, {1, 1}}, {0, {9, 2}}}};
  validate(world);
  return world;
}

world::World storied_world() {
  world::World world = sample_world();
  const auto add = [&](world::Object object) {
    object.area = {1, 3, 1, 1};
    world.maps[0].objects.push_back(std::move(object));
    return world::ObjectRef{0, static_cast<int>(world.maps[0].objects.size()) - 1};
  };
  const auto when = [&](std::string_view text) { return rule(world, text).needs; };
  const world::ObjectRef town{0, 1};
  world[town].holding.kind = "town";
  const world::ObjectRef maren = add({.type = event,
                                      .name = "maren",
                                      .title = "Maren",
                                      .rule = rule(world, "", "", "dead"),
                                      .mishap = true,
                                      .anywhere = true,
                                      .holding = {"merchant", 1}});
  const world::ObjectRef ask =
      add({.type = event, .name = "ask", .rule = rule(world, "not dead", "", "asked")});
  const world::ObjectRef bribe =
      add({.type = event,
           .name = "bribe",
           .sprite = "prop_diary",
           .rule = rule(world, "dead", "", "asked"),
           .mishap = true,
           .holding = {.price = "gold 5", .text = "Line one,\n<two>", .hidden = true}});
  add({.type = prop, .name = "flags", .sprite = "prop_bunting", .rule = rule(world, "asked")});
  const world::Step step{"ask",         "Ask.", "Asked.",     "A favour", when("lit"),
                         when("asked"), {},     {ask, bribe}, {maren}};
  world.lore = {
      .people =
          {{maren,
            "she",
            "gruff",
            world::Person::Calling::rival,
            town,
            town,
            town,
            maren,
            "sister",
            world::ObjectRef{0, 2},
            {{7, {0, {1, 3}}, "working"}},
            {{world::Posting::Kind::hostile, when("asked"), {1, {2, 2}}, "waiting"}},
            {{when("lit"), -20, 15, "You."}},
            {{"ring", "The ring?", "Lost.", "Dear me.", "Go away.", when("lit"), {"well"}, ask},
             {.keyword = "well", .answer = "Deep.", .regard = 10}}}},
      .quests = {{"ring",
                  "The Ring",
                  "search",
                  "comfort",
                  "",
                  maren,
                  "It is lost.",
                  "She weeps.",
                  when("asked"),
                  {step, {.after = {0}}},
                  {{"Found", "Good.", "She wore it.", when("asked"), false, {1}},
                   {.when = when("dead"), .failed = true}}}},
      .story = {"The Tale",
                "usurper",
                "Odo",
                "Envy",
                "Once.",
                {{"Then", "Long ago."}},
                {step},
                {{"Turn", "Alas.", when("lit")}},
                {{"End", "So."}}},
      .routes = {{"toll", "Pay, or go round.", {1, {4, 2}}, {"pay", "round"}}}};
  validate(world);
  return world;
}

logic::Verdict verdict_of(const world::World& world) { return prove(survey(world).graph).verdict; }

std::string contents(const std::filesystem::path& path) { return read_file(path, 1 << 26); }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const std::size_t found = text.find(from);
  if (found == std::string::npos) throw std::logic_error(std::string(from).append(" is missing"));
  return text.replace(found, from.size(), to);
}

}  // namespace wendgate::formats
