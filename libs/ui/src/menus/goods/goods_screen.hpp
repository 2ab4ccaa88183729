#pragma once

#include "menus/goods/cards.hpp"

namespace wendgate::ui {

/// What the screens of items share: the party, tabs of rows, and a card for the selected row.
class GoodsScreen : public Menu {
 public:
  void draw(const App& app, Canvas& canvas) final;

 protected:
  /// Something to do with the selected row.
  struct Deed {
    std::string label;  ///< Empty if the game will refuse it, and say why.
    game::Command command;
  };
  struct Shelf {
    std::string label;
    std::string if_empty;
    std::vector<List::Row> rows;
    game::Stacks stacks;  ///< By row, unless the rows are not items.
  };

  /// `opener` closes it too.
  GoodsScreen(const game::Game& game, std::string title, Action opener);

  /// One for each tab.
  virtual std::vector<Shelf> shelves(const game::Game& game) const = 0;
  /// The first is done by `Action::confirm`, and the second by `Action::alternate`.
  virtual std::vector<Deed> deeds(const game::Game& game, game::Stack stack) const = 0;
  /// For the foot of the selected item's card.
  virtual std::vector<Log::Line> footnotes(const game::Game& /*game*/,
                                           game::ItemId /*item*/) const {
    return {};
  }
  virtual void perform(App& app, const game::Command& command);
  virtual void draw_other_card(const game::Game& /*game*/, Canvas& /*canvas*/, Rect /*room*/,
                               int /*row*/) const {}

  void respond(App& app, const Input& input) final;
  /// Must follow construction, and each change of the game.
  void restock(const game::Game& game);
  int selected_row() const { return list_.selected(); }

  Tabs tabs;
  PartyStrip party;

 private:
  game::Stack selected() const;
  std::vector<Deed> present_deeds(const game::Game& game) const;
  void offer(App& app, const std::vector<Deed>& deeds);

  std::string title_;
  Action opener_;
  std::vector<Shelf> shelves_;
  List list_;
  Log::Line news_;
};

}  // namespace wendgate::ui
