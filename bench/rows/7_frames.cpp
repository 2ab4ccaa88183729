#include <ctime>

#include "bench.hpp"
#include "window.hpp"

namespace wendgate::bench {
namespace {

/// Whole frames of a bot's arcade game, outdoors and in a dungeon: its ticks, the drawing, and
/// SDL's software renderer enlarging that to 1280 by 720.
double seconds_a_frame(std::string_view preset) {
  constexpr int seeds = 4;
  constexpr int glimpses = 10;
  constexpr int frames = 30;
  constexpr int skipped_ticks = 400;
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
  const shell::Platform platform;
  std::clock_t spent = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    ui::App app({}, {.bot = bots::Style::careful});
    app.start({World(Recipe(preset), std::to_string(seed)), {.combat = "arcade"}});
    shell::Window window(app.art(), {1280, 720});
    for (int glimpse = 0; glimpse < glimpses; ++glimpse) {
      for (int tick = 0; tick < skipped_ticks; ++tick) app.update(1000 / game::ticks_a_second);
      const std::clock_t start = std::clock();
      for (int frame = 0; frame < frames; ++frame) {
        app.update(1000 / 60);
        window.show(app);
      }
      spent += std::clock() - start;
    }
  }
  return static_cast<double>(spent) / CLOCKS_PER_SEC / (seeds * glimpses * frames);
}

const bool adventure = add_row({"Frame in adventure, software renderer", "A sixtieth of a second",
                                3, [] { return Times{seconds_a_frame("adventure"), 1.0 / 60}; }});

const bool epic = add_row({"Frame in epic, software renderer", "Wendgate's adventure", 0.85, [] {
                             return Times{seconds_a_frame("epic"), seconds_a_frame("adventure")};
                           }});

}  // namespace
}  // namespace wendgate::bench
