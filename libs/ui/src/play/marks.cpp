#include "play/marks.hpp"

#include <algorithm>

#include "play/choices.hpp"

namespace wendgate::ui {
namespace {

using game::Game;

/// A wash of colour, with a line round the whole.
void draw_region(const View& view, std::span<const Point> cells, Rgb colour, int opacity,
                 Canvas& canvas) {
  for (const Point cell : cells) {
    const Rect box = view.box(cell);
    canvas.fill(box, colour, opacity);
    const std::array<Rect, 4> edges{{{box.x, box.y, tile_size, 1},
                                     {box.right() - 1, box.y, 1, tile_size},
                                     {box.x, box.bottom() - 1, tile_size, 1},
                                     {box.x, box.y, 1, tile_size}}};
    for (std::size_t side = 0; side < sides.size(); ++side) {
      const bool is_rim = std::ranges::count(cells, cell + sides[side]) == 0;
      canvas.fill(edges[side], colour, is_rim ? 210 : 22);
    }
  }
}

void draw_threats(const Game& game, const View& view, Canvas& canvas) {
  for (const game::Threat& threat : game.state().threats) {
    std::vector<Point> cells = game.cells_of(threat.cast);
    if (threat.cast.faction == game::Faction::party) {
      draw_region(view, cells, ink::gold, 50, canvas);
      continue;
    }
    // In real time a mark fills as its blow draws near.
    const game::Time warning = game.pace().least_windup;
    const game::Time left = std::clamp<game::Time>(threat.due - game.state().now, 0, warning);
    const int inset = warning == 0 ? 0 : static_cast<int>(left * tile_size / 2 / warning);
    for (const Point cell : cells) {
      if (!game.knows({game.state().map, cell})) continue;
      canvas.fill(view.box(cell), ink::night, 90);
      canvas.fill(view.box(cell).grown(-inset), ink::blood, warning == 0 ? 50 : 120);
      canvas.sprite("danger", view.place(cell),
                    {.opacity = 190 + static_cast<int>(60 * wave(view.now, 600))});
    }
  }
}

/// Over the light and the actors, so that it shows in the dark and on a red carpet.
void draw_threat_rims(const Game& game, const View& view, Canvas& canvas) {
  std::vector<Point> cells;
  for (const game::Threat& threat : game.state().threats) {
    if (threat.cast.faction == game::Faction::party) continue;
    std::ranges::copy_if(game.cells_of(threat.cast), std::back_inserter(cells),
                         [&](Point cell) { return game.knows({game.state().map, cell}); });
  }
  draw_region(view, cells,
              blend(ink::bad, ink::gold, 128 + static_cast<int>(127 * wave(view.now, 600))), 0,
              canvas);
}

void draw_aim(const Game& game, const Cursor& cursor, const View& view, Canvas& canvas) {
  const game::Actor& user = user_of(game, *cursor.command);
  const game::SkillId skill = skill_of(game, *cursor.command);
  const int range = game.rules()[skill].range;
  std::vector<Point> reached;
  for_each_cell(user.area().grown(range), [&](Point cell) {
    if (game.can_reach(user, skill, cell) && game.senses().is_clear(cell)) reached.push_back(cell);
  });
  if (range > 0) draw_region(view, reached, ink::plain, 16, canvas);
  if (!game.can_reach(user, skill, cursor.cell)) return;
  draw_region(view, game.cells_of(game.cast_of(user, skill, cursor.cell)), ink::gold,
              100 + static_cast<int>(30 * wave(view.now, 800)), canvas);
}

void draw_corners(Rect box, Rgb colour, Canvas& canvas) {
  constexpr int arm = 4;
  for (const bool is_edge : {true, false}) {
    for (const int x : {box.x, box.right() - 1}) {
      for (const int y : {box.y, box.bottom() - 1}) {
        for (const Rect line : {Rect{x == box.x ? x : x - arm + 1, y, arm, 1},
                                Rect{x, y == box.y ? y : y - arm + 1, 1, arm}}) {
          canvas.fill(line.grown(is_edge ? 1 : 0), is_edge ? ink::night : colour);
        }
      }
    }
  }
}

/// Round the leader's feet, or a ranger in green would be lost on the grass.
void draw_ring(Point corner, Canvas& canvas) {
  constexpr std::array<Rect, 8> arcs{{{3, 11, 10, 1},
                                      {1, 12, 2, 1},
                                      {13, 12, 2, 1},
                                      {0, 13, 1, 3},
                                      {15, 13, 1, 3},
                                      {1, 16, 2, 1},
                                      {13, 16, 2, 1},
                                      {3, 17, 10, 1}}};
  for (const Rect arc : arcs) {
    canvas.fill({corner.x + arc.x, corner.y + arc.y, arc.width, arc.height}, ink::plain, 200);
  }
}

void draw_arrowhead(Point tip, Canvas& canvas) {
  for (const bool is_edge : {true, false}) {
    for (int row = 0; row < 4; ++row) {
      canvas.fill(Rect{tip.x - row - 1, tip.y - row, 2 * row + 2, 1}.grown(is_edge ? 1 : 0),
                  is_edge ? ink::night : ink::gold);
    }
  }
}

}  // namespace

void draw_ground_marks(const Game& game, const Stage& stage, const Controls& controls,
                       const View& view, Canvas& canvas) {
  const std::optional<Cursor>& cursor = controls.cursor();
  if (!stage.is_busy() && !cursor) draw_region(view, controls.reach(), 0x8fd4ec, 60, canvas);
  if (const Puppet* star = stage.puppet(stage.actor_on_turn()); star != nullptr && star->is_seen) {
    const Rect box = Rect::of(view.place(star->at), {star->side(), star->side()});
    canvas.fill(box, ink::gold, 120);
    canvas.outline(box, ink::gold);
  } else if (stage.actor_on_turn() == 0) {
    draw_ring(view.place(stage.puppet(game.leader().id)->at), canvas);
  }
  if (!stage.is_busy()) draw_threats(game, view, canvas);
  if (cursor && cursor->command) draw_aim(game, *cursor, view, canvas);
  for (const Point cell : controls.path()) canvas.sprite("footstep", view.place(cell));
}

void draw_pointers(const Game& game, const Stage& stage, const Controls& controls, const View& view,
                   Canvas& canvas) {
  const int pulse = wave(view.now, 800) > 0 ? 1 : 0;
  if (const Puppet* star = stage.puppet(stage.actor_on_turn()); star != nullptr && star->is_seen) {
    const int signs = star->actor.afflictions.empty() ? 0 : icon_size;
    draw_arrowhead(view.place(star->head()) - Point{0, 3 + signs + pulse}, canvas);
  }
  if (stage.is_busy() || game.is_over()) return;
  draw_threat_rims(game, view, canvas);
  if (const std::optional<Cursor>& cursor = controls.cursor()) {
    if (!cursor->is_fixed) canvas.sprite("cursor", view.place(cursor->cell));
    return;
  }
  const game::Actor* foe = controls.target(game);
  if (const Puppet* marked = foe == nullptr ? nullptr : stage.puppet(foe->id)) {
    draw_corners(
        Rect::of(view.place(marked->at), {marked->side(), marked->side()}).grown(2 + pulse),
        ink::bad, canvas);
  }
  if (const std::optional<Point> cell = controls.hovered()) {
    canvas.sprite("cursor", view.place(*cell), {.opacity = 170});
  }
}

}  // namespace wendgate::ui
