#include "wendgate/content/wording.hpp"

#include <fmt/core.h>

#include "wendgate/core/error.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate::content {
namespace {

constexpr int deepest_wording = 8;

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

std::string slot_named(std::string_view written) {
  std::string slot(written);
  if (is_capital(slot.front())) slot.front() += 'a' - 'A';
  return slot;
}

/// The wordings between the `[` that starts `text` and its `]`, which are taken off `text`.
std::vector<std::string_view> take_wordings(std::string_view& text) {
  std::vector<std::string_view> wordings;
  std::size_t start = 1;
  std::size_t at = 1;
  for (int depth = 1; depth > 0; at += text[at] == '\\' ? 2 : 1) {
    depth += (text[at] == '[' ? 1 : 0) - (text[at] == ']' ? 1 : 0);
    if (depth == 0 || (depth == 1 && text[at] == '|')) {
      wordings.push_back(text.substr(start, at - start));
      start = at + 1;
    }
  }
  text.remove_prefix(at);
  return wordings;
}

void fill_into(std::string& out, std::string_view text, const SlotValues& value_of,
               Random& random) {
  while (!text.empty()) {
    const std::size_t plain = std::min(text.find_first_of("\\{["), text.size());
    out += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.starts_with('\\')) {
      out += text[1];
      text.remove_prefix(2);
    } else if (text.starts_with('{')) {
      const std::string_view slot = text.substr(1, text.find('}') - 1);
      const std::string value = value_of(slot_named(slot));
      out += is_capital(slot.front()) ? capitalised(value) : value;
      text.remove_prefix(slot.size() + 2);
    } else if (!text.empty()) {
      const std::vector<std::string_view> wordings = take_wordings(text);
      fill_into(out, random.pick(wordings), value_of, random);
    }
  }
}

}  // namespace

std::vector<std::string> slots_in(std::string_view text) {
  std::vector<std::string> slots;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\' && ++at == text.size()) throw Error("it ends in a backslash");
    if (letter == '{') {
      const std::size_t end = text.find_first_of("{}[]|\\", at + 1);
      if (end == std::string_view::npos || text[end] != '}') throw Error("a { has no }");
      if (end == at + 1) throw Error("a slot has no name");
      slots.push_back(slot_named(text.substr(at + 1, end - at - 1)));
      at = end;
    }
    if (letter == '}') throw Error("a } has no {");
    if (letter == ']' && --depth < 0) throw Error("a ] has no [");
    if (letter == '[' && ++depth > deepest_wording) {
      throw Error(fmt::format("wordings may nest {} deep", deepest_wording));
    }
  }
  if (depth > 0) throw Error("a [ has no ]");
  return slots;
}

std::string filled(std::string_view text, const SlotValues& value_of, Random& random) {
  std::string out;
  fill_into(out, text, value_of, random);
  return out;
}

}  // namespace wendgate::content
