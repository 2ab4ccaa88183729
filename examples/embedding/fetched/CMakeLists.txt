# Builds Wendgate from its sources, as a part of your project.
#   cmake -B build -DCMAKE_BUILD_TYPE=Release -DWENDGATE_URL=file:///path/to/wendgate
cmake_minimum_required(VERSION 3.25)
project(fetched LANGUAGES CXX)

set(WENDGATE_URL "" CACHE STRING "Wendgate's git repository")
set(WENDGATE_TAG main CACHE STRING "The branch, tag or commit to build")

include(FetchContent)
FetchContent_Declare(wendgate GIT_REPOSITORY ${WENDGATE_URL} GIT_TAG ${WENDGATE_TAG})
FetchContent_MakeAvailable(wendgate)

add_executable(adventure ../adventure.cpp)
target_link_libraries(adventure PRIVATE wendgate::wendgate)
