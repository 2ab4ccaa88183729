#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "save_file/fields.hpp"
#include "wendgate/content/catalogue.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/formats/save_file.hpp"
#include "wendgate/game/soundness.hpp"

namespace wendgate::formats {
namespace {

using Json = JsonValue;

constexpr int largest_int = std::numeric_limits<int>::max();

bool is_null(const Json& json) { return json.type() == Json::Type::null; }

std::span<const Json> tuple_of(const Json& json, std::size_t size) {
  if (json.items().size() != size) json.fail("a list is of the wrong length");
  return json.items();
}

class Reader {
 public:
  explicit Reader(const game::Setting& setting) : setting_(&setting) {}

  template <class T>
  T read(std::string_view json) const {
    T value;
    get(Json::parse(json), value);
    return value;
  }

 private:
  const content::Rulebook& rules() const { return setting_->rules(); }
  const std::vector<world::Map>& maps() const { return setting_->world().maps; }

  static void get(const Json& json, bool& flag) { flag = json.flag(); }
  static void get(const Json& json, int& number) {
    number = json.integer(-largest_int, largest_int);
  }
  static void get(const Json& json, std::string& text) { text = json.text(); }

  static void get(const Json& json, std::int64_t& number) {
    constexpr double largest_exact = 9e15;
    if (std::abs(json.number()) > largest_exact) json.fail("the number is too large");
    number = static_cast<std::int64_t>(json.number());
  }

  static void get(const Json& json, Point& cell) {
    get(tuple_of(json, 2)[0], cell.x);
    get(json.items()[1], cell.y);
  }

  static void get(const Json& json, game::Position& at) {
    get(tuple_of(json, 3)[0], at.map);
    get(json.items()[1], at.cell.x);
    get(json.items()[2], at.cell.y);
  }

  void get(const Json& json, game::ObjectRef& object) const {
    object.map = tuple_of(json, 2)[0].integer(0, static_cast<int>(maps().size()) - 1);
    object.object =
        json.items()[1].integer(0, static_cast<int>(maps()[object.map].objects.size()) - 1);
  }

  void get(const Json& json, game::StatusId& id) const { id = rules().status(json.text()); }
  void get(const Json& json, game::SkillId& id) const { id = rules().skill(json.text()); }
  void get(const Json& json, game::ItemId& id) const { id = rules().item(json.text()); }
  void get(const Json& json, game::CreatureId& id) const { id = rules().creature(json.text()); }

  template <class T>
  void get(const Json& json, std::optional<T>& value) const {
    get(json, value.emplace());
  }

  template <class T>
  void get(const Json& json, std::vector<T>& items) const {
    for (const Json& item : json.items()) get(item, items.emplace_back());
  }

  template <class T, std::size_t size>
  void get(const Json& json, std::array<T, size>& items) const {
    for (std::size_t index = 0; const Json& item : tuple_of(json, size)) {
      if (!is_null(item)) get(item, items[index]);
      ++index;
    }
  }

  template <class Key, class Value, class Order>
  void get(const Json& json, std::map<Key, Value, Order>& entries) const {
    for (const Json& entry : json.items()) {
      Key key{};
      get(tuple_of(entry, 2)[0], key);
      get(entry.items()[1], entries[key]);
    }
  }

  static void get(const Json& json, game::Memory& memory) {
    for (const Json& entry : json.items()) {
      const std::string& digits = tuple_of(entry, 2)[1].text();
      const char* end = digits.data() + digits.size();
      if (std::from_chars(digits.data(), end, memory[entry.items()[0].text()]).ptr != end) {
        json.fail("expected a whole number");
      }
    }
  }

  void get(const Json& json, std::vector<logic::Count>& counts) const {
    const logic::Names& names = setting_->world().names;
    game::Memory named;
    get(json, named);
    counts.resize(names.size());
    for (const auto& [text, count] : named) {
      const std::optional<logic::NameId> name = names.find(text);
      if (!name) json.fail(unknown_name("count", text, {}));
      counts[*name] = count;
    }
  }

  static void get(const Json& json, std::vector<game::Marks>& marks) {
    for (const char letter : json.text()) {
      game::Marks& mark = marks.emplace_back();
      for (std::size_t bit = 0; bit < mark_bits.size(); ++bit) {
        mark.*mark_bits[bit] = (static_cast<unsigned>(letter - 'a') >> bit & 1U) != 0;
      }
    }
  }

  void get(const Json& json, std::vector<Grid<std::uint8_t>>& known) const {
    for (const Json& runs : tuple_of(json, maps().size())) {
      const Size size = runs.items().empty() ? Size{} : maps()[known.size()].ground.size();
      std::span<std::uint8_t> left = known.emplace_back(size).cells();
      for (std::uint8_t value = 0; const Json& run : runs.items()) {
        const int length = run.integer(0, static_cast<int>(left.size()));
        std::ranges::fill(left.first(length), value);
        left = left.subspan(length);
        value ^= 1U;
      }
    }
  }

  template <class T>
  void get(const Json& json, T& value) const {
    if constexpr (std::is_enum_v<T>) {
      constexpr auto known = words(Of<T>{});
      const auto found = std::ranges::find(known, json.text());
      if (found == known.end()) json.fail(unknown_name("word", json.text(), {}));
      value = static_cast<T>(found - known.begin());
    } else {
      // A field from a later release would be lost by the next save.
      std::size_t unread = json.members().size();
      fields(Of<T>{}, [&](std::string_view name, auto member) {
        const Json* field = json.find(name);
        if (field == nullptr) return;
        --unread;
        if (!is_null(*field)) get(*field, value.*member);
      });
      if (unread > 0) json.fail("it has a field that this Wendgate does not know");
    }
  }

  const game::Setting* setting_;
};

}  // namespace

game::State parse_state(const game::Setting& setting, std::string_view json) {
  auto state = Reader(setting).read<game::State>(json);
  state.counts.resize(setting.world().names.size());
  game::require_sound(setting, state);
  return state;
}

game::Command parse_command(const game::Setting& setting, std::string_view json) {
  return Reader(setting).read<game::Command>(json);
}

}  // namespace wendgate::formats
