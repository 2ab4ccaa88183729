#include "map_shelf.hpp"

#include <algorithm>

#include <pugixml.hpp>

#include "wendgate/content/catalogue.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/tilemap/tiled.hpp"

namespace wendgate::content {
namespace fs = std::filesystem;
namespace {

bool is_tiled(const fs::path& path) {
  constexpr std::array<std::string_view, 8> extensions{".tmj", ".tmx", ".tsj",  ".tsx",
                                                       ".tj",  ".tx",  ".json", ".xml"};
  return std::ranges::count(extensions, folded(path.extension().string())) > 0;
}

bool stays_within(const fs::path& path) {
  return path.is_relative() && std::ranges::count(path, fs::path("..")) == 0;
}

void note_links(const JsonValue& json, std::vector<std::string>& links) {
  using enum JsonValue::Type;
  if (json.type() == text && (json.key() == "source" || json.key() == "template")) {
    links.push_back(json.text());
  } else if (json.type() == object || (json.type() == list && json.key() != "data")) {
    for (const JsonValue& part : json.type() == list ? json.items() : json.members()) {
      note_links(part, links);
    }
  }
}

/// The tilesets and templates that a Tiled file leads on to. Images are never read.
std::vector<std::string> links_of(const std::string& text) {
  std::vector<std::string> links;
  if (!trimmed(text).starts_with('<')) {
    note_links(JsonValue::parse(text, "data"), links);
    return links;
  }
  pugi::xml_document xml;
  if (const auto result = xml.load_buffer(text.data(), text.size()); !result) {
    throw Error("it is not XML", result.description());
  }
  xml.find_node([&](pugi::xml_node node) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view key = attribute.name();
      if (key == "template" || (key == "source" && std::string_view(node.name()) != "image")) {
        links.emplace_back(attribute.value());
      }
    }
    return false;
  });
  return links;
}

void require_links_within(const std::string& path, const std::string& text) {
  for (const std::string& link : within(path, [&] { return links_of(text); })) {
    if (!stays_within((fs::path(path).parent_path() / link).lexically_normal())) {
      throw Error(path, "\"" + link + "\" lies outside the pack; copy it in");
    }
  }
}

}  // namespace

tilemap::Map MapShelf::read(std::string name) {
  std::ranges::replace(name, '\\', '/');
  if (files_ == nullptr) return tilemap::read_map(folder_ / name);

  std::vector<std::string> known;
  for (const auto& [path, text] : *files_) {
    if (!is_tiled(path) || !stays_within(path)) continue;
    if (!staging_) require_links_within(path, text);
    known.push_back(path);
  }
  if (!staging_) {
    staging_.emplace();
    for (const std::string& path : known) write_file(staging_->path() / path, files_->at(path));
  }
  name = fs::path(name).lexically_normal().generic_string();
  const auto found = std::ranges::find(known, folded(name), folded);
  if (found == known.end()) throw Error(unknown_name("map", name, known));
  return staging_->unseen([&] { return tilemap::read_map(staging_->path() / *found); });
}

}  // namespace wendgate::content
