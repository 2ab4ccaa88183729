add_library(wendgate_fuzz_targets STATIC content_targets.cpp level_targets.cpp)
target_include_directories(wendgate_fuzz_targets PUBLIC .
  PRIVATE ${PROJECT_SOURCE_DIR}/libs/content/src)
target_link_libraries(wendgate_fuzz_targets
  PUBLIC wendgate::formats wendgate::script wendgate::worldgen fmt::fmt PRIVATE wendgate_testing)
wendgate_warnings(wendgate_fuzz_targets)
wendgate_tests(fuzz wendgate_fuzz_targets)

# Every build compiles the entry, so that it is linted. Only the fuzz preset has libFuzzer to link.
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(wendgate_fuzz entry.cpp)
  target_link_options(wendgate_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(wendgate_fuzz OBJECT entry.cpp)
endif()
target_link_libraries(wendgate_fuzz PRIVATE wendgate_fuzz_targets)
wendgate_warnings(wendgate_fuzz)
