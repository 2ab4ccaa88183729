#pragma once

#include <cstdint>

namespace wendgate::ui {

/// What a screen can ask to be heard, through `App::play`.
enum class Sound : std::uint8_t {
  // Menus.
  move,
  choose,
  back,
  refuse,
  // The world.
  step,
  splash,
  door,
  unlock,
  lever,
  chest,
  stairs,
  recall,
  talk,
  // Goods.
  pick_up,
  coins,
  treasure,  ///< A key.
  prize,     ///< What a dungeon held.
  equip,
  eat,
  drink,
  // Fights.
  swing,
  shoot,
  spell,
  blast,
  hit,  ///< With the next five, in the order of content::Element.
  hit_fire,
  hit_frost,
  hit_shock,
  hit_poison,
  hit_spirit,
  hurt,  ///< A hero is.
  miss,
  dodge,
  heal,
  kill,
  alert,
  warning,  ///< An attack is signalled.
  battle,
  turn,
  level_up,
  defeat,
  victory,
};
inline constexpr int sound_count = static_cast<int>(Sound::victory) + 1;

}  // namespace wendgate::ui
