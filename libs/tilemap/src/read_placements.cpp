#include <array>
#include <charconv>
#include <cmath>
#include <memory>
#include <set>

#include <fmt/core.h>
#include <pcre2.h>

#include "fields.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_patterns = 64;

/// Finds a map's x and y in its file's name. Tiled uses PCRE too, so the same names match.
class Pattern {
 public:
  explicit Pattern(const std::string& regexp) {
    int fault = 0;
    PCRE2_SIZE offset = 0;
    // Without a limit, a pattern that backtracks could take minutes over a folder.
    const std::string limited = "(*LIMIT_MATCH=100000)" + regexp;
    code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(limited.data()), limited.size(),
                              PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &fault, &offset, nullptr));
    if (!code_) fail(fault);
    std::uint32_t groups = 0;
    pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &groups);
    if (groups != 2) throw Error("it needs two groups in brackets, for x and y");
  }

  std::optional<Point> match(std::string_view name) const {
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> found(
        pcre2_match_data_create(3, nullptr), pcre2_match_data_free);
    const int result = pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(name.data()),
                                   name.size(), 0, 0, found.get(), nullptr);
    if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
    if (result < 0) fail(result);
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(found.get());
    const auto number = [&](int group) {
      int value = 0;  // As in Tiled, a group that holds no number counts as 0.
      if (group < result && ends[2 * group] != PCRE2_UNSET) {
        std::from_chars(name.data() + ends[2 * group], name.data() + ends[2 * group + 1], value);
      }
      return value;
    };
    return Point{number(1), number(2)};
  }

 private:
  [[noreturn]] static void fail(int fault) {
    std::array<char, 256> words{};
    pcre2_get_error_message(fault, reinterpret_cast<PCRE2_UCHAR*>(words.data()), words.size());
    throw Error(words.data());
  }

  std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code_{nullptr, pcre2_code_free};
};

/// As in Tiled, hidden files are left out.
std::set<std::string> names_beside(const fs::path& path) {
  std::error_code fault;
  const fs::directory_iterator entries(fs::absolute(path).parent_path(), fault);
  if (fault) throw Error("its folder cannot be listed", fault.message());
  std::set<std::string> names;
  for (const fs::directory_entry& entry : entries) {
    std::string name = entry.path().filename().string();
    if (!name.starts_with('.') && entry.is_regular_file(fault)) names.insert(std::move(name));
  }
  return names;
}

/// Where a pattern puts the map of this index along one axis, and how long it is there.
std::pair<int, int> stretch_of(const JsonValue& pattern, int index, char axis,
                               std::string_view length) {
  const JsonValue* multiplier = pattern.find(fmt::format("multiplier{}", axis));
  const int step = multiplier ? multiplier->integer(-largest_int, largest_int) : 1;
  const std::int64_t at = std::int64_t{index} * step +
                          integer_or_zero(pattern, fmt::format("offset{}", axis), -largest_int);
  if (std::abs(at) > largest_int) throw Error("it puts a map too far away");
  return {static_cast<int>(at),
          pattern.find(length) ? integer_or_zero(pattern, length) : std::abs(step)};
}

void add(std::vector<Placement>& placements, Placement placement) {
  if (placements.size() == most_maps) throw Error(fmt::format("the limit is {} maps", most_maps));
  placements.push_back(std::move(placement));
}

void add_matches(std::vector<Placement>& placements, const JsonValue& json, const fs::path& world) {
  const Pattern pattern(json["regexp"].text());
  for (const std::string& name : names_beside(world)) {
    const std::optional<Point> index = pattern.match(name);
    if (!index) continue;
    const auto [x, width] = stretch_of(json, index->x, 'X', "mapWidth");
    const auto [y, height] = stretch_of(json, index->y, 'Y', "mapHeight");
    add(placements, {name, {x, y, width, height}});
  }
}

}  // namespace

std::vector<Placement> read_placements(const fs::path& path) {
  Allowance allowance;
  const JsonValue json = read_document(path, allowance);
  return within(path.string(), [&] {
    std::vector<Placement> placements;
    for (const JsonValue& map : json.items_of("maps")) {
      add(placements,
          {map["fileName"].text(),
           {integer_or_zero(map, "x", -largest_int), integer_or_zero(map, "y", -largest_int),
            integer_or_zero(map, "width"), integer_or_zero(map, "height")}});
    }
    const std::span<const JsonValue> patterns = json.items_of("patterns");
    if (patterns.size() > most_patterns)
      throw Error(fmt::format("the limit is {} patterns", most_patterns));
    for (const JsonValue& pattern : patterns) {
      within(fmt::format(R"(pattern "{}")", pattern["regexp"].text()),
             [&] { add_matches(placements, pattern, path); });
    }
    return placements;
  });
}

std::vector<fs::path> map_files(const fs::path& path) {
  if (folded(path.extension().string()) != ".world") return {path};
  std::vector<fs::path> files;
  std::set<fs::path> seen;
  for (const Placement& placement : read_placements(path)) {
    const fs::path file = path.parent_path() / placement.file;
    if (seen.insert(identity_of(file)).second) files.push_back(file);
  }
  if (files.empty())
    throw Error(path.string(), "it lists no maps, and no pattern in it matches a file");
  return files;
}

}  // namespace wendgate::tilemap
