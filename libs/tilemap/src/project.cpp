#include "wendgate/tilemap/project.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fields.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_members = 256;

std::vector<fs::path> projects_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    if (folded(entry.path().extension().string()) == ".tiled-project") files.push_back(entry);
  }
  std::ranges::sort(files);
  return files;
}

/// Every member must have a default, so one that is blank or 0 was most likely never given one.
Properties read_members(const JsonValue& type) {
  if (type.items_of("members").size() > most_members) {
    throw Error(fmt::format("the limit is {} members in a class", most_members));
  }
  Properties members;
  for (const JsonValue& member : type.items_of("members")) {
    Property property = read_property(member);
    if (!property.value.empty() && property.value != "0") members.push_back(std::move(property));
  }
  return members;
}

}  // namespace

Project Project::around(const fs::path& file) {
  fs::path folder = identity_of(fs::absolute(file)).parent_path();
  std::vector<fs::path> files = projects_in(folder);
  for (; files.empty() && folder.has_relative_path(); files = projects_in(folder)) {
    folder = folder.parent_path();
  }
  Project project;
  for (const fs::path& path : files) {
    Allowance allowance;
    const JsonValue json = read_document(path, allowance);
    within(path.string(), [&] {
      for (const JsonValue& type : json.items_of("propertyTypes")) {
        if (type.text_or("type") != "class") continue;
        const Properties members = read_members(type);
        const std::string& name = type["name"].text();
        if (project.classes_.try_emplace(name, members).first->second != members) {
          throw Error(fmt::format(R"(another project here has a different class "{}")", name));
        }
      }
    });
  }
  return project;
}

void Project::add_defaults(const std::string& class_name, Properties& own,
                           const Properties& inherited) const {
  const auto found = classes_.find(class_name);
  if (found == classes_.end()) return;
  for (const Property& member : found->second) {
    const std::string name = folded(member.name);
    if (!find_property(own, name) && !find_property(inherited, name)) own.push_back(member);
  }
}

}  // namespace wendgate::tilemap
