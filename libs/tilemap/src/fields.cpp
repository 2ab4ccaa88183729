#include "fields.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "tiled_words.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/tiled.hpp"
#include "xml.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

constexpr int farthest_pixel = 1'000'000'000;

}  // namespace

Property read_property(const JsonValue& json) {
  Property property = plain_property(json["value"]);
  property.name = json["name"].text();
  if (property.type != Property::Type::compound) {
    const auto type = index_in(property_types, folded(json.text_or("type")));
    property.type = static_cast<Property::Type>(type.value_or(0));
  }
  return property;
}

Property plain_property(const JsonValue& value) {
  using Type = Property::Type;
  switch (value.type()) {
    case JsonValue::Type::text: return {.value = value.text()};
    case JsonValue::Type::flag:
      return {.type = Type::flag, .value = value.flag() ? "true" : "false"};
    case JsonValue::Type::number:
      return {.type = Type::real, .value = fmt::format("{}", value.number())};
    default: return {.type = Type::compound};
  }
}

void Allowance::spend(std::size_t bytes) {
  constexpr std::uintmax_t most = 2 * largest_tiled_file;
  spent_ += bytes;
  if (spent_ > most) {
    throw Error(
        fmt::format("the limit is {} MiB for a map with its tilesets and templates", most >> 20));
  }
}

JsonValue read_document(const fs::path& path, Allowance& allowance) {
  std::string text = read_file(path, largest_tiled_file);
  return within(path.string(), [&] {
    allowance.spend(text.size());
    if (is_xml(text)) text = json_of_xml(text);
    return JsonValue::parse(text, "data");
  });
}

fs::path identity_of(const fs::path& path) {
  std::error_code ignored;  // Reading the file reports it.
  const fs::path same = fs::weakly_canonical(path, ignored);
  return same.empty() ? path : same;
}

std::string path_from(const fs::path& folder, const std::string& file) {
  return file.empty() ? file : (folder / file).lexically_normal().generic_string();
}

std::optional<int> index_in(std::span<const std::string_view> words, std::string_view word) {
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) return std::nullopt;
  return static_cast<int>(found - words.begin());
}

int integer_or_zero(const JsonValue& json, std::string_view key, int least) {
  const JsonValue* member = json.find(key);
  return member ? member->integer(least, largest_int) : 0;
}

double read_pixels(const JsonValue& json, std::string_view key) {
  const double pixels = json.number_or(key, 0);
  if (std::abs(pixels) > farthest_pixel) json[key].fail("it is more than a billion pixels");
  return pixels;
}

Spot read_spot(const JsonValue& json, std::string_view x, std::string_view y) {
  return {read_pixels(json, x), read_pixels(json, y)};
}

Size read_size(const JsonValue& json, std::string_view width, std::string_view height) {
  return {json[width].integer(1, longest_side), json[height].integer(1, longest_side)};
}

/// Tiled 1.9 wrote `class` where the releases before and after it write `type`.
std::string read_class(const JsonValue& json) {
  const std::string type = json.text_or("type");
  return type.empty() ? json.text_or("class") : type;
}

Properties read_properties(const JsonValue& owner, const fs::path& folder) {
  const JsonValue* listed = owner.find("properties");
  if (owner.find("tileproperties") || (listed && listed->type() == JsonValue::Type::object)) {
    throw Error("its properties are in the form of Tiled 1.1; save it again in a newer Tiled");
  }
  Properties properties;
  for (const JsonValue& json : owner.items_of("properties")) {
    Property& property = properties.emplace_back(read_property(json));
    if (property.type == Property::Type::file && !folder.empty()) {
      property.value = path_from(folder, property.value);
    }
  }
  return properties;
}

}  // namespace wendgate::tilemap
