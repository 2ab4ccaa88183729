#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iostream>

#include <unistd.h>

#include "commands.hpp"
#include "figures.hpp"
#include "shell_word.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/ui/text_mode.hpp"

namespace wendgate::cli {
namespace {

/// The window is a program of its own, so that this one starts fast and needs no SDL.
[[noreturn]] void open_window(std::vector<char*> words) {
  std::string program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("wendgate-play");
  words.insert(words.begin(), program.data());
  words.push_back(nullptr);
  execv(program.c_str(), words.data());
  throw Error(program,
              fmt::format("cannot run it: {}; play with --text instead", std::strerror(errno)));
}

Status replay(const PlayArguments& arguments) {
  const Session session = Session::replay(*arguments.replay);
  const std::int64_t turns = session.game().state().tally.turns;
  if (arguments.json) {
    fmt::print("{}\n", JsonFields().text("hash", session.hash()).number("turns", turns).line());
  } else {
    fmt::print("It replays to the same hash, {}, at turn {}.\n", session.hash(), turns);
  }
  return Status::success;
}

void print_game(const BotGame& game) {
  fmt::print("The {} bot, in {} combat: {}.\n", game.bot, game.combat, figures(game));
  if (game.report.quests > 0) {
    fmt::print("It finished {} of {}.\n", game.report.quests_finished,
               counted(game.report.quests, "side quest"));
  }
  if (const bots::Mischief& done = game.report.mischief; done != bots::Mischief{}) {
    fmt::print(
        "It wasted {}, jumped off {}, dropped {} and sold {}, attacked {} and killed {}, and "
        "sought {}.\n",
        counted(done.keys_wasted, "key"), counted(done.ledges_jumped, "ledge"),
        counted(done.items_dropped, "item"), done.items_sold,
        counted(done.friends_attacked, "friend"), done.friends_killed,
        counted(done.defeats_sought, "defeat"));
  }
  fmt::print("Its limits were {} and {}.\n", counted(game.limits.turns, "turn"),
             counted(game.limits.defeats, "defeat"));
}

Status run_bot(const PlayArguments& arguments) {
  const bots::Style style = bot_named(*arguments.bot);
  Session session = open_session(arguments);
  const BotGame game = session.run_bot(style);
  close_session(session, arguments);
  if (arguments.json) {
    fmt::print("{}\n", game.json());
  } else {
    fmt::print("{} (seed {})\n", session.game().world().title, session.game().world().seed);
    print_game(game);
  }
  return game.report.result == bots::Result::won ? Status::success : Status::stranded;
}

}  // namespace

Status run_play(const PlayArguments& arguments, std::vector<char*> words) {
  const game::TalkStyle talk = game::talk_style_named(arguments.talk.value_or("sentences"));
  if (arguments.skin &&
      (arguments.text || arguments.replay || (arguments.bot && !arguments.watch))) {
    throw Error(
        "--skin is for the window, so it does not go with --text, --replay, or --bot without "
        "--watch");
  }
  if (arguments.replay) return replay(arguments);
  if (arguments.bot && !arguments.watch) return run_bot(arguments);
  if (!arguments.text) open_window(std::move(words));

  using enum ui::TextStyle;
  const ui::TextStyle for_people = isatty(STDOUT_FILENO) != 0 ? terminal : plain;
  Session session = open_session(arguments);
  ui::play_text(session, std::cin, std::cout, arguments.json ? json : for_people, talk);
  close_session(session, arguments);
  if (std::filesystem::exists(session.autosave_file()) && !session.game().is_over()) {
    fmt::print(stderr, "Go on with: wendgate play --text {}\n",
               shell_word(session.autosave_file().string()));
  }
  return Status::success;
}

}  // namespace wendgate::cli
