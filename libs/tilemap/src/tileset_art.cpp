#include "tileset_art.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "fields.hpp"
#include "tiled_words.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::tilemap {
namespace {

constexpr int most_wang_colours = 255;

double number_in(std::string_view text) {
  const std::string digits = trimmed(text);
  const char* end = digits.data() + digits.size();
  double number = 0;
  const std::from_chars_result read = std::from_chars(digits.data(), end, number);
  if (read.ec != std::errc{} || read.ptr != end || !std::isfinite(number)) {
    throw Error(fmt::format(R"("{}" is not a number)", text.substr(0, 40)));
  }
  return number;
}

/// What came from XML is still text.
double number_of(const JsonValue& json, std::string_view key, double otherwise) {
  const JsonValue* member = json.find(key);
  if (!member) return otherwise;
  if (member->type() != JsonValue::Type::text) return member->number();
  return within(key, [&] { return number_in(member->text()); });
}

int whole(double number, std::string_view what, int least) {
  if (number < least || number > largest_int || number != std::floor(number)) {
    throw Error(fmt::format(R"("{}" cannot be {})", what, number));
  }
  return static_cast<int>(number);
}

int whole_of(const JsonValue& json, std::string_view key, int otherwise = 0, int least = 0) {
  return whole(number_of(json, key, otherwise), key, least);
}

bool flag_of(const JsonValue& json, std::string_view key) {
  const JsonValue* member = json.find(key);
  if (!member || member->type() != JsonValue::Type::text) return json.flag_or(key, false);
  return member->text() == "1" || member->text() == "true";
}

double probability_of(const JsonValue& json) {
  const double probability = number_of(json, "probability", 1);
  if (probability < 0) throw Error("its probability is below 0");
  return probability;
}

/// A list, or XML's text with commas, in which a gap is -1.
std::vector<int> numbers_of(const JsonValue& list, std::size_t count) {
  std::vector<int> numbers;
  numbers.reserve(count);
  if (list.type() == JsonValue::Type::text) {
    const std::string_view text = list.text();
    for (std::size_t from = 0; from <= text.size() && numbers.size() <= count;) {
      const std::string_view part = text.substr(from, text.find(',', from) - from);
      numbers.push_back(part.empty() ? -1 : whole(number_in(part), list.key(), 0));
      from += part.size() + 1;
    }
  } else {
    for (const JsonValue& item : list.items()) numbers.push_back(item.integer(-1, largest_int));
  }
  if (numbers.size() != count) list.fail(fmt::format("it needs {} numbers", count));
  return numbers;
}

/// Before Tiled 1.5, XML had a hexadecimal digit for each place, the first place last.
std::vector<int> wang_numbers(const JsonValue& json) {
  constexpr std::size_t places = WangId{}.size();
  if (json.type() != JsonValue::Type::text || !json.text().starts_with("0x")) {
    return numbers_of(json, places);
  }
  const char* end = json.text().data() + json.text().size();
  std::uint32_t digits = 0;
  const std::from_chars_result read = std::from_chars(json.text().data() + 2, end, digits, 16);
  if (read.ec != std::errc{} || read.ptr != end) json.fail("it needs 8 hexadecimal digits");
  std::vector<int> numbers(places);
  for (std::size_t i = 0; i < places; ++i) numbers[i] = static_cast<int>(digits >> (4 * i) & 15U);
  return numbers;
}

void add_colours(std::span<const JsonValue> colours, WangSet& set) {
  if (set.colours.size() + colours.size() > most_wang_colours) {
    throw Error(fmt::format("the limit is {} colours", most_wang_colours));
  }
  for (const JsonValue& json : colours) {
    set.colours.push_back({json.text_or("name"), json.text_or("color", WangColour{}.colour),
                           whole_of(json, "tile", -1, -1), probability_of(json)});
  }
}

std::uint8_t colour_in(const WangSet& set, std::int64_t colour) {
  if (colour < 0 || colour > std::ssize(set.colours)) {
    throw Error(fmt::format("there is no colour {}", colour));
  }
  return static_cast<std::uint8_t>(colour);
}

WangSet read_wang_set(const JsonValue& json) {
  WangSet set{.name = json.text_or("name"), .tile = whole_of(json, "tile", -1, -1)};
  // Tiled takes any other word for "mixed".
  set.kind = static_cast<WangSet::Kind>(index_in(wang_kinds, json.text_or("type")).value_or(2));
  // Before Tiled 1.5, edges and corners each had colours of their own.
  const std::span edges = json.items_of("edgecolors");
  const std::span corners = json.items_of("cornercolors");
  if (edges.empty() != corners.empty()) {
    set.kind = edges.empty() ? WangSet::Kind::corner : WangSet::Kind::edge;
  }
  for (const std::span colours : {json.items_of("colors"), edges, corners}) {
    add_colours(colours, set);
  }
  for (const JsonValue& tile : json.items_of("wangtiles")) {
    if (flag_of(tile, "hflip") || flag_of(tile, "vflip") || flag_of(tile, "dflip")) continue;
    const int id = whole_of(tile, "tileid");
    try {
      const std::vector<int> numbers = wang_numbers(tile["wangid"]);
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        const bool is_shifted = i % 2 == 1 && numbers[i] > 0 && !corners.empty();
        set.tiles[id][i] = colour_in(set, numbers[i] + (is_shifted ? std::ssize(edges) : 0));
      }
    } catch (const Error& error) {  // Not `within`, which would name each of thousands of tiles.
      throw Error(fmt::format("tile {}", id), error.what());
    }
  }
  return set;
}

/// The terrains of Tiled 1.4 and before.
WangSet read_terrains(const JsonValue& tileset) {
  constexpr std::array<std::size_t, 4> places{7, 1, 5, 3};  // They list corners row by row.
  WangSet set{.name = "Terrains", .kind = WangSet::Kind::corner};
  add_colours(tileset.items_of("terrains"), set);
  for (const JsonValue& tile : tileset.items_of("tiles")) {
    if (!tile.find("terrain")) continue;
    const std::vector<int> corners = numbers_of(tile["terrain"], places.size());
    WangId& id = set.tiles[whole_of(tile, "id")];
    for (std::size_t i = 0; i < places.size(); ++i) {
      id[places[i]] = colour_in(set, std::int64_t{corners[i]} + 1);
    }
  }
  return set;
}

std::string read_transparent_colour(const JsonValue& tileset) {
  const std::string given = folded(tileset.text_or("transparentcolor"));
  if (given.empty()) return {};
  const std::string digits = given.substr(given.starts_with('#') ? 1 : 0);
  if ((digits.size() != 6 && digits.size() != 8) ||
      digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw Error(fmt::format(R"("{}" is not of the form #rrggbb)", given.substr(0, 40)));
  }
  return "#" + digits.substr(digits.size() - 6);
}

void read_tile_art(const JsonValue& json, const std::filesystem::path& folder, Tile& tile) {
  tile.probability = probability_of(json);
  tile.image = path_from(folder, json.text_or("image"));
  tile.image_size = {whole_of(json, "imagewidth"), whole_of(json, "imageheight")};
  tile.image_part = {whole_of(json, "x"), whole_of(json, "y"), whole_of(json, "width"),
                     whole_of(json, "height")};
  for (const JsonValue& frame : json.items_of("animation")) {
    tile.animation.push_back({whole_of(frame, "tileid"), whole_of(frame, "duration")});
  }
}

std::string wang_set_json(const WangSet& set) {
  std::vector<std::string> colours;
  colours.reserve(set.colours.size());
  for (const WangColour& colour : set.colours) {
    JsonFields json;
    json.text("name", colour.name).text("color", colour.colour).number("tile", colour.tile);
    colours.push_back(json.raw("probability", fmt::to_string(colour.probability)).line());
  }
  std::string tiles = "[";
  for (const auto& [tile, id] : set.tiles) {
    fmt::format_to(std::back_inserter(tiles), R"({}{{"tileid":{},"wangid":[{}]}})",
                   tiles.size() == 1 ? "\n" : ",\n", tile, fmt::join(id, ","));
  }
  JsonFields json;
  json.text("name", set.name).text("type", wang_kinds[static_cast<int>(set.kind)]);
  json.number("tile", set.tile).raw("colors", json_list(colours));
  return json.raw("wangtiles", tiles + "]").line();
}

}  // namespace

void read_art(const JsonValue& json, const std::filesystem::path& folder, Tileset& tileset) {
  const auto attempt = [&](const auto& place, const auto& read) {
    try {
      read();
    } catch (const Error& error) {
      if (tileset.art_fault.empty()) tileset.art_fault = Error(place(), error.what()).what();
    }
  };
  attempt([] { return "its transparent colour"; },
          [&] { tileset.transparent_colour = read_transparent_colour(json); });
  attempt([] { return "its offset"; },
          [&] {
            const JsonValue* offset = json.find("tileoffset");
            if (!offset) return;
            tileset.tile_offset = {whole_of(*offset, "x", 0, -largest_int),
                                   whole_of(*offset, "y", 0, -largest_int)};
          });
  for (const JsonValue& tile : json.items_of("tiles")) {
    const int id = whole_of(tile, "id");
    attempt([&] { return fmt::format("tile {}", id); },
            [&] { read_tile_art(tile, folder, tileset.tiles.at(id)); });
  }
  std::span<const JsonValue> sets;
  attempt([] { return "its terrains"; },
          [&] {
            if (const JsonValue* ways = json.find("transformations")) {
              tileset.transformations = {flag_of(*ways, "hflip"), flag_of(*ways, "vflip"),
                                         flag_of(*ways, "rotate"),
                                         flag_of(*ways, "preferuntransformed")};
            }
            sets = json.items_of("wangsets");
            if (!json.items_of("terrains").empty()) tileset.wang_sets = {read_terrains(json)};
          });
  for (const JsonValue& set : sets) {
    std::string name;
    attempt([&] { return fmt::format(R"(Wang set "{}")", name); },
            [&] {
              name = set.text_or("name");
              tileset.wang_sets.push_back(read_wang_set(set));
            });
  }
}

void write_art(const Tileset& tileset, JsonFields& json) {
  if (!tileset.transparent_colour.empty()) {
    json.text("transparentcolor", tileset.transparent_colour);
  }
  if (const Point offset = tileset.tile_offset; offset != Point{}) {
    json.raw("tileoffset", JsonFields().number("x", offset.x).number("y", offset.y).line());
  }
  if (const Transformations ways = tileset.transformations; ways != Transformations{}) {
    JsonFields flags;
    flags.flag("hflip", ways.flip_horizontally).flag("vflip", ways.flip_vertically);
    flags.flag("rotate", ways.rotate).flag("preferuntransformed", ways.prefer_untransformed);
    json.raw("transformations", flags.line());
  }
  std::vector<std::string> sets;
  std::ranges::transform(tileset.wang_sets, std::back_inserter(sets), wang_set_json);
  if (!sets.empty()) json.raw("wangsets", json_lines(sets, 4));
}

void write_art(const Tile& tile, JsonFields& json) {
  if (tile.probability != 1) json.raw("probability", fmt::to_string(tile.probability));
  if (!tile.image.empty()) {
    json.text("image", tile.image).number("imagewidth", tile.image_size.width);
    json.number("imageheight", tile.image_size.height);
  }
  if (const Rect part = tile.image_part; part != Rect{}) {
    json.number("x", part.x).number("y", part.y);
    json.number("width", part.width).number("height", part.height);
  }
  std::vector<std::string> frames;
  frames.reserve(tile.animation.size());
  for (const auto [id, milliseconds] : tile.animation) {
    frames.push_back(JsonFields().number("tileid", id).number("duration", milliseconds).line());
  }
  if (!frames.empty()) json.raw("animation", json_list(frames));
}

}  // namespace wendgate::tilemap
