#include "wendgate/core/user_folder.hpp"

#include <cstdlib>

namespace wendgate {
namespace fs = std::filesystem;
namespace {

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

fs::path user_folder(const char* variable, const fs::path& usual) {
  const fs::path chosen = from_environment(variable);
  return (chosen.is_absolute() ? chosen : from_environment("HOME") / usual) / "wendgate";
}

}  // namespace wendgate
