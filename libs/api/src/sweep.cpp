#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "wendgate/generate.hpp"

namespace wendgate {

void sweep(const Recipe& recipe, const SweepOptions& options,
           const std::function<void(const SweepResult&)>& report) {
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
      result.summary = World(recipe, std::to_string(seed)).summary();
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
