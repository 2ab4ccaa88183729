#include "tale/caster.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tale/spots.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {
namespace {

using content::Trade;
using Part = Trade::Part;
using Role = content::Creature::Role;

constexpr int extras_in_a_town = 4;
constexpr int extras_in_a_lost_town = 3;

}  // namespace

Caster::Caster(Stagehand& stage, Random random)
    : stage_(&stage), random_(random), uses_(stage.rules().creatures.size()) {}

void Caster::cast(const Outline& outline) {
  add_guide(outline);
  for (int index = 0; index < std::ssize(outline.towns); ++index) {
    lay_out(outline.towns[index], stage_->spots_->locale_of_town(index));
    const auto first = static_cast<int>(stage_->gazetteer_.cast.size());
    for (const Trade& trade : choose_trades()) settle(trade);
    name_heirs(first);
    name_homes();
  }
}

void Caster::add_guide(const Outline& outline) {
  const std::vector<content::CreatureId> kinds = stage_->rules().all_of(Role::guide);
  if (kinds.empty()) return;
  const std::vector<plot::Locale>& locales = stage_->gazetteer_.locales;
  const bool starts_in_town = !outline.towns.empty() && locales.front().region == 0 &&
                              outline.towns.front().label.map == outline.start.map;
  const auto first_in_region = std::ranges::find_if(
      locales, [&](const plot::Locale& locale) { return starts_in_town || !locale.town; });
  const auto locale = static_cast<int>(first_in_region - locales.begin());
  const Position at = stage_->spots_->beside_start(outline);
  const int guide = stage_->enrol({.creature = random_.pick(kinds)}, locale, at);
  if (starts_in_town) stage_->person(guide).town = outline.towns.front().label;
}

void Caster::lay_out(const Town& town, int locale) {
  town_ = &town;
  sites_.clear();
  stood_on_.clear();
  for (const Object& object : stage_->world().maps[town.label.map].objects) {
    if (object.type != ObjectType::label) stood_on_.push_back(object.area.corner());
  }
  const auto deck = [&](const std::vector<Point>& cells, const std::vector<Point>& otherwise) {
    Deck dealt{cells.empty() ? otherwise : cells};
    random_.shuffle(dealt.cells);
    return dealt;
  };
  for (const auto& [kind, cells] : {std::pair{"square", &town.square},
                                    {"streets", &town.streets},
                                    {"outskirts", &town.outskirts}}) {
    const Deck outdoors = deck(*cells, town.square);
    sites_.push_back({locale, nullptr, kind, outdoors, deck(*cells, town.square), outdoors});
  }
  for (const Building& building : town.buildings) {
    Site site{++locale, &building, building.kind, {building.posts}};
    // Those who come after the keeper work elsewhere in the room.
    const Deck floor = deck(building.floor, town.square);
    std::ranges::copy(floor.cells, std::back_inserter(site.posts.cells));
    site.seats = deck(building.seats, floor.cells);
    std::ranges::copy(floor.cells, std::back_inserter(site.seats.cells));
    site.beds = {building.beds};
    std::ranges::copy(floor.cells, std::back_inserter(site.beds.cells));
    sites_.push_back(std::move(site));
  }
}

/// The one that suits this town and has been used least.
const Trade* Caster::deal(Part part, std::span<const Trade> chosen) {
  const plot::Gazetteer& gazetteer = stage_->gazetteer_;
  const std::optional<int> biome =
      gazetteer.regions[gazetteer.locales[sites_.front().locale].region].biome;
  const Trade* best = nullptr;
  int least = 0;
  for (const Trade& trade : stage_->rules().casting->trades) {
    const bool suits = trade.biomes.empty() ||
                       std::ranges::count(trade.biomes, stage_->pack().biomes[*biome].id) > 0;
    if (trade.part != part || trade.is_lost != town_->is_lost || !suits) continue;
    const auto here = std::ranges::count(chosen, trade.creature, &Trade::creature);
    const int wear = static_cast<int>(here) * 10'000 + uses_[trade.creature.index] * 100 +
                     random_.below(trade.biomes.empty() ? 99 : 50);
    if (best != nullptr && wear >= least) continue;
    best = &trade;
    least = wear;
  }
  if (best != nullptr) ++uses_[best->creature.index];
  return best;
}

std::vector<Trade> Caster::choose_trades() {
  const content::Rulebook& rules = stage_->rules();
  const std::vector<Trade>& trades = rules.casting->trades;
  std::vector<Trade> chosen;
  std::ranges::copy_if(trades, std::back_inserter(chosen), [&](const Trade& trade) {
    return trade.part == Part::fixture && trade.is_lost == town_->is_lost;
  });
  // A pack's merchant needs no trade: any of them may keep a town's shop.
  std::vector<content::CreatureId> merchants = rules.all_of(Role::merchant);
  std::erase_if(merchants, [&](content::CreatureId id) {
    return std::ranges::count(trades, id, &Trade::creature) > 0;
  });
  if (!merchants.empty() && !town_->is_lost) {
    const auto keeper = std::ranges::find(chosen, "shop", &Trade::works);
    if (keeper == chosen.end()) {
      chosen.push_back({random_.pick(merchants), Part::fixture, false, "shop", "minding the shop"});
    } else {
      merchants.push_back(keeper->creature);
      keeper->creature = random_.pick(merchants);
    }
  }
  std::vector<Part> parts(town_->is_lost ? extras_in_a_lost_town : extras_in_a_town, Part::extra);
  parts.insert(parts.end(), {Part::child, Part::companion, Part::rival});
  for (const Part part : parts) {
    if (const Trade* trade = deal(part, chosen)) chosen.push_back(*trade);
  }
  return chosen;
}

Caster::Site& Caster::site_for(std::string_view kind) {
  const auto site = std::ranges::find(sites_, kind, &Site::kind);
  return site == sites_.end() ? sites_.front() : *site;
}

/// A keeper lives over the shop and a wanderer at the inn, if there is a bed. A child joins a
/// household, and anyone else takes the emptiest house.
Caster::Site& Caster::home_for(const Trade& trade, Site& workplace) {
  const auto spare_beds = [](const Site& site) {
    return site.building == nullptr ? 0
                                    : std::ssize(site.building->beds) - std::ssize(site.household);
  };
  const bool wanders = trade.part == Part::companion || trade.part == Part::rival;
  if (workplace.building != nullptr &&
      (wanders || (trade.part == Part::fixture && spare_beds(workplace) > 0))) {
    return workplace;
  }
  return *std::ranges::max_element(sites_, {}, [&](const Site& site) {
    const bool suits = site.household.empty() != (trade.part == Part::child);
    return std::tuple(site.kind == "home", suits, spare_beds(site));
  });
}

Position Caster::next(Deck& deck) {
  return {town_->label.map, deck.cells[deck.dealt++ % deck.cells.size()]};
}

void Caster::settle(const Trade& trade) {
  Site& home = home_for(trade, site_for(trade.works));
  Site& workplace = trade.works == "home" ? home : site_for(trade.works);
  const bool wanders = trade.part == Part::companion || trade.part == Part::rival;
  Deck& posts = wanders ? workplace.seats : workplace.posts;
  Position post = next(posts);
  for (std::size_t tries = 1; tries < posts.cells.size(); ++tries) {
    if (std::ranges::count(stood_on_, post.cell) == 0) break;
    post = next(posts);
  }
  stood_on_.push_back(post.cell);

  const int character = stage_->enrol(trade, workplace.locale, post);
  stage_->gazetteer_.cast[character].home = home.locale;
  home.household.push_back(character);
  world::Person& person = stage_->person(character);
  person.town = town_->label;
  if (home.building != nullptr) person.home = home.building->label;
  if (workplace.building != nullptr) person.workplace = workplace.building->label;
  person.round = round_for(trade, character, home);
  if (trade.part == Part::companion) person.calling = world::Person::Calling::companion;
  if (trade.part == Part::rival) choose_haunt(character);
}

/// Whoever keeps a building is there all day, so that the player can count on them.
std::vector<world::Stop> Caster::round_for(const Trade& trade, int character, Site& home) {
  const world::Person& person = stage_->person(character);
  const Position post = stage_->world().position_of(person.self);
  const bool keeps_hours = person.workplace && trade.part != Part::extra;
  const Position bed = next(home.beds);
  const std::string night = home.building == nullptr ? "dozing" : "asleep";
  std::vector<world::Stop> round{{random_.between(6, 7), post, trade.doing}};
  const auto go = [&](int hour, std::string_view kind, std::string doing) {
    round.push_back({hour, next(site_for(kind).seats), std::move(doing)});
  };
  if (trade.works == "tavern") {
    if (!keeps_hours) go(random_.between(10, 13), "square", "taking the air");
    if (!keeps_hours) round.push_back({15, post, trade.doing});
    round.push_back({23, bed, night});
    return round;
  }
  if (trade.works == "streets") {
    for (const int hour : {9, 11, 13, 15, 17}) {
      go(hour, hour == 13 ? "square" : "streets", trade.doing);
    }
  } else if (!keeps_hours) {
    const int noon = random_.between(11, 13);
    const bool is_there = trade.works == "square";
    go(noon, is_there ? "streets" : "square",
       is_there ? "taking a walk" : "passing the time of day");
    round.push_back({noon + 2, post, trade.doing});
  }
  const std::vector<content::Temper>& tempers = stage_->rules().casting->tempers;
  const auto temper = std::ranges::find(tempers, person.temper, &content::Temper::id);
  const std::string haunt =
      temper == tempers.end() || trade.part == Part::child ? "" : temper->evenings;
  const int dusk = keeps_hours ? 20 : random_.between(18, 19);
  if (haunt.empty() || haunt == "home") {
    round.push_back({dusk, next(home.seats), "having supper"});
  } else {
    const std::string_view elsewhere = haunt == "temple" ? "at prayer" : "taking the evening air";
    go(dusk, haunt, std::string(haunt == "tavern" ? "having a drink" : elsewhere));
  }
  round.push_back({trade.part == Part::child ? 20 : 22, bed, night});
  return round;
}

void Caster::tie(int character, int heir, std::string_view hers, std::string_view his) {
  std::vector<plot::Character>& cast = stage_->gazetteer_.cast;
  cast[character].heir = heir;
  cast[character].tie = cast[heir].pronoun == "she" ? hers : his;
  stage_->person(character).heir = stage_->person(heir).self;
  stage_->person(character).tie = cast[character].tie;
}

/// Those who share a house are family. The rest are paired as friends or cousins.
void Caster::name_heirs(int first) {
  const std::vector<plot::Character>& cast = stage_->gazetteer_.cast;
  const auto is_adult = [&](int one) { return !cast[one].wanders && !cast[one].is_child; };
  const auto pair = [&](int a, int b, std::string_view hers, std::string_view his) {
    tie(a, b, hers, his);
    if (!cast[b].heir) tie(b, a, hers, his);
  };
  for (const Site& site : sites_) {
    std::vector<int> adults;
    std::ranges::copy_if(site.household, std::back_inserter(adults), is_adult);
    for (std::size_t one = 1; site.building != nullptr && one < adults.size(); ++one) {
      const bool are_wed = one == 1 && cast[adults[0]].pronoun != cast[adults[1]].pronoun;
      pair(adults[one], adults[0], are_wed ? "wife" : "sister", are_wed ? "husband" : "brother");
    }
    for (const int child : site.household) {
      if (cast[child].is_child && !adults.empty()) tie(child, adults[0], "mother", "father");
    }
  }
  std::vector<int> adults;
  for (int one = first; one < std::ssize(cast); ++one) {
    if (is_adult(one)) adults.push_back(one);
  }
  random_.shuffle(adults);
  std::ranges::stable_partition(adults, [&](int one) { return !cast[one].heir; });
  for (std::size_t one = 0; adults.size() > 1 && one < adults.size(); ++one) {
    if (cast[adults[one]].heir) continue;
    const std::string_view bond = random_.percent(50) ? "cousin" : "old friend";
    pair(adults[one], adults[(one + 1) % adults.size()], bond, bond);
  }
}

void Caster::name_homes() {
  plot::Gazetteer& gazetteer = stage_->gazetteer_;
  for (const Site& site : sites_) {
    if (site.kind != "home") continue;
    plot::Locale& locale = gazetteer.locales[site.locale];
    locale.title = site.household.empty() ? "the empty house"
                                          : gazetteer.cast[site.household[0]].name + "'s house";
    locale.where = fmt::format("at {} in {}", locale.title, gazetteer.locales[*locale.town].title);
    stage_->world()[site.building->label].title = locale.title;
  }
}

/// The dungeon of the town's own region, which is open whenever the town is.
void Caster::choose_haunt(int character) {
  const int region = stage_->gazetteer_.locales[sites_.front().locale].region;
  const Position door = stage_->dungeon_of(region).entrance;
  const std::vector<Object>& objects = stage_->world().maps[Overworld::map].objects;
  for (int index = 0; index < std::ssize(objects); ++index) {
    if (objects[index].type != ObjectType::portal ||
        stage_->world().position_of(objects[index].target) != door) {
      continue;
    }
    stage_->person(character).calling = world::Person::Calling::rival;
    stage_->person(character).haunt = ObjectRef{Overworld::map, index};
  }
}

}  // namespace wendgate::worldgen
