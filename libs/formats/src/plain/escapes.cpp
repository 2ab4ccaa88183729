#include "plain/escapes.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include <fmt/core.h>

#include "wendgate/core/text.hpp"

namespace wendgate::formats {
namespace {

constexpr std::size_t escape_size = 6;
constexpr unsigned first_wide = 0x80;
/// XML bars these two, besides the control characters.
constexpr unsigned first_barred = 0xfffe;
constexpr std::array<std::string_view, 2> barred{"\xef\xbf\xbe", "\xef\xbf\xbf"};

/// The character that the escape at the start of `text` stands for, if there is one.
std::optional<std::string> escape_at(std::string_view text) {
  if (text.size() < escape_size || !text.starts_with("\\u")) return std::nullopt;
  unsigned code = 0;
  const char* end = text.data() + escape_size;
  if (std::from_chars(&text[2], end, code, 16).ptr != end) return std::nullopt;
  if (code >= first_barred) return std::string(barred[code - first_barred]);
  if (code >= first_wide) return std::nullopt;
  return std::string(1, static_cast<char>(code));
}

template <class IsUnfit>
std::string escaped_where(std::string_view text, const IsUnfit& is_unfit) {
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_unfit(at) || (text[at] == '\\' && escape_at(text.substr(at)))) {
      result += fmt::format("\\u{:04x}", static_cast<int>(text[at]));
    } else {
      result += text[at];
    }
  }
  return result;
}

bool is_control(char letter) { return static_cast<unsigned char>(letter) < ' '; }

}  // namespace

std::string escaped(std::string_view text) {
  return escaped_where(text, [](std::size_t) { return false; });
}

std::string escaped_for_xml(std::string_view text) {
  // Tiled saves text of several lines as an element's, and skips one that is all white space.
  const bool is_blank = text.find_first_not_of(" \t\n") == std::string_view::npos;
  std::string result = escaped_where(text, [&](std::size_t at) {
    return is_control(text[at]) && (is_blank || (text[at] != '\n' && text[at] != '\t'));
  });
  for (unsigned index = 0; index < barred.size(); ++index) {
    std::string rest;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = result.find(barred[index], from)) != std::string::npos;) {
      rest.append(result, from, at - from).append(fmt::format("\\u{:04x}", first_barred + index));
      from = at + barred[index].size();
    }
    if (from > 0) result = rest.append(result, from);
  }
  return result;
}

std::string unescaped(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const std::size_t plain = std::min(text.find('\\', 1), text.size());
    const std::optional<std::string> meant = escape_at(text);
    result += meant ? std::string_view(*meant) : text.substr(0, plain);
    text.remove_prefix(meant ? escape_size : plain);
  }
  return result;
}

std::string list_item(std::string_view text) {
  return escaped_where(text, [&](std::size_t at) {
    const bool is_at_an_end = at == 0 || at + 1 == text.size();
    return text[at] == ',' || is_control(text[at]) || (is_at_an_end && text[at] == ' ');
  });
}

std::string list_text(std::span<const std::string> items) {
  std::string text;
  for (const std::string& item : items) {
    text.append(text.empty() ? "" : ", ").append(list_item(item));
  }
  return text;
}

std::vector<std::string> list_items(std::string_view text) {
  std::vector<std::string> items;
  for (std::size_t from = 0; from < text.size();) {
    const std::size_t end = std::min(text.find_first_of(",\n", from), text.size());
    const std::string item = trimmed(text.substr(from, end - from));
    if (!item.empty()) items.push_back(unescaped(item));
    from = end + 1;
  }
  return items;
}

}  // namespace wendgate::formats
