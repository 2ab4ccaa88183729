#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>

#include <fmt/core.h>

#include "target.hpp"
#include "wendgate/core/error.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/text.hpp"

// What libFuzzer calls. Its first argument is a corpus's folder, or a file in one, and the folder's
// name is the target's.

namespace {

wendgate::fuzz::Target chosen;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
  std::filesystem::path corpus = *count > 1 ? (*words)[1] : "";
  if (is_regular_file(corpus)) corpus = corpus.parent_path();
  std::vector<std::string> names;
  for (const wendgate::fuzz::Target& target : wendgate::fuzz::all_targets()) {
    names.emplace_back(target.name);
    if (corpus.filename() == target.name) chosen = target;
  }
  if (chosen.feed == nullptr) {
    fmt::print(stderr, "Name a target: {}\n", wendgate::listed(names, "or"));
    std::exit(2);
  }
  int number = 0;
  for (const std::string& sample : chosen.samples()) {
    wendgate::write_file(corpus / fmt::format("sample-{}", ++number), sample);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    chosen.feed({bytes, size});
  } catch (const wendgate::Error&) {
    return 0;
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
