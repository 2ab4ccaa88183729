#include <fmt/core.h>

#include "level_file.hpp"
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
  std::variant<logic::Graph, world::World> level = read_level(path, options.aliases);
  auto* maps = std::get_if<world::World>(&level);
  if (maps == nullptr) throw Error(path.string(), "a logic file has no cells, so it is no world");
  world::Survey survey = world::survey(*maps);
  within(path.string(), [&] { require_proved(survey.graph, options.most_states); });
  auto recipe = std::make_shared<Recipe::Parts>();
  recipe->packs = load_packs(layers_of_world(path, options.packs));
  return World(std::make_shared<Parts>(Parts{recipe, {std::move(*maps), std::move(survey)}}));
}

}  // namespace wendgate
