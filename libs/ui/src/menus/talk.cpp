#include <algorithm>

#include <fmt/core.h>

#include "menus/menus.hpp"
#include "menus/parts/menu.hpp"
#include "toolkit/list.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

/// A box at the foot of the screen, which leaves the speaker in view.
class TalkScreen : public Menu {
 public:
  explicit TalkScreen(Dialog speech) : speech_(std::move(speech)) {
    list_.set_rows(rows_of(speech_.choices));
  }

  std::string_view name() const override { return "talk"; }

  void draw(const App& app, Canvas& canvas) override {
    constexpr int width = 384;
    constexpr int indent = 2 * render::tile_size + 12;
    constexpr int answers = 92;
    constexpr int words = width - panel_margins.width - indent - answers - 8;
    const int lines = static_cast<int>(canvas.wrap(speech_.text, words).size());
    const int height = std::clamp(std::max(lines * line_height + 3, list_.height()), 38, 200) +
                       window_margins.height - 4;
    const Rect screen = canvas.bounds();
    Rect room = draw_panel(
        canvas, {screen.centre().x - width / 2, screen.bottom() - height - 4, width, height},
        speech_.title);
    draw_footer(app, canvas, {{Action::confirm, "Choose"}, {Action::back, "Leave"}},
                cut_bottom(room, 14).centre());
    draw_portrait(canvas, speech_.sprite, cut_left(room, indent).corner(),
                  {.frame = idle_frame(app), .scale = 2});
    canvas.paragraph(speech_.text, {room.x, room.y + 3, words, room.height});
    list_.draw(canvas, {room.right() - answers, room.y, answers, room.height});
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input) || list_.handle(app, input) != List::Outcome::chosen) return;
    app.pop();
    if (const auto& action = speech_.choices[list_.selected()].action) action(app);
  }

 private:
  Dialog speech_;
  List list_;
};

}  // namespace

void open_talk(App& app, const game::Actor& speaker, std::vector<Choice> deeds) {
  const game::Game& game = app.game();
  Dialog speech{.title = capitalised(game::name_of(game, game::Who::of(speaker))),
                .sprite = game.kind_of(speaker).sprite(),
                .choices = std::move(deeds)};
  for (const game::Event& event : game.events()) {
    if (event.kind == game::Event::Kind::said) speech.text += event.text + "\n";
  }
  const auto offer = [&](Choice choice) {
    speech.choices.insert(speech.choices.begin(), std::move(choice));
  };
  offer({"Farewell"});
  if (game.merchant() != nullptr && game.merchant()->id == speaker.id) offer({"Trade", open_shop});
  if (game.kind_of(speaker).role == content::Creature::Role::guide) {
    offer({"Ask the way", [answer = speech](App& owner) mutable {
             answer.text = game::hint(owner.game());
             owner.tell(fmt::format(R"({}: "{}")", answer.title, answer.text));
             owner.push(std::make_unique<TalkScreen>(answer));
           }});
  }
  app.push(std::make_unique<TalkScreen>(std::move(speech)));
}

}  // namespace wendgate::ui
