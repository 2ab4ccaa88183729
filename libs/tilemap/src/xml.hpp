#pragma once

#include <string>
#include <string_view>

namespace wendgate::tilemap {

bool is_xml(std::string_view text);

/// Restates a map, a tileset or a template as Tiled's JSON, so that one reader gives both formats
/// their meaning. Throws an Error, which names the line, on any element that it does not know.
std::string json_of_xml(std::string_view xml);

}  // namespace wendgate::tilemap
