#include "wendgate/plot/quests.hpp"

#include <algorithm>
#include <set>

#include "quest_casting.hpp"

namespace wendgate::plot {
namespace {

using content::QuestPattern;
using content::QuestSetting;
using content::Telling;

constexpr int most_wear = 3;     ///< How often one world may tell a pattern.
constexpr int most_favours = 2;  ///< In one quest, whether side by side or one within the other.

class Planner {
 public:
  Planner(const content::Rulebook& rules, const Gazetteer& gazetteer,
          std::span<const Freedom> freedom, Random random)
      : grammar_(rules.quests.get()),
        gazetteer_(&gazetteer),
        caster_(rules, gazetteer, freedom, random.stream("casting")),
        random_(random) {}

  std::vector<QuestPlan> plan() {
    const std::vector<QuestBase> bases = find_bases();
    // A class's quest is given early, while there is most of the game left to enjoy its prize.
    int classes = random_.below(2);
    for (const QuestPattern* pattern : shuffled(grammar_->patterns)) {
      if (!pattern->hero) continue;
      ++classes;
      for (std::size_t tried = 0; tried < bases.size(); ++tried) {
        if (add_quest(bases[(classes % 2 + tried) % bases.size()], {pattern})) break;
      }
    }
    constexpr std::array<int, 3> shares{4, 2, 2};  // By QuestSetting.
    std::size_t wanted = plans_.size() + std::max<std::size_t>(12, gazetteer_->regions.size());
    for (int round = 0; round < shares.front(); ++round) {
      for (const QuestBase base : bases) {
        if (round < shares[static_cast<int>(base.setting)] && plans_.size() < wanted) {
          add_general_quest(base);
        }
      }
    }
    std::ranges::stable_sort(plans_, {}, &QuestPlan::region);
    return std::move(plans_);
  }

 private:
  /// Towns under the sky in their order of play, then lost ones; or else wherever anyone lives.
  std::vector<QuestBase> find_bases() const {
    std::vector<QuestBase> bases;
    for (int index = 0; index < std::ssize(gazetteer_->locales); ++index) {
      const Locale& locale = gazetteer_->locales[index];
      if (locale.kind != Locale::Kind::town) continue;
      bases.push_back({locale.underground ? QuestSetting::deep : QuestSetting::town, index});
    }
    std::ranges::stable_sort(bases, {}, [&](QuestBase base) {
      return std::pair(base.setting, gazetteer_->locales[base.locale].region);
    });
    for (const Character& someone : gazetteer_->cast) {
      const Locale& home = gazetteer_->locales[someone.home];
      if (!home.town && home.underground && gazetteer_->regions.size() == 1) {
        bases.push_back({QuestSetting::dungeon, someone.home});
        break;
      }
    }
    return bases;
  }

  std::vector<const QuestPattern*> shuffled(const std::vector<QuestPattern>& patterns) {
    std::vector<const QuestPattern*> order;
    order.reserve(patterns.size());
    for (const QuestPattern& pattern : patterns) order.push_back(&pattern);
    random_.shuffle(order);
    return order;
  }

  /// The motives of this trade and temper, the strongest first. One with neither wants anything.
  std::vector<int> wants_of(const QuestPart& someone) {
    std::vector<std::pair<int, int>> ranked;
    for (int index = 0; index < std::ssize(grammar_->motives); ++index) {
      const content::Motive& motive = grammar_->motives[index];
      const bool by_trade = std::ranges::count(motive.trades, someone.trade) > 0;
      const bool by_temper =
          someone.character &&
          std::ranges::count(motive.tempers, gazetteer_->cast[*someone.character].temper) > 0;
      const int strength = (by_trade ? 20 : 0) + (by_temper ? 15 : 0);
      ranked.emplace_back(strength > 0 ? -strength - random_.below(20) : 0, index);
    }
    std::ranges::sort(ranked);
    std::vector<int> wants;
    for (const auto& [weakness, motive] : ranked) {
      if (weakness < 0 || ranked.front().first == 0) wants.push_back(motive);
    }
    return wants;
  }

  /// Its tellings, shuffled, with those that have been used last.
  std::vector<const Telling*>& deck_of(const QuestPattern& pattern) {
    const auto [entry, is_new] = decks_.try_emplace(&pattern);
    if (is_new) {
      for (const Telling& telling : pattern.tellings) entry->second.push_back(&telling);
      random_.shuffle(entry->second);
    }
    return entry->second;
  }

  /// The first of these that grows from something `giver` wants, and that can be cast.
  std::optional<QuestPlan> grow(const QuestPart& giver, QuestBase base,
                                std::span<const QuestPattern* const> patterns) {
    for (const int motive : wants_of(giver)) {
      for (const QuestPattern* pattern : patterns) {
        if (std::ranges::count(pattern->motives, motive) == 0) continue;
        std::vector<const Telling*>& tellings = deck_of(*pattern);
        for (auto telling = tellings.begin(); telling != tellings.end(); ++telling) {
          QuestPlan plan{pattern, *telling, motive};
          if (!caster_.cast(plan, giver, base)) continue;
          std::rotate(telling, telling + 1, tellings.end());
          ++wear_[pattern];
          unfold(plan, base);
          return plan;
        }
      }
    }
    return std::nullopt;
  }

  void unfold(QuestPlan& plan, QuestBase base) {
    for (int step = 0; step < std::ssize(plan.pattern->steps); ++step) {
      const std::vector<content::QuestWay>& ways = plan.pattern->steps[step].ways;
      const auto way = std::ranges::find_if(ways, &content::QuestWay::favour);
      if (way == ways.end() || favours_left_ == 0 || !random_.percent(way->favour)) continue;
      --favours_left_;
      std::optional<QuestPlan> favour;
      for (int wear = 0; wear < most_wear && !favour; ++wear) {
        std::vector<const QuestPattern*> favours = shuffled(grammar_->favours);
        std::erase_if(favours, [&](const QuestPattern* other) {
          return wear_[other] != wear || other == plan.pattern;
        });
        favour = grow(plan.parts[way->talk.who], base, favours);
      }
      if (!favour) continue;
      favour->step = step;
      favour->way = static_cast<int>(way - ways.begin());
      plan.favours.push_back(std::move(*favour));
    }
  }

  bool add_quest(QuestBase base, const std::vector<const QuestPattern*>& patterns) {
    if (patterns.empty()) return false;
    for (const int giver : caster_.givers_in(base)) {
      caster_.begin_quest();
      favours_left_ = most_favours;
      std::optional<QuestPlan> plan =
          grow({giver, gazetteer_->cast[giver].trade, -1}, base, patterns);
      if (!plan) continue;
      told_in_.emplace(base.locale, plan->pattern->id);
      plans_.push_back(std::move(*plan));
      return true;
    }
    return false;
  }

  /// A pattern comes again only when no fresher one will do, and never in the same town.
  void add_general_quest(QuestBase base) {
    for (int wear = 0; wear < most_wear; ++wear) {
      std::vector<const QuestPattern*> patterns = shuffled(grammar_->patterns);
      std::erase_if(patterns, [&](const QuestPattern* pattern) {
        return pattern->hero || wear_[pattern] != wear ||
               told_in_.contains({base.locale, pattern->id});
      });
      if (add_quest(base, patterns)) return;
    }
  }

  const content::QuestGrammar* grammar_;
  const Gazetteer* gazetteer_;
  QuestCaster caster_;
  Random random_;
  std::vector<QuestPlan> plans_;
  std::map<const QuestPattern*, int> wear_;
  std::map<const QuestPattern*, std::vector<const Telling*>> decks_;
  std::set<std::pair<int, std::string_view>> told_in_;
  int favours_left_ = 0;
};

}  // namespace

std::vector<QuestPlan> plan_quests(const content::Rulebook& rules, const Gazetteer& gazetteer,
                                   std::span<const Freedom> freedom, Random random) {
  if (!rules.quests) return {};
  return Planner(rules, gazetteer, freedom, random).plan();
}

}  // namespace wendgate::plot
