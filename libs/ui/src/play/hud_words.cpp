#include <algorithm>
#include <ranges>

#include "play/choices.hpp"
#include "play/hud.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui {
namespace {

constexpr int note_width = 160;
constexpr int note_padding = 6;

bool would_hit_a_foe(const game::Game& game, const game::Command& command, Point aim) {
  const game::Actor& user = user_of(game, command);
  const game::SkillId skill = skill_of(game, command);
  if (game.rules()[skill].range == 0) aim = user.at;
  return game.can_reach(user, skill, aim) &&
         std::ranges::any_of(game.cells_of(game.cast_of(user, skill, aim)), [&](Point cell) {
           const game::Actor* other = game.actor_at(cell);
           return other != nullptr && other->faction == game::Faction::hostile && game.sees(*other);
         });
}

}  // namespace

bool Hud::lies_over_a_fighter(Rect area) const {
  if (!game_->is_in_danger()) return false;
  const View view = stage_->view(canvas_->size());
  return std::ranges::any_of(game_->state().actors, [&](const game::Actor& actor) {
    const Puppet* puppet = stage_->puppet(actor.id);
    return puppet != nullptr && puppet->is_seen && actor.faction != game::Faction::folk &&
           area.overlaps(Rect::of(view.place(puppet->middle())).grown(puppet->side() / 4));
  });
}

void Hud::draw_log() {
  const int most_lines = canvas_->bounds().height < 340 ? 3 : 5;
  constexpr int life = 9000;
  const int width = std::max(250, canvas_->bounds().width * 2 / 5);
  int y = canvas_->bounds().bottom() - bar_height - 22;
  const int top = y - most_lines * line_height;
  int untold = stage_->untold();
  for (Log::Line line : std::views::reverse(app_->log().lines())) {
    const int hidden = std::min(untold, line.times);
    untold -= hidden;
    line.times -= hidden;
    if (line.times == 0) continue;
    const int opacity =
        static_cast<int>(std::min<std::int64_t>(full, (life - (app_->now() - line.told_at)) / 4));
    const std::vector<std::string> rows = canvas_->wrap(line.folded(), width);
    if (opacity <= 0 || y - line_height * std::ssize(rows) < top) return;
    for (const std::string& row : std::views::reverse(rows)) {
      y -= line_height;
      const Rect strip{margin, y - 1, canvas_->width_of(row) + 7, line_height};
      const bool is_in_the_way = lies_over_a_fighter(strip);
      if (!is_in_the_way) covered_.push_back(strip);
      const int strength = is_in_the_way ? opacity / 4 : opacity;
      canvas_->fill(strip, ink::night, strength * 205 / full);
      canvas_->text(row, {margin + 3, y}, {.colour = line.colour, .opacity = strength});
    }
  }
}

void Hud::draw_banner(Rect room) {
  const Banner& banner = stage_->banner();
  if (banner.left == 0) return;
  const int opacity = std::min({full, banner.left, Banner::life - banner.left});
  const int indent = banner.sprite.empty() ? 0 : tile_size + 6;
  const int plain_width = canvas_->width_of(banner.words);
  const int scale = 2 * plain_width + indent < canvas_->bounds().width - 60 ? 2 : 1;
  const int width = plain_width * scale + indent;
  const Point at{(canvas_->bounds().width - width) / 2,
                 std::max(room.y + 2, canvas_->bounds().height / 6)};
  covered_.push_back({at.x, at.y, width, 28});
  constexpr int fringe = 48;
  for (int x = -fringe; x < width + fringe; ++x) {
    const int strength = opacity * std::min({fringe, x + fringe, width + fringe - x}) / fringe;
    canvas_->fill({at.x + x, at.y, 1, 28}, ink::night, strength * 170 / full);
    for (const int y : {at.y, at.y + 27}) canvas_->fill({at.x + x, y, 1, 1}, ink::brass, strength);
  }
  canvas_->sprite(banner.sprite, at + Point{0, 6}, {.opacity = opacity, .shadows = false});
  canvas_->text(banner.words, at + Point{indent, 13 - 7 * scale / 2},
                {.colour = ink::gold, .scale = scale, .opacity = opacity});
}

Rect Hud::draw_tip(std::string_view tip, Rect room) {
  if (tip.empty()) return room;
  const int width = std::min(room.width, 290);
  const int text_width = width - 2 * note_padding - icon_size - 4;
  const int height = static_cast<int>(canvas_->wrap(tip, text_width).size()) * line_height;
  const Rect plate{room.centre().x - width / 2, room.y, width, height + 2 * note_padding - 2};
  draw_plate(*canvas_, plate);
  covered_.push_back(plate);
  canvas_->sprite("icon_question", plate.corner() + Point{note_padding, note_padding});
  canvas_->paragraph(
      tip, {plate.right() - note_padding - text_width, plate.y + note_padding, text_width, height});
  room.y = plate.bottom();
  return room;
}

void Hud::draw_note(std::span<const std::string> lines, Point corner, bool is_above) {
  int width = 0;
  int height = 0;
  for (const std::string& line : lines) {
    const std::vector<std::string> rows = canvas_->wrap(line, note_width - 2 * note_padding);
    for (const std::string& row : rows) width = std::max(width, canvas_->width_of(row));
    if (!rows.empty()) height += static_cast<int>(rows.size()) * line_height + 2;
  }
  const Rect screen = canvas_->bounds().grown(-margin);
  Rect plate{corner.x, corner.y, std::min(note_width, width + 2 * note_padding),
             height + 2 * note_padding - 4};
  plate.x = std::max(screen.x, std::min(plate.x, screen.right() - plate.width));
  plate.y = std::max(screen.y, std::min(is_above ? plate.y - plate.height : plate.y,
                                        screen.bottom() - plate.height));
  canvas_->fill(plate.grown(-1), ink::night, 150);
  draw_plate(*canvas_, plate);
  Rect room = plate.grown(-note_padding);
  for (const std::string& line : lines) {
    if (line.empty()) continue;
    room.y +=
        canvas_->paragraph(line, room, {.colour = &line == lines.data() ? ink::gold : ink::plain}) +
        2;
  }
}

void Hud::draw_inspection(std::optional<Point> mouse) {
  for (const Button& button : std::views::reverse(buttons_)) {
    if (!mouse || !button.area.contains(*mouse)) continue;
    const bool is_low = button.area.y > canvas_->bounds().centre().y;
    if (!button.about.empty()) {
      draw_note(button.about,
                {button.area.x, is_low ? button.area.y - 6 : button.area.bottom() + 4}, is_low);
    }
    return;
  }
  const std::optional<Cursor>& cursor = controls_->cursor();
  const std::optional<Point> cell = cursor ? cursor->cell : controls_->hovered();
  const bool is_pressed = game_->combat() == game::Combat::arcade && game_->is_in_danger();
  if (!cell || stage_->is_busy() || (is_pressed && !cursor)) return;
  std::vector<std::string> lines = game::describe(*game_, *cell);
  const bool is_looking = cursor && !cursor->command;
  const bool is_barrier = !game_->setting()
                               .footings()
                               .at({game_->state().map, *cell})
                               .needs.holds(game_->state().counts);
  // The ground is not worth a note unless it is asked about, or bars the way.
  if (!is_looking && !(is_barrier && game_->knows({game_->state().map, *cell}))) lines.pop_back();
  if (cursor && cursor->command) {
    const content::Skill& skill = game_->rules()[skill_of(*game_, *cursor->command)];
    const game::ItemId item = cursor->command->item;
    lines.resize(std::min<std::size_t>(lines.size(), 1));
    lines.insert(lines.begin(), {item ? capitalised(game_->rules()[item].title) : skill.title,
                                 item ? game_->rules()[item].text : skill.text});
    if (skill.is_attack() && !would_hit_a_foe(*game_, *cursor->command, cursor->cell)) {
      lines.emplace_back("No foe that you can see would be struck.");
    }
  }
  if (lines.empty()) return;
  // On the side of the screen that the cell is not.
  const Rect screen = canvas_->bounds();
  const int x = stage_->view({screen.width, screen.height}).place(*cell).x;
  const bool is_hidden = x + tile_size > screen.right() - note_width - margin;
  draw_note(lines, {is_hidden ? 0 : screen.right(), is_hidden ? 126 : place_bottom_ + 4}, false);
}

}  // namespace wendgate::ui
