#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "plain/cards.hpp"
#include "plain/records.hpp"
#include "tiled/holding.hpp"
#include "tiled/unique_names.hpp"

// Who owns what, after people and their parts have been added, copied, moved and deleted.
namespace wendgate::formats {
namespace {

using world::ObjectRef;
using world::Position;

constexpr std::string_view creature_art = "creature_";

/// Fit to be part of a count's name.
std::string id_from(const std::string& name, std::string_view otherwise) {
  std::string id = folded(name);
  std::ranges::replace_if(
      id, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '_');
  return id.empty() || id[0] < 'a' ? fmt::format("{}_{}", otherwise, id) : id;
}

std::string text_of(const Card& card, std::string_view field) {
  return within(card.where(), [&] { return card.fields().text(field); });
}

std::string lack_of(std::string_view type, std::string_view id) {
  return fmt::format(R"(there is no {} "{}")", type, id);
}

class Owners {
 public:
  explicit Owners(Cards& cards) : cards_(&cards), world_(&cards.world()) {}

  void settle() {
    identify_people();
    identify_quests();
    cards_->index_names();
    for (Card* story : cards_->of_type("story")) {
      if (story_) throw Error(story->where(), "there is a story already: " + story_->where());
      story_ = story;
    }
    for (Card& card : cards_->all()) within(card.where(), [&] { give_to_owner(card); });
    for (Card* person : people_) keep_topics_with_deeds(*person);
    remove_unspoken_deeds();
    for (Card* person : people_) bring_along(*person);
    cards_->rearrange();
  }

 private:
  /// Of the people who have an id, the one nearest to its death keeps it.
  void identify_people() {
    people_ = cards_->of_type("person");
    std::map<std::string, std::vector<Card*>> deaths;
    for (Card* event : cards_->of_type("event")) {
      if (std::string id = text_of(*event, tie::death_of); !id.empty()) deaths[id].push_back(event);
    }
    for_each_object(*world_, [&](auto, const world::Object& object) { names_.claim(object.name); });
    for (Card* person : people_) {
      person->id = text_of(*person, tie::id);
      if (person->id.empty()) continue;
      names_.claim(person->id);
      const auto death = deaths.find(person->id);
      const auto nearness = [&](const Card& card) {
        if (death == deaths.end()) return 0;
        const Position at = death->second.front()->at;
        return static_cast<int>(card.at == at) + static_cast<int>(card.at.map == at.map);
      };
      Card*& keeper = owners_[{"person", person->id}];
      if (!keeper || nearness(*person) > nearness(*keeper)) keeper = person;
    }
    for (const auto& [id, events] : deaths) {
      const auto keeper = owners_.find({"person", id});
      for (const Card* event : events) {
        if (keeper == owners_.end()) {
          cards_->remove(lack_of("person", id), *event);
        } else if (keeper->second->object) {
          cards_->remove(fmt::format(R"(person "{}" has a death already)", id), *event);
        } else {
          keeper->second->object = event->object;
        }
      }
    }
    for (Card* person : people_) within(person->where(), [&] { embody(*person); });
  }

  /// Puts a person's name and looks on their death, which a new one is given here.
  void embody(Card& person) {
    if (person.area.empty()) throw Error("it lies outside the map");
    world::Holding holding = read_holding(person.fields());
    std::string sprite = person.fields().text("sprite");
    if (!person.object) {
      if (holding.dweller.empty() && sprite.starts_with(creature_art)) {
        holding.dweller = sprite.substr(creature_art.size());
      }
      if (holding.dweller.empty()) {
        throw Error(R"(a person needs a property "dweller": their trade, such as "farmer")");
      }
      if (sprite.empty()) sprite = std::string(creature_art) + holding.dweller;
      holding.level = std::max(holding.level, 1);
      add_death(person);
    }
    world::Object& death = (*world_)[person.object.value_or(ObjectRef{})];
    death.title = person.name;
    death.sprite = std::move(sprite);
    death.holding = std::move(holding);
    people_by_name_.emplace(person.name, &person);
  }

  void add_death(Card& person) {
    const Card* keeper = person.id.empty() ? nullptr : owners_.at({"person", person.id});
    if (keeper != &person) {
      const std::string wish = keeper ? person.id : id_from(person.name, "person");
      person.id = names_.claim(wish);
      owners_[{"person", person.id}] = &person;
    }
    if (keeper && keeper != &person) {
      copies_.emplace(std::tuple(keeper, person.at.map, person.at.cell.x, person.at.cell.y),
                      &person);
      cards_->warn(fmt::format(
          R"({} is a copy of {}, and is known as "{}"; it has only the topics and stops on its own )"
          R"(cell, until you give it an "id" of its own)",
          person.where(), keeper->place, person.id));
    }
    std::vector<world::Object>& objects = world_->maps[person.at.map].objects;
    person.object = {person.at.map, static_cast<int>(objects.size())};
    const logic::NameId dead = world_->names.intern(id_from(person.id, "person") + "_dead");
    objects.push_back({.type = world::ObjectType::event,
                       .name = person.id,
                       .area = Rect::of(person.at.cell),
                       .rule = {.gives = {{dead, 1}}},
                       .mishap = true,
                       .anywhere = true});
  }

  void identify_quests() {
    for (Card* quest : cards_->of_type("quest")) {
      quest->id = text_of(*quest, tie::id);
      if (quest->id.empty()) quest->id = id_from(quest->name, "quest");
      const auto [first, is_new] = owners_.try_emplace({"quest", quest->id}, quest);
      if (!is_new) {
        throw Error(quest->where(), fmt::format(R"({} has the id "{}" too; give each its own)",
                                                first->second->where(), quest->id));
      }
      quests_by_name_.emplace(quest->name, quest);
    }
  }

  void give_to_owner(Card& part) {
    const std::string_view type = part.kind->owner;
    if (type.empty()) return;
    Card* owner = is_named_by_its_parts(type) ? find_owner(part, type) : story_;
    if (!owner) {
      cards_->lose(type == "story" ? "there is no story" : lack_of(type, part.fields().text(type)),
                   part);
      return;
    }
    const auto copy = copies_.find({owner, part.at.map, part.at.cell.x, part.at.cell.y});
    if (copy != copies_.end() && part.at != owner->at) owner = copy->second;
    owner->parts.push_back(&part);
  }

  /// By id, by an editor's reference or by name; or, if the part does not say, by its cell.
  Card* find_owner(const Card& part, std::string_view type) {
    const std::string said = part.fields().text(type);
    if (const auto found = owners_.find({type, said}); found != owners_.end()) return found->second;
    const std::string id = trimmed(said);
    if (const auto found = owners_.find({type, id}); found != owners_.end()) return found->second;
    if (Card* referred = cards_->referred_to(part, id)) {
      if (referred->kind->type == type) return referred;
      throw Error(property_place(type), fmt::format("{} is no {}", referred->place, type));
    }
    const auto& by_name = type == "person" ? people_by_name_ : quests_by_name_;
    std::vector<Card*> found;
    const bool is_blank = id.empty() || id == "0";
    const auto [first, end] =
        is_blank ? std::pair(by_name.begin(), by_name.end()) : by_name.equal_range(id);
    for (auto entry = first; entry != end; ++entry) {
      if (!is_blank || entry->second->at == part.at) found.push_back(entry->second);
    }
    if (found.size() == 1) return found.front();
    if (found.empty() && !is_blank) return nullptr;
    throw Error(
        fmt::format(R"(say whose it is: set its property "{0}" to the "id" of a {0})", type));
  }

  /// Without its deed, a topic would be offered at any time.
  void keep_topics_with_deeds(Card& person) {
    std::erase_if(person.parts, [&](const Card* part) {
      if (!part->kind->find("deed")) return false;
      const auto deed = within(part->where(), [&] { return cards_->linked(*part, "deed", true); });
      if (!deed || deed->empty()) return !deed;
      claims_[deed->front()].emplace_back(&person, part);
      return false;
    });
  }

  void remove_unspoken_deeds() {
    for (const Card* event : cards_->of_type("event")) {
      const std::string id = text_of(*event, tie::deed_of);
      if (id.empty() || claims_.contains(event->object.value_or(ObjectRef{}))) continue;
      cards_->remove(owners_.contains({"person", id})
                         ? fmt::format(R"(person "{}" has no topic for a deed of theirs)", id)
                         : lack_of("person", id),
                     *event);
    }
    // A copy of a topic cannot do the same deed. The one whose speaker is there already keeps it.
    for (auto& [deed, claims] : claims_) {
      const Position at = world_->position_of(deed);
      std::ranges::stable_partition(claims,
                                    [&](const auto& claim) { return claim.first->at == at; });
      for (const auto& [person, topic] : std::span(claims).subspan(1)) {
        cards_->lose(fmt::format(R"(the deed "{}" has a topic already)", (*world_)[deed].name),
                     *topic);
        std::erase(person->parts, topic);
      }
      deeds_[claims.front().first].push_back(deed);
    }
  }

  /// What is theirs on the cell that they have left goes with them.
  void bring_along(const Card& person) {
    const ObjectRef death = person.object.value_or(ObjectRef{});
    const Position from = world_->position_of(death);
    if (from == person.at) return;
    cards_->move(death, person.at);
    for (Card* part : person.parts) {
      if (part->at != from) continue;
      part->at = person.at;
      part->area = Rect::of(person.at.cell);
    }
    std::set<std::string> moved;
    for (const ObjectRef deed : deeds_[&person]) {
      if (world_->position_of(deed) != from) continue;
      cards_->move(deed, person.at);
      moved.insert((*world_)[deed].name);
    }
    if (moved.empty()) return;
    cards_->warn(fmt::format("{} was moved, and these deeds are taken to have moved too: {}",
                             person.where(), quoted_list(moved)));
  }

  Cards* cards_;
  world::World* world_;
  UniqueNames names_;
  std::vector<Card*> people_;
  Card* story_ = nullptr;
  std::map<std::pair<std::string_view, std::string>, Card*> owners_;  ///< By type and id.
  std::multimap<std::string, Card*> people_by_name_;
  std::multimap<std::string, Card*> quests_by_name_;
  /// By the original, and the copy's map and cell. It is only looked up, so its order is no matter.
  std::map<std::tuple<const Card*, int, int, int>, Card*> copies_;
  /// By deed: the people and topics that name it.
  std::map<ObjectRef, std::vector<std::pair<Card*, const Card*>>> claims_;
  std::map<const Card*, std::vector<ObjectRef>> deeds_;
};

}  // namespace

void settle_owners(Cards& cards) { Owners(cards).settle(); }

}  // namespace wendgate::formats
