#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "plain/plain_reader.hpp"
#include "tiled/doubts.hpp"
#include "tiled/glossary.hpp"
#include "tiled/placed_object.hpp"
#include "tiled/unique_names.hpp"
#include "wendgate/formats/reader_notes.hpp"

namespace wendgate::formats {

/// What reading Tiled and LDtk have in common: objects, the ends of portals, and unique names.
/// A *source* is one of the editor's maps or levels.
class WorldBuilder {
 public:
  /// How an editor's users are told what to do.
  struct Advice {
    std::string_view to_add;  ///< An object of some type, which stands for `{0}`.
    std::string_view target;  ///< What a portal's `to` may be.
    std::string_view types;   ///< What it calls types of object.
  };

  /// How an object is known, besides by its name.
  struct Identity {
    std::string id;     ///< Unique in its source.
    std::string place;  ///< For an Error, within its source.
    std::string title;  ///< For one whose name is missing or shared.
  };

  WorldBuilder(const WorldBuilder&) = delete;
  WorldBuilder& operator=(const WorldBuilder&) = delete;
  virtual ~WorldBuilder() = default;

 protected:
  WorldBuilder(const Advice& advice, const OwnNames& names, ReaderNotes& notes)
      : advice_(advice), glossary_(names), notes_(&notes), plain_(world_, notes) {}

  world::World& built() { return world_; }
  Glossary& glossary() { return glossary_; }
  Doubts& doubts() { return doubts_; }
  ReaderNotes& notes() { return *notes_; }
  void warn(std::string warning) { notes_->warnings.push_back(std::move(warning)); }

  /// Adds a map with no ground or cover yet. `title` gives it its id too.
  world::Map& add_map(const std::string& title, Size size);
  /// For each map of an export, after `add_map` and before any cells are read: the first lists the
  /// terrain. Give its `zones` the zones' numbers.
  void read_map_fields(const tilemap::Properties& fields);
  /// Objects are added to the last source. `place` names it in an Error, and `brief` in a list.
  void add_source(Sheet sheet, std::string place, std::string brief = {});
  /// An export's may be of any of `object_kinds`.
  void add_object(const PlacedObject& placed, Identity identity, bool is_export);
  /// Once every source is read.
  void join_portals();
  /// `root` is the file that the user gave.
  world::World finish(const std::string& root);

 private:
  /// Any object of a source, since a portal may lead even to one that takes no other part.
  struct Landing {
    Identity identity;
    std::string name;
    std::string type;
    std::optional<int> object;  ///< Its index, once it is among the world's objects.
    Rect area;
    std::string fault;  ///< Why it has no area.
  };

  struct Source {
    Sheet sheet;
    std::string place;
    std::string brief;
    std::vector<Landing> landings;
    std::multimap<std::string, int> by_name;
    std::map<std::string, int> by_id;
  };

  struct Portal {
    world::ObjectRef ref;
    std::string place;
    int source = 0;
    std::string target;
    bool is_by_id = false;
  };

  /// The source that a portal in the source `from` names before its `#`.
  virtual int source_named(int from, const std::string& name) = 0;
  /// The source of the object that a portal in `from` refers to by its id.
  virtual int source_holding(int from, const std::string& id) = 0;

  std::optional<int> add_landing(const PlacedObject& placed, Identity identity, bool is_export);
  int adopt(const Source& source, world::Object object);
  void add_portal(const PlacedObject& placed, const Identity& identity, world::ObjectRef ref);
  Landing& find_landing(const Portal& portal);
  world::ObjectRef find_target(const Portal& portal);
  void name_objects();
  void require(world::ObjectType type) const;
  void warn_of_idle_types();

  Advice advice_;
  Glossary glossary_;
  Doubts doubts_;
  ReaderNotes* notes_;
  world::World world_;
  PlainReader plain_;
  std::vector<Source> sources_;
  std::vector<Portal> portals_;
  UniqueNames map_ids_;
  std::int64_t cells_ = 0;
};

}  // namespace wendgate::formats
