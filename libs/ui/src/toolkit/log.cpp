#include "wendgate/ui/log.hpp"

namespace wendgate::ui {

std::string Log::Line::folded() const {
  return times == 1 ? text : text + " (x" + std::to_string(times) + ")";
}

void Log::add(std::string text, Rgb colour, std::int64_t now) {
  constexpr std::size_t most_lines = 500;
  if (text.empty()) return;
  if (!lines_.empty() && lines_.back().text == text) {
    ++lines_.back().times;
    lines_.back().told_at = now;
    return;
  }
  lines_.push_back({.text = std::move(text), .colour = colour, .told_at = now});
  if (lines_.size() > most_lines) lines_.pop_front();
}

}  // namespace wendgate::ui
