#include <fmt/core.h>

#include "api.hpp"
#include "limits.hpp"
#include "wendgate/core/error.hpp"

// Views of the game's numbers. A name that is not there reads as 0.

namespace wendgate::script {
namespace {

game::ActorId owner_of(const Call& call) {
  return *static_cast<const game::ActorId*>(lua_touserdata(call.lua, 1));
}

int recall(const Call& call) {
  const std::string_view name = call.name(2);
  const game::Memory* memory = call.director().memory(owner_of(call));
  if (memory == nullptr) return call.push(0);
  const auto found = memory->find(name);
  return call.push(found == memory->end() ? 0 : found->second);
}

int remember(const Call& call) {
  const std::string name(call.name(2));
  if (call.has(3)) call.expect(3, LUA_TNUMBER, "a number, which is all that memory holds");
  const std::int64_t value = lua_tointeger(call.lua, 3);
  game::Memory* memory = call.director().memory(owner_of(call));
  if (memory == nullptr) return 0;
  const std::size_t most = owner_of(call) == 0 ? most_game_memories : most_actor_memories;
  if (value == 0) {
    memory->erase(name);
  } else if (memory->size() < most || memory->contains(name)) {
    (*memory)[name] = value;
  } else {
    throw Error(fmt::format("this memory holds at most {} names; set one to 0 to forget it", most));
  }
  return 0;
}

int read_count(const Call& call) {
  const std::optional<logic::NameId> name = call.game().world().names.find(call.text(2));
  return call.push(name ? call.game().state().counts[*name] : 0);
}

int refuse_count(const Call& /*call*/) {
  throw Error("counts are progress, which a script can change only by game.trigger");
}

using Access = std::array<Member, 2>;
constexpr Access memory_access{{{"__index", recall}, {"__newindex", remember}}};
constexpr Access counts_access{{{"__index", read_count}, {"__newindex", refuse_count}}};

int push_view(lua_State* lua, const Access& access, game::ActorId owner) {
  new (lua_newuserdatauv(lua, sizeof owner, 0)) game::ActorId(owner);
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &access) == LUA_TNIL) {
    lua_pop(lua, 1);
    lua_createtable(lua, 0, 2);
    add_members(lua, access);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &access);
  }
  lua_setmetatable(lua, -2);
  return 1;
}

}  // namespace

int push_memory(const Call& call, game::ActorId owner) {
  return push_view(call.lua, memory_access, owner);
}

int push_counts(const Call& call) { return push_view(call.lua, counts_access, 0); }

}  // namespace wendgate::script
