#include "menus/title/title.hpp"

#include <algorithm>

#include "menus/atlas/atlas.hpp"
#include "menus/menus.hpp"
#include "menus/parts/menu.hpp"
#include "toolkit/dialog.hpp"
#include "toolkit/list.hpp"

namespace wendgate::ui {
namespace {

using render::tile_size;

/// A generated island from the air, drifting by from coast to coast.
class Vista {
 public:
  Vista() : Vista(Session(World(Recipe(), "1"), {})) {}

  void draw(Canvas& canvas, std::int64_t elapsed) {
    // A whole number of frames to each pixel, at 60 a second, so that it does not judder.
    constexpr int milliseconds_a_pixel = 50;
    constexpr int zoom = tile_size / 2;
    const Size size = canvas.size();
    const int span = cells_.width * zoom * 3 / 5;
    const auto gone = static_cast<int>(elapsed / milliseconds_a_pixel % (2 * span));
    const Point centre{cells_.width * zoom / 4 + std::min(gone, 2 * span - gone),
                       cells_.height * zoom * 57 / 100};
    const Viewpoint view{
        .zoom = zoom, .corner = centre - Point{size.width / 2, size.height / 2}, .size = size};
    if (view != painted_) paint(view);
    canvas.paste(pixels_, {});
  }

 private:
  explicit Vista(const Session& session)
      : atlas_(std::make_shared<const render::Scenery>(
            render::compose(session.game().world(), session.edition().files()))),
        cells_(session.game().world().maps.front().ground.size()) {}

  /// Dusk gathers at the sides, and at the top behind the logo.
  void paint(const Viewpoint& view) {
    painted_ = view;
    pixels_ = atlas_.paint(view);
    const auto [width, height] = view.size;
    for (int y = 0; y < height; ++y) {
      const int down = (y - height * 2 / 3) * 200 / height;
      for (int x = 0; x < width; ++x) {
        const int across = (2 * x - width) * 100 / width;
        Rgb& pixel = pixels_[{x, y}];
        pixel = blend(pixel, 0x1c1238, std::min(225, across * across / 170 + down * down / 70));
      }
    }
  }

  Atlas atlas_;
  Size cells_;
  Viewpoint painted_;
  Grid<Rgb> pixels_;
};

/// A dark ribbon that fades at its ends, to go behind a line of text whose top is `at`.
void draw_ribbon(Canvas& canvas, Point at, int reach) {
  for (int x = -reach; x <= reach; ++x) {
    canvas.fill({at.x + x, at.y - 4, 1, 16}, ink::night, std::min(200, 5 * (reach - std::abs(x))));
  }
}

void draw_logo(Canvas& canvas, Point top, std::int64_t now) {
  constexpr int scale = 2;
  constexpr int half = 5 * tile_size * scale;
  const Point words = top + Point{0, 58};
  draw_glory(canvas, top + Point{0, 40}, 84, 0xf9ac3c, now / 2);
  canvas.sprite("logo_arch", top - Point{3 * tile_size, 0}, {.scale = scale});
  canvas.sprite("logo_left", words - Point{half, 0}, {.scale = scale});
  canvas.sprite("logo_right", words, {.scale = scale});
}

/// The latest that is unfinished, or damaged: to pass over that would start the wrong game.
std::optional<SaveSummary> save_to_continue(const std::vector<std::filesystem::path>& saves) {
  for (const std::filesystem::path& file : saves) {
    SaveSummary summary = summarise(file);
    if (summary.outcome == game::Outcome::playing) return summary;
  }
  return std::nullopt;
}

class TitleScreen : public Menu {
 public:
  explicit TitleScreen(const App& app) : opened_(app.now()) {
    const std::vector<std::filesystem::path> saves = list_saves();
    latest_ = save_to_continue(saves);
    if (latest_) {
      choices_.push_back({"Continue", [this](App& owner) { resume(owner, latest_->file); }});
    }
    choices_.push_back({"New game", open_new_game});
    if (!saves.empty()) choices_.push_back({"Load a game", open_saves});
    choices_.push_back({"Settings", open_settings});
    choices_.push_back({"Help", open_help});
    choices_.push_back({"Quit", &App::quit});
    list_.set_rows(rows_of(choices_));
  }

  std::string_view name() const override { return "title"; }
  bool is_opaque() const override { return true; }

  void draw(const App& app, Canvas& canvas) override {
    vista_.draw(canvas, app.now() - opened_);
    if (&app.top() != this) return;
    const Rect screen = canvas.bounds();
    const int middle = screen.centre().x;
    const int spare = screen.height - least_canvas.height;
    const int top = 4 + spare / 4;
    draw_logo(canvas, {middle, top}, app.now());
    draw_ribbon(canvas, {middle, top + 124}, 190);
    canvas.text("A new adventure from every seed, and always a way through", {middle, top + 124},
                {.colour = 0xf2dca0, .align = Align::centre});
    const Rect panel{middle - 62, top + 143 + spare / 5 + (latest_ ? 0 : 14), 124,
                     list_.height() + panel_margins.width - 4};
    list_.draw(canvas, draw_panel(canvas, panel).grown(2));
    if (latest_) draw_latest(app, canvas, {middle, panel.bottom() + 6});
    draw_ribbon(canvas, {middle, screen.bottom() - 14}, 130);
    draw_footer(app, canvas,
                {{Action::up, "Up"}, {Action::down, "Down"}, {Action::confirm, "Choose"}},
                {middle, screen.bottom() - 14});
    canvas.text(version(), {screen.right() - 5, screen.bottom() - 13},
                {.colour = ink::quiet, .align = Align::right, .outlined = true});
  }

 protected:
  void respond(App& app, const Input& input) override {
    const List::Outcome outcome = list_.handle(app, input);
    if (outcome == List::Outcome::cancelled) list_.select(static_cast<int>(choices_.size()) - 1);
    if (outcome == List::Outcome::chosen) choices_[list_.selected()].action(app);
  }

 private:
  void draw_latest(const App& app, Canvas& canvas, Point top) const {
    if (list_.selected() != 0) return;
    const bool is_whole = latest_->damage.empty();
    const std::string who = is_whole ? latest_->who : "The latest save is damaged";
    const std::string world = is_whole ? latest_->world : latest_->file.filename().string();
    const int words = std::min(std::max(canvas.width_of(who), canvas.width_of(world)), 330);
    const Rect plate{top.x - (words + 34) / 2, top.y, words + 34, 29};
    draw_plate(canvas, plate);
    canvas.sprite(is_whole ? latest_->sprite : "remains", plate.corner() + Point{6, 6},
                  {.frame = idle_frame(app)});
    canvas.text(who, plate.corner() + Point{27, 5},
                {.colour = is_whole ? ink::plain : ink::bad, .widest = words});
    canvas.text(world, plate.corner() + Point{27, 16}, {.colour = ink::quiet, .widest = words});
  }

  Vista vista_;
  std::int64_t opened_;
  std::optional<SaveSummary> latest_;
  std::vector<Choice> choices_;
  List list_;
};

}  // namespace

void open_title(App& app) { app.push(std::make_unique<TitleScreen>(app)); }

}  // namespace wendgate::ui
