#pragma once

#include <map>

#include "wendgate/content/rulebook.hpp"

// Shops, services, jobs, gathering, crafts and gifts. Terrain and biomes go by their ids, since a
// world numbers its own.

namespace wendgate::content {

/// Some items: all those of some kinds, and others by name.
struct Assortment {
  std::vector<Item::Kind> kinds;
  std::vector<ItemId> items;
};

/// What a keeper does for pay. It does all that its fields ask for.
struct Service {
  std::string id;  ///< Also its keyword.
  std::string ask;
  std::string told;
  int price = 0;
  int per_level = 0;  ///< Gold more for each of the party's levels past the first.
  bool sleeps = false;
  bool heals = false;
  int feeds = 0;
  StatusId status;
  int rounds = 0;
  std::optional<Slot> hones;
  int regard = 0;  ///< With everyone in town, once a day.
};

struct Storefront {
  std::string id;
  std::string title;  ///< "smithy"
  std::vector<CreatureId> keepers;
  Assortment stock;           ///< Of its kinds, only what is `sold` or local.
  int depth = 3;              ///< About how many of each supply it has in the morning.
  int ahead = 0;              ///< Levels by which its goods outrun their place.
  std::vector<int> services;  ///< Into the economy's.
};

/// What is made or grown in a biome: cheap there, and prized elsewhere.
struct Market {
  std::string id;
  std::vector<ItemId> local;
};

/// Something to gather.
struct Resource {
  std::string id;
  std::string verb;  ///< "pick berries"
  std::string text;
  std::vector<std::string> terrain;
  std::vector<std::string> biomes;  ///< Empty means all.
  int share = 0;                    ///< The percentage of such cells that have it.
  int days = 0;                     ///< Until it has grown again.
  ItemId item;
  Range count{1, 1};
  std::vector<Creature::Drop> finds;  ///< What may come with it.
};

struct Station {
  std::string id;
  std::string title;  ///< "an anvil"
  std::vector<std::string> terrain;
};

struct Craft {
  std::string id;
  Stack makes;
  Stacks needs;
  std::optional<int> station;  ///< Into the economy's.
};

struct Job {
  enum class Kind : std::uint8_t {
    tend,    ///< Go to cells of `terrain`, with one of `loads` if there are any.
    serve,   ///< Bring each of some people the load that they ask for.
    rhythm,  ///< At a cell of `terrain`, strike on the beats that are marked, and on no other.
    parcel,  ///< Find one person, in another town if the party knows one.
    bounty,  ///< Clear a lair.
  };
  /// Something that is carried, one at a time.
  struct Load {
    std::string title;  ///< "a mug of ale"
    std::string verb;   ///< "draw ale"
    std::string sprite;
    std::vector<std::string> terrain;
  };

  std::string id;  ///< Also its keyword.
  Kind kind = Kind::tend;
  std::string title;
  std::string ask;
  std::string text;  ///< Its notice.
  std::string verb;  ///< For one task: "light the lamp".
  std::string sprite;
  std::vector<CreatureId> employers;
  std::vector<std::string> terrain;
  std::vector<Load> loads;
  int count = 1;
  int pay = 0;         ///< In a town of level 1.
  Range hours{0, 23};  ///< In which it can be taken.
};

/// What some people think of gifts.
struct Taste {
  std::string id;
  std::vector<CreatureId> trades;
  std::vector<std::string> tempers;
  Assortment likes;
  std::vector<ItemId> hates;
};

struct Economy {
  std::vector<Service> services;
  std::vector<Storefront> shops;
  std::vector<Market> markets;
  std::vector<Resource> resources;
  std::vector<Station> stations;
  std::vector<Craft> crafts;
  std::vector<Job> jobs;
  std::vector<Taste> tastes;
  /// Indices into `resources`, by the id of a terrain.
  std::map<std::string, std::vector<int>, std::less<>> resources_on;
};

/// The terrain on which a town's jobs are posted.
inline constexpr std::string_view notice_board = "notice_board";

}  // namespace wendgate::content
