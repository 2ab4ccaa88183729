#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/pack.hpp"

// Just the headings of the art. `render` reads the pictures.

namespace wendgate::content {

/// A heading and the lines under it.
struct ArtPassage {
  std::string kind;
  std::string name;  ///< In lower case, unless it is a colour's letter.
  std::size_t begin = 0;
  std::size_t end = 0;
};

std::vector<ArtPassage> outline_art(std::string_view text);

/// Leaves the other passages where they are, and on the same lines.
void blank(const ArtPassage& passage, std::string& text);

/// The names of every passage of this kind.
std::vector<std::string> art_names(const PackFiles& files, std::string_view kind);

}  // namespace wendgate::content
