#include <fmt/core.h>

#include "devices.hpp"
#include "program.hpp"

namespace wendgate::shell {
namespace {

class RealProgram : public cli::Program {
 protected:
  /// Runs a shell script in the test's folder, with none of the user's own files or devices.
  int run_script(std::string_view script) const {
    // SDL never shuts D-Bus down, since other libraries may share it, so its tables stay allocated.
    write("leaks", "leak:libdbus-1.so\n");
    write("script.sh",
          fmt::format("export HOME=$PWD XDG_DATA_HOME= XDG_CONFIG_HOME= XDG_RUNTIME_DIR=$PWD\n"
                      "export LSAN_OPTIONS=suppressions=$PWD/leaks\n"
                      "export SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software "
                      "SDL_FRAMEBUFFER_ACCELERATION=0\n"
                      "unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER\nwendgate='{}'\n{}",
                      WENDGATE_PROGRAM, script));
    return status_of("--version >/dev/null && bash script.sh >.out 2>.err");
  }

  Session saved() const { return Session::load(path_of("game.save")); }
};

TEST_F(RealProgram, WithNoDisplayPointsToTextMode) {
  EXPECT_EQ(run_script(R"("$wendgate" play --seed 1 --recipe dungeon)"), 2);
  EXPECT_NE(read(".err").find("--text"), std::string::npos);
  EXPECT_FALSE(exists(".local/share/wendgate"));
}

TEST_F(RealProgram, RefusesBadOptionsBeforeTheTitle) {
  write("taken.save", "mine");
  EXPECT_TRUE(refuses("play --class wizzard", "wizzard"));
  EXPECT_TRUE(refuses("play --save taken.save", "exists already"));
  EXPECT_TRUE(refuses("play --skin missing.toml", "missing.toml"));
  EXPECT_TRUE(refuses("play --skin missing.toml --bot careful", "--watch"));
}

TEST_F(RealProgram, ABotPlaysUnderTheDummyDriverWithNoSoundDevice) {
  // The first autosave comes as the bot takes a stair or recalls.
  ASSERT_EQ(run_script(R"(
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none "$wendgate" play --seed 110 --bot careful --watch \
      --save game.save --record game.record &
    for _ in $(seq 1200); do [ -e game.save ] && break; sleep 0.1; done
    kill $! && wait $!)"),
            0)
      << read(".err");
  EXPECT_GT(saved().game().state().tally.steps, 0);
  EXPECT_EQ(Session::replay(path_of("game.record")).hash(), saved().hash());
}

TEST_F(RealProgram, TakesKeysAndClicksInARealWindowAndSavesOnClosing) {
  // A tip is noted in the settings once play has begun, and F11 once all before it has been heard.
  ASSERT_EQ(run_script(R"(
    set -e
    trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
    await() { for _ in $(seq 1200); do "$@" && return; sleep 0.1; done; return 1; }
    settings=.config/wendgate/settings.json
    Xvfb -displayfd 3 -nolisten tcp -screen 0 1280x720x24 3>display &
    await test -s display
    export DISPLAY=:$(cat display)
    "$wendgate" play --seed 110 --save game.save & game=$!
    await xdotool search --onlyvisible --name Wendgate windowfocus --sync
    xdotool mousemove 640 300 key Escape
    await grep -qs '"move"' $settings
    xdotool key Right key w mousemove 640 344 sleep 1.5 mousemove 672 344 click 1 sleep 1.5 key F11
    await grep -qs '"fullscreen": *true' $settings
    kill $game && wait $game)"),
            0)
      << read(".err");
  const Session session = saved();
  EXPECT_EQ(session.game().leader().at - session.game().setting().start().cell, (Point{2, -1}));
  EXPECT_EQ(session.game().state().tally.steps, 3);
}

TEST(Devices, APadAndAForeignKeyboardWalkTheHero) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  const Platform platform;
  ui::App app({}, {.saves = false});
  app.start({World(Recipe(), "110"), {}});
  const Window window(app.art(), {800, 600});
  Devices devices;
  const Point start = app.game().leader().at;
  const auto moved_by = [&](SDL_Event event) {
    SDL_PushEvent(&event);
    devices.poll(app, window);
    return app.game().leader().at - start;
  };
  const auto lean = [&](Sint16 value) {
    return moved_by(
        {.caxis = {
             .type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_LEFTX, .value = value}});
  };
  EXPECT_EQ(lean(9000), (Point{0, 0}));
  EXPECT_EQ(lean(20000), (Point{1, 0}));
  EXPECT_EQ(lean(15000), (Point{1, 0}));
  EXPECT_EQ(lean(20000), (Point{1, 0}));
  EXPECT_EQ(moved_by({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                  .button = SDL_CONTROLLER_BUTTON_DPAD_LEFT}}),
            (Point{0, 0}));
  EXPECT_EQ(app.key_for(ui::Action::interact), "A");
  EXPECT_EQ(moved_by({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_D, U'в'}}}),
            (Point{1, 0}));
  EXPECT_EQ(window.to_canvas({799, 599}), (Point{399, 299}));
}

}  // namespace
}  // namespace wendgate::shell
