#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "wendgate/formats/own_names.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::formats {

/// The type that an object gets when its own is to be ignored.
inline constexpr std::string_view ignored_type = "ignore";

/// Puts a project's own names into ours. It notes each name that it is asked about, so that it can
/// tell a misspelt option from one that took effect.
class Glossary {
 public:
  /// The right side of an option.
  struct Meaning {
    std::string word;           ///< In lower case.
    std::string rest;           ///< What follows the word: `boat` in `needs boat`.
    tilemap::Properties fixed;  ///< A type's.
  };

  /// Throws an Error that quotes the option, if one is malformed or means nothing.
  explicit Glossary(const OwnNames& names);

  void translate(tilemap::Map& map);
  /// `tile` is the one that it shows, if any, before translation.
  void translate(tilemap::Object& object, const tilemap::Tile* tile = nullptr);
  /// For a tile or a layer. `type` is that of the owner.
  void translate(tilemap::Properties& properties, std::string_view type = {});
  /// For a type and a property that are defined, even if nothing has them.
  void mention(std::string_view type, std::span<const std::string> properties);

  /// `collision`, `ignore` or empty. Throws an Error if objects are said to be a collision layer.
  std::string layer(std::string_view name, bool holds_objects);
  /// By the first of its spellings that an option names.
  const Meaning* value(std::span<const std::string> spellings) { return values_.find(spellings); }

  /// Throws an Error, with the nearest name, if an option has matched nothing.
  void check_all_matched() const;
  /// As the project spells them.
  const std::set<std::string>& types_met() const { return types_.met(); }

 private:
  class Table {
   public:
    using Parser = Meaning (*)(std::string_view);

    Table(std::string_view kind, std::span<const std::string> options, Parser parse);

    const Meaning* find(std::span<const std::string> spellings);
    const Meaning* find(const std::string& name) { return find({&name, 1}); }
    void check_all_matched() const;
    bool empty() const { return entries_.empty(); }
    const std::set<std::string>& met() const { return met_; }

   private:
    struct Entry {
      std::string option;  ///< As it was typed.
      std::string own;
      Meaning meaning;
      bool has_matched = false;
    };

    std::string_view kind_;
    std::map<std::string, Entry> entries_;  ///< By the own name, in lower case.
    std::set<std::string> met_;
  };

  void translate(std::vector<tilemap::Layer>& layers, const tilemap::Map& map);
  const Meaning* property(std::string_view type, const std::string& name);
  tilemap::Properties renamed(const tilemap::Properties& properties, std::string_view type,
                              bool keeps_empty);

  Table layers_;
  Table types_;
  Table properties_;
  Table values_;
};

}  // namespace wendgate::formats
