#include "wendgate/render/skin.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "skin/fitting.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::render {
namespace {

constexpr std::size_t most_looks = 2048;
constexpr std::size_t most_fits = 16'384;
constexpr std::int64_t most_pixels = std::int64_t{1} << 26;

/// A name that ends so is drawn like the name without it, unless the skin tells them apart.
constexpr std::array<std::string_view, 4> slight_endings{"_he", "_she", "_large", "_side"};

SkinParts read_parts(const std::filesystem::path& file, Names& names) {
  const std::string kind = folded(file.extension().string());
  if (kind == ".toml") return read_described_skin(file, names);
  if (kind == ".tsx" || kind == ".tsj" || kind == ".xml" || kind == ".json") {
    return read_tileset_skin(file, names);
  }
  throw Error(file.string(),
              "a skin is a Tiled tileset (.tsx or .tsj), or a .toml that describes your sheets");
}

/// A look as it is with none of its kind beside it.
Image lone_tile(const SkinParts& parts, LookId id) {
  const Look& look = parts.looks[id];
  if (look.cornered.empty()) {
    const FitList exact = exact_fits(parts.fits, look.sided, {});
    return exact.empty() ? from_quarters(parts.fits, look.sided, {}, id)
                         : parts.fits[exact[0]].image;
  }
  std::array<const Image*, 4> tiles{};
  for (int index = 0; index < std::ssize(tiles); ++index) {
    const int corner = (2 * index + 5) % 8;
    Marks wanted{};
    wanted[corner] = id;
    tiles[index] =
        &parts.fits[nearest_cornered(parts.fits, look.cornered, wanted, corner, id)[0]].image;
  }
  return between_corners(tiles);
}

/// Gives a look its frames, and lets its plain tiles fill its middle.
void finish_look(SkinParts& parts, LookId id) {
  Look& look = parts.looks[id];
  for (const int index : look.plain) {
    const Image& image = parts.fits[index].image;
    look.frames.push_back(image);
    if (image.size() != parts.cell) continue;
    if (!look.sided.empty()) look.sided.push_back(index);
    if (!look.cornered.empty()) look.cornered.push_back(index);
  }
  if (look.frames.empty() && !(look.sided.empty() && look.cornered.empty())) {
    look.frames.push_back(lone_tile(parts, id));
  }
}

/// Each name goes to the look that is narrowest for it, and to the first of those.
void deal_names(SkinParts& parts, const Names& names) {
  const auto breadth_of = [&](std::string_view name) {
    return parts.looks[parts.look_of(name)].names.find(name)->second;
  };
  for (LookId id = 1; id < static_cast<LookId>(parts.looks.size()); ++id) {
    const Look& look = parts.looks[id];
    if (look.frames.empty()) continue;
    for (const auto& [name, breadth] : look.names) {
      const auto [entry, is_new] = parts.by_name.try_emplace(name, id);
      if (is_new) continue;
      if (breadth == 0 && breadth_of(name) == 0) {
        throw Error(look.place, fmt::format(R"("{}" has tiles already, at {})", name,
                                            parts.looks[entry->second].place));
      }
      if (breadth < breadth_of(name)) entry->second = id;
    }
  }
  auto dealt = parts.by_name;
  for (const std::string& name : names.all()) {
    for (const std::string_view ending : slight_endings) {
      if (!name.ends_with(ending)) continue;
      const std::string stem = name.substr(0, name.size() - ending.size());
      if (parts.look_of(stem) == no_look) continue;
      if (parts.look_of(name) == no_look || (breadth_of(stem) == 0 && breadth_of(name) > 0)) {
        dealt[name] = parts.look_of(stem);
      }
    }
  }
  parts.by_name = std::move(dealt);
}

bool is_blank(const Picture& picture) {
  return std::ranges::all_of(picture.cells(), [](Pixel pixel) { return pixel == clear; });
}

}  // namespace

int SkinParts::add(FittedTile fit) {
  pixels += fit.image.size().area();
  if (fits.size() == most_fits || pixels > most_pixels) {
    throw Error(fmt::format("a skin may come to {} tiles, and {} pixels", most_fits, most_pixels));
  }
  fits.push_back(std::move(fit));
  return static_cast<int>(fits.size()) - 1;
}

LookId SkinParts::add(Look look) {
  if (looks.size() > most_looks) throw Error(fmt::format("the limit is {} entries", most_looks));
  looks.push_back(std::move(look));
  return static_cast<LookId>(looks.size() - 1);
}

Skin::Skin(const std::filesystem::path& file, const content::PackFiles& files) {
  const Art art = read_art(files);
  Names names(art);
  SkinParts parts = read_parts(file, names);
  for (LookId id = 1; id < static_cast<LookId>(parts.looks.size()); ++id) finish_look(parts, id);
  deal_names(parts, names);
  for (const auto& [name, sprite] : art.sprites) {
    if (std::ranges::all_of(sprite.joining(0), is_blank)) parts.unseen.insert(name);
  }
  // They only hold a place for something else, so no wildcard should reveal them.
  std::erase_if(parts.by_name, [&](const auto& entry) {
    const Matches& named = parts.looks[entry.second].names;
    const auto found = named.find(entry.first);
    return parts.unseen.contains(entry.first) && (found == named.end() || found->second > 0);
  });
  parts_ = std::make_shared<const SkinParts>(std::move(parts));
}

Size Skin::cell() const { return parts_->cell; }

bool Skin::has(std::string_view name) const {
  return parts_->look_of(name) != no_look || parts_->unseen.contains(name);
}

std::span<const Image> Skin::frames(std::string_view name) const {
  return parts_->looks[parts_->look_of(name)].frames;
}

std::vector<std::string> Skin::left_out(const world::World& world) const {
  std::vector<bool> is_used(world.terrain.size());
  std::set<std::string> names;
  for (const world::Map& map : world.maps) {
    for (const world::TerrainId id : map.ground.cells()) is_used[id] = true;
    for (const world::TerrainId id : map.cover.cells()) is_used[id] = true;
    for (const world::Object& object : map.objects) names.insert(object.sprite);
  }
  for (std::size_t id = 0; id < is_used.size(); ++id) {
    if (is_used[id]) names.insert(world.terrain[id].id);
  }
  std::erase_if(names, [&](const std::string& name) { return name.empty() || has(name); });
  return {names.begin(), names.end()};
}

std::vector<NameGroup> skin_groups(const content::PackFiles& files) {
  const Names names(read_art(files));
  std::vector<NameGroup> groups;
  groups.reserve(names.groups().size());
  for (const auto& [name, members] : names.groups()) {
    groups.push_back({name, {members.begin(), members.end()}});
  }
  return groups;
}

}  // namespace wendgate::render
