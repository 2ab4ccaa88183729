#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "art/art.hpp"

namespace wendgate::render {

/// Names, each with its breadth: 0 if it was spelt out, or else how many names its group or its
/// wildcard stood for. Where two looks have one name, the narrower gets it.
using Matches = std::map<std::string, int, std::less<>>;

/// The grounds and sprites of the art, and their groups.
class Names {
 public:
  using Set = std::set<std::string, std::less<>>;

  explicit Names(const Art& art);

  /// `list` has names, groups and wildcards with commas between them. Letter case does not matter,
  /// and a space or a hyphen is an underscore. Throws an Error for one that stands for nothing.
  Matches match(std::string_view list) const;

  /// Each takes the place of any group of its name.
  void add_groups(const std::map<std::string, Matches>& groups);

  /// Empty unless it is a ground.
  std::optional<int> level_of(std::string_view name) const;
  const Set& all() const { return all_; }
  const std::map<std::string, Set, std::less<>>& groups() const { return groups_; }

 private:
  Set find(const std::string& word) const;

  Set all_;
  std::map<std::string, int, std::less<>> levels_;
  std::map<std::string, Set, std::less<>> groups_;
};

/// As the art spells it: `stone_wall` for "Stone wall".
std::string plain_name(std::string_view typed);

}  // namespace wendgate::render
