#include "tiled/holding.hpp"

#include <fmt/core.h>

#include "wendgate/content/rulebook.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::formats {

world::Holding read_holding(const PropertyReader& properties) {
  const int level = folded(properties.text("level")).empty() ? 0 : properties.integer("level");
  if (level < 0 || level > content::most_levels) {
    throw Error(property_place("level"),
                fmt::format("expected a whole number up to {}", content::most_levels));
  }
  return {properties.text("dweller"),
          level,
          properties.text("items"),
          properties.text("price"),
          properties.text("text"),
          properties.text("kind"),
          properties.flag("hidden").value_or(false)};
}

}  // namespace wendgate::formats
