#pragma once

#include <memory>
#include <string>
#include <vector>

#include "wendgate/content/layers.hpp"
#include "wendgate/formats/output_folder.hpp"
#include "wendgate/game/scripts.hpp"
#include "wendgate/generate.hpp"

namespace wendgate {

using Layers = std::vector<content::Layer>;

/// The base pack with any others over it, all sound.
struct LoadedPacks {
  Layers layers;
  content::Pack pack;
  content::Rulebook rules;
};

Layers read_layers(const PackFolders& folders);

/// Those kept with the world at `path`. Each of `given` replaces the one of its name, or follows.
Layers layers_of_world(const std::filesystem::path& path, const PackFolders& given);

/// Adds the file that keeps any `layers` with the world that is the first of `files`.
void keep_layers(const Layers& layers, std::vector<formats::OutputFile>& files);

/// Reads the data, the art and the scripts, and finds as many faults as it can.
content::Audited audit_layers(const Layers& layers);

/// A new host for their scripts, whose errors name the folder of the pack that is at fault.
std::shared_ptr<game::Scripts> scripts_of(const std::shared_ptr<const LoadedPacks>& packs);

/// Throws an Error that gives the first fault.
std::shared_ptr<const LoadedPacks> load_packs(Layers layers);

}  // namespace wendgate
