#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "menus/atlas/atlas.hpp"
#include "menus/atlas/findings.hpp"
#include "menus/menus.hpp"
#include "menus/parts/menu.hpp"
#include "play/play.hpp"
#include "wendgate/game/travel.hpp"

namespace wendgate::ui {
namespace {

constexpr std::array zooms{1, 2, 3, 4, 6, 8, 12, 16};

Rect extent_of(const Grid<std::uint8_t>& known, std::optional<Point> lead) {
  Point least{known.width(), known.height()};
  Point most;
  for_each_cell(known.bounds(), [&](Point cell) {
    if (known[cell] == 0 && cell != lead) return;
    least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
    most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
  });
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

/// A dark disc with a rim, so that an icon shows on any terrain. A lock that can be passed has a
/// shining diamond instead, and the party and its quest a ripple. At time 0 neither moves.
void draw_badge(Canvas& canvas, Finding::Kind kind, Point centre, std::int64_t now) {
  const bool is_lit = kind == Finding::Kind::openable;
  const bool is_party = kind == Finding::Kind::party;
  const int pulse = static_cast<int>(now / 110 % 8);
  Rgb rim = is_party ? ink::plain : ink::brass;
  if (is_lit || kind == Finding::Kind::quest) rim = ink::gold;
  if (is_lit && now != 0) draw_glory(canvas, centre, 20, ink::plain, now);
  for_each_cell(Rect::of({}).grown(15), [&](Point way) {
    const Point halves = way * 2 + Point{1, 1};
    const auto is_within = [&](int radius) {
      return is_lit ? steps_between(halves, {}) <= 2 * radius + 6
                    : squared_length(halves) <= 4 * radius * radius;
    };
    const Rect dot = Rect::of(centre + way);
    if (is_within(7)) canvas.fill(dot, ink::night);
    if (is_within(6)) canvas.fill(dot, rim);
    if (is_within(5) && !is_lit) canvas.fill(dot, ink::slate);
    if (kind >= Finding::Kind::quest && now != 0 && is_within(8 + pulse) && !is_within(7 + pulse)) {
      canvas.fill(dot, ink::plain, full - 30 * pulse);
    }
  });
  canvas.sprite(look_of(kind).icon, centre - Point{icon_size / 2, icon_size / 2});
}

class WorldMapScreen : public Menu {
 public:
  explicit WorldMapScreen(const App& app) : atlas_(app.scenery()), maps_(visited_maps(app.game())) {
    turn_to(app, app.game().state().map);
  }

  std::string_view name() const override { return "map"; }

  void draw(const App& app, Canvas& canvas) override {
    std::vector<Prompt> prompts{{Action::alternate, "Zoom"}, {Action::back, "Close"}};
    if (maps_.size() > 1) prompts.insert(prompts.begin(), {Action::next_page, "Next map"});
    if (view_.map == app.game().state().map) {
      prompts.insert(prompts.begin(), {Action::confirm, "Travel"});
    }
    Rect room = draw_window(app, canvas, canvas.size(), title_of_map(app.game().world(), view_.map),
                            std::move(prompts));
    draw_legend(app, canvas, cut_bottom(room, 20));
    area_ = room.grown(-1);
    resize(app.game(), {area_.width, area_.height});
    if (view_ != painted_) {
      chart_ = atlas_.chart(view_, app.game().state().known[view_.map],
                            app.game().world().maps[view_.map].outdoors);
      painted_ = view_;
    }
    // On a canvas of its own, so that nothing spills over the frame.
    Canvas sheet(canvas.art(), view_.size);
    sheet.pixels() = chart_;
    draw_findings(app, sheet);
    draw_cursor(sheet);
    draw_caption(app.game(), sheet);
    canvas.outline(room, ink::night);
    canvas.paste(sheet.pixels(), area_.corner());
  }

 protected:
  void respond(App& app, const Input& input) override {
    if (closes(app, input, Action::map)) return;
    if (input.kind != Input::Kind::press) {
      respond_to_mouse(app, input);
      return;
    }
    refusal_.clear();
    for (const Direction way : directions) {
      if (input.is(static_cast<Action>(way))) {
        move_cursor(offset(way) * std::max(1, 8 / view_.zoom));
      }
    }
    if (input.is(Action::next_page) || input.is(Action::previous_page)) {
      const auto count = std::ssize(maps_);
      const auto shown = std::ranges::find(maps_, view_.map) - maps_.begin();
      turn_to(app, maps_[(shown + (input.is(Action::next_page) ? 1 : count - 1)) % count]);
      app.play(Sound::move);
    }
    if (input.key == "=" || input.key == "+" || input.key == "keypad +") zoom_by(1);
    if (input.key == "-" || input.key == "keypad -") zoom_by(-1);
    if (input.begins(Action::alternate)) {
      if (view_.zoom == zooms.back()) {
        fit(app.game());
      } else {
        zoom_by(2);
      }
    }
    if (input.begins(Action::confirm)) travel(app);
  }

 private:
  void turn_to(const App& app, int map) {
    const game::Game& game = app.game();
    view_ = {.map = map};
    is_fitted_ = true;
    findings_ = findings_on(game, map);
    const std::optional<Finding> lead = lead_on(game, app.followed(), map);
    has_lead_ = lead && lead->kind == Finding::Kind::quest;
    if (has_lead_) {
      findings_.insert(std::ranges::find(findings_, Finding::Kind::party, &Finding::kind), *lead);
    }
    extent_ =
        extent_of(game.state().known[map], has_lead_ ? std::optional(lead->at.cell) : std::nullopt);
    cursor_ = map == game.state().map ? game.leader().at : extent_.centre();
    refusal_.clear();
  }

  void resize(const game::Game& game, Size size) {
    if (size == view_.size) return;
    view_.corner = view_.corner + Point{(view_.size.width - size.width) / 2,
                                        (view_.size.height - size.height) / 2};
    view_.size = size;
    if (is_fitted_) fit(game);
  }

  /// Shows all that is known, if it can.
  void fit(const game::Game& game) {
    const Size size = view_.size;
    is_fitted_ = true;
    // A lead lies at the very edge, where a caption would hide it.
    const int margin = has_lead_ ? 56 : 16;
    const int closest = game.world().maps[view_.map].outdoors ? 6 : 8;
    view_.zoom = zooms.front();
    for (const int zoom : zooms) {
      if (zoom <= closest && extent_.width * zoom + margin <= size.width &&
          extent_.height * zoom + margin <= size.height) {
        view_.zoom = zoom;
      }
    }
    view_.corner = extent_.centre() * view_.zoom - Point{size.width / 2, size.height / 2};
    move_cursor({});
  }

  /// The view follows.
  void move_cursor(Point by) {
    if (view_.size.area() == 0) return;
    cursor_ = game::nearest_in(extent_, cursor_ + by);
    const Point at = view_.middle_of(cursor_);
    view_.corner = view_.corner + at - game::nearest_in(Rect::of({}, view_.size).grown(-24), at);
  }

  /// About the cursor.
  void zoom_by(int steps) {
    is_fitted_ = false;
    const Point anchor = view_.middle_of(cursor_);
    const auto level = std::ranges::find(zooms, view_.zoom) - zooms.begin() + steps;
    view_.zoom = zooms[std::clamp<std::ptrdiff_t>(level, 0, std::ssize(zooms) - 1)];
    view_.corner = view_.corner + view_.middle_of(cursor_) - anchor;
  }

  void respond_to_mouse(App& app, const Input& input) {
    using enum Input::Kind;
    if (input.kind == wheel) zoom_by(-input.turn);
    if (input.kind == click && area_.contains(input.at)) {
      grip_ = input.at;
      has_dragged_ = false;
    }
    if (input.kind == pointed && grip_ && (has_dragged_ || steps_between(*grip_, input.at) > 3)) {
      const Point half{view_.size.width / 2, view_.size.height / 2};
      const Rect known = Rect::of(extent_.corner() * view_.zoom,
                                  {extent_.width * view_.zoom, extent_.height * view_.zoom});
      view_.corner = game::nearest_in(known, view_.corner + *grip_ - input.at + half) - half;
      grip_ = input.at;
      has_dragged_ = true;
    }
    if ((input.kind == pointed || input.kind == click) && area_.contains(input.at)) {
      cursor_ = view_.cell_at(input.at - area_.corner());
      refusal_.clear();
    }
    if (input.kind == unclick && std::exchange(grip_, std::nullopt) && !has_dragged_) travel(app);
  }

  /// The one whose badge is under the cursor, if any is.
  const Finding* pointed_at() const {
    const Finding* nearest = nullptr;
    int least = 7 * 7;
    for (const Finding& finding : findings_) {
      const int distance = squared_length((finding.at.cell - cursor_) * view_.zoom);
      if (distance > least) continue;
      least = distance;
      nearest = &finding;
    }
    return nearest;
  }

  void travel(App& app) {
    const game::Game& game = app.game();
    const Finding* finding = pointed_at();
    const Point goal = finding == nullptr ? cursor_ : finding->at.cell;
    if (view_.map != game.state().map) {
      refusal_ = "You can travel only on the map that you are on.";
    } else if (game.state().battle) {
      refusal_ = "You cannot travel during a battle.";
    } else if (!game.knows({view_.map, goal}) || !game::route_to(game, goal)) {
      refusal_ = "You know no way there.";
    } else {
      travel_to(app, goal);
      return;
    }
    app.play(Sound::refuse);
  }

  void draw_findings(const App& app, Canvas& sheet) const {
    std::vector<Rect> taken;
    for (const Finding& finding : findings_) {
      const Point at = view_.middle_of(finding.at.cell);
      draw_badge(sheet, finding.kind, at, app.now());
      taken.push_back(Rect::of(at).grown(5));
    }
    // Names go wherever they hide nothing, and those of towns first.
    for (const Finding& finding : std::views::reverse(findings_)) {
      if (finding.kind < Finding::Kind::dungeon || finding.kind == Finding::Kind::party) continue;
      const auto is_twin = [&](const Finding& other) {
        return other.kind > finding.kind && other.title == finding.title;
      };
      if (std::ranges::any_of(findings_, is_twin)) continue;
      const Point at = view_.middle_of(finding.at.cell);
      const int width = sheet.width_of(finding.title);
      for (const Point way :
           {Point{-width / 2, 10}, {-width / 2, -19}, {11, -4}, {-11 - width, -4}}) {
        const Rect place = Rect::of(at + way, {width, line_height - 2});
        const auto is_hidden = [&](Rect other) { return other.overlaps(place.grown(1)); };
        if (!sheet.bounds().contains(place) || std::ranges::any_of(taken, is_hidden)) continue;
        const Rgb colour = finding.kind == Finding::Kind::town ? ink::gold : ink::plain;
        sheet.text(finding.title, place.corner(), {.colour = colour, .outlined = true});
        taken.push_back(place);
        break;
      }
    }
  }

  std::string caption(const game::Game& game) const {
    if (!refusal_.empty()) return refusal_;
    if (const Finding* finding = pointed_at()) {
      return finding->note.empty() ? finding->title : finding->title + ". " + finding->note;
    }
    if (!game.knows({view_.map, cursor_})) return "Unexplored";
    const world::Map& map = game.world().maps[view_.map];
    const world::ZoneMark zone = map.zones.value_or(cursor_, 0);
    return map.outdoors && zone != 0 ? game.world().zones[zone - 1].title : "";
  }

  void draw_cursor(Canvas& sheet) const {
    const Finding* finding = pointed_at();
    const Point at = view_.middle_of(finding == nullptr ? cursor_ : finding->at.cell);
    const int reach = finding == nullptr ? 5 : 9;
    // Brackets at the corners, which leave a name beside them clear.
    for (const Rgb colour : {ink::night, ink::plain}) {
      const int border = colour == ink::night ? 1 : 0;
      for (const int x : {at.x - reach, at.x + reach - 1}) {
        for (const int y : {at.y - reach, at.y + reach - 1}) {
          sheet.fill(Rect{x < at.x ? x : x - 2, y, 3, 1}.grown(border), colour);
          sheet.fill(Rect{x, y < at.y ? y : y - 2, 1, 3}.grown(border), colour);
        }
      }
    }
  }

  void draw_caption(const game::Game& game, Canvas& sheet) const {
    const std::string words = caption(game);
    if (words.empty()) return;
    const int width = std::min(sheet.width_of(words) + 4, view_.size.width - 24);
    const int height = static_cast<int>(sheet.wrap(words, width).size()) * line_height - 2;
    const bool is_low = view_.middle_of(cursor_).y > view_.size.height - 50;
    const Rect text{(view_.size.width - width) / 2, is_low ? 8 : view_.size.height - height - 8,
                    width, height};
    draw_plate(sheet, text.grown(5));
    sheet.paragraph(words, text,
                    {.colour = refusal_.empty() ? ink::plain : ink::bad, .align = Align::centre});
  }

  void draw_legend(const App& app, Canvas& canvas, Rect row) const {
    using enum Finding::Kind;
    std::vector<Finding::Kind> kinds =
        app.game().world().maps[view_.map].outdoors
            ? std::vector{party, town, dungeon, conquered, chest, locked, openable}
            : std::vector{party, stairs, chest, locked, openable};
    if (has_lead_) kinds.insert(kinds.begin() + 1, quest);
    if (has_lead_ && row.width < 500) std::erase(kinds, party);
    constexpr int spacing = 25;
    int width = -6;
    for (const Finding::Kind kind : kinds) width += canvas.width_of(look_of(kind).legend) + spacing;
    int left = row.centre().x - width / 2;
    for (const Finding::Kind kind : kinds) {
      draw_badge(canvas, kind, {left + 7, row.y + 11}, 0);
      left += spacing +
              canvas.text(look_of(kind).legend, {left + 18, row.y + 7}, {.colour = ink::quiet});
    }
  }

  Atlas atlas_;
  std::vector<int> maps_;
  std::vector<Finding> findings_;
  bool has_lead_ = false;
  Rect extent_;  ///< Of the known cells and the lead.
  Viewpoint view_;
  bool is_fitted_ = true;  ///< Until the player zooms.
  Viewpoint painted_;
  Grid<Rgb> chart_;
  Rect area_;  ///< On the canvas.
  Point cursor_;
  std::optional<Point> grip_;  ///< Where the held mouse button last was.
  bool has_dragged_ = false;
  std::string refusal_;
};

}  // namespace

void open_world_map(App& app) { app.push(std::make_unique<WorldMapScreen>(app)); }

}  // namespace wendgate::ui
