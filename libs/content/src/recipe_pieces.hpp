#pragma once

#include <filesystem>

#include "pack_parts.hpp"

namespace wendgate::content {

/// As `read_pieces`, but Tiled maps are looked for in `folder`, and not among the pack's files.
void read_recipe_pieces(const std::vector<Field>& tables, const Pack& pack,
                        const std::filesystem::path& folder, std::vector<Piece>& pieces);

}  // namespace wendgate::content
