#pragma once

#include <deque>

#include "menus/atlas/findings.hpp"
#include "wendgate/ui/app.hpp"

namespace wendgate::ui {

/// What the play screen has still to tell of the story, and where its sign points.
class Tidings {
 public:
  explicit Tidings(const App& app) { find_lead(app); }

  void observe(App& app);
  /// Opens the next page that is waiting. False if there is none.
  bool open_page(App& app);
  /// Where the followed quest leads, on the party's map.
  std::optional<Finding> sign(const App& app);

 private:
  void find_lead(const App& app);

  std::deque<game::Event> pages_;
  const world::Quest* followed_ = nullptr;
  std::optional<Finding> lead_;
};

}  // namespace wendgate::ui
