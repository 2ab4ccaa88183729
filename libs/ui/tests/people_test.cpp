#include <gtest/gtest.h>

#include "scene.hpp"
#include "wendgate/game/folk.hpp"

namespace wendgate::ui {
namespace {

using Post = world::Posting::Kind;

/// Someone who has a deed to offer, under a posting that always holds.
void post_speaker(Scene& scene, Point cell, Post kind) {
  const world::Position at{0, cell};
  const world::ObjectRef self = scene.add(at, {.type = world::ObjectType::event,
                                               .title = "Ada",
                                               .rule = {.gives = scene.amounts("dead")},
                                               .mishap = true,
                                               .anywhere = true,
                                               .holding = {"baker", 1}});
  const world::ObjectRef deed =
      scene.add(at, {.type = world::ObjectType::event,
                     .rule = {.needs = scene.needs("not dead"), .gives = scene.amounts("told")}});
  scene.world.lore.people.push_back(
      {.self = self,
       .pronoun = "she",
       .temper = "gruff",
       .postings = {{.kind = kind, .at = at}},
       .topics = {{.keyword = "news", .ask = "Well?", .answer = "Here.", .deed = deed}}});
}

TEST(People, AFoeOrAFollowerWithADeedCanBeSpokenTo) {
  for (const Post kind : {Post::hostile, Post::follows}) {
    Scene scene({"S....G", "......"});
    post_speaker(scene, {2, 0}, kind);
    scene.begin();
    for (int turn = 0; turn < 2; ++turn) scene.app.act({});
    scene.pass(600);
    EXPECT_EQ(scene.game().is_in_danger(), kind == Post::hostile);
    scene.tap({"e"});
    EXPECT_NE(scene.app.top().name(), "play");
  }
}

TEST(People, NightDarkensTheLandButNotItsLamps) {
  Scene scene({"S" + std::string(18, '.') + "G", std::string(20, '.')});
  scene.world.terrain.push_back({"lamp_post", true});
  scene.world.maps[0].cover[{8, 1}] = static_cast<world::TerrainId>(scene.world.terrain.size() - 1);
  scene.begin();
  const auto red_at = [&](Point cell) {
    return scene.picture().pixels()[scene.place_of(cell)] >> 16;
  };
  const Rgb far_by_day = red_at({14, 0});
  const Rgb lit_by_day = red_at({8, 0});
  while (game::time_of_day(scene.game()).hour < 23) scene.app.act({});
  scene.pass(1000);
  EXPECT_LT(red_at({14, 0}), far_by_day * 2 / 3);
  EXPECT_GT(red_at({8, 0}), lit_by_day * 2 / 3);
}

}  // namespace
}  // namespace wendgate::ui
