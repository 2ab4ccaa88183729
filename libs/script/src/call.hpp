#pragma once

#include <span>
#include <string_view>

#include "sandbox.hpp"
#include "wendgate/game/game.hpp"

namespace wendgate::script {

/// A call from Lua. Each reader throws an Error if its argument, counted from 1, is of another
/// kind. Each `push` returns 1, the number of its results.
class Call {
 public:
  explicit Call(lua_State* state) : lua(state), sandbox(Sandbox::of(state)) {}

  lua_State* const lua;
  Sandbox& sandbox;

  game::Director& director() const { return sandbox.director(); }
  const game::Game& game() const { return director().game(); }
  const content::Rulebook& rules() const { return game().rules(); }

  bool has(int index) const { return !lua_isnoneornil(lua, index); }
  /// `type` is one of Lua's, and `wanted` is what to call it: "a table".
  void expect(int index, int type, std::string_view wanted) const;
  int integer(int index) const;
  std::string_view text(int index) const;
  /// UTF-8 with no control characters, which any screen can show.
  std::string_view speech(int index) const;
  /// Of letters, digits and `_`, which any save can hold.
  std::string_view name(int index) const;
  /// It may have died during this cue.
  const game::Actor& actor(int index) const;
  /// The cells of an actor, or the one cell of a table with `x` and `y`.
  Rect place(int index) const;

  int push(bool value) const;
  int push(std::int64_t value) const;
  int push(int value) const { return push(std::int64_t{value}); }
  int push(std::string_view text) const;
  int push(Point cell) const;
  /// Nil for nobody. An actor is only its id, so two values of one actor are equal.
  int push(const game::Actor* actor) const;

  /// Pushes a list of those of `actors` who are alive and pass `test`.
  template <class Test>
  int push_living(std::span<const game::Actor> actors, const Test& test) const {
    lua_newtable(lua);
    int count = 0;
    for (const game::Actor& actor : actors) {
      if (!actor.is_alive() || !test(actor)) continue;
      push(&actor);
      lua_rawseti(lua, -2, ++count);
    }
    return 1;
  }
};

/// The id of the actor at an index of the stack.
game::ActorId actor_id(lua_State* lua, int index);
/// As a script's author thinks of it: "nil", "number", "actor".
std::string_view type_name(lua_State* lua, int index);

/// Something that a script can name. Lua keeps its address.
struct Member {
  enum class Kind : std::uint8_t { function, field };

  const char* name;
  int (*run)(const Call&);
  Kind kind = Kind::function;
};

/// Pushes a member as a function that is behind the sandbox's barrier, over `upvalues` of the
/// stack's values, which it finds from `lua_upvalueindex(2)`.
void push_function(lua_State* lua, const Member& member, int upvalues = 0);
/// Adds each to the table at the top of the stack.
void add_members(lua_State* lua, std::span<const Member> members);
/// Replaces that table with a metatable through which its members can be read and not written.
/// `noun` is what messages call one of them.
void make_metatable(lua_State* lua, const char* noun);
/// Replaces that table with a value that has such a metatable.
void seal(lua_State* lua, const char* noun);

}  // namespace wendgate::script
