#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wendgate/core/files.hpp"
#include "wendgate/tilemap/map.hpp"

// An LDtk project that is to be written, with one tileset and one size of grid. Its parts name each
// other, and the writer gives them their uids and iids.
namespace wendgate::tilemap {

struct LdtkDesign {
  /// 0 is no tile; any other is one more than LDtk's id.
  using Tile = std::uint16_t;

  struct Enum {
    struct Choice {
      std::string name;
      Tile icon = 0;
      std::vector<Tile> tagged;  ///< Only in the enum that tags the tileset.
    };

    std::string name;
    std::vector<Choice> choices;
  };

  /// It takes its value from the Property of its name, and is null without one.
  struct Field {
    /// The value of an `entity` is an Entity::key.
    enum class Type : std::uint8_t { text, lines, flag, integer, colour, choice, entity };

    std::string name;
    Type type = Type::text;
    bool is_list = false;
    /// Its value, or an `entity`'s arrow, is drawn in the editor. A `choice` becomes the icon.
    bool is_shown = false;
    std::string choices;  ///< The name of an Enum.
    std::string doc;
  };

  struct Kind {
    std::string name;
    std::string layer;  ///< The only one that takes it.
    std::string doc;
    std::uint32_t colour = 0;
    int side = 0;  ///< Of a new one, in pixels.
    bool is_resizable = false;
    bool is_hollow = false;  ///< Only its outline can be clicked.
    bool is_unique = false;
    std::vector<Field> fields;
  };

  struct Rule {
    /// The neighbours that must be in the value's group, with a bit for each of `around`.
    std::uint8_t links = 0;
    std::vector<Tile> tiles;  ///< One is picked at random.
    /// In cells. A rule that draws on another cell lets the later ones match too.
    Point offset;
  };

  struct Value {
    int number = 0;
    std::string name;
    std::string group;  ///< May be empty.
    std::uint32_t colour = 0;
    Tile icon = 0;
    /// The first that matches draws wherever it is painted. A value that has any is in a group and
    /// on no cell yet, and its number is at most `largest_ruled_value`.
    std::vector<Rule> rules;
  };

  struct Layer {
    enum class Type : std::uint8_t { entities, values, tiles };

    std::string name;
    Type type = Type::entities;
    std::string doc;
    bool is_visible = true;
    int opacity = 100;  ///< In percent.
    std::vector<Value> values;
  };

  struct Entity {
    std::string kind;
    std::string key;  ///< Unique in the project. Its iid depends on nothing else but the `seed`.
    Rect pixels;
    Tile tile = 0;
    Properties properties;
  };

  /// What a level has on one layer. Its grids have the level's size.
  struct Content {
    Grid<std::uint16_t> values;
    std::vector<const Grid<Tile>*> tiles;  ///< From the bottom up. They must outlive the writing.
    std::vector<Entity> entities;
  };

  struct Level {
    std::string name;  ///< Unique, and as `ldtk_identifier` gives it.
    Rect cells;        ///< On the world's plane.
    Properties properties;
    std::vector<Content> contents;  ///< By layer.
  };

  std::string name;  ///< Of the project's file, without `.ldtk`.
  std::string seed;  ///< Keeps the iids of different projects apart.
  std::string help;  ///< Shown when the project is opened.
  int grid = 0;      ///< In pixels.
  std::string image;
  Size image_size;
  std::string tagging_enum;  ///< May be empty.
  std::vector<Enum> enums;
  std::vector<Kind> kinds;
  std::vector<Field> level_fields;
  std::vector<Layer> layers;  ///< From the bottom up.
  std::vector<Level> levels;
};

/// The uid of the one tileset. The editor never changes it.
inline constexpr int designed_tileset = 1;

/// In a rule's pattern, a larger number stands for a group of values.
inline constexpr int largest_ruled_value = 999;

/// A name that LDtk keeps as it is: letters, digits and single underscores, with no digit first.
std::string ldtk_identifier(std::string_view name);

struct LdtkFile {
  std::string name;
  FileWriter write;
};

/// The project's file, then one for each level if the project is large. Throws an Error if it is
/// more than `read_ldtk` takes.
std::vector<LdtkFile> ldtk_files(LdtkDesign design);

}  // namespace wendgate::tilemap
