# The shared libraries that other programs link. They are made of the modules' own objects, so
# nothing is compiled twice, and they keep their dependencies to themselves.

# Declares wendgate::<name>, as lib<file>.so.
#   EXPORTS  the targets whose functions it offers
#   HIDES    the modules that it takes what it needs from, and does not offer
#   LINKS    other libraries
function(wendgate_library name file)
  cmake_parse_arguments(arg "" "DESCRIPTION" "EXPORTS;HIDES;LINKS" ${ARGN})
  set(target wendgate_shared_${name})
  add_library(${target} SHARED)
  add_library(wendgate::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name}
    OUTPUT_NAME ${file}
    WENDGATE_DESCRIPTION "${arg_DESCRIPTION}"
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION}
    # Before 1.0, each minor version may change its structs.
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

  if(NOT PROJECT_IS_TOP_LEVEL AND NOT WENDGATE_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()

  foreach(part IN LISTS arg_EXPORTS)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:wendgate_${part}>)
  endforeach()
  list(TRANSFORM arg_HIDES PREPEND wendgate::)
  target_link_libraries(${target} PRIVATE ${arg_HIDES} ${arg_LINKS}
    fmt::fmt PkgConfig::wendgate_xxhash)

  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${script})
  target_link_options(${target} PRIVATE LINKER:--version-script=${script} LINKER:--exclude-libs=ALL
    LINKER:-Bsymbolic-functions LINKER:--no-undefined LINKER:--as-needed)

  foreach(module api core logic mapgen bots)
    target_include_directories(${target} INTERFACE
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/libs/${module}/include>)
  endforeach()
  # A project whose only language is C knows no features of C++.
  target_compile_features(${target} INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)
endfunction()

wendgate_library(wendgate wendgate
  DESCRIPTION "Generates, proves and plays role-playing adventures"
  EXPORTS api api_base api_maps api_prover core logic mapgen
  HIDES bots formats script worldgen
  LINKS TBB::tbb)
wendgate_library(maps wendgate-maps
  DESCRIPTION "Wendgate's mazes, rooms, caves, heights, sight and paths"
  EXPORTS api_base api_maps core mapgen)
wendgate_library(prover wendgate-prover
  DESCRIPTION "Wendgate's prover, which finds softlocks in a level's logic"
  EXPORTS api_base api_prover core logic)
