#include "wendgate/bots/bot.hpp"

#include <algorithm>

#include "fighter.hpp"
#include "forager.hpp"
#include "goods.hpp"
#include "rascal.hpp"
#include "shopper.hpp"

namespace wendgate::bots {
namespace {

/// Rounds with no errand done, no kill and no defeat, after which all plans are made anew.
constexpr int longest_lull = 1200;
constexpr int most_lulls = 8;
/// Commands in a row that take no time.
constexpr int most_instants = 2000;

bool needs_rest(const Game& game) {
  const auto is_worn = [](const Actor& hero) {
    return health_percent(hero) < 80 || mana_percent(hero) < 60;
  };
  return !game.is_hungry() && std::ranges::any_of(game.party(), is_worn);
}

Wish eat_or_rest(const Game& game) {
  if (const Wish meal = eat(game)) return meal;
  return needs_rest(game) ? Command{.kind = Command::Kind::rest} : Wish();
}

bool takes_time(const Command& command) { return command.kind < Command::Kind::take; }

}  // namespace

/// Asks each of its concerns in turn, the most pressing first.
class Bot::Player {
 public:
  Player(Style style, std::uint64_t seed)
      : fighter_(wayfinder_, seed), agenda_(wayfinder_, style == Style::careful) {
    if (style == Style::careless) rascal_.emplace(wayfinder_, Random(seed), mischief_);
  }

  Wish next(const Game& game) {
    if (game.is_over()) return {};
    fighter_.watch(game);
    if (!game.is_ready()) return wait;
    const std::int64_t turns = game.state().tally.turns;
    const bool was_refused = turns == turns_ && takes_time(last_);
    instants_ = turns == turns_ ? instants_ + 1 : 0;
    turns_ = turns;
    agenda_.update(game);
    if (rascal_) rascal_->update(game, agenda_);
    if (instants_ > most_instants || !is_getting_on(game)) return {};
    Wish wish = was_refused ? wait : choose(game);
    last_ = wish.value_or(wait);
    return wish;
  }

  const Mischief& mischief() const { return mischief_; }

 private:
  bool is_getting_on(const Game& game) {
    const game::State& state = game.state();
    const int feats = agenda_.done() + state.tally.kills + state.tally.defeats;
    if (feats != feats_) {
      feats_ = feats;
      lull_began_ = state.now;
      lulls_ = 0;
    } else if (state.now - lull_began_ > longest_lull * game.pace().round) {
      lull_began_ = state.now;
      ++lulls_;
      shopper_.finish(game);
      agenda_.forget();
      agenda_.update(game);
    }
    return lulls_ < most_lulls;
  }

  ActorId quarry(const Game& game) const {
    if (rascal_ && rascal_->victim() != 0) return rascal_->victim();
    const std::optional<ObjectRef> errand = agenda_.errand();
    const bool is_kill = errand && game.setting().role(*errand).creature;
    const Actor* dweller = is_kill ? dweller_of(game, *errand) : nullptr;
    return dweller == nullptr ? 0 : dweller->id;
  }

  Wish choose(const Game& game) {
    Wish wish = rascal_ ? rascal_->yield(game) : Wish();
    if (!wish && game.is_hungry()) wish = eat(game);
    if (!wish) wish = fighter_.next(game, quarry(game));
    if (!wish && !game.is_in_danger()) wish = eat_or_rest(game);
    // After a lull it does nothing but its errands, in case some detour was the cause.
    if (!wish && lulls_ == 0) wish = make_detour(game);
    return wish ? wish : agenda_.next(game);
  }

  Wish make_detour(const Game& game) {
    Wish wish = rascal_ ? rascal_->prowl(game, agenda_) : Wish();
    if (!wish && rascal_) wish = rascal_->squander(game);
    // What it takes off to sell, it must not put on again.
    const bool is_selling =
        rascal_ && game.merchant() != nullptr && shopper_.is_due(game, agenda_.errand());
    if (!wish && !is_selling) wish = dress(game);
    if (!wish) wish = forager_.next(game, rascal_ ? rascal_->dumps() : std::span<const Position>());
    if (wish || !shopper_.is_due(game, agenda_.errand())) return wish;
    wish = rascal_ ? shopper_.approach(game) : shopper_.shop(game);
    if (!wish && rascal_ && game.merchant() != nullptr) wish = rascal_->sell_out(game);
    if (!wish) shopper_.finish(game);
    return wish;
  }

  Wish dress(const Game& game) {
    if (game.state().bag == sorted_bag_) return {};
    Wish wish = equip_better(game);
    if (!wish) sorted_bag_ = game.state().bag;
    return wish;
  }

  game::Wayfinder wayfinder_;
  Mischief mischief_;
  Fighter fighter_;
  Agenda agenda_;
  Forager forager_{wayfinder_};
  Shopper shopper_{wayfinder_};
  std::optional<Rascal> rascal_;
  content::Stacks sorted_bag_;  ///< As it was when nothing in it was worth wearing.

  Command last_;
  std::int64_t turns_ = -1;
  int instants_ = 0;
  int feats_ = -1;
  Time lull_began_ = 0;
  int lulls_ = 0;
};

Bot::Bot(Style style, std::uint64_t seed) : player_(std::make_unique<Player>(style, seed)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

std::optional<Command> Bot::next(const Game& game) { return player_->next(game); }

const Mischief& Bot::mischief() const { return player_->mischief(); }

}  // namespace wendgate::bots
