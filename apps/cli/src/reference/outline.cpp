#include "reference/outline.hpp"

#include <algorithm>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "wendgate/core/text.hpp"
#include "wendgate/map.hpp"

namespace wendgate::cli {
namespace {

using Paths = Parameter::Paths;
using Words = std::vector<std::string>;

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

Words split(std::string_view text, std::string_view separator) {
  Words parts;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find(separator, from), text.size());
    parts.push_back(trimmed(text.substr(from, to - from)));
    from = to + separator.size();
  }
  return parts;
}

bool is_word(std::string_view text) {
  return !text.empty() &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

/// The words of a help that ends in a list: "rogue (the default), turn-based or arcade". The
/// library checks such values and not the parser, to suggest the nearest, so only the help names
/// them here.
Words choices_in_help(const std::string& help) {
  Words items;
  for (const std::string& part : split(split(help, ": ").back(), ",")) {
    for (const std::string& item : split(part, " or ")) items.push_back(split(item, " (").front());
  }
  std::erase_if(items, std::not_fn(is_word));
  return items.size() > 1 ? items : Words{};
}

Paths paths_of(const Parameter& parameter) {
  if (parameter.value == "DIR" || parameter.name == "folder") return Paths::folders;
  if (parameter.value == "FILE" || parameter.name == "file" || parameter.name == "world" ||
      has(parameter.help, "file")) {
    return Paths::any;
  }
  return has(parameter.help, "folder") ? Paths::folders : Paths::none;
}

Parameter parameter_of(const CLI::Option& option) {
  Parameter parameter{.name = option.get_single_name(),
                      .help = option.get_description(),
                      .initial = option.get_default_str(),
                      .is_required = option.get_required()};
  if (option.get_items_expected_max() == 0) return parameter;

  // CLI11 writes a type and then its checks: "TEXT:{dot,logic}".
  const Words type = split(option.get_type_name(), ":");
  const bool is_set = type.back().starts_with('{');
  parameter.value = type.front();
  parameter.repeats = option.get_expected_max() > 1;
  parameter.choices = is_set ? split(type.back().substr(1, type.back().size() - 2), ",")
                             : choices_in_help(parameter.help);
  if (!is_set) parameter.paths = paths_of(parameter);
  if (option.get_positional() || parameter.value == "TEXT") {
    parameter.value = parameter.name;
    std::ranges::transform(parameter.value, parameter.value.begin(),
                           [](unsigned char letter) { return std::toupper(letter); });
  }
  if (parameter.value.ends_with("INT")) parameter.value = "N";
  return parameter;
}

Command variant_of(const Command& map, const MapKind& kind) {
  Command command{.path = map.path + " " + kind.name, .summary = kind.summary, .is_variant = true};
  for (const MapOption& option : kind.options) {
    Words choices = split(option.values, "|");
    std::erase_if(choices, std::not_fn(is_word));
    command.options.push_back({.name = option.name,
                               .value = option.values,
                               .help = option.help,
                               .initial = option.initial,
                               .choices = std::move(choices),
                               .may_stand_alone = !option.bare.empty()});
  }
  return command;
}

Command command_of(const CLI::App& app, const std::string& path) {
  Command command{.path = path, .summary = app.get_description()};
  for (const CLI::Option* option : app.get_options()) {
    (option->get_positional() ? command.operands : command.options)
        .push_back(parameter_of(*option));
  }
  for (const CLI::App* inner : app.get_subcommands({})) {
    command.commands.push_back(command_of(*inner, path + " " + inner->get_name()));
  }
  // `map` hands its words to the library, which defines the kinds and their options.
  if (app.get_name() == "map") {
    for (const MapKind& kind : map_kinds()) command.commands.push_back(variant_of(command, kind));
  }
  return command;
}

}  // namespace

Command outline_of(const CLI::App& program) { return command_of(program, program.get_name()); }

void declare_reference(CLI::App& program) {
  program.add_subcommand("manual", "Print the manual page, for man -l -")->callback([&program] {
    fmt::print("{}", manual_page(outline_of(program)));
  });

  const std::map<std::string, std::string (*)(const Command&)> shells{
      {"bash", bash_completion}, {"fish", fish_completion}, {"zsh", zsh_completion}};
  CLI::App* completion = program.add_subcommand(
      "completion", "Print the script that lets a shell complete these commands");
  const CLI::Option* shell = completion->add_option("shell", "The shell that is to read it")
                                 ->transform(CLI::IsMember(shells, CLI::ignore_case))
                                 ->required();
  completion->callback([&program, shells, shell] {
    fmt::print("{}", shells.at(shell->as<std::string>())(outline_of(program)));
  });
}

}  // namespace wendgate::cli
