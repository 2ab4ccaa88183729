#include <fmt/core.h>

#include "level_file.hpp"
#include "playable.hpp"
#include "wendgate/logic/prover.hpp"
#include "world_parts.hpp"

namespace wendgate {
namespace {

void require_proved(const logic::Graph& graph, std::optional<std::int64_t> most_states) {
  logic::validate(graph);
  logic::ProofOptions options{.traces = false};
  options.most_states = most_states.value_or(options.most_states);
  if (const logic::Verdict verdict = prove(graph, options).verdict;
      verdict != logic::Verdict::proved) {
    throw Error(fmt::format("its verdict is {}; check it to learn why", name_of(verdict)));
  }
}

}  // namespace

World World::load(const std::filesystem::path& path, const LoadOptions& options) {
  formats::ReaderNotes notes;
  world::World maps = read_maps(path, options.aliases, notes);
  tell_warnings(notes, true, options.warn);
  auto recipe = std::make_shared<Recipe::Parts>();
  recipe->packs = load_packs(layers_of_world(path, options.packs));
  const auto setting = setting_of(std::move(maps), recipe->packs, path, notes);
  within(path.string(), [&] { require_proved(setting->survey().graph, options.most_states); });
  return World(std::make_shared<Parts>(Parts{recipe, {setting->world(), setting->survey()}}));
}

}  // namespace wendgate
