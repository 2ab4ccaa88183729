#include "check/words.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace wendgate::checking {
namespace {

constexpr std::size_t longest_list = 6;

}  // namespace

std::string in_quotes(std::string_view name) {
  std::string text = "\"";
  for (const char letter : name) {
    const auto code = static_cast<unsigned char>(letter);
    text += code < ' ' || code == 0x7f ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
  }
  return text + '"';
}

Note reworded(Note note, std::string_view pattern) {
  note.text = fmt::format(fmt::runtime(pattern), note.text);
  return note;
}

void append(Note& note, const Note& more) {
  note.text += more.text;
  note.marks.insert(note.marks.end(), more.marks.begin(), more.marks.end());
}

Note listed(std::size_t count, const std::function<Note(std::size_t)>& item) {
  const std::size_t shown = count > longest_list ? longest_list - 1 : count;
  Note list;
  for (std::size_t index = 0; index < shown; ++index) {
    if (index > 0) list.text += index + 1 == count ? " and " : ", ";
    append(list, item(index));
  }
  if (shown < count) list.text += fmt::format(" and {} more", count - shown);
  return list;
}

std::string_view meaning_of(logic::Verdict verdict, bool is_quest) {
  switch (verdict) {
    case logic::Verdict::proved:
      return is_quest ? "it can always be settled" : "no sequence of moves strands the player";
    case logic::Verdict::softlock:
      return is_quest ? "it can be settled, but not after these moves"
                      : "the goal can be reached, but not after these moves";
    case logic::Verdict::unwinnable:
      return is_quest ? "it cannot be settled from the start"
                      : "the goal cannot be reached from the start";
    case logic::Verdict::unknown: break;
  }
  return "the budget ran out; raise it with --budget";
}

}  // namespace wendgate::checking
