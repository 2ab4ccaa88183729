#include "play/puppet.hpp"

#include <algorithm>

#include "toolkit/widgets.hpp"
#include "wendgate/game/folk.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

using game::Faction;

Look look_of(const Puppet& puppet, const game::Game& game, std::int64_t now) {
  const game::Actor& actor = puppet.actor;
  const bool is_still =
      actor.mood == game::Mood::asleep || game.suffers(actor, &content::Status::stuns);
  const std::int64_t beat = (now + actor.id * 137) / (puppet.path.empty() ? 480 : 130);
  Look look{.frame = is_still ? 0 : static_cast<int>(beat % 2),
            .mirrored = puppet.mirrored,
            .opacity = puppet.opacity};
  const auto winds_up = [&](const game::Threat& threat) {
    return threat.is_windup && threat.cast.user == actor.id;
  };
  if (puppet.flashing > 0) {
    look.tint = puppet.flashing > Puppet::flash_time / 2 ? ink::plain : ink::blood;
    look.tinting = std::min(full, puppet.flashing * 2);
  } else if (!actor.is_alive()) {
    look.tint = ink::night;
    look.tinting = 150;
  } else if (std::ranges::any_of(game.state().threats, winds_up)) {
    look.tint = ink::gold;
    look.tinting = 70 + static_cast<int>(60 * wave(now, 240));
  }
  if (puppet.dying > 0) look.opacity = look.opacity * puppet.dying / Puppet::death_time;
  if (game.suffers(actor, &content::Status::hides) || actor.dodging_until > game.state().now) {
    look.opacity /= 2;
  }
  return look;
}

std::vector<std::string> signs_over(const game::Game& game, const game::Actor& actor,
                                    bool is_startled) {
  std::vector<std::string> signs;
  if (!actor.is_alive()) signs.emplace_back("icon_skull");
  if (is_startled) signs.emplace_back("icon_alert");
  if (actor.mood == game::Mood::fleeing) signs.emplace_back("icon_boot");
  const bool is_asleep = actor.mood == game::Mood::asleep;
  const world::Person* person = game::person_of(game, actor);
  if (person != nullptr && game::has_open_deed(game, *person)) {
    signs.emplace_back("icon_speech");
  } else if (actor.faction == Faction::folk && !is_asleep &&
             game.kind_of(actor).role == content::Creature::Role::merchant) {
    signs.emplace_back("icon_gold");
  }
  for (const game::Affliction& affliction : actor.afflictions) {
    if (signs.size() < 3) signs.push_back("status_" + game.rules()[affliction.status].id);
  }
  return signs;
}

}  // namespace

std::string sprite_of(const game::Game& game, const game::Actor& actor) {
  return game.kind_of(actor).sprite();
}

std::string sprite_of(const game::Game& game, const render::SpriteBook& art,
                      const game::Actor& actor) {
  std::string sprite = sprite_of(game, actor);
  const world::Person* person = game::person_of(game, actor);
  if (person != nullptr && !art.frames(sprite + "_" + person->pronoun).empty()) {
    sprite += "_" + person->pronoun;
  }
  return sprite;
}

void Puppet::face(Spot way) {
  if (std::abs(way.x) >= 1) mirrored = way.x < 0;
}

void Puppet::walk_to(Point cell, int milliseconds) {
  // Steps that come faster than they are shown share the time of one.
  for (Stride& stride : path) {
    stride.left = std::min(stride.left, static_cast<float>(milliseconds) / 2);
  }
  path.push_back({Spot::of(cell), static_cast<float>(std::max(1, milliseconds))});
}

void Puppet::strike_toward(Spot target, float reach) {
  const Spot way = target - middle();
  face(way);
  lunge = way.length() < 1 ? Spot{0, -3} : way * (reach / way.length());
  lunging = lunge_time;
}

void Puppet::update(int milliseconds) {
  auto time = static_cast<float>(milliseconds * std::max<std::ptrdiff_t>(1, std::ssize(path) - 1));
  while (!path.empty() && time > 0) {
    Stride& stride = path.front();
    face(stride.to - at);
    if (time < stride.left) {
      at = at + (stride.to - at) * (time / stride.left);
      stride.left -= time;
      break;
    }
    at = stride.to;
    time -= stride.left;
    path.pop_front();
  }
  if (dying > 0 && dying <= milliseconds) opacity = 0;
  for (int* timer : {&lunging, &flashing, &dying, &startled}) {
    *timer = std::max(0, *timer - milliseconds);
  }
  const bool shows = is_seen && (!is_gone || dying > 0);
  opacity = std::clamp(opacity + (shows ? 2 : -2) * milliseconds, 0, full);
}

Rect Puppet::draw(const game::Game& game, const View& view, bool is_afloat, Canvas& canvas) const {
  Point corner = view.place(at + lunge * wave(lunging, 2 * lunge_time));
  if (flashing > 0) corner.x += flashing / 35 % 2 * 2 - 1;
  Look look = look_of(*this, game, view.now);
  std::string sprite = sprite_of(game, canvas.art(), actor);
  if (actor.size > 1 && !canvas.art().frames(sprite + "_large").empty()) {
    sprite += "_large";
  } else {
    look.scale = actor.size;
  }
  if (is_afloat) {
    corner.y += wave(view.now, 1100) > 0 ? 1 : 0;
    look.shadows = false;
    const Look boat{.mirrored = mirrored, .opacity = opacity};
    canvas.sprite("riding_boat", corner, boat);
    // The hull hides the legs.
    look.frame = 0;
    look.sunk = 3;
    canvas.sprite(sprite, corner - Point{0, look.sunk}, look);
  } else {
    if (!path.empty() && look.frame == 1) --corner.y;
    canvas.sprite(sprite, corner, look);
  }
  return {corner.x, corner.y, side(), side()};
}

void Puppet::draw_signs(const game::Game& game, const View& view, bool is_named,
                        Canvas& canvas) const {
  if (opacity < full / 2 || is_gone) return;
  const Point top = view.place(head());
  const bool is_hostile = actor.faction == Faction::hostile;
  const bool is_fighting =
      game.is_in_danger() && (!is_hostile || actor.mood == game::Mood::hunting);
  if (actor.health < actor.stats.health ? is_hostile || is_fighting : is_hostile && is_fighting) {
    draw_bar(canvas, {top.x - side() / 2 + 1, top.y + side() - 1, side() - 2, 4}, actor.health,
             actor.stats.health, is_hostile ? ink::blood : ink::good);
  }
  const bool is_asleep = actor.mood == game::Mood::asleep;
  const world::Person* person = game::person_of(game, actor);
  const std::vector<std::string> signs = signs_over(game, actor, startled > 0);
  Point place = top - Point{static_cast<int>(signs.size()) * icon_size / 2,
                            icon_size + (startled > 700 ? 3 : 1)};
  for (const std::string& sign : signs) {
    canvas.sprite(sign, place);
    place.x += icon_size;
  }
  if (is_named) {
    const int lift = line_height + (signs.empty() && !is_asleep ? 0 : icon_size + 1);
    canvas.text(capitalised(game::name_of(game, game::Who::of(actor))), top - Point{0, lift},
                {.colour = is_hostile ? ink::bad : ink::plain,
                 .align = Align::centre,
                 .outlined = true,
                 .opacity = opacity});
  }
  if (is_asleep && (signs.empty() || person != nullptr)) {
    for (const int lag : {0, 900}) {
      const auto age = static_cast<int>((view.now + actor.id * 311 + lag) % 1800);
      canvas.text("z", top + Point{2 + age / 300, -4 - age / 180},
                  {.outlined = true, .opacity = std::min(full, (1800 - age) / 2)});
    }
  }
}

}  // namespace wendgate::ui
