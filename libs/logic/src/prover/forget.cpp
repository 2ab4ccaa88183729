#include "prover/forget.hpp"

#include <string_view>

#include "wendgate/core/hash.hpp"

namespace wendgate::logic {
namespace {

class Rememberer {
 public:
  explicit Rememberer(const Scene& scene)
      : scene_(scene),
        board_(scene.board),
        steps_(board_.size()),
        places_(board_.places),
        names_(board_.names()) {
    kept_.reserve(scene.outlook.order.size());
    record_.reserve(3 * scene.outlook.order.size());
  }

  Remainder run(Reductions& reductions) {
    const bool keeps_all = !reductions.allows(Reduction::forget);
    for (StepId id = 0; id < board_.size(); ++id) {
      if (!scene_.outlook.steps.has(id)) continue;
      const Step& step = board_.steps[id];
      const bool jumps = step.from == anywhere && step.moves();
      const bool may_not_return = !scene_.region.is_home() && scene_.region.excludes(step.to);
      if (keeps_all || step.wins() || jumps || may_not_return) keep_step(id);
    }
    for (const PlaceId place : scene_.perilous) keep_place(place);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < kept_.size(); ++next) describe(kept_[next]);
    record_.push_back(scene_.region.is_home() ? 1 : 0);

    for (const StepId id : scene_.outlook.order) {
      if (steps_.has(id) || !board_.steps[id].rule.has_effects()) continue;
      reductions.note_use(Reduction::forget);
      break;
    }
    const std::string_view bytes(reinterpret_cast<const char*>(record_.data()),
                                 std::span(record_).size_bytes());
    return {std::move(steps_), {hash_bytes(bytes, 0), hash_bytes(bytes, 1)}};
  }

 private:
  void keep_step(StepId id) {
    if (scene_.outlook.steps.has(id) && steps_.add(id)) kept_.push_back(id);
  }

  void keep_place(PlaceId place) {
    if (!scene_.region.excludes(place) || !places_.add(place)) return;
    for (const StepId id : board_.entering(place)) keep_step(id);
    for (const StepId id : board_.leaving(place)) {
      if (board_.steps[id].to != stays) keep_step(id);
    }
  }

  void keep_name(NameId name) {
    if (!names_.add(name)) return;
    record_.push_back(scene_.position.counts[name]);
    for (const StepId id : board_.writers(name)) keep_step(id);
  }

  /// Records all that the step's future depends on, and keeps that too. In the record a step is
  /// negative, a comparison goes by its address, and each name's count follows its first mention.
  void describe(StepId id) {
    const Step& step = board_.steps[id];
    // Where it starts needs no record, since every way into a place outside the region has one.
    record_.push_back(-1 - (std::int64_t{id} * 2 + (scene_.region.excludes(step.to) ? 1 : 0)));
    keep_place(step.from);
    keep_place(step.to);
    for (const Amount& cost : step.rule.spends) keep_name(cost.name);
    for_each_doubt(step.rule.needs, scene_.outlook.bounds,
                   [&](const Condition& comparison, bool /*wanted*/) {
                     record_.push_back(reinterpret_cast<std::uintptr_t>(&comparison) / 2);
                     keep_name(comparison.name());
                   });
  }

  const Scene& scene_;
  const Board& board_;
  Marks steps_;
  Marks places_;
  Marks names_;
  std::vector<StepId> kept_;
  std::vector<std::int64_t> record_;
};

}  // namespace

Remainder forget_the_rest(const Scene& scene, Reductions& reductions) {
  return Rememberer(scene).run(reductions);
}

std::optional<Marks> narrower_scope(const Scene& scene, const Remainder& remainder) {
  Marks scope(scene.board.size());
  std::size_t size = 0;
  for (const StepId id : scene.outlook.order) {
    const Step& step = scene.board.steps[id];
    const bool joins_region =
        step.is_walk() && !scene.region.excludes(step.from) && !scene.region.excludes(step.to);
    if (!joins_region && !remainder.steps.has(id)) continue;
    scope.add(id);
    ++size;
  }
  if (size * 8 > scene.outlook.order.size() * 7) return std::nullopt;
  return scope;
}

}  // namespace wendgate::logic
