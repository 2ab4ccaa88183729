#include "wendgate/formats/report.hpp"

#include <algorithm>
#include <iterator>
#include <streambuf>
#include <utility>

#include <fmt/core.h>

#include "lore_json.hpp"
#include "report/page.hpp"
#include "report/parts.hpp"
#include "wendgate/tilemap/packing.hpp"
#include "wendgate/world/tour.hpp"
#include "world_json.hpp"

// The data's shape is declared for the scripts in report/data.d.ts.
namespace wendgate::formats {
namespace {

std::string pair_json(int first, int second) { return fmt::format("[{},{}]", first, second); }
std::string ref_json(world::ObjectRef ref) { return pair_json(ref.map, ref.object); }

std::string refs_json(const std::vector<world::ObjectRef>& refs) {
  std::vector<std::string> pairs;
  std::ranges::transform(refs, std::back_inserter(pairs), ref_json);
  return json_list(pairs);
}

/// Passes on what it is given as base64, in pieces that need no padding.
class Base64Buffer : public std::streambuf {
 public:
  explicit Base64Buffer(const JsonSink& write) : write_(&write) { restart(); }

  void finish() {
    (*write_)(tilemap::to_base64({pbase(), pptr()}));
    restart();
  }

 protected:
  int overflow(int byte) override {
    finish();
    return sputc(static_cast<char>(byte));
  }

 private:
  void restart() { setp(piece_.data(), piece_.data() + piece_.size()); }

  const JsonSink* write_;
  std::array<char, 3 << 12> piece_{};
};

void write_tileset(const render::Scenery& scenery, const JsonSink& write) {
  std::vector<std::string> terrain;
  std::ranges::transform(scenery.tileset.terrain, std::back_inserter(terrain),
                         [](int id) { return std::to_string(id); });
  write(fmt::format(R"({{"tileSize": {}, "columns": {}, "terrain": {}, "png": ")",
                    std::max(scenery.tileset.cell.width, scenery.tileset.cell.height),
                    scenery.tileset.columns, json_list(terrain)));
  Base64Buffer buffer(write);
  std::ostream png(&buffer);
  write_tileset_png(scenery, png);
  buffer.finish();
  write(R"("})");
}

std::string obstacle_json(const world::Obstacle& obstacle) {
  JsonFields json;
  json.text("kind", name_of(obstacle.kind)).text("title", obstacle.title);
  json.number("map", obstacle.at.map)
      .number("x", obstacle.at.cell.x)
      .number("y", obstacle.at.cell.y);
  return json.raw("keys", refs_json(obstacle.keys)).line();
}

std::string map_json(const world::World& world, int index, const render::Scene& scene,
                     const world::Survey& survey, const world::Openings& openings) {
  const world::Map& map = world.maps[index];
  std::vector<std::string> objects;
  for (const world::Object& object : map.objects) {
    JsonFields json = object_fields(world, object);
    if (object.type == world::ObjectType::portal) json.raw("target", ref_json(object.target));
    objects.push_back(json.number("tile", scene.objects[objects.size()]).line());
  }
  const auto layer_json = [](const render::Layer& layer) {
    return JsonFields()
        .text("name", layer.name)
        .raw("tiles", grid_json(layer.tiles, std::identity{}))
        .line();
  };
  std::vector<std::uint8_t> is_here(openings.opened_by.size() + 1);  // By wave, counted from 1.
  const std::string waves = grid_json(survey.sections[index], [&](logic::SectionId section) {
    const int wave = section < 0 ? 0 : openings.wave_of_section[section] + 1;
    is_here[wave] = 1;
    return wave;
  });
  std::vector<std::string> opens;
  for (std::size_t wave = 1; wave < is_here.size(); ++wave) {
    if (is_here[wave] != 0) opens.push_back(std::to_string(wave));
  }
  JsonFields json;
  json.text("id", map.id).text("title", map.title).flag("outdoors", map.outdoors);
  json.number("width", map.ground.width()).number("height", map.ground.height());
  json.raw("objects", json_lines(objects, 0))
      .raw("layers", json_lines_of(scene.layers, layer_json));
  json.raw("zones", grid_json(map.zones, std::identity{}));
  json.number("zone", map.outdoors ? 0 : map.zones[{0, 0}]);
  return json.raw("waves", waves).raw("opens", json_list(opens)).line();
}

}  // namespace

std::string leg_json(const world::Leg& leg) {
  std::string steps;
  for (std::size_t i = 1; i < leg.path.size(); ++i) {
    steps += "nesw"[std::ranges::find(sides, leg.path[i] - leg.path[i - 1]) - sides.begin()];
  }
  JsonFields json;
  json.number("map", leg.map).number("x", leg.path.front().x).number("y", leg.path.front().y);
  json.text("steps", steps).text("text", leg.text);
  if (leg.object) json.raw("object", ref_json(*leg.object));
  return json.line();
}

void write_report(const world::World& world, const world::Survey& survey, const logic::Proof& proof,
                  const render::Scenery& scenery, std::ostream& out) {
  const world::Openings openings = world::openings(survey);
  std::vector<world::Leg> legs;
  if (proof.walkthrough) legs = tour(world, survey, *proof.walkthrough);

  JsonFields json;
  json.text("title", world.title).text("seed", world.seed).text("recipe", world.recipe);
  json.text("generator", world.generator).text("verdict", name_of(proof.verdict));
  json.number("walkable", count_walkable(survey, openings));
  json.raw("towns", texts_json(world.towns)).raw("zones", json_lines_of(world.zones, zone_json));
  json.raw("terrain", json_list(terrain_entries(world)));
  json.raw("obstacles", json_lines_of(world.obstacles, obstacle_json));
  json.raw("openedBy", json_lines_of(openings.opened_by, refs_json));
  json.raw("legs", json_lines_of(legs, leg_json));
  json.raw("lore", lore_json(world, 0));
  json.raw("questVerdicts", json_lines_of(proof.quests, [](const logic::QuestProof& quest) {
             return json_quoted(name_of(quest.verdict));
           }));

  // The tileset and the maps are most of the page, so each is written as soon as it is made.
  const auto write_data = [&](const JsonSink& write) {
    write(R"({"world": )");
    write(std::exchange(json, {}).lines(0));
    write(R"(, "tileset": )");
    write_tileset(scenery, write);
    write(R"(, "maps": [)");
    for (int map = 0; map < std::ssize(world.maps); ++map) {
      write(map == 0 ? "\n" : ",\n");
      write(map_json(world, map, scenery.scenes[map], survey, openings));
    }
    write("]}");
  };
  write_page(Page::world, world.title, write_data, out);
}

}  // namespace wendgate::formats
