#include "wendgate/core/files.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/formats/save_file.hpp"
#include "wendgate/play.hpp"
#include "wendgate/script/scripts.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate {
namespace {

using testing::refuses;
using testing::ScratchFolder;

const World& small_world() {
  static const World world(Recipe("dungeon"), "4");
  return world;
}

std::string bytes_of(const std::filesystem::path& file) { return read_file(file, 1U << 24U); }

void play_on(Session& session, int commands) {
  bots::Bot bot(bots::Style::careful, 1);
  for (; commands > 0; --commands) session.act(bot.next(session.game()).value());
}

class EachCombat : public ::testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Saves, EachCombat, ::testing::Values("rogue", "turn-based", "arcade"));

TEST_P(EachCombat, SavingAndLoadingOnEveryTurnGivesTheSameGame) {
  Session straight(small_world(), {.combat = GetParam(), .hero = "mage"});
  const ScratchFolder folder;
  straight.save(folder / "start.save");
  const Edition& edition = straight.edition();
  const auto rules = std::make_shared<const content::Rulebook>(edition.rules());
  formats::Save save = formats::parse_save(bytes_of(folder / "start.save"), rules);
  const auto scripts = script::load_scripts(edition.files(), *rules);

  std::string saved = formats::state_text(*save.setting, save.state);
  bots::Bot bot(bots::Style::careless, 1);
  for (int turn = 0; turn < 20'000 && !straight.game().is_over(); ++turn) {
    const game::Command command = bot.next(straight.game()).value();
    game::Game loaded(save.setting, scripts, formats::parse_state(*save.setting, saved));
    ASSERT_EQ(loaded.act(command), straight.act(command)) << "turn " << turn;
    // Names are numbered anew when a world is read, so the counts are compared by the hash below.
    game::State state = loaded.state();
    state.counts = straight.game().state().counts;
    ASSERT_TRUE(state == straight.game().state()) << "turn " << turn;
    saved = formats::state_text(*save.setting, loaded.state());
  }
  EXPECT_EQ(straight.game().state().outcome, game::Outcome::won);
  EXPECT_EQ(hash_text(hash_bytes(saved)), straight.hash());
}

TEST_P(EachCombat, ARecordingReplaysToTheSameHash) {
  const ScratchFolder folder;
  Session session(World(Recipe(), "2"), {.combat = GetParam()});
  play_on(session, 50);
  session.start_recording();
  play_on(session, 3000);
  session.write_recording(folder / "game.rec");
  EXPECT_EQ(Session::replay(folder / "game.rec").hash(), session.hash());
  EXPECT_TRUE(refuses([&] { Session::load(folder / "game.rec"); }, "--replay"));
}

TEST(Saves, KeepThePreviousCopy) {
  const ScratchFolder folder;
  Session session(small_world(), {});
  session.save(folder / "a.save");
  const std::string first = session.hash();
  play_on(session, 20);
  session.save(folder / "a.save");
  session.save(folder / "a.save");
  EXPECT_EQ(Session::load(folder / "a.save").hash(), session.hash());
  EXPECT_EQ(Session::load(folder / "a.save.previous").hash(), first);
  EXPECT_NE(first, session.hash());
}

TEST(Saves, AreWrittenAsTheGameGoesAndAFailureDoesNotStopIt) {
  const ScratchFolder folder;
  Session session(World(Recipe(), "2"), {});
  session.autosave_to(folder / "auto.save");
  play_on(session, 700);
  const std::int64_t turns = Session::load(folder / "auto.save").game().state().tally.turns;
  EXPECT_LT(session.game().state().tally.turns - turns, 300);

  write_file(folder / "auto.save", "my notes");
  play_on(session, 700);
  EXPECT_NE(session.take_autosave_failure().find("will not replace it"), std::string::npos);
  EXPECT_EQ(bytes_of(folder / "auto.save"), "my notes");
}

TEST(Saves, AnyDamageIsRefusedByNameAndLeftAlone) {
  const ScratchFolder folder;
  const Session session(small_world(), {});
  session.save(folder / "good.save");
  const std::string good = bytes_of(folder / "good.save");
  for (std::size_t at = 0; at < good.size(); at += at < 20 ? 1 : 97) {
    std::string flipped = good;
    flipped[at] ^= 4;
    EXPECT_TRUE(refuses([&] { formats::require_whole_save(flipped); }, "save")) << at;
    EXPECT_TRUE(refuses([&] { formats::require_whole_save(good.substr(0, at)); }, "save")) << at;
  }
  const std::string cut = good.substr(0, good.size() - 1);
  write_file(folder / "bad.save", cut);
  EXPECT_TRUE(
      refuses([&] { Session::load(folder / "bad.save"); }, "bad.save: the save is damaged"));
  EXPECT_TRUE(refuses([&] { session.save(folder / "bad.save"); }, "will not replace it"));
  EXPECT_EQ(bytes_of(folder / "bad.save"), cut);

  std::string later = good.substr(0, good.size() - 16);
  later[std::string_view("wendgate-save ").size()] = '9';
  EXPECT_TRUE(refuses([&] { formats::require_whole_save(later + hash_text(hash_bytes(later))); },
                      "use a newer Wendgate"));
}

TEST(Saves, AStateWithAWrongNumberIsRefusedOrPlaysOn) {
  Session session(small_world(), {.combat = "turn-based"});
  while (!session.game().state().battle) play_on(session, 1);
  const auto setting = std::make_shared<const game::Setting>(session.game().setting());
  const std::string good = formats::state_text(*setting, session.game().state());
  Random random(1);
  int refused = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const std::size_t at = good.find_first_of("0123456789", random.below(good.find("\"known\"")));
    const char* wrong = random.pick(std::array{"-1", "0", "7", "99999", "2147483647"});
    std::string bad = good;
    bad.replace(at, good.find_first_not_of("0123456789", at) - at, wrong);
    try {
      game::Game game(setting, nullptr, formats::parse_state(*setting, bad));
      for (int turn = 0; turn < 8; ++turn) game.act({});
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 50);
  EXPECT_LT(refused, 300);
}

}  // namespace
}  // namespace wendgate
