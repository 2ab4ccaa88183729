#pragma once

#include <optional>
#include <vector>

#include "wendgate/logic/repair.hpp"
#include "wendgate/world/survey.hpp"

// What is said of a survey's graph, brought back to the cells and objects.

namespace wendgate::world {

/// The cell of a section that is nearest its middle, if it has any.
std::optional<Position> middle_of(const Survey& survey, logic::SectionId section);

/// A cell of `to` that lies beside one of `from`.
std::optional<Position> border_of(const Survey& survey, logic::SectionId from, logic::SectionId to);

/// The object that a gate of the graph crosses, or the ledge that it leaves.
std::optional<ObjectRef> object_of_gate(const World& world, const Survey& survey, int gate);

/// The gates that are locks, and all of whose sides are joined by ways that ask nothing. Shortcuts
/// are left out: those that the generator names, and gates that need only a lever close by.
std::vector<ObjectRef> bypassed_locks(const World& world, const Survey& survey);

/// Does to the objects of a world what `change` says of its survey's graph. Returns the object that
/// was changed or added (the last, if several), or nothing if objects cannot do it.
std::optional<ObjectRef> amend(World& world, const Survey& survey, const logic::Change& change);

}  // namespace wendgate::world
