cmake_minimum_required(VERSION 3.25)
project(wendgate VERSION 0.3.0 LANGUAGES CXX)

option(WENDGATE_TESTS "Build the tests" OFF)
option(WENDGATE_BENCH "Build the benchmarks" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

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
add_subdirectory(apps/cli)
add_subdirectory(apps/play)

if(WENDGATE_BENCH)
  add_subdirectory(bench)
endif()
