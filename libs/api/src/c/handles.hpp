#pragma once

#include "c/boundary.hpp"
#include "wendgate/check.hpp"
#include "wendgate/map.hpp"
#include "wendgate/maps.h"
#include "wendgate/prover.h"

// The handles that more than one part of the C API makes or reads.

struct wendgate_map {
  wendgate::BareMap map;
  wendgate::c::Lazy<wendgate::Grid<std::uint8_t>> cells;
  wendgate::c::Lazy<wendgate_map_info> info;
};

struct wendgate_proof {
  wendgate::CheckResult result;
  wendgate::c::Lazy<wendgate_proof_info> info;
  wendgate::c::Lazy<std::string> json;
};

namespace wendgate::c {

/// The defaults, for null.
CheckOptions check_options(const wendgate_check_options* options);

}  // namespace wendgate::c
