#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace wendgate::cli {

/// One word for a POSIX shell, which has no escapes inside single quotes.
inline std::string quoted_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return word + "'";
}

/// The same, in quotes only if it needs them.
inline std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("_-./").find(letter) != std::string::npos;
  };
  return !text.empty() && std::ranges::all_of(text, is_plain) ? std::string(text)
                                                              : quoted_word(text);
}

}  // namespace wendgate::cli
