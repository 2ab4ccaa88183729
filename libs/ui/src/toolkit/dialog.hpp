#pragma once

#include <functional>

#include "toolkit/list.hpp"

namespace wendgate::ui {

struct Choice {
  std::string label;
  std::function<void(App&)> action;  ///< Called once the dialog has closed. It may be empty.
};

std::vector<List::Row> rows_of(const std::vector<Choice>& choices);

/// Some words and a few answers. Cancelling chooses none of them.
struct Dialog {
  std::string title;
  std::string text;
  std::string sprite;  ///< Shown large beside the text, if there is one.
  std::vector<Choice> choices{{"Close"}};
};

/// Its screen's name is "dialog".
void open_dialog(App& app, Dialog dialog);

}  // namespace wendgate::ui
