#include <algorithm>

#include <fmt/core.h>

#include "handmade/handmade.hpp"
#include "wendgate/logic/warnings.hpp"

// The steps of quests and of the story, and all that can never come about.

namespace wendgate::worldgen {
namespace {

using content::handmade::Character;
using content::handmade::Errand;
using content::handmade::Task;
using content::handmade::Telling;
using content::handmade::Thing;
using logic::Answer;
using logic::Condition;

/// What gives or toggles any flag that `done` reads, with those that the proof counts on first.
/// With no condition, the goals.
std::vector<ObjectRef> ways_to(const world::World& world, const std::optional<Condition>& done) {
  const std::vector<logic::NameId> names = done ? done->names_read() : std::vector<logic::NameId>{};
  std::vector<ObjectRef> ways;
  for_each_object(world, [&](ObjectRef ref, const Object& object) {
    const auto changes = [&](logic::NameId name) {
      return std::ranges::count(object.rule.gives, name, &logic::Amount::name) > 0 ||
             std::ranges::count(object.rule.toggles, name) > 0;
    };
    if (done ? !object.anywhere && std::ranges::any_of(names, changes)
             : object.type == ObjectType::goal) {
      ways.push_back(ref);
    }
  });
  std::vector<logic::Bounds> all_alive(world.names.size(), {0, logic::largest_number});
  for (const world::Person& person : world.lore.people) {
    all_alive[world[person.self].rule.gives.front().name].most = 0;
  }
  const auto is_inherited = [&](ObjectRef way) {
    return !world[way].rule.needs.may_be(true, all_alive);
  };
  std::ranges::stable_sort(
      ways, {}, [&](ObjectRef way) { return std::pair(world[way].mishap, is_inherited(way)); });
  return ways;
}

std::string verb_for(const world::World& world, ObjectRef way) {
  const Object& object = world[way];
  if (object.type != ObjectType::event) return object.type == ObjectType::gate ? "open" : "reach";
  if (!object.holding.dweller.empty()) return "slay";
  const auto speaks = [&](const world::Person& person) {
    return std::ranges::count(person.topics, std::optional(way), &world::Topic::deed) > 0;
  };
  return std::ranges::any_of(world.lore.people, speaks) ? "ask" : "find";
}

std::vector<world::Step> steps_of(const std::vector<Task>& tasks, const Condition& begun,
                                  const world::World& world) {
  std::vector<world::Step> steps;
  for (const Task& task : tasks) {
    world::Step& step = steps.emplace_back();
    step = {.task = task.task,
            .result = task.result,
            .open = Condition::both(begun, task.open),
            .done = task.done.value_or(Condition::never()),
            .ways = ways_to(world, task.done)};
    step.verb = step.ways.empty() ? "find" : verb_for(world, step.ways.front());
    for (const int clue : task.clues) step.clues.push_back(world.lore.people[clue].self);
  }
  return steps;
}

std::vector<world::Passage> passages_of(const std::vector<Telling>& tellings) {
  std::vector<world::Passage> passages(tellings.size());
  std::ranges::transform(tellings, passages.begin(), [](const Telling& told) {
    return world::Passage{told.title, told.text, told.when};
  });
  return passages;
}

/// Asks whether a condition can ever hold in some sections, as an event that does nothing.
int add_probe(logic::Graph& graph, Condition condition,
              std::vector<logic::SectionId> at = {logic::anywhere}) {
  graph.events.push_back({.id = fmt::format("probe {}", graph.events.size()),
                          .at = std::move(at),
                          .rule = {.needs = std::move(condition)}});
  return static_cast<int>(graph.events.size()) - 1;
}

Condition any_goal(const world::World& world) {
  std::vector<Condition> needs;
  for (const ObjectRef goal : ways_to(world, std::nullopt)) needs.push_back(world[goal].rule.needs);
  return Condition::joined(Condition::Kind::any, std::move(needs));
}

/// By step and then by end, the steps that it cannot do without, but for those that others imply.
std::vector<std::vector<int>> forerunners(const world::Survey& survey,
                                          std::span<const world::Step> steps,
                                          std::span<const world::QuestEnd> ends) {
  logic::Graph graph = survey.graph;
  const std::size_t first = graph.events.size();
  for (const world::Step& step : steps) add_probe(graph, step.done);
  for (const world::QuestEnd& end : ends) add_probe(graph, end.when);
  std::vector<std::vector<int>> needed(steps.size() + ends.size());
  for (int step = 0; step < std::ssize(steps) && step + 1 < std::ssize(needed); ++step) {
    logic::Graph barred = without(graph, survey, steps[step].ways);
    barred.quests.clear();
    const logic::Reach reach = logic::reach_of(barred);
    for (std::size_t later = step + 1; later < needed.size(); ++later) {
      const bool is_goal = later < steps.size() && steps[later].done.is_never();
      if (is_goal ? ruling_on(barred).verdict == logic::Verdict::unwinnable
                  : reach.events[first + later] == Answer::no) {
        needed[later].push_back(step);
      }
    }
  }
  std::vector<std::vector<int>> direct = needed;
  for (std::size_t later = 0; later < needed.size(); ++later) {
    for (const int step : needed[later]) {
      for (const int implied : needed[step]) std::erase(direct[later], implied);
    }
  }
  return direct;
}

void order(const world::Survey& survey, std::span<world::Step> steps,
           std::span<world::QuestEnd> ends) {
  const std::vector<std::vector<int>> after = forerunners(survey, steps, ends);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    world::Step& step = steps[index];
    step.after = after[index];
    for (const int before : step.after) step.open = Condition::both(step.open, steps[before].done);
  }
  for (std::size_t end = 0; end < ends.size(); ++end) ends[end].after = after[steps.size() + end];
}

/// Gathers questions, which one search then answers.
class DeadEndFinder {
 public:
  DeadEndFinder(const Staging& staging, const world::Survey& survey)
      : staging_(&staging),
        world_(&staging.world),
        survey_(&survey),
        graph_(survey.graph),
        drifts_(world_->names.size()) {
    for_each_object(*world_,
                    [&](ObjectRef, const Object& object) { object.rule.note_drifts(drifts_); });
    for (int event = 0; event < std::ssize(survey.events); ++event) {
      events_.emplace(survey.events[event], event);
    }
  }

  void ask_of_thing(const Thing& thing, ObjectRef object) {
    using enum Thing::Kind;
    const Condition& needs = thing.object.rule.needs;
    if (thing.kind == event || thing.kind == chest || thing.kind == boss) {
      if (thing.mishap && thing.price.empty()) return;
      const std::vector<logic::SectionId> at = graph_.events[events_.at(object)].at;
      const int reached = ask({}, at, thing.source, "nobody can reach " + thing.object.title);
      note(events_.at(object), thing.source, "what it needs is never so there", reached);
    } else if ((thing.kind == prop || thing.kind == lair) && !needs.is_always()) {
      ask(needs, {logic::anywhere}, thing.source, "it never appears");
    }
  }

  void ask_of_person(const Character& character, int index) {
    const std::vector<logic::SectionId> at = haunts_of(world_->lore.people[index]);
    const int reached = ask({}, at, character.source, "nobody can reach " + character.name);
    for (std::size_t topic = 0; topic < character.topics.size(); ++topic) {
      const content::handmade::Matter& matter = character.topics[topic];
      const std::vector<ObjectRef>& ways = staging_->deeds[index][topic];
      const Condition is_open = Condition::both(
          matter.topic.rule.needs, Condition::negation(Condition::has(character.dead)));
      note(ways.empty() ? add_probe(graph_, is_open, at) : events_.at(ways.front()), matter.source,
           fmt::format("it can never be asked: what it needs is never so where {} is",
                       character.name),
           reached);
    }
  }

  void ask_of_steps(const std::vector<Task>& tasks, const std::vector<world::Step>& steps) {
    for (std::size_t index = 0; index < tasks.size(); ++index) {
      const Task& task = tasks[index];
      if (!task.done) continue;
      if (steps[index].ways.empty()) {
        found_.push_back(task.source +
                         ": nothing does this step; no topic or thing gives its flag");
      } else if (!task.done->is_lasting(drifts_)) {
        found_.push_back(task.source +
                         ": this step can be undone; name a flag that is never spent or toggled");
      } else {
        ask(*task.done, {logic::anywhere}, task.source, "this step can never be done");
      }
    }
  }

  /// If `is_first_told`, each is told only where none before it is.
  void ask_of_tellings(const std::vector<Telling>& tellings, Condition given, bool is_first_told) {
    for (const Telling& telling : tellings) {
      ask(Condition::both(given, telling.when), {logic::anywhere}, telling.source,
          fmt::format(R"("{}" can never be told)", telling.title));
      if (is_first_told) given = Condition::both(given, Condition::negation(telling.when));
    }
  }

  int ask(Condition condition, std::vector<logic::SectionId> at, const std::string& source,
          const std::string& cause) {
    const int probe = add_probe(graph_, std::move(condition), std::move(at));
    note(probe, source, cause, probe);
    return probe;
  }

  std::vector<std::string> answers() && {
    const logic::Reach reach = logic::reach_of(graph_);
    for (const Question& question : questions_) {
      const bool is_echo =
          question.premise != question.event && reach.events[question.premise] == Answer::no;
      if (reach.events[question.event] == Answer::no && !is_echo) found_.push_back(question.fault);
    }
    return std::move(found_);
  }

 private:
  struct Question {
    int event = 0;
    int premise = 0;  ///< Another event, whose fault would say enough; or the same one.
    std::string fault;
  };

  void note(int event, const std::string& source, const std::string& cause, int premise) {
    questions_.push_back({event, premise, fmt::format("{}: {}", source, cause)});
  }

  std::vector<logic::SectionId> haunts_of(const world::Person& person) const {
    std::vector<logic::SectionId> at{survey_->section_at(world_->position_of(person.self))};
    for (const world::Stop& stop : person.round) at.push_back(survey_->section_at(stop.at));
    for (const world::Posting& posting : person.postings) {
      at.push_back(survey_->section_at(posting.at));
    }
    std::erase(at, world::no_section);
    std::ranges::sort(at);
    at.erase(std::ranges::unique(at).begin(), at.end());
    return at;
  }

  const Staging* staging_;
  const world::World* world_;
  const world::Survey* survey_;
  logic::Graph graph_;
  std::vector<logic::Drift> drifts_;
  std::map<ObjectRef, int> events_;
  std::vector<Question> questions_;
  std::vector<std::string> found_;
};

}  // namespace

void add_plots(const Scenario& scenario, world::World& world) {
  for (const Errand& errand : scenario.quests) {
    world::Quest quest{.id = errand.id,
                       .title = errand.title,
                       .summary = errand.summary,
                       .rumour = errand.rumour,
                       .begun = errand.begun,
                       .steps = steps_of(errand.steps, errand.begun, world)};
    if (errand.giver) quest.giver = world.lore.people[*errand.giver].self;
    for (const Telling& end : errand.ends) {
      quest.ends.push_back({end.title, end.text, end.epilogue, end.when, end.failed});
    }
    world.lore.quests.push_back(std::move(quest));
  }
  world.lore.story = {.title = scenario.title,
                      .opening = scenario.opening.empty() ? scenario.text : scenario.opening,
                      .history = passages_of(scenario.history),
                      .steps = steps_of(scenario.steps, {}, world),
                      .scenes = passages_of(scenario.scenes),
                      .endings = passages_of(scenario.endings)};
}

void order_steps(world::World& world, const world::Survey& survey) {
  for (world::Quest& quest : world.lore.quests) order(survey, quest.steps, quest.ends);
  order(survey, world.lore.story.steps, {});
}

std::vector<std::string> dead_ends_of(const Scenario& scenario, const Staging& staging,
                                      const world::Survey& survey) {
  const world::Lore& lore = staging.world.lore;
  DeadEndFinder finder(staging, survey);
  for (std::size_t thing = 0; thing < scenario.things.size(); ++thing) {
    for (const ObjectRef object : staging.things[thing]) {
      finder.ask_of_thing(scenario.things[thing], object);
    }
  }
  for (int person = 0; person < std::ssize(scenario.people); ++person) {
    finder.ask_of_person(scenario.people[person], person);
  }
  for (std::size_t index = 0; index < scenario.quests.size(); ++index) {
    const Errand& quest = scenario.quests[index];
    finder.ask(quest.begun, {logic::anywhere}, quest.source, "it can never be begun");
    finder.ask_of_steps(quest.steps, lore.quests[index].steps);
    finder.ask_of_tellings(quest.ends, {}, true);
  }
  finder.ask_of_steps(scenario.steps, lore.story.steps);
  finder.ask_of_tellings(scenario.history, {}, false);
  finder.ask_of_tellings(scenario.scenes, {}, false);
  finder.ask_of_tellings(scenario.endings, any_goal(staging.world), true);
  return std::move(finder).answers();
}

}  // namespace wendgate::worldgen
