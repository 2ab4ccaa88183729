#include "prover/study.hpp"

#include <utility>

#include "prover/ample_keys.hpp"
#include "prover/harmless.hpp"

namespace wendgate::logic {

Study study_from(const Board& board, const Position& origin, const Outlook& outlook, Perils perils,
                 Reductions& reductions) {
  const Landmarks landmarks(board, origin, outlook);
  Study study{.origin = origin.at,
              .homing = find_homing(landmarks, reductions),
              .harmless = Marks(board.size())};
  if (perils == Perils::ignored) {
    study.hides_perils = !std::exchange(study.homing.perilous, {}).empty();
  }
  if (!reductions.allows(Reduction::gather)) return study;

  study.harmless = find_harmless(board, outlook, study.homing, Marks(board.names()));
  if (!reductions.allows(Reduction::ample_keys)) return study;

  KeySupply supply = count_keys(landmarks, study.homing, study.harmless);
  study.shortages = std::move(supply.shortages);
  for (NameId name = 0; name < board.names(); ++name) {
    if (!supply.ample.has(name)) continue;
    reductions.note_use(Reduction::ample_keys);
    study.harmless = find_harmless(board, outlook, study.homing, supply.ample);
    break;
  }
  return study;
}

}  // namespace wendgate::logic
