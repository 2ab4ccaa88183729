#include <numeric>

#include "wendgate/bots/bot.hpp"
#include "wendgate/game/journal.hpp"

namespace wendgate::bots {

Limits limits_for(const game::Game& game, Style style) {
  const std::vector<int>& areas = game.setting().survey().areas;
  const auto maps = static_cast<int>(game.world().maps.size());
  std::int64_t turns = std::accumulate(areas.begin(), areas.end(), std::int64_t{20'000});
  if (game.combat() == game::Combat::arcade) turns *= 5;
  return style == Style::careful ? Limits{turns, 20 + maps / 2} : Limits{2 * turns, 40 + 2 * maps};
}

Report play(game::Game& game, Style style,
            const std::function<void(const game::Command&)>& on_command) {
  const Limits limits = limits_for(game, style);
  const game::Tally before = game.state().tally;
  const game::Tally& tally = game.state().tally;
  Bot bot(style, game.setting().seed());
  const auto report = [&](Result result) {
    Report made{result,
                {tally.turns, tally.steps, tally.kills, tally.defeats, tally.starved},
                game.leader().level,
                bot.mischief()};
    for (const world::Quest& quest : game.world().lore.quests) {
      const world::QuestEnd* end = game::end_of(game, quest);
      made.quests += game::suits_party(game, quest) ? 1 : 0;
      made.quests_finished += end != nullptr && !end->failed ? 1 : 0;
    }
    return made;
  };
  while (const std::optional<game::Command> command = bot.next(game)) {
    if (tally.turns - before.turns >= limits.turns ||
        tally.defeats - before.defeats > limits.defeats) {
      return report(Result::out_of_turns);
    }
    game.act(*command);
    if (on_command) on_command(*command);
  }
  return report(game.state().outcome == game::Outcome::won ? Result::won : Result::stuck);
}

}  // namespace wendgate::bots
