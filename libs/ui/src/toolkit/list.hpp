#pragma once

#include "wendgate/ui/app.hpp"

namespace wendgate::ui {

/// Rows to choose from, by keys, mouse or pad. It scrolls, and makes its own sounds.
class List {
 public:
  struct Row {
    std::string label;
    std::string detail;  ///< At the right.
    std::string sprite;  ///< At the left. If any row has one, all are a cell high.
    Rgb colour = ink::plain;
    bool enabled = true;      ///< Otherwise it can be selected, but not chosen.
    bool adjustable = false;  ///< Its detail has arrows, and gives `less` and `more`.
  };
  /// What an input did to the selected row. A right click, like `Action::back`, cancels.
  enum class Outcome : std::uint8_t { none, moved, chosen, less, more, cancelled };

  /// Keeps the selection where it was, if it can.
  void set_rows(std::vector<Row> rows);
  const std::vector<Row>& rows() const { return rows_; }
  /// 0 if there are no rows.
  int selected() const { return selected_; }
  void select(int row);

  int row_height() const;
  /// Enough to show every row.
  int height() const { return row_height() * static_cast<int>(rows_.size()); }

  /// The mouse finds the rows where they were last drawn.
  Outcome handle(App& app, const Input& input);
  /// Without focus, the selection is not shown.
  void draw(Canvas& canvas, Rect area, bool has_focus = true);

 private:
  int shown_rows() const { return std::max(1, area_.height / row_height()); }
  Outcome move_to(App& app, int row);
  Outcome choose(App& app, Outcome how) const;
  Outcome handle_mouse(App& app, const Input& input);
  void draw_row(Canvas& canvas, int index, Rect place, bool is_selected);

  std::vector<Row> rows_;
  int selected_ = 0;
  int first_ = 0;
  Rect area_;
  Rect less_arrow_;  ///< Of the selected row.
};

}  // namespace wendgate::ui
