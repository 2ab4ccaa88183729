#pragma once

#include "wendgate/game/game.hpp"

namespace wendgate::content {
struct Storefront;
}

// Shops, and gifts.

namespace wendgate::game {

struct Ware {
  ItemId item;
  int count = 0;  ///< 0 if it is sold out until tomorrow.
  int price = 0;
};

/// What one keeper sells today: the goods of their own trade, and of any dead keeper whose heir
/// they are. It lasts until the next command.
class Shop {
 public:
  /// `keeper` is the event that their death is. Nothing if they are dead, or keep no shop.
  static std::optional<Shop> of(const Game& game, ObjectRef keeper);
  static std::optional<Shop> of(const Game& game, const Actor& keeper);

  ObjectRef keeper() const { return keeper_; }
  /// "Maren's smithy"
  std::string title() const;
  /// Empty for a merchant whom no entry of the pack names.
  std::span<const content::Storefront* const> fronts() const { return fronts_; }
  /// That of its place in the game.
  int level() const;

  /// In the order of the rulebook.
  std::vector<Ware> wares() const;
  int price_of(ItemId item) const;
  /// What it pays for one.
  int offer_for(ItemId item) const;
  /// A list price, as the keeper's opinion of the hero leaves it.
  int charge(int price) const;
  /// Why a price is not the usual one: "Made near here: -25%."
  std::vector<std::string> reasons(ItemId item, bool is_buying) const;

 private:
  enum class Source : std::uint8_t { anywhere, here, afar };

  Shop(const Game& game, ObjectRef keeper);

  Source source_of(ItemId item) const;
  int freight(ItemId item) const;
  bool deals_in(const content::Storefront& front, ItemId id) const;
  int morning_stock(ItemId id, std::span<const content::Storefront* const> neighbours) const;
  std::vector<const content::Storefront*> neighbours() const;

  const Game* game_;
  ObjectRef keeper_;
  const world::Person* person_;
  std::vector<const content::Storefront*> fronts_;
  bool is_general_ = false;  ///< It also has whatever nobody else in town sells.
  int favour_ = 0;           ///< Like the next, in percent of a price.
  int markup_ = 0;
};

/// The most that any shop pays for an item, and the least that any asks.
int best_offer(const content::Rulebook& rules, ItemId item);
int least_price(const content::Rulebook& rules, ItemId item);

inline constexpr int most_honings = 3;
/// What the smith's work has added to an item.
content::Stats honing_of(const Game& game, ItemId item);

/// That of the Offer to choose a gift.
inline constexpr std::string_view gift_keyword = "present";

enum class Liking : std::uint8_t { hates, accepts, loves };
Liking liking_for(const Game& game, const world::Person& person, ItemId item);
/// They take one gift a day.
bool takes_gift(const Game& game, const world::Person& person);

}  // namespace wendgate::game
