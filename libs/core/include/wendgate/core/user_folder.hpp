#pragma once

#include <filesystem>

namespace wendgate {

/// Wendgate's folder under the one that an XDG `variable` names. If that is unset or relative, it
/// is under `usual` in the home folder.
std::filesystem::path user_folder(const char* variable, const std::filesystem::path& usual);

}  // namespace wendgate
