#pragma once

#include <memory>

#include <SDL.h>

#include "wendgate/ui/app.hpp"

namespace wendgate::shell {

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

/// Starts SDL, and stops it again. Throws an Error if there is no display.
class Platform {
 public:
  Platform();
  Platform(const Platform&) = delete;
  Platform& operator=(const Platform&) = delete;
  ~Platform() { SDL_Quit(); }
};

/// Shows what an App draws, enlarged by a whole number.
class Window {
 public:
  /// A Platform and `art` must outlast it.
  Window(const render::SpriteBook& art, Size size);

  void show(ui::App& app);
  /// From where SDL says that the mouse is.
  Point to_canvas(Point in_window) const;

 private:
  Size pixel_size() const;
  void set_icon();

  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  Owned<SDL_Texture> texture_;
  ui::Canvas canvas_;
  bool is_fullscreen_ = false;
};

/// As large as suits the desktop.
Size usual_window_size();

}  // namespace wendgate::shell
