#include "menus/goods/goods_screen.hpp"

#include <ranges>

#include "toolkit/dialog.hpp"

namespace wendgate::ui {

GoodsScreen::GoodsScreen(const game::Game& game, std::string title, Action opener)
    : party(game), title_(std::move(title)), opener_(opener) {}

void GoodsScreen::restock(const game::Game& game) {
  shelves_ = shelves(game);
  list_.set_rows(shelves_[tabs.selected()].rows);
}

game::Stack GoodsScreen::selected() const {
  const game::Stacks& stacks = shelves_[tabs.selected()].stacks;
  return stacks.empty() ? game::Stack{} : stacks[list_.selected()];
}

std::vector<GoodsScreen::Deed> GoodsScreen::present_deeds(const game::Game& game) const {
  return selected().item ? deeds(game, selected()) : std::vector<Deed>{};
}

void GoodsScreen::perform(App& app, const game::Command& command) {
  news_ = act_from_menu(app, command);
  restock(app.game());
}

/// On its way to a prompt the mouse would select other rows, so a click asks what to do.
void GoodsScreen::offer(App& app, const std::vector<Deed>& deeds) {
  const content::Item& item = app.game().rules()[selected().item];
  Dialog dialog{.title = bare_title(item.title),
                .text = item.text,
                .sprite = "item_" + item.id,
                .choices = {}};
  for (const Deed& deed : deeds) {
    if (deed.label.empty()) continue;
    dialog.choices.push_back(
        {deed.label, [this, deed](App& owner) { perform(owner, deed.command); }});
  }
  dialog.choices.push_back({"Cancel"});
  open_dialog(app, std::move(dialog));
}

void GoodsScreen::respond(App& app, const Input& input) {
  if (closes(app, input, opener_)) return;
  const bool has_turned = tabs.handle(app, input, static_cast<int>(shelves_.size()));
  if (has_turned) list_.select(0);
  if (has_turned || party.handle(app, input)) {
    news_ = {};
    restock(app.game());
    return;
  }
  const List::Outcome outcome = list_.handle(app, input);
  if (outcome == List::Outcome::moved) news_ = {};
  const bool is_chosen = outcome == List::Outcome::chosen;
  if (!is_chosen && !input.begins(Action::alternate)) return;
  const std::vector<Deed> deeds = present_deeds(app.game());
  const std::size_t which = is_chosen ? 0 : 1;
  if (input.kind == Input::Kind::click && !deeds.empty()) {
    offer(app, deeds);
  } else if (which < deeds.size() && deeds[which].label.empty()) {
    GoodsScreen::perform(app, deeds[which].command);
  } else if (which < deeds.size()) {
    perform(app, deeds[which].command);
  }
}

void GoodsScreen::draw(const App& app, Canvas& canvas) {
  const game::Game& game = app.game();
  std::vector<Prompt> prompts;
  Action key = Action::confirm;
  for (const Deed& deed : present_deeds(game)) {
    if (!deed.label.empty()) prompts.push_back({key, deed.label});
    if (std::exchange(key, Action::alternate) == Action::alternate) break;
  }
  PartyStrip::add_prompt(game, prompts);
  prompts.push_back({Action::back, "Close"});
  Rect room = draw_window(app, canvas, {480, 360}, title_, std::move(prompts));
  party.draw(app, canvas, room, selected().item);

  std::vector<std::string> labels;
  labels.reserve(shelves_.size());
  for (const Shelf& shelf : shelves_) labels.push_back(shelf.label);
  room = tabs.draw(app, canvas, room, labels);
  if (list_.rows().empty()) {
    cut_top(room, room.height / 3);
    canvas.paragraph(shelves_[tabs.selected()].if_empty, room,
                     {.colour = ink::quiet, .align = Align::centre});
    draw_news(canvas, room, news_);
    return;
  }
  list_.draw(canvas, cut_left(room, room.width * 52 / 100));
  cut_left(room, 6);
  draw_well(canvas, room);
  room = room.grown(-6);
  draw_news(canvas, room, news_);
  if (selected().item) {
    const std::vector<Log::Line> notes = footnotes(game, selected().item);
    for (const Log::Line& note : std::views::reverse(notes)) draw_news(canvas, room, note);
    if (!notes.empty()) draw_rule(canvas, cut_bottom(room, 4).corner(), room.width);
    draw_item_card(game, canvas, room, selected().item, party.hero(game));
  } else {
    draw_other_card(game, canvas, room, list_.selected());
  }
}

}  // namespace wendgate::ui
