#pragma once

#include "wendgate/ui/mixer.hpp"

namespace wendgate::ui {

/// A whole sound, at `samples_a_second`.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace wendgate::ui
