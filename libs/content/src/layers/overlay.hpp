#pragma once

#include <string_view>

#include "field.hpp"
#include "wendgate/content/pack.hpp"

namespace wendgate::content {

/// Where a file's entries lie, which is what a later pack replaces whole.
enum class Entries : std::uint8_t {
  whole_file,  ///< A preset.
  at_top,      ///< `[meadow]`
  in_tables,   ///< `[creatures.wolf]`. A list at the top is added to.
};

/// `base`, as the packs over it leave it by their file of this path, or those in this `folder/`.
Field overlaid(Field base, const PackFiles& files, std::string_view path, Entries entries,
               Audit* audit);

}  // namespace wendgate::content
