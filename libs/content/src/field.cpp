#include "field.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <toml++/toml.h>

namespace wendgate::content {

namespace {

/// toml++ limits the nesting of values but not of dotted keys, which can overflow its stack.
void require_shallow_keys(std::string_view toml, std::string_view file) {
  constexpr int most_dots = 4000;
  std::ptrdiff_t dots = 0;
  for (int number = 1; !toml.empty(); ++number) {
    const std::string_view line = toml.substr(0, toml.find('\n'));
    // A key is followed on its line by one of these.
    const std::string_view keys = line.substr(0, line.find_last_of("=]") + 1);
    // Two dots together are in no key, and maps are drawn with many.
    for (std::size_t at = 1; at < keys.size(); ++at) {
      dots += keys[at - 1] == '.' && keys[at] != '.' && (at == 1 || keys[at - 2] != '.') ? 1 : 0;
    }
    if (dots > most_dots) {
      throw Error(fmt::format("{}:{}", file, number),
                  fmt::format("the keys of a file may hold {} dots in all", most_dots));
    }
    toml.remove_prefix(std::min(line.size() + 1, toml.size()));
  }
}

}  // namespace

struct Field::Node {
  std::shared_ptr<const toml::table> document;
  const toml::node* value = nullptr;
  Source source;
  /// What a merged table or list holds. `value` then gives only its place.
  std::optional<std::vector<Field>> parts;
  bool is_list = false;

  std::shared_ptr<const Node> child(const toml::node& inner) const {
    return std::make_shared<Node>(Node{document, &inner, source});
  }

  static void require_table(const Field& field) {
    if (!field.is_table()) field.refuse(fmt::format("expected a table, such as [{}]", field.path_));
  }

  static Field entry_of(const Field& table, std::string_view key, const toml::node& inner) {
    const std::string name(key);
    return {table.node_->child(inner), table.path_.empty() ? name : table.path_ + "." + name, name};
  }
};

Field::Field(std::shared_ptr<const Node> node, std::string path, std::string key)
    : node_(std::move(node)), path_(std::move(path)), key_(std::move(key)) {}

Field Field::parse(std::string_view toml, std::string_view file, Source source) {
  require_shallow_keys(toml, file);
  try {
    const auto document = std::make_shared<const toml::table>(toml::parse(toml, file));
    return {std::make_shared<Node>(Node{document, document.get(), source}), "", ""};
  } catch (const toml::parse_error& error) {
    const toml::source_position at = error.source().begin;
    throw Error(fmt::format("{}:{}:{}", file, at.line, at.column), error.description());
  }
}

Field Field::as_table_of(std::vector<Field> entries) const {
  Node node{node_->document, node_->value, node_->source, std::move(entries)};
  return {std::make_shared<Node>(std::move(node)), path_, key_};
}

Field Field::as_list_of(std::vector<Field> items) const {
  Node node{node_->document, node_->value, node_->source, std::move(items), true};
  return {std::make_shared<Node>(std::move(node)), path_, key_};
}

int Field::layer() const { return node_->source.layer; }

Audit* Field::audit() const { return node_->source.audit; }

void Field::report(std::string_view cause) const {
  if (audit() == nullptr) refuse(cause);
  audit()->note(fmt::format("{}: {}", place(), cause));
}

std::string Field::place() const {
  const std::string& file = *node_->document->source().path;
  if (path_.empty()) return file;
  return fmt::format("{}:{}: {}", file, node_->value->source().begin.line, path_);
}

std::vector<Field> Field::entries() const {
  Node::require_table(*this);
  if (node_->parts) return *node_->parts;
  const toml::table* table = node_->value->as_table();
  std::vector<Field> entries;
  entries.reserve(table->size());
  for (const auto& [key, value] : *table) {
    entries.push_back(Node::entry_of(*this, key.str(), value));
  }
  return entries;
}

void Field::allow_keys(const std::vector<std::string>& keys) const {
  std::vector<std::string> seen;
  for (const Field& entry : entries()) {
    std::string key = folded(entry.key());
    if (std::ranges::count(keys, key) == 0) {
      entry.report(unknown_name("key", entry.key(), keys));
    } else if (std::ranges::count(seen, key) > 0) {
      entry.refuse("this key is given twice");
    } else {
      seen.push_back(std::move(key));
    }
  }
}

std::optional<Field> Field::find(std::string_view key) const {
  Node::require_table(*this);
  if (node_->parts) {
    for (const Field& entry : *node_->parts) {
      if (folded(entry.key()) == key) return entry;
    }
    return std::nullopt;
  }
  // Not through `entries`, which would make a Field of each for every key that is sought.
  for (const auto& [name, value] : *node_->value->as_table()) {
    if (folded(name.str()) == key) return Node::entry_of(*this, name.str(), value);
  }
  return std::nullopt;
}

Field Field::operator[](std::string_view key) const {
  std::optional<Field> found = find(key);
  if (!found) refuse(fmt::format(R"("{}" is missing)", key));
  return *std::move(found);
}

std::vector<Field> Field::items() const {
  if (node_->is_list) return *node_->parts;
  const toml::array* list = node_->parts ? nullptr : node_->value->as_array();
  if (list == nullptr) return {*this};
  std::vector<Field> items;
  for (const toml::node& item : *list) {
    items.push_back({node_->child(item), path_, key_});
  }
  return items;
}

bool Field::is_table() const { return node_->parts ? !node_->is_list : node_->value->is_table(); }

std::vector<Field> Field::filled_items() const {
  std::vector<Field> found = items();
  if (found.empty()) refuse("the list is empty; name at least one");
  return found;
}

std::string Field::text() const {
  const std::optional<std::string> text = node_->value->value_exact<std::string>();
  if (!text || node_->parts) refuse("expected text in quotes");
  return *text;
}

std::vector<std::string> Field::texts() const {
  std::vector<std::string> texts;
  for (const Field& item : filled_items()) texts.push_back(item.text());
  return texts;
}

int Field::number(Range allowed) const {
  const std::optional<std::int64_t> number =
      node_->value->is_number() ? node_->value->value<std::int64_t>() : std::nullopt;
  if (!number || node_->parts) refuse("expected a whole number, without quotes");
  if (*number < allowed.least || *number > allowed.most) {
    refuse(fmt::format("must be from {} to {}, not {}", allowed.least, allowed.most, *number));
  }
  return static_cast<int>(*number);
}

Range Field::range(Range allowed) const {
  const std::vector<Field> ends = items();
  if (ends.empty() || ends.size() > 2) refuse("expected a number, or [least, most]");
  const Range range{ends.front().number(allowed), ends.back().number(allowed)};
  if (range.least > range.most) {
    refuse(fmt::format("the least comes first: [{}, {}]", range.most, range.least));
  }
  return range;
}

bool Field::flag(std::string_view key) const {
  const std::optional<Field> field = find(key);
  if (!field) return false;
  const std::optional<bool> flag = field->node_->value->value_exact<bool>();
  if (!flag) field->refuse("expected true or false");
  return *flag;
}

int Field::one_of(std::string_view kind, const std::vector<std::string>& names) const {
  int index = 0;
  attempt([&] { index = deciding_one_of(kind, names); });
  return index;
}

int Field::deciding_one_of(std::string_view kind, const std::vector<std::string>& names) const {
  const auto found = std::ranges::find(names, folded(text()));
  if (found == names.end()) refuse(unknown_name(kind, text(), names));
  return static_cast<int>(found - names.begin());
}

}  // namespace wendgate::content
