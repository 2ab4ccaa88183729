#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

namespace wendgate::cli {

/// How far a sweep is, on standard error: one line that changes on a terminal, or else a line now
/// and then.
class Progress {
 public:
  explicit Progress(double seeds) : seeds_(seeds) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// A seed that took no work, since a log had it, says nothing of the pace.
  void count(bool took_work) {
    const Clock::time_point now = Clock::now();
    ++done_;
    worked_ += took_work ? 1 : 0;
    if (worked_ == 0) began_ = now;
    if (now - told_ >= (is_terminal_ ? Seconds(0.25) : Seconds(30))) {
      told_ = now;
      clear();
      text_ = text_at(now);
      if (!is_terminal_) fmt::print(stderr, "{}\n", text_);
    }
    if (is_terminal_ && !std::exchange(is_shown_, true)) fmt::print(stderr, "{}", text_);
  }

  /// Makes way for other output.
  void clear() {
    if (std::exchange(is_shown_, false)) std::fputs("\r\x1b[K", stderr);
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  std::string text_at(Clock::time_point now) const {
    std::string text =
        fmt::format("{:.0f} of {:.0f} seeds ({:.0f}%)", done_, seeds_, 100 * done_ / seeds_);
    if (worked_ == 0) return text;
    const double pace = worked_ / Seconds(now - began_).count();
    const double left = (seeds_ - done_) / pace;
    const bool is_near = left < 120;
    return fmt::format("{}, {:.1f} a second, {:.0f} {} left", text, pace,
                       is_near ? left : left / 60, is_near ? "s" : "min");
  }

  double seeds_;
  double done_ = 0;
  double worked_ = 0;
  bool is_terminal_ = isatty(STDERR_FILENO) == 1;
  bool is_shown_ = false;
  std::string text_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point told_ = began_;
};

}  // namespace wendgate::cli
