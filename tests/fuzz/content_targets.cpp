#include <algorithm>

#include "base_pack.hpp"
#include "dialogue/readers.hpp"
#include "layers/audit.hpp"
#include "target.hpp"
#include "wendgate/content/wording.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/logic/rule.hpp"
#include "wendgate/render/sprite_book.hpp"
#include "wendgate/worldgen/generate.hpp"

// What authors type: conditions, amounts, and the files of a pack.

namespace wendgate::fuzz {
namespace {

using Texts = std::vector<std::string>;

void feed_condition(std::string_view text) {
  logic::Names names;
  const auto condition = logic::Condition::parse(text, names);
  const std::vector<logic::Count> ones(names.size(), 1);
  const std::vector<logic::Bounds> bounds(names.size(), {0, 2});
  require(condition.may_be(condition.holds(ones), bounds), "what is so may be so");
  try {
    require(logic::Condition::parse(condition.text(names), names) == condition, "it reads back");
  } catch (const Error& error) {
    require(false, error.what());
  }
}

void feed_amounts(std::string_view text) {
  logic::Names names;
  const logic::Amounts amounts = logic::parse_amounts(text, names);
  try {
    require(logic::parse_amounts(amounts_text(amounts, names), names) == amounts, "it reads back");
  } catch (const Error& error) {
    require(false, error.what());
  }
}

void feed_wording(std::string_view text) {
  const Texts slots = content::slots_in(text);
  Random random(1);
  const auto value_of = [&](std::string_view slot) {
    require(std::ranges::count(slots, slot) > 0, "every slot is listed");
    return std::string("an owl");
  };
  content::filled(text, value_of, random);
}

/// The rest of the rulebook is read just once, since that is most of the work.
void feed_dialogue(std::string_view text) {
  static content::Pack pack = base_pack();
  static const content::Draft draft{
      .pack = &pack, .sprites = {pack.sprites.begin(), pack.sprites.end()}, .rules = *base_rules()};
  pack.files = {{"dialogue/fuzzed.toml", std::string(text)}};
  content::Audit audit;
  try {
    content::read_dialogue(draft, &audit);
  } catch (const content::Audit::Full&) {
    return;
  }
  content::read_dialogue(draft, nullptr);
}

/// A recipe holds room pictures, and a small dungeon is built with them.
void feed_recipe(std::string_view text) {
  const content::Recipe recipe = content::read_recipe(base_pack(), text, "fuzzed.toml");
  worldgen::require_feasible(recipe);
  const content::DungeonRecipe& dungeon = recipe.dungeons;
  const int cells = dungeon.width.most * dungeon.height.most * dungeon.floors.most;
  if (recipe.overworld.zones.most == 0 && cells <= 8000 && !dungeon.fixed.empty()) {
    worldgen::generate(base_pack(), *base_rules(), recipe, "1");
  }
}

void feed_art(std::string_view text) {
  const content::PackFiles& base = base_pack().files;
  const render::SpriteBook book({*base.find("art/palette.txt"),
                                 *base.find("art/font.txt"),
                                 {"art/fuzzed.txt", std::string(text)}});
}

}  // namespace

Texts texts_in(const std::filesystem::path& folder, std::string_view extension) {
  std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
  std::ranges::sort(files);
  Texts texts;
  for (const std::filesystem::path& file : files) {
    if (file.extension() == extension) texts.push_back(read_file(file, 1U << 20U));
  }
  return texts;
}

std::vector<Target> content_targets() {
  return {
      {"condition",
       [] { return Texts{"lamp and not (flooded or gem >= 3)", "true or a != 2 and b < 1"}; },
       feed_condition},
      {"amounts", [] { return Texts{"small_key", "gold 50, gem 2"}; }, feed_amounts},
      {"wording", [] { return Texts{"[Hail|Well met], {name}. {Name} has [a {thing}|none]."}; },
       feed_wording},
      {"dialogue", [] { return texts_in("tests/fuzz/samples", ".toml"); }, feed_dialogue},
      {"recipe", [] { return texts_in("examples", ".toml"); }, feed_recipe},
      {"art", [] { return texts_in("tests/fuzz/samples", ".txt"); }, feed_art},
  };
}

}  // namespace wendgate::fuzz
