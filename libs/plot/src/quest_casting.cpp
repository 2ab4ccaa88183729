#include "quest_casting.hpp"

#include <algorithm>

namespace wendgate::plot {
namespace {

using content::QuestRole;
using content::QuestSetting;
using Kind = QuestRole::Kind;

constexpr int giving = 3;  ///< Giving a quest is as much of a burden as this many small parts.

/// The number below `count` with the least cost, of those that have one.
template <class Cost>
std::optional<int> cheapest(std::size_t count, const Cost& cost_of) {
  std::optional<int> best;
  int least = 0;
  for (int index = 0; index < static_cast<int>(count); ++index) {
    const std::optional<int> cost = cost_of(index);
    if (!cost || (best && *cost >= least)) continue;
    best = index;
    least = *cost;
  }
  return best;
}

bool is_ground_for(const QuestRole& role, const Locale& locale, QuestBase base) {
  if (base.setting != QuestSetting::town) return locale.kind == Locale::Kind::floor;
  constexpr std::array kinds{Locale::Kind::building, Locale::Kind::landmark, Locale::Kind::wilds,
                             Locale::Kind::entrance, Locale::Kind::floor};
  if (locale.kind == Locale::Kind::building &&
      (locale.town != base.locale || std::ranges::count(role.like, locale.id) == 0)) {
    return false;
  }
  return std::ranges::any_of(role.grounds, [&](QuestRole::Ground ground) {
    return kinds[static_cast<int>(ground)] == locale.kind;
  });
}

}  // namespace

QuestCaster::QuestCaster(const content::Rulebook& rules, const Gazetteer& gazetteer,
                         std::span<const Freedom> freedom, Random random)
    : rules_(&rules),
      gazetteer_(&gazetteer),
      freedom_(freedom.begin(), freedom.end()),
      random_(random),
      burden_(gazetteer.cast.size()),
      visits_(gazetteer.locales.size()),
      foes_(visits_) {}

bool QuestCaster::lives_in(int character, QuestBase base) const {
  const int home = gazetteer_->cast[character].home;
  return gazetteer_->locales[home].town.value_or(home) == base.locale;
}

std::vector<int> QuestCaster::givers_in(QuestBase base) {
  std::vector<int> givers;
  for (int character = 0; character < std::ssize(freedom_); ++character) {
    if (freedom_[character] != Freedom::none && lives_in(character, base)) {
      givers.push_back(character);
    }
  }
  random_.shuffle(givers);
  std::ranges::stable_sort(givers, {}, [&](int character) { return burden_[character] / giving; });
  return givers;
}

bool QuestCaster::may_play(const QuestRole& role, int character) const {
  const Character& someone = gazetteer_->cast[character];
  if (freedom_[character] == Freedom::none || someone.wanders) return false;
  return role.trades ? std::ranges::count(*role.trades, someone.trade) > 0 : !someone.is_child;
}

bool QuestCaster::cast(QuestPlan& plan, const QuestPart& giver, QuestBase base) {
  const std::vector<QuestRole>& roles = plan.telling->roles;
  if (std::ranges::count(plan.telling->settings, base.setting) == 0) return false;
  if (giver.character ? !may_play(roles.front(), *giver.character)
                      : roles.front().trades.has_value()) {
    return false;
  }
  const Locale& home = gazetteer_->locales[base.locale];
  plan.region = home.region;
  plan.level = home.level;
  plan.parts.assign(roles.size(), {.locale = -1});
  plan.parts.front() = giver;
  for (const Kind kind : {Kind::place, Kind::person, Kind::stranger, Kind::foe}) {
    for (int role = 1; role < std::ssize(roles); ++role) {
      if (roles[role].kind != kind) continue;
      const bool is_cast = (kind == Kind::place && cast_place(plan, role, base)) ||
                           (kind == Kind::person && cast_person(plan, role, base)) ||
                           (kind == Kind::stranger && cast_stranger(plan, role, base)) ||
                           (kind == Kind::foe && cast_foe(plan, role));
      if (!is_cast) return false;
    }
  }
  book(plan);
  return true;
}

/// Near home and the quest's other places if it can be, and never behind a barrier that the giver
/// is not behind.
bool QuestCaster::cast_place(QuestPlan& plan, int role, QuestBase base) {
  const QuestRole& wanted = plan.telling->roles[role];
  const bool has_foe = std::ranges::any_of(plan.telling->roles, [&](const QuestRole& other) {
    return other.kind == Kind::foe && other.at == role;
  });
  const std::optional<int> best = cheapest(visits_.size(), [&](int index) -> std::optional<int> {
    const Locale& locale = gazetteer_->locales[index];
    if (!gazetteer_->is_no_later(locale.region, plan.region) ||
        !is_ground_for(wanted, locale, base)) {
      return std::nullopt;
    }
    const bool is_taken = std::ranges::count(plan.parts, index, &QuestPart::locale) > 0;
    const bool is_apt = std::ranges::count(wanted.like, locale.id) > 0;
    // A tale's `{dungeon}` is that of its own region.
    const int far = locale.kind == Locale::Kind::floor ? 500 : 60;
    const bool strays = std::ranges::any_of(plan.parts, [&](const QuestPart& other) {
      return !other.character && other.locale >= 0 &&
             gazetteer_->locales[other.locale].region != locale.region;
    });
    return (is_taken ? 200 : 0) + (strays ? 150 : 0) + (locale.region == plan.region ? 0 : far) -
           (is_apt ? 40 : 0) + 12 * visits_[index] + (has_foe ? 80 : 15) * foes_[index] +
           5 * std::abs(locale.level - plan.level) + random_.below(12);
  });
  if (best) plan.parts[role].locale = *best;
  return best.has_value();
}

bool QuestCaster::cast_person(QuestPlan& plan, int role, QuestBase base) {
  const QuestRole& wanted = plan.telling->roles[role];
  const bool is_moved = plan.pattern->moves(role);
  const std::optional<int> best = cheapest(burden_.size(), [&](int index) -> std::optional<int> {
    if (!lives_in(index, base) || !may_play(wanted, index) ||
        std::ranges::count(in_quest_, index) > 0 ||
        std::ranges::count(plan.parts, index, &QuestPart::character) > 0 ||
        (is_moved && (freedom_[index] != Freedom::moves || burden_[index] > 0))) {
      return std::nullopt;
    }
    // Kin make poor rivals and witnesses, and one would inherit the other's part.
    const bool is_kin = std::ranges::any_of(plan.parts, [&](const QuestPart& other) {
      return other.character && (gazetteer_->cast[*other.character].heir == index ||
                                 gazetteer_->cast[index].heir == other.character);
    });
    const bool is_wasted = !is_moved && freedom_[index] == Freedom::moves && burden_[index] == 0;
    return (is_kin ? 60 : 0) + (is_wasted ? 15 : 0) + 10 * burden_[index] + random_.below(10);
  });
  if (!best) return is_moved && cast_stranger(plan, role, base);
  plan.parts[role] = {.character = best, .trade = gazetteer_->cast[*best].trade, .locale = -1};
  return true;
}

bool QuestCaster::cast_stranger(QuestPlan& plan, int role, QuestBase base) {
  const QuestRole& wanted = plan.telling->roles[role];
  if (!wanted.trades || wanted.trades->empty()) return false;
  plan.parts[role] = {.trade = random_.pick(*wanted.trades),
                      .locale = wanted.at ? plan.parts[*wanted.at].locale : base.locale};
  return true;
}

bool QuestCaster::cast_foe(QuestPlan& plan, int role) {
  const QuestRole& wanted = plan.telling->roles[role];
  if (wanted.band < 0) return false;
  const content::Band& band = rules_->quests->bands[wanted.band];
  const int at = plan.parts[*wanted.at].locale;
  const Locale& locale = gazetteer_->locales[at];
  const std::optional<int> biome = gazetteer_->regions[locale.region].biome;
  const std::optional<int> kind = cheapest(band.kinds.size(), [&](int index) {
    const content::Lair& lair = (*rules_)[band.kinds[index].lair];
    const bool is_native =
        locale.underground ? lair.biomes.empty() : std::ranges::count(lair.biomes, biome) > 0;
    const int strangeness = lair.biomes.empty() ? 5 : 40;
    const int misfit =
        std::abs(std::clamp(locale.level, lair.levels.least, lair.levels.most) - locale.level);
    return std::optional(50 * misfit + (is_native ? 0 : strangeness) + random_.below(10));
  });
  if (!kind) return false;
  const std::optional<int> name = cheapest(band.names.size(), [&](int index) {
    return std::optional(100 * namesakes_[band.names[index]] + random_.below(100));
  });
  ++namesakes_[band.names[*name]];
  plan.parts[role] = {.locale = at, .foe = &band.kinds[*kind], .name = band.names[*name]};
  return true;
}

void QuestCaster::book(QuestPlan& plan) {
  for (int role = 0; role < std::ssize(plan.parts); ++role) {
    const QuestPart& part = plan.parts[role];
    if (plan.telling->roles[role].kind == Kind::place) ++visits_[part.locale];
    if (part.foe != nullptr) ++foes_[part.locale];
    if (!part.character || std::ranges::count(in_quest_, *part.character) > 0) continue;
    in_quest_.push_back(*part.character);
    burden_[*part.character] += role == 0 ? 3 * giving : 1;
    if (plan.pattern->moves(role)) freedom_[*part.character] = Freedom::none;
  }
}

}  // namespace wendgate::plot
