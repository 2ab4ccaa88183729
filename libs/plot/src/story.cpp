#include "wendgate/plot/story.hpp"

#include <algorithm>
#include <array>

#include "wendgate/content/casting.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::plot {
namespace {

constexpr std::array<std::string_view, 2> human_pronouns{"she", "he"};

/// The first that its description uses, so that a pack's own bosses need say nothing more.
std::string pronoun_of(const content::Creature& creature) {
  std::string word;
  for (const char letter : folded(creature.text) + " ") {
    if (letter >= 'a' && letter <= 'z') {
      word += letter;
      continue;
    }
    if (word == "she" || word == "her") return "she";
    if (word == "he" || word == "his" || word == "him") return "he";
    word.clear();
  }
  return "it";
}

class Planner {
 public:
  Planner(const Gazetteer& gazetteer, const content::Rulebook& rules, Random random)
      : gazetteer_(&gazetteer),
        rules_(&rules),
        random_(random),
        last_(static_cast<int>(gazetteer.regions.size()) - 1) {}

  StoryPlan plan(const content::Pack& pack, Namer& namer) && {
    constexpr int treachery = 80;
    const content::StoryGrammar& grammar = *rules_->stories;
    plan_.plot = &random_.pick(grammar.plots);
    name_figures(pack, namer);
    for (int character = 0; character < std::ssize(gazetteer_->cast); ++character) {
      if (std::ranges::count(grammar.sages, trade_of(character).id) > 0) {
        plan_.sages.push_back(character);
      }
    }
    choose_keeper();
    choose_turn();
    if (last_ > 0 && !grammar.traitors.empty() && random_.percent(treachery)) choose_traitor();
    choose_allegiances();
    plan_.secret = random_.pick(floors_of(last_));

    for (const auto* variants : {&plan_.plot->motives, &plan_.plot->turns}) {
      if (!variants->empty()) plan_.layers.push_back(&random_.pick(*variants));
    }
    if (!grammar.traitors.empty()) plan_.layers.push_back(&random_.pick(grammar.traitors));
    plan_.layers.insert(plan_.layers.end(), {&plan_.plot->texts, &grammar.common});
    return std::move(plan_);
  }

 private:
  const content::Creature& trade_of(int character) const {
    return (*rules_)[gazetteer_->cast[character].trade];
  }
  const Locale& home_of(int character) const {
    return gazetteer_->locales[gazetteer_->cast[character].home];
  }
  bool is_sage(int character) const { return std::ranges::count(plan_.sages, character) > 0; }

  std::vector<int> floors_of(int region) const {
    std::vector<int> floors;
    for (int index = 0; index < std::ssize(gazetteer_->locales); ++index) {
      const Locale& locale = gazetteer_->locales[index];
      if (locale.kind == Locale::Kind::floor && locale.region == region) floors.push_back(index);
    }
    return floors;
  }

  /// They go by a given name alone, unless somebody living has it.
  void name_figures(const content::Pack& pack, Namer& namer) {
    const auto name = [&](const Region& land, std::string pronoun) {
      if (pronoun == "it") pronoun = random_.pick(human_pronouns);
      const std::string full =
          namer.person(land.biome ? &pack.biomes[*land.biome] : nullptr, pronoun);
      const std::string given = full.substr(0, full.find(' '));
      const auto shares_it = [&](const Character& one) { return one.name.starts_with(given); };
      const bool is_taken =
          given == plan_.villain.name || std::ranges::any_of(gazetteer_->cast, shares_it);
      return Figure{is_taken ? full : given, pronoun};
    };
    plan_.bosses.reserve(gazetteer_->regions.size());
    for (const Region& region : gazetteer_->regions) {
      plan_.bosses.push_back({(*rules_)[region.boss].title, pronoun_of((*rules_)[region.boss])});
    }
    plan_.villain = name(gazetteer_->regions.back(), plan_.bosses.back().pronoun);
    plan_.other = name(gazetteer_->regions.back(), "it");
    plan_.bosses.back() = plan_.villain;
  }

  /// The one who ranks highest, of those who have a rank.
  template <class Rank>
  std::optional<int> best_character(const Rank& rank_of) {
    constexpr int shuffle = 100;
    std::optional<int> best;
    int highest = 0;
    for (int character = 0; character < std::ssize(gazetteer_->cast); ++character) {
      const Character& one = gazetteer_->cast[character];
      const std::optional<int> rank = rank_of(character);
      if (one.is_child || one.wanders || !rank) continue;
      const int score = *rank * shuffle + random_.below(shuffle);
      if (best && score <= highest) continue;
      best = character;
      highest = score;
    }
    return best;
  }

  /// In the last town on the way, so that the token costs little walking. Nobody underground is
  /// sure to be met before the last door.
  void choose_keeper() {
    plan_.keeper = best_character([&](int character) -> std::optional<int> {
      if (trade_of(character).role == content::Creature::Role::guide) return 0;
      const Locale& home = home_of(character);
      if (!home.town || home.underground) return std::nullopt;
      return 1 + 2 * home.region + (is_sage(character) ? 1 : 0);
    });
  }

  /// Near the middle, with a boss who can have kept papers, and on the way to the keeper.
  void choose_turn() {
    const ZoneSet on_the_way =
        plan_.keeper ? gazetteer_->regions[home_of(*plan_.keeper).region].before : 0;
    const auto fault = [&](int region) {
      return std::abs(2 * region + 1 - last_) + (plan_.bosses[region].pronoun == "it" ? 4 : 0) +
             (holds(on_the_way, region) ? 0 : 2);
    };
    for (int region = 1; region < last_; ++region) {
      if (fault(region) <= fault(plan_.turn) || plan_.turn == 0) plan_.turn = region;
    }
    std::vector<int> earlier;
    for (int region = 1; region < plan_.turn; ++region) {
      if (holds(gazetteer_->regions[plan_.turn].before, region)) earlier.push_back(region);
    }
    plan_.harm = earlier.empty() ? plan_.turn : earlier[earlier.size() / 2];
  }

  /// One of the first town, whom it can do without.
  void choose_traitor() {
    plan_.traitor = best_character([&](int character) -> std::optional<int> {
      const Character& one = gazetteer_->cast[character];
      const Locale& home = home_of(character);
      const std::vector<content::Trade>& trades = rules_->casting->trades;
      const auto trade = std::ranges::find(trades, one.trade, &content::Trade::creature);
      if (!one.heir || character == plan_.keeper || one.heir == plan_.keeper ||
          is_sage(character) || home.underground || home.region != 0 || trade == trades.end() ||
          trade->part != content::Trade::Part::extra) {
        return std::nullopt;
      }
      return home.kind == Locale::Kind::building ? 1 : 0;
    });
  }

  void choose_allegiances() {
    std::array deck{Allegiance::servant, Allegiance::victim, Allegiance::rival};
    random_.shuffle(deck);
    std::size_t dealt = 0;
    plan_.allegiances.assign(gazetteer_->regions.size(), Allegiance::servant);
    for (int region = 0; region < last_; ++region) {
      if (plan_.bosses[region].pronoun == "it") {
        plan_.allegiances[region] = Allegiance::beast;
      } else if (region != plan_.turn) {
        plan_.allegiances[region] = deck[dealt++ % deck.size()];
      }
    }
  }

  const Gazetteer* gazetteer_;
  const content::Rulebook* rules_;
  Random random_;
  int last_;
  StoryPlan plan_;
};

}  // namespace

std::optional<StoryPlan> plan_story(const Gazetteer& gazetteer, const content::Pack& pack,
                                    const content::Rulebook& rules, Namer& namer, Random random) {
  const auto has_boss = [](const Region& region) { return static_cast<bool>(region.boss); };
  if (!rules.stories || rules.stories->plots.empty() ||
      !std::ranges::all_of(gazetteer.regions, has_boss)) {
    return std::nullopt;
  }
  return Planner(gazetteer, rules, random).plan(pack, namer);
}

std::vector<int> just_before(const Gazetteer& gazetteer, int region) {
  ZoneSet latest = gazetteer.regions[region].before;
  std::vector<int> found;
  for (int other = region - 1; other >= 0; --other) {
    if (!holds(latest, other)) continue;
    found.insert(found.begin(), other);
    latest &= ~gazetteer.regions[other].before;
  }
  return found;
}

}  // namespace wendgate::plot
