#include "wendgate/sweep.hpp"

#include <fmt/core.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "one_output.hpp"
#include "wendgate/formats/sweep_report.hpp"
#include "world_parts.hpp"

namespace wendgate {

class Sweeper {
 public:
  Sweeper(const Recipe& recipe, const SweepOptions& options)
      : recipe_(&recipe), options_(&options), classes_{options.play.hero} {
    if (options.bot) {
      const Edition edition(recipe);
      edition.resolve(options.play);
      if (options.play.hero.empty()) classes_ = edition.classes();
    }
    if (const std::optional<std::filesystem::path>& file = options.report) {
      const bool force = options.overwrite == Overwrite::force;
      for_report(*file, [&] { formats::require_replaceable(*file, force, "file"); });
    }
  }

  void run(const std::function<void(const SweepResult&)>& report) {
    std::optional<std::int64_t> next;
    if (options_->first <= options_->last) next = options_->first;
    const auto deal = [&](tbb::flow_control& flow) {
      if (!next) flow.stop();
      const std::int64_t seed = next.value_or(options_->last);
      next = seed < options_->last ? std::optional(seed + 1) : std::nullopt;
      return seed;
    };
    const auto make = [&](std::int64_t seed) { return try_seed(seed); };
    const auto hand_over = [&](const Trial& trial) {
      chart(trial);
      report(trial.result);
    };
    const int cores = tbb::this_task_arena::max_concurrency();
    const int threads = options_->threads > 0 ? std::min(options_->threads, cores) : cores;
    tbb::task_arena(threads).execute([&] {
      using tbb::filter_mode;
      tbb::parallel_pipeline(
          4 * static_cast<std::size_t>(threads),
          tbb::make_filter<void, std::int64_t>(filter_mode::serial_in_order, deal) &
              tbb::make_filter<std::int64_t, Trial>(filter_mode::parallel, make) &
              tbb::make_filter<Trial, void>(filter_mode::serial_in_order, hand_over));
    });
    if (options_->report) write_charts(*options_->report);
  }

 private:
  struct Trial {
    SweepResult result;
    formats::Specimen specimen;
  };

  Trial try_seed(std::int64_t seed) const {
    Trial trial{{.seed = seed}};
    try {
      const World world(*recipe_, std::to_string(seed));
      trial.result.summary = world.summary();
      const worldgen::ProvedWorld& made = world.parts_->proved;
      if (options_->report) trial.specimen = formats::specimen_of(made.world, made.survey);
      if (options_->bot) {
        PlayOptions play = options_->play;
        play.hero = classes_[static_cast<std::uint64_t>(seed) % classes_.size()];
        trial.result.game = Session(world, play).run_bot(*options_->bot);
      }
    } catch (const Error& error) {
      trial.result.failure = error.what();
    }
    return trial;
  }

  void chart(const Trial& trial) {
    if (trial.result.summary) {
      charts_.add(trial.result.seed, trial.specimen);
    } else {
      charts_.add_failure();
    }
  }

  void write_charts(const std::filesystem::path& file) const {
    const std::string seeds = fmt::format("{} to {}", options_->first, options_->last);
    const auto write = [&](std::ostream& out) {
      charts_.write(recipe_->parts_->recipe.name, seeds, out);
    };
    const std::array<formats::OutputFile, 1> files{{{file.filename().string(), write}}};
    for_report(file, [&] { write_beside(file, files, options_->overwrite); });
  }

  const Recipe* recipe_;
  const SweepOptions* options_;
  std::vector<std::string> classes_;
  formats::SweepReport charts_;
};

void sweep(const Recipe& recipe, const SweepOptions& options,
           const std::function<void(const SweepResult&)>& report) {
  Sweeper(recipe, options).run(report);
}

}  // namespace wendgate
