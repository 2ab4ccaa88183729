#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wendgate::game {

/// "a wolf" becomes "the wolf". A name stays as it is.
std::string definite(std::string_view title);
/// "a, b and c"
std::string listed(const std::vector<std::string>& parts);
/// An id as words: "stone_wall" is "stone wall".
std::string spelt_out(std::string id);

}  // namespace wendgate::game
