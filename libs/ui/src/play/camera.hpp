#pragma once

#include "play/view.hpp"

namespace wendgate::ui {

/// Keeps exact pace with what walks, so that it never trembles, and glides after what leaps.
class Camera {
 public:
  void cut_to(Spot focus) {
    focus_ = focus;
    lag_ = {};
  }

  void follow(Spot focus, int milliseconds) {
    constexpr float fastest_walk = 0.4F;
    const auto time = static_cast<float>(milliseconds);
    if ((focus - focus_).length() > fastest_walk * time) lag_ = lag_ + focus_ - focus;
    focus_ = focus;
    lag_ = lag_ * std::exp(-time / 130);
    shaking_ = std::max(0, shaking_ - milliseconds);
  }

  void shake(int milliseconds) { shaking_ = std::max(shaking_, milliseconds); }
  Spot focus() const { return focus_; }

  View view(Size canvas, std::int64_t now) const {
    const int reach = std::min(3, (shaking_ + 79) / 80);
    const Point tremor =
        Point{whim({0, 0}, now / 30, 3) - 1, whim({1, 0}, now / 30, 3) - 1} * reach;
    // A little above the middle, since more lies over the foot of the screen than over its head.
    const Point middle{canvas.width / 2, canvas.height / 2 - 8};
    return {Rect::of(focus_.rounded() + lag_.rounded() + tremor - middle, canvas), now};
  }

 private:
  Spot focus_;
  Spot lag_;
  int shaking_ = 0;
};

}  // namespace wendgate::ui
