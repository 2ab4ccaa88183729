#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "wendgate/ui/canvas.hpp"

namespace wendgate::ui {

/// The latest of what the player has been told.
class Log {
 public:
  struct Line {
    std::string text;
    Rgb colour = ink::plain;
    int times = 1;
    std::int64_t told_at = 0;  ///< By the App's clock.

    /// With its count, if it was repeated: "The wolf misses. (x3)"
    std::string folded() const;
  };

  /// Ignores empty text.
  void add(std::string text, Rgb colour, std::int64_t now);
  /// The oldest first.
  const std::deque<Line>& lines() const { return lines_; }

 private:
  std::deque<Line> lines_;
};

}  // namespace wendgate::ui
