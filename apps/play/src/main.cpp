#include <algorithm>
#include <cstdio>

#include "devices.hpp"
#include "play_options.hpp"
#include "speaker.hpp"
#include "wendgate/packs.hpp"
#include "wendgate/ui/settings_file.hpp"

namespace wendgate::shell {
namespace {

constexpr int bad_input = 2;

ui::Launch launch_for(const cli::PlayArguments& arguments) {
  ui::Launch launch{
      .play = arguments.options(), .packs = arguments.packs, .saves = !arguments.no_save};
  launch.recipe = recipe_for(arguments.recipe, arguments.packs);
  launch.skin = arguments.skin.value_or("");
  launch.save = arguments.save.value_or("");
  launch.record = arguments.record.value_or("");
  if (arguments.bot) launch.bot = bot_named(*arguments.bot);
  return launch;
}

/// The title screen would find these faults too late, or write over a file.
void check_before_title(const ui::App& app) {
  const ui::Launch& launch = app.launch();
  app.edition().resolve(launch.play);
  const Recipe recipe(launch.recipe, launch.packs);
  for (const std::filesystem::path& file : {launch.save, launch.record}) {
    if (std::filesystem::exists(file)) throw Error(file.string(), "it exists already");
  }
}

void run_frames(ui::App& app, std::optional<game::TalkStyle> talk) {
  // A stall is not made up for, and a display that does not set the pace is not flooded.
  constexpr Uint64 longest_frame = 100;
  constexpr Uint64 shortest_frame = 7;
  ui::SettingsKeeper settings(app, ui::usual_settings_file(), key_names());
  app.settings().talk = talk.value_or(app.settings().talk);
  Window window(app.art(), usual_window_size());
  Speaker speaker;
  Devices devices;
  for (Uint64 before = SDL_GetTicks64(); !app.has_quit();) {
    const Uint64 now = SDL_GetTicks64();
    devices.poll(app, window);
    app.update(static_cast<int>(std::min(now - before, longest_frame)));
    speaker.play(app);
    settings.keep();
    window.show(app);
    before = now;
    SDL_Delay(
        static_cast<Uint32>(shortest_frame - std::min(SDL_GetTicks64() - now, shortest_frame)));
  }
}

int run(int count, char** words) {
  cli::PlayArguments arguments;
  CLI::App options("Wendgate's window. `wendgate play` runs it.");
  cli::declare_play_options(options, arguments);
  try {
    options.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return options.exit(error) == 0 ? 0 : bad_input;
  }
  if (arguments.text || arguments.replay || arguments.json) {
    throw Error("the window has no --text, --replay or --json; they are for: wendgate play --text");
  }
  std::optional<game::TalkStyle> talk;
  if (arguments.talk) talk = game::talk_style_named(*arguments.talk);
  ui::App app({}, launch_for(arguments));
  if (arguments.names_a_game()) {
    app.start(cli::open_session(arguments));
    app.introduce();
  } else {
    check_before_title(app);
    app.show_title();
  }
  const Platform platform;
  run_frames(app, talk);
  app.save();
  return 0;
}

}  // namespace
}  // namespace wendgate::shell

int main(int count, char** words) {
  try {
    return wendgate::shell::run(count, words);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "wendgate: %s\n", error.what());
    return wendgate::shell::bad_input;
  }
}
