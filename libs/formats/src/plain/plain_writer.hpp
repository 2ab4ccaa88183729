#pragma once

#include <map>
#include <span>

#include "plain/plain_world.hpp"

namespace wendgate::formats {

/// Adds to the fields of a map or an object. It leaves out those that are blank, 0 or false.
class FieldWriter {
 public:
  FieldWriter(const ObjectKind& kind, std::vector<PlainField>& fields)
      : kind_(&kind), fields_(&fields) {}
  explicit FieldWriter(PlainObject& object) : FieldWriter(*object.kind, object.fields) {}

  FieldWriter& text(std::string_view name, std::string value, std::vector<PlainRef> links = {});
  FieldWriter& integer(std::string_view name, int value);
  FieldWriter& flag(std::string_view name, bool value);
  FieldWriter& holding(const world::Object& object);

 private:
  const ObjectKind* kind_;
  std::vector<PlainField>* fields_;
};

/// The plain maps while they are being made.
struct PlainDraft {
  const world::World* world = nullptr;
  std::vector<PlainMap> maps;
  std::map<world::ObjectRef, PlainRef> people;  ///< By their deaths.

  /// The reference lasts until the next is added.
  PlainObject& add(std::string_view type, std::string name, world::Position at);
  void link(FieldWriter& fields, std::string_view name,
            std::span<const world::ObjectRef> targets) const;
};

/// The people must be there already.
void add_lore(PlainDraft& draft);

}  // namespace wendgate::formats
