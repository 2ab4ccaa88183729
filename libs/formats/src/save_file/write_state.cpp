#include <algorithm>

#include "save_file/fields.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/formats/save_file.hpp"

namespace wendgate::formats {
namespace {

class Writer {
 public:
  explicit Writer(const game::Setting& setting) : setting_(&setting) {}

  template <class T>
  std::string text_of(const T& value) && {
    put(value);
    return std::move(out_);
  }

 private:
  void put(bool flag) { out_ += flag ? "true" : "false"; }
  void put(int number) { out_ += std::to_string(number); }
  void put(std::int64_t number) { out_ += std::to_string(number); }
  void put(const std::string& text) { out_ += json_quoted(text); }
  void put(Point cell) { put(std::array{cell.x, cell.y}); }
  void put(game::ObjectRef object) { put(std::array{object.map, object.object}); }
  void put(game::Position at) { put(std::array{at.map, at.cell.x, at.cell.y}); }

  template <class Entry>
  void put(content::Id<Entry> id) {
    out_ += id ? json_quoted(setting_->rules()[id].id) : "null";
  }

  template <class T>
  void put(const std::optional<T>& value) {
    if (value) {
      put(*value);
    } else {
      out_ += "null";
    }
  }

  template <class First, class Second>
  void put(const std::pair<First, Second>& pair) {
    out_ += '[';
    put(pair.first);
    out_ += ',';
    put(pair.second);
    out_ += ']';
  }

  /// A JSON number holds only 53 bits, and a script may use all 64.
  void put(const game::Memory& memory) {
    std::map<std::string, std::string> texts;
    for (const auto& [name, value] : memory) texts[name] = std::to_string(value);
    put(texts);
  }

  /// The counts, by name, since reading a world may number them in another order.
  void put(const std::vector<logic::Count>& counts) {
    game::Memory named;
    for (logic::NameId name = 0; name < std::ssize(counts); ++name) {
      if (counts[name] != 0) named[setting_->world().names[name]] = counts[name];
    }
    put(named);
  }

  void put(const std::vector<game::Marks>& marks) {
    std::string letters;
    for (const game::Marks& mark : marks) {
      int bits = 0;
      for (std::size_t bit = 0; bit < mark_bits.size(); ++bit) {
        bits |= mark.*mark_bits[bit] ? 1 << bit : 0;
      }
      letters += static_cast<char>('a' + bits);
    }
    put(letters);
  }

  /// The lengths of its runs, unknown cells first.
  void put(const Grid<std::uint8_t>& known) {
    std::vector<int> runs;
    const std::span<const std::uint8_t> cells = known.cells();
    for (auto start = cells.begin(); start != cells.end();) {
      const auto end = std::find(start, cells.end(), runs.size() % 2 == 0 ? 1 : 0);
      runs.push_back(static_cast<int>(end - start));
      start = end;
    }
    put(runs);
  }

  template <class T>
  void put(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      out_ += json_quoted(words(Of<T>{})[static_cast<int>(value)]);
    } else if constexpr (std::ranges::range<T>) {
      out_ += '[';
      for (const auto& item : value) {
        put(item);
        out_ += ',';
      }
      close(']');
    } else {
      out_ += '{';
      fields(Of<T>{}, [&](std::string_view name, auto member) {
        if constexpr (std::is_same_v<T, game::Command>) {
          if (value.*member == T{}.*member) return;
        }
        out_.append("\"").append(name).append("\":");
        put(value.*member);
        out_ += ',';
      });
      close('}');
    }
  }

  void close(char bracket) {
    if (out_.back() == ',') out_.pop_back();
    out_ += bracket;
  }

  const game::Setting* setting_;
  std::string out_;
};

}  // namespace

std::string state_text(const game::Setting& setting, const game::State& state) {
  return Writer(setting).text_of(state);
}

std::string command_text(const game::Setting& setting, const game::Command& command) {
  return Writer(setting).text_of(command);
}

std::uint64_t hash_of(const game::Setting& setting, const game::State& state) {
  return hash_bytes(state_text(setting, state));
}

}  // namespace wendgate::formats
