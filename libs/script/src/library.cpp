#include <algorithm>

#include <fmt/core.h>

#include "api.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

// The part of Lua's library that is safe, bounded and the same everywhere. With no pcall, load,
// metatables or coroutines, a script has no way to catch an error or to run outside the limits.

namespace wendgate::script {
namespace {

/// Never an address.
std::string text_of(const Call& call, int index) {
  switch (lua_type(call.lua, index)) {
    case LUA_TSTRING: return std::string(call.text(index));
    case LUA_TNUMBER: return std::to_string(lua_tointeger(call.lua, index));
    case LUA_TBOOLEAN: return lua_toboolean(call.lua, index) != 0 ? "true" : "false";
    case LUA_TLIGHTUSERDATA: return call.game().kind_of(call.actor(index)).title;
    default: return std::string(type_name(call.lua, index));
  }
}

int insist(const Call& call) {
  if (lua_toboolean(call.lua, 1) != 0) return lua_gettop(call.lua);
  throw Error(call.has(2) ? text_of(call, 2) : "assertion failed");
}

int require(const Call& call) {
  std::string name(call.text(1));
  std::ranges::replace(name, '.', '/');
  push_script(call, fmt::format("scripts/{}.lua", name));
  return 1;
}

int format(const Call& call) {
  std::string result;
  int argument = 1;
  for (std::string_view rest = call.text(1); !rest.empty();) {
    const std::string_view part = rest.substr(0, rest[0] == '%' ? 2 : rest.find('%'));
    rest.remove_prefix(part.size());
    if (part == "%d" || part == "%s") {
      if (++argument > lua_gettop(call.lua)) throw Error("the format has too few values");
      if (part == "%d") call.expect(argument, LUA_TNUMBER, "a number for %d");
      result += text_of(call, argument);
    } else if (part[0] != '%' || part == "%%") {
      result += part == "%%" ? "%" : part;
    } else {
      throw Error("a format knows only %d, %s and %%");
    }
  }
  call.sandbox.charge(argument);
  return call.push(result);
}

constexpr std::array global_members{
    Member{"assert", insist},
    Member{"error", [](const Call& call) -> int { throw Error(text_of(call, 1)); }},
    Member{"require", require},
    Member{"tostring", [](const Call& call) { return call.push(text_of(call, 1)); }},
    Member{"type", [](const Call& call) { return call.push(type_name(call.lua, 1)); }},
};

constexpr std::array string_members{Member{"format", format}};

/// Calls one of Lua's own functions, at a step for each item that goes in or comes out.
int call_stock(const Call& call) {
  // A sparse table can have a vast length, over which `insert` or `remove` would loop.
  if (lua_istable(call.lua, 1)) call.sandbox.charge(lua_rawlen(call.lua, 1));
  const int results = lua_tocfunction(call.lua, lua_upvalueindex(2))(call.lua);
  call.sandbox.charge(lua_gettop(call.lua));
  return results;
}

/// `math.abs("0.5")` would make a float.
int call_on_numbers(const Call& call) {
  for (int index = 1; index <= lua_gettop(call.lua); ++index) {
    call.expect(index, LUA_TNUMBER, "a number");
  }
  return call_stock(call);
}

constexpr Member stock{"", call_stock};
constexpr Member stock_on_numbers{"", call_on_numbers};

/// Pushes a table of some functions of a library, which is opened in `donor` to keep images small.
void borrow(lua_State* lua, lua_State* donor, lua_CFunction open,
            std::initializer_list<const char*> names, const Member& wrapper = stock) {
  lua_pushcfunction(donor, open);
  lua_call(donor, 0, 1);
  lua_newtable(lua);
  for (const char* name : names) {
    lua_getfield(donor, -1, name);
    lua_pushcfunction(lua, lua_tocfunction(donor, -1));
    lua_pop(donor, 1);
    push_function(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
  }
}

/// Gives the metatable at the top of the stack to all values of the type of the one below it.
void give_to_type(lua_State* lua) {
  lua_setmetatable(lua, -2);
  lua_pop(lua, 1);
}

}  // namespace

void open_library(lua_State* lua) {
  const std::unique_ptr<lua_State, decltype(&lua_close)> donor(luaL_newstate(), lua_close);
  if (!donor) throw std::bad_alloc();
  borrow(lua, donor.get(), luaopen_base, {"ipairs", "select"});
  add_members(lua, global_members);
  add_members(lua, traversal_members());

  borrow(lua, donor.get(), luaopen_math, {"abs", "max", "min"}, stock_on_numbers);
  seal(lua, "math function");
  lua_setfield(lua, -2, "math");

  borrow(lua, donor.get(), luaopen_table, {"concat", "insert", "remove", "unpack"});
  add_members(lua, table_members());
  seal(lua, "table function");
  lua_setfield(lua, -2, "table");

  borrow(lua, donor.get(), luaopen_string, {"byte", "char", "len", "lower", "sub", "upper"});
  add_members(lua, string_members);
  seal(lua, "string function");
  lua_pushliteral(lua, "");
  lua_getmetatable(lua, -2);
  give_to_type(lua);
  lua_setfield(lua, -2, "string");

  lua_newtable(lua);
  add_members(lua, game_members());
  seal(lua, "member of game");
  lua_setfield(lua, -2, "game");

  seal(lua, "global");
  lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);

  lua_pushlightuserdata(lua, nullptr);
  lua_newtable(lua);
  add_members(lua, actor_members());
  make_metatable(lua, "member of an actor");
  give_to_type(lua);
}

void push_script(const Call& call, const std::string& path) {
  lua_State* lua = call.lua;
  const Chunks& chunks = call.sandbox.chunks();
  const auto chunk = chunks.find(path);
  if (chunk == chunks.end()) {
    std::vector<std::string> paths;
    paths.reserve(chunks.size());
    for (const auto& [known, bytecode] : chunks) paths.push_back(known);
    throw Error(unknown_name("script", path, paths));
  }
  // The registry has false for a script that is still loading.
  if (lua_getfield(lua, LUA_REGISTRYINDEX, path.c_str()) != LUA_TNIL) {
    if (lua_toboolean(lua, -1) == 0) throw Error(path + " requires itself, by way of this script");
    return;
  }
  call.push(false);
  lua_setfield(lua, LUA_REGISTRYINDEX, path.c_str());
  if (luaL_loadbufferx(lua, chunk->second.data(), chunk->second.size(), "", "b") != LUA_OK) {
    throw Error(path + " does not fit in the memory that is left");
  }
  lua_call(lua, 0, 1);
  if (lua_toboolean(lua, -1) == 0) call.push(true);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, LUA_REGISTRYINDEX, path.c_str());
}

}  // namespace wendgate::script
