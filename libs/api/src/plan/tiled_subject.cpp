#include "plan/subject.hpp"

namespace wendgate {

std::unique_ptr<Subject> tiled_subject(const std::filesystem::path& file) {
  throw Error(file.string(), "this version plans only logic files");
}

}  // namespace wendgate
