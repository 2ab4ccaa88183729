#include "views/game_parts.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/shops.hpp"
#include "wendgate/game/talk.hpp"
#include "wendgate/game/travel.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate {
namespace {

using views::converted;

constexpr int longest_view = 4096;
constexpr int furthest_view = 1'000'000;

Rect bounds_of(const game::Game& game) {
  return game.world().maps[game.state().map].ground.bounds();
}

Game::Item item_of(const game::Game& game, game::Stack stack, int price = 0) {
  return {game.rules()[stack.item].id, game::name_of(game.rules(), stack), stack.count, price};
}

std::vector<Game::Item> items_of(const game::Game& game, const game::Stacks& stacks) {
  return converted(stacks, [&](game::Stack stack) { return item_of(game, stack); });
}

Game::Actor actor_of(const game::Game& game, const views::Numbering& number,
                     const game::Actor& actor) {
  const content::Rulebook& rules = game.rules();
  Game::Actor made{
      .id = actor.id,
      .kind = game.kind_of(actor).id,
      .name = game::name_of(game, game::Who::of(actor)),
      .side = static_cast<Game::Actor::Side>(actor.faction),
      .area = actor.area(),
      .facing = actor.facing,
      .is_on_map = !actor.benched,
      .can_talk = can_talk(game, actor),
      .object = number(actor.origin),
      .level = actor.level,
      .health = actor.health,
      .full_health = actor.stats.health,
      .mana = actor.mana,
      .full_mana = actor.stats.mana,
      .skills = converted(game.skills_of(actor), [&](game::SkillId id) { return rules[id].id; }),
      .statuses = converted(actor.afflictions,
                            [&](const game::Affliction& ill) { return rules[ill.status].id; })};
  for (const game::ItemId item : actor.equipment) {
    if (item) made.equipment.push_back(rules[item].id);
  }
  return made;
}

const game::Actor* listener_at(const game::Game& game, Point cell) {
  const game::Actor* actor = bounds_of(game).contains(cell) ? game.actor_at(cell) : nullptr;
  const bool hears = actor != nullptr && can_talk(game, *actor) &&
                     steps_between(*actor, game.commanded()) <= game::earshot;
  return hears ? actor : nullptr;
}

}  // namespace

Atlas Game::atlas() const {
  const game::Setting& setting = parts_->session.game().setting();
  return views::atlas_of(setting.world(), setting.footings());
}

Game::Status Game::status() const {
  const game::Game& game = parts_->session.game();
  const game::State& state = game.state();
  const game::TimeOfDay time = time_of_day(game);
  return {.outcome = static_cast<Outcome>(state.outcome),
          .at = {state.map, game.leader().at},
          .place = place_name(game),
          .turns = state.tally.turns,
          .day = time.day,
          .hour = time.hour,
          .gold = game.gold(),
          .food = game.food(),
          .commanded = static_cast<int>(&game.commanded() - state.actors.data()),
          .is_ready = game.is_ready(),
          .is_in_danger = game.is_in_danger(),
          .is_in_battle = state.battle.has_value()};
}

std::vector<Game::Actor> Game::party() const {
  const game::Game& game = parts_->session.game();
  return converted(game.party(),
                   [&](const game::Actor& hero) { return actor_of(game, parts_->number, hero); });
}

std::vector<Game::Actor> Game::in_sight() const {
  const game::Game& game = parts_->session.game();
  std::vector<Actor> seen;
  for (const game::Actor& actor : game.state().actors) {
    if (game.is_hero(actor) || actor.benched || !is_on_view(game, actor)) continue;
    seen.push_back(actor_of(game, parts_->number, actor));
  }
  return seen;
}

std::vector<Game::Item> Game::bag() const {
  const game::Game& game = parts_->session.game();
  return items_of(game, game.state().bag);
}

std::vector<Game::Count> Game::progress() const {
  const game::Game& game = parts_->session.game();
  std::vector<Count> counts;
  for (logic::NameId name = 0; name < game.world().names.size(); ++name) {
    const logic::Count value = game.state().counts[name];
    if (value != 0) counts.push_back({game.world().names[name], value});
  }
  return counts;
}

std::vector<Game::JournalEntry> Game::journal() const {
  const game::Game& game = parts_->session.game();
  const auto words_of = [](const game::JournalEntry::Task& task) {
    return task.advice.empty() ? task.step->task : task.step->task + " " + task.advice;
  };
  return converted(game::journal(game), [&](const game::JournalEntry& entry) {
    const world::Quest* first = game.world().lore.quests.data();
    return JournalEntry{entry.quest ? static_cast<int>(entry.quest - first) : Atlas::none,
                        entry.title,
                        entry.summary,
                        static_cast<JournalEntry::State>(entry.status),
                        entry.done,
                        converted(entry.tasks, words_of)};
  });
}

Grid<Game::Sight> Game::sight(Rect area) const {
  constexpr Rect sizes{0, 0, longest_view + 1, longest_view + 1};
  if (!sizes.contains(Point{area.width, area.height}) ||
      !Rect{}.grown(furthest_view).contains(area.corner())) {
    throw std::out_of_range("an area's sides are from 0 to 4096, and it lies near the map");
  }
  const game::Game& game = parts_->session.game();
  Grid<Sight> sight({area.width, area.height});
  for_each_cell(area.clipped(bounds_of(game)), [&](Point cell) {
    if (!game.knows({game.state().map, cell})) return;
    sight[cell - area.corner()] = game.sees(cell) ? Sight::seen : Sight::remembered;
  });
  return sight;
}

Game::ObjectState Game::object(int index) const {
  const game::Game& game = parts_->session.game();
  const world::ObjectRef ref = parts_->number.at(index);
  const world::Object& object = game.world()[ref];
  const bool has_use =
      object.type == world::ObjectType::event || object.type == world::ObjectType::portal;
  const bool is_near =
      ref.map == game.state().map && object.area.grown(1).contains(game.leader().at);
  return {.is_there = game.is_there(ref),
          .is_done = game.marks(ref).used || game.marks(ref).entered,
          .is_usable = has_use && game.is_usable(ref),
          .is_in_reach = is_near && std::ranges::count(game.within_reach(), ref) > 0};
}

std::vector<Game::Item> Game::pile(Point cell) const {
  const game::Game& game = parts_->session.game();
  return items_of(game, game.pile_at({game.state().map, cell}));
}

std::vector<std::string> Game::describe(Point cell) const {
  const game::Game& game = parts_->session.game();
  if (!bounds_of(game).contains(cell)) return {};
  return game::describe(game, cell);
}

std::vector<Point> Game::route_to(Point cell) const {
  const game::Game& game = parts_->session.game();
  if (!bounds_of(game).contains(cell)) return {};
  return game::route_to(game, cell).value_or(std::vector<Point>{});
}

std::vector<Game::Prompt> Game::prompts(Point cell) const {
  const game::Game& game = parts_->session.game();
  const game::Actor* listener = listener_at(game, cell);
  if (listener == nullptr) return {};
  const auto prompt_of = [&](const game::Prompt& prompt) {
    Prompt made{prompt.keyword, prompt.sentence, prompt.terms, prompt.is_barred,
                prompt.kind == game::Prompt::Kind::deed};
    if (prompt.command) made.command = parts_->outward(*prompt.command);
    return made;
  };
  return converted(game::prompts(game, *listener, game::TalkStyle::sentences), prompt_of);
}

std::vector<Game::Item> Game::wares(Point cell) const {
  const game::Game& game = parts_->session.game();
  const game::Actor* keeper = listener_at(game, cell);
  const std::optional<game::Shop> shop = keeper ? game::Shop::of(game, *keeper) : std::nullopt;
  if (!shop) return {};
  return converted(shop->wares(), [&](const game::Ware& ware) {
    return item_of(game, {ware.item, ware.count}, ware.price);
  });
}

}  // namespace wendgate
