#include <algorithm>
#include <charconv>

#include "edit/editors.hpp"
#include "fields.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/tilemap/tiled.hpp"
#include "xml.hpp"

namespace wendgate::tilemap {
namespace fs = std::filesystem;
namespace {

void gather(const std::vector<Layer>& layers, std::vector<const Object*>& objects) {
  for (const Layer& layer : layers) {
    for (const Object& object : layer.objects) objects.push_back(&object);
    gather(layer.layers, objects);
  }
}

/// A folder's path may be empty, or end in a slash.
fs::path real_folder(const fs::path& folder) {
  return identity_of(fs::absolute(folder / "file")).parent_path();
}

/// Also of `C:/tiles.png`, a URL, and Tiled's own `:/` and `qrc:/`.
bool is_absolute(std::string_view reference) {
  const std::size_t slash = reference.find_first_of("/\\");
  return slash == 0 || (slash != std::string_view::npos && reference[slash - 1] == ':');
}

std::int64_t id_in(std::string_view text) {
  const std::string digits = folded(text);
  int id = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), id);
  return id;
}

}  // namespace

Move::Move(const fs::path& file, const fs::path& to_folder)
    : from_(real_folder(file.parent_path())), to_(real_folder(to_folder)) {}

std::string Move::operator()(const std::string& reference) const {
  if (from_ == to_ || reference.empty() || is_absolute(reference)) return reference;
  std::string path = reference;
  std::ranges::replace(path, '\\', '/');
  return (from_ / path).lexically_normal().lexically_proximate(to_).generic_string();
}

void NextId::note_next(std::string_view digits) { next_ = std::max(next_, id_in(digits)); }
void NextId::note_used(std::string_view digits) { next_ = std::max(next_, id_in(digits) + 1); }

std::vector<const Object*> objects_in_order(const Map& map) {
  std::vector<const Object*> objects;
  gather(map.layers, objects);
  return objects;
}

bool is_xml_file(const fs::path& path) { return is_xml(read_file(path, largest_tiled_file)); }

std::string edited_map(const fs::path& path, const MapEdits& edits, const fs::path& folder) {
  std::string text = read_file(path, largest_tiled_file);
  const Move move(path, folder);
  return is_xml(text) ? edited_xml(text, edits, move) : edited_json(std::move(text), edits, move);
}

}  // namespace wendgate::tilemap
