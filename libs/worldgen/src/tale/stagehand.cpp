#include "tale/stagehand.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tale/caster.hpp"
#include "tale/deeds.hpp"
#include "tale/spots.hpp"
#include "wendgate/content/casting.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {
namespace {

using logic::Condition;

std::vector<int> zones_in_order(const Outline& outline) {
  return outline.overworld ? outline.overworld->island.plan.order.sequence : std::vector{0};
}

/// Fills in what the overworld says of a region.
void survey_region(const world::World& world, const Island& island, int zone,
                   plot::Region& region) {
  const std::vector<int>& order = island.plan.order.sequence;
  const auto region_of = [&](int other) {
    return static_cast<int>(std::ranges::find(order, other) - order.begin());
  };
  const world::Zone& named = world.zones[region_of(zone)];
  region.title = with_the(named.title);
  region.dungeon = with_the(named.dungeon);
  region.biome = island.plan.zones[zone].biome;
  region.prize = island.plan.zones[zone].prize;
  const plot::ZoneStep& step = island.plan.order.steps[zone];
  if (step.entrance) {
    const plot::FrontierPlan& frontier = island.plan.frontiers[*step.entrance];
    const bool is_gate = frontier.kind == plot::FrontierPlan::Kind::gatehouse;
    region.barrier = is_gate ? "a sealed gate" : island.pack->barriers[frontier.barrier].title;
  }
  std::ranges::transform(step.openers, std::back_inserter(region.openers), region_of);
  for (const int other : order) {
    if (plot::holds(step.before, other)) region.before |= plot::only(region_of(other));
  }
}

}  // namespace

Stagehand::Stagehand(world::World& world, const content::Pack& pack, const content::Rulebook& rules,
                     const Outline& outline, std::span<const int> levels,
                     std::span<const content::CreatureId> bosses, const Random& random)
    : world_(&world),
      pack_(&pack),
      rules_(&rules),
      random_(random.stream("characters")),
      namer_(pack.words, random.stream("names")),
      gazetteer_{.title = with_the(world.title)} {
  const std::vector<int> zones = zones_in_order(outline);
  for (const int zone : zones) {
    const Dungeon& dungeon = outline.dungeons[zone];
    plot::Region region{.title = gazetteer_.title,
                        .dungeon = gazetteer_.title,
                        .theme = dungeon.theme,
                        .boss = bosses[zone],
                        .prize_title = world[dungeon.prize].title,
                        .level = levels[zone]};
    if (outline.overworld) survey_region(world, outline.overworld->island, zone, region);
    gazetteer_.regions.push_back(std::move(region));
    dungeons_.push_back(&dungeon);
  }
  spots_ = std::make_unique<Spots>(world, pack, outline, zones, gazetteer_, random.stream("spots"));
  Caster(*this, random.stream("cast")).cast(outline);
}

Stagehand::~Stagehand() = default;

Position Stagehand::take_spot(int locale) { return spots_->take(locale); }

Position Stagehand::take_spot_near(int locale, Position at) {
  return spots_->take_near(locale, at);
}

int Stagehand::add_character(content::CreatureId trade, int locale) {
  const std::vector<content::Trade>& trades = rules_->casting->trades;
  const auto known = std::ranges::find(trades, trade, &content::Trade::creature);
  const content::Trade plain{.creature = trade};
  const int character = enrol(known == trades.end() ? plain : *known, locale, take_spot(locale));
  gazetteer_.cast[character].wanders = false;
  return character;
}

int Stagehand::enrol(const content::Trade& trade, int locale, Position at) {
  using enum content::Trade::Part;
  constexpr std::array<std::string_view, 2> pronouns{"she", "he"};
  const plot::Locale& place = gazetteer_.locales[locale];
  const std::optional<int> biome = gazetteer_.regions[place.region].biome;
  const bool is_below = !biome || (place.underground && place.town);
  const std::vector<content::Temper>& tempers = rules_->casting->tempers;
  plot::Character character{.pronoun = trade.pronoun,
                            .trade = trade.creature,
                            .home = locale,
                            .workplace = locale,
                            .wanders = trade.part == companion || trade.part == rival,
                            .is_child = trade.part == child};
  if (character.pronoun.empty()) character.pronoun = random_.pick(pronouns);
  if (!tempers.empty()) character.temper = random_.pick(tempers).id;
  const auto is_taken = [&](const world::Person& other) {
    return (*world_)[other.self].title == character.name;
  };
  // A dungeon's keepers were named before the cast was.
  for (bool is_named = false; !is_named;) {
    character.name = namer_.person(is_below ? nullptr : &pack_->biomes[*biome], character.pronoun);
    is_named = std::ranges::none_of(world_->lore.people, is_taken);
  }

  const content::Creature& kind = (*rules_)[trade.creature];
  const auto number = static_cast<int>(gazetteer_.cast.size());
  Object death = mortal_frame(*pack_, kind, character.pronoun, place.level);
  death.name = fmt::format("{}_{}", kind.id, 101 + number);
  death.title = character.name;
  death.rule = character.is_child ? logic::Rule{.needs = Condition::never()}
                                  : gives_one(world_->names.intern(death.name + "_dead"));
  const ObjectRef self = add_object(*world_, at, std::move(death));
  people_.push_back(static_cast<int>(world_->lore.people.size()));
  world_->lore.people.push_back(
      {.self = self, .pronoun = character.pronoun, .temper = character.temper});
  gazetteer_.cast.push_back(std::move(character));
  engaged_.push_back(false);
  papers_.emplace_back();
  return number;
}

Condition Stagehand::is_dead(int character) { return death_of(*world_, people_[character]); }

std::vector<ObjectRef> Stagehand::add_deed(int character, const Deed& deed) {
  const plot::Character& speaker = gazetteer_.cast[character];
  Succession succession{.papers = deed.bend == Bend::heir ? Bend::diary : deed.bend};
  if (deed.bend == Bend::heir && speaker.heir && !deed.at) succession.heir = people_[*speaker.heir];
  if (!deed.at && gazetteer_.locales[speaker.home].town) {
    succession.desk = [&] {
      std::optional<Position>& papers = papers_[character];
      if (!papers) papers = take_spot(speaker.home);
      return *papers;
    };
  }
  return add_deed_of(*world_, people_[character], deed, succession);
}

}  // namespace wendgate::worldgen
