#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "wendgate/base.h"

// Calling the C API from a test.

namespace wendgate {

/// Frees the error.
inline ::testing::AssertionResult fails(wendgate_error* error, wendgate_status status,
                                        std::string_view words) {
  const std::string message = wendgate_error_message(error);
  const bool is_right =
      wendgate_error_status(error) == status && message.find(words) != std::string::npos;
  wendgate_error_free(error);
  return ::testing::AssertionResult(is_right) << "the message was: " << message;
}

inline void must(wendgate_error* error) {
  const std::unique_ptr<wendgate_error, void (*)(wendgate_error*)> own(error, wendgate_error_free);
  if (own) throw std::runtime_error(wendgate_error_message(error));
}

/// Calls a function whose last parameter is its result.
template <class Result, class Function, class... Arguments>
Result get(Function function, Arguments... arguments) {
  Result result{};
  must(function(arguments..., &result));
  return result;
}

template <class Item, class Function, class... Arguments>
std::span<const Item> list(Function function, Arguments... arguments) {
  const Item* items = nullptr;
  std::size_t count = 0;
  must(function(arguments..., &items, &count));
  return {items, count};
}

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

}  // namespace wendgate
