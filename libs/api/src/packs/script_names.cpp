#include "packs/script_names.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate {
namespace {

struct Token {
  std::string_view text;
  int line = 0;
};

/// How far `text` runs before it is past `closer`, or ends.
std::size_t through(std::string_view text, std::string_view closer) {
  const std::size_t at = text.find(closer);
  return at == std::string_view::npos ? text.size() : at + closer.size();
}

/// The script may not compile, so nothing here counts on a closing quote or bracket.
std::size_t token_length(std::string_view text) {
  const std::size_t open = text.starts_with("--") ? 2 : 0;
  if (text.substr(open).starts_with('[')) {
    const std::size_t level = text.substr(open + 1).find_first_not_of('=');
    if (level != std::string_view::npos && text[open + 1 + level] == '[') {
      return through(text, ']' + std::string(level, '=') + ']');
    }
  }
  if (open > 0) return through(text, "\n");
  if (text.starts_with("..")) return 2;
  if (text[0] == '"' || text[0] == '\'') {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0]) at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
  }
  const auto is_in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return std::max<std::size_t>(std::ranges::find_if_not(text, is_in_word) - text.begin(), 1);
}

/// Without spaces and comments, and between a few empty ones, so that each has neighbours.
std::vector<Token> tokens_of(std::string_view source) {
  constexpr std::size_t margin = 4;
  std::vector<Token> tokens(margin);
  for (int line = 1; !source.empty();) {
    const std::string_view text = source.substr(0, token_length(source));
    if (!text.starts_with("--") && text.find_first_not_of(" \t\n") == 0) {
      tokens.push_back({text, line});
    }
    line += static_cast<int>(std::ranges::count(text, '\n'));
    source.remove_prefix(text.size());
  }
  tokens.push_back({});
  return tokens;
}

void require_script(std::string name, const content::PackFiles& files) {
  std::ranges::replace(name, '.', '/');
  const std::string path = fmt::format("scripts/{}.lua", name);
  if (files.contains(path)) return;
  std::vector<std::string> known;
  for (const auto& [other, text] : files) {
    if (other.ends_with(".lua")) known.push_back(other);
  }
  throw Error(unknown_name("script", path, known));
}

/// Throws an Error if the function that `call` ends with takes an id, and `id` is not one.
void look_up(std::span<const Token, 3> call, const std::string& id, const content::PackFiles& files,
             const content::Rulebook& rules) {
  const std::string_view name = call[2].text;
  if (call[1].text == ":") {
    if (name == "cast" || name == "threaten") rules.skill(id);
    if (name == "summon" || name == "summons") rules.creature(id);
    if (name == "has" || name == "afflict" || name == "cure") rules.status(id);
  } else if (call[1].text == ".") {
    if (call[0].text == "game" && (name == "give" || name == "carried")) rules.item(id);
    if (call[0].text == "game" && name == "spawn") rules.creature(id);
  } else if (name == "require") {
    require_script(id, files);
  }
}

}  // namespace

std::vector<std::string> unknown_names_in(const std::string& path, const content::PackFiles& files,
                                          const content::Rulebook& rules) {
  constexpr std::size_t most_faults = 100;
  const std::vector<Token> tokens = tokens_of(files.at(path));
  std::vector<std::string> faults;
  for (std::size_t at = 0; at < tokens.size() && faults.size() < most_faults; ++at) {
    const std::string_view text = tokens[at].text;
    const bool is_plain_string = text.size() > 1 && (text[0] == '"' || text[0] == '\'') &&
                                 text.find_first_of("\\\n") == std::string_view::npos;
    if (!is_plain_string) continue;
    const bool is_bracketed = tokens[at - 1].text == "(";
    if (is_bracketed && tokens[at + 1].text != ")" && tokens[at + 1].text != ",") continue;
    try {
      look_up(std::span(tokens).subspan(at - (is_bracketed ? 4 : 3)).first<3>(),
              std::string(text.substr(1, text.size() - 2)), files, rules);
    } catch (const Error& error) {
      faults.push_back(fmt::format("{}:{}: {}", path, tokens[at].line, error.what()));
    }
  }
  return faults;
}

}  // namespace wendgate
