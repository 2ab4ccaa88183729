#include "wendgate/core/json.hpp"
#include "wendgate/plan.hpp"

namespace wendgate {
namespace {

template <class Item, class ToJson>
std::string list_of(const std::vector<Item>& items, const ToJson& to_json) {
  std::vector<std::string> values;
  values.reserve(items.size());
  for (const Item& item : items) values.push_back(to_json(item));
  return json_list(values);
}

JsonFields fields_of(const PlanResult::Lock& lock, std::string_view item) {
  JsonFields json;
  json.raw("gates", list_of(lock.gates, json_quoted)).text(item, lock.item).text("at", lock.place);
  return json;
}

}  // namespace

std::string PlanResult::json() const {
  JsonFields json;
  json.text("verdict", name_of(verdict)).text("seed", seed);
  if (!fault.empty()) json.text("fault", fault);
  const auto of_lock = [](const Lock& lock) {
    return fields_of(lock, "key").flag("off_path", lock.is_off_path).line();
  };
  const auto of_shortcut = [](const Lock& lock) { return fields_of(lock, "lever").line(); };
  const auto of_file = [](const std::filesystem::path& file) { return json_quoted(file.string()); };
  return json.raw("critical_path", list_of(critical_path, json_quoted))
      .raw("locks", list_of(locks, of_lock))
      .raw("shortcuts", list_of(shortcuts, of_shortcut))
      .raw("blocked", list_of(blocked, json_quoted))
      .raw("notes", list_of(notes, json_quoted))
      .raw("warnings", list_of(warnings, json_quoted))
      .raw("files", list_of(files, of_file))
      .line();
}

}  // namespace wendgate
