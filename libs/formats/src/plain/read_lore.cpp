#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "lore_json.hpp"
#include "plain/cards.hpp"
#include "plain/escapes.hpp"
#include "plain/records.hpp"

namespace wendgate::formats {
namespace {

using world::ObjectRef;
using world::Of;

constexpr int hours_a_day = 24;

/// Of a person, a quest or the story.
std::vector<Card*> parts_of(const Card& owner, std::string_view type) {
  std::vector<Card*> parts = owner.parts;
  std::erase_if(parts, [&](const Card* part) { return part->kind->type != type; });
  return parts;
}

class LoreReader {
 public:
  explicit LoreReader(Cards& cards) : cards_(&cards), world_(&cards.world()) {}

  /// `owner` is null for the lore itself.
  template <class Record>
  void read_parts(const Card* owner, Record& record) {
    fields(Of<Record>{}, [&]<class Value>(std::string_view name, Value Record::* member) {
      if constexpr (is_record<Value> || is_record_list<Value>) {
        const std::string_view type = type_of_part(owner ? owner->kind->type : std::string(), name);
        read_all(in_order(owner ? parts_of(*owner, type) : cards_->of_type(type)), record.*member);
      }
    });
  }

 private:
  void read_all(const std::vector<Card*>& cards, world::Story& story) {
    for (const Card* card : cards) read(*card, story);
  }

  template <class Record>
  void read_all(const std::vector<Card*>& cards, std::vector<Record>& records) {
    if constexpr (std::is_same_v<Record, world::Step>) steps_ = cards;
    for (const Card* card : std::is_same_v<Record, world::Stop> ? sorted_by_hour(cards) : cards) {
      Record record;
      if (read(*card, record)) records.push_back(std::move(record));
    }
  }

  static std::vector<Card*> sorted_by_hour(std::vector<Card*> stops) {
    std::map<int, Card*> by_hour;
    for (Card* stop : stops) {
      within(stop->where(), [&] {
        const int hour = stop->fields().integer_within("hour", 0, hours_a_day - 1);
        const auto [other, is_new] = by_hour.emplace(hour, stop);
        if (is_new) return;
        throw Error(property_place("hour"), other->second->where() + " has the same one");
      });
    }
    std::ranges::transform(by_hour, stops.begin(), [](const auto& entry) { return entry.second; });
    return stops;
  }

  /// False if it is left out.
  template <class Record>
  bool read(const Card& card, Record& record) {
    within(card.where(), [&] {
      fields(Of<Record>{}, [&]<class Value>(std::string_view name, Value Record::* member) {
        if constexpr (is_field<Value>) read(card, name, record.*member);
      });
      if constexpr (requires { record.keyword; }) {
        if (record.keyword.empty()) throw Error(R"(a topic needs a property "keyword")");
      }
    });
    if constexpr (requires { record.id; }) record.id = card.id;
    if constexpr (requires { record.self; }) {
      record.self = cards_->now_at(card.object.value_or(ObjectRef{}));
    }
    if constexpr (std::is_same_v<Record, world::Posting>) {
      const auto is_nowhere = [&] { return card.fields().flag(tie::nowhere).value_or(false); };
      if (has_no_place(record.kind) && within(card.where(), is_nowhere)) return true;
    }
    if constexpr (requires { record.at; }) {
      record.at = card.at;
      if (card.area.empty()) {
        cards_->lose("there are no cells outside a map", card);
        return false;
      }
    }
    read_parts(&card, record);
    return true;
  }

  template <class Value>
  void read(const Card& card, std::string_view name, Value& value) {
    const PropertyReader fields = card.fields();
    if constexpr (std::is_enum_v<Value>) {
      const std::string word = fields.text(name);
      if (folded(word).empty()) return;
      within(property_place(name), [&] { value = parse_word<Value>(word); });
    } else if constexpr (std::is_same_v<Value, bool>) {
      value = fields.flag(name).value_or(false);
    } else if constexpr (std::is_same_v<Value, int>) {
      value = fields.integer_within(name, -largest_lore_number, largest_lore_number);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      value = name == title_member ? card.name : fields.text(name);
    } else if constexpr (std::is_same_v<Value, logic::Condition>) {
      value = read_condition(card, name);
    } else if constexpr (std::is_same_v<Value, std::optional<ObjectRef>>) {
      for (const ObjectRef object : links(card, name)) value = object;
    } else if constexpr (std::is_same_v<Value, std::vector<ObjectRef>>) {
      value = links(card, name);
    } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
      value = within(property_place(name), [&] { return read_steps(card, name); });
    } else {
      value = items(card, name);
    }
  }

  std::vector<ObjectRef> links(const Card& card, std::string_view name) {
    return cards_->linked(card, name).value_or(std::vector<ObjectRef>{});
  }

  static std::vector<std::string> items(const Card& card, std::string_view name) {
    const tilemap::Property* property = card.fields().find(name);
    return list_items(property ? property->value : "");
  }

  /// Every object has been read, so a name that is new here is one that no rule gives.
  logic::Condition read_condition(const Card& card, std::string_view name) {
    const std::string text = card.fields().text(name);
    const auto known = static_cast<logic::NameId>(world_->names.size());
    logic::Condition condition =
        within(property_place(name), [&] { return logic::Condition::parse(text, world_->names); });
    for (logic::NameId added = known; added < std::ssize(world_->names); ++added) {
      cards_->warn(fmt::format(R"({}: {}: nothing gives "{}")", card.where(), property_place(name),
                               world_->names[added]));
    }
    return condition;
  }

  /// From the steps' numbers to their indices.
  std::vector<int> read_steps(const Card& card, std::string_view name) {
    std::vector<int> indices;
    const auto self = std::ranges::find(steps_, &card);
    for (const std::string& item : items(card, name)) {
      int number = 0;
      const char* end = item.data() + item.size();
      if (std::from_chars(item.data(), end, number).ptr != end || number <= 0) {
        throw Error(fmt::format(R"("{}" is not a step's "number")", item));
      }
      const auto step = std::ranges::find(steps_, number, &Card::number);
      if (step == steps_.end()) {
        cards_->lose(fmt::format("there is no step {}", number), card, name);
      } else if (step >= self) {
        throw Error(fmt::format("step {} does not come before this one", number));
      } else {
        indices.push_back(static_cast<int>(step - steps_.begin()));
      }
    }
    return indices;
  }

  Cards* cards_;
  world::World* world_;
  std::vector<Card*> steps_;  ///< Of the quest or story that is being read. Its ends come later.
};

}  // namespace

void read_lore(Cards& cards) { LoreReader(cards).read_parts(nullptr, cards.world().lore); }

}  // namespace wendgate::formats
