#include "packs/loaded_packs.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "level_file.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/world_file.hpp"
#include "wendgate/render/sprite_book.hpp"
#include "wendgate/script/scripts.hpp"

namespace wendgate {
namespace fs = std::filesystem;
namespace {

/// A world and its exports may share a folder, so each has its own. Empty for other files.
std::string keeper_of(const fs::path& world) {
  if (world.filename() == world_file_name) return "packs.json";
  if (world.filename() == "world.ldtk") return "ldtk-packs.json";
  const bool is_map = world.extension() == ".tmj" || world.extension() == ".tmx";
  return is_map || world.filename() == "world.world" ? "tiled-packs.json" : "";
}

/// Its reader stops at a fault, so it is run again without each passage that it blames.
void audit_art(content::PackFiles files, const Layers& layers, std::vector<std::string>& faults) {
  constexpr int most_readings = 100;
  for (int reading = 0; reading < most_readings; ++reading) {
    try {
      const render::SpriteBook art(files);
      return;
    } catch (const Error& error) {
      std::string fault = content::with_own_file(error.what(), layers);
      // What the base pack then lacks is only the passage that was dropped.
      if (reading > 0 && !std::string_view(error.what()).starts_with("art/~")) return;
      faults.push_back(std::move(fault));
      if (!content::drop_blamed_art(error.what(), files)) return;
    }
  }
}

void audit_scripts(const content::PackFiles& files, const content::Rulebook* rules,
                   const Layers& layers, std::vector<std::string>& faults) {
  try {
    script::load_scripts(files, rules != nullptr ? *rules : content::Rulebook{});
    return;
  } catch (const Error& error) {
    faults.push_back(content::with_own_file(error.what(), layers));
  }
  // Alone, and under a name that nothing runs, a script is only compiled.
  for (const auto& [path, text] : files) {
    if (!path.ends_with(".lua")) continue;
    try {
      script::load_scripts({{"/" + path, text}}, {});
    } catch (const Error& error) {
      std::string fault = content::with_own_file(error.what() + 1, layers);
      if (std::ranges::count(faults, fault) == 0) faults.push_back(std::move(fault));
    }
  }
}

std::shared_ptr<const LoadedPacks> read_built_in() {
  content::Pack pack = content::read_pack(content::base_files());
  content::Rulebook rules = content::read_rulebook(pack);
  // These have been read whole, and are not opened again.
  for (const char* spent : {"dialogue/", "landmarks.toml", "quests/", "rules/", "story/"}) {
    std::erase_if(pack.files, [&](const auto& file) { return file.first.starts_with(spent); });
  }
  return std::make_shared<LoadedPacks>(LoadedPacks{{}, std::move(pack), std::move(rules)});
}

class PackScripts final : public game::Scripts {
 public:
  explicit PackScripts(std::shared_ptr<const LoadedPacks> packs)
      : packs_(std::move(packs)), host_(script::load_scripts(packs_->pack.files, packs_->rules)) {}

  std::optional<int> run(const game::Cue& cue, game::Director& director) override {
    try {
      return host_->run(cue, director);
    } catch (const Error& error) {
      throw Error(content::with_own_file(error.what(), packs_->layers));
    }
  }

 private:
  std::shared_ptr<const LoadedPacks> packs_;
  std::shared_ptr<game::Scripts> host_;
};

}  // namespace

std::shared_ptr<game::Scripts> scripts_of(const std::shared_ptr<const LoadedPacks>& packs) {
  return std::make_shared<PackScripts>(packs);
}

Layers read_layers(const PackFolders& folders) {
  Layers layers;
  layers.reserve(folders.size());
  for (const fs::path& folder : folders) layers.push_back(content::read_layer(folder));
  return layers;
}

Layers layers_of_world(const fs::path& path, const PackFolders& given) {
  fs::path world = find_level(path).path;
  if (fs::is_directory(world)) world /= world_file_name;
  const std::string keeper = keeper_of(world);
  const fs::path file = world.parent_path() / keeper;
  Layers layers;
  if (!keeper.empty() && fs::exists(file)) {
    const std::string text = read_file(file, formats::largest_world_file);
    layers = within(file.string(), [&] { return content::parse_layers(text); });
  }
  std::vector<std::string> kept;
  kept.reserve(layers.size());
  for (const content::Layer& layer : layers) kept.push_back(folded(layer.name));
  for (content::Layer& layer : read_layers(given)) {
    const auto same = std::ranges::find(kept, folded(layer.name));
    if (same == kept.end()) {
      layers.push_back(std::move(layer));
    } else {
      layers[same - kept.begin()] = std::move(layer);
      same->clear();
    }
  }
  return layers;
}

void keep_layers(const Layers& layers, std::vector<formats::OutputFile>& files) {
  if (layers.empty()) return;
  files.push_back({keeper_of(files.front().name),
                   [&](std::ostream& out) { out << content::layers_text(layers); }});
}

content::Audited audit_layers(const Layers& layers) {
  const content::PackFiles files = content::stacked(layers);
  content::Audited read = content::audit(files);
  audit_art(files, layers, read.faults);
  audit_scripts(files, read.rules ? &*read.rules : nullptr, layers, read.faults);
  return read;
}

std::shared_ptr<const LoadedPacks> load_packs(Layers layers) {
  if (layers.empty()) {
    // It is a constant, and takes ten times as long to read as a small world does.
    static const std::shared_ptr<const LoadedPacks> built_in = read_built_in();
    return built_in;
  }
  content::Audited read = audit_layers(layers);
  if (read.faults.size() == 1) throw Error(read.faults[0]);
  if (!read.faults.empty()) {
    throw Error(fmt::format("{} (and {} more; see wendgate pack check)", read.faults[0],
                            read.faults.size() - 1));
  }
  return std::make_shared<LoadedPacks>(
      LoadedPacks{std::move(layers), *std::move(read.pack), *std::move(read.rules)});
}

}  // namespace wendgate
