#include "window.hpp"

#include <algorithm>

namespace wendgate::shell {
namespace {

template <class Thing>
Owned<Thing> own(Thing* thing, void (*destroy)(Thing*)) {
  if (thing == nullptr) throw Error("cannot open the window", SDL_GetError());
  return {thing, destroy};
}

}  // namespace

Platform::Platform() {
  // Left to itself, SDL would fall back on a driver that shows nothing.
  const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  const bool is_asked = asked != nullptr && *asked != '\0';
  const bool has_video = SDL_Init(SDL_INIT_VIDEO) == 0;
  const std::string_view driver = has_video ? SDL_GetCurrentVideoDriver() : "";
  if (!has_video ||
      (!is_asked && (driver == "offscreen" || driver == "dummy" || driver == "evdev"))) {
    SDL_Quit();
    throw Error("there is no display to open a window on; play in the terminal with --text");
  }
  // The game does without either of these if it must.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  SDL_InitSubSystem(SDL_INIT_AUDIO);
}

Size usual_window_size() {
  constexpr Size unit{640, 360};
  SDL_Rect desktop{};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const int scale = std::max(2, std::min(desktop.w / unit.width, desktop.h / unit.height) * 5 / 6);
  const Size size{unit.width * scale, unit.height * scale};
  if (desktop.w == 0) return size;
  return {std::min(size.width, desktop.w), std::min(size.height, desktop.h)};
}

Window::Window(const render::SpriteBook& art, Size size)
    : window_(own(
          SDL_CreateWindow("Wendgate", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                           size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
          SDL_DestroyWindow)),
      renderer_(own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                    SDL_DestroyRenderer)),
      texture_(nullptr, SDL_DestroyTexture),
      canvas_(art, {}) {
  SDL_SetWindowMinimumSize(window_.get(), ui::least_canvas.width, ui::least_canvas.height);
  set_icon();
}

void Window::set_icon() {
  constexpr int scale = 4;
  constexpr int side = render::tile_size * scale;
  constexpr ui::Rgb backdrop = 0xff00ff;
  ui::Canvas icon(canvas_.art(), {side, side});
  icon.fill(icon.bounds(), backdrop);
  icon.sprite("creature_warrior", {}, {.scale = scale, .shadows = false});
  const auto surface =
      own(SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels().cells().data(), side, side, 32,
                                             side * sizeof(ui::Rgb), SDL_PIXELFORMAT_XRGB8888),
          SDL_FreeSurface);
  SDL_SetColorKey(surface.get(), SDL_TRUE, backdrop);
  SDL_SetWindowIcon(window_.get(), surface.get());
}

Size Window::pixel_size() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

Point Window::to_canvas(Point in_window) const {
  Size points;
  SDL_GetWindowSize(window_.get(), &points.width, &points.height);
  const Size pixels = pixel_size();
  const int scale = ui::scale_for(pixels);
  return {in_window.x * pixels.width / points.width / scale,
          in_window.y * pixels.height / points.height / scale};
}

void Window::show(ui::App& app) {
  if (std::exchange(is_fullscreen_, app.settings().fullscreen) != app.settings().fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), is_fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }
  const Size pixels = pixel_size();
  const int scale = ui::scale_for(pixels);
  // A tiling window manager may ignore the least size.
  const Size size{std::max(ui::least_canvas.width, (pixels.width + scale - 1) / scale),
                  std::max(ui::least_canvas.height, (pixels.height + scale - 1) / scale)};
  const int detail = app.detail(scale);
  if (size != canvas_.size() || detail != canvas_.detail()) {
    canvas_ = ui::Canvas(canvas_.art(), size, detail);
    texture_ = own(
        SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING,
                          size.width * detail, size.height * detail),
        SDL_DestroyTexture);
  }
  app.draw(canvas_);
  SDL_UpdateTexture(texture_.get(), nullptr, canvas_.pixels().cells().data(),
                    size.width * detail * static_cast<int>(sizeof(ui::Rgb)));
  const SDL_Rect place{0, 0, size.width * scale, size.height * scale};
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &place);
  SDL_RenderPresent(renderer_.get());
}

}  // namespace wendgate::shell
