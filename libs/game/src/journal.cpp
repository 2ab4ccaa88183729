#include "wendgate/game/journal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/game/people.hpp"
#include "wendgate/game/words.hpp"

namespace wendgate::game {
namespace {

using Counts = std::span<const logic::Count>;

const world::QuestEnd* end_for(const world::Quest& quest, Counts counts) {
  const auto holds = [&](const world::QuestEnd& end) { return end.when.holds(counts); };
  const auto end = std::ranges::find_if(quest.ends, holds);
  return end == quest.ends.end() ? nullptr : &*end;
}

/// "Maren, in Dunby"
std::string where_to_ask(const Game& game, const world::Person& person) {
  const std::string& name = name_of(game, person);
  return person.town ? fmt::format("{}, in {}", name, game.world()[*person.town].title) : name;
}

/// Where the step's first way was a deed of someone who is dead, this says what carries it on.
std::string detour(const Game& game, const world::Step& step, ObjectRef way) {
  const world::Person* first = game.setting().speaker(step.ways.front());
  if (first == nullptr || !is_dead(game, *first)) return "";
  const std::string& dead = name_of(game, *first);
  if (const world::Person* heir = game.setting().speaker(way)) {
    return fmt::format("{} is dead. Ask {}.", dead, where_to_ask(game, *heir));
  }
  // What follows a comma tells the sides of a choice apart.
  const std::string& title = game.world()[way].title;
  return fmt::format("{} is dead. Look for {}.", dead, title.substr(0, title.find(", ")));
}

JournalEntry::Task task_for(const Game& game, const world::Step& step) {
  JournalEntry::Task task{&step};
  const auto can_be_taken = [&](ObjectRef way) {
    return game.world()[way].type != ObjectType::event || game.is_usable(way);
  };
  if (const auto way = std::ranges::find_if(step.ways, can_be_taken); way != step.ways.end()) {
    task.way = *way;
    task.advice = detour(game, step, *way);
  }
  for (const ObjectRef clue : step.clues) {
    const world::Person* person = game.setting().person(clue);
    if (!task.advice.empty() || person == nullptr || is_dead(game, *person)) continue;
    task.advice =
        fmt::format("{}{} knows more.", where_to_ask(game, *person), person->town ? "," : "");
  }
  return task;
}

void add_steps(const Game& game, const std::vector<world::Step>& steps, JournalEntry& entry) {
  for (const world::Step& step : steps) {
    if (step.done.holds(game.state().counts)) {
      if (!step.result.empty()) entry.done.push_back(step.result);
    } else if (entry.status == JournalEntry::Status::open && step.open.holds(game.state().counts)) {
      entry.tasks.push_back(task_for(game, step));
    }
  }
}

/// Tells what has come to hold since the counts were `before`.
class Herald {
 public:
  Herald(Table& table, Counts before) : table_(&table), before_(before), now_(table.state.counts) {}

  void tell_story(const world::Story& story) {
    tell_steps(story.steps, -1, "story");
    for (int scene = 0; scene < std::ssize(story.scenes); ++scene) {
      if (!is_new(story.scenes[scene].when)) continue;
      table_->tell({.kind = Event::Kind::scene, .amount = scene, .text = story.scenes[scene].text});
    }
  }

  void tell_quest(const world::Quest& quest, int index) {
    if (!quest.begun.holds(now_) || end_for(quest, before_) != nullptr ||
        !suits_party(table_->game, quest)) {
      return;
    }
    if (is_new(quest.begun)) tell(Event::Kind::quest_begun, index, quest.title);
    tell_steps(quest.steps, index, quest.id);
    if (const world::QuestEnd* end = end_for(quest, now_)) {
      tell(end->failed ? Event::Kind::quest_failed : Event::Kind::quest_finished, index, end->text);
      constexpr int quests_a_level = 6;
      if (end->failed) return;
      gain_experience(*table_, table_->rules.tuning.level_experience / quests_a_level);
    }
  }

 private:
  bool is_new(const logic::Condition& condition) const {
    return condition.holds(now_) && !condition.holds(before_);
  }

  void tell(Event::Kind kind, int quest, const std::string& text) {
    table_->tell({.kind = kind, .amount = quest, .text = text});
  }

  void tell_steps(const std::vector<world::Step>& steps, int quest, std::string_view id) {
    for (int number = 0; number < std::ssize(steps); ++number) {
      if (!is_new(steps[number].done)) continue;
      tell(Event::Kind::step_done, quest, steps[number].result);
      table_->cue({.kind = Cue::Kind::step, .amount = number + 1, .name = id});
    }
  }

  Table* table_;
  Counts before_;
  std::vector<logic::Count> now_;  ///< A copy, since a script may make more happen meanwhile.
};

}  // namespace

bool suits_party(const Game& game, const world::Quest& quest) {
  return quest.hero.empty() || std::ranges::any_of(game.party(), [&](const Actor& hero) {
           return game.kind_of(hero).id == quest.hero;
         });
}

const world::QuestEnd* end_of(const Game& game, const world::Quest& quest) {
  return end_for(quest, game.state().counts);
}

std::string opening(const Game& game) {
  const world::World& world = game.world();
  if (!world.lore.story.opening.empty()) return world.lore.story.opening;
  std::string goal;
  for_each_object(world, [&](ObjectRef, const world::Object& object) {
    if (object.type == ObjectType::goal) goal = object.title;
  });
  if (goal.empty()) return "Find your way to the goal.";
  if (world.zones.empty()) {
    return fmt::format(
        "{} lies somewhere in {}, behind locked doors and a keeper who will not give "
        "it up. Find the keys, and win it.",
        capitalised(goal), world.title);
  }
  return fmt::format(
      "{} lies in the {}, far off in {}. The land between is cut by barriers that you "
      "cannot yet cross, and each dungeon's keeper holds a way over one. Begin with "
      "the {}, here in {}: it holds {}.",
      capitalised(goal), world.zones.back().dungeon, world.zones.back().title,
      world.zones.front().dungeon, world.zones.front().title, world.zones.front().prize);
}

std::vector<JournalEntry> journal(const Game& game) {
  using enum JournalEntry::Status;
  const world::Lore& lore = game.world().lore;
  std::vector<JournalEntry> entries;
  if (!lore.story.title.empty()) {
    const bool is_won = game.state().outcome == Outcome::won;
    entries.push_back({nullptr, lore.story.title, lore.story.opening, is_won ? finished : open});
    add_steps(game, lore.story.steps, entries.back());
  }
  for (const bool is_settled : {false, true}) {
    for (const world::Quest& quest : lore.quests) {
      const world::QuestEnd* end = end_of(game, quest);
      if ((end != nullptr) != is_settled || !quest.begun.holds(game.state().counts) ||
          !suits_party(game, quest)) {
        continue;
      }
      JournalEntry entry{&quest, quest.title, quest.summary};
      if (end != nullptr) entry.status = end->failed ? failed : finished;
      add_steps(game, quest.steps, entry);
      if (end != nullptr) entry.done.push_back(end->text);
      entries.push_back(std::move(entry));
    }
  }
  return entries;
}

std::vector<const world::Passage*> chronicle(const Game& game) {
  const world::Story& story = game.world().lore.story;
  std::vector<const world::Passage*> known;
  for (const std::vector<world::Passage>* passages : {&story.history, &story.scenes}) {
    for (const world::Passage& passage : *passages) {
      if (passage.when.holds(game.state().counts)) known.push_back(&passage);
    }
  }
  return known;
}

std::vector<world::Passage> ending(const Game& game) {
  const world::Lore& lore = game.world().lore;
  std::vector<world::Passage> told;
  for (const world::Passage& passage : lore.story.endings) {
    if (told.empty() && passage.when.holds(game.state().counts)) told.push_back(passage);
  }
  for (const world::Quest& quest : lore.quests) {
    const world::QuestEnd* end = end_of(game, quest);
    if (end != nullptr && !end->epilogue.empty()) told.push_back({quest.title, end->epilogue});
  }
  return told;
}

void tell_progress(Table& table, std::span<const logic::Count> before) {
  const world::Lore& lore = table.game.world().lore;
  Herald herald(table, before);
  for (int quest = 0; quest < std::ssize(lore.quests); ++quest) {
    herald.tell_quest(lore.quests[quest], quest);
  }
  herald.tell_story(lore.story);
}

}  // namespace wendgate::game
