#pragma once

#include "menus/parts/page.hpp"
#include "toolkit/list.hpp"
#include "wendgate/game/journal.hpp"

namespace wendgate::ui {

/// The journal's list of the story and the quests, beside all that is known of the one selected.
class QuestsPane {
 public:
  explicit QuestsPane(const App& app);

  bool is_empty() const { return entries_.empty(); }
  /// Whether the selected one is open, and is not followed already.
  bool can_follow(const App& app) const;
  void handle(App& app, const Input& input);
  void draw(Canvas& canvas, Rect area);

 private:
  void refresh(const App& app);

  std::vector<game::JournalEntry> entries_;
  List list_;
  Page page_;
};

}  // namespace wendgate::ui
