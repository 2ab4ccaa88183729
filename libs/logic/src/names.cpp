#include "wendgate/logic/names.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scanner.hpp"
#include "wendgate/core/error.hpp"

namespace wendgate::logic {

void check_count_name(std::string_view text) {
  if (text.empty() || !std::ranges::all_of(text, is_name_letter)) {
    throw Error(fmt::format(R"("{}" is no name: use letters A to Z, digits and _)", text));
  }
  if (is_keyword(text)) {
    throw Error(fmt::format(R"("{}" is a word of conditions, so it cannot be a name)", text));
  }
}

NameId Names::intern(std::string_view text) {
  if (const auto known = find(text)) return *known;
  ids_.emplace(text, size());
  texts_.emplace_back(text);
  return size() - 1;
}

std::optional<NameId> Names::find(std::string_view text) const {
  const auto found = ids_.find(text);
  if (found == ids_.end()) return std::nullopt;
  return found->second;
}

}  // namespace wendgate::logic
