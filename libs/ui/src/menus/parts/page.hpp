#pragma once

#include "menus/parts/menu.hpp"

namespace wendgate::ui {

/// Paragraphs to read, which scroll by keys, wheel or pad.
class Page {
 public:
  struct Entry {
    std::string text;
    std::string note;    ///< Quietly, under it.
    std::string sprite;  ///< A cell's or an icon's, at the left.
    Rgb colour = ink::plain;
    bool is_heading = false;
  };

  static Entry heading(std::string text) { return {.text = std::move(text), .is_heading = true}; }

  void set_entries(std::vector<Entry> entries);
  void scroll_to_end() { first_ = static_cast<int>(entries_.size()); }
  void handle(const Input& input);
  void draw(Canvas& canvas, Rect area);

 private:
  std::vector<Entry> entries_;
  int first_ = 0;
  int shown_ = 1;  ///< How many entries were last drawn.
};

}  // namespace wendgate::ui
