#pragma once

#include <map>

#include "field.hpp"
#include "wendgate/content/pack.hpp"

// A folder of TOML files that are read as one, such as `rules/`.

namespace wendgate::content {

/// The top-level tables of every file, by their key.
using Sections = std::map<std::string, std::vector<Field>>;

/// Those of the base pack's `folder`, as the packs over it leave them. Refuses any key but these.
Sections read_sections(const PackFiles& files, std::string_view folder,
                       const std::vector<std::string>& keys, Audit* audit);

/// The entries of some sections, sorted by id, so that it makes no odds which file holds which.
std::vector<Field> gather(const std::vector<Field>& sections, std::size_t most);

}  // namespace wendgate::content
