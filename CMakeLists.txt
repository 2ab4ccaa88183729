cmake_minimum_required(VERSION 3.25)
project(wendgate VERSION 0.4.0 LANGUAGES CXX)

# As a subproject, it gives its libraries and no more.
option(WENDGATE_COMMAND "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(WENDGATE_WINDOW "Build the game's window too, which needs SDL" ${PROJECT_IS_TOP_LEVEL})
option(WENDGATE_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(WENDGATE_TESTS "Build the tests" OFF)
option(WENDGATE_CATALOGUE "Build the catalogue of seeds, and test it alone" OFF)
option(WENDGATE_BENCH "Build the benchmarks" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT PROJECT_IS_TOP_LEVEL)
  # A newer compiler's warnings should not stop a strict parent's build.
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
endif()

# Found here, and not globally, so that a parent project may bring its own. For the same reason,
# what modules find with pkg-config has names that begin with wendgate_.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

include(cmake/Embed.cmake)
include(cmake/Module.cmake)

if(WENDGATE_TESTS)
  enable_testing()
  include(GoogleTest)
  add_subdirectory(tests)
endif()

foreach(module core logic mapgen tilemap content world plot worldgen game script bots render formats api ui)
  add_subdirectory(libs/${module})
endforeach()
include(cmake/Libraries.cmake)

# All that is installed.
add_custom_target(wendgate_products)
add_dependencies(wendgate_products
  wendgate_shared_wendgate wendgate_shared_maps wendgate_shared_prover)

if(WENDGATE_COMMAND)
  add_subdirectory(apps/cli)
  add_dependencies(wendgate_products wendgate)
  if(WENDGATE_WINDOW)
    add_subdirectory(apps/play)
    add_dependencies(wendgate_products wendgate-play)
  endif()
endif()

if(WENDGATE_INSTALL)
  include(cmake/Install.cmake)
  if(WENDGATE_COMMAND AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(packaging)
  endif()
endif()

if(WENDGATE_TESTS)
  add_subdirectory(tests/embedding)
  add_subdirectory(tests/fuzz)
endif()

if(WENDGATE_TESTS OR WENDGATE_CATALOGUE)
  enable_testing()
  add_subdirectory(tests/catalogue)
endif()

if(WENDGATE_BENCH)
  add_subdirectory(bench)
endif()
