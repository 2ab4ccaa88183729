#include "wendgate/tilemap/json_editor.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "wendgate/core/json.hpp"

namespace wendgate::tilemap {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::size_t end_of_text(std::string_view json, std::size_t quote) {
  std::size_t at = quote + 1;
  while (json.at(at) != '"') at += json[at] == '\\' ? 2 : 1;
  return at + 1;
}

std::string unquoted(std::string_view quoted) {
  if (quoted.find('\\') != std::string_view::npos) return JsonValue::parse(quoted).text();
  return std::string(quoted.substr(1, quoted.size() - 2));
}

}  // namespace

const JsonEditor::Node* JsonEditor::Node::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Node::key);
  return found == children.end() ? nullptr : &*found;
}

std::span<const JsonEditor::Node> JsonEditor::Node::items_of(std::string_view name) const {
  const Node* list = find(name);
  return list ? std::span(list->children) : std::span<const Node>();
}

JsonEditor::JsonEditor(std::string text) : text_(std::move(text)) {
  std::size_t at = text_.find_first_of("{[");
  root_ = scan(at);
}

JsonEditor::Node JsonEditor::scan(std::size_t& at) const {
  Node node{.begin = at};
  const char first = text_.at(at);
  if (first != '{' && first != '[') {
    node.end = at = first == '"' ? end_of_text(text_, at) : text_.find_first_of(",]} \t\r\n", at);
    return node;
  }
  for (++at;;) {
    const std::size_t lead = at;
    at = text_.find_first_not_of(blanks, at);
    if (text_.at(at) == '}' || text_[at] == ']') break;
    if (text_[at] == ',') {
      ++at;
      continue;
    }
    std::string key;
    if (first == '{') {
      const std::size_t end = end_of_text(text_, at);
      key = unquoted(std::string_view(text_).substr(at, end - at));
      at = text_.find_first_not_of(": \t\r\n", end);
    }
    Node child = scan(at);
    child.key = std::move(key);
    child.lead = lead;
    // Tiles are not kept, since there may be millions.
    if (first == '{' || text_[child.begin] == '{' || text_[child.begin] == '[') {
      node.children.push_back(std::move(child));
    }
  }
  node.end = ++at;
  return node;
}

std::string_view JsonEditor::source_of(const Node& object, std::string_view key) const {
  const Node* member = object.find(key);
  return member ? std::string_view(text_).substr(member->begin, member->end - member->begin) : "";
}

std::string JsonEditor::text_of(const Node& object, std::string_view key) const {
  const std::string_view source = source_of(object, key);
  return source.starts_with('"') ? unquoted(source) : "";
}

std::string_view JsonEditor::space_before(const Node& node) const {
  return std::string_view(text_).substr(node.lead,
                                        text_.find_first_not_of(blanks, node.lead) - node.lead);
}

/// It is spaced like the child before it.
void JsonEditor::add_child(const Node& parent, std::string_view child) {
  const bool is_first = parent.children.empty();
  const std::size_t at = is_first ? parent.begin + 1 : parent.children.back().end;
  std::string& added = changes_.try_emplace(at, Change{at, ""}).first->second.text;
  if (!is_first || !added.empty()) added += ',';
  if (!is_first) added += space_before(parent.children.back());
  added += child;
}

void JsonEditor::set(const Node& object, std::string_view key, std::string_view value) {
  if (const Node* member = object.find(key)) {
    changes_[member->begin] = {member->end, std::string(value)};
  } else {
    add_child(object, fmt::format("{}: {}", json_quoted(key), value));
  }
}

void JsonEditor::append(const Node& object, std::string_view key,
                        std::span<const std::string> items) {
  if (!object.items_of(key).empty()) {
    for (const std::string& item : items) add_child(*object.find(key), item);
    return;
  }
  // Several items go one to a line, if their owner's members do.
  const std::string_view space =
      object.children.empty() ? "" : space_before(object.children.back());
  if (items.size() == 1 || space.find('\n') == std::string_view::npos) {
    set(object, key, json_list(items));
    return;
  }
  std::string list;
  for (const std::string& item : items) {
    list += fmt::format("{}{}  {}", list.empty() ? '[' : ',', space, item);
  }
  set(object, key, fmt::format("{}{}]", list, space));
}

std::string JsonEditor::text() const {
  std::string result;
  std::size_t kept = 0;
  for (const auto& [begin, change] : changes_) {
    result.append(text_, kept, begin - kept).append(change.text);
    kept = change.end;
  }
  return result.append(text_, kept);
}

}  // namespace wendgate::tilemap
