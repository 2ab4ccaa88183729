#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace wendgate::logic {

/// One list of numbers for each key, all in one block of memory.
class Lists {
 public:
  Lists() = default;

  /// `fill` is run twice, and calls its argument with each key and item.
  template <class Fill>
  Lists(int keys, const Fill& fill) : starts_(keys + 2) {
    fill([&](int key, int /*item*/) { ++starts_[key + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    fill([&](int key, int item) { items_[starts_[key + 1]++] = item; });
  }

  std::span<const int> operator[](int key) const {
    return {items_.begin() + starts_[key], items_.begin() + starts_[key + 1]};
  }

 private:
  std::vector<int> starts_;
  std::vector<int> items_;
};

/// A set of small numbers. A byte for each is quicker than `std::vector<bool>`.
class Marks {
 public:
  Marks() = default;
  explicit Marks(int size) : marks_(size) {}

  bool has(int item) const { return marks_[item] != 0; }
  void remove(int item) { marks_[item] = 0; }

  /// False if it was there already.
  bool add(int item) {
    const bool is_new = !has(item);
    marks_[item] = 1;
    return is_new;
  }

 private:
  std::vector<char> marks_;
};

struct Link {
  int from = 0;
  int to = 0;
};

/// All the numbers below `size` that can be reached from `pending` along `links`.
inline Marks flood(int size, std::vector<int> pending, std::span<const Link> links) {
  const Lists targets(size, [&](const auto& add) {
    for (const Link link : links) add(link.from, link.to);
  });
  Marks reached(size);
  while (!pending.empty()) {
    const int item = pending.back();
    pending.pop_back();
    if (!reached.add(item)) continue;
    for (const int target : targets[item]) pending.push_back(target);
  }
  return reached;
}

}  // namespace wendgate::logic
