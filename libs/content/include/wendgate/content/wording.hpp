#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/core/random.hpp"

// A pack's text, which has `{slots}` for the world's own names, and `[one|of|several]` wordings.
// Wordings may hold slots and other wordings. A backslash makes the next character plain.

namespace wendgate::content {

/// Each slot that a text could use, with its first letter in lower case. Throws an Error if its
/// brackets do not match.
std::vector<std::string> slots_in(std::string_view text);

using SlotValues = std::function<std::string(std::string_view slot)>;

/// `text` must have passed `slots_in`. `{Town}` is `{town}` with a capital. Values stay as they
/// are, whatever brackets they hold.
std::string filled(std::string_view text, const SlotValues& value_of, Random& random);

}  // namespace wendgate::content
