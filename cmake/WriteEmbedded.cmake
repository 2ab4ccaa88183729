# Run at build time by wendgate_embed.
file(GLOB_RECURSE paths RELATIVE ${folder} ${folder}/*)
list(SORT paths)
set(entries "")
foreach(path IN LISTS paths)
  file(READ ${folder}/${path} text)
  string(APPEND entries "    {\"${path}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
string(REGEX MATCH "^(.*)::(.*)$" _ ${function})
file(WRITE ${output} "#include <span>
#include \"wendgate/core/files.hpp\"
namespace ${CMAKE_MATCH_1} {
std::span<const EmbeddedFile> ${CMAKE_MATCH_2}() {
  using namespace std::string_view_literals;
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}
")
