#include <algorithm>
#include <array>
#include <set>
#include <thread>

#include "c/boundary.hpp"
#include "c_calls.hpp"
#include "wendgate/check.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/random.hpp"
#include "wendgate/game.hpp"
#include "wendgate/map.hpp"
#include "wendgate/testing/support.hpp"
#include "wendgate/wendgate.h"

// The C API, which also tries the C++ headers that it is made of.

namespace wendgate {
namespace {

using testing::ScratchFolder;

constexpr const char* ferry = R"({"format": "wendgate-logic", "version": 1, "start": "dock",
  "goal": {"at": "tower", "needs": "oil"},
  "gates": [{"id": "ferry", "from": "dock", "to": "tower", "one_way": true}],
  "events": [{"id": "barrel", "at": "dock", "gives": {"oil": 1}}]})";

Owned<wendgate_recipe> open(const char* source) {
  return {get<wendgate_recipe*>(wendgate_recipe_open, source, nullptr), wendgate_recipe_free};
}

Owned<wendgate_world> generate(const wendgate_recipe* recipe, const char* seed,
                               wendgate_generate_options options = {}) {
  return {get<wendgate_world*>(wendgate_world_generate, recipe, seed, &options),
          wendgate_world_free};
}

Owned<wendgate_game> begin(const wendgate_world* world, wendgate_play_options options = {}) {
  return {get<wendgate_game*>(wendgate_game_begin, world, &options), wendgate_game_free};
}

Owned<wendgate_proof> owned(wendgate_proof* proof) { return {proof, wendgate_proof_free}; }

const wendgate_world* dungeon() {
  static const Owned<wendgate_world> world = generate(open("dungeon").get(), "4");
  return world.get();
}

const wendgate_world* adventure() {
  static const Owned<wendgate_world> world = generate(open("adventure").get(), "7");
  return world.get();
}

std::string hash_of(const wendgate_world* world) {
  return get<const char*>(wendgate_world_hash, world);
}

std::string hash_of(wendgate_game* game) { return get<const char*>(wendgate_game_hash, game); }

wendgate_game_info status_of(wendgate_game* game) {
  return get<wendgate_game_info>(wendgate_game_status, game);
}

/// Returns the kinds of the events.
std::set<std::string> follow_the_bot(wendgate_game* game, int commands) {
  std::set<std::string> kinds;
  for (; commands > 0; --commands) {
    const auto* command = get<const wendgate_command*>(wendgate_game_suggestion, game);
    if (command == nullptr) break;
    must(wendgate_game_act(game, command, nullptr));
    for (const auto& event : list<wendgate_event>(wendgate_game_events, game)) {
      kinds.insert(event.kind);
    }
  }
  return kinds;
}

TEST(CApi, MakesTheSameMapAsTheCppApi) {
  const std::array settings{"floor = 52", "lakes"};
  const wendgate_map_options options{60, 30, {settings.data(), settings.size()}};
  const Owned<wendgate_map> map(get<wendgate_map*>(wendgate_map_make, "cave", "1", &options),
                                wendgate_map_free);
  const auto info = get<wendgate_map_info>(wendgate_map_read, map.get());
  const BareMap same({"cave", "1", Size{60, 30}, {{"floor", "52"}, {"lakes", std::nullopt}}});
  EXPECT_EQ(info.hash, same.hash());
  const Grid<std::uint8_t> cells = same.cells();
  EXPECT_TRUE(std::ranges::equal(std::span(info.cells, info.width * info.height), cells.cells()));
  EXPECT_STREQ(info.legend[info.cells[0]].name, "wall");
  EXPECT_EQ(info.heights, nullptr);
}

TEST(CApi, ASoftlockIsAProofAndNoError) {
  const auto proof = owned(get<wendgate_proof*>(wendgate_check_logic, ferry, nullptr));
  const auto info = get<wendgate_proof_info>(wendgate_proof_read, proof.get());
  EXPECT_EQ(info.verdict, WENDGATE_SOFTLOCK);
  ASSERT_EQ(info.trap.move_count, 1);
  EXPECT_EQ(info.trap.moves[0].kind, WENDGATE_MOVE_CROSS);
  EXPECT_STREQ(info.trap.moves[0].id, "ferry");
  EXPECT_STREQ(info.trap.moves[0].to, "tower");
  EXPECT_GT(info.repairs.count, 0);
  EXPECT_EQ(get<const char*>(wendgate_proof_json, proof.get()), check_logic(ferry).json());
}

TEST(CApi, AWorldComesBackFromItsFolderAndItsExports) {
  const World same(Recipe("dungeon"), "4");
  EXPECT_EQ(get<const char*>(wendgate_world_json, dungeon()), same.summary().json());
  const ScratchFolder folder;
  must(wendgate_world_save(dungeon(), (folder / "saved").c_str(), nullptr));
  must(wendgate_world_export(dungeon(), "Tiled", (folder / "tiled").c_str(), nullptr));
  must(wendgate_export_file((folder / "tiled").c_str(), nullptr, "ldtk", (folder / "ldtk").c_str(),
                            nullptr));
  for (const std::filesystem::path& path : {folder / "saved", folder / "tiled", folder / "ldtk"}) {
    const Owned<wendgate_world> loaded(
        get<wendgate_world*>(wendgate_world_load, path.c_str(), nullptr), wendgate_world_free);
    EXPECT_EQ(hash_of(loaded.get()), same.summary().hash) << path;
  }
  const auto of_file =
      owned(get<wendgate_proof*>(wendgate_check_file, (folder / "saved").c_str(), nullptr));
  const auto of_world = owned(get<wendgate_proof*>(wendgate_check_world, dungeon(), nullptr));
  EXPECT_EQ(get<wendgate_proof_info>(wendgate_proof_read, of_file.get()).verdict, WENDGATE_PROVED);
  EXPECT_STREQ(get<const char*>(wendgate_proof_json, of_file.get()),
               get<const char*>(wendgate_proof_json, of_world.get()));
}

TEST(CApi, RerollsAPlaceAsTheCppApiDoes) {
  const char* const place = "dungeon2";
  const auto world = generate(open("adventure").get(), "7", {.rerolls = {&place, 1}});
  EXPECT_NE(hash_of(world.get()), hash_of(adventure()));
  EXPECT_EQ(hash_of(world.get()), World(Recipe("adventure"), "7", {{place}}).summary().hash);
}

TEST(CApi, PaintsInASkinAndTellsWhatItLeftOut) {
  using Names = std::vector<std::string>;
  Names names;
  const auto note = [](void* all, const char* name) {
    static_cast<Names*>(all)->emplace_back(name);
  };
  const ScratchFolder art;
  const std::filesystem::path skin = art / "floors.toml";
  std::filesystem::copy_file("examples/skins/pocket.png", art / "sheet.png");
  write_file(skin, "tile = 12\n[[sheet]]\nimage = 'sheet.png'\ntiles.floors = [11, 7]\n");
  const wendgate_write_options options{false, skin.c_str(), note, &names};
  const ScratchFolder ours;
  const ScratchFolder same;
  must(wendgate_world_save(dungeon(), ours.path().c_str(), &options));
  const World world(Recipe("dungeon"), "4");
  EXPECT_EQ(names, world.save(same.path(), {.skin = skin}).left_out);
  EXPECT_FALSE(names.empty());
  EXPECT_TRUE(read_file(ours / "world.png", 1 << 24) == read_file(same / "world.png", 1 << 24));
}

TEST(CApi, AFileInTheWayIsReplacedOnlyByForce) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder / "gates.dot";
  write_file(file, "mine");
  EXPECT_TRUE(fails(wendgate_world_export(dungeon(), "dot", file.c_str(), nullptr),
                    WENDGATE_BAD_INPUT, "gates.dot"));
  EXPECT_EQ(read_file(file, 100), "mine");
  const wendgate_write_options force{.force = true};
  must(wendgate_world_export(dungeon(), "dot", file.c_str(), &force));
  EXPECT_NE(read_file(file, 1'000'000).find("digraph"), std::string::npos);
}

TEST(CApi, TheWalkthroughStaysOnCellsThatTheAtlasCallsPassable) {
  const auto atlas = get<wendgate_atlas>(wendgate_world_atlas, adventure());
  const std::span maps(atlas.maps, atlas.map_count);
  const std::span objects(atlas.objects, atlas.object_count);
  const auto proof = owned(get<wendgate_proof*>(wendgate_check_world, adventure(), nullptr));
  const auto route = get<wendgate_proof_info>(wendgate_proof_read, proof.get()).walkthrough;
  ASSERT_GT(route.move_count, 1000);
  for (const wendgate_move& move : std::span(route.moves, route.move_count)) {
    if (move.kind != WENDGATE_MOVE_STEP) {
      ASSERT_EQ(std::ranges::count(objects, std::string_view(move.id), &wendgate_object::name), 1);
      continue;
    }
    const auto map = std::ranges::find(maps, std::string_view(move.to), &wendgate_world_map::id);
    ASSERT_NE(map, maps.end());
    ASSERT_NE(map->passage[move.y * map->width + move.x], WENDGATE_BLOCKED);
  }
}

TEST(CApi, TheAtlasHoldsPeopleQuestsAndRooms) {
  const auto atlas = get<wendgate_atlas>(wendgate_world_atlas, adventure());
  const Summary summary = World(Recipe("adventure"), "7").summary();
  EXPECT_EQ(atlas.title, summary.title);
  EXPECT_EQ(atlas.zone_count, summary.zones.size());
  EXPECT_EQ(atlas.story.title, summary.story->title);
  ASSERT_EQ(atlas.quest_count, summary.quests.size());
  EXPECT_EQ(atlas.quests[0].step_count, summary.quests[0].steps);
  ASSERT_GT(atlas.person_count, 10);
  for (const wendgate_person& person : std::span(atlas.people, atlas.person_count)) {
    EXPECT_EQ(atlas.objects[person.object].type, WENDGATE_OBJECT_EVENT) << person.name;
  }
  EXPECT_GT(get<wendgate_atlas>(wendgate_world_atlas, dungeon()).maps[0].room_count, 3);
}

TEST(CApi, AGameOutlivesItsWorldAndIsWonAcrossASave) {
  auto game = begin(generate(open("dungeon").get(), "4").get(), {.hero = "mage"});
  follow_the_bot(game.get(), 50);
  const ScratchFolder folder;
  must(wendgate_game_save(game.get(), (folder / "a.save").c_str()));
  const std::string hash = hash_of(game.get());
  game.reset(get<wendgate_game*>(wendgate_game_load, (folder / "a.save").c_str()));
  EXPECT_EQ(hash_of(game.get()), hash);
  EXPECT_STREQ(list<wendgate_actor>(wendgate_game_party, game.get())[0].kind, "mage");

  const std::set<std::string> kinds = follow_the_bot(game.get(), 20'000);
  EXPECT_EQ(status_of(game.get()).outcome, WENDGATE_WON);
  for (const char* kind : {"moved", "hurt", "opened", "won"}) EXPECT_TRUE(kinds.contains(kind));
}

TEST(CApi, AForbiddenCommandIsNoErrorAndChangesNothing) {
  const auto game = begin(dungeon());
  const std::string before = hash_of(game.get());
  const wendgate_command flee = wendgate_default_command(WENDGATE_DO_FLEE);
  EXPECT_FALSE(get<bool>(wendgate_game_act, game.get(), &flee));
  EXPECT_STREQ(list<wendgate_event>(wendgate_game_events, game.get())[0].kind, "refused");
  EXPECT_EQ(hash_of(game.get()), before);
}

TEST(CApi, TheHeroWalksUpToSomeoneAndTalks) {
  const auto game = begin(adventure());
  std::span<const wendgate_prompt> prompts;
  for (int turn = 0; turn < 2000 && prompts.empty(); ++turn) {
    follow_the_bot(game.get(), 1);
    for (const auto& actor : list<wendgate_actor>(wendgate_game_in_sight, game.get())) {
      const wendgate_point cell{actor.area.x, actor.area.y};
      if (prompts.empty()) prompts = list<wendgate_prompt>(wendgate_game_prompts, game.get(), cell);
    }
  }
  ASSERT_FALSE(prompts.empty());
  ASSERT_NE(prompts[0].command, nullptr);
  EXPECT_TRUE(get<bool>(wendgate_game_act, game.get(), prompts[0].command));
  const auto events = list<wendgate_event>(wendgate_game_events, game.get());
  EXPECT_GT(std::ranges::count(events, std::string_view("said"), &wendgate_event::kind), 0);
  EXPECT_EQ(list<wendgate_journal_entry>(wendgate_game_journal, game.get())[0].quest,
            WENDGATE_NONE);
  const wendgate_point at = status_of(game.get()).at.cell;
  EXPECT_EQ(
      *get<const std::uint8_t*>(wendgate_game_sight, game.get(), wendgate_rect{at.x, at.y, 1, 1}),
      WENDGATE_SEEN);
}

TEST(CApi, WildCommandsAndQueriesAreAnsweredOrBlamedOnTheCaller) {
  const auto expect_no_fault = [](wendgate_error* error) {
    EXPECT_NE(wendgate_error_status(error), WENDGATE_INTERNAL) << wendgate_error_message(error);
    wendgate_error_free(error);
  };
  constexpr std::array wild{INT32_MIN, -9999, -2, -1, 0, 1, 2, 3, 9, 4097, 29'999, INT32_MAX};
  const int objects = get<wendgate_atlas>(wendgate_world_atlas, adventure()).object_count;
  for (const char* combat : {"rogue", "turn-based", "arcade"}) {
    const auto game = begin(adventure(), {.combat = combat});
    Random random(1);
    const auto mostly = [&](int sound) {
      return random.below(6) > 0 ? sound : wild[random.below(wild.size())];
    };
    for (int turn = 0; turn < 1500; ++turn) {
      if (turn % 30 == 0) follow_the_bot(game.get(), 3);
      const wendgate_point at = status_of(game.get()).at.cell;
      const auto bag = list<wendgate_item>(wendgate_game_bag, game.get());
      const wendgate_command command{
          .kind = mostly(random.below(WENDGATE_DO_SAY + 1)),
          .way = mostly(random.below(4)),
          .target = {mostly(at.x + random.below(3) - 1), mostly(at.y + random.below(3) - 1)},
          .item = bag.empty() || turn % 3 == 0 ? nullptr : bag[random.below(bag.size())].id,
          .count = mostly(1),
          .hero = mostly(0),
          .object = mostly(random.below(objects)),
          .keyword = turn % 2 == 0 ? "name" : nullptr,
          .topic = mostly(WENDGATE_NONE)};
      expect_no_fault(wendgate_game_act(game.get(), &command, nullptr));
      list<wendgate_event>(wendgate_game_events, game.get());
      list<wendgate_item>(wendgate_game_pile, game.get(), command.target);
      list<wendgate_item>(wendgate_game_wares, game.get(), command.target);
      get<wendgate_texts>(wendgate_game_describe, game.get(), command.target);
      wendgate_object_state state;
      expect_no_fault(wendgate_game_object(game.get(), command.object, &state));
    }
  }
}

TEST(CApi, BadInputIsAnErrorThatSaysWhyAndLeavesNoResult) {
  const auto bad = [](wendgate_error* error, std::string_view words) {
    return fails(error, WENDGATE_BAD_INPUT, words);
  };
  const auto sound = open("dungeon");
  wendgate_recipe* recipe = sound.get();
  EXPECT_TRUE(bad(wendgate_recipe_open("dungon", nullptr, &recipe), "dungeon"));
  EXPECT_EQ(recipe, nullptr);
  wendgate_map* map = nullptr;
  EXPECT_TRUE(bad(wendgate_map_make("cove", "1", nullptr, &map), "cave"));
  const wendgate_map_options negative{-5, INT32_MAX};
  EXPECT_TRUE(bad(wendgate_map_make("cave", "1", &negative, &map), "width"));
  wendgate_proof* proof = nullptr;
  EXPECT_TRUE(bad(wendgate_check_logic("{", nullptr, &proof), "line 1"));
  EXPECT_TRUE(bad(wendgate_check_file("no-such.tmx", nullptr, &proof), "no-such.tmx"));
  wendgate_world* world = nullptr;
  EXPECT_TRUE(bad(wendgate_world_load("examples/scientists-house/house.json", nullptr, &world),
                  "house.json"));
  EXPECT_TRUE(bad(wendgate_world_export(dungeon(), "tield", "out", nullptr), "tiled"));
  wendgate_game* game = nullptr;
  const wendgate_play_options options{.combat = "arcane"};
  EXPECT_TRUE(bad(wendgate_game_begin(dungeon(), &options, &game), "arcade"));
  EXPECT_TRUE(bad(wendgate_game_load("README.md", &game), "README.md"));
}

/// Calls `function` with each of its pointers null in turn, but those that `sound` has as null.
template <class... Parameters>
void expect_nulls_refused(wendgate_error* (*function)(Parameters...),
                          std::type_identity_t<Parameters>... sound) {
  std::tuple<Parameters...> arguments(sound...);
  const auto try_without = [&]<class Argument>(Argument& argument) {
    if constexpr (std::is_pointer_v<Argument>) {
      if (argument == nullptr) return;
      const Argument kept = std::exchange(argument, nullptr);
      EXPECT_TRUE(fails(std::apply(function, arguments), WENDGATE_BAD_ARGUMENT, "is null"));
      argument = kept;
    }
  };
  std::apply([&](auto&... each) { (try_without(each), ...); }, arguments);
}

/// Somewhere to put a result of any type. It lasts to the end of the statement.
struct Out {
  template <class Result>
  operator Result*() {  // NOLINT(google-explicit-constructor): the parameter picks the type.
    static_assert(sizeof(Result) <= sizeof(bytes));
    return new (bytes.data()) Result{};
  }
  alignas(std::max_align_t) std::array<std::byte, 512> bytes{};
};

TEST(CApi, EveryFunctionRefusesEachNull) {
  const auto recipe = open("dungeon");
  const auto game = begin(dungeon());
  const auto proof = owned(get<wendgate_proof*>(wendgate_check_logic, ferry, nullptr));
  const Owned<wendgate_map> map(get<wendgate_map*>(wendgate_map_make, "bsp", "1", nullptr),
                                wendgate_map_free);
  const wendgate_command wait = wendgate_default_command(WENDGATE_DO_WAIT);
  expect_nulls_refused(wendgate_map_make, "bsp", "1", nullptr, Out{});
  expect_nulls_refused(wendgate_map_read, map.get(), Out{});
  expect_nulls_refused(wendgate_check_logic, ferry, nullptr, Out{});
  expect_nulls_refused(wendgate_check_file, "level", nullptr, Out{});
  expect_nulls_refused(wendgate_check_world, dungeon(), nullptr, Out{});
  expect_nulls_refused(wendgate_proof_read, proof.get(), Out{});
  expect_nulls_refused(wendgate_proof_json, proof.get(), Out{});
  expect_nulls_refused(wendgate_recipe_open, "dungeon", nullptr, Out{});
  expect_nulls_refused(wendgate_world_generate, recipe.get(), "1", nullptr, Out{});
  expect_nulls_refused(wendgate_world_load, "level", nullptr, Out{});
  expect_nulls_refused(wendgate_world_atlas, dungeon(), Out{});
  expect_nulls_refused(wendgate_world_hash, dungeon(), Out{});
  expect_nulls_refused(wendgate_world_json, dungeon(), Out{});
  expect_nulls_refused(wendgate_world_save, dungeon(), "out", nullptr);
  expect_nulls_refused(wendgate_world_export, dungeon(), "dot", "out", nullptr);
  expect_nulls_refused(wendgate_export_file, "level", nullptr, "dot", "out", nullptr);
  expect_nulls_refused(wendgate_game_begin, dungeon(), nullptr, Out{});
  expect_nulls_refused(wendgate_game_begin_file, "level", nullptr, Out{});
  expect_nulls_refused(wendgate_game_save, game.get(), "out");
  expect_nulls_refused(wendgate_game_load, "save", Out{});
  expect_nulls_refused(wendgate_game_act, game.get(), &wait, nullptr);
  expect_nulls_refused(wendgate_game_suggestion, game.get(), Out{});
  expect_nulls_refused(wendgate_game_events, game.get(), Out{}, Out{});
  expect_nulls_refused(wendgate_game_status, game.get(), Out{});
  expect_nulls_refused(wendgate_game_hash, game.get(), Out{});
  expect_nulls_refused(wendgate_game_party, game.get(), Out{}, Out{});
  expect_nulls_refused(wendgate_game_bag, game.get(), Out{}, Out{});
  expect_nulls_refused(wendgate_game_progress, game.get(), Out{}, Out{});
  expect_nulls_refused(wendgate_game_journal, game.get(), Out{}, Out{});
  expect_nulls_refused(wendgate_game_atlas, game.get(), Out{});
  expect_nulls_refused(wendgate_game_sight, game.get(), {}, Out{});
  expect_nulls_refused(wendgate_game_in_sight, game.get(), Out{}, Out{});
  expect_nulls_refused(wendgate_game_object, game.get(), 0, Out{});
  expect_nulls_refused(wendgate_game_pile, game.get(), {}, Out{}, Out{});
  expect_nulls_refused(wendgate_game_describe, game.get(), {}, Out{});
  expect_nulls_refused(wendgate_game_route_to, game.get(), {}, Out{}, Out{});
  expect_nulls_refused(wendgate_game_prompts, game.get(), {}, Out{}, Out{});
  expect_nulls_refused(wendgate_game_wares, game.get(), {}, Out{}, Out{});

  const char* const missing = nullptr;
  const wendgate_recipe_options options{.packs = {&missing, 1}};
  EXPECT_TRUE(fails(wendgate_recipe_open("dungeon", &options, Out{}), WENDGATE_BAD_ARGUMENT,
                    "packs[0] is null"));
}

TEST(CApi, AnyExceptionBecomesAnError) {
  EXPECT_TRUE(fails(c::guarded([] { throw std::bad_alloc(); }), WENDGATE_NO_MEMORY, "memory"));
  EXPECT_TRUE(fails(c::guarded([] { throw std::logic_error("odd"); }), WENDGATE_INTERNAL, "odd"));
  EXPECT_TRUE(fails(c::guarded([] { throw Point{}; }), WENDGATE_INTERNAL, "unknown"));
}

/// Everything that a thread might do, as one text.
std::string day_of_work(const wendgate_recipe* recipe, const wendgate_world* shared, int seed) {
  const auto world = generate(recipe, std::to_string(seed).c_str());
  const ScratchFolder folder;
  must(wendgate_world_export(world.get(), "tiled", folder.path().c_str(), nullptr));
  const auto proof =
      owned(get<wendgate_proof*>(wendgate_check_file, folder.path().c_str(), nullptr));
  std::string text = hash_of(world.get()) + get<const char*>(wendgate_proof_json, proof.get()) +
                     hash_of(shared) + get<wendgate_atlas>(wendgate_world_atlas, shared).title;
  for (const wendgate_world* played : {static_cast<const wendgate_world*>(world.get()), shared}) {
    const auto game = begin(played);
    follow_the_bot(game.get(), 200);
    text += hash_of(game.get());
  }
  return text;
}

TEST(CApi, ThreadsThatShareARecipeAndAWorldGetWhatEachWouldAlone) {
  const auto recipe = open("dungeon");
  const auto shared = generate(open("adventure").get(), "7");
  std::array<std::string, 3> together;
  {
    std::array<std::jthread, together.size()> threads;
    for (int seed = 0; seed < std::ssize(threads); ++seed) {
      threads[seed] = std::jthread(
          [&, seed] { together[seed] = day_of_work(recipe.get(), shared.get(), seed); });
    }
  }
  for (int seed = 0; seed < std::ssize(together); ++seed) {
    EXPECT_EQ(together[seed], day_of_work(recipe.get(), adventure(), seed));
  }
}

}  // namespace
}  // namespace wendgate
