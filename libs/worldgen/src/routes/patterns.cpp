#include <algorithm>

#include "routes/fitter.hpp"

namespace wendgate::worldgen {
namespace {

using content::RouteDesign;
using content::RoutePattern;
using logic::Condition;

class PatternBuilder {
 public:
  PatternBuilder(Fitter& fitter, RouteDangers& dangers)
      : fitter_(&fitter),
        route_(&fitter.route()),
        design_(&fitter.design()),
        world_(&fitter.world()),
        dangers_(&dangers),
        door_(route_->door.value_or(0)) {}

  void build() {
    switch (route_->pattern) {
      case RoutePattern::two_ways:
      case RoutePattern::risky_way: fork(); break;
      case RoutePattern::hidden_shortcut: hidden_shortcut(); break;
      case RoutePattern::seen_early: seen_early(); break;
      case RoutePattern::blocked_retreat: blocked_retreat(); break;
      case RoutePattern::changed_return: changed_return(); break;
      case RoutePattern::false_goal: false_goal(); break;
      case RoutePattern::swapped_gates: swapped_gates(); break;
      case RoutePattern::seals:
      case RoutePattern::found_tool: fetch(); break;
      case RoutePattern::own_prize: own_prize(); break;
      case RoutePattern::kept_gate:
        if (const auto warden = build_kept_gate(*fitter_)) dangers_->wardens.push_back(*warden);
        if (design_->keeper) dangers_->keepers.push_back(&*design_->keeper);
        break;
    }
  }

 private:
  /// Puts up the sign by a gate, and records the route as being there.
  void finish(int gate, const std::string& more = "") {
    fitter_->add_sign(gate, more);
    fitter_->record(fitter_->doorway(gate).at);
  }

  void fork() {
    fitter_->add_mark(route_->gates.front(), route_->section);
    if (route_->pattern == RoutePattern::two_ways) {
      fitter_->add_mark(route_->gates.back(), route_->section);
    }
    finish(route_->gates.front());
  }

  /// The cell is wall to look at. Breaking it has an effect, so that nobody strays through.
  void hidden_shortcut() {
    const ObjectRef wall =
        fitter_->add_gate(door_, design_->door, gives_one(fitter_->new_count("wall_broken")));
    const RouteWorks& works = fitter_->works();
    paint(wall, {works.pack.themes[works.site.theme()].wall, design_->cover});
    fitter_->add_mark(door_, route_->section);
    fitter_->add_mark(door_, works.plan.gates[door_].far);
    finish(door_);
  }

  void seen_early() {
    const Position lock = fitter_->doorway(route_->lock.value_or(0)).at;
    const ObjectRef key = std::ranges::find(world_->obstacles, lock, &Obstacle::at)->keys.front();
    fitter_->set_slot("key", (*world_)[key].title);
    fitter_->add_gate(door_, design_->door, {.needs = Condition::never()});
    finish(door_);
  }

  void blocked_retreat() {
    const int gate = route_->gates.front();
    fitter_->add_one_way(gate, design_->gate, fitter_->doorway(gate).through);
    fitter_->add_one_way(door_, design_->door, opposite(fitter_->doorway(door_).through));
    finish(gate);
  }

  void changed_return() {
    const logic::NameId sprung = fitter_->new_count("trap_sprung");
    const ObjectRef bait =
        fitter_->add_thing(route_->spots.front(), design_->things.front(), gives_one(sprung));
    const Condition taken = Condition::has(sprung);
    fitter_->add_gate(route_->gates.front(), design_->gate, {.needs = Condition::negation(taken)});
    fitter_->note_lock(fitter_->add_gate(door_, design_->door, {.needs = taken}), {bait});
    finish(route_->gates.front());
  }

  void false_goal() {
    const Object& prize = fitter_->works().brief.prize;
    const int hall = route_->spots.front();
    const logic::NameId fooled = fitter_->new_count("fooled");
    fitter_->add_gate(route_->gates.front(), design_->gate);
    fitter_->add_thing(hall, {"what looks like {prize}", prize.sprite, design_->text},
                       gives_one(fooled));
    dangers_->triggers[hall] = Condition::has(fooled);
    finish(route_->gates.front());
  }

  void swapped_gates() {
    const logic::NameId thrown = fitter_->new_count("gates_swapped");
    std::vector<ObjectRef> levers;
    for (const int section : route_->spots) {
      levers.push_back(fitter_->add_thing(section, design_->things.front(), {.toggles = {thrown}}));
      (*world_)[levers.back()].repeat = true;
    }
    const Condition is_thrown = Condition::has(thrown);
    for (bool starts_open = true; const int gate : route_->gates) {
      if (starts_open) {
        fitter_->add_gate(gate, design_->gate, {.needs = Condition::negation(is_thrown)});
      } else {
        fitter_->note_lock(fitter_->add_gate(gate, design_->door, {.needs = is_thrown}),
                           {levers.front()});
      }
      starts_open = !starts_open;
    }
    finish(route_->gates.front());
  }

  /// Gates that need all of some things.
  void fetch() {
    const Position at = fitter_->doorway(route_->gates.front()).at;
    std::vector<ObjectRef> things;
    Condition needs;
    std::string hints;
    for (const content::Fitting& fitting : design_->things) {
      const logic::NameId found = fitter_->new_count(design_->id);
      needs = Condition::both(needs, Condition::has(found));
      things.push_back(fitter_->add_thing(route_->spots[things.size()], fitting, gives_one(found)));
      if (!hints.empty()) hints += ' ';
      hints += fitter_->hint_for(fitting, things.back(), at);
    }
    for (const int gate : route_->gates) {
      fitter_->note_lock(fitter_->add_gate(gate, design_->gate, {.needs = needs}), things);
    }
    finish(route_->gates.front(), hints);
  }

  /// A cell of the very barrier that the prize crosses outdoors.
  void own_prize() {
    const RouteWorks& works = fitter_->works();
    const content::Barrier& barrier = *barrier_crossed_by(works.brief.prize, works.pack);
    fitter_->set_slot("barrier", barrier.title);
    const ObjectRef gate =
        fitter_->add_gate(door_, {.title = "{barrier}"},
                          {.needs = Condition::has(works.brief.prize.rule.gives.front().name)});
    paint(gate, barrier.surface);
    fitter_->note_lock(gate, {works.prize});
    finish(door_);
  }

  void paint(ObjectRef gate, content::Surface surface) const {
    const auto [map, cell] = world_->position_of(gate);
    if (surface.ground != content::nothing) world_->maps[map].ground[cell] = surface.ground;
    world_->maps[map].cover[cell] = surface.cover;
  }

  Fitter* fitter_;
  const plot::RoutePlan* route_;
  const RouteDesign* design_;
  world::World* world_;
  RouteDangers* dangers_;
  int door_;
};

/// The one that the world has used least.
const RouteDesign& deal_design(const content::RouteBook& book, RoutePattern pattern,
                               RouteDealer& dealer, Random& random) {
  std::vector<const RouteDesign*> designs;
  for (const RouteDesign& design : book.designs) {
    if (design.pattern == pattern) designs.push_back(&design);
  }
  random.shuffle(designs);
  const RouteDesign* design = std::ranges::min(
      designs, {}, [&](const RouteDesign* one) { return dealer.design_uses[one]; });
  ++dealer.design_uses[design];
  return *design;
}

}  // namespace

RouteDangers build_routes(const RouteWorks& works, const content::RouteBook& book,
                          const plot::RoutePlans& routes, Random random) {
  RouteDangers dangers{.triggers = std::vector<Condition>(routes.uses.size())};
  for (const plot::RoutePlan& route : routes.routes) {
    const RouteDesign& design = deal_design(book, route.pattern, *works.brief.dealer, random);
    Fitter fitter(works, route, design, Random(random.bits()));
    PatternBuilder(fitter, dangers).build();
  }
  return dangers;
}

}  // namespace wendgate::worldgen
