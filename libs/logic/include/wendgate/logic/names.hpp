#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wendgate::logic {

using NameId = int;

/// How many of something the player has. Items, abilities, flags and gold are all counts.
using Count = std::int64_t;

/// The largest number that a level may state. No sum of such numbers can overflow a Count.
inline constexpr Count largest_number = 1'000'000'000;

/// Throws an Error unless `text` can name a count: letters, digits and `_`, and no keyword.
void check_count_name(std::string_view text);

/// Numbers texts from 0, in the order of their first use.
class Names {
 public:
  NameId intern(std::string_view text);
  std::optional<NameId> find(std::string_view text) const;

  const std::string& operator[](NameId name) const { return texts_[name]; }
  int size() const { return static_cast<int>(texts_.size()); }
  std::span<const std::string> texts() const { return texts_; }

 private:
  std::vector<std::string> texts_;
  std::map<std::string, NameId, std::less<>> ids_;
};

}  // namespace wendgate::logic
