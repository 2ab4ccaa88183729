#include "sandbox.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include <fmt/core.h>

#include "limits.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::script {
namespace {

constexpr int steps_between_counts = 100;
/// At least what Lua adds to a string's own bytes.
constexpr std::size_t string_overhead = 32;

constexpr std::size_t aligned(std::size_t size) {
  constexpr std::size_t unit = alignof(std::max_align_t);
  return (size + unit - 1) / unit * unit;
}

/// A message can quote any bytes of a script's, and goes to terminals and into JSON.
std::string printable(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  try {
    json_quoted(text);
  } catch (const Error&) {
    std::ranges::replace_if(text, [](unsigned char c) { return c > 0x7f; }, '?');
  }
  return text;
}

}  // namespace

Sandbox::Sandbox(Chunks chunks)
    : chunks_(std::move(chunks)),
      block_(static_cast<std::byte*>(::operator new(most_bytes))),
      lua_(lua_newstate(allocate, this)) {
  lua_gc(lua_, LUA_GCSTOP);
}

Sandbox& Sandbox::of(lua_State* lua) {
  void* sandbox = nullptr;
  lua_getallocf(lua, &sandbox);
  return *static_cast<Sandbox*>(sandbox);
}

void* Sandbox::allocate(void* sandbox, void* old, std::size_t old_size, std::size_t size) {
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  if (size == 0) return nullptr;
  if (old != nullptr && size <= old_size) return old;
  // For a new object, Lua passes its type in place of the old size.
  const bool is_long_string =
      old == nullptr && old_size == LUA_TSTRING && size > longest_string + string_overhead;
  if (is_long_string || size > most_bytes - self.used_) {
    self.refused_a_string_ = is_long_string;
    return nullptr;
  }
  std::byte* fresh = self.block_.get() + self.used_;
  self.used_ += aligned(size);
  if (old != nullptr) std::memcpy(fresh, old, old_size);
  return fresh;
}

void Sandbox::charge(lua_Unsigned steps) {
  if (steps > steps_left_) {
    steps_left_ = 0;
    throw Error(fmt::format("the script ran for over {} steps", most_steps));
  }
  steps_left_ -= steps;
}

void Sandbox::count_steps(lua_State* lua, lua_Debug* /*place*/) {
  Sandbox& self = of(lua);
  self.guard([&] {
    self.charge(steps_between_counts);
    return 0;
  });
}

game::Director& Sandbox::director() const {
  if (run_.director == nullptr) throw Error("there is no game yet; do this inside a hook");
  return *run_.director;
}

void Sandbox::restore(const Image& image) {
  used_ = image.size();
  std::memcpy(block_.get(), image.data(), used_);
}

int Sandbox::do_job(lua_State* lua) {
  Sandbox& self = of(lua);
  return self.guard([&] {
    self.charge(steps_of_a_call);
    (*self.run_.job)(lua);
    return 0;
  });
}

void Sandbox::run(const Image& image, std::string_view path, game::Director* director,
                  const Job& job) {
  // An outer run is waiting in a call of ours, so its state can be put aside and brought back.
  const bool is_nested = run_.job != nullptr;
  const Image outer_image = is_nested ? this->image() : Image();
  const Run outer = std::exchange(run_, {&job, director});
  if (!is_nested) steps_left_ = most_steps;
  restore(image);
  lua_sethook(lua_, count_steps, LUA_MASKCOUNT, steps_between_counts);
  lua_pushcfunction(lua_, do_job);
  int results = 0;
  // Unlike lua_pcall, this leaves the stack to be read even when memory has run out.
  const int status = lua_resume(lua_, nullptr, 0, &results);
  const std::string failure = status == LUA_OK ? "" : describe_failure(status, path);
  run_ = outer;
  if (is_nested) restore(outer_image);
  if (status != LUA_OK) throw Error(printable(failure));
}

std::string Sandbox::describe_failure(int status, std::string_view path) {
  std::string cause = std::exchange(cause_, {});
  if (status == LUA_ERRMEM) {
    cause = refused_a_string_ ? fmt::format("a string is over {} bytes long", longest_string)
                              : fmt::format("the script used over {} KiB", most_bytes >> 10);
  } else if (lua_type(lua_, -1) == LUA_TSTRING) {
    cause = lua_tostring(lua_, -1);
  }
  lua_Debug frame{};
  for (int level = 0; lua_getstack(lua_, level, &frame) != 0; ++level) {
    lua_getinfo(lua_, "Sl", &frame);
    if (frame.currentline <= 0) continue;
    const std::string own_place = fmt::format("{}:{}: ", +frame.short_src, frame.currentline);
    if (cause.starts_with(own_place)) cause.erase(0, own_place.size());
    return fmt::format("{}:{}: {}", frame.source + 1, frame.currentline, cause);
  }
  if (run_.blamed_line > 0) return fmt::format("{}:{}: {}", path, run_.blamed_line, cause);
  return fmt::format("{}: {}", path, cause);
}

}  // namespace wendgate::script
