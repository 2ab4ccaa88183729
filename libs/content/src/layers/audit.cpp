#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "layers/art_outline.hpp"
#include "pack_parts.hpp"
#include "scenario/manuscript.hpp"
#include "wendgate/content/layers.hpp"

namespace wendgate::content {
namespace {

constexpr int most_faults = 1000;

/// What generation takes for granted, and a pack may have removed.
void require_enough(const Pack& pack, Audit& audit) {
  const auto require = [&](bool is_there, std::string_view file, std::string_view what) {
    if (!is_there) audit.note(fmt::format("{}: the packs must leave {}", file, what));
  };
  require(!pack.biomes.empty(), "biomes.toml", "a biome");
  require(!pack.themes.empty(), "dungeons.toml", "a theme");
  require(!pack.barriers.empty(), "barriers.toml", "a barrier");
}

}  // namespace

void Audit::note(std::string fault) {
  if (++noted_ > most_faults) throw Full();
  if (std::ranges::count(faults, fault) == 0) faults.push_back(std::move(fault));
}

Audited audit(PackFiles files) {
  Audit audit;
  audit.grounds = art_names(files, "ground");
  Audited read;
  try {
    read.pack = read_pack(std::move(files), &audit);
    bool plays_game = false;
    for (const std::string& name : preset_names(*read.pack)) {
      bool is_handmade = true;
      audit.attempt([&] { is_handmade = read_preset(*read.pack, name, &audit).is_handmade; });
      plays_game = plays_game || is_handmade;
    }
    read.rules = read_rulebook(*read.pack, &audit);
    require_enough(*read.pack, audit);
    if (handmade::has_scenario(*read.pack) && !read.pack->themes.empty()) {
      const std::string source = handmade::read_scenario(*read.pack, *read.rules, &audit).source;
      if (!plays_game && !source.empty()) {
        audit.note(source + ": no preset plays it; write game = true in presets/NAME.toml");
      }
    }
  } catch (const Error& error) {
    audit.faults.emplace_back(error.what());
  } catch (const Audit::Full&) {
    audit.faults.push_back(fmt::format("there are over {} faults; mend these first", most_faults));
  }
  read.faults = std::move(audit.faults);
  return read;
}

}  // namespace wendgate::content
