#pragma once

#include <CLI/CLI.hpp>

#include "play_start.hpp"

namespace wendgate::cli {

inline CLI::Option* declare_pack_option(CLI::App& app, PackFolders& to) {
  return app
      .add_option_function<std::vector<std::string>>(
          "--pack", [&](const auto& folders) { to.assign(folders.begin(), folders.end()); },
          "Load a pack over the built-in one; repeat it for more, in order")
      ->type_name("DIR")
      ->allow_extra_args(false);
}

inline void declare_play_options(CLI::App& app, PlayArguments& to) {
  CLI::Option* input =
      app.add_option("world", to.input, "A world, a Tiled or LDtk project, or a save");
  CLI::Option* resume =
      app.add_flag("--continue", to.resume, "Go on with the latest save")->excludes(input);
  CLI::Option* seed =
      app.add_option("--seed", to.seed, "Make a world first, from any number or text")
          ->excludes(input, resume);
  app.add_option("--recipe", to.recipe,
                 "For that world: adventure (the default), dungeon, epic or a file")
      ->excludes(input, resume);
  CLI::Option* pack = declare_pack_option(app, to.packs);
  app.add_option("--combat", to.combat, "rogue (the default), turn-based or arcade");
  app.add_option("--class", to.hero, "warrior (the default), ranger, mage or cleric");
  app.add_option("--difficulty", to.difficulty, "gentle, normal (the default) or hard");
  app.add_option("--talk", to.talk, "sentences (the default), keywords or attitude");
  app.add_flag("--permadeath", to.permadeath, "A defeat ends the game");
  CLI::Option* text = app.add_flag("--text", to.text, "Play on standard input and output");
  CLI::Option* bot = app.add_option("--bot", to.bot, "Play by itself: careful or careless");
  app.add_flag("--watch", to.watch, "Show the bot's game in the window")
      ->needs(bot)
      ->excludes(text);
  app.add_option("--skin", to.skin, "Draw the window with your own tiles")->type_name("FILE");
  CLI::Option* save =
      app.add_option("--save", to.save, "Keep the game here, and not with the other saves")
          ->type_name("FILE");
  app.add_flag("--no-save", to.no_save, "Do not autosave")->excludes(save);
  CLI::Option* record =
      app.add_option("--record", to.record, "Write every command to a file")->type_name("FILE");
  app.add_option("--replay", to.replay, "Play such a file through, and check its hash")
      ->type_name("FILE")
      ->excludes(input, resume, seed, bot, save, record, pack);
  app.add_flag("--json", to.json, "Print JSON, for --text, --bot or --replay");
}

}  // namespace wendgate::cli
