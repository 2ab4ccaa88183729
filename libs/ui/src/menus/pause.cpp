#include <fmt/core.h>

#include "menus/goods/dealings.hpp"
#include "menus/menus.hpp"
#include "menus/parts/menu.hpp"
#include "menus/title/title.hpp"
#include "toolkit/dialog.hpp"
#include "toolkit/list.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

bool is_kept(const App& app) { return !app.session().autosave_file().empty(); }

/// Empty if it succeeds.
std::string failure_to_save(const App& app) {
  try {
    app.save();
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

void quit_to_title(App& app) {
  const std::string failure = failure_to_save(app);
  if (failure.empty() && is_kept(app)) {
    app.show_title();
    return;
  }
  open_dialog(
      app, {.title = "The game is not saved",
            .text = failure.empty() ? "Saving is turned off, so this game would be lost." : failure,
            .choices = {{"Keep playing"}, {"Quit without saving", &App::show_title}}});
}

class PauseScreen : public Menu {
 public:
  explicit PauseScreen(const App& app) {
    add({.label = "Resume", .sprite = "hero"}, &App::pop);
    add_screen(Action::inventory, "sacks", open_inventory);
    add_screen(Action::character, "item_chain_mail", open_character);
    add_screen(Action::map, "item_scroll_mapping", open_world_map);
    add_screen(Action::journal, "tome", open_journal);
    add_screen(Action::history, "lectern", open_history);
    add_screen(Action::help, "signpost", open_help);
    add({.label = "Recipes", .sprite = "anvil"}, open_crafting);
    add_deed(Action::eat, "item_bread");
    add_deed(Action::rest, "skill_rest");
    add_deed(Action::look, "item_spyglass");
    add_deed(Action::recall, "skill_recall");
    add({.label = "Job", .sprite = "item_parcel"}, open_jobs);
    add({.label = "Settings", .sprite = "cog"}, open_settings);
    add({.label = "Save", .sprite = "chest", .enabled = is_kept(app)}, save);
    add({.label = is_kept(app) ? "Save and quit" : "Quit to title", .sprite = "stairs_up"},
        quit_to_title);
  }

  std::string_view name() const override { return "pause"; }

  void draw(const App& app, Canvas& canvas) override {
    if (&app.top() != this) return;
    const game::Game& game = app.game();
    const int height = per_column * (render::tile_size + 2) + 48 + window_margins.height;
    Rect room = draw_window(app, canvas, {310, height}, "Paused",
                            {{Action::confirm, "Choose"}, {Action::back, "Resume"}});
    Rect head = cut_top(room, 44);
    cut_left(head, 7 + draw_portrait(canvas, game.kind_of(game.leader()).sprite(), head.corner(),
                                     {.frame = idle_frame(app), .scale = 2})
                           .width);
    const Pen quiet{.colour = ink::quiet, .widest = head.width};
    canvas.text(who_and_where(game), head.corner() + Point{0, 2}, {.widest = head.width});
    canvas.text(fmt::format("{}, seed {}", game.world().title, game.world().seed),
                head.corner() + Point{0, 14}, quiet);
    canvas.text(describe(game.state().options), head.corner() + Point{0, 25}, quiet);
    draw_rule(canvas, {room.x, room.y - 3}, room.width);
    const Unskinned emblems(canvas);
    for (int column = 0; column < 2; ++column) {
      std::vector<List::Row> rows;
      for (int row = 0; row < per_column; ++row) {
        const Entry& entry = entries_[column * per_column + row];
        rows.push_back(entry.row);
        if (entry.shortcut) rows.back().detail = app.key_for(*entry.shortcut);
      }
      lists_[column].set_rows(std::move(rows));
      areas_[column] = {room.x + column * (room.width / 2 + 2), room.y + 2, room.width / 2 - 2,
                        room.height};
      lists_[column].draw(canvas, areas_[column], column == column_);
    }
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input, Action::menu)) return;
    if (input.is(Action::left) || input.is(Action::right)) {
      lists_[1 - column_].select(lists_[column_].selected());
      column_ = 1 - column_;
      app.play(Sound::move);
    }
    const bool is_mouse = input.kind == Input::Kind::pointed || input.kind == Input::Kind::click;
    if (is_mouse && areas_[1 - column_].contains(input.at)) column_ = 1 - column_;
    if (lists_[column_].handle(app, input) == List::Outcome::chosen) {
      entries_[column_ * per_column + lists_[column_].selected()].action(app);
    } else if (!works_menus(input)) {
      for (const Entry& entry : entries_) {
        if (entry.shortcut && input.begins(*entry.shortcut)) entry.action(app);
      }
    }
  }

 private:
  static constexpr int per_column = 8;

  struct Entry {
    List::Row row;
    std::function<void(App&)> action;
    std::optional<Action> shortcut;
  };

  void add(List::Row row, std::function<void(App&)> action, std::optional<Action> shortcut = {}) {
    List& list = lists_[entries_.size() / per_column];
    std::vector<List::Row> rows = list.rows();
    rows.push_back(row);
    list.set_rows(std::move(rows));
    entries_.push_back({std::move(row), std::move(action), shortcut});
  }

  void add_screen(Action action, std::string icon, std::function<void(App&)> open) {
    add({.label = std::string(info_of(action).title), .sprite = std::move(icon)}, std::move(open),
        action);
  }

  void add_deed(Action action, std::string icon) {
    add_screen(action, std::move(icon), [action](App& app) {
      app.pop();
      app.trigger(action);
    });
  }

  static void save(App& app) {
    if (const std::string failure = failure_to_save(app); !failure.empty()) {
      open_dialog(app, {.title = "The game was not saved", .text = failure});
      return;
    }
    app.tell("Saved as " + app.session().autosave_file().filename().string() + ".", ink::good);
    app.pop();
  }

  std::vector<Entry> entries_;
  std::array<List, 2> lists_;
  std::array<Rect, 2> areas_;
  int column_ = 0;
};

}  // namespace

void open_pause(App& app) { app.push(std::make_unique<PauseScreen>(app)); }

}  // namespace wendgate::ui
