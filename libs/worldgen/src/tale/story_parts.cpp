#include <algorithm>

#include <fmt/core.h>

#include "population/floor_plan.hpp"
#include "tale/story_binder.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {

using Kind = plot::Locale::Kind;

std::optional<Position> StoryBinder::spot_in(Kind kind, int region) {
  const std::vector<plot::Locale>& locales = gazetteer().locales;
  const auto found = std::ranges::find_if(locales, [&](const plot::Locale& locale) {
    return locale.kind == kind && locale.region == region;
  });
  if (found == locales.end()) return std::nullopt;
  return stage_->take_spot(static_cast<int>(found - locales.begin()));
}

/// It can be read again and again, and changes nothing.
ObjectRef StoryBinder::add_writing(Thing thing) {
  return add_object(world(), thing.at,
                    {.type = ObjectType::event,
                     .name = "story_" + thing.name,
                     .title = std::move(thing.title),
                     .sprite = std::move(thing.sprite),
                     .repeat = true,
                     .holding = {.items = std::move(thing.items), .text = std::move(thing.text)}});
}

/// It is there while `needs` holds, and raises the flag of its name.
ObjectRef StoryBinder::add_find(Thing thing, const Condition& needs) {
  const logic::NameId found = flag(thing.name);
  const ObjectRef ref = add_writing(std::move(thing));
  world()[ref].repeat = false;
  world()[ref].rule = {.needs = needs, .gives = {{found, 1}}};
  world()[ref].holding.hidden = !needs.is_always();
  return ref;
}

/// The player may use either, or neither.
std::vector<ObjectRef> StoryBinder::add_choice(const Condition& when,
                                               std::array<Thing, 2> options) {
  const Condition needs = all({when, no(has(options[0].name)), no(has(options[1].name))});
  return {add_find(std::move(options[0]), needs), add_find(std::move(options[1]), needs)};
}

/// A friend is told a little more.
world::Topic StoryBinder::lore_topic(std::string keyword, const std::string& stem, int region) {
  world::Topic topic{.keyword = std::move(keyword),
                     .ask = teller_.say(stem + "_ask", region),
                     .answer = teller_.say(stem + "_answer", region),
                     .hostile = teller_.say(stem + "_hostile", region)};
  topic.friendly = joined(topic.answer, teller_.say(stem + "_friendly", region));
  return topic;
}

void StoryBinder::add_sages() {
  const std::string villain = plan_->villain.name;
  const std::string history = teller_.say("history_keyword");
  for (const int sage : plan_->sages) {
    std::vector<world::Topic>& topics = stage_->person(sage).topics;
    topics.push_back(lore_topic(villain, "villain", last_));
    if (last_ == 0) continue;
    topics.back().teaches = {history};
    topics.push_back(lore_topic(history, "history", last_));
    topics.back().teaches = {villain};
  }
  // Each dungeon is known to a sage of the last town that comes before it.
  for (int region = 0; region < last_; ++region) {
    std::vector<int> nearest;
    int latest = 0;
    for (const int sage : plan_->sages) {
      const plot::Locale& home = gazetteer().locales[gazetteer().cast[sage].home];
      if (home.underground || !gazetteer().is_no_later(home.region, region)) continue;
      if (home.region > latest) nearest.clear();
      latest = std::max(latest, home.region);
      if (home.region == latest) nearest.push_back(sage);
    }
    if (nearest.empty()) continue;
    const int sage = nearest[region % nearest.size()];
    Chapter& chapter = chapters_[region];
    world::Topic topic = lore_topic(
        std::string(without_article(gazetteer().regions[region].dungeon)), "way", region);
    topic.when = Condition::both(chapter.open, no(chapter.won));
    stage_->person(sage).topics.push_back(std::move(topic));
    chapter.clues.push_back(self_of(sage));
  }
}

/// The token opens the last dungeon. In a lone one it only brings the secret to light, since nobody
/// should have to walk back from the last door for it.
void StoryBinder::add_keeper() {
  const int keeper = *plan_->keeper;
  const std::string token = teller_.word("token");
  const std::string keyword(without_article(token));
  const Condition when = last_ > 0 ? turned_ : Condition();
  stage_->engage(keeper);
  const std::string truth = teller_.say("truth");
  const std::vector<ObjectRef> ways =
      stage_->add_deed(keeper, {.name = "story_token",
                                .topic = {.keyword = keyword,
                                          .ask = teller_.say("keeper_ask"),
                                          .answer = joined(truth, teller_.say("keeper_gives"))},
                                .rule = {.needs = when, .gives = {{flag("token"), 1}}},
                                .heirs_answer = teller_.say("keeper_heir"),
                                .legacy = teller_.say("keeper_papers")});
  world()[ways.front()].title = token;
  world()[ways.front()].holding.kind = plan_->plot->sprites.token;

  world::Step step{.verb = "ask",
                   .task = teller_.say("keeper_task"),
                   .result = teller_.say("keeper_result"),
                   .open = when,
                   .done = has("token"),
                   .ways = ways,
                   .clues = {chapters_[0].clues.front()}};
  if (last_ == 0) {
    step.part_of = capitalised(token);
  } else {
    const std::string door = fmt::format("entrance_{}", stage_->dungeon_of(last_).number);
    Condition& lock = world()[find_on(Overworld::map, door).value()].rule.needs;
    lock = Condition::both(lock, has("token"));
    const Chapter& turn = chapters_[plan_->turn];
    std::string& last_words = world()[turn.boss].holding.text;
    last_words = joined(last_words, teller_.say("keeper_pointer"));
    step.after = {turn.step - 1};
    step.clues = {turn.boss};
    stage_->person(keeper).topics.push_back({.keyword = keyword,
                                             .ask = teller_.say("keeper_ask"),
                                             .answer = teller_.say("keeper_denies"),
                                             .hostile = teller_.say("keeper_hostile"),
                                             .when = no(turned_)});
    // Nobody is sent to a town that they cannot reach yet.
    const int region = gazetteer().locales[gazetteer().cast[keeper].home].region;
    step.open = Condition::both(step.open, chapters_[region].open);
  }
  keeper_step_ = add_step(std::move(step));
}

void StoryBinder::add_secret() {
  const ObjectRef secret = add_find({"learned", teller_.word("secret"), plan_->plot->sprites.secret,
                                     stage_->take_spot(plan_->secret), teller_.say("secret_text")},
                                    last_ == 0 && keeper_step_ ? has("token") : Condition());
  story().history.push_back(
      {capitalised(teller_.word("secret")), world()[secret].holding.text, has("learned")});
  world::Step step{
      .verb = "find",
      .task = teller_.say("secret_task"),
      .result = teller_.say("secret_result"),
      .part_of = story().history.back().title,
      .open = Condition::both(chapters_[last_].open, keeper_step_ ? has("token") : turned_),
      .done = has("learned"),
      .ways = {secret}};
  if (keeper_step_) step.after = {*keeper_step_};
  add_step(std::move(step));
}

/// On either side of the goal, and far enough from it not to win by a slip of the foot.
void StoryBinder::add_last_choice() {
  const Dungeon& dungeon = stage_->dungeon_of(last_);
  const Chapter& chapter = chapters_[last_];
  const Position goal = world().position_of(dungeon.prize);
  const FloorPlan floor(world(), stage_->pack(), dungeon, goal.map - dungeon.entrance.map);
  const int section = dungeon.layout.level.exit;
  std::vector<Point> cells;
  std::ranges::copy_if(floor.cells_of(section), std::back_inserter(cells),
                       [&](Point cell) { return floor.is_spare(cell, section); });
  if (cells.size() < 2) return;
  const auto beside_goal = [&](int side) {
    const Point cell = std::ranges::min(
        cells, {}, [&](Point each) { return squared_length(each - goal.cell - Point{side, 1}); });
    std::erase(cells, cell);
    return Position{goal.map, cell};
  };
  const content::StoryPlot::Sprites& sprites = plan_->plot->sprites;
  std::vector<ObjectRef> ways = add_choice(
      chapter.slain,
      {{{"mercy", teller_.word("mercy"), sprites.mercy, beside_goal(-2), teller_.say("mercy_done")},
        {"justice", teller_.word("justice"), sprites.justice, beside_goal(2),
         teller_.say("justice_done")}}});
  const std::string title = teller_.say("choice_title");
  const std::string fallen = teller_.say("fallen");
  std::string& last_words = world()[chapter.boss].holding.text;
  story().scenes.push_back(
      {title, joined(joined(fallen, std::exchange(last_words, "")), teller_.say("choice")),
       chapter.slain});
  add_step({.verb = "choose",
            .task = teller_.say("choice_task"),
            .result = teller_.say("choice_result"),
            .part_of = title,
            .open = chapter.slain,
            .done = any({has("mercy"), has("justice")}),
            .after = {chapter.step},
            .ways = std::move(ways)});
}

void StoryBinder::add_offer() {
  constexpr int gold_a_level = 40;
  const std::optional<Position> gift = spot_in(Kind::entrance, plan_->turn);
  const std::optional<Position> beacon = spot_in(Kind::entrance, plan_->turn);
  if (!gift || !beacon) return;
  turn_stem_ = "offer";
  kind_ = has("refused");
  hard_ = has("bribed");
  const content::Rulebook& rules = stage_->rules();
  const int gold = gold_a_level * gazetteer().regions[plan_->turn].level;
  std::vector<ObjectRef> ways = add_choice(
      turned_, {{{"refused", teller_.say("offer_beacon"), "prop_beacon", *beacon,
                  teller_.say("offer_refused")},
                 {"bribed", teller_.say("offer_gift"), "prop_strongbox", *gift,
                  teller_.say("offer_taken"), rules.stacks_text({{rules.gold, gold}})}}});
  add_object(world(), *beacon,
             {.type = ObjectType::prop,
              .name = "story_beacon_lit",
              .title = world()[ways.front()].title,
              .sprite = "prop_beacon_lit",
              .rule = {.needs = kind_}});
  constexpr int pride = 20;
  for (const int sage : plan_->sages) {
    if (gazetteer().locales[gazetteer().cast[sage].home].underground) continue;
    stage_->person(sage).sways.push_back({kind_, pride, 0, teller_.say("offer_greeting")});
  }
  const std::string title = teller_.say("offer_title");
  story().scenes.push_back({title, teller_.say("offer"), turned_});
  add_step({.verb = "choose",
            .task = teller_.say("offer_task"),
            .result = teller_.say("offer_result"),
            .part_of = title,
            .open = turned_,
            .done = any({kind_, hard_}),
            .after = {chapters_[plan_->turn].step - 1},
            .ways = std::move(ways)});
}

/// A slip, a doubt and a letter, by which the traitor can be found out before the turn.
void StoryBinder::add_warnings() {
  const int traitor = *plan_->traitor;
  const plot::Character one = gazetteer().cast[traitor];
  const Condition is_secret = all({no(turned_), no(has("confessed"))});
  const std::string slip = teller_.say("traitor_slip");
  stage_->person(traitor).topics.push_back(
      {.keyword = teller_.say("traitor_keyword"),
       .ask = teller_.say("traitor_ask"),
       .answer = slip,
       .friendly = joined(slip, teller_.say("traitor_friendly")),
       .hostile = teller_.say("traitor_hostile"),
       .when = is_secret});
  stage_->person(*one.heir).topics.push_back(
      {.keyword = one.name,
       .ask = teller_.say("traitor_doubt_ask"),
       .answer = teller_.say("traitor_doubt"),
       .when = Condition::both(is_secret, no(stage_->is_dead(traitor)))});
  // Reading it closes something, namely itself, so exploring never picks it up unasked.
  const ObjectRef letter = add_find({"proof", teller_.say("traitor_proof"), "prop_letter",
                                     stage_->take_spot(one.home), teller_.say("traitor_letter")},
                                    no(has("proof")));

  const Condition can_confront = all({has("proof"), no(turned_)});
  std::vector<ObjectRef> ways =
      stage_->add_deed(traitor, {.name = "story_confession",
                                 .topic = {.keyword = teller_.say("traitor_confront_keyword"),
                                           .ask = teller_.say("traitor_confront_ask"),
                                           .answer = teller_.say("traitor_confession")},
                                 .rule = {can_confront, {}, {{flag("confessed"), 1}}},
                                 .bend = Bend::none});
  add_step({.verb = "ask",
            .task = teller_.say("traitor_confront_task"),
            .result = teller_.say("traitor_confront_result"),
            .part_of = capitalised(world()[letter].title),
            .open = Condition::both(can_confront, no(stage_->is_dead(traitor))),
            .done = has("confessed"),
            .ways = std::move(ways),
            .clues = {letter}});
}

void StoryBinder::add_traitor() {
  const std::optional<Position> ambush = spot_in(Kind::entrance, plan_->turn);
  if (!ambush) return;
  const int traitor = *plan_->traitor;
  const int witness = *gazetteer().cast[traitor].heir;
  stage_->engage(traitor);
  stage_->engage(witness);
  add_warnings();
  const Condition dead = stage_->is_dead(traitor);
  const Condition betrayed = all({turned_, no(has("confessed")), no(dead)});
  const Condition at_large = all({betrayed, no(has("pardoned")), no(has("denounced"))});
  turn_stem_ = "traitor";
  kind_ = all({any({has("confessed"), has("pardoned")}), no(dead)});
  hard_ = any({has("denounced"), dead});

  std::vector<ObjectRef> ways;
  for (const auto& [part, answer] :
       {std::pair<std::string, std::string>{"traitor_pardon", "pardoned"},
        {"traitor_denounce", "denounced"}}) {
    ways.push_back(stage_
                       ->add_deed(witness, {.name = "story_" + answer,
                                            .topic = {.keyword = teller_.say(part + "_keyword"),
                                                      .ask = teller_.say(part + "_ask"),
                                                      .answer = teller_.say(part)},
                                            .rule = {at_large, {}, {{flag(answer), 1}}},
                                            .bend = Bend::none})
                       .front());
  }
  constexpr int feeling = 40;
  world::Person& person = stage_->person(traitor);
  ways.push_back(person.self);
  int& level = world()[person.self].holding.level;
  // They can be attacked from the first day, so they must not be far above their neighbours.
  level = std::clamp(gazetteer().regions[plan_->turn].level, level, level + 3);
  person.postings.push_back({.kind = world::Posting::Kind::absent, .when = has("denounced")});
  person.postings.push_back(
      {world::Posting::Kind::hostile, at_large, *ambush, teller_.say("traitor_doing")});
  person.sways.push_back({kind_, feeling, 0, teller_.say("traitor_pardoned_greeting")});
  stage_->person(witness).sways.push_back({kind_, feeling});
  stage_->person(witness).sways.push_back({has("denounced"), -feeling});

  const std::string title = teller_.say("traitor_title");
  const std::string news = teller_.say("traitor_turns");
  story().scenes.push_back({title, joined(news, teller_.say("traitor_waits")), betrayed});
  story().scenes.push_back({teller_.say("traitor_dead_title"), teller_.say("traitor_dead"),
                            all({turned_, dead, no(has("confessed")), no(has("pardoned"))})});
  add_step({.verb = "choose",
            .task = teller_.say("traitor_task"),
            .result = teller_.say("traitor_result"),
            .part_of = title,
            .open = betrayed,
            .done = all({turned_, any({has("pardoned"), hard_})}),
            .after = {chapters_[plan_->turn].step - 1},
            .ways = std::move(ways)});
}

}  // namespace wendgate::worldgen
