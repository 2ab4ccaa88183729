#include "compile.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <lua.hpp>

#include "limits.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::script {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_in_word(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

/// The length of the `[==[ ... ]==]` that `text` starts with, or 0.
std::size_t long_bracket_length(std::string_view text) {
  const std::size_t second = text.find_first_not_of('=', 1);
  if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') return 0;
  const std::string closer = ']' + std::string(second - 1, '=') + ']';
  return text.find(closer, second) + closer.size();
}

/// The length of the token that `text` starts with. Lua has already found it well formed.
std::size_t token_length(std::string_view text) {
  if (text.starts_with("--")) {
    const std::size_t block = long_bracket_length(text.substr(2));
    return block > 0 ? 2 + block : std::min(text.find_first_of("\r\n"), text.size());
  }
  for (const std::string_view sign : {"...", "..", "//"}) {
    if (text.starts_with(sign)) return sign.size();
  }
  std::size_t length = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (text[length] != text[0]) length += text[length] == '\\' ? 2 : 1;
    return length + 1;
  }
  if (!is_in_word(text[0])) return std::max(length, long_bracket_length(text));
  const auto goes_on = [&](char c) { return is_in_word(c) || (c == '.' && is_digit(text[0])); };
  while (length < text.size() && goes_on(text[length])) ++length;
  return length;
}

/// Whether `token`, the first of `text`, is a numeral that Lua reads as a float.
bool is_float(lua_State* lua, std::string_view token, std::string_view text) {
  if (token == ".") return text.size() > 1 && is_digit(text[1]);
  if (!is_digit(token[0])) return false;
  const bool is_whole =
      lua_stringtonumber(lua, std::string(token).c_str()) != 0 && lua_isinteger(lua, -1) != 0;
  lua_settop(lua, 0);
  return !is_whole;
}

/// Floats differ between platforms, in `^` and in how they print, so no script may make one.
void check_tokens(lua_State* lua, std::string_view path, std::string_view source) {
  for (std::string_view rest = source; !rest.empty();) {
    const std::string_view token = rest.substr(0, token_length(rest));
    const auto refuse = [&](std::string_view cause) {
      const auto line = 1 + std::count(source.begin(), source.end() - rest.size(), '\n');
      throw Error(fmt::format("{}:{}", path, line), cause);
    };
    if (token == "/") refuse("scripts have only whole numbers; divide with //");
    if (token == "^") refuse("scripts have only whole numbers; multiply instead of using ^");
    if (is_float(lua, token, rest)) refuse("scripts have only whole numbers, of 64 bits");
    if (token.size() > longest_string && !token.starts_with("--")) {
      refuse(fmt::format("a string is over {} bytes long", longest_string));
    }
    rest.remove_prefix(token.size());
  }
}

int append(lua_State* /*lua*/, const void* bytes, std::size_t size, void* to) {
  static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  return 0;
}

/// Lua's messages start with a file's name, which it may have cut short, and a line.
std::string with_whole_path(std::string_view path, std::string_view message) {
  const std::size_t name_end = message.find(".lua:");
  if (name_end == std::string_view::npos) return fmt::format("{}: {}", path, message);
  return fmt::format("{}{}", path, message.substr(name_end + 4));
}

std::string compile(lua_State* lua, const std::string& path, std::string_view source) {
  if (source.size() > longest_source) {
    throw Error(path, fmt::format("a script is over {} KiB long", longest_source >> 10));
  }
  if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")) {
    throw Error(path, "the text is UTF-16; save it as UTF-8");
  }
  source = without_bom(source);
  if (luaL_loadbufferx(lua, source.data(), source.size(), ('@' + path).c_str(), "t") != LUA_OK) {
    throw Error(with_whole_path(path, lua_tostring(lua, -1)));
  }
  std::string bytecode;
  lua_dump(lua, append, &bytecode, 0);
  lua_settop(lua, 0);
  check_tokens(lua, path, source);
  return bytecode;
}

}  // namespace

Chunks compile_all(const content::PackFiles& files) {
  const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
  if (!lua) throw std::bad_alloc();
  Chunks chunks;
  for (const auto& [path, source] : files) {
    if (path.ends_with(".lua")) chunks.emplace(path, compile(lua.get(), path, source));
  }
  return chunks;
}

}  // namespace wendgate::script
