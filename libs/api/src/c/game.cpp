#include "wendgate/game.hpp"

#include "c/handles.hpp"

using namespace wendgate;
using namespace wendgate::c;

struct wendgate_game {
  /// What each function last answered.
  struct Answers {
    Store suggestion, events, status, hash, party, bag, progress, journal, in_sight, pile, describe,
        route, prompts, wares;
  };

  Game game;
  LazyAtlas atlas;
  Grid<Game::Sight> sight;
  Answers answers;
};

namespace {

using Answers = wendgate_game::Answers;
using Command = Game::Command;

static_assert(WENDGATE_DO_CONSUME == static_cast<int>(Command::Kind::consume));
static_assert(WENDGATE_DO_SAY == static_cast<int>(Command::Kind::say));
static_assert(WENDGATE_SEEN == static_cast<int>(Game::Sight::seen));

/// Answers with `work(game, store)`, in place of what `store` held.
template <class Result, class Work>
wendgate_error* ask(wendgate_game* game, Store Answers::* store, Result* result, const Work& work) {
  return answer(result, [&] {
    Store& own = required(game, "game").answers.*store;
    own.clear();
    return work(game->game, own);
  });
}

/// The same, for the list that `query(game, arguments...)` gives.
template <class Item, class Convert, class Query, class... Arguments>
wendgate_error* ask_list(wendgate_game* game, Store Answers::* store, const Item** items,
                         std::size_t* count, Convert convert, Query query, Arguments... arguments) {
  if (count != nullptr) *count = 0;
  return ask(game, store, items, [&](const Game& played, Store& own) {
    required(count, "count");
    const auto entries = std::invoke(query, played, arguments...);
    const Item* converted = own.nested(entries, convert);
    *count = entries.size();
    return converted;
  });
}

Point cell_of(wendgate_point cell) { return {cell.x, cell.y}; }

PlayOptions play_options(const wendgate_play_options* options) {
  const PlayOptions usual;
  if (options == nullptr) return {};
  return {std::string(text_or(options->combat, usual.combat)), std::string(text_or(options->hero)),
          std::string(text_or(options->difficulty, usual.difficulty)), options->permadeath};
}

template <class Enum>
Enum up_to(Enum last, int value, const std::string& name) {
  if (value >= 0 && value <= static_cast<int>(last)) return static_cast<Enum>(value);
  throw BadArgument(name + " " + std::to_string(value) + " is out of range");
}

Command inward(const wendgate_command& command) {
  return {.kind = up_to(Command::Kind::say, command.kind, "kind"),
          .way = up_to(Direction::west, command.way, "way"),
          .target = cell_of(command.target),
          .skill = std::string(text_or(command.skill)),
          .item = std::string(text_or(command.item)),
          .count = command.count,
          .hero = command.hero,
          .object = command.object,
          .keyword = std::string(text_or(command.keyword)),
          .topic = command.topic,
          .tone = up_to(Command::Tone::hostile, command.tone, "tone")};
}

const wendgate_command* outward(const std::optional<Command>& command, Store& store) {
  if (!command) return nullptr;
  return store.one(wendgate_command{.kind = static_cast<int>(command->kind),
                                    .way = static_cast<int>(command->way),
                                    .target = point_of(command->target),
                                    .skill = store.text(command->skill),
                                    .item = store.text(command->item),
                                    .count = command->count,
                                    .hero = command->hero,
                                    .object = command->object,
                                    .keyword = store.text(command->keyword),
                                    .topic = command->topic,
                                    .tone = static_cast<int>(command->tone)});
}

wendgate_event event_of(const Game::Event& event, Store& store) {
  return {.kind = store.text(event.kind),
          .text = store.text(event.text),
          .who = event.who,
          .other = event.other,
          .from = point_of(event.from),
          .to = point_of(event.to),
          .amount = event.amount,
          .object = event.object,
          .skill = store.text(event.skill),
          .item = store.text(event.item),
          .status = store.text(event.status)};
}

wendgate_game_info status_of(const Game& game, Store& store) {
  const Game::Status status = game.status();
  return {.outcome = static_cast<wendgate_outcome>(status.outcome),
          .at = place_of(status.at),
          .place = store.text(status.place),
          .turns = status.turns,
          .day = status.day,
          .hour = status.hour,
          .gold = status.gold,
          .food = status.food,
          .commanded = status.commanded,
          .is_ready = status.is_ready,
          .is_in_danger = status.is_in_danger,
          .is_in_battle = status.is_in_battle};
}

wendgate_actor actor_of(const Game::Actor& actor, Store& store) {
  return {.id = actor.id,
          .kind = store.text(actor.kind),
          .name = store.text(actor.name),
          .side = static_cast<wendgate_side>(actor.side),
          .area = rect_of(actor.area),
          .facing = static_cast<int>(actor.facing),
          .is_on_map = actor.is_on_map,
          .can_talk = actor.can_talk,
          .object = actor.object,
          .level = actor.level,
          .health = actor.health,
          .full_health = actor.full_health,
          .mana = actor.mana,
          .full_mana = actor.full_mana,
          .equipment = store.texts(actor.equipment),
          .skills = store.texts(actor.skills),
          .statuses = store.texts(actor.statuses)};
}

wendgate_item item_of(const Game::Item& item, Store& store) {
  return {store.text(item.id), store.text(item.name), item.count, item.price};
}

wendgate_count count_of(const Game::Count& count, Store& store) {
  return {store.text(count.name), count.value};
}

wendgate_journal_entry entry_of(const Game::JournalEntry& entry, Store& store) {
  return {entry.quest,
          store.text(entry.title),
          store.text(entry.summary),
          static_cast<wendgate_quest_state>(entry.state),
          store.texts(entry.done),
          store.texts(entry.tasks)};
}

wendgate_prompt prompt_of(const Game::Prompt& prompt, Store& store) {
  return {store.text(prompt.keyword),
          store.text(prompt.sentence),
          store.text(prompt.terms),
          prompt.is_barred,
          prompt.is_deed,
          outward(prompt.command, store)};
}

}  // namespace

wendgate_play_options wendgate_default_play_options() { return {}; }

wendgate_error* wendgate_game_begin(const wendgate_world* world,
                                    const wendgate_play_options* options, wendgate_game** game) {
  return answer(game, [&] {
    return new wendgate_game{Game(required(world, "world").world, play_options(options))};
  });
}

wendgate_error* wendgate_game_begin_file(const char* path, const wendgate_play_options* options,
                                         wendgate_game** game) {
  return answer(game, [&] {
    const PackFolders packs = options != nullptr ? folders_of(options->packs) : PackFolders{};
    return new wendgate_game{Game::begin(text_of(path, "path"), play_options(options), packs)};
  });
}

wendgate_error* wendgate_game_save(wendgate_game* game, const char* file) {
  return guarded([&] { required(game, "game").game.save(text_of(file, "file")); });
}

wendgate_error* wendgate_game_load(const char* file, wendgate_game** game) {
  return answer(game, [&] { return new wendgate_game{Game::load(text_of(file, "file"))}; });
}

void wendgate_game_free(wendgate_game* game) { delete game; }

wendgate_command wendgate_default_command(int kind) {
  return {.kind = kind, .count = 1, .object = WENDGATE_NONE, .topic = WENDGATE_NONE};
}

wendgate_error* wendgate_game_act(wendgate_game* game, const wendgate_command* command,
                                  bool* obeyed) {
  bool unwanted = false;
  return answer(obeyed != nullptr ? obeyed : &unwanted, [&] {
    return required(game, "game").game.act(inward(required(command, "command")));
  });
}

wendgate_error* wendgate_game_suggestion(wendgate_game* game, const wendgate_command** command) {
  return ask(game, &Answers::suggestion, command,
             [](Game& played, Store& store) { return outward(played.suggestion(), store); });
}

wendgate_error* wendgate_game_events(wendgate_game* game, const wendgate_event** events,
                                     size_t* count) {
  return ask_list(game, &Answers::events, events, count, event_of, &Game::events);
}

wendgate_error* wendgate_game_status(wendgate_game* game, wendgate_game_info* info) {
  return ask(game, &Answers::status, info, status_of);
}

wendgate_error* wendgate_game_hash(wendgate_game* game, const char** hash) {
  return ask(game, &Answers::hash, hash,
             [](const Game& played, Store& store) { return store.text(played.hash()); });
}

wendgate_error* wendgate_game_party(wendgate_game* game, const wendgate_actor** heroes,
                                    size_t* count) {
  return ask_list(game, &Answers::party, heroes, count, actor_of, &Game::party);
}

wendgate_error* wendgate_game_bag(wendgate_game* game, const wendgate_item** items, size_t* count) {
  return ask_list(game, &Answers::bag, items, count, item_of, &Game::bag);
}

wendgate_error* wendgate_game_progress(wendgate_game* game, const wendgate_count** counts,
                                       size_t* count) {
  return ask_list(game, &Answers::progress, counts, count, count_of, &Game::progress);
}

wendgate_error* wendgate_game_journal(wendgate_game* game, const wendgate_journal_entry** entries,
                                      size_t* count) {
  return ask_list(game, &Answers::journal, entries, count, entry_of, &Game::journal);
}

wendgate_error* wendgate_game_atlas(wendgate_game* game, wendgate_atlas* atlas) {
  return answer(atlas, [&] { return required(game, "game").atlas.of(game->game); });
}

wendgate_error* wendgate_game_sight(wendgate_game* game, wendgate_rect area,
                                    const uint8_t** cells) {
  return answer(cells, [&] {
    wendgate_game& own = required(game, "game");
    own.sight = own.game.sight({area.x, area.y, area.width, area.height});
    return reinterpret_cast<const std::uint8_t*>(own.sight.cells().data());
  });
}

wendgate_error* wendgate_game_in_sight(wendgate_game* game, const wendgate_actor** actors,
                                       size_t* count) {
  return ask_list(game, &Answers::in_sight, actors, count, actor_of, &Game::in_sight);
}

wendgate_error* wendgate_game_object(wendgate_game* game, int object,
                                     wendgate_object_state* state) {
  return answer(state, [&] {
    const Game::ObjectState now = required(game, "game").game.object(object);
    return wendgate_object_state{now.is_there, now.is_done, now.is_usable, now.is_in_reach};
  });
}

wendgate_error* wendgate_game_pile(wendgate_game* game, wendgate_point cell,
                                   const wendgate_item** items, size_t* count) {
  return ask_list(game, &Answers::pile, items, count, item_of, &Game::pile, cell_of(cell));
}

wendgate_error* wendgate_game_describe(wendgate_game* game, wendgate_point cell,
                                       wendgate_texts* paragraphs) {
  return ask(game, &Answers::describe, paragraphs, [&](const Game& played, Store& store) {
    return store.texts(played.describe(cell_of(cell)));
  });
}

wendgate_error* wendgate_game_route_to(wendgate_game* game, wendgate_point cell,
                                       const wendgate_point** cells, size_t* count) {
  const auto convert = [](Point step, Store&) { return point_of(step); };
  return ask_list(game, &Answers::route, cells, count, convert, &Game::route_to, cell_of(cell));
}

wendgate_error* wendgate_game_prompts(wendgate_game* game, wendgate_point cell,
                                      const wendgate_prompt** prompts, size_t* count) {
  return ask_list(game, &Answers::prompts, prompts, count, prompt_of, &Game::prompts,
                  cell_of(cell));
}

wendgate_error* wendgate_game_wares(wendgate_game* game, wendgate_point cell,
                                    const wendgate_item** items, size_t* count) {
  return ask_list(game, &Answers::wares, items, count, item_of, &Game::wares, cell_of(cell));
}
