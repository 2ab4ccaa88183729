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

int read_rim(const Field& table, const Pack& pack) {
  const Field name = table["rim"];
  const int rim = name.entry_of(pack.barriers, "barrier");
  if (pack.barriers[rim].ability) name.refuse("a rim is a barrier that nothing crosses");
  return rim;
}

}  // namespace

void read_barriers(const Field& file, Pack& pack) {
  file.allow_keys({"abilities", "barriers"});
  for (const Field& title : file["abilities"].entries()) {
    pack.abilities.push_back({folded(title.key()), title.text()});
    pack.names.intern(pack.abilities.back().id);
  }
  const std::vector<Field> tables = file["barriers"].entries();
  std::vector<int> sound;
  for (int index = 0; index < std::ssize(tables); ++index) {
    const auto read = [&] { return read_barrier(tables[index], pack); };
    if (add_entry(tables[index], pack.barriers, read)) sound.push_back(index);
  }
  for (const int index : sound) {
    tables[index].attempt([&] {
      check_surface(tables[index], pack.barriers[index], pack);
      pack.barriers[index].rim =
          pack.barriers[index].ability ? read_rim(tables[index], pack) : index;
    });
  }
}

}  // namespace wendgate::content
