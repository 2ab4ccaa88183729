#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "wendgate/bots/bot.hpp"
#include "wendgate/content/pack.hpp"
#include "wendgate/game/game.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/play_options.hpp"

// Playing a world, with the engine's own types, for the window and the text mode. It is not
// installed: other programs use game.hpp.
//
// Bad input is reported by throwing wendgate::Error. A Session belongs to one
// thread at a time, and separate ones are independent.

namespace wendgate {

struct LoadedPacks;

/// Packs with their rulebook. Cheap to copy.
class Edition {
 public:
  /// The built-in pack.
  Edition();
  /// The same, with these over it.
  explicit Edition(const PackFolders& packs);
  /// Those that a recipe makes its worlds from.
  explicit Edition(const Recipe& recipe);

  const content::PackFiles& files() const { return *files_; }
  const content::Rulebook& rules() const { return *rules_; }

  /// The ids of the heroes' classes, the default first.
  std::vector<std::string> classes() const;
  /// Throws an Error that offers the nearest word for one that is unknown.
  game::Options resolve(const PlayOptions& options) const;

 private:
  friend class Session;
  explicit Edition(std::shared_ptr<const LoadedPacks> packs);

  std::shared_ptr<const LoadedPacks> packs_;
  std::shared_ptr<const content::PackFiles> files_;
  std::shared_ptr<const content::Rulebook> rules_;
};

/// A game, and the files that it is kept in.
class Session {
 public:
  Session(const World& world, const PlayOptions& options);
  /// A new game in a world's folder, or on a Tiled or LDtk project. Each of `packs` takes the
  /// place of the one of its name that the world keeps, or else goes over those.
  static Session begin(const std::filesystem::path& world, const PlayOptions& options,
                       const PackFolders& packs = {});
  /// Goes on from a save. A damaged one is refused, and left as it is.
  static Session load(const std::filesystem::path& save);
  /// Plays a recording through. Throws an Error if it does not end as it did when it was made.
  static Session replay(const std::filesystem::path& recording);

  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  const game::Game& game() const;
  const Edition& edition() const;
  /// Equal for equal states, on every machine.
  std::string hash() const;

  /// As `Game::act`, but it also records and autosaves.
  bool act(const game::Command& command);

  /// Lets a bot play on to the end, or to its limits. That is recorded, but not autosaved.
  BotGame run_bot(bots::Style style);

  /// Writes atomically, and keeps the save that was there as `FILE.previous`. It never replaces a
  /// file that is not a whole save.
  void save(const std::filesystem::path& file) const;
  /// From now on, saves there on each change of map, every few minutes' play, and at the end.
  void autosave_to(const std::filesystem::path& file);
  /// Empty if there is none.
  const std::filesystem::path& autosave_file() const;
  /// Why the last autosave failed, once; play goes on regardless. Empty if it did not.
  std::string take_autosave_failure();

  void start_recording();
  /// Writes the state in which recording started, and every command since.
  void write_recording(const std::filesystem::path& file) const;

 private:
  struct Parts;
  explicit Session(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

/// Whether a file is meant to be a save, even a damaged one.
bool is_save(const std::filesystem::path& file);

/// `$XDG_DATA_HOME/wendgate/saves`, by default under `~/.local/share`.
std::filesystem::path saves_folder();
/// The `.save` files there, the latest first.
std::vector<std::filesystem::path> list_saves();
/// A file there that does not exist yet, named after the game's seed, class and combat system.
std::filesystem::path new_save_file(const game::Game& game);

}  // namespace wendgate
