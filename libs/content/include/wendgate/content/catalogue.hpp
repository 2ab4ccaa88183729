#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::content {

/// The `id` of each entry.
template <class Entry>
std::vector<std::string> ids_of(const std::vector<Entry>& entries) {
  std::vector<std::string> ids;
  ids.reserve(entries.size());
  for (const Entry& entry : entries) ids.push_back(entry.id);
  return ids;
}

/// The index of the entry with this `id`. Throws an Error that offers the nearest one.
template <class Entry>
int index_of(const std::vector<Entry>& entries, std::string_view kind, std::string_view id) {
  const auto found = std::ranges::find(entries, id, &Entry::id);
  if (found == entries.end()) throw Error(unknown_name(kind, id, ids_of(entries)));
  return static_cast<int>(found - entries.begin());
}

}  // namespace wendgate::content
