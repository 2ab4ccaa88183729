#include "tale/quests.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tale/quest_scene.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {
namespace {

using content::QuestStep;
using content::QuestWay;
using logic::Condition;

/// A chest holds about 8 for each level and one more.
int gold_in(int purses, int level) { return purses * 5 * (level + 1); }

Condition unless(const Condition& needs, const Condition& bar) {
  return Condition::both(needs, Condition::negation(bar));
}

/// How a run of steps joins what came before it.
struct Lead {
  Condition needs;
  std::vector<int> steps;
  std::string part_of;
};

/// Makes one quest from its plan. Each way needs its step to be open and undone, and gives that
/// step's flag, so the ways of a step exclude one another.
class QuestBinder {
 public:
  QuestBinder(Stagehand& stage, const Random& random)
      : stage_(&stage), world_(&stage.world()), random_(random) {}

  world::Quest bind(plot::QuestPlan& plan, const std::string& id) {
    QuestScene scene(*stage_, plan, id, random_);
    const content::QuestPattern& pattern = scene.pattern();
    quest_ = {.id = id,
              .title = scene.text(pattern.title),
              .pattern = pattern.id,
              .motive = stage_->rules().quests->motives[plan.motive].id,
              .hero = pattern.hero ? stage_->rules()[pattern.hero].id : "",
              .giver = scene.person(0).self,
              .summary = scene.text(pattern.summary),
              .rumour = scene.text(pattern.rumour),
              .begun = Condition::has(scene.flag(0))};
    add_ends(scene, add_steps(scene, plan, {}));
    const Condition is_settled = world::settled(quest_);
    for (const content::QuestEffect& effect : pattern.effects) {
      const bool lapses = effect.kind == content::QuestEffect::Kind::posting;
      scene.add_effect(effect, lapses ? Condition::negation(is_settled) : Condition{});
    }
    return std::move(quest_);
  }

 private:
  static std::vector<int> renumbered(const std::vector<int>& steps,
                                     const std::vector<int>& numbers) {
    std::vector<int> found(steps.size());
    std::ranges::transform(steps, found.begin(), [&](int step) { return numbers[step]; });
    return found;
  }

  void add_ends(QuestScene& scene, const std::vector<int>& numbers) {
    const content::QuestPattern& pattern = scene.pattern();
    Condition none_earlier;
    for (int index = 0; index < std::ssize(pattern.ends); ++index) {
      const content::QuestEnding& end = pattern.ends[index];
      const Condition when = scene.bound(end.when);
      quest_.ends.push_back({scene.text(end.title), scene.text(end.text), scene.text(end.epilogue),
                             when, end.failed, renumbered(end.follows, numbers)});
      const Condition is_told = Condition::both(when, none_earlier);
      for (const content::QuestEffect& effect : end.effects) scene.add_effect(effect, is_told);
      none_earlier = unless(none_earlier, when);
      // A death may end it before it is given, and the journal must still own to that.
      if (!pattern.hero && std::ranges::count(pattern.steps.front().closed_by, index) > 0) {
        quest_.begun = Condition::joined(Condition::Kind::any, {quest_.begun, when});
      }
    }
  }

  /// Returns the number that each of the pattern's steps has in the quest.
  std::vector<int> add_steps(QuestScene& scene, plot::QuestPlan& plan, const Lead& outer) {
    std::vector<int> numbers;
    for (int index = 0; index < std::ssize(scene.pattern().steps); ++index) {
      const QuestStep& step = scene.pattern().steps[index];
      Lead lead{Condition::both(outer.needs, scene.bound(step.after)),
                step.follows.empty() ? outer.steps : renumbered(step.follows, numbers),
                outer.part_of};
      for (const int end : step.closed_by) {
        lead.needs = unless(lead.needs, scene.bound(scene.pattern().ends[end].when));
      }
      const auto favour = std::ranges::find(plan.favours, index, &plot::QuestPlan::step);
      add_step(scene, index, lead, favour == plan.favours.end() ? nullptr : &*favour);
      numbers.push_back(static_cast<int>(quest_.steps.size()) - 1);
    }
    return numbers;
  }

  /// A step with no ways yet. What was said or found before it is what points to it.
  world::Step begin_step(const Lead& lead, logic::NameId flag) const {
    world::Step step{.part_of = lead.part_of,
                     .open = unless(lead.needs, Condition::has(flag)),
                     .done = Condition::has(flag),
                     .after = lead.steps};
    step.clues.reserve(lead.steps.size());
    for (const int earlier : lead.steps) step.clues.push_back(quest_.steps[earlier].ways.front());
    if (lead.steps.empty()) step.clues.push_back(*quest_.giver);
    return step;
  }

  void add_step(QuestScene& scene, int index, const Lead& lead, plot::QuestPlan* favour) {
    const QuestStep& written = scene.pattern().steps[index];
    world::Step step = begin_step(lead, scene.flag(index));
    step.verb = written.verb;
    step.task = scene.text(written.task);
    step.result = scene.text(written.result);
    const Condition is_open = step.open;
    if (written.hint) {
      world::Person& teller = scene.person(written.hint->who);
      teller.topics.push_back(topic_of(scene, *written.hint, 0));
      teller.topics.back().when = is_open;
      step.clues.push_back(teller.self);
    }
    for (int number = 0; number < std::ssize(written.ways); ++number) {
      const QuestWay& way = written.ways[number];
      logic::Rule rule{.needs = Condition::both(lead.needs, scene.bound(way.needs)),
                       .gives = {{scene.flag(index)}}};
      if (way.mark) rule.gives.push_back({scene.flag(*way.mark)});
      if (way.kind != QuestWay::Kind::ask) {
        rule.needs = unless(rule.needs, step.done);
        step.ways.push_back(add_event(scene, way, std::move(rule)));
        continue;
      }
      Deed deed = deed_of(scene, way, std::move(rule));
      deed.name = fmt::format("{}_{}_{}", scene.id(), scene.pattern().flags[index].id, number + 1);
      if (favour != nullptr && favour->way == number) unfold(scene, *favour, deed, step);
      add_deed(scene.character(way.talk.who), deed, written.verb == "choose", step);
    }
    for (const ObjectRef way : step.ways) {
      world::Holding& holding = (*world_)[way].holding;
      if (holding.level == 0) holding.level = scene.plan().level;
    }
    quest_.steps.push_back(std::move(step));
  }

  /// Puts the asking of a favour and its steps before `step`, whose `deed` is then the going back.
  /// The step's other ways stay open, and make the favour needless.
  void unfold(QuestScene& scene, plot::QuestPlan& favour, Deed& deed, world::Step& step) {
    const int speaker =
        scene.character(scene.pattern().steps[favour.step].ways[favour.way].talk.who);
    favour.parts.front().character = speaker;
    QuestScene inner(*stage_, favour, fmt::format("{}_favour_{}", quest_.id, ++favours_), random_);
    const content::QuestPattern& pattern = inner.pattern();
    Lead lead{unless(deed.rule.needs, step.done), step.after, inner.text(pattern.title)};
    const logic::NameId asked = world_->names.intern(inner.id());
    world::Step asking = begin_step(lead, asked);
    asking.verb = "ask";
    asking.task = step.task;
    asking.result = inner.text(pattern.summary);
    asking.clues = step.clues;
    Deed demand{.name = inner.id(),
                .topic = deed.topic,
                .rule = {.needs = lead.needs, .gives = {{asked}}},
                .bend = deed.bend,
                .at = deed.at};
    demand.topic.answer = inner.text(pattern.demand);
    demand.topic.teaches.push_back(inner.text(pattern.keyword));
    add_deed(speaker, demand, false, asking);
    quest_.steps.push_back(std::move(asking));

    lead.needs = Condition::both(lead.needs, Condition::has(asked));
    lead.steps = {static_cast<int>(quest_.steps.size()) - 1};
    const int last = add_steps(inner, favour, lead).back();
    deed.rule.needs = Condition::both(deed.rule.needs, quest_.steps[last].done);
    deed.topic.ask = fmt::format("{} {}", inner.text(pattern.say), deed.topic.ask);
    deed.topic.answer = fmt::format("{} {}", inner.text(pattern.thanks), deed.topic.answer);
    step.open = Condition::both(step.open, quest_.steps[last].done);
    step.task = inner.text(pattern.back);
    step.after = {last};
    step.clues = {quest_.steps[last].ways.front()};
  }

  static world::Topic topic_of(QuestScene& scene, const content::QuestTalk& talk, int price) {
    return {.keyword = scene.text(talk.keyword),
            .ask = scene.text(talk.say, price),
            .answer = scene.text(talk.reply, price),
            .teaches = {scene.text(scene.pattern().keyword)}};
  }

  std::string gold_text(int gold) const {
    return gold == 0 ? "" : stage_->rules().stacks_text({{stage_->rules().gold, gold}});
  }

  std::string reward_of(const QuestWay& way, int level) {
    const content::Rulebook& rules = stage_->rules();
    content::Stacks stacks;
    if (way.gold > 0) stacks.push_back({rules.gold, gold_in(way.gold, level)});
    const content::ItemId gift =
        way.gift.empty() ? content::ItemId{} : rules.roll_item(level + 1, way.gift, random_);
    if (gift) content::add_to(stacks, {gift});
    return rules.stacks_text(stacks);
  }

  Deed deed_of(QuestScene& scene, const QuestWay& way, logic::Rule rule) {
    constexpr std::array bends{Bend::heir, Bend::diary, Bend::body, Bend::none};
    const int level = scene.plan().level;
    const int price = gold_in(way.price, level);
    Deed deed{.topic = topic_of(scene, way.talk, price),
              .rule = std::move(rule),
              .items = reward_of(way, level),
              .price = gold_text(price),
              .bend = bends[static_cast<int>(way.bend)]};
    deed.topic.regard = way.regard;
    if (way.at) deed.at = scene.post_of(way.talk.who, *way.at);
    // News can be passed on word for word, but not an answer to what the hero has done.
    if (way.mark || !deed.items.empty()) {
      const plot::Character& speaker = stage_->gazetteer().cast[scene.character(way.talk.who)];
      deed.heirs_answer = fmt::format(
          "{} is dead, so it falls to me. I know how {} left matters, and I will stand by it.",
          speaker.name, speaker.pronoun);
      deed.legacy = fmt::format(
          "{} had written down how matters stood, and put by whatever was promised. You settle it "
          "as you would have done face to face.",
          speaker.name);
    }
    return deed;
  }

  /// With the speaker dead, the sides of a choice must still be told apart.
  void add_deed(int speaker, const Deed& deed, bool is_choice, world::Step& step) {
    const std::optional<int> heir = stage_->gazetteer().cast[speaker].heir;
    for (const ObjectRef way : stage_->add_deed(speaker, deed)) {
      step.ways.push_back(way);
      Object& event = (*world_)[way];
      if (!is_choice) continue;
      if (event.holding.hidden) event.title += fmt::format(R"(, at "{}")", deed.topic.keyword);
      if (!heir || stage_->person(*heir).topics.empty()) continue;
      world::Topic& newest = stage_->person(*heir).topics.back();
      if (newest.deed == way) newest.ask += " " + deed.topic.ask;
    }
  }

  ObjectRef add_event(QuestScene& scene, const QuestWay& way, logic::Rule rule) {
    const bool is_fight = way.kind == QuestWay::Kind::slay;
    const int level = is_fight
                          ? stage_->gazetteer().locales[scene.plan().parts[way.foe].locale].level
                          : scene.plan().level;
    const int price = gold_in(way.price, level);
    world::Holding holding{.level = level,
                           .items = reward_of(way, level),
                           .price = gold_text(price),
                           .text = scene.text(way.text, price),
                           .hidden = true};
    if (is_fight) {
      if (!way.alone) scene.add_lair(way.foe, rule.needs);
      return scene.add_foe(way.foe, std::move(rule), std::move(holding));
    }
    const Position at = scene.take_spot(*way.at);
    Object find = scene.shown(ObjectType::event, way.look, price);
    if (way.leaves) {
      Object remains = scene.shown(ObjectType::prop, *way.leaves);
      remains.rule.needs = Condition::has(rule.gives.back().name);
      add_object(*world_, at, std::move(remains));
    }
    find.rule = std::move(rule);
    find.mishap = price > 0;
    find.holding = std::move(holding);
    // One of the quest's things goes on the ring, while a trace is only looked at.
    if (way.look.role) find.holding.kind = find.sprite;
    return add_object(*world_, at, std::move(find));
  }

  Stagehand* stage_;
  world::World* world_;
  Random random_;
  world::Quest quest_;
  int favours_ = 0;
};

/// A deed is tied to where its speaker lives, so nobody who has one, or may inherit one, can be
/// moved. Nor can one whom the town needs behind a counter.
std::vector<plot::Freedom> freedom_of(Stagehand& stage) {
  const plot::Gazetteer& gazetteer = stage.gazetteer();
  std::vector<plot::Freedom> freedom(gazetteer.cast.size(), plot::Freedom::moves);
  for (const plot::Character& someone : gazetteer.cast) {
    if (someone.heir) freedom[*someone.heir] = plot::Freedom::talks;
  }
  for (int character = 0; character < std::ssize(freedom); ++character) {
    const plot::Character& someone = gazetteer.cast[character];
    const plot::Locale& work = gazetteer.locales[someone.workplace];
    const bool keeps_shop = work.kind == plot::Locale::Kind::building && work.id != "home";
    const world::Person& person = stage.person(character);
    if (keeps_shop || stage.is_engaged(character) || !person.topics.empty()) {
      freedom[character] = plot::Freedom::talks;
    }
    if (!person.postings.empty()) freedom[character] = plot::Freedom::none;
  }
  return freedom;
}

}  // namespace

void add_quests(Stagehand& stage, Random random) {
  std::vector<plot::QuestPlan> plans =
      plot::plan_quests(stage.rules(), stage.gazetteer(), freedom_of(stage), random.stream("plan"));
  for (int number = 0; number < std::ssize(plans); ++number) {
    const std::string id = fmt::format("{}_{}", plans[number].pattern->id, number + 1);
    stage.world().lore.quests.push_back(
        QuestBinder(stage, random.stream(id)).bind(plans[number], id));
  }
}

}  // namespace wendgate::worldgen
