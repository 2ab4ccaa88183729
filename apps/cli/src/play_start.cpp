#include "play_start.hpp"

#include <cstdio>
#include <random>

#include <fmt/core.h>

#include "wendgate/logic/prover.hpp"
#include "wendgate/packs.hpp"

namespace wendgate::cli {
namespace fs = std::filesystem;
namespace {

std::optional<fs::path> save_to_load(const PlayArguments& arguments) {
  if (arguments.input && is_save(*arguments.input)) return *arguments.input;
  if (!arguments.resume) return std::nullopt;
  const std::vector<fs::path> saves = list_saves();
  if (saves.empty()) throw Error(saves_folder().string(), "there is no save to continue");
  return saves.front();
}

/// A world on disk may have been drawn or edited by hand.
Session begin_in_files(const std::string& world, const PlayArguments& arguments) {
  Session session = Session::begin(world, arguments.options(), arguments.packs);
  const logic::Verdict verdict =
      logic::prove(session.game().setting().survey().graph, {.traces = false}).verdict;
  if (verdict != logic::Verdict::proved) {
    fmt::print(stderr, "wendgate: {0}: its verdict is {1}; see wendgate check {0}\n", world,
               name_of(verdict));
  }
  return session;
}

Session start(const PlayArguments& arguments, const std::optional<fs::path>& saved) {
  if (saved) {
    if (arguments.combat || arguments.hero || arguments.difficulty || arguments.permadeath) {
      throw Error(saved->string(), "a save keeps its own combat system, class and difficulty");
    }
    if (!arguments.packs.empty()) throw Error(saved->string(), "a save keeps its own packs");
    return Session::load(*saved);
  }
  if (arguments.input) return begin_in_files(*arguments.input, arguments);
  const Recipe recipe(recipe_for(arguments.recipe, arguments.packs), arguments.packs);
  return {World(recipe, seed_or_random(arguments.seed)), arguments.options()};
}

}  // namespace

PlayOptions PlayArguments::options() const {
  const PlayOptions usual;
  return {combat.value_or(usual.combat), hero.value_or(usual.hero),
          difficulty.value_or(usual.difficulty), permadeath};
}

std::string seed_or_random(const std::optional<std::string>& seed) {
  return seed ? *seed : std::to_string(std::random_device{}() % 1'000'000);
}

Session open_session(const PlayArguments& arguments) {
  const std::optional<fs::path> saved = save_to_load(arguments);
  Session session = start(arguments, saved);
  if (arguments.save) {
    if (fs::exists(*arguments.save) && !(saved && fs::equivalent(*saved, *arguments.save))) {
      throw Error(*arguments.save, "it exists already; go on with it, or choose another name");
    }
    session.autosave_to(*arguments.save);
  } else if (!arguments.no_save && !arguments.bot) {
    // A previous copy is the last resort, so it is never written over by going on from it.
    const bool goes_on = saved && saved->extension() != ".previous";
    session.autosave_to(goes_on ? *saved : new_save_file(session.game()));
  }
  if (arguments.record) {
    if (fs::exists(*arguments.record)) throw Error(*arguments.record, "it exists already");
    session.start_recording();
  }
  return session;
}

void close_session(const Session& session, const PlayArguments& arguments) {
  const bool is_worth_keeping = session.game().state().tally.turns > 0 || arguments.save;
  if (!session.autosave_file().empty() && is_worth_keeping) session.save(session.autosave_file());
  if (arguments.record) session.write_recording(*arguments.record);
}

}  // namespace wendgate::cli
