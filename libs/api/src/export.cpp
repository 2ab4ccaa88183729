#include <algorithm>

#include "level_file.hpp"
#include "one_output.hpp"
#include "packs/loaded_packs.hpp"
#include "skinned.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/formats/ldtk_world.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/world/survey.hpp"
#include "world_parts.hpp"

namespace wendgate {
namespace {

namespace fs = std::filesystem;

bool is_graph(ExportFormat format) {
  return format == ExportFormat::logic || format == ExportFormat::dot;
}

void write_graph(const world::World& world, ExportFormat format, const fs::path& out,
                 const WriteOptions& options) {
  if (!options.skin.empty()) throw Error("a graph has no tiles, so it takes no skin");
  require_file_name(out);
  const logic::Graph graph = world::survey(world).graph;
  const formats::OutputFile file{
      out.filename(), [&](std::ostream& text) {
        text << (format == ExportFormat::dot ? logic::dot_text(graph) : logic::graph_text(graph));
      }};
  write_beside(out, {&file, 1}, options.overwrite);
}

/// `art` is the files of `layers`.
Written write_for_editor(const world::World& world, const Layers& layers,
                         const content::PackFiles& art, ExportFormat format, const fs::path& out,
                         const WriteOptions& options) {
  using formats::TiledSyntax;
  const auto [scenery, written] = compose_in(options.skin, world, art);
  const TiledSyntax syntax = format == ExportFormat::tmx ? TiledSyntax::xml : TiledSyntax::json;
  std::vector<formats::OutputFile> files = format == ExportFormat::ldtk
                                               ? formats::ldtk_files(world, scenery, art)
                                               : formats::tiled_files(world, scenery, &art, syntax);
  keep_layers(layers, files);
  formats::write_folder(out, files, options.overwrite == Overwrite::force);
  return written;
}

}  // namespace

ExportFormat export_format_named(std::string_view name) {
  const auto* found = std::ranges::find(export_format_names, folded(name));
  if (found == export_format_names.end()) {
    const std::vector<std::string> known(export_format_names.begin(), export_format_names.end());
    throw Error(unknown_name("format", name, known));
  }
  return static_cast<ExportFormat>(found - export_format_names.begin());
}

Written export_world(const fs::path& path, ExportFormat format, const fs::path& out,
                     const ExportOptions& options) {
  const WriteOptions writing{options.overwrite, options.skin};
  if (format == ExportFormat::world) return World::load(path, options.load).save(out, writing);
  formats::ReaderNotes notes;
  const world::World world = read_maps(path, options.load.aliases, notes);
  const Layers layers = layers_of_world(path, options.load.packs);
  tell_warnings(notes, !is_graph(format), options.load.warn);
  if (is_graph(format)) {
    write_graph(world, format, out, writing);
    return {};
  }
  return write_for_editor(world, layers,
                          layers.empty() ? content::base_files() : load_packs(layers)->pack.files,
                          format, out, writing);
}

void export_world(const fs::path& path, ExportFormat format, const fs::path& out,
                  Overwrite overwrite, const PackFolders& packs) {
  export_world(path, format, out, {.load = {.packs = packs}, .overwrite = overwrite});
}

void World::export_to(ExportFormat format, const fs::path& out, Overwrite overwrite) const {
  export_to(format, out, WriteOptions{overwrite});
}

Written World::export_to(ExportFormat format, const fs::path& out,
                         const WriteOptions& options) const {
  if (format == ExportFormat::world) return save(out, options);
  const world::World& world = parts_->proved.world;
  if (is_graph(format)) {
    write_graph(world, format, out, options);
    return {};
  }
  const LoadedPacks& packs = *parts_->recipe->packs;
  return write_for_editor(world, packs.layers, packs.pack.files, format, out, options);
}

}  // namespace wendgate
