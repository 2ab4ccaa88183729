#include "tale/quest_scene.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "population/district.hpp"

namespace wendgate::worldgen {
namespace {

using content::QuestEffect;
using content::QuestSite;
using logic::Condition;

const plot::QuestPlan& with_everyone(Stagehand& stage, plot::QuestPlan& plan) {
  for (int role = 0; role < std::ssize(plan.parts); ++role) {
    plot::QuestPart& part = plan.parts[role];
    if (!plan.telling->roles[role].is_someone()) continue;
    if (!part.character) part.character = stage.add_character(part.trade, part.locale);
    if (plan.pattern->moves(role)) stage.engage(*part.character);
  }
  return plan;
}

/// Whether a lair here would be too near a town, the start, some stairs or another lair.
bool is_unfit_for_lair(const world::World& world, Position at) {
  constexpr int by_houses = peace / 3;
  constexpr int by_stairs = 5;
  constexpr int by_lairs = 12;
  return std::ranges::any_of(world.maps[at.map].objects, [&](const Object& object) {
    if (object.type == ObjectType::lair) return is_nearer(at.cell, object.area.corner(), by_lairs);
    const bool is_town =
        object.type == ObjectType::label && std::ranges::count(world.towns, object.title) > 0;
    if (is_town && object.area.grown(by_houses).contains(at.cell)) return true;
    if (object.type == ObjectType::portal) {
      return is_nearer(at.cell, object.area.corner(), by_stairs);
    }
    return (is_town || object.type == ObjectType::start) &&
           is_nearer(at.cell, object.area.centre(), peace);
  });
}

}  // namespace

QuestScene::QuestScene(Stagehand& stage, plot::QuestPlan& plan, std::string id,
                       const Random& random)
    : stage_(&stage),
      plan_(&plan),
      id_(std::move(id)),
      writer_(stage.rules(), stage.gazetteer(), with_everyone(stage, plan), random.stream(id_)) {
  for (int role = 0; role < std::ssize(plan.parts); ++role) {
    const content::QuestRole& cast = plan.telling->roles[role];
    if (!cast.is_someone()) continue;
    const Position at = stage.world().position_of(person(role).self);
    anchors_.emplace(QuestSite{role, QuestSite::Part::town}, at);
    if (cast.at) anchors_.emplace(QuestSite{*cast.at}, at);
  }
}

logic::NameId QuestScene::flag(std::string_view name) {
  return stage_->world().names.intern(fmt::format("{}_{}", id_, name));
}

Condition QuestScene::bound(const Condition& written) {
  if (written.kind() == Condition::Kind::negation) {
    return Condition::negation(bound(written.parts().front()));
  }
  if (written.kind() != Condition::Kind::comparison) {
    std::vector<Condition> parts;
    parts.reserve(written.parts().size());
    for (const Condition& part : written.parts()) parts.push_back(bound(part));
    return Condition::joined(written.kind(), std::move(parts));
  }
  // A flag is 0 or 1, whatever it is compared with.
  const bool if_set = written.may_compare(true, {1, 1});
  if (if_set == written.may_compare(true, {0, 0})) return if_set ? Condition{} : Condition::never();
  const std::optional<int> mortal = pattern().flags[written.name()].death;
  const Condition is_set =
      mortal ? stage_->is_dead(character(*mortal)) : Condition::has(flag(written.name()));
  return if_set ? is_set : Condition::negation(is_set);
}

Position QuestScene::take_spot(QuestSite site) {
  const int locale = plot::locale_of(stage_->gazetteer(), *plan_, site);
  const auto anchor = anchors_.find(site);
  if (anchor != anchors_.end()) return stage_->take_spot_near(locale, anchor->second);
  return anchors_[site] = stage_->take_spot(locale);
}

Position QuestScene::post_of(int role, QuestSite site) {
  const auto [post, is_new] = posts_.try_emplace({role, site});
  if (is_new) post->second = take_spot(site);
  return post->second;
}

std::string QuestScene::new_name(std::string_view kind) {
  return fmt::format("{}_{}_{}", id_, kind, ++objects_);
}

Object QuestScene::shown(ObjectType type, const content::QuestLook& look, int price) {
  return {.type = type,
          .name = new_name(type == ObjectType::prop ? "prop" : "find"),
          .title = look.role ? writer_.name_of(*look.role) : text(look.title, price),
          .sprite = look.role ? plan_->telling->roles[*look.role].sprite : look.sprite};
}

ObjectRef QuestScene::add_foe(int role, logic::Rule rule, world::Holding holding) {
  const plot::QuestPart& part = plan_->parts[role];
  const content::Creature& leader = stage_->rules()[part.foe->leader];
  holding.dweller = leader.id;
  holding.hidden = true;
  return add_object(stage_->world(), take_spot({*plan_->telling->roles[role].at}),
                    {.type = ObjectType::event,
                     .name = new_name("foe"),
                     .title = writer_.name_of(role),
                     .sprite = leader.sprite(),
                     .rule = std::move(rule),
                     .holding = std::move(holding)});
}

void QuestScene::add_lair(int role, Condition when) {
  const plot::QuestPart& part = plan_->parts[role];
  const content::Lair& lair = stage_->rules()[part.foe->lair];
  const plot::Locale& locale = stage_->gazetteer().locales[part.locale];
  const std::optional<int> biome = stage_->gazetteer().regions[locale.region].biome;
  const bool is_native = lair.biomes.empty() || std::ranges::count(lair.biomes, biome) > 0;
  // A hero who has only just set out has all that they can manage in the leader.
  constexpr int least_level = 3;
  if (!is_native || locale.level < std::max(lair.levels.least, least_level)) return;
  const Position at = take_spot({*plan_->telling->roles[role].at});
  if (is_unfit_for_lair(stage_->world(), at)) return;
  // With their leader they are one more than a lair holds, so each is the weaker.
  const int level = std::clamp(locale.level - 1, lair.levels.least, lair.levels.most);
  add_object(stage_->world(), at,
             {.type = ObjectType::lair,
              .name = new_name("lair"),
              .title = lair.title,
              .rule = {.needs = std::move(when)},
              .holding = {.dweller = lair.id, .level = level}});
}

void QuestScene::add_sway(const QuestEffect& effect, const Condition& when) {
  const auto sway = [&](int character) {
    stage_->person(character).sways.push_back(
        {when, effect.regard, effect.prices, text(effect.text)});
  };
  if (effect.who) {
    sway(character(*effect.who));
    return;
  }
  const plot::Gazetteer& gazetteer = stage_->gazetteer();
  const int town = plot::locale_of(gazetteer, *plan_, {0, QuestSite::Part::town});
  for (int character = 0; character < std::ssize(gazetteer.cast); ++character) {
    if (gazetteer.locales[gazetteer.cast[character].home].town == town) sway(character);
  }
}

void QuestScene::add_effect(const QuestEffect& effect, const Condition& when) {
  Condition needs = Condition::both(when, bound(effect.when));
  if (effect.kind == QuestEffect::Kind::sway) {
    add_sway(effect, needs);
  } else if (effect.kind == QuestEffect::Kind::lair) {
    add_lair(*effect.who, std::move(needs));
  } else if (effect.kind == QuestEffect::Kind::prop) {
    Object prop = shown(ObjectType::prop, effect.look);
    prop.rule.needs = std::move(needs);
    prop.holding.text = text(effect.text);
    add_object(stage_->world(), take_spot(*effect.at), std::move(prop));
  } else {
    using enum world::Posting::Kind;
    constexpr std::array kinds{stays, follows, hostile, absent};
    const Position at = effect.at ? post_of(*effect.who, *effect.at)
                                  : stage_->world().position_of(person(*effect.who).self);
    person(*effect.who)
        .postings.push_back(
            {kinds[static_cast<int>(effect.move)], std::move(needs), at, text(effect.text)});
  }
}

}  // namespace wendgate::worldgen
