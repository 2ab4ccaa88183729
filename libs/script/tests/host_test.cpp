#include <algorithm>

#include "api.hpp"
#include "arena.hpp"
#include "limits.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/script/scripts.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::script {
namespace {

using game::Command;
using game::Event;
using Files = content::PackFiles;
using Lines = std::vector<std::string>;

/// A game whose only scripts are `files`. The creature beside the start has `scripts/foe.lua`.
class Stage {
 public:
  explicit Stage(Files files) : files_(std::move(files)), game(begin()) { listen(); }

  void act(const Command& command = {}) {
    game.act(command);
    listen();
  }
  void step(Direction way) { act({.kind = Command::Kind::step, .way = way}); }
  const game::Actor& foe() const {
    return *std::ranges::find(game.state().actors, game.rules().creature("bone_king"),
                              &game::Actor::kind);
  }
  /// As after a save and a load, with a new host.
  void reload() { game = {setting_, load_scripts(files_, setting_->rules()), game.state()}; }

 private:
  game::Game begin() {
    auto rules = std::make_shared<content::Rulebook>(*base_rules());
    for (content::Creature& kind : rules->creatures) kind.script.clear();
    content::Creature& foe = rules->creatures[rules->creature("bone_king").index];
    if (files_.contains("scripts/foe.lua")) foe.script = "scripts/foe.lua";
    foe.attack = {};
    foe.skills.clear();
    foe.tactic = content::Tactic::rooted;
    const Lines rows{"#########",  //
                     "#.l...m.#",  //
                     "#pSB..#G#",  //
                     "#.f...###",  //
                     "#########"};
    setting_ = std::make_shared<game::Setting>(draw_world(rows, foe.id, 1), rules);
    return {setting_, load_scripts(files_, *rules), game::Options{}};
  }
  void listen() {
    for (const Event& event : game.events()) {
      const bool is_fault = event.kind == Event::Kind::script_failed;
      if (is_fault || event.kind == Event::Kind::said) heard.push_back(event.text);
    }
  }

  Files files_;
  std::shared_ptr<const game::Setting> setting_;

 public:
  game::Game game;
  Lines heard;  ///< Speech and faults.
};

Files on_start(const std::string& body) {
  return {{"scripts/main.lua", "return { start = function()\n" + body + "\nend }"}};
}

/// What is said, or what goes wrong, when `body` is the second line of the start hook.
std::string outcome_of(const std::string& body) {
  try {
    const Stage stage(on_start(body));
    return stage.heard.empty() ? "" : stage.heard.back();
  } catch (const Error& error) {
    return error.what();
  }
}

std::string value_of(const std::string& expression) {
  return outcome_of("game.say(tostring(" + expression + "))");
}

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

void expect_faults(Cases cases) {
  for (const auto& [body, cause] : cases) {
    const std::string outcome = outcome_of(body);
    EXPECT_TRUE(outcome.starts_with("scripts/main.lua:2: ") &&
                outcome.find(cause) != std::string::npos)
        << body << "\ngave: " << outcome;
  }
}

TEST(Hooks, EachCueReachesTheCreatureAndThenTheMainScript) {
  Stage stage(Files{{"scripts/main.lua", R"(return {
    start = function() game.say("start") game.set_timer("bell", 1) end,
    enter = function(place) game.say("enter " .. place) end,
    use = function(name) game.say("use " .. name) end,
    talk = function(who, hero) game.say(who.faction .. " hears " .. hero.kind) return true end,
    wake = function(who) game.say("main wake " .. who.kind) end,
    die = function(who) game.say("main die " .. who.health) end,
    timer = function(name) game.say("main timer " .. name) end,
  })"},
                    {"scripts/foe.lua", R"(return {
    wake = function(self) self:say("wake") self:set_timer("own", 2) end,
    turn = function(self) if self.memory.met == 0 then self:say("turn") end self.memory.met = 1 end,
    timer = function(self, name) self:say("timer " .. name) end,
    hurt = function(self, amount, element, by)
      self:say(("hurt %s %s %s"):format(amount > 0, element, by == game.leader))
      return self.health
    end,
    die = function(self) self:say("die") end,
  })"}});
  stage.step(Direction::north);
  stage.act({.kind = Command::Kind::talk, .target = {2, 3}});
  stage.step(Direction::west);
  stage.step(Direction::east);
  for (int blow = 0; blow < 9 && stage.game.state().tally.kills == 0; ++blow) {
    stage.step(Direction::east);
  }
  EXPECT_EQ(stage.heard,
            (Lines{"enter hall", "start", "use lever", "main timer bell", "folk hears warrior",
                   "enter porch", "wake", "main wake bone_king", "turn", "timer own",
                   "hurt true physical true", "die", "main die 0", "use boss"}));
}

TEST(Hooks, OneWhoIsHealedAsItDiesLivesOn) {
  Stage stage(Files{{"scripts/foe.lua", R"(return {
    hurt = function(self) return self.health end,
    die = function(self) self:heal(50) self:say("again") end })"}});
  while (stage.heard.empty()) stage.step(Direction::east);
  EXPECT_EQ(stage.foe().health, stage.foe().stats.health / 2);
}

TEST(Hooks, AFaultLeavesTheBlowAsItWasAndPlayGoesOn) {
  Stage stage(Files{{"scripts/foe.lua", "return {\n hurt = function() return 'all' end }"}});
  while (stage.heard.size() < 2) stage.step(Direction::east);
  EXPECT_EQ(stage.heard[1],
            "scripts/foe.lua:2: the answer of hurt: expected a number, but got string");
  EXPECT_LT(stage.foe().health, stage.foe().stats.health);
}

TEST(Hooks, ANestedCueNeitherSeesNorHarmsTheOuterOne) {
  Stage stage(Files{{"scripts/foe.lua", R"(local note = "fresh"
    return {
      wake = function(self)
        note = "outer " .. self.level
        self:hurt(1)
        self:say(note)
      end,
      hurt = function(self) self:say(note) note = "inner" error("oops") end })"}});
  stage.act();
  stage.act();
  EXPECT_EQ(stage.heard, (Lines{"fresh", "scripts/foe.lua:8: oops", "outer 1"}));
}

TEST(Hooks, NestedCuesShareOneAllowanceOfSteps) {
  Stage stage(
      Files{{"scripts/foe.lua", R"(local function flail(self) while true do self:hurt(1) end end
    return { wake = flail, hurt = function(self) self:heal(9) flail(self) end })"}});
  stage.act();
  stage.act();
  ASSERT_FALSE(stage.heard.empty());
  EXPECT_LE(stage.heard.size(), 8U);
  EXPECT_EQ(stage.heard.back(), "scripts/foe.lua:1: the script ran for over 200000 steps");
}

TEST(Loading, NamesTheFileAndLineOfAFault) {
  const std::string far = "scripts/" + std::string(70, 'a') + ".lua";
  const auto refuses = [](const Files& files, std::string_view words) {
    return testing::refuses([&] { const Stage stage(files); }, words);
  };
  EXPECT_TRUE(refuses({{far, "\n\nlocal = 1"}}, far + ":3: <name> expected"));
  EXPECT_TRUE(refuses(
      {{"scripts/main.lua", "require '" + std::string(70, 'a') + "'"}, {far, "\nreturn 1 + {}"}},
      far + ":2: attempt to perform arithmetic"));
  EXPECT_TRUE(refuses({{"scripts/a.lua", "\x1bLuaT"}}, "scripts/a.lua: attempt to load a binary"));
  EXPECT_TRUE(refuses({{"scripts/a.lua", std::string(300'000, ' ')}}, "over 256 KiB"));
  EXPECT_TRUE(refuses({{"scripts/a.lua", "return " + std::string(999, '(')}}, "scripts/a.lua"));
  for (const auto& [source, message] : Cases{
           {"local x", "foe.lua: the script must end by returning its table"},
           {"return {\ntrun = function() end }",
            R"(foe.lua:2: unknown hook "trun"; did you mean "turn")"},
           {"return { start = function() end }", R"(:1: the hook "start" belongs in scripts/main)"},
           {"return { turn = 3 }", "expected a function for turn"},
           {"\ngame.say('hi')", "foe.lua:2: there is no game yet"},
           {"while true do end", "foe.lua:1: the script ran for over"},
           {"require 'foe'", "foe.lua:1: scripts/foe.lua requires itself"},
           {"require '../../etc'", R"(foe.lua:1: unknown script "scripts///////etc.lua")"},
       }) {
    EXPECT_TRUE(refuses({{"scripts/foe.lua", source}}, message)) << source;
  }
}

TEST(Loading, TakesABomAndCrlf) {
  const Stage stage(
      Files{{"scripts/main.lua",
             "\xEF\xBB\xBF-- 1/2\r\nreturn {\r\nstart = function() error('é') end }"}});
  EXPECT_EQ(stage.heard, Lines{"scripts/main.lua:3: é"});
}

TEST(Loading, SharesCodeByRequire) {
  Files files = on_start(
      R"(game.say(require("lib.words").hello .. tostring(require "lib.words" == require "lib/words")))");
  files["scripts/lib/words.lua"] = "return { hello = 'well met ' }";
  EXPECT_EQ(Stage(files).heard, Lines{"well met true"});
}

TEST(Sandbox, WithholdsWhatReachesOutOrCannotBeBounded) {
  for (const std::string name :
       {"io",           "os",        "debug",          "package",  "load",        "loadfile",
        "dofile",       "print",     "pcall",          "xpcall",   "coroutine",   "setmetatable",
        "getmetatable", "rawset",    "collectgarbage", "_G",       "string.dump", "string.rep",
        "('').find",    "('').gsub", "math.random",    "math.sqrt"}) {
    expect_faults({{"local _ = " + name, "scripts cannot use Lua's"}});
  }
}

TEST(Sandbox, StopsWhatRunsLongOrGrowsLarge) {
  const std::string sparse = "local t = {} for i = 40, 0, -1 do t[1 << i] = 1 end ";
  expect_faults({
      {"while true do end", "over 200000 steps"},
      {"local function f() return f() end f()", "over 200000 steps"},
      {"local function f() return 1 + f() end f()", "over 1024 KiB"},
      {"local t while true do t = { t, 1, 2, 3, 4, 5, 6, 7, 8 } end", "over 1024 KiB"},
      {"local s = 'x' while true do s = s .. s end", "string is over 1000 bytes"},
      {"local s = '" + std::string(1001, 'x') + "'", "string is over 1000 bytes"},
      {"while true do table.unpack({}, 1, 9000) end", "over 200000 steps"},
      {"while true do game.say('again') end", "over 200000 steps"},
      {"local function f() table.sort({ 1, 2 }, f) end f()", "stack overflow"},
      {sparse + "while true do table.insert(t, 1, 0) end", "over 200000 steps"},
      {"for i = 1, 2000 do game.memory['m' .. i] = 1 end", "at most 1024 names"},
      {"for i = 1, 99 do game.leader.memory['m' .. i] = 1 end", "at most 64 names"},
      {"for i = 1, 999 do game.set_timer('t' .. i, 9) end", "timers are set"},
  });
}

TEST(Sandbox, HasOnlyWholeNumbers) {
  for (const std::string number : {"1 / 2", "2 ^ 2", "0.5", ".5", "1.", "1e3", "0x1p4",
                                   "9223372036854775808", "'[[' .. 1 / 2", "--[[ ]] 1.5"}) {
    expect_faults({{"local _ = " + number, "only whole numbers"}});
  }
  expect_faults({{"local _ = '0.5' + 1", "arithmetic on a string"},
                 {"math.abs('0.5')", "expected a number"}});
  EXPECT_EQ(value_of(R"(7 // 2 .. "/^1.5\"/" .. [=[]]/]=] .. 0xe1 --[[ 1/2 ]])"),
            "3/^1.5\"/]]/225");
}

TEST(Sandbox, RefusesWritesToWhatIsNotAScriptsOwn) {
  expect_faults({
      {"total = 1", R"(the global "total" cannot be assigned)"},
      {"game = 1", R"(the global "game" cannot be assigned)"},
      {"math.max = 1", "cannot be assigned"},
      {"game.leader.health = 999", "cannot be assigned"},
      {"game.counts.prize = 1", "only by game.trigger"},
      {"game.trigger('lever')", R"(no mishap "lever")"},
      {"game.trigger('boss')", R"(no mishap "boss")"},
  });
}

TEST(Sandbox, ExplainsMistakes) {
  expect_faults({
      {"gmae.say('x')", R"(unknown global "gmae"; did you mean "game"?)"},
      {"local _ = game.leader.helth", R"(did you mean "health"?)"},
      {"game.leader.say('x')", "with a colon"},
      {"game.leader:afflict('poisond', 1)", R"(did you mean "poisoned"?)"},
      {"game.leader:move({ 1, 2 })", "a cell's x and y: expected a number, but got nil"},
      {"game.leader:move({ x = 1 << 40, y = 0 })", "is not from -1000000 to 1000000"},
      {"game.memory.seen = true", "all that memory holds"},
      {"game.memory['a b'] = 1", "letters, digits and underscores"},
      {R"(game.say('\xff'))", "not UTF-8"},
      {R"(game.say('\27[2J'))", "no control characters"},
      {"game.roll(2, 1)", "no number from 2 to 1"},
      {"game.give('gold', 0)", "a gift is of"},
      {"string.format('%p', {})", "knows only %d, %s and %%"},
      {"pairs({ [{}] = 1 })", "have an order"},
      {"assert(false, 'no way')", "no way"},
      {"error({})", "table"},
      {R"(error('a\27b\xff'))", "a b?"},
  });
}

TEST(Determinism, TablesAreWalkedAndSortedInOneOrder) {
  const std::string table =
      "local out, t = '', { b = 1, a = 1, [2] = 1, [-1] = 1, [true] = 1, [game.leader] = 1 } ";
  const std::string walk = " do out = out .. tostring(k) .. ',' t[k], t.b = nil end game.say(out)";
  EXPECT_EQ(outcome_of(table + "for k in pairs(t)" + walk), "-1,2,a,a warrior,true,");
  EXPECT_EQ(outcome_of(table + "for k in next, t" + walk), "-1,2,a,a warrior,true,");
  const std::string words = "local t = { 'ccc', 'b', 'aaa', 'a', 'bb' } ";
  const std::string tell = " game.say(table.concat(t, ' '))";
  EXPECT_EQ(outcome_of(words + "table.sort(t)" + tell), "a aaa b bb ccc");
  EXPECT_EQ(outcome_of(words + "table.sort(t, function(a, b) return #a < #b end)" + tell),
            "b a bb ccc aaa");
  EXPECT_EQ(value_of("('%s %s %d%%'):format({}, pairs, 5)"), "table function 5%");
}

TEST(Determinism, OnlyMemoryLastsSoALoadedGameGoesOnTheSame) {
  const Files files{{"scripts/shared.lua", "return { calls = 0 }"}, {"scripts/foe.lua", R"(
    local shared, calls = require "shared", 0
    return { turn = function(self)
      calls, shared.calls = calls + 1, shared.calls + 1
      self.memory.turns = self.memory.turns + 1
      game.memory.luck = game.memory.luck + game.roll(1, 1000)
      self:say(("%d %d %d"):format(calls, shared.calls, self.memory.turns))
      _ENV = nil
    end })"}};
  Stage steady(files);
  Stage reloaded(files);
  while (steady.heard.size() < 3) {
    steady.act();
    reloaded.act();
    reloaded.reload();
    ASSERT_TRUE(steady.game.state() == reloaded.game.state());
  }
  EXPECT_EQ(steady.heard, (Lines{"1 1 1", "1 1 2", "1 1 3"}));
}

TEST(Api, AnswersQuestions) {
  for (const auto& [expression, value] : Cases{
           {"game.combat .. game.map", "roguehall"},
           {"game.leader.x .. ',' .. game.leader.y .. ' ' .. game.leader.size", "2,2 1"},
           {"game.leader.health == game.leader.full_health and game.leader.id", "1"},
           {"#game.party() .. #game.actors()", "13"},
           {"game.leader:nearest_foe().title", "the Bone King"},
           {"game.actor_at({ x = 2, y = 3 }).faction", "folk"},
           {"game.actor_at({ x = -9, y = 999 })", "nil"},
           {"game.is_floor({ x = 1, y = 1 }) and not game.is_floor({ x = -5, y = 1 })", "true"},
           {"game.steps(game.leader, { x = 5, y = 1 })", "4"},
           {"#game.free_cells(game.leader, 1) .. #game.free_cells(game.leader, 12)", "13"},
           {"#game.free_cells({ x = -4, y = 0 }, 12)", "0"},
           {"game.counts.prize + game.counts.unheard_of + game.memory.nothing", "0"},
           {"game.pick({ 'only' }) .. game.roll(4, 4) .. tostring(game.pick({}))", "only4nil"},
           {"type(game.leader) .. math.max(1, -3, 2) .. ('abc'):sub(2):upper()", "actor2BC"},
       }) {
    EXPECT_EQ(value_of(expression), value) << expression;
  }
}

TEST(Api, DirectsTheGame) {
  const Stage stage(on_start(R"(
    local hero, foe = game.leader, game.leader:nearest_foe()
    local gold = game.carried("gold")
    game.give("gold", 7)
    assert(game.carried("gold") == gold + 7)
    hero:afflict("poisoned", 3)
    assert(hero:has("poisoned"))
    hero:cure("poisoned")
    assert(not hero:has("poisoned"))
    hero:hurt(50)
    hero:heal(10)
    assert(hero.health == hero.full_health * 6 // 10)
    local wolf = foe:summon("wolf", { x = 5, y = 3 })
    assert(wolf.summoner == foe and foe:summons("wolf")[1] == wolf and #foe:summons("hawk") == 0)
    assert(wolf:move({ x = 4, y = 3 }) and not wolf:move(hero) and not wolf:move({ x = -1, y = 0 }))
    assert(not hero:cast("punch", wolf) and hero:cast("punch", foe))
    assert(foe:threaten("punch", hero, 2))
    wolf:set_timer("howl", 5)
    assert(wolf:has_timer("howl") and not foe:has_timer("howl"))
    wolf:hurt(100)
    assert(wolf.health == 0 and not wolf:has_timer("howl") and not wolf:cast("punch", hero))
    foe:hurt(100)
    assert(foe.health == 1 and game.counts.prize == 0)
    assert(game.trigger("quake") and game.counts.rubble == 1 and not game.trigger("quake"))
    game.say("done"))"));
  EXPECT_EQ(stage.heard, Lines{"done"});
  EXPECT_EQ(stage.game.state().threats.size(), 1U);
}

TEST(Api, IsAllInTheManualAndTheAnnotations) {
  const std::string manual = read_file("packs/reference/scripts.md", longest_source);
  const std::string annotations = read_file("docs/scripts.d.lua", longest_source);
  const auto check = [&](const std::string& owner, char mark, std::span<const Member> members) {
    for (const Member& member : members) {
      const bool is_field = member.kind == Member::Kind::field;
      const std::string name = owner + (is_field ? '.' : mark) + member.name;
      EXPECT_NE(manual.find('`' + name), std::string::npos) << name;
      EXPECT_NE(annotations.find(is_field ? "@field " + std::string(member.name) : name + '('),
                std::string::npos)
          << name;
    }
  };
  check("actor", ':', actor_members());
  check("game", '.', game_members());
}

}  // namespace
}  // namespace wendgate::script
