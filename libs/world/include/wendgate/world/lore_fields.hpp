#pragma once

#include <array>
#include <string_view>

#include "wendgate/world/lore.hpp"

// The name of each field and enumerator of the lore, for its files, its hash and its checks. Each
// `fields` calls `field(name, member)`, in the order of the file.

namespace wendgate::world {

template <class T>
struct Of {};

constexpr std::array<std::string_view, 4> words(Of<Posting::Kind> /*type*/) {
  return {"stays", "follows", "hostile", "absent"};
}

constexpr std::array<std::string_view, 3> words(Of<Person::Calling> /*type*/) {
  return {"resident", "companion", "rival"};
}

void fields(Of<Stop> /*type*/, const auto& field) {
  field("hour", &Stop::hour);
  field("at", &Stop::at);
  field("doing", &Stop::doing);
}

void fields(Of<Posting> /*type*/, const auto& field) {
  field("kind", &Posting::kind);
  field("when", &Posting::when);
  field("at", &Posting::at);
  field("doing", &Posting::doing);
}

void fields(Of<Sway> /*type*/, const auto& field) {
  field("when", &Sway::when);
  field("regard", &Sway::regard);
  field("prices", &Sway::prices);
  field("greeting", &Sway::greeting);
}

void fields(Of<Topic> /*type*/, const auto& field) {
  field("keyword", &Topic::keyword);
  field("ask", &Topic::ask);
  field("answer", &Topic::answer);
  field("friendly", &Topic::friendly);
  field("hostile", &Topic::hostile);
  field("when", &Topic::when);
  field("teaches", &Topic::teaches);
  field("deed", &Topic::deed);
  field("regard", &Topic::regard);
}

void fields(Of<Person> /*type*/, const auto& field) {
  field("self", &Person::self);
  field("pronoun", &Person::pronoun);
  field("temper", &Person::temper);
  field("calling", &Person::calling);
  field("town", &Person::town);
  field("home", &Person::home);
  field("workplace", &Person::workplace);
  field("heir", &Person::heir);
  field("tie", &Person::tie);
  field("haunt", &Person::haunt);
  field("round", &Person::round);
  field("postings", &Person::postings);
  field("sways", &Person::sways);
  field("topics", &Person::topics);
}

void fields(Of<Step> /*type*/, const auto& field) {
  field("verb", &Step::verb);
  field("task", &Step::task);
  field("result", &Step::result);
  field("part_of", &Step::part_of);
  field("open", &Step::open);
  field("done", &Step::done);
  field("after", &Step::after);
  field("ways", &Step::ways);
  field("clues", &Step::clues);
}

void fields(Of<QuestEnd> /*type*/, const auto& field) {
  field("title", &QuestEnd::title);
  field("text", &QuestEnd::text);
  field("epilogue", &QuestEnd::epilogue);
  field("when", &QuestEnd::when);
  field("failed", &QuestEnd::failed);
  field("after", &QuestEnd::after);
}

void fields(Of<Quest> /*type*/, const auto& field) {
  field("id", &Quest::id);
  field("title", &Quest::title);
  field("pattern", &Quest::pattern);
  field("motive", &Quest::motive);
  field("hero", &Quest::hero);
  field("giver", &Quest::giver);
  field("summary", &Quest::summary);
  field("rumour", &Quest::rumour);
  field("begun", &Quest::begun);
  field("steps", &Quest::steps);
  field("ends", &Quest::ends);
}

void fields(Of<Passage> /*type*/, const auto& field) {
  field("title", &Passage::title);
  field("text", &Passage::text);
  field("when", &Passage::when);
}

void fields(Of<Story> /*type*/, const auto& field) {
  field("title", &Story::title);
  field("pattern", &Story::pattern);
  field("antagonist", &Story::antagonist);
  field("motive", &Story::motive);
  field("opening", &Story::opening);
  field("history", &Story::history);
  field("steps", &Story::steps);
  field("scenes", &Story::scenes);
  field("endings", &Story::endings);
}

void fields(Of<Route> /*type*/, const auto& field) {
  field("pattern", &Route::pattern);
  field("text", &Route::text);
  field("at", &Route::at);
  field("answers", &Route::answers);
}

void fields(Of<Lore> /*type*/, const auto& field) {
  field("people", &Lore::people);
  field("quests", &Lore::quests);
  field("story", &Lore::story);
  field("routes", &Lore::routes);
}

/// A part of the lore that is made of fields.
template <class T>
concept LoreRecord = std::is_aggregate_v<T> && !std::is_same_v<T, Position> &&
                     !std::is_same_v<T, ObjectRef> && !std::is_same_v<T, Point>;

/// Calls `visit` with every number, text, condition, place and object in `value`.
template <class T>
void for_each_leaf(const T& value, const auto& visit) {
  if constexpr (LoreRecord<T>) {
    fields(Of<T>{}, [&](std::string_view, auto member) { for_each_leaf(value.*member, visit); });
  } else if constexpr (requires { value.has_value(); }) {
    visit(value.has_value());
    if (value) visit(*value);
  } else if constexpr (std::ranges::range<T> && !std::is_same_v<T, std::string>) {
    visit(value.size());
    for (const auto& item : value) for_each_leaf(item, visit);
  } else {
    visit(value);
  }
}

}  // namespace wendgate::world
