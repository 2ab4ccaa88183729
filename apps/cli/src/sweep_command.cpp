#include <algorithm>
#include <charconv>
#include <cstdio>

#include "commands.hpp"
#include "figures.hpp"
#include "progress.hpp"
#include "shell_word.hpp"
#include "wendgate/packs.hpp"
#include "wendgate/sweep.hpp"

namespace wendgate::cli {
namespace {

SweepOptions parse_seeds(std::string_view text) {
  const auto refuse = [&] {
    return Error(
        "--seeds",
        fmt::format(R"(expected two whole numbers, least first, as in 1..100; got "{}")", text));
  };
  const auto number = [&](std::string_view digits) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
    if (error != std::errc{} || end != digits.end()) throw refuse();
    return value;
  };
  const std::size_t dots = text.find("..");
  const std::int64_t first = number(text.substr(0, dots));
  const std::int64_t last = dots == std::string_view::npos ? first : number(text.substr(dots + 2));
  if (last < first) throw refuse();
  return {first, last};
}

struct Totals {
  std::int64_t seeds = 0;
  std::int64_t proved = 0;
  std::int64_t retried = 0;
  std::int64_t matches = 0;
  std::int64_t won = 0;
  std::int64_t defeated = 0;
  std::int64_t starved = 0;
  std::int64_t quests = 0;
  std::int64_t quests_finished = 0;

  void add(const SweepResult& result) {
    const auto has = [&](const char* figure) { return result.figure(figure) > 0 ? 1 : 0; };
    ++seeds;
    proved += result.failure.empty() ? 1 : 0;
    matches += result.matches ? 1 : 0;
    retried += has("retries");
    won += has("won");
    defeated += has("deaths");
    starved += has("starved");
    quests += result.figure("quests_offered");
    quests_finished += result.figure("quests_finished");
  }

  void print(std::FILE* out, const SweepOptions& options) const {
    fmt::print(out, "Proved {} of {}; {} needed a retry.\n", proved, counted(seeds, "seed"),
               retried);
    if (!options.where.empty()) fmt::print(out, "{} matched.\n", counted(matches, "seed"));
    if (options.bot) {
      fmt::print(out, "The bot won {}, was defeated in {} and starved in {}.\n", won, defeated,
                 starved);
    }
    if (quests > 0) {
      fmt::print(out, "It finished {} of {}.\n", quests_finished, counted(quests, "side quest"));
    }
  }
};

/// The command that makes this seed's world again, or plays its game if it got that far.
std::string command_for(const SweepResult& result, const Arguments& arguments) {
  const std::string recipe = shell_word(recipe_for(arguments.recipe, arguments.packs));
  std::string seed = fmt::format("--seed={}", result.seed);
  for (const std::filesystem::path& pack : arguments.packs) {
    seed += " --pack " + shell_word(pack.string());
  }
  if (!arguments.play.bot) return fmt::format("wendgate generate {} {}", recipe, seed);
  const PlayOptions play = arguments.play.options();
  const std::string& hero = result.hero.empty() ? play.hero : result.hero;
  return fmt::format("wendgate play --recipe {} {} --bot {} --combat {} --difficulty {}{}", recipe,
                     seed, shell_word(*arguments.play.bot), shell_word(play.combat),
                     shell_word(play.difficulty),
                     hero.empty() ? "" : " --class " + shell_word(hero));
}

/// Empty if there is nothing to print for this seed.
std::string line_for(const SweepResult& result, const Arguments& arguments) {
  if (!result.matches) return {};
  if (arguments.json) return result.json();
  if (!result.sought.empty()) {
    std::string line = fmt::format("{:>6}", result.seed);
    for (const std::string& name : result.sought) {
      line += fmt::format("  {} {}", name, result.figure(name));
    }
    return line;
  }
  if (arguments.sweep.log || !result.summary) return {};
  return fmt::format("{:>6}  proved  {}  {}", result.seed, result.summary->hash,
                     result.game ? figures(*result.game) : figures(*result.summary));
}

}  // namespace

Status run_sweep(const Arguments& arguments) {
  SweepOptions options = parse_seeds(arguments.seeds);
  options.threads = arguments.threads;
  options.report = arguments.report;
  options.overwrite = overwrite_of(arguments);
  options.play = arguments.play.options();
  options.log = arguments.sweep.log;
  options.where = arguments.sweep.where;
  options.most_matches = arguments.sweep.most_matches;
  if (arguments.play.bot) options.bot = bot_named(*arguments.play.bot);

  Totals totals;
  Progress progress(static_cast<double>(options.last) - static_cast<double>(options.first) + 1);
  sweep(recipe_of(arguments), options, [&](const SweepResult& result) {
    totals.add(result);
    if (const std::string line = line_for(result, arguments); !line.empty()) {
      progress.clear();
      fmt::print("{}\n", line);
      if (std::fflush(stdout) != 0) throw Error("standard output cannot be written");
    }
    if (!result.failure.empty() || (options.bot && result.figure("won") == 0)) {
      progress.clear();
      fmt::print(stderr, "wendgate: seed {}: {}\n  To see it again: {}\n", result.seed,
                 result.failure.empty() ? "the bot did not win" : result.failure,
                 command_for(result, arguments));
    }
    progress.count(result.logged.empty());
  });
  progress.clear();
  totals.print(arguments.json ? stderr : stdout, options);
  if (totals.proved < totals.seeds) return Status::unknown;
  return options.bot && totals.won < totals.seeds ? Status::stranded : Status::success;
}

}  // namespace wendgate::cli
