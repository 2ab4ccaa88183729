#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "commands.hpp"
#include "map_command.hpp"
#include "play_options.hpp"
#include "reference/outline.hpp"

namespace wendgate::cli {
namespace {

Status run(int count, char** words) {
  CLI::App app(
      "Generates role-playing adventures, and proves that no sequence of moves strands the player.",
      "wendgate");
  app.set_version_flag("--version", "wendgate " + std::string(version()));
  app.require_subcommand(0, 1);

  Arguments arguments;
  Status status = Status::success;
  const auto command = [&](const char* name, const char* help, Status (*action)(const Arguments&)) {
    return app.add_subcommand(name, help)->callback([&, action] { status = action(arguments); });
  };
  const auto add_recipe = [&](CLI::App* to) {
    to->add_option("recipe", arguments.recipe,
                   "adventure (the default), dungeon, epic, or a TOML file");
  };
  const auto add_seed = [&](CLI::App* to) {
    to->add_option("--seed", arguments.seed, "Any number or text; a random one if left out");
  };
  const auto add_json = [&](CLI::App* to) { to->add_flag("--json", arguments.json, "Print JSON"); };
  const auto add_skin = [&](CLI::App* to) {
    to->add_option("--skin", arguments.skin, "Your own tiles: a .tsx, a .tsj or a .toml")
        ->type_name("FILE");
  };
  const auto add_force = [&](CLI::App* to) {
    to->add_flag("--force", arguments.force,
                 "Replace files that are not Wendgate's, or were edited");
  };

  const auto add_aliases = [&](CLI::App* to) {
    const auto add = [&](const char* name, std::vector<std::string>& list, const char* help) {
      to->add_option(name, list, help)->type_name("OWN=MEANING")->allow_extra_args(false);
    };
    add("--layer", arguments.aliases.layers, "What a layer of yours is: Walls=collision");
    add("--type", arguments.aliases.types, "What a type or entity of yours is: Door=gate");
    add("--property", arguments.aliases.properties, "What a property of yours is: key=needs");
    add("--value", arguments.aliases.values, "What an LDtk IntGrid value is: lava=solid");
  };

  CLI::App* generate =
      command("generate", "Make a proved world, with its picture and report", run_generate);
  add_recipe(generate);
  add_seed(generate);
  declare_pack_option(*generate, arguments.packs);
  generate->add_option("--out", arguments.out, "The folder to write")->default_val("out");
  generate
      ->add_option(
          "--reroll", arguments.rerolls,
          "Remake one dungeon or town of the world in --out, and keep the rest; repeatable")
      ->type_name("NAME")
      ->allow_extra_args(false);
  add_skin(generate);
  add_json(generate);
  add_force(generate);

  CLI::App* check = command("check", "Prove that a level cannot strand the player", run_check);
  check->add_option("file", arguments.input, "A world, a logic file, or a Tiled or LDtk project")
      ->required();
  check->add_option("--budget", arguments.budget, "The most states to search")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  check->add_option("--report", arguments.report, "Draw the result on a page of HTML")
      ->type_name("FILE");
  add_aliases(check);
  declare_pack_option(*check, arguments.packs);
  add_json(check);
  add_force(check);

  CLI::App* plan = command("plan", "Put locks and keys on a level of your own", run_plan);
  plan->add_option("file", arguments.input, "A logic file, or a Tiled map or .world")->required();
  add_seed(plan);
  plan->add_option("--out", arguments.out, "The file to write, in the same format")->required();
  plan->add_option("--locks", arguments.plan.locks, "How many; suits the level's size if left out")
      ->check(CLI::Range(1, PlanOptions::most_locks));
  plan->add_option("--loops", arguments.plan.loops, "The share of blocked gates that get a lever")
      ->type_name("PERCENT")
      ->check(CLI::Range(0, 100))
      ->capture_default_str();
  plan->add_option("--budget", arguments.plan.most_states, "The most states to search")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  add_aliases(plan);
  add_json(plan);
  add_force(plan);

  CLI::App* inspect = command("inspect", "Say what a map or a world holds", run_inspect);
  inspect->add_option("file", arguments.input, "A world, a Tiled map or .world, or an LDtk project")
      ->required();
  add_json(inspect);

  CLI::App* convert = command("export", "Write a world for another tool", run_export);
  const std::vector<std::string> formats(export_format_names.begin(), export_format_names.end());
  convert->add_option("world", arguments.input, "A world, or a Tiled or LDtk project")->required();
  convert
      ->add_option_function<std::string>(
          "--to", [&](const std::string& name) { arguments.format = export_format_named(name); },
          "The format")
      ->transform(CLI::IsMember(formats, CLI::ignore_case))
      ->required();
  convert->add_option("--out", arguments.out, "A file for logic and dot; otherwise a folder")
      ->required();
  convert->add_option("--budget", arguments.budget, "The most states to search, for --to world")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  add_aliases(convert);
  declare_pack_option(*convert, arguments.packs);
  add_skin(convert);
  add_json(convert);
  add_force(convert);

  CLI::App* skin = command("skin", "List the names that a skin can map, or check one", run_skin);
  skin->add_option("file", arguments.skin, "A skin, to list only what it leaves out");
  declare_pack_option(*skin, arguments.packs);
  add_json(skin);

  CLI::App* map =
      app.add_subcommand("map", "Make one bare map: a maze, rooms, a cave, heights or zones");
  map->allow_extras()->callback([&] { status = run_map(arguments, map->remaining()); });
  map->formatter_fn([](const CLI::App* self, const std::string&, CLI::AppFormatMode mode) {
    return map_help(self->remaining(), CLI::Formatter().make_groups(self, mode));
  });
  map->add_option("--size", arguments.size, "Each side from 5 to 16385; one number is a square")
      ->type_name("WxH");
  add_seed(map);
  map->add_option("--out", arguments.map_file,
                  "A .png, .tmj, .txt or .pgm; if left out, text is printed")
      ->type_name("FILE");
  add_json(map);
  add_force(map);

  CLI::App* play = app.add_subcommand("play", "Play a world, in a window or as text");
  declare_play_options(*play, arguments.play);
  play->callback([&] { status = run_play(arguments.play, {words + 2, words + count}); });

  CLI::App* sweep = command("sweep", "Generate and prove a range of seeds", run_sweep);
  add_recipe(sweep);
  declare_pack_option(*sweep, arguments.packs);
  sweep->add_option("--seeds", arguments.seeds, "A..B, both ends included")->required();
  sweep->add_option("--threads", arguments.threads, "Every core if left out")
      ->check(CLI::PositiveNumber);
  CLI::Option* bot =
      sweep->add_option("--bot", arguments.play.bot, "Play each too: careful or careless");
  sweep->add_option("--combat", arguments.play.combat, "rogue (the default), turn-based or arcade")
      ->needs(bot);
  sweep->add_option("--class", arguments.play.hero, "The hero's; each in turn if left out")
      ->needs(bot);
  sweep
      ->add_option("--difficulty", arguments.play.difficulty,
                   "gentle, normal (the default) or hard")
      ->needs(bot);
  sweep
      ->add_option("--report", arguments.report, "Chart the spread of the worlds on a page of HTML")
      ->type_name("FILE");
  sweep->add_option("--out", arguments.sweep.log, "Keep each seed's JSON here, and resume from it")
      ->type_name("FILE");
  CLI::Option* where = sweep
                           ->add_option("--where", arguments.sweep.where,
                                        "Print only such seeds: 'floors >= 25 and quest_siege'")
                           ->type_name("CONDITION");
  sweep->add_option("--limit", arguments.sweep.most_matches, "Stop after this many such seeds")
      ->check(CLI::PositiveNumber)
      ->needs(where);
  add_json(sweep);
  add_force(sweep);

  CLI::App* pack = app.add_subcommand("pack", "Begin or check a pack of data, art and scripts");
  pack->require_subcommand(1);
  CLI::App* pack_new = pack->add_subcommand("new", "Write a small working pack");
  pack_new->callback([&] { status = run_pack_new(arguments); });
  pack_new->add_option("folder", arguments.input, "A new or an empty one")->required();
  CLI::App* pack_check =
      pack->add_subcommand("check", "List a pack's faults, and prove worlds made with it");
  pack_check->callback([&] { status = run_pack_check(arguments); });
  pack_check->add_option("folder", arguments.input, "The pack")->required();
  declare_pack_option(*pack_check, arguments.packs)->description("A pack beneath it; repeatable");
  add_json(pack_check);

  declare_reference(app);

  try {
    app.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Status::success : Status::bad_input;
  }
  if (app.get_subcommands().empty()) {
    fmt::print(stderr, "{}", app.help());
    return Status::bad_input;
  }
  if (std::fflush(stdout) != 0) throw Error("standard output cannot be written");
  return status;
}

}  // namespace
}  // namespace wendgate::cli

int main(int count, char** words) {
  try {
    return static_cast<int>(wendgate::cli::run(count, words));
  } catch (const std::bad_alloc&) {
    std::fputs("wendgate: there is not enough memory for this\n", stderr);
    return static_cast<int>(wendgate::cli::Status::bad_input);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "wendgate: %s\n", error.what());
    return static_cast<int>(wendgate::cli::Status::bad_input);
  }
}
