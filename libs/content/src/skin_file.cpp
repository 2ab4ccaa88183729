#include "wendgate/content/skin_file.hpp"

#include <fmt/core.h>

#include "field.hpp"
#include "wendgate/core/files.hpp"

namespace wendgate::content {
namespace {

constexpr std::uintmax_t largest_file = 1 << 18;
constexpr int farthest_tile = 4096;
constexpr int largest_sprite = 8;
constexpr std::size_t most_variants = 64;

/// A list of texts is one text, with commas between them.
SkinText text_of(const Field& field) {
  std::string text;
  for (const Field& item : field.items()) text += (text.empty() ? "" : ", ") + item.text();
  return {text, field.place()};
}

Size size_of(const Field& field, Range allowed) {
  const std::vector<Field> lengths = field.items();
  if (lengths.empty() || lengths.size() > 2) field.refuse("expected a number, or [width, height]");
  return {lengths.front().number(allowed), lengths.back().number(allowed)};
}

Point point_of(const Field& field) {
  const std::vector<Field> parts = field.items();
  if (parts.size() != 2) field.refuse("expected [column, row], each counted from 0");
  return {parts[0].number({0, farthest_tile}), parts[1].number({0, farthest_tile})};
}

std::vector<Point> corners_of(const Field& field) {
  const std::vector<Field> items = field.items();
  if (!items.empty() && items.front().items().size() == 1) return {point_of(field)};
  if (items.size() > most_variants) {
    field.refuse(fmt::format("the limit is {} variants", most_variants));
  }
  std::vector<Point> corners(items.size());
  std::ranges::transform(items, corners.begin(), point_of);
  return corners;
}

/// The keys that a sheet may give for all its entries.
void read_shared_keys(const Field& table, SkinEntry& entry) {
  if (const auto field = table.find("layout")) entry.layout = text_of(*field);
  if (const auto field = table.find("joins")) entry.joins = text_of(*field);
  if (const auto field = table.find("under")) entry.under = text_of(*field);
  if (const auto field = table.find("inside")) entry.inside = point_of(*field);
}

SkinEntry read_entry(const Field& field, SkinEntry entry) {
  entry.names = {field.key(), field.place()};
  if (field.is_table()) {
    field.allow_keys({"at", "weights", "size", "layout", "joins", "under", "inside"});
  }
  entry.corners = corners_of(field.is_table() ? field["at"] : field);
  entry.weights.assign(entry.corners.size(), 1);
  if (!field.is_table()) return entry;

  read_shared_keys(field, entry);
  if (const auto size = field.find("size")) entry.size = size_of(*size, {1, largest_sprite});
  if (const auto weights = field.find("weights")) {
    const std::vector<Field> items = weights->items();
    if (items.size() != entry.corners.size()) weights->refuse(R"(give one for each place in "at")");
    std::ranges::transform(items, entry.weights.begin(),
                           [](const Field& item) { return item.number({1, 1000}); });
  }
  return entry;
}

SkinSheet read_sheet(const Field& table, Size tile, const std::filesystem::path& folder) {
  table.allow_keys({"image", "tile", "margin", "spacing", "transparent", "tiles", "layout", "joins",
                    "under", "inside"});
  const Field image = table["image"];
  std::string file = trimmed(image.text());
  std::ranges::replace(file, '\\', '/');
  SkinSheet sheet{.image = folder / file, .place = image.place(), .tile = tile};
  if (const auto field = table.find("tile")) {
    sheet.tile = size_of(*field, {smallest_skin_tile, largest_skin_tile});
  }
  if (const auto field = table.find("margin")) sheet.margin = field->number({0, 1024});
  if (const auto field = table.find("spacing")) sheet.spacing = field->number({0, 1024});
  if (const auto field = table.find("transparent")) sheet.transparent = text_of(*field);
  SkinEntry shared;
  read_shared_keys(table, shared);
  for (const Field& entry : table["tiles"].entries()) {
    sheet.entries.push_back(read_entry(entry, shared));
  }
  return sheet;
}

std::map<std::string, SkinText> named_texts(const std::optional<Field>& table) {
  std::map<std::string, SkinText> texts;
  if (!table) return texts;
  for (const Field& entry : table->entries()) {
    if (!texts.emplace(folded(entry.key()), text_of(entry)).second) {
      entry.refuse("this key is given twice");
    }
  }
  return texts;
}

}  // namespace

SkinFile read_skin_file(const std::filesystem::path& path) {
  const Field root = Field::parse(read_file(path, largest_file), path.string());
  root.allow_keys({"tile", "groups", "layouts", "sheet"});
  SkinFile file{.tile = size_of(root["tile"], {smallest_skin_tile, largest_skin_tile}),
                .groups = named_texts(root.find("groups")),
                .layouts = named_texts(root.find("layouts"))};
  for (const Field& table : root["sheet"].items()) {
    file.sheets.push_back(read_sheet(table, file.tile, path.parent_path()));
  }
  return file;
}

}  // namespace wendgate::content
