#pragma once

#include <algorithm>
#include <cstdlib>

#include <gtest/gtest.h>

#include "menus/atlas/findings.hpp"
#include "menus/goods/cards.hpp"
#include "menus/menus.hpp"
#include "wendgate/bots/bot.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/game/words.hpp"
#include "wendgate/testing/support.hpp"

// Set WENDGATE_SCREENS to a folder, to be left a picture of each screen at two sizes.

namespace wendgate::ui::menu_tests {

namespace fs = std::filesystem;

inline constexpr Size usual_canvas{640, 360};

inline bool has_won_first_prize(const game::Game& game) {
  return !game::ring(game).empty() && game.state().map == 0 && has_won(game, game.world().zones[0]);
}

inline Session new_session(const PlayOptions& options = {}, std::string_view recipe = "adventure") {
  return {World(Recipe(recipe), "1"), options};
}

/// Lets a bot play until `is_enough(game)`, and says whether that came.
template <class Test>
bool play_until(Session& session, const Test& is_enough, bots::Style style = bots::Style::careful) {
  bots::Bot bot(style, 1);
  for (int turn = 0; turn < 200'000 && !is_enough(session.game()); ++turn) {
    const std::optional<game::Command> command = bot.next(session.game());
    if (!command) return false;
    session.act(*command);
  }
  return is_enough(session.game());
}

inline std::string bytes_of(const fs::path& file) { return read_file(file, 1 << 26); }

class Menus : public ::testing::Test {
 protected:
  Menus() { setenv("XDG_DATA_HOME", folder.path().c_str(), 1); }
  ~Menus() override { unsetenv("XDG_DATA_HOME"); }

  void press(std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
      app.handle({.kind = Input::Kind::press, .key = key});
      app.handle({.kind = Input::Kind::release, .key = key});
    }
  }

  void click(Point at) {
    picture(usual_canvas);
    for (const Input::Kind kind :
         {Input::Kind::pointed, Input::Kind::click, Input::Kind::unclick}) {
      app.handle({.kind = kind, .at = at});
    }
  }

  void pass(int milliseconds) {
    for (; milliseconds > 0; milliseconds -= 20) app.update(20);
  }

  Canvas picture(Size size) {
    Canvas canvas(app.art(), size);
    app.draw(canvas);
    return canvas;
  }

  /// Checks which screen is on top, and that it looks unlike any other that this test has seen.
  void expect_screen(std::string_view name, std::string_view variant = "") {
    EXPECT_EQ(app.top().name(), name);
    for (const Size size : {least_canvas, usual_canvas}) {
      const Canvas canvas = picture(size);
      EXPECT_EQ(std::ranges::count(seen_, canvas.pixels()), 0) << name << variant;
      seen_.push_back(canvas.pixels());
      if (const char* gallery = std::getenv("WENDGATE_SCREENS")) {
        const std::string file =
            std::string(name).append(variant) + "-" + std::to_string(size.width) + ".png";
        canvas.write_png(fs::path(gallery) / file);
      }
    }
  }

  const game::Game& game() const { return app.game(); }
  int in_bag(std::string_view item) const {
    return content::count_in(game().state().bag, game().rules().item(item));
  }
  std::string last_told() const { return app.log().lines().back().text; }

  void select_in_bag(std::string_view item) {
    for (const game::Stack stack : sorted(game().rules(), game().state().bag)) {
      if (stack.item == game().rules().item(item)) return;
      press({"down"});
    }
    FAIL() << "the bag has no " << item;
  }

  testing::ScratchFolder folder;
  App app;

 private:
  std::vector<Grid<Rgb>> seen_;
};

}  // namespace wendgate::ui::menu_tests
