#include "pack_parts.hpp"

namespace wendgate::content {
namespace {

Barrier read_barrier(const Field& table, const Pack& pack) {
  table.allow_keys(
      {"title", "ability", "ground", "cover", "crags", "pass", "joins", "rim", "biomes"});
  Barrier barrier{.id = folded(table.key()),
                  .title = table["title"].text(),
                  .surface = read_surface(table, pack),
                  .crags = table.flag("crags"),
                  .pass = table.flag("pass"),
                  .joins = table.flag("joins"),
                  .biomes = read_biome_list(table, pack)};
  if (const auto name = table.find("ability")) {
    barrier.ability = name->entry_of(pack.abilities, "ability");
  }
  return barrier;
}

/// The generator trusts a barrier to stop exactly those who lack its ability.
void check_surface(const Field& table, const Barrier& barrier, const Pack& pack) {
  const Terrain& terrain = pack.terrain[deciding(pack.terrain, barrier.surface)];
  if (!barrier.ability) {
    if (!barrier.crags && !terrain.is_solid()) table.refuse("with no ability, it must be solid");
    return;
  }
  const std::string& ability = pack.abilities[*barrier.ability].id;
  if (terrain.is_solid() || terrain.needs != logic::Condition::has(*pack.names.find(ability))) {
    table.refuse("its terrain must need \"" + ability + "\", and nothing else");
  }
}

}  // namespace

void read_barriers(const Field& file, Pack& pack) {
  file.allow_keys({"abilities", "barriers"});
  for (const Field& title : file["abilities"].entries()) {
    pack.abilities.push_back({folded(title.key()), title.text()});
    pack.names.intern(pack.abilities.back().id);
  }
  const std::vector<Field> tables = file["barriers"].entries();
  for (const Field& table : tables) pack.barriers.push_back(read_barrier(table, pack));

  for (int index = 0; index < std::ssize(tables); ++index) {
    Barrier& barrier = pack.barriers[index];
    check_surface(tables[index], barrier, pack);
    barrier.rim = index;
    if (!barrier.ability) continue;
    const Field rim = tables[index]["rim"];
    barrier.rim = rim.entry_of(pack.barriers, "barrier");
    if (pack.barriers[barrier.rim].ability) rim.refuse("a rim is a barrier that nothing crosses");
  }
}

}  // namespace wendgate::content
