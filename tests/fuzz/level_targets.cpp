#include <sstream>

#include "base_pack.hpp"
#include "target.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/formats/ldtk_world.hpp"
#include "wendgate/formats/save_file.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/game/command.hpp"
#include "wendgate/game/game.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/logic/prover.hpp"
#include "wendgate/render/skin.hpp"
#include "wendgate/script/scripts.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/worldgen/generate.hpp"

// Levels in each format, their skins, and saved games.

namespace wendgate::fuzz {
namespace {

using Texts = std::vector<std::string>;

void prove_briefly(const logic::Graph& graph) { logic::prove(graph, {.most_states = 200}); }

void feed_logic(std::string_view text) {
  const logic::Graph graph = logic::parse_graph(text);
  logic::dot_text(graph);
  prove_briefly(graph);
}

void use(const world::World& world) {
  const std::string text = formats::world_text(world);
  try {
    require(hash_of(formats::parse_world(text)) == hash_of(world), "it is stored whole");
  } catch (const Error& error) {
    require(false, error.what());
  }
  prove_briefly(world::survey(world).graph);
}

/// The editors' readers take files, since one names another.
std::filesystem::path scratch(std::string_view name) {
  static const testing::ScratchFolder folder;
  return folder / name;
}

std::filesystem::path file_of(std::string_view name, std::string_view text) {
  write_file(scratch(name), text);
  return scratch(name);
}

void feed_tmj(std::string_view text) { use(formats::read_tiled(file_of("map.tmj", text))); }
void feed_tmx(std::string_view text) { use(formats::read_tiled(file_of("map.tmx", text))); }

void feed_ldtk(std::string_view text) {
  formats::ReaderNotes notes;
  use(formats::read_ldtk(file_of("world.ldtk", text), {}, notes));
}

const std::shared_ptr<const game::Setting>& small_setting() {
  static const auto setting = [] {
    const content::Recipe recipe = content::read_recipe(
        base_pack(), "extends = 'dungeon'\ndungeons = {width = 30, height = 24, locks = 1}", "");
    return std::make_shared<const game::Setting>(
        worldgen::generate(base_pack(), *base_rules(), recipe, "1").world, base_rules());
  }();
  return setting;
}

const world::World& small_world() { return small_setting()->world(); }

const render::Scenery& small_scenery() {
  static const render::Scenery scenery = render::compose(small_world(), base_pack().files);
  return scenery;
}

/// The maps in a folder and in an export, whose other files stay beside the one that is fed.
Texts maps_of(const char* folder, const char* extension,
              const std::vector<formats::OutputFile>& exported) {
  Texts texts = texts_in(folder, extension);
  for (const formats::OutputFile& file : exported) {
    std::ostringstream out;
    file.write(out);
    file_of(file.name, out.view());
    if (file.name.ends_with(extension)) texts.push_back(out.str());
  }
  return texts;
}

Texts tmj_samples() {
  return maps_of(
      "libs/formats/tests/maps", ".tmj",
      formats::tiled_files(small_world(), small_scenery(), nullptr, formats::TiledSyntax::json));
}

Texts tmx_samples() {
  return maps_of(
      "tests/fuzz/samples", ".tmx",
      formats::tiled_files(small_world(), small_scenery(), nullptr, formats::TiledSyntax::xml));
}

Texts ldtk_samples() {
  return maps_of("tests/fuzz/samples", ".ldtk",
                 formats::ldtk_files(small_world(), small_scenery(), base_pack().files));
}

Texts skin_samples() {
  file_of("pocket.png", texts_in("examples/skins", ".png").front());
  return {read_file("examples/skins/pocket.toml", 1U << 20U)};
}

void feed_skin(std::string_view text) {
  const render::Skin skin(file_of("skin.toml", text), base_pack().files);
  render::compose(small_world(), base_pack().files, skin);
}

std::shared_ptr<game::Scripts> base_scripts() {
  static const auto scripts = script::load_scripts(base_pack().files, *base_rules());
  return scripts;
}

void wander(game::Game& game, int commands) {
  Random random(1);
  for (int i = 0; i < commands; ++i) {
    const auto way = static_cast<Direction>(random.in(Range{0, 3}));
    if (!game.act({.kind = game::Command::Kind::step, .way = way})) game.act({});
  }
}

std::vector<game::State> sample_states() {
  std::vector<game::State> states;
  for (const auto combat : {game::Combat::rogue, game::Combat::turn_based, game::Combat::arcade}) {
    game::Game game(small_setting(), base_scripts(), game::Options{.combat = combat});
    wander(game, 300);
    states.push_back(game.state());
  }
  return states;
}

Texts state_samples() {
  Texts texts;
  for (const game::State& state : sample_states()) {
    texts.push_back(formats::state_text(*small_setting(), state));
  }
  return texts;
}

void feed_state(std::string_view text) {
  game::Game game(small_setting(), base_scripts(), formats::parse_state(*small_setting(), text));
  wander(game, 6);
}

constexpr std::size_t seal_size = 16;

Texts save_samples() {
  const formats::Sequel sequel{{{}, {.kind = game::Command::Kind::step}}};
  const std::string save =
      formats::SaveWriter(small_setting(), "[]").bytes(sample_states().front(), &sequel);
  return {save.substr(0, save.size() - seal_size)};
}

/// It is sealed afresh, or no change would get past the hash.
void feed_save(std::string_view body) {
  const std::string bytes = std::string(body) + hash_text(hash_bytes(body));
  formats::packs_in_save(bytes);
  formats::Save save = formats::parse_save(bytes, base_rules());
  game::Game game(save.setting, base_scripts(), std::move(save.state));
  for (const game::Command& command : save.sequel.value_or(formats::Sequel{}).commands) {
    game.act(command);
  }
}

}  // namespace

std::vector<Target> level_targets() {
  return {
      {"logic", [] { return texts_in("tests/fuzz/samples", ".json"); }, feed_logic},
      {"world", [] { return texts_in("libs/formats/tests", ".json"); },
       [](std::string_view text) { use(formats::parse_world(text)); }},
      {"tmj", tmj_samples, feed_tmj},
      {"tmx", tmx_samples, feed_tmx},
      {"ldtk", ldtk_samples, feed_ldtk},
      {"skin", skin_samples, feed_skin},
      {"state", state_samples, feed_state},
      {"save", save_samples, feed_save},
  };
}

}  // namespace wendgate::fuzz
