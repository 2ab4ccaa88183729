#include "play/land.hpp"

#include <algorithm>

#include "wendgate/render/overlay.hpp"
#include "wendgate/render/stand_ins.hpp"

namespace wendgate::ui {
namespace {

using render::Pixel;
using render::Tile;
using world::ObjectType;

constexpr std::array<std::string_view, 7> waters{"water",    "deep_sea",  "surf",      "rapids",
                                                 "shallows", "deep_pool", "deep_water"};
constexpr std::array<std::string_view, 2> lavas{"lava", "magma_pool"};

bool is_solid_colour(Pixel pixel) { return pixel % render::shadow != 0; }

Rgb mean_of(const Tile& tile, std::span<const Rgb> colours) {
  Rgb red = 0;
  Rgb green = 0;
  Rgb blue = 0;
  Rgb count = 0;
  for (const Pixel pixel : tile) {
    if (!is_solid_colour(pixel)) continue;
    red += colours[pixel] >> 16;
    green += colours[pixel] >> 8 & 255;
    blue += colours[pixel] & 255;
    ++count;
  }
  return count == 0 ? ink::night : red / count << 16 | green / count << 8 | blue / count;
}

void draw_glint(Canvas& canvas, Point at, int age) {
  const int arm = age < 90 || age > 260 ? 1 : 2;
  canvas.fill({at.x - arm, at.y, 2 * arm + 1, 1}, ink::plain, 210);
  canvas.fill({at.x, at.y - arm, 1, 2 * arm + 1}, ink::plain, 210);
}

/// Now and then, so that what can be taken catches the eye.
void twinkle(Canvas& canvas, const View& view, Point cell) {
  const auto age = static_cast<int>((view.now + whim(cell, 0, 2200)) % 2200);
  if (age < 350) draw_glint(canvas, view.place(cell) + Point{11, 4}, age);
}

void draw_objects(const game::Game& game, const View& view, Canvas& canvas) {
  for (const game::ObjectRef ref : objects_in(game, view.cells())) {
    const world::Object& object = game.world()[ref];
    const std::string sprite = sprite_of(game, canvas.art(), ref);
    if (sprite.empty()) continue;
    const bool floats = is_pickup(object) && !game.marks(ref).used;
    const Point lift{0, floats && wave(view.now, 1400) > 0 ? -1 : 0};
    for_each_cell(object.area.clipped(view.cells()), [&](Point cell) {
      const bool flickers = sprite == "fire" && (view.now / 160 + cell.x + cell.y) % 2 == 0;
      canvas.sprite(sprite, view.place(cell) + lift,
                    {.frame = whim(cell, 1, 12), .mirrored = flickers});
      if (floats) twinkle(canvas, view, cell);
    });
  }
}

void draw_piles(const game::Game& game, const View& view, Canvas& canvas) {
  const Rect cells = view.cells();
  const int map = game.state().map;
  const auto& piles = game.state().piles;
  const auto last = piles.lower_bound({map, {cells.x, cells.bottom()}});
  for (auto pile = piles.lower_bound({map, cells.corner()}); pile != last; ++pile) {
    const auto& [at, stacks] = *pile;
    if (stacks.empty() || !cells.contains(at.cell)) continue;
    canvas.sprite("item_" + (stacks.size() > 1 ? "pile" : game.rules()[stacks[0].item].id),
                  view.place(at.cell));
    twinkle(canvas, view, at.cell);
  }
}

}  // namespace

Land::Land(const world::World& world, std::shared_ptr<const render::Scenery> scenery)
    : scenery_(std::move(scenery)) {
  for (const render::Scene& scene : scenery_->scenes) {
    const auto cover = std::ranges::find(scene.layers, "cover", &render::Layer::name);
    cover_layers_.push_back(static_cast<int>(cover - scene.layers.begin()));
  }
  for (const world::Terrain& terrain : world.terrain) {
    grounds_.push_back(Stuff::still);
    if (std::ranges::count(waters, terrain.id) != 0) grounds_.back() = Stuff::water;
    if (std::ranges::count(lavas, terrain.id) != 0) grounds_.back() = Stuff::fire;
  }
  for (std::size_t pixel = 0; pixel < scenery_->tileset.palette.size(); ++pixel) {
    const auto [red, green, blue, alpha] = scenery_->tileset.palette[pixel];
    colours_[pixel] = alpha == 255 ? red << 16 | green << 8 | blue : ink::night;
    if (alpha == 255 && blue > red + 40 && blue > green) stuffs_[pixel] = Stuff::water;
    if (alpha == 255 && red > 200 && blue < 110 && red > blue + 140) stuffs_[pixel] = Stuff::fire;
  }
  const render::Tileset& tileset = scenery_->tileset;
  means_.reserve(tileset.count());
  for (int tile = 0; tile < tileset.count(); ++tile) {
    means_.push_back(tileset.is_skinned() ? decal_of(tileset.image_of(tile), {1, 1})[{}] & 0xffffff
                                          : mean_of(tileset.pixels[tile], colours_));
  }
  if (tileset.is_skinned()) slabs_.resize(means_.size());
}

const Tile* Land::tile_at(int map, int layer, Point cell) const {
  const render::TileId id = scenery_->scenes[map].layers[layer].tiles.value_or(cell, 0);
  return id == 0 ? nullptr : &scenery_->tileset.pixels[id - 1];
}

/// Rows of the surface slide to and fro, while its banks stay still.
void Land::ripple(Tile& tile, Stuff stuff, Point cell, std::int64_t now) const {
  const Tile calm = tile;
  const int period = stuff == Stuff::water ? 2600 : 5200;
  for (int y = 0; y < tile_size; ++y) {
    const int band = (cell.y * tile_size + y) / 4;
    const auto slide = static_cast<int>(std::lround(2.2F * wave(now + band * 530, period)));
    for (int x = 0; x < tile_size; ++x) {
      const Pixel moved = calm[y * tile_size + (x + slide + tile_size) % tile_size];
      Pixel& pixel = tile[y * tile_size + x];
      if (stuffs_[pixel] == stuff && stuffs_[moved] == stuff &&
          render::shadows_on(pixel) == render::shadows_on(moved)) {
        pixel = moved;
      }
    }
  }
}

/// Flames lean and leap by a pixel.
Tile Land::flickered(const Tile& tile, Point cell, std::int64_t now) const {
  constexpr std::array<Point, 4> licks{{{0, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  const Point lick = licks[whim(cell, (now + whim(cell, 0, 130)) / 130, licks.size())];
  const Rect bounds{0, 0, tile_size, tile_size};
  const auto index = [](Point at) { return at.y * tile_size + at.x; };
  Tile moved = tile;
  for_each_cell(bounds, [&](Point at) {
    if (stuffs_[tile[index(at)]] != Stuff::fire || !bounds.contains(at + lick)) return;
    const Pixel there = tile[index(at + lick)];
    if (there == render::clear || stuffs_[there] == Stuff::fire) {
      moved[index(at + lick)] = tile[index(at)];
    }
  });
  return moved;
}

Tile Land::compose(const game::Game& game, Point cell, std::int64_t now) const {
  const int map = game.state().map;
  const world::Map& plan = game.world().maps[map];
  Tile tile{};
  if (!plan.ground.contains(cell)) return tile;
  const auto burns = [&](Point at) {
    return plan.cover.value_or(at, content::nothing) != content::nothing &&
           game.setting().light_from({map, at}) > 0;
  };
  for (int layer = 0; layer < std::ssize(scenery_->scenes[map].layers); ++layer) {
    const Stuff stuff = grounds_[plan.ground[cell]];
    if (layer == cover_layers_[map] && stuff != Stuff::still) ripple(tile, stuff, cell, now);
    const Tile* part = tile_at(map, layer, cell);
    if (part == nullptr) continue;
    // A tall brazier's flame lies in the cell above its own.
    const Point owner = layer > cover_layers_[map] ? cell + Point{0, 1} : cell;
    render::draw_over(
        tile, layer >= cover_layers_[map] && burns(owner) ? flickered(*part, owner, now) : *part);
  }
  return tile;
}

void Land::draw_built_in(const game::Game& game, const View& view, Canvas& canvas) const {
  for_each_cell(view.cells(), [&](Point cell) {
    const Tile tile = compose(game, cell, view.now);
    const Rect box = view.box(cell);
    const Rect part = box.clipped(canvas.bounds());
    for (int y = part.y; y < part.bottom(); ++y) {
      const Pixel* from = &tile[(y - box.y) * tile_size + part.x - box.x];
      std::transform(from, from + part.width, &canvas.pixels()[{part.x, y}],
                     [&](Pixel pixel) { return colours_[pixel]; });
    }
  });
}

void Land::draw(const game::Game& game, const View& view, Canvas& canvas) const {
  if (scenery_->tileset.is_skinned()) {
    draw_skinned(game, view, canvas);
  } else {
    draw_built_in(game, view, canvas);
  }
  draw_objects(game, view, canvas);
  draw_piles(game, view, canvas);
}

void Land::draw_canopy(const game::Game& game, const View& view, Rect area, Canvas& canvas) const {
  const int map = game.state().map;
  const View part{Rect::of(area.corner() + view.pixels.corner(), {area.width, area.height})};
  for_each_cell(part.cells(), [&](Point cell) {
    const Rect box = view.box(cell);
    if (scenery_->tileset.is_skinned()) {
      draw_skinned_canopy(map, cell, box, area, canvas);
      return;
    }
    Tile canopy{};
    for (int layer = cover_layers_[map] + 1; layer < std::ssize(scenery_->scenes[map].layers);
         ++layer) {
      if (const Tile* piece = tile_at(map, layer, cell)) render::draw_over(canopy, *piece);
    }
    for_each_cell(box.clipped(area).clipped(canvas.bounds()), [&](Point at) {
      const Pixel pixel = canopy[(at.y - box.y) * tile_size + at.x - box.x];
      Rgb& shown = canvas.pixels()[at];
      if (is_solid_colour(pixel)) shown = blend(shown, colours_[pixel], canopy_thickness);
    });
  });
}

Rgb Land::colour_at(game::Position at) const {
  const std::vector<render::Layer>& layers = scenery_->scenes[at.map].layers;
  const auto mean = [&](int layer, Rgb otherwise) {
    const render::TileId id = layers[layer].tiles.value_or(at.cell, 0);
    return id == 0 ? otherwise : means_[id - 1];
  };
  const Rgb ground = mean(0, ink::night);
  return blend(ground, mean(cover_layers_[at.map], ground), 150);
}

bool Land::is_water(const game::Game& game, Point cell) const {
  const world::Map& map = game.world().maps[game.state().map];
  return grounds_[map.ground.value_or(cell, content::nothing)] == Stuff::water;
}

std::vector<game::ObjectRef> objects_in(const game::Game& game, Rect cells) {
  const int map = game.state().map;
  cells = cells.clipped(game.world().maps[map].ground.bounds());
  const Point first = game::block_of({map, cells.corner()}).cell;
  std::vector<game::ObjectRef> found;
  for (int y = first.y; y < cells.bottom(); y += game::block_side) {
    for (int x = first.x; x < cells.right(); x += game::block_side) {
      for (const game::ObjectRef ref : game.setting().objects_near({map, {x, y}})) {
        if (cells.overlaps(game.world()[ref].area)) found.push_back(ref);
      }
    }
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

bool is_pickup(const world::Object& object) {
  return object.type == ObjectType::event && !object.solid && !object.repeat;
}

std::string sprite_of(const game::Game& game, const render::SpriteBook& art, game::ObjectRef ref) {
  const world::Object& object = game.world()[ref];
  // The generator leaves an object without a sprite only if the terrain shows it.
  const bool lacks_art =
      object.sprite.empty() ? game.world().generator.empty() : art.frames(object.sprite).empty();
  std::string sprite = lacks_art ? render::stand_in_for(object) : object.sprite;
  if (sprite.empty() || object.type == ObjectType::start || object.type == ObjectType::lair ||
      game.setting().role(ref).creature || !game.is_there(ref)) {
    return "";
  }
  const auto changed = [&](const char* state, const std::string& otherwise) {
    return art.frames(sprite + state).empty() ? otherwise : sprite + state;
  };
  if (object.type == ObjectType::event && game.marks(ref).used) {
    return changed("_used", object.solid ? sprite : "");
  }
  if (object.type != ObjectType::gate || object.direction) return sprite;
  // A door waits to be walked through, and a plate to be trodden on. The rest move by themselves.
  const game::Setting::Role& role = game.setting().role(ref);
  const bool is_clear = object.rule.needs.holds(game.state().counts);
  const bool moves_itself =
      !role.is_door && !object.rule.has_effects() && !object.rule.needs.is_always();
  const bool is_open = is_clear && (moves_itself || game.marks(ref).entered);
  return is_open ? changed("_open", sprite) : sprite;
}

}  // namespace wendgate::ui
