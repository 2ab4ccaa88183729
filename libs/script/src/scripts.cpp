#include "wendgate/script/scripts.hpp"

#include <algorithm>
#include <bitset>

#include <fmt/core.h>

#include "api.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::script {
namespace {

using game::Cue;

constexpr std::string_view main_path = "scripts/main.lua";

struct Hook {
  const char* name;
  bool for_creatures;
  bool for_main;
};

/// By Cue::Kind.
constexpr auto hooks = std::to_array<Hook>({{"start", false, true},
                                            {"enter", false, true},
                                            {"use", false, true},
                                            {"talk", true, true},
                                            {"wake", true, true},
                                            {"turn", true, false},
                                            {"hurt", true, false},
                                            {"die", true, true},
                                            {"timer", true, true},
                                            {"step", false, true},
                                            {"ask", true, true}});

struct Script {
  std::string path;
  Sandbox::Image image;  ///< Just after it loaded.
  std::bitset<hooks.size()> heard;

  bool hears(const Cue& cue) const { return heard[static_cast<int>(cue.kind)]; }
};

/// Where the value at the top of the stack begins, if it is a function; otherwise 0.
int line_of_function(lua_State* lua) {
  if (!lua_isfunction(lua, -1)) return 0;
  lua_Debug function{};
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">S", &function);
  return function.linedefined;
}

/// Reads which hooks are in the table at the top of the stack.
void read_hooks(const Call& call, Script& script) {
  lua_State* lua = call.lua;
  if (!lua_istable(lua, -1)) throw Error("the script must end by returning its table of hooks");
  std::vector<std::string> known;
  for (std::size_t index = 0; index < hooks.size(); ++index) {
    const Hook& hook = hooks[index];
    if (!(script.path == main_path ? hook.for_main : hook.for_creatures)) continue;
    known.emplace_back(hook.name);
    script.heard[index] = lua_getfield(lua, -1, hook.name) != LUA_TNIL;
    if (script.heard[index]) call.expect(-1, LUA_TFUNCTION, "a function for " + known.back());
    lua_pop(lua, 1);
  }
  // By name, so that the same fault is always the one reported.
  std::map<std::string, int> strangers;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    const std::string name(lua_type(lua, -2) == LUA_TSTRING ? call.text(-2) : type_name(lua, -2));
    if (std::ranges::count(known, name) == 0) strangers[name] = line_of_function(lua);
  }
  if (strangers.empty()) return;
  const auto& [name, line] = *strangers.begin();
  call.sandbox.blame(line);
  if (std::ranges::count(hooks, name, &Hook::name) == 0) {
    throw Error(unknown_name("hook", name, known));
  }
  throw Error(fmt::format(R"(the hook "{}" belongs in {})", name,
                          script.path == main_path ? "a creature's script" : main_path));
}

void push_arguments(const Call& call, const Cue& cue) {
  constexpr std::array<std::string_view, content::element_count> elements{
      "physical", "fire", "frost", "shock", "poison", "spirit"};
  using enum Cue::Kind;
  if (cue.self != 0) call.push(call.game().find(cue.self));
  if (cue.kind == enter || cue.kind == use || cue.kind == timer || cue.kind == step) {
    call.push(cue.name);
  }
  if (cue.kind == step) call.push(cue.amount);
  if (cue.kind == ask) {
    call.push(cue.name);
    call.push(game::tone_names.at(cue.amount));
  }
  if (cue.kind == hurt) {
    call.push(cue.amount);
    call.push(elements[static_cast<int>(cue.element)]);
  }
  if (cue.kind == hurt || cue.kind == talk) call.push(call.game().find(cue.other));
}

std::optional<int> read_answer(const Call& call, const Cue& cue) {
  if (!call.has(-1)) return std::nullopt;
  if (cue.kind != Cue::Kind::hurt) return lua_toboolean(call.lua, -1);
  return within("the answer of hurt", [&] { return call.integer(-1); });
}

class LuaScripts final : public game::Scripts {
 public:
  LuaScripts(const content::PackFiles& files, const content::Rulebook& rules)
      : sandbox_(compile_all(files)) {
    sandbox_.run(sandbox_.image(), "Lua", nullptr, open_library);
    const Sandbox::Image blank = sandbox_.image();
    if (files.contains(main_path)) main_ = load(std::string(main_path), blank);
    for (const content::Creature& kind : rules.creatures) {
      if (!kind.script.empty() && (kind.script == main_path || !kind.script.ends_with(".lua"))) {
        throw Error(kind.script, fmt::format("the script of {} must be a .lua file other than {}",
                                             kind.id, main_path));
      }
      by_creature_.push_back(kind.script.empty() ? nullptr : load(kind.script, blank));
    }
  }

  std::optional<int> run(const Cue& cue, game::Director& director) override {
    const game::Actor* self = cue.self == 0 ? nullptr : director.game().find(cue.self);
    const std::optional<int> own =
        self == nullptr ? std::nullopt : call_hook(by_creature_[self->kind.index], cue, director);
    if (cue.self != 0 && cue.kind == Cue::Kind::timer) return own;
    const std::optional<int> shared = call_hook(main_, cue, director);
    return own.value_or(0) == 0 && shared ? shared : own;
  }

 private:
  const Script* load(const std::string& path, const Sandbox::Image& blank) {
    const auto [entry, is_new] = scripts_.try_emplace(path, Script{path});
    Script& script = entry->second;
    if (!is_new) return &script;
    sandbox_.run(blank, path, nullptr, [&](lua_State* lua) {
      const Call call(lua);
      push_script(call, path);
      read_hooks(call, script);
    });
    script.image = sandbox_.image();
    return &script;
  }

  std::optional<int> call_hook(const Script* script, const Cue& cue, game::Director& director) {
    if (script == nullptr || !script->hears(cue)) return std::nullopt;
    std::optional<int> answer;
    const auto job = [&](lua_State* lua) {
      const Call call(lua);
      lua_getfield(lua, LUA_REGISTRYINDEX, script->path.c_str());
      lua_getfield(lua, -1, hooks[static_cast<int>(cue.kind)].name);
      sandbox_.blame(line_of_function(lua));
      const int function = lua_gettop(lua);
      push_arguments(call, cue);
      lua_call(lua, lua_gettop(lua) - function, 1);
      answer = read_answer(call, cue);
    };
    sandbox_.run(script->image, script->path, &director, std::cref(job));
    return answer;
  }

  Sandbox sandbox_;
  std::map<std::string, Script> scripts_;
  const Script* main_ = nullptr;
  std::vector<const Script*> by_creature_;
};

}  // namespace

std::shared_ptr<game::Scripts> load_scripts(const content::PackFiles& files,
                                            const content::Rulebook& rules) {
  return std::make_shared<LuaScripts>(files, rules);
}

}  // namespace wendgate::script
