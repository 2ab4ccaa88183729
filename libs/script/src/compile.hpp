#pragma once

#include "wendgate/content/pack.hpp"

namespace wendgate::script {

/// Bytecode, by the path of its source.
using Chunks = content::PackFiles;

/// Compiles every `.lua` file. Throws an Error that names the file and the line of any fault.
Chunks compile_all(const content::PackFiles& files);

}  // namespace wendgate::script
