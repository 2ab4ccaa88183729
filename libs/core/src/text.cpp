#include "wendgate/core/text.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace wendgate {
namespace {

int edit_distance(std::string_view a, std::string_view b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const int replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(spaces) + 1));
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text;
}

std::string folded(std::string_view text) {
  std::string result = trimmed(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

std::string_view without_bom(std::string_view text) {
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

std::string_view without_article(std::string_view title) {
  for (const std::string_view article : {"a ", "an ", "the ", "A ", "An ", "The "}) {
    if (title.starts_with(article)) return title.substr(article.size());
  }
  return title;
}

std::string with_the(std::string_view title) {
  return fmt::format("the {}", without_article(title));
}

std::string spelt_out(std::string_view id) {
  std::string words(id);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string listed(std::span<const std::string> items, std::string_view last_link) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += index + 1 < items.size() ? ", " : fmt::format(" {} ", last_link);
    text += items[index];
  }
  return text;
}

std::string_view nearest(std::string_view word, std::span<const std::string> candidates) {
  // No name is this long, and comparing more would only let a huge word waste time.
  const std::string wanted = folded(word).substr(0, 200);
  std::string_view best;
  int fewest = std::numeric_limits<int>::max();
  for (const std::string& candidate : candidates) {
    const int edits = edit_distance(wanted, folded(candidate));
    if (edits < fewest) {
      fewest = edits;
      best = candidate;
    }
  }
  return best;
}

std::string unknown_name(std::string_view kind, std::string_view word,
                         std::span<const std::string> known) {
  std::string message = fmt::format(R"(unknown {} "{}")", kind, word);
  if (!known.empty()) message += fmt::format(R"(; did you mean "{}"?)", nearest(word, known));
  return message;
}

}  // namespace wendgate
