#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wendgate::logic {

inline constexpr int deepest_json = 16;

/// A JSON value that keeps an object's members in order, repeats and all, so that the reader can
/// refuse a repeated key by the id of its gate.
struct Json {
  enum class Type : std::uint8_t { other, flag, integer, text, list, object };

  Type type = Type::other;
  std::int64_t number = 0;  ///< Of an integer or a flag.
  std::string text;
  std::string key;  ///< In the object that holds this.
  std::vector<Json> items;
};

/// An Error names the line and the column.
Json parse_json(std::string_view text);

std::string json_string(std::string_view text);

}  // namespace wendgate::logic
