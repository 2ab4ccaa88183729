#pragma once

#include "tale/stagehand.hpp"
#include "wendgate/content/casting.hpp"

namespace wendgate::worldgen {

/// Fills the towns with people, each with a trade, a home, an heir and a round.
class Caster {
 public:
  Caster(Stagehand& stage, Random random);

  void cast(const Outline& outline);

 private:
  /// Cells that are handed out in turn, and come round again only when all have been.
  struct Deck {
    std::vector<Point> cells;
    std::size_t dealt = 0;
  };
  struct Site {
    int locale = 0;
    const Building* building = nullptr;  ///< Null outdoors.
    std::string_view kind;
    Deck posts;
    Deck seats;
    Deck beds;
    std::vector<int> household;
  };

  void lay_out(const Town& town, int locale);
  std::vector<content::Trade> choose_trades();
  const content::Trade* deal(content::Trade::Part part, std::span<const content::Trade> chosen);
  void settle(const content::Trade& trade);
  Site& site_for(std::string_view kind);
  Site& home_for(const content::Trade& trade, Site& workplace);
  Position next(Deck& deck);
  std::vector<world::Stop> round_for(const content::Trade& trade, int character, Site& home);
  void name_heirs(int first);
  void tie(int character, int heir, std::string_view hers, std::string_view his);
  void name_homes();
  void choose_haunt(int character);
  void add_guide(const Outline& outline);

  Stagehand* stage_;
  Random random_;
  std::vector<int> uses_;  ///< By creature.

  // Of the town in hand.
  const Town* town_ = nullptr;
  std::vector<Site> sites_;  ///< The square is the first.
  std::vector<Point> stood_on_;
};

}  // namespace wendgate::worldgen
