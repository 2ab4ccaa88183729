#include <chrono>

#include <fmt/core.h>

#include "menus/parts/menu.hpp"
#include "menus/title/title.hpp"
#include "toolkit/dialog.hpp"
#include "toolkit/list.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace fs = std::filesystem;
namespace {

std::string age_of(const fs::path& file) {
  std::error_code gone;
  const auto age = fs::file_time_type::clock::now() - fs::last_write_time(file, gone);
  const auto minutes = gone ? 0 : std::chrono::duration_cast<std::chrono::minutes>(age).count();
  if (minutes < 2) return "just now";
  if (minutes < 2 * 60) return fmt::format("{} minutes ago", minutes);
  if (minutes < 2 * 60 * 24) return fmt::format("{} hours ago", minutes / 60);
  return fmt::format("{} days ago", minutes / (60 * 24));
}

/// A whole path is one long word, which would push the cause out of a dialog.
std::string without_folder(std::string message, const fs::path& file) {
  const std::string folder = (file.parent_path() / "").string();
  for (std::size_t at = 0; folder.size() > 1 && (at = message.find(folder)) != std::string::npos;) {
    message.erase(at, folder.size());
  }
  return message;
}

void refuse(App& app, const fs::path& file, const Error& error) {
  Dialog dialog{
      .title = "This save cannot be read",
      .text = fmt::format("{}.\n\nIt has been left as it is, in {}",
                          without_folder(error.what(), file), file.parent_path().string()),
      .choices = {{"Go back"}}};
  const SaveSummary previous = summarise(file.string() + ".previous");
  if (previous.damage.empty()) {
    dialog.text += fmt::format("\n\nThe copy before it is whole: {}.", previous.who);
    // It goes on in a new file, so that neither of these is replaced.
    const auto play_copy = [copy = previous.file](App& owner) {
      try {
        owner.start(Session::load(copy));
      } catch (const Error& later) {
        refuse(owner, copy, later);
      }
    };
    dialog.choices.insert(dialog.choices.begin(), {"Play the previous copy", play_copy});
  }
  app.play(Sound::refuse);
  open_dialog(app, std::move(dialog));
}

class SavesScreen : public Menu {
 public:
  SavesScreen() : files_(list_saves()) {
    std::vector<List::Row> rows;
    rows.reserve(files_.size());
    for (const fs::path& file : files_) {
      rows.push_back({.label = file.stem().string(),
                      .detail = age_of(file),
                      .sprite = "icon_question",
                      .colour = ink::quiet});
    }
    list_.set_rows(std::move(rows));
    summaries_.resize(files_.size());
  }

  std::string_view name() const override { return "saves"; }

  /// A save holds its whole world, so they are read one a frame, and only near the selection.
  void update(App& /*app*/, int /*milliseconds*/) override {
    constexpr int reach = 12;
    for (int turn = 0; turn <= 2 * reach; ++turn) {
      const int index = list_.selected() + (turn % 2 == 0 ? -turn / 2 : turn / 2 + 1);
      if (index < 0 || index >= std::ssize(files_) || summaries_[index]) continue;
      read(index);
      return;
    }
  }

  void draw(const App& app, Canvas& canvas) override {
    constexpr int details = 4 * line_height + 10;
    const int height =
        std::min(list_.height(), 12 * list_.row_height()) + details + 4 + window_margins.height;
    Rect room = draw_window(app, canvas, {420, height}, "Load a game",
                            {{Action::confirm, "Load"}, {Action::back, "Back"}});
    Rect card = cut_bottom(room, details);
    list_.draw(canvas, room);
    draw_well(canvas, card);
    if (files_.empty() || !summaries_[list_.selected()]) return;
    const SaveSummary& summary = *summaries_[list_.selected()];
    card = card.grown(-6);
    if (!summary.damage.empty()) {
      write(canvas, card, summary.damage, {.colour = ink::bad});
      return;
    }
    write(canvas, card, summary.world);
    write(canvas, card, summary.options, {.colour = ink::quiet});
    write(canvas, card, summary.file.filename().string(), {.colour = ink::faint});
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input)) return;
    if (list_.handle(app, input) == List::Outcome::chosen) resume(app, files_[list_.selected()]);
  }

 private:
  void read(int index) {
    const SaveSummary& summary = summaries_[index].emplace(summarise(files_[index]));
    std::vector<List::Row> rows = list_.rows();
    List::Row& row = rows[index];
    if (summary.damage.empty()) {
      constexpr std::array<std::string_view, 3> outcomes{"", "Won: ", "Dead: "};
      row = {.label = fmt::format("{}{}", outcomes[static_cast<int>(summary.outcome)], summary.who),
             .detail = row.detail,
             .sprite = summary.sprite};
    } else {
      row = {.label = "Damaged: " + row.label,
             .detail = row.detail,
             .sprite = "icon_alert",
             .colour = ink::bad};
    }
    list_.set_rows(std::move(rows));
  }

  std::vector<fs::path> files_;
  std::vector<std::optional<SaveSummary>> summaries_;
  List list_;
};

}  // namespace

std::string describe(const game::Options& options) {
  return capitalised(fmt::format("{} combat, {}{}",
                                 content::combat_names[static_cast<int>(options.combat)],
                                 game::difficulty_names[static_cast<int>(options.difficulty)],
                                 options.permadeath ? ", permanent death" : ""));
}

SaveSummary summarise(const fs::path& file) {
  try {
    const Session session = Session::load(file);
    const game::Game& game = session.game();
    return {.file = file,
            .sprite = game.kind_of(game.leader()).sprite(),
            .who = who_and_where(game),
            .world = fmt::format("{}, seed {}", game.world().title, game.world().seed),
            .options = describe(game.state().options),
            .outcome = game.state().outcome};
  } catch (const Error& error) {
    return {.file = file, .damage = without_folder(error.what(), file)};
  }
}

void resume(App& app, const fs::path& file) {
  try {
    Session session = Session::load(file);
    if (app.launch().saves) session.autosave_to(file);
    app.start(std::move(session));
  } catch (const Error& error) {
    refuse(app, file, error);
  }
}

void open_saves(App& app) { app.push(std::make_unique<SavesScreen>()); }

}  // namespace wendgate::ui
