#include "menus/atlas/findings.hpp"
#include "menus_fixture.hpp"
#include "wendgate/game/errands.hpp"
#include "wendgate/game/journal.hpp"
#include "wendgate/game/talk.hpp"
#include "wendgate/game/wayfinder.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::ui::menu_tests {
namespace {

using game::Game;

TEST_F(Menus, TheMapLightsWhatAPrizeOpens) {
  Session session = new_session();
  const auto count = [&](Finding::Kind kind) {
    return std::ranges::count(findings_on(session.game(), 0), kind, &Finding::kind);
  };
  EXPECT_EQ(count(Finding::Kind::town), 1);
  EXPECT_EQ(count(Finding::Kind::conquered) + count(Finding::Kind::openable), 0);
  ASSERT_TRUE(play_until(session, has_won_first_prize));
  EXPECT_EQ(count(Finding::Kind::conquered), 1);
  ASSERT_TRUE(play_until(session, [&](const Game& now) {
    return now.state().tally.turns % 5 == 0 && count(Finding::Kind::openable) > 0;
  }));
  for (const int map : visited_maps(session.game())) {
    for (const Finding& finding : findings_on(session.game(), map)) {
      if (!finding.is_lock()) continue;
      EXPECT_TRUE(session.game().knows(finding.at)) << finding.title;
      EXPECT_EQ(finding.kind == Finding::Kind::openable,
                session.game().admits(session.game().setting().footings().at(finding.at)))
          << finding.title;
    }
  }
  app.start(std::move(session));
  press({"m"});
  expect_screen("map");
  press({"x"});
  expect_screen("map", "-zoomed");
  press({"tab", "tab"});
  expect_screen("map", "-floor");
  press({"return"});
  expect_screen("map", "-refusal");
  press({"m", "j", "return"});
  EXPECT_EQ(last_told(), "Hint: " + game::hint(game()));
  expect_screen("journal");
  press({"tab"});
  expect_screen("journal", "-history");
  press({"tab"});
  expect_screen("journal", "-prizes");
  press({"tab"});
  expect_screen("journal", "-locks");
}

TEST_F(Menus, AClickOnTheMapTravelsAndADragDoesNot) {
  app.start(new_session());
  const Point start = game().leader().at;
  press({"m"});
  picture(usual_canvas);
  app.handle({.kind = Input::Kind::click, .at = {320, 170}});
  app.handle({.kind = Input::Kind::pointed, .at = {340, 170}});
  app.handle({.kind = Input::Kind::unclick, .at = {340, 170}});
  EXPECT_EQ(app.top().name(), "map");
  click({340, 190});
  EXPECT_EQ(app.top().name(), "play");
  pass(3000);
  EXPECT_GT(game().leader().at.y, start.y + 1);
}

TEST_F(Menus, AGuideGivesTheHintAndRecallOffersTheTownsVisited) {
  Session session = new_session();
  ASSERT_TRUE(play_until(session, [](const Game& now) {
    return now.state().havens.size() > 1 && !now.is_in_danger();
  }));
  app.start(std::move(session));
  const std::string first_town = game().world()[game().state().havens.front()].title;
  pass(400);
  press({"t"});
  expect_screen("dialog", "-recall");
  press({"down", "return"});
  EXPECT_EQ(game::place_name(game()), first_town);
  pass(400);
  const auto guide = std::ranges::find(game().state().actors, game().rules().creature("guide"),
                                       &game::Actor::kind);
  ASSERT_NE(guide, game().state().actors.end());
  const game::Actor& speaker = *guide;
  const auto choose = [&](std::string_view keyword) {
    open_talk(app, speaker, {});
    for (const game::Prompt& prompt : prompts(game(), speaker, app.settings().talk)) {
      if (prompt.keyword == keyword) break;
      press({"down"});
    }
  };
  const auto was_told = [&](const std::string& words) {
    return std::ranges::any_of(app.log().lines(), [&](const Log::Line& line) {
      return line.text.find(words) != std::string::npos;
    });
  };
  choose("directions");
  press({"return"});
  expect_screen("talk", "-guide");
  EXPECT_TRUE(was_told(game::hint(game())));
  press({"x", "x", "escape"});
  EXPECT_EQ(app.settings().talk, game::TalkStyle::attitude);

  const world::Person& person = *person_of(game(), speaker);
  const int regard = regard_of(game(), person);
  choose("news");
  press({"right", "return"});
  expect_screen("talk", "-attitude");
  EXPECT_LT(regard_of(game(), person), regard);
  press({"escape"});
  EXPECT_EQ(app.top().name(), "play");
}

TEST_F(Menus, AQuestCanBeFollowedFromTheJournal) {
  Session session = new_session();
  const auto has_lead = [](const Game& now) {
    const std::vector<game::JournalEntry> entries = game::journal(now);
    return entries.size() > 1 && now.state().map == 0 && lead_on(now, entries[1].quest, 0);
  };
  ASSERT_TRUE(play_until(session, has_lead));
  app.start(std::move(session));
  const game::JournalEntry quest = game::journal(game())[1];
  pass(400);
  press({"j", "down"});
  expect_screen("journal", "-quest");
  press({"x", "escape"});
  EXPECT_EQ(app.followed(), quest.quest);
  expect_screen("play", "-following");
  press({"m"});
  expect_screen("map", "-following");
}

TEST_F(Menus, TheSignPointsToADungeonThatCanBeReached) {
  for (const char* seed : {"1", "2"}) {
    Session session(World(Recipe("adventure"), seed), {.difficulty = "gentle"});
    const Game& now = session.game();
    for (const world::Zone& zone : now.world().zones) {
      if (has_won(now, zone)) continue;
      const Finding dungeon = next_dungeon(now).value();
      EXPECT_EQ(dungeon.title, zone.dungeon);
      const auto is_at_door = [&](game::Position at) {
        return at.map == dungeon.at.map && steps_between(at.cell, dungeon.at.cell) <= 1;
      };
      EXPECT_TRUE(game::Wayfinder().find(now, now.leader().at,
                                         {.jumps = true, .treads_plates = true, .leaves_map = true},
                                         is_at_door))
          << seed << zone.dungeon;
      // The way out of a dungeon may have a puzzle of its own, and the sign shows only outdoors.
      ASSERT_TRUE(play_until(session, [&](const Game& later) {
        return has_won(later, zone) && (later.state().map == 0 || later.is_over());
      }));
    }
  }
  EXPECT_FALSE(next_dungeon(new_session({}, "dungeon").game()));
}

}  // namespace
}  // namespace wendgate::ui::menu_tests
