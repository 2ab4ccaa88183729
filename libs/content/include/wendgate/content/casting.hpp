#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wendgate/content/rulebook.hpp"

namespace wendgate::content {

struct Temper {
  std::string id;
  std::string evenings;  ///< The kind of building where they spend them. Empty means at home.
};

/// How a kind of person fits into a town.
struct Trade {
  enum class Part : std::uint8_t {
    fixture,  ///< Every town has one.
    extra,    ///< Dealt from a deck.
    child,    ///< The same, and nothing can harm them.
    companion,
    rival,
  };

  CreatureId creature;
  Part part = Part::extra;
  bool is_lost = false;  ///< They live in lost towns, and nowhere else.
  /// A kind of building, "home", "square", "streets" or "outskirts".
  std::string works;
  std::string doing;                ///< "working the forge"
  std::string pronoun;              ///< Empty means either.
  std::vector<std::string> biomes;  ///< Empty means all.
};

struct Casting {
  std::vector<Temper> tempers;
  std::vector<Trade> trades;
};

}  // namespace wendgate::content
