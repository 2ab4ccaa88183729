#include "wendgate/game/talk.hpp"

#include "sketch.hpp"
#include "wendgate/content/pack.hpp"
#include "wendgate/game/soundness.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::game {
namespace {

constexpr std::array styles{TalkStyle::sentences, TalkStyle::keywords, TalkStyle::attitude};
constexpr std::array tones{Tone::plain, Tone::friendly, Tone::hostile};

/// Maren stands beside the hero, and speaks the base pack's dialogue.
class Parlour : public world::Sketch {
 public:
  explicit Parlour(std::string temper = "cheerful") : Sketch({"S...G"}) {
    world.maps[0].outdoors = true;
    const ObjectRef self = add({0, {1, 0}}, {.type = world::ObjectType::event,
                                             .title = "Maren",
                                             .rule = {.needs = logic::Condition::never()},
                                             .mishap = true,
                                             .anywhere = true,
                                             .holding = {"baker", 1}});
    world.lore.people.push_back({.self = self, .pronoun = "she", .temper = std::move(temper)});
  }

  world::Person& maren() { return world.lore.people[0]; }

  void add_deed(world::Topic topic, std::string_view needed, std::string_view gift,
                const std::string& price = "") {
    topic.deed = add({0, {1, 0}}, {.type = world::ObjectType::event,
                                   .rule = {.needs = needs(needed), .gives = amounts(gift)},
                                   .mishap = !price.empty() || topic.regard > 0,
                                   .holding = {.price = price}});
    maren().topics.push_back(std::move(topic));
  }

  const Game& begin() {
    static const auto rules = std::make_shared<const content::Rulebook>(
        content::read_rulebook(content::read_pack(content::base_files())));
    return game_.emplace(std::make_shared<const Setting>(world, rules), nullptr, Options{});
  }

  const Actor& listener() const { return *actor_of(*game_, game_->setting().people()[0]); }
  int regard() const { return regard_of(*game_, game_->setting().people()[0]); }
  logic::Count count(std::string_view name) const {
    return game_->state().counts[*world.names.find(name)];
  }
  std::vector<Prompt> choices(TalkStyle style) const { return prompts(*game_, listener(), style); }
  bool offers(TalkStyle style, std::string_view keyword) const {
    return std::ranges::count(choices(style), keyword, &Prompt::keyword) > 0;
  }

  /// All that she says, or "refused".
  std::string act(const Command& command) {
    const ActorId speaker = listener().id;
    const State before = game_->state();
    if (!game_->act(command)) return game_->state() == before ? "refused" : "refused, yet changed";
    std::string heard;
    for (const Event& event : game_->events()) {
      if (event.kind == Event::Kind::said && event.who.id == speaker) heard += event.text;
    }
    return heard;
  }
  std::string greet() { return act({.kind = Command::Kind::talk, .target = listener().at}); }
  std::string say(std::string keyword, Tone tone = Tone::plain) {
    return act({.kind = Command::Kind::say,
                .target = listener().at,
                .keyword = std::move(keyword),
                .tone = tone});
  }

 private:
  std::optional<Game> game_;
};

TEST(Talk, ADeedIsOfferedExactlyWhenOpenInEveryStyleHoweverHated) {
  for (const TalkStyle style : styles) {
    for (const Tone tone : tones) {
      Parlour parlour("proud");
      parlour.maren().sways.push_back({.regard = -most_regard});
      parlour.add_deed({"reward", "I did it.", "Here."}, "asked", "paid");
      parlour.add_deed({"ring", "Need help?", "Find it."}, "", "asked");
      const Game& game = parlour.begin();
      for (const std::string_view keyword : {"ring", "reward"}) {
        for (const world::Topic& topic : game.setting().people()[0].topics) {
          EXPECT_EQ(parlour.offers(style, topic.keyword), is_open(game, topic));
          EXPECT_EQ(is_open(game, topic), topic.keyword == keyword);
        }
        const Prompt first = parlour.choices(style).front();
        ASSERT_EQ(first.kind, Prompt::Kind::deed);
        Command command = first.command.value_or(Command{});
        command.tone = tone;
        EXPECT_NE(parlour.act(command), "refused");
        EXPECT_EQ(parlour.act(command), "refused");
      }
      EXPECT_EQ(parlour.count("paid"), 1);
      EXPECT_EQ(game.state().tally.turns, 0);
      EXPECT_EQ(game.state().now, 0);
      require_sound(game.setting(), game.state());
    }
  }
}

TEST(Talk, TopicsThatShareAKeywordAreToldApartAndShownFirst) {
  Parlour parlour;
  parlour.add_deed({"ring", "Keep it.", "Thanks."}, "not sold", "kept");
  parlour.add_deed({"ring", "Sell it.", "Oh."}, "not kept", "sold");
  parlour.begin();
  EXPECT_EQ(parlour.say("ring"), "refused");
  const std::vector<Prompt> choices = parlour.choices(TalkStyle::keywords);
  EXPECT_TRUE(choices[0].is_weighty && choices[1].is_weighty);
  EXPECT_EQ(parlour.act(*choices[1].command), "Oh.");
  EXPECT_EQ(parlour.count("sold"), 1);
  EXPECT_EQ(parlour.count("kept"), 0);
}

TEST(Talk, ADeedThatSettlesAQuestIsWeighty) {
  Parlour parlour;
  parlour.add_deed({"job", "Any work?", "Yes."}, "", "begun");
  parlour.add_deed({"end", "It is over.", "Good."}, "", "over");
  parlour.world.lore.quests.push_back({.id = "q", .ends = {{.when = parlour.needs("over")}}});
  parlour.begin();
  EXPECT_FALSE(parlour.choices(TalkStyle::keywords)[0].is_weighty);
  EXPECT_TRUE(parlour.choices(TalkStyle::keywords)[1].is_weighty);
}

TEST(Talk, TermsAreShownAndARefusalChangesNothing) {
  Parlour parlour;
  parlour.add_deed({"toll", "Let me by.", "Go on."}, "", "bribed", "gold 9000");
  parlour.add_deed({.keyword = "favour", .ask = "Please?", .answer = "Yes.", .regard = 10}, "",
                   "won");
  parlour.begin();
  const std::vector<Prompt> choices = parlour.choices(TalkStyle::sentences);
  EXPECT_EQ(choices[0].terms, "9000 gold");
  EXPECT_EQ(choices[1].terms, "regard 10");
  EXPECT_TRUE(choices[0].is_barred && choices[1].is_barred);
  EXPECT_EQ(parlour.say("toll"), "refused");
  EXPECT_EQ(parlour.say("favour", Tone::hostile), "refused");
  parlour.say("name", Tone::friendly);
  parlour.say("town", Tone::friendly);
  EXPECT_EQ(parlour.say("Favour "), "Yes.");
}

TEST(Talk, KeywordsAreLearnedAndCanBeTriedOnAnyone) {
  Parlour parlour;
  parlour.maren().topics.push_back({.keyword = "cat",
                                    .ask = "?",
                                    .answer = "It took the Blue Key.",
                                    .teaches = {"the Blue Key"}});
  const Game& game = parlour.begin();
  EXPECT_EQ(parlour.say("family"), "refused");
  EXPECT_EQ(parlour.say("blue key"), "refused");
  const std::string name = parlour.say("name");
  EXPECT_NE(name.find("Maren"), std::string::npos);
  EXPECT_EQ(parlour.say("name"), name);
  EXPECT_TRUE(parlour.offers(TalkStyle::sentences, "family"));
  EXPECT_EQ(keywords_in(game, parlour.say("cat")), (std::vector<Range>{{12, 19}}));
  EXPECT_TRUE(parlour.offers(TalkStyle::keywords, "the Blue Key"));
  EXPECT_FALSE(parlour.offers(TalkStyle::sentences, "the Blue Key"));
  EXPECT_FALSE(parlour.say("BLUE_KEY").starts_with("refused"));
}

TEST(Talk, AToneChangesTheAnswerAndCannotBeFarmed) {
  Parlour parlour;
  const Game& game = parlour.begin();
  const std::string plain = parlour.say("name");
  EXPECT_NE(parlour.say("name", Tone::friendly), plain);
  const int regard = parlour.regard();
  EXPECT_GT(regard, 0);
  for (int again = 0; again < 5; ++again) parlour.say("name", Tone::friendly);
  EXPECT_EQ(parlour.regard(), regard);
  const int pies = content::count_in(game.state().bag, game.rules().item("pie"));
  for (int round = 0; round < 3; ++round) {
    for (const Prompt& prompt : parlour.choices(TalkStyle::attitude)) {
      parlour.say(prompt.keyword, Tone::friendly);
    }
  }
  EXPECT_EQ(parlour.regard(), 30);
  EXPECT_EQ(content::count_in(game.state().bag, game.rules().item("pie")), pies + 1);
}

TEST(Talk, TempersTakeTonesDifferently) {
  Parlour gruff("gruff");
  gruff.begin();
  gruff.say("name", Tone::friendly);
  EXPECT_LT(gruff.regard(), 0);

  Parlour proud("proud");
  proud.begin();
  proud.say("name", Tone::hostile);
  const int grudge = proud.regard();
  proud.say("town", Tone::friendly);
  EXPECT_LT(grudge, 0);
  EXPECT_EQ(proud.regard(), grudge);

  Parlour nervous("nervous");
  nervous.add_deed(
      {.keyword = "key", .ask = "?", .answer = "No.", .hostile = "Take it!", .regard = 50}, "",
      "key");
  nervous.begin();
  EXPECT_EQ(nervous.say("key"), "refused");
  EXPECT_EQ(nervous.say("key", Tone::hostile), "Take it!");
  EXPECT_EQ(nervous.count("key"), 1);
}

TEST(Talk, ASwayReplacesTheGreeting) {
  Parlour parlour;
  parlour.add_deed({"ring", "Here.", "Oh!"}, "", "found");
  parlour.maren().sways.push_back({.when = parlour.needs("found"), .greeting = "My hero."});
  parlour.begin();
  const std::string first = parlour.greet();
  EXPECT_NE(parlour.greet(), first);
  parlour.say("ring");
  EXPECT_EQ(parlour.greet(), "My hero.");
}

TEST(Talk, ACommandFromAFileIsNotTrusted) {
  Parlour parlour;
  parlour.begin();
  const Command command{.kind = Command::Kind::say, .target = parlour.listener().at};
  for (const auto& spoil : std::vector<void (*)(Command&)>{
           [](Command& bad) { bad.topic = 7; }, [](Command& bad) { bad.keyword = "{name}["; },
           [](Command& bad) { bad.target = {-9, 400}; }}) {
    Command bad = command;
    spoil(bad);
    EXPECT_EQ(parlour.act(bad), "refused");
  }
}

}  // namespace
}  // namespace wendgate::game
