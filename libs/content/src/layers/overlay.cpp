#include "layers/overlay.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "layers/stack.hpp"

namespace wendgate::content {
namespace {

constexpr std::size_t most_parts = 2000;

/// The keys at the top of a file that amend what is there, in the order in which they are applied.
constexpr std::array<std::string_view, 3> amendments{"remove", "change", "add"};

bool is_amendment(const Field& entry) {
  return std::ranges::count(amendments, folded(entry.key())) > 0;
}

void require_room(std::size_t parts, const Field& place) {
  if (parts > most_parts) place.refuse(fmt::format("there may be {} at most", most_parts));
}

/// A table's entries, open to change.
class Members {
 public:
  explicit Members(const Field& table) : is_legend_(folded(table.key()) == "legend") {
    for (const Field& entry : table.entries()) append(entry);
  }

  /// Only in a legend does letter case tell keys apart.
  std::string id_of(const std::string& key) const { return is_legend_ ? key : folded(key); }
  const std::vector<std::string>& ids() const { return ids_; }
  const std::vector<Field>& fields() const { return fields_; }

  Field* find(const std::string& key) {
    const auto found = std::ranges::find(ids_, id_of(key));
    return found == ids_.end() ? nullptr : &fields_[found - ids_.begin()];
  }

  void append(const Field& entry) {
    ids_.push_back(id_of(entry.key()));
    fields_.push_back(entry);
    require_room(fields_.size(), entry);
  }

  void erase(const Field* field) {
    const auto index = field - fields_.data();
    ids_.erase(ids_.begin() + index);
    fields_.erase(fields_.begin() + index);
  }

 private:
  bool is_legend_;
  std::vector<std::string> ids_;
  std::vector<Field> fields_;
};

Field lengthened(const Field& list, const Field& more) {
  std::vector<Field> items = list.items();
  std::ranges::move(more.items(), std::back_inserter(items));
  require_room(items.size(), more);
  return more.as_list_of(std::move(items));
}

/// `table` with the entries of `over`, which lie `depth` keys down.
Field with_entries(const Field& table, const Field& over, int depth, bool is_top) {
  Members members(table);
  std::vector<Field> entries = over.entries();
  if (is_top) std::erase_if(entries, is_amendment);
  std::ranges::stable_sort(entries, {}, [&](const Field& f) { return members.id_of(f.key()); });
  for (const Field& entry : entries) {
    Field* old = members.find(entry.key());
    if (old == nullptr) {
      members.append(entry);
    } else if (depth > 1) {
      // The keys of optics are lists of terrain, and not entries.
      const int below = folded(entry.key()) == "optics" ? depth : depth - 1;
      entry.attempt([&] {
        *old = old->is_table() ? with_entries(*old, entry, below, false) : lengthened(*old, entry);
      });
    } else if (old->layer() == entry.layer()) {
      entry.report("this is declared already, at " + old->place());
    } else {
      *old = entry;
    }
  }
  return table.as_table_of(members.fields());
}

/// `table` with the values of `over` set, or added to its lists. The first `depth` keys must exist.
Field changed(const Field& table, const Field& over, int depth, bool adds) {
  Members members(table);
  for (const Field& entry : over.entries()) {
    Field* old = members.find(entry.key());
    if (old == nullptr && depth > 0 && folded(table.key()) != "tuning") {
      entry.report(unknown_name("entry", entry.key(), members.ids()));
    } else if (old == nullptr) {
      members.append(entry);
    } else if (old->is_table() && entry.is_table()) {
      *old = changed(*old, entry, depth - 1, adds);
    } else {
      *old = adds ? lengthened(*old, entry) : entry;
    }
  }
  // A fault in an entry as a whole is then laid at the door of whoever changed it.
  return (depth > 0 || table.key().empty() ? table : over).as_table_of(members.fields());
}

/// An item of a list goes by its text, or by its one key: `"bear"`, `{ wolf = 2 }`.
std::string name_of_item(const Field& item) {
  if (!item.is_table()) return folded(item.text());
  const std::vector<Field> entries = item.entries();
  return entries.size() == 1 ? folded(entries[0].key()) : "";
}

Field without_items(const Field& list, const Field& names) {
  std::vector<Field> items = list.items();
  for (const Field& name : names.items()) {
    const std::string id = folded(name.text());
    if (std::erase_if(items, [&](const Field& item) { return name_of_item(item) == id; }) > 0) {
      continue;
    }
    std::vector<std::string> known(items.size());
    std::ranges::transform(items, known.begin(), name_of_item);
    name.report(unknown_name("item of this list", name.text(), known));
  }
  return names.as_list_of(std::move(items));
}

/// `names` has the shape of `value`, down to a list of the keys or items to take out of it.
Field without(const Field& value, const Field& names) {
  if (!value.is_table()) return without_items(value, names);
  Members members(value);
  const bool goes_deeper = names.is_table();
  const std::vector<Field> listed = goes_deeper ? names.entries() : names.items();
  if (goes_deeper && listed.empty()) {
    names.refuse(R"(list what to remove, such as remove.lairs = ["wolf_den"])");
  }
  for (const Field& name : listed) {
    const std::string key = goes_deeper ? name.key() : name.text();
    if (Field* old = members.find(key); old == nullptr) {
      name.report(unknown_name("entry", key, members.ids()));
    } else if (goes_deeper) {
      *old = without(*old, name);
    } else {
      members.erase(old);
    }
  }
  return value.as_table_of(members.fields());
}

Field with_file(const Field& base, const Field& file, Entries entries) {
  if (entries != Entries::whole_file) {
    return with_entries(base, file, static_cast<int>(entries), true);
  }
  std::vector<Field> own = file.entries();
  const bool amends = std::erase_if(own, is_amendment) > 0;
  return amends && own.empty() ? base : file.as_table_of(std::move(own));
}

}  // namespace

Field overlaid(Field base, const PackFiles& files, std::string_view path, Entries entries,
               Audit* audit) {
  for (const std::vector<Field>& layer : parse_layered(files, path, audit)) {
    for (const Field& file : layer) file.attempt([&] { base = with_file(base, file, entries); });
    for (const std::string_view kind : amendments) {
      for (const Field& file : layer) {
        const std::optional<Field> over = file.find(kind);
        if (!over) continue;
        over->attempt([&] {
          base = kind == "remove" ? without(base, *over)
                                  : changed(base, *over, static_cast<int>(entries), kind == "add");
        });
      }
    }
  }
  return base;
}

}  // namespace wendgate::content
