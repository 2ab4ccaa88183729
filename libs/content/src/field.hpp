#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "layers/audit.hpp"
#include "wendgate/content/catalogue.hpp"
#include "wendgate/core/random.hpp"

namespace wendgate::content {

/// Where a file stands among the packs.
struct Source {
  int layer = 0;           ///< 0 for the base pack or a recipe.
  Audit* audit = nullptr;  ///< It must outlive the file's fields.
};

/// A value in a TOML file, which knows its own place and so can refuse itself clearly.
/// Keys and names are matched without regard to letter case or the spaces around them.
class Field {
 public:
  static Field parse(std::string_view toml, std::string_view file, Source source = {});

  /// In this value's place and under its key, one made of values from any files.
  Field as_table_of(std::vector<Field> entries) const;
  Field as_list_of(std::vector<Field> items) const;
  int layer() const;
  Audit* audit() const;

  /// The last part of its key, as written.
  const std::string& key() const { return key_; }
  /// "biomes.toml:12: meadow.trees"
  std::string place() const;
  [[noreturn]] void refuse(std::string_view cause) const { throw Error(place(), cause); }
  /// The same, but in an audit it notes the fault and returns.
  void report(std::string_view cause) const;
  /// Whether `action` met no fault. Only in an audit does it return if it did.
  template <class Action>
  bool attempt(const Action& action) const {
    return content::attempt(audit(), action);
  }

  /// Refuses a table that has any other key, offering the nearest of these.
  void allow_keys(const std::vector<std::string>& keys) const;
  std::optional<Field> find(std::string_view key) const;
  Field operator[](std::string_view key) const;
  /// A table's values, sorted by key.
  std::vector<Field> entries() const;
  /// A list's values. Any other value is a list of one.
  std::vector<Field> items() const;
  bool is_table() const;

  std::string text() const;
  std::vector<std::string> texts() const;
  int number(Range allowed) const;
  /// A number, or `[least, most]`.
  Range range(Range allowed) const;
  /// False if the table has no such key.
  bool flag(std::string_view key) const;

  /// The index of this name among `names`. In an audit, an unknown name stands for the first.
  int one_of(std::string_view kind, const std::vector<std::string>& names) const;
  /// The same, for a name that decides how the rest of its table is read, and so has no stand-in.
  int deciding_one_of(std::string_view kind, const std::vector<std::string>& names) const;

  /// The same for each item, as the enumerators that `names` lists in order. Refuses an empty list.
  template <class Enum>
  std::vector<Enum> choices(std::string_view kind, const std::vector<std::string>& names) const {
    std::vector<Enum> values;
    for (const Field& item : filled_items()) {
      values.push_back(static_cast<Enum>(item.one_of(kind, names)));
    }
    return values;
  }

  /// The index of the entry that this names.
  template <class Entry>
  int entry_of(const std::vector<Entry>& entries, std::string_view kind) const {
    const std::string id = folded(text());
    const auto found = std::ranges::find(entries, id, &Entry::id);
    if (found != entries.end()) return static_cast<int>(found - entries.begin());
    if (entries.empty()) refuse(unknown_name(kind, id, {}));
    report(unknown_name(kind, id, ids_of(entries)));
    return 0;
  }

  /// The same for each item. Refuses an empty list.
  template <class Entry>
  std::vector<int> entries_of(const std::vector<Entry>& entries, std::string_view kind) const {
    std::vector<int> indices;
    for (const Field& item : filled_items()) indices.push_back(item.entry_of(entries, kind));
    return indices;
  }

 private:
  struct Node;

  Field(std::shared_ptr<const Node> node, std::string path, std::string key);
  std::vector<Field> filled_items() const;

  std::shared_ptr<const Node> node_;
  std::string path_;
  std::string key_;
};

}  // namespace wendgate::content
