#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <vector>

#include "wendgate/check.hpp"
#include "wendgate/formats/check_report.hpp"
#include "wendgate/logic/repair.hpp"

namespace wendgate::checking {

using formats::Note;

/// What is out of reach by design, if it is out of reach at all. Either list may be empty.
struct Scenery {
  std::vector<bool> sections;
  std::vector<bool> names;  ///< Those that only terrain needs.
};

/// A level as its designer knows it: it names the parts of its graph, and can be changed.
class Level {
 public:
  /// The level after a change, and what the change was made to.
  struct Amended {
    std::unique_ptr<Level> level;
    Note subject;           ///< The gate or event as it was, if there is one.
    Note place;             ///< Where a thing is put: `"hall"`, or `cave 3,4`.
    Repair::Change record;  ///< With its `id`, and its `section` or `cell`.
  };

  Level() = default;
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;
  virtual ~Level() = default;

  virtual const logic::Graph& graph() const = 0;
  virtual Route route(const logic::Trace& trace) const = 0;

  virtual Note goal() const = 0;
  /// Crossed from a section.
  virtual Note gate(int index, logic::SectionId from) const = 0;
  /// Used in a section, if it matters which.
  virtual Note event(int index, std::optional<logic::SectionId> at) const = 0;
  /// One phrase for them all. It is empty if they are no places to speak of.
  virtual Note places(std::span<const logic::SectionId> sections) const = 0;

  /// Whether an event of the graph is all of what the designer made, and not a part.
  virtual bool is_whole_event(int /*index*/) const { return true; }
  /// Whether two gates that ask the same are parts of one thing, such as a river.
  virtual bool is_same_gate(int a, int b) const { return a == b; }

  virtual std::vector<Note> bypassed_locks() const = 0;
  virtual Scenery scenery() const { return {}; }

  /// Nothing if the change cannot be made here.
  virtual std::optional<Amended> amended(const logic::Change& change) const = 0;
  /// How many cells `amended` has to survey.
  virtual std::int64_t cells() const { return 0; }

  /// Writes a report, if it has maps. Drawing a bare graph is left to the caller, so that
  /// `wendgate::prover` links no page.
  virtual bool draw_maps(const formats::Findings& /*findings*/, std::ostream& /*out*/) const {
    return false;
  }
};

std::unique_ptr<Level> level_of(logic::Graph graph);
std::unique_ptr<Level> level_of(world::World world, formats::ReaderNotes notes);
/// It refers to the first two.
std::unique_ptr<Level> level_over(const world::World& world, const world::Survey& survey,
                                  formats::ReaderNotes notes = {});

/// Whether a change of this kind puts something in a section.
inline bool has_place(logic::Change::Kind kind) {
  using enum logic::Change::Kind;
  return kind == move || kind == add_pickup || kind == add_switch || kind == way_back;
}

}  // namespace wendgate::checking
