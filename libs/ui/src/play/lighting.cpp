#include "play/lighting.hpp"

#include <algorithm>

#include "play/land.hpp"
#include "wendgate/game/folk.hpp"

namespace wendgate::ui {
namespace {

using Light = Lighting::Light;

constexpr Light daylight{1, 1, 1};
constexpr Light cloud_shade{0.84F, 0.87F, 0.93F};
constexpr Light twilight{0.92F, 0.68F, 0.66F};
constexpr Light moonlight{0.33F, 0.38F, 0.66F};
constexpr Light lantern{0.90F, 0.86F, 0.84F};
constexpr Light hearthlight{1.12F, 0.93F, 0.64F};
constexpr Light remembered{0.36F, 0.39F, 0.54F};
constexpr Light gloom{0.64F, 0.63F, 0.72F};
constexpr Light lamplight{1.16F, 1.09F, 0.98F};
constexpr Light firelight{1.34F, 1.14F, 0.86F};

Light mixed(Light from, const Light& to, float amount) {
  amount = std::clamp(amount, 0.F, 1.F);
  for (std::size_t part = 0; part < from.size(); ++part) {
    from[part] += (to[part] - from[part]) * amount;
  }
  return from;
}

/// Smooth noise from 0 to 1, which drifts with the wind.
float cloud_over(Point cell, std::int64_t now) {
  constexpr double span = 11;
  const double x = (cell.x + static_cast<double>(now) / 2600) / span + 8;
  const double y = (cell.y + static_cast<double>(now) / 7000) / span + 8;
  const Point corner{static_cast<int>(x), static_cast<int>(y)};
  const auto along = [&](int row) {
    return std::lerp(whim(corner + Point{0, row}, 2, 100), whim(corner + Point{1, row}, 2, 100),
                     x - corner.x);
  };
  return static_cast<float>(std::lerp(along(0), along(1), y - corner.y) / 100);
}

/// From 0 to 1: how much the moving lights give a cell.
float glow_on(Point cell, std::span<const Glow> glows) {
  float glow = 0;
  for (const Glow& each : glows) {
    const float away = (Spot::middle_of(cell) - each.at).length() / tile_size / each.radius;
    glow = std::max(glow, 1 - away * away);
  }
  return glow;
}

float flicker_at(Point cell, std::int64_t now) {
  return 0.92F + 0.05F * wave(now + cell.x * 23, 730) + 0.03F * wave(now + cell.y * 17, 310);
}

/// From 0 to 1 for each of `cells`: what lamps, fires, windows and lit rooms give after dark.
Grid<float> lamps_on(const game::Game& game, Rect cells) {
  constexpr int widest_lamp = 6;
  constexpr int window_radius = 1;
  constexpr std::array<std::string_view, 5> buildings{"home", "shop", "smithy", "temple", "tavern"};
  const world::Map& map = game.world().maps[game.state().map];
  Grid<float> lamps({cells.width, cells.height});
  const auto shine = [&](Rect source, int radius, float strength) {
    for_each_cell(source.grown(radius).clipped(cells), [&](Point cell) {
      const auto away = static_cast<float>(squared_length(cell - game::nearest_in(source, cell)));
      float& lamp = lamps[cell - cells.corner()];
      lamp = std::max(lamp, strength * (1 - std::sqrt(away) / (static_cast<float>(radius) + 0.7F)));
    });
  };
  for_each_cell(cells.grown(widest_lamp).clipped(map.ground.bounds()), [&](Point cell) {
    const int radius = game.setting().light_from({game.state().map, cell});
    if (radius > 0) {
      shine(Rect::of(cell), std::min(radius, widest_lamp) - (radius > 2 ? 1 : 0), 1.05F);
    }
    if (game.world().terrain[map.cover[cell]].id == "window") {
      shine(Rect::of(cell), window_radius, 1.1F);
    }
  });
  const int hour = game::time_of_day(game).hour;
  for (const game::ObjectRef ref : objects_in(game, cells)) {
    const world::Object& label = game.world()[ref];
    if (std::ranges::count(buildings, label.holding.kind) == 0) continue;
    const bool is_up = (hour >= 6 && hour < 22) || label.holding.kind == "tavern";
    shine(label.area.grown(-1), 1, is_up ? 0.7F : 0.1F);
  }
  return lamps;
}

/// The light of the open sky, and of the lamps under it.
struct Sky {
  float day = 1;      ///< 0 at night.
  Grid<float> lamps;  ///< Empty by day.

  Light over(Point cell, float lamp, std::span<const Glow> glows, std::int64_t now) const {
    const Light noon = mixed(daylight, cloud_shade, (cloud_over(cell, now) - 0.62F) * 7);
    if (day == 1) return noon;
    const Light sky = mixed(mixed(moonlight, twilight, 2 * day), noon, 2 * day - 1);
    const Light near = mixed(sky, lantern, glow_on(cell, glows) * (1 - 2 * day) * 0.55F);
    return mixed(near, hearthlight, lamp * flicker_at(cell, now) * (1 - day));
  }
};

Sky sky_over(const game::Game& game, Rect cells) {
  const float day = static_cast<float>(game::daylight(game::time_of_day(game))) / 100;
  return {day, day < 1 ? lamps_on(game, cells) : Grid<float>()};
}

/// Darkens a light toward the edge of what the party knows.
Light fogged(const game::Game& game, Point cell, const Light& light) {
  const Rect bounds = game.world().maps[game.state().map].ground.bounds();
  int known = 0;
  for_each_cell(Rect::of(cell).grown(1), [&](Point near) {
    known += game.knows({game.state().map, game::nearest_in(bounds, near)}) ? 1 : 0;
  });
  return mixed({}, light, static_cast<float>(known) / 9);
}

Light indoors(const game::Game& game, Point cell, std::span<const Glow> glows, std::int64_t now) {
  if (!game.sees(cell)) {
    const game::Actor* actor = game.actor_at(cell);
    if (actor != nullptr && game.sees(*actor)) return gloom;
    return game.knows({game.state().map, cell}) ? remembered : Light{};
  }
  const float fire = static_cast<float>(game.senses().light_at(cell)) / 255 * flicker_at(cell, now);
  return mixed(mixed(gloom, lamplight, glow_on(cell, glows)), firelight, fire);
}

/// Only the face of a wall can be seen, but it would look unfinished without its top.
void light_wall_tops(const game::Game& game, Rect cells, Grid<Light>& lights) {
  const Grid<Light> seen = lights;
  for_each_cell(seen.bounds(), [&](Point at) {
    if (seen[at] != Light{} || game.senses().is_clear(at + cells.corner())) return;
    for (const Point side : around) {
      if (game.senses().is_clear(at + side + cells.corner())) continue;
      lights[at] = std::max(lights[at], mixed({}, seen.value_or(at + side, {}), 0.7F));
    }
  });
}

/// Darkness is the colour of the night, not black. Strong light adds least to what is pale already.
void shade_row(std::span<Rgb> pixels, int skipped, int side, const Light& left,
               const Light& right) {
  constexpr int one = 1 << 12;
  std::array<int, 3> start{};
  std::array<int, 3> slope{};
  for (std::size_t part = 0; part < 3; ++part) {
    slope[part] = static_cast<int>((right[part] - left[part]) * one / static_cast<float>(side));
    start[part] = static_cast<int>(left[part] * one) + slope[part] * skipped;
  }
  for (int x = 0; x < static_cast<int>(pixels.size()); ++x) {
    const auto lit = [&](int part) {
      const int shift = 16 - 8 * part;
      const int dark = static_cast<int>(ink::night >> shift & 255);
      const int above = static_cast<int>(pixels[x] >> shift & 255) - dark;
      const int gain = start[part] + slope[part] * x;
      const int boost = std::max(0, gain - one) * (255 - dark - above) >> 7;
      return std::clamp(dark + (above * (std::min(gain, one) + boost) >> 12), 0, 255) << shift;
    };
    pixels[x] = static_cast<Rgb>(lit(0) | lit(1) | lit(2));
  }
}

}  // namespace

void Lighting::ease(const game::Game& game, const View& view, std::span<const Glow> glows) {
  const Rect cells = view.cells().grown(2);
  const bool is_outdoors = game.world().maps[game.state().map].outdoors;
  Grid<Light> lights({cells.width, cells.height});
  const Sky sky = is_outdoors ? sky_over(game, cells) : Sky{};
  for_each_cell(cells, [&](Point cell) {
    const Point at = cell - cells.corner();
    lights[at] =
        is_outdoors ? fogged(game, cell, sky.over(cell, sky.lamps.value_or(at, 0), glows, view.now))
                    : indoors(game, cell, glows, view.now);
  });
  if (!is_outdoors) light_wall_tops(game, cells, lights);
  const float kept = std::exp(static_cast<float>(eased_at_ - view.now) / 90);
  for_each_cell(cells.clipped(cells_), [&](Point cell) {
    Light& light = lights[cell - cells.corner()];
    light = mixed(light, lights_[cell - cells_.corner()], kept);
  });
  cells_ = cells;
  lights_ = std::move(lights);
  eased_at_ = view.now;
}

void Lighting::apply(const game::Game& game, const View& view, std::span<const Glow> glows,
                     Canvas& canvas) {
  ease(game, view, glows);
  const auto is_day = [](const Light& light) {
    return std::abs(light[0] - 1) + std::abs(light[2] - 1) < 0.004F;
  };
  const auto is_dark = [](const Light& light) { return light[0] + light[1] + light[2] < 0.0002F; };
  // Each patch lies between the middles of four cells.
  for_each_cell({0, 0, cells_.width - 1, cells_.height - 1}, [&](Point at) {
    if (all_cells({at.x, at.y, 2, 2}, [&](Point corner) { return is_day(lights_[corner]); })) {
      return;
    }
    const Point place = view.place(Spot::middle_of(at + cells_.corner()));
    const Rect patch = canvas.pixels_of(Rect::of(place, {tile_size, tile_size}));
    if (patch.empty()) return;
    if (all_cells({at.x, at.y, 2, 2}, [&](Point corner) { return is_dark(lights_[corner]); })) {
      canvas.pixels().fill(patch, ink::night);
      return;
    }
    const Point corner = place * canvas.detail();
    const int side = tile_size * canvas.detail();
    for (int y = patch.y; y < patch.bottom(); ++y) {
      const float down = static_cast<float>(y - corner.y) / static_cast<float>(side);
      shade_row(canvas.pixels().row(y).subspan(patch.x, patch.width), patch.x - corner.x, side,
                mixed(lights_[at], lights_[at + Point{0, 1}], down),
                mixed(lights_[at + Point{1, 0}], lights_[at + Point{1, 1}], down));
    }
  });
}

}  // namespace wendgate::ui
