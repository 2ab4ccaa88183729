#include "level_file.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate {

void export_world(const std::filesystem::path& folder, ExportFormat format,
                  const std::filesystem::path& out, Overwrite overwrite) {
  const world::World world = read_world(folder);
  const bool force = overwrite == Overwrite::force;
  if (format == ExportFormat::tiled) {
    const render::Scenery scenery = render::compose(world, content::base_files());
    formats::write_folder(out, formats::tiled_files(world, scenery), force);
    return;
  }
  if (!out.has_filename() || is_directory(out))
    throw Error(out.string(), "this is a folder; name a file");
  const logic::Graph graph = world::survey(world).graph;
  const formats::OutputFile file{
      out.filename(), [&](std::ostream& text) {
        text << (format == ExportFormat::dot ? logic::dot_text(graph) : logic::graph_text(graph));
      }};
  formats::write_folder(out.has_parent_path() ? out.parent_path() : ".", {&file, 1}, force);
}

}  // namespace wendgate
