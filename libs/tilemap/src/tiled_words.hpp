#pragma once

#include <array>
#include <string_view>

// What Tiled's files call the model's enums, each list in its enum's order.
namespace wendgate::tilemap {

inline constexpr std::array<std::string_view, 4> layer_kinds{"tilelayer", "objectgroup",
                                                             "imagelayer", "group"};

inline constexpr std::array<std::string_view, 9> property_types{
    "string", "bool", "int", "float", "color", "file", "object", "class", "list"};

inline constexpr std::array<std::string_view, 7> shapes{"",        "point",    "ellipse", "capsule",
                                                        "polygon", "polyline", "text"};

inline constexpr std::array<std::string_view, 3> wang_kinds{"corner", "edge", "mixed"};

/// By three times an anchor's y, plus its x.
inline constexpr std::array<std::string_view, 9> alignments{
    "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"};

}  // namespace wendgate::tilemap
