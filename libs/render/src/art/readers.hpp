#pragma once

#include <span>

#include "art/art.hpp"
#include "art/passage.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::render {

template <class Value>
using ByName = std::map<std::string, Value, std::less<>>;

ByName<Sprite> read_sprites(std::span<const Passage> passages, const Legend& colours);

std::vector<Ground> read_grounds(std::span<const Passage> passages,
                                 std::span<const Passage> pattern_passages, const Legend& colours);

/// The entry that a word of `line` names. Refuses the line, with the nearest name, if there is
/// none.
template <class Value>
const Value& look_up(const ByName<Value>& entries, std::string_view kind, const Line& line,
                     int word) {
  const auto found = entries.find(line.name_at(word));
  if (found != entries.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) names.push_back(entry.first);
  line.refuse(unknown_name(kind, line.words[word], names));
}

}  // namespace wendgate::render
