#pragma once

#include <string>
#include <string_view>

namespace wendgate::game {

/// "a wolf" becomes "the wolf". A name stays as it is.
std::string definite(std::string_view title);

}  // namespace wendgate::game
