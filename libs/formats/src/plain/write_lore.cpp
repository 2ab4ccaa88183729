#include <fmt/core.h>

#include "plain/escapes.hpp"
#include "plain/plain_writer.hpp"
#include "plain/records.hpp"

namespace wendgate::formats {
namespace {

using world::ObjectRef;
using world::Of;
using world::Position;

/// The object that a record is part of.
struct Owner {
  std::string_view type;
  std::string id;
  std::string name;
  Position at;
};

class LoreWriter {
 public:
  explicit LoreWriter(PlainDraft& draft) : draft_(&draft), world_(draft.world) {}

  template <class Record>
  void add_parts(const Record& record, const Owner& owner) {
    fields(Of<Record>{}, [&]<class Value>(std::string_view name, Value Record::* member) {
      if constexpr (is_record<Value>) {
        if (record.*member != Value{}) {
          add(record.*member, type_of_part(owner.type, name), owner, 0);
        }
      } else if constexpr (is_record_list<Value>) {
        int number = 0;
        for (const auto& part : record.*member) {
          add(part, type_of_part(owner.type, name), owner, ++number);
        }
      }
    });
  }

 private:
  template <class Record>
  void add(const Record& record, std::string_view type, const Owner& owner, int number) {
    Owner self{.type = type, .at = place_of(record, owner)};
    PlainObject* plain = nullptr;
    if constexpr (std::is_same_v<Record, world::Person>) {
      const PlainRef ref = draft_->people.at(record.self);
      plain = &draft_->maps[ref.map].objects[ref.object];
      self.id = (*world_)[record.self].name;
      FieldWriter(*plain).text(tie::id, self.id).holding((*world_)[record.self]);
    } else {
      plain = &draft_->add(type, name_for(record, owner, number), self.at);
    }
    if constexpr (requires { record.id; }) self.id = record.id;
    self.name = plain->name;

    FieldWriter written(*plain);
    if (is_named_by_its_parts(owner.type)) written.text(owner.type, owner.id);
    if (is_numbered<Record>) written.integer(tie::number, number);
    fields(Of<Record>{}, [&]<class Value>(std::string_view name, Value Record::* member) {
      if constexpr (is_field<Value>) {
        if (name != title_member) write(written, name, record.*member);
      }
    });
    if constexpr (std::is_same_v<Record, world::Posting>) {
      written.flag(tie::nowhere, self.at != record.at);
    }
    add_parts(record, self);
  }

  template <class Record>
  Position place_of(const Record& record, const Owner& owner) const {
    if constexpr (std::is_same_v<Record, world::Posting>) {
      return has_no_place(record.kind) && record.at == Position{} ? owner.at : record.at;
    } else if constexpr (requires { record.at; }) {
      return record.at;
    } else if constexpr (requires { record.self; }) {
      return world_->position_of(record.self);
    } else if constexpr (requires { record.giver; }) {
      if (record.giver) return world_->position_of(*record.giver);
      return record.steps.empty() ? owner.at : place_of(record.steps.front(), owner);
    } else if constexpr (requires { record.ways; }) {
      return record.ways.empty() ? owner.at : world_->position_of(record.ways.front());
    } else {
      return owner.at;
    }
  }

  /// A caption starts with its owner's name, so that an editor's search finds all that is theirs.
  template <class Record>
  static std::string name_for(const Record& record, const Owner& owner, int number) {
    if constexpr (requires { record.title; }) {
      return record.title;
    } else if constexpr (requires { record.keyword; }) {
      return fmt::format("{}: {}", owner.name, record.keyword);
    } else if constexpr (requires { record.hour; }) {
      return fmt::format("{} at {:02}:00", owner.name, record.hour);
    } else if constexpr (requires { record.kind; }) {
      return fmt::format("{}: {}", owner.name,
                         words(Of<decltype(record.kind)>{})[static_cast<int>(record.kind)]);
    } else if constexpr (requires { record.verb; }) {
      return fmt::format("{} {}: {}", owner.name, number, record.verb);
    } else if constexpr (requires { record.pattern; }) {
      return record.pattern;
    } else {
      return fmt::format("{} {}", owner.name, number);
    }
  }

  template <class Value>
  void write(FieldWriter& fields, std::string_view name, const Value& value) const {
    if constexpr (std::is_enum_v<Value>) {
      fields.text(name, std::string(words(Of<Value>{})[static_cast<int>(value)]));
    } else if constexpr (std::is_same_v<Value, bool>) {
      fields.flag(name, value);
    } else if constexpr (std::is_same_v<Value, int>) {
      fields.integer(name, value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      fields.text(name, value);
    } else if constexpr (std::is_same_v<Value, logic::Condition>) {
      if (!value.is_always()) fields.text(name, value.text(world_->names));
    } else if constexpr (std::is_same_v<Value, std::optional<ObjectRef>>) {
      if (value) draft_->link(fields, name, {&*value, 1});
    } else if constexpr (std::is_same_v<Value, std::vector<ObjectRef>>) {
      draft_->link(fields, name, value);
    } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
      std::vector<std::string> numbers;
      numbers.reserve(value.size());
      for (const int step : value) numbers.push_back(std::to_string(step + 1));
      fields.text(name, list_text(numbers));
    } else {
      fields.text(name, list_text(value));
    }
  }

  PlainDraft* draft_;
  const world::World* world_;
};

}  // namespace

void add_lore(PlainDraft& draft) {
  Owner lore;
  for_each_object(*draft.world, [&](ObjectRef ref, const world::Object& object) {
    if (object.type == world::ObjectType::start) lore.at = draft.world->position_of(ref);
  });
  LoreWriter(draft).add_parts(draft.world->lore, lore);
}

}  // namespace wendgate::formats
