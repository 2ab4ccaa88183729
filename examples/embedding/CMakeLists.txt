# Programs that use an installed Wendgate.
#   cmake -B build -DCMAKE_PREFIX_PATH=WHERE_IT_IS && cmake --build build
cmake_minimum_required(VERSION 3.25)
project(embedding LANGUAGES C CXX)

if(NOT TARGET wendgate::wendgate)
  find_package(wendgate REQUIRED)
endif()

add_executable(adventure adventure.cpp)
target_link_libraries(adventure PRIVATE wendgate::wendgate)

add_executable(walk walk.c)
target_link_libraries(walk PRIVATE wendgate::wendgate)

add_executable(cave cave.c)
target_link_libraries(cave PRIVATE wendgate::maps)

add_executable(softlock softlock.cpp)
target_link_libraries(softlock PRIVATE wendgate::prover)
