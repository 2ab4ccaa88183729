#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <stdexcept>

#include <fmt/core.h>

#include "bench.hpp"
#include "wendgate/check.hpp"
#include "wendgate/wendgate.h"

// The first three columns do the same work, from files to files, though only a new process has to
// read the built-in pack. The last two are what only a library can do: they start with the recipe
// or the world in memory, and generate writes nothing.

namespace wendgate::bench {
namespace {

namespace fs = std::filesystem;

constexpr const char* seed = "1";
constexpr std::string_view line = "{:<28} {:>13} {:>9} {:>9} {:>16} {:>14}\n";

void must(wendgate_error* error) {
  if (error != nullptr) throw std::runtime_error(wendgate_error_message(error));
}

/// Calls a function of the C API that makes a handle.
template <class Handle, class Function, class... Arguments>
auto made(void (*release)(Handle*), Function make, Arguments... arguments) {
  Handle* handle = nullptr;
  must(make(arguments..., &handle));
  return std::unique_ptr<Handle, void (*)(Handle*)>(handle, release);
}

auto c_recipe(const char* preset) {
  return made(wendgate_recipe_free, wendgate_recipe_open, preset, nullptr);
}

auto c_world(const wendgate_recipe* recipe) {
  return made(wendgate_world_free, wendgate_world_generate, recipe, seed, nullptr);
}

template <class Function, class Level>
void c_check(Function check, Level level) {
  wendgate_proof_info info;
  must(wendgate_proof_read(made(wendgate_proof_free, check, level, nullptr).get(), &info));
}

struct Job {
  std::string name;
  std::vector<std::string> command;
  std::array<std::function<void()>, 4> calls;
};

/// The columns take turns, so that a busy moment slows them alike. Each starts with no `out`.
void print_times(Job job, const fs::path& out) {
  job.command.insert(job.command.begin(), WENDGATE_PROGRAM);
  std::array<double, 5> least{};
  double spent = 0;
  for (int round = 0; round < 3 || spent < 2; ++round) {
    for (std::size_t column = 0; column < least.size(); ++column) {
      if (column > 0 && !job.calls[column - 1]) continue;
      fs::remove_all(out);
      const double seconds =
          column == 0 ? seconds_to_run(job.command) : time_batch(job.calls[column - 1]);
      least[column] = round == 0 ? seconds : std::min(least[column], seconds);
      spent += seconds;
    }
  }
  const auto cell = [&](int column) {
    return least[column] > 0 ? fmt::format("{:.1f}", least[column] * 1e3) : "";
  };
  fmt::print(line, job.name, cell(0), cell(1), cell(2), cell(3), cell(4));
  std::fflush(stdout);
}

void compare_on(const std::string& preset, const fs::path& scratch) {
  const fs::path saved = scratch / "saved";
  const fs::path tiled = scratch / "tiled";
  const fs::path out = scratch / "out";
  const Recipe recipe(preset);
  const World world(recipe, seed);
  const auto own_recipe = c_recipe(preset.c_str());
  const auto own_world = c_world(own_recipe.get());
  fs::remove_all(scratch);
  world.save(saved);
  world.export_to(ExportFormat::tiled, tiled);

  const auto c_generate = [&] {
    must(wendgate_world_save(c_world(c_recipe(preset.c_str()).get()).get(), out.c_str(), nullptr));
  };
  print_times({"Generate " + preset,
               {"generate", preset, "--seed", seed, "--out", out},
               {[&] { World(Recipe(preset), seed).save(out); }, c_generate,
                [&] { keep(World(recipe, seed)); }, [&] { c_world(own_recipe.get()); }}},
              out);
  print_times(
      {"Export " + preset + " for Tiled",
       {"export", saved, "--to", "tiled", "--out", out},
       {[&] { export_world(saved, ExportFormat::tiled, out); },
        [&] { must(wendgate_export_file(saved.c_str(), nullptr, "tiled", out.c_str(), nullptr)); },
        [&] { world.export_to(ExportFormat::tiled, out); },
        [&] { must(wendgate_world_export(own_world.get(), "tiled", out.c_str(), nullptr)); }}},
      out);
  print_times(
      {"Check " + preset,
       {"check", saved},
       {[&] { keep(check(saved)); }, [&] { c_check(wendgate_check_file, saved.c_str()); },
        [&] { keep(check(world)); }, [&] { c_check(wendgate_check_world, own_world.get()); }}},
      out);
  print_times({"Check that export",
               {"check", tiled},
               {[&] { keep(check(tiled)); }, [&] { c_check(wendgate_check_file, tiled.c_str()); }}},
              out);
  fs::remove_all(scratch);
}

}  // namespace

void compare_interfaces() {
  fmt::print("\n");
  fmt::print(line, "CPU time in ms", "Command line", "C++", "C", "C++, in memory", "C, in memory");
  for (const char* preset : {"dungeon", "epic"}) {
    compare_on(preset, fs::path(WENDGATE_PROGRAM).replace_filename("bench-worlds"));
  }
}

}  // namespace wendgate::bench
