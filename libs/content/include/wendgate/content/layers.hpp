#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/pack.hpp"
#include "wendgate/content/rulebook.hpp"

// Authors' packs, which lie in layers over the base pack.

namespace wendgate::content {

/// The `format` of a `pack.toml` that is written. This one and all before it are read.
inline constexpr int pack_format = 1;
inline constexpr std::size_t most_layers = 16;

/// One pack, as its author wrote it.
struct Layer {
  std::string name;    ///< From its `pack.toml`.
  std::string folder;  ///< What messages put before the paths of its files.
  PackFiles files;     ///< In UTF-8, with no BOM, and with LF at the end of each line.

  std::string place_of(std::string_view path) const;
};

/// Reads nothing outside `folder`. Throws an Error that names the file and the cause.
Layer read_layer(const std::filesystem::path& folder);

/// Packs as the JSON that a world or a save keeps, which says nothing of where they came from.
std::string layers_text(std::span<const Layer> layers);
std::vector<Layer> parse_layers(std::string_view json);

/// The base pack's files with these over them, for `read_pack` and the readers of art and scripts.
PackFiles stacked(std::span<const Layer> layers);

/// For a message that starts with the path of stacked art or a script, puts its author's file
/// there.
std::string with_own_file(std::string_view message, std::span<const Layer> layers);

/// Takes the passage that a message from the reader of art blames out of `files`, so that reading
/// them again finds the next fault. False if it blames none.
bool drop_blamed_art(std::string_view message, PackFiles& files);

/// All that could be read of some files. The pack and rules are sound only if there is no fault.
struct Audited {
  std::optional<Pack> pack;
  std::optional<Rulebook> rules;
  std::vector<std::string> faults;  ///< Each names a file, a line and a cause.
};

/// Reads the pack, its presets and its rulebook, and goes on past as many faults as it can.
Audited audit(PackFiles files);

}  // namespace wendgate::content
