#pragma once

#include "sketch.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/ui/app.hpp"

namespace wendgate::ui {

/// A Sketch with art, played through an App. It adds to the letters:
///   z a zombie   m a merchant   c a chest   T an oak
class Scene : public world::Sketch {
 public:
  static constexpr Size canvas_size{640, 360};

  explicit Scene(const std::vector<std::string>& rows, const std::filesystem::path& skin = {})
      : Sketch(rows), app({.tips = false}, {.skin = skin, .saves = false}) {
    using enum world::ObjectType;
    world.terrain[floor].id = "flagstones";
    world.terrain[wall].id = "stone_wall";
    world.terrain[red].id = "lava";
    world.terrain[bridge].id = "bridge_east_west";
    world.terrain.push_back({"oak", true});
    world::Map& map = world.maps[0];
    map.outdoors = true;
    for (world::Object& object : map.objects) {
      if (object.title == "a key") object.sprite = "small_key";
      if (object.title == "a door") object.sprite = "locked_door";
    }
    for_each_cell(map.ground.bounds(), [&](Point cell) {
      const auto dweller = [&](const char* kind) {
        add({0, cell}, {.type = event, .rule = {.gives = amounts("slain")}, .holding = {kind, 1}});
      };
      const char letter = rows[cell.y][cell.x];
      if (letter == 'z') dweller("zombie");
      if (letter == 'm') dweller("merchant");
      if (letter == 'T') map.cover[cell] = bridge + 1;
      if (letter == 'c') {
        add({0, cell}, {.type = event,
                        .title = "a chest",
                        .sprite = "chest",
                        .solid = true,
                        .holding = {.items = "gold 7"}});
      }
    });
  }

  void begin(const PlayOptions& options = {}) {
    write_file(folder_ / "world.json", formats::world_text(world));
    app.start(Session::begin(folder_ / "world.json", options));
    pass(400);
    picture();
  }

  void pass(int milliseconds, int frame = 20) {
    for (; milliseconds > 0; milliseconds -= frame) app.update(frame);
  }
  void press(std::string key) { app.handle({.kind = Input::Kind::press, .key = std::move(key)}); }
  void release(std::string key) {
    app.handle({.kind = Input::Kind::release, .key = std::move(key)});
  }
  void tap(std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
      press(key);
      release(key);
    }
  }

  /// Where a cell's middle is on the canvas, while the camera rests on the leader.
  Point place_of(Point cell) const {
    return Point{canvas_size.width / 2, canvas_size.height / 2 - 8} +
           (cell - at()) * render::tile_size;
  }
  void mouse(Input::Kind kind, Point place) {
    picture();
    app.handle({.kind = Input::Kind::pointed, .at = place});
    app.handle({.kind = kind, .at = place});
  }
  void click(Point cell) {
    mouse(Input::Kind::click, place_of(cell));
    app.handle({.kind = Input::Kind::unclick});
  }

  /// As a window of that `scale` would have it.
  Canvas picture(int scale = 1) {
    Canvas canvas(app.art(), canvas_size, app.detail(scale));
    app.draw(canvas);
    return canvas;
  }

  /// The share, in percent, of a sprite's own pixels that are shown unchanged in a cell.
  int likeness(Point cell, std::string_view sprite) {
    const Canvas shown = picture();
    const Point corner = place_of(cell) - Point{render::tile_size / 2, render::tile_size / 2};
    int best = 0;
    for (const render::Picture& frame : app.art().frames(sprite)) {
      for (const int lift : {0, 1}) {
        best = std::max(best, matched(frame, shown, corner - Point{0, lift}));
      }
    }
    return best;
  }

  const game::Game& game() const { return app.game(); }
  Point at() const { return game().leader().at; }
  std::int64_t turns() const { return game().state().tally.turns; }
  /// The first who is not a hero.
  const game::Actor& other() const { return game().state().actors.at(game().state().heroes); }
  std::string last_told() const {
    return app.log().lines().empty() ? "" : app.log().lines().back().folded();
  }

  App app;

 private:
  static int matched(const render::Picture& frame, const Canvas& shown, Point corner) {
    constexpr int leeway = 48;  // For the shadow of a cloud.
    int own = 0;
    int same = 0;
    for_each_cell(frame.bounds(), [&](Point pixel) {
      const render::Colour colour = shown.art().palette()[frame[pixel]];
      if (colour.alpha != 255) return;
      const auto rgb = static_cast<int>(shown.pixels()[corner + pixel]);
      ++own;
      same += static_cast<int>(std::abs((rgb >> 16) - colour.red) +
                                       std::abs((rgb >> 8 & 255) - colour.green) / 2 <
                                   leeway &&
                               std::abs((rgb & 255) - colour.blue) < leeway / 2);
    });
    return 100 * same / own;
  }

  testing::ScratchFolder folder_;
};

}  // namespace wendgate::ui
