#pragma once

#include <cstdint>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include "wendgate/core/random.hpp"

namespace wendgate::testing {

/// Inside a property: any number of a range, whatever RapidCheck's present size.
inline int any_of(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline Random any_random() { return Random(static_cast<std::uint64_t>(any_of(0, 1'000'000'000))); }

}  // namespace wendgate::testing
