#include "arena.hpp"

namespace wendgate::script {

const content::Pack& base_pack() {
  static const content::Pack pack = content::read_pack(content::base_files());
  return pack;
}

std::shared_ptr<const content::Rulebook> base_rules() {
  static const auto rules =
      std::make_shared<const content::Rulebook>(content::read_rulebook(base_pack()));
  return rules;
}

world::World draw_world(const std::vector<std::string>& rows, const std::string& creature,
                        int level) {
  using enum world::ObjectType;
  const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  world::World world{.seed = creature + std::to_string(level),
                     .terrain = {{}, {"floor"}, {"wall", true}, {"table", true}}};
  world::Map map{.id = "hall",
                 .ground = Grid<world::TerrainId>(size, 1),
                 .cover = Grid<world::TerrainId>(size),
                 .zones = Grid<world::ZoneMark>(size)};
  const auto gift = [&](std::string_view name) {
    return logic::Rule{.gives = logic::parse_amounts(name, world.names)};
  };
  const content::CreatureId guide = base_rules()->all_of(content::Creature::Role::guide).front();
  const std::map<char, world::Object> legend{
      {'S', {.type = start, .name = "start"}},
      {'G', {.type = goal, .name = "goal"}},
      {'p', {.type = label, .name = "porch"}},
      {'D', {.type = gate, .name = "door", .sprite = "door", .rule = gift("opened")}},
      {'l', {.type = event, .name = "lever", .rule = gift("pulled"), .solid = true}},
      {'B', {.type = event, .name = "boss", .rule = gift("prize"), .holding = {creature, level}}},
      {'f', {.type = event, .name = "guide", .holding = {(*base_rules())[guide].id, 1}}},
      {'m', {.type = event, .name = "quake", .rule = gift("rubble"), .mishap = true}},
  };
  for_each_cell(map.ground.bounds(), [&](Point cell) {
    const char letter = rows[cell.y][cell.x];
    if (letter == '#') map.ground[cell] = 2;
    if (letter == 't') map.cover[cell] = 3;
    if (const auto found = legend.find(letter); found != legend.end()) {
      map.objects.emplace_back(found->second).area = Rect::of(cell);
    }
  });
  world.maps.push_back(std::move(map));
  world::validate(world);
  return world;
}

}  // namespace wendgate::script
