#include <algorithm>
#include <ranges>

#include "menus/menus.hpp"
#include "play/hud.hpp"
#include "play/marks.hpp"
#include "play/play.hpp"
#include "play/tidings.hpp"
#include "play/tips.hpp"
#include "play/watcher.hpp"
#include "play/work.hpp"
#include "toolkit/dialog.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

constexpr std::array<std::pair<Action, void (*)(App&)>, 7> menus{{
    {Action::inventory, open_inventory},
    {Action::character, open_character},
    {Action::map, open_world_map},
    {Action::journal, open_journal},
    {Action::history, open_history},
    {Action::help, open_help},
    {Action::menu, open_pause},
}};

bool may_change_ring(const game::Event& event) {
  using enum game::Event::Kind;
  return event.kind == used || event.kind == opened || event.kind == arrived;
}

class PlayScreen : public Screen {
 public:
  explicit PlayScreen(const App& app)
      : stage_(app), controls_(stage_), keepsakes_(game::ring(app.game())), tidings_(app) {
    if (app.launch().bot) watcher_.emplace(app.game(), *app.launch().bot);
  }

  std::string_view name() const override { return "play"; }
  bool is_opaque() const override { return true; }

  void handle(App& app, const Input& input) override {
    if (app.game().is_over() || stage_.is_falling() || handle_mouse(app, input)) return;
    if (input.kind == Input::Kind::unfocused) {
      controls_.halt();
      if (app.game().combat() == game::Combat::arcade && !watcher_) open_pause(app);
      return;
    }
    for (const auto& [action, open] : menus) {
      if (!input.begins(action) || controls_.cursor()) continue;
      controls_.halt();
      point_at(std::nullopt);
      open(app);
      return;
    }
    if (watcher_) {
      watcher_->handle(app, input);
    } else {
      controls_.handle(app, input);
    }
  }

  void update(App& app, int milliseconds) override {
    constexpr int last_look = 1500;
    if (watcher_) {
      watcher_->update(app, stage_, milliseconds);
    } else {
      controls_.update(app, milliseconds);
      stage_.update(app, milliseconds);
      tips_.update(app, milliseconds);
    }
    if (toll_ && !stage_.is_falling()) {
      open_defeat(app, *toll_);
      toll_.reset();
    }
    if (!watcher_ && !toll_ && !stage_.is_busy() && &app.top() == this && tidings_.open_page(app)) {
      controls_.halt();
      return;
    }
    if (!app.game().is_over() || stage_.is_busy()) return;
    over_for_ += milliseconds;
    if (over_for_ > last_look) open_ending(app);
  }

  void observe(App& app) override {
    stage_.observe(app);
    controls_.observe(app);
    if (std::ranges::any_of(app.game().events(), may_change_ring)) {
      keepsakes_ = game::ring(app.game());
    }
    tidings_.observe(app);
    const game::Game& game = app.game();
    for (const game::Event& event : game.events()) {
      if (event.kind != game::Event::Kind::defeated || game.is_over() || watcher_) continue;
      toll_ = event.amount;
    }
  }

  void draw(const App& app, Canvas& canvas) override {
    const game::Game& game = stage_.game(app);
    const View view = stage_.view(canvas.size());
    controls_.set_view(view);
    stage_.draw_land(game, view, canvas);
    draw_ground_marks(game, stage_, controls_, view, canvas);
    stage_.draw_actors(game, view, canvas);
    draw_work_marks(game, view, canvas);
    if (!watcher_) draw_pointers(game, stage_, controls_, view, canvas);
    stage_.draw_words(view, canvas);

    Hud hud(app, stage_, controls_, canvas);
    hud.draw_party();
    hud.draw_place(keepsakes_);
    const Rect room = hud.draw_job(hud.draw_fight());
    hud.draw_action_bar();
    // Words that stood still behind a menu would only distract from it.
    if (&app.top() == this) {
      hud.draw_log();
      const bool hides_tip = controls_.cursor() || stage_.is_falling();
      hud.draw_banner(hud.draw_tip(hides_tip ? "" : tips_.text(app), room));
      hud.draw_prompts(watcher_ ? watcher_->prompts() : prompts_for(game, stage_, controls_));
      hud.draw_hidden_foes(view);
      hud.draw_way_to_chore(view);
      const std::optional<Finding> sign = tidings_.sign(app);
      if (sign && !stage_.is_falling()) hud.draw_way_to(*sign, view);
      hud.draw_inspection(mouse_);
    }
    buttons_ = hud.take_buttons();
  }

  Controls& controls() { return controls_; }

 private:
  const Button* button_under_mouse() const {
    for (const Button& button : std::views::reverse(buttons_)) {
      if (mouse_ && button.area.contains(*mouse_)) return &button;
    }
    return nullptr;
  }

  void point_at(std::optional<Point> mouse) {
    mouse_ = mouse;
    controls_.point_at(button_under_mouse() == nullptr ? mouse : std::nullopt);
  }

  /// True if a panel took it.
  bool handle_mouse(App& app, const Input& input) {
    using enum Input::Kind;
    if (input.kind == press && !input.key.empty() &&
        (app.uses_pad() || button_under_mouse() != nullptr)) {
      point_at(std::nullopt);
    }
    if (input.kind != pointed && input.kind != click && input.kind != right_click) return false;
    point_at(input.at);
    const Button* button = button_under_mouse();
    if (button == nullptr || input.kind != click) return false;
    if (const std::optional<Action> action = button->action) app.trigger(*action);
    return true;
  }

  Stage stage_;
  Controls controls_;
  std::vector<game::Keepsake> keepsakes_;
  Tidings tidings_;
  std::optional<int> toll_;  ///< Of a defeat that is still being shown.
  Tips tips_;
  std::optional<Watcher> watcher_;
  std::vector<Button> buttons_;  ///< As last drawn, the topmost last.
  std::optional<Point> mouse_;
  int over_for_ = 0;  ///< Milliseconds.
};

}  // namespace

void open_play(App& app) { app.push(std::make_unique<PlayScreen>(app)); }

void use_item(App& app, game::ItemId item, int hero) {
  app.close_menus();
  dynamic_cast<PlayScreen&>(app.top()).controls().use_item(app, item, hero);
}

void use_skill(App& app, game::SkillId skill, int hero) {
  app.close_menus();
  dynamic_cast<PlayScreen&>(app.top()).controls().use_skill_of(app, skill, hero);
}

void travel_to(App& app, Point cell) {
  app.close_menus();
  dynamic_cast<PlayScreen&>(app.top()).controls().travel_to(app.game(), cell);
}

}  // namespace wendgate::ui
