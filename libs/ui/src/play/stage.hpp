#pragma once

#include <map>

#include "play/camera.hpp"
#include "play/effects.hpp"
#include "play/land.hpp"
#include "play/puppet.hpp"
#include "wendgate/ui/app.hpp"

namespace wendgate::ui {

/// Large words that cross the screen for a moment.
struct Banner {
  static constexpr int life = 2600;

  std::string words;
  std::string sprite;
  int left = 0;  ///< Milliseconds.
};

/// Acts out a game's events, with their sounds. In a battle they are shown one after another.
/// Elsewhere they are shown at once, and nothing need wait for them.
class Stage {
 public:
  explicit Stage(const App& app);

  /// Takes in the last command's events.
  void observe(App& app);
  void update(App& app, int milliseconds);
  /// How long the next steps take, outside arcade combat.
  void set_stride(int milliseconds) { stride_ = milliseconds; }
  /// Shows the rest of a battle's turns faster.
  void hurry() { is_hurried_ = is_busy(); }
  /// The leader leans toward a cell that it cannot enter.
  void bump(const game::Game& game, Point cell);

  /// Whether turns of a battle are still being shown.
  bool is_busy() const { return clock_ < turns_end_; }
  /// Whether a defeat is being shown where it happened, though the game has moved the party on.
  bool is_falling() const { return fall_.has_value(); }
  /// The game to draw: the app's, but for during a fall.
  const game::Game& game(const App& app) const { return fall_ ? fall_->scene : app.game(); }
  /// How many of the log's latest sentences tell of what has not been shown yet.
  int untold() const;
  /// Whose turn is being shown, in a battle.
  game::ActorId actor_on_turn() const { return on_turn_; }
  /// Null for one who is not on stage.
  const Puppet* puppet(game::ActorId id) const;
  const Banner& banner() const { return banner_; }
  const Land& land() const { return land_; }
  View view(Size canvas) const { return camera_.view(canvas, clock_); }

  // Marks on the ground go between the first two, and marks on actors between the last two.
  void draw_land(const game::Game& game, const View& view, Canvas& canvas) const;
  void draw_actors(const game::Game& game, const View& view, Canvas& canvas);
  void draw_words(const View& view, Canvas& canvas) const;

 private:
  struct Cue {
    game::Event event;
    std::vector<Point> cells;  ///< That a skill strikes.
    int length = 0;            ///< Of a step or a flight, in milliseconds.
    bool is_told = false;      ///< In the log.
    std::optional<Sound> sound;
  };

  struct Fall {
    game::Game scene;
    int untold = 0;  ///< The log's sentences about what follows it.
  };

  void begin_scene(const game::Game& game);
  void begin_fall(const game::Game& game, std::span<const game::Event> last_events);
  void cast_puppets(const game::Game& game, std::span<const game::Event> events);
  void catch_up(const game::Game& game);
  Cue cue_for(const game::Game& game, const game::Event& event, bool in_turns) const;
  void schedule(const game::Game& game, std::span<const game::Event> events);
  void perform_due(App& app);
  Spot focus(const game::Game& game) const;
  void announce(std::string words, std::string sprite = {});
  void draw_shots(const game::Game& game, const View& view, Canvas& canvas) const;

  // In stage_cues.cpp.
  void perform(App& app, const Cue& cue);
  void perform_by(App& app, const Cue& cue, Puppet& puppet);
  void show_step(App& app, const Cue& cue, Puppet& puppet);
  void show_action(App& app, const Cue& cue, Puppet& puppet);
  void show_landing(App& app, const Cue& cue);
  void show_wound(App& app, const game::Event& event, Puppet& puppet);
  void show_use(App& app, game::ObjectRef ref);

  Land land_;
  Lighting lighting_;
  Effects effects_;
  Camera camera_;
  std::map<game::ActorId, Puppet> puppets_;
  std::multimap<std::int64_t, Cue> cues_;  ///< By when they are due.
  std::vector<Point> remains_;
  std::optional<Fall> fall_;
  Banner banner_;
  std::string place_;
  int map_ = 0;
  std::int64_t clock_ = 0;
  std::int64_t turns_end_ = 0;
  std::int64_t ticked_at_ = 0;
  std::int64_t arrived_at_ = 0;
  Size canvas_ = least_canvas;
  game::ActorId on_turn_ = 0;
  int stride_ = 130;
  int smarting_ = 0;  ///< Milliseconds for which the screen's edges are red.
  bool was_in_battle_ = false;
  bool is_hurried_ = false;
};

}  // namespace wendgate::ui
