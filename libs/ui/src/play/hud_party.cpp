#include <algorithm>

#include <fmt/core.h>

#include "play/hud.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Actor;

constexpr Rgb mana_blue = 0x2f72b8;

void draw_gauge(Canvas& canvas, Rect area, int value, int most, Rgb colour) {
  draw_bar(canvas, area, value, most, colour);
  canvas.text(fmt::format("{} / {}", value, most), {area.centre().x, area.centre().y - 4},
              {.align = Align::centre});
}

/// It throbs when it is low.
Rgb health_colour(const Actor& hero, std::int64_t now) {
  if (hero.health * 3 >= hero.stats.health) return ink::blood;
  return blend(ink::blood, ink::gold, 70 + static_cast<int>(70 * wave(now, 700)));
}

}  // namespace

const Actor& Hud::shown(game::ActorId id) const {
  const Puppet* puppet = stage_->puppet(id);
  return puppet == nullptr ? *game_->find(id) : puppet->actor;
}

void Hud::draw_statuses(const Actor& hero, Point at, int width) {
  constexpr int side = icon_size + 4;
  Rect box{at.x, at.y, side, side};
  for (const game::Affliction& affliction : hero.afflictions) {
    if (box.right() > at.x + width) return;
    const content::Status& status = game_->rules()[affliction.status];
    canvas_->fill(box, ink::night, 190);
    canvas_->sprite("status_" + status.id, box.corner() + Point{2, 2});
    buttons_.push_back({box,
                        {},
                        {capitalised(status.title), status.text,
                         fmt::format("Rounds left: {}.", affliction.rounds)}});
    box.x += side + 1;
  }
}

void Hud::draw_lone_hero(Rect area) {
  const Actor& hero = shown(game_->leader().id);
  const Rect portrait{area.x, area.y, 22, 23};
  draw_well(*canvas_, portrait);
  canvas_->sprite(sprite_of(*game_, hero), portrait.corner() + Point{3, 3});
  const int left = portrait.right() + 3;
  canvas_->sprite("icon_heart", {left, area.y + 2});
  canvas_->sprite("icon_mana", {left, area.y + 14});
  Rect gauge{left + 10, area.y, area.right() - left - 10, 12};
  draw_gauge(*canvas_, gauge, hero.health, hero.stats.health, health_colour(hero, app_->now()));
  gauge.y += 12;
  draw_gauge(*canvas_, gauge, hero.mana, hero.stats.mana, mana_blue);
  buttons_.push_back({area,
                      Action::character,
                      {"Health and mana", "Both come back as you walk, and faster if you rest."}});
}

void Hud::draw_member(const Actor& hero, Rect area) {
  const Rect portrait{area.x, area.y, 18, 18};
  const bool has_turn = stage_->actor_on_turn() == hero.id;
  draw_well(*canvas_, portrait);
  canvas_->sprite(sprite_of(*game_, hero), portrait.corner() + Point{1, 1},
                  {.tint = ink::night, .tinting = hero.is_alive() ? 0 : 170});
  if (!hero.is_alive()) canvas_->sprite("icon_skull", portrait.corner() + Point{9, 9});
  const int left = portrait.right() + 2;
  draw_gauge(*canvas_, {left, area.y, area.right() - left, 12}, hero.health, hero.stats.health,
             health_colour(hero, app_->now()));
  draw_bar(*canvas_, {left, area.y + 12, area.right() - left, 6}, hero.mana, hero.stats.mana,
           mana_blue);
  if (has_turn) canvas_->outline(area.grown(1), ink::gold);
  draw_statuses(hero, {margin + party_width + 2, area.y + 3}, 28);
  buttons_.push_back({area,
                      Action::character,
                      {capitalised(game::name_of(*game_, game::Who::of(hero))),
                       fmt::format("{} of {} health, and {} of {} mana.", hero.health,
                                   hero.stats.health, hero.mana, hero.stats.mana)}});
}

void Hud::draw_follower(const Actor& follower, Rect area) {
  const Rect portrait{area.x, area.y, 18, 18};
  draw_well(*canvas_, portrait);
  canvas_->sprite(sprite_of(*game_, canvas_->art(), follower), portrait.corner() + Point{1, 1});
  const int left = portrait.right() + 2;
  const std::string name = capitalised(game::name_of(*game_, game::Who::of(follower)));
  canvas_->text(name, {left + 1, area.y + 1}, {.widest = area.right() - left - 1});
  draw_bar(*canvas_, {left, area.y + 12, area.right() - left, 6}, follower.health,
           follower.stats.health, health_colour(follower, app_->now()));
  if (stage_->actor_on_turn() == follower.id) canvas_->outline(area.grown(1), ink::gold);
  const bool is_hired = game::is_hired(*game_, *game::person_of(*game_, follower));
  buttons_.push_back(
      {area,
       {},
       {fmt::format("{}, {}", name, game_->kind_of(follower).title),
        fmt::format("{} of {} health.", follower.health, follower.stats.health),
        is_hired ? "Fights unbidden, and can die for good." : "In your care. Keep foes away."}});
}

void Hud::draw_stores(Rect area) {
  const content::Tuning& tuning = game_->rules().tuning;
  const int earned = game_->state().experience % tuning.level_experience;
  const int level = canvas_->text(fmt::format("Level {}", game_->leader().level), area.corner(),
                                  {.colour = ink::quiet});
  draw_bar(*canvas_, {area.x + level + 4, area.y + 1, area.width - level - 4, 6}, earned,
           tuning.level_experience, ink::magic);
  buttons_.push_back({{area.x, area.y, area.width, 10},
                      Action::character,
                      {"Experience", fmt::format("{} of {} toward the next level.", earned,
                                                 tuning.level_experience)}});

  const int y = area.y + 12;
  const int purse = draw_labelled(*canvas_, "icon_gold", std::to_string(game_->gold()),
                                  {area.right(), y}, {.colour = ink::gold, .align = Align::right});
  const Rect food{area.x + 10, y + 1, area.width - std::max(purse + 16, 46), 6};
  canvas_->sprite("icon_food", {area.x, y});
  if (game_->is_hungry()) {
    canvas_->text(game_->food() == 0 ? "Starving!" : "Hungry", {food.x + 1, y},
                  {.colour = blend(ink::bad, ink::gold,
                                   128 + static_cast<int>(127 * wave(app_->now(), 900)))});
  } else {
    draw_bar(*canvas_, food, game_->food(), tuning.stomach, 0xf9ac3c);
  }
  buttons_.push_back(
      {{area.x, y, food.width + 10, 10},
       Action::eat,
       {"Food", fmt::format("You have eaten enough for {} more steps.", game_->food())}});
}

void Hud::draw_party() {
  constexpr int padding = 5;
  constexpr int member_height = 21;
  constexpr int stores_height = 21;
  constexpr std::size_t most_followers = 3;
  const int members = game_->state().heroes;
  const int heroes_height = members == 1 ? 27 : members * member_height + 1;
  std::vector<game::ActorId> followers;
  for (const Actor& actor : game_->state().actors) {
    if (game::is_follower(actor) && followers.size() < most_followers) {
      followers.push_back(actor.id);
    }
  }
  const int ranks_height = heroes_height + static_cast<int>(followers.size()) * member_height;
  const Rect plate{margin, margin, party_width, ranks_height + stores_height + 2 * padding};
  draw_plate(*canvas_, plate);
  buttons_.push_back({plate});
  const Rect inside = plate.grown(-padding);
  if (members == 1) {
    draw_lone_hero({inside.x, inside.y, inside.width, heroes_height - 3});
    draw_statuses(shown(game_->leader().id), {plate.x, plate.bottom() + 2}, plate.width);
  } else {
    for (int index = 0; index < members; ++index) {
      draw_member(shown(game_->party()[index].id),
                  {inside.x, inside.y + index * member_height, inside.width, 18});
    }
  }
  for (int y = inside.y + heroes_height; const game::ActorId id : followers) {
    draw_follower(shown(id), {inside.x, y, inside.width, 18});
    y += member_height;
  }
  draw_stores({inside.x, inside.y + ranks_height, inside.width, stores_height});
}

int Hud::draw_boss(Rect room) {
  const std::vector<Actor>& actors = game_->state().actors;
  const auto boss = std::ranges::find_if(actors, [&](const Actor& actor) {
    return game_->kind_of(actor).role == content::Creature::Role::boss && actor.is_alive() &&
           actor.summoner == 0 && game_->is_present(actor) &&
           (game_->sees(actor) || actor.mood == game::Mood::hunting);
  });
  if (boss == actors.end()) return 0;
  const int width = std::min(room.width, 220);
  const Rect plate{room.centre().x - width / 2, room.y, width, 28};
  draw_plate(*canvas_, plate);
  covered_.push_back(plate);
  draw_labelled(*canvas_, "icon_skull", capitalised(game_->kind_of(*boss).title),
                {plate.centre().x, plate.y + 5},
                {.colour = ink::gold, .align = Align::centre, .widest = width - 24});
  draw_bar(*canvas_, {plate.x + 5, plate.y + 16, width - 10, 8}, shown(boss->id).health,
           boss->stats.health, ink::blood);
  return plate.height + 3;
}

int Hud::draw_order(Rect room) {
  constexpr int side = 20;
  const std::optional<game::Battle>& battle = game_->state().battle;
  if (!battle) return 0;
  std::vector<const Actor*> order;
  for (const game::ActorId id : battle->order) {
    const Puppet* puppet = stage_->puppet(id);
    if (puppet != nullptr && !puppet->is_gone && puppet->actor.is_alive()) {
      order.push_back(&puppet->actor);
    }
  }
  std::ranges::rotate(order, std::ranges::find(order, stage_->actor_on_turn(), &Actor::id));
  order.resize(std::min<std::size_t>(order.size(), (room.width - 6) / side));
  if (order.empty()) return 0;
  const int width = static_cast<int>(order.size()) * side + 6;
  const Rect plate{room.centre().x - width / 2, room.y, width, 29};
  draw_plate(*canvas_, plate);
  Rect box{plate.x + 3, plate.y + 3, side, 23};
  for (const Actor* actor : order) {
    const bool is_foe = actor->faction == game::Faction::hostile;
    canvas_->fill(box.grown(-1), is_foe ? ink::blood : ink::mana, 60);
    canvas_->sprite(sprite_of(*game_, canvas_->art(), *actor), box.corner() + Point{2, 2},
                    {.mirrored = is_foe});
    draw_bar(*canvas_, {box.x + 1, box.bottom() - 5, side - 2, 4}, actor->health,
             actor->stats.health, is_foe ? ink::blood : ink::good);
    if (actor->id == stage_->actor_on_turn()) canvas_->outline(box, ink::gold);
    buttons_.push_back(
        {box,
         {},
         {capitalised(game::name_of(*game_, game::Who::of(*actor))), "Turns come in this order."}});
    box.x += side;
  }
  const Actor& first = *order.front();
  std::string turn = capitalised(game::name_of(*game_, game::Who::of(first)));
  if (game_->is_hero(first) && !stage_->is_busy()) {
    turn += battle->steps == 0 ? ": act, or end the turn"
                               : fmt::format(": {} step{}, then an action", battle->steps,
                                             battle->steps == 1 ? "" : "s");
  }
  const int length = canvas_->width_of(turn);
  covered_.push_back({plate.centre().x - length / 2 - 4, plate.bottom() + 1, length + 9, 12});
  canvas_->fill(covered_.back(), ink::night, 210);
  canvas_->text(turn, {plate.centre().x, plate.bottom() + 3},
                {.colour = game_->is_hero(first) ? ink::gold : ink::plain, .align = Align::centre});
  return plate.height + line_height + 5;
}

Rect Hud::draw_fight() {
  // In the middle of the screen if there is room, and otherwise between the panels.
  const int left = party_width + 2 * margin;
  const int width = canvas_->bounds().width;
  const int right = width - (width - 2 * left >= 260 ? left : place_width + 2 * margin);
  Rect room{left, margin, right - left, canvas_->bounds().height};
  room.y += draw_boss(room);
  room.y += draw_order(room);
  return room;
}

}  // namespace wendgate::ui
