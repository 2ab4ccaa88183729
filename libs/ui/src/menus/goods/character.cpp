#include <fmt/core.h>

#include "menus/goods/cards.hpp"
#include "menus/menus.hpp"
#include "play/play.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Actor;
using game::Game;

void write_meter(Canvas& canvas, Rect& room, std::string_view name, int value, int most,
                 Rgb colour) {
  write_figure(canvas, room, name, fmt::format("{}/{}", value, most));
  const Rect bar = cut_top(room, 8);
  draw_bar(canvas, {bar.x, bar.y - 2, bar.width, 6}, value, most, colour);
}

void draw_stats(const Game& game, Canvas& canvas, Rect room, const Actor& hero) {
  constexpr std::size_t always_shown = 5;
  write_heading(canvas, room, fmt::format("Level {}", hero.level));
  const int each = std::max(1, game.rules().tuning.level_experience);
  if (hero.level < content::most_levels) {
    write_meter(canvas, room, "Experience", game.state().experience % each, each, ink::magic);
  }
  write_meter(canvas, room, "Health", hero.health, hero.stats.health, ink::blood);
  write_meter(canvas, room, "Mana", hero.mana, hero.stats.mana, ink::mana);
  content::Stats rest = hero.stats;
  rest.health = rest.mana = 0;
  const std::vector<Figure> figures = figures_of(rest);
  for (std::size_t index = 0; index < figures.size(); ++index) {
    const auto& [name, value, unit] = figures[index];
    if (value == 0 && index >= always_shown) continue;
    write_figure(canvas, room, name,
                 unit.empty() ? std::to_string(value) : fmt::format("{:+}{}", value, unit));
  }
  if (game.state().vigour > 0) {
    write_figure(canvas, room, "Resolve, from defeat",
                 fmt::format("+{}%", game.state().vigour * game.rules().tuning.defeat_vigour));
  }
  cut_top(room, 3);
  write(canvas, room, game.kind_of(hero).text, {.colour = ink::faint});
}

/// Its list has the hero's statuses, and then every skill of the class.
class CharacterScreen : public Menu {
 public:
  explicit CharacterScreen(const Game& game) : party_(game) { fill_list(game); }

  std::string_view name() const override { return "character"; }

  void draw(const App& app, Canvas& canvas) override {
    std::vector<Prompt> prompts;
    if (usable_skill(app.game())) prompts.push_back({Action::confirm, "Use"});
    PartyStrip::add_prompt(app.game(), prompts);
    prompts.push_back({Action::back, "Close"});
    Rect room = draw_window(app, canvas, {420, 284}, "Character", std::move(prompts));
    party_.draw(app, canvas, room);
    const Actor& hero = party_.hero(app.game());
    draw_stats(app.game(), canvas, cut_left(room, room.width * 42 / 100), hero);
    cut_left(room, 12);
    write_heading(canvas, room, hero.afflictions.empty() ? "Skills" : "Statuses and skills");
    if (notes_.empty()) return;
    list_.draw(canvas, cut_top(room, std::min(list_.height(), room.height - 66) + 4));
    draw_well(canvas, room);
    room = room.grown(-6);
    write(canvas, room, notes_[list_.selected()].first);
    write(canvas, room, notes_[list_.selected()].second, {.colour = ink::mana});
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input, Action::character)) return;
    if (party_.handle(app, input)) fill_list(app.game());
    if (list_.handle(app, input) != List::Outcome::chosen) return;
    if (const game::SkillId skill = usable_skill(app.game())) {
      use_skill(app, skill, party_.hero(app.game()).id - 1);
    }
  }

 private:
  /// The selected one, if the hero knows it and need not wait for a turn.
  game::SkillId usable_skill(const Game& game) const {
    const Actor& hero = party_.hero(game);
    const auto index = list_.selected() - std::ssize(hero.afflictions);
    const bool must_wait = game.state().battle && game.commanded().id != hero.id;
    if (notes_.empty() || index < 0 || must_wait || !hero.is_alive()) return {};
    const content::Creature::Lesson& lesson = game.kind_of(hero).skills[index];
    return lesson.level <= hero.level ? lesson.skill : game::SkillId();
  }

  void fill_list(const Game& game) {
    const Actor& hero = party_.hero(game);
    std::vector<List::Row> rows;
    notes_.clear();
    for (const game::Affliction& affliction : hero.afflictions) {
      const content::Status& status = game.rules()[affliction.status];
      rows.push_back({.label = capitalised(status.title),
                      .detail = fmt::format("{} round{}", affliction.rounds,
                                            affliction.rounds == 1 ? "" : "s"),
                      .sprite = "status_" + status.id,
                      .colour = status.harmful ? ink::bad : ink::good});
      notes_.emplace_back(status.text, game::describe(status.stats));
    }
    for (const content::Creature::Lesson& lesson : game.kind_of(hero).skills) {
      const content::Skill& skill = game.rules()[lesson.skill];
      const bool is_known = lesson.level <= hero.level;
      rows.push_back({.label = skill.title,
                      .detail = is_known ? fmt::format("{} mana", skill.mana)
                                         : fmt::format("at level {}", lesson.level),
                      .sprite = skill.icon,
                      .enabled = is_known});
      notes_.emplace_back(skill.text, game::describe_cost(skill));
    }
    list_.set_rows(std::move(rows));
  }

  PartyStrip party_;
  List list_;
  std::vector<std::pair<std::string, std::string>> notes_;  ///< By row: its text and its figures.
};

}  // namespace

void open_character(App& app) { app.push(std::make_unique<CharacterScreen>(app.game())); }

}  // namespace wendgate::ui
