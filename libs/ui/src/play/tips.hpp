#pragma once

#include "wendgate/ui/app.hpp"

namespace wendgate::ui {

/// Explains each thing once, when the player first meets it.
class Tips {
 public:
  void update(App& app, int milliseconds);
  /// Empty if none is showing. It names the keys as they are now bound.
  std::string text(const App& app) const;

 private:
  int showing_ = -1;
  int age_ = 0;  ///< Milliseconds.
};

}  // namespace wendgate::ui
