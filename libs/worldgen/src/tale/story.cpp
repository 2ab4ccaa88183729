#include "tale/story.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tale/story_binder.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {
namespace {

using logic::Condition;
using Kind = plot::Locale::Kind;

std::string name_of(plot::Allegiance allegiance) {
  constexpr std::array<std::string_view, 4> names{"servant", "victim", "rival", "beast"};
  return std::string(names[static_cast<int>(allegiance)]);
}

Condition is_used(const Object& event) { return Condition::has(event.rule.gives.front().name); }

}  // namespace

StoryBinder::StoryBinder(Stagehand& stage, const plot::StoryPlan& plan, const Random& random)
    : stage_(&stage),
      plan_(&plan),
      teller_(plan, stage.gazetteer(), stage.rules(), random),
      last_(static_cast<int>(stage.gazetteer().regions.size()) - 1) {}

Condition StoryBinder::all(std::vector<Condition> parts) {
  return Condition::joined(Condition::Kind::all, std::move(parts));
}

Condition StoryBinder::any(std::vector<Condition> parts) {
  return Condition::joined(Condition::Kind::any, std::move(parts));
}

std::string StoryBinder::joined(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + " " + second;
}

logic::NameId StoryBinder::flag(std::string_view name) {
  return world().names.intern(fmt::format("story_{}", name));
}

int StoryBinder::add_step(world::Step step) {
  story().steps.push_back(std::move(step));
  return static_cast<int>(story().steps.size()) - 1;
}

void StoryBinder::bind() {
  for (int region = 0; region <= last_; ++region) survey_chapter(region);
  find_turn();
  open_story();
  add_sages();
  for (int region = 0; region <= last_; ++region) {
    add_signs(region);
    add_history(region);
  }
  for (int region = 0; region < last_; ++region) {
    add_steps(region);
    if (region != plan_->turn) continue;
    if (plan_->keeper) add_keeper();
    if (plan_->traitor) add_traitor();
    if (turn_stem_.empty()) add_offer();
  }
  if (plan_->keeper && last_ == 0) add_keeper();
  add_secret();
  add_steps(last_);
  add_endings();
}

std::optional<ObjectRef> StoryBinder::find_on(int map, std::string_view name) {
  const std::vector<Object>& objects = world().maps[map].objects;
  const auto found = std::ranges::find(objects, name, &Object::name);
  if (found == objects.end()) return std::nullopt;
  return ObjectRef{map, static_cast<int>(found - objects.begin())};
}

void StoryBinder::survey_chapter(int region) {
  const Dungeon& dungeon = stage_->dungeon_of(region);
  const int bottom = dungeon.entrance.map + static_cast<int>(dungeon.layout.floors.size()) - 1;
  Chapter chapter{.boss = find_on(bottom, fmt::format("boss_{}", dungeon.number)).value()};
  chapter.slain = is_used(world()[chapter.boss]);
  chapter.won = region == last_ ? Condition::never() : is_used(world()[dungeon.prize]);
  for (const int earlier : plot::just_before(gazetteer(), region)) {
    chapter.open = Condition::both(chapter.open, chapters_[earlier].won);
  }
  chapters_.push_back(std::move(chapter));
}

/// A lone dungeon has no lesser boss, so its turn comes with the key of the last door.
void StoryBinder::find_turn() {
  turned_ = chapters_[plan_->turn].slain;
  for (const Obstacle& obstacle : world().obstacles) {
    if (last_ > 0 || obstacle.kind != Obstacle::Kind::boss || obstacle.keys.empty()) continue;
    turned_ = is_used(world()[obstacle.keys.front()]);
  }
}

void StoryBinder::open_story() {
  story().pattern = plan_->plot->id;
  story().title = teller_.say("title");
  story().motive = teller_.say("motive");
  const std::string& monster = stage_->rules()[gazetteer().regions[last_].boss].title;
  story().antagonist = fmt::format("{} {}", plan_->villain.name, with_the(monster));
  world()[chapters_[last_].boss].title = story().antagonist;
  const std::string trouble = teller_.say("opening");
  story().opening =
      joined(trouble, teller_.say(last_ > 0 ? "setting_out" : "setting_out_alone", 0));
  story().history.push_back({teller_.say("legend_title"), teller_.say("legend")});

  const auto add_scene = [&](const std::string& part, int region, const Condition& when) {
    const std::string lead = last_ > 0 ? teller_.say("found", region) : "";
    std::string title = teller_.say(part + "_title");
    story().scenes.push_back({std::move(title), joined(lead, teller_.say(part, region)), when});
  };
  if (last_ == 0) {
    add_scene("rise", 0, plan_->keeper ? any({has("token"), turned_}) : turned_);
  } else {
    add_scene("rise", 0, chapters_[0].slain);
    add_scene("harm", plan_->harm, chapters_[plan_->harm].slain);
  }
  story().scenes.push_back({teller_.say("turn_title"), teller_.say("turn"), turned_});
}

/// Writing stays when everyone is dead, so each step has some among its clues.
void StoryBinder::add_signs(int region) {
  Chapter& chapter = chapters_[region];
  if (region == 0) {
    std::string text = teller_.say(last_ > 0 ? "signpost" : "signpost_alone", 0);
    if (last_ == 0 && plan_->keeper) text = joined(text, teller_.say("keeper_pointer_alone"));
    const std::optional<ObjectRef> start = find_on(0, "start");
    const Position at = world().position_of(start.value());
    const auto first = std::ranges::find_if(gazetteer().locales, [&](const plot::Locale& locale) {
      return locale.region == 0 && (!locale.underground || !locale.town);
    });
    const auto locale = static_cast<int>(first - gazetteer().locales.begin());
    chapter.clues.push_back(
        add_writing({"signpost", teller_.say("signpost_title"), "prop_signpost_notice",
                     stage_->take_spot_near(locale, at), std::move(text)}));
  }
  for (const int earlier : plot::just_before(gazetteer(), region)) {
    const ObjectRef boss = chapters_[earlier].boss;
    std::string& words = world()[boss].holding.text;
    words = joined(words, teller_.say("pointer", region));
    chapter.clues.push_back(boss);
  }
  if (const std::optional<Position> at = spot_in(Kind::entrance, region)) {
    std::string text = teller_.say(region == last_ ? "lair_inscription" : "inscription", region);
    chapter.clues.push_back(
        add_writing({fmt::format("inscription_{}", region + 1), teller_.say("inscription_title"),
                     "prop_inscription", *at, std::move(text)}));
  }
}

void StoryBinder::add_history(int region) {
  const plot::Region& land = gazetteer().regions[region];
  std::string text;
  const auto add = [&](std::string_view part) { text = joined(text, teller_.say(part, region)); };
  if (last_ > 0) add(region == 0 ? "first_land" : "land");
  std::string& last_words = world()[chapters_[region].boss].holding.text;
  if (region == last_) {
    text = joined(text, teller_.shape());
    last_words = teller_.say("last_words");
  } else {
    const std::string allegiance = name_of(plan_->allegiances[region]);
    add(allegiance);
    add(land.prize == plot::Prize::seal ? "seal" : "prize");
    last_words = teller_.say(allegiance + "_falls", region);
  }
  story().history.push_back({capitalised(land.title), std::move(text),
                             region == last_ ? turned_ : chapters_[region].slain});
}

/// The gate opens of itself to whoever has its seals, so the step is to gather them.
std::optional<int> StoryBinder::add_gate_step(int region, const std::vector<int>& after) {
  const std::optional<ObjectRef> gate = find_on(0, fmt::format("sealed_gate_{}", region + 1));
  if (!gate) return std::nullopt;
  std::vector<ObjectRef> clues;
  std::vector<Condition> seals;
  for (const int earlier : plot::just_before(gazetteer(), region)) {
    clues.push_back(chapters_[earlier].boss);
    seals.push_back(chapters_[earlier].won);
  }
  return add_step({.verb = "open",
                   .task = teller_.say("gate_task", region),
                   .result = teller_.say("gate_result", region),
                   .open = any(std::move(seals)),
                   .done = chapters_[region].open,
                   .after = after,
                   .ways = {*gate},
                   .clues = std::move(clues)});
}

void StoryBinder::add_steps(int region) {
  Chapter& chapter = chapters_[region];
  std::vector<int> after;
  for (const int earlier : plot::just_before(gazetteer(), region)) {
    after.push_back(chapters_[earlier].step);
  }
  if (const std::optional<int> gate = add_gate_step(region, after)) after = {*gate};
  Condition open = chapter.open;
  if (region == last_ && region > 0 && keeper_step_) {
    open = Condition::both(open, has("token"));
    after.push_back(*keeper_step_);
  }
  const bool is_outdoors = gazetteer().regions[region].biome.has_value();
  chapter.step =
      add_step({.verb = "slay",
                .task = teller_.say(is_outdoors ? "slay_task" : "slay_task_alone", region),
                .result = teller_.say("slay_result", region),
                .open = std::move(open),
                .done = chapter.slain,
                .after = std::move(after),
                .ways = {chapter.boss},
                .clues = chapter.clues});
  if (region == last_) add_last_choice();
  chapter.step = add_step({.verb = "take",
                           .task = teller_.say("take_task", region),
                           .result = teller_.say("take_result", region),
                           .open = chapter.slain,
                           .done = chapter.won,
                           .after = {chapter.step},
                           .ways = {stage_->dungeon_of(region).prize},
                           .clues = chapter.clues});
}

/// Each ending comes with a last word on either answer to the turn, and then with none.
void StoryBinder::add_endings() {
  const std::array<Condition, 5> flags{has("mercy"), has("justice"), has("learned"), kind_, hard_};
  std::vector<std::pair<Condition, std::string>> afterwords;
  if (!turn_stem_.empty()) {
    afterwords.emplace_back(hard_, teller_.say(turn_stem_ + "_hard_end"));
    afterwords.emplace_back(kind_, teller_.say(turn_stem_ + "_kind_end"));
  }
  afterwords.emplace_back();
  for (const content::StoryEnding& ending : plan_->plot->endings) {
    Condition when;
    for (const content::StoryFlag deed : ending.when) {
      when = Condition::both(when, flags[static_cast<int>(deed)]);
    }
    const std::string title = teller_.fill(ending.title, last_);
    const std::string text = teller_.fill(ending.text, last_);
    for (const auto& [answer, afterword] : afterwords) {
      story().endings.push_back({title, joined(text, afterword), Condition::both(when, answer)});
    }
  }
}

void add_story(Stagehand& stage, Random random) {
  const std::optional<plot::StoryPlan> plan = plot::plan_story(
      stage.gazetteer(), stage.pack(), stage.rules(), stage.namer(), random.stream("plan"));
  if (plan) StoryBinder(stage, *plan, random.stream("words")).bind();
}

}  // namespace wendgate::worldgen
