#pragma once

#include "routes/routes.hpp"

namespace wendgate::worldgen {

/// Puts the gates and things of one route into the world, in the words of its design.
class Fitter {
 public:
  Fitter(const RouteWorks& works, const plot::RoutePlan& route, const content::RouteDesign& design,
         Random random);

  const RouteWorks& works() const { return *works_; }
  const plot::RoutePlan& route() const { return *route_; }
  const content::RouteDesign& design() const { return *design_; }
  world::World& world() const { return works_->site.world(); }
  Random& random() { return random_; }

  void set_slot(const std::string& slot, std::string value) { slots_[slot] = std::move(value); }
  std::string say(std::string_view wording);
  /// A thing's hint, with the way to it from `from`.
  std::string hint_for(const content::Fitting& fitting, ObjectRef thing, Position from);
  logic::NameId new_count(std::string_view kind);

  /// The door of a gate of the plan, and the way through it from its near side.
  DungeonSite::Doorway doorway(int gate) const;
  ObjectRef add_gate(int gate, const content::Fitting& fitting, logic::Rule rule = {});
  ObjectRef add_one_way(int gate, const content::Fitting& fitting, Direction way);
  /// An event. It is solid if its fitting is, and the room lets the player walk round it.
  ObjectRef add_thing(int section, const content::Fitting& fitting, logic::Rule rule,
                      std::optional<Point> near = std::nullopt);
  /// The design's mark, before a gate of one of these sections.
  void add_mark(int gate, int section);
  /// The design's sign if it has one, near a gate of the route's section, with `more` to read.
  void add_sign(int gate, const std::string& more = "");

  void note_lock(ObjectRef gate, std::vector<ObjectRef> keys) const;
  void record(Position at, const std::string& more = "", std::vector<std::string> answers = {});

 private:
  Object object_for(ObjectType type, const content::Fitting& fitting);

  const RouteWorks* works_;
  const plot::RoutePlan* route_;
  const content::RouteDesign* design_;
  Random random_;
  std::map<std::string, std::string, std::less<>> slots_;
};

/// Returns its warden, if it has one.
std::optional<ObjectRef> build_kept_gate(Fitter& fitter);

}  // namespace wendgate::worldgen
