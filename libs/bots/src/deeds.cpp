#include "deeds.hpp"

#include <algorithm>

#include "wendgate/game/judgement.hpp"

// Every deed is weighed in hundredths of the hero's plain blow.

namespace wendgate::bots {
namespace {

using Kind = Effect::Kind;

constexpr int most_targets = 5;
constexpr int item_cost = 70;
constexpr int ruinous = -10'000;

class Scales {
 public:
  Scales(const Game& game, std::span<const Foe> foes)
      : game_(&game), hero_(&game.commanded()), foes_(foes) {
    blow_ = std::max(1, hero_->stats.power * std::max(10, 100 + hero_->stats.force) / 100);
    int foes_health = 0;
    bool has_boss = false;
    for (const Foe& foe : foes) {
      const Actor& actor = *foe.actor;
      const int distance = steps_between(actor, *hero_);
      if (actor.mood != Mood::hunting || distance > 8) continue;
      foes_health += actor.health;
      has_boss = has_boss || is_boss(game, actor);
      pressers_ += distance == 1 ? 1 : 0;
      const SkillId attack = game.attack_of(actor);
      if (!attack || distance > game.rules()[attack].range + 1) continue;
      peril_ +=
          Game::damage_to(*hero_, game.cast_of(actor, attack, hero_->at).power, {.amount = 120});
    }
    is_long_ = foes_health > 5 * blow_ * std::ssize(game.party());
    is_grave_ = (has_boss && is_long_) || health_percent(*hero_) < 50;
  }

  void weigh_weapon() { weigh(game_->attack_of(*hero_), {.kind = Command::Kind::attack}, 0); }

  void weigh_skills_and_items() {
    for (const SkillId skill : game_->skills_of(*hero_)) {
      if (!game_->can_afford(*hero_, skill)) continue;
      // Mana is the dearer, the less of it is left.
      const int cost = game_->rules()[skill].mana * 60 / std::max(hero_->mana, 1);
      weigh(skill, {.kind = Command::Kind::skill, .skill = skill}, cost);
    }
    if (!is_grave_ && hero_->health > peril_) return;
    for (const Stack stack : game_->state().bag) {
      const Item& item = game_->rules()[stack.item];
      if (item.slot || item.kind == Item::Kind::food) continue;
      weigh(item.skill, {.kind = Command::Kind::consume, .item = stack.item}, item_cost);
    }
  }

  const Wish& best() const { return best_; }

 private:
  void weigh(SkillId skill, Command command, int cost) {
    if (!skill) return;
    const auto weigh_at = [&](Point target) {
      if (!game_->can_reach(*hero_, skill, target)) return;
      const int worth =
          worth_of(game_->cast_of(*hero_, skill, target), static_cast<bool>(command.item));
      if (worth - cost <= most_) return;
      most_ = worth - cost;
      command.target = target;
      best_ = command;
    };
    const Skill& used = game_->rules()[skill];
    if (used.range == 0) {
      weigh_at(hero_->at);
    } else if (used.is_attack()) {
      for (const Foe& foe : foes_.first(std::min<std::size_t>(foes_.size(), most_targets))) {
        weigh_at(game::nearest_in(foe.actor->area(), hero_->at));
      }
    } else {
      for (const Actor& hero : game_->party()) weigh_at(hero.at);
    }
  }

  int worth_of(const game::Cast& cast, bool is_item) const {
    const Skill& skill = game_->rules()[cast.skill];
    const std::vector<Point> cells = game_->cells_of(cast);
    const auto is_struck = [&](const Actor& actor) {
      return std::ranges::any_of(cells, [&](Point cell) { return actor.area().contains(cell); });
    };
    int worth = 0;
    for (const Foe& foe : foes_) {
      if (!skill.is_attack() || foe.urgency == 0 || !is_struck(*foe.actor)) continue;
      worth += 1 + harm_to(*foe.actor, cast) * foe.urgency / (skill.windup > 0 ? 200 : 100);
    }
    // An attack is not thrown away for the sake of its side effects.
    if (skill.is_attack() && worth == 0) return 0;
    for (const Effect& effect : skill.effects) {
      if (effect.kind >= Kind::leap || effect.whom == Effect::Whom::user) {
        worth += help_to(*hero_, effect, is_item);
      } else if (effect.whom == Effect::Whom::friends) {
        for (const Actor& hero : game_->party()) {
          if (is_struck(hero)) worth += help_to(hero, effect, is_item);
        }
      }
    }
    return worth;
  }

  int harm_to(const Actor& foe, const game::Cast& cast) const {
    int damage = 0;
    int hindrance = 0;
    for (const Effect& effect : game_->rules()[cast.skill].effects) {
      if (effect.whom != Effect::Whom::foes) continue;
      if (effect.kind == Kind::damage || effect.kind == Kind::drain) {
        damage += Game::damage_to(foe, cast.power, effect);
      }
      if (effect.kind != Kind::afflict || has(foe, effect.status) ||
          std::ranges::count(game_->kind_of(foe).immune, effect.status) > 0) {
        continue;
      }
      const Status& status = game_->rules()[effect.status];
      const int each_round = status.stuns && !status.fragile ? 45 : std::max(status.damage, 12);
      hindrance += each_round * std::min(effect.amount, 3) * effect.chance / 100;
    }
    if (damage >= foe.health) return 60 + foe.health * 100 / blow_;
    return damage * 100 / blow_ + (foe.health - damage > blow_ ? hindrance : 0);
  }

  int worth_of_healing(const Actor& patient, int percent, bool is_item) const {
    const int health = health_percent(patient);
    const bool is_dire =
        health < 30 || (&patient == hero_ && patient.health <= peril_ && health < 60);
    // What would run over counts against it, so the strongest potion is kept.
    if (is_dire) return 600 + percent - 2 * std::max(0, health + percent - 100);
    return !is_item && health < 60 ? 6 * percent : 0;
  }

  int help_to(const Actor& patient, const Effect& effect, bool is_item) const {
    if (effect.kind == Kind::heal) return worth_of_healing(patient, effect.amount, is_item);
    if (!patient.is_alive()) return 0;
    switch (effect.kind) {
      case Kind::restore: return is_long_ && mana_percent(patient) < 20 ? 200 : 0;
      case Kind::cure: return worth_of_cure(patient, effect.status);
      case Kind::afflict: {
        const Status& status = game_->rules()[effect.status];
        if (status.harmful) return ruinous;
        if (!is_long_ || status.hides || has(patient, effect.status)) return 0;
        const content::Stats& stats = status.stats;
        const int each_round = stats.force + stats.speed + stats.aim / 2 + stats.armour / 2 +
                               8 * stats.mending + stats.resistance.front();
        return each_round * std::min(effect.amount, 8);
      }
      case Kind::summon:
        return is_long_ && game_->summons_of(hero_->id) == 0 ? 200 * effect.amount : 0;
      case Kind::blink: return pressers_ >= 2 && health_percent(*hero_) < 40 ? 200 : 0;
      case Kind::perish: return ruinous;
      default: return 0;
    }
  }

  int worth_of_cure(const Actor& patient, content::StatusId only) const {
    int worth = 0;
    for (const game::Affliction& affliction : patient.afflictions) {
      const Status& status = game_->rules()[affliction.status];
      if (status.harmful && (!only || only == affliction.status)) {
        worth += std::max(status.damage, 15) * std::min(affliction.rounds, 5);
      }
    }
    return worth;
  }

  const Game* game_;
  const Actor* hero_;
  std::span<const Foe> foes_;
  int blow_ = 1;
  int peril_ = 0;     ///< The damage that the hero may take before its next action.
  int pressers_ = 0;  ///< Foes at its side.
  bool is_long_ = false;
  bool is_grave_ = false;  ///< It is worth spending what is in the bag.
  Wish best_;
  int most_ = 0;
};

}  // namespace

Wish best_deed(const Game& game, std::span<const Foe> foes) {
  Scales scales(game, foes);
  scales.weigh_weapon();
  scales.weigh_skills_and_items();
  return scales.best();
}

Wish best_blow(const Game& game, std::span<const Foe> foes) {
  Scales scales(game, foes);
  scales.weigh_weapon();
  return scales.best();
}

}  // namespace wendgate::bots
