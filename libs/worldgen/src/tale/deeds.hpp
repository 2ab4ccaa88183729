#pragma once

#include <functional>

#include "tale/stagehand.hpp"

// People's deaths, and the deeds that must outlive them. People are indices into the world's lore.

namespace wendgate::worldgen {

/// The mishap that is the death of somebody of this trade, without its name, title and rule.
Object mortal_frame(const content::Pack& pack, const content::Creature& trade,
                    std::string_view pronoun, int level);

/// Never true of one whose death gives nothing.
logic::Condition death_of(const world::World& world, int person);

/// What carries a deed on, in this order, if its speaker is dead. A Deed's own `bend` is not read.
struct Succession {
  std::optional<int> heir;
  Bend papers = Bend::none;  ///< A diary, a body or none.
  /// Where a diary lies, if not where the deed is done. Called only if there is one.
  std::function<Position()> desk;
};

/// Adds the deed's event and those that carry it on. Returns them, the speaker's first.
std::vector<ObjectRef> add_deed_of(world::World& world, int speaker, const Deed& deed,
                                   const Succession& succession);

}  // namespace wendgate::worldgen
