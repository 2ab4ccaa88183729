#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "play_start.hpp"
#include "wendgate/aliases.hpp"
#include "wendgate/check.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/plan.hpp"

namespace wendgate::cli {

enum class Status : std::uint8_t { success, stranded, bad_input, unknown };

struct SweepArguments {
  std::optional<std::string> log;
  std::string where;
  std::int64_t most_matches = 0;
};

/// Every option of every command.
struct Arguments {
  std::optional<std::string> recipe;
  std::string input;
  std::string out;
  std::optional<std::string> seed;
  std::string seeds;
  std::string skin;
  std::vector<std::string> rerolls;
  std::optional<std::string> size;
  std::optional<std::string> map_file;
  std::optional<std::string> report;
  PackFolders packs;
  Aliases aliases;
  PlanOptions plan;
  PlayArguments play;
  SweepArguments sweep;
  ExportFormat format = ExportFormat::tiled;
  std::int64_t budget = logic::ProofOptions{}.most_states;
  int threads = 0;
  bool json = false;
  bool force = false;
};

inline std::string seed_of(const Arguments& arguments) { return seed_or_random(arguments.seed); }
Recipe recipe_of(const Arguments& arguments);
Overwrite overwrite_of(const Arguments& arguments);
void tell_left_out(const Written& written, const Arguments& arguments);

Status run_generate(const Arguments& arguments);
Status run_check(const Arguments& arguments);
Status run_plan(const Arguments& arguments);
Status run_inspect(const Arguments& arguments);
Status run_export(const Arguments& arguments);
/// `words` are its arguments as typed, which the window reads for itself.
Status run_play(const PlayArguments& arguments, std::vector<char*> words);
Status run_pack_new(const Arguments& arguments);
Status run_pack_check(const Arguments& arguments);
Status run_skin(const Arguments& arguments);
Status run_sweep(const Arguments& arguments);

}  // namespace wendgate::cli
