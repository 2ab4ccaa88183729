#pragma once

#include <vector>

#include "wendgate/formats/output_folder.hpp"

namespace wendgate::formats {

/// The `.tiled-project` that declares an export's classes and enums, and the same classes as the
/// object types of Tiled 1.8.
std::vector<OutputFile> project_files();

}  // namespace wendgate::formats
