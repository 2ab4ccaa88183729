#include <algorithm>

#include <fmt/core.h>

#include "menus/atlas/findings.hpp"
#include "menus/journal_quests.hpp"
#include "menus/menus.hpp"
#include "menus/parts/page.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/words.hpp"

// The journal and the log's history: what has been learnt, and what has been told.

namespace wendgate::ui {
namespace {

using Entries = std::vector<Page::Entry>;

std::string what_it_opens(const world::World& world, game::ObjectRef prize) {
  std::string ways;
  int chests = 0;
  for (const world::Obstacle& obstacle : world.obstacles) {
    if (std::ranges::count(obstacle.keys, prize) == 0) continue;
    if (obstacle.kind == world::Obstacle::Kind::cache) {
      ++chests;
    } else if (obstacle.keys.size() > 1) {
      ways += fmt::format("One of the {} that open {}.\n", obstacle.keys.size(), obstacle.title);
    } else {
      ways += fmt::format("Gets you past {}.\n", obstacle.title);
    }
  }
  if (chests == 0) return ways;
  return fmt::format("{}Reaches {} hidden chest{}.", ways, chests, chests == 1 ? "" : "s");
}

Entries quest_of(const game::Game& game) {
  const world::World& world = game.world();
  const std::optional<game::ObjectRef> goal = goal_of(world);
  Entries entries{
      Page::heading("The goal"),
      {.text = goal && !world[*goal].title.empty() ? "Win " + world[*goal].title : "Reach the goal",
       .note = game::opening(game),
       .sprite = goal ? world[*goal].sprite : ""}};
  if (world.zones.empty()) return entries;
  Entries prizes;
  for (const world::Zone& zone : world.zones) {
    if (!has_won(game, zone)) continue;
    const game::ObjectRef prize = *prize_of(world, zone);
    prizes.push_back({.text = fmt::format("{}, from the {}", capitalised(zone.prize), zone.dungeon),
                      .note = what_it_opens(world, prize),
                      .sprite = world[prize].sprite});
  }
  if (!prizes.empty() || !world.lore.story.title.empty()) {
    // The opening's advice on where to begin is out of date, or is on the story's page.
    entries.back().note = fmt::format("It lies in the {}, in {}.", world.zones.back().dungeon,
                                      world.zones.back().title);
  }
  entries.push_back(
      Page::heading(fmt::format("Prizes won: {} of {}", prizes.size(), world.zones.size())));
  if (prizes.empty()) {
    prizes.push_back({.text = "None yet. Each dungeon holds one.", .colour = ink::quiet});
  }
  entries.insert(entries.end(), prizes.begin(), prizes.end());
  return entries;
}

/// Those that can be passed come first.
Entries locks_of(const game::Game& game) {
  Entries entries;
  for (const Finding::Kind kind : {Finding::Kind::openable, Finding::Kind::locked}) {
    const bool is_open = kind == Finding::Kind::openable;
    entries.push_back(Page::heading(is_open ? "You can now pass" : "Still barred"));
    for (const int map : visited_maps(game)) {
      const world::Map& plan = game.world().maps[map];
      const std::string where =
          plan.outdoors ? "" : fmt::format(" {}", in_place(plan, title_of_map(game.world(), map)));
      for (const Finding& lock : findings_on(game, map)) {
        if (lock.kind != kind) continue;
        entries.push_back({.text = lock.title + where,
                           .note = is_open ? "" : lock.note,
                           .sprite = std::string(look_of(kind).icon),
                           .colour = is_open ? ink::good : ink::plain});
      }
    }
    if (entries.back().is_heading) entries.pop_back();
  }
  if (entries.empty()) {
    entries.push_back(
        {.text = "Each lock and barrier that you see is noted here, with what it needs.",
         .colour = ink::quiet});
  }
  return entries;
}

Entries history_of(const game::Game& game) {
  Entries entries;
  for (const world::Passage* passage : game::chronicle(game)) {
    entries.push_back(Page::heading(passage->title));
    entries.push_back({.text = passage->text});
  }
  return entries;
}

class JournalScreen : public Menu {
 public:
  explicit JournalScreen(const App& app) : quests_(app) {
    const auto add_tab = [&](std::string label, Entries entries) {
      labels_.push_back(std::move(label));
      pages_.push_back(std::move(entries));
    };
    const bool is_plain = quests_.is_empty();
    if (!is_plain) add_tab("Quests", {});
    if (Entries history = history_of(app.game()); !history.empty()) {
      add_tab("History", std::move(history));
    }
    add_tab(is_plain ? "Quest" : "Prizes", quest_of(app.game()));
    add_tab("Locks and barriers", locks_of(app.game()));
    page_.set_entries(pages_[0]);
  }

  std::string_view name() const override { return "journal"; }

  void draw(const App& app, Canvas& canvas) override {
    std::vector<Prompt> prompts{{Action::back, "Close"}};
    if (hint_.empty()) prompts.insert(prompts.begin(), {Action::confirm, "Ask for a hint"});
    if (shows_quests() && quests_.can_follow(app)) {
      prompts.insert(prompts.begin(), {Action::alternate, "Follow"});
    }
    if (shows_quests()) prompts.insert(prompts.begin(), {Action::right, "Read on"});
    Rect room = draw_window(app, canvas, {460, 340}, "Journal", std::move(prompts));
    room = tabs_.draw(app, canvas, room, labels_);
    if (!hint_.empty()) {
      const int lines = static_cast<int>(canvas.wrap(hint_, room.width - 30).size());
      const Rect box = cut_bottom(room, lines * line_height + 10);
      draw_plate(canvas, box);
      canvas.sprite("icon_question", box.corner() + Point{8, 6});
      canvas.paragraph(hint_, {box.x + 22, box.y + 6, box.width - 30, box.height},
                       {.colour = ink::gold});
    }
    if (shows_quests()) {
      quests_.draw(canvas, room);
    } else {
      page_.draw(canvas, room);
    }
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input, Action::journal)) return;
    if (tabs_.handle(app, input, static_cast<int>(pages_.size()))) {
      page_.set_entries(pages_[tabs_.selected()]);
    } else if (shows_quests()) {
      quests_.handle(app, input);
    } else {
      page_.handle(input);
    }
    if (input.begins(Action::confirm) && hint_.empty()) {
      hint_ = game::hint(app.game());
      app.tell("Hint: " + hint_, ink::gold);
      app.play(Sound::choose);
    }
  }

 private:
  bool shows_quests() const { return tabs_.selected() == 0 && !quests_.is_empty(); }

  QuestsPane quests_;
  std::vector<std::string> labels_;
  std::vector<Entries> pages_;
  Tabs tabs_;
  Page page_;
  std::string hint_;
};

class HistoryScreen : public Menu {
 public:
  explicit HistoryScreen(const Log& log) {
    Entries entries;
    entries.reserve(log.lines().size());
    for (const Log::Line& line : log.lines()) {
      entries.push_back({.text = line.folded(), .colour = line.colour});
    }
    if (entries.empty()) {
      entries.push_back({.text = "Nothing has happened yet.", .colour = ink::quiet});
    }
    page_.set_entries(std::move(entries));
    page_.scroll_to_end();
  }

  std::string_view name() const override { return "history"; }

  void draw(const App& app, Canvas& canvas) override {
    page_.draw(
        canvas,
        draw_window(app, canvas, {440, 400}, "Log",
                    {{Action::up, "Earlier"}, {Action::down, "Later"}, {Action::back, "Close"}}));
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (!closes(app, input, Action::history)) page_.handle(input);
  }

 private:
  Page page_;
};

}  // namespace

void open_journal(App& app) { app.push(std::make_unique<JournalScreen>(app)); }
void open_history(App& app) { app.push(std::make_unique<HistoryScreen>(app.log())); }

}  // namespace wendgate::ui
