#include "wendgate/sweep.hpp"

#include <atomic>

#include <fmt/core.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "one_output.hpp"
#include "sweep/log.hpp"
#include "sweep/search.hpp"
#include "wendgate/formats/sweep_report.hpp"
#include "wendgate/play.hpp"
#include "world_parts.hpp"

namespace wendgate {

class Sweeper {
 public:
  Sweeper(const Recipe& recipe, const SweepOptions& options)
      : recipe_(&recipe),
        options_(&options),
        classes_{options.play.hero},
        search_(options, recipe.parts_->packs->rules),
        measures_(options.report || search_.needs_measures()) {
    if (options.bot) {
      const Edition edition(recipe);
      edition.resolve(options.play);
      if (options.play.hero.empty()) classes_ = edition.classes();
    }
    const bool force = options.overwrite == Overwrite::force;
    if (const std::optional<std::filesystem::path>& file = options.report) {
      for_report(*file, [&] { formats::require_replaceable(*file, force, "file"); });
    }
    if (options.log) log_.emplace(*options.log, options.first, force);
  }

  void run(const std::function<void(const SweepResult&)>& report) {
    const int cores = tbb::this_task_arena::max_concurrency();
    const int threads = options_->threads > 0 ? std::min(options_->threads, cores) : cores;
    tbb::task_arena(threads).execute([&] {
      if (log_) require_same_sweep(*log_);
      run_pipeline(threads, report);
    });
    if (options_->report) write_charts(*options_->report);
  }

 private:
  struct Trial {
    SweepResult result;
    formats::Specimen specimen;
  };

  void run_pipeline(int threads, const std::function<void(const SweepResult&)>& report) {
    std::optional<std::int64_t> next;
    if (options_->first <= options_->last) next = options_->first;
    std::int64_t logged = log_ ? log_->size() : 0;
    std::int64_t matches = 0;
    std::atomic<bool> has_enough = false;
    const auto deal = [&](tbb::flow_control& flow) -> SweepResult {
      if (!next || has_enough) {
        flow.stop();
        return {};
      }
      const std::int64_t seed = *next;
      next = seed < options_->last ? std::optional(seed + 1) : std::nullopt;
      return {.seed = seed, .logged = logged-- > 0 ? log_->read() : ""};
    };
    const auto make = [&](SweepResult dealt) { return try_seed(std::move(dealt)); };
    const auto hand_over = [&](const Trial& trial) {
      // Other threads may have run ahead, and how far must not show.
      if (has_enough) return;
      if (log_ && trial.result.logged.empty()) log_->append(trial.result.json());
      chart(trial);
      report(trial.result);
      has_enough = trial.result.matches && ++matches == options_->most_matches;
    };
    using tbb::filter_mode;
    tbb::parallel_pipeline(
        4 * static_cast<std::size_t>(threads),
        tbb::make_filter<void, SweepResult>(filter_mode::serial_in_order, deal) &
            tbb::make_filter<SweepResult, Trial>(filter_mode::parallel, make) &
            tbb::make_filter<Trial, void>(filter_mode::serial_in_order, hand_over));
  }

  /// A line holds the hashes of its world and its game, so it vouches for all that made them.
  void require_same_sweep(const SweepLog& log) const {
    const std::vector<SweepLog::Entry>& samples = log.samples();
    std::vector<std::string> lines(samples.size());
    tbb::parallel_for(std::size_t{0}, samples.size(), [&](std::size_t index) {
      lines[index] = try_seed({.seed = samples[index].seed}).result.json();
    });
    for (std::size_t index = 0; index < samples.size(); ++index) {
      if (lines[index] == samples[index].line) continue;
      log.refuse(samples[index].seed, "it is from another recipe, pack, bot or version");
    }
  }

  Trial try_seed(SweepResult dealt) const {
    Trial trial{std::move(dealt)};
    try {
      if (trial.result.logged.empty() || measures_) make_world(trial);
    } catch (const std::exception& error) {
      // Not only an Error: whatever goes wrong, the seed that shows it is worth having.
      trial.result.summary.reset();
      trial.result.failure = error.what();
    }
    take_figures(trial.result);
    take_measures(trial.specimen, trial.result);
    search_.judge(trial.result);
    return trial;
  }

  void make_world(Trial& trial) const {
    SweepResult& result = trial.result;
    const World world(*recipe_, std::to_string(result.seed));
    const worldgen::ProvedWorld& made = world.parts_->proved;
    if (measures_) trial.specimen = formats::specimen_of(made.world, made.survey);
    if (!result.logged.empty()) return;
    result.summary = world.summary();
    if (!options_->bot) return;
    PlayOptions play = options_->play;
    play.hero = classes_[static_cast<std::uint64_t>(result.seed) % classes_.size()];
    result.game = Session(world, play).run_bot(*options_->bot);
  }

  void chart(const Trial& trial) {
    last_tried_ = trial.result.seed;
    if (!trial.result.failure.empty()) {
      charts_.add_failure();
    } else if (trial.result.matches) {
      charts_.add(trial.result.seed, trial.specimen);
    }
  }

  void write_charts(const std::filesystem::path& file) const {
    std::string seeds = fmt::format("{} to {}", options_->first, last_tried_);
    if (!options_->where.empty()) seeds += " where " + options_->where;
    const auto write = [&](std::ostream& out) {
      charts_.write(recipe_->parts_->recipe.name, seeds, out);
    };
    const std::array<formats::OutputFile, 1> files{{{file.filename().string(), write}}};
    for_report(file, [&] { write_beside(file, files, options_->overwrite); });
  }

  const Recipe* recipe_;
  const SweepOptions* options_;
  std::vector<std::string> classes_;
  SeedSearch search_;
  bool measures_;  ///< A log does not hold them, so even its seeds' worlds are then made again.
  std::optional<SweepLog> log_;
  formats::SweepReport charts_;
  std::int64_t last_tried_ = 0;
};

void sweep(const Recipe& recipe, const SweepOptions& options,
           const std::function<void(const SweepResult&)>& report) {
  Sweeper(recipe, options).run(report);
}

}  // namespace wendgate
