#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace wendgate {

/// A fault that the user can mend. The message reads "file: place: cause".
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  Error(std::string_view place, std::string_view cause)
      : std::runtime_error(std::string(place).append(": ").append(cause)) {}
};

/// Runs `action`, and puts `place` before the message of any Error that it throws.
template <class Action>
decltype(auto) within(std::string_view place, const Action& action) {
  try {
    return action();
  } catch (const Error& error) {
    throw Error(place, error.what());
  }
}

}  // namespace wendgate
