#pragma once

#include <string>
#include <vector>

#include "wendgate/game/game.hpp"

// What the text mode can show.

namespace wendgate::ui::text {

using Lines = std::vector<std::string>;

/// Its name, id, text and stats.
std::string item_line(const game::Game& game, game::Stack stack);
/// The cells round the commanded hero, a letter each.
Lines map_page(const game::Game& game);
/// Who and what is in sight, with their cells.
Lines sights_page(const game::Game& game);
Lines inventory_page(const game::Game& game);
Lines party_page(const game::Game& game);
/// The story and every quest that is known; or all that is known of those with `name` in the title.
Lines journal_page(const game::Game& game, std::string_view name);
Lines history_page(const game::Game& game);
/// An event in words, with a scene's title and a won game's ending.
Lines tale_page(const game::Game& game, const game::Event& event);
std::string status_line(const game::Game& game);
/// The same figures, for a script.
std::string status_json(const game::Game& game, bool is_obeyed, const Lines& lines,
                        std::string_view conversation);

}  // namespace wendgate::ui::text
