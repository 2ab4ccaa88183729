#include <algorithm>

#include "layers/overlay.hpp"
#include "layers/stack.hpp"
#include "pack_parts.hpp"
#include "wendgate/content/route_book.hpp"
#include "wendgate/content/wording.hpp"

namespace wendgate::content {
namespace {

using Names = std::vector<std::string>;

/// The keys that a design of this pattern must have.
Names parts_of(RoutePattern pattern) {
  using enum RoutePattern;
  switch (pattern) {
    case two_ways:
    case risky_way: return {"mark"};
    case hidden_shortcut: return {"door", "mark", "cover"};
    case seen_early: return {"door"};
    case blocked_retreat: return {"gate", "door"};
    case false_goal: return {"gate", "text"};
    case changed_return:
    case swapped_gates: return {"gate", "door", "things"};
    case seals:
    case found_tool: return {"gate", "things"};
    case own_prize: return {};
    case kept_gate: break;
  }
  return {"gate", "round"};
}

class DesignReader {
 public:
  DesignReader(const Field& table, const Pack& pack) : table_(&table), pack_(&pack) {}

  RouteDesign read() {
    const Field& table = *table_;
    RouteDesign design{.id = folded(table.key())};
    design.pattern = static_cast<RoutePattern>(table["pattern"].deciding_one_of(
        "pattern", {route_pattern_ids.begin(), route_pattern_ids.end()}));
    const Names parts = parts_of(design.pattern);
    Names keys = parts;
    keys.insert(keys.end(), {"pattern", "hint", "sign"});
    if (design.pattern == RoutePattern::kept_gate) {
      keys.insert(keys.end(), {"key", "warden", "bowl", "token", "keeper", "price"});
    }
    table.allow_keys(keys);
    if (design.pattern == RoutePattern::seen_early) slots_.emplace_back("key");
    if (design.pattern == RoutePattern::own_prize) slots_.emplace_back("barrier");
    if (table.find("price")) slots_.emplace_back("price");
    if (table.find("keeper")) slots_.insert(slots_.end(), {"keeper", "they", "them", "their"});

    design.hint = wording(table["hint"]);
    design.sign = optional_fitting("sign");
    for (const std::string& part : parts) read_part(part, table[part], design);
    if (design.pattern == RoutePattern::kept_gate) read_answers(design);
    return design;
  }

 private:
  std::string wording(const Field& field, bool is_hint = false) const {
    std::string text = field.text();
    Names used;
    within(field.place(), [&] { used = slots_in(text); });
    for (const std::string& slot : used) {
      if (std::ranges::count(slots_, slot) == 0 && !(is_hint && slot == "where")) {
        field.refuse(unknown_name("slot", slot, slots_));
      }
    }
    return text;
  }

  bool has_sprite(const std::string& name) const {
    return std::ranges::find(pack_->sprites, name) != pack_->sprites.end();
  }

  /// A gate that leads one way has a sprite for each.
  Fitting fitting(const Field& table, bool is_one_way = false) const {
    table.allow_keys({"title", "sprite", "text", "hint", "solid"});
    Fitting result{.title = wording(table["title"]),
                   .sprite = folded(table["sprite"].text()),
                   .solid = table.flag("solid")};
    for (const Direction way : directions) {
      std::string name = result.sprite;
      if (is_one_way) name.append("_").append(name_of(way));
      if (!has_sprite(name)) table["sprite"].refuse(unknown_name("sprite", name, pack_->sprites));
    }
    result.has_side_view = has_sprite(result.sprite + "_side");
    if (const auto text = table.find("text")) result.text = wording(*text);
    if (const auto hint = table.find("hint")) result.hint = wording(*hint, true);
    return result;
  }

  std::optional<Fitting> optional_fitting(std::string_view key) const {
    const std::optional<Field> table = table_->find(key);
    return table ? std::optional(fitting(*table)) : std::nullopt;
  }

  void read_part(std::string_view part, const Field& field, RouteDesign& design) const {
    const bool is_one_way = design.pattern == RoutePattern::blocked_retreat;
    if (part == "gate") design.gate = fitting(field, is_one_way);
    if (part == "door") design.door = fitting(field, is_one_way);
    if (part == "mark") design.mark = fitting(field);
    if (part == "text") design.text = wording(field);
    if (part == "round") design.round = wording(field);
    if (part == "cover") {
      design.cover = terrain_named(field, *pack_);
      if (pack_->terrain[design.cover].solid.value_or(true)) {
        field.refuse("this must be one of the bridges of terrain.toml, to open a wall");
      }
    }
    if (part != "things") return;
    for (const Field& item : field.items()) design.things.push_back(fitting(item));
    const int count = design.pattern == RoutePattern::seals ? 3 : 1;
    if (std::ssize(design.things) != count) {
      field.refuse("this pattern takes exactly " + std::to_string(count));
    }
  }

  void read_answers(RouteDesign& design) const {
    const Field& table = *table_;
    design.key = optional_fitting("key");
    design.bowl = optional_fitting("bowl");
    design.token = optional_fitting("token");
    if (const auto warden = table.find("warden")) {
      warden->allow_keys({"title", "text", "hint"});
      design.warden = Fitting{.title = wording((*warden)["title"]),
                              .text = wording((*warden)["text"]),
                              .hint = wording((*warden)["hint"], true)};
    }
    if (design.key.has_value() == design.warden.has_value()) {
      table.refuse("a kept gate needs one free answer: a key or a warden, and not both");
    }
    if (design.bowl || table.find("price")) design.price = table["price"].number({1, 10'000});
    if (const auto keeper = table.find("keeper")) design.keeper = read_keeper(*keeper);
  }

  GateKeeper read_keeper(const Field& table) const {
    table.allow_keys(
        {"trade", "tempers", "greeting", "farewell", "regard", "death_opens", "topics"});
    GateKeeper keeper{.trade = folded(table["trade"].text()),
                      .trade_place = table["trade"].place(),
                      .tempers = table["tempers"].texts(),
                      .greeting = wording(table["greeting"]),
                      .farewell = wording(table["farewell"]),
                      .death_opens = table.flag("death_opens")};
    for (const Field& item : table["topics"].items()) {
      item.allow_keys({"keyword", "ask", "answer", "takes"});
      GateKeeper::Topic& topic = keeper.topics.emplace_back(GateKeeper::Topic{
          item["keyword"].text(), wording(item["ask"]), wording(item["answer"]), std::nullopt});
      const std::optional<Field> takes = item.find("takes");
      if (!takes) continue;
      const Names pleas{"price", "regard", "token"};
      const int plea = takes->deciding_one_of("answer", pleas);
      topic.plea = static_cast<GateKeeper::Plea>(plea);
      if (topic.plea == GateKeeper::Plea::regard) {
        keeper.regard = table["regard"].number({1, 100});
      } else if (!table_->find(pleas[plea])) {
        takes->refuse("this design has no " + pleas[plea]);
      }
    }
    return keeper;
  }

  const Field* table_;
  const Pack* pack_;
  Names slots_{"dungeon", "place", "prize"};
};

}  // namespace

std::shared_ptr<const RouteBook> read_routes(const Pack& pack, Audit* audit) {
  constexpr std::string_view path = "routes.toml";
  const Field file =
      overlaid(parse_base(pack.files, path, audit), pack.files, path, Entries::in_tables, audit);
  file.allow_keys({"routes"});
  auto book = std::make_shared<RouteBook>();
  if (!file.find("routes")) return book;
  for (const Field& table : file["routes"].entries()) {
    table.attempt([&] { book->designs.push_back(DesignReader(table, pack).read()); });
  }
  return book;
}

}  // namespace wendgate::content
