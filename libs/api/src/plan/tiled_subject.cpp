#include <algorithm>
#include <tuple>

#include "plan/floor_plan.hpp"
#include "plan/subject.hpp"
#include "wendgate/formats/tiled_draft.hpp"

namespace wendgate {
namespace {

namespace fs = std::filesystem;

class TiledSubject final : public Subject {
 public:
  TiledSubject(const fs::path& file, const Aliases& own, Random random)
      : draft_(file, {own.layers, own.types, own.properties, own.values}),
        plan_(draft_.world()),
        random_(random),
        homes_(plan_.level.graph.sections.size()) {
    within(file.string(), [&] { logic::validate(plan_.level.graph); });
    for (int map = 0; map < std::ssize(plan_.floors); ++map) {
      Grid<std::uint8_t>& clutter = clutter_.emplace_back(draft_.clutter(map));
      for (const world::Object& object : draft_.world().maps[map].objects) {
        clutter.fill(object.area, taken);
      }
      for_each_cell(clutter.bounds(), [&](Point cell) { note_home({map, cell}); });
    }
  }

  const plot::PlainLevel& level() const override { return plan_.level; }

  std::vector<std::string> names_of(int door) const override {
    std::vector<std::string> names;
    names.reserve(plan_.doorways[door].gates.size());
    for (const world::ObjectRef gate : plan_.doorways[door].gates) {
      names.push_back(draft_.world()[gate].name);
    }
    return names;
  }

  std::vector<std::string> other_names() const override { return draft_.names(); }
  std::vector<std::string> warnings() const override { return draft_.warnings(); }

  std::string_view advice() const override {
    return R"(a plain gate is an object of type "gate" with no rule, which fills a doorway )"
           "between two sections";
  }

  void shut(int door, Use use, const std::string& needs) override {
    constexpr std::array<std::string_view, 3> looks{"locked", "shortcut", "blocked"};
    for (const world::ObjectRef gate : plan_.doorways[door].gates) draft_.set_needs(gate, needs);
    for (const world::Position at : plan_.doorways[door].cells) {
      draft_.add_picture(at, looks[static_cast<int>(use)]);
    }
  }

  std::string add_item(const std::string& name, logic::SectionId section, int door,
                       Use use) override {
    const world::Position at = best_cell(section, plan_.doorways[door].cells.front(), use);
    clutter_[at.map][at.cell] = taken;
    draft_.add_pickup(at, name, use == Use::lock ? "key" : "lever");
    return draft_.place_of(at);
  }

  std::vector<File> files(const fs::path& out) const override { return draft_.files(out); }

  logic::Graph read_back(const std::vector<File>& files) const override {
    return world::survey(draft_.read_back(files)).graph;
  }

 private:
  static constexpr std::uint8_t taken = 255;

  /// The map of a section, and the box round its cells.
  struct Home {
    int map = 0;
    Rect box;
  };

  void note_home(world::Position at) {
    const logic::SectionId section = plan_.floors[at.map][at.cell];
    if (section == world::no_section) return;
    const Rect box = homes_[section].box.empty() ? Rect::of(at.cell) : homes_[section].box;
    const int left = std::min(box.x, at.cell.x);
    homes_[section] = {
        at.map, {left, box.y, std::max(box.right(), at.cell.x + 1) - left, at.cell.y + 1 - box.y}};
  }

  /// A key lies on bare floor in the open. A lever stands near its door, but not in the way.
  world::Position best_cell(logic::SectionId section, world::Position door, Use use) {
    const int map = homes_[section].map;
    const Grid<logic::SectionId>& floor = plan_.floors[map];
    const Grid<std::uint8_t>& clutter = clutter_[map];
    const auto merit = [&](Point cell) {
      const auto is_open = [&](Point side) {
        return floor.value_or(cell + side, world::no_section) == section &&
               clutter[cell + side] != taken;
      };
      const int steps = steps_between(cell, door.cell);
      const bool is_free = clutter[cell] != taken;
      if (use != Use::lock) return std::tuple(is_free, steps > 1 ? -steps : -taken, -clutter[cell]);
      return std::tuple(is_free, -clutter[cell],
                        static_cast<int>(std::ranges::count_if(around, is_open)));
    };
    std::vector<Point> best;
    for_each_cell(homes_[section].box, [&](Point cell) {
      if (floor[cell] != section) return;
      if (!best.empty() && merit(cell) > merit(best.front())) best.clear();
      if (best.empty() || merit(cell) == merit(best.front())) best.push_back(cell);
    });
    return {map, random_.pick(best)};
  }

  formats::TiledDraft draft_;
  FloorPlan plan_;
  Random random_;
  std::vector<Home> homes_;                  ///< By section.
  std::vector<Grid<std::uint8_t>> clutter_;  ///< By map.
};

}  // namespace

std::unique_ptr<Subject> tiled_subject(const fs::path& file, const PlanOptions& options) {
  return std::make_unique<TiledSubject>(file, options.aliases,
                                        Random(options.seed).stream("cells"));
}

}  // namespace wendgate
