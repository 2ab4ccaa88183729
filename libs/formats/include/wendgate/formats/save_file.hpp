#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "wendgate/game/command.hpp"
#include "wendgate/game/setting.hpp"

// Saves and recordings. Each holds its whole world and its packs, so it needs no other file.
// An Error names the cause, and not the file.

namespace wendgate::formats {

/// The version that is written. This one and all before it are read.
inline constexpr int save_version = 1;
inline constexpr std::size_t largest_save_file = std::size_t{256} << 20;

/// A game's state as JSON, the same on every platform. Content is named by its ids.
std::string state_text(const game::Setting& setting, const game::State& state);
/// The result is sound, and lacks only the actors' stats.
game::State parse_state(const game::Setting& setting, std::string_view json);
std::uint64_t hash_of(const game::Setting& setting, const game::State& state);

/// The commands that followed a save, and the hash of the state that they led to.
struct Sequel {
  std::vector<game::Command> commands;
  std::uint64_t hash = 0;
};

struct Save {
  std::shared_ptr<const game::Setting> setting;
  game::State state;
  std::optional<Sequel> sequel;  ///< Makes it a recording.
};

/// Writes the saves of one setting, and packs its world just once for them all.
class SaveWriter {
 public:
  /// `packs` is the text of those that the setting's rules were read from.
  SaveWriter(std::shared_ptr<const game::Setting> setting, std::string_view packs);

  std::string bytes(const game::State& state, const Sequel* sequel = nullptr) const;

 private:
  std::shared_ptr<const game::Setting> setting_;
  std::string head_;
};

/// Whether a file that starts with these bytes is meant to be one.
bool looks_like_save(std::string_view start);
/// Throws an Error unless it is a save that is whole, and of a known version. It is quick.
void require_whole_save(std::string_view bytes);
/// The text that its writer was given, from which to read the rules for `parse_save`.
std::string packs_in_save(std::string_view bytes);
/// Refuses a file that is cut short or damaged anywhere.
Save parse_save(std::string_view bytes, std::shared_ptr<const content::Rulebook> rules);

}  // namespace wendgate::formats
