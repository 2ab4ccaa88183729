#pragma once

#include <functional>
#include <iterator>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "wendgate/base.h"
#include "wendgate/core/geometry.hpp"

// What the functions of the C API share: errors, arguments, and storage for results.

namespace wendgate::c {

/// A mistake of the calling program, and not of its user.
class BadArgument : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// Call it only while handling an exception.
wendgate_error* current_error() noexcept;

[[noreturn]] void refuse_null(std::string_view name);

template <class T>
T& required(T* pointer, std::string_view name) {
  if (pointer == nullptr) refuse_null(name);
  return *pointer;
}

inline std::string_view text_of(const char* text, std::string_view name) {
  return &required(text, name);
}

inline std::string_view text_or(const char* text, std::string_view otherwise = {}) {
  return text != nullptr ? text : otherwise;
}

std::vector<std::string> texts_of(wendgate_texts texts, std::string_view name);

template <class Work>
wendgate_error* guarded(const Work& work) noexcept {
  try {
    work();
    return nullptr;
  } catch (...) {
    return current_error();
  }
}

/// Sets `result` to what `work` returns, or to zero if it fails.
template <class Result, class Work>
wendgate_error* answer(Result* result, const Work& work) noexcept {
  return guarded([&] {
    required(result, "the result") = {};
    *result = work();
  });
}

inline wendgate_rect rect_of(Rect area) { return {area.x, area.y, area.width, area.height}; }

/// Owns the texts and arrays that a result points to.
class Store {
 public:
  /// Copies it.
  const char* text(std::string_view text);
  wendgate_texts texts(const std::vector<std::string>& texts);

  template <class Range, class Convert>
  auto array(const Range& range, const Convert& convert) {
    using Item = std::decay_t<decltype(convert(*std::begin(range)))>;
    static_assert(std::is_trivially_destructible_v<Item>);
    Item* const items = std::pmr::polymorphic_allocator<Item>(&memory_).allocate(std::size(range));
    Item* next = items;
    for (const auto& entry : range) std::construct_at(next++, convert(entry));
    return static_cast<const Item*>(items);
  }

  /// The same, for items with texts or arrays of their own, as `convert(entry, store)`.
  template <class Range, class Convert>
  auto nested(const Range& range, const Convert& convert) {
    return array(range, [&](const auto& entry) { return convert(entry, *this); });
  }

  template <class Item>
  const Item* one(const Item& item) {
    return array(std::span(&item, 1), std::identity{});
  }

  void clear() { memory_.release(); }

 private:
  // The default resource is the whole program's, which may change it.
  std::pmr::monotonic_buffer_resource memory_{std::pmr::new_delete_resource()};
};

/// A part of a handle that is made when it is first asked for, by whichever thread.
template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(const Make& make) const {
    const std::scoped_lock lock(mutex_);
    if (!value_) value_ = make(store_);
    return *value_;
  }

 private:
  mutable std::mutex mutex_;
  mutable Store store_;
  mutable std::optional<T> value_;
};

}  // namespace wendgate::c
