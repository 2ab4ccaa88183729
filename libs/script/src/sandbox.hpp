#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <lua.hpp>

#include "compile.hpp"
#include "wendgate/game/scripts.hpp"

namespace wendgate::script {

/// A Lua state that lives wholly in one block of memory. A copy of the block's bytes, an image, is
/// therefore a copy of the state, and each run starts from one. So nothing that a run changes can
/// last, and it meets a limit at the same point whatever ran before it.
class Sandbox {
 public:
  using Image = std::vector<std::byte>;
  using Job = std::function<void(lua_State*)>;

  explicit Sandbox(Chunks chunks);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox() = default;

  static Sandbox& of(lua_State* lua);

  /// The state as the last run left it.
  Image image() const { return {block_.get(), block_.get() + used_}; }
  /// Does `job` in the state that `image` holds, and may be called from within another job. Throws
  /// an Error with the script's file and line if it fails, or with `path` if no script was running.
  void run(const Image& image, std::string_view path, game::Director* director, const Job& job);

  /// The one barrier between C++ and Lua, which would swallow an exception that is not its own.
  template <class Action>
  int guard(const Action& action) {
    try {
      return action();
    } catch (const std::exception& error) {
      cause_ = error.what();
    }
    lua_settop(lua_, 0);
    lua_pushnil(lua_);
    return lua_error(lua_);
  }

  /// Throws an Error once too many steps have been taken.
  void charge(lua_Unsigned steps);
  /// The line of `path` to name if the job fails while no script is running.
  void blame(int line) { run_.blamed_line = line; }
  /// Throws an Error outside a hook.
  game::Director& director() const;
  const Chunks& chunks() const { return chunks_; }

 private:
  struct Run {
    const Job* job = nullptr;
    game::Director* director = nullptr;
    int blamed_line = 0;
  };
  struct Release {
    void operator()(std::byte* block) const { ::operator delete(block); }
  };

  static void* allocate(void* sandbox, void* old, std::size_t old_size, std::size_t size);
  static void count_steps(lua_State* lua, lua_Debug* place);
  static int do_job(lua_State* lua);
  void restore(const Image& image);
  std::string describe_failure(int status, std::string_view path);

  Chunks chunks_;
  std::unique_ptr<std::byte, Release> block_;
  std::size_t used_ = 0;
  lua_State* lua_;  ///< It has nothing outside the block, so it is never closed.
  Run run_;
  lua_Unsigned steps_left_ = 0;
  bool refused_a_string_ = false;
  std::string cause_;
};

}  // namespace wendgate::script
