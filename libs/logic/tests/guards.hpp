#pragma once

#include <ostream>
#include <vector>

#include "wendgate/logic/prover.hpp"

namespace wendgate::logic::testing {

/// A level that a reduction gets wrong if one of its conditions is taken out.
struct Guard {
  const char* name;
  Verdict verdict;
  const char* level;

  friend std::ostream& operator<<(std::ostream& out, const Guard& guard) {
    return out << guard.name;
  }
};

const std::vector<Guard>& guards();

}  // namespace wendgate::logic::testing
