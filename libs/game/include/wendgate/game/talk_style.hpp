#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wendgate::game {

/// How a player chooses what to say.
enum class TalkStyle : std::uint8_t { sentences, keywords, attitude };
inline constexpr std::array<std::string_view, 3> talk_style_names{"sentences", "keywords",
                                                                  "attitude"};

/// Ignores letter case, and throws an Error that offers the nearest name.
TalkStyle talk_style_named(std::string_view name);

}  // namespace wendgate::game
