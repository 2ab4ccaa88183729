#pragma once

#include <memory>

#include "wendgate/content/pack.hpp"
#include "wendgate/content/rulebook.hpp"

namespace wendgate::fuzz {

inline const content::Pack& base_pack() {
  static const content::Pack pack = content::read_pack(content::base_files());
  return pack;
}

inline const std::shared_ptr<const content::Rulebook>& base_rules() {
  static const auto rules =
      std::make_shared<const content::Rulebook>(content::read_rulebook(base_pack()));
  return rules;
}

}  // namespace wendgate::fuzz
