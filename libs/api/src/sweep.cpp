#include "wendgate/sweep.hpp"

#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

namespace wendgate {

void sweep(const Recipe& recipe, const SweepOptions& options,
           const std::function<void(const SweepResult&)>& report) {
  std::vector<std::string> classes{options.play.hero};
  if (options.bot) {
    const Edition edition(recipe);
    edition.resolve(options.play);
    if (options.play.hero.empty()) classes = edition.classes();
  }
  std::optional<std::int64_t> next;
  if (options.first <= options.last) next = options.first;
  const auto deal = [&](tbb::flow_control& flow) {
    if (!next) flow.stop();
    const std::int64_t seed = next.value_or(options.last);
    next = seed < options.last ? std::optional(seed + 1) : std::nullopt;
    return seed;
  };
  const auto generate = [&](std::int64_t seed) {
    SweepResult result{.seed = seed};
    try {
      const World world(recipe, std::to_string(seed));
      result.summary = world.summary();
      if (options.bot) {
        PlayOptions play = options.play;
        play.hero = classes[static_cast<std::uint64_t>(seed) % classes.size()];
        result.game = Session(world, play).run_bot(*options.bot);
      }
    } catch (const Error& error) {
      result.failure = error.what();
    }
    return result;
  };

  const int cores = tbb::this_task_arena::max_concurrency();
  const int threads = options.threads > 0 ? std::min(options.threads, cores) : cores;
  tbb::task_arena(threads).execute([&] {
    using tbb::filter_mode;
    tbb::parallel_pipeline(
        4 * static_cast<std::size_t>(threads),
        tbb::make_filter<void, std::int64_t>(filter_mode::serial_in_order, deal) &
            tbb::make_filter<std::int64_t, SweepResult>(filter_mode::parallel, generate) &
            tbb::make_filter<SweepResult, void>(filter_mode::serial_in_order, report));
  });
}

}  // namespace wendgate
