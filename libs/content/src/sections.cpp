#include "sections.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "layers/overlay.hpp"
#include "layers/stack.hpp"

namespace wendgate::content {
namespace {

void add_sections(const Field& file, const std::vector<std::string>& keys, Sections& sections) {
  file.allow_keys(keys);
  for (const Field& section : file.entries()) sections[folded(section.key())].push_back(section);
}

/// The same, as one file.
Field joined(const Sections& sections, std::string_view folder) {
  std::vector<Field> tables;
  for (const auto& [key, parts] : sections) {
    std::vector<Field> entries;
    for (const Field& part : parts) std::ranges::move(part.entries(), std::back_inserter(entries));
    tables.push_back(parts.front().as_table_of(std::move(entries)));
  }
  return Field::parse("", fmt::format("{}*.toml", folder)).as_table_of(std::move(tables));
}

/// Ids are written in saves, commands and lists of stacks, so they are kept plain.
bool is_plain(std::string_view id) {
  constexpr std::size_t longest = 64;
  return !id.empty() && id.size() <= longest && id[0] >= 'a' &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

}  // namespace

Sections read_sections(const PackFiles& files, std::string_view folder,
                       const std::vector<std::string>& keys, Audit* audit) {
  Sections sections;
  for (const auto& [path, text] : files) {
    if (!path.starts_with(folder) || !folded(path).ends_with(".toml")) continue;
    add_sections(parse_base(files, path, audit), keys, sections);
  }
  if (!has_layers(files)) return sections;
  Sections merged;
  add_sections(overlaid(joined(sections, folder), files, folder, Entries::in_tables, audit), keys,
               merged);
  return merged;
}

std::vector<Field> gather(const std::vector<Field>& sections, std::size_t most) {
  std::map<std::string, Field> by_id;
  for (const Field& section : sections) {
    for (const Field& entry : section.entries()) {
      const auto [first, is_new] = by_id.emplace(folded(entry.key()), entry);
      if (!is_plain(first->first)) {
        entry.report("an id is a letter from a to z, then up to 63 more, or digits or _");
      }
      if (!is_new) entry.refuse("this is declared already, at " + first->second.place());
      if (by_id.size() > most) section.refuse(fmt::format("there may be {} at most", most));
    }
  }
  std::vector<Field> entries;
  entries.reserve(by_id.size());
  for (auto& [id, entry] : by_id) entries.push_back(std::move(entry));
  return entries;
}

}  // namespace wendgate::content
