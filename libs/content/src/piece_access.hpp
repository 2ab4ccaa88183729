#pragma once

#include "piece_parts.hpp"
#include "wendgate/content/pack.hpp"

namespace wendgate::content {

/// Works out `access` and what follows from it. Refuses a picture that could cut a floor in two,
/// let a corridor in through its side, or wall in something that the player needs.
void survey_piece(Piece& piece, const Canvas& canvas, const Pack& pack);

}  // namespace wendgate::content
