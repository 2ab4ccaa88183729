#include "phrases.hpp"

#include <fmt/core.h>

#include "wendgate/game/words.hpp"

namespace wendgate::game {

std::string definite(std::string_view title) {
  for (const std::string_view article : {"a ", "an "}) {
    if (title.starts_with(article)) return fmt::format("the {}", title.substr(article.size()));
  }
  return std::string(title);
}

std::string name_of(const Game& game, const Who& who) {
  if (!who) return "something";
  if (who.id == 1 && game.party().size() == 1) return "you";
  if (who.origin && game.setting().role(*who.origin).creature &&
      !game.world()[*who.origin].title.empty()) {
    return definite(game.world()[*who.origin].title);
  }
  return definite(game.rules()[who.kind].title);
}

std::string name_of(const content::Rulebook& rules, Stack stack) {
  const content::Item& item = rules[stack.item];
  if (stack.item == rules.gold) return fmt::format("{} {}", stack.count, item.id);
  return stack.count == 1 ? item.title : fmt::format("{} {}", stack.count, item.plural);
}

}  // namespace wendgate::game
