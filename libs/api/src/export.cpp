#include <algorithm>

#include "level_file.hpp"
#include "one_output.hpp"
#include "packs/loaded_packs.hpp"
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
                 Overwrite overwrite) {
  require_file_name(out);
  const logic::Graph graph = world::survey(world).graph;
  const formats::OutputFile file{
      out.filename(), [&](std::ostream& text) {
        text << (format == ExportFormat::dot ? logic::dot_text(graph) : logic::graph_text(graph));
      }};
  write_beside(out, {&file, 1}, overwrite);
}

/// `art` is the files of `layers`.
void write_for_editor(const world::World& world, const Layers& layers,
                      const content::PackFiles& art, ExportFormat format, const fs::path& out,
                      Overwrite overwrite) {
  using formats::TiledSyntax;
  const render::Scenery scenery = render::compose(world, art);
  const TiledSyntax syntax = format == ExportFormat::tmx ? TiledSyntax::xml : TiledSyntax::json;
  std::vector<formats::OutputFile> files = format == ExportFormat::ldtk
                                               ? formats::ldtk_files(world, scenery, art)
                                               : formats::tiled_files(world, scenery, &art, syntax);
  keep_layers(layers, files);
  formats::write_folder(out, files, overwrite == Overwrite::force);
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

void export_world(const fs::path& path, ExportFormat format, const fs::path& out,
                  const ExportOptions& options) {
  if (format == ExportFormat::world) {
    World::load(path, options.load).save(out, options.overwrite);
    return;
  }
  formats::ReaderNotes notes;
  const world::World world = read_maps(path, options.load.aliases, notes);
  const Layers layers = layers_of_world(path, options.load.packs);
  tell_warnings(notes, !is_graph(format), options.load.warn);
  if (is_graph(format)) {
    write_graph(world, format, out, options.overwrite);
    return;
  }
  write_for_editor(world, layers,
                   layers.empty() ? content::base_files() : load_packs(layers)->pack.files, format,
                   out, options.overwrite);
}

void export_world(const fs::path& path, ExportFormat format, const fs::path& out,
                  Overwrite overwrite, const PackFolders& packs) {
  export_world(path, format, out, {.load = {.packs = packs}, .overwrite = overwrite});
}

void World::export_to(ExportFormat format, const fs::path& out, Overwrite overwrite) const {
  const LoadedPacks& packs = *parts_->recipe->packs;
  if (format == ExportFormat::world) {
    save(out, overwrite);
  } else if (is_graph(format)) {
    write_graph(parts_->proved.world, format, out, overwrite);
  } else {
    write_for_editor(parts_->proved.world, packs.layers, packs.pack.files, format, out, overwrite);
  }
}

}  // namespace wendgate
