#include <stdexcept>

#include "bench.hpp"
#include "wendgate/bots/bot.hpp"
#include "wendgate/script/scripts.hpp"
#include "wendgate/worldgen/generate.hpp"

namespace wendgate::bench {
namespace {

using game::Combat;
using game::Game;

/// New games of the first few seeds, all of one class so that presets can be compared.
std::vector<Game> new_games(std::string_view preset, int seeds, Combat combat) {
  const content::Pack pack = content::read_pack(content::base_files());
  const auto rules = std::make_shared<const content::Rulebook>(content::read_rulebook(pack));
  const std::shared_ptr<game::Scripts> scripts = script::load_scripts(pack.files, *rules);
  const content::Recipe recipe = content::read_preset(pack, preset);
  std::vector<Game> games;
  games.reserve(seeds);
  for (int seed = 1; seed <= seeds; ++seed) {
    world::World world = worldgen::generate(pack, *rules, recipe, std::to_string(seed)).world;
    games.emplace_back(std::make_shared<const game::Setting>(std::move(world), rules), scripts,
                       game::Options{.combat = combat});
  }
  return games;
}

bots::Report win(Game game, const std::function<void(const game::Command&)>& on_command = {}) {
  const bots::Report report = bots::play(game, bots::Style::careful, on_command);
  if (report.result != bots::Result::won) throw std::runtime_error("the careful bot did not win");
  return report;
}

/// Whole games are played again from their commands, so that the bot's own thinking is left out.
double seconds_a_turn(std::string_view preset, int seeds, Combat combat) {
  const std::vector<Game> games = new_games(preset, seeds, combat);
  std::vector<std::vector<game::Command>> recordings(games.size());
  double turns = 0;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const auto record = [&](const game::Command& command) { recordings[index].push_back(command); };
    turns += static_cast<double>(win(games[index], record).tally.turns);
  }
  const auto replay_all = [&] {
    for (std::size_t index = 0; index < games.size(); ++index) {
      Game game = games[index];
      for (const game::Command& command : recordings[index]) keep(game.act(command));
    }
  };
  return seconds_for(replay_all) / turns;
}

double seconds_a_game(Combat combat) {
  constexpr int seeds = 4;
  const std::vector<Game> games = new_games("adventure", seeds, combat);
  const auto win_all = [&] {
    for (const Game& game : games) keep(win(game));
  };
  return seconds_for(win_all) / seeds;
}

bool add_rows(Combat combat) {
  const std::string name(content::combat_names[static_cast<int>(combat)]);
  // As for worlds, ten times the size may cost a fifth more.
  add_row({"Turn in an epic game, " + name, "Wendgate's adventure", 10.0 / 12, [combat] {
             return Times{seconds_a_turn("epic", 2, combat),
                          seconds_a_turn("adventure", 4, combat)};
           }});
  return add_row({"Whole careful game, " + name, "One second", 1,
                  [combat] { return Times{seconds_a_game(combat), 1}; }});
}

const bool games =
    add_rows(Combat::rogue) && add_rows(Combat::turn_based) && add_rows(Combat::arcade);

}  // namespace
}  // namespace wendgate::bench
