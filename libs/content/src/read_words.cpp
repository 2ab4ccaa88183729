#include <algorithm>

#include "pack_parts.hpp"

namespace wendgate::content {
namespace {

using Texts = std::vector<std::string>;

Texts texts_if_any(const Field& table, std::string_view key) {
  const std::optional<Field> list = table.find(key);
  return list ? list->texts() : Texts{};
}

/// The common names that are not kept for the other sex; or all of them, if that leaves none.
Texts common_names(const Field& file, std::string_view other_sex) {
  const Texts others = texts_if_any(file, other_sex);
  Texts names = file["people"].texts();
  std::erase_if(names, [&](const auto& name) { return std::ranges::count(others, name) > 0; });
  return names.empty() ? file["people"].texts() : names;
}

/// A pack that amends a common list need not know of the base pack's peoples: what it adds is
/// theirs too, and a list that it replaces takes the place of theirs.
Texts own_words(const Field& own, const Field& common) {
  if (own.layer() > 0) return own.texts();
  const std::vector<Field> shared = common.items();
  const auto is_added = [](const Field& word) { return word.layer() > 0; };
  Texts words = std::ranges::all_of(shared, is_added) ? Texts{} : own.texts();
  for (const Field& word : shared) {
    if (is_added(word)) words.push_back(word.text());
  }
  return words;
}

People read_people(const Field& table, const Field& file, const Pack& pack) {
  table.allow_keys(
      {"biomes", "underground", "women", "men", "families", "town_starts", "town_ends"});
  People people{.underground = table.flag("underground"),
                .women = own_words(table["women"], file["people"]),
                .men = own_words(table["men"], file["people"]),
                .families = table["families"].texts(),
                .town_starts = own_words(table["town_starts"], file["town_starts"]),
                .town_ends = own_words(table["town_ends"], file["town_ends"])};
  if (const std::optional<Field> biomes = table.find("biomes")) {
    for (const Field& biome : biomes->items()) {
      // Likewise, a pack may remove a biome and leave its people.
      if (biome.layer() > 0) biome.entry_of(pack.biomes, "biome");
      people.biomes.push_back(folded(biome.text()));
    }
  }
  return people;
}

}  // namespace

Words read_words(const Field& file, const Pack& pack) {
  file.allow_keys({"town_starts", "town_ends", "epithets", "seals", "relics", "people", "women",
                   "men", "families", "peoples"});
  Words words{.epithets = file["epithets"].texts(),
              .seals = file["seals"].texts(),
              .relics = file["relics"].texts(),
              .people = file["people"].texts()};
  words.peoples.push_back({.women = common_names(file, "men"),
                           .men = common_names(file, "women"),
                           .families = texts_if_any(file, "families"),
                           .town_starts = file["town_starts"].texts(),
                           .town_ends = file["town_ends"].texts()});
  if (const std::optional<Field> peoples = file.find("peoples")) {
    std::vector<Field> tables = peoples->entries();
    std::ranges::stable_sort(tables, {}, &Field::layer);
    for (const Field& table : tables) {
      table.attempt([&] { words.peoples.push_back(read_people(table, file, pack)); });
    }
  }
  return words;
}

}  // namespace wendgate::content
