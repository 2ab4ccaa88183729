#include "xml.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <iterator>
#include <map>
#include <vector>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "wendgate/core/error.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/map.hpp"

namespace wendgate::tilemap {
namespace {

using Node = pugi::xml_node;

constexpr int most_tags_and_attributes = 16'000'000;
/// An element is two levels of JSON: an object in a list.
constexpr int deepest_element = deepest_json_nesting / 2 - 2;
constexpr std::string_view blanks = " \t\r\n";

/// Whether `word` is among `words`, which have spaces between them.
bool is_among(std::string_view word, std::string_view words) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = 0; (at = words.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return true;
    }
  }
  return false;
}

/// What an element may hold. `skipped` only says how things are drawn or edited, and `add_art`
/// takes what it can from that.
struct Content {
  std::string_view element;
  std::string_view read;
  std::string_view skipped;
};

constexpr std::array<Content, 13> contents{{
    {"map", "properties tileset layer objectgroup imagelayer group", "editorsettings"},
    {"group", "properties layer objectgroup imagelayer group"},
    {"layer", "properties data"},
    {"data", "chunk tile"},
    {"chunk", "tile"},
    {"imagelayer", "properties", "image"},
    {"objectgroup", "properties object"},
    {"object", "properties point ellipse capsule polygon polyline text"},
    {"tileset", "properties image tile",
     "editorsettings tileoffset grid terraintypes wangsets transformations"},
    {"tile", "properties", "image objectgroup animation"},
    {"template", "tileset object"},
    {"properties", "property"},
    {"property", "", "properties item"},
}};

/// A fault, with the offset in the file of the element that has it.
class Fault : public Error {
 public:
  Fault(std::ptrdiff_t at, const std::string& cause) : Error(cause), offset(at) {}
  Fault(Node node, const std::string& cause) : Fault(node.offset_debug(), cause) {}

  std::ptrdiff_t offset;
};

/// The elements in `node` that are to be read.
std::vector<Node> elements_in(Node node) {
  const auto* found = std::ranges::find(contents, std::string_view(node.name()), &Content::element);
  const Content content = found == contents.end() ? Content{} : *found;
  std::vector<Node> elements;
  for (const Node child : node) {
    if (child.type() != pugi::node_element) continue;
    if (is_among(child.name(), content.read)) {
      elements.push_back(child);
    } else if (!is_among(child.name(), content.skipped)) {
      throw Fault(child, fmt::format("<{}> is not supported in <{}>", child.name(), node.name()));
    }
  }
  return elements;
}

/// Comments and CDATA split an element's text into parts.
std::string text_in(Node node) {
  std::string text;
  for (const Node child : node) text += child.value();
  return text;
}

/// Visits the stretches of `text` between `separators`, but for empty ones.
template <class Visit>
void for_each_word(std::string_view text, std::string_view separators, const Visit& visit) {
  for (std::size_t from = text.find_first_not_of(separators); from != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, from);
    visit(text.substr(from, end - from));
    from = text.find_first_not_of(separators, end);
  }
}

template <class Number>
std::string json_number(Node node, std::string_view what, std::string_view text) {
  const std::string digits = folded(text);
  const char* end = digits.data() + digits.size();
  Number number{};
  const std::from_chars_result read = std::from_chars(digits.data(), end, number);
  if (read.ec != std::errc{} || read.ptr != end || !std::isfinite(number)) {
    throw Fault(node, fmt::format(R"("{}" cannot be {})", text.substr(0, 40), what));
  }
  return fmt::to_string(number);
}

void add_attributes(Node node, JsonFields& json) {
  constexpr std::string_view numbers =
      "id gid firstgid x y width height rotation offsetx offsety tilewidth tileheight tilecount "
      "columns margin spacing";
  for (const pugi::xml_attribute attribute : node.attributes()) {
    const std::string_view name = attribute.name();
    const std::string value = attribute.value();
    if (is_among(name, numbers)) {
      json.raw(name, json_number<double>(node, fmt::format(R"(the number "{}")", name), value));
    } else if (is_among(name, "visible locked infinite")) {
      if (!is_among(folded(value), "0 1 false true")) {
        throw Fault(node, fmt::format(R"("{}" must be 0 or 1)", name));
      }
      json.flag(name, is_among(folded(value), "1 true"));
    } else {
      json.text(name, value);
    }
  }
}

/// Whether this is JSON's text for a list of tiles already, but for the brackets. Tiled's CSV is,
/// and is nearly all of a large file.
bool is_plain_csv(std::string_view text) {
  constexpr int most_digits = 9;
  int digits = 0;
  char first = 0;
  char last = ',';
  for (const char letter : text) {
    if (letter >= '0' && letter <= '9') {
      if (digits == 0) first = letter;
      if (digits > 0 && (last == '\n' || first == '0')) return false;
      if (++digits > most_digits) return false;
    } else if (letter == ',' && digits > 0) {
      digits = 0;
    } else if (letter != '\n') {
      return false;
    }
    last = letter;
  }
  return digits > 0;
}

/// `node` is a `<data>` or one of its chunks.
void add_tiles(Node node, std::string_view encoding, JsonFields& json) {
  const std::string text = text_in(node);
  const bool has_text = text.find_first_not_of(blanks) != std::string::npos;
  std::string list;
  const auto add = [&](Node at, std::string_view gid) {
    list.append(list.empty() ? "[" : ",").append(json_number<Gid>(at, "a tile's number", gid));
  };
  std::vector<std::string> chunks;
  for (const Node child : elements_in(node)) {
    if (std::string_view(child.name()) == "tile") {
      add(child, child.attribute("gid").as_string("0"));
      continue;
    }
    JsonFields chunk;
    add_attributes(child, chunk);
    add_tiles(child, encoding, chunk);
    chunks.push_back(chunk.line());
  }
  if (encoding.empty() ? has_text : !list.empty()) {
    throw Fault(node, R"(its tiles do not have the "encoding" that it states)");
  }
  if (encoding == "csv" && is_plain_csv(text)) {
    list = "[" + text;
  } else if (encoding == "csv") {
    for_each_word(text, ", \t\r\n", [&](std::string_view gid) { add(node, gid); });
  } else if (has_text) {
    json.text("data", text);
  }
  if (!list.empty()) json.raw("data", list + "]");
  if (!chunks.empty()) json.raw("chunks", json_list(chunks));
}

std::string json_of_points(Node node) {
  std::vector<std::string> points;
  for_each_word(node.attribute("points").value(), blanks, [&](std::string_view point) {
    const std::size_t comma = point.find(',');
    if (comma == std::string_view::npos) throw Fault(node, "each point needs the form x,y");
    JsonFields json;
    json.raw("x", json_number<double>(node, "a point's x", point.substr(0, comma)));
    json.raw("y", json_number<double>(node, "a point's y", point.substr(comma + 1)));
    points.push_back(json.line());
  });
  return json_list(points);
}

std::string json_of_properties(Node node) {
  std::vector<std::string> properties;
  for (const Node property : elements_in(node)) {
    elements_in(property);  // Refuses what no property holds.
    JsonFields json;
    add_attributes(property, json);
    const bool is_compound = is_among(property.attribute("type").value(), "class list");
    // Text of several lines is held by the element itself.
    if (property.attribute("value").empty()) {
      json.raw("value", is_compound ? "{}" : json_quoted(text_in(property)));
    }
    properties.push_back(json.line());
  }
  return json_list(properties);
}

/// Adds what JSON keeps among the members of the element that holds `node`.
void add_part(Node node, JsonFields& json) {
  const std::string_view name = node.name();
  if (name == "properties") {
    json.raw(name, json_of_properties(node));
  } else if (name == "data") {
    add_attributes(node, json);
    add_tiles(node, node.attribute("encoding").value(), json);
  } else if (name == "image") {
    json.text(name, node.attribute("source").value());
    json.number("imagewidth", node.attribute("width").as_int());
    json.number("imageheight", node.attribute("height").as_int());
  } else if (name == "polygon" || name == "polyline") {
    json.raw(name, json_of_points(node));
  } else {
    json.flag(name, true);  // Any other shape.
  }
}

/// Those of the attributes `names` that `node` has, all as text.
JsonFields texts_of(Node node, std::string_view names) {
  JsonFields json;
  for_each_word(names, " ", [&](std::string_view name) {
    const pugi::xml_attribute attribute = node.attribute(std::string(name).c_str());
    if (!attribute.empty()) json.text(name, attribute.value());
  });
  return json;
}

/// Lists the `texts_of` each `element` in `node` under `key`, if there is any.
void add_list(Node node, const char* element, std::string_view names, std::string_view key,
              JsonFields& json) {
  std::vector<std::string> items;
  for (Node child = node.child(element); !child.empty(); child = child.next_sibling(element)) {
    items.push_back(texts_of(child, names).line());
  }
  if (!items.empty()) json.raw(key, json_list(items));
}

std::string json_of_wang_set(Node node) {
  constexpr std::string_view of_colour = "name color tile probability";
  JsonFields json = texts_of(node, "name type tile");
  add_list(node, "wangcolor", of_colour, "colors", json);
  add_list(node, "wangcornercolor", of_colour, "cornercolors", json);
  add_list(node, "wangedgecolor", of_colour, "edgecolors", json);
  add_list(node, "wangtile", "tileid wangid hflip vflip dflip", "wangtiles", json);
  return json.line();
}

/// Adds how a tileset or a tile is drawn and painted. Nothing is judged here, as a fault in it must
/// not stop a map being read.
void add_art(Node node, JsonFields& json) {
  const Node image = node.child("image");
  if (std::string_view(node.name()) == "tile") {
    if (!image.empty()) add_part(image, json);
    add_list(node.child("animation"), "frame", "tileid duration", "animation", json);
    return;
  }
  json.text("transparentcolor", image.attribute("trans").value());
  json.raw("tileoffset", texts_of(node.child("tileoffset"), "x y").line());
  json.raw(
      "transformations",
      texts_of(node.child("transformations"), "hflip vflip rotate preferuntransformed").line());
  add_list(node.child("terraintypes"), "terrain", "name tile", "terrains", json);
  std::vector<std::string> sets;
  std::ranges::transform(node.child("wangsets").children("wangset"), std::back_inserter(sets),
                         json_of_wang_set);
  json.raw("wangsets", json_list(sets));
}

std::string json_of(Node node, int depth) {
  if (depth > deepest_element) {
    throw Fault(node, fmt::format("elements are nested more than {} deep", deepest_element));
  }
  constexpr std::string_view layer_names = "layer objectgroup imagelayer group";
  const std::string_view name = node.name();
  JsonFields json;
  add_attributes(node, json);
  if (depth == 0 || is_among(name, layer_names)) {
    json.text("type", name == "layer" ? "tilelayer" : name);
  }
  if (name == "tile" && !node.child("objectgroup").child("object").empty()) {
    json.raw("objectgroup", R"({"objects": [{}]})");  // That it has shapes, and not which.
  }
  if (name == "tileset" || name == "tile") add_art(node, json);
  std::map<std::string, std::vector<std::string>> lists;
  if (name == "map") lists.try_emplace("layers");
  for (const Node child : elements_in(node)) {
    const std::string kind = is_among(child.name(), layer_names) ? "layer" : child.name();
    if (name == "template") {
      json.raw(kind, json_of(child, depth + 1));
    } else if (is_among(kind, "layer tileset tile object")) {
      lists[kind + "s"].push_back(json_of(child, depth + 1));
    } else {
      add_part(child, json);
    }
  }
  for (const auto& [key, items] : lists) json.raw(key, json_list(items));
  return json.line();
}

Node root_of(const pugi::xml_document& document) {
  const Node root = document.document_element();
  for (const Node node : document) {
    if (node.type() == pugi::node_element && node != root) {
      throw Fault(node, "there is a second root element");
    }
    if (node.type() == pugi::node_doctype &&
        std::string_view(node.value()).find('[') != std::string_view::npos) {
      throw Fault(node, "a DOCTYPE that declares entities or defaults is not supported");
    }
  }
  if (!is_among(root.name(), "map tileset template")) {
    throw Fault(root, fmt::format("<{}> is not a Tiled map, tileset or template", root.name()));
  }
  return root;
}

}  // namespace

bool is_xml(std::string_view text) {
  using std::string_view_literals::operator""sv;
  // Skips the byte order marks of UTF-8 and UTF-16 too.
  const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFE\xFF\0"sv);
  return first != std::string_view::npos && text[first] == '<';
}

std::string json_of_xml(std::string_view xml) {
  const auto is_mark = [](char letter) { return letter == '<' || letter == '='; };
  if (std::ranges::count_if(xml, is_mark) > most_tags_and_attributes) {
    throw Error(fmt::format("the limit is {} tags and attributes", most_tags_and_attributes));
  }
  try {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_doctype);
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (parsed.status != pugi::status_ok) {
      throw Fault(parsed.offset, "it is not valid XML: " + folded(parsed.description()));
    }
    return json_of(root_of(document), 0);
  } catch (const Fault& fault) {
    const auto line = std::ranges::count(xml.substr(0, fault.offset), '\n') + 1;
    throw Error(fmt::format("line {}", line), fault.what());
  }
}

}  // namespace wendgate::tilemap
