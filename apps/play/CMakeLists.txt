pkg_check_modules(wendgate_sdl REQUIRED IMPORTED_TARGET sdl2)

# All that touches the platform.
add_library(wendgate_shell STATIC src/devices.cpp src/speaker.cpp src/window.cpp)
target_include_directories(wendgate_shell PUBLIC src)
target_link_libraries(wendgate_shell PUBLIC wendgate::ui PkgConfig::wendgate_sdl)
wendgate_warnings(wendgate_shell)

add_executable(wendgate-play src/main.cpp)
target_link_libraries(wendgate-play PRIVATE wendgate_shell wendgate_play_start)
set_target_properties(wendgate-play PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
wendgate_warnings(wendgate-play)
add_dependencies(wendgate-play wendgate) # Which is how players start it.

if(WENDGATE_TESTS)
  wendgate_tests(play wendgate_shell)
  target_include_directories(play_tests PRIVATE ../cli/tests)
  target_compile_definitions(play_tests PRIVATE WENDGATE_PROGRAM="$<TARGET_FILE:wendgate>")
  add_dependencies(play_tests wendgate-play)
endif()
