#include "toolkit/dialog.hpp"

#include "toolkit/list.hpp"
#include "toolkit/widgets.hpp"

namespace wendgate::ui {
namespace {

class DialogScreen : public Screen {
 public:
  explicit DialogScreen(Dialog dialog) : dialog_(std::move(dialog)) {
    list_.set_rows(rows_of(dialog_.choices));
  }

  std::string_view name() const override { return "dialog"; }

  void handle(App& app, const Input& input) override {
    const List::Outcome outcome = list_.handle(app, input);
    if (outcome != List::Outcome::chosen && outcome != List::Outcome::cancelled) return;
    app.pop();
    if (outcome == List::Outcome::cancelled) return;
    if (const auto& action = dialog_.choices[list_.selected()].action) action(app);
  }

  void draw(const App& app, Canvas& canvas) override {
    constexpr int width = 280;
    constexpr int portrait = 2 * render::tile_size + 4;
    const int indent = dialog_.sprite.empty() ? 0 : portrait + 8;
    const int lines =
        static_cast<int>(canvas.wrap(dialog_.text, width - panel_margins.width - indent).size());
    const int words =
        std::max(lines * line_height, indent == 0 ? 0 : portrait) + (lines > 0 ? 6 : 0);
    dim(canvas);
    const Rect room = draw_panel(
        canvas, centred(canvas.bounds(), {width, words + list_.height() + panel_margins.height}),
        dialog_.title);
    if (indent != 0) {
      draw_well(canvas, {room.x, room.y, portrait, portrait});
      canvas.sprite(dialog_.sprite, room.corner() + Point{2, 2},
                    {.frame = static_cast<int>(app.now() / 450 % 2), .scale = 2});
    }
    const int list_top = std::min(room.y + words, room.bottom() - list_.row_height());
    canvas.paragraph(dialog_.text,
                     {room.x + indent, room.y, room.width - indent, list_top - room.y});
    list_.draw(canvas, {room.x, list_top, room.width, room.bottom() - list_top + 4});
  }

 private:
  Dialog dialog_;
  List list_;
};

}  // namespace

std::vector<List::Row> rows_of(const std::vector<Choice>& choices) {
  std::vector<List::Row> rows;
  rows.reserve(choices.size());
  for (const Choice& choice : choices) rows.push_back({choice.label});
  return rows;
}

void open_dialog(App& app, Dialog dialog) {
  app.push(std::make_unique<DialogScreen>(std::move(dialog)));
}

}  // namespace wendgate::ui
