#include "tale/stagehand.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tale/caster.hpp"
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
  for (int tries = 0;
       tries < 2 && (tries == 0 || std::ranges::any_of(world_->lore.people, is_taken)); ++tries) {
    character.name = namer_.person(is_below ? nullptr : &pack_->biomes[*biome], character.pronoun);
  }

  const content::Creature& kind = (*rules_)[trade.creature];
  const std::string figure = fmt::format("{}_{}", kind.sprite(), character.pronoun);
  const auto number = static_cast<int>(gazetteer_.cast.size());
  const std::string name = fmt::format("{}_{}", kind.id, 101 + number);
  logic::Rule death{.needs = Condition::never()};
  if (!character.is_child) death = gives_one(world_->names.intern(name + "_dead"));
  const bool has_figure = std::ranges::find(pack_->sprites, figure) != pack_->sprites.end();
  const ObjectRef self = add_object(*world_, at,
                                    {.type = ObjectType::event,
                                     .name = name,
                                     .title = character.name,
                                     .sprite = has_figure ? figure : kind.sprite(),
                                     .rule = std::move(death),
                                     .mishap = true,
                                     .anywhere = true,
                                     .holding = {.dweller = kind.id, .level = place.level}});
  people_.push_back(static_cast<int>(world_->lore.people.size()));
  world_->lore.people.push_back(
      {.self = self, .pronoun = character.pronoun, .temper = character.temper});
  gazetteer_.cast.push_back(std::move(character));
  engaged_.push_back(false);
  papers_.emplace_back();
  return number;
}

Condition Stagehand::is_dead(int character) {
  const logic::Amounts& gifts = (*world_)[person(character).self].rule.gives;
  return gifts.empty() ? Condition::never() : Condition::has(gifts.front().name);
}

ObjectRef Stagehand::add_topic(int character, world::Topic topic, Object event, Position at) {
  if (!gazetteer_.cast[character].is_child) {
    event.rule.needs = Condition::both(event.rule.needs, Condition::negation(is_dead(character)));
  }
  event.title = fmt::format("a word with {}", gazetteer_.cast[character].name);
  topic.when = {};
  topic.deed = add_object(*world_, at, std::move(event));
  return *person(character).topics.emplace_back(std::move(topic)).deed;
}

std::vector<ObjectRef> Stagehand::add_deed(int character, Deed deed) {
  const plot::Character speaker = gazetteer_.cast[character];
  const Position at = deed.at.value_or(world_->position_of(person(character).self));
  const Condition undone = Condition::negation(Condition::has(deed.rule.gives.front().name));
  Object event{.type = ObjectType::event,
               .name = deed.name,
               .rule = deed.rule,
               .mishap = !deed.price.empty() || deed.topic.regard > 0,
               .holding = {.items = deed.items, .price = deed.price}};
  event.rule.needs = Condition::both(event.rule.needs, undone);
  std::vector<ObjectRef> ways{add_topic(character, deed.topic, event, at)};
  if (event.mishap || deed.bend == Bend::none || speaker.is_child) return ways;

  event.rule.needs = Condition::both(event.rule.needs, is_dead(character));
  if (deed.bend == Bend::heir && speaker.heir && !deed.at) {
    world::Topic topic{.keyword = deed.topic.keyword,
                       .ask = fmt::format("I had business with {}.", speaker.name),
                       .answer = deed.heirs_answer,
                       .teaches = deed.topic.teaches};
    if (topic.answer.empty()) {
      topic.answer =
          fmt::format(R"({} is dead, so it falls to me. {} meant to tell you this: "{}")",
                      speaker.name, capitalised(speaker.pronoun), deed.topic.answer);
    }
    event.name = deed.name + "_heir";
    const Position heirs_place = world_->position_of(person(*speaker.heir).self);
    ways.push_back(add_topic(*speaker.heir, std::move(topic), event, heirs_place));
    event.rule.needs = Condition::both(event.rule.needs, is_dead(*speaker.heir));
  }

  const bool is_carried = deed.bend == Bend::body;
  event.name = deed.name + (is_carried ? "_satchel" : "_diary");
  event.title = fmt::format("{}'s {}", speaker.name, is_carried ? "satchel" : "diary");
  event.sprite = is_carried ? "prop_satchel" : "prop_diary";
  event.holding.hidden = true;
  event.holding.text = deed.legacy;
  if (deed.legacy.empty()) {
    event.holding.text =
        fmt::format(R"({} in {}'s hand reads: "{}")", is_carried ? "A note" : "The last page",
                    speaker.name, deed.topic.answer);
  }
  const bool lies_at_home = !is_carried && !deed.at && gazetteer_.locales[speaker.home].town;
  std::optional<Position>& papers = papers_[character];
  if (lies_at_home && !papers) papers = take_spot(speaker.home);
  ways.push_back(add_object(*world_, lies_at_home ? *papers : at, std::move(event)));
  return ways;
}

}  // namespace wendgate::worldgen
