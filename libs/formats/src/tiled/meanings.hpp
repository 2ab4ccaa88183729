#pragma once

#include "tiled/glossary.hpp"

// The right sides of the options. Each parser throws an Error that lists what it takes.
namespace wendgate::formats {

Glossary::Meaning parse_layer_meaning(std::string_view text);
/// `event`, or `event; gives=small_key; solid`.
Glossary::Meaning parse_type_meaning(std::string_view text);
/// `needs`, or with a pattern for the value, as in `spends gold {}`.
Glossary::Meaning parse_property_meaning(std::string_view text);
/// `solid`, or `needs boat`.
Glossary::Meaning parse_value_meaning(std::string_view text);

/// What `own` becomes under a meaning of a property. Its value is empty if it says nothing.
tilemap::Property with_meaning(const tilemap::Property& own, const Glossary::Meaning& meaning);

}  // namespace wendgate::formats
