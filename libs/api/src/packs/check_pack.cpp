#include <algorithm>
#include <charconv>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "check/telling.hpp"
#include "packs/loaded_packs.hpp"
#include "packs/script_names.hpp"
#include "wendgate/content/scenario.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/packs.hpp"
#include "wendgate/play.hpp"
#include "wendgate/render/scenery.hpp"
#include "wendgate/worldgen/handmade.hpp"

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

bool has_game(const content::Layer& layer) {
  return std::ranges::any_of(
      layer.files, [](const auto& file) { return folded(file.first).starts_with("game/"); });
}

/// The first few of the pack's own, and the usual two unless it brings a game of its own.
std::set<std::string> presets_to_try(const content::Layer& layer) {
  constexpr std::size_t most = 6;
  std::set<std::string> presets;
  for (const auto& [path, text] : layer.files) {
    const fs::path file = folded(path);
    if (file.parent_path() == "presets" && file.extension() == ".toml" && presets.size() < most) {
      presets.insert(file.stem());
    }
  }
  if (presets.empty() || !has_game(layer)) presets.insert({"adventure", "dungeon"});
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

/// Where the last move of a trap was written, if that is known.
const std::string& source_of(const worldgen::GameReview& review, const std::optional<Route>& trap) {
  if (!trap || trap->moves.empty()) return review.source;
  const CheckMove& last = trap->moves.back();
  std::string name = last.id;
  for_each_object(review.world, [&](world::ObjectRef ref, const world::Object& object) {
    if (last.id.empty() && last.cell && object.type == world::ObjectType::gate &&
        review.world.maps[ref.map].id == last.cell->map &&
        object.area.contains(Point{last.cell->x, last.cell->y})) {
      name = object.name;
    }
  });
  const auto found = review.sources.find(name);
  return found == review.sources.end() ? review.source : found->second;
}

std::string failure_of(const worldgen::GameReview& review, const CheckResult& result) {
  if (result.verdict == Verdict::softlock) {
    return source_of(review, result.trap) + ": the player can be stranded";
  }
  if (result.verdict == Verdict::unwinnable) return review.source + ": the game cannot be won";
  for (const CheckResult::Quest& quest : result.quests) {
    if (quest.verdict == Verdict::unknown) continue;
    return fmt::format(R"({}: the quest "{}" can be left hanging open)",
                       source_of(review, quest.trap), quest.id);
  }
  return review.source + ": the game is too intricate to prove; let less be counted and spent";
}

void review_game(const LoadedPacks& packs, const fs::path& folder, PackCheck& check) {
  const worldgen::GameReview review = worldgen::review_game(packs.pack, packs.rules);
  for (const std::string& fault : review.dead_ends) check.faults.push_back(fault_of(fault, folder));
  for (const auto& [person, remark, remedy] : review.protections) {
    check.protections.push_back({person, fault_of(remark, folder), remedy});
  }
  if (review.is_proved) return;
  CheckResult result = checking::checked(*checking::level_of(review.world, {}));
  // The dead ends say the same, with their lines.
  result.warnings.clear();
  std::erase_if(result.quests,
                [](const CheckResult::Quest& quest) { return quest.verdict == Verdict::proved; });
  check.faults.push_back(fault_of(failure_of(review, result), folder));
  check.trap = std::move(result);
}

JsonFields& with_fault(JsonFields& fields, const Fault& fault) {
  return fields.text("file", fault.file).number("line", fault.line).text("cause", fault.cause);
}

}  // namespace

std::optional<PackGame> game_in(const PackFolders& packs) {
  Layers layers = read_layers(packs);
  if (std::ranges::none_of(layers, has_game)) return std::nullopt;
  const std::shared_ptr<const LoadedPacks> loaded = load_packs(std::move(layers));
  for (const std::string& preset : content::preset_names(loaded->pack)) {
    if (!content::read_preset(loaded->pack, preset).is_handmade) continue;
    const auto scenario = content::handmade::read_scenario(loaded->pack, loaded->rules);
    return PackGame{preset, scenario.title, scenario.text};
  }
  return std::nullopt;
}

std::string recipe_for(const std::optional<std::string>& chosen, const PackFolders& packs) {
  return chosen ? *chosen : game_in(packs).value_or(PackGame{"adventure"}).preset;
}

std::string Fault::text() const {
  return line > 0 ? fmt::format("{}:{}: {}", file, line, cause) : file + ": " + cause;
}

std::string PackCheck::json() const {
  std::vector<std::string> listed_faults(faults.size());
  std::ranges::transform(faults, listed_faults.begin(), [](const Fault& fault) {
    JsonFields fields;
    return with_fault(fields, fault).line();
  });
  std::vector<std::string> listed_people(protections.size());
  std::ranges::transform(protections, listed_people.begin(), [](const Protection& protection) {
    JsonFields fields;
    with_fault(fields.text("person", protection.person), protection.note);
    return fields.text("remedy", protection.remedy).line();
  });
  std::vector<std::string> listed_worlds(worlds.size());
  std::ranges::transform(worlds, listed_worlds.begin(), [](const Trial& trial) {
    return JsonFields().text("preset", trial.preset).raw("summary", trial.world.json()).line();
  });
  JsonFields fields;
  fields.text("name", name).flag("ok", faults.empty()).raw("faults", json_list(listed_faults));
  fields.raw("worlds", json_list(listed_worlds)).raw("protected", json_list(listed_people));
  if (trap) fields.raw("trap", trap->json());
  return fields.line();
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
    if (check.faults.empty()) {
      const std::shared_ptr<const LoadedPacks> loaded = load_packs(layers);
      if (content::handmade::has_scenario(loaded->pack)) review_game(*loaded, folder, check);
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
