#include <cstring>

#include "menus_fixture.hpp"

namespace wendgate::ui::menu_tests {
namespace {

using game::Command;
using game::Game;

TEST_F(Menus, EnterTwiceStartsASensibleGame) {
  app.show_title();
  expect_screen("title");
  press({"return"});
  expect_screen("new game");
  press({"return"});
  pass(40);
  expect_screen("opening");
  EXPECT_EQ(game().state().options, (game::Options{.hero = game().rules().creature("warrior")}));
  EXPECT_EQ(game().world().recipe, "adventure");
  press({"return"});
  EXPECT_EQ(app.top().name(), "play");
}

TEST_F(Menus, EveryChoiceOfANewGameIsObeyed) {
  app.show_title();
  press({"pad a", "pad down", "pad right", "pad right", "pad down", "pad left"});
  expect_screen("new game", "-pad");
  press({"down", "right", "down", "right", "down", "return", "down", "e"});
  // The key that chose the row types nothing, and those that follow only type.
  app.handle({.kind = Input::Kind::typed, .text = "e"});
  for (const char* letter : {" ", "s", "e", "é", "backspace", "a"}) {
    press({letter});
    if (std::strlen(letter) < 3) app.handle({.kind = Input::Kind::typed, .text = letter});
  }
  expect_screen("new game", "-typing");
  press({"return", "down", "return"});
  pass(40);
  expect_screen("opening", "-dungeon");
  EXPECT_EQ(game().state().options,
            (game::Options{game::Combat::arcade, game().rules().creature("mage"),
                           game::Difficulty::hard, true}));
  EXPECT_EQ(game().world().recipe, "dungeon");
  EXPECT_EQ(game().world().seed, "sea");
}

TEST_F(Menus, ContinuePassesOverAFinishedGame) {
  Session won = new_session({}, "dungeon");
  ASSERT_TRUE(play_until(won, [](const Game& now) { return now.is_over(); }));
  app.start(new_session({.hero = "ranger"}));
  app.act({.kind = Command::Kind::wait});
  const std::string hash = app.session().hash();
  const fs::path file = app.session().autosave_file();
  press({"escape", "right", "up", "return"});
  fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(5));
  won.save(saves_folder() / "won.save");
  app.show_title();
  expect_screen("title", "-continue");
  press({"down", "down", "return"});
  pass(60);
  expect_screen("saves");
  press({"escape", "up", "up", "return"});
  ASSERT_TRUE(app.has_game());
  EXPECT_EQ(app.session().hash(), hash);
  EXPECT_EQ(app.session().autosave_file(), file);
}

TEST_F(Menus, ADamagedSaveIsLeftAloneAndItsPreviousCopyOffered) {
  Session session = new_session({}, "dungeon");
  const fs::path file = saves_folder() / "old.save";
  session.save(file);
  const std::string earlier = session.hash();
  session.act({.kind = Command::Kind::wait});
  session.save(file);
  write_file(file, bytes_of(file).substr(0, 500));
  const std::string damaged = bytes_of(file);
  const std::string previous = bytes_of(file.string() + ".previous");

  app.show_title();
  press({"return"});
  expect_screen("dialog", "-damaged");
  EXPECT_FALSE(app.has_game());
  press({"return"});
  EXPECT_EQ(app.session().hash(), earlier);
  app.save();
  EXPECT_EQ(bytes_of(file), damaged);
  EXPECT_EQ(bytes_of(file.string() + ".previous"), previous);
}

TEST_F(Menus, QuittingAsksFirstIfTheGameCannotBeSaved) {
  app.start(new_session({}, "dungeon"));
  write_file(app.session().autosave_file(), "somebody's notes");
  press({"escape"});
  expect_screen("pause");
  press({"right", "up", "return"});
  EXPECT_EQ(app.top().name(), "dialog");
  EXPECT_EQ(bytes_of(app.session().autosave_file()), "somebody's notes");
  press({"down", "return"});
  EXPECT_EQ(app.top().name(), "title");
}

}  // namespace
}  // namespace wendgate::ui::menu_tests
