#include "toolkit/list.hpp"

#include "menus_fixture.hpp"

namespace wendgate::ui::menu_tests {
namespace {

TEST(List, WorksByKeysPadAndMouse) {
  App app;
  Canvas canvas(app.art(), least_canvas);
  List list;
  list.set_rows({{"a"}, {.label = "b", .enabled = false}, {"c"}});
  list.draw(canvas, {0, 0, 100, list.height()});
  const auto press = [&](const char* key) {
    return list.handle(app, {.actions = app.settings().bindings.actions_of(key)});
  };
  EXPECT_EQ(press("pad down"), List::Outcome::moved);
  EXPECT_EQ(press("return"), List::Outcome::none);
  EXPECT_EQ(list.handle(app, {.kind = Input::Kind::click, .at = {9, list.height() - 1}}),
            List::Outcome::chosen);
  EXPECT_EQ(list.selected(), 2);
  press("s");
  EXPECT_EQ(list.selected(), 0);
}

}  // namespace
}  // namespace wendgate::ui::menu_tests
