#include "reroll/reroll.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ruling.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::worldgen {
namespace {

constexpr int most_attempts = 40;

/// A town's streets and yards reach this far beyond its label.
constexpr int town_margin = 5;

std::vector<Place> dungeons_of(const world::World& world) {
  std::vector<Place> places;
  for (int number = 1;; ++number) {
    Place place{fmt::format("dungeon{}", number), world.title, "dungeon", number};
    const std::string floor = place.id + "-floor";
    for (int map = 0; map < std::ssize(world.maps); ++map) {
      if (world.maps[map].id.starts_with(floor)) place.maps.push_back(map);
    }
    if (place.maps.empty()) return places;
    if (number <= std::ssize(world.zones)) place.title = world.zones[number - 1].dungeon;
    places.push_back(std::move(place));
  }
}

/// What is left of a name when all that a typist might vary is gone.
std::string key_of(std::string_view name) {
  std::string key(without_article(folded(name)));
  std::erase_if(key, [](unsigned char letter) {
    return letter < 0x80 && (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
  });
  return key;
}

world::Survey remake(Draft& draft, const Place& place) {
  const auto earlier = static_cast<int>(std::ranges::count(draft.world.rerolls, place.id));
  const Random random = draft.random.stream("reroll").stream(place.id, earlier);
  const auto with_new_place = place.kind == "dungeon" ? with_new_dungeon : with_new_town;
  std::string failure;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    try {
      Draft next = with_new_place(draft, place, random.stream("attempt", attempt));
      next.world.rerolls.push_back(place.id);
      world::Survey survey = world::survey(next.world);
      if (const Ruling ruling = ruling_on(survey.graph); !ruling.is_proved()) {
        failure = fmt::format("the verdict was {}", name_of(ruling.verdict));
        continue;
      }
      draft = std::move(next);
      return survey;
    } catch (const Misfit& misfit) {
      failure = misfit.what();
    }
  }
  throw Error(fmt::format("no other version of it was found in {} attempts; in the last, {}",
                          most_attempts, failure));
}

}  // namespace

std::vector<Place> places_of(const world::World& world) {
  std::vector<Place> places = dungeons_of(world);
  int number = 1;
  for_each_object(world, [&](ObjectRef ref, const Object& label) {
    const std::string& kind = label.holding.kind;
    if (kind != "town" && kind != "lost_town") return;
    if (label.name != fmt::format("town_{}", number)) return;
    Place place{fmt::format("town{}", number), label.title, kind, number, {ref.map}};
    if (kind == "town") {
      place.area = label.area.grown(town_margin).clipped(world.maps[ref.map].ground.bounds());
    }
    places.push_back(std::move(place));
    ++number;
  });
  return places;
}

const Place& find_place(std::span<const Place> places, std::string_view name) {
  const std::string key = key_of(name);
  std::string_view fault = "no dungeon or town is";
  for (const auto field : {&Place::id, &Place::title}) {
    const auto is_named = [&](const Place& place) { return key_of(place.*field) == key; };
    const auto count = std::ranges::count_if(places, is_named);
    if (count == 1) return *std::ranges::find_if(places, is_named);
    if (count > 1) fault = "more than one place is";
  }
  std::string message = fmt::format(R"({} called "{}"; the places are:)", fault, name);
  for (const Place& place : places) message += fmt::format("\n  {:<10} {}", place.id, place.title);
  throw Error(message);
}

world::Survey reroll(Draft& draft, std::span<const std::string> names) {
  if (names.size() > most_rerolls) {
    throw Error(fmt::format("a world can have at most {} rerolls", most_rerolls));
  }
  // No reroll changes the list, and a wrong name should not wait for those before it.
  const std::vector<Place> places = places_of(draft.world);
  for (const std::string& name : names) find_place(places, name);
  world::Survey survey;
  for (const std::string& name : names) {
    const Place& place = find_place(places, name);
    survey = within(place.title, [&] { return remake(draft, place); });
  }
  return survey;
}

}  // namespace wendgate::worldgen
