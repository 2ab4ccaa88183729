#include "wendgate/skin.hpp"

#include "json_line.hpp"
#include "packs/loaded_packs.hpp"
#include "skinned.hpp"
#include "wendgate/render/skin.hpp"

namespace wendgate {

Skinned compose_in(const std::filesystem::path& skin, const world::World& world,
                   const content::PackFiles& art) {
  if (skin.empty()) return {render::compose(world, art)};
  const render::Skin tiles(skin, art);
  return {render::compose(world, art, tiles), {tiles.left_out(world)}};
}

SkinNames skin_names(const std::filesystem::path& skin, const PackFolders& packs) {
  const content::PackFiles art = load_packs(read_layers(packs))->pack.files;
  std::optional<render::Skin> tiles;
  if (!skin.empty()) tiles.emplace(skin, art);
  SkinNames names;
  for (auto& [name, members] : render::skin_groups(art)) {
    std::erase_if(members, [&](const std::string& member) { return tiles && tiles->has(member); });
    if (!members.empty()) names.groups.push_back({std::move(name), std::move(members)});
  }
  return names;
}

std::string SkinNames::json() const {
  Json by_name = Json::object();
  for (const Group& group : groups) by_name[group.name] = group.members;
  return line_of({{"groups", by_name}});
}

std::string Summary::json(const Written& written) const {
  Json fields = Json::parse(json());
  fields["left_out"] = written.left_out;
  return line_of(fields);
}

std::string Written::json() const { return line_of({{"left_out", left_out}}); }

}  // namespace wendgate
