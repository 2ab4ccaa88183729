#include <algorithm>

#include <fmt/format.h>

#include "reference/outline.hpp"
#include "wendgate/generate.hpp"

namespace wendgate::cli {
namespace {

constexpr std::string_view opening = R"(.SH NAME
wendgate, wendgate\-play \- generate, prove and play role-playing adventures
.SH SYNOPSIS
.B wendgate
.I COMMAND
.RI [ ARGUMENT ...]
.SH DESCRIPTION
.B wendgate
generates an adventure from a seed, proves that no sequence of moves can strand the player in it,
and plays it or exports it for an editor or a game engine.
It also proves levels that were made in Tiled or LDtk.
.PP
A
.I WORLD
is a folder that
.B generate
wrote.
Results go to standard output, and errors to standard error.
Every command takes
.BR \-\-help .
.PP
.B wendgate\-play
is the game's window.
.B wendgate play
starts it, and it takes the same options.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
Success, or the level is
.BR proved .
.TP
.B 1
The level has a
.B softlock
or is
.BR unwinnable ,
or a bot did not win.
.TP
.B 2
Bad input or usage.
.TP
.B 3
The verdict is
.BR unknown ,
since the budget ran out; or a seed of
.B sweep
gave no world.
.SH ENVIRONMENT
.TP
.B XDG_CONFIG_HOME
Takes the place of
.I \(ti/.config
below.
.TP
.B XDG_DATA_HOME
Takes the place of
.I \(ti/.local/share
below.
.SH FILES
.TP
.IR WORLD /world.json
A whole world. Beside it are its picture,
.IR world.png ,
and
.IR report.html .
.TP
.IR WORLD /.wendgate\-files.json
What was written in a folder. Only those files are replaced without
.BR \-\-force ,
and only if unedited.
.TP
.I \(ti/.config/wendgate/settings.json
The window's settings and keys.
.TP
.I \(ti/.local/share/wendgate/saves/
Saved games.
.TP
.I /usr/share/wendgate/schemas/
JSON Schemas for worlds, logic files and recipes.
.SH EXAMPLES
Make an adventure, and play it:
.IP
.EX
wendgate generate \-\-seed 7 \-\-out isle
wendgate play isle
.EE
.PP
Export it for Tiled, and prove it again after editing:
.IP
.EX
wendgate export isle \-\-to tiled \-\-out maps
wendgate check maps/world.world \-\-report check.html
.EE
.PP
Prove twenty dungeons, and let a bot play each:
.IP
.EX
wendgate sweep dungeon \-\-seeds 1..20 \-\-bot careful
.EE
.PP
Print a maze:
.IP
.EX
wendgate map maze\-carve \-\-size 41x15 \-\-seed 1
.EE
.SH SEE ALSO
.BR tiled (1),
.BR dot (1)
.PP
The whole manual is in
.IR /usr/share/doc/wendgate/ .
)";

/// Text that roff prints as it is, on a line of its own or in quotes.
std::string escaped(std::string_view text) {
  std::string roff = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\': roff += "\\e"; break;
      case '-': roff += "\\-"; break;
      case '"': roff += "\\(dq"; break;
      case '\'': roff += "\\(aq"; break;
      default: roff += letter;
    }
  }
  return roff;
}

std::string value_of(const Parameter& parameter) {
  return fmt::format("\\fI{}\\fR", escaped(parameter.value));
}

std::string form_of(const Parameter& option) {
  std::string flag = fmt::format(R"(\fB\-\-{}\fR)", escaped(option.name));
  if (option.value.empty()) return flag;
  return option.may_stand_alone ? fmt::format("{} [{}]", flag, value_of(option))
                                : fmt::format("{} {}", flag, value_of(option));
}

std::string entry(const std::string& form, const Parameter& parameter) {
  std::string help = parameter.help;
  const auto is_named = [&](const std::string& choice) {
    return (parameter.help + parameter.value).find(choice) != std::string::npos;
  };
  if (!std::ranges::all_of(parameter.choices, is_named)) {
    help += fmt::format(": {}", fmt::join(parameter.choices, ", "));
  }
  if (!parameter.initial.empty()) help += fmt::format(" (default: {})", parameter.initial);
  return fmt::format(".TP\n{}\n{}.\n", form, escaped(help));
}

std::string synopsis(const Command& command) {
  std::string line = fmt::format("\\fB{}\\fR", escaped(command.path));
  if (!command.commands.empty()) line += " \\fIKIND\\fR";
  for (const Parameter& operand : command.operands) {
    line += fmt::format(fmt::runtime(operand.is_required ? " {}" : " [{}]"), value_of(operand));
  }
  bool has_others = false;
  for (const Parameter& option : command.options) {
    if (option.is_required) line += fmt::format(" {}", form_of(option));
    has_others = has_others || (!option.is_required && option.name != "help");
  }
  return has_others ? line + " [\\fIOPTION\\fR...]" : line;
}

std::string section(const Command& command) {
  std::string roff;
  // A mere group, such as `pack`, has nothing to say that its commands do not.
  if (command.commands.empty() || command.commands.front().is_variant) {
    roff = fmt::format(".SS \"{}\"\n{}\n.PP\n{}.\n",
                       escaped(command.path.substr(command.path.find(' ') + 1)), synopsis(command),
                       escaped(command.summary));
  }
  for (const Parameter& operand : command.operands) roff += entry(value_of(operand), operand);
  for (const Parameter& option : command.options) {
    if (option.name != "help") roff += entry(form_of(option), option);
  }
  for (const Command& inner : command.commands) {
    if (!inner.is_variant) roff += section(inner);
  }
  return roff;
}

}  // namespace

std::string manual_page(const Command& program) {
  // Neither hyphenated nor justified, so that an option can be searched for and copied.
  std::string page = fmt::format(
      ".TH WENDGATE 1 \"\" \"Wendgate {}\" \"User Commands\"\n.nr HY 0\n.nh\n.ds AD l\n.ad l\n{}",
      version(), opening);
  page += ".SH OPTIONS\n";
  for (const Parameter& option : program.options) page += entry(form_of(option), option);
  page += ".SH COMMANDS\n";
  for (const Command& command : program.commands) page += section(command);
  page += ".SH KINDS OF MAP\nEach takes the options of\n.BR map ,\nand its own.\n";
  for (const Command& command : program.commands) {
    for (const Command& inner : command.commands) {
      if (inner.is_variant) page += section(inner);
    }
  }
  return page.append(closing);
}

}  // namespace wendgate::cli
