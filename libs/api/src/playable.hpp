#pragma once

#include <filesystem>
#include <memory>

#include "packs/loaded_packs.hpp"
#include "wendgate/formats/reader_notes.hpp"
#include "wendgate/game/setting.hpp"

namespace wendgate {

/// The world that was read from `path`, ready to play. Throws an Error that names the file and the
/// object if the game cannot keep what the proof assumes, or if the packs lack what it holds.
inline std::shared_ptr<const game::Setting> setting_of(
    world::World world, const std::shared_ptr<const LoadedPacks>& packs,
    const std::filesystem::path& path, const formats::ReaderNotes& notes) {
  try {
    return std::make_shared<const game::Setting>(
        std::move(world), std::shared_ptr<const content::Rulebook>(packs, &packs->rules));
  } catch (const Error& error) {
    throw Error(path.string(), notes.located(error.what()));
  }
}

}  // namespace wendgate
