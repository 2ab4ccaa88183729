#pragma once

#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "wendgate/formats/reader_notes.hpp"
#include "wendgate/logic/prover.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate::formats {

/// Something to point at. A drawing of a graph has sections and gates, and one of a map has cells.
struct Mark {
  enum class Kind : std::uint8_t { section, gate, cell };

  Kind kind = Kind::section;
  int index = 0;  ///< Of the section, the gate or the cell's map.
  Point cell;
};

/// Some words, and what they speak of.
struct Note {
  std::string text;
  std::vector<Mark> marks;
};

/// How a section stands at the end of a story.
enum class Shade : std::uint8_t { open, in_reach, lost, shut };

/// What there is to say of the goal, or of one quest.
struct Chapter {
  std::string title;
  logic::Verdict verdict = logic::Verdict::unknown;
  std::string meaning;
  logic::Trace trap;
  std::vector<Note> moves;
  std::string turn;  ///< Empty unless the last move is known to be the point of no return.
  std::vector<Note> lacks;
  std::vector<Note> losses;
  std::vector<Shade> shades;  ///< By section.
};

struct Findings {
  std::string title;
  std::vector<Chapter> chapters;  ///< The goal's comes first.
  std::vector<Note> repairs;
  std::vector<Note> warnings;
};

/// Each writes one page that needs no other file.
void write_check_report(const Findings& findings, const logic::Graph& graph, std::ostream& out);
void write_check_report(const Findings& findings, const world::World& world,
                        const world::Survey& survey, std::span<const Sheet> sheets,
                        std::ostream& out);

}  // namespace wendgate::formats
