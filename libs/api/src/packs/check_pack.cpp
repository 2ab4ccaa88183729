#include <algorithm>
#include <charconv>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "packs/loaded_packs.hpp"
#include "packs/script_names.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/packs.hpp"
#include "wendgate/play.hpp"
#include "wendgate/render/scenery.hpp"

namespace wendgate {
namespace fs = std::filesystem;
namespace {

using Fault = PackCheck::Fault;

/// Reads "FILE: cause", "FILE:LINE: cause" or "FILE:LINE:COLUMN: cause".
Fault fault_of(std::string_view message, const fs::path& folder) {
  const std::size_t known = message.starts_with(folder.string()) ? folder.string().size() : 0;
  const std::size_t colon = message.find(':', known);
  if (colon == std::string_view::npos) return {folder.string(), 0, std::string(message)};
  Fault fault{std::string(message.substr(0, colon))};
  std::from_chars(message.begin() + colon + 1, message.end(), fault.line);
  fault.cause = trimmed(message.substr(std::min(message.find(' ', colon), message.size())));
  return fault;
}

/// Those of the packs, and those of the base pack that a creature still has.
std::set<std::string> scripts_in_use(const Layers& layers, const content::Audited& read) {
  std::set<std::string> paths;
  for (const content::Layer& layer : layers) {
    for (const auto& [path, text] : layer.files) paths.insert(folded(path));
  }
  for (const content::Creature& kind : read.rules->creatures) paths.insert(kind.script);
  std::erase_if(paths, [&](const std::string& path) {
    return !path.ends_with(".lua") || !read.pack->files.contains(path);
  });
  return paths;
}

std::vector<std::string> faults_in(const Layers& layers) {
  content::Audited read = audit_layers(layers);
  if (!read.rules) return read.faults;
  for (const std::string& path : scripts_in_use(layers, read)) {
    for (const std::string& fault : unknown_names_in(path, read.pack->files, *read.rules)) {
      read.faults.push_back(content::with_own_file(fault, layers));
    }
  }
  return read.faults;
}

/// The usual two, and the first few of the pack's own.
std::set<std::string> presets_to_try(const content::Layer& layer) {
  constexpr std::size_t most = 8;
  std::set<std::string> presets{"adventure", "dungeon"};
  for (const auto& [path, text] : layer.files) {
    const fs::path file = folded(path);
    if (file.parent_path() == "presets" && file.extension() == ".toml" && presets.size() < most) {
      presets.insert(file.stem());
    }
  }
  return presets;
}

/// Does with a world all that `generate` and the start of `play` would.
Summary try_world(const std::string& preset, const PackFolders& folders,
                  std::set<std::string>& script_errors) {
  const World world(Recipe(preset, folders), "1");
  const Session session(world, {});
  render::compose(session.game().world(), session.edition().files());
  for (const game::Event& event : session.game().events()) {
    if (event.kind == game::Event::Kind::script_failed) script_errors.insert(event.text);
  }
  return world.summary();
}

}  // namespace

std::string Fault::text() const {
  return line > 0 ? fmt::format("{}:{}: {}", file, line, cause) : file + ": " + cause;
}

std::string PackCheck::json() const {
  std::vector<std::string> listed_faults(faults.size());
  std::ranges::transform(faults, listed_faults.begin(), [](const Fault& fault) {
    JsonFields fields;
    fields.text("file", fault.file).number("line", fault.line).text("cause", fault.cause);
    return fields.line();
  });
  std::vector<std::string> listed_worlds(worlds.size());
  std::ranges::transform(worlds, listed_worlds.begin(), [](const Trial& trial) {
    return JsonFields().text("preset", trial.preset).raw("summary", trial.world.json()).line();
  });
  JsonFields fields;
  fields.text("name", name).flag("ok", faults.empty()).raw("faults", json_list(listed_faults));
  return fields.raw("worlds", json_list(listed_worlds)).line();
}

PackCheck check_pack(const fs::path& folder, const PackFolders& beneath) {
  PackFolders folders = beneath;
  folders.push_back(folder);
  PackCheck check;
  Layers layers;
  try {
    layers = read_layers(folders);
    check.name = layers.back().name;
    for (const std::string& fault : faults_in(layers)) {
      check.faults.push_back(fault_of(fault, folder));
    }
  } catch (const Error& error) {
    check.faults.push_back(fault_of(error.what(), folder));
  }
  if (!check.faults.empty()) {
    const auto key = [](const Fault& fault) {
      return std::tie(fault.file, fault.line, fault.cause);
    };
    std::ranges::sort(check.faults, {}, key);
    check.faults.erase(std::ranges::unique(check.faults, {}, key).begin(), check.faults.end());
    return check;
  }
  std::set<std::string> script_errors;
  for (const std::string& preset : presets_to_try(layers.back())) {
    try {
      check.worlds.push_back({preset, try_world(preset, folders, script_errors)});
    } catch (const Error& error) {
      check.faults.push_back({folder.string(), 0,
                              fmt::format("the preset {}, with seed 1: {}", preset, error.what())});
    }
  }
  for (const std::string& error : script_errors) {
    check.faults.push_back(fault_of(error, folder));
  }
  return check;
}

}  // namespace wendgate
