#include "call.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "limits.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::script {
namespace {

/// Lua's own names that an author may well try.
constexpr std::array<std::string_view, 30> withheld{
    "_G",    "collectgarbage", "coroutine",    "debug",  "dofile", "dump",
    "find",  "floor",          "getmetatable", "gmatch", "gsub",   "huge",
    "io",    "load",           "loadfile",     "match",  "os",     "package",
    "pcall", "print",          "random",       "rawget", "rawset", "rep",
    "sqrt",  "setmetatable",   "tonumber",     "utf8",   "xpcall", "randomseed"};

const Member& member_at(lua_State* lua, int index) {
  return *static_cast<const Member*>(lua_touserdata(lua, index));
}

void push_address(lua_State* lua, const Member& member) {
  lua_pushlightuserdata(lua, const_cast<Member*>(&member));
}

int dispatch(lua_State* lua) {
  const Call call(lua);
  return call.sandbox.guard([&] {
    call.sandbox.charge(steps_of_a_call);
    return member_at(lua, lua_upvalueindex(1)).run(call);
  });
}

constexpr int noun_index = lua_upvalueindex(2);
constexpr int members_index = lua_upvalueindex(3);

std::string_view key_of(const Call& call) {
  return lua_type(call.lua, 2) == LUA_TSTRING ? call.text(2) : type_name(call.lua, 2);
}

int read_member(const Call& call) {
  lua_State* lua = call.lua;
  lua_pushvalue(lua, 2);
  const int type = lua_rawget(lua, members_index);
  if (type == LUA_TLIGHTUSERDATA) return member_at(lua, -1).run(call);
  if (type != LUA_TNIL) return 1;
  if (std::ranges::count(withheld, key_of(call)) > 0) {
    throw Error(fmt::format(R"(scripts cannot use Lua's "{}")", key_of(call)));
  }
  std::vector<std::string> names;
  for (; lua_next(lua, members_index) != 0; lua_pop(lua, 1)) names.emplace_back(call.text(-2));
  std::ranges::sort(names);
  throw Error(unknown_name(call.text(noun_index), key_of(call), names));
}

int refuse_to_write(const Call& call) {
  throw Error(fmt::format(R"(the {} "{}" cannot be assigned; use a local, or memory for what must )"
                          "last",
                          call.text(noun_index), key_of(call)));
}

constexpr Member reader{"__index", read_member};
constexpr Member writer{"__newindex", refuse_to_write};

}  // namespace

game::ActorId actor_id(lua_State* lua, int index) {
  return static_cast<game::ActorId>(std::bit_cast<std::intptr_t>(lua_touserdata(lua, index)));
}

std::string_view type_name(lua_State* lua, int index) {
  if (lua_isnone(lua, index)) return "nil";
  return lua_islightuserdata(lua, index) ? "actor" : luaL_typename(lua, index);
}

void Call::expect(int index, int type, std::string_view wanted) const {
  if (lua_type(lua, index) != type) {
    throw Error(fmt::format("expected {}, but got {}", wanted, type_name(lua, index)));
  }
}

int Call::integer(int index) const {
  expect(index, LUA_TNUMBER, "a number");
  const lua_Integer value = lua_tointeger(lua, index);
  if (value < -largest_argument || value > largest_argument) {
    throw Error(fmt::format("{0} is not from -{1} to {1}", value, largest_argument));
  }
  return static_cast<int>(value);
}

std::string_view Call::text(int index) const {
  expect(index, LUA_TSTRING, "a string");
  std::size_t length = 0;
  const char* bytes = lua_tolstring(lua, index, &length);
  return {bytes, length};
}

std::string_view Call::speech(int index) const {
  const std::string_view words = text(index);
  if (std::ranges::any_of(words, [](unsigned char c) { return c < ' ' || c == 0x7f; })) {
    throw Error("speech is one line, with no control characters");
  }
  json_quoted(words);  // It refuses what is not UTF-8.
  return words;
}

std::string_view Call::name(int index) const {
  constexpr std::string_view letters =
      "abcdefghijklmnopqrstuvwxyz_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const std::string_view word = text(index);
  if (word.empty() || word.size() > longest_name ||
      word.find_first_not_of(letters) != std::string_view::npos) {
    throw Error(fmt::format("a name is 1 to {} letters, digits and underscores", longest_name));
  }
  return word;
}

const game::Actor& Call::actor(int index) const {
  expect(index, LUA_TLIGHTUSERDATA,
         index == 1 ? "an actor (call its methods with a colon)" : "an actor");
  const std::vector<game::Actor>& actors = game().state().actors;
  const auto found = std::ranges::find(actors, actor_id(lua, index), &game::Actor::id);
  if (found == actors.end()) throw Error("that actor is gone");
  return *found;
}

Rect Call::place(int index) const {
  if (lua_islightuserdata(lua, index)) return actor(index).area();
  expect(index, LUA_TTABLE, "an actor or a cell");
  lua_getfield(lua, index, "x");
  lua_getfield(lua, index, "y");
  const Point cell = within("a cell's x and y", [&] { return Point{integer(-2), integer(-1)}; });
  lua_pop(lua, 2);
  return Rect::of(cell);
}

int Call::push(bool value) const {
  lua_pushboolean(lua, value ? 1 : 0);
  return 1;
}

int Call::push(std::int64_t value) const {
  lua_pushinteger(lua, value);
  return 1;
}

int Call::push(std::string_view text) const {
  lua_pushlstring(lua, text.data(), text.size());
  return 1;
}

int Call::push(Point cell) const {
  lua_createtable(lua, 0, 2);
  push(cell.x);
  lua_setfield(lua, -2, "x");
  push(cell.y);
  lua_setfield(lua, -2, "y");
  return 1;
}

int Call::push(const game::Actor* actor) const {
  if (actor == nullptr) {
    lua_pushnil(lua);
  } else {
    lua_pushlightuserdata(lua, std::bit_cast<void*>(std::intptr_t{actor->id}));
  }
  return 1;
}

void push_function(lua_State* lua, const Member& member, int upvalues) {
  push_address(lua, member);
  lua_insert(lua, -1 - upvalues);
  lua_pushcclosure(lua, dispatch, 1 + upvalues);
}

void add_members(lua_State* lua, std::span<const Member> members) {
  for (const Member& member : members) {
    if (member.kind == Member::Kind::field) {
      push_address(lua, member);
    } else {
      push_function(lua, member);
    }
    lua_setfield(lua, -2, member.name);
  }
}

void make_metatable(lua_State* lua, const char* noun) {
  lua_createtable(lua, 0, 2);
  for (const Member* access : {&reader, &writer}) {
    lua_pushstring(lua, noun);
    lua_pushvalue(lua, -3);
    push_function(lua, *access, 2);
    lua_setfield(lua, -2, access->name);
  }
  lua_remove(lua, -2);
}

void seal(lua_State* lua, const char* noun) {
  make_metatable(lua, noun);
  lua_newuserdatauv(lua, 0, 0);
  lua_insert(lua, -2);
  lua_setmetatable(lua, -2);
}

}  // namespace wendgate::script
