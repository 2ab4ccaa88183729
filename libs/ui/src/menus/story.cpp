#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "menus/atlas/findings.hpp"
#include "menus/menus.hpp"
#include "menus/parts/page.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/words.hpp"

// The turning points of a game: its opening, the scenes of its story, a defeat, and its end.

namespace wendgate::ui {
namespace {

using game::Game;
using render::tile_size;

/// Pictures on a lit stage, a headline and some words.
struct Tableau {
  struct Exhibit {
    std::string sprite;
    std::string role;  ///< With `title`, its caption.
    std::string title;
    bool shines = false;
    bool lives = false;
  };

  std::string_view name;
  std::string headline;
  Rgb light = ink::gold;
  std::vector<Exhibit> exhibits;
  std::string text;
  std::vector<world::Passage> prose;  ///< In place of `text`, for words that may need to scroll.
  std::vector<std::pair<std::string, std::string>> figures;
  std::string farewell;            ///< The prompt's words.
  std::function<void(App&)> then;  ///< What follows, once it is closed.
};

class TableauScreen : public Menu {
 public:
  TableauScreen(const App& app, Tableau tableau)
      : tableau_(std::move(tableau)), opened_(app.now()) {}

  std::string_view name() const override { return tableau_.name; }

  void draw(const App& app, Canvas& canvas) override {
    constexpr int width = 384;
    const Rect screen = canvas.bounds();
    const auto age = static_cast<int>(std::min<std::int64_t>(app.now() - opened_, 1000));
    canvas.fill(screen, ink::night, std::min(age / 2, 120));
    if (!tableau_.prose.empty() && prose_height_ == 0) set_prose(canvas, width - 48);
    const auto lines =
        std::ssize(canvas.wrap(tableau_.text, width - 40)) + (std::ssize(tableau_.figures) + 1) / 2;
    const int rest = 26 + static_cast<int>(lines) * line_height + prose_height_ +
                     (tableau_.figures.empty() ? 8 : 18) + window_margins.height - 4;
    int stage_height = has_captions() || tableau_.prose.empty() ? 92 : 60;
    if (!tableau_.prose.empty() && rest + stage_height > centred(screen, {width, 1000}).height) {
      stage_height = 0;
    }
    Rect room = draw_window(app, canvas, {width, rest + stage_height}, "",
                            {{Action::confirm, tableau_.farewell}});
    const int scale = 2 * canvas.width_of(tableau_.headline) <= room.width ? 2 : 1;
    canvas.text(
        tableau_.headline, {room.centre().x, cut_top(room, 26).y + 3},
        {.colour = tableau_.light, .align = Align::centre, .widest = room.width, .scale = scale});
    if (stage_height > 0) draw_stage(app, canvas, cut_top(room, stage_height));
    room = {room.x + 10, room.y + 8, width - 40, room.height - 8};
    if (!tableau_.prose.empty()) page_.draw(canvas, room);
    write(canvas, room, tableau_.text, {.align = Align::centre});
    cut_top(room, 6);
    std::array<Rect, 2> columns{cut_left(room, room.width / 2 - 8), room};
    cut_left(columns[1], 16);
    for (std::size_t index = 0; index < tableau_.figures.size(); ++index) {
      const auto& [label, value] = tableau_.figures[index];
      write_figure(canvas, columns[2 * index / tableau_.figures.size()], label, value);
    }
  }

 protected:
  void respond(App& app, const Input& input) override {
    // A key that was being hammered in a fight must not sweep the news away unread.
    constexpr int grace = 700;
    page_.handle(input);
    if (name() != "opening" && app.now() - opened_ < grace) return;
    if (!input.begins(Action::confirm) && !input.begins(Action::back)) return;
    app.play(Sound::choose);
    app.pop();
    if (tableau_.then) tableau_.then(app);
  }

 private:
  bool has_captions() const {
    return std::ranges::any_of(tableau_.exhibits,
                               [](const auto& exhibit) { return !exhibit.role.empty(); });
  }

  /// A line to an entry, so that a paragraph of any length can be scrolled through.
  void set_prose(const Canvas& canvas, int width) {
    std::vector<Page::Entry> entries;
    for (const world::Passage& passage : tableau_.prose) {
      if (!passage.title.empty()) {
        entries.push_back(Page::heading(passage.title));
        prose_height_ += line_height + 6;
      }
      for (const auto& line : canvas.wrap(passage.text, width)) {
        entries.push_back({.text = std::string(line)});
        prose_height_ += line_height + 1;
      }
    }
    prose_height_ += 2;
    page_.set_entries(std::move(entries));
  }

  void draw_stage(const App& app, Canvas& canvas, Rect area) const {
    Canvas stage(canvas.art(), {area.width, area.height});
    stage.wear(canvas.outfit());
    for (int y = 0; y < area.height; ++y) {
      stage.fill({0, y, area.width, 1}, tableau_.light, y * 36 / area.height);
    }
    const int count = static_cast<int>(tableau_.exhibits.size());
    const int pitch = std::min(area.width / std::max(1, count), 130);
    const auto centre_of = [&](int index) {
      return Point{area.width / 2 + (2 * index + 1 - count) * pitch / 2,
                   area.height / 2 - (has_captions() ? 11 : 0)};
    };
    for (int index = 0; index < count; ++index) {
      if (tableau_.exhibits[index].shines) {
        draw_glory(stage, centre_of(index), has_captions() ? 54 : 110, tableau_.light, app.now());
      }
    }
    for (int index = 0; index < count; ++index) {
      const Tableau::Exhibit& exhibit = tableau_.exhibits[index];
      const Point centre = centre_of(index);
      stage.sprite(exhibit.sprite, centre - Point{3 * tile_size / 2, 3 * tile_size / 2},
                   {.frame = exhibit.lives ? idle_frame(app) : 0,
                    .mirrored = exhibit.lives && 2 * index >= count,
                    .scale = 3});
      const Pen pen{
          .colour = ink::quiet, .align = Align::centre, .widest = pitch - 2, .outlined = true};
      stage.text(exhibit.role, centre + Point{0, 30}, pen);
      stage.text(exhibit.title, centre + Point{0, 41}, {ink::gold, pen.align, pen.widest, 1, true});
    }
    canvas.paste(stage.pixels(), area.corner());
    canvas.outline(area, ink::brass, 110);
  }

  Tableau tableau_;
  std::int64_t opened_;
  Page page_;
  int prose_height_ = 0;
};

Tableau::Exhibit exhibit_of(const Game& game, const game::Actor& hero) {
  return {.sprite = game.kind_of(hero).sprite(), .lives = true};
}

Tableau::Exhibit exhibit_of(const world::Object& object, std::string role) {
  return {.sprite = object.sprite.empty() ? "relic" : object.sprite,
          .role = std::move(role),
          .title = capitalised(object.title),
          .shines = true};
}

std::vector<std::pair<std::string, std::string>> figures_of_run(const Game& game) {
  const game::Tally& tally = game.state().tally;
  const world::World& world = game.world();
  const game::Options& options = game.state().options;
  const auto prizes = std::ranges::count_if(
      world.zones, [&](const world::Zone& zone) { return has_won(game, zone); });
  const std::int64_t seconds = tally.turns / game::ticks_a_second;
  const bool is_timed = game.combat() == game::Combat::arcade;
  return {
      {"Level", std::to_string(game.leader().level)},
      {is_timed ? "Time" : "Turns",
       is_timed ? fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
                : std::to_string(tally.turns)},
      {"Steps", std::to_string(tally.steps)},
      {"Foes slain", std::to_string(tally.kills)},
      {"Defeats", std::to_string(tally.defeats)},
      {"Gold", std::to_string(game.gold())},
      {"Prizes", world.zones.empty() ? "-" : fmt::format("{} of {}", prizes, world.zones.size())},
      {"Class", bare_title(game.kind_of(game.leader()).title)},
      {"Combat", std::string(content::combat_names[static_cast<int>(options.combat)])},
      {"Difficulty",
       fmt::format("{}{}", game::difficulty_names[static_cast<int>(options.difficulty)],
                   options.permadeath ? ", one life" : "")},
      {"World", world.recipe},
      {"Seed", world.seed},
  };
}

void show(App& app, Tableau tableau) {
  app.push(std::make_unique<TableauScreen>(app, std::move(tableau)));
}

/// The party, round what it has won.
std::vector<Tableau::Exhibit> victors_of(const Game& game) {
  const world::Object& goal = game.world()[*goal_of(game.world())];
  std::vector<Tableau::Exhibit> exhibits;
  exhibits.reserve(game.party().size() + 1);
  for (const game::Actor& hero : game.party()) exhibits.push_back(exhibit_of(game, hero));
  exhibits.insert(exhibits.begin() + (std::ssize(game.party()) + 1) / 2,
                  {.sprite = exhibit_of(goal, "").sprite, .shines = true});
  return exhibits;
}

/// The last screen, with the figures of the game.
void open_reckoning(App& app) {
  const Game& game = app.game();
  Tableau tableau{.name = "ending",
                  .figures = figures_of_run(game),
                  .farewell = "To the title",
                  .then = &App::show_title};
  if (game.state().outcome != game::Outcome::won) {
    tableau.headline = "Here the road ends";
    tableau.light = ink::quiet;
    tableau.exhibits = {{.sprite = "gravestone", .shines = true}};
    tableau.text = fmt::format(
        "You fell {}. The same seed makes the same world, if you would try again.", in_place(game));
    show(app, std::move(tableau));
    return;
  }
  const world::Object& goal = game.world()[*goal_of(game.world())];
  tableau.headline = "Victory!";
  tableau.exhibits = victors_of(game);
  tableau.text =
      goal.title.empty()
          ? "You have reached the goal."
          : fmt::format("{} is yours. They will tell of this in {} for years to come.",
                        capitalised(goal.title),
                        game.world().towns.empty() ? "every tavern" : game.world().towns.front());
  show(app, std::move(tableau));
}

}  // namespace

void open_opening(App& app) {
  const Game& game = app.game();
  const world::World& world = game.world();
  Tableau tableau{.name = "opening",
                  .headline = capitalised(world.title),
                  .exhibits = {exhibit_of(game, game.leader())},
                  .text = game::opening(game),
                  .farewell = "Set out"};
  tableau.exhibits[0].role = game.party().size() > 1 ? "You lead as" : "You are";
  tableau.exhibits[0].title = capitalised(game.kind_of(game.leader()).title);
  const std::optional<game::ObjectRef> goal = goal_of(world);
  const std::optional<game::ObjectRef> prize =
      world.zones.empty() ? goal : prize_of(world, world.zones.front());
  if (prize && prize != goal) tableau.exhibits.push_back(exhibit_of(world[*prize], "First, win"));
  if (goal) tableau.exhibits.push_back(exhibit_of(world[*goal], "Your goal"));
  if (const world::Story& story = world.lore.story; !story.title.empty()) {
    tableau.headline = story.title;
    tableau.prose = {{"", std::exchange(tableau.text, "")}};
  }
  show(app, std::move(tableau));
}

void open_tale(App& app, const game::Event& event) {
  const Game& game = app.game();
  Tableau tableau{.name = "tale", .prose = {{"", event.text}}, .farewell = "Go on"};
  if (event.object) {
    const world::Object& source = game.world()[*event.object];
    tableau.headline = capitalised(source.title);
    tableau.light = ink::plain;
    tableau.exhibits = {{.sprite = source.sprite}};
  } else {
    tableau.headline = game.world().lore.story.scenes[event.amount].title;
    tableau.exhibits = {exhibit_of(game, game.leader())};
    for_each_object(game.world(), [&](game::ObjectRef, const world::Object& object) {
      if (object.title.empty() || object.title != game.world().lore.story.antagonist) return;
      tableau.exhibits.push_back({.sprite = object.sprite, .shines = true, .lives = true});
    });
  }
  show(app, std::move(tableau));
}

void open_defeat(App& app, int toll) {
  const Game& game = app.game();
  show(app,
       {.name = "defeat",
        .headline = "Defeated",
        .light = ink::bad,
        .exhibits = {{.sprite = "item_gold",
                      .role = "You lose",
                      .title = toll > 0 ? fmt::format("{} gold", toll) : "No gold"},
                     {.sprite = "small_key", .role = "You keep", .title = "All keys and gear"},
                     {.sprite = "skill_rally",
                      .role = "You gain",
                      .title =
                          fmt::format("+{}% power, armour",
                                      game.state().vigour * game.rules().tuning.defeat_vigour)}},
        .text = fmt::format("Darkness falls. You wake {}, mended and fed. The strength that defeat "
                            "has taught you lasts until the next dungeon's keeper falls.",
                            in_place(game)),
        .farewell = "Rise"});
}

void open_ending(App& app) {
  const Game& game = app.game();
  std::vector<world::Passage> told = game::ending(game);
  if (game.state().outcome != game::Outcome::won || told.empty()) {
    open_reckoning(app);
    return;
  }
  Tableau tableau{.name = "epilogue",
                  .headline = "What came after",
                  .exhibits = victors_of(game),
                  .prose = std::move(told),
                  .farewell = "Go on",
                  .then = open_reckoning};
  if (!game.world().lore.story.endings.empty()) {
    tableau.headline = std::exchange(tableau.prose.front().title, "");
  }
  if (tableau.prose.size() > 1) {
    Tableau rest = tableau;
    rest.headline = "What came after";
    rest.prose.erase(rest.prose.begin());
    tableau.prose.resize(1);
    tableau.then = [rest](App& later) { show(later, rest); };
  }
  show(app, std::move(tableau));
}

}  // namespace wendgate::ui
