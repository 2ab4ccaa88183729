#include <algorithm>

#include "api.hpp"
#include "wendgate/core/error.hpp"

// Lua's own order of keys changes from run to run, and its sort takes pivots from the clock.

namespace wendgate::script {
namespace {

/// In order: numbers, strings by their bytes, actors by age, false, true.
struct Key {
  enum class Kind : std::uint8_t { before_all, number, text, actor, truth, after_all };

  Kind kind = Kind::number;
  std::int64_t number = 0;
  std::string_view text;

  friend auto operator<=>(const Key&, const Key&) = default;
};

Key key_at(const Call& call, int index) {
  switch (lua_type(call.lua, index)) {
    case LUA_TNUMBER: return {Key::Kind::number, lua_tointeger(call.lua, index)};
    case LUA_TSTRING: return {Key::Kind::text, 0, call.text(index)};
    case LUA_TLIGHTUSERDATA: return {Key::Kind::actor, actor_id(call.lua, index)};
    case LUA_TBOOLEAN: return {Key::Kind::truth, lua_toboolean(call.lua, index)};
    default: throw Error("only numbers, strings, actors and booleans have an order");
  }
}

int next(const Call& call) {
  lua_State* lua = call.lua;
  call.expect(1, LUA_TTABLE, "a table");
  const Key last = call.has(2) ? key_at(call, 2) : Key{Key::Kind::before_all};
  Key least{Key::Kind::after_all};
  constexpr int found = 3;
  lua_settop(lua, 2);
  lua_settop(lua, found + 1);
  int count = 0;
  for (; lua_next(lua, 1) != 0; lua_pop(lua, 1), ++count) {
    const Key key = key_at(call, -2);
    if (key <= last || least < key) continue;
    least = key;
    lua_copy(lua, -2, found);
  }
  call.sandbox.charge(count);
  if (least.kind == Key::Kind::after_all) return 1;
  lua_pushvalue(lua, found);
  lua_rawget(lua, 1);
  return 2;
}

/// Pushes a list of the values of the list at `from`, whose indices are in `order`.
void push_in_order(lua_State* lua, int from, const std::vector<int>& order) {
  lua_createtable(lua, static_cast<int>(order.size()), 0);
  for (int place = 0; place < std::ssize(order); ++place) {
    lua_rawgeti(lua, from, order[place]);
    lua_rawseti(lua, -2, place + 1);
  }
}

int next_pair(const Call& call) {
  constexpr int table = lua_upvalueindex(2);
  constexpr int keys = lua_upvalueindex(3);
  constexpr int visited = lua_upvalueindex(4);
  lua_State* lua = call.lua;
  for (std::int64_t place = lua_tointeger(lua, visited) + 1;; ++place) {
    call.push(place);
    lua_replace(lua, visited);
    if (lua_rawgeti(lua, keys, place) == LUA_TNIL) return 1;
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, table) != LUA_TNIL) return 2;
    lua_pop(lua, 2);
  }
}

constexpr Member pair_iterator{"", next_pair};

int pairs(const Call& call) {
  lua_State* lua = call.lua;
  call.expect(1, LUA_TTABLE, "a table");
  lua_settop(lua, 1);
  lua_newtable(lua);
  std::vector<Key> keys;
  std::vector<int> order;
  for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
    keys.push_back(key_at(call, -2));
    order.push_back(static_cast<int>(keys.size()));
    lua_copy(lua, -2, -1);
    lua_rawseti(lua, 2, order.back());
  }
  call.sandbox.charge(keys.size());
  std::ranges::sort(order, {}, [&](int index) -> const Key& { return keys[index - 1]; });
  push_in_order(lua, 2, order);
  lua_remove(lua, 2);
  call.push(0);
  push_function(lua, pair_iterator, 3);
  return 1;
}

bool comes_before(const Call& call, int first, int second) {
  lua_State* lua = call.lua;
  call.sandbox.charge(1);
  lua_settop(lua, 2);
  lua_pushvalue(lua, 2);
  lua_rawgeti(lua, 1, first);
  lua_rawgeti(lua, 1, second);
  if (!call.has(2)) return key_at(call, -2) < key_at(call, -1);
  lua_call(lua, 2, 1);
  return lua_toboolean(lua, -1) != 0;
}

/// By binary insertion, written out so that even a comparison that lies has one result everywhere.
int sort(const Call& call) {
  lua_State* lua = call.lua;
  call.expect(1, LUA_TTABLE, "a table");
  if (call.has(2)) call.expect(2, LUA_TFUNCTION, "a function");
  call.sandbox.charge(lua_rawlen(lua, 1));
  const int count = static_cast<int>(lua_rawlen(lua, 1));
  std::vector<int> order;
  for (int item = 1; item <= count; ++item) {
    int low = 0;
    for (int high = item - 1; low < high;) {
      const int middle = (low + high) / 2;
      if (comes_before(call, item, order[middle])) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    order.insert(order.begin() + low, item);
  }
  push_in_order(lua, 1, order);
  for (int place = 1; place <= count; ++place) {
    lua_rawgeti(lua, -1, place);
    lua_rawseti(lua, 1, place);
  }
  return 0;
}

}  // namespace

std::span<const Member> traversal_members() {
  static constexpr std::array members{Member{"next", next}, Member{"pairs", pairs}};
  return members;
}

std::span<const Member> table_members() {
  static constexpr std::array members{Member{"sort", sort}};
  return members;
}

}  // namespace wendgate::script
