#include <algorithm>

#include <fmt/format.h>

#include "reference/outline.hpp"
#include "shell_word.hpp"

namespace wendgate::cli {
namespace {

using Paths = Parameter::Paths;

void gather(const Command& command, std::vector<Command>& all) {
  all.push_back(command);
  for (Command inner : command.commands) {
    if (inner.is_variant) {
      inner.options.insert(inner.options.end(), command.options.begin(), command.options.end());
    }
    gather(inner, all);
  }
}

/// The program and every command under it, each with all the options that it takes.
std::vector<Command> flattened(const Command& program) {
  std::vector<Command> all;
  gather(program, all);
  return all;
}

/// What the words that are not options may be.
Parameter operands_of(const Command& command) {
  Parameter any;
  for (const Parameter& operand : command.operands) {
    any.choices.insert(any.choices.end(), operand.choices.begin(), operand.choices.end());
    any.paths = std::max(any.paths, operand.paths);
  }
  for (const Command& inner : command.commands) any.choices.push_back(inner.name());
  return any;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

std::string fish_word(std::string_view text) { return fmt::format("'{}'", escaped(text, "\\'")); }

std::string words_of(const Parameter& parameter) {
  return fmt::format("{}", fmt::join(parameter.choices, " "));
}

std::string quoted_paths(const std::vector<Command>& commands, std::string_view separator) {
  std::vector<std::string> paths;
  paths.reserve(commands.size());
  for (const Command& command : commands) paths.push_back(quoted_word(command.path));
  return fmt::format("{}", fmt::join(paths, separator));
}

std::string by_paths(const Parameter& parameter, const char* any, const char* folders) {
  if (parameter.paths == Paths::none) return "";
  return parameter.paths == Paths::any ? any : folders;
}

std::string bash_offer(const Parameter& parameter) {
  const std::string paths = by_paths(parameter, " files", " folders");
  return fmt::format("_wendgate_offer {}{}", quoted_word(words_of(parameter)), paths);
}

std::string bash_case(const Command& command) {
  std::string flags;
  std::string values;
  for (const Parameter& option : command.options) {
    flags += (flags.empty() ? "--" : " --") + option.name;
    if (option.value.empty()) continue;
    values += fmt::format("        --{}:{}) {} ;;\n", option.name,
                          option.may_stand_alone ? "value" : "*", bash_offer(option));
  }
  const Parameter operands = operands_of(command);
  const bool has_operands = !operands.choices.empty() || operands.paths != Paths::none;
  return fmt::format(
      "    {})\n      case $prev:$kind in\n{}        *:{}) _wendgate_offer {} ;;\n{}"
      "      esac\n      ;;\n",
      quoted_word(command.path), values, has_operands ? "option" : "*", quoted_word(flags),
      has_operands ? fmt::format("        *) {} ;;\n", bash_offer(operands)) : "");
}

std::string zsh_function(const Command& command) {
  std::string name = "_" + command.path;
  std::ranges::replace(name, ' ', '_');
  return name;
}

/// The `:message:action` of `_arguments`.
std::string zsh_value(const Parameter& parameter) {
  std::string action = by_paths(parameter, "_files", "_files -/");
  if (!parameter.choices.empty()) {
    const std::string words = fmt::format("({})", words_of(parameter));
    action = action.empty() ? words
                            : fmt::format(R"({{_alternative "names:name:{}" "files:file:{}"}})",
                                          words, action);
  }
  return fmt::format(":{}:{}", escaped(parameter.value, ":"), action);
}

std::string zsh_definition(const Command& command) {
  std::string specs;
  const auto add = [&](const std::string& spec) { specs += " \\\n    " + quoted_word(spec); };
  for (const Parameter& option : command.options) {
    const bool is_flag = option.value.empty();
    add(fmt::format("{}--{}{}[{}]{}{}", option.repeats ? "*" : "", option.name, is_flag ? "" : "=",
                    escaped(option.help, "\\[]"), option.may_stand_alone ? ":" : "",
                    is_flag ? "" : zsh_value(option)));
  }
  for (const Parameter& operand : command.operands) add(zsh_value(operand));
  if (command.commands.empty()) {
    return fmt::format("{}() {{\n  _arguments{}\n}}\n\n", zsh_function(command), specs);
  }
  std::string names;
  std::string cases;
  for (const Command& inner : command.commands) {
    names += fmt::format("    {}\n", quoted_word(inner.name() + ":" + inner.summary));
    cases += fmt::format("    {}) {} ;;\n", inner.name(), zsh_function(inner));
  }
  add(": :{_describe command names}");
  add("*:: :->inner");
  return fmt::format(R"({}() {{
  local curcontext=$curcontext state line names=(
{}  )
  _arguments -C{} && return
  [[ $state == inner ]] || return
  case $words[1] in
{}  esac
}}

)",
                     zsh_function(command), names, specs, cases);
}

std::string fish_values(const Parameter& parameter) {
  std::string words = words_of(parameter);
  if (parameter.paths == Paths::folders) words += " (__fish_complete_directories)";
  return (parameter.paths == Paths::any ? " -F" : " -f") +
         (words.empty() ? "" : " -a " + fish_word(words));
}

std::string fish_lines(const Command& command) {
  const std::string start = fmt::format("complete -c wendgate -n '__wendgate_is {}'", command.path);
  std::string lines = "\n";
  for (const Command& inner : command.commands) {
    lines += fmt::format("{} -f -a {} -d {}\n", start, inner.name(), fish_word(inner.summary));
  }
  if (command.commands.empty()) lines += start + fish_values(operands_of(command)) + "\n";
  for (const Parameter& option : command.options) {
    const char* need = option.may_stand_alone ? "" : " -r";
    lines +=
        fmt::format("{} -l {}{} -d {}\n", start, option.name,
                    option.value.empty() ? "" : need + fish_values(option), fish_word(option.help));
  }
  return lines;
}

}  // namespace

std::string bash_completion(const Command& program) {
  const std::vector<Command> commands = flattened(program);
  std::string cases;
  for (const Command& command : commands) cases += bash_case(command);
  return fmt::format(R"(# Written by: wendgate completion bash. It needs bash-completion.

_wendgate_offer() {{
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
  case ${{2-}} in
    files) _filedir ;;
    folders) _filedir -d ;;
  esac
}}

_wendgate() {{
  local cur prev words cword split command=wendgate word kind=value
  _init_completion -s || return
  [[ $cur == -* ]] && kind=option
  for word in "${{words[@]:1:cword-1}}"; do
    case "$command $word" in
      {}) command+=" $word" ;;
    esac
  done
  case $command in
{}  esac
}}

complete -F _wendgate wendgate
)",
                     quoted_paths(commands, " | \\\n      "), cases);
}

std::string zsh_completion(const Command& program) {
  std::string script = "#compdef wendgate\n# Written by: wendgate completion zsh\n\n";
  for (const Command& command : flattened(program)) script += zsh_definition(command);
  return script + "_wendgate \"$@\"\n";
}

std::string fish_completion(const Command& program) {
  const std::vector<Command> commands = flattened(program);
  std::string script = fmt::format(R"(# Written by: wendgate completion fish

function __wendgate_is
    set -l command wendgate
    for word in (commandline -opc)
        switch "$command $word"
            case {}
                set command "$command $word"
        end
    end
    test $command = "$argv"
end
)",
                                   quoted_paths(commands, " \\\n                "));
  for (const Command& command : commands) script += fish_lines(command);
  return script;
}

}  // namespace wendgate::cli
