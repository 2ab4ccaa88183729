#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "layers/art_outline.hpp"
#include "pack_parts.hpp"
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
    for (const std::string& name : preset_names(*read.pack)) {
      audit.attempt([&] { read_preset(*read.pack, name, &audit); });
    }
    read.rules = read_rulebook(*read.pack, &audit);
    require_enough(*read.pack, audit);
  } catch (const Error& error) {
    audit.faults.emplace_back(error.what());
  } catch (const Audit::Full&) {
    audit.faults.push_back(fmt::format("there are over {} faults; mend these first", most_faults));
  }
  read.faults = std::move(audit.faults);
  return read;
}

}  // namespace wendgate::content
