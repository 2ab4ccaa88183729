#include <cstdio>
#include <exception>

#include <fmt/core.h>

#include "heights/kernels.hpp"
#include "wendgate/bots/bot.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/formats/save_file.hpp"
#include "wendgate/game/command.hpp"
#include "wendgate/map.hpp"
#include "wendgate/script/scripts.hpp"
#include "wendgate/worldgen/generate.hpp"

// Prints the catalogue of seeds, which every compiler, build and processor must agree on.

namespace wendgate {
namespace {

struct Base {
  content::Pack pack = content::read_pack(content::base_files());
  std::shared_ptr<const content::Rulebook> rules =
      std::make_shared<content::Rulebook>(content::read_rulebook(pack));

  world::World world_of(std::string_view preset, std::string_view seed) const {
    return worldgen::generate(pack, *rules, content::read_preset(pack, preset), seed).world;
  }
};

std::string maps_text() {
  std::string text = "Bare maps, of 131x67 with seed 1\n\n";
  for (const MapKind& kind : map_kinds()) {
    const BareMap map({.kind = kind.name, .seed = "1", .size = Size{131, 67}});
    text += fmt::format("{}  {}\n", map.hash(), kind.name);
  }
  return text;
}

std::string worlds_text(const Base& base, std::string_view preset,
                        std::initializer_list<std::string_view> seeds) {
  std::string text = fmt::format("\nWorlds of the recipe {}\n\n", preset);
  for (const std::string_view seed : seeds) {
    const world::World world = base.world_of(preset, seed);
    text += fmt::format("{}  seed {}: {}, in {} map(s). {}, against {}\n",
                        hash_text(hash_of(world)), seed, world.title, world.maps.size(),
                        world.lore.story.title, world.lore.story.antagonist);
  }
  return text;
}

/// Plays a game, and then its recording.
std::string game_text(const Base& base, const std::shared_ptr<const game::Setting>& setting,
                      game::Combat combat, bots::Style style) {
  const auto scripts = script::load_scripts(base.pack.files, *base.rules);
  game::Game game(setting, scripts, game::Options{.combat = combat});
  const game::State start = game.state();
  formats::Sequel sequel;
  const bots::Report report = bots::play(
      game, style, [&](const game::Command& command) { sequel.commands.push_back(command); });
  const std::uint64_t hash = formats::hash_of(*setting, game.state());

  formats::Save recording =
      formats::parse_save(formats::SaveWriter(setting, "").bytes(start, &sequel), base.rules);
  game::Game replay(recording.setting, scripts, std::move(recording.state));
  for (const game::Command& command : recording.sequel->commands) replay.act(command);
  if (formats::hash_of(replay.setting(), replay.state()) != hash) {
    throw Error("a replay went another way");
  }
  return fmt::format("{}  {} commands, {} kills, level {}", hash_text(hash), sequel.commands.size(),
                     report.tally.kills, report.level);
}

std::string games_text(const Base& base) {
  const auto setting = [&](std::string_view preset) {
    return std::make_shared<const game::Setting>(base.world_of(preset, "1"), base.rules);
  };
  using enum game::Combat;
  using enum bots::Style;
  const auto dungeon = setting("dungeon");
  return fmt::format(
      "\nRecorded games, on seed 1\n\n{}: adventure, rogue, careful\n{}: dungeon, rogue, careless\n"
      "{}: dungeon, turn-based, careful\n{}: dungeon, arcade, careful\n",
      game_text(base, setting("adventure"), rogue, careful),
      game_text(base, dungeon, rogue, careless), game_text(base, dungeon, turn_based, careful),
      game_text(base, dungeon, arcade, careful));
}

std::string catalogue() {
  const Base base;
  std::string text;
  for (const mapgen::Kernels* kernels : mapgen::supported_kernels()) {
    mapgen::chosen_kernels() = kernels;
    const std::string made =
        maps_text() + worlds_text(base, "adventure", {"1", "2", "3", "4", "5", "6", "110", "Þórr"});
    if (!text.empty() && made != text) throw Error(kernels->name, "it gives other worlds");
    text = made;
  }
  return text + worlds_text(base, "dungeon", {"1", "2", "3", "4", "5", "any text"}) +
         worlds_text(base, "epic", {"1"}) + games_text(base);
}

}  // namespace
}  // namespace wendgate

int main() {
  try {
    std::fputs(wendgate::catalogue().c_str(), stdout);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
