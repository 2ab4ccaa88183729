#pragma once

#include "play/choices.hpp"
#include "play/view.hpp"

// Jobs, gathering and crafting, on the play screen.

namespace wendgate::ui {

/// The chore that the interact key would do, or only the one at `cell`.
std::optional<Interaction> chore_at_hand(const game::Game& game, std::optional<Point> cell);
/// The same for a notice board, a station or something to gather. For the first two, the command
/// is an `enlist` or a `craft` with no keyword, which stands for their screen.
std::optional<Interaction> work_at_hand(const game::Game& game, std::optional<Point> cell);

/// A glint on all that can be gathered, and a sign over each chore.
void draw_work_marks(const game::Game& game, const View& view, Canvas& canvas);

}  // namespace wendgate::ui
