#include <fmt/core.h>

#include "menus/goods/dealings.hpp"
#include "menus/goods/goods_screen.hpp"
#include "wendgate/game/crafts.hpp"
#include "wendgate/game/jobs.hpp"
#include "wendgate/game/words.hpp"

// The screens of recipes and of jobs.

namespace wendgate::ui {
namespace {

using content::Craft;
using game::Command;
using game::Game;

/// A page for each station, after one for what needs none.
class CraftingScreen : public GoodsScreen {
 public:
  explicit CraftingScreen(const Game& game)
      : GoodsScreen(game, "Recipes", Action::back),
        pages_(game.rules().economy->stations.size() + 1) {
    for (const Craft& craft : game.rules().economy->crafts) {
      pages_[craft.station.value_or(-1) + 1].push_back(&craft);
    }
    const content::Station* faced =
        game::station_at(game, game.leader().at + offset(game.leader().facing));
    for (int page = 0; page < std::ssize(pages_); ++page) {
      std::ranges::stable_sort(pages_[page], {}, [&](const Craft* craft) {
        return game::level_for(game.rules(), *craft);
      });
      if (page == 0 || pages_[page].empty()) continue;
      const bool is_at_hand = faced != nullptr ? faced == &game.rules().economy->stations[page - 1]
                                               : game::is_at_station(game, *pages_[page].front());
      if (is_at_hand) tabs.select(page);
    }
    restock(game);
  }

  std::string_view name() const override { return "crafting"; }

 protected:
  std::vector<Shelf> shelves(const Game& game) const final {
    std::vector<Shelf> shelves(pages_.size());
    for (std::size_t page = 0; page < pages_.size(); ++page) {
      Shelf& shelf = shelves[page];
      shelf.label =
          page == 0 ? "Hand" : capitalised(spelt_out(game.rules().economy->stations[page - 1].id));
      shelf.if_empty = "Nothing is made this way.";
      for (const Craft* craft : pages_[page]) {
        shelf.stacks.push_back(craft->makes);
        shelf.rows.push_back(row_of(game, *craft));
      }
    }
    return shelves;
  }

  std::vector<Log::Line> footnotes(const Game& game, game::ItemId /*item*/) const override {
    const Craft& craft = chosen();
    std::vector<Log::Line> lines;
    const auto add = [&](std::string text, bool is_met) {
      lines.push_back({.text = std::move(text), .colour = is_met ? ink::good : ink::bad});
    };
    for (const game::Stack need : craft.needs) {
      const int owned = content::count_in(game.state().bag, need.item);
      const content::Item& item = game.rules()[need.item];
      add(fmt::format("{}/{} {}", owned, need.count,
                      need.count > 1 ? item.plural : without_article(item.title)),
          owned >= need.count);
    }
    if (craft.station && !game::is_at_station(game, craft)) {
      add("Stand by " + game.rules().economy->stations[*craft.station].title, false);
    }
    if (const int level = game::level_for(game.rules(), craft); level > game.leader().level) {
      add(fmt::format("Reach level {}", level), false);
    }
    return lines;
  }

  std::vector<Deed> deeds(const Game& game, game::Stack /*stack*/) const override {
    return {{game::lacks_for(game, chosen()).empty() ? "Make" : "",
             {.kind = Command::Kind::craft, .keyword = chosen().id}}};
  }

 private:
  const Craft& chosen() const { return *pages_[tabs.selected()][selected_row()]; }

  static List::Row row_of(const Game& game, const Craft& craft) {
    List::Row row = row_for(game.rules(), craft.makes);
    const int level = game::level_for(game.rules(), craft);
    const auto in_hand = std::ranges::count_if(craft.needs, [&](game::Stack need) {
      return content::count_in(game.state().bag, need.item) >= need.count;
    });
    if (game::lacks_for(game, craft).empty()) {
      row.detail = "ready";
      row.colour = ink::good;
    } else if (level > game.leader().level) {
      row.detail = fmt::format("level {}", level);
      row.colour = ink::faint;
    } else {
      row.detail = fmt::format("{}/{}", in_hand, craft.needs.size());
    }
    return row;
  }

  std::vector<std::vector<const Craft*>> pages_;
};

class JobsScreen : public Menu {
 public:
  explicit JobsScreen(const Game& game) : board_(game::board_near(game)) { read_board(game); }

  std::string_view name() const override { return "jobs"; }

  void draw(const App& app, Canvas& canvas) override {
    const Game& game = app.game();
    std::vector<Prompt> prompts{{Action::back, "Close"}};
    if (is_in_hand(game)) {
      prompts.insert(prompts.begin(), {Action::alternate, "Give it up"});
    } else if (!notices_.empty() && chosen().refusal.empty()) {
      prompts.insert(prompts.begin(), {Action::confirm, "Take the job"});
    }
    Rect room = draw_window(app, canvas, {420, 230}, board_ ? "Help wanted" : "Your job",
                            std::move(prompts));
    if (notices_.empty()) {
      cut_top(room, room.height / 3);
      canvas.paragraph(board_ ? "Nothing is posted today."
                              : "You have no job. Read a town's notice board, or ask its people.",
                       room, {.colour = ink::quiet, .align = Align::centre});
      return;
    }
    list_.draw(canvas, cut_left(room, room.width * 48 / 100));
    cut_left(room, 6);
    draw_well(canvas, room);
    room = room.grown(-6);
    const game::Notice& notice = chosen();
    write_card_head(canvas, room, notice.job->sprite, notice.job->title,
                    fmt::format("Pays {} gold", notice.shift.pay));
    draw_news(canvas, room,
              {.text = is_in_hand(game) ? game::job_progress(game) : notice.refusal,
               .colour = is_in_hand(game) ? ink::good : ink::bad});
    write(canvas, room, notice.job->text);
    write(canvas, room, notice.detail, {.colour = ink::mana});
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input)) return;
    if (is_in_hand(app.game()) && input.begins(Action::alternate)) {
      app.act({.kind = Command::Kind::resign});
      read_board(app.game());
    } else if (list_.handle(app, input) == List::Outcome::chosen && board_ && !notices_.empty() &&
               app.act({.kind = Command::Kind::enlist,
                        .target = *board_,
                        .keyword = chosen().job->id})) {
      app.close_menus();
    }
  }

 private:
  const game::Notice& chosen() const { return notices_[list_.selected()]; }
  bool is_in_hand(const Game& game) const {
    return !notices_.empty() && chosen().job == game::job_in_hand(game);
  }

  void read_board(const Game& game) {
    notices_ = board_ ? game::notices_at(game, *board_) : std::vector<game::Notice>();
    const content::Job* job = game::job_in_hand(game);
    if (const std::optional<game::Shift>& shift = game.state().dealings.shift) {
      std::erase_if(notices_, [&](const game::Notice& notice) { return notice.job == job; });
      notices_.insert(notices_.begin(), {.job = job, .shift = *shift});
    }
    std::vector<List::Row> rows(notices_.size());
    std::ranges::transform(notices_, rows.begin(), [&](const game::Notice& notice) {
      const Rgb colour = notice.refusal.empty() ? ink::plain : ink::faint;
      return List::Row{.label = notice.job->title,
                       .detail = std::to_string(notice.shift.pay),
                       .sprite = notice.job->sprite,
                       .colour = notice.job == job ? ink::good : colour};
    });
    list_.set_rows(std::move(rows));
  }

  std::optional<Point> board_;
  std::vector<game::Notice> notices_;
  List list_;
};

}  // namespace

void open_crafting(App& app) { app.push(std::make_unique<CraftingScreen>(app.game())); }

void open_jobs(App& app) { app.push(std::make_unique<JobsScreen>(app.game())); }

}  // namespace wendgate::ui
