#include <charconv>
#include <cstdio>

#include "commands.hpp"
#include "figures.hpp"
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
  std::int64_t won = 0;
  std::int64_t defeated = 0;
  std::int64_t starved = 0;
  std::int64_t quests = 0;
  std::int64_t quests_finished = 0;

  void add(const SweepResult& result) {
    ++seeds;
    proved += result.summary ? 1 : 0;
    retried += result.summary && result.summary->retries > 0 ? 1 : 0;
    if (!result.game) return;
    const bots::Report& report = result.game->report;
    won += report.result == bots::Result::won ? 1 : 0;
    defeated += report.tally.defeats > 0 ? 1 : 0;
    starved += report.tally.starved > 0 ? 1 : 0;
    quests += report.quests;
    quests_finished += report.quests_finished;
  }
};

}  // namespace

Status run_sweep(const Arguments& arguments) {
  SweepOptions options = parse_seeds(arguments.seeds);
  options.threads = arguments.threads;
  options.report = arguments.report;
  options.overwrite = overwrite_of(arguments);
  options.play = arguments.play.options();
  if (arguments.play.bot) options.bot = bot_named(*arguments.play.bot);
  Totals totals;
  sweep(recipe_of(arguments), options, [&](const SweepResult& result) {
    totals.add(result);
    if (arguments.json) {
      fmt::print("{}\n", result.json());
    } else if (result.summary) {
      fmt::print("{:>6}  proved  {}  {}\n", result.seed, result.summary->hash,
                 result.game ? figures(*result.game) : figures(*result.summary));
    }
    if (!result.failure.empty()) fmt::print(stderr, "wendgate: {}\n", result.failure);
  });
  std::FILE* out = arguments.json ? stderr : stdout;
  fmt::print(out, "Proved {} of {}; {} needed a retry.\n", totals.proved,
             counted(totals.seeds, "seed"), totals.retried);
  if (options.bot) {
    fmt::print(out, "The bot won {}, was defeated in {} and starved in {}.\n", totals.won,
               totals.defeated, totals.starved);
  }
  if (totals.quests > 0) {
    fmt::print(out, "It finished {} of {}.\n", totals.quests_finished,
               counted(totals.quests, "side quest"));
  }
  if (totals.proved < totals.seeds) return Status::unknown;
  return options.bot && totals.won < totals.seeds ? Status::stranded : Status::success;
}

}  // namespace wendgate::cli
