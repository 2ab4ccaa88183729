#pragma once

#include <exception>
#include <string>
#include <vector>

#include "wendgate/core/error.hpp"

namespace wendgate::content {

/// Gathers faults, so that reading can go on past them.
class Audit {
 public:
  /// Ends the reading, once there are more faults than anyone would read.
  struct Full : std::exception {};

  std::vector<std::string> faults;
  std::vector<std::string> grounds;  ///< The names that the art declares.

  void note(std::string fault);

  /// Whether `action` met no fault. An Error that follows another fault is taken for its echo.
  template <class Action>
  bool attempt(const Action& action) {
    const int before = noted_;
    try {
      action();
    } catch (const Error& error) {
      if (noted_ == before) note(error.what());
    }
    return noted_ == before;
  }

 private:
  int noted_ = 0;
};

/// With no audit, an Error is left to rise.
template <class Action>
bool attempt(Audit* audit, const Action& action) {
  if (audit != nullptr) return audit->attempt(action);
  action();
  return true;
}

}  // namespace wendgate::content
