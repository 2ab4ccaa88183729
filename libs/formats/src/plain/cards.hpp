#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plain/kinds.hpp"
#include "tiled/properties.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// An object of an export, kept until every map is read.
struct Card {
  const ObjectKind* kind = nullptr;
  std::string name;
  tilemap::Properties properties;
  int source = 0;
  std::string file;   ///< Or level.
  std::string place;  ///< Within that.
  world::Position at;
  Rect area;  ///< Empty if it lies off the map.
  int number = 0;
  /// The world's object that it is; for a person, their death. Both as they were first read.
  std::optional<world::ObjectRef> object;
  std::string id;            ///< Of a person or a quest.
  std::vector<Card*> parts;  ///< Of those, and of the story.

  PropertyReader fields() const { return PropertyReader(properties); }
  std::string where() const { return file + ": " + place; }
};

/// The cards of a world, and what their fields refer to. Objects may be left out, or moved to
/// another map; that takes effect at `rearrange`.
class Cards {
 public:
  /// Both must outlive this.
  Cards(world::World& world, std::vector<std::string>& warnings)
      : world_(&world), warnings_(&warnings) {}

  world::World& world() const { return *world_; }
  void warn(std::string warning) const { warnings_->push_back(std::move(warning)); }

  /// `id` is the editor's.
  void add(Card card, const std::string& id);
  std::deque<Card>& all() { return cards_; }
  /// In the order of reading.
  std::vector<Card*> of_type(std::string_view type);
  /// What a field of an editor's own type of reference points to. Null if that is gone.
  Card* referred_to(const Card& from, const std::string& id) const;

  /// Once the world has all its objects, and each person their id.
  void index_names();
  /// The objects that a field names. Those that are gone are left out with a warning, and so is
  /// `from` itself if it `is_needed`: then there is no list.
  std::optional<std::vector<world::ObjectRef>> linked(const Card& from, std::string_view field,
                                                      bool is_needed = false);

  /// `cause` reads "there is no ...". All that is lost for one cause shares a warning.
  void lose(const std::string& cause, const Card& card, std::string_view field = {});
  /// The same for one of the world's objects.
  void remove(const std::string& cause, const Card& card);
  bool is_removed(world::ObjectRef object) const { return removed_.contains(object); }
  void move(world::ObjectRef object, world::Position to);
  /// From now on, `linked` gives the objects' new places.
  void rearrange();
  world::ObjectRef now_at(world::ObjectRef object) const;
  void warn_of_losses() const;

 private:
  std::optional<world::ObjectRef> find(const Card& from, const std::string& item, bool is_id);

  world::World* world_;
  std::vector<std::string>* warnings_;
  std::deque<Card> cards_;
  std::map<std::string, Card*> by_id_;
  std::map<std::string, world::ObjectRef> by_name_;
  std::multimap<std::string, world::ObjectRef> people_;
  std::map<std::string, const Card*> shared_names_;  ///< With the card that kept each.
  std::map<world::ObjectRef, std::string> removed_;
  std::map<world::ObjectRef, int> new_maps_;
  std::vector<std::vector<world::ObjectRef>> new_places_;
  std::map<std::string, std::vector<std::string>> losses_;
};

/// By `number`, with those that have none last. Ties keep their order.
std::vector<Card*> in_order(std::vector<Card*> cards);

/// Gives each person an id and a death, and each part to its owner. It then rearranges the objects.
void settle_owners(Cards& cards);
/// Sets the world's lore, after that.
void read_lore(Cards& cards);

}  // namespace wendgate::formats
