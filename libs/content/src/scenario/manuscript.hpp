#pragma once

#include <map>

#include "rulebook/parts.hpp"
#include "sections.hpp"
#include "wendgate/content/scenario.hpp"

namespace wendgate::content::handmade {

inline constexpr std::size_t most_maps = 64;

/// A scenario being read. It notes who gives each flag and who asks for it.
class Manuscript {
 public:
  Manuscript(const Pack& of_pack, const Rulebook& of_rules)
      : pack(&of_pack), rules(&of_rules), scenario{.names = of_pack.names} {}

  const Pack* pack;
  const Rulebook* rules;
  Scenario scenario;

  // Each gives its type's default for a null field.
  logic::Condition condition(const Field* field);
  logic::Amounts gifts(const Field* field);
  /// Reads `needs`, `spends` and `gives`.
  logic::Rule rule(Table& table);
  /// Items of the rulebook, as amounts.
  std::string stacks(const Field* field) const;

  /// A flag that is given without the author's saying so.
  logic::NameId grant(const std::string& flag);
  /// For a rule that was read elsewhere.
  void note(const logic::Rule& rule, const Field& field);

  /// The cells that "MAP LETTER" names. Their map is put in `map`.
  std::vector<Point> cells(const Field& field, int& map) const;
  /// One open cell as "MAP LETTER", or the id of a thing.
  Mark mark(const Field& field) const;
  void require_open(const Field& field, int map, Point cell) const;

  /// Things and people share their ids, since those name the objects of a world.
  void claim_id(const Field& entry);
  /// Reports each flag that is asked for and never given.
  void check_flags() const;

 private:
  std::vector<std::pair<Field, logic::NameId>> asked_;
  logic::Amounts given_;
  std::map<std::string, std::string> sources_;  ///< By id.
};

/// Thrown in an audit by what stands on a map that could not be read, whose fault is told already.
struct Unmapped : std::exception {};

/// Like Field::attempt.
template <class Action>
void attempt_entry(const Field& field, const Action& action) {
  try {
    field.attempt(action);
  } catch (const Unmapped&) {
    return;
  }
}

/// Faults go to `audit` unless it is null.
Scenario read_scenario(const Pack& pack, const Rulebook& rules, Audit* audit);

// Each may use what those above it have read.
void read_charts(Sections& sections, const Field& game, Manuscript& draft);
void read_things(Sections& sections, Manuscript& draft);
void read_characters(Sections& sections, Manuscript& draft);

/// The sections that hold things, by Thing::Kind.
const std::vector<std::string>& thing_sections();

}  // namespace wendgate::content::handmade
