#pragma once

#include "play/lighting.hpp"

namespace wendgate::ui {

/// What flares up and is gone: impacts, missiles, rising words and sparks.
class Effects {
 public:
  /// Plays a sprite's frames once.
  void burst(std::string sprite, Spot middle, bool mirrored = false);
  void launch(std::string sprite, Spot from, Spot to, int milliseconds);
  /// Words, a sprite or both rise from a spot. Those that would overlap wait their turn.
  void raise(Spot from, std::string words, Rgb colour, std::string sprite = {});
  /// In a bubble, in place of any other.
  void say(Spot from, std::string words);
  void scatter(Spot from, Rgb colour, int count);

  void update(int milliseconds);
  void clear() { *this = {}; }
  void add_glows(std::vector<Glow>& glows) const;
  void draw(const View& view, Canvas& canvas) const;
  void draw_words(const View& view, Canvas& canvas) const;

 private:
  struct Effect {
    Spot from;
    Spot to;
    int life = 0;
    int age = 0;  ///< Below 0 while it waits.
    std::string sprite;
    std::string words;
    Rgb colour = 0;
    bool mirrored = false;

    float progress() const { return static_cast<float>(age) / static_cast<float>(life); }
    Spot at() const { return from + (to - from) * progress(); }
  };

  std::vector<Effect> bursts_;
  std::vector<Effect> missiles_;
  std::vector<Effect> words_;
  std::vector<Effect> sparks_;
  std::vector<Effect> speech_;
  Random random_{1};
};

/// Draws a sprite that points right so that it points along `way`.
void draw_missile(Canvas& canvas, std::string_view sprite, Point middle, Spot way);

}  // namespace wendgate::ui
