#include "rulebook/table.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace wendgate::content {

Table::Table(const Field& field)
    : field_(field), entries_(field.entries()), used_(entries_.size()) {
  keys_.reserve(entries_.size());
  for (const Field& entry : entries_) keys_.push_back(folded(entry.key()));
}

const Field* Table::find(std::string_view key) {
  asked_.push_back(key);
  const auto index = std::ranges::find(keys_, key) - keys_.begin();
  if (index == std::ssize(keys_)) return nullptr;
  used_[index] = true;
  return &entries_[index];
}

const Field* Table::need(std::string_view key) {
  const Field* field = find(key);
  if (field == nullptr && missing_.empty()) missing_ = key;
  return field;
}

int Table::number(std::string_view key, Range allowed, int otherwise) {
  const Field* field = find(key);
  return field != nullptr ? field->number(allowed) : otherwise;
}

int Table::needed_number(std::string_view key, Range allowed) {
  const Field* field = need(key);
  return field != nullptr ? field->number(allowed) : 0;
}

std::string Table::text(std::string_view key, std::string otherwise) {
  return find(key) != nullptr ? needed_text(key) : std::move(otherwise);
}

std::string Table::needed_text(std::string_view key) {
  const Field* field = need(key);
  if (field == nullptr) return "";
  std::string text = field->text();
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) field->refuse("the text is empty");
  return text;
}

bool Table::flag(std::string_view key) { return find(key) != nullptr && field_.flag(key); }

std::vector<Field> Table::items(std::string_view key) {
  constexpr int most_items = 200;
  const Field* field = find(key);
  if (field == nullptr) return {};
  std::vector<Field> items = field->items();
  if (std::ssize(items) > most_items) {
    field->refuse(fmt::format("a list may hold {} at most", most_items));
  }
  return items;
}

void Table::finish() const {
  if (std::ranges::find(used_, false) != used_.end()) {
    field_.allow_keys({asked_.begin(), asked_.end()});
  }
  if (!missing_.empty()) field_.refuse(fmt::format(R"("{}" is missing)", missing_));
}

}  // namespace wendgate::content
