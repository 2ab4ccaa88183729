#include "level_file.hpp"
#include "one_output.hpp"
#include "wendgate/formats/tiled_world.hpp"
#include "wendgate/generate.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/world/survey.hpp"

namespace wendgate {

void export_world(const std::filesystem::path& folder, ExportFormat format,
                  const std::filesystem::path& out, Overwrite overwrite) {
  const world::World world = read_world(folder);
  if (format == ExportFormat::tiled) {
    const render::Scenery scenery = render::compose(world, content::base_files());
    formats::write_folder(out, formats::tiled_files(world, scenery), overwrite == Overwrite::force);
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

}  // namespace wendgate
