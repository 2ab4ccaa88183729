#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wendgate::tilemap {

/// Changes values in the text of a JSON file, and leaves every other byte as it is.
class JsonEditor {
 public:
  /// Where a value lies in the text.
  struct Node {
    std::string key;
    std::size_t lead = 0;   ///< Of the space before it, or before its key.
    std::size_t begin = 0;  ///< Of the value itself.
    std::size_t end = 0;
    std::vector<Node> children;  ///< An object's members, or the lists and objects in a list.

    /// Null if the member is missing.
    const Node* find(std::string_view name) const;
    /// None if the member is missing.
    std::span<const Node> items_of(std::string_view name) const;
  };

  /// `text` must be valid JSON, as its own reader has found.
  explicit JsonEditor(std::string text);

  const Node& root() const { return root_; }
  /// A member's text. Empty if it is missing or of another type.
  std::string text_of(const Node& object, std::string_view key) const;
  /// A member's value as it is written. Empty if it is missing.
  std::string_view source_of(const Node& object, std::string_view key) const;

  /// Replaces or adds a member. `value` is JSON already.
  void set(const Node& object, std::string_view key, std::string_view value);
  /// Adds `items` to a member that is a list of objects, or is missing. Call it once for a member.
  void append(const Node& object, std::string_view key, std::span<const std::string> items);

  std::string text() const;

 private:
  struct Change {
    std::size_t end = 0;
    std::string text;
  };

  Node scan(std::size_t& at) const;
  std::string_view space_before(const Node& node) const;
  void add_child(const Node& parent, std::string_view child);

  std::string text_;
  Node root_;
  std::map<std::size_t, Change> changes_;  ///< By where they begin.
};

}  // namespace wendgate::tilemap
