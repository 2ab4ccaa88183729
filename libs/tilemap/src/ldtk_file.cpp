#include "ldtk_file.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace {

using Stamps = std::vector<LdtkLayer::Stamp>;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Reads only what LDtk writes for tiles. It reports no faults, since the parser does that.
class TileScanner {
 public:
  /// `text` ends in a null, which nothing here steps over.
  explicit TileScanner(const char* text) : at_(text) {}

  const char* at() const { return at_; }

  char peek() {
    while (*at_ == ' ' || *at_ == '\n' || *at_ == '\t' || *at_ == '\r') ++at_;
    return *at_;
  }

  bool take(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  std::optional<Stamps> read_list() {
    Stamps stamps;
    if (!take('[')) return std::nullopt;
    for (bool more = true; more; more = take(',')) {
      if (!read_tile(stamps.emplace_back())) return std::nullopt;
    }
    return take(']') ? std::optional(std::move(stamps)) : std::nullopt;
  }

 private:
  bool read_tile(LdtkLayer::Stamp& stamp) {
    int places = 0;
    int ids = 0;
    if (!take('{')) return false;
    for (bool more = true; more; more = take(',')) {
      if (!take('"')) return false;
      const char* first = at_;
      while (*at_ >= 'a' && *at_ <= 'z') ++at_;
      const std::string_view key(first, at_);
      if (*at_ != '"' || !take('"') || !take(':')) return false;
      places += key == "px" ? 1 : 0;
      ids += key == "t" ? 1 : 0;
      if (!read_member(key, stamp)) return false;
    }
    return take('}') && places == 1 && ids == 1;
  }

  bool read_member(std::string_view key, LdtkLayer::Stamp& stamp) {
    if (key == "t") return read_whole(stamp.tile) && stamp.tile >= 0;
    if (key == "px") {
      return take('[') && read_whole(stamp.at.x) && take(',') && read_whole(stamp.at.y) &&
             take(']');
    }
    if (!take('[')) return skip_number();
    for (bool more = true; more; more = take(',')) {
      if (!skip_number()) return false;
    }
    return take(']');
  }

  bool read_whole(int& number) {
    const char* first = peek() == '-' ? at_ + 1 : at_;
    const char* end = first;
    while (is_digit(*end)) ++end;
    const bool is_read = std::from_chars(std::exchange(at_, end), end, number).ec == std::errc{};
    return is_read && (*first != '0' || end == first + 1) && number <= farthest_ldtk_pixel &&
           number >= -farthest_ldtk_pixel;
  }

  bool skip_number() {
    int whole = 0;
    if (!read_whole(whole)) return false;
    if (*at_ != '.') return true;
    const char* first = ++at_;
    while (is_digit(*at_)) ++at_;
    return at_ != first;
  }

  const char* at_;
};

/// One past the quote that closes the text which opens at `open`.
std::size_t end_of_text(std::string_view json, std::size_t open) {
  std::size_t at = open + 1;
  while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2 : 1;
  return std::min(at + 1, json.size());
}

/// Takes up as many lines as `list` and ends in its column, so that later faults keep their places.
std::string stand_in_for(std::string_view list, std::size_t index) {
  std::string text = std::to_string(index);
  const std::size_t last_break = list.rfind('\n');
  if (last_break == std::string_view::npos) return text.append(list.size() - text.size(), ' ');
  return text.append(std::ranges::count(list, '\n'), '\n')
      .append(list.size() - last_break - 1, ' ');
}

std::string without_tiles(const std::string& json, std::vector<Stamps>& lifted, bool keeps_places) {
  const std::string_view all = json;
  std::string rest;
  std::size_t copied = 0;
  for (std::size_t at = all.find('"'); at != std::string_view::npos; at = all.find('"', at)) {
    const std::size_t open = std::exchange(at, end_of_text(all, at));
    const std::string_view key = all.substr(open + 1, at - open - 2);
    TileScanner scanner(json.c_str() + at);
    if (std::ranges::count(ldtk_tile_keys, key) == 0 || !scanner.take(':')) continue;
    if (scanner.peek() == '-' || is_digit(scanner.peek())) {
      throw Error(fmt::format(R"("{}")", key), "expected a list in [ ]");
    }
    const std::size_t first = scanner.at() - json.c_str();
    std::optional<Stamps> stamps = scanner.read_list();
    if (!stamps) continue;
    at = scanner.at() - json.c_str();
    rest.append(all.substr(copied, first - copied));
    rest.append(keeps_places ? stand_in_for(all.substr(first, at - first), lifted.size())
                             : std::to_string(lifted.size()) + " ");
    lifted.push_back(std::move(*stamps));
    copied = at;
  }
  return rest.append(all.substr(copied));
}

LdtkJson parse(const std::string& text, bool keeps_places) {
  LdtkJson json;
  json.root = JsonValue::parse(without_tiles(text, json.lifted, keeps_places), "intGridCsv");
  return json;
}

}  // namespace

LdtkJson read_ldtk_json(const std::filesystem::path& path) {
  const std::string text = read_file(path, largest_tiled_file);
  return within(path.string(), [&] {
    try {
      return parse(text, false);
    } catch (const Error&) {
      return parse(text, true);  // Slower, but the fault then has its true line and column.
    }
  });
}

}  // namespace wendgate::tilemap
