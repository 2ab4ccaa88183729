#include <algorithm>

#include <fmt/core.h>

#include "wendgate/content/wording.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/plot/quests.hpp"

namespace wendgate::plot {

using content::QuestRole;
using Part = content::QuestSite::Part;

int locale_of(const Gazetteer& gazetteer, const QuestPlan& plan, content::QuestSite site) {
  const QuestPart& part = plan.parts[site.role];
  if (site.part == Part::itself) return part.locale;
  const Character& owner = gazetteer.cast[*part.character];
  if (site.part == Part::town) return gazetteer.locales[owner.home].town.value_or(owner.home);
  return site.part == Part::home ? owner.home : owner.workplace;
}

QuestWriter::QuestWriter(const content::Rulebook& rules, const Gazetteer& gazetteer,
                         const QuestPlan& plan, Random random)
    : rules_(&rules), gazetteer_(&gazetteer), plan_(&plan), random_(random) {
  const std::vector<QuestRole>& roles = plan.telling->roles;
  names_.reserve(roles.size());
  for (std::size_t role = 0; role < roles.size(); ++role) {
    const QuestPart& part = plan.parts[role];
    if (roles[role].kind == QuestRole::Kind::place) {
      names_.push_back(gazetteer.locales[part.locale].title);
    } else {
      names_.push_back(part.character ? gazetteer.cast[*part.character].name : part.name);
    }
  }
  for (std::size_t role = 0; role < roles.size(); ++role) {
    if (!roles[role].name.empty()) names_[role] = (*this)(roles[role].name);
  }
  for (const auto& [word, text] : plan.telling->words) words_.emplace(word, (*this)(text));
}

std::string QuestWriter::operator()(std::string_view text, int price) {
  const auto value = [&](std::string_view slot) {
    return slot == "price" ? fmt::format("{} gold", price) : value_of(slot);
  };
  return content::filled(text, value, random_);
}

std::string QuestWriter::value_of(std::string_view slot) const {
  if (const auto word = words_.find(slot); word != words_.end()) return word->second;
  const std::vector<QuestRole>& roles = plan_->telling->roles;
  const std::string_view id = slot.substr(0, slot.find('.'));
  if (const auto role = std::ranges::find(roles, id, &QuestRole::id); role != roles.end()) {
    const auto index = static_cast<int>(role - roles.begin());
    return id == slot ? names_[index] : facet_of(index, slot.substr(id.size() + 1));
  }
  const Region& region = gazetteer_->regions[plan_->region];
  if (slot == "land") return region.title;
  if (slot == "dungeon") return region.dungeon;
  if (slot == "boss") return region.boss ? (*rules_)[region.boss].title : "what lives below";
  return gazetteer_->title;
}

std::string QuestWriter::facet_of(int role, std::string_view facet) const {
  const QuestPart& part = plan_->parts[role];
  if (part.foe != nullptr) {
    return facet == "band" ? part.foe->called
                           : std::string(without_article((*rules_)[part.foe->leader].title));
  }
  const auto locale = [&](Part of) -> const Locale& {
    return gazetteer_->locales[locale_of(*gazetteer_, *plan_, {role, of})];
  };
  if (!part.character) return locale(Part::itself).where;
  if (facet == "where") return locale(Part::work).where;
  if (facet == "home") return locale(Part::home).where;
  if (facet == "town") return locale(Part::town).title;
  const Character& someone = gazetteer_->cast[*part.character];
  if (facet == "trade") return std::string(without_article((*rules_)[someone.trade].title));
  const content::GenderedWord word =
      *std::ranges::find(content::gendered_words, facet, &content::GenderedWord::he);
  return std::string(someone.pronoun == "he" ? word.he : word.she);
}

}  // namespace wendgate::plot
