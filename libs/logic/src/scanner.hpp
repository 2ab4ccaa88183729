#pragma once

#include <cstddef>
#include <string_view>

#include "wendgate/logic/names.hpp"

namespace wendgate::logic {

bool is_name_letter(char letter);
bool is_keyword(std::string_view word);

/// Reads the words, numbers and signs of conditions and amounts. Its Errors name the column.
class Scanner {
 public:
  explicit Scanner(std::string_view text);

  bool at_end() const { return position_ == text_.size(); }

  /// Passes over `token` if it comes next. A word must come whole.
  bool accept(std::string_view token);
  std::string_view read_name();
  Count read_number(Count least);

  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail_expecting(std::string_view expected) const;

 private:
  std::string_view word_at(std::size_t position) const;
  void advance(std::size_t length);

  std::string_view text_;
  std::size_t position_ = 0;
};

}  // namespace wendgate::logic
