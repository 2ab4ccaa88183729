#include <numeric>

#include "menus/parts/rebinding.hpp"
#include "menus_fixture.hpp"
#include "sound/cues.hpp"
#include "sound/synthesis.hpp"
#include "wendgate/ui/settings_file.hpp"

namespace wendgate::ui::menu_tests {
namespace {

using game::Game;
using testing::refuses;

TEST_F(Menus, AReboundKeyWorksAtOnce) {
  app.start(new_session({.combat = "turn-based"}, "dungeon"));
  press({"h"});
  expect_screen("help");
  press({"tab"});
  expect_screen("help", "-rules");
  press({"escape"});
  open_settings(app);
  press({"left", "left", "down", "return"});
  EXPECT_EQ(app.settings().volume, 50);
  EXPECT_TRUE(app.settings().fullscreen);
  expect_screen("settings");
  press({"tab"});
  for (int row = 0; row < static_cast<int>(Action::inventory); ++row) press({"down"});
  press({"return"});
  expect_screen("settings", "-waiting");
  press({"j"});
  expect_screen("settings", "-swapped");
  press({"escape", "j"});
  EXPECT_EQ(app.top().name(), "inventory");
  press({"j", "i"});
  EXPECT_EQ(app.top().name(), "journal");
  open_settings(app);
  press({"tab", "up", "return", "return"});
  EXPECT_EQ(app.settings().bindings, Bindings());
}

TEST(Rebinding, NoSequenceOfChangesLeavesAClashOrLocksTheMenus) {
  const std::array<std::string, 10> keys{"w", "up", "return", "escape", "e",
                                         "i", "k",  "pad a",  "pad b",  "pad up"};
  Random random(std::uint64_t{1});
  Bindings bindings;
  int refusals = 0;
  for (int turn = 0; turn < 400; ++turn) {
    const Bindings before = bindings;
    const Action action = random.pick(all_actions());
    const std::string& key = random.pick(keys);
    try {
      rebind(bindings, action, key,
             random.percent(70) ? Placing::instead_of_first : Placing::as_well);
      EXPECT_TRUE(bindings.actions_of(key)[static_cast<int>(action)]);
    } catch (const Error&) {
      ++refusals;
      EXPECT_EQ(bindings, before);
    }
    EXPECT_LE(bindings.actions_of(key).count(), 2);
    EXPECT_FALSE(keys_on(Device::keyboard, bindings, Action::back).empty());
    EXPECT_FALSE(keys_on(Device::pad, bindings, Action::confirm).empty());
  }
  EXPECT_GT(refusals, 0);
}

TEST_F(Menus, SettingsAreKeptAndReadAsPeopleTypeThem) {
  const fs::path file = folder / "config/settings.json";
  app.show_title();
  SettingsKeeper keeper(app, file);
  keeper.keep();
  EXPECT_FALSE(fs::exists(file));
  app.settings().volume = 30;
  app.settings().tips_seen = {"move"};
  rebind(app.settings().bindings, Action::map, "\\", Placing::as_well);
  keeper.keep();
  EXPECT_EQ(read_settings(file), app.settings());

  write_file(file, "\xef\xbb\xbf{\r\n \"keys\": {\"menu\": [\" Esc\", \"Pad Start\"]}\r\n}\r\n");
  EXPECT_EQ(read_settings(file), Settings());
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"{\n\"volume\": }", "line 2"},
           {R"({"volume": 500})", "volume"},
           {R"({"volum": 5})", R"(did you mean "volume")"},
           {R"({"keys": {"map": ["i"]}})", R"(I cannot mean both "Inventory" and "Map")"},
           {R"({"keys": {"map": ["pad strat"]}})", R"(did you mean "pad start")"},
           {R"({"keys": {"back": []}})", R"("Go back" must have a key)"}}) {
    write_file(file, text);
    EXPECT_TRUE(refuses([&] { read_settings(file); }, cause));
  }
}

TEST_F(Menus, AMisspeltKeyIsReportedAndItsFileKept) {
  const fs::path file = folder / "settings.json";
  const Keyboard keyboard{"backspace", "return"};
  write_file(file, R"({"keys": {"map": ["Backspace", "pad back"]}})");
  EXPECT_EQ(read_settings(file, keyboard).bindings.keys(Action::map).front(), "backspace");
  write_file(file, R"({"keys": {"map": ["bakspace"]}})");
  EXPECT_TRUE(refuses([&] { read_settings(file, keyboard); }, R"(did you mean "backspace")"));
  write_settings({}, file, keyboard);
  EXPECT_TRUE(fs::exists(folder / "settings.json.damaged"));
}

TEST_F(Menus, DamagedSettingsAreReportedAndNeverLost) {
  const fs::path file = folder / "settings.json";
  write_file(file, R"({"volume": "loud"})");
  write_file(folder / "settings.json.damaged", "an earlier one");
  app.show_title();
  SettingsKeeper keeper(app, file);
  expect_screen("dialog", "-settings");
  app.settings().shake = false;
  keeper.keep();
  EXPECT_FALSE(read_settings(file).shake);
  EXPECT_EQ(bytes_of(folder / "settings.json.damaged"), "an earlier one");
  EXPECT_EQ(bytes_of(folder / "settings.json.damaged-2"), R"({"volume": "loud"})");
}

int peak_of(std::span<const std::int16_t> samples) {
  return std::abs(
      *std::ranges::max_element(samples, {}, [](int sample) { return std::abs(sample); }));
}

TEST(Sounds, EachIsAudibleAndModestWithNoClickOrOffset) {
  std::set<std::vector<std::int16_t>> different;
  for (int index = 0; index < sound_count; ++index) {
    SCOPED_TRACE(index);
    const std::vector<std::int16_t> samples = synthesise(static_cast<Sound>(index));
    EXPECT_GT(peak_of(samples), 1000);
    EXPECT_LT(peak_of(samples), 16000);
    EXPECT_LT(peak_of(std::span(samples).first(3)), 150);
    EXPECT_LT(peak_of(std::span(samples).last(20)), 10);
    EXPECT_LT(std::abs(std::accumulate(samples.begin(), samples.end(), 0LL)),
              2 * std::ssize(samples));
    different.insert(samples);
  }
  EXPECT_EQ(different.size(), sound_count);
}

TEST(Sounds, TheMixerVariesNoisesObeysTheVolumeAndNeverClips) {
  Mixer mixer;
  const auto heard = [&](Sound sound, int volume, int times = 1) {
    for (int time = 0; time < times; ++time) mixer.play(sound, volume);
    std::vector<std::int16_t> samples(3 * samples_a_second);
    mixer.mix(samples);
    return samples;
  };
  EXPECT_NE(heard(Sound::step, 100), heard(Sound::step, 100));
  EXPECT_EQ(heard(Sound::prize, 100), heard(Sound::prize, 100));
  EXPECT_NEAR(peak_of(heard(Sound::prize, 100)), 4 * peak_of(heard(Sound::prize, 50)), 4);
  EXPECT_EQ(peak_of(heard(Sound::hit, 0)), 0);
  EXPECT_LT(peak_of(heard(Sound::victory, 100, 50)), 32'000);
}

TEST(Sounds, AGameIsHeardFromItsFirstStepToItsVictory) {
  Session session = new_session({.hero = "mage"}, "dungeon");
  std::set<Sound> heard;
  play_until(session, [&](const Game& game) {
    for (const game::Event& event : game.events()) {
      if (const std::optional<Sound> sound = sound_of(game, event)) heard.insert(*sound);
    }
    return game.is_over();
  });
  using enum Sound;
  for (const Sound sound :
       {step, unlock, treasure, coins, spell, hit_fire, hurt, kill, alert, level_up, victory}) {
    EXPECT_TRUE(heard.contains(sound)) << static_cast<int>(sound);
  }
}

}  // namespace
}  // namespace wendgate::ui::menu_tests
