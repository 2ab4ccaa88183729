#include <algorithm>

#include <fmt/core.h>

#include "api.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/people.hpp"

namespace wendgate::script {
namespace {

using game::Actor;
using game::Game;

constexpr Member::Kind field = Member::Kind::field;

int combat(const Call& call) {
  return call.push(content::combat_names[static_cast<int>(call.game().combat())]);
}

int map(const Call& call) {
  return call.push(call.game().world().maps[call.game().state().map].id);
}

/// The smallest labelled place that the leader is in.
const world::Object* label_here(const Game& game) {
  const world::Object* least = nullptr;
  const auto size_of = [](const world::Object& label) {
    return label.area.width * label.area.height;
  };
  for (const game::ObjectRef ref : game.setting().objects_near(game.position())) {
    const world::Object& label = game.world()[ref];
    if (label.type == world::ObjectType::label && label.area.contains(game.leader().at) &&
        (least == nullptr || size_of(label) < size_of(*least))) {
      least = &label;
    }
  }
  return least;
}

int place(const Call& call) {
  const world::Object* label = label_here(call.game());
  return call.push(label != nullptr ? label->title : std::string());
}

int place_kind(const Call& call) {
  const world::Object* label = label_here(call.game());
  return call.push(label != nullptr ? label->holding.kind : std::string());
}

int in_town(const Call& call) {
  return call.push(call.game().is_sheltered(call.game().leader().at));
}

int quest(const Call& call) {
  const Game& game = call.game();
  const std::vector<world::Quest>& quests = game.world().lore.quests;
  const auto found = std::ranges::find(quests, call.text(1), &world::Quest::id);
  if (found == quests.end()) return 0;
  std::string_view state = found->begun.holds(game.state().counts) ? "open" : "unbegun";
  if (const world::QuestEnd* end = game::end_of(game, *found)) {
    state = end->failed ? "failed" : "finished";
  }
  return call.push(state);
}

int spawn(const Call& call) {
  const Point cell = call.place(2).corner();
  const game::CreatureId kind = call.rules().creature(call.text(1));
  return call.push(call.game().find(call.director().spawn(kind, cell)));
}

int party(const Call& call) {
  return call.push_living(call.game().party(), [](const Actor&) { return true; });
}

int actors(const Call& call) {
  return call.push_living(call.game().state().actors, [](const Actor&) { return true; });
}

int actor_at(const Call& call) { return call.push(call.game().actor_at(call.place(1).corner())); }

int is_floor(const Call& call) {
  const Point cell = call.place(1).corner();
  const Game& game = call.game();
  return call.push(game.world().maps[game.state().map].ground.contains(cell) &&
                   game.senses().is_footing(cell));
}

int steps(const Call& call) {
  const Rect from = call.place(1);
  const Point to = game::nearest_in(call.place(2), from.corner());
  return call.push(steps_between(game::nearest_in(from, to), to));
}

/// Plain ground of one section, so that no trick spills into a doorway or the next room.
bool is_free(const Game& game, Point cell, logic::SectionId section) {
  const world::Position at{game.state().map, cell};
  return game.senses().is_footing(cell) && game.setting().survey().section_at(at) == section &&
         game.setting().footings().id_at(at) == world::Footings::plain &&
         game.actor_at(cell) == nullptr;
}

int free_cells(const Call& call) {
  constexpr int farthest = 12;
  const Game& game = call.game();
  const Rect start = call.place(1);
  const int reach = call.integer(2);
  if (reach < 0 || reach > farthest) throw Error(fmt::format("the reach is 0 to {}", farthest));
  lua_newtable(call.lua);
  const int map = game.state().map;
  if (!game.world().maps[map].ground.contains(start.corner())) return 1;
  const logic::SectionId section = game.setting().survey().section_at({map, start.corner()});
  const Rect window = start.grown(reach);
  Grid<std::uint8_t> seen({window.width, window.height});
  std::vector<Point> front;
  for_each_cell(start, [&](Point cell) {
    seen[cell - window.corner()] = 1;
    front.push_back(cell);
  });
  int count = 0;
  for (int step = 0; step < reach; ++step) {
    for (const Point from : std::exchange(front, {})) {
      for (const Point side : sides) {
        const Point cell = from + side;
        if (std::exchange(seen[cell - window.corner()], 1) != 0) continue;
        if (!is_free(game, cell, section)) continue;
        front.push_back(cell);
        call.push(cell);
        lua_rawseti(call.lua, -2, ++count);
      }
    }
  }
  call.sandbox.charge(count);
  return 1;
}

int roll(const Call& call) {
  const int least = call.integer(1);
  const int most = call.integer(2);
  if (least > most) throw Error(fmt::format("there is no number from {} to {}", least, most));
  return call.push(call.director().dice().between(least, most));
}

int pick(const Call& call) {
  call.expect(1, LUA_TTABLE, "a list");
  const int count = static_cast<int>(std::min<lua_Unsigned>(lua_rawlen(call.lua, 1), INT_MAX));
  if (count == 0) return 0;
  lua_rawgeti(call.lua, 1, call.director().dice().between(1, count));
  return 1;
}

int carried(const Call& call) {
  return call.push(content::count_in(call.game().state().bag, call.rules().item(call.text(1))));
}

int say(const Call& call) {
  call.director().say(0, call.speech(1));
  return 0;
}

int give(const Call& call) {
  call.director().give({call.rules().item(call.text(1)), call.has(2) ? call.integer(2) : 1});
  return 0;
}

int set_timer(const Call& call) {
  const std::string_view name = call.name(1);
  call.director().set_timer(0, name, call.integer(2));
  return 0;
}

int trigger(const Call& call) {
  // A copy, since the event cues other scripts, whose state takes the place of this one's.
  return call.push(call.director().trigger(std::string(call.text(1))));
}

constexpr auto members = std::to_array<Member>({
    {"combat", combat, field},
    {"map", map, field},
    {"leader", [](const Call& call) { return call.push(&call.game().leader()); }, field},
    {"memory", [](const Call& call) { return push_memory(call, 0); }, field},
    {"counts", push_counts, field},
    {"day", [](const Call& call) { return call.push(time_of_day(call.game()).day); }, field},
    {"hour", [](const Call& call) { return call.push(time_of_day(call.game()).hour); }, field},
    {"place", place, field},
    {"place_kind", place_kind, field},
    {"in_town", in_town, field},
    {"quest", quest},
    {"spawn", spawn},
    {"party", party},
    {"actors", actors},
    {"actor_at", actor_at},
    {"is_floor", is_floor},
    {"steps", steps},
    {"free_cells", free_cells},
    {"carried", carried},
    {"roll", roll},
    {"pick", pick},
    {"say", say},
    {"give", give},
    {"set_timer", set_timer},
    {"trigger", trigger},
});

}  // namespace

std::span<const Member> game_members() { return members; }

}  // namespace wendgate::script
