#include <array>

#include "views/game_parts.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate {
namespace {

using views::in_range;

/// In the order of game::Event::Kind.
constexpr auto event_names = std::to_array<std::string_view>(
    {"refused",      "moved",        "shifted",        "arrived",
     "entered",      "opened",       "used",           "acted",
     "signalled",    "landed",       "hurt",           "missed",
     "healed",       "afflicted",    "relieved",       "died",
     "appeared",     "noticed",      "called",         "fled",
     "stole",        "said",         "took",           "dropped",
     "found",        "bought",       "sold",           "equipped",
     "unequipped",   "levelled",     "learned",        "hungered",
     "battle_began", "turn_began",   "battle_ended",   "flight_failed",
     "defeated",     "won",          "noted",          "read",
     "quest_begun",  "step_done",    "quest_finished", "quest_failed",
     "scene",        "script_failed"});
static_assert(event_names[static_cast<int>(game::Event::Kind::said)] == "said");
static_assert(event_names.size() == static_cast<int>(game::Event::Kind::script_failed) + 1);

constexpr int command_kinds = static_cast<int>(game::Command::Kind::say) + 1;
static_assert(command_kinds == static_cast<int>(Game::Command::Kind::say) + 1);

/// Far beyond any map, and yet no distance to it overflows.
constexpr Rect aimable{-10'000, -10'000, 40'000, 40'000};

}  // namespace

Game::Command Game::Parts::outward(const game::Command& command) const {
  return {.kind = static_cast<Command::Kind>(command.kind),
          .way = command.way,
          .target = command.target,
          .skill = id_of(command.skill),
          .item = id_of(command.item),
          .count = command.count,
          .hero = command.hero,
          .object = number(command.object),
          .keyword = command.keyword,
          .topic = command.topic,
          .tone = static_cast<Command::Tone>(command.tone)};
}

game::Command Game::Parts::inward(const Command& command) const {
  const game::Game& game = session.game();
  if (!aimable.contains(command.target)) throw std::out_of_range("target is far off the map");
  game::Command made{
      .kind = static_cast<game::Command::Kind>(
          in_range(static_cast<int>(command.kind), command_kinds, "kind")),
      .way = directions[in_range(static_cast<int>(command.way), directions.size(), "way")],
      .target = command.target,
      .count = command.count,
      .hero = in_range(command.hero, std::ssize(game.party()), "hero"),
      .keyword = command.keyword,
      .topic = command.topic,
      .tone = static_cast<game::Tone>(
          in_range(static_cast<int>(command.tone), game::tone_names.size(), "tone"))};
  if (!command.skill.empty()) made.skill = game.rules().skill(command.skill);
  if (!command.item.empty()) made.item = game.rules().item(command.item);
  if (command.object != Atlas::none) made.object = number.at(command.object);
  return made;
}

Game::Game(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game::Game(const World& world, const PlayOptions& options)
    : Game(std::make_unique<Parts>(Session(world, options))) {}

Game Game::begin(const std::filesystem::path& level, const PlayOptions& options,
                 const PackFolders& packs) {
  return Game(std::make_unique<Parts>(Session::begin(level, options, packs)));
}

Game Game::load(const std::filesystem::path& save) {
  return Game(std::make_unique<Parts>(Session::load(save)));
}

bool Game::act(const Command& command) {
  const game::Command given = parts_->inward(command);
  // A bot counts on being obeyed, so one that was not starts afresh.
  if (std::exchange(parts_->suggested, {}) != given) parts_->bot.reset();
  return parts_->session.act(given);
}

std::optional<Game::Command> Game::suggestion() {
  Parts& parts = *parts_;
  const game::Game& game = parts.session.game();
  if (!parts.bot) parts.bot.emplace(bots::Style::careful, game.setting().seed());
  if (!parts.suggested) parts.suggested = parts.bot->next(game);
  return parts.suggested ? std::optional(parts.outward(*parts.suggested)) : std::nullopt;
}

std::vector<Game::Event> Game::events() const {
  const game::Game& game = parts_->session.game();
  return views::converted(game.events(), [&](const game::Event& event) {
    return Event{.kind = std::string(event_names[static_cast<int>(event.kind)]),
                 .text = narrate(game, event),
                 .who = event.who.id,
                 .other = event.other.id,
                 .from = event.from,
                 .to = event.to,
                 .amount = event.amount,
                 .object = parts_->number(event.object),
                 .skill = parts_->id_of(event.skill),
                 .item = parts_->id_of(event.item),
                 .status = parts_->id_of(event.status)};
  });
}

void Game::save(const std::filesystem::path& file) const { parts_->session.save(file); }

std::string Game::hash() const { return parts_->session.hash(); }

}  // namespace wendgate
