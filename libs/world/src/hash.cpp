#include "wendgate/core/hash.hpp"

#include <algorithm>
#include <bit>

#include "wendgate/core/random.hpp"
#include "wendgate/world/lore_fields.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::world {
namespace {

static_assert(std::endian::native == std::endian::little, "grids are hashed as they lie in memory");

class Hasher {
 public:
  explicit Hasher(const logic::Names& names) : names_(&names) {}

  std::uint64_t result() const { return hash_; }

  template <class... Parts>
  void add_all(const Parts&... parts) {
    (add(parts), ...);
  }

 private:
  template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  void add(T number) {
    hash_ = scramble(hash_ + static_cast<std::uint64_t>(number) + 1);
  }
  void add(const std::string& text) { hash_ = hash_bytes(text, hash_); }
  void add(Point p) { add_all(p.x, p.y); }
  void add(Position at) { add_all(at.map, at.cell); }
  void add(ObjectRef ref) { add_all(ref.map, ref.object); }
  void add(const logic::Condition& condition) { add(condition.text(*names_)); }

  /// By name, since a file may list them in any order.
  void add(const logic::Amounts& amounts) {
    std::uint64_t sum = 0;
    for (const auto& [name, count] : amounts) sum += hash_bytes((*names_)[name], count);
    add(sum);
  }

  void add(const logic::Rule& rule) {
    add_all(rule.needs, rule.spends, rule.gives, rule.toggles.size());
    for (const logic::NameId name : rule.toggles) add((*names_)[name]);
  }

  void add(const Terrain& terrain) { add_all(terrain.id, terrain.solid, terrain.needs); }

  void add(const Object& o) {
    add_all(o.type, o.name, o.title, o.sprite, o.area.corner(), o.area.width, o.area.height, o.rule,
            o.lock, o.direction, o.target, o.repeat, o.solid, o.mishap, o.anywhere);
    // What a later format added counts only where it is used, so older worlds keep their hashes.
    const Holding& held = o.holding;
    if (held != Holding{}) add_all(held.dweller, held.level, held.items);
    if (held.hidden || !held.price.empty() || !held.text.empty() || !held.kind.empty()) {
      add_all(held.price, held.text, held.kind, held.hidden);
    }
  }

  void add(const Map& map) {
    add_all(map.id, map.title, map.outdoors, map.ground, map.cover, map.zones, map.objects);
    if (!map.rooms.empty()) add(map.rooms);
  }

  void add(const Room& room) {
    add_all(room.area.corner(), room.area.width, room.area.height, room.role, room.piece);
  }

  void add(const Zone& zone) {
    add_all(zone.title, zone.biome, zone.colour, zone.centre, zone.dungeon, zone.prize);
  }

  void add(const Obstacle& o) { add_all(o.kind, o.title, o.at, o.keys, o.guards); }

  template <class T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  template <class T>
  void add(const std::vector<T>& items) {
    add(items.size());
    for (const T& item : items) add(item);
  }

  template <class T>
  void add(const Grid<T>& grid) {
    add(grid.width());
    const std::span<const T> cells = grid.cells();
    hash_ = hash_bytes({reinterpret_cast<const char*>(cells.data()), cells.size_bytes()}, hash_);
  }

  const logic::Names* names_;
  std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t hash_of(const World& world) {
  Hasher hasher(world.names);
  hasher.add_all(world.title, world.seed, world.recipe, world.generator, world.terrain,
                 world.inventory, world.limits, world.maps, world.zones, world.towns,
                 world.obstacles);
  if (world.lore != Lore{}) {
    for_each_leaf(world.lore, [&](const auto& leaf) { hasher.add_all(leaf); });
  }
  if (!world.rerolls.empty()) hasher.add_all(world.rerolls);
  return hasher.result();
}

}  // namespace wendgate::world
