#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace wendgate::render {

/// Finds the items of a list that is kept elsewhere. It takes a fifth of the room of an
/// unordered_map, and the tables of tiles are alive at the peak of generation's memory.
class Lookup {
 public:
  /// The index of the item with this hash for which `is_it(index)` holds. If there is none, the
  /// caller adds it at the end of its list, whose index this returns.
  template <class IsIt>
  std::uint32_t index_of(std::uint64_t hash, const IsIt& is_it) {
    if (4 * std::size_t{count_} >= 3 * slots_.size()) grow();
    const auto mark = static_cast<std::uint32_t>(hash);
    Slot& slot = find(mark, is_it);
    if (slot.index == vacant) slot = {mark, count_++};
    return slot.index;
  }

 private:
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  struct Slot {
    std::uint32_t mark = 0;
    std::uint32_t index = vacant;
  };

  template <class IsIt>
  Slot& find(std::uint32_t mark, const IsIt& is_it) {
    for (std::size_t place = mark;; ++place) {
      Slot& slot = slots_[place & (slots_.size() - 1)];
      if (slot.index == vacant || (slot.mark == mark && is_it(slot.index))) return slot;
    }
  }

  void grow() {
    for (const Slot old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.index != vacant) find(old.mark, [](std::uint32_t) { return false; }) = old;
    }
  }

  std::vector<Slot> slots_{64};
  std::uint32_t count_ = 0;
};

}  // namespace wendgate::render
