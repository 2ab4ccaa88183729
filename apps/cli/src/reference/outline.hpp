#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The command line as plain data. It is read off the parser's own definitions, so the manual page
// and the shells' completion cannot drift from what the program takes.

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own name.
class App;
}

namespace wendgate::cli {

/// An option, or an operand: a value that is given without a name.
struct Parameter {
  enum class Paths : std::uint8_t { none, folders, any };

  std::string name;   ///< Without dashes.
  std::string value;  ///< What stands for its value: "FILE". A flag has none.
  std::string help;
  std::string initial;
  std::vector<std::string> choices;
  Paths paths = Paths::none;
  bool is_required = false;
  bool repeats = false;
  bool may_stand_alone = false;  ///< Its value can be left out.
};

struct Command {
  std::string path;  ///< As it is typed: "wendgate pack new".
  std::string summary;
  std::vector<Parameter> operands;
  std::vector<Parameter> options;
  std::vector<Command> commands;
  bool is_variant = false;  ///< It takes the options of the command above it too, as a map does.

  std::string name() const { return path.substr(path.rfind(' ') + 1); }
};

Command outline_of(const CLI::App& program);

/// In roff, for `man`.
std::string manual_page(const Command& program);

std::string bash_completion(const Command& program);
std::string zsh_completion(const Command& program);
std::string fish_completion(const Command& program);

/// Adds the commands `manual` and `completion`, which print the above.
void declare_reference(CLI::App& program);

}  // namespace wendgate::cli
