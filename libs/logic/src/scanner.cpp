#include "scanner.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "wendgate/core/error.hpp"

namespace wendgate::logic {
namespace {

constexpr std::string_view spaces = " \t\r\n";

}  // namespace

bool is_name_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_';
}

bool is_keyword(std::string_view word) {
  return word == "and" || word == "or" || word == "not" || word == "true" || word == "false";
}

Scanner::Scanner(std::string_view text) : text_(text) { advance(0); }

bool Scanner::accept(std::string_view token) {
  const bool found = is_name_letter(token.front()) ? word_at(position_) == token
                                                   : text_.substr(position_).starts_with(token);
  if (found) advance(token.size());
  return found;
}

std::string_view Scanner::read_name() {
  const std::string_view word = word_at(position_);
  if (word.empty() || is_keyword(word)) fail_expecting("a name");
  advance(word.size());
  return word;
}

Count Scanner::read_number(Count least) {
  const std::size_t sign = text_.substr(position_).starts_with('-') ? 1 : 0;
  const std::size_t length = sign + word_at(position_ + sign).size();
  const char* first = text_.data() + position_;
  Count number = 0;
  const auto [end, fault] = std::from_chars(first, first + length, number);
  if (fault != std::errc{} || end != first + length || number < least || number > largest_number) {
    fail_expecting(fmt::format("a number from {} to {}", least, largest_number));
  }
  advance(length);
  return number;
}

void Scanner::fail(std::string_view cause) const {
  throw Error(fmt::format("column {}", position_ + 1), cause);
}

void Scanner::fail_expecting(std::string_view expected) const {
  if (at_end()) fail(fmt::format("expected {}, but the text ends", expected));
  if (static_cast<unsigned char>(text_[position_]) > 127) {
    fail("names hold only letters A to Z, digits and _, with plain spaces between");
  }
  const std::string_view rest = text_.substr(position_);
  fail(fmt::format(R"(expected {}, but found "{}")", expected,
                   rest.substr(0, rest.find_first_of(spaces))));
}

std::string_view Scanner::word_at(std::size_t position) const {
  const std::string_view rest = text_.substr(position);
  return {rest.begin(), std::ranges::find_if_not(rest, is_name_letter)};
}

void Scanner::advance(std::size_t length) {
  position_ = std::min(text_.find_first_not_of(spaces, position_ + length), text_.size());
}

}  // namespace wendgate::logic
