#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "wendgate/logic/prover.hpp"
#include "wendgate/world/world.hpp"

namespace wendgate::formats {

/// A proved world of two small maps, in the base pack's terrain, that uses every field of a world.
world::World sample_world();
/// The same, with every part of the lore.
world::World storied_world();

logic::Verdict verdict_of(const world::World& world);

std::string contents(const std::filesystem::path& path);

/// `text` with its first `from` changed to `to`. Throws if it has none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace wendgate::formats
