#include <algorithm>

#include "layers/stack.hpp"
#include "rulebook/parts.hpp"
#include "wendgate/content/casting.hpp"
#include "wendgate/content/economy.hpp"

namespace wendgate::content {
namespace {

constexpr Range any_price{0, 10'000};

class EconomyReader {
 public:
  explicit EconomyReader(const Draft& draft)
      : draft_(&draft), is_layered_(has_layers(draft.pack->files)) {}

  Economy read(Sections& sections) && {
    read_all(sections["services"], economy_.services);
    read_all(sections["shops"], economy_.shops);
    read_all(sections["markets"], economy_.markets);
    read_all(sections["resources"], economy_.resources);
    read_all(sections["stations"], economy_.stations);
    read_all(sections["crafts"], economy_.crafts);
    read_all(sections["jobs"], economy_.jobs);
    read_all(sections["tastes"], economy_.tastes);
    for (int index = 0; index < std::ssize(economy_.resources); ++index) {
      for (const std::string& terrain : economy_.resources[index].terrain) {
        economy_.resources_on[terrain].push_back(index);
      }
    }
    return std::move(economy_);
  }

 private:
  const Rulebook& rules() const { return draft_->rules; }

  template <class Entry>
  void read_all(const std::vector<Field>& sections, std::vector<Entry>& entries) {
    constexpr std::size_t most_entries = 1000;
    for (const Field& field : gather(sections, most_entries)) {
      entries.push_back({.id = folded(field.key())});
      is_whole_ = true;
      field.attempt([&] {
        Table table(field);
        fill(field, table, entries.back());
        table.finish();
      });
      if (!is_whole_) entries.pop_back();
    }
  }

  /// A pack may remove what the base pack's economy names, which then does without it.
  template <class Entry>
  std::optional<int> find(const Field& place, const std::string& name,
                          const std::vector<Entry>& entries, std::string_view kind) const {
    const auto found = std::ranges::find(entries, folded(name), &Entry::id);
    if (found != entries.end()) return static_cast<int>(found - entries.begin());
    if (!is_layered_ || place.layer() > 0) place.report(unknown_name(kind, name, ids_of(entries)));
    return std::nullopt;
  }

  /// The same, for something that its entry cannot do without.
  template <class Entry>
  int vital(const Field& place, const std::string& name, const std::vector<Entry>& entries,
            std::string_view kind) {
    const std::optional<int> index = find(place, name, entries, kind);
    is_whole_ = is_whole_ && index;
    return index.value_or(-1);
  }

  template <class Index, class Entry>
  std::vector<Index> list(Table& table, std::string_view key, const std::vector<Entry>& entries,
                          std::string_view kind) const {
    std::vector<Index> found;
    for (const Field& name : table.items(key)) {
      if (const auto index = find(name, name.text(), entries, kind)) found.push_back(Index{*index});
    }
    return found;
  }

  template <class Entry>
  std::vector<std::string> names(Table& table, std::string_view key,
                                 const std::vector<Entry>& entries, std::string_view kind) const {
    std::vector<std::string> ids;
    std::ranges::transform(list<int>(table, key, entries, kind), std::back_inserter(ids),
                           [&](int index) { return entries[index].id; });
    return ids;
  }

  std::vector<std::string> terrain(Table& table) const {
    table.need("terrain");
    return names(table, "terrain", draft_->pack->terrain, "terrain");
  }

  std::vector<ItemId> items(Table& table, std::string_view key) const {
    return list<ItemId>(table, key, rules().items, "item");
  }

  std::vector<CreatureId> trades(Table& table, std::string_view key) const {
    return list<CreatureId>(table, key, rules().creatures, "creature");
  }

  Assortment assortment(Table& table, std::string_view key) const {
    Assortment some{.items = items(table, key)};
    if (const Field* kinds = table.find("kinds")) {
      some.kinds = kinds->choices<Item::Kind>("kind", item_kind_names());
    }
    return some;
  }

  std::string sprite(Table& table) const {
    const Field* name = table.need("sprite");
    return name == nullptr ? "" : draft_->drawn(*name, folded(name->text()));
  }

  void fill(const Field& /*field*/, Table& table, Service& service) {
    service.ask = table.needed_text("ask");
    service.told = table.needed_text("told");
    service.price = table.needed_number("price", any_price);
    service.per_level = table.number("per_level", {0, 500});
    service.sleeps = table.flag("sleeps");
    service.heals = table.flag("heals");
    service.feeds = table.number("feeds", {0, 10'000});
    if (const Field* status = table.find("status")) {
      service.status = {vital(*status, status->text(), rules().statuses, "status")};
      service.rounds = table.needed_number("rounds", {1, 2000});
    }
    if (const Field* slot = table.find("hones")) {
      service.hones = slot->one_of("slot", {"weapon", "body"}) == 0 ? Slot::weapon : Slot::body;
    }
    service.regard = table.number("regard", {0, 50});
  }

  void fill(const Field& /*field*/, Table& table, Storefront& shop) const {
    shop.title = table.needed_text("title");
    table.need("keepers");
    shop.keepers = trades(table, "keepers");
    shop.stock = assortment(table, "items");
    shop.depth = table.number("depth", {1, 100}, shop.depth);
    shop.ahead = table.number("ahead", {0, most_levels});
    shop.services = list<int>(table, "services", economy_.services, "service");
  }

  void fill(const Field& field, Table& table, Market& market) {
    vital(field, market.id, draft_->pack->biomes, "biome");
    table.need("local");
    market.local = items(table, "local");
  }

  void fill(const Field& /*field*/, Table& table, Resource& resource) {
    resource.verb = table.needed_text("verb");
    resource.text = table.needed_text("text");
    resource.terrain = terrain(table);
    resource.biomes = names(table, "biomes", draft_->pack->biomes, "biome");
    is_whole_ = !resource.biomes.empty() || table.items("biomes").empty();
    resource.share = table.needed_number("share", {1, 100});
    resource.days = table.number("days", {1, 100}, 3);
    if (const Field* item = table.need("item")) {
      resource.item = {vital(*item, item->text(), rules().items, "item")};
    }
    if (const Field* count = table.find("count")) resource.count = count->range({1, 20});
    const Field* finds = table.find("finds");
    for (const Field& entry : finds == nullptr ? std::vector<Field>() : finds->entries()) {
      if (const auto item = find(entry, entry.key(), rules().items, "item")) {
        resource.finds.push_back({{*item}, entry.number({1, 100})});
      }
    }
  }

  void fill(const Field& /*field*/, Table& table, Station& station) const {
    station.title = table.needed_text("title");
    station.terrain = terrain(table);
  }

  void fill(const Field& field, Table& table, Craft& craft) {
    const Field* makes = table.find("makes");
    craft.makes.item = {makes == nullptr ? vital(field, craft.id, rules().items, "item")
                                         : vital(*makes, makes->text(), rules().items, "item")};
    craft.makes.count = table.number("count", {1, 20}, 1);
    if (const Field* station = table.find("station")) {
      craft.station = vital(*station, station->text(), economy_.stations, "station");
    }
    const Field* needs = table.need("needs");
    if (needs == nullptr) return;
    if (needs->entries().empty()) needs->refuse("nothing can be made from nothing");
    for (const Field& entry : needs->entries()) {
      const ItemId item{vital(entry, entry.key(), rules().items, "item")};
      add_to(craft.needs, {item, entry.number({1, any_price.most})});
    }
  }

  Job::Load load(const Field& field) const {
    Table table(field);
    Job::Load load{.title = table.needed_text("title"),
                   .verb = table.needed_text("verb"),
                   .sprite = sprite(table),
                   .terrain = terrain(table)};
    table.finish();
    return load;
  }

  void fill(const Field& field, Table& table, Job& job) const {
    using enum Job::Kind;
    job.kind = static_cast<Job::Kind>(
        field["kind"].deciding_one_of("kind", {"tend", "serve", "rhythm", "parcel", "bounty"}));
    table.need("kind");
    job.title = table.needed_text("title");
    job.ask = table.needed_text("ask");
    job.text = table.needed_text("text");
    job.sprite = sprite(table);
    job.employers = trades(table, "employers");
    job.pay = table.needed_number("pay", {1, any_price.most});
    if (const Field* hours = table.find("hours")) job.hours = hours->range({0, 23});
    if (job.kind != bounty) job.verb = table.needed_text("verb");
    if (job.kind < parcel) job.count = table.needed_number("count", {1, 20});
    if (job.kind == tend || job.kind == rhythm) job.terrain = terrain(table);
    if (job.kind > serve) return;
    std::ranges::transform(table.items("loads"), std::back_inserter(job.loads),
                           [&](const Field& entry) { return load(entry); });
    if (job.kind == serve && job.loads.empty()) field.refuse(R"(it needs some "loads" to serve)");
  }

  void fill(const Field& /*field*/, Table& table, Taste& taste) const {
    taste.trades = trades(table, "trades");
    table.find("tempers");
    if (rules().casting) {
      taste.tempers = names(table, "tempers", rules().casting->tempers, "temper");
    }
    taste.likes = assortment(table, "likes");
    taste.hates = items(table, "hates");
  }

  const Draft* draft_;
  bool is_layered_;
  bool is_whole_ = true;  ///< Whether the entry being read has all that it cannot do without.
  Economy economy_;
};

}  // namespace

std::shared_ptr<const Economy> read_economy(Sections& sections, const Draft& draft) {
  return std::make_shared<const Economy>(EconomyReader(draft).read(sections));
}

}  // namespace wendgate::content
