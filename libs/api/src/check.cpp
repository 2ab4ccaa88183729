#include "wendgate/check.hpp"

#include <array>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "check/telling.hpp"
#include "level_file.hpp"
#include "one_output.hpp"
#include "playable.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"
#include "world_parts.hpp"

namespace wendgate {
namespace {

namespace fs = std::filesystem;
using checking::Level;

struct OpenedLevel {
  std::shared_ptr<const game::Setting> setting;  ///< If `level` refers to one.
  std::unique_ptr<Level> level;
};

/// The game draws a stand-in for each of these, but a picture or an export is refused.
void warn_of_sprites(const world::World& world, const content::Pack& pack,
                     const formats::ReaderNotes& notes, formats::Findings& findings) {
  constexpr int most_told = 6;
  std::set<std::string_view> passed(pack.sprites.begin(), pack.sprites.end());
  int told = 0;
  for_each_object(world, [&](world::ObjectRef /*any*/, const world::Object& object) {
    if (told == most_told || object.sprite.empty() || !passed.insert(object.sprite).second) return;
    ++told;
    findings.warnings.push_back(
        {notes.located(fmt::format(R"({} "{}": {})", name_of(object.type), object.name,
                                   unknown_name("sprite", object.sprite, pack.sprites)))});
  });
}

OpenedLevel open_level(const fs::path& path, const CheckOptions& options,
                       formats::Findings& findings) {
  formats::ReaderNotes notes;
  std::variant<logic::Graph, world::World> read = read_level(path, options.aliases, &notes);
  findings.title = (fs::absolute(path) / "").lexically_normal().parent_path().filename().string();
  for (const std::string& warning : notes.warnings) findings.warnings.push_back({warning});
  OpenedLevel opened;
  if (auto* graph = std::get_if<logic::Graph>(&read)) {
    opened.level = checking::level_of(std::move(*graph));
    return opened;
  }
  auto& world = std::get<world::World>(read);
  // Anyone else's map holds nothing of a pack's, so it is spared the time to load them.
  if (notes.is_export || notes.sheets.empty()) {
    const auto packs = load_packs(layers_of_world(path, options.packs));
    opened.setting = setting_of(std::move(world), packs, path, notes);
    warn_of_sprites(opened.setting->world(), packs->pack, notes, findings);
    opened.level = checking::level_over(opened.setting->world(), opened.setting->survey(), notes);
  } else {
    opened.level = checking::level_of(std::move(world), notes);
  }
  try {
    logic::validate(opened.level->graph());
  } catch (const Error& error) {
    throw Error(path.string(), notes.located(error.what()));
  }
  return opened;
}

void require_apart(const fs::path& report, const fs::path& level) {
  if (report.empty()) throw Error("--report", "name a file");
  require_file_name(report);
  std::error_code missing;
  for (const fs::path& input :
       {level, level / world_file_name, level / "world.world", level / "world.ldtk"}) {
    if (fs::equivalent(report, input, missing)) {
      throw Error(report.string(), "this is the level itself; choose another --report");
    }
  }
}

void write_report(const Level& level, const formats::Findings& findings, const fs::path& path,
                  bool force) {
  const auto write = [&](std::ostream& out) {
    if (!level.draw_maps(findings, out)) formats::write_check_report(findings, level.graph(), out);
  };
  const std::array<formats::OutputFile, 1> files{{{path.filename().string(), write}}};
  for_report(path,
             [&] { write_beside(path, files, force ? Overwrite::force : Overwrite::refuse); });
}

}  // namespace

CheckResult check(const fs::path& path, const CheckOptions& options) {
  if (options.report) require_apart(*options.report, path);
  formats::Findings findings;
  const auto [setting, level] = open_level(path, options, findings);
  CheckResult result = checking::checked(*level, options, findings);
  if (options.report) write_report(*level, findings, *options.report, options.force);
  return result;
}

CheckResult check(const World& world, const CheckOptions& options) {
  const worldgen::ProvedWorld& proved = world.parts_->proved;
  formats::Findings findings{.title = proved.world.title};
  const std::unique_ptr<Level> level = checking::level_over(proved.world, proved.survey);
  CheckResult result = checking::checked(*level, options, findings);
  if (options.report) write_report(*level, findings, *options.report, options.force);
  return result;
}

CheckResult check(const World& world) { return check(world, {}); }

CheckResult check(const fs::path& path, std::int64_t most_states) {
  return check(path, CheckOptions{.most_states = most_states});
}

}  // namespace wendgate
