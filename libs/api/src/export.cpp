#include "level_file.hpp"
#include "one_output.hpp"
#include "packs/loaded_packs.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/world/survey.hpp"
#include "world_parts.hpp"

namespace wendgate {

namespace {

/// `art` gives the files of `layers`, which only some formats need.
void write_export(const world::World& world, const Layers& layers,
                  const std::function<content::PackFiles()>& art, ExportFormat format,
                  const std::filesystem::path& out, Overwrite overwrite) {
  if (format == ExportFormat::tiled) {
    const content::PackFiles drawn = art();
    const render::Scenery scenery = render::compose(world, drawn);
    std::vector<formats::OutputFile> files = formats::tiled_files(world, scenery, &drawn);
    keep_layers(layers, files);
    formats::write_folder(out, files, overwrite == Overwrite::force);
    return;
  }
  require_file_name(out);
  const logic::Graph graph = world::survey(world).graph;
  const formats::OutputFile file{
      out.filename(), [&](std::ostream& text) {
        text << (format == ExportFormat::dot ? logic::dot_text(graph) : logic::graph_text(graph));
      }};
  write_beside(out, {&file, 1}, overwrite);
}

}  // namespace

void export_world(const std::filesystem::path& folder, ExportFormat format,
                  const std::filesystem::path& out, Overwrite overwrite, const PackFolders& packs) {
  const world::World world = read_world(folder);
  const Layers layers = layers_of_world(folder, packs);
  const auto art = [&] {
    return layers.empty() ? content::base_files() : load_packs(layers)->pack.files;
  };
  write_export(world, layers, art, format, out, overwrite);
}

void World::export_to(ExportFormat format, const std::filesystem::path& out,
                      Overwrite overwrite) const {
  const LoadedPacks& packs = *parts_->recipe->packs;
  write_export(
      parts_->proved.world, packs.layers, [&] { return packs.pack.files; }, format, out, overwrite);
}

}  // namespace wendgate
