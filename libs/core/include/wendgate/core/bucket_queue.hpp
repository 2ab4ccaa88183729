#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

namespace wendgate {

/// The queue of a search whose priorities never fall: a ring of buckets, one for each priority.
/// It keeps its memory from one search to the next.
class BucketQueue {
 public:
  /// Empties the queue, and makes 0 the current priority. Nothing may then be pushed more than
  /// `reach` ahead of the current one.
  void restart(unsigned reach) {
    for (; now_ <= last_; ++now_) current().clear();
    now_ = last_ = 0;
    mask_ = std::bit_ceil(reach + 1) - 1;
    ring_.resize(std::max(ring_.size(), mask_ + 1));
  }

  std::int64_t priority() const { return now_; }
  std::vector<int>& current() { return ring_[now_ & mask_]; }

  void push(std::int64_t priority, int item) {
    assert(priority >= now_ && static_cast<std::size_t>(priority - now_) <= mask_);
    last_ = std::max(last_, priority);
    ring_[priority & mask_].push_back(item);
  }

  /// Moves on until the current bucket holds something. False if none does.
  bool settle() {
    while (current().empty()) {
      if (now_ == last_) return false;
      ++now_;
    }
    return true;
  }

 private:
  std::vector<std::vector<int>> ring_;
  std::size_t mask_ = 0;
  std::int64_t now_ = 0;
  std::int64_t last_ = -1;
};

}  // namespace wendgate
