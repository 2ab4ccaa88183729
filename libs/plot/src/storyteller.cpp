#include <algorithm>
#include <array>

#include "wendgate/content/wording.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/plot/story.hpp"

namespace wendgate::plot {
namespace {

/// `form` is said of a man, or is a pair such as "king/queen".
std::string_view gendered(std::string_view form, std::string_view pronoun) {
  if (const std::size_t slash = form.find('/'); slash != std::string_view::npos) {
    return pronoun == "she" ? form.substr(slash + 1) : form.substr(0, slash);
  }
  using Forms = std::array<std::string_view, 4>;
  constexpr Forms he{"he", "him", "his", "himself"};
  constexpr Forms she{"she", "her", "her", "herself"};
  constexpr Forms it{"it", "it", "its", "itself"};
  if (pronoun == "he") return form;
  return (pronoun == "she" ? she : it)[std::ranges::find(he, form) - he.begin()];
}

}  // namespace

Storyteller::Storyteller(const StoryPlan& plan, const Gazetteer& gazetteer,
                         const content::Rulebook& rules, Random random)
    : plan_(&plan),
      gazetteer_(&gazetteer),
      grammar_(rules.stories.get()),
      rules_(&rules),
      random_(random) {
  const Region& last = gazetteer.regions.back();
  const auto town = std::ranges::find_if(gazetteer.locales, [](const Locale& locale) {
    return locale.kind == Locale::Kind::town && !locale.underground;
  });
  values_ = {{"isle", last.biome ? gazetteer.title : "the island"},
             {"town", town == gazetteer.locales.end() ? "the village" : town->title},
             {"villain", plan.villain.name},
             {"other", plan.other.name},
             {"monster", rules[last.boss].title},
             {"relic", last.prize_title},
             {"lair", last.dungeon},
             {"lair_land", last.title},
             {"secret_place", gazetteer.locales[plan.secret].where}};
  pronouns_ = {{"villain", plan.villain.pronoun}, {"other", plan.other.pronoun}};
  name_cast();
}

void Storyteller::name_cast() {
  const auto name = [&](std::string_view slot, int character) -> const Character& {
    const Character& one = gazetteer_->cast[character];
    values_.emplace(slot, one.name);
    pronouns_.emplace(slot, one.pronoun);
    return one;
  };
  if (plan_->keeper) {
    const Locale& place = gazetteer_->locales[name("keeper", *plan_->keeper).workplace];
    values_["keeper_place"] = place.town ? place.where : "close to where you began";
  }
  if (plan_->traitor) {
    const Character& traitor = name("traitor", *plan_->traitor);
    name("witness", *traitor.heir);
    values_["tie"] = traitor.tie;
    values_["traitor_place"] = gazetteer_->locales[traitor.workplace].where;
    // It is the witness who speaks of it.
    const bool is_shared = gazetteer_->cast[*traitor.heir].home == traitor.home;
    values_["traitor_home"] = is_shared ? "our house" : gazetteer_->locales[traitor.home].title;
  }
}

void Storyteller::add_to(Deck& deck, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) deck.texts.push_back(&text);
  std::span added = std::span(deck.texts).last(texts.size());
  random_.shuffle(added);
}

std::string Storyteller::deal(Deck& deck, int region) {
  assert(!deck.texts.empty());
  return fill(*deck.texts[deck.dealt++ % deck.texts.size()], region);
}

std::string Storyteller::say(std::string_view part, int region) {
  auto found = decks_.find(part);
  if (found == decks_.end()) {
    found = decks_.emplace(part, Deck{}).first;
    for (const content::StoryTexts* layer : plan_->layers) {
      const auto texts = layer->parts.find(part);
      if (texts != layer->parts.end()) add_to(found->second, texts->second);
    }
  }
  return deal(found->second, region);
}

std::string Storyteller::fill(std::string_view text, int region) {
  return content::filled(
      text, [this, region](std::string_view slot) { return value_of(slot, region); }, random_);
}

const std::string& Storyteller::word(std::string_view name) {
  if (const auto known = values_.find(name); known != values_.end()) return known->second;
  const auto* layer = *std::ranges::find_if(
      plan_->layers, [&](const content::StoryTexts* each) { return each->words.contains(name); });
  const std::string& text = random_.pick(layer->words.find(name)->second);
  std::string value = fill(text, plan_->turn);
  return values_.emplace(name, std::move(value)).first->second;
}

std::string Storyteller::shape() {
  const int last = static_cast<int>(gazetteer_->regions.size()) - 1;
  const auto own = grammar_->shapes.find((*rules_)[gazetteer_->regions[last].boss].id);
  return own == grammar_->shapes.end() ? say("shape", last) : fill(random_.pick(own->second), last);
}

std::optional<std::string> Storyteller::regional(std::string_view slot, int region) {
  const Region& land = gazetteer_->regions[region];
  const Figure& boss = plan_->bosses[region];
  if (slot == "land") return land.title;
  if (slot == "dungeon") return land.dungeon;
  if (slot == "boss") return boss.name;
  if (slot == "prize") return land.prize_title;
  if (slot == "barrier") return land.barrier.empty() ? "an open road" : land.barrier;
  if (slot == "source") {
    return boss.pronoun == "it" || boss.name == plan_->villain.name ? "someone here" : boss.name;
  }
  if (slot == "means") {
    std::vector<std::string> prizes(land.openers.size());
    std::ranges::transform(land.openers, prizes.begin(),
                           [&](int opener) { return gazetteer_->regions[opener].prize_title; });
    return prizes.empty() ? "your own feet" : listed(prizes);
  }
  if (slot != "raised") return std::nullopt;
  if (const auto own = grammar_->barriers.find(land.barrier); own != grammar_->barriers.end()) {
    Deck& deck = barrier_decks_[land.barrier];
    if (deck.texts.empty()) add_to(deck, own->second);
    return deal(deck, region);
  }
  const bool is_gate =
      !land.openers.empty() && gazetteer_->regions[land.openers.front()].prize == Prize::seal;
  return say(is_gate ? "gate_raised" : "raised", region);
}

std::string Storyteller::value_of(std::string_view slot, int region) {
  if (const std::size_t dot = slot.find('.'); dot != std::string_view::npos) {
    const std::string_view who = slot.substr(0, dot);
    const std::string& pronoun = who == "boss" ? plan_->bosses[region].pronoun : pronouns_.at(who);
    return std::string(gendered(slot.substr(dot + 1), pronoun));
  }
  std::optional<std::string> value = regional(slot, region);
  return value ? *std::move(value) : word(slot);
}

}  // namespace wendgate::plot
