#include "c/handles.hpp"
#include "wendgate/core/text.hpp"

using namespace wendgate;
using namespace wendgate::c;

namespace {

void apply(const wendgate_map_options& options, MapRequest& request) {
  if (options.width != 0 || options.height != 0) request.size = {options.width, options.height};
  for (const std::string& setting : texts_of(options.settings, "settings")) {
    const std::size_t sign = setting.find('=');
    std::optional<std::string>& value = request.options[trimmed(setting.substr(0, sign))];
    if (sign != std::string::npos) value = trimmed(setting.substr(sign + 1));
  }
}

wendgate_map_info info_of(const wendgate_map& handle, Store& store) {
  const BareMap& map = handle.map;
  const std::vector<MapKey> legend = map.legend();
  const auto key_of = [&](const MapKey& key) {
    return wendgate_map_key{store.text(key.name), key.letter, key.solid};
  };
  return {.width = map.size().width,
          .height = map.size().height,
          .cells = handle.cells.get([&](Store&) { return map.cells(); }).cells().data(),
          .heights = map.heights() != nullptr ? map.heights()->cells().data() : nullptr,
          .legend = store.array(legend, key_of),
          .legend_count = legend.size(),
          .rooms = store.array(map.rooms(), rect_of),
          .room_count = map.rooms().size(),
          .hash = store.text(map.hash())};
}

}  // namespace

wendgate_map_options wendgate_default_map_options() { return {}; }

wendgate_error* wendgate_map_make(const char* kind, const char* seed,
                                  const wendgate_map_options* options, wendgate_map** map) {
  return answer(map, [&] {
    MapRequest request{std::string(text_of(kind, "kind")), std::string(text_of(seed, "seed"))};
    if (options != nullptr) apply(*options, request);
    return new wendgate_map{BareMap(request)};
  });
}

void wendgate_map_free(wendgate_map* map) { delete map; }

wendgate_error* wendgate_map_read(const wendgate_map* map, wendgate_map_info* info) {
  return answer(info, [&] {
    return required(map, "map").info.get([&](Store& store) { return info_of(*map, store); });
  });
}
