#include <algorithm>

#include "api.hpp"
#include "wendgate/game/judgement.hpp"
#include "wendgate/game/people.hpp"

namespace wendgate::script {
namespace {

using game::Actor;

constexpr Member::Kind field = Member::Kind::field;

game::ActorId self(const Call& call) { return call.actor(1).id; }

/// The cell of the place at `index` that is nearest to the actor.
Point target(const Call& call, int index) {
  return game::nearest_in(call.place(index), call.actor(1).at);
}

int kind(const Call& call) { return call.push(call.game().kind_of(call.actor(1)).id); }

int title(const Call& call) { return call.push(call.game().kind_of(call.actor(1)).title); }

const world::Person* person(const Call& call) { return person_of(call.game(), call.actor(1)); }

int push_nil(const Call& call) {
  lua_pushnil(call.lua);
  return 1;
}

int name(const Call& call) {
  return person(call) != nullptr ? call.push(name_of(call.game(), *person(call))) : push_nil(call);
}

int trade(const Call& call) { return person(call) != nullptr ? kind(call) : push_nil(call); }

int temper(const Call& call) {
  return person(call) != nullptr ? call.push(person(call)->temper) : push_nil(call);
}

int regard(const Call& call) {
  return person(call) != nullptr ? call.push(regard_of(call.game(), *person(call)))
                                 : push_nil(call);
}

int change_regard(const Call& call) {
  const game::ActorId id = self(call);
  return call.push(call.director().change_regard(id, call.integer(2)));
}

int is_boss(const Call& call) {
  return call.push(call.game().kind_of(call.actor(1)).role == content::Creature::Role::boss);
}

int faction(const Call& call) {
  constexpr std::array<std::string_view, 3> names{"party", "folk", "hostile"};
  return call.push(names[static_cast<int>(call.actor(1).faction)]);
}

int summoner(const Call& call) { return call.push(call.game().find(call.actor(1).summoner)); }

int has(const Call& call) {
  return call.push(std::ranges::count(call.actor(1).afflictions, call.rules().status(call.text(2)),
                                      &game::Affliction::status) > 0);
}

int nearest_foe(const Call& call) {
  return call.push(game::nearest_foe(call.game(), call.actor(1), game::sight_radius));
}

int summons(const Call& call) {
  const game::ActorId id = self(call);
  const auto only = call.has(2) ? call.rules().creature(call.text(2)) : game::CreatureId{};
  return call.push_living(call.game().state().actors, [&](const Actor& actor) {
    return actor.summoner == id && (!only || actor.kind == only);
  });
}

int say(const Call& call) {
  const game::ActorId id = self(call);
  call.director().say(id, call.speech(2));
  return 0;
}

int cast(const Call& call) {
  const Point cell = target(call, call.has(3) ? 3 : 1);
  const game::SkillId skill = call.rules().skill(call.text(2));
  return call.push(call.director().perform(self(call), skill, cell));
}

int threaten(const Call& call) {
  const Point cell = target(call, 3);
  const game::SkillId skill = call.rules().skill(call.text(2));
  const int rounds = call.integer(4);
  return call.push(call.director().threaten(self(call), skill, cell, rounds));
}

int summon(const Call& call) {
  const Point cell = target(call, call.has(3) ? 3 : 1);
  const game::CreatureId creature = call.rules().creature(call.text(2));
  return call.push(call.game().find(call.director().summon(self(call), creature, cell)));
}

int move(const Call& call) {
  const game::ActorId id = self(call);
  return call.push(call.director().place(id, call.place(2).corner()));
}

template <void (game::Director::*change)(game::ActorId, int)>
int change_health(const Call& call) {
  const game::ActorId id = self(call);
  (call.director().*change)(id, call.integer(2));
  return 0;
}

int afflict(const Call& call) {
  const game::ActorId id = self(call);
  const game::StatusId status = call.rules().status(call.text(2));
  call.director().afflict(id, status, call.integer(3));
  return 0;
}

int cure(const Call& call) {
  const game::ActorId id = self(call);
  call.director().cure(id, call.rules().status(call.text(2)));
  return 0;
}

int set_timer(const Call& call) {
  const game::ActorId id = self(call);
  const std::string_view name = call.name(2);
  call.director().set_timer(id, name, call.integer(3));
  return 0;
}

int has_timer(const Call& call) {
  const game::ActorId id = self(call);
  const std::string_view name = call.name(2);
  return call.push(std::ranges::any_of(call.game().state().timers, [&](const game::Timer& timer) {
    return timer.owner == id && timer.name == name;
  }));
}

constexpr auto members = std::to_array<Member>({
    {"id", [](const Call& call) { return call.push(self(call)); }, field},
    {"kind", kind, field},
    {"title", title, field},
    {"faction", faction, field},
    {"level", [](const Call& call) { return call.push(call.actor(1).level); }, field},
    {"x", [](const Call& call) { return call.push(call.actor(1).at.x); }, field},
    {"y", [](const Call& call) { return call.push(call.actor(1).at.y); }, field},
    {"size", [](const Call& call) { return call.push(call.actor(1).size); }, field},
    {"health", [](const Call& call) { return call.push(call.actor(1).health); }, field},
    {"full_health", [](const Call& call) { return call.push(call.actor(1).stats.health); }, field},
    {"summoner", summoner, field},
    {"memory", [](const Call& call) { return push_memory(call, self(call)); }, field},
    {"is_boss", is_boss, field},
    {"name", name, field},
    {"trade", trade, field},
    {"temper", temper, field},
    {"regard", regard, field},
    {"change_regard", change_regard},
    {"has", has},
    {"has_timer", has_timer},
    {"nearest_foe", nearest_foe},
    {"summons", summons},
    {"say", say},
    {"cast", cast},
    {"threaten", threaten},
    {"summon", summon},
    {"move", move},
    {"heal", change_health<&game::Director::heal>},
    {"hurt", change_health<&game::Director::hurt>},
    {"afflict", afflict},
    {"cure", cure},
    {"set_timer", set_timer},
});

}  // namespace

std::span<const Member> actor_members() { return members; }

}  // namespace wendgate::script
