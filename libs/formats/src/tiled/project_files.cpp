#include "tiled/project_files.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "plain/kinds.hpp"
#include "tiled/conventions.hpp"
#include "wendgate/core/json.hpp"

namespace wendgate::formats {
namespace {

constexpr std::string_view object_types_file = "objecttypes.json";

std::vector<ObjectKind> classes() {
  std::vector<ObjectKind> kinds(object_kinds().begin(), object_kinds().end());
  kinds.push_back({.type = std::string(convention::zone_outline),
                   .colour = find_kind("zone")->colour,
                   .fields = {{"zone", FieldSpec::Kind::integer}}});
  return kinds;
}

/// The two files spell `enum_key` differently.
std::string member_json(const FieldSpec& spec, std::string_view enum_key) {
  JsonFields json;
  json.text("name", spec.name);
  switch (spec.kind) {
    case FieldSpec::Kind::integer: return json.text("type", "int").number("value", 0).line();
    case FieldSpec::Kind::flag: return json.text("type", "bool").flag("value", false).line();
    case FieldSpec::Kind::colour: return json.text("type", "color").text("value", "").line();
    case FieldSpec::Kind::choice:
      json.text(enum_key, spec.choices_name);
      return json.text("type", "string").text("value", spec.choices.front()).line();
    default: return json.text("type", "string").text("value", "").line();
  }
}

JsonFields class_json(const ObjectKind& kind, std::string_view members_key,
                      std::string_view enum_key, int indent) {
  std::vector<std::string> members;
  for (const FieldSpec& spec : kind.fields) {
    if (!spec.is_rare) members.push_back(member_json(spec, enum_key));
  }
  JsonFields json;
  json.text("name", kind.type).text("color", fmt::format("#ff{:06x}", kind.colour));
  return json.raw(members_key, json_lines(members, indent));
}

JsonFields enum_json(const FieldSpec& spec) {
  std::vector<std::string> values;
  std::ranges::transform(spec.choices, std::back_inserter(values), json_quoted);
  JsonFields json;
  json.text("name", spec.choices_name).text("type", "enum").text("storageType", "string");
  return json.raw("values", json_list(values)).flag("valuesAsFlags", false);
}

void write_project(std::ostream& out) {
  std::vector<std::string> types;
  const auto add = [&](JsonFields json) {
    types.push_back(json.number("id", std::ssize(types) + 1).line());
  };
  for (const ObjectKind& kind : classes()) {
    for (const FieldSpec& spec : kind.fields) {
      if (spec.kind == FieldSpec::Kind::choice) add(enum_json(spec));
    }
    add(class_json(kind, "members", "propertyType", 4)
            .text("type", "class")
            .raw("useAs", R"(["object", "tile"])"));
  }
  JsonFields json;
  json.raw("folders", R"(["."])").text("objectTypesFile", object_types_file);
  out << json.raw("propertyTypes", json_lines(types, 2)).lines(0) << "\n";
}

void write_object_types(std::ostream& out) {
  std::vector<std::string> types;
  std::ranges::transform(classes(), std::back_inserter(types), [](const ObjectKind& kind) {
    return class_json(kind, "properties", "propertytype", 2).line();
  });
  out << json_lines(types, 0) << "\n";
}

}  // namespace

std::vector<OutputFile> project_files() {
  return {{"world.tiled-project", write_project},
          {std::string(object_types_file), write_object_types}};
}

}  // namespace wendgate::formats
