#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/aliases.hpp"
#include "wendgate/core/error.hpp"

// Making, loading and writing worlds. Every function reports bad input by throwing wendgate::Error,
// and may be called from any thread.

namespace wendgate {

struct Atlas;
struct CheckOptions;
struct CheckResult;
struct Written;

/// The folders of packs to load, in order, over the built-in one.
using PackFolders = std::vector<std::filesystem::path>;

/// What kind of world to make, with the packs to make it from. It never changes, and is cheap to
/// copy.
class Recipe {
 public:
  /// `source` is a preset's name ("dungeon", "adventure", "epic") or a TOML file. A recipe that
  /// cannot be built is refused here.
  explicit Recipe(std::string_view source = "adventure", const PackFolders& packs = {});

 private:
  friend class Edition;
  friend class Session;
  friend class Sweeper;
  friend class World;
  struct Parts;
  explicit Recipe(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

  std::shared_ptr<const Parts> parts_;
};

/// A world in figures.
struct Summary {
  struct Zone {
    std::string title;
    std::string biome;
    std::string dungeon;
    std::string prize;
  };
  struct Story {
    std::string title;
    std::string pattern;  ///< The id of its plot.
    std::string antagonist;
    std::string opening;
  };
  struct Quest {
    std::string title;
    std::string pattern;
    std::string motive;
    int steps = 0;  ///< Walking is no step.
  };
  /// A dungeon or a town, which can be rerolled.
  struct Place {
    struct Area {
      int x = 0;
      int y = 0;
      int width = 0;
      int height = 0;
    };

    std::string id;  ///< "dungeon3", "town1"
    std::string title;
    std::string kind;               ///< "dungeon", "town" or "lost_town".
    std::vector<std::string> maps;  ///< Their ids.
    std::optional<Area> area;       ///< For a town on the surface: all that a reroll may change.
  };

  std::string title;
  std::string seed;
  std::string hash;  ///< Equal for equal worlds.
  int tiles = 0;     ///< Cells, over all maps.
  int walkable = 0;  ///< Those that the player can ever stand on.
  int retries = 0;
  int floors = 0;
  int towns = 0;            ///< On the surface.
  int lost_towns = 0;       ///< Under dungeons. Their maps are not among the floors.
  int locks = 0;            ///< Doors that take a small key or a boss key.
  std::vector<Zone> zones;  ///< In one possible order of play.
  int npcs = 0;             ///< Merchants and guides.
  int lairs = 0;
  std::optional<Story> story;
  std::vector<Quest> quests;
  std::vector<Place> places;
  std::vector<std::string> rerolls;  ///< The ids of the places that were remade, in order.

  /// One line, as `wendgate generate --json` prints it.
  std::string json() const;
  /// The same, with what a skin left out.
  std::string json(const Written& written) const;
};

/// What to do about a file in the way that Wendgate did not write, or that was edited since.
enum class Overwrite : std::uint8_t { refuse, force };

struct WriteOptions {
  Overwrite overwrite = Overwrite::refuse;
  /// Your own tiles: a Tiled tileset, or a description of sheets in TOML. It changes looks alone.
  std::filesystem::path skin;
};

struct Written {
  /// The world's terrain and sprites that a skin had no tiles for, and so are in the built-in art.
  std::vector<std::string> left_out;

  /// One line, as `wendgate export --json` prints it.
  std::string json() const;
};

enum class ExportFormat : std::uint8_t {
  tiled,  ///< A folder for Tiled, with `world.world` and one `.tmj` a map.
  logic,  ///< The gate graph, as a logic file.
  dot,    ///< The same, for Graphviz.
  tmx,    ///< As `tiled`, in XML.
  ldtk,   ///< A folder for LDtk, with `world.ldtk`.
  world,  ///< The folder that World::save writes, so only for what is proved.
};

/// By ExportFormat, as `--to` spells them.
inline constexpr auto export_format_names =
    std::to_array<std::string_view>({"tiled", "logic", "dot", "tmx", "ldtk", "world"});

ExportFormat export_format_named(std::string_view name);

struct GenerateOptions {
  /// Dungeons and towns to remake in turn, each by its id or title in Summary::places. All else
  /// stays as it was. One that is named again gets yet another version.
  std::vector<std::string> rerolls;
};

struct RerollOptions {
  std::vector<std::string> places;  ///< As in GenerateOptions::rerolls.
  /// Like `seed`, the saved world's if left out. A recipe that is a file must be named.
  std::optional<std::string> recipe;
  std::optional<std::string> seed;
  PackFolders packs;  ///< As in LoadOptions.
  Overwrite overwrite = Overwrite::refuse;
};

struct LoadOptions {
  /// Each takes the place of the one of its name that the world keeps, or else goes over those.
  PackFolders packs;
  Aliases aliases;                          ///< For a Tiled or LDtk project.
  std::optional<std::int64_t> most_states;  ///< The proof's budget, as for `check`.
  /// Is told of whatever a project holds and the world does not.
  std::function<void(std::string_view)> warn;
};

struct ExportOptions {
  LoadOptions load;
  Overwrite overwrite = Overwrite::refuse;
  std::filesystem::path skin;  ///< As in WriteOptions.
};

/// A world in which no sequence of moves strands the player. There is no way to make any other.
/// It never changes, and is cheap to copy.
class World {
 public:
  /// The same recipe, seed and options give the same world, on every machine.
  World(const Recipe& recipe, std::string_view seed, const GenerateOptions& options = {});

  /// The world that is saved in `folder`, with more rerolls after its own; or, if none is there, a
  /// new one. It is not yet saved. Unless forced, this refuses a saved world that the options do
  /// not make again exactly, such as one that was edited.
  static World reroll(const std::filesystem::path& folder, const RerollOptions& options);

  /// Reads a world's folder, or a Tiled or LDtk project such as an edited export, and proves it.
  /// One that is not proved, or could not be played, is refused, and `check` says why.
  static World load(const std::filesystem::path& path, const LoadOptions& options = {});

  Summary summary() const;

  /// Its cells, objects, people and quests. See atlas.hpp. Keep it, since each call copies them.
  Atlas atlas() const;

  /// Writes `world.json`, `world.png` and `report.html`, and any packs in `packs.json`.
  void save(const std::filesystem::path& folder, Overwrite overwrite = Overwrite::refuse) const;
  Written save(const std::filesystem::path& folder, const WriteOptions& options) const;

  /// Writes what `export_world` would, with no need to save first.
  void export_to(ExportFormat format, const std::filesystem::path& out,
                 Overwrite overwrite = Overwrite::refuse) const;
  Written export_to(ExportFormat format, const std::filesystem::path& out,
                    const WriteOptions& options) const;

 private:
  friend class Session;
  friend class Sweeper;
  friend CheckResult check(const World& world, const CheckOptions& options);
  struct Parts;
  explicit World(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

  std::shared_ptr<const Parts> parts_;
};

/// Converts a world's folder, or a Tiled or LDtk project such as an edited export.
Written export_world(const std::filesystem::path& path, ExportFormat format,
                     const std::filesystem::path& out, const ExportOptions& options);
void export_world(const std::filesystem::path& path, ExportFormat format,
                  const std::filesystem::path& out, Overwrite overwrite = Overwrite::refuse,
                  const PackFolders& packs = {});

/// Such as "0.4.0".
std::string_view version();

}  // namespace wendgate
