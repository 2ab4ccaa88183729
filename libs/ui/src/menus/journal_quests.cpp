#include "menus/journal_quests.hpp"

#include <algorithm>
#include <ranges>

namespace wendgate::ui {
namespace {

using game::JournalEntry;
using Status = JournalEntry::Status;

std::vector<Page::Entry> details_of(const JournalEntry& entry) {
  std::vector<Page::Entry> lines{{.text = entry.title, .colour = ink::gold}};
  if (entry.status != Status::open) {
    const bool is_failed = entry.status == Status::failed;
    lines.push_back(
        {.text = is_failed ? "Failed" : "Finished", .colour = is_failed ? ink::bad : ink::good});
  }
  if (!entry.tasks.empty()) lines.push_back(Page::heading("To do"));
  for (const JournalEntry::Task& task : entry.tasks) {
    lines.push_back({.text = task.step->task, .note = task.advice, .sprite = "icon_alert"});
  }
  lines.push_back(Page::heading("What is known"));
  lines.push_back({.text = entry.summary});
  if (!entry.done.empty()) lines.push_back(Page::heading("So far, latest first"));
  for (const std::string& deed : std::views::reverse(entry.done)) {
    lines.push_back({.text = deed, .colour = ink::quiet});
  }
  return lines;
}

}  // namespace

QuestsPane::QuestsPane(const App& app) : entries_(game::journal(app.game())) {
  if (is_empty()) return;
  refresh(app);
  const auto followed = std::ranges::find(entries_, app.followed(), &JournalEntry::quest);
  if (followed != entries_.end()) list_.select(static_cast<int>(followed - entries_.begin()));
  refresh(app);
}

void QuestsPane::refresh(const App& app) {
  std::vector<List::Row> rows;
  rows.reserve(entries_.size());
  for (const JournalEntry& entry : entries_) {
    const bool is_open = entry.status == Status::open;
    Rgb colour = is_open ? ink::plain : ink::quiet;
    std::string sprite = entry.status == Status::failed ? "icon_no" : "icon_star";
    if (is_open) sprite = entry.quest == nullptr ? "icon_dungeon" : "icon_speech";
    if (is_open && entry.quest == app.followed()) {
      colour = ink::gold;
      sprite = "icon_alert";
    }
    rows.push_back({.label = entry.title, .sprite = std::move(sprite), .colour = colour});
  }
  list_.set_rows(std::move(rows));
  page_.set_entries(details_of(entries_[list_.selected()]));
}

bool QuestsPane::can_follow(const App& app) const {
  const JournalEntry& entry = entries_[list_.selected()];
  return entry.status == Status::open && entry.quest != app.followed();
}

/// Up and down choose a quest, and left, right and the wheel turn its page.
void QuestsPane::handle(App& app, const Input& input) {
  if (input.kind == Input::Kind::wheel || input.is(Action::left) || input.is(Action::right)) {
    page_.handle(input);
    return;
  }
  if (input.is(Action::confirm)) return;
  const int before = list_.selected();
  const bool is_chosen = list_.handle(app, input) == List::Outcome::chosen;
  const bool follows = (is_chosen || input.begins(Action::alternate)) && can_follow(app);
  if (follows) {
    app.follow(entries_[list_.selected()].quest);
    app.play(Sound::choose);
  }
  if (follows || list_.selected() != before) refresh(app);
}

void QuestsPane::draw(Canvas& canvas, Rect area) {
  const Rect side = cut_left(area, area.width * 7 / 20);
  draw_well(canvas, side);
  list_.draw(canvas, side.grown(-2));
  cut_left(area, 8);
  page_.draw(canvas, area);
}

}  // namespace wendgate::ui
