#include "plain/cards.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "plain/escapes.hpp"

namespace wendgate::formats {
namespace {

using world::ObjectRef;

constexpr std::size_t most_losses_told = 8;

/// Tiled numbers each map's objects, while LDtk's ids are unique in a project.
std::string key_of(int source, const std::string& id) {
  const bool is_number = id.find_first_not_of("0123456789") == std::string::npos;
  return is_number ? fmt::format("{}#{}", source, id) : id;
}

}  // namespace

std::vector<Card*> in_order(std::vector<Card*> cards) {
  std::ranges::stable_sort(cards, {}, [](const Card* card) {
    return card->number == 0 ? std::numeric_limits<int>::max() : card->number;
  });
  return cards;
}

void Cards::add(Card card, const std::string& id) {
  Card& added = cards_.emplace_back(std::move(card));
  by_id_.emplace(key_of(added.source, id), &added);
}

std::vector<Card*> Cards::of_type(std::string_view type) {
  const ObjectKind* kind = find_kind(type);
  std::vector<Card*> found;
  for (Card& card : cards_) {
    if (card.kind == kind) found.push_back(&card);
  }
  return found;
}

Card* Cards::referred_to(const Card& from, const std::string& id) const {
  const auto found = by_id_.find(key_of(from.source, id));
  return found == by_id_.end() ? nullptr : found->second;
}

void Cards::index_names() {
  for_each_object(*world_, [&](ObjectRef ref, const world::Object& object) {
    by_name_.emplace(object.name, ref);
  });
  std::map<std::string_view, const Card*> keepers;
  for (const Card& card : cards_) {
    if (!card.object) continue;
    if (card.kind->type == "person") {
      by_name_.emplace(card.id, *card.object);
      people_.emplace(card.name, *card.object);
    } else if (const auto [keeper, is_new] = keepers.emplace(card.name, &card);
               !is_new && !is_removed(*card.object) && keeper->second->source != card.source) {
      // On one map the older object is surely the original.
      shared_names_.emplace(card.name, keeper->second);
    }
  }
}

std::optional<ObjectRef> Cards::find(const Card& from, const std::string& item, bool is_id) {
  if (const auto named = by_name_.find(item); !is_id && named != by_name_.end()) {
    if (const auto shared = shared_names_.extract(item)) {
      warn(fmt::format(R"(several maps have an object named "{}", which is taken to mean {}; )"
                       "rename the copy",
                       item, shared.mapped()->where()));
    }
    return named->second;
  }
  if (const Card* card = referred_to(from, item)) {
    if (card->object) return card->object;
    throw Error(
        fmt::format("{} is a {}, which cannot be named here", card->place, card->kind->type));
  }
  const auto [first, end] = people_.equal_range(item);
  if (first == end) return std::nullopt;
  if (std::next(first) != end) {
    throw Error(fmt::format(R"(several people are named "{}"; give the "id" of one)", item));
  }
  return first->second;
}

std::optional<std::vector<ObjectRef>> Cards::linked(const Card& from, std::string_view field,
                                                    bool is_needed) {
  std::vector<ObjectRef> objects;
  const tilemap::Property* property = from.fields().find(field);
  const bool is_id = property != nullptr && property->type == tilemap::Property::Type::object;
  if (!property || (is_id && property->value == "0")) return objects;
  const std::vector<std::string> items = list_items(property->value);
  if (items.size() > 1 && from.kind->find(field)->kind == FieldSpec::Kind::link) {
    throw Error(property_place(field), "it takes one object, and has several");
  }
  for (const std::string& item : items) {
    const auto found = within(property_place(field), [&] { return find(from, item, is_id); });
    if (found && !is_removed(*found)) {
      objects.push_back(now_at(*found));
      continue;
    }
    const std::string cause =
        found ? removed_.at(*found) : fmt::format(R"(there is no object "{}")", item);
    lose(cause, from, is_needed ? "" : field);
    if (is_needed) return std::nullopt;
  }
  return objects;
}

void Cards::lose(const std::string& cause, const Card& card, std::string_view field) {
  std::string what = fmt::format("{} ({}, {})", card.place, card.kind->type, card.file);
  if (!field.empty()) what = fmt::format(R"(its mention in "{}" of {})", field, what);
  std::vector<std::string>& lost = losses_[cause];
  if (lost.empty() || lost.back() != what) lost.push_back(std::move(what));
}

void Cards::remove(const std::string& cause, const Card& card) {
  if (card.object && removed_.emplace(*card.object, cause).second) lose(cause, card);
}

void Cards::move(ObjectRef object, world::Position to) {
  Rect& area = (*world_)[object].area;
  area = Rect::of(to.cell, {area.width, area.height}).clipped(world_->maps[to.map].ground.bounds());
  if (to.map != object.map) new_maps_[object] = to.map;
}

ObjectRef Cards::now_at(ObjectRef object) const {
  return new_places_.empty() ? object : new_places_[object.map][object.object];
}

void Cards::rearrange() {
  if (removed_.empty() && new_maps_.empty()) return;
  for_each_object(*world_, [&](ObjectRef, const world::Object& object) {
    if (object.type != world::ObjectType::portal || !is_removed(object.target)) return;
    throw Error(fmt::format(R"(portal "{}": it leads to "{}", which is left out since {})",
                            object.name, (*world_)[object.target].name,
                            removed_.at(object.target)));
  });
  std::vector<std::vector<world::Object>> kept(world_->maps.size());
  new_places_.resize(kept.size());
  for_each_object(*world_, [&](ObjectRef ref, const world::Object& object) {
    const auto moved = new_maps_.find(ref);
    const int map = moved == new_maps_.end() ? ref.map : moved->second;
    new_places_[ref.map].push_back({map, static_cast<int>(kept[map].size())});
    if (!is_removed(ref)) kept[map].push_back(object);
  });
  for (std::size_t map = 0; map < kept.size(); ++map) {
    for (world::Object& object : kept[map]) {
      if (object.type == world::ObjectType::portal) object.target = now_at(object.target);
    }
    world_->maps[map].objects = std::move(kept[map]);
  }
}

void Cards::warn_of_losses() const {
  for (const auto& [cause, lost] : losses_) {
    const std::size_t told = std::min(lost.size(), most_losses_told);
    warn(fmt::format("{}, so {} left out: {}{}", cause, lost.size() == 1 ? "this is" : "these are",
                     fmt::join(std::span(lost).first(told), "; "),
                     told < lost.size() ? fmt::format("; and {} more", lost.size() - told) : ""));
  }
}

}  // namespace wendgate::formats
