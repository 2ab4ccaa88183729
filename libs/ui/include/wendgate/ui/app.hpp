#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "wendgate/play.hpp"
#include "wendgate/render/scenery.hpp"
#include "wendgate/ui/canvas.hpp"
#include "wendgate/ui/log.hpp"
#include "wendgate/ui/outfit.hpp"
#include "wendgate/ui/settings.hpp"
#include "wendgate/ui/sound.hpp"

// The whole game as a player meets it, with no call to the platform. A shell, or a test, gives it
// input and time, and shows the canvas that it draws.

namespace wendgate::ui {

class App;

/// Only the top screen gets input and time. Those under it show through, unless it is opaque.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// For tests: "play", "inventory".
  virtual std::string_view name() const = 0;
  virtual bool is_opaque() const { return false; }
  virtual void handle(App& app, const Input& input) = 0;
  virtual void update(App& /*app*/, int /*milliseconds*/) {}
  /// The canvas may change its size between calls, so lay out afresh.
  virtual void draw(const App& app, Canvas& canvas) = 0;
  /// Every screen on the stack hears of each command, while `app.game().events()` are its events.
  virtual void observe(App& /*app*/) {}
};

/// What the command line asked for, of the games that are started.
struct Launch {
  PlayOptions play;  ///< The defaults of a new game, like `recipe`.
  std::string recipe = "adventure";
  PackFolders packs;
  std::filesystem::path skin;  ///< If empty, the art of the packs is drawn.
  bool saves = true;
  // The rest are for the first game only.
  std::filesystem::path save;      ///< If empty, a game keeps its own file or is given a new one.
  std::filesystem::path record;    ///< If not empty, a recording is written with each save.
  std::optional<bots::Style> bot;  ///< It plays, while the player watches.
};

class App {
 public:
  /// It has no screen until `show_title` or `start`, and quits when it has none.
  explicit App(Settings settings = {}, Launch launch = {});

  // For the shell.

  void handle(Input input);
  void update(int milliseconds);
  /// The detail of the canvas to draw on, in a window of that `scale`. Without a skin it is 1.
  int detail(int scale) const { return outfit_ ? outfit_->detail(scale) : 1; }
  void draw(Canvas& canvas);
  /// Those asked for since the last call.
  std::set<Sound> take_sounds() { return std::exchange(sounds_, {}); }
  bool has_quit() const { return has_quit_; }

  // Screens. One that is removed lasts until the call that it is in returns.

  void push(std::unique_ptr<Screen> screen);
  void pop();
  /// Leaves only the bottom screen.
  void close_menus();
  Screen& top() const { return *screens_.back(); }
  /// As if a key for it had been pressed and released.
  void trigger(Action action);

  /// Drops any game, without saving it.
  void show_title();
  /// Replaces every screen with the play screen, and begins to autosave.
  void start(Session session);
  /// Tells what the hero must do, if the game is new and no bot is playing it.
  void introduce();
  /// Ends the program. The shell then saves.
  void quit() { has_quit_ = true; }

  // The game.

  bool has_game() const { return session_.has_value(); }
  const Session& session() const { return *session_; }
  const game::Game& game() const { return session_->game(); }
  /// The game's world as tiles, which are too slow to compose for each screen that shows them.
  const std::shared_ptr<const render::Scenery>& scenery() const { return scenery_; }
  /// Screens give every command through this, which tells the log what came of it.
  bool act(const game::Command& command);
  /// The quest that the sign and the map point to. Null stands for the main story.
  const world::Quest* followed() const { return followed_; }
  void follow(const world::Quest* quest) { followed_ = quest; }
  /// Does nothing without a game. Throws an Error if a file cannot be written.
  void save() const;

  // The rest.

  const Edition& edition() const { return edition_; }
  const render::SpriteBook& art() const { return art_; }
  /// Null without a skin.
  const render::Skin* skin() const { return outfit_ ? &outfit_->skin() : nullptr; }
  const Launch& launch() const { return launch_; }
  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  const Log& log() const { return log_; }
  void tell(std::string text, Rgb colour = ink::plain) { log_.add(std::move(text), colour, now_); }
  void play(Sound sound) { sounds_.insert(sound); }

  /// Milliseconds since it was made.
  std::int64_t now() const { return now_; }
  bool is_held(Action action) const;
  bool uses_pad() const { return uses_pad_; }
  /// The title of its first key on the device last used. Empty if it has none there.
  std::string key_for(Action action) const;

 private:
  void read_skin(const content::PackFiles& files);

  Settings settings_;
  Launch launch_;
  Edition edition_;
  render::SpriteBook art_;
  std::optional<Outfit> outfit_;
  std::optional<Session> session_;
  std::shared_ptr<const render::Scenery> scenery_;
  std::filesystem::path recording_;
  Log log_;
  const world::Quest* followed_ = nullptr;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> removed_;
  std::set<Sound> sounds_;
  std::set<std::string> held_;
  std::string repeating_;
  std::int64_t now_ = 0;
  bool uses_pad_ = false;
  bool is_watched_ = false;
  bool has_quit_ = false;
};

}  // namespace wendgate::ui
